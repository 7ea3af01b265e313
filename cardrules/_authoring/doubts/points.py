"""Scoring that gives other points than its author thinks."""

import re
from collections.abc import Iterator
from itertools import permutations

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Item, Settlement
from cardrules_dsl.model.steps import ChangeCounter
from cardrules_dsl.model.terms import Term, walk
from cardrules_dsl.model.types import NUMBER
from cardrules_dsl.reading.amending import adding
from cardrules_interpreter.engine import LineGauges

from .case import Case, doubt, holder_of, instead, plain

_GOOD = re.compile(r"bonus|reward|prize|prime\b|récompense", re.IGNORECASE)
_BAD = re.compile(r"penalt|pénalit|malus|forfeit|amende", re.IGNORECASE)
_A_MATCH = re.compile(r"(\ba|per|each|whole|the|par|la)[ _](match|game|partie)\b|\bmatch_|_match\b", re.IGNORECASE)


def points(case: Case) -> Iterator[Diagnostic]:
    for line in case.own_lines:
        if gauges := case.line_gauges(line.entry):
            yield from _same_for_all(case, line, gauges)
            yield from _wrong_sign(case, line, gauges)
            yield from _wrong_limit(case, line, gauges)
            yield from _wiped_out(case, line, gauges)
    yield from _both_count(case)
    yield from _set_for_add(case)
    yield from _forgotten_each_round(case)


def _same_for_all(case: Case, line: Item | Settlement, gauges: LineGauges) -> Iterator[Diagnostic]:
    """A tie may fairly score for both sides, so one that is seldom scored must also not ask whose anything is."""
    if not isinstance(line, Item) or gauges.uneven.hits or not gauges.sides.hits or case.engine.sides == 1:
        return
    spots = case.at_home[line.entry]
    holders = [holder for spot in spots if (holder := holder_of(spot.term))]
    is_personal = any(holder.owner for holder in holders) or any(
        getattr(spot.term, "name", "") in ("player", "side", "score", "opponents") for spot in spots
    )
    is_always, least, most = gauges.sides.hits == gauges.sides.times, gauges.points.least, gauges.points.most
    if is_personal and not is_always:
        return
    amount = f"{least:,}" if least == most else "the same points"
    message = f"`{line.entry.name}` gives every side {amount} {'in every round' if is_always else 'whenever it scores'}"
    shared = next((one for one in holders if not one.owner and one.entry.origin is case.top), None)
    old = line.entry.fields.values.get("points")
    if line.points and line.points.source is case.top and old in case.rules.merged.replaced and least == most:
        before = case.rules.merged.replaced[old].value
        per_one = re.fullmatch(r"\d+ \* (\w+)", before.span.text) if before else None
        times = f"{line.points.text} * {per_one[1] if per_one else 'inherited'}"
        note = f"`points` is all that the item scores, and was `{before.span.text if before else ''}`"
        yield doubt("same-for-all", message, line.points.span, note=note, **instead(line.points, times))
    elif shared:
        help = f"there is one `{shared.name}` for the whole table; for one each, give it `owner: side`"
        edits = adding(shared.entry.fields, "owner", "side")
        yield doubt("same-for-all", message, case.own_span(line.entry), help=help, edits=edits)
    else:
        help = "say which side scores it, with `when` or `most`; `won` is the pile of the side being scored"
        yield doubt("same-for-all", message, case.own_span(line.entry), help=help)


def lowest_wins(case: Case) -> bool:
    ranking = (spot for spot in case.spots if spot.home.key == "rank_by" and getattr(spot.term, "name", "") == "score")
    return any(spot.around and isinstance(spot.around.term, terms.Negate) for spot in ranking)


def _wrong_sign(case: Case, line: Item | Settlement, gauges: LineGauges) -> Iterator[Diagnostic]:
    words, least, most = (
        f"{line.entry.name} {line.entry.label}".replace("_", " "),
        gauges.points.least,
        gauges.points.most,
    )
    good, bad = _GOOD.search(words), _BAD.search(words)
    if (
        line.entry.origin is case.top
        and bool(good) != bool(bad)
        and least * most > 0
        and not re.search(r"\bno\b", words[: bad.start()] if bad else "")
    ):
        if ((least > 0) != lowest_wins(case)) != bool(good):
            wins = "lowest" if lowest_wins(case) else "highest"
            does = "adds" if least > 0 else "takes away"
            message = f"this {'reward' if good else 'penalty'} {does} points, in a game that the {wins} score wins"
            yield doubt("odd-points", message, line.entry.key.span, help="turn the sign of its points round")


