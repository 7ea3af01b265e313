"""Reads moves as people type them."""

import re
from dataclasses import dataclass, field

from cardrules_dsl.diagnostics.wording import printable, quote
from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Move, is_bare

from .spelling import Spelling


class IllegalMove(ValueError):
    """The move cannot be made. The message says why."""

    __module__ = "cardrules"


def _value_of(move: Move) -> str | None:
    """As text, so that a typed 5 can be a number or a rank."""
    return None if move.value is None else str(move.value)


@dataclass
class Typed:
    """What a text says of a move. `takes` is None if it names no catch."""

    name: str | None = None
    cards: list[str] = field(default_factory=list)
    takes: list[str] | None = None
    value: str | None = None

    def fits(self, move: Move) -> bool:
        if self.name not in (None, move.name) or self.value not in (None, _value_of(move)):
            return False
        if self.takes is None:
            return sorted(self.cards) in ([], sorted(move.cards), sorted(move.cards + move.takes))
        sides = (sorted(self.cards), sorted(self.takes))
        if not self.takes:
            return bool(move.takes) and sides[0] == sorted(move.cards)
        return (sorted(move.cards), sorted(move.takes)) in (sides, sides[::-1])

    def is_whole(self, move: Move) -> bool:
        """Whether this is the move's own text, not a short form of it."""
        named = len(self.cards) + len(self.takes or ()) == len(move.cards) + len(move.takes)
        return named and self.value == _value_of(move) and (self.name is not None or is_bare(move))


def read_move(spelling: Spelling, text: str) -> Typed:
    offers = spelling.rules.offers
    names = {_squeezed(offer.name): offer.name for offer in offers}
    kinds = [offer.named.type for offer in offers if offer.names]
    typed = Typed(names.get(_squeezed(text)))
    if typed.name:
        return typed
    words = re.findall(r"[^\s,+]+", text[:2000])
    while words:
        word = words.pop(0)
        number = whole_number(word)
        values = filter(None, (spelling.word(kind, word) for kind in kinds))
        if card := spelling.find_card(word):
            (typed.cards if typed.takes is None else typed.takes).append(card)
        elif _squeezed(word) in names and typed.name is None:
            typed.name = names[_squeezed(word)]
        elif typed.value is None and kinds and (value := next(values, number)) is not None:
            typed.value = str(value)
        elif word.lower() in ("x", "×", "takes") and typed.takes is None:
            typed.takes = []
        elif (parts := re.split("[xX×]", word, maxsplit=1))[1:] and any(map(spelling.find_card, parts)):
            words[:0] = filter(None, [parts[0], "x", parts[1]])
        elif any(char.isdigit() for char in word) and number is None:
            raise IllegalMove(spelling.no_such_card(word))
        else:
            raise IllegalMove(f"{quote(printable(word))} is not a card or a move")
    if typed == Typed():
        raise IllegalMove("no move was given")
    return typed


def _squeezed(name: str) -> str:
    return re.sub(r"[-_\s]", "", name).lower()
