"""A round's score, item by item."""

from collections.abc import Sequence

from rich.cells import cell_len

from cardrules_interpreter.engine import ScoreSheet

from .lexicon import Lexicon

Rows = list[list[str]]


def totals_before(later: Sequence[ScoreSheet], scores: Sequence[int]) -> list[int]:
    """Return the totals as they stood before the latest rounds."""
    return [score - sum(round.points[side] for round in later) for side, score in enumerate(scores)]


def score_rows(lexicon: Lexicon, heads: Sequence[str], round: ScoreSheet, scores: Sequence[int] | None) -> Rows:
    """Items that nobody scored are left out, unless they compared something. `heads` start with the title."""
    rows, figure, phrase = [[*heads]], lexicon.value, lexicon.language.phrase
    for name, points in round.items.items():
        if name in round.compared:
            measures = (", ".join(map(figure, figures)) for figures in round.compared[name])
            rows.append([lexicon.item(name), *(f"({m}) {figure(p)}" for m, p in zip(measures, points, strict=True))])
        elif any(points):
            rows.append([lexicon.item(name), *map(figure, points)])
    rows.append([phrase("This round"), *map(figure, round.points)])
    return [*rows, [phrase("Total"), *map(figure, scores)]] if scores else rows


def aligned(rows: Rows, left: int = 1) -> list[str]:
    """Lay out rows in columns. The first `left` columns are words, and the rest figures."""
    widths = [max(cell_len(row[column]) for row in rows) for column in range(len(rows[0]))]

    def padded(cell: str, column: int) -> str:
        room = " " * (widths[column] - cell_len(cell))
        return cell + room if column < left else room + cell

    return ["  ".join(padded(cell, column) for column, cell in enumerate(row)).rstrip() for row in rows]
