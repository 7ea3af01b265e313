"""Rules that look or act at another moment than their author thinks."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import DealCards, Jump, MoveCards, Step
from cardrules_dsl.model.terms import Term, zone_of
from cardrules_dsl.model.types import NUMBER

from .case import Case, built_ins, doubt, instead, parts_behind, plain
from .spots import Place, Spot, passes_the_turn, sets


def timing(case: Case) -> Iterator[Diagnostic]:
    for spot in case.own:
        if isinstance(spot.term, terms.Comparison):
            yield from _old_score(case, spot, spot.term)
            yield from _end_of_match(spot, spot.term)
    for place in case.own_actions:
        yield from _overruled(case, place)
        yield from _drawn_again(case, place)
    for place in case.places:
        if place.step.when and place.step.when.source is case.top:
            yield from _tested_once(place.step, place.step.when)
        if place.step.offers:
            yield from _turn_lost(case, place.step)


def _old_score(case: Case, spot: Spot, term: terms.Comparison) -> Iterator[Diagnostic]:
    """Who was ahead, or had how much, as the round began is often meant. Landing on a number seldom is."""
    score, other = term.parts if getattr(term.left, "name", "") == "score" else term.parts[::-1]
    section, mark = spot.home.entry.section, case.fixed.known(other)
    lands = section in ("scoring", "settling") and term.sign == "==" or section == "settling" and ">" in term.sign
    if getattr(score, "name", "") == "score" and lands and mark and not spot.around:
        message = "here `score` does not yet include this round"
        yield doubt(
            "wrong-moment",
            message,
            score.span,
            **instead(score, "score + round_score") if section == "settling" else {},
        )


def _end_of_match(spot: Spot, term: terms.Comparison) -> Iterator[Diagnostic]:
    if spot.home.key != "over":
        return
    if term.sign == ">" and getattr(term.left, "name", "") == "round":
        message = f"`over` is asked before `round` goes up, so this plays one round more than `{term.right.text}`"
        yield doubt("wrong-moment", message, term.span, **instead(term, f"round >= {term.right.text}"))
    is_target = any(isinstance(part, terms.Constant | terms.OptionValue) for part in term.parts)
    if term.sign == "==" and term.left.type == NUMBER and is_target and "score" in built_ins(term):
        if not any(getattr(part, "function", "") == "count" for part in term.parts):
            yield doubt(
                "wrong-moment", "a score can jump over this, and play then goes on", term.span, help="write `>=`"
            )


def _later(case: Case, place: Place) -> Iterator[Place]:
    """Yield the actions that follow one, up to the next decision or jump."""
    for later in case.places[case.places.index(place) + 1 :]:
        if (
            later.step.offers
            or isinstance(later.step.action, Jump)
            or later.step.repeat_while
            or later.phase != place.phase
        ):
            return
        if later.step.action and (later.offer is place.offer or not later.offer):
            yield later


def _overruled(case: Case, place: Place) -> Iterator[Diagnostic]:
    """One who sets the player back by one knows that the turn is about to pass."""
    for name in ("dealer", "player"):
        value = sets(place.step, name)
        if not value or not place.step.action or (isinstance(value, terms.Arithmetic) and value.sign == "-"):
            continue
        for later in _later(case, place):
            if sets(later.step, name) and later.step.entry.origin is not case.top and later.step.action:
                is_certain = not any(one.step.when for one in later.outwards() if one not in place.outwards())
                if is_certain and (name == "dealer" or passes_the_turn(later.step)):
                    other = later.named.step.entry.name
                    help = f"change `{other}` itself under `change:` and `steps:`, or put this step after it"
                    message = f"the step `{other}` comes after this, and sets the {name} again"
                    related = [(later.step.action.span, "set again here")]
                    yield doubt("wrong-moment", message, place.step.action.span, related=related, help=help)


def _drawn_again(case: Case, place: Place) -> Iterator[Diagnostic]:
    action, stock = place.step.action, case.rules.zones["stock"]
    if isinstance(action, MoveCards) and action.way == "to" and zone_of(action.target) is stock:
        deals = (one.step.action for one in _later(case, place) if one.named is place.named)
        if deal := next((one for one in deals if isinstance(one, DealCards) and not one.source), None):
            message = "`to` puts cards on top of the stock, so the same ones are dealt again"
            help = "write `under stock`, or `into stock` to shuffle them in"
            yield doubt("wrong-moment", message, action.span, related=[(deal.span, "dealt here")], help=help)


def _tested_once(step: Step, when: Term) -> Iterator[Diagnostic]:
    """Cards that are swapped for new ones, because of what they are, may be no better."""
    actions = [inner.action for inner in step.walk()]
    filled = {zone_of(action.target) for action in actions if isinstance(action, DealCards)}
    put_back = (one.cards for one in actions if isinstance(one, MoveCards) and one.way != "to")
    emptied = {zone_of(part) for cards in put_back for part in parts_behind(cards)}
    looks = [part for part in parts_behind(when) if isinstance(part, terms.Trait | terms.Within)]
    if looks and not step.repeat_while and not any(isinstance(action, Jump) for action in actions):
        if (filled & emptied & {zone_of(part) for part in parts_behind(when)}) - {None}:
            message = "`when` is tested once, and the cards that this step deals may meet it again"
            yield doubt("wrong-moment", message, when.span, help="to go on until they do not, write `while`")


def _turn_lost(case: Case, step: Step) -> Iterator[Diagnostic]:
    """A trick needs a card from everyone."""
    trick = next((zone for zone in case.rules.zones.values() if zone.role == "trick"), None)

    def does(steps: Step) -> tuple[bool, bool]:
        actions = [inner.action for inner in steps.walk()]
        plays = any(isinstance(one, MoveCards | DealCards) and zone_of(one.target) is trick for one in actions)
        return plays, any(not isinstance(one, MoveCards | DealCards | None) and _leaves(one) for one in actions)

    if trick and any(does(offer.do)[0] for offer in step.offers):
        for offer in step.offers:
            if offer.entry.origin is case.top and not any(does(offer.do)):
                message = f"`{offer.name}` takes the place of the player's card in the trick"
                yield doubt("wrong-moment", message, offer.entry.key.span, help="end its steps with `repeat turn`")


def _leaves(action: object) -> bool:
    target = getattr(action, "target", None)
    return (
        isinstance(action, Jump) or hasattr(action, "reason") or (target is not None and plain(target).text == "player")
    )
