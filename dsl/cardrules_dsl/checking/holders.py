"""The `zones` and `counters` sections -> what a match keeps. An entry with `per` gives several."""

import re

from .. import limits
from ..diagnostics.findings import Report, refuse
from ..diagnostics.wording import quote
from ..model.deck import TRAITS
from ..model.entries import Entry
from ..model.holders import Counter, Per, Zone
from ..model.types import CARD, CARDS, NUMBER, SEAT, TRUTH, Type
from ..reading.nodes import truth
from ..reading.spelling import is_name
from .names import Names

_HELD = {"number": NUMBER, "truth": TRUTH, "player": SEAT, "card": CARD, "cards": CARDS}


def read_zones(names: Names, report: Report) -> list[Zone]:
    zones: list[Zone] = []
    for entry in (entry for entry in names.merged.section("zones") if entry.value):
        text, per = entry.fields.text, _per(entry, names, report)
        if text("seen_by") == "owner" and not text("owner"):
            report.error("missing-key", f"`{entry.name}` is seen by its owner, so it needs `owner`", entry.key.span)
        looks = text("seen_by"), bool(truth(text("ordered")))
        zones += (Zone(entry, text("owner"), per, index, *looks) for index in range(len(per.values) if per else 1))
        if len(zones) > limits.ZONES:
            refuse("limit", f"a game may have at most {limits.ZONES} zones", entry.key.span)
    return zones


def read_counters(names: Names, report: Report) -> list[Counter]:
    counters: list[Counter] = []
    for entry in (entry for entry in names.merged.section("counters") if entry.value):
        text, per, type = entry.fields.text, _per(entry, names, report), _held(entry, names, report)
        indexes = range(len(per.values) if per else 1)
        counters += (Counter(entry, text("owner"), per, index, type, text("lasts") == "match") for index in indexes)
        if len(counters) > limits.COUNTERS:
            refuse("limit", f"a game may have at most {limits.COUNTERS} counters", entry.key.span)
    return counters


def check_distinct(holders: list[Zone | Counter], report: Report) -> None:
    """Programs and examples know `build(7)` as `build_7`."""
    plain = {holder.name: holder for holder in holders if not holder.per}
    for holder in holders:
        if holder.per and (other := plain.setdefault(holder.name, holder)) is not holder:
            message = f"`{holder.name}` is also the name of `{holder.entry.name}({holder.key})`"
            report.error("duplicate-name", message, other.entry.key.span)


def _held(entry: Entry, names: Names, report: Report) -> Type:
    fields = entry.fields
    if "choices" not in fields:
        holds = fields.text("holds") or ("truth" if fields.text("start") in ("true", "false") else "number")
        return (_HELD | names.traits)[holds]
    words = fields.words("choices")
    if "holds" in fields:
        report.error("wrong-shape", "a counter has `holds` or `choices`, not both", fields.keys["holds"].span)
    if not 0 < len(words) <= limits.WORDS:
        refuse("limit", f"a counter has from 1 to {limits.WORDS} choices", fields.keys["choices"].span)
    for word in (word for word in words if not is_name(word.text)):
        report.error(
            "bad-name", f"{quote(word.text)} cannot be a choice", word.span, help="use letters, digits and `_`"
        )
    return Type("word", f"a choice of `{entry.name}`", tuple(dict.fromkeys(word.text for word in words)))


def _per(entry: Entry, names: Names, report: Report) -> Per | None:
    if not (given := entry.fields.scalar("per")):
        return None
    if trait := next((trait for trait, key in TRAITS.items() if key == given.text), None):
        type = names.traits[trait]
        if type.members:
            return Per(type, type.members, 1)
    elif (ends := re.fullmatch(r"([0-9]{1,4}) +to +([0-9]{1,4})", given.text)) and int(ends[1]) <= int(ends[2]):
        return Per(NUMBER, tuple(range(int(ends[1]), int(ends[2]) + 1)), int(ends[1]))
    message = (
        f"`per` is the deck's `suits`, `ranks` or `classes`, or numbers such as `1 to 10`, not {quote(given.text)}"
    )
    report.error("bad-value", message, given.span)
    return Per(NUMBER, (0,), 0)
