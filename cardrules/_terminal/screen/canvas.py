"""A grid of terminal cells to draw on, which remembers where each card lies."""

from rich.cells import cell_len, get_character_cell_size, set_cell_size
from rich.text import Text
from textual.geometry import Region

from cardrules_dsl.diagnostics.wording import printable


def fitted(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width - 1).rstrip() + "…" if width > 0 else ""


class Canvas:
    """It grows downwards as it is drawn on. The second cell of a wide sign is empty."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.rows: list[list[tuple[str, str]]] = []
        self.places: list[tuple[str, Region]] = []

    @property
    def height(self) -> int:
        return len(self.rows)

    def grow(self, height: int) -> None:
        self.rows += [[(" ", "")] * self.width for _ in range(height - self.height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> int:
        """Return the column at which the text ends."""
        self.grow(y + 1)
        row = self.rows[y]
        for char in printable(text).replace("\t", " ").replace("\n", " "):
            size = get_character_cell_size(char)
            if not size and 0 < x <= self.width and char not in "\ufe0f\u200d":
                at = x - 1 - (not row[x - 1][0])
                row[at] = (row[at][0] + char, style)
            elif size and x >= 0 and x + size <= self.width:
                self.split_at(row, x)
                self.split_at(row, x + size)
                row[x : x + size] = [(char, style), ("", style)][:size]
            x += size
        return x

    def split_at(self, row: list[tuple[str, str]], x: int) -> None:
        """Half of a wide sign cannot be shown."""
        if x < self.width and not row[x][0]:
            row[x - 1 : x + 1] = [(" ", row[x][1])] * 2

    def centre(self, y: int, text: str, style: str = "") -> None:
        text = fitted(text, self.width)
        self.put((self.width - cell_len(text)) // 2, y, text, style)

    def paste(self, other: "Canvas", x: int, y: int) -> None:
        self.grow(y + other.height)
        for row, cells in zip(self.rows[y:], other.rows, strict=False):
            for at, cell in enumerate(cells[: self.width - x], x):
                row[at] = row[at] if cell == (" ", "") else cell
        self.places += [(card, region.translate((x, y))) for card, region in other.places]

    def card_at(self, x: int, y: int) -> str | None:
        return next((card for card, region in reversed(self.places) if region.contains(x, y)), None)

    def text(self) -> Text:
        whole = Text(no_wrap=True)
        for y, row in enumerate(self.rows):
            run, style = "\n" * bool(y), ""
            for char, own in row:
                if own != style:
                    whole.append(run, style)
                    run, style = "", own
                run += char
            whole.append(run, style)
        return whole
