"""Every way to type a card: whatever the product prints for it in any language, and the usual notations."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import product

from cardrules_dsl.model.deck import Card

from .cards import CardNames
from .language import unaccented

SIGNS = str.maketrans("♢♡♤♧❤♥−", "♦♥♠♣♥♥-", "\ufe0e\ufe0f")


def squeezed(text: str) -> str:
    """What is left of a text once case, accents, spaces and punctuation are set aside."""
    plain = unaccented(text.translate(SIGNS)).casefold().replace("œ", "oe").replace("æ", "ae").replace("ı", "i")
    return re.sub(r"[-\s_'’,]", "", plain)


def spellings(names: CardNames, trait: str, word: str) -> set[str]:
    """The ways to type a suit, a rank or a class."""
    look, own = names.deck.looks[trait][word], names.traits[trait][word]
    return {word, look.label, look.symbol, names.word(trait, word), own.label, own.short, *own.typed} - {""}


def _texts(names: CardNames, card: Card) -> Iterator[str]:
    id, split = card.id, names.language.split_article
    whole = (
        names.full(id),
        names.the(id),
        names.bare(id),
        names.title(id),
        card.label,
        card.name,
        *names.own[id].typed,
    )
    yield from (text for name in whole for text in (name, split(name)[1]))
    if suit := card.traits["suit"]:
        suits = spellings(names, "suit", suit)
        if kind := card.traits["class"]:
            kinds = {names.title(id), card.label, *spellings(names, "class", kind)}
            yield from (text for pair in product(suits, kinds) for text in ("".join(pair), "".join(pair[::-1])))
            yield from map(" ".join, product(kinds, names.language.grammar["links"], suits))
            yield names.word("suit", suit)
        elif names.is_lettered(card):
            # The initials of one language, so that `RC` is not taken for the king of clubs alone.
            yield names.short_word("rank", card.traits["rank"]) + names.word("suit", suit)[0]
        for rank, sign in product(spellings(names, "rank", card.traits["rank"]), suits):
            yield from (f"{rank} {link} {sign}" for link in ("", *names.language.grammar["links"]))
            # Only the suit's own letter may come first, or `TD` would be the queen of clubs too.
            yield from [sign + rank] if sign in (suit, names.symbol(card)) else []


def card_index(languages: Iterable[CardNames]) -> dict[str, tuple[str, ...]]:
    """Return the cards that each squeezed text can mean. A card's printed name outranks any other."""
    index: dict[str, dict[str, None]] = defaultdict(dict)
    printed: dict[str, dict[str, None]] = defaultdict(dict)
    for names in languages:
        for card in names.cards.values():
            for text in _texts(names, card):
                index[squeezed(text)][card.id] = None
            for text in (names.full(card.id), names.the(card.id), names.bare(card.id)):
                printed[squeezed(text)][card.id] = None
    return {text: tuple(ids) for text, ids in (index | printed).items() if text}
