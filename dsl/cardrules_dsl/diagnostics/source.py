"""The text of a rule file, and places in it."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Source:
    name: str
    text: str
    bundled: bool = False
    # Where bytes that were not UTF-8 stood in a file that otherwise was.
    strays: tuple[int, ...] = ()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _starts(self) -> list[int]:
        starts = [0]
        for line in self.lines[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def place(self, index: int) -> tuple[int, int]:
        """Return the line and column of an index, both counted from 1."""
        line = bisect_right(self._starts, index)
        return line, index - self._starts[line - 1] + 1


@dataclass(frozen=True)
class Span:
    source: Source
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def __str__(self) -> str:
        line, column = self.source.place(self.start)
        return f"{self.source.name}:{line}:{column}"


_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY = re.compile("[\udc80-\udcff]")
# Western accents, punctuation and signs, emoji, or two letters running of another script.
_SURELY_UTF8 = re.compile("[\xc0-\xff\u0152\u0153\u2010-\u27bf\U0001f000-\U0001faff]|[\u0100-\ud7ff]{2}")


def decode(data: bytes) -> str:
    return source_of("", data).text


def source_of(name: str, data: bytes) -> Source:
    """Read text as editors save it. What cannot be decoded becomes U+FFFD, which the reader refuses."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    text = data.decode(encoding, "replace") if encoding else data.decode("utf-8", "surrogateescape")
    if _STRAY.search(text) and not _is_mostly_utf8(text):
        text = data.decode("cp1252", "replace")
    text = tidied(text)
    strays = tuple(found.start() for found in _STRAY.finditer(text))
    mended = _STRAY.sub(lambda found: tidied(bytes([ord(found[0]) & 255]).decode("cp1252", "replace")), text)
    return Source(name, mended, strays=strays)


def tidied(text: str) -> str:
    """Text pasted from a web page is full of non-breaking spaces, which YAML would read as letters."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _is_mostly_utf8(text: str) -> bool:
    """Windows-1252 can look like UTF-8 by chance, as `É…` does, but then gives one rare letter and no common one."""
    return bool(_SURELY_UTF8.search(text))
