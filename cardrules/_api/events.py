"""Events as plain JSON data, for views and saves, and back."""

from copy import copy
from typing import Any, assert_never

from cardrules_interpreter.engine import (
    Changed,
    Earned,
    Event,
    Made,
    Move,
    Moved,
    Place,
    Placed,
    Redealt,
    Scored,
    Shown,
    Shuffled,
)

Told = dict[str, Any]
# Keys that say who saw what. A later release may know that better, and still play the match the same.
WHO_SAW = ("seen", "witnesses")


def _place(place: Place) -> Told:
    return {"zone": place.name, "owner": place.owner}


def _cards(event: Moved | Shown) -> Told:
    seats = event.seen[:-1] if event.seen else ()
    seen = {"seen": [list(cards) for cards in seats]} if any(cards != event.cards for cards in seats) else {}
    return {"count": event.count, "cards": list(event.cards), **seen}


def _witnesses(event: Shown | Changed) -> Told:
    return {} if event.witnesses is None else {"witnesses": list(event.witnesses)}


def told(event: Event) -> Told:
    match event:
        case Made(seat, move, secret):
            named = [*move.value] if isinstance(move.value, tuple) else move.value
            parts = {"name": move.name, "cards": list(move.cards), "takes": list(move.takes), "value": named}
            return {"event": "move", "seat": seat, **parts, **({"secret": True} if secret else {})}
        case Moved():
            return {"event": "cards", "from": _place(event.source), "to": _place(event.target), **_cards(event)}
        case Shown():
            return {"event": "shown", "in": _place(event.place), **_cards(event), **_witnesses(event)}
        case Changed(counter, value):
            return {
                "event": "counter",
                "name": counter.name,
                "owner": counter.owner,
                "value": copy(value),
                **_witnesses(event),
            }
        case Earned(seat, item, points):
            return {"event": "points", "seat": seat, "item": item, "points": points}
        case Redealt(reason):
            return {"event": "redeal", "reason": reason}
        case Shuffled(round, dealer, deck):
            return {"event": "shuffle", "round": round, "dealer": dealer, **({"deck": list(deck)} if deck else {})}
        case Placed(card, depth):
            return {"event": "placed", "card": card, "depth": depth}
        case Scored(index):
            return {"event": "score", "index": index}
        case _:
            assert_never(event)


def event_from(data: Told, text: str) -> Event:
    """Read a saved event, for a match that can no longer be played again. A spectator is taken to have seen no card.

    `text` is that of the move that led to it.
    """
    cards = tuple(data.get("cards", ()))
    seen = (*map(tuple, data["seen"]), ()) if "seen" in data else None

    def place(key: str) -> Place:
        return Place(data[key]["zone"], data[key]["owner"])

    match data["event"]:
        case "move":
            value = tuple(data["value"]) if isinstance(data["value"], list) else data["value"]
            move = Move(data["name"], cards, tuple(data["takes"]), value, not text.startswith(data["name"]))
            return Made(data["seat"], move, bool(data.get("secret")))
        case "cards":
            return Moved(place("from"), place("to"), data["count"], cards, seen)
        case "shown":
            # The first saves do not name the witnesses, but these could name every card.
            likely = [seat for seat, own in enumerate(seen) if own == cards] if seen else None
            witnesses = data.get("witnesses", likely)
            return Shown(place("in"), data["count"], cards, seen, None if witnesses is None else tuple(witnesses))
        case "counter":
            witnesses = tuple(data["witnesses"]) if "witnesses" in data else None
            return Changed(Place(data["name"], data["owner"]), data["value"], None, witnesses)
        case "points":
            return Earned(data["seat"], data["item"], data["points"])
        case "redeal":
            return Redealt(data["reason"])
        case "shuffle":
            return Shuffled(data["round"], data["dealer"], None)
        case "placed":
            return Placed(data["card"], data["depth"])
    return Scored(data["index"])
