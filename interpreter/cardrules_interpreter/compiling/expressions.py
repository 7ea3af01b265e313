"""The intermediate form: pure expressions over a match's integers.

Numbers, truths and sets of cards are kinds of their own. A card is its number from 1, with 0 for none, and a set of
cards is a mask in which card n is bit n - 1. A word is its number from 1; a seat counts from 0, and nobody is -1.
"""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["number", "truth", "cards", "catches", "list"]


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """Equal nodes are one object, so `is` compares them.

    A number lies between `low` and `high`; a set of cards lies within the mask `high`. `size` is how much code the
    node becomes, and `cost` bounds the work of running it.
    """

    op: str
    kind: Kind
    args: tuple["Node", ...]
    value: Any
    low: int
    high: int
    free: frozenset["Node"]
    size: int
    cost: int
    may_fault: bool

    @property
    def is_constant(self) -> bool:
        return self.op == "constant"

    @property
    def is_nothing(self) -> bool:
        """Whether this is always 0, false or empty."""
        return self.op == "constant" and not self.value

    def pairs(self) -> list[tuple["Node", "Node"]]:
        """A list is known when the rules are compiled: each item, with the condition on which it is present."""
        return list(zip(self.args[::2], self.args[1::2], strict=True))


@dataclass(frozen=True)
class Function:
    parameters: tuple[Node, ...]
    body: Node


class TooLarge(Exception):
    """The rules come to more code or work than the limits allow. Whoever knows the place reports it."""
