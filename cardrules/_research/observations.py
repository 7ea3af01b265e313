"""What a seat sees -> a vector. Seats and sides are counted from the viewer, so that one policy can sit anywhere."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.types import CARD, CARDS, SEAT, Type
from cardrules_interpreter.engine import Engine, Glance, Made, Place

Vector = NDArray[np.float32]


def _shares(engine: Engine, holder: Zone | Counter, seat: int) -> Iterator[tuple[str, Place]]:
    shares = engine.shares(holder)
    for step in range(len(shares)):
        yield f"{holder.name}+{step}" if holder.owner else holder.name, shares[(seat + step) % len(shares)]


def _width(engine: Engine, type: Type) -> int:
    if type in (CARD, CARDS):
        return len(engine.cards)
    return len(type.members) if type.kind == "word" else engine.players if type == SEAT else 1


def named_parts(engine: Engine, actions: int) -> Iterator[tuple[str, slice]]:
    cards, players, widths = len(engine.cards), engine.players, list[tuple[str, int]]()
    for zone in engine.rules.zones.values():
        widths += [part for name, _ in _shares(engine, zone, 0) for part in ((name, cards), (f"{name} count", 1))]
    widths += [(f"played by+{step}", cards) for step in range(players)]
    for counter in engine.rules.counters.values():
        widths += [(name, _width(engine, counter.type)) for name, _ in _shares(engine, counter, 0)]
    widths += [("match scores", engine.sides), ("round number", 1), ("who deals", players), ("who moves", players)]
    widths += [("which decision", len(engine.decisions)), ("half-made move", actions)]
    end = 0
    for name, width in widths:
        yield name, slice(end, end := end + width)


class Observer:
    """Makes one seat's vectors. Where each thing goes in them is worked out once."""

    def __init__(self, engine: Engine, parts: dict[str, slice], seat: int) -> None:
        self.seat, self.players, self.starts = seat, engine.players, {name: part.start for name, part in parts.items()}
        self.cards, starts = {card.id: number for number, card in enumerate(engine.cards)}, self.starts
        holders: list[Zone | Counter] = [*engine.rules.zones.values(), *engine.rules.counters.values()]
        names = {place: name for holder in holders for name, place in _shares(engine, holder, seat)}
        self.piles = [starts[names[place]] for place in engine.piles]
        cards, bits = len(self.cards), -(-len(self.cards) // 8) * 8
        self.flags = np.array([pile * bits + card for pile in range(len(self.piles)) for card in range(cards)])
        self.planes = np.array([start + card for start in self.piles for card in range(cards)])
        self.numbers = np.array(
            [
                *(start + cards for start in self.piles),
                *(starts["match scores"] + (side - seat) % engine.sides for side in range(engine.sides)),
                starts["round number"],
            ]
        )
        self.counters = [(starts[names[place]], engine.rules.counters[place.name].type) for place in engine.counters]
        self.played_by = [starts[f"played by+{(other - seat) % self.players}"] for other in range(self.players)]
        self.size = parts["half-made move"].stop

    def blank(self) -> Vector:
        return np.zeros(self.size, np.float32)

    def note_moves(self, vector: Vector, made: Sequence[Made], first: int = 0) -> None:
        for turn in range(first, len(made)):
            for card in made[turn].move.cards:
                vector[self.played_by[made[turn].seat] + self.cards[card]] = turn + 1

    def fill(self, vector: Vector, glance: Glance, chosen: Sequence[int]) -> Vector:
        """Add all but the moves that were made. `chosen` is the half-made move."""
        starts, seat, players = self.starts, self.seat, self.players
        vector[self.planes] = np.unpackbits(np.frombuffer(glance.flags, np.uint8), bitorder="little")[self.flags]
        vector[self.numbers] = [*glance.counts, *glance.scores, glance.round]
        for pile, card, depth in glance.depths:
            vector[self.piles[pile] + card] = depth
        for (start, type), value in zip(self.counters, glance.counters, strict=True):
            if isinstance(value, list):
                vector[[start + self.cards[str(card)] for card in value]] = 1
            elif isinstance(value, str):
                vector[start + (self.cards[value] if type.kind == "card" else type.members.index(value))] = 1
            elif value is not None and type.kind == "seat":
                vector[start + (value - seat) % players] = 1
            elif value:
                vector[start] = value
        vector[starts["who deals"] + (glance.dealer - seat) % players] = 1
        if glance.player is not None:
            vector[starts["who moves"] + (glance.player - seat) % players] = 1
        if glance.decision is not None:
            vector[starts["which decision"] + glance.decision] = 1
        for number, action in enumerate(chosen, 1):
            vector[starts["half-made move"] + action] = number
        return vector
