"""Reads the words that people and programs use for cards, zones and seats."""

import re
from collections.abc import Iterable

from cardrules_dsl.diagnostics.wording import did_you_mean, listing, quote
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.types import CARDS, CATCHES, SEAT, Type
from cardrules_interpreter.engine import Engine, Place, Plain

_HOLLOW_SUITS = str.maketrans("♢♡♤♧", "♦♥♠♣", "\ufe0e\ufe0f")


class Spelling:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.rules, self.deck = engine, engine.rules, engine.rules.deck
        self.ids: dict[str, str] = {}
        for card in engine.cards:
            suit = card.traits["suit"]
            symbol = self.deck.looks["suit"][suit].symbol if suit else ""
            around = (
                card.id.split(suit, 1) if symbol and self.deck.suit_first else card.id.rsplit(suit, 1) if symbol else []
            )
            self.ids |= {word.lower(): card.id for word in (symbol.join(around), card.name, card.id) if word}

    def __reduce__(self) -> tuple[object, ...]:
        return Spelling, (self.engine,)

    def __deepcopy__(self, memo: dict[int, object]) -> "Spelling":
        return self

    def find_card(self, word: str) -> str | None:
        return self.ids.get(word.translate(_HOLLOW_SUITS).lower())

    def card(self, word: object) -> str:
        id = self.find_card(word) if isinstance(word, str) else None
        if id is None:
            raise ValueError(self.no_such_card(str(word)))
        return id

    def no_such_card(self, word: str) -> str:
        close = did_you_mean(word, (card.id for card in self.engine.cards))
        return f"the deck has no card {quote(word)}; {close or f'cards are written like {self.engine.cards[-1].id}'}"

    def cards(self, given: object) -> list[str]:
        """Read a list of ids, or one text with spaces or commas between them."""
        if isinstance(given, str):
            given = re.findall(r"[^\s,]+", given)
        if not isinstance(given, Iterable):
            raise ValueError(f"cards are given as a list of ids, not as {given!r}")
        return [self.card(word) for word in given]

    def zone(self, name: object) -> Zone:
        if not isinstance(name, str) or name not in self.rules.zones:
            raise ValueError(f"there is no zone {quote(str(name))}; the zones are {listing(self.rules.zones, 'and')}")
        return self.rules.zones[name]

    def pile(self, name: str, owner: int | None) -> Place:
        zone = self.zone(name)
        piles = self.engine.shares(zone)
        if not zone.owner:
            return piles[0]
        if not isinstance(owner, int) or not 0 <= owner < len(piles):
            who = "seat" if zone.owner == "player" else "side"
            raise ValueError(f"`{name}` needs an owner: a {who} from 0 to {len(piles) - 1}, not {owner!r}")
        return piles[owner]

    def seat(self, seat: object, what: str = "a seat") -> int:
        if not isinstance(seat, int) or not 0 <= seat < self.engine.players:
            raise ValueError(f"{what} is a number from 0 to {self.engine.players - 1}, not {seat!r}")
        return seat

    def word(self, type: Type, text: str) -> str | None:
        """Read a suit, rank or class by its own word, its label or its symbol."""
        text = text.translate(_HOLLOW_SUITS).lower()
        looks = next((looks for trait, looks in self.deck.looks.items() if self.deck.type(trait) == type), {})
        for word in type.members:
            if text in (word.lower(), *((looks[word].label.lower(), looks[word].symbol) if word in looks else ())):
                return word
        return None


def written(type: Type, value: Plain, between_catches: str) -> str:
    """Return a value as a rule file would say it."""
    items = value if isinstance(value, list) else [value]
    if type == CATCHES:
        return between_catches.join(written(CARDS, catch, "") for catch in items) or "none"
    nothing = "nobody" if SEAT in (type, type.of) else "none"
    return " ".join(nothing if item is None else spell(item) for item in items) or nothing
