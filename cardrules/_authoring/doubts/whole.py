"""What only the trial as a whole shows: a variant that changes nothing, or far more than its author can have meant."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.steps import Redeal, ShowCards
from cardrules_dsl.model.terms import walk
from cardrules_interpreter.engine import Readings

from .case import ENOUGH_ROUNDS, Case, doubt, parts_behind
from .spots import is_inherited

# A change to one of these is no change to the play, or none that a trial can see.
_LOOKS = {"label", "about", "prompt", "role", "reveals", "choices", "min", "max", "fixed", "default"}
_UNSEEN = {"seen_by", "secret"}


def changes_rules(case: Case) -> bool:
    """Whether the file does more than set options and name things."""
    merged = case.rules.merged
    fields = {
        name for entry in merged.entries for name, (key, _) in entry.changes.items() if key.span.source is case.top
    }
    removes = any(
        one.removed and one.removed.source is case.top and one.section in ("scoring", "settling", "steps")
        for one in merged.entries
    )
    adds = any(one.origin is case.top and one.section in ("scoring", "settling", "steps") for one in merged.entries)
    deck = merged.deck.changes.get("use") if merged.deck else None
    return bool(fields - _LOOKS or removes or adds or (deck and deck[0].span.source is case.top))


def may_differ_unseen(case: Case) -> bool:
    """Whether the file changes what players know or how bots play, or adds options of its own."""
    entries = case.rules.merged.entries
    fields = {name for entry in entries for name, (key, _) in entry.changes.items() if key.span.source is case.top}
    steps = [*case.rules.steps, *(case.base.steps if case.base else ())]
    shows = [step.action.span.text for step in steps if isinstance(step.action, ShowCards)]
    for_bots = {spot.term for spot in case.own if spot.home.key == "standing"}
    for_play = {spot.term for spot in case.own if spot.home.key != "standing"}
    return bool(fields & _UNSEEN or for_bots - for_play) or any(shows.count(show) % 2 for show in shows)


def idle_settings(case: Case) -> Iterator[Diagnostic]:
    """Yield the options that are set to no effect."""
    given, base = case.file.root.mapping("set"), case.base
    if not base or not given.keys:
        return
    live = {spot.term.option.name for spot in case.spots if isinstance(spot.term, terms.OptionValue)}
    known = {name: option for name, option in case.rules.options.items() if name in given and name in base.options}
    changed = [name for name, option in known.items() if option.default != base.options[name].default]
    for name in changed:
        if name not in live and known[name].entry in case.rules.used:
            message = f"with the other options as they are, `{name}` has no effect"
            yield doubt("no-change", message, given.keys[name].span, help="set the option that it goes with too")
    if (
        known
        and not changed
        and not changes_rules(case)
        and not {"change", "fix", "deck", "options"} & {*case.file.root.keys}
    ):
        name, option = next(iter(known.items()))
        note = f"`{name}` is {spell(option.default)} already"
        yield doubt("no-change", f"this plays exactly like {base.name}", given.keys[name].span, note=note)


def plays_alike(case: Case) -> Diagnostic:
    assert case.base
    changed = [entry for entry in case.rules.merged.entries if entry.removed or case.top in entry.sources]
    spans = [
        entry.removed or entry.latest for entry in changed if entry.section not in ("options", "counters", "zones")
    ]
    span = next((span for span in spans if span.source is case.top), case.file.base)
    help = (
        None if case.own else "with these options, nothing uses what it changes; put the option that does under `set:`"
    )
    return doubt(
        "no-change",
        f"this plays exactly like {case.base.name}",
        span,
        help=help if "change" in case.file.root else None,
    )


def out_of_proportion(case: Case, readings: Readings) -> Iterator[Diagnostic]:
    if readings.moves.times < ENOUGH_ROUNDS or not case.base:
        return
    length, void = readings.match_rounds, readings.void_deals
    ending = [spot for spot in case.spots if spot.home.key == "over"]
    goals = [spot.term.option.entry for spot in ending if isinstance(spot.term, terms.OptionValue)]
    is_theirs = not any(spot.blame for spot in ending) and not any(case.top in entry.sources for entry in goals)
    lines = [line for line in case.own_lines if readings.lines[line.entry].sides.hits]
    if (
        lines
        and is_theirs
        and length.times
        and length.sum < 1.25 * length.times
        and case.engine.options == _defaults(case)
    ):
        line = max(lines, key=lambda line: abs(readings.lines[line.entry].points.sum))
        most = readings.lines[line.entry].points.most
        message = f"`{line.entry.name}` scores up to {most:,}, and nearly every match now ends after one round"
        yield doubt("odd-points", message, case.own_span(line.entry), help="if the points are right, raise the target")
    for place in case.own_actions if 2 * void.hits > void.times else ():
        gauge = readings.parts.get(place.step)
        if isinstance(place.step.action, Redeal) and gauge and 2 * gauge.hits > void.times:
            message = f"this throws in {100 * gauge.hits // void.times}% of all deals"
            yield doubt("odd-points", message, place.step.action.span)


def _defaults(case: Case) -> dict[str, object]:
    return {name: option.default for name, option in case.rules.options.items()}


def limits_lost(case: Case, gains: bool, loses: bool) -> Iterator[Diagnostic]:
    """A rule on which cards may be played that forbids some of the base's moves seldom means to allow new ones."""
    for spot in case.own if gains and loses and case.base else ():
        entry = (
            spot.around.term.definition.entry if spot.around and isinstance(spot.around.term, terms.RuleUse) else None
        )
        if (
            spot.home.key != "card"
            or not entry
            or not entry.previous
            or spot.term is not spot.around.term.definition.body
        ):
            continue
        kept = {
            part.reason
            for part in parts_behind(spot.term)
            if isinstance(part, terms.Because) and part.source is not case.top
        }
        theirs = [
            term for offer in case.base.offers for term in (offer.cards,) if offer.entry.name == spot.home.entry.name
        ]
        reasons = [part.reason for part in parts_behind(*theirs) if isinstance(part, terms.Because)]
        if reasons and not kept and not any(map(is_inherited, walk(spot.term))):
            message = f"this takes the place of all the old `{entry.name}`, so it no longer holds that {reasons[0]}"
            yield doubt("lost-rule", message, entry.key.span, help="to narrow the old rule, pick from `inherited`")
