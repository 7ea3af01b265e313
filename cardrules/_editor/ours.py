"""Tells a rule file from the other YAML that an editor opens. Many tools have a key `extends`."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.source import decode
from cardrules_dsl.diagnostics.wording import nearest
from cardrules_dsl.reading.files import Unsaved, bundled_names, is_path
from cardrules_dsl.reading.schema import SCHEMA

from .._authoring.scaffold import SCHEMA_FILE
from .keys import keys_of

_TELLING = {"scoring", "settling", "deck", "change", "zones", "counters", "moves", "round"}


def is_ours(text: str, path: str, unsaved: Unsaved) -> bool:
    return any(map(_looks_ours, (text, *extended(text, path, unsaved).values())))


def _keys(text: str) -> dict[str, str]:
    return {key.name: text[key.colon : key.end].partition(" #")[0] for key in keys_of(text).inside}


def _bases(keys: dict[str, str]) -> list[str]:
    return re.findall(r"[^\s,\[\]\"'-][^\s,\[\]\"']*", keys.get("extends", ""))[: limits.FILES]


def _looks_ours(text: str) -> bool:
    keys = _keys(text)
    if SCHEMA_FILE in text[:200] or (text.lstrip().startswith("{") and _flows(text)):
        return True
    is_known, bases = all(nearest(key, SCHEMA["properties"]) for key in keys), _bases(keys)
    if keys.get("language", "").strip(" \"'").isdigit() and (is_known or _TELLING & keys.keys()):
        return True
    is_like = is_known and (_TELLING & keys.keys() or any(nearest(base, bundled_names()) for base in bases))
    return bool(bases and is_like) or any(base.lower() in bundled_names() for base in bases)


def _flows(text: str) -> bool:
    return any(name.lower() in bundled_names() for name in re.findall(r"\bextends\W+([\w/-]+)", text))


def extended(text: str, path: str, unsaved: Unsaved) -> dict[str, str]:
    """Return the text of each file that this one extends at any remove, by its path. One that is missing has none."""
    found, pending, room = dict[str, str](), [(path, text)], limits.FILE_BYTES
    for beside, within in pending:
        for name in filter(is_path, _bases(_keys(within))):
            base = os.path.realpath(os.path.join(os.path.dirname(beside), name.replace("\0", "")))
            if base not in found and len(found) < limits.FILES:
                found[base] = (unsaved[base] if base in unsaved else _text(base, room))[:room]
                pending.append((base, found[base]))
                room -= len(found[base])
    return found


def _text(path: str, most: int) -> str:
    with suppress(OSError, ValueError):
        if os.path.isfile(path):
            with Path(path).open("rb") as file:
                return decode(file.read(most))
    return ""


def may_become_ours(text: str) -> bool:
    """Whether a file has nothing yet but what a rule file may start with."""
    return all(key.name in ("name", "about", "language", "extends") for key in keys_of(text).inside)
