"""A game -> its rule book. A variant's starts with what differs from its base."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.loading import read_base
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.steps import MoveCards

from .._api.game import Game, engine_of, lexicon_of
from .._words.language import Language
from .._words.lexicon import Lexicon, game_word
from .._words.seats import compass
from .blocks import FORMULA, Book, Chapter, Example, Paragraph, Part
from .chapters import Chapters
from .illustrations import illustrate


def rule_book(game: Game, language: Language) -> Book:
    lexicon, rules = lexicon_of(game, language), engine_of(game).rules
    assert lexicon.passages
    with lexicon.passages.lock:
        own = Chapters(lexicon)
        chapters = own.all()
    differences = _differences(game, lexicon, own, chapters)
    illustrate(game, lexicon, own)
    _introduce_seats(game, language, chapters, own.seating)
    chapters[:0] = [differences] if differences.parts else []
    paragraphs = (block for chapter in chapters for block in chapter.blocks if isinstance(block, Paragraph))
    if any(FORMULA in paragraph.text for paragraph in paragraphs):
        note = language.phrase(
            "What stands between ⟦ and ⟧ is a formula from the rule file. Nobody has put it into words."
        )
        chapters.append(Chapter(language.phrase("Formulas"), [Part(None, [Paragraph(note)])]))
    # The line about a game is tied to no entry, so it is trusted only as its author left it.
    is_as_written = not rules.merged.top.source.bundled and not engine_of(game).settings
    return Book(
        language.code,
        game_word(rules, "name", language),
        game_word(rules, "about", language) * is_as_written,
        chapters,
        lexicon.cards,
    )


def _introduce_seats(game: Game, language: Language, chapters: list[Chapter], seating: Chapter) -> None:
    names = compass(language, game.players, engine_of(game).rules.display.direction)
    examples = [block.text for chapter in chapters for block in chapter.blocks if isinstance(block, Example)]
    if any(name in text for name in names for text in examples):
        line = language.phrase(
            "In the examples the seats are {names}, in the order of play.", names=language.listing(names)
        )
        seating.parts.append(Part(None, [Paragraph(line)], is_written=True))


def _differences(game: Game, lexicon: Lexicon, own: Chapters, chapters: list[Chapter]) -> Chapter:
    language, base = lexicon.language, _base_of(game)
    if not base:
        return Chapter(language.phrase("The options chosen"), _chosen(game, lexicon))
    former = Chapters(lexicon_of(base, language))
    before, now = _rules_in(former, former.all()), _rules_in(own, chapters)
    new = [part for part in now if all(part.blocks != old.blocks for old in before)]
    # Under it, items that wait for the end of the round would seem to count at once.
    new = [part for part in new if part.blocks != [own.at_once]]
    kept = {_identity(part.entry) for part in now if part.blocks}
    gone = [part for part in before if part.entry and part.blocks and _identity(part.entry) not in kept]
    notes = [part for part in before if not part.entry and part.is_written]
    gone += [part for part in notes if all(part.blocks != other.blocks for other in now)]
    parts = [
        *_chosen(game, lexicon),
        *(Part(part.entry, part.blocks, part.is_written) for part in new),
        *(Part(None, [paragraph]) for paragraph in (*_remarks(own), *_dropped(former, own, gone))),
    ]
    name = game_word(engine_of(base).rules, "name", language)
    return Chapter(language.phrase("What differs from {game}", game=name), parts)


def _rules_in(book: Chapters, chapters: list[Chapter]) -> list[Part]:
    return [part for chapter in chapters for part in chapter.parts if part.entry or chapter is book.scoring]


def _remarks(book: Chapters) -> Iterator[Paragraph]:
    """A comment on a changed rule that other passages only quote would otherwise be read by nobody."""
    for entry in book.rules.merged.section("rules"):
        found = book.find(entry) if entry not in book.said and book.is_remark(entry) else None
        if found and found.passage.file is book.rules.merged.top:
            yield Paragraph(book.passages.said(found.passage), book.lexicon.label(entry))


def _dropped(former: Chapters, own: Chapters, gone: list[Part]) -> Iterator[Paragraph]:
    language, entries = own.lexicon.language, [part.entry for part in gone if part.entry]
    if lines := [former.lexicon.label(entry) for entry in entries if entry.section in ("scoring", "settling")]:
        listed = language.listing(language.phrase("“{label}”", label=label) for label in lines)
        yield Paragraph(language.plural("{items} is not scored.", "{items} are not scored.", len(lines), items=listed))
    removed = {_identity(entry) for entry in own.rules.merged.entries if entry.removed}
    deeds = {step.entry: [one for one in step.walk() if one.action] for step in former.rules.steps}
    for part in gone:
        if part.entry and (part.entry.section not in ("steps", "moves") or _identity(part.entry) not in removed):
            continue
        texts = [block.text for block in part.blocks if isinstance(block, Paragraph)]
        found = former.find(part.entry) if part.entry else None
        others = found.passage.also if found else ()
        # Its words also tell of steps that still happen.
        if part.entry and any(isinstance(step.action, MoveCards) for one in others for step in deeds.get(one, ())):
            texts = [*map(former.sentences.deed, deeds.get(part.entry, ()))]
        yield from (Paragraph(language.phrase("This rule does not apply: “{rule}”", rule=text)) for text in texts)


def _identity(entry: Entry | None) -> tuple[str, ...]:
    """The base is read apart, so its entries are other objects."""
    return (entry.section, entry.origin.name, entry.key.text) if entry else ()


def _base_of(game: Game) -> Game | None:
    try:
        rules = read_base(engine_of(game).rules)
        base = Game(rules, {}) if rules else None
        if base:
            engine_of(base).source()
    except RulesError:
        # It is whole only with what the variant adds.
        return None
    return base


def _chosen(game: Game, lexicon: Lexicon) -> list[Part]:
    assert lexicon.passages
    options = engine_of(game).rules.options
    changed = ((options[name].entry, value) for name, value in game.options.items() if value != options[name].default)
    return [
        Part(None, [Paragraph(f"{lexicon.passages.choice(entry, value)}.", lexicon.label(entry))])
        for entry, value in changed
    ]
