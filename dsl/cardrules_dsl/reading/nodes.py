"""YAML values that remember where they were written.

Every scalar stays text. Its place in the file decides what it means, so a game may be called `No` or `1e3`.
"""

import re
from dataclasses import dataclass, field
from functools import cached_property

from .. import limits
from ..diagnostics.findings import refuse
from ..diagnostics.source import Span

_ESCAPE = re.compile(r"\\(u[dD][89abAB]..\\u....|x..|u....|U........|.)|.", re.DOTALL)
_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole_number(text: str) -> int | None:
    return int(text) if _WHOLE.fullmatch(text.strip()) else None


def truth(text: str) -> bool | None:
    return _TRUTHS.get(text.strip().lower())


@dataclass(eq=False)
class Scalar:
    span: Span
    text: str
    style: str | None = None

    def part(self, start: int, end: int) -> Span:
        """Return where `text[start:end]` stands in the file, whatever the scalar's style."""
        places = self._places
        inside = [places[index] for index in range(start, min(end, len(self.text))) if index in places]
        if inside:
            return Span(self.span.source, inside[0][0], inside[-1][1])
        last = max((stop for _, stop in places.values()), default=self.span.start)
        return Span(self.span.source, last, last + 1)

    @cached_property
    def _places(self) -> dict[int, tuple[int, int]]:
        # Folding and indentation change only blanks, so the other characters pair up in order.
        raw, offset = self.span.text, self.span.start
        if self.style in ("|", ">"):
            skip = raw.find("\n") + 1
            raw, offset = raw[skip:], offset + skip
        elif self.style:
            raw, offset = raw[1:-1], offset + 1
        pattern = _ESCAPE if self.style == '"' else re.compile("''|." if self.style == "'" else ".", re.DOTALL)
        written = [
            (offset + found.start(), offset + found.end())
            for found in pattern.finditer(raw)
            if not _is_blank(found.group())
        ]
        read = [index for index, char in enumerate(self.text) if not char.isspace()]
        return dict(zip(read, written, strict=False))

    def words(self) -> list["Scalar"]:
        found = list(re.finditer(r"[^\s,]+", self.text))
        if len(found) > limits.LISTED:
            refuse("limit", f"a value may list at most {limits.LISTED:,} words", self.span)
        return [Scalar(self.part(*word.span()), word.group()) for word in found]

    def comment(self) -> str:
        """Return the comment on the lines just above, which describes an entry for people."""
        return " ".join(self.comment_lines())

    def comment_lines(self) -> list[str]:
        source = self.span.source
        line, column = source.place(self.span.start)
        if source.lines[line - 1][: column - 1].strip(" -"):
            return []
        above: list[str] = []
        while line > 1 and (text := source.lines[line - 2].strip()).startswith("#"):
            above.insert(0, text.lstrip("# "))
            line -= 1
        return above


def _is_blank(written: str) -> bool:
    if written[0] != "\\" or len(written) == 1:
        return written.isspace()
    if len(written) > 2:
        return "\\" not in written[1:] and chr(int(written[2:], 16)).isspace()
    return written[1].isspace() or written[1] in "tnvfrN_LP"


@dataclass(eq=False)
class Sequence:
    span: Span
    items: list["Node"] = field(default_factory=list)


@dataclass(eq=False)
class Mapping:
    span: Span
    keys: dict[str, Scalar] = field(default_factory=dict)
    values: dict[str, "Node"] = field(default_factory=dict)

    def __contains__(self, key: str) -> bool:
        return key in self.keys

    def pairs(self) -> list[tuple[Scalar, "Node"]]:
        return [(key, self.values[name]) for name, key in self.keys.items()]

    def put(self, key: Scalar, value: "Node") -> None:
        self.keys[key.text], self.values[key.text] = key, value

    def drop(self, key: str) -> None:
        self.keys.pop(key, None)
        self.values.pop(key, None)

    def copy(self) -> "Mapping":
        return Mapping(self.span, dict(self.keys), dict(self.values))

    def mapping(self, key: str) -> "Mapping":
        value = self.values.get(key)
        return value if isinstance(value, Mapping) else Mapping(self.span)

    def scalar(self, key: str) -> Scalar | None:
        value = self.values.get(key)
        return value if isinstance(value, Scalar) else None

    def text(self, key: str, default: str = "") -> str:
        value = self.scalar(key)
        return " ".join(value.text.split()) if value else default

    def several(self, key: str) -> list[Scalar]:
        """Return a list's scalars. A lone scalar is a list of one."""
        value = self.values.get(key)
        items = value.items if isinstance(value, Sequence) else [value]
        return [item for item in items if isinstance(item, Scalar)]

    def words(self, key: str) -> list[Scalar]:
        """Return words written as a list, or on one line with spaces between them."""
        return [word for item in self.several(key) for word in item.words()]


Node = Scalar | Sequence | Mapping
