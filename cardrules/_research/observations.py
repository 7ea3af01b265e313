"""A seat's sight -> a vector. Seats and sides are counted from the viewer, so that one policy can sit anywhere."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.types import CARD, CARDS, SEAT, Type
from cardrules_interpreter.engine import Engine, Made, Place, Plain, Sight


def _one_of(count: int, index: int | None) -> list[int]:
    return [int(number == index) for number in range(count)]


def parts(engine: Engine, sight: Sight, chosen: Sequence[int], actions: int) -> Iterator[tuple[str, list[int]]]:
    """Yield the vector's named parts. `chosen` is the half-made move."""
    seat, players = sight.viewer, engine.players
    assert isinstance(seat, int)

    def plane(values: Mapping[Any, int]) -> list[int]:
        return [values.get(card.id, 0) for card in engine.cards]

    def relative(other: Plain) -> list[int]:
        return _one_of(players, (other - seat) % players if isinstance(other, int) else None)

    def from_the_seat(holder: Zone | Counter) -> Iterator[tuple[str, Place]]:
        shares = engine.shares(holder)
        for step in range(len(shares)):
            yield f"{holder.name}+{step}" if holder.owner else holder.name, shares[(seat + step) % len(shares)]

    def encoded(type: Type, value: Plain) -> list[int]:
        if type in (CARD, CARDS):
            return plane(dict.fromkeys(value if isinstance(value, list) else [value], 1))
        if type.kind == "word":
            return [int(word == value) for word in type.members]
        return [int(value)] if isinstance(value, int) and type != SEAT else relative(value)

    for zone in engine.rules.zones.values():
        for name, pile in from_the_seat(zone):
            faces = sight.faces(pile)
            yield name, plane({id: depth if zone.ordered else 1 for depth, id in enumerate(faces, 1)})
            yield f"{name} count", [len(faces)]
    made = list(enumerate((event for event in sight.events if isinstance(event, Made)), 1))
    for step in range(players):
        own = ((turn, one.move) for turn, one in made if one.seat == (seat + step) % players)
        yield f"played by+{step}", plane({id: turn for turn, move in own for id in move.cards})
    for counter in engine.rules.counters.values():
        yield from ((name, encoded(counter.type, sight.counter(share))) for name, share in from_the_seat(counter))
    yield "match scores", [sight.scores[(seat + step) % engine.sides] for step in range(engine.sides)]
    yield "round number", [sight.round]
    yield "who deals", relative(sight.dealer)
    yield "who moves", relative(sight.player)
    yield "which decision", _one_of(len(engine.decisions), sight.decision)
    latest = {action: number for number, action in enumerate(chosen, 1)}
    yield "half-made move", [latest.get(action, 0) for action in range(actions)]
