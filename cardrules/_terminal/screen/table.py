"""The screen's layout: the heading, the felt, what is asked, what happened, and the scoring."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from ..._table.scene import Scene
from ..._words.language import Language
from ..._words.narration import Sentence
from ..._words.wrapping import wrapped
from . import panels
from .canvas import Canvas
from .felt import Felt, Marks
from .pages import text
from .widgets import ChoiceRow, Drawing

# From this width, the scoring has a column of its own.
_WIDE, _COLUMN = 116, 36


class Table(Vertical):
    DEFAULT_CSS = """
    #heading { text-style: bold reverse; height: auto; padding: 0 1; }
    #facts { height: auto; padding: 0 1; background: #0b3a1e; color: #f0f0e8; }
    #cloth { height: auto; background: #14532d; color: #f0f0e8; scrollbar-size-vertical: 0; }
    #message { height: auto; text-style: bold; }
    #panels { height: 1fr; }
    .panel { width: 1fr; border-top: solid $foreground 50%; scrollbar-size-vertical: 0; }
    #below, #beside { margin-left: 1; }
    #beside { width: 35; }
    """

    def __init__(self, language: Language) -> None:
        super().__init__()
        self.language, self.felt, self.choices = language, Drawing("felt"), ChoiceRow("choices")
        self.lines = {name: Static(id=name) for name in ("heading", "facts", "message", "log", "short", "long")}
        self.cloth = VerticalScroll(self.felt, id="cloth", can_focus=False)
        self.story, self.below, self.beside = (
            VerticalScroll(self.lines[lines], id=id, classes="panel", can_focus=False)
            for id, lines in (("story", "log"), ("below", "short"), ("beside", "long"))
        )

    def compose(self) -> ComposeResult:
        yield self.lines["heading"]
        with Horizontal():
            with Vertical():
                yield self.lines["facts"]
                yield from (self.cloth, self.lines["message"], self.choices)
                yield Horizontal(self.story, self.below, id="panels")
            yield self.beside

    def on_mount(self) -> None:
        self.story.border_title = text(self.language.phrase("What happened"))
        self.cloth.anchor()
        self.story.anchor()

    @property
    def is_wide(self) -> bool:
        return self.app.size.width >= _WIDE

    @property
    def felt_width(self) -> int:
        return self.app.size.width - _COLUMN * self.is_wide

    def say(self, message: str) -> None:
        self.lines["message"].update(text("\n".join(wrapped(message, self.felt_width)) or " "))

    def show(self, scene: Scene | None, marks: Marks, message: str, log: Sequence[Sentence]) -> None:
        """With no scene, the felt is bare."""
        language, width, (whole, height) = self.language, self.felt_width, self.app.size
        heading = panels.heading(scene, language, whole - 2) if scene else ""
        facts = panels.facts(scene, language, width - 2) if scene else ""
        self.lines["heading"].update(text(heading or " "))
        self.lines["facts"].update(text(facts or " "))
        self.say(message)
        # The felt takes what it needs, and the panels get the rest.
        room = height - 4 - heading.count("\n") - facts.count("\n") - len(wrapped(message or ".", width))
        usual = min(height - 5 - max(6, (height - 12) // 3), 28, room)
        self.felt.show(Felt(scene, marks, language, width, usual).canvas() if scene else Canvas(width))
        self.cloth.styles.max_height = max(6, room)
        column = _COLUMN - 1 if self.is_wide else (width - 1) // 2
        self.show_scoring(scene, column)
        lines = (
            (line, said) for said in log for line in wrapped(said["text"], width if self.is_wide else column, "", " ")
        )
        self.lines["log"].update(Text("\n").join(text(line, "bold" * said["fanfare"]) for line, said in lines))

    def show_scoring(self, scene: Scene | None, width: int) -> None:
        for panel, lines, is_shown in ((self.beside, "long", self.is_wide), (self.below, "short", not self.is_wide)):
            panel.display = is_shown
            panel.border_title = text(panels.scoring_title(scene, self.language, width) if scene else "")
            self.lines[lines].update(
                text("\n".join(panels.scoring(scene, width, self.is_wide) if scene and is_shown else []))
            )
