"""A variant that plays exactly like its base."""

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import ShowCards, ShowCounter, terms_of

from .case import Case, Doubts, doubt

# Changing one of these changes no rule.
_LOOKS = {"label", "about", "prompt", "role", "reveals", "choices", "min", "max", "fixed", "default"}
_ACTIVE = ("scoring", "settling", "steps")


def _changed_keys(case: Case) -> set[str]:
    changes = (pair for entry in case.rules.merged.entries for pair in entry.changes.items())
    return {name for name, (key, _) in changes if key.span.source is case.top}


def changes_rules(case: Case) -> bool:
    """Whether the file does more than set options and name things."""
    active = [entry for entry in case.rules.merged.entries if entry.section in _ACTIVE]
    is_new = any(case.is_own(entry) or (entry.removed and entry.removed.source is case.top) for entry in active)
    return is_new or bool(_changed_keys(case) - _LOOKS) or case.is_own(case.rules.use)


def _showings(rules: Rules) -> list[tuple[str, list[str]]]:
    """Each step that shows something, or holds one that does, with its conditions."""
    steps = (
        step for step in rules.steps if any(isinstance(one.action, ShowCards | ShowCounter) for one in step.walk())
    )
    return [(step.each, [term.text for term in terms_of(step)]) for step in steps]


def may_differ_unseen(case: Case, base: Rules) -> bool:
    """Whether the file changes what players know or how bots play, or has options of its own."""
    ours, theirs = _showings(case.rules), _showings(base)
    for_bots = {spot.term for spot in case.own} - {spot.term for spot in case.own if spot.home.key != "standing"}
    has_options = any(case.is_own(option.entry) for option in case.rules.options.values())
    return bool(_changed_keys(case) & {"seen_by", "secret"} or for_bots) or ours != theirs or has_options


def idle_settings(case: Case) -> Doubts:
    """Yield the options that are set to no effect."""
    root, base = case.file.root, case.base
    given = root.mapping("set").keys
    known = {
        name: option for name, option in case.rules.options.items() if base and name in given and name in base.options
    }
    changed = [name for name, option in known.items() if base and option.default != base.options[name].default]
    for name in changed:
        is_live = any(
            isinstance(spot.term, terms.OptionValue) and spot.term.option is known[name] for spot in case.spots
        )
        if not is_live and known[name].entry in case.rules.used:
            message = f"with the other options as they are, `{name}` has no effect"
            yield doubt("no-change", message, given[name].span, help="set the option that it goes with too")
    is_all = root.keys.keys() <= {"language", "name", "about", "extends", "set"} and len(case.file.parents) == 1
    if base and known and not changed and is_all:
        name, option = next(iter(known.items()))
        note = f"`{name}` is {spell(option.default)} already"
        yield doubt("no-change", f"this plays exactly like {base.name}", given[name].span, note=note)


def plays_alike(case: Case, base: Rules) -> Diagnostic:
    entries = (entry for entry in case.rules.merged.entries if entry.section not in ("options", "counters", "zones"))
    spans = (entry.removed or entry.latest for entry in entries)
    is_off = "change" in case.file.root and not case.own
    help = "with these options, nothing uses what it changes; put the option that does under `set:`" if is_off else None
    span = next((span for span in spans if span.source is case.top), case.file.base)
    alike = " under the same options" * bool(case.file.root.keys.keys() & {"set", "fix"})
    return doubt("no-change", f"this plays exactly like {base.name}{alike}", span, help=help)
