"""A finished round's score."""

from dataclasses import dataclass

from cardrules_dsl.model.entries import Entry
from cardrules_interpreter.compiling.program import Program
from cardrules_interpreter.playing.positions import Sheet

SETTLING = " (settling)"


@dataclass(frozen=True)
class Round:
    """`items` has each side's points for every scoring item and settling line, by name. They add up to `points`."""

    number: int
    points: list[int]
    items: dict[str, list[int]]


def cells(program: Program, sheet: Sheet, row: int) -> list[int]:
    start = row - program.layout.sheet
    return list(sheet.cells[start : start + program.layout.sides])


def item_names(program: Program) -> dict[Entry, str]:
    """A settling line may share its name with a scoring item, and both must be listed."""
    scoring = {item.entry.name for item in program.rules.scoring}
    return {
        entry: entry.name + SETTLING if entry.section == "settling" and entry.name in scoring else entry.name
        for entry in program.live_lines
    }


def round_of(program: Program, sheet: Sheet) -> Round:
    items = {name: cells(program, sheet, program.layout.rows[entry]) for entry, name in item_names(program).items()}
    return Round(sheet.number, list(sheet.points), items)
