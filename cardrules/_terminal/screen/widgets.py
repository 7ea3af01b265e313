"""The felt and the row of choices, both of which answer to the mouse."""

from rich.cells import cell_len
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.widget import Widget

from cardrules_dsl.diagnostics.wording import printable

from .canvas import Canvas, fitted


class Picked(Message):
    """A card, by its id, or a choice, by its place."""

    def __init__(self, what: str | int) -> None:
        super().__init__()
        self.what = what


class Drawing(Widget):
    DEFAULT_CSS = "Drawing { height: auto; }"
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.canvas = Canvas(0)

    def show(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.refresh(layout=True)

    def render(self) -> Text:
        return self.canvas.text()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self.canvas.height

    def on_click(self, event: events.Click) -> None:
        if card := self.canvas.card_at(event.x, event.y):
            self.post_message(Picked(card))
            event.stop()


class ChoiceRow(Widget):
    """The moves to choose between. A long list shows the two lines around the current one."""

    DEFAULT_CSS = "ChoiceRow { height: auto; }"
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.labels: list[str] = []
        self.current = 0
        self.places: dict[int, Region] = {}

    def show(self, labels: list[str], current: int) -> None:
        self.labels, self.current = [*map(printable, labels)], current
        self.refresh(layout=True)

    def render(self) -> Text:
        return Text("\n", no_wrap=True).join(self.draw(self.size.width))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width))

    def on_click(self, event: events.Click) -> None:
        for index, place in self.places.items():
            if place.contains(event.x, event.y):
                self.post_message(Picked(index))
                event.stop()

    def draw(self, width: int) -> list[Text]:
        lines, places = [Text()], {}
        for index, label in enumerate(self.labels):
            text = f"[{'▸' if index == self.current else ' '}{fitted(label, max(width - 4, 8))}]"
            if lines[-1] and lines[-1].cell_len + cell_len(text) > width:
                lines.append(Text())
            places[index] = Region(lines[-1].cell_len, len(lines) - 1, cell_len(text), 1)
            lines[-1].append(text, "bold reverse" if index == self.current else "").append(" ")
        first = max(0, min(places[self.current].y, len(lines) - 2)) if places else 0
        self.places = {
            index: place.translate((0, -first)) for index, place in places.items() if 0 <= place.y - first < 2
        }
        return lines[first : first + 2]
