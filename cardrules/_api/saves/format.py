"""The text of a save, and of the journal lines that may follow it."""

import errno
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics.source import decode
from cardrules_dsl.diagnostics.wording import quote_path

from ..._words.language import later

FORMAT = 1
Data = dict[str, Any]
_START = 4096


class SaveError(Exception):
    """A save cannot be read or written. The file is left as it was."""


def canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def checksum(lines: Iterable[str]) -> str:
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()


def cannot_save(path: Path, error: OSError) -> SaveError:
    return SaveError(later("cannot save to {file}: {reason}", file=quote_path(path), reason=reason_for(error)))


def reason_for(error: OSError) -> str:
    usual = {
        errno.ENOENT: later("no such file or directory"),
        errno.EACCES: later("permission denied"),
        errno.ENOSPC: later("no space left on device"),
    }
    return usual.get(error.errno or 0) or (error.strerror or "it failed").lower()


def read_save(path: Path) -> Data:
    """Return a save's data with its journal applied, once its format and its checksums are known to be sound."""
    from .shape import is_well_formed

    name = quote_path(path)
    data, journal = _parse(path)
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise SaveError(later("{file} is not a saved match", file=name))
    if data["format"] > FORMAT:
        raise SaveError(
            later(
                "{file} is in format {newer}, from a newer cardrules; this one reads format {own}",
                file=name,
                newer=data["format"],
                own=FORMAT,
            )
        )
    head, moves = {key: value for key, value in data.items() if key not in ("moves", "checksum")}, data.get("moves")
    if not isinstance(moves, list) or data.get("checksum") != checksum(map(canonical, [head, *moves])):
        raise SaveError(later("{file} was edited or damaged: its checksum does not match", file=name))
    try:
        for line in journal:
            _apply(data, json.loads(line))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise SaveError(
            later("{file} was edited or damaged: its journal does not match its checksums", file=name)
        ) from None
    if not is_well_formed(data):
        raise SaveError(later("{file} is not a saved match: parts of it are missing or malformed", file=name))
    return data | {"journal": bool(journal)}


def _parse(path: Path) -> tuple[object, list[str]]:
    name, text = quote_path(path), ""
    try:
        if path.exists() and not path.is_file():
            raise SaveError(later("{file} is not a saved match", file=name))
        with path.open("rb") as file:
            # Whatever else it may be, and however large, it is not read through.
            if start := file.read(_START):
                text = decode(start + file.read() if decode(start).lstrip().startswith("{") else start)
        data, end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))
    except OSError as error:
        raise SaveError(later("cannot read {file}: {reason}", file=name, reason=reason_for(error))) from None
    except (ValueError, RecursionError):
        cut = text.lstrip().startswith("{") or not text
        raise SaveError(
            later("{file} is cut short or damaged: it is not whole JSON", file=name)
            if cut
            else later("{file} is not a saved match", file=name)
        ) from None
    *lines, last = text[end:].split("\n")
    # A last line with no end was being written when its writer stopped, unless it is whole all the same.
    if not last.startswith(("{", "\0")) or _is_json(last):
        lines.append(last)
    return data, [line for line in lines if line.strip()]


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _apply(data: Data, entry: Data) -> None:
    claimed = entry.pop("checksum")
    if claimed != checksum([data["checksum"], canonical(entry)]):
        raise ValueError
    for key in ("moves", "rounds"):
        data[key][entry[f"{key}_kept"] :] = entry[key]
    data |= {"scores": entry["scores"], "winners": entry["winners"], "checksum": claimed}


def is_finished(path: Path) -> bool:
    """A quick look, with no checks. A file with a journal, or one that cannot be read, is left to `read_save`."""
    try:
        return bool(json.loads(path.read_bytes())["winners"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False
