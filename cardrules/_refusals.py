"""Says why a move is not legal. The rule file's `because` gives the words, where it has one."""

from cardrules_dsl.diagnostics import listing
from cardrules_dsl.terms import RANGE
from cardrules_interpreter.portable.slots import FIRST_DECISION, PLAYER, STAGE
from cardrules_interpreter.reasons import Asker

from ._moves import Move, Typed
from ._spelling import Spelling


def refusal(spelling: Spelling, core: list[int], legal: list[Move], typed: Typed) -> str:
    program = spelling.program
    offered = [choice.offer for choice in program.decisions[core[STAGE] - FIRST_DECISION].choices]
    offers = [offer for offer in offered if typed.name in (None, offer.name) and (offer.cards or not typed.cards)]
    choices = f"the legal moves are {listing(legal, 'and', 12)}"
    if not offers:
        return f"{typed.name or typed.cards[0]} is not a move now; {choices}"
    asker = Asker(program, core, core[PLAYER])
    fold, env = asker.fold, asker.env

    if not typed.cards and offers[0].cards:
        return f"there is no such {typed.name or 'move'} now; {choices}"
    if typed.cards:
        id, *others = typed.cards
        card, takes = spelling.card(id), typed.takes or others
        allowed = [offer for offer in offers if offer.cards and asker.value(offer.cards) >> card - 1 & 1]
        if not allowed:
            assert offers[0].cards
            own = (pile for pile in program.layout.piles if pile.zone.owner == "player" and pile.owner == core[PLAYER])
            if not any(core[program.layout.masks + pile.number] >> card - 1 & 1 for pile in own if pile.viewers):
                return f"you do not hold {id}"
            return _because(f"{id} cannot be played", asker.reason(offers[0].cards, env, card))
        offers = allowed
        for offer in offered:
            env = env.bind(offer.card, fold.constant(card))
        catcher = next((offer for offer in offered if offer.catches and not offer.names), None)
        own_moves = [move for move in legal if move.cards == (id,)]
        if own_moves and (takes or typed.takes is not None or all(move.takes for move in own_moves)):
            catches = [" ".join(move.takes) for move in own_moves if move.takes]
            verb = "must" if len(catches) == len(own_moves) else "can"
            headline = f"{id} {verb} take {listing(catches, most=6)}" if catches else f"{id} can take nothing"
            return _because(headline, asker.reason(catcher.catches, env) if catcher and catcher.catches else "")

    offer = next((offer for offer in offers if bool(offer.names) == (typed.value is not None)), offers[0])
    headline = (
        " ".join([offer.name, *typed.cards, *([] if typed.value is None else [str(typed.value)])]) + " is not allowed"
    )
    if offer.names:
        named = typed.value if offer.names.type == RANGE else spelling.word(offer.named.type, str(typed.value))
        if offer.names.type == RANGE or offer.named.type.kind == "number":
            values = [move.value for move in legal if move.name == offer.name and isinstance(move.value, int)]
            if (
                not isinstance(typed.value, int)
                or not min(values, default=0) - 1 <= typed.value <= max(values, default=0) + 1
            ):
                return f"{headline}; {choices}"
            named = typed.value
        elif named not in asker.value(offer.names, env):
            return _because(headline, asker.reason(offer.names, env)) or f"{headline}; {choices}"
        assert isinstance(named, int)
        env = env.bind(offer.named, fold.constant(named))
    env = env.bind(offer.taken, fold.no_cards)
    reason = asker.reason(offer.when, env) if offer.when and not asker.value(offer.when, env) else ""
    return _because(headline, reason) if reason else f"{headline}; {choices}"


def _because(headline: str, reason: str) -> str:
    return f"{headline}: {reason}" if reason else headline
