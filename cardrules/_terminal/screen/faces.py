"""How a card looks. Its state shows in the shape of its border too, for terminals without colour."""

import colorsys
from collections.abc import Mapping
from statistics import median_low
from typing import Literal

from rich.cells import cell_len
from textual.geometry import Region

from ..._table.scene import Face
from ..._words.wrapping import wrapped
from .canvas import Canvas, fitted

State = Literal["plain", "barred", "chosen", "lit", "takeable"]
_BORDERS = {"plain": "╭─╮│╰╯", "barred": "┌┄┐┆└┘", "chosen": "┏━┓┃┗┛", "lit": "╔═╗║╚╝", "takeable": "╒═╕│╘╛"}
_PAPER = {"plain": "#f4f1e8", "barred": "#a9aca4", "chosen": "#bfe3ff", "lit": "#ffd84d", "takeable": "#fff0b3"}
_INKS = {
    "red": "#c01010",
    "yellow": "#8a5a00",
    "green": "#0f6b1f",
    "blue": "#1440b0",
    "magenta": "#9c1470",
    "cyan": "#006b73",
}
_BLACK = "#101010"
BACK = "#9db7e8 on #24407a"


def ink_of(face: Face, state: State = "plain") -> str:
    return f"{_INKS.get(face['colour'], _BLACK)} on {_PAPER[state]}"


def _tint(number: int) -> str:
    """Neighbours in the deck get hues that are far apart."""
    red, green, blue = colorsys.hls_to_rgb(number * 5 % 12 / 12, 0.24 if number % 2 else 0.36, 0.75)
    return f"bold #ffffff on #{int(255 * red):02x}{int(255 * green):02x}{int(255 * blue):02x}"


class Deck:
    """The cards of one deck are all of a size. With room, they are drawn `large`."""

    def __init__(self, faces: Mapping[str, Face], large: bool) -> None:
        self.faces, self.has_classes = faces, any(face["kind"] for face in faces.values())
        words = [cell_len(word) for face in faces.values() for word in self.words_on(face)]
        self.width = min(max(5 + 2 * large, 2 + max(words)), 14)
        # Cards that must share a row can get this narrow.
        usual = min(self.width, max(5 + 2 * large, 2 + median_low(filter(None, words))))
        self.narrowest = min(self.width, 9 if self.has_classes else max(5, usual - 2))
        self.height = 5 if large else 4

    def words_on(self, face: Face) -> list[str]:
        if face["symbol"] and not face["suit"]:
            return [face["title"] + face["symbol"]]
        return [face["suit"], face["kind"], *face["title"].split()]

    def draw(self, canvas: Canvas, id: str, x: int, y: int, width: int, state: State = "plain") -> None:
        face, inner = self.faces[id], width - 2
        left_top, line, right_top, side, left_bottom, right_bottom = list(_BORDERS[state])
        ink, bottom = ink_of(face, state), y + self.height - 1
        canvas.put(x, y, left_top + line * inner + right_top, ink)
        for row in range(y + 1, bottom):
            canvas.put(x, row, side + " " * inner + side, ink)
        canvas.put(x, bottom, left_bottom + line * inner + right_bottom, ink)
        canvas.places.append((id, Region(x, y, width, self.height)))

        def write(row: int, text: str, align: float = 0, style: str = f"bold {ink}") -> None:
            text = fitted(text, inner)
            canvas.put(x + 1 + int(align * (inner - cell_len(text))), row, text, style)

        if face["kind"] or not face["symbol"]:
            if face["suit_number"] is not None:
                # Cards pair by what stands in the top border.
                write(
                    y,
                    fitted(face["suit"], inner).ljust(inner - cell_len(face["suit"]) + len(face["suit"])),
                    0,
                    _tint(face["suit_number"]),
                )
            rows = [fitted(word, inner) for word in face["title"].split()]
            lines = wrapped(" ".join(rows), inner)
            for row, text in zip(range(y + 1, bottom), lines, strict=False):
                write(row, text, 0.5)
            write(
                bottom, face["figure"] or face["kind"] * (face["kind"].lower() not in face["title"].lower()), 0.5, ink
            )
            return
        write(y + 1, face["title"] + face["symbol"] * (cell_len(face["title"] + face["symbol"]) <= inner))
        if self.height > 4 or cell_len(face["title"] + face["symbol"]) > inner:
            write(y + 2, face["symbol"], 0.5 * (self.height > 4))
        write(bottom - 1, face["figure"], 1, f"not bold {_BLACK} on {_PAPER[state]}")
        write(bottom, face["suit"], 0, ink)

    def draw_back(self, canvas: Canvas, x: int, y: int, width: int, count: int) -> None:
        for row in range(y, y + self.height):
            canvas.put(x, row, "▒" * width, BACK)
        canvas.put(x + (width - len(str(count))) // 2, y + (self.height - 1) // 2, str(count), f"bold {BACK} #ffffff")
