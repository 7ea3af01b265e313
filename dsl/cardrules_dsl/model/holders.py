"""What a match keeps: cards in zones, and values in counters."""

from ..common.trees import TreeNode
from .entries import Entry
from .types import Type


class Zone(TreeNode):
    entry: Entry
    owner: str
    seen_by: str
    ordered: bool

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