def _wrong_limit(case: Case, line: Item | Settlement, gauges: LineGauges) -> Iterator[Diagnostic]:
    given = line.points if isinstance(line, Item) else line.becomes
    if not given or given.source is not case.top or line.when:
        return
    match given:
        case terms.Call(function="max", args=(_, _)) if any((case.fixed.known(arg) or 0) > 0 for arg in given.args):
            message = "`max` gives the larger of the two, so even a side that has nothing scores this"
            yield doubt("odd-points", message, given.span, help="for at most so many, write `min`")
        case terms.Arithmetic(sign="-", right=terms.Constant()) if isinstance(line, Item):
            if gauges.points.least < 0 < gauges.points.most:
                message = f"a side that falls short loses points by this, as many as {-gauges.points.least:,}"
                yield doubt("odd-points", message, given.span, help=f"to stop at nothing, write `max({given.text}, 0)`")


def _wiped_out(case: Case, line: Item | Settlement, gauges: LineGauges) -> Iterator[Diagnostic]:
    if isinstance(line, Item) and gauges.round_scores.times >= 20 and not gauges.round_scores.hits:
        if gauges.points.least == gauges.points.most and any(
            one.section == "settling" for one in case.engine.lines.values()
        ):
            message = f"whenever `{line.entry.name}` scores, the settling then brings that side's round to 0"
            help = "put it under `settling`, where it comes after the inherited lines"
            yield doubt("odd-points", message, case.own_span(line.entry), help=help)


def _includes(case: Case, one: Term, other: Term) -> bool:
    """Whether the first condition asks for more of the same thing than the second."""
    match plain(one), plain(other):
        case terms.Comparison() as more, terms.Comparison(sign=">=" | ">") as less if more.sign in ("==", ">=", ">"):
            high, low = case.fixed.known(more.right), case.fixed.known(less.right)
            return more.left.text == less.left.text and high is not None and low is not None and high > low
        case terms.Within() as more, terms.Within() as less:
            all, some = case.fixed.data(more.some), case.fixed.data(less.some)
            is_more = isinstance(all, list) and isinstance(some, list) and 1 < len(some) < len(all)
            return (
                is_more
                and more.cards.text == less.cards.text
                and all[:0] == []
                and not [c for c in some if c not in all]
            )
    return False


def _both_count(case: Case) -> Iterator[Diagnostic]:
    live = [item for item in case.rules.scoring if item.when and item.entry in case.engine.lines.values()][:60]
    for more, less in permutations(live, 2):
        is_own = more.entry.origin is case.top and (less.entry.origin is case.top or less.best_of)
        if (
            is_own
            and more.when
            and less.when
            and (not more.best_of or not less.best_of)
            and _includes(case, more.when, less.when)
        ):
            if (case.fixed.known(more.points) or 1) > (case.fixed.known(less.points) or 1) > 0:
                message = f"whoever scores `{more.entry.name}` also scores `{less.entry.name}`"
                help = f"if only the better counts, give {'it' if less.best_of else 'both'} `best_of: {less.best_of or 'WORD'}`"
                yield doubt("odd-points", message, more.entry.key.span, help=help)


def _set_for_add(case: Case) -> Iterator[Diagnostic]:
    for counter, setters in case.setters.items():
        (first, *others), action = setters, setters[0].step.action
        if (
            others
            or counter.entry.origin is not case.top
            or counter.type != NUMBER
            or not isinstance(action, ChangeCounter)
        ):
            continue
        uses = [spot for spot in case.spots if holder_of(spot.term) is counter and spot.home.key != "target"]
        is_tally = any(
            spot.home.key in ("points", "most") or _is_above_one(case, spot.around and spot.around.term)
            for spot in uses
        )
        is_steady = counter not in map(holder_of, walk(action.value))
        repeats = (
            first.offer
            and first.offer.entry.origin is not case.top
            or any(one.step.repeat_while for one in first.outwards())
        )
        if action.verb == "set" and is_tally and is_steady and (repeats or counter.lasts_match):
            message = f"`set` forgets what `{counter.name}` held, so only the last time counts"
            yield doubt(
                "odd-points", message, action.span, help=f"write `add {action.value.text} to {action.target.text}`"
            )


def _is_above_one(case: Case, term: Term | None) -> bool:
    return isinstance(term, terms.Comparison) and term.sign in (">", ">=") and (case.fixed.known(term.right) or 0) > 1


def _forgotten_each_round(case: Case) -> Iterator[Diagnostic]:
    own = [counter for counter in case.setters if counter.entry.origin is case.top]
    if len(own) == 1 and not own[0].lasts_match and "lasts" not in own[0].entry.fields:
        entry, root = own[0].entry, case.file.root
        reasons = (spot.term.reason for spot in case.own if isinstance(spot.term, terms.Because))
        words = " ".join(
            [entry.name, entry.label, entry.key.comment(), root.text("name"), root.text("about"), *reasons]
        )
        if _A_MATCH.search(words) and not re.search(r"wins|ends|win the|end the", words, re.IGNORECASE):
            message = f"`{entry.name}` goes back to its start at every shuffle"
            help = "to keep it for the whole match, give it `lasts: match`"
            yield doubt(
                "wrong-moment", message, entry.key.span, help=help, edits=adding(entry.fields, "lasts", "match")
            )
