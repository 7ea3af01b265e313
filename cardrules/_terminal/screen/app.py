"""The full-screen table. One coroutine runs the match; bots think in other threads, so the screen never freezes."""

import asyncio
import os
import textwrap
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Footer, Static

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_interpreter.engine import Made, Move, Sight, Stopped, finish_compiling

from ..._api.saves.format import SaveError
from ..._table.sitting import Sitting
from ..._table.status import question
from ..._words.narration import narrate
from ..._words.score_sheet import aligned
from .drawing import Drawing, ScreenWords
from .pages import Page, text
from .picker import Picker, seat_of
from .widgets import CardRow, ChoiceRow, Picked

T = TypeVar("T")
Wish = Move | Literal["undo", "hint"]
_LOG_LINES = 60


async def in_background(work: Callable[[], T]) -> T:
    """A daemon thread, so that quitting never waits for a long search."""
    loop = asyncio.get_running_loop()
    future: asyncio.Future[T] = loop.create_future()

    def settle(how: Callable[[Any], None], outcome: object) -> None:
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(lambda: None if future.done() else how(outcome))

    def run() -> None:
        try:
            settle(future.set_result, work())
        except Exception as error:
            settle(future.set_exception, error)

    threading.Thread(target=run, daemon=True).start()
    return await future


