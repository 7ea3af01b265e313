"""Finds the legal move that was meant, or says why there is none. The rule file's `because` gives the words."""

from dataclasses import replace

from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model.steps import Offer
from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Fault, Inquiry, Move, Onlooker, Place, Position, Sight, catch_up

from .notation import IllegalMove, Typed, read_move
from .spelling import Spelling


def index_of(spelling: Spelling, position: Position, move: object) -> int:
    """Return a move's place among the legal ones. Raises IllegalMove."""
    legal = position.moves()
    if position.player is None:
        raise IllegalMove("the match is over")
    if isinstance(move, Move):
        if move in legal:
            return next((index for index, one in enumerate(legal) if one is move), legal.index(move))
        # Its text might be a short form of some other move, so it is only explained.
        raise IllegalMove(_refusal(spelling, position, replace(read_move(spelling, str(move)), name=move.name)))
    if not isinstance(move, str):
        raise IllegalMove(f"a move is one of `moves()` or its text, not {move!r}")
    typed = read_move(spelling, move)
    fitting = [one for one in legal if typed.fits(one)]
    if len(fitting) > 1:
        # With two ways to read the sides of `x`, the one as typed comes first.
        whole = [one for one in fitting if typed.is_whole(one)]
        fitting = [one for one in whole if list(one.cards) == typed.cards] or whole or fitting
    if len(fitting) > 1:
        raise IllegalMove(f"that could be {listing(fitting, most=8)}; say which")
    if not fitting:
        raise IllegalMove(_refusal(spelling, position, typed))
    return legal.index(fitting[0])


def _refusal(spelling: Spelling, position: Position, typed: Typed) -> str:
    """The player reads it, so it is worked out from the player's sight alone.

    Cards that were laid out by hand are another matter: no step has shown the player those that a deal would have.
    """
    assert position.player is not None
    viewer = Onlooker.ALL_OPEN if position.is_arranged else position.player
    try:
        return _Refusal(spelling, Sight(position, catch_up(None, position), viewer), typed).explain()
    except Fault:
        return f"that is not allowed; the legal moves are {listing(position.moves(), 'and', 12)}"


class _Refusal:
    def __init__(self, spelling: Spelling, sight: Sight, typed: Typed) -> None:
        self.spelling, self.sight, self.legal, self.typed = spelling, sight, sight.moves(), typed
        self.inquiry = Inquiry(sight)

    def because(self, headline: str, reason: str) -> str:
        return (
            f"{headline}: {reason}" if reason else f"{headline}; the legal moves are {listing(self.legal, 'and', 12)}"
        )

    def explain(self) -> str:
        typed, inquiry = self.typed, self.inquiry
        offers = [
            one for one in inquiry.offers if typed.name in (None, one.name) and bool(one.cards) == bool(typed.cards)
        ]
        if not offers:
            return self.because(f"{typed.name or ' '.join(typed.cards) or typed.value} is not a move now", "")
        if not typed.cards:
            return self.barred(offers, None)
        card = typed.cards[0]
        allowed = [offer for offer in offers if inquiry.may_play(offer, card)]
        return (self.wrong_catch() or self.barred(allowed, card)) if allowed else self.wrong_card(offers[0], card)

    def wrong_card(self, offer: Offer, card: str) -> str:
        own = (
            zone for zone in self.spelling.rules.zones.values() if zone.owner == "player" and zone.seen_by != "nobody"
        )
        if not any(card in self.sight.cards(Place(zone.name, self.sight.player)) for zone in own):
            return f"you do not hold {card}"
        return self.because(f"{card} cannot be played", self.inquiry.why_not_card(offer, card))

    def wrong_catch(self) -> str | None:
        card, *others = self.typed.cards
        own = [move for move in self.legal if move.cards == (card,)]
        catches = list(dict.fromkeys(" ".join(move.takes) for move in own if move.takes))
        must = all(move.takes for move in own)
        if not own or not (others or self.typed.takes is not None or must):
            return None
        verb = "must" if must else "can"
        headline = f"{card} {verb} take {listing(catches, most=6)}" if catches else f"{card} can take nothing"
        offer = next((offer for offer in self.inquiry.offers if offer.catches and not offer.names), None)
        reason = self.inquiry.why_not_catch(offer, card, self.typed.takes or others) if offer else ""
        return f"{headline}: {reason}" if reason else headline

    def barred(self, offers: list[Offer], card: str | None) -> str:
        typed = self.typed
        offer = next((offer for offer in offers if bool(offer.names) == (typed.value is not None)), offers[0])
        headline = " ".join(filter(None, [offer.name, *typed.cards, typed.value])) + " is not allowed"
        type, text = offer.named.type, typed.value or ""
        named = self.spelling.word(type, text) if type.kind == "word" else whole_number(text)
        return self.because(headline, self.inquiry.why_not(offer, card, named))
