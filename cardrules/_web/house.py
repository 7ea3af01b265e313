"""Lets each page in by its secret: the host to the lobby, and anyone with a table's link to that table."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from starlette.websockets import WebSocket

from cardrules_dsl.diagnostics.findings import RulesError

from .._api.saves.format import SaveError
from .._words.language import Language, known_languages, language, later
from . import limits
from .fittings import Fittings
from .line import Line
from .lobby import Lobby
from .refusing import FAILED, Refusal
from .requests import Request
from .room import NO_SUCH_LINK, Room, log
from .seating import is_secret
from .telling import mishap

T = TypeVar("T")
_SECONDS_BETWEEN_LOOKS = 0.5
_SECONDS_TO_FLUSH = 2


class House:
    def __init__(self, fittings: Fittings, spoken: Language) -> None:
        self.fittings, self.language, self.lobby = fittings, spoken, Lobby(fittings)
        self.secret = fittings.folder.hosts_secret()
        self.rooms: dict[str, Room] = {}
        self.visits, self.strangers = Counter[str](), Counter[str]()
        self.connections = 0
        self.in_lobby: set[Line] = set()

    async def slowly(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self.fittings.slow, work)

    async def receive(self, socket: WebSocket) -> None:
        await socket.accept()
        line = Line(socket, self.language)
        talk, writer, cut = map(asyncio.create_task, (self.talk(line), line.write(), line.is_cut.wait()))
        self.connections += 1
        try:
            await asyncio.wait([talk, writer, cut], return_when=asyncio.FIRST_COMPLETED)
            if talk.done():
                # A last refusal is on its way.
                line.loop.call_soon(line.post, None)
                await asyncio.wait([writer], timeout=_SECONDS_TO_FLUSH)
        finally:
            self.connections -= 1
            for task in (talk, writer, cut):
                task.cancel()
            await asyncio.wait([talk])

    async def talk(self, line: Line) -> None:
        requests = line.requests()
        try:
            if not (hello := await self.greeting(line, requests)):
                return
            line.language = language(hello["language"]) if hello["language"] in known_languages() else self.language
            id, _, secret = hello["key"].partition(".")
            if is_secret(hello["key"], self.secret):
                await self.host(line, requests)
            elif id in self.fittings.folder.ids:
                await self.seat(line, requests, id, secret, is_secret(hello["host"], self.secret))
            else:
                raise Refusal(NO_SUCH_LINK)
        except Refusal as refusal:
            line.refuse(Refusal(refusal.args[0], final=True))
        except Exception:
            log.exception("a page could not be let in")
            line.refuse(Refusal(FAILED, final=True))

    async def greeting(self, line: Line, requests: AsyncIterator[Request]) -> Request | None:
        address = line.socket.client.host if line.socket.client else ""
        if self.connections > limits.CONNECTIONS or self.strangers[address] >= limits.STRANGERS:
            line.send("refusal", {"text": line.language.phrase("The server has too many connections."), "final": False})
            return None
        try:
            with _counted(self.strangers, address):
                hello = await asyncio.wait_for(anext(requests, None), limits.SECONDS_TO_GREET)
        except TimeoutError:
            return None
        if hello and hello["do"] != "hello":
            raise Refusal(later("This link does not allow that."))
        return hello

    async def attend(
        self, line: Line, requests: AsyncIterator[Request], obey: Callable[[Request], Awaitable[None]]
    ) -> None:
        async for request in requests:
            try:
                await obey(request)
            except Refusal as refusal:
                line.refuse(refusal)
            except Exception:
                log.exception("a request failed")
                line.refuse(Refusal(FAILED))

    @contextmanager
    def visit(self, id: str) -> Iterator[Room]:
        room = self.rooms[id] = self.rooms.get(id) or Room(id, self.fittings)
        try:
            with _counted(self.visits, id):
                yield room
        finally:
            if id not in self.visits:
                del self.rooms[id]

    async def seat(self, line: Line, requests: AsyncIterator[Request], id: str, secret: str, is_host: bool) -> None:
        with self.visit(id) as room:
            try:
                viewer = await room.run(lambda: room.enter(line, secret, is_host), is_slow=not room.table)
                await self.attend(line, requests, lambda request: room.obey(viewer, request))
            finally:
                # The room must stand until its save is let go, or the next visitor would find that in use.
                leaving = asyncio.create_task(room.run(lambda: room.leave(line)))
                try:
                    await asyncio.shield(leaving)
                finally:
                    await leaving

    async def host(self, line: Line, requests: AsyncIterator[Request]) -> None:
        self.in_lobby.add(line)
        try:
            await self.show_lobby(line)
            await self.attend(line, requests, lambda request: self.obey_host(line, request))
        finally:
            self.in_lobby.discard(line)

    async def show_lobby(self, line: Line) -> None:
        line.send("lobby", await self.slowly(lambda: self.lobby.contents(line.language)))

    async def obey_host(self, line: Line, request: Request) -> None:
        lobby = self.lobby
        answers = {"form": ("form", lobby.form), "read": ("book", lobby.book), "open": ("go", lobby.open)}
        try:
            if request["do"] in answers:
                kind, answer = answers[request["do"]]
                line.send(kind, await self.slowly(lambda: answer(request, line.language)))
            elif request["do"] == "forget":
                if request["table"] in self.fittings.folder.ids:
                    with self.visit(request["table"]) as room:
                        await room.run(room.forget)
                await self.show_lobby(line)
            else:
                raise Refusal(later("This link does not allow that."))
        except (SaveError, RulesError) as error:
            raise Refusal(mishap(error, line.language, is_host=True)) from None

    async def watch_files(self) -> None:
        """While the host has a page open, a rule file that is saved shows in it."""
        shown = None
        while True:
            hosted = [room for room in self.rooms.values() if any(viewer.is_host for viewer in room.company)]
            try:
                if shown is None:
                    await self.slowly(lambda: self.lobby.contents(self.language))
                elif self.in_lobby or any(room.table and room.table.seating.file for room in hosted):
                    await self.slowly(self.fittings.shelf.look)
                offers = [*self.fittings.shelf.offers.values()]
                if shown is not None and offers != shown:
                    await asyncio.gather(
                        *map(self.show_lobby, self.in_lobby), *(room.run(room.tell) for room in hosted)
                    )
                shown = offers
            except Exception:
                log.exception("the rule files could not be read")
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)


@contextmanager
def _counted(counts: Counter[str], key: str) -> Iterator[None]:
    counts[key] += 1
    try:
        yield
    finally:
        counts[key] -= 1
        if not counts[key]:
            del counts[key]