class TableApp(App[Exception | None]):
    CSS = """
    #heading { text-style: bold reverse; height: auto; padding: 0 1; }
    #felt { height: auto; max-height: 100%; background: #14532d; color: #f0f0e8; scrollbar-size-vertical: 1; }
    #message { height: auto; text-style: bold; }
    #panels { height: 1fr; min-height: 2; }
    #panels VerticalScroll { width: 1fr; border-top: solid $foreground 50%; scrollbar-size-vertical: 1; }
    #panels #standing { margin-left: 1; }
    #scoring { text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("left", "card(-1)", show=False),
        Binding("right", "card(1)", "Card", key_display="←→"),
        Binding("up", "choice(-1)", show=False),
        Binding("down,tab", "choice(1)", "Move", key_display="↑↓"),
        Binding("enter,space", "play", "Play", key_display="enter"),
        Binding("h", "wish('hint')", "Hint"),
        Binding("u", "wish('undo')", "Undo"),
        Binding("s", "scoring", "Scoring"),
        Binding("r,question_mark", "rules", "Rules"),
        Binding("q", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, sitting: Sitting, pace: float = 1.0) -> None:
        """`pace` is how long a move stays in sight, in seconds. A finished trick stays twice as long."""
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        sitting.words = ScreenWords(sitting.engine, sitting.seats, sitting.game.sides, sitting.words.you)
        self.sitting, self.words, self.pace = sitting, sitting.words, pace
        self.drawing = Drawing(sitting)
        # With several people, nobody's cards are drawn until one of them has taken the keyboard.
        self.seat = None if sitting.humans[1:] else next(iter(sitting.humans), 0)
        self.sight: Sight | None = None
        self.picker: Picker | None = None
        self.logs: dict[int, list[str]] = {}
        self.sheets_shown = self.sitting.position.rounds_played
        self.wishes: asyncio.Queue[Wish] = asyncio.Queue()
        self.listening = self.bot_thinks = False
        self.hurry = asyncio.Event()
        self.middle = CardRow("middle", self.drawing.widths, self.drawing.rows)
        self.hand = CardRow("hand", self.drawing.widths, self.drawing.rows)
        self.choices = ChoiceRow("choices")
        self.lines = {name: Static(id=name) for name in ("heading", "facts", "message", "log", "scoring")}

    def compose(self) -> ComposeResult:
        yield self.lines["heading"]
        yield self.lines["facts"]
        with VerticalScroll(id="felt", can_focus=False):
            yield from (self.middle, self.hand)
        yield from (self.lines["message"], self.choices)
        with Horizontal(id="panels"):
            yield VerticalScroll(self.lines["log"], id="story", can_focus=False)
            yield VerticalScroll(self.lines["scoring"], id="standing", can_focus=False)
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.table, loop = self.screen, asyncio.get_running_loop()
        self.sitting.announce = lambda message: loop.call_soon_threadsafe(self.say, message)
        self.table.query_one("#story").border_title = "What happened"
        self.run_worker(self.run_match())

    async def run_match(self) -> None:
        try:
            while True:
                await self.next_move()
        except (RulesError, SaveError) as error:
            self.exit(error)

    async def next_move(self) -> None:
        sitting = self.sitting
        while self.sheets_shown < sitting.position.rounds_played:
            await self.cover("The round is over", aligned(sitting.sheet(self.sheets_shown)))
            self.sheets_shown += 1
        if sitting.waits_for_human and sitting.position.player != self.seat:
            await self.hand_over()
        self.look()
        player, before = sitting.position.player, self.sight
        if player is None or sitting.waits_for_human:
            move = await self.persons_move()
        else:
            self.say(f"{self.words.seat(player)} is thinking…")
            move = await self.bots_move()
        if move is None or player is None:
            return
        sitting.play(move)
        if before:
            await self.linger(before)

    async def bots_move(self) -> Move | None:
        """Wait for a bot. An undo meanwhile gives no move."""
        position, self.bot_thinks = self.sitting.position, True
        move = None
        with suppress(Stopped):
            move = await in_background(self.sitting.bots_thought())
        self.bot_thinks = False
        return move if self.sitting.position is position else None

    def take_back(self) -> bool:
        if not self.sitting.undo():
            return False
        self.picker, self.sheets_shown, self.bot_thinks = None, self.sitting.position.rounds_played, False
        for log in self.logs.values():
            log.append("A move was taken back.")
        return True

    async def hand_over(self) -> None:
        seat, self.seat, self.sight = self.sitting.position.player, None, None
        assert seat is not None
        self.redraw()
        await self.cover("Next player", [f"Pass the keyboard to {self.words.seat(seat)}."])
        self.seat = seat

    async def cover(self, heading: str, lines: list[str]) -> None:
        await self.push_screen_wait(Page(heading, lambda width: lines))

    async def persons_move(self) -> Move | None:
        """Wait for a move. An undo gives none."""
        self.picker = Picker(self.sitting, self.sight) if self.sight and not self.sitting.over else None
        self.redraw()
        while True:
            self.listening = True
            wish = await self.wishes.get()
            if isinstance(wish, Move):
                self.picker = None
                return wish
            if wish == "hint" and self.picker:
                self.say("Thinking…")
                hint = await in_background(self.sitting.hint())
                self.picker.point_at_move(self.picker.moves[self.sitting.index_of(hint)])
                self.redraw("Hint: the move that is now marked. Enter plays it.")
            elif wish == "undo" and self.take_back():
                return None
            elif wish == "undo":
                self.say("There is nothing to take back.")

    async def linger(self, before: Sight) -> None:
        """Keep a move in sight before its cards are gathered up. Any key or click cuts it short."""
        events, after = self.sitting.latest(before.viewer), self.sitting.sight(before.viewer)
        assert isinstance(events[0], Made)
        player, made = events[0].seat, events[0].move
        lying = {card.id for card in self.drawing.middle(after, None)}
        gathered = bool(made.cards) and not made.takes and made.cards[0] not in lying
        if events[0].secret or (player == before.viewer and player in self.sitting.humans and not gathered):
            return
        self.middle.show(self.drawing.middle(before, None, (player, made)), "")
        self.hand.show([card for card in self.drawing.hand(before, None) if card.id not in made.cards], "")
        self.choices.show([], 0)
        self.say(" · ".join(narrate(self.words, events)[: 2 if gathered else 1]))
        self.hurry.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.hurry.wait(), self.pace * (2 if gathered else 1.5 if made.takes else 0.8))

    def look(self) -> None:
        if self.seat is not None:
            self.sight = self.sitting.sight(self.seat)
            log = self.logs.setdefault(self.seat, [])
            log += [line for news in self.sitting.news(self.seat) for line in news.lines]
            del log[:-_LOG_LINES]
        self.redraw()

    def say(self, message: str) -> None:
        self.lines["message"].update(text(message))

    def redraw(self, message: str = "") -> None:
        sight, picker, drawing, width = self.sight, self.picker, self.drawing, self.size.width
        self.middle.show(drawing.middle(sight, picker) if sight else [], f"{self.words.zone('table')}: no cards")
        self.hand.show(drawing.hand(sight, picker) if sight else [], "")
        self.choices.show(
            [drawing.choice(move) for move in picker.choices] if picker else [], picker.choice if picker else 0
        )
        self.lines["heading"].update(text(drawing.heading(sight) if sight else self.sitting.game.name))
        self.lines["facts"].update(_flowed(drawing.facts(sight) if sight else [], width))
        self.lines["log"].update(text("\n".join(self.logs.get(seat_of(sight), []) if sight else [])))
        self.table.query_one("#story").scroll_end(animate=False)
        self.lines["scoring"].update(text("\n".join(drawing.scoring(sight, width // 2) if sight else [])))
        self.table.query_one("#standing").border_title = text(self.columns(sight) if sight else "")
        self.table.query_one("#felt").styles.max_height = max(6, self.size.height - 8)
        self.say(message or self.instruction())

    def columns(self, sight: Sight) -> str:
        sides = self.sitting.game.sides
        return "Scoring: " + ", ".join(self.words.side((seat_of(sight) + step) % sides) for step in range(sides))

    def instruction(self) -> str:
        picker = self.picker
        if self.sitting.over:
            end = self.sitting.position
            return f"{self.words.result(end.winners)} {self.words.scores(end.scores)}. Press q to leave."
        if not picker or not self.sight:
            return ""
        who = "Your turn" if self.words.you is not None else f"{self.words.seat(seat_of(self.sight))} to play"
        several = f"{len(picker.choices)} moves; ↑↓ chooses" if picker.choices[1:] else "←→ or a click picks a card"
        if picker.waiting and not picker.choices[1:]:
            several = "Enter plays the card that is marked"
        if picker.card and (refusal := picker.refusal()):
            return refusal.replace(picker.card, self.words.card(picker.card), 1)
        asked = question(self.sitting.engine, self.sight)
        return f"{who}. {asked.rstrip('.') or several}" + "." * (not asked.endswith("?"))

    def on_resize(self) -> None:
        if self.sight and self.listening:
            self.call_after_refresh(self.redraw)

    def on_key(self, event: events.Key) -> None:
        self.hurry.set()

    def on_click(self) -> None:
        self.hurry.set()

    def on_picked(self, picked: Picked) -> None:
        picker, what = self.picker, picked.what
        self.hurry.set()
        if not picker or not self.listening:
            return
        if isinstance(what, int):
            picker.choice = what
            return self.action_play()
        if what == picker.card and picker.pointed and what in picker.playable and len(picker.choices) == 1:
            return self.action_play()
        if what in picker.cards:
            picker.point_at(what)
        else:
            picker.point_at_catch_with(what)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "quit" or len(self.screen_stack) == 1

    def action_card(self, step: int) -> None:
        if self.picker and self.listening:
            self.picker.step_card(step)
            self.redraw()

    def action_choice(self, step: int) -> None:
        if self.picker and self.listening:
            self.picker.step_choice(step)
            self.redraw()

    def action_play(self) -> None:
        if self.picker and self.picker.move:
            self.action_wish(self.picker.move)

    def action_wish(self, wish: Wish) -> None:
        if self.listening:
            self.listening = False
            self.wishes.put_nowait(wish)
        elif wish == "undo" and self.bot_thinks:
            self.take_back()

    def action_rules(self) -> None:
        from ..._authoring.rules_sheet import rules_sheet

        self.push_screen(Page("Rules (↑↓ scrolls)", lambda width: rules_sheet(self.sitting.engine, min(width, 100))))

    def action_scoring(self) -> None:
        if sight := self.sight:

            def lines(width: int) -> list[str]:
                parts = [*self.drawing.scoring(sight, 200), "", *self.drawing.piles(sight)]
                return [line for part in parts for line in textwrap.wrap(part, width, subsequent_indent="    ") or [""]]

            self.push_screen(Page(self.columns(sight), lines))


def _flowed(parts: list[str], width: int) -> Text:
    """Put short parts on as few lines as will hold them, without breaking one."""
    lines = [""]
    for part in parts:
        if lines[-1] and len(lines[-1]) + len(part) + 3 > width:
            lines.append(part)
        else:
            lines[-1] += f" │ {part}" if lines[-1] else part
    return text("\n".join(lines))


def sit_at_screen(sitting: Sitting) -> None:
    error = TableApp(sitting).run()
    sitting.stop_thinking()
    finish_compiling()
    if error:
        raise error
