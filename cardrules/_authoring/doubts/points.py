"""Scoring that gives other points than its author thinks."""

import re
from itertools import permutations

from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Item, Settlement
from cardrules_dsl.model.steps import ChangeCounter
from cardrules_dsl.model.terms import Term, walk
from cardrules_dsl.model.types import NUMBER
from cardrules_dsl.reading.amending import adding

from .case import ENOUGH_ROUNDS, Case, Doubts, doubt, instead
from .shapes import holder_of, plain, word_of, words_in

_MOST_COMPARED = 60


def same_for_all(case: Case) -> Doubts:
    """A tie may fairly score for both sides, so an item that is seldom scored must also not ask whose anything is."""
    for item, gauges in case.gauged_items() if case.engine.sides > 1 else ():
        parts, points = [spot.term for spot in case.at_home[item.entry]], gauges.points
        holders = [*filter(None, map(holder_of, parts))]
        is_personal = any(one.owner for one in holders) or words_in(parts) & {"player", "side", "score", "opponents"}
        is_always = gauges.sides.hits == gauges.sides.times
        if gauges.uneven.hits or not gauges.sides.hits or (is_personal and not is_always):
            continue
        amount = f"{points.least:,}" if points.least == points.most else "the same points"
        message = f"`{item.entry.name}` gives every side {amount} {'in every round' if is_always else 'when it scores'}"
        old = case.rules.merged.replaced.get(item.entry.fields.values.get("points", item.entry.key))
        if item.points and case.is_own(item.points) and old and old.value and points.least == points.most:
            each = re.fullmatch(r"\d+ \* (\w+)", old.value.span.text)
            note = f"`points` is all that the item scores, and was `{old.value.span.text}`"
            help = instead(item.points, f"{item.points.text} * {each[1] if each else 'inherited'}")
            yield doubt("same-for-all", message, item.points.span, note=note, **help)
        elif shared := next((one for one in holders if not one.owner and case.is_own(one.entry)), None):
            advice = f"there is one `{shared.name}` for the whole table; for one each, give it `owner: side`"
            edits = adding(shared.entry.fields, "owner", "side")
            yield doubt("same-for-all", message, case.own_span(item.entry), help=advice, edits=edits)
        else:
            advice = "say which side scores it, with `when` or `most`; `won` is the pile of the side being scored"
            yield doubt("same-for-all", message, case.own_span(item.entry), help=advice)


def level_rounds(case: Case) -> Doubts:
    whole = case.readings.lines[None] if case.readings and case.rounds >= ENOUGH_ROUNDS else None
    last = next((line for line in reversed(case.own_lines) if isinstance(line, Settlement)), None)
    if whole and last and case.engine.sides > 1 and not whole.uneven.hits:
        yield doubt(
            "same-for-all", "after this, every side has the same score in every round", case.own_span(last.entry)
        )


def wrong_limit(case: Case) -> Doubts:
    for line, gauges in case.gauged_lines():
        given, least = line.points if isinstance(line, Item) else line.becomes, gauges.points.least
        match given:
            case terms.Call(function="max", args=(_, _)) if case.is_own(given) and not line.when:
                if any((case.fixed.known(arg) or 0) > 0 for arg in given.args):
                    message = "`max` gives the larger of the two, so even a side that has nothing scores this"
                    yield doubt("odd-points", message, given.span, help="for at most so many, write `min`")
            case terms.Arithmetic(sign="-", right=terms.Constant()) if isinstance(line, Item) and least < 0:
                span, help = given.span if case.is_own(given) else case.own_span(line.entry), f"`max({given.text}, 0)`"
                message = f"`{line.entry.name}` scores `{given.text}`, which takes away as many as {-least:,}"
                if gauges.points.most > 0:
                    yield doubt("odd-points", message, span, help=f"change its `points`; {help} never goes below 0")


def _asks_more(case: Case, one: Term, other: Term) -> bool:
    """Whether the first condition asks for more of the same thing than the second."""
    match plain(one), plain(other):
        case terms.Comparison(sign="==" | ">=" | ">") as more, terms.Comparison(sign=">=" | ">") as less:
            high, low = case.fixed.known(more.right), case.fixed.known(less.right)
            return more.left.text == less.left.text and high is not None and low is not None and high > low
        case terms.Within() as larger, terms.Within() as smaller if larger.cards.text == smaller.cards.text:
            many, some = case.fixed.data(larger.some), case.fixed.data(smaller.some)
            if isinstance(many, list) and isinstance(some, list):
                return 1 < len(some) < len(many) and all(card in many for card in some)
    return False


