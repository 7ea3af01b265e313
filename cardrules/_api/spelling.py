"""Reads the words that people and programs use for cards, zones and seats."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from cardrules_dsl.diagnostics.wording import listing, nearest, quote
from cardrules_dsl.model.deck import TRAITS
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.types import CARDS, CATCHES, SEAT, Type
from cardrules_interpreter.engine import Engine, Place, Plain

from .._words.language import Language, either, known_languages, language, later
from .._words.lexicon import Lexicon
from .._words.typing_cards import SIGNS, card_index, spellings, squeezed

T = TypeVar("T")
_LONGEST_NAME = 8


def longest(words: list[str], names: Mapping[str, T]) -> tuple[int, T] | None:
    """Return how many of the first words make up the longest name, and what it names."""
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        if (text := squeezed("".join(words[:length]))) in names:
            return length, names[text]
    return None


class Spelling:
    """Ids come first, and the words of the languages are read only when a text needs them."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.rules, self.deck = engine, engine.rules, engine.rules.deck
        self.lexicons: dict[str, Lexicon] = {}
        self.ids: dict[str, str] = {}
        for card in engine.cards:
            suit = card.traits["suit"]
            symbol = self.deck.looks["suit"][suit].symbol if suit else ""
            around = (
                card.id.split(suit, 1) if symbol and self.deck.suit_first else card.id.rsplit(suit, 1) if symbol else []
            )
            self.ids |= {
                word.translate(SIGNS).lower(): card.id for word in (symbol.join(around), card.name, card.id) if word
            }

    def __reduce__(self) -> tuple[object, ...]:
        return Spelling, (self.engine,)

    def __deepcopy__(self, memo: dict[int, object]) -> "Spelling":
        return self

    def lexicon(self, language: Language) -> Lexicon:
        if language.code not in self.lexicons:
            self.lexicons.setdefault(language.code, Lexicon(language, self.engine))
        return self.lexicons[language.code]

    @property
    def all_lexicons(self) -> list[Lexicon]:
        return [self.lexicon(language(code)) for code in known_languages()]

    @cached_property
    def names(self) -> dict[str, tuple[str, ...]]:
        return card_index(lexicon.cards for lexicon in self.all_lexicons)

    def keywords(self, *keys: str) -> set[str]:
        """Return some of the grammars' little words, from every language."""
        return {squeezed(word) for code in known_languages() for key in keys for word in language(code).grammar[key]}

    def is_filler(self, word: str) -> bool:
        """A figure in brackets is what a table writes after a card."""
        return squeezed(word) in ("", *self.keywords("articles", "fillers")) or (word[0], word[-1]) == ("(", ")")

    def find_card(self, word: str) -> str | None:
        return self.ids.get(word.translate(SIGNS).lower())

    def next_card(self, words: list[str]) -> tuple[int, tuple[str, ...]] | None:
        """Return how many of the first words name a card, and each card that they can mean."""
        found, id = longest(words, self.names), self.find_card(words[0])
        # An id in brackets picks one of the cards that share a name.
        if found and (picked := self.find_card("".join(words[found[0] : found[0] + 1])[1:-1])) in found[1]:
            return (found[0] + 1, (picked,)) if picked and self.is_filler(words[found[0]]) else found
        if id and (not found or found[0] == 1):
            return 1, (id, *(other for other in (found[1] if found else ()) if other.startswith(f"{id}.")))
        return found

    def card(self, word: object) -> str:
        ids = self.cards(word) if isinstance(word, str) else []
        if len(ids) != 1:
            raise ValueError(self.no_such_card(str(word)))
        return ids[0]

    def no_such_card(self, word: str) -> str:
        ids = {card.id: card.id for card in self.engine.cards}
        close = ids.get(nearest(word, ids) or "") or next(
            iter(self.names.get(nearest(squeezed(word), self.names) or "", ())), ""
        )
        if close:
            return later("the deck has no card {text}; did you mean {card}?", text=quote(word), card=quote(close))
        return later("the deck has no card {text}; cards are written like {card}", text=quote(word), card=[*ids][-1])

    def cards(self, given: object) -> list[str]:
        """Read a list of cards, or one text with spaces, commas or + between them."""
        if not isinstance(given, Iterable):
            raise ValueError(f"cards are given as a list of ids, not as {given!r}")
        if not isinstance(given, str):
            return [(isinstance(word, str) and self.find_card(word)) or self.card(word) for word in given]
        words = re.findall(r"[^\s,+]+", given)
        ids = [*filter(None, map(self.find_card, words))]
        if len(ids) == len(words):
            return ids
        ids = []
        while words:
            length, meant = self.next_card(words) or (1, ())
            if not meant and not self.is_filler(words[0]):
                raise ValueError(self.no_such_card(words[0]))
            if len({id.partition(".")[0] for id in meant}) > 1:
                raise ValueError(which(" ".join(words[:length]), meant))
            ids += [next((id for id in meant if id not in ids), meant[0])] if meant else []
            del words[:length]
        return ids

    def zone(self, name: object) -> Zone:
        if not isinstance(name, str) or name not in self.rules.zones:
            raise ValueError(f"there is no zone {quote(str(name))}; the zones are {listing(self.rules.zones, 'and')}")
        return self.rules.zones[name]

    def holder(self, text: str) -> str | None:
        """Return the zone or the counter that goes by this label, in any language."""
        holders: dict[str, Zone | Counter] = {**self.rules.zones, **self.rules.counters}
        labelled = ((name, lexicon.label(one.entry)) for lexicon in self.all_lexicons for name, one in holders.items())
        return next((name for name, label in labelled if squeezed(text) in (squeezed(label), squeezed(name))), None)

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

    def own_word(self, type: Type, text: str) -> str | None:
        """Read a suit, rank or class by its own word, its label or its symbol."""
        text = text.translate(SIGNS).lower()
        looks = next((looks for trait, looks in self.deck.looks.items() if self.deck.type(trait) == type), {})
        for word in type.members:
            if text in (word.lower(), *((looks[word].label.lower(), looks[word].symbol) if word in looks else ())):
                return word
        return None

    def words(self, type: Type) -> dict[str, str]:
        """Return the words of a type, by their squeezed names in every language."""
        traits = [trait for trait in TRAITS if self.deck.type(trait) == type]
        named = (
            (word, spellings(one.cards, trait, word))
            for one in self.all_lexicons
            for trait in traits
            for word in type.members
        )
        labels = {
            squeezed(one.value(word, type)): word for one in self.all_lexicons for word in type.members if not traits
        }
        return (
            labels
            | {squeezed(text): word for word, texts in named for text in texts}
            | {squeezed(word): word for word in type.members}
        )

    def word(self, type: Type, text: str) -> str | None:
        return self.own_word(type, text) or self.words(type).get(squeezed(text))


def which(text: str, ids: Iterable[str]) -> str:
    return later("{text} could be {cards}; say which", text=quote(text), cards=either(ids))


def written(type: Type, value: Plain, between_catches: str) -> str:
    """Return a value as a rule file would say it."""
    items = value if isinstance(value, list) else [value]
    if type == CATCHES:
        return between_catches.join(written(CARDS, catch, "") for catch in items) or "none"
    nothing = "nobody" if SEAT in (type, type.of) else "none"
    return " ".join(nothing if item is None else spell(item) for item in items) or nothing
