"""Says in a few lines what a file's own rules did in the trial. Most wrong rules are plain at once to one who sees that."""

from collections.abc import Iterator
from typing import NamedTuple

from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.steps import ChangeCounter, Choose, DealCards, MoveCards, ShowCards
from cardrules_interpreter.engine import Gauge, LineGauges, Readings

from ..._words.for_authors import counted
from ..doubts.case import Case
from .deep import Deep, conditions, is_ending

_MOST_OF_A_KIND = 5


class Unseen(NamedTuple):
    """`how` is "never reached", "never true" or "never false"."""

    how: str
    what: str
    span: Span

    def __str__(self) -> str:
        return f"{self.how}: line {self.span.source.place(self.span.start)[0]}, {self.what}"


def share(part: int, whole: int, noun: str) -> str:
    if part >= whole:
        return f"every {noun}"
    if part and part * 50 < whole:
        return f"1 {noun} in {float(f'{whole / part:.2g}'):,.0f}"
    return f"{min(99, round(100 * part / whole))}% of {noun}{'es' if noun == 'match' else 's'}"


def amount(gauge: Gauge) -> str:
    if gauge.least == gauge.most:
        return f"{gauge.least:,}"
    return f"{gauge.least:,} to {gauge.most:,}, {gauge.sum / gauge.times:,.1f} on average"


def often(times: int, rounds: int) -> str:
    if times <= rounds:
        return "once a round" if times == rounds else f"about once in {float(f'{rounds / times:.2g}'):,g} rounds"
    return f"{times / rounds:,.1f} times a round".replace(".0 ", " ")


def what_it_did(deep: Deep) -> Iterator[str]:
    case, readings = deep.case, deep.unsteered
    if not readings.moves.times:
        return
    yield from _options(case)
    yield from _some([_line(case, entry, readings) for entry in _new_lines(case)], "lines of the score sheet")
    yield from _some(list(_moves(case, readings)), "moves")
    yield from _some(list(_steps(case, readings)), "steps")


def _some(lines: list[str], rest: str) -> Iterator[str]:
    lines = list(dict.fromkeys(filter(None, lines)))
    yield from lines[:_MOST_OF_A_KIND]
    if lines[_MOST_OF_A_KIND:]:
        yield f"... and {len(lines) - _MOST_OF_A_KIND} more {rest}".replace("1 more lines", "1 more line")


def _options(case: Case) -> Iterator[str]:
    values = {name: option.default for name, option in case.rules.fixed.items()} | case.engine.options
    before = {name: option.default for name, option in (case.base.options if case.base else {}).items()}
    changed = [
        f"{name} is {spell(values[name])}, not {spell(old)}"
        for name, old in before.items()
        if values.get(name, old) != old
    ]
    yield from ["; ".join(changed)] if changed else []


def _new_lines(case: Case) -> list[Entry]:
    """Return the lines that the file wrote, and those that it switched on."""
    before = {name: option.default for name, option in (case.base.options if case.base else {}).items()}
    changed = {name for name, value in case.engine.options.items() if before.get(name, value) != value}
    switched = {
        spot.home.entry
        for spot in (case.spots if changed else ())
        if isinstance(spot.term, terms.OptionValue) and spot.home.key == "when" and spot.term.text in changed
    }
    return [
        entry
        for entry in case.engine.lines.values()
        if entry in switched or any(one.entry is entry for one in case.own_lines)
    ]


def _line(case: Case, entry: Entry, readings: Readings) -> str:
    gauges: LineGauges = readings.lines[entry]
    sides, does = gauges.sides, "scored" if entry.section == "scoring" else "changed the score"
    if not sides.hits:
        steered = case.readings.lines[entry] if case.readings else gauges
        return (
            f"{entry.name} {does} only when play was steered to it, for {amount(steered.points)}"
            if steered.sides.hits
            else ""
        )
    said = f"{entry.name} {does} in {share(sides.hits, sides.times, 'round')}, {'for' if entry.section == 'scoring' else 'by'} {amount(gauges.points)}"
    if sides.most > 1:
        every = "both sides" if case.engine.sides == 2 else "every side"
        is_all = sides.sum == sides.hits * case.engine.sides
        said += f"; always for {every} at once" if is_all else f"; for up to {sides.most} sides at once"
    return said


