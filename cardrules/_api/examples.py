"""Runs the examples written in a rule file. Those of its bases are not its own, and are not run."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from cardrules_dsl.checking.conversions import convert
from cardrules_dsl.diagnostics.findings import RulesError, marks_of
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import listing, quote
from cardrules_dsl.loading import read_expression
from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.types import TRUTH
from cardrules_dsl.reading.nodes import Mapping, Scalar, Sequence, whole_number
from cardrules_interpreter.engine import Move, Position, value_on

from .arranging import read_arrangement, read_given
from .game import Game, Match, engine_of, position_of, spelling_of
from .notation import IllegalMove, readings
from .spelling import written


@dataclass(frozen=True)
class Mismatch:
    span: Span
    what: str
    expected: str
    actual: str


@dataclass(frozen=True)
class Outcome:
    title: Scalar
    mismatches: list[Mismatch]


def run_examples(rules: Rules) -> Iterator[Outcome]:
    games: dict[tuple[tuple[str, str], ...], Game] = {}
    for title, example in rules.merged.top.root.mapping("examples").pairs():
        assert isinstance(example, Mapping)
        options = tuple((name, example.mapping("set").text(name)) for name in example.mapping("set").keys)
        try:
            if options not in games:
                games[options] = Game(rules, dict(options))
            found = list(mismatches(games[options], example))
        except (RulesError, ValueError) as error:
            found = [Mismatch(title.span, "the example", "a position that can be played", _described(error))]
        yield Outcome(title, found)


def _described(error: Exception) -> str:
    found = error.diagnostics[0] if isinstance(error, RulesError) else None
    parts = [
        str(error),
        *(f"see {quote(span.text)} at {span}" for span, _ in (marks_of(found).related if found else ())),
    ]
    if found and found.code == "short-deal":
        parts.append("an example's stock is empty unless it is given, as in `stock: rest`")
    return "; ".join(parts)


def _texts(node: Any) -> list[str]:
    items = node.items if isinstance(node, Sequence) else [node]
    return [
        " ".join(_texts(item)) if isinstance(item, Sequence) else getattr(item, "text", "").strip() for item in items
    ]


def given_in(game: Game, example: Mapping) -> dict[str, Any]:
    return read_given(spelling_of(game), {name: _texts(node) for name, node in example.mapping("given").values.items()})


def mismatches(game: Game, example: Mapping) -> Iterator[Mismatch]:
    if not any(key in example for key in ("moves", "points", "items", "then")):
        raise ValueError("it expects nothing; give it `moves`, `points`, `items` or `then`")
    spelling, given = spelling_of(game), given_in(game, example)
    board, sheets = spelling.engine.arrange(read_arrangement(spelling, **given)), []
    if any(key in example for key in ("play", "moves", "at")):
        match = game.position(**given, at=example.text("at") or None)
        for move in example.several("play"):
            try:
                match.play(move.text)
            except IllegalMove as error:
                yield Mismatch(move.span, "play", f"{move.text} is legal", str(error))
                return
        board, sheets = position_of(match), position_of(match).sheets()
        if "moves" in example:
            yield from _check_moves(match, example)
    elif turn := _turn_begun(game, given):
        board = turn
    if "points" in example or "items" in example:
        round = sheets[0] if sheets else board.score_now()
        items = example.mapping("items")
        for name, key in items.keys.items():
            if name in round.items:
                yield from _check_points(key, _texts(items.values[name]), round.items[name], "")
            else:
                yield Mismatch(
                    key.span, "items", f"an item {quote(name)}", f"the items are {listing(round.items, 'and', 40)}"
                )
        if "points" in example:
            parts = "; ".join(
                f"{name} {', '.join(map(str, points))}" for name, points in round.items.items() if any(points)
            )
            yield from _check_points(example.keys["points"], _texts(example.values["points"]), round.points, parts)
    if then := example.scalar("then"):
        condition, seat = convert(read_expression(spelling.rules, then), TRUTH, "`then`"), given.get("player", 0)
        if not value_on(board, condition, seat):
            operands = () if isinstance(condition, terms.AsSeat) else condition.parts
            sides = (
                part for part in operands if not isinstance(part, terms.Constant | terms.NamedCard | terms.Measure)
            )
            values = "; ".join(
                f"{one.text} is {written(one.type, value_on(board, one, seat), ' or ')}" for one in sides
            )
            yield Mismatch(then.span, "then", condition.text, values or "it does not hold")


def _turn_begun(game: Game, given: dict[str, Any]) -> Position | None:
    """Run the steps before the given player's move. Where there is none to make, the position is taken as it stands."""
    engine, player = engine_of(game), given.get("player", 0)
    arrangement = read_arrangement(spelling_of(game), **given)
    hands = [place for place in engine.piles if engine.rules.zones[place.name].role == "hand" and place.owner == player]
    if hands and not any(arrangement.piles.get(place) for place in hands):
        return None
    with suppress(RulesError, ValueError):
        position = engine.begin(arrangement)
        return position if position.is_arranged and position.player == player and not position.rounds_played else None
    return None


def _check_moves(match: Match, example: Mapping) -> Iterator[Mismatch]:
    legal, texts = match.moves(), [move.text for move in example.several("moves")]

    def meaning(text: str) -> Move | None:
        typed = (one for alike in readings(spelling_of(match.game), text) for one in alike)
        return next((move for one in typed for move in legal if one.fits(move) and one.is_whole(move)), None)

    meant = [*map(meaning, texts)]
    if set(meant) != set(legal):
        yield Mismatch(
            example.keys["moves"].span, "moves", ", ".join(texts) or "none", ", ".join(map(str, legal)) or "none"
        )


def _check_points(key: Scalar, texts: list[str], points: list[int], detail: str) -> Iterator[Mismatch]:
    """One number speaks for the first side alone."""
    expected = [whole_number(word) for text in texts for word in text.replace(",", " ").split()]
    if expected != (points[:1] if len(expected) == 1 else points):
        actual = ", ".join(map(str, points)) + (f" ({detail})" if detail else "")
        yield Mismatch(key.span, key.text, ", ".join(texts), actual)
