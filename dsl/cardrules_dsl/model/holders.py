"""What a match keeps: cards in zones, and values in counters."""

from functools import cached_property

from ..common.trees import TreeNode
from .entries import Entry
from .types import Type


class Per(TreeNode):
    """The numbers, suits or ranks for each of which an entry has a zone or a counter. `first` is the first's code."""

    type: Type
    values: tuple[int | str, ...]
    first: int


class _Holder(TreeNode):
    """Of an entry with `per`, it is the one at `index`."""

    entry: Entry
    owner: str
    per: Per | None
    index: int

    @property
    def key(self) -> int | str | None:
        return self.per.values[self.index] if self.per else None

    @property
    def name(self) -> str:
        return f"{self.entry.name}_{self.key}" if self.per else self.entry.name


class Zone(_Holder):
    seen_by: str
    ordered: bool

    @cached_property
    def role(self) -> str:
        """What it is at the table. A zone that declares nothing is shown in a way that suits any use."""
        if declared := self.entry.fields.text("role"):
            return declared
        if self.owner:
            return "won" if self.owner == "side" else "hand" if self.seen_by == "owner" else "aside"
        return "stock" if self.seen_by != "all" else "heap" if self.ordered else "spread"


class Counter(_Holder):
    type: Type
    lasts_match: bool