def both_count(case: Case) -> Doubts:
    live = [item for item in case.rules.scoring if item.entry in case.engine.lines.values()][-_MOST_COMPARED:]
    for more, less in permutations(live, 2):
        is_own = case.is_own(more.entry) and (case.is_own(less.entry) or less.best_of)
        if not (is_own and more.when and less.when) or (more.best_of and less.best_of):
            continue
        high, low = (case.fixed.known(item.points) or 1 for item in (more, less))
        if high > low > 0 and _asks_more(case, more.when, less.when):
            message = f"whoever scores `{more.entry.name}` also scores `{less.entry.name}`"
            which = f"it `best_of: {less.best_of}`" if less.best_of else "both the same `best_of`"
            yield doubt("odd-points", message, more.entry.key.span, help=f"if only the better counts, give {which}")


def best_of_one(case: Case) -> Doubts:
    groups = [item.best_of for item in case.rules.scoring]
    for item in case.rules.scoring:
        word = item.entry.fields.values.get("best_of")
        if word and word.span.source is case.top and groups.count(item.best_of) == 1:
            help = "give the same word to each item that it competes with; an inherited one, under `change:`"
            yield doubt("odd-points", f"no other item has `best_of: {item.best_of}`", word.span, help=help)


def set_for_add(case: Case) -> Doubts:
    for counter, setters in case.setters.items():
        place, action = (setters[0], setters[0].step.action) if len(setters) == 1 else (None, None)
        if not place or not isinstance(action, ChangeCounter) or action.verb != "set" or counter.type != NUMBER:
            continue
        is_tally = any(
            spot.home.key in ("points", "most") or _is_above_1(case, spot.parent) for spot in case.readers[counter]
        )
        repeats = counter.lasts_match or any(one.step.repeat_while for one in place.outwards())
        is_own = case.is_own(counter.entry) and not (place.offer and case.is_own(place.offer.entry))
        if is_own and is_tally and repeats and counter not in map(holder_of, walk(action.value)):
            message = f"`set` forgets what `{counter.name}` held, so only the last time counts"
            help = f"write `add {action.value.text} to {action.target.text}`"
            yield doubt("odd-points", message, action.span, help=help)


def _is_above_1(case: Case, term: Term | None) -> bool:
    return isinstance(term, terms.Comparison) and ">" in term.sign and (case.fixed.known(term.right) or 0) > 1


def too_easy(case: Case) -> Doubts:
    """Where a step goes by `total`, as in Koi-Koi, every item is a combination that can end the round."""
    uses = (
        spot for spot in case.spots if word_of(spot.term) == "total" and spot.home.key == "when" and spot.home.place
    )
    step = next((spot.home.entry for spot in uses if not spot.blame), None)
    for item, gauges in case.gauged_items() if case.base else ():
        if step and case.is_own(item.entry) and 2 * gauges.sides.hits > gauges.sides.times:
            message = (
                f"`{item.entry.name}` scores in most rounds, and the step `{step.name}` takes it for a combination"
            )
            help = "to add points at the end instead, put it under `settling`"
            yield doubt("odd-points", message, item.entry.key.span, help=help)


def out_of_scale(case: Case) -> Doubts:
    """Unless the file says how long a match is, it means that to stay about as it was."""
    readings, ending = case.unsteered, [spot for spot in case.spots if spot.home.key == "over"]
    goals = [spot.term.option for spot in ending if isinstance(spot.term, terms.OptionValue)]
    is_set = any(case.top in one.entry.sources or case.engine.options.get(one.name) != one.default for one in goals)
    if not readings or not case.base or is_set or any(spot.blame for spot in ending):
        return
    scored = [(gauges.points, item.entry) for item, gauges in case.gauged_items() if gauges.sides.hits]
    if scored and 0 < readings.match_rounds.sum < 1.25 * readings.match_rounds.times:
        points, entry = max(scored, key=lambda one: abs(one[0].sum))
        message = f"`{entry.name}` scores up to {points.most:,}, and nearly every match now ends after one round"
        yield doubt("odd-points", message, case.own_span(entry), help="if the points are right, raise the target")


CHECKS = (same_for_all, level_rounds, wrong_limit, both_count, best_of_one, set_for_add, too_easy, out_of_scale)
