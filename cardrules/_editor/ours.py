"""Tells a rule file from the other YAML that an editor opens. Many tools have a key `extends`."""

import os
import re
from pathlib import Path

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.source import decode
from cardrules_dsl.diagnostics.wording import nearest
from cardrules_dsl.reading.files import bundled_names, is_path
from cardrules_dsl.reading.schema import SCHEMA

from .._authoring.scaffold import SCHEMA_FILE
from .keys import keys_of

_TELLING = {"scoring", "settling", "deck", "change", "zones", "counters", "moves", "round"}


def is_ours(text: str, path: str, depth: int = 0) -> bool:
    keys = {key.name: text[key.colon : key.end].partition(" #")[0] for key in keys_of(text).inside}
    if SCHEMA_FILE in text[:200] or (text.lstrip().startswith("{") and _flows(text)):
        return True
    is_known = all(nearest(key, SCHEMA["properties"]) for key in keys)
    if keys.get("language", "").strip(" \"'").isdigit() and (is_known or _TELLING & keys.keys()):
        return True
    bases = re.findall(r"[^\s,\[\]\"'-][^\s,\[\]\"']*", keys.get("extends", ""))
    is_like = is_known and (_TELLING & keys.keys() or any(nearest(base, bundled_names()) for base in bases))
    return bool(bases and is_like) or any(
        base.lower() in bundled_names() or _is_our_file(base, path, depth) for base in bases
    )


def _flows(text: str) -> bool:
    return any(name.lower() in bundled_names() for name in re.findall(r"\bextends\W+([\w/-]+)", text))


def _is_our_file(name: str, beside: str, depth: int) -> bool:
    path = os.path.join(os.path.dirname(beside), name)
    if depth >= 4 or not is_path(name) or "\0" in name or not os.path.isfile(path):
        return False
    try:
        with Path(path).open("rb") as file:
            return is_ours(decode(file.read(limits.FILE_BYTES)), path, depth + 1)
    except OSError:
        return False


def may_become_ours(text: str) -> bool:
    """Whether a file has nothing yet but what a rule file may start with."""
    return all(key.name in ("name", "about", "language", "extends") for key in keys_of(text).inside)
