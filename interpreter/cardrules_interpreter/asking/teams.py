"""Who plays with whom, as far as one viewer can be sure. A value that it cannot be sure of is None."""

from collections.abc import Callable

from ..compiling.context import Context
from ..compiling.expressions import (
    Branch,
    Calculated,
    Compared,
    Counted,
    Expression,
    Guarded,
    Held,
    Invoked,
    Junction,
    Known,
    LookUp,
    Negation,
    Present,
    SetOperation,
    Slot,
)
from ..compiling.folding import OPERATORS
from ..playing.sight import Sight
from .certainty import Given


def teams_of(
    asked: Expression, context: Context, sight: Sight, certain: Callable[[Expression, int], int | None]
) -> list[list[int]] | None:
    """Return the seats of each team, as `asked` gives them, unless some seat's is still a secret.

    `certain` knows any value on which no unseen card bears. The rest is worked out here, from the cards that are seen.
    """
    viewer, teams = _Viewer(sight), dict[int | None, list[int]]()
    for seat in range(context.layout.players):
        team = viewer.value(asked, {context.player: seat})
        teams.setdefault(certain(asked, seat) if team is None else team, []).append(seat)
    return None if None in teams else [*teams.values()]


class _Viewer:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.unseen = sight, (1 << len(sight.codec.layout.cards)) - 1 & ~sight.known

    def value(self, asked: Expression, given: Given) -> int | None:
        match asked:
            case Known():
                return asked.value
            case Held() | SetOperation():
                sure, possible = self.cards(asked, given)
                return sure if sure == possible else None
            case Present() | Counted() if asked.things.kind == "cards":
                sure, possible = self.cards(asked.things, given)
                ends = {one.bit_count() if isinstance(asked, Counted) else int(bool(one)) for one in (sure, possible)}
                return ends.pop() if len(ends) == 1 else None
            case Branch() if (holds := self.value(asked.condition, given)) is not None:
                return self.value(asked.then if holds else asked.other, given)
            case Invoked():
                values = (self.value(arg, given) for arg in asked.args)
                pairs = zip(asked.shared.parameters, values, strict=True)
                return self.value(asked.shared.body, {name: value for name, value in pairs if value is not None})
            case Slot() | LookUp() | Calculated() | Compared() | Negation() | Junction() | Guarded():
                return self.from_parts(asked, [self.value(part, given) for part in asked.parts])
        return given.get(asked)

    def from_parts(self, asked: Expression, values: list[int | None]) -> int | None:
        if isinstance(asked, Junction) and (settling := int(asked.sign == "or")) in values:
            return settling
        first, *others = known = [value for value in values if value is not None] or [0]
        if None in values:
            return None
        match asked:
            case Slot():
                return None if first in self.sight.secrets else self.sight.core[first]
            case LookUp():
                return asked.table[first]
            case Calculated() | Compared():
                return int(OPERATORS[asked.sign](*known))
            case Negation():
                return int(not first)
            case Guarded():
                return first if asked.low <= first <= asked.high else None
        return others[0]

    def cards(self, asked: Expression, given: Given) -> tuple[int, int]:
        """Return the cards that are surely in a set, and those that may be."""
        if isinstance(asked, SetOperation):
            (sure, possible), (other_sure, other_possible) = (self.cards(part, given) for part in asked.parts)
            if asked.sign == "without":
                return sure & ~other_possible, possible & ~other_sure
            if asked.sign == "&":
                return sure & other_sure, possible & other_possible
            return sure | other_sure, possible | other_possible
        if isinstance(asked, Held):
            if (slot := self.value(asked.index, given)) is None:
                return 0, asked.high
            sure = self.sight.core[slot] & ~self.unseen
            return sure, sure | (self.unseen if self.sight.core[slot] & self.unseen else 0)
        return (0, asked.high) if (cards := self.value(asked, given)) is None else (cards, cards)
