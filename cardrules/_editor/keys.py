"""Finds the keys of a file by its indentation alone, so that half-typed YAML has them too."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

# An item of a list, as a part of a path.
ITEM = "-"
_KEY = re.compile(r"""("[^"]*"|'[^']*'|[^\s#"'{\[][^:#]*?)[ \t]*:(?=\s|$)""")
_MARGIN = re.compile(r"[ \t]*(?:-(?:[ \t]+|$))*")
_FLOW = re.compile(r"""("[^"]*"?|'[^']*'?)|[{}\[\](),]|:(?=\s|$)""")
_COMMENT = re.compile(r"(?:^|\s)#.*")


@dataclass
class Key:
    """It stands from `start` to `colon`, and its value goes on to `end`."""

    name: str
    start: int
    colon: int
    end: int
    column: int
    inside: list["Key"] = field(default_factory=list)


class Cursor(NamedTuple):
    """`path` leads to the value that is being typed, or to the mapping that a key is being typed in."""

    path: tuple[str, ...]
    typed: str
    may_be_key: bool
    may_be_value: bool
    in_braces: bool = False
    siblings: tuple[str, ...] = ()


def _lines(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    for line in text.split("\n"):
        yield start, line
        start += len(line) + 1


def keys_of(text: str) -> Key:
    root = Key("", 0, 0, len(text), -1)
    open, is_flowing = [root], 0
    for start, line in _lines(text):
        if line.strip() and not line.lstrip().startswith("#"):
            if not is_flowing or not line[0].isspace():
                is_flowing = 0
                _open(open, start, line)
            code = re.sub(r""""[^"]*"|'[^']*'""", "", _COMMENT.sub("", line))
            is_flowing = max(0, is_flowing + code.count("{") - code.count("}"))
            for key in open[1:]:
                key.end = start + len(line.rstrip())
    return root


def _open(open: list[Key], start: int, line: str) -> re.Match[str] | None:
    """Close the keys that a line is not inside, and open its own."""
    margin = _MARGIN.match(line)
    assert margin
    columns = [at for at, char in enumerate(margin[0]) if char == "-"]
    first = columns[0] if columns else margin.end()
    # A list may stand level with its key.
    while open[-1].column > first or (open[-1].column == first and (not columns or open[-1].name == ITEM)):
        open.pop()
    named = _KEY.match(line, margin.end())
    new = [Key(ITEM, start + at, start + at + 1, start + len(line), at) for at in columns]
    new += (
        [Key(named[1].strip("\"'"), start + named.start(), start + named.end(), start + len(line), margin.end())]
        if named
        else []
    )
    for key in new:
        open[-1].inside.append(key)
        open.append(key)
    return named


def cursor_at(text: str, index: int) -> Cursor | None:
    """Return None in a comment."""
    start = text.rfind("\n", 0, index) + 1
    line, open = text[start:index], [keys_of(text[:start])]
    if _COMMENT.search(re.sub(r'"[^"]*"', "", line)):
        return None
    while open[-1].inside:
        open.append(open[-1].inside[-1])
    value = _value(text, open[-1], index)
    if not (value.lstrip().startswith(("{", "[")) and line[:1].isspace() and _in_flow((), value).in_braces):
        named = _open(open, start, line)
        value = _value(text, open[-1], index)
        if not named and not _value(text, open[-1], start).strip() or _has_keys(open[-1]):
            whole = keys_of(
                text[:start] + " " * len(line) + text[index:].partition("\n")[1] + text[index:].partition("\n")[2]
            )
            typed = line[_MARGIN.match(line).end() :]  # type: ignore[union-attr]
            if not typed.startswith(("{", "[")):
                path = tuple(key.name for key in open[1:])
                return Cursor(path, typed, True, len(open) > 1 and not _has_keys(open[-1]), False, _under(whole, path))
            value = typed
    path = tuple(key.name for key in open[1:])
    return _in_flow(path, value) if value.lstrip().startswith(("{", "[")) else Cursor(path, value.lstrip(), False, True)


def _has_keys(key: Key) -> bool:
    return bool(key.inside) or key.column < 0


def _value(text: str, key: Key, index: int) -> str:
    return "\n".join(_COMMENT.sub("", line) for line in text[key.colon : index].split("\n")) if key.column >= 0 else ""


def _under(key: Key, path: tuple[str, ...]) -> tuple[str, ...]:
    for name in path:
        key = next((inner for inner in key.inside if inner.name == name != ITEM), Key("", 0, 0, 0, 0))
    return tuple(inner.name for inner in key.inside)


def _in_flow(path: tuple[str, ...], text: str) -> Cursor:
    """Follow `{ }` and `[ ]` to the end of a text. Each open one has the key that is being given a value."""
    open, start, depth = list[list[str]](), 0, 0
    for found in _FLOW.finditer(text):
        sign, is_fresh = found[0], not text[start : found.start()].strip()
        if sign in "([" and not (sign == "[" and is_fresh):
            depth += 1
        elif sign in ")]" and depth:
            depth -= 1
        elif sign in "{[":
            open.append([ITEM] if sign == "[" else [""])
        elif sign in "}]" and open:
            open.pop()
        elif sign == ":" and open:
            open[-1].append(text[start : found.start()].strip("\"' \n"))
        elif sign == "," and open and not depth and open[-1] != [ITEM]:
            open[-1].append("")
        start = start if found[1] or depth or sign == ")" else found.end()
    path, typed = (*path, *(keys[-1] for keys in open if keys[-1])), text[start:].lstrip().lstrip("\"'")
    is_key = bool(open) and not open[-1][-1]
    return Cursor(path, typed, is_key, bool(open) and not is_key, bool(open), tuple(open[-1]) if is_key else ())
