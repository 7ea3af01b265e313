"""Between the engine's integers and the words that people and programs use."""

import re
from collections.abc import Iterable
from typing import Any

from cardrules_dsl.diagnostics.findings import did_you_mean, listing, quote
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Counter, Zone
from cardrules_dsl.model.terms import CARD, CARDS, SEAT, SIDE, TRUTH, Type
from cardrules_interpreter.compiling.layout import Pile
from cardrules_interpreter.compiling.program import Program

_HOLLOW_SUITS = str.maketrans("♢♡♤♧", "♦♥♠♣", "\ufe0e\ufe0f")


class Spelling:
    def __init__(self, program: Program) -> None:
        self.program, self.layout, self.rules = program, program.layout, program.rules
        self.deck = program.rules.deck
        self.numbers: dict[str, int] = {}
        for number, card in enumerate(self.layout.cards, 1):
            suit = card.traits["suit"]
            symbol = self.deck.looks["suit"][suit].symbol if suit else ""
            pictured = (
                symbol.join(card.id.split(suit, 1) if self.deck.suit_first else card.id.rsplit(suit, 1))
                if symbol
                else ""
            )
            self.numbers |= {word.lower(): number for word in (pictured, card.name, card.id) if word}
        self.counters: dict[int, tuple[Counter, int | None]] = {
            slot + owner: (counter, owner if counter.owner else None)
            for counter, slot in self.layout.counters.items()
            for owner in range(self.layout.owners(counter.owner))
            if not counter.name.startswith("_")
        }

    def find_card(self, word: str) -> int | None:
        return self.numbers.get(word.translate(_HOLLOW_SUITS).lower())

    def card(self, word: object) -> int:
        number = self.find_card(word) if isinstance(word, str) else None
        if number is None:
            raise ValueError(self.no_such_card(str(word)))
        return number

    def no_such_card(self, word: str) -> str:
        close = did_you_mean(word, (card.id for card in self.layout.cards))
        return f"the deck has no card {quote(word)}; {close or f'cards are written like {self.layout.cards[-1].id}'}"

    def cards(self, given: object) -> list[int]:
        """Read a list of ids, or one text with spaces or commas between them."""
        if isinstance(given, str):
            given = re.findall(r"[^\s,]+", given)
        if not isinstance(given, Iterable):
            raise ValueError(f"cards are given as a list of ids, not as {given!r}")
        return [self.card(word) for word in given]

    def ids(self, numbers: Iterable[int]) -> list[str]:
        return [self.layout.cards[number - 1].id for number in numbers]

    def zone(self, name: object) -> Zone:
        if not isinstance(name, str) or name not in self.rules.zones:
            raise ValueError(f"there is no zone {quote(str(name))}; the zones are {listing(self.rules.zones, 'and')}")
        return self.rules.zones[name]

    def pile(self, name: str, owner: int | None) -> Pile:
        zone = self.zone(name)
        piles = self.layout.piles_of(zone)
        if not zone.owner:
            return piles[0]
        if not isinstance(owner, int) or not 0 <= owner < len(piles):
            who = "seat" if zone.owner == "player" else "side"
            raise ValueError(f"`{name}` needs an owner: a {who} from 0 to {len(piles) - 1}, not {owner!r}")
        return piles[owner]

    def seat(self, seat: object, what: str = "a seat") -> int:
        if not isinstance(seat, int) or not 0 <= seat < self.layout.players:
            raise ValueError(f"{what} is a number from 0 to {self.layout.players - 1}, not {seat!r}")
        return seat

    def plain(self, type: Type, value: Any) -> Any:
        """Return an engine's value as JSON data."""
        if type.of:
            return [self.plain(type.of, item) for item in value]
        if type.kind == "catches":
            return [self.plain(CARDS, catch) for catch in value]
        if type == CARDS:
            return list(self.layout.ids(value))
        if type == CARD or type.kind in ("word", "none"):
            return (self.ids([value])[0] if type == CARD else type.members[value - 1]) if value else None
        if type in (SEAT, SIDE):
            return value if value >= 0 else None
        return bool(value) if type == TRUTH else value

    def text(self, type: Type, value: Any, between_catches: str) -> str:
        """Return an engine's value as a rule file would say it."""
        plain = self.plain(type, value)
        if type.kind == "catches":
            return between_catches.join(map(" ".join, plain)) or "none"
        items = plain if isinstance(plain, list) else [plain]
        nothing = "nobody" if SEAT in (type, type.of) else "none"
        return " ".join(nothing if item is None else spell(item) for item in items) or nothing

    def word(self, type: Type, text: str) -> int | None:
        """Read a suit, rank or class by its own word, its label or its symbol."""
        text = text.translate(_HOLLOW_SUITS).lower()
        looks = next((looks for trait, looks in self.deck.looks.items() if self.deck.type(trait) == type), {})
        for number, word in enumerate(type.members, 1):
            if text in (word.lower(), *((looks[word].label.lower(), looks[word].symbol) if word in looks else ())):
                return number
        return None
