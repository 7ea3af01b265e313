"""What happens in a match, as typed events, and what is left of each for a viewer.

Who saw what was decided by `runtime/knowledge.py`, and stands in the events. Viewers are counted as it counts them.
"""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple, assert_never

from cardrules_dsl.common.trees import Fact

from ..runtime.kinds import Slots
from ..runtime.slots import CAUSE, EARNED, MADE, MOVED, PLACED, REDEALT, SHOWN
from .codec import Codec, Place, Plain
from .moves import Move


class Onlooker(Enum):
    """A viewer who has no seat."""

    SPECTATOR = "sees only what everybody sees"
    ALL_OPEN = "sees every card"


Viewer = int | Onlooker
# For each seat and then a spectator, the cards that it can name. None if all can name all.
Seen = tuple[tuple[str, ...], ...] | None


class Cause(NamedTuple):
    """The step that an event comes from, by its place among the rules' steps, and the seat that it acted for.

    An event has none, or no seat, where that would give a secret away.
    """

    step: int
    seat: int | None


class Shuffled(Fact):
    round: int
    dealer: int
    deck: tuple[str, ...] | None


class Made(Fact):
    seat: int
    move: Move
    secret: bool


class Moved(Fact):
    source: Place
    target: Place
    count: int
    cards: tuple[str, ...]
    seen: Seen = None
    cause: Cause | None = None


class Shown(Fact):
    """Only its `witnesses` know that it happened. None stands for everyone."""

    place: Place
    count: int
    cards: tuple[str, ...]
    seen: Seen = None
    witnesses: tuple[int, ...] | None = None
    cause: Cause | None = None


class Placed(Fact):
    """A card went into a pile at random."""

    card: str
    depth: int


class Changed(Fact):
    """A secret counter has `witnesses`, and changes again for everyone when it is shown."""

    counter: Place
    value: Plain
    cause: Cause | None = None
    witnesses: tuple[int, ...] | None = None


class Earned(Fact):
    """A step has scored an item."""

    seat: int
    item: str
    points: int


class Redealt(Fact):
    reason: str


class Scored(Fact):
    """`index` is the round's place among those that were played."""

    index: int


Event = Shuffled | Made | Moved | Shown | Placed | Changed | Earned | Redealt | Scored


def as_seen_by(viewer: Viewer, events: Iterable[Event]) -> list[Event]:
    if viewer is Onlooker.ALL_OPEN:
        return list(events)
    number = -1 if viewer is Onlooker.SPECTATOR else viewer
    return [seen for event in events if (seen := _as_seen(number, event))]


def _as_seen(viewer: int, event: Event) -> Event | None:
    match event:
        case Moved():
            if not event.seen:
                return event
            return Moved(event.source, event.target, event.count, event.seen[viewer], cause=event.cause)
        case Made() if event.secret and event.seat != viewer:
            return Made(event.seat, Move(event.move.name, (), (), None), True)
        case Changed() if event.witnesses is not None and viewer not in event.witnesses:
            return None
        case Made() | Changed() | Earned() | Redealt() | Scored():
            return event
        case Shown() if event.witnesses is None or viewer in event.witnesses:
            return Shown(event.place, event.count, event.seen[viewer] if event.seen else event.cards, cause=event.cause)
        case Shown() | Placed():
            return None
        case Shuffled():
            return Shuffled(event.round, event.dealer, None)
        case _:
            assert_never(event)


def take_events(codec: Codec, state: Slots) -> list[Event]:
    """Read what the telling build has added to a watched match, and cut it off."""
    layout, events = codec.layout, list[Event]()
    width, cause = 6 + layout.players, None
    for at in range(layout.watched_size, len(state), width):
        if state[at] == CAUSE:
            step, seat = state[at + 1], state[at + 2]
            cause = None if step < 0 else Cause(step, None if seat < 0 else seat)
            continue
        kind, one, other, mask, witnesses, *named = state[at : at + width]
        seats = (seat for seat in range(layout.players) if witnesses >> seat & 1)
        watchers = tuple(seats) if witnesses != layout.everyone else None
        if kind in (MOVED, SHOWN):
            cards = codec.cards(mask)
            seen = tuple(cards if own == mask else codec.cards(own) for own in named) if min(named) != mask else None
            if kind == MOVED:
                events.append(Moved(codec.places[one], codec.places[other], len(cards), cards, seen, cause))
            else:
                events.append(Shown(codec.places[one], len(cards), cards, seen, watchers, cause))
        elif kind == MADE:
            events.append(Made(one, codec.moves([other, mask])[0], witnesses != layout.everyone))
        elif kind == PLACED:
            events.append(Placed(codec.ids[one], other))
        elif kind == EARNED:
            item, seat = divmod(one, layout.players)
            events.append(Earned(seat, codec.rules.scoring[item].entry.name, other))
        elif kind == REDEALT:
            events.append(Redealt(codec.program.build("telling").reasons[one]))
        elif not (place := codec.counters[one]).name.startswith("_"):
            events.append(Changed(place, codec.plain(codec.rules.counters[place.name].type, other), cause, watchers))
    del state[layout.watched_size :]
    return events
