"""A round's score, item by item."""

from collections.abc import Sequence

from cardrules_interpreter.compiling.program import Program
from cardrules_interpreter.playing.positions import Sheet

from .._api.rounds import Round, cells, item_names
from .names import Words

Rows = list[list[str]]


def compared(program: Program, sheet: Sheet) -> dict[str, list[str]]:
    """Return what each `most` item compared, for each side."""
    measures = {name: program.layout.measures.get(entry) for entry, name in item_names(program).items()}
    return {
        name: [", ".join(map(str, side)) for side in zip(*(cells(program, sheet, row) for row in rows), strict=True)]
        for name, rows in measures.items()
        if rows
    }


def totals_before(later: Sequence[Round] | Sequence[Sheet], scores: Sequence[int]) -> list[int]:
    """Return the totals as they stood before the latest rounds."""
    return [score - sum(round.points[side] for round in later) for side, score in enumerate(scores)]


def score_rows(words: Words, round: Round, scores: Sequence[int] | None, measures: dict[str, list[str]]) -> Rows:
    """Items that nobody scored are left out, unless they compared something."""
    rows = [["", *map(words.side, range(words.sides))]]
    for name, points in round.items.items():
        if name in measures:
            rows.append([words.item(name), *(f"({m}) {p}" for m, p in zip(measures[name], points, strict=True))])
        elif any(points):
            rows.append([words.item(name), *map(str, points)])
    rows.append(["This round", *map(str, round.points)])
    return [*rows, ["Total", *map(str, scores)]] if scores else rows


def aligned(rows: Rows, left: int = 1) -> list[str]:
    """Lay out rows in columns. The first `left` columns are words, and the rest figures."""
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    return [
        "  ".join(
            cell.ljust(width) if n < left else cell.rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    ]
