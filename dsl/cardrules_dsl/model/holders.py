"""What a match keeps: cards in zones, and values in counters."""

from functools import cached_property

from ..common.trees import TreeNode
from .entries import Entry
from .types import Type


class Zone(TreeNode):
    entry: Entry
    owner: str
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

    @property
    def name(self) -> str:
        return self.entry.name


class Counter(TreeNode):
    entry: Entry
    owner: str
    type: Type
    lasts_match: bool

    @property
    def name(self) -> str:
        return self.entry.name
