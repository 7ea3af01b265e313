"""A round's score, item by item."""

from collections.abc import Sequence

from cardrules_interpreter.engine import ScoreSheet

from .names import Words

Rows = list[list[str]]


def totals_before(later: Sequence[ScoreSheet], scores: Sequence[int]) -> list[int]:
    """Return the totals as they stood before the latest rounds."""
    return [score - sum(round.points[side] for round in later) for side, score in enumerate(scores)]


def score_rows(words: Words, round: ScoreSheet, scores: Sequence[int] | None) -> Rows:
    """Items that nobody scored are left out, unless they compared something."""
    rows = [["", *map(words.side, range(words.sides))]]
    for name, points in round.items.items():
        if name in round.compared:
            measures = (", ".join(map(str, figures)) for figures in round.compared[name])
            rows.append([words.item(name), *(f"({m}) {p}" for m, p in zip(measures, points, strict=True))])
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
