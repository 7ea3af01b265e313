"""What a match keeps: cards in zones, and values in counters."""

from dataclasses import dataclass

from .entries import Entry
from .types import Type


@dataclass(eq=False)
class Zone:
    entry: Entry
    owner: str
    seen_by: str
    ordered: bool

    @property
    def name(self) -> str:
        return self.entry.name


@dataclass(eq=False)
class Counter:
    entry: Entry
    owner: str
    type: Type
    lasts_match: bool

    @property
    def name(self) -> str:
        return self.entry.name
