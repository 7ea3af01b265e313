"""Pages that cover the table: a score sheet, the rules, and the curtain between two people's turns."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from cardrules_dsl.diagnostics.wording import printable

from ..._words.language import Language


def text(words: str, style: str = "") -> Text:
    """Whatever comes from a rule file goes on the screen through here, so it is never markup."""
    return Text(printable(words), style)


class Page(Screen[None]):
    """It is opaque, so nothing of the table shows through."""

    DEFAULT_CSS = """
    Page { align: center middle; }
    Page VerticalScroll { width: auto; height: auto; max-width: 100%; max-height: 100%; border: round $foreground; }
    Page #words { width: auto; padding: 0 1; }
    """
    BINDINGS = [Binding("enter,space,escape,r,s", "close"), Binding("q", "app.quit")]
    ALLOW_SELECT = False

    def __init__(
        self, heading: str, lines: Callable[[int], list[str]], language: Language, at_end: bool = False
    ) -> None:
        super().__init__()
        self.heading, self.lines, self.language, self.at_end = heading, lines, language, at_end

    def compose(self) -> ComposeResult:
        with VerticalScroll() as frame:
            frame.border_title = text(self.heading)
            frame.border_subtitle = text(self.language.phrase("Enter or a click goes on"))
            yield Static(id="words")

    def on_resize(self) -> None:
        lines = self.lines(max(30, self.size.width - 6))
        self.query_one("#words", Static).update(text("\n".join(["", *(line.ljust(30) for line in lines), ""])))
        if self.at_end and len(lines) + 4 > self.size.height:
            self.query_one(VerticalScroll).anchor()

    def on_click(self) -> None:
        self.action_close()

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()
