"""The menu that `cardrules` alone opens: a game, then its options and who plays."""

import os
from pathlib import Path

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, Label, OptionList, Select, Static

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_games, is_path, is_rule_file

from ..._api.bots import HUMAN
from ..._api.game import Game, engine_of, lexicon_of
from ..._words.language import Language
from ..._words.lexicon import Lexicon, game_word
from ..lines import bots_in_words
from .pages import text

# The game, and its seats. None seats the best bots.
Chosen = tuple[Game, str | None]


class Settings(Screen[Chosen | None]):
    BINDINGS = [Binding("escape", "dismiss(None)")]

    def __init__(self, rules: Rules, lexicon: Lexicon) -> None:
        super().__init__()
        self.rules, self.lexicon, phrase = rules, lexicon, lexicon.language.phrase
        self.fields: dict[str, Input | Select[str]] = {}
        self.abouts: dict[Widget, str] = {}
        bots = bots_in_words(lexicon.language)
        # With no seats given, the table has its default opponent.
        opponents = {"": bots.pop("hard"), **bots, HUMAN: phrase("people at this keyboard")}
        self.opponents = Select(
            [(text(label), seat) for seat, label in opponents.items()], allow_blank=False, compact=True
        )

    def compose(self) -> ComposeResult:
        lexicon, phrase = self.lexicon, self.lexicon.language.phrase
        assert lexicon.passages
        yield Static(text(game_word(self.rules, "name", lexicon.language)), classes="heading")
        yield Button(text(phrase("Play")), "primary", id="play", compact=True)
        yield Static(id="problem")
        with VerticalScroll(can_focus=False):
            yield Horizontal(Label(text(phrase("Against"))), self.opponents, classes="setting")
            for name, option in self.rules.options.items():
                choices = [
                    (text(lexicon.passages.choice(option.entry, value)), spell(value)) for value in option.choices
                ]
                default, about = spell(option.default), lexicon.text(option.entry, "about") or option.about
                self.fields[name] = (
                    Select(choices, value=default, allow_blank=False, compact=True)
                    if choices
                    else Input(default, compact=True)
                )
                self.abouts[self.fields[name]] = about
                yield Horizontal(Label(text(lexicon.label(option.entry))), self.fields[name], classes="setting")
        yield Static(id="help")
        yield Static(text(phrase("Tab: next setting · Enter: open a list · Esc: back · q: quit")), classes="keys")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        about = next((about for field, about in self.abouts.items() if field in event.widget.ancestors_with_self), "")
        self.query_one("#help", Static).update(text(about))

    def problem(self) -> str | None:
        """Say which number is wrong, if one is."""
        language = self.lexicon.language
        for name, option in self.rules.options.items():
            if option.read(self.fields[name].value, Report()) is None:
                parts = {"label": self.lexicon.label(option.entry), "least": option.least, "most": option.most}
                return language.phrase("“{label}” takes a whole number from {least} to {most}.", **parts)
        return None

    def on_button_pressed(self) -> None:
        try:
            game = Game(self.rules, {name: field.value for name, field in self.fields.items()})
        except RulesError as error:
            self.query_one("#problem", Static).update(text(self.problem() or error.diagnostics[0].message, "bold"))
            return
        other = str(self.opponents.value)
        self.dismiss((game, ",".join([HUMAN, *[other] * (game.players - 1)]) if other else None))

    def on_input_submitted(self) -> None:
        self.on_button_pressed()


class MenuApp(App[Chosen | None]):
    CSS = """
    .heading { text-style: bold reverse; padding: 0 1; }
    #games { width: 32; height: 100%; }
    #about { width: 1fr; padding: 1 2; }
    #play { margin: 1 1 0 1; width: 12; }
    .setting { height: auto; margin: 0 1; }
    .setting > Label { width: 34; margin-right: 1; }
    .setting > Select, .setting > Input { width: 36; }
    .keys { dock: bottom; padding: 0 1; background: $footer-background; }
    #help { height: 2; margin: 0 1; text-style: italic; }
    """
    BINDINGS = [Binding("q", "quit"), Binding("ctrl+c", "quit", show=False, priority=True)]
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, language: Language) -> None:
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.language = language
        own = sorted(path.name for path in Path().glob("[!.]*") if is_path(path.name) and is_rule_file(path))
        self.names = [*own, *bundled_games()]

    def compose(self) -> ComposeResult:
        phrase = self.language.phrase
        yield Static(text(phrase("cardrules: choose a game")), classes="heading")
        yield Horizontal(OptionList(*map(text, self.names), id="games"), Static(id="about"))
        yield Static(text(phrase("↑↓: choose · Enter: go on · q: quit")), classes="keys")

    def read(self, index: int) -> Game | None:
        about, language = self.screen_stack[0].query_one("#about", Static), self.language
        try:
            game = Game(read_rules(self.names[index]), {})
        except RulesError as error:
            lines = [language.phrase("This file cannot be played."), str(error.diagnostics[0])]
            about.update(text("\n\n".join([*lines, language.phrase("`cardrules validate` says more.")])))
            return None
        rules = engine_of(game).rules
        seats = rules.options["players"].choices if "players" in rules.options else ()
        counts = language.numbers(sorted(map(int, seats)) or [game.players])
        facts = [game_word(rules, "about", language), language.phrase("Players: {counts}", counts=counts)]
        name = text(game_word(rules, "name", language), "bold")
        about.update(name + text("".join(f"\n\n{fact}" for fact in facts if fact), "not bold"))
        return game

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if len(self.screen_stack) == 1:
            self.read(event.option_index)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if len(self.screen_stack) == 1 and (game := self.read(event.option_index)):
            settings = Settings(engine_of(game).rules, lexicon_of(game, self.language))
            self.push_screen(settings, lambda chosen: self.exit(chosen) if chosen else None)
