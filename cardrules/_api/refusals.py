"""Finds the legal move that was meant, or says why there is none. The rule file's `because` gives the words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from cardrules_dsl.model.steps import Offer
from cardrules_dsl.model.types import CARD, NUMBER
from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Fault, Inquiry, Move, Onlooker, Place, Position, Sight, catch_up, moves_running

from .._words.language import language, later
from .._words.lexicon import Lexicon
from .notation import IllegalMove, Typed, read_move, readings
from .spelling import Spelling


def index_of(spelling: Spelling, position: Position, move: object, lexicon: Lexicon | None = None) -> int:
    """Return a move's place among the legal ones. Raises IllegalMove, in a lexicon's words or else in ids."""
    legal = position.moves()
    if position.player is None:
        raise IllegalMove(later("the match is over"))
    if isinstance(move, Move):
        if move in legal:
            return next((index for index, one in enumerate(legal) if one is move), legal.index(move))
        # Its text might be a short form of some other move, so it is only explained.
        raise _refusal(spelling, position, [replace(read_move(spelling, str(move)), name=move.name)], lexicon)
    if not isinstance(move, str):
        raise IllegalMove(f"a move is one of `moves()` or its text, not {move!r}")
    if (own := [index for index, one in enumerate(legal) if str(one) == move]) and not own[1:]:
        return own[0]
    tried = []
    for alike in readings(spelling, move):
        fitting = [*dict.fromkeys(one for typed in alike for one in _fitting(typed, legal))]
        if len(fitting) == 1 and (alike[1:] or len(_fitting(alike[0], legal)) == 1):
            return legal.index(fitting[0])
        if fitting:
            words = lexicon or Lexicon(language())
            listed = _listed(words, words.move_labels(_fitting(alike[0], legal) if not alike[1:] else fitting), "or", 8)
            raise IllegalMove(words.language.phrase("that could be {moves}; say which", moves=listed))
        tried.append(alike)
    is_in_words = tried[-1][0].cards and not tried[0][0].cards
    raise _refusal(spelling, position, tried[-1 if is_in_words else 0], lexicon)


def _fitting(typed: Typed, legal: list[Move]) -> list[Move]:
    fitting = [one for one in legal if typed.fits(one)]
    if len(fitting) > 1:
        # With two ways to read the sides of `x`, the one as typed comes first.
        whole = [one for one in fitting if typed.is_whole(one)]
        fitting = [one for one in whole if list(one.cards) == typed.cards] or whole or fitting
    return fitting or [one for one in legal if typed.names_catch_of(one)]


def indexes_of(spelling: Spelling, position: Position, move: object, lexicon: Lexicon | None = None) -> list[int]:
    """Like `index_of`, but several cards stand for as many moves of a kind that the rules `gather`."""
    if not isinstance(move, str) or not is_gathered(spelling, position.moves()):
        return [index_of(spelling, position, move, lexicon)]
    try:
        return [index_of(spelling, position, move, lexicon)]
    except IllegalMove:
        alike = next(readings(spelling, move))
        typed = next(
            (one for one in alike if all(Typed(one.name, [id]).fits_any(position.moves()) for id in one.cards)),
            alike[0],
        )
        if len(typed.cards) < 2 or typed.takes is not None or typed.values:
            raise
    words, indexes = lexicon or Lexicon(language()), list[int]()
    if len(typed.cards) > (most := moves_running(_sight(position))):
        raise IllegalMove(words.language.plural("choose only one card", "choose only {n} cards", most))
    for at, card in enumerate(typed.cards):
        if card in typed.cards[:at]:
            raise IllegalMove(words.language.phrase("{card} is given twice", card=words.cards.the(card)))
        indexes.append(index_of(spelling, position, f"{typed.name or ''} {card}", lexicon))
        position = position.after(indexes[-1])
    return indexes


def gathered_names(spelling: Spelling) -> set[str]:
    return {offer.name for offer in spelling.rules.offers if offer.entry in spelling.rules.display.gather}


def is_gathered(spelling: Spelling, legal: list[Move]) -> bool:
    return cards_at_once(legal) == 1 and legal[0].name in gathered_names(spelling)


def cards_at_once(legal: list[Move]) -> int:
    """Return how many cards are to be picked, if every move is of one kind and only plays that many."""
    shapes = {(move.name, len(move.cards), move.takes, move.value) for move in legal}
    return len(legal[0].cards) if len(shapes) == 1 and not legal[0].takes and legal[0].value is None else 0


def _listed(lexicon: Lexicon, texts: Iterable[str], joint: Literal["and", "or"], most: int) -> str:
    names = [*texts]
    return ", ".join([*names[:most], "..."]) if len(names) > most else lexicon.language.listing(names, joint)


def _sight(position: Position) -> Sight:
    """The player reads a refusal, so it is worked out from the player's sight alone.

    Cards that were laid out by hand are another matter: no step has shown the player those that a deal would have.
    """
    assert position.player is not None
    return Sight(position, catch_up(None, position), Onlooker.ALL_OPEN if position.is_arranged else position.player)


def _refusal(spelling: Spelling, position: Position, alike: list[Typed], lexicon: Lexicon | None) -> IllegalMove:
    sight = _sight(position)
    held = {
        card
        for zone in spelling.rules.zones.values()
        if zone.owner == "player" and zone.seen_by != "nobody"
        for card in sight.cards(Place(zone.name, sight.player))
    }
    typed = max(alike, key=lambda one: (bool(held.intersection(one.cards[:1])), held.issuperset(one.cards)))
    refusal = _Refusal(spelling, sight, held, typed, lexicon or Lexicon(language()))
    try:
        return IllegalMove(refusal.explain())
    except Fault:
        return IllegalMove(refusal.because(refusal.phrase("that is not allowed"), ""))


class _Refusal:
    def __init__(self, spelling: Spelling, sight: Sight, held: set[str], typed: Typed, lexicon: Lexicon) -> None:
        self.spelling, self.legal, self.held, self.typed = spelling, sight.moves(), held, typed
        self.lexicon, self.phrase, self.the = lexicon, lexicon.language.phrase, lexicon.cards.the
        self.inquiry = Inquiry(sight)

    def with_reason(self, headline: str, reason: str) -> str:
        return (
            self.phrase("{label}: {value}", label=headline, value=self.lexicon.reason(reason)) if reason else headline
        )

    def because(self, headline: str, reason: str) -> str:
        if reason:
            return self.with_reason(headline, reason)
        legal = _listed(self.lexicon, self.lexicon.move_labels(self.legal), "and", 12)
        return self.lexicon.language.plural(
            "{refusal}; the only legal move is {moves}",
            "{refusal}; the legal moves are {moves}",
            len(self.legal) if self.lexicon.rules else 2,
            refusal=headline,
            moves=legal,
        )

    def explain(self) -> str:
        typed, inquiry = self.typed, self.inquiry
        meant = [one for one in inquiry.offers if typed.name in (None, one.name)]
        offers = [one for one in meant if bool(one.cards) == bool(typed.cards)]
        several = [one for one in meant if one.plays_several]
        if several and typed.cards and (typed.cards[1:] or not offers) and not typed.takes:
            return self.wrong_cards(several[0])
        if not offers and (naming := [one for one in meant if any(part.local.type == CARD for part in one.names)]):
            return self.barred(naming, None)
        if typed.takes and not typed.cards:
            return self.because(self.phrase("you cannot take {cards}", cards=self.lexicon.cards.some(typed.takes)), "")
        if not offers:
            what = (
                (typed.name and self.lexicon.move_name(typed.name))
                or self.lexicon.cards.row(typed.cards)
                or " ".join(typed.values)
            )
            reason = self.why_no_card(meant[0]) if typed.name and meant and not typed.cards else ""
            return self.because(self.phrase("{move} is not a move now", move=what), reason)
        if not typed.cards:
            return self.barred(offers, None)
        card = typed.cards[0]
        allowed = [offer for offer in offers if inquiry.may_play(offer, card)]
        if not typed.name and offers[0] not in allowed and not any(card in move.cards for move in self.legal):
            # A bare card means the first kind of move.
            allowed = []
        return (
            (self.wrong_catch(allowed) or self.barred(allowed, card)) if allowed else self.wrong_card(offers[0], card)
        )

    def why_no_card(self, offer: Offer) -> str:
        """Say what bars a kind of move, if one reason holds for every card that it could be made with."""
        named = [number for text in self.typed.values if (number := whole_number(text)) is not None]
        is_numeric = all(one.local.type == NUMBER for one in offer.names) and len(named) == len(offer.names)
        cards = (card for card in self.held if is_numeric and self.inquiry.may_play(offer, card))
        reasons = {self.inquiry.why_not(offer, card, named) for card in cards}
        return reasons.pop() if len(reasons) == 1 else ""

    def wrong_card(self, offer: Offer, card: str) -> str:
        if card not in self.held:
            return self.phrase("you do not hold {cards}", cards=self.the(card))
        return self.because(
            self.phrase("{card} cannot be played", card=self.the(card)), self.inquiry.why_not_card(offer, card)
        )

    def wrong_cards(self, offer: Offer) -> str:
        cards, language = self.typed.cards, self.lexicon.language
        if twice := next((card for card in cards if cards.count(card) > 1), None):
            return self.phrase("{card} is given twice", card=self.the(twice))
        if missing := [card for card in cards if card not in self.held]:
            return self.phrase("you do not hold {cards}", cards=self.lexicon.cards.some(missing))
        if (wanted := cards_at_once(self.legal)) and wanted != len(cards):
            return language.plural("choose exactly one card", "choose exactly {n} cards", wanted)
        return self.barred([offer], None)

    def wrong_catch(self, allowed: list[Offer]) -> str | None:
        (card, *others), names = self.typed.cards, self.lexicon.cards
        own = [move for move in self.legal if move.cards == (card,)]
        if any(offer.names or offer.catches or self.inquiry.why_not(offer, card, []) for offer in allowed):
            own = [move for move in own if self.typed.name in (None, move.name)]
        if (
            own
            and all(offer.names for offer in allowed)
            and not any(map(Typed(None, [], None, self.typed.values).fits, own))
        ):
            return None
        catches = dict.fromkeys(
            (names.some if self.lexicon.rules else names.row)(move.takes) for move in own if move.takes
        )
        must = all(move.takes for move in own)
        if not own or not (others or self.typed.takes is not None or must):
            return None
        if others and not any(offer.catches for offer in allowed):
            return self.phrase("choose one card at a time")
        parts = {"card": self.the(card), "catches": _listed(self.lexicon, catches, "or", 6)}
        headline = (
            self.phrase("{card} must take {catches}", **parts)
            if must
            else self.phrase("{card} can take {catches}", **parts)
        )
        offer = next((offer for offer in self.inquiry.offers if offer.catches and not offer.names), None)
        reason = self.inquiry.why_not_catch(offer, card, self.typed.takes or others) if offer else ""
        return self.with_reason(headline if catches else self.phrase("{card} can take nothing", **parts), reason)

    def barred(self, offers: list[Offer], card: str | None) -> str:
        typed, lexicon = self.typed, self.lexicon
        offer = min(
            offers, key=lambda one: (bool(one.names) != bool(typed.values), bool(one.takes) != bool(typed.takes))
        )
        named, said, texts = list[int | str](), list[str](), iter(typed.values)
        for type in (one.local.type for one in offer.names):
            text = typed.cards[-1] if type == CARD and typed.cards else next(texts, "")
            value = (
                self.spelling.word(type, text)
                if type.kind == "word"
                else self.spelling.find_card(text)
                if type == CARD
                else whole_number(text)
            )
            if type != CARD or value is None:
                said.append(lexicon.value(value, type) if value is not None and lexicon.rules else text)
            if value is None:
                break
            named.append(value)
        move = " ".join(filter(None, [lexicon.move_name(offer.name), lexicon.cards.row(typed.cards), *said, *texts]))
        headline = self.phrase("“{move}” is not allowed", move=move) if lexicon.rules else f"{move} is not allowed"
        return self.because(
            headline,
            self.inquiry.why_not(offer, card, named, typed.cards if offer.plays_several else typed.takes or ()),
        )
