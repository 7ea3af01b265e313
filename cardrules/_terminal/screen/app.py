"""The full-screen table. One coroutine runs the match; bots think in other threads, so the screen never freezes."""

import asyncio
import os
from contextlib import suppress
from typing import Literal

from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.widgets import Footer

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_interpreter.engine import Onlooker, Stopped, Viewer, finish_compiling

from ..._api.saves.format import SaveError
from ..._table.scene import Happening, Scene
from ..._table.sitting import Sitting
from ..._words.narration import Sentence
from ..._words.wrapping import wrapped
from ..lines import scores_line, scoring_lines, story_lines, won_lines
from .background import in_background
from .felt import Marks
from .pages import Page
from .picker import Picker
from .table import Table
from .widgets import Picked

# A move by its place among the scene's, or the cards of several.
Wish = int | list[str] | Literal["undo", "hint", "review"]
_LOG_LINES = 60


class TableApp(App[Exception | None]):
    BINDINGS = [
        Binding("left", "card(-1)", show=False),
        Binding("up", "choice(-1)", show=False),
        Binding("tab", "choice(1)", show=False),
        Binding("space", "toggle_card", show=False),
        Binding("question_mark", "rules", show=False),
        Binding("ctrl+c", "quit", show=False, priority=True),
    ]
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, sitting: Sitting, pace: float = 1.0) -> None:
        """`pace` is how long a move stays in sight, in seconds. One with a fanfare stays twice as long."""
        super().__init__(ansi_color="NO_COLOR" in os.environ or None)
        self.sitting, self.pace, self.language, phrase = sitting, pace, sitting.language, sitting.language.phrase
        # With several people, nobody's cards are drawn until one of them has taken the keyboard.
        self.viewer: Viewer = sitting.host
        self.scene: Scene | None = None
        self.picker: Picker | None = None
        self.marks = Marks()
        self.heard = {viewer: sitting.last_turn(viewer) for viewer in (*sitting.humans, sitting.host)}
        self.logs: dict[Viewer, list[Sentence]] = {viewer: [] for viewer in self.heard}
        self.wishes: asyncio.Queue[Wish] = asyncio.Queue()
        self.listening = self.bot_thinks = False
        self.hurry = asyncio.Event()
        self.table = Table(self.language)
        self.bind("right", "card(1)", description=phrase("Card"), key_display="←→")
        self.bind("down", "choice(1)", description=phrase("Move"), key_display="↑↓")
        self.bind("enter", "play", description=phrase("Play"), key_display="↵")
        self.bind("h", "wish('hint')", description=phrase("Hint"))
        self.bind("u", "wish('undo')", description=phrase("Undo"))
        self.bind("v", "wish('review')", description=phrase("Review"))
        self.bind("s", "scoring", description=phrase("Scores"))
        self.bind("r", "rules", description=phrase("Rules"))
        self.bind("q", "quit", description=phrase("Quit"))

    def compose(self) -> ComposeResult:
        yield self.table
        yield Footer(compact=True)

    def on_mount(self) -> None:
        loop = asyncio.get_running_loop()
        self.sitting.announce = lambda message: loop.call_soon_threadsafe(self.table.say, message)
        self.run_worker(self.run_match())

    async def run_match(self) -> None:
        try:
            while True:
                await self.next_move()
        except (RulesError, SaveError) as error:
            self.exit(error)

    async def next_move(self) -> None:
        sitting, player = self.sitting, self.sitting.position.player
        if player is not None and sitting.waits_for_human and player != self.viewer:
            await self.hand_over(player)
        before = self.scene if self.scene and self.scene["told"] == len(sitting.chronicle.moments) else self.look()
        self.scene = before
        if await (self.persons_move() if player is None or sitting.waits_for_human else self.bots_move(player)):
            after = self.look()
            await self.linger(before, after)
            self.scene, self.marks = after, Marks()
            for at, happening in enumerate(after["happened"]):
                if happening["sheet"]:
                    await self.show_sheet(after["happened"][max(at - 1, 0) : at + 1])

    def look(self) -> Scene:
        scene, log = self.sitting.scene(self.viewer, self.heard[self.viewer]), self.logs[self.viewer]
        self.heard[self.viewer] = scene["told"]
        log += [sentence for happening in scene["happened"] for sentence in happening["sentences"]]
        del log[:-_LOG_LINES]
        return scene

    async def bots_move(self, player: int) -> bool:
        """Wait for a bot, and make its move. An undo meanwhile makes none."""
        position, self.bot_thinks, move = self.sitting.position, True, None
        self.redraw(self.language.phrase("{player} is thinking…", player=self.sitting.stage.seats(None).names[player]))
        with suppress(Stopped):
            move = await in_background(self.sitting.consult())
        self.bot_thinks = False
        if self.sitting.position is not position or not move:
            return False
        self.sitting.play(move)
        return True

    def take_back(self) -> bool:
        if not self.sitting.undo():
            return False
        self.picker, self.scene, self.marks, self.bot_thinks = None, None, Marks(), False
        self.heard = {viewer: min(heard, len(self.sitting.chronicle.moments)) for viewer, heard in self.heard.items()}
        for log in self.logs.values():
            log.append(Sentence(text=self.language.phrase("A move was taken back."), fanfare=False))
        return True

    async def hand_over(self, seat: int) -> None:
        self.viewer, self.scene, phrase = Onlooker.SPECTATOR, None, self.language.phrase
        self.redraw()
        line = phrase("Pass the keyboard to {player}.", player=self.sitting.stage.seats(None).names[seat])
        await self.push_screen_wait(Page(phrase("Next player"), lambda width: wrapped(line, width), self.language))
        self.viewer = seat

    async def show_sheet(self, happened: list[Happening]) -> None:
        """The last move stands above the score, since the cards have already been shuffled."""
        lines = [*story_lines(happened)][:-1]
        told = sum(len(happening["sentences"]) for happening in happened)

        def page(width: int) -> list[str]:
            return [*(line for sentence in lines[:told] for line in wrapped(sentence, min(width, 70))), *lines[told:]]

        await self.push_screen_wait(Page(self.language.phrase("The round is over"), page, self.language, at_end=True))

    async def persons_move(self) -> bool:
        """Wait for a move, and make it. An undo makes none."""
        self.picker = Picker(self.scene) if self.scene and self.scene["moves"] else None
        message = ""
        while True:
            self.redraw(message)
            self.listening = True
            wish = await self.wishes.get()
            if wish == "undo" and self.take_back():
                return False
            if wish == "undo":
                message = self.language.phrase("There is nothing to take back.")
            elif wish == "hint" and self.picker:
                self.table.say(self.language.phrase("Thinking…"))
                hint = await in_background(self.sitting.ask_hint())
                self.picker.point_at_moves([*map(str, hint.moves)])
                _, *reasons = self.sitting.adviser().hint(hint)
                message = " ".join([self.language.phrase("Hint: the move that is now marked."), *reasons])
            elif wish == "review":
                message = await self.show_review()
            elif isinstance(wish, int):
                self.picker = None
                self.sitting.play_listed(wish)
                return True
            elif isinstance(wish, list) and not (message := self.sitting.refusal(" ".join(wish))):
                self.picker = None
                self.sitting.play(" ".join(wish))
                return True

    async def show_review(self) -> str:
        """Return why not, if there is nothing to review."""
        if not isinstance(self.viewer, int) or not self.sitting.position.rounds_played:
            return self.language.phrase("No round is over yet.")
        self.table.say(self.language.phrase("Thinking…"))
        said = self.sitting.adviser().review(await in_background(self.sitting.ask_review(self.viewer)))

        def page(width: int) -> list[str]:
            return [line for text in said for line in (*wrapped(text, min(width, 70)), "")][:-1]

        await self.push_screen_wait(Page(self.language.phrase("Your costliest moves"), page, self.language))
        return ""

    async def linger(self, before: Scene, after: Scene) -> None:
        """Keep a move in sight before its cards are gathered up. Any key or click cuts it short."""
        made = next((happening for happening in after["happened"] if happening["seat"] is not None), None)
        if not made or not made["sentences"]:
            return
        banner = " ".join(sentence["text"] for sentence in made["sentences"] if sentence["fanfare"])
        is_own = made["seat"] == before["viewer"] is not None
        if is_own and not banner and not any(happening["sheet"] for happening in after["happened"]):
            return
        self.scene, self.marks = before, Marks(made=made, banner=banner)
        self.redraw(made["sentences"][0]["text"])
        self.hurry.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.hurry.wait(), self.pace * (2 if banner else 1.5 if made["takes"] else 0.8))

    def redraw(self, message: str = "") -> None:
        picker = self.picker
        self.table.choices.show(self.choice_labels(), picker.choice if picker else 0)
        marks = picker.marks() if picker else self.marks
        self.table.show(self.scene, marks, message or self.instruction(), self.logs[self.viewer])

    def choice_labels(self) -> list[str]:
        picker, scene = self.picker, self.scene
        if not picker or not scene or picker.wanted == 1:
            return [move["action"] for move in picker.choices] if picker else []
        cards = self.language.listing(scene["faces"][id]["name"] for id in picker.gathered)
        return [self.language.phrase("Confirm {cards}", cards=cards)] if picker.is_complete else []

    def instruction(self) -> str:
        scene, picker, phrase = self.scene, self.picker, self.language.phrase
        if scene and scene["result"]:
            return f"{scene['result']} {scores_line(scene, self.language)}. {phrase('Press q to leave.')}"
        if not picker or not scene:
            return ""
        if picker.card and picker.card not in picker.playable and (refusal := self.sitting.refusal(picker.card)):
            return f"{refusal}."
        if picker.wanted > 1:
            return f"{scene['prompt']} {phrase('Space or a click picks each.')}"
        if scene["prompt"]:
            return " ".join([*scene["notes"], scene["prompt"]])
        if picker.choices[1:]:
            return " ".join([*scene["notes"], phrase("Your turn. ↑↓ chooses among the moves.")])
        return (
            phrase("Your turn. Enter plays the card that is marked.")
            if picker.waiting
            else phrase("Your turn. ←→ or a click picks a card.")
        )

    def on_resize(self) -> None:
        if self.scene:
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
        if what in picker.cards and picker.wanted > 1:
            picker.point_at(what)
            picker.toggle()
        elif what == picker.card and picker.pointed and what in picker.playable and len(picker.choices) == 1:
            return self.action_play()
        elif what in picker.cards:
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

    def action_toggle_card(self) -> None:
        if self.picker and self.listening and self.picker.wanted > 1:
            self.picker.toggle()
            self.redraw()
        else:
            self.action_play()

    def action_play(self) -> None:
        picker = self.picker
        if picker and picker.wanted > 1:
            return (
                self.action_wish(picker.gathered[:])
                if picker.is_complete
                else self.action_toggle_card()
                if self.listening
                else None
            )
        if picker and picker.move:
            self.action_wish(next(at for at, move in enumerate(picker.moves) if move is picker.move))

    def action_wish(self, wish: Wish) -> None:
        if self.listening:
            self.listening = False
            self.wishes.put_nowait(wish)
        elif wish == "undo" and self.bot_thinks:
            self.take_back()

    def action_rules(self) -> None:
        from ..._book.formats import as_text
        from ..._book.writing import rule_book

        book, title = rule_book(self.sitting.game, self.language), self.language.phrase("Rules (↑↓ scrolls)")
        self.push_screen(Page(title, lambda width: as_text(book, min(width, 90)), self.language))

    def action_scoring(self) -> None:
        if scene := self.scene:

            def lines(width: int) -> list[str]:
                won = (
                    wrapped(line, width, " " * (len(line) - len(line.lstrip())), "    ")
                    for line in won_lines(scene, self.language, True)
                )
                return [*scoring_lines(scene, self.language, width), "", *(line for part in won for line in part)]

            self.push_screen(Page(scene["heading"], lines, self.language))


def sit_at_screen(sitting: Sitting) -> None:
    error = TableApp(sitting).run()
    sitting.stop_thinking()
    finish_compiling()
    if error:
        raise error
