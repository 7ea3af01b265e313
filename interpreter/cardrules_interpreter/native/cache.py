"""Keeps machine code in the user's cache folder. A file that is damaged, or is another game's, counts as missing."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from cardrules_dsl.common.folders import cache_folder
from cardrules_dsl.common.whole_files import write_whole

_KEPT = 500


def _path(key: str) -> Path:
    return cache_folder() / f"{key}.code"


def _seal(key: str, code: bytes) -> bytes:
    return hashlib.sha256(key.encode() + code).digest()


def fetch(key: str) -> bytes | None:
    try:
        data = _path(key).read_bytes()
    except OSError:
        return None
    return data[32:] if data[:32] == _seal(key, data[32:]) else None


def keep(key: str, code: bytes) -> None:
    """A cache that cannot be written costs only time."""
    path = _path(key)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        os.close(write_whole(path, _seal(key, code) + code))
        for old in sorted(path.parent.glob("*.code*"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
            old.unlink()
