"""PyYAML's events, for all valid YAML: its parser in Python refuses some tabs and question marks."""

import re
from collections.abc import Iterator
from itertools import islice

import yaml

# Tabs may separate, but not indent: they may follow something, fill a line, or come before a comment. After spaces they
# may also lead up to a value, which is a line that is no key and no item.
_LINE = re.compile(r"(?m)^([ \t]*)(.*)$")
_KEY_OR_ITEM = re.compile(r"- |[^#]*:(\s|$)")


def _spaced(line: re.Match[str]) -> str:
    margin, rest = line[1], line[2].replace("\t", " ")
    separates = not rest or rest.startswith("#") or (margin.startswith(" ") and not _KEY_OR_ITEM.match(rest))
    return (margin.replace("\t", " ") if separates else margin) + rest


class _Asking(yaml.SafeLoader):
    """Inside `{ }` and `[ ]`, a `?` is part of a plain value."""

    in_value = False

    def scan_plain(self) -> yaml.ScalarToken:
        self.in_value = True
        token: yaml.ScalarToken = super().scan_plain()
        self.in_value = False
        return token

    def peek(self, index: int = 0) -> str:
        char: str = super().peek(index)
        return "x" if char == "?" and self.in_value else char


def events_of(text: str, trusted: bool) -> Iterator[yaml.Event]:
    """The parser in C is far quicker, but accepts other things. `trusted` files are tested both ways."""
    if trusted and hasattr(yaml, "CSafeLoader"):
        yield from yaml.parse(text, Loader=yaml.CSafeLoader)
        return
    loader, told = _Asking if "?" in text else yaml.SafeLoader, 0
    try:
        for event in yaml.parse(text, Loader=loader):
            yield event
            told += 1
    except yaml.MarkedYAMLError:
        # A tab inside a value is part of it, so tabs become spaces only where they have to.
        if "\t" not in text:
            raise
        yield from islice(yaml.parse(_LINE.sub(_spaced, text), Loader=loader), told, None)


def joined(value: str) -> str:
    """JSON, which is YAML, escapes a character such as an emoji as two halves."""
    return value if value.isascii() else value.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
