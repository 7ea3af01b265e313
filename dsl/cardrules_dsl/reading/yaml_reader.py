"""Text -> YAML nodes with positions.

Built from the parser's events, because a loader would merge duplicate keys, expand aliases and guess types in silence.
"""

import re
from typing import NoReturn

import yaml

from .. import limits
from ..diagnostics.findings import Report, refuse
from ..diagnostics.source import Source, Span
from ..diagnostics.wording import UNSAFE, quote
from .nodes import Mapping, Node, Scalar, Sequence, truth, whole_number
from .yaml_errors import explain_yaml_error
from .yaml_events import events_of, joined

TOO_MANY_VALUES = f"the rules hold more than {limits.YAML_VALUES:,} keys and values"
_UNREADABLE = re.compile(f"{UNSAFE.pattern}|[\ufffd-\uffff]")
_TIGHT_COMMENT = re.compile(r" +(#(?:[^\s#]| \d)[^\n]*)")
_COMMA, _COLON = re.compile(r"\s*,"), re.compile(r"\s*:")
_QUOTE_IT = "put the whole value in quotes, or give each key a line of its own without `{ }` or `[ ]`"


def _refuse_character(char: str, span: Span) -> NoReturn:
    what = "bytes that are not text" if char == "\ufffd" else f"the control character U+{ord(char):04X}"
    refuse("bad-character", f"the file holds {what}", span, help="delete it, and save the file as UTF-8 text")


class Reader:
    """`count` is how many keys and values the game's other files have used up."""

    def __init__(self, source: Source, report: Report, count: int = 0) -> None:
        self.source, self.report, self.count = source, report, count
        self.root: Node | None = None
        self.index = 0
        self.open: list[Mapping | Sequence] = []
        self.flow: list[bool] = []
        self.joined: set[Mapping] = set()
        self.keys: list[Scalar | None] = []

    def read(self, trusted: bool = False) -> Mapping:
        source = self.source
        if odd := _UNREADABLE.search(source.text):
            _refuse_character(odd.group(), Span(source, *odd.span()))
        for stray in source.strays[:1]:
            self.report.warn(
                "bad-character",
                f"the file is UTF-8, except for this {quote(source.text[stray])}, which is read as Windows-1252",
                Span(source, stray, stray + 1),
                note=f"there are {len(source.strays) - 1:,} more like it" if source.strays[1:] else None,
                help="type it again, and save the file as UTF-8",
            )
        try:
            for event in events_of(source.text, trusted):
                self.take(event)
        except yaml.MarkedYAMLError as error:
            explain_yaml_error(error, source)
        except (yaml.YAMLError, ValueError, OverflowError):
            refuse("yaml-syntax", "an escape such as `\\U` names no character", Span(source, self.index, self.index))
        if not isinstance(self.root, Mapping):
            empty = self.root is None or not self.root.span.text
            message = "the file is empty" if empty else "a rule file is made of `key: value` lines"
            span = self.root.span if self.root else Span(source, 0, 0)
            refuse(
                "wrong-shape", message, span, help="the smallest rule file is `extends: GAME`, with a space after `:`"
            )
        return self.root

    def take(self, event: yaml.Event) -> None:
        assert event.start_mark and event.end_mark
        span = Span(self.source, event.start_mark.index, event.end_mark.index)
        self.index = span.end
        if isinstance(event, yaml.NodeEvent):
            self.admit(event, span)
        if isinstance(event, yaml.ScalarEvent):
            self.attach(self.scalar(event, span))
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Mapping(span) if isinstance(event, yaml.MappingStartEvent) else Sequence(span)
            self.attach(node)
            self.open.append(node)
            self.flow.append(bool(event.flow_style))
            self.keys.append(None)
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self.open.pop()
            line, column = self.source.place(node.span.start)
            line_end = node.span.start - column + 1 + len(self.source.lines[line - 1])
            node.span = Span(self.source, node.span.start, span.end if self.flow[-1] else line_end)
            del self.flow[-1], self.keys[-1]

    def admit(self, event: yaml.NodeEvent, span: Span) -> None:
        self.count += 1
        if self.count > limits.YAML_VALUES:
            refuse("limit", TOO_MANY_VALUES, span)
        if len(self.open) >= limits.YAML_DEPTH:
            refuse("limit", f"the file is nested more than {limits.YAML_DEPTH} levels deep", span)
        sign = Span(self.source, span.start, span.start + 1)
        if event.anchor:
            message = f"YAML reads `{sign.text}` here as an anchor or alias, and rule files have none"
            refuse("yaml-feature", message, sign, help="to use something twice, give it a name under `rules`")
        if getattr(event, "tag", None):
            message = "YAML reads `!` here as a tag, and rule files have none"
            refuse("yaml-feature", message, sign, help="for the opposite of a condition, write `not`")

    def scalar(self, event: yaml.ScalarEvent, span: Span) -> Scalar:
        text = joined(event.value)
        if odd := _UNREADABLE.search(text):
            _refuse_character(odd.group(), span)
        if not event.style:
            unclosed = self.flow and self.flow[-1] and text.count("(") > text.count(")")
            if unclosed and (comma := _COMMA.match(self.source.text, span.end)):
                self.refuse_comma(comma.end() - 1)
            comment = _TIGHT_COMMENT.match(self.source.text, span.end)
            if comment and text and whole_number(text) is None and truth(text) is None:
                self.report.warn(
                    "cut-at-hash",
                    f"YAML ends this value at `#`, so it is only {quote(text)}",
                    Span(self.source, *comment.span(1)),
                    help="put a value that holds `#` in quotes; start a comment with `# ` and a word",
                )
        return Scalar(span, text, event.style or None)

    def refuse_comma(self, index: int) -> NoReturn:
        comma = Span(self.source, index, index + 1)
        refuse("cut-at-comma", "YAML splits this value at the comma", comma, help=_QUOTE_IT)

    def attach(self, node: Node) -> None:
        if not self.open:
            if self.root is None:
                self.root = node
            elif not isinstance(node, Scalar) or node.text:
                refuse("yaml-feature", "a second YAML document starts here", node.span, help="remove the `---` above")
            return
        parent, key = self.open[-1], self.keys[-1]
        if isinstance(parent, Sequence):
            parent.items.append(node)
        elif key is None:
            if not isinstance(node, Scalar):
                refuse("yaml-syntax", "a key must be a word, not a list", node.span, help=_QUOTE_IT)
            self.keys[-1] = node
        else:
            self.keys[-1] = None
            self.pair(parent, key, node)

    def pair(self, parent: Mapping, key: Scalar, value: Node) -> None:
        text = self.source.text
        if self.flow[-1] and not _COLON.match(text, key.span.end):
            if ":" in key.text or not parent.keys or "," not in text[parent.span.start : key.span.start]:
                refuse("yaml-syntax", f"{quote(key.text)} needs `:` and a space between key and value", key.span)
            self.refuse_comma(text.rindex(",", 0, key.span.start))
        first = parent.values.get(key.text)
        if isinstance(first, Mapping) and isinstance(value, Mapping):
            # Read on as if the two were joined, so that what the second holds is not missed as well.
            value.keys, value.values = first.keys, first.values
            self.joined.add(value)
        if first is None:
            parent.put(key, value)
        elif parent not in self.joined:
            self.report.error(
                "duplicate-key",
                f"{quote(key.text)} is given twice",
                key.span,
                label="given again here",
                related=[(parent.keys[key.text].span, "first given here")],
                help="keep one, or join the two",
            )
