"""Between the integers of a core and typed values: ids, places, moves and score sheets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

from cardrules_dsl.diagnostics.findings import RulesError, brought_home
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Value, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Offer
from cardrules_dsl.model.types import CARD, SEAT, Type
from cardrules_dsl.reading.files import Bundle, bundle_of

from ..compiling.context import Observer
from ..compiling.decisions import digits_of
from ..compiling.program import Program
from ..compiling.sites import Fault
from ..runtime.kinds import Slots
from ..runtime.slots import CARD_BITS, NAMED_BIAS, NAMED_SHIFT, ROUND
from .moves import Move

# A value as JSON data: a card is its id, a word is its text, and none and nobody are None.
Plain = bool | int | str | None | list["Plain"]
Options = tuple[tuple[str, Value], ...]
SETTLING = " (settling)"
_KEPT_MOVES = 4096
_alive: "WeakValueDictionary[tuple[Bundle, Options], Codec]" = WeakValueDictionary()


class Place(NamedTuple):
    """One owner's share of a zone, or of a counter."""

    name: str
    owner: int | None


class ScoreSheet(NamedTuple):
    """`items` has each side's points for every line in play, and `compared` each side's figures for every `most`."""

    number: int
    points: list[int]
    items: dict[str, list[int]]
    compared: dict[str, list[tuple[int, ...]]]


class _MovesByHead(dict[int, Move]):
    """Moves that take nothing are few and come again and again, so each is made once."""

    def __init__(self, make: Callable[[int], Move]) -> None:
        self.make = make

    def __missing__(self, head: int) -> Move:
        if len(self) >= _KEPT_MOVES:
            self.clear()
        return self.setdefault(head, self.make(head))


class Codec:
    """It pickles as its rule files, so whatever holds one can go to another process."""

    def __init__(self, rules: Rules, options: Mapping[str, Value], observer: Observer | None = None) -> None:
        self.program = Program(rules, options, observer)
        self.rules, self.layout = rules, self.program.layout
        self.ids = ("", *(card.id for card in self.layout.cards))
        self.places = [Place(pile.zone.name, pile.owner) for pile in self.layout.piles]
        self.piles = dict(zip(self.places, self.layout.piles, strict=True))
        self.counters = {
            slot + owner: Place(counter.name, owner if counter.owner else None)
            for counter, slot in self.layout.counters.items()
            for owner in range(self.layout.owners(counter.owner))
        }
        self.by_head, self.may_take = _MovesByHead(self.move), any(offer.catches for offer in rules.offers)
        self.key = bundle_of(rules.merged.files), tuple(options.items())
        if not observer:
            _alive.setdefault(self.key, self)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, self.key

    def __deepcopy__(self, memo: dict[int, object]) -> "Codec":
        return self

    def cards(self, mask: int) -> tuple[str, ...]:
        ids = []
        while mask:
            ids.append(self.ids[(mask & -mask).bit_length()])
            mask &= mask - 1
        return tuple(ids)

    def slot(self, counter: Place) -> int:
        return self.layout.counters[self.rules.counters[counter.name]] + (counter.owner or 0)

    def mask(self, ids: Iterable[str]) -> int:
        return sum({1 << self.layout.numbers[id] - 1 for id in ids})

    def plain(self, type: Type, value: int) -> Plain:
        kind = type.kind
        if kind == "cards":
            return [*self.cards(value)]
        if kind in ("card", "word", "none"):
            return (self.ids[value] if kind == "card" else type.members[value - 1]) if value else None
        if kind in ("seat", "side"):
            return value if value >= 0 else None
        return bool(value) if kind == "truth" else value

    def encoded(self, type: Type, value: Plain) -> int:
        if isinstance(value, list):
            return self.mask(map(str, value))
        if isinstance(value, str):
            return self.layout.numbers[value] if type == CARD else type.members.index(value) + 1
        return -(type == SEAT) if value is None else int(value)

    def move(self, head: int, taken: int = 0) -> Move:
        choice, card = self.program.choice(head), head & CARD_BITS
        offer, named = choice.offer, self.named(choice.offer, (head >> NAMED_SHIFT) - NAMED_BIAS)
        value = named if named[1:] else named[0] if named else None
        if offer.plays_several:
            return Move(offer.name, self.cards(taken), (), value, choice.bare)
        return Move(
            offer.name, (self.ids[card],) if card else (), self.cards(taken)[::-1], value, choice.bare and bool(card)
        )

    def named(self, offer: Offer, packed: int) -> tuple[int | str, ...]:
        codes = (
            [packed // stride % radix + low for low, radix, stride in digits_of(self.layout, offer)]
            if offer.names[1:]
            else [packed]
        )
        values = (self.plain(one.local.type, code) for one, code in zip(offer.names, codes, strict=False))
        return tuple(value for value in values if isinstance(value, int | str))

    def moves(self, legal: Slots) -> list[Move]:
        if not self.may_take:
            return [*map(self.by_head.__getitem__, legal[::2])]
        both = zip(legal[::2], legal[1::2], strict=True)
        return [self.move(head, taken) if taken else self.by_head[head] for head, taken in both]

    @cached_property
    def lines(self) -> dict[str, Entry]:
        """The lines of the score sheet by name. A settling line may share its own with a scoring item."""
        scoring = {item.entry.name for item in self.rules.scoring}
        return {
            line.name + SETTLING * (line.section == "settling" and line.name in scoring): line
            for line in self.program.lines
        }

    def keep_sheet(self, core: Slots) -> tuple[int, ...]:
        """Return the little of a core that its score sheet needs."""
        layout = self.layout
        return (*core[layout.sheet : layout.size], *core[layout.round_scores :][: layout.sides], core[ROUND])

    def sheet(self, kept: Sequence[int]) -> ScoreSheet:
        layout = self.layout

        def row(slot: int) -> list[int]:
            return list(kept[slot - layout.sheet :][: layout.sides])

        items = {name: row(layout.rows[line]) for name, line in self.lines.items()}
        measures = {name: rows for name, line in self.lines.items() if (rows := layout.measures.get(line))}
        compared = {name: list(zip(*map(row, rows), strict=True)) for name, rows in measures.items()}
        return ScoreSheet(kept[-1], row(layout.size), items, compared)

    def settings(self) -> str:
        """Name the options that differ from their defaults, as the command line takes them."""
        options = self.program.options.items()
        return "".join(
            f" --set {name}={spell(value)}" for name, value in options if value != self.rules.options[name].default
        )

    def blame(self, fault: Fault, note: str | None = None) -> RulesError:
        return RulesError([brought_home(fault.site.diagnostic(note), self.rules.merged.top.base)])


def _unpickled(bundle: Bundle, options: Options) -> Codec:
    """A forked worker finds the game ready, and compiles nothing."""
    return _alive.get((bundle, options)) or _read_again(bundle, options)


@lru_cache(maxsize=32)
def _read_again(bundle: Bundle, options: Options) -> Codec:
    return Codec(read_rules(bundle), dict(options))
