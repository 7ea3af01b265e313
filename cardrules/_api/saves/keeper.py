"""Keeps a match's save up to date while it is played."""

from collections.abc import Sequence
from contextlib import closing, suppress

from .file import SaveFile
from .format import SaveError
from .record import Record


class Keeper:
    """Each change adds a line to the journal. When the table breaks up, the journal is folded into the save."""

    def __init__(self, file: SaveFile, record: Record, has_journal: bool = False) -> None:
        self.file, self.record, self.has_journal = file, record, has_journal
        self.can_add = False

    def reseat(self, seats: list[str], names: Sequence[str]) -> None:
        """The journal holds only moves, so the save is next written whole."""
        self.record.reseat(seats, names)
        self.can_add, self.has_journal = False, True

    def keep(self) -> None:
        """Once this returns, the match as it stands is on the disk."""
        adding, self.can_add = self.can_add and self.file.is_in_place(), False
        if adding:
            self.file.add(self.record.journal_line())
        else:
            self.file.write(self.record.whole())
        self.can_add, self.has_journal = True, adding

    def close(self) -> None:
        # A journal that cannot be folded in is still a sound save.
        with closing(self.file), suppress(SaveError):
            if self.has_journal:
                self.has_journal = False
                self.file.write(self.record.whole())
