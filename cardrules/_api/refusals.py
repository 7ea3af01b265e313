"""Says why a move is not legal. The rule file's `because` gives the words, where it has one."""

from cardrules_dsl.diagnostics.findings import listing
from cardrules_dsl.model.rules import Offer
from cardrules_dsl.model.terms import RANGE
from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.asking.reasons import Asker
from cardrules_interpreter.compiling.listing import move_env
from cardrules_interpreter.compiling.lowering import Env
from cardrules_interpreter.runtime.slots import FIRST_DECISION, PLAYER, STAGE

from .notation import Move, Typed
from .spelling import Spelling


def refusal(spelling: Spelling, core: list[int], legal: list[Move], typed: Typed) -> str:
    return _Refusal(spelling, core, legal, typed).explain()


class _Refusal:
    def __init__(self, spelling: Spelling, core: list[int], legal: list[Move], typed: Typed) -> None:
        self.spelling, self.core, self.legal, self.typed = spelling, core, legal, typed
        self.asker = Asker(spelling.program, core, core[PLAYER])
        choices = spelling.program.decisions[core[STAGE] - FIRST_DECISION].choices
        self.offered = [choice.offer for choice in choices if not self.is_switched_off(choice.offer)]

    def is_switched_off(self, offer: Offer) -> bool:
        lowerer = self.asker.lowerer
        return offer.when is not None and lowerer.lower(offer.when, move_env(lowerer, offer)).is_nothing

    def because(self, headline: str, reason: str) -> str:
        return (
            f"{headline}: {reason}" if reason else f"{headline}; the legal moves are {listing(self.legal, 'and', 12)}"
        )

    def explain(self) -> str:
        typed = self.typed
        offers = [o for o in self.offered if typed.name in (None, o.name) and bool(o.cards) == bool(typed.cards)]
        if not offers:
            return self.because(f"{typed.name or ' '.join(typed.cards) or typed.value} is not a move now", "")
        if not typed.cards:
            return self.barred(offers, self.asker.env)
        card, env = self.spelling.card(typed.cards[0]), self.asker.env
        allowed = [offer for offer in offers if offer.cards and self.asker.value(offer.cards) >> card - 1 & 1]
        if not allowed:
            return self.wrong_card(offers[0], card)
        for offer in self.offered:
            env = env.bind(offer.card, self.asker.fold.constant(card))
        return self.wrong_catch(env) or self.barred(allowed, env)

    def wrong_card(self, offer: Offer, card: int) -> str:
        assert offer.cards
        layout, id, seat = self.spelling.layout, self.typed.cards[0], self.core[PLAYER]
        own = (pile for pile in layout.piles if pile.zone.owner == "player" and pile.owner == seat and pile.viewers)
        if not any(self.core[layout.masks + pile.number] >> card - 1 & 1 for pile in own):
            return f"you do not hold {id}"
        return self.because(f"{id} cannot be played", self.asker.reason(offer.cards, self.asker.env, 1 << card - 1))

    def wrong_catch(self, env: Env) -> str | None:
        id, *others = self.typed.cards
        own = [move for move in self.legal if move.cards == (id,)]
        catches = [" ".join(move.takes) for move in own if move.takes]
        if not own or not (others or self.typed.takes is not None or len(catches) == len(own)):
            return None
        verb = "must" if len(catches) == len(own) else "can"
        headline = f"{id} {verb} take {listing(catches, most=6)}" if catches else f"{id} can take nothing"
        term = next((offer.catches for offer in self.offered if offer.catches and not offer.names), None)
        catch = sum({1 << card - 1 for card in self.spelling.cards(self.typed.takes or others)})
        reason = self.asker.reason(term, env, catch) if term else ""
        return f"{headline}: {reason}" if reason else headline

    def barred(self, offers: list[Offer], env: Env) -> str:
        typed, asker = self.typed, self.asker
        offer = next((offer for offer in offers if bool(offer.names) == (typed.value is not None)), offers[0])
        headline = " ".join(filter(None, [offer.name, *typed.cards, typed.value])) + " is not allowed"
        if offer.names:
            words = offer.named.type.kind == "word"
            named = (
                self.spelling.word(offer.named.type, typed.value or "") if words else whole_number(typed.value or "")
            )
            if offer.names.type == RANGE:
                low, high = (asker.value(offer.names, Env(env.seat, env.locals, end)) for end in (0, 1))
                if named is None or not low <= named <= high:
                    return self.because(headline, "")
            elif named is None or named not in asker.value(offer.names, env):
                return self.because(headline, asker.reason(offer.names, env))
            env = env.bind(offer.named, asker.fold.constant(named))
        env = env.bind(offer.taken, asker.fold.no_cards)
        return self.because(
            headline, asker.reason(offer.when, env) if offer.when and not asker.value(offer.when, env) else ""
        )
