"""Rules that look or act at another moment than their author thinks."""

from collections.abc import Iterator

from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import Choose, DealCards, Jump, MoveCards, Redeal, Step
from cardrules_dsl.model.terms import Term, zone_of
from cardrules_dsl.model.types import NUMBER

from .case import Case, Doubts, doubt, instead
from .shapes import parts_behind, word_of, words_in
from .spots import Phase, Place, passes_the_turn, sets


def score_too_early(case: Case) -> Doubts:
    """Who was ahead as the round began is often meant. Landing on a number, or passing it, seldom is."""
    for spot, term in case.own_terms(terms.Comparison):
        score, other = term.parts if word_of(term.left) == "score" else term.parts[::-1]
        section = spot.home.entry.section
        lands = term.sign == "==" or (section == "settling" and ">" in term.sign and not spot.around)
        if (
            word_of(score) == "score"
            and section in ("scoring", "settling")
            and lands
            and case.fixed.known(other) is not None
        ):
            help = instead(score, "score + round_score") if section == "settling" else {}
            yield doubt("wrong-moment", "here `score` does not yet include this round", score.span, **help)


def score_too_late(case: Case) -> Doubts:
    for spot, term in case.own_terms(terms.Arithmetic):
        is_scored = spot.home.key in ("over", "rank_by") or (
            spot.home.place and spot.home.place.phase == Phase.AFTER_SCORING
        )
        if is_scored and term.sign == "+" and words_in(term.parts) in ({"score", "round_score"}, {"score", "total"}):
            yield doubt("wrong-moment", "here `score` includes this round already", term.span, **instead(term, "score"))


def end_of_match(case: Case) -> Doubts:
    for spot, term in case.own_terms(terms.Comparison):
        if spot.home.key != "over" or term.left.type != NUMBER or case.fixed.known(term.right) is None:
            continue
        if term.sign == ">" and word_of(term.left) == "round":
            message = f"`over` is asked before `round` goes up, so this plays one round more than `{term.right.text}`"
            yield doubt("wrong-moment", message, term.span, **instead(term, f"round >= {term.right.text}"))
        elif term.sign == "==" and word_of(term.left) != "count" and "score" in words_in(parts_behind(term.left)):
            help = instead(term, term.span.text.replace("==", ">=")) if term.span.text.count("==") == 1 else {}
            yield doubt("wrong-moment", "a score can jump over this, and play goes on", term.span, **help)


def _later(case: Case, place: Place) -> Iterator[Place]:
    """Yield the actions that follow one, up to the next decision, loop or jump."""
    for later in case.places[case.places.index(place) + 1 :]:
        if isinstance(later.step.action, Choose | Jump) or later.step.repeat_while or later.phase != place.phase:
            return
        if later.step.action and later.offer in (place.offer, None):
            yield later


def overruled(case: Case) -> Doubts:
    """One who sets the player back by one knows that the turn is about to pass."""
    for place, name in ((place, name) for place in case.own_places for name in ("dealer", "player")):
        action, value = place.step.action, sets(place.step, name)
        for later in _later(case, place) if action and value and word_of(value) != "-" else ():
            is_certain = not any(one.step.when for one in later.outwards() if one not in place.outwards())
            undoes = passes_the_turn(later.step) if name == "player" else sets(later.step, name)
            if action and undoes and is_certain and not case.is_own(later.step.entry):
                other = later.named.step.entry.name
                message = f"the step `{other}` comes after this, and sets the {name} again"
                help = f"change `{other}` itself under `change:` and `steps:`, or put this step after it"
                yield doubt("wrong-moment", message, action.span, help=help)


def drawn_again(case: Case) -> Doubts:
    for place, action in case.own_actions(MoveCards):
        if action.way == "to" and zone_of(action.target) is case.rules.zones["stock"]:
            later = (one.step.action for one in _later(case, place) if one.named is place.named)
            if deal := next((one for one in later if isinstance(one, DealCards) and not one.source), None):
                message = "`to` puts cards on top of the stock, so the same ones are dealt again"
                help = "write `under stock`, or `into stock` to shuffle them in"
                yield doubt("wrong-moment", message, action.span, related=[(deal.span, "dealt here")], help=help)


def tested_once(case: Case) -> Doubts:
    """Cards that are swapped for new ones, because of what they are, may be no better."""
    for step in (place.step for place in case.places if case.is_own(place.step.when) and not place.step.repeat_while):
        actions, tested = [inner.action for inner in step.walk()], list(parts_behind(step.when))
        filled = {zone_of(action.target) for action in actions if isinstance(action, DealCards)}
        put_back = (one.cards for one in actions if isinstance(one, MoveCards) and one.way != "to")
        swapped = filled & {*map(zone_of, parts_behind(*put_back))} & {*map(zone_of, tested)}
        looks = any(isinstance(part, terms.Trait | terms.Within) for part in tested)
        if step.when and swapped and looks and not any(isinstance(action, Jump) for action in actions):
            message = "`when` is tested once, and the cards that this step deals may meet it again"
            yield doubt("wrong-moment", message, step.when.span, help="to go on until they do not, write `while`")


def neighbours(case: Case) -> Iterator[tuple[Step, Step, Term]]:
    """Yield each of the file's steps that is put beside one with a condition, with that one and its condition."""
    steps = {place.step.entry.name: place.step for place in case.places if place.step.entry.name}
    for key in case.file.root.mapping("steps").keys.values():
        own, anchor = steps.get(key.text), case.file.root.mapping("steps").mapping(key.text)
        other = steps.get(anchor.text("after") or anchor.text("before"))
        guarded = other.steps[0] if other and not other.when and len(other.steps) == 1 else other
        if own and other and guarded and guarded.when and not (other.each or own.each):
            yield own, other, guarded.when


def condition_not_shared(case: Case) -> Doubts:
    for own, other, when in neighbours(case):
        acts = [gauge.times for step in own.walk() if step.action and (gauge := case.gauge(step))]
        asked = case.gauge(when)
        if asked and acts and asked.times > 2 * case.rounds and max(acts) > 1.5 * asked.hits > 0:
            message = (
                f"`{other.entry.name}` is done only when `{when.text}`, and this step does not share that condition"
            )
            yield doubt("wrong-moment", message, own.entry.key.span, help=f"give it `when: {when.text}`")


def turn_lost(case: Case) -> Doubts:
    """A trick needs a card from everyone."""

    def plays(do: Step) -> bool:
        actions = (step.action for step in do.walk())
        return any(isinstance(one, MoveCards | DealCards) and zone_of(one.target) is case.trick for one in actions)

    for offers in (place.step.offers for place in case.places):
        for offer in offers if any(plays(offer.do) for offer in offers) else ():
            leaves = any(isinstance(step.action, Jump | Redeal) or sets(step, "player") for step in offer.do.walk())
            if case.is_own(offer.entry) and not plays(offer.do) and not leaves:
                message = f"`{offer.name}` takes the place of the player's card in the trick"
                yield doubt("wrong-moment", message, offer.entry.key.span, help="end its steps with `repeat turn`")


CHECKS = (
    score_too_early, score_too_late, end_of_match, overruled, drawn_again, tested_once, condition_not_shared, turn_lost
)  # fmt: skip
