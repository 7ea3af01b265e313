"""Speaks the protocol. Checking is done in one thread beside the one that listens, and play in another process."""

import asyncio
import gc
import json
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from importlib.metadata import version
from typing import TypeVar

from lsprotocol import types
from lsprotocol.converters import get_converter
from pygls.lsp.server import LanguageServer

from cardrules_dsl.reading.files import Unsaved

from .._authoring.validate import validate
from .completing import begun, offers
from .describing import code
from .drafts import draft_of
from .findings import as_protocol, quick_fix
from .keys import cursor_at
from .ours import extended, is_ours, may_become_ours
from .outline import outline
from .pointing import definition, hover, pointed_at
from .texts import Text, with_plain_lines

T = TypeVar("T")
# Keys that come closer together than this are checked once.
_PAUSE = 0.005


@dataclass
class Document:
    """Once it has been a rule file it stays one, whatever its `extends` line is in the middle of becoming."""

    text: Text
    version: int | None
    is_ours: bool = False
    # The diagnostics of the text as it is now, and what its trial said.
    found: list[types.Diagnostic] = field(default_factory=list)
    said: list[str] = field(default_factory=list)
    work: "asyncio.Task[None] | None" = None


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("cardrules", version("cardrules"))
        self.documents: dict[str, Document] = {}
        self.thread_for_checks = ThreadPoolExecutor(1)

    @property
    def unsaved(self) -> Unsaved:
        return {one.text.path: one.text.text for one in self.documents.values()}

    def ours(self, uri: str) -> Document | None:
        document = self.documents.get(uri)
        return document if document and document.is_ours else None

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self.thread_for_checks, work)

    def look_again(self, changed: Document, with_play: bool = False) -> None:
        """The others may extend the one that changed, which may have been closed."""
        unsaved, path = self.unsaved, changed.text.path
        changed.is_ours = changed.is_ours or is_ours(changed.text.text, path, unsaved)
        ours = sorted((one for one in self.documents.values() if one.is_ours), key=lambda one: one is not changed)
        for document in ours:
            if document is not changed and path not in extended(document.text.text, document.text.path, unsaved):
                continue
            if document.work:
                document.work.cancel()
            document.found, document.said = (document.found, []) if with_play else ([], [])
            document.work = asyncio.ensure_future(self.check(document, with_play and document is changed))

    async def check(self, document: Document, with_play: bool) -> None:
        await asyncio.sleep(_PAUSE)
        text, unsaved = document.text, self.unsaved
        verdict = await self.aside(lambda: validate(text.path, 0, unsaved=unsaved, every_choice=False))
        if not with_play or not verdict.sound:
            return self.publish(document, [as_protocol(found, text) for found in verdict.diagnostics])
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-Pm", f"{__package__}.trial", stdin=pipe, stdout=pipe
        )
        try:
            answer, _ = await process.communicate(json.dumps({"text": astuple(text), "unsaved": unsaved}).encode())
        finally:
            with suppress(ProcessLookupError):
                process.kill()
        if process.returncode:
            self.publish(document, [as_protocol(found, text) for found in verdict.diagnostics])
            return self.window_log_message(types.LogMessageParams(types.MessageType.Error, "trial play was cut short"))
        result = json.loads(answer)
        document.said = result["said"]
        self.publish(document, get_converter().structure(result["diagnostics"], list[types.Diagnostic]))
        if document.said:
            self.window_log_message(types.LogMessageParams(types.MessageType.Info, "\n".join(document.said)))

    def publish(self, document: Document, found: list[types.Diagnostic]) -> None:
        document.found = found
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(document.text.uri, found, document.version)
        )


def opened(server: Server, params: types.DidOpenTextDocumentParams) -> None:
    given, encoding = params.text_document, server.workspace.position_encoding or types.PositionEncodingKind.Utf16
    text = Text(given.uri, with_plain_lines(given.text), types.PositionEncodingKind(encoding).value)
    server.documents[given.uri] = document = Document(text, given.version)
    server.look_again(document)


