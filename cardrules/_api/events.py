"""Events as plain JSON data, for views, saves and the table."""

from typing import Any

from cardrules_interpreter.compiling.layout import Pile
from cardrules_interpreter.playing.positions import Event, Run
from cardrules_interpreter.playing.sight import as_seen_by
from cardrules_interpreter.runtime.slots import COUNTED, MADE, MOVED, PLACED, REDEALT, SHOWN, SHUFFLED

from .notation import move_of
from .spelling import Spelling

Told = dict[str, Any]


def _place(pile: Pile) -> Told:
    return {"zone": pile.zone.name, "owner": pile.owner}


def describe(spelling: Spelling, event: Event, count: int) -> Told | None:
    layout, kind = spelling.layout, event.kind
    cards = {"count": count, "cards": list(layout.ids(event.cards))}
    if kind == MADE:
        move = move_of(spelling, event.other, event.cards)
        parts = {"name": move.name, "cards": list(move.cards), "takes": list(move.takes), "value": move.value}
        secret = {"secret": True} if spelling.program.choice(event.other).offer.secret else {}
        return {"event": "move", "seat": event.one, **parts, **secret}
    if kind == MOVED:
        return {
            "event": "cards",
            "from": _place(layout.piles[event.one]),
            "to": _place(layout.piles[event.other]),
            **cards,
        }
    if kind == SHOWN:
        return {"event": "shown", "in": _place(layout.piles[event.one]), **cards}
    if kind == COUNTED and event.one in spelling.counters:
        counter, owner = spelling.counters[event.one]
        return {
            "event": "counter",
            "name": counter.name,
            "owner": owner,
            "value": spelling.plain(counter.type, event.other),
        }
    if kind == REDEALT:
        return {"event": "redeal", "reason": spelling.program.telling.reasons[event.one]}
    if kind == SHUFFLED:
        deck = {"deck": spelling.ids(event.seen)} if event.seen else {}
        return {"event": "shuffle", "round": event.one, "dealer": event.other, **deck}
    if kind == PLACED:
        return {"event": "placed", "card": spelling.ids([event.one])[0], "depth": event.other}
    return None if kind == COUNTED else {"event": "score", "index": event.one}


def seen_events(spelling: Spelling, events: tuple[Event, ...] | list[Event]) -> list[Told]:
    """Describe events that have been through `as_seen_by`."""
    return [told for event in events if (told := describe(spelling, event, sum(event.seen[:1])))]


def events_for(spelling: Spelling, run: Run, events: list[Event], seat: int | None) -> list[Told]:
    """Describe events as a seat saw them. With no seat, all cards are open, and each event says who saw which."""
    if seat is not None:
        return seen_events(spelling, [seen for event in events if (seen := as_seen_by(run.program, seat, event))])
    described = []
    for event in events:
        if told := describe(spelling, event, event.cards.bit_count()):
            if event.kind in (MOVED, SHOWN) and event.seen:
                told["seen"] = [list(spelling.layout.ids(seen)) for seen in event.seen]
            described.append(told)
    return described
