"""A finished round's score."""

from dataclasses import dataclass

from cardrules_interpreter.engine import ScoreSheet


@dataclass(frozen=True)
class Round:
    """`items` has each side's points for every scoring item and settling line, by name. They add up to `points`."""

    number: int
    points: list[int]
    items: dict[str, list[int]]


def round_of(sheet: ScoreSheet) -> Round:
    return Round(sheet.number, sheet.points, sheet.items)
