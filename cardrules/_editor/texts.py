"""A text in an editor, and the way from its places to the protocol's positions and back."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path

from cardrules_dsl.diagnostics.source import Source, Span
from cardrules_dsl.reading.files import is_path

_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def with_plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True)
class Text:
    """`encoding` is what the editor counts a line's characters in. pygls also ends a line at U+2028; editors do not."""

    uri: str
    text: str
    encoding: str

    @cached_property
    def path(self) -> str:
        """One that was never saved is taken to lie in the server's folder."""
        path = to_fs_path(self.uri) if self.uri.startswith("file:") else None
        path = path or str(Path.cwd() / "untitled")
        return os.path.realpath(path.replace("\0", "") + ".yaml" * (not is_path(path)))

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def units(self, text: str) -> int:
        codec, size = _UNITS[self.encoding]
        return len(text.encode(codec, "surrogatepass")) // size

    def index(self, position: types.Position) -> int:
        if position.line >= len(self.lines):
            return len(self.text)
        line, column, units = self.lines[position.line], 0, 0
        while column < len(line) and units < position.character:
            column, units = column + 1, units + self.units(line[column])
        return sum(len(above) + 1 for above in self.lines[: position.line]) + column

    def position(self, index: int) -> types.Position:
        before = self.text[:index]
        return types.Position(before.count("\n"), self.units(before.rpartition("\n")[2]))

    def range(self, start: int, end: int) -> types.Range:
        return types.Range(self.position(start), self.position(end))

    def changed(self, change: types.TextDocumentContentChangeEvent) -> "Text":
        if not isinstance(change, types.TextDocumentContentChangePartial):
            return replace(self, text=with_plain_lines(change.text))
        start, end = self.index(change.range.start), self.index(change.range.end)
        return replace(self, text=self.text[:start] + with_plain_lines(change.text) + self.text[end:])

    def of_source(self, source: Source) -> "Text":
        is_this = os.path.realpath(source.name) == self.path
        return Text(
            self.uri if is_this else from_fs_path(os.path.abspath(source.name)) or "", source.text, self.encoding
        )

    def location(self, span: Span) -> types.Location:
        text = self.of_source(span.source)
        return types.Location(text.uri, text.range(span.start, span.end))
