"""A view -> a vector. Seats and sides are counted from the viewer, so that one policy can sit anywhere."""

from collections.abc import Iterator, Sequence

from cardrules_dsl.model.terms import CARD, CARDS, SEAT
from cardrules_interpreter.runtime.slots import DEALER, FIRST_DECISION, ROUND, STAGE

from .._api.view import View


def _one_of(count: int, index: int | None) -> list[int]:
    return [int(number == index) for number in range(count)]


def parts(view: View, chosen: Sequence[int], actions: int) -> Iterator[tuple[str, list[int]]]:
    """Yield the vector's named parts. `chosen` is the half-made move."""
    program, core, seat = view._game._program, view._core, view.seat
    layout, players = program.layout, program.layout.players

    def plane(values: dict[str, int]) -> list[int]:
        return [values.get(card.id, 0) for card in layout.cards]

    def relative(other: int | None) -> list[int]:
        return _one_of(players, None if other is None or other < 0 else (other - seat) % players)

    def owners(name: str, owner: str) -> list[tuple[str, int]]:
        count = layout.owners(owner)
        return [(f"{name}+{step}" if owner else name, (seat + step) % count) for step in range(count)]

    for zone in program.rules.zones.values():
        for name, owner in owners(zone.name, zone.owner):
            places = view._places(layout.first_pile[zone] + owner)
            yield name, plane({id: depth if zone.ordered else 1 for depth, id in enumerate(places, 1) if id})
            yield f"{name} count", [len(places)]
    made = view._moves_made()
    for name, owner in owners("played by", "player"):
        yield (
            name,
            plane({id: turn for turn, (mover, move) in enumerate(made, 1) if mover == owner for id in move.cards}),
        )
    for counter, slot in layout.counters.items():
        for name, owner in owners(counter.name, counter.owner):
            value, type = core[slot + owner], counter.type
            if type in (CARD, CARDS):
                yield name, plane(dict.fromkeys(layout.ids(value if type == CARDS else 1 << value >> 1), 1))
            else:
                yield (
                    name,
                    relative(value)
                    if type == SEAT
                    else _one_of(len(type.members), value - 1)
                    if type.kind == "word"
                    else [value],
                )
    yield "match scores", [view.scores[side] for _, side in owners("", "side")]
    yield "round number", [core[ROUND]]
    yield "who deals", relative(core[DEALER])
    yield "who moves", relative(view.player)
    yield "which decision", _one_of(len(program.decisions), core[STAGE] - FIRST_DECISION)
    yield (
        "half-made move",
        [max((n for n, one in enumerate(chosen, 1) if one == action), default=0) for action in range(actions)],
    )
