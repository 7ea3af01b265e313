"""A row of cards and a row of choices, both of which answer to the mouse."""

from dataclasses import dataclass

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.widget import Widget

from .faces import Face, State


@dataclass(frozen=True)
class Drawn:
    """A card on the screen. A caption stands above it, and `apart` leaves a gap before it."""

    id: str
    face: Face
    state: State = "plain"
    caption: str = ""
    apart: bool = False


class Picked(Message):
    def __init__(self, what: str | int) -> None:
        super().__init__()
        self.what = what


class _Clickable(Widget):
    DEFAULT_CSS = "_Clickable { height: auto; }"
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.places: dict[str | int, Region] = {}

    def draw(self, width: int) -> list[Text]:
        raise NotImplementedError

    def render(self) -> Text:
        return Text("\n", no_wrap=True).join(self.draw(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width))

    def on_click(self, event: events.Click) -> None:
        for what, place in self.places.items():
            if place.contains(event.x, event.y):
                self.post_message(Picked(what))
                event.stop()


class CardRow(_Clickable):
    """Cards narrow, then overlap, before they wrap to a second row."""

    def __init__(self, id: str, widths: tuple[int, int], rows: int) -> None:
        super().__init__(id)
        self.widths, self.rows = widths, rows
        self.cards: list[Drawn] = []
        self.empty = ""

    def show(self, cards: list[Drawn], empty: str) -> None:
        self.cards, self.empty = cards, empty
        self.refresh(layout=True)

    def draw(self, width: int) -> list[Text]:
        least, most = self.widths
        count = max(len(self.cards), 1)
        size = max(least, min(most, width // max(count, 8)))
        gaps = 2 * sum(card.apart for card in self.cards[1:])
        overlap = count * size + gaps > width >= count * (size - 1) + gaps
        # Where every card has a caption, as in a trick, they stand far enough apart for the words.
        pitch = size - overlap if not all(card.caption for card in self.cards) else max(size, min(14, width // count))
        self.places, lines, row, x = {}, list[Text](), list[tuple[int, Drawn]](), 0
        for card in self.cards:
            x += 2 * (card.apart and bool(row))
            if row and x + size - overlap > width:
                lines += self.draw_row(row, size, len(lines), width)
                row, x = [], 0
            row.append((x, card))
            x += pitch
        return lines + self.draw_row(row, size, len(lines), width)

    def draw_row(self, row: list[tuple[int, Drawn]], size: int, top: int, width: int) -> list[Text]:
        captions, lines = Text(self.empty if not row else "", "italic"), [Text() for _ in range(self.rows + 2)]
        captioned = not top or any(card.caption for _, card in row)
        for index, (x, card) in enumerate(row):
            if card.caption:
                captions.truncate(max(x - 1, 0), pad=True)
                captions.append(" " * bool(x) + card.caption)
            narrow = x + size > (row[index + 1][0] if row[index + 1 :] else width)
            for line, part in zip(lines, card.face.draw(size - narrow, card.state, narrow), strict=False):
                line.append(" " * (x - line.cell_len)).append_text(part)
            self.places[card.id] = Region(x, top + captioned, size - narrow, self.rows + 2)
        return [captions, *lines] if captioned else lines


class ChoiceRow(_Clickable):
    """The moves to choose between. A long list shows the two lines around the current one."""

    def __init__(self, id: str) -> None:
        super().__init__(id)
        self.labels: list[str] = []
        self.current = 0

    def show(self, labels: list[str], current: int) -> None:
        self.labels, self.current = labels, current
        self.refresh(layout=True)

    def draw(self, width: int) -> list[Text]:
        lines, places = [Text()], {}
        for index, label in enumerate(self.labels):
            text = f"[▸{label}]" if index == self.current else f"[ {label}]"
            if lines[-1] and lines[-1].cell_len + cell_len(text) > width:
                lines.append(Text())
            places[index] = Region(lines[-1].cell_len, len(lines) - 1, cell_len(text), 1)
            lines[-1].append(text, "bold reverse" if index == self.current else "").append(" ")
        first = max(0, min(places[self.current].y, len(lines) - 2)) if places else 0
        self.places = {
            index: place.translate((0, -first)) for index, place in places.items() if 0 <= place.y - first < 2
        }
        return lines[first : first + 2]
