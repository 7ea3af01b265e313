"""A table with the pages at it. It takes their requests one at a time, off the event loop, and runs the bots."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_interpreter.engine import Stopped

from .._api.saves.format import SaveError
from .._table.sitting import Thought
from .._words.language import later
from . import limits, rights, telling
from .fittings import Fittings
from .line import Line
from .refusing import FAILED, Refusal
from .requests import PACES, Request
from .seating import is_secret
from .table import Table
from .telling import Viewer, mishap

T = TypeVar("T")
NO_SUCH_LINK = later("This link does not lead to a table here. Ask the host for a new one.")
log = logging.getLogger("cardrules")


class Advice(NamedTuple):
    """What it is `about` is the seat, the kind of message and the moment. `message` words the thought's result."""

    about: tuple[int, str, str]
    thought: Thought[object]
    message: Callable[[Any], dict[str, object]]


class Room:
    def __init__(self, id: str, fittings: Fittings) -> None:
        self.id, self.fittings, self.lock = id, fittings, asyncio.Lock()
        self.table: Table | None = None
        self.company: list[Viewer] = []
        self.bots: asyncio.Task[None] | None = None
        self.advising: asyncio.Task[object] | None = None
        self.advised: tuple[int, str, str] | None = None

    async def run(self, work: Callable[[], T], is_slow: bool = False) -> T:
        """Work that has begun is finished, and holds the table, even if whoever asked for it goes away."""

        async def in_turn() -> T:
            async with self.lock:
                pool = self.fittings.slow if is_slow else self.fittings.quick
                try:
                    return await asyncio.get_running_loop().run_in_executor(pool, work)
                finally:
                    if self.table and self.company and self.table.waits_for_bot and not self.bots:
                        self.bots = asyncio.create_task(self.play_bots())

        task = asyncio.create_task(in_turn())
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        return await asyncio.shield(task)

    def tell(self) -> None:
        fittings = self.fittings
        for viewer in self.company if self.table else ():
            assert self.table
            telling.tell(self.table, viewer, self.company, fittings.addresses, fittings.shelf)

    def enter(self, line: Line, secret: str, is_host: bool) -> Viewer:
        folder = self.fittings.folder
        try:
            seating = self.table.seating if self.table else folder.read(self.id)
            seat = next((at for at, chair in enumerate(seating.chairs) if is_secret(secret, chair.secret)), None)
            if seat is None and not is_secret(secret, seating.invitation):
                raise Refusal(NO_SUCH_LINK, final=True)
            self.table = self.table or Table(self.id, seating, folder, self.fittings.store)
        except (SaveError, RulesError) as error:
            raise Refusal(mishap(error, line.language, is_host), final=True) from None
        alike = [other for other in self.company if other.seat == seat]
        if seat is None and len(alike) >= limits.SPECTATORS and not is_host:
            raise Refusal(later("This table already has {most} spectators.", most=limits.SPECTATORS), final=True)
        if seat is not None and len(alike) >= limits.PAGES_IN_A_SEAT:
            # The oldest is most likely a socket that died without closing.
            self.turn_out(alike[:1], later("This seat is open in too many pages, so this one was closed."))
        self.company = [*self.company, viewer := Viewer(line, secret, seat, is_host)]
        self.tell()
        return viewer

    def turn_out(self, viewers: list[Viewer], reason: str) -> None:
        self.company = [viewer for viewer in self.company if viewer not in viewers]
        for viewer in viewers:
            viewer.line.refuse(Refusal(reason, final=True))

    def leave(self, line: Line) -> None:
        """A table that nobody is at takes no memory."""
        self.company = [viewer for viewer in self.company if viewer.line is not line]
        self.tell()
        if self.table and not self.company:
            self.table.close()
            self.table = None

    def forget(self) -> None:
        self.fittings.folder.forget(self.id)
        self.turn_out(self.company, later("The host has closed this table."))

    async def obey(self, viewer: Viewer, request: Request) -> None:
        is_slow = request["do"] in ("book", "review", "redeal") or bool(self.table and self.table.seating.is_over)
        try:
            if request["do"] == "book" and self.table:
                loop, scenery = asyncio.get_running_loop(), self.table.scenery
                book = await loop.run_in_executor(self.fittings.slow, scenery.book, viewer.line.language)
                viewer.line.send("book", {"html": book})
            elif request["do"] in ("hint", "mistakes"):
                self.give_advice(viewer, await self.run(lambda: self.ask_advice(viewer, request)))
            else:
                await self.run(lambda: self.carry_out(viewer, request), is_slow)
        except (SaveError, RulesError) as error:
            log.warning("table %s: %s", self.id, error)
            raise Refusal(mishap(error, viewer.line.language, viewer.is_host)) from None

    def ask_advice(self, viewer: Viewer, request: Request) -> Advice:
        table, seat = self.table, viewer.seat
        if not (table and table.seating.hints and seat is not None and viewer in self.company):
            raise Refusal(later("This link does not allow that."))
        sitting, adviser = table.sitting, table.sitting.adviser(viewer.line.language)
        if request["do"] == "hint":
            table.check_asked(seat, turn := request["turn"])
            return Advice(
                (seat, "hint", turn),
                sitting.ask_hint(),
                lambda hint: {"turn": turn, "moves": [*map(str, hint.moves)], "lines": adviser.hint(hint)},
            )
        if not sitting.position.rounds_played:
            raise Refusal(later("No round is over yet."))
        which = f"{table.seating.epoch}.{sitting.position.rounds_played}"
        return Advice(
            (seat, "mistakes", which), sitting.ask_review(seat), lambda found: {"lines": adviser.review(found)}
        )

    def give_advice(self, viewer: Viewer, advice: Advice) -> None:
        """A table has one piece of advice on its way at most, however many pages ask, and they go on meanwhile."""

        def deliver(thought: asyncio.Task[object]) -> None:
            if error := thought.cancelled() or thought.exception():
                self.advising = None
                log.warning("table %s: no advice: %s", self.id, error)
                viewer.line.refuse(Refusal(FAILED))
            else:
                viewer.line.send(advice.about[1], advice.message(thought.result()))

        if not self.advising or (self.advised != advice.about and self.advising.done()):
            self.advising, self.advised = asyncio.create_task(self.think(advice.thought)), advice.about
        if self.advised != advice.about:
            raise Refusal(later("The table has yet to answer another request."))
        self.advising.add_done_callback(deliver)

    async def think(self, thought: Thought[T]) -> T:
        return await self.fittings.thinkers.think(thought, self.table.scenery.key if self.table else "")

    def carry_out(self, viewer: Viewer, request: Request) -> None:
        """Even a request that fails may have begun a new epoch, so everyone is told either way."""
        if not self.table or viewer not in self.company:
            raise Refusal(NO_SUCH_LINK, final=True)
        try:
            rights.carry_out(self.table, viewer, request, self.fittings.shelf)
        finally:
            self.follow_chairs(self.table)
            self.tell()

    def follow_chairs(self, table: Table) -> None:
        """A seat may have been freed, or moved by new rules."""
        seats = {chair.secret: seat for seat, chair in enumerate(table.seating.chairs)}
        seated = [viewer for viewer in self.company if viewer.seat is not None]
        for viewer in seated:
            viewer.seat = seats.get(viewer.secret)
        if gone := [viewer for viewer in seated if viewer.seat is None]:
            for host in (viewer for viewer in gone if viewer.is_host):
                host.line.send("go", {"key": f"{self.id}.{table.seating.invitation}"})
            self.turn_out(gone, later("The host has freed this seat. Use the invitation to take one again."))

    async def play_bots(self) -> None:
        try:
            while (table := self.table) and self.company and table.waits_for_bot:
                await self.play_bot(table)
        finally:
            self.bots = None

    async def play_bot(self, table: Table) -> None:
        """Whatever changes the table meanwhile also stops the thought, and then its move is dropped."""
        due = time.monotonic() + PACES[table.seating.pace]

        def is_due() -> bool:
            return table is self.table and table.waits_for_bot

        asked = await self.run(lambda: (table.sitting.consult(), table.sitting.stop) if is_due() else None)
        if not asked:
            return
        thought, stop = asked

        def play() -> None:
            stop.check()
            if is_due():
                table.play_for_bot(move)
                self.tell()

        try:
            # Only a search is worth another process, where it may have to queue.
            is_quick = table.seating.chairs[table.sitting.position.player or 0].bot in ("greedy", "random")
            move = await (asyncio.to_thread(thought) if is_quick else self.think(thought))
            await asyncio.sleep(due - time.monotonic())
            await self.run(play)
        except Stopped:
            pass
        except Exception as error:
            log.warning("table %s: %s", self.id, error, exc_info=not isinstance(error, SaveError | RulesError))
            table.trouble = error
            await self.run(self.tell)
