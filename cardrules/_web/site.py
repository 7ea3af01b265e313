"""What is served: a page that holds no secret, its words, and the socket. No file is read by a request's path."""

import asyncio
import json
import re
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from .._book.page import STYLE
from .._words.language import known_languages, language
from .addresses import Addresses
from .house import House

PAGE = Path(__file__).with_name("page")
# Some systems would call a script plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://{host} wss://{host};"
    " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}


def page_messages() -> dict[str, list[str]]:
    """Return the English of each script's `say("...")`."""
    scripts = ((path.name, path.read_text(encoding="utf-8")) for path in sorted(PAGE.glob("*.js")))
    return {name: re.findall(r'\bsay\(\s*"([^"\\]+)"', text) for name, text in scripts}


def _words(usual: str, is_chosen: bool) -> bytes:
    messages, languages = [text for texts in page_messages().values() for text in texts], {}
    for spoken in map(language, known_languages()):
        words = {text: spoken.set_type(spoken.catalogue.gettext(text)) for text in messages}
        languages[spoken.code] = {"name": spoken.grammar["name"], "words": words}
    return json.dumps({"languages": languages, "usual": usual, "is_chosen": is_chosen}).encode()


def _route(name: str, body: bytes) -> Route:
    tag = f'"{zlib.crc32(body):x}"'

    async def serve(request: Request) -> Response:
        headers = {**_HEADERS, "ETag": tag, "Content-Security-Policy": _POLICY.format(host=request.headers["host"])}
        if request.headers.get("if-none-match") == tag:
            return Response(status_code=304, headers=headers)
        return Response(body, media_type=_TYPES[Path(name).suffix], headers=headers)

    return Route("/" if name == "index.html" else f"/{name}", serve)


class _Doorman:
    def __init__(self, app: ASGIApp, addresses: Addresses) -> None:
        self.app, self.addresses = app, addresses

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer: ASGIApp = self.app
        if scope["type"] != "lifespan":
            headers = Headers(scope=scope)
            host = headers.get("host", "")
            is_plain = re.fullmatch(r"[\w.:\[\]-]+", host, re.ASCII)
            if not (
                is_plain and self.addresses.answers_to(host) and self.addresses.is_own_page(headers.get("origin"), host)
            ):
                text = "This server does not answer to that name or origin. See `cardrules serve --help`, under --url."
                answer = PlainTextResponse(text, 403, _HEADERS) if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send)


def site(house: House, is_language_chosen: bool) -> Starlette:
    """A language that was chosen for the server comes before a browser's own."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        watching = asyncio.create_task(house.watch_files())
        yield
        watching.cancel()

    files = {path.name: path.read_bytes() for path in (*PAGE.iterdir(), STYLE) if path.suffix in _TYPES}
    files["words.json"] = _words(house.language.code, is_language_chosen)
    return Starlette(
        routes=[*(_route(name, body) for name, body in files.items()), WebSocketRoute("/socket", house.receive)],
        middleware=[Middleware(_Doorman, house.fittings.addresses), Middleware(GZipMiddleware)],
        lifespan=lifespan,
    )
