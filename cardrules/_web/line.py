"""One page's connection. It has a queue of its own, so a dead one holds up nobody."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from .._words.language import Language, later
from . import limits
from .refusing import Refusal
from .requests import Request, read_request


class Line:
    """Any thread may send."""

    def __init__(self, socket: WebSocket, language: Language) -> None:
        self.socket, self.language, self.loop = socket, language, asyncio.get_running_loop()
        # None hangs up.
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.is_cut = asyncio.Event()
        self.allowance, self.counted = float(limits.MESSAGES_AT_ONCE), time.monotonic()

    def send(self, kind: str, message: Mapping[str, object] | None = None) -> None:
        text = json.dumps({"is": kind, **(message or {})}, separators=(",", ":"))
        self.loop.call_soon_threadsafe(self.post, text)

    def post(self, text: str | None) -> None:
        if self.outbox.qsize() < limits.BACKLOG:
            self.outbox.put_nowait(text)
        else:
            self.is_cut.set()

    def refuse(self, refusal: Refusal) -> None:
        self.send("refusal", {"text": self.language.again(refusal), "final": refusal.final})
        if refusal.final:
            self.loop.call_soon_threadsafe(self.post, None)

    async def write(self) -> None:
        """Runs until the line is hung up or lost."""
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while (text := await self.outbox.get()) is not None:
                await self.socket.send_text(text)
            await self.socket.close()

    async def requests(self) -> AsyncIterator[Request]:
        while (message := await self.socket.receive())["type"] == "websocket.receive":
            self.count()
            try:
                request = read_request(message.get("text"))
            except Refusal as refusal:
                self.refuse(refusal)
                continue
            if request["do"] == "ping":
                self.send("pong")
            else:
                yield request

    def count(self) -> None:
        now = time.monotonic()
        earned, self.counted = (now - self.counted) * limits.MESSAGES_A_SECOND, now
        self.allowance = min(limits.MESSAGES_AT_ONCE, self.allowance + earned) - 1
        if self.allowance < 0:
            reason = later("This page sent more than {most} messages a second.", most=limits.MESSAGES_A_SECOND)
            raise Refusal(reason, final=True)
