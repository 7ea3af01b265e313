"""The menu that `cardrules` alone opens: a game, then its options and who plays."""

import os
from pathlib import Path

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Footer, Input, Label, OptionList, Select, Static

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_games, is_path

from ..._api.bots import HUMAN
from ..._api.game import Game
from .pages import text

# The game, and its seats. None seats the best bots.
Chosen = tuple[Game, str | None]
_OPPONENTS = {"the best bot": "", "greedy": "greedy", "random": "random", "people at this keyboard": HUMAN}


class Settings(Screen[Chosen | None]):
    BINDINGS = [Binding("escape", "dismiss(None)", "Back"), Binding("tab", "app.focus_next", "Next setting")]

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self.fields: dict[str, Input | Select[str]] = {}
        self.opponents = Select(
            [(text(label), seat) for label, seat in _OPPONENTS.items()], allow_blank=False, compact=True
        )

    def compose(self) -> ComposeResult:
        yield Static(text(self.rules.name), classes="heading")
        yield Button("Play", "primary", id="play", compact=True)
        yield Static(id="problem")
        with VerticalScroll(can_focus=False):
            yield Horizontal(Label("against"), self.opponents, classes="setting")
            for name, option in self.rules.options.items():
                choices, default = (
                    [(text(spell(value)), spell(value)) for value in option.choices],
                    spell(option.default),
                )
                self.fields[name] = (
                    Select(choices, value=default, allow_blank=False, compact=True)
                    if choices
                    else Input(default, compact=True)
                )
                yield Horizontal(
                    Label(text(name)), self.fields[name], Static(text(option.about), classes="about"), classes="setting"
                )
        yield Footer(compact=True)

    def on_button_pressed(self) -> None:
        try:
            game = Game(self.rules, {name: field.value for name, field in self.fields.items()})
        except RulesError as error:
            self.query_one("#problem", Static).update(text(error.diagnostics[0].message, "bold"))
            return
        other = str(self.opponents.value)
        self.dismiss((game, ",".join([HUMAN, *[other] * (game.players - 1)]) if other else None))

    def on_input_submitted(self) -> None:
        self.on_button_pressed()


class MenuApp(App[Chosen | None]):
    CSS = """
    .heading { text-style: bold reverse; padding: 0 1; }
    OptionList { width: 32; height: 100%; }
    #about { width: 1fr; padding: 1 2; }
    #play { margin: 1 1 0 1; width: 12; }
    .setting { height: auto; margin: 0 1; }
    .setting > Label { width: 22; }
    .setting > Select, .setting > Input { width: 21; margin-right: 1; }
    .setting > .about { width: 1fr; }
    """
    BINDINGS = [Binding("q", "quit", "Quit"), Binding("ctrl+c", "quit", show=False, priority=True)]
    ENABLE_COMMAND_PALETTE = False

    def __init__(self) -> None:
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        own = sorted(path.name for path in Path().glob("[!.]*") if is_path(path.name) and path.is_file())
        self.names = [*own, *bundled_games()]

    def compose(self) -> ComposeResult:
        yield Static("cardrules: choose a game with ↑↓, then press Enter", classes="heading")
        yield Horizontal(OptionList(*map(text, self.names)), Static(id="about"))
        yield Footer(compact=True)

    def read(self, index: int) -> Rules | None:
        about = self.screen_stack[0].query_one("#about", Static)
        try:
            rules = read_rules(self.names[index])
        except RulesError as error:
            about.update(
                text(f"This file cannot be played.\n\n{error.diagnostics[0]}\n\n`cardrules validate` says more.")
            )
            return None
        players = rules.options.get("players")
        facts = [rules.merged.top.root.text("about"), f"Players: {players.allowed}" if players else ""]
        about.update(text(rules.name, "bold") + text("".join(f"\n\n{fact}" for fact in facts if fact), "not bold"))
        return rules

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if len(self.screen_stack) == 1:
            self.read(event.option_index)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if len(self.screen_stack) == 1 and (rules := self.read(event.option_index)):
            self.push_screen(Settings(rules), lambda chosen: self.exit(chosen) if chosen else None)
