"""Changes that throw away more of what was inherited than their author thinks, or leave some of it behind."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.diagnostics.wording import listing, quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.options import choose_options
from cardrules_dsl.model.rules import Rules, Settlement
from cardrules_dsl.model.terms import Definition, Term, walk
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.engine import Engine

from ..._words.fixed import Fixed
from .case import Case, built_ins, doubt, instead, parts_behind, plain
from .spots import is_inherited


def replacing(case: Case) -> Iterator[Diagnostic]:
    for line in case.own_lines:
        if isinstance(line, Settlement) and line.becomes.source is case.top:
            yield from _score_replaced(case, line)
    if case.base:
        yield from _conditions_dropped(case, case.base)
        yield from _steps_replaced(case, case.base)
        yield from _totals_left_behind(case, case.base)
        yield from _order_reversed(case, case.base)


def _score_replaced(case: Case, line: Settlement) -> Iterator[Diagnostic]:
    becomes, reads, tests = line.becomes, built_ins(line.becomes), built_ins(line.when)
    if "round_score" in reads:
        return
    lines = [one for one in case.engine.lines.values() if one.section == "settling"]
    own = [part for part in walk(becomes) if isinstance(part, terms.BuiltIn)]
    others = {part.inner for part in walk(becomes) if isinstance(part, terms.AsSeat)}
    total, score = (
        next((one for one in own if one.name == name and one not in others), None) for name in ("total", "score")
    )
    gauges, help = case.line_gauges(line.entry), "`becomes` is the side's whole score for this round"
    earlier = [one for one in lines[: lines.index(line.entry)] if (was := case.line_gauges(one)) and was.sides.hits]
    if total and earlier:
        message = f"`total` is the score before any settling, so this undoes `{earlier[-1].name}`"
        yield doubt("lost-rule", message, total.span, **instead(total, "round_score"))
    elif score and not _is_taken_away(score, becomes):
        message = "`score` is the score in the match, so this scores it all over again"
        yield doubt("lost-rule", message, score.span, **instead(score, "round_score"))
    elif "score" in tests and not reads and (case.fixed.known(becomes) or 0) > 0 and "round_score" in tests:
        yield doubt(
            "lost-rule", help, becomes.span, help=f"to bring the match's score to this, write `{becomes.text} - score`"
        )
    elif not reads and not tests & {"round_score", "total"} and gauges and gauges.points.least < 0:
        if gauges.round_scores.most > 0 or case.fixed.known(becomes):
            is_lowered = (case.fixed.known(becomes) or 0) > 0 or case.fixed.known(becomes) is None
            if is_lowered and line.entry.origin is case.top:
                message = f"{help}, so this has taken up to {-gauges.points.least:,} away"
                yield doubt("lost-rule", message, becomes.span, **instead(becomes, f"round_score + {becomes.text}"))


def _is_taken_away(score: Term, whole: Term) -> bool:
    minus = (
        part.parts[-1] for part in walk(whole) if isinstance(part, terms.Negate) or getattr(part, "sign", "") == "-"
    )
    return any(score in walk(part) for part in minus)


def _conditions(rules: Rules) -> dict[tuple[str, str], tuple[Entry, Term]]:
    holders = (*rules.offers, *rules.lines, *rules.steps)
    return {
        (one.entry.section, one.entry.name): (one.entry, one.when) for one in holders if one.when and one.entry.name
    }


def _subjects(term: Term) -> set[str]:
    """Return the names of what a condition is about. Most conditions are about a hand or a pile."""
    named = (terms.OptionValue, terms.CounterValue, terms.NamedCard, terms.Trait)
    found = {part.text.rpartition(".")[2] for part in parts_behind(term) if isinstance(part, named)}
    return found | (built_ins(term) - {"player", "side"})


def _conditions_dropped(case: Case, base: Rules) -> Iterator[Diagnostic]:
    before = _conditions(base)
    for name, (entry, when) in _conditions(case.rules).items():
        if when.source is case.top and name in before and entry.origin is not case.top:
            old = before[name][1]
            is_kept = any(map(is_inherited, walk(when))) or isinstance(plain(when), terms.Constant)
            rules = {part.text for part in parts_behind(when) if isinstance(part, terms.RuleUse)}
            is_akin = _subjects(old) & _subjects(when) or any(part.text in rules for part in walk(old))
            if not is_kept and not is_akin and not (not _subjects(old) and entry.section == "scoring"):
                message = (
                    f"this takes the place of the {SINGULAR[entry.section]}'s own condition, {quote(plain(old).text)}"
                )
                yield doubt("lost-rule", message, when.span, **instead(when, f"inherited and ({when.span.text})"))


def _steps_replaced(case: Case, base: Rules) -> Iterator[Diagnostic]:
    before = {step.entry.name: step for step in base.steps}
    for key, value in case.file.root.mapping("change").mapping("steps").pairs():
        now = next((place.step for place in case.places if place.step.entry.key is key), None)
        if not now or not (old := before.get(key.text)):
            continue
        lost = [f"`{control}`" for control in ("each", "when", "while", "until") if control in old.entry.fields]
        is_rebuilt = any(step.each or step.repeat_while or step.when for step in now.walk())
        if (
            lost
            and not is_rebuilt
            and not {*now.entry.fields.keys} - {"do"}
            and any(step.action for step in now.walk())
        ):
            message = f"this replaces the whole step, with its {listing(lost, 'and')}"
            yield doubt("lost-rule", message, key.span, help="to keep that, put what the step does under `do:`")
        inner = [f"`{step.entry.name}`" for step in old.steps if step.entry.name]
        if len(inner) > 1 and len([step for step in now.walk() if step.action]) == 1:
            message = f"this replaces all that the step holds: {listing(inner, 'and')}"
            help = "to alter only one of them, name that one; to add a step, put it under `steps:`"
            yield doubt("lost-rule", message, value.span if isinstance(value, Scalar) else key.span, help=help)


def _attributes(case: Case, base: Rules) -> Iterator[tuple[Definition, list[int], list[int]]]:
    """Yield each attribute that the file changes to numbers, with those for each card, now and before."""
    used = (spot.term.definition for spot in case.spots if isinstance(spot.term, terms.RuleUse))
    changed = [one for one in dict.fromkeys(used) if one.entry.section == "attributes" and one.entry.previous]
    changed = [one for one in changed if one.body.source is case.top and one.body.type.kind == "number"]
    if not changed:
        return
    theirs = Fixed(Engine(base, choose_options(base.options, {})))
    roots = [term for one in (*base.lines, *base.offers) for term in one.terms] + [*base.match.values()]
    roots += [term for step in base.steps for term in (step.when, getattr(step.action, "value", None)) if term]
    older = {
        part.definition.entry.name: part.definition for part in parts_behind(*roots) if isinstance(part, terms.RuleUse)
    }
    for definition in changed:
        now, old = case.fixed.by_card(definition), older.get(definition.entry.name)
        if now and old and (then := theirs.by_card(old)):
            yield (
                definition,
                [one for one in now if isinstance(one, int)],
                [one for one in then if isinstance(one, int)],
            )


def _totals_left_behind(case: Case, base: Rules) -> Iterator[Diagnostic]:
    for definition, now, then in _attributes(case, base):
        name, inherited = definition.entry.name, (spot.term for spot in case.spots if spot.term.source is not case.top)
        old = next(
            (term for term in inherited if isinstance(term, terms.Constant) and term.text == str(sum(then))), None
        )
        if old and sum(now) != sum(then) > 20:
            message = f"the deck's `{name}` now comes to {sum(now):,}, and the inherited rules still say {sum(then):,}"
            yield doubt("lost-rule", message, definition.entry.key.span, related=[(old.span, "here")])


def _order_reversed(case: Case, base: Rules) -> Iterator[Diagnostic]:
    for definition, now, then in _attributes(case, base):
        pairs = [
            (now[a] - now[b]) * (then[a] - then[b]) for a in range(len(now) * (len(now) == len(then))) for b in range(a)
        ]
        is_list = any(getattr(part, "function", "") == "order" for part in walk(definition.body))
        if is_list and sum(pair < 0 for pair in pairs) > 2 * sum(pair > 0 for pair in pairs):
            message = (
                f"`order` counts up from the first of its list, so this turns `{definition.entry.name}` upside down"
            )
            yield doubt("misread", message, definition.body.span, help="list the lowest first")
