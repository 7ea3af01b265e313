"""Rules that speak of another player than their author thinks, or of one where all were meant."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.steps import ChangeCounter, DealCards, terms_of
from cardrules_dsl.model.terms import Term, place_of
from cardrules_dsl.reading.amending import adding

from .case import Case, doubt, holder_of, instead, parts_behind
from .spots import Spot, Who

_OF_A_SIDE = ("score", "total", "round_score")
_WHO = {
    Who.FIRST_TO_PLAY: ("the first player's", "for every player, give the step `each: player`"),
    Who.NEXT_TO_PLAY: (
        "that of the next player, since the turn has passed",
        "put the step before the one that passes the turn, or after the one that gives it to the winner",
    ),
    Who.WHOEVER_IS_LEFT: (
        "that of whoever was to move when play stopped",
        "say whose, as in `dealer.NAME` or `any(sides where ...)`, or give a step `each: player`",
    ),
}


def whose(case: Case) -> Iterator[Diagnostic]:
    for spot in case.spots:
        if spot.blame and (owner := _owner(spot.term)) and not _is_hand_size(spot):
            if spot.who in _WHO and not (spot.who == Who.FIRST_TO_PLAY and _is_alike_for_all(case, spot)):
                whom, help = _WHO[spot.who]
                message = f"here `{spot.term.text}` is only {whom}"
                yield doubt("wrong-player", message, spot.blame.span, help=help)
            elif spot.who == Who.FIRST_OF_SIDE and case.has_partners and owner == "player":
                yield from _without_partner(case, spot)
    for spot in case.own if case.has_partners else ():
        yield from _seat_for_side(spot)
        yield from _counted_twice(spot.term)
    yield from _shared_counters(case)
    yield from _done_for_each(case)


def _owner(term: Term) -> str:
    holder = holder_of(term)
    return holder.owner if holder else "side" * (isinstance(term, terms.BuiltIn) and term.name in _OF_A_SIDE)


def _is_hand_size(spot: Spot) -> bool:
    holder = holder_of(spot.term)
    return isinstance(holder, Zone) and holder.role == "hand" and spot.is_only_counted


def _is_alike_for_all(case: Case, spot: Spot) -> bool:
    """A step that goes through the players by itself needs no `each`."""
    return any(isinstance(one.term, terms.Over) and one.term.local.type.kind == "seat" for one in spot.outwards())


def _without_partner(case: Case, spot: Spot) -> Iterator[Diagnostic]:
    holder = holder_of(spot.term)
    others = (one for one in case.at_home[spot.home.entry] if holder_of(one.term) is holder)
    if spot.blame and all(one.who != Who.CHOSEN for one in others):
        name = spot.term.text
        help = f"count `partner.{name}` too" + (
            "" if isinstance(holder, Zone) else ", or give the counter `owner: side`"
        )
        yield doubt("wrong-player", f"here `{name}` is only that of a side's first seat", spot.blame.span, help=help)


def _seat_for_side(spot: Spot) -> Iterator[Diagnostic]:
    term = spot.term
    if spot.who != Who.FIRST_OF_SIDE or not isinstance(term, terms.Comparison | terms.Among):
        return
    names = [getattr(part, "name", "") for part in term.parts]
    if "player" in names and not {"sides", "leaders", "opponents"} & {*names}:
        other = term.parts[names.index("player") - 1]
        siblings = parts_behind(spot.around.term) if spot.around else ()
        if not any(part.text == "partner" for part in siblings) and "leaders" not in other.text:
            owner = other.text if other.text.isidentifier() or other.text.endswith(")") else f"({other.text})"
            help = instead(term, f"{owner}.side {term.sign} side") if isinstance(term, terms.Comparison) else {}
            message = "here `player` is only a side's first seat, so this leaves out the partner"
            yield doubt("wrong-player", message, term.span, **help)


def _counted_twice(term: Term) -> Iterator[Diagnostic]:
    match term:
        case terms.Call(
            function="sum" | "count", args=(terms.Over(things=terms.BuiltIn(name="seats") as seats) as over,)
        ):
            parts = list(parts_behind(over.body))
            owners = {_owner(part) for part in parts} - {""}
            if owners == {"side"} and not any(getattr(part, "name", "") == "player" for part in parts):
                yield doubt(
                    "wrong-player", "partners share this, so it is counted twice", term.span, **instead(seats, "sides")
                )


def _shared_counters(case: Case) -> Iterator[Diagnostic]:
    """A move that is used up by a counter with no owner is used up for everyone."""
    for counter, setters in case.setters.items():
        offers = {place.offer for place in setters}
        if (
            counter.owner
            or counter.entry.origin is not case.top
            or None in offers
            or counter.type.kind not in ("truth", "number")
        ):
            continue
        readers = {
            spot.home.entry for spot in case.spots if holder_of(spot.term) is counter and spot.home.key != "target"
        }
        if len(offers) == 1 and (offer := offers.pop()) and readers == {offer.entry}:
            message = (
                f"there is one `{counter.name}` for the whole table, so one player's `{offer.name}` counts for all"
            )
            edits = adding(counter.entry.fields, "owner", "player")
            help = "for one each, give it `owner: player`"
            yield doubt("wrong-player", message, counter.entry.key.span, help=help, edits=edits)


def _done_for_each(case: Case) -> Iterator[Diagnostic]:
    """What does not depend on the player is done several times over by `each: player`."""
    for place in case.own_actions:
        action, each = place.step.action, next((one for one in place.outwards() if one.step.each), None)
        if not each or each.step.entry.origin is not case.top or place.offer or not action:
            continue
        inside = [one.step for one in place.outwards() if each in one.outwards()]
        parts = list(parts_behind(*(term for step in inside for term in terms_of(step))))
        is_personal = any(_owner(part) == "player" or getattr(part, "name", "") == "player" for part in parts)
        if isinstance(action, DealCards) and action.each:
            yield doubt(
                "wrong-player", "with `each: player`, every hand is dealt this once for each player", action.span
            )
        elif isinstance(action, ChangeCounter) and action.verb == "add" and not is_personal:
            target, seat = place_of(action.target)
            if case.has_partners and _owner(target) == "side" and not seat and action.target.type.kind == "number":
                help = "add `when player in sides`, so that it is done for one partner only"
                yield doubt(
                    "wrong-player", "with `each: player`, both partners add this for their side", action.span, help=help
                )