def _moves(case: Case, readings: Readings) -> Iterator[str]:
    for offer in case.rules.offers:
        if offer.entry.origin is case.top and (gauge := readings.parts.get(offer.do)) and gauge.hits:
            yield f"the move {offer.name} was made {often(gauge.hits, readings.moves.times)}"


def _steps(case: Case, readings: Readings) -> Iterator[str]:
    for place in case.own_actions:
        action, gauge = place.step.action, readings.parts.get(place.step)
        is_of_own_move = place.offer and place.offer.entry.origin is case.top
        if action and gauge and gauge.hits and not isinstance(action, Choose) and not is_of_own_move:
            said = f"{quote(action.span.text)} acted {often(gauge.hits, readings.moves.times)}"
            if isinstance(action, MoveCards | ShowCards) or (
                isinstance(action, DealCards) and gauge.least != gauge.most
            ):
                said += f", on {'up to ' * (gauge.sum != gauge.hits * gauge.most)}{counted(gauge.most, 'card')}"
            elif isinstance(action, ChangeCounter) and action.verb == "add" and gauge.sum != gauge.hits:
                said += f", by {gauge.sum / gauge.hits:,.1f} on average".replace(".0 ", " ")
            yield said


def how_it_ends(deep: Deep) -> Iterator[str]:
    readings, length = deep.unsteered, deep.unsteered.match_rounds
    if not is_ending(deep.at_random) and deep.at_random.hopeful.times:
        yield "random play never ends a match; " + ("greedy play does" if is_ending(readings) else "nor does greedy play")
    if length.times >= 5:
        drawn = length.times - readings.won_matches.hits
        rounds = (
            counted(length.least, "round")
            if length.least == length.most
            else amount(length).replace(", ", " rounds, ", 1)
        )
        yield f"matches lasted {rounds}" + (
            f"; {share(drawn, length.times, 'match')} had no single winner" if drawn else ""
        )


def unseen(case: Case) -> Iterator[Unseen]:
    """Yield what was not seen both ways. What lies inside something that was never reached goes without saying."""
    if not (readings := case.readings):
        return
    idle: set[Entry] = set()
    for line in case.own_lines:
        if not readings.lines[line.entry].sides.hits:
            idle.add(entry := line.entry)
            yield Unseen("never reached", f"{SINGULAR[entry.section]} `{entry.name}`", case.own_span(entry))
    for offer in case.rules.offers:
        if (gauge := readings.parts.get(offer.do)) and not gauge.hits:
            idle.add(offer.entry)
            yield Unseen("never reached", f"move `{offer.entry.name}`", case.own_span(offer.entry))
    unreached = [place for place in case.own_actions if (gauge := readings.parts.get(place.step)) and not gauge.times]
    for place in unreached:
        if place.step.action and not (place.offer and place.offer.entry in idle):
            yield Unseen("never reached", quote(place.step.action.span.text), place.step.action.span)
    told = set[terms.Term]()
    for spot in conditions(case):
        gauge, inside = readings.parts.get(spot.term), spot.around.outwards() if spot.around else ()
        is_said = spot.home.entry in idle or any(spot.home.place in place.outwards() for place in unreached)
        if not gauge or spot.term in case.folded or is_said or any(one.term in told for one in inside):
            continue
        if gauge.hits in (0, gauge.times):
            told.add(spot.term)
            is_until = (
                isinstance(spot.term, terms.Not) and spot.term.at == spot.term.condition.at and spot.home.key == "while"
            )
            ways = ("never true", "never false") if spot.term.type.kind == "truth" else ("always empty", "never empty")
            yield Unseen(
                ways[bool(gauge.hits) != is_until] if gauge.times else "never reached",
                quote(spot.term.text),
                spot.term.span,
            )
    for table in dict.fromkeys(spot.term for spot in case.own if isinstance(spot.term, terms.Table)):
        for first, *_ in table.keys:
            if (gauge := readings.parts.get(first)) and not gauge.hits and first not in case.folded:
                yield Unseen("never reached", f"the table's line for `{first.text}`", first.span)
