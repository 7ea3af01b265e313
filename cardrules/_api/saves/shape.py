"""The shape of a save. Anyone can work out a checksum, so a sound one does not show that the rest can be trusted."""

from typing import Any

from jsonschema import Draft202012Validator

Schema = dict[str, Any]
_TEXT: Schema = {"type": "string"}
_WHOLE: Schema = {"type": "integer"}
_OWNER: Schema = {"type": ["integer", "null"]}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields)}


_IDS, _NUMBERS = _list(_TEXT), _list(_WHOLE)
_PLACE = _record(zone=_TEXT, owner=_OWNER)
_EVENTS = {
    "move": _record(seat=_WHOLE, name=_TEXT, cards=_IDS, takes=_IDS, value={}),
    "cards": _record(**{"from": _PLACE, "to": _PLACE}, count=_WHOLE, cards=_IDS),
    "shown": _record(**{"in": _PLACE}, count=_WHOLE, cards=_IDS),
    "counter": _record(name=_TEXT, owner=_OWNER, value={}),
    "points": _record(seat=_WHOLE, item=_TEXT, points=_WHOLE),
    "redeal": _record(reason=_TEXT),
    "shuffle": _record(round=_WHOLE, dealer=_WHOLE),
    "placed": _record(card=_TEXT, depth=_WHOLE),
    "score": _record(index=_WHOLE),
}
_SOME_EVENTS = _list(_record(event={"enum": list(_EVENTS)}))
_SAVE = _record(
    game=_TEXT,
    rules=_TEXT,
    options={"type": "object"},
    seats={**_IDS, "minItems": 1},
    sides={**_WHOLE, "minimum": 1, "maximum": 64},
    seed=_WHOLE,
    opening=_SOME_EVENTS,
    moves=_list(_record(move=_TEXT, events=_SOME_EVENTS)),
    rounds=_list(_record(number=_WHOLE, points=_NUMBERS, items={"type": "object", "additionalProperties": _NUMBERS})),
    scores=_NUMBERS,
    winners=_NUMBERS,
)

_FILES = _list(_record(name=_TEXT, text=_TEXT, bundled={"type": "boolean"}, parents=_NUMBERS))
# Some saves hold a position's arguments just as they were given.
_BY_NAME = {"anyOf": [{"type": "object"}, {"enum": [None, []]}]}
_POSITION = {"properties": {"zones": _BY_NAME, "counters": _BY_NAME}}
_OPTIONAL = {"properties": {"files": _FILES, "made_from": _FILES, "names": _IDS, "position": _POSITION}}
_OPTIONAL_IN_EVENTS = {"cards": _IDS, "witnesses": _NUMBERS}


def _seats_in(told: dict[str, Any]) -> list[Any]:
    places = (place for key in ("from", "to", "in") if isinstance(place := told.get(key), dict))
    return [part.get(key) for part in (told, *places) for key in ("seat", "dealer", "owner")]


def is_well_formed(data: dict[str, Any]) -> bool:
    if not Draft202012Validator({"allOf": [_SAVE, _OPTIONAL]}).is_valid(data) or not isinstance(
        data.get("start", data.get("position")), dict
    ):
        return False
    kinds = {
        kind: Draft202012Validator({**schema, "properties": _OPTIONAL_IN_EVENTS | schema["properties"]})
        for kind, schema in _EVENTS.items()
    }
    seen = Draft202012Validator({**_list(_IDS), "minItems": len(data["seats"])})
    rows = [data["scores"], *(row for round in data["rounds"] for row in (round["points"], *round["items"].values()))]
    return all(len(row) == data["sides"] for row in rows) and all(
        kinds[told["event"]].is_valid(told)
        and ("seen" not in told or seen.is_valid(told["seen"]))
        and ("index" not in told or told["index"] in range(len(data["rounds"])))
        and all(seat is None or seat in range(-1, len(data["seats"])) for seat in _seats_in(told))
        for events in (data["opening"], *(move["events"] for move in data["moves"]))
        for told in events
    )
