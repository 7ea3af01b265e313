"""Says why text is not YAML, from the line itself: the parser's own words rarely name the cause."""

import re
from typing import NoReturn

import yaml

from ..diagnostics.findings import refuse
from ..diagnostics.source import Source, Span
from ..diagnostics.wording import quote, remedy

_LEADING = re.compile(r"""\s*(?:- +)?(?:[^\s:'"{\[][^:]*: +)?([-\[{'"*&!%@`>|?,=].*)""")
_CODE = "yaml-syntax"


def explain_yaml_error(error: yaml.MarkedYAMLError, source: Source) -> NoReturn:
    mark = error.problem_mark or error.context_mark
    index = min(mark.index if mark else 0, len(source.text))
    problem, context = error.problem or "", error.context or ""
    opened = error.context_mark.index if error.context_mark else index
    here, there = Span(source, index, index + 1), Span(source, opened, opened + 1)
    start, line = _line(source, index)

    if fence := re.search(r"(?m)^```.*", source.text):
        refuse(
            _CODE, "this line is Markdown, not YAML", Span(source, *fence.span()), help="delete the lines of backticks"
        )
    if "\t" in line[: _margin(line)]:
        tab, spaces = start + line.index("\t"), remedy("use spaces instead", "  ")
        refuse(_CODE, "YAML does not allow a tab here", Span(source, tab, tab + 1), help=spaces)
    if "simple key" in context:
        start, line = _line(source, opened)
        whole = Span(source, opened, start + len(line))
        _refuse_line(whole)
    if "quoted scalar" in context and "escape" not in problem and "hexadecimal" not in problem:
        refuse(_CODE, "this quote is never closed", there)
    if "flow" in context and there.text in "{[" and (opened < start or index == len(source.text)):
        refuse(_CODE, f"this `{there.text}` is never closed", there)
    if "flow" in context:
        help = "put the value in quotes, or give each key a line of its own without `{ }` or `[ ]`"
        refuse(_CODE, f"YAML cannot read {quote(here.text)} inside `{{ }}` or `[ ]`", here, help=help)
    if "mapping values" in problem:
        if ": " in line[: index - start]:
            help = "put the value in quotes, or start a new line for each key"
            refuse(_CODE, "YAML cannot read a second `: ` on one line", here, help=help)
        key = Span(source, start + _margin(line), index)
        above_start, above = _line(source, len(source.text[:start].rstrip()))
        if not re.search(r":(\s|$)|^\s*#", above) and _margin(above) >= _margin(line):
            _refuse_line(Span(source, above_start + _margin(above), above_start + len(above)))
        help = "line it up with the key before it, and check that the line above has `: ` after its key"
        refuse(_CODE, f"YAML reads {quote(key.text)} as more of the line above", key, help=help)
    value = _LEADING.match(line)
    if value and line[: index - start].strip() or value and "cannot start" in problem:
        text = value.group(1).rstrip()
        span = Span(source, start + value.start(1), start + value.start(1) + len(text))
        quoted = "'" + text.replace("'", "''") + "'"
        help = remedy(f"put the value in quotes: {quote(quoted)}", quoted)
        refuse(_CODE, f"YAML gives a meaning of its own to `{text[0]}` at the start of a value", span, help=help)
    if "block" in context:
        whole = Span(source, index, start + len(line))
        refuse(_CODE, "this line does not line up with the lines above", whole, help="indent it like its neighbours")
    refuse(_CODE, f"this is not YAML: {problem}", here)


def _refuse_line(line: Span) -> NoReturn:
    help = "a comment starts with `#`" if line.text.startswith(("//", "/*", ";", "--")) else "write `key: value`"
    refuse(_CODE, "this line needs `:` and a space after its key", line, help=help)


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip())


def _line(source: Source, index: int) -> tuple[int, str]:
    line, column = source.place(index)
    return index - column + 1, source.lines[line - 1]
