"""The command that says what piles of won cards score."""

from argparse import Namespace
from typing import Any

from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter
from cardrules_dsl.model.terms import walk, with_rules_used
from cardrules_interpreter.engine import OpenBoard

from .._api.arranging import OF_THE_MATCH, read_arrangement
from .._api.game import Game, engine_of, lexicon_of, spelling_of
from .._terminal.output import say
from .._words.language import Language, later, unaccented
from .._words.lexicon import Lexicon
from .._words.score_sheet import aligned, score_rows
from .status import FINE, UsageError
from .values import language_of, load_game, read_position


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
        if not spelling_of(game).holder(name) and name not in OF_THE_MATCH:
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