def changed(server: Server, params: types.DidChangeTextDocumentParams) -> None:
    if document := server.documents.get(params.text_document.uri):
        for change in params.content_changes:
            document.text = document.text.changed(change)
        document.version = params.text_document.version
        server.look_again(document)


def saved(server: Server, params: types.DidSaveTextDocumentParams) -> None:
    if document := server.documents.get(params.text_document.uri):
        server.look_again(document, with_play=True)


def closed(server: Server, params: types.DidCloseTextDocumentParams) -> None:
    if (document := server.documents.pop(params.text_document.uri, None)) and document.is_ours:
        if document.work:
            document.work.cancel()
        server.publish(document, [])
        server.look_again(document)


async def complete(server: Server, params: types.CompletionParams) -> list[types.CompletionItem]:
    document, unsaved = server.documents.get(params.text_document.uri), server.unsaved
    if not document or not (document.is_ours or may_become_ours(document.text.text)):
        return []
    text, index = document.text, document.text.index(params.position)
    if not (cursor := cursor_at(text.text, index)):
        return []
    has_colon = text.text[index:].lstrip("_abcdefghijklmnopqrstuvwxyz").startswith((":", "("))
    found = await server.aside(lambda: offers(cursor, draft_of(text, unsaved, index), text.path, has_colon))
    place = text.range(index - len(begun(cursor)), index)
    return [
        types.CompletionItem(
            one.label,
            kind=one.kind,
            detail=one.detail or None,
            documentation=one.about or None,
            sort_text=f"{order:04}",
            text_edit=types.TextEdit(place, one.text or one.label),
        )
        for order, one in enumerate(found)
    ]


async def hovered(server: Server, params: types.HoverParams) -> types.Hover | None:
    if not (document := server.ours(params.text_document.uri)):
        return None
    text, index, unsaved, said = document.text, document.text.index(params.position), server.unsaved, document.said

    def answer() -> types.Hover | None:
        draft = draft_of(text, unsaved)
        if not (pointed := pointed_at(text, index, draft)):
            return None
        is_on_base = said and "extends" in (*pointed.path, pointed.word)
        words = (
            code("\n".join(said)).replace("yaml\n", "text\n", 1)
            if is_on_base
            else hover(pointed, draft, text.path, unsaved)
        )
        content = types.MarkupContent(types.MarkupKind.Markdown, words)
        return types.Hover(content, text.range(pointed.start, pointed.end)) if words else None

    return await server.aside(answer)


async def go_to_definition(server: Server, params: types.DefinitionParams) -> types.Location | None:
    if not (document := server.ours(params.text_document.uri)):
        return None
    text, index, unsaved = document.text, document.text.index(params.position), server.unsaved

    def answer() -> types.Location | None:
        draft = draft_of(text, unsaved)
        pointed = pointed_at(text, index, draft)
        span = definition(pointed, draft) if pointed and draft else None
        return text.location(span) if span and not span.source.name.startswith("<") else None

    return await server.aside(answer)


def symbols(server: Server, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
    document = server.ours(params.text_document.uri)
    return outline(document.text) if document else []


async def fixes(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    """A fix is made only for the text that it was found in, so this waits for a check that is under way."""
    if not (document := server.ours(params.text_document.uri)):
        return []
    if document.work and not document.found:
        await asyncio.wait([document.work], timeout=2)
    first, last = params.range.start.line, params.range.end.line
    near = (one for one in document.found if one.range.start.line <= last and first <= one.range.end.line)
    return [quick_fix(one, document.text) for one in near if one.data]


def serve() -> None:
    # An editor shows whatever a server logs, and pygls logs each notification that it has no use for.
    logging.getLogger("pygls").setLevel(logging.ERROR)
    server = Server()
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(opened)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(changed)
    server.feature(types.TEXT_DOCUMENT_DID_SAVE)(saved)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(closed)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=["."]))(complete)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hovered)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(go_to_definition)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(symbols)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))(fixes)
    # The protocol's classes are so many that going through them for garbage would delay a check by 100 ms.
    gc.freeze()
    # pygls closes what it writes to.
    server.start_io(sys.stdin.buffer, open(os.dup(sys.stdout.fileno()), "wb"))  # noqa: SIM115
