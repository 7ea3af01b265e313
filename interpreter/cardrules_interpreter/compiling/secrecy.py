"""Reads from expressions what onlookers can tell of them. `runtime/knowledge.py` acts on the answers."""

from collections.abc import Iterable

from ..runtime.slots import BY_NAME, BY_PLACE, IN_SECRET
from .context import Context
from .expressions import Branch, Counted, Expression, Held, InOrder, Invoked, Present, SetOperation, Slot, bare
from .sources import keeps_seat

# A pile whose cards are read, or None for one that cannot be named from where the question is asked.
Read = frozenset[Held | None]


def is_whole_piles(cards: Expression) -> bool:
    match bare(cards):
        case SetOperation("|", left, right):
            return is_whole_piles(left) and is_whole_piles(right)
        case other:
            return isinstance(other, Held)


class Secrecy:
    def __init__(self, context: Context) -> None:
        self.context = context
        # While a secret move is written: its card, its catch and what it names.
        self.parts: frozenset[Expression] = frozenset()
        self.known: dict[Expression, Read] = {}

    def hidden_reads(self, expression: Expression) -> Read:
        """Return the piles, not open to all, on whose cards an expression depends. Their sizes are no secret."""
        if expression not in self.known:
            self.known[expression] = self.find_reads(expression)
        return self.known[expression]

    def find_reads(self, expression: Expression) -> Read:
        if isinstance(expression, Counted | Present) and is_whole_piles(expression.things):
            return self.reads_to_find(expression.things)
        reads: Read = frozenset().union(*map(self.hidden_reads, expression.parts))
        if isinstance(expression, Held) and expression.zone.seen_by != "all":
            return reads | {expression}
        if isinstance(expression, Slot) and expression.index.low in self.context.layout.secrets:
            return reads | {None}
        if isinstance(expression, Invoked) and (inner := self.hidden_reads(expression.shared.body)):
            return reads | (inner if keeps_seat(expression, self.context.player) else {None})
        return reads

    def reads_to_find(self, piles: Expression) -> Read:
        """Return what decides which piles are meant."""
        if isinstance(piles, Held):
            return self.hidden_reads(piles.index)
        return frozenset().union(*map(self.reads_to_find, piles.parts))

    def is_secret(self, expression: Expression) -> bool:
        return bool(self.parts & expression.free or self.hidden_reads(expression))

    def is_evident(self, cards: Expression) -> bool:
        """Whether these are whole piles, and everyone can tell which."""
        return is_whole_piles(cards) and not (self.parts & cards.free or self.reads_to_find(cards))

    def pick(self, cards: Expression) -> int:
        if (card := self.context.fold.lone_card(bare(cards))) and self.is_at_an_end(card):
            return BY_PLACE
        return IN_SECRET if self.is_secret(cards) else BY_NAME

    def is_at_an_end(self, card: Expression) -> bool:
        match bare(card):
            case InOrder("top" | "bottom", (pile, _)):
                return self.is_evident(pile)
            case Branch(condition, then, other):
                return not self.is_secret(condition) and self.is_at_an_end(then) and self.is_at_an_end(other)
        return False

    def telling_hand(self, expressions: Iterable[Expression]) -> Held | None:
        """Return the mover's hand, if no other hidden cards decide what is legal. Then a move tells of that hand."""
        context, layout = self.context, self.context.layout
        reads: Read = frozenset().union(*map(self.hidden_reads, expressions))
        hand = next(iter(reads)) if len(reads) == 1 else None
        if hand and layout.first_pile[hand.zone] in layout.hands and not hand.zone.ordered:
            return hand if hand is context.zone(hand.zone, context.player) else None
        return None
