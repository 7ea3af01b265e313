"""What can be typed next."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Kind

from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.checking.names import Names
from cardrules_dsl.checking.steps import VERBS
from cardrules_dsl.model.deck import TRAITS
from cardrules_dsl.model.entries import VALUES, Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.types import SEAT
from cardrules_dsl.reading.files import bundled_names, is_path
from cardrules_dsl.reading.spelling import RESERVED

from .._api.arranging import OF_THE_MATCH
from .describing import built_ins, comment_on, kind_of, usage
from .drafts import Draft
from .keys import ITEM, Cursor
from .places import fields, is_action, is_expression, resolved, schema_at, section_of_keys, section_of_value

_KINDS = {"options": Kind.Constant, "zones": Kind.Class, "counters": Kind.Variable, "attributes": Kind.Property}
# After a verb and perhaps a word, only these can come, or the player who owns one.
_TARGETS: dict[tuple[str, ...], str] = {
    ("set",): "counters",
    ("add", "to"): "counters",
    **{("move", way): "zones" for way in ("to", "under", "into")},
    **{("deal", way): "zones" for way in ("to", "from", "each")},
}
_NAMED_BY = {"choose": "moves", "score": "scoring", "end": "steps", "repeat": "steps"}
_WORD = re.compile(r"\w*$")


class Offer(NamedTuple):
    """`text` is what is put in, if that is more than the label."""

    label: str
    kind: Kind
    detail: str = ""
    about: str = ""
    text: str = ""


def begun(cursor: Cursor) -> str:
    """Return the part of a word that is typed already."""
    found = (re.compile(r"[\w./-]*$") if cursor.path[:1] == ("extends",) else _WORD).search(cursor.typed[-200:])
    return found[0] if found else ""


def offers(cursor: Cursor, draft: Draft | None, path: str, has_colon: bool) -> list[Offer]:
    found: list[Offer] = []
    if cursor.may_be_key and re.fullmatch(r"[\w ]*", cursor.typed):
        keys = (one for one in _keys(cursor, draft) if one.label not in cursor.siblings)
        found += [one._replace(text=(one.text or one.label) + ": " * (not has_colon)) for one in keys]
    if cursor.may_be_value:
        found += _values(cursor, draft, path)
    return list({one.label: one for one in reversed(found)}.values())[::-1]


def _entries(draft: Draft | None, *sections: str) -> Iterator[Offer]:
    for (_, name), entry in draft.entries.items() if draft else ():
        if draft and entry.section in sections and not entry.removed and not _is_stand_in(entry):
            yield Offer(name, _KINDS.get(entry.section, Kind.Function), kind_of(draft, entry), comment_on(entry))


def _is_stand_in(entry: Entry) -> bool:
    return entry.origin.name == "<stand-in>"


def _keys(cursor: Cursor, draft: Draft | None) -> Iterator[Offer]:
    path = cursor.path
    for name, field in fields(schema_at(path)).items():
        yield Offer(name, Kind.Field, "", field.get("description", ""))
    if draft and (section := section_of_keys(path)):
        for one in _entries(draft, section, *["settling"] * (path[-1] == "items")):
            entry = draft.entry(section, one.label)
            yield one._replace(text=entry.key.text) if entry and entry.parameters and path[0] == "change" else one
    if path[:1] + path[2:] == ("examples", "given"):
        yield from _entries(draft, "zones", "counters")
        yield from (Offer(name, Kind.Field) for name in OF_THE_MATCH)
    if path[-2:] == ("deck", "cards"):
        yield from _cards(draft)


def _values(cursor: Cursor, draft: Draft | None, file: str) -> Iterator[Offer]:
    path = tuple(name for name in cursor.path if name != ITEM)
    before = cursor.typed.removesuffix(begun(cursor))
    if path == ("extends",):
        yield from (Offer(name, Kind.Module) for name in bundled_names())
        with suppress(OSError):
            others = sorted(one.name for one in Path(file).parent.iterdir() if one.name != Path(file).name)
            yield from (Offer(name, Kind.File) for name in others if is_path(name) and not name.startswith("."))
    elif draft and (
        section_of_keys(path[:-1]) == "options"
        and path[0] != "change"
        or path[:2] + path[3:] == ("change", "options", "default")
    ):
        option = (draft.rules.options | draft.rules.fixed).get(path[2 if path[0] == "change" else -1])
        yield from (Offer(spell(choice), Kind.EnumMember) for choice in (option.choices if option else ()))
    elif section := section_of_value(path):
        yield from _entries(draft, section)
    elif is_action(cursor.path):
        yield from _in_action(before, draft, path)
    elif is_expression(cursor.path):
        yield from _in_expression(before, draft, path)
    elif path[:1] == ("examples",) and path[2:3] in (("given",), ("play",), ("moves",)) and path[2:] != ("given",):
        yield from _cards(draft)
        yield from _entries(draft, "moves") if path[2] != "given" else [Offer("rest", Kind.Keyword)]
    else:
        choices = resolved(schema_at(path)).get("enum", ())
        shown = [True, False] if True in choices else choices
        yield from (Offer(spell(choice), Kind.EnumMember) for choice in shown)


def _cards(draft: Draft | None) -> Iterator[Offer]:
    for name, card in draft.rules.deck.by_name().items() if draft else ():
        yield Offer(name, Kind.Value, card.label or "a card")


def _in_action(before: str, draft: Draft | None, path: tuple[str, ...]) -> Iterator[Offer]:
    verb, *words = before.split() or [""]
    if not verb:
        yield from (Offer(name, Kind.Keyword, usage(name)[0], built_ins()[f"to {name}"]) for name in VERBS)
    elif (verb, *words[-1:]) in _TARGETS and "when" not in words:
        yield from _entries(draft, _TARGETS[verb, *words[-1:]])
        yield from (Offer(name, Kind.Constant, SEAT.noun, built_ins()[name]) for name in ("player", "dealer"))
        yield from [Offer("each", Kind.Keyword)] * (verb == "deal" and words[-1] == "to")
    elif "when" in words or "for" in words or verb not in _NAMED_BY:
        yield from _in_expression(before, draft, path)
    elif words[-1:] in ([], ["or"], ["and"]):
        yield from _entries(draft, _NAMED_BY[verb])
        yield from [Offer("round", Kind.Keyword)] * (verb == "end")
    else:
        yield from (
            Offer(word, Kind.Keyword) for word in ("when", *{"choose": ["or"], "score": ["and", "for"]}.get(verb, []))
        )


def _in_expression(before: str, draft: Draft | None, path: tuple[str, ...]) -> Iterator[Offer]:
    if not draft or before.count('"') % 2:
        return
    names = Names.of(draft.rules)
    if before.endswith("."):
        yield from _after_dot(re.split(r"\W", before[:-1])[-1], draft, names)
        return
    if compared := re.search(r"(\w+) *(?:[=!]=|in +\[[^\]]*) *$", before[-300:]):
        typed = draft.rules.options.get(compared[1]) or draft.rules.counters.get(compared[1])
        type = typed.type if typed else names.traits.get(compared[1])
        yield from (Offer(word, Kind.EnumMember, type.noun) for word in (type.members if type else ()) if type)
    yield from (Offer(name, Kind.Variable, "here") for name in _locals(before, draft, path))
    yield from _entries(draft, *VALUES)
    yield from (Offer(trait, Kind.Property, "of a card") for trait in TRAITS if names.traits[trait].members)
    for name, (_, type) in names.built_ins.items():
        yield Offer(name, Kind.Constant, type.noun, built_ins()[name])
    yield from (Offer(name, Kind.Function, usage(name)[0], built_ins()[name]) for name in FUNCTIONS)
    yield from (Offer(word, Kind.Keyword) for word in sorted(RESERVED))
    yield from _cards(draft)


def _after_dot(owner: str, draft: Draft, names: Names) -> Iterator[Offer]:
    entry = draft.entry("rules", owner)
    is_player = names.built_ins.get(owner, ("", None))[1] == SEAT or (entry and SEAT.noun in kind_of(draft, entry))
    if not is_player:
        yield from (Offer(trait, Kind.Property, "of a card") for trait in TRAITS if names.traits[trait].members)
        yield from _entries(draft, "attributes")
    if is_player or owner not in ("card", *names.cards):
        yield from _entries(draft, "zones", "counters", "rules")
        for name in ("side", "score", "total", "round_score"):
            yield Offer(name, Kind.Constant, names.built_ins[name][1].noun, built_ins()[name])


def _locals(before: str, draft: Draft, path: tuple[str, ...]) -> list[str]:
    section, name = (*path[path[0] == "change" :], "")[:2]
    found = re.findall(r"\w+", name.partition("(")[2]) + re.findall(r"for each (\w+)", before)
    found += ["inherited"] * (path[0] in ("change", "match"))
    found += ["it"] * (section in ("attributes", "deck") or "where" in before)
    entry = draft.entry(section, name)
    while entry and entry.parent:
        entry = entry.parent
    parts = {"card": "card", "cards": "cards", "takes": "taken", "names": "named"}
    if entry and entry.section == "moves":
        if (several := entry.fields.mapping("names").keys) and "by" not in several:
            found, parts = [*found, *several], {key: local for key, local in parts.items() if key != "names"}
        return [*found, *(local for key, local in parts.items() if key in entry.fields)]
    return [*found, *parts.values()] if section == "moves" or (section == "steps" and not entry) else found
