"""Breaks text into lines for a terminal, where some signs are two cells wide."""

from rich.cells import cell_len, chop_cells


def wrapped(text: str, width: int, first: str = "", later: str = "") -> list[str]:
    """Unlike Rich's own wrapping, this keeps to non-breaking spaces."""
    lines: list[str] = []
    room = max(4, width - max(cell_len(first), cell_len(later)))
    for word in (part for whole in text.split(" ") if whole for part in chop_cells(whole, room)):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append((later if lines else first) + word)
    return lines
