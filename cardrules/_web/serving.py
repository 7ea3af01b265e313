"""Opens the port, and runs the site on it until the process is told to stop."""

import asyncio
import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from . import limits
from .house import House
from .site import site


class _Http(H11Protocol):
    """A connection that has not become a socket in good time is closed, even if it has said nothing at all."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(limits.SECONDS_TO_GREET, self.expire)

    def expire(self) -> None:
        if self in self.connections:
            self.transport.close()


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError."""
    family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    listener = socket.create_server(address[:2], family=family, backlog=1024)
    # Accepted sockets inherit it. Without it, a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        (soft, hard), wanted = resource.getrlimit(resource.RLIMIT_NOFILE), 2 * (limits.CONNECTIONS + limits.TABLES)
        with suppress(ValueError, OSError):
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))


def run(house: House, listener: socket.socket, is_language_chosen: bool) -> None:
    _allow_many_files()
    # A thread that loads a game then gives way to a move within a millisecond, not five.
    sys.setswitchinterval(0.001)
    # A scene is thousands of short-lived objects, and a full collection stops every table.
    gc.freeze()
    gc.set_threshold(5_000)
    config = uvicorn.Config(
        site(house, is_language_chosen),
        http=_Http,
        log_level="warning",
        access_log=False,
        server_header=False,
        # A little more gets a refusal in words, and much more only the socket's own.
        ws_max_size=4 * limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=5,
    )
    try:
        uvicorn.Server(config).run([listener])
    finally:
        house.fittings.slow.shutdown(wait=False, cancel_futures=True)
        house.fittings.thinkers.close()
