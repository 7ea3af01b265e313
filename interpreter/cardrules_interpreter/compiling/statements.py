"""The intermediate form of statements, a class for each kind. Only `printer` turns them into text.

`s` is the core, and `m` a list of moves, two integers to a move.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardrules_dsl.common.trees import TreeNode

from .expressions import Expression, Held, Kind, ListItem, Slot, Variable

Constants = dict[str, int | tuple[int, ...]]


class Assign(TreeNode):
    """With a `sign`, the value is added to what the target holds, or joined with it."""

    target: Variable | Slot | Held | ListItem
    value: Expression
    sign: Literal["", "+", "|", "^"] = ""


class Let(TreeNode):
    """Works out a value once, for all its uses in the body. Nothing that it depends on may change there."""

    variable: Variable
    value: Expression
    body: Sequence["Statement"]
    # What the variable stands for, if that is not the value itself.
    bound: Variable | None = None


class If(TreeNode):
    """Runs one of two bodies."""

    condition: Expression
    then: Sequence["Statement"]
    other: Sequence["Statement"] = ()


class While(TreeNode):
    """Repeats its body."""

    condition: Expression
    body: Sequence["Statement"]


class ForRange(TreeNode):
    """Counts from `start` to before `stop`."""

    variable: Variable
    start: Expression
    stop: Expression
    body: Sequence["Statement"]
    step: int = 1


class ForCards(TreeNode):
    """Takes each card out of the variable `cards` in deck order, as its `bit` and perhaps its number."""

    cards: Variable
    bit: Variable
    card: Variable | None
    body: Sequence["Statement"]


class NewMoves(TreeNode):
    """Makes the list of moves."""


class AddMove(TreeNode):
    """Adds to the list of moves."""

    head: Expression
    taken: Expression


class DropMoves(TreeNode):
    """Cuts the list of moves to a length."""

    length: Expression


class Do(TreeNode):
    """Works out a call for what it does."""

    call: Expression


class Run(TreeNode):
    """Has another routine add to the list of moves."""

    routine: "Routine"
    args: Sequence[Expression]


class Return(TreeNode):
    """Ends a routine."""

    value: Expression


class Blocks(TreeNode):
    """Runs the block whose label is in `at`. A block that ends sets `at` to a later one."""

    blocks: Sequence[tuple[int, Sequence["Statement"]]]


class GoTo(TreeNode):
    """Goes on at any block, or with no label at the one in `at`. It may stand in no loop."""

    label: int | None


Statement = (
    Assign | Let | If | While | ForRange | ForCards | NewMoves | AddMove | DropMoves | Do | Run | Return | Blocks | GoTo
)  # fmt: skip


@dataclass(eq=False, repr=False)
class Routine:
    """A function of the core. In its body, each of `stand_ins` is a parameter that holds an expression's value."""

    parameters: Sequence[Variable | Literal["m", "keys", "tally"]]
    body: Sequence[Statement]
    result: Kind = "number"
    stand_ins: dict[Expression, Variable] = field(default_factory=dict)
