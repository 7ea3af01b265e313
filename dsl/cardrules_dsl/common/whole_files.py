"""Writes a file so that whoever reads it finds the old one or the new, and never half of one."""

import errno
import os
import re
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def write_whole(
    path: Path, data: bytes, *, lasting: bool = False, new: bool = False, claim: Callable[[int], object] | None = None
) -> int:
    """Write a draft beside `path`, rename it into place, and return its open descriptor, for the caller to close.

    A `lasting` file is on the disk by then. A `new` one raises FileExistsError rather than replace another. `claim` is
    given the descriptor while the draft is still out of sight.
    """
    descriptor, draft = tempfile.mkstemp(prefix=_prefix(path), suffix=".tmp", dir=path.parent)
    try:
        with open(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            if lasting:
                os.fsync(descriptor)
            if claim:
                claim(descriptor)
            if os.name == "nt":
                # Windows renames no file that is open.
                file.close()
            (_place_new if new else os.replace)(draft, path)
            if lasting:
                _sync_folder(path.parent)
            return os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0)) if file.closed else os.dup(descriptor)
    finally:
        Path(draft).unlink(missing_ok=True)


def drafts_left(path: Path) -> list[Path]:
    """Return the drafts of a file that were never finished, as when their writer was killed."""
    pattern = re.compile(rf"{re.escape(_prefix(path))}\w{{8}}\.tmp")
    return [other for other in path.parent.iterdir() if pattern.fullmatch(other.name)]


def _prefix(path: Path) -> str:
    return f".{path.name[:100]}."


def _place_new(draft: str, path: Path) -> None:
    try:
        os.link(draft, path)
    except OSError:
        # Some file systems have no links, and there the look and the rename are two steps.
        if os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "it already exists") from None
        os.replace(draft, path)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
