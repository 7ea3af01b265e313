"""The values of expressions: on a board, or as far as the options settle them."""

from cardrules_dsl.model.steps import Offer
from cardrules_dsl.model.terms import Definition, Term
from cardrules_dsl.model.types import CARDS, NUMBER, RANGE, SEAT

from ..compiling.context import Env
from ..compiling.decisions import move_env
from ..compiling.expressions import Expression, LookUp, pairs
from ..compiling.folding import value_of
from ..compiling.sites import Fault
from ..playing.board import Board
from ..playing.codec import Codec, Plain
from ..runtime.kinds import Slots


class Asker:
    """Works out expressions on one board, as one seat. A fault raises Fault."""

    def __init__(self, board: Board, seat: int) -> None:
        self.codec, self.core = board.codec, board.core[:]
        self.context = self.codec.program.lowerer()
        self.env = Env(self.context.fold.constant(seat))

    def number(self, asked: Expression) -> int:
        known = value_of(asked)
        return self.codec.program.question(self.context, asked)(self.core, 0) if known is None else known

    def several(self, asked: Expression) -> list[int]:
        """Return the items of a list, or the catches of a choice."""
        if asked.kind == "list":
            return [self.number(item) for item, guard in pairs(asked) if self.number(guard)]
        listed: Slots = []
        self.codec.program.question(self.context, asked)(self.core, 0, listed)
        return listed[1::2]

    def value(self, term: Term) -> Plain:
        asked = self.context.lower(term, self.env)
        if asked.kind in ("list", "catches"):
            return [self.codec.plain(term.type.of or CARDS, item) for item in self.several(asked)]
        return self.codec.plain(term.type, self.number(asked))


def value_on(board: Board, term: Term, seat: int) -> Plain:
    """Return an expression's value for a seat. A fault raises RulesError."""
    try:
        return Asker(board, seat).value(term)
    except Fault as fault:
        raise board.codec.blame(fault) from None


class Settled:
    """What the options settle before any play. One thread uses it at a time."""

    def __init__(self, codec: Codec) -> None:
        self.codec, self.context = codec, codec.program.lowerer(settled=True)
        # A server asks the same for ever, and the work of lowering has a limit.
        self.values: dict[Term, int | None] = {}

    def value(self, term: Term) -> int | None:
        """Return a number, a truth, or a word's number from 1. The term may have no parameter in it."""
        if term not in self.values:
            self.values[term] = value_of(self.context.lower(term, self.context.env))
        return self.values[term]

    def data(self, term: Term) -> Plain:
        """Like `value`, as plain data. None also stands for what the options do not settle."""
        value = self.value(term)
        return None if value is None or term.type.kind in ("list", "catches") else self.codec.plain(term.type, value)

    def by_card(self, attribute: Definition) -> list[Plain] | None:
        """Return an attribute's value for each card, if the card alone settles it and they are not all alike."""
        card = self.context.fold.card_variable("card")
        values = self.context.lower(attribute.body, self.context.env.bind(attribute.parameters[0], card))
        if isinstance(values, LookUp) and values.index is card:
            return [self.codec.plain(attribute.body.type, value) for value in values.table[1:]]
        return None

    def named_bounds(self, offer: Offer) -> list[int]:
        """Return numbers between which lie all those that a move may name."""
        context, env, numbers = self.context, move_env(self.context, offer), list[Expression]()
        for one in offer.names:
            if one.choices.type == RANGE:
                numbers += context.ends(one.choices, env)
            elif one.local.type in (NUMBER, SEAT):
                numbers += [item for item, _ in pairs(context.lower(one.choices, env))]
        return [end for number in numbers for end in (number.low, number.high)]
