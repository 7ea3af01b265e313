"""The file that a match is saved to. It has one writer at a time, and holds a whole match at every moment."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardrules_dsl.common.whole_files import drafts_left, write_whole
from cardrules_dsl.diagnostics.wording import quote

from .format import SaveError, failure

if sys.platform != "win32":
    import fcntl


def _lock(descriptor: int) -> None:
    """The lock goes with the process, however that ends. Windows needs none: it replaces no file that is open."""
    if sys.platform != "win32":
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise
        except OSError:
            # This file system has no locks. A second writer is still noticed at the next move.
            pass


class SaveFile:
    """With `taking_over`, it may be a file that exists, and nobody else can write that from now on."""

    def __init__(self, path: Path, taking_over: bool) -> None:
        self.path, self.target = path, Path(os.path.realpath(path))
        self.descriptor: int | None = None
        self.size = 0
        if not taking_over and os.path.lexists(path):
            raise SaveError(f"{quote(str(path))} already exists")
        with self.errors():
            while taking_over and self.target.exists() and not self.is_in_place():
                if not self.target.is_file():
                    raise SaveError(f"cannot save to {quote(str(path))}: it is not a plain file")
                # Its writer may put another in its place before the lock is had, so look again.
                self.hold(os.open(self.target, os.O_RDONLY))
        if self.descriptor is not None:
            with suppress(OSError):
                for draft in drafts_left(self.target):
                    draft.unlink()

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except BlockingIOError:
            self.close()
            raise SaveError(f"{quote(str(self.path))} is in use at another table; leave that one first") from None
        except OSError as error:
            raise failure("save to", self.path, error) from None

    def hold(self, descriptor: int) -> None:
        self.close()
        self.descriptor, self.size = descriptor, os.fstat(descriptor).st_size
        _lock(descriptor)

    def is_in_place(self) -> bool:
        """Whether the path still leads to the file as this writer left it."""
        if self.descriptor is None or not self.target.exists():
            return False
        found = self.target.stat()
        return os.path.samestat(found, os.fstat(self.descriptor)) and found.st_size == self.size

    def write(self, text: str) -> None:
        with self.errors():
            ours = self.is_in_place()
            if not ours and self.descriptor is not None and self.target.exists():
                raise SaveError(f"{quote(str(self.path))} was changed by something else, and is left as it is")
            if sys.platform == "win32":
                self.close()
            self.hold(write_whole(self.target, text.encode(), lasting=True, new=not ours, claim=_lock))

    def add(self, line: str) -> None:
        """Add to what `write` wrote, which must be in place."""
        assert self.descriptor is not None
        data = line.encode()
        with self.errors():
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
