"""Reads moves as people type them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product

from cardrules_dsl.diagnostics.wording import printable, quote
from cardrules_dsl.model.types import CARDS, Type
from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Move, is_bare, named_by

from .._words.language import later
from .._words.typing_cards import SIGNS, squeezed
from .spelling import Spelling, longest

_MOST_READINGS = 256


class IllegalMove(ValueError):
    """The move cannot be made. The message says why."""

    __module__ = "cardrules"


def _values_of(move: Move) -> list[str]:
    """As text, so that a typed 5 can be a number or a rank."""
    return [*map(str, named_by(move))]


@dataclass
class Typed:
    """What a text says of a move. `takes` is None if it names no catch."""

    name: str | None = None
    cards: list[str] = field(default_factory=list)
    takes: list[str] | None = None
    values: list[str] = field(default_factory=list)

    def for_move(self, move: Move) -> "Typed":
        """A card may be what a move names, and not what it plays."""
        named = [id for id in self.cards if id in named_by(move) and self.cards.count(id) > move.cards.count(id)]
        return (
            Typed(
                self.name,
                [*(Counter(self.cards) - Counter(set(named))).elements()],
                self.takes,
                [*self.values, *dict.fromkeys(named)],
            )
            if named
            else self
        )

    def fits(self, move: Move) -> bool:
        return self.for_move(move).fits_as_it_is(move)

    def fits_as_it_is(self, move: Move) -> bool:
        if self.name not in (None, move.name) or (self.values and Counter(self.values) - Counter(_values_of(move))):
            return False
        if self.takes is None:
            return sorted(self.cards) in ([], sorted(move.cards), sorted(move.cards + move.takes))
        sides = (sorted(self.cards), sorted(self.takes))
        if not self.takes:
            return bool(move.takes) and sides[0] == sorted(move.cards)
        return (sorted(move.cards), sorted(move.takes)) in (sides, sides[::-1])

    def names_catch_of(self, move: Move) -> bool:
        """As in "take the 4♣", or "take the 4♣ with the 4♠"."""
        is_verb_first = self.name == move.name if self.takes is None else not self.cards and not self.name
        named = sorted([*self.cards, *(self.takes or ())])
        return is_verb_first and bool(move.takes) and named in (sorted(move.takes), sorted(move.cards + move.takes))

    def fits_any(self, moves: list[Move]) -> bool:
        return any(map(self.fits, moves))

    def is_whole(self, move: Move) -> bool:
        """Whether this is the move's own text, not a short form of it."""
        typed = self.for_move(move)
        named = len(typed.cards) + len(typed.takes or ()) == len(move.cards) + len(move.takes)
        are_values = typed.values == _values_of(move) or (
            typed is not self
            and {*typed.values} == {*_values_of(move)}
            and self.cards == [*move.cards, *(id for id in _values_of(move) if id in self.cards)]
        )
        return named and are_values and (self.name is not None or is_bare(move))


def read_move(spelling: Spelling, text: str) -> Typed:
    """Return the first reading of a text."""
    return next(readings(spelling, text))[0]


def readings(spelling: Spelling, text: str) -> Iterator[list[Typed]]:
    """Yield what a text says in ids and the rule file's own names, then all that it can say in people's words."""
    words = re.findall(r"[^\s,+]+", text[:2000])
    if not words:
        raise IllegalMove(later("no move was given"))
    if plain := _in_own_names(spelling, words[:]):
        yield [plain]
    try:
        yield _in_words(spelling, words)
    except IllegalMove:
        if not plain:
            raise


def _what_is_named(spelling: Spelling) -> tuple[list[Type], int]:
    """Return the kinds of thing that moves name, and the most that one move names."""
    offers = spelling.rules.offers
    kinds = [one.local.type for offer in offers for one in offer.names]
    return kinds, max((len(offer.names) for offer in offers), default=0)


