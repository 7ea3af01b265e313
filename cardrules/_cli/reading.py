"""Commands that tell players of games: which there are, their rule books, and what a pile scores."""

import json
from argparse import Namespace
from typing import Any

from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import walk, with_rules_used
from cardrules_dsl.reading.files import bundled_games
from cardrules_interpreter.engine import OpenBoard

from .._api.arranging import read_arrangement
from .._api.game import Game, engine_of, lexicon_of, spelling_of
from .._terminal.output import as_file, page_width, say
from .._words.language import Language, later, unaccented
from .._words.lexicon import Lexicon, game_word
from .._words.score_sheet import aligned, score_rows
from .status import FINE, UsageError
from .values import language_of, load_game, read_position


def list_games(arguments: Namespace) -> int:
    language, games = language_of(arguments), {id: read_rules(id) for id in bundled_games()}
    games = dict(sorted(games.items(), key=lambda pair: pair[1].merged.inherited_text("family")))
    if arguments.json:
        say(json.dumps([_facts(id, rules) for id, rules in games.items()], indent=2))
        return FINE
    phrase = language.phrase
    rows = [[phrase("GAME"), phrase("FAMILY"), phrase("PLAYERS"), phrase("ABOUT")]]
    for id, rules in games.items():
        counts = language.numbers(sorted(map(int, rules.options["players"].choices)))
        rows.append([id, game_word(rules, "family", language), counts, game_word(rules, "about", language)])
    say(*aligned(rows, left=4))
    return FINE


def _facts(id: str, rules: Rules) -> dict[str, object]:
    seats = rules.options["players"]
    return {
        "id": id,
        "name": rules.name,
        "family": rules.merged.inherited_text("family"),
        "players": seats.default,
        "player_counts": sorted(seats.choices),
        "about": rules.merged.top.root.text("about"),
    }


def rules(arguments: Namespace) -> int:
    from .._book.formats import as_markdown, as_text
    from .._book.page import as_html
    from .._book.writing import rule_book

    language = language_of(arguments)
    book = rule_book(load_game(arguments.game, arguments.set, language), language)
    if arguments.format == "text":
        say(*as_text(book, page_width()))
    else:
        as_file(*(as_html if arguments.format == "html" else as_markdown)(book))
    return FINE


def score(arguments: Namespace) -> int:
    language = language_of(arguments)
    game = load_game(arguments.game, arguments.set, language)
    if not arguments.position:
        example = f'cardrules score GAME "{" ".join(game.cards[:3])}" rest'
        raise UsageError(later("give each side's won cards, as in: {example}", example=example))
    lexicon = lexicon_of(game, language)
    _check_names(game, lexicon, arguments.position)
    board, given = read_position(game, arguments.position)
    piles = [language.phrase("Pile {number}", number=side + 1) for side in range(game.sides)]
    notes = []
    if (winner := _likely_winner(game, board, given)) is not None:
        counter, side = winner
        given["counters"][counter.name] = side
        board = engine_of(game).arrange(read_arrangement(spelling_of(game), **given))
        parts = {"pile": piles[side], "other": _how_to_give(game, lexicon, counter)}
        notes.append(language.phrase("{pile} is taken to have won the round. To say otherwise, give {other}", **parts))
    sheet = board.score_now()
    totals = [before + points for before, points in zip(board.scores, sheet.points, strict=True)]
    say(*aligned(score_rows(lexicon, ["", *piles], sheet, totals if "scores" in given else None)))
    if missing := sorted(
        _how_to_give(game, lexicon, one) for one in _counters_scored(game) if one.name not in given["counters"]
    ):
        notes.append(
            language.phrase("The score also depends on what was not given: {counters}", counters=" ".join(missing))
        )
    say(*([""] if notes else []), *notes)
    return FINE


def _check_names(game: Game, lexicon: Lexicon, words: list[str]) -> None:
    for name in (word.partition("=")[0].strip() for word in words if "=" in word):
        if not spelling_of(game).holder(name) and name not in ("player", "dealer", "round", "scores"):
            known = [*sorted(_how_to_give(game, lexicon, one) for one in _counters_scored(game)), "scores=N/N"]
            raise UsageError(
                later("a position has no {name}; it can give {names}", name=quote(name), names=" ".join(known))
            )


def _likely_winner(game: Game, board: OpenBoard, given: dict[str, Any]) -> tuple[Counter, int] | None:
    """Where only a round's winner scores, whoever asks about a pile means it to have won."""
    rules = engine_of(game).rules
    counter = next((one for one in rules.counters.values() if one.entry is rules.display.round_winner), None)
    if not counter or counter.owner or counter.name in given["counters"]:
        return None
    items = board.score_now().items
    scoring = [items[name] for name, line in engine_of(game).lines.items() if line.section == "scoring"]
    totals = [sum(points[side] for points in scoring) for side in range(game.sides)]
    return (counter, totals.index(max(totals))) if max(totals) > 0 else None


def _counters_scored(game: Game) -> set[Counter]:
    engine = engine_of(game)
    scored = [term for line in engine.rules.lines if line.entry in engine.lines.values() for term in line.terms]
    parts = (part for term in with_rules_used(scored) for part in walk(term))
    return {part.counter for part in parts if isinstance(part, terms.CounterValue)}


def _how_to_give(game: Game, lexicon: Lexicon, counter: Counter) -> str:
    """By its label, if that can be typed back."""
    language: Language = lexicon.language
    one = {"seat": language.phrase("SEAT"), "number": "N"}.get(counter.type.kind, language.phrase("VALUE"))
    label = "-".join(unaccented(lexicon.label(counter.entry)).lower().replace("'", " ").split())
    has_label = counter.entry.fields.text("label") or lexicon.text(counter.entry, "label")
    name = label if has_label and spelling_of(game).holder(label) == counter.name else counter.name
    return f"{name}={'/'.join([one] * len(engine_of(game).shares(counter)))}"
