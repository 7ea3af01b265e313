"""Says in a few lines what a file's own rules did in the trial. Most wrong rules are plain to one who sees that."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.wording import quote
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.steps import ChangeCounter, Choose, DealCards, MoveCards, ShowCards
from cardrules_interpreter.engine import Gauge, Readings

from ..._words.for_authors import counted
from ..doubts.case import Case
from .deep import Deep
from .endings import is_ending, stuck

_MOST_OF_A_KIND = 12
_SOME_MATCHES = 5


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
    if 2 * times < rounds:
        return f"about once in {float(f'{rounds / times:.2g}'):,.0f} rounds"
    each = f"{times / rounds:,.1f}".removesuffix(".0")
    return "once a round" if each == "1" else f"{each} times a round"


def what_it_did(deep: Deep) -> Iterator[str]:
    case, readings = deep.case, deep.unsteered
    if not readings.moves.times:
        return
    yield from _options(case)
    if case.is_own(case.rules.match["starting_score"]):
        yield f"scores start at {'/'.join(map(str, case.engine.trial(0).starting_scores()))}"
    yield from _some([_line(case, entry, readings) for entry in _new_lines(case)], "scoring line")
    yield from _some(list(_moves(case, readings)), "move")
    yield from _some(list(_steps(case, readings)) if case.base else [], "step")


def what_a_choice_adds(deep: Deep, usual: Case) -> list[str]:
    """Say what the file's own lines did that are off under the usual options."""
    added = (line.entry for line in deep.case.own_lines if line.entry not in usual.engine.lines.values())
    return [*_some([_line(deep.case, entry, deep.unsteered) for entry in added], "scoring line")]


def _some(lines: list[str], rest: str) -> Iterator[str]:
    lines = list(dict.fromkeys(filter(None, lines)))
    yield from lines[:_MOST_OF_A_KIND]
    if lines[_MOST_OF_A_KIND:]:
        yield f"... and {counted(len(lines) - _MOST_OF_A_KIND, f'more {rest}')}"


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
    sides, points, *_ = readings.lines[entry]
    does, by = ("scored", "for") if entry.section == "scoring" else ("changed the score", "by")
    if not sides.hits:
        steered = (case.readings or readings).lines[entry].points
        return f"{entry.name} {does} only when play was steered to it, {by} {amount(steered)}" if steered.times else ""
    said = f"{entry.name} {does} in {share(sides.hits, sides.times, 'round')}, {by} {amount(points)}"
    if sides.most < 2:
        return said
    if sides.sum == sides.hits * case.engine.sides:
        return f"{said}; always for {'both sides' if case.engine.sides == 2 else 'every side'} at once"
    return f"{said}; sometimes for {'both' if case.engine.sides == 2 else sides.most} sides at once"


def _moves(case: Case, readings: Readings) -> Iterator[str]:
    for offer in case.rules.offers:
        if offer.entry.origin is case.top and (gauge := readings.parts.get(offer.do)) and gauge.hits:
            yield f"the move {offer.name} was made {often(gauge.hits, readings.moves.times)}"


def _steps(case: Case, readings: Readings) -> Iterator[str]:
    for place in case.own_places:
        action, gauge = place.step.action, readings.parts.get(place.step)
        is_plain = place.offer and case.is_own(place.offer.entry) and not place.step.when
        if action and gauge and gauge.hits and not isinstance(action, Choose) and not is_plain:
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
        yield "random play never ends a match; " + (
            "greedy play does" if is_ending(readings) else "nor does greedy play"
        )
    if length.times >= _SOME_MATCHES:
        drawn, rounds = length.times - readings.won_matches.hits, counted(length.most, "round")
        if length.least < length.most:
            rounds = f"{length.least:,} to {rounds}, {length.sum / length.times:,.1f} on average"
        shared = f"; {share(drawn, length.times, 'match')} had no single winner" if 10 * drawn > length.times else ""
        lost = stuck(readings)
        left = f"; but {share(lost, lost + length.times, 'match')} had no end in sight" * bool(lost)
        yield f"matches lasted {rounds}{shared}{left}"