def _in_own_names(spelling: Spelling, words: list[str]) -> Typed | None:
    offers = spelling.rules.offers
    names = {_squeezed(offer.name): offer.name for offer in offers}
    kinds, most = _what_is_named(spelling)
    typed = Typed(names.get(_squeezed("".join(words))))
    if typed.name:
        return typed
    while words:
        word = words.pop(0)
        values = filter(None, (spelling.own_word(kind, word) for kind in kinds))
        if card := spelling.find_card(word):
            (typed.cards if typed.takes is None else typed.takes).append(card)
        elif _squeezed(word) in names and typed.name is None:
            typed.name = names[_squeezed(word)]
        elif len(typed.values) < most and (value := next(values, whole_number(word))) is not None:
            typed.values.append(str(value))
        elif word.lower() in ("x", "×", "takes") and typed.takes is None:
            typed.takes = []
        elif (parts := re.split("[xX×]", word, maxsplit=1))[1:] and any(map(spelling.find_card, parts)):
            words[:0] = filter(None, [parts[0], "x", parts[1]])
        else:
            return None
    return typed


def _in_words(spelling: Spelling, words: list[str]) -> list[Typed]:
    offers = spelling.rules.offers
    names = {squeezed(one.move_name(offer.name)): offer.name for one in spelling.all_lexicons for offer in offers}
    names |= {squeezed(offer.name): offer.name for offer in offers}
    kinds, most = _what_is_named(spelling)
    values = {text: word for kind in kinds for text, word in spelling.words(kind).items()}
    name, given = None, list[str]()
    cards: list[tuple[str, ...]] = []
    first_taken: int | None = None
    while words:
        word, length = words[0], 1
        card, named = spelling.next_card(words), longest(words, names) if name is None else None
        number = whole_number(word.translate(SIGNS)) if kinds else None
        if not (named or card or name or cards):
            named = _conjugated(word, names)
        if spelling.is_filler(word) and not word.isascii():
            # With its accent, `à` is no ace.
            card = None
        if name and not _has_cards(spelling, name) and longest(words, values):
            # After such a move's name, `as` is a rank and not the ace of spades.
            card = None
        if card and (not named or card[0] >= named[0]) and (number is None or card[0] > 1):
            length, meant = card
            cards.append(meant)
        elif named and not (cards and squeezed(word) in spelling.keywords("takes")):
            length, name = named
        elif len(given) < most and (found := longest(words, values) or (number is not None and (1, str(number)))):
            length = found[0]
            given.append(found[1])
        elif first_taken is None and squeezed(word) in ("x", "×", *spelling.keywords("takes")):
            first_taken = len(cards)
        elif not spelling.is_filler(word):
            words[1:1] = _parts_of(spelling, word, names)
        del words[:length]
    if not (name or given or cards):
        raise IllegalMove(later("no move was given"))
    chosen = (
        ids
        for ids in islice(product(*cards), _MOST_READINGS)
        if len(set(ids)) == len(ids) or not any(one[1:] for one in cards)
    )
    split = [
        Typed(name, [*ids[:first_taken]], None if first_taken is None else [*ids[first_taken:]], given)
        for ids in chosen
    ]
    return split or [Typed(name, [one[0] for one in cards], None, given)]


def _has_cards(spelling: Spelling, name: str) -> bool:
    offer = next(offer for offer in spelling.rules.offers if offer.name == name)
    return bool(offer.cards or offer.catches or any(one.choices.type == CARDS for one in offer.names))


def _conjugated(word: str, names: dict[str, str]) -> tuple[int, str] | None:
    """Read a verb whose ending differs from that of a move's name, as `passe` does from `passer`."""
    text = squeezed(word)
    alike = {name for label, name in names.items() if len(label) > 5 and label[:-2] in (text[:-1], text[:-2])}
    return (1, alike.pop()) if len(alike) == 1 else None


def _parts_of(spelling: Spelling, word: str, names: dict[str, str]) -> list[str]:
    """Split what was typed without spaces, as `bid2` and `V♥x9♣` are."""
    if (parts := re.split("[xX×]", word, maxsplit=1))[1:] and any(
        part and spelling.next_card([part]) for part in parts
    ):
        return [*filter(None, [parts[0], "x", parts[1]])]
    for at in range(min(len(word) - 1, 40), 0, -1):
        if squeezed(word[:at]) in names and not word[at].isalpha():
            return [word[:at], word[at:]] if word[at - 1] != "-" else [word[: at - 1], word[at - 1 :]]
    if whole_number(word) is None and not word.isalpha():
        raise IllegalMove(spelling.no_such_card(word))
    raise IllegalMove(later("{text} is not a card or a move", text=quote(printable(word))))


def _squeezed(name: str) -> str:
    return re.sub(r"[-_\s]", "", name).lower()
