"""The file that a match is saved to. A table is its one writer, and it holds a whole match at every moment."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cardrules_dsl.common.whole_files import drafts_left, write_whole
from cardrules_dsl.diagnostics.wording import quote_path

from ..._words.language import later
from .format import SaveError, cannot_save

if sys.platform != "win32":
    import fcntl


def _lock(descriptor: int, shared: bool = False) -> None:
    """The lock goes with the process, however that ends. Windows needs none: it replaces no file that is open."""
    if sys.platform != "win32":
        try:
            fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:
            # This file system has no locks. A second writer is still noticed at the next move.
            pass


@contextmanager
def _errors(path: Path) -> Iterator[None]:
    try:
        yield
    except BlockingIOError:
        raise SaveError(
            later("{file} is in use at another table; leave that one first", file=quote_path(path))
        ) from None
    except OSError as error:
        raise cannot_save(path, error) from None


def _target(path: Path, replacing: bool) -> Path:
    """Return the file that a path leads to, if a save may go there."""
    if not replacing and os.path.lexists(path):
        raise SaveError(later("{file} already exists", file=quote_path(path)))
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise SaveError(later("cannot save to {file}: it is not a plain file", file=quote_path(path)))
    return target


def save_once(path: Path, text: str, overwrite: bool) -> None:
    """Such saves may replace each other at any moment, but none replaces the save of an open table."""
    with _errors(path), ExitStack() as stack:
        target = _target(path, overwrite)
        with suppress(FileNotFoundError):
            if overwrite and sys.platform != "win32":
                _lock(stack.enter_context(target.open("rb")).fileno(), shared=True)
        os.close(write_whole(target, text.encode(), lasting=True, new=not overwrite))


class SaveFile:
    """With `taking_over`, it may be a file that exists, and nobody else can write that from now on."""

    def __init__(self, path: Path, taking_over: bool) -> None:
        self.path, self.size = path, 0
        self.descriptor: int | None = None
        with _errors(path):
            self.target = _target(path, taking_over)
            while taking_over and self.target.exists() and not self.is_in_place():
                # Its writer may put another in its place before the lock is had, so look again.
                self.hold(os.open(self.target, os.O_RDONLY))
        if self.descriptor is not None:
            with suppress(OSError):
                for draft in drafts_left(self.target):
                    draft.unlink()

    def hold(self, descriptor: int) -> None:
        self.close()
        self.descriptor, self.size = descriptor, os.fstat(descriptor).st_size
        try:
            _lock(descriptor)
        except BlockingIOError:
            self.close()
            raise

    def is_in_place(self) -> bool:
        """Whether the path still leads to the file as this writer left it."""
        if self.descriptor is None or not self.target.exists():
            return False
        found = self.target.stat()
        return os.path.samestat(found, os.fstat(self.descriptor)) and found.st_size == self.size

    def write(self, text: str) -> None:
        with _errors(self.path):
            ours = self.is_in_place()
            if not ours and self.descriptor is not None and self.target.exists():
                raise SaveError(
                    later("{file} was changed by something else, and is left as it is", file=quote_path(self.path))
                )
            if sys.platform == "win32":
                self.close()
            self.hold(write_whole(self.target, text.encode(), lasting=True, new=not ours, claim=_lock))

    def add(self, line: str) -> None:
        """Add to what `write` wrote, which must be in place."""
        assert self.descriptor is not None
        data = line.encode()
        with _errors(self.path):
            try:
                os.lseek(self.descriptor, self.size, os.SEEK_SET)
                written = 0
                while written < len(data):
                    written += os.write(self.descriptor, data[written:])
                os.fsync(self.descriptor)
                self.size += len(data)
            except BaseException:
                os.ftruncate(self.descriptor, self.size)
                raise

    def close(self) -> None:
        if self.descriptor is not None:
            os.close(self.descriptor)
            self.descriptor = None
