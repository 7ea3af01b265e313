"""Recognises a bundled deck that was copied into a file, as it is in merged rules and in old saves."""

from ..diagnostics.findings import Report
from ..merging.inherit import merge
from ..model.deck import Deck
from ..model.rules import Rules
from ..reading.files import RuleFile, bundled_decks, read_files
from .deck import read_deck


def deck_files_like(rules: Rules) -> list[RuleFile]:
    """Return the files of the bundled deck that calls every card and suit what these rules call it, if one does."""
    for name in bundled_decks():
        files = read_files(name, Report())
        if _is_named_alike(rules.deck, read_deck(merge(files, Report()).deck, Report())):
            return files
    return []


def _is_named_alike(own: Deck, bundled: Deck) -> bool:
    cards = {card.id: (card.traits, card.label) for card in bundled.cards}
    shared = [card for card in own.cards if card.id in cards]
    ranks = (
        own.looks["rank"][rank] == look for rank, look in bundled.looks["rank"].items() if rank in own.looks["rank"]
    )
    one, other = (
        {suit: (look.label, look.symbol, look.colour) for suit, look in deck.looks["suit"].items()}
        for deck in (own, bundled)
    )
    is_same = one == other and all(ranks)
    return is_same and bool(shared) and all(cards[card.id] == (card.traits, card.label) for card in shared)
