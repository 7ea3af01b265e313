"""Checks a file's nodes against the schema, in the author's words and at the author's lines.

It also mends what it reports, so that later stages find the other mistakes and no echoes of this one: a misspelt key
is renamed, and the key of a malformed entry is returned, for merging to leave its value out.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from ..diagnostics.findings import Report, refuse
from ..diagnostics.wording import did_you_mean, listing, meant, nearest, quote
from .nodes import Mapping, Node, Scalar, Sequence, whole_number
from .schema import LANGUAGE, SCHEMA, SECTIONS
from .schema_parts import Schema

Path = tuple[str | int, ...]
_ENTRIES = (*SECTIONS, "round", "after_round", "steps", "match", "set", "fix", "remove", "examples")
# Without one of these, the rest of the file can still be checked.
_DISPENSABLE = {"name", "about", "family", "sources", "set", "fix", "examples", "display", "words"}
# A renamed key may hold further misspelt ones. Each pass over them reads the whole file.
_PASSES = 3
_SYNONYMS = {
    "if": "when",
    "condition": "when",
    "description": "about",
    "title": "name",
    "name": "label",
    "score": "points",
    "value": "points",
    "worth": "points",
    "then": "do",
    "action": "do",
    "base": "extends",
    "inherits": "extends",
    "settings": "set",
    "override": "change",
}


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(SCHEMA)


def check_shape(root: Mapping, report: Report) -> set[Scalar]:
    """Return the keys of the malformed entries."""
    _check_language(root)
    _mend_indentation(root, report)
    for section in (root.mapping("change"), root):
        for key, value in section.pairs():
            # A heading whose entries are all commented out is harmless.
            if key.text in (*_ENTRIES, "change", "display", "words") and _is_empty(value) and key.text != "round":
                section.drop(key.text)
    broken: set[Scalar] = set()
    errors, passes = _errors(root), 0
    while unknown := [error for error in errors if error.validator == "additionalProperties"]:
        for error in sorted(unknown, key=lambda error: -len(error.absolute_path)):
            _mend_keys(root, error, report, broken)
        if (passes := passes + 1) == _PASSES:
            report.stop_on_errors()
        errors = _errors(root)
    spoilt = set()
    for error in errors:
        path = tuple(error.absolute_path)
        entry = _entry_key(root, path)
        if entry not in broken:
            _describe(root, path, error, report)
        if entry:
            broken.add(entry)
        else:
            spoilt.add(str(path[0]))
    if spoilt - _DISPENSABLE:
        report.stop_on_errors()
    for heading in spoilt:
        root.drop(heading)
    return broken


def _errors(root: Mapping) -> list[ValidationError]:
    found = _validator().iter_errors(_data(root))
    return sorted(found, key=lambda error: _find(root, tuple(error.absolute_path))[1].span.start)


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def _mend_indentation(root: Mapping, report: Report) -> None:
    """Lines that should be indented under an empty key above them are one mistake, however many they are."""
    headings = SCHEMA["properties"]
    for parent in (root, root.mapping("change")):
        _adopt(parent, lambda above, key: above in _ENTRIES and not nearest(key, headings), report)
        for name in (*SECTIONS, "steps", "examples"):
            fields = headings[name]["additionalProperties"].get("properties", {})
            _adopt(parent.mapping(name), lambda _, key, fields=fields: key in fields, report)


def _adopt(parent: Mapping, belongs: Callable[..., bool], report: Report) -> None:
    above: Scalar | None = None
    for key, value in parent.pairs():
        if above is None or not belongs(above.text, key.text):
            above = key if _is_empty(value) else None
            continue
        if _is_empty(parent.values[above.text]):
            report.error("wrong-shape", f"{quote(key.text)} should be indented under {quote(above.text)}", key.span)
            parent.put(above, Mapping(key.span))
        parent.mapping(above.text).put(key, value)
        parent.drop(key.text)


def _check_language(root: Mapping) -> None:
    version = root.scalar("language")
    if version and whole_number(version.text) not in (None, LANGUAGE):
        message = f"this cardrules reads language {LANGUAGE}, not {quote(version.text)}"
        refuse("language-version", message, version.span, help="a file in a later language needs a later cardrules")


def _data(node: Node) -> Any:
    """Return the value as an editor would see it, near enough for the schema."""
    if isinstance(node, Mapping):
        return {key: _data(value) for key, value in node.values.items()}
    if isinstance(node, Sequence):
        return [_data(item) for item in node.items]
    return node.text.strip() or None


def _find(root: Mapping, path: Path) -> tuple[Scalar | None, Node]:
    """Return the node at a path, and the last key on the way to it."""
    key: Scalar | None = None
    node: Node = root
    for step in path:
        if isinstance(node, Mapping):
            key, node = node.keys[str(step)], node.values[str(step)]
        elif isinstance(node, Sequence):
            node = node.items[int(step)]
    return key, node


def _entry_key(root: Mapping, path: Path) -> Scalar | None:
    depth = 3 if path[:1] == ("change",) else 2
    return _find(root, path[:depth])[0] if len(path) >= depth and path[depth - 2] in _ENTRIES else None


def _mend_keys(root: Mapping, error: ValidationError, report: Report, broken: set[Scalar]) -> None:
    path = tuple(error.absolute_path)
    parent, node = _find(root, path)
    assert isinstance(node, Mapping) and isinstance(error.schema, dict)
    known, lost = list(error.schema["properties"]), False
    for key, value in node.pairs():
        if key.text in known:
            continue
        close = synonym if (synonym := _SYNONYMS.get(key.text)) in known else nearest(key.text, known)
        where = f"of {quote(parent.text)}" if parent else "of a rule file"
        help: str | None = meant(close) if close else None
        if not close and path in ((), ("change",)):
            heading = "`change:` and then its section, such as `rules:`" if path else "its section, such as `set:`"
            help = f"an entry goes indented under {heading}"
        note = None if close else f"the keys here are {listing(known, 'and')}"
        report.error("unknown-key", f"{quote(key.text)} is not a key {where}", key.span, note=note, help=help)
        node.drop(key.text)
        if close and close not in node and _data(value) is not None:
            node.put(Scalar(key.span, close), value)
        elif entry := _entry_key(root, path):
            broken.add(entry)
        elif isinstance(value, Mapping):
            lost = True
    if lost:
        # Whatever uses the entries under a lost heading would seem to be wrong too.
        report.stop_on_errors()


def _describe(root: Mapping, path: Path, error: ValidationError, report: Report) -> None:
    key, node = _find(root, path)
    assert key and isinstance(error.schema, dict)
    name, wanted = quote(key.text), error.schema.get("title", "")
    help: str | None
    if error.instance is None:
        hashed = node.span.source.text[node.span.end :].lstrip(" ").startswith("#")
        help = "YAML reads `#` as the start of a comment" if hashed else "give it one, or indent the lines below it"
        help += "; for an empty one, write `{}`" if path[-2:-1] in (("moves",), ("counters",)) and not hashed else ""
        report.error("wrong-shape", f"{name} has no value", key.span, help=help)
    elif error.validator == "required" and wanted == "an expression":
        help = "a table starts with `by:`; an expression cannot hold `: `"
        report.error("wrong-shape", f"{name} should be an expression, not `key: value` lines", node.span, help=help)
    elif error.validator == "required":
        assert isinstance(node, Mapping)
        missing = [f"`{field}`" for field in error.schema["required"] if field not in node]
        report.error("missing-key", f"{name} needs {listing(missing, 'and')}", key.span)
    elif error.validator == "enum":
        choices = [choice for choice in error.schema["enum"] if isinstance(choice, str)]
        help = did_you_mean(node.span.text, choices)
        report.error("bad-value", f"{name} should be {wanted or listing(choices)}", node.span, help=help)
    else:
        found = {Scalar: quote(node.span.text), Sequence: "a list", Mapping: "`key: value` lines"}[type(node)]
        found = "an empty list" if error.validator == "minItems" else found
        help = _advice(path, node, error.schema, name)
        report.error("wrong-shape", f"{name} should be {wanted}, not {found}", node.span, help=help)


def _advice(path: Path, node: Node, schema: Schema, name: str) -> str | None:
    wanted, section = schema.get("title", ""), path[-2] if len(path) > 1 else ""
    if path[0] == "words" and len(path) == 2:
        return "words go under the code of their language, such as `en:`"
    if wanted == "an expression":
        return "YAML reads a value that starts with `[` or `- ` as a list; put it in quotes, or join cards with `+`"
    if "lines" not in wanted:
        return None
    if path == ("remove",):
        return "say which section each is in, as in `remove: {scoring: [NAME]}`"
    if isinstance(node, Sequence):
        return "leave out the dashes or the `[ ]`"
    if section == "options":
        return "an inherited option gets its value under `set:`; a new one needs `default: VALUE`"
    if "properties" in schema and section:
        return f"indent its keys under {name}; they can be {listing(schema['properties'], 'and')}"
    return f"write each as `name: value` on a line of its own, indented under {name}"
