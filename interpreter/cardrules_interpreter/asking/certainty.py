"""Decides whether a viewer has seen enough to be sure of an expression's value. In doubt, it has not."""

from ..compiling.expressions import (
    Calculated,
    Counted,
    Expression,
    Held,
    Invoked,
    Known,
    LookUp,
    Present,
    SetOperation,
    Slot,
    bare,
)
from ..compiling.folding import OPERATORS
from ..compiling.secrecy import is_whole_piles
from ..playing.sight import Sight

Given = dict[Expression, int]


def worked_out(number: Expression, given: Given) -> int | None:
    """Return a number that follows from the given variables alone, such as a seat's own pile."""
    match number:
        case Known():
            return number.value
        case LookUp() if (index := worked_out(number.index, given)) is not None:
            return number.table[index]
        case Calculated():
            left, right = worked_out(number.left, given), worked_out(number.right, given)
            if left is not None and right is not None and (right or number.sign not in ("//", "%")):
                return int(OPERATORS[number.sign](left, right))
    return given.get(number)


class Certainty:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.layout = sight, sight.codec.layout
        self.found: dict[tuple[object, ...], bool] = {}

    def holds(self, asked: Expression, given: Given, among: int = -1) -> bool:
        """Of a set of cards, only those `among` a mask matter."""
        key = (asked, among, *given.items())
        if key not in self.found:
            self.found[key] = self.work_out(bare(asked), given, among)
        return self.found[key]

    def work_out(self, asked: Expression, given: Given, among: int) -> bool:
        match asked:
            case Counted() | Present() if is_whole_piles(asked.things):
                return self.holds(asked.things, given, 0)
            case Held():
                return self.holds(asked.index, given) and not self.hides(asked, given, among)
            case Slot() if self.sight.secrets and asked.index.low in self.layout.secrets:
                slot = worked_out(asked.index, given)
                return slot is not None and slot not in self.sight.secrets
            case SetOperation():
                return all(self.holds(part, given, among & asked.high) for part in asked.parts)
            case Invoked():
                pairs = zip(asked.shared.parameters, (worked_out(arg, given) for arg in asked.args), strict=True)
                inner: Given = {variable: value for variable, value in pairs if value is not None}
                return all(self.holds(arg, given) for arg in asked.args) and self.holds(asked.shared.body, inner, among)
        return all(self.holds(part, given) for part in asked.parts)

    def hides(self, pile: Held, given: Given, among: int) -> bool:
        """Whether a card that matters could lie in the pile unseen."""
        core, unseen, slot = self.sight.core, ~self.sight.known, worked_out(pile.index, given)
        slots = range(pile.index.low, pile.index.high + 1) if slot is None else [slot]
        return bool(among & pile.high & unseen) and any(core[slot] & unseen for slot in slots)
