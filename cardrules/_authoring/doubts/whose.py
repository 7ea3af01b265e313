"""Rules that speak of another player than their author thinks, or of one where all were meant."""

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.steps import ChangeCounter, DealCards, terms_of
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import NUMBER, SEAT, TRUTH
from cardrules_dsl.reading.amending import adding

from .case import Case, Doubts, doubt, instead
from .shapes import holder_of, parts_behind, word_of, words_in
from .spots import Spot, Who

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


def _owner(term: Term) -> str:
    holder = holder_of(term)
    return holder.owner if holder else "side" * (word_of(term) in ("score", "total", "round_score"))


def _is_anyones(spot: Spot) -> bool:
    """All hands are of one size, and what goes through the players by itself needs no `each`."""
    holder = holder_of(spot.term)
    is_hand_size = isinstance(holder, Zone) and holder.role == "hand" and spot.is_only_counted
    loops = (one.term for one in spot.outwards() if isinstance(one.term, terms.Over))
    return is_hand_size or (spot.who == Who.FIRST_TO_PLAY and any(loop.local.type == SEAT for loop in loops))


def _is_read_for_others(case: Case, spot: Spot) -> bool:
    others = (one for one in case.at_home[spot.home.entry] if one.who == Who.CHOSEN and one.home.key != "target")
    return spot.term.text in (one.term.text for one in others)


def nobody_in_particular(case: Case) -> Doubts:
    told: set[Entry] = set()
    for spot in case.spots:
        # A step that sets one player's beside another's may well be the same for either.
        is_even = spot.who == Who.WHOEVER_IS_LEFT and spot.home.place and _is_read_for_others(case, spot)
        if (
            spot.blame
            and not is_even
            and spot.who in _WHO
            and _owner(spot.term)
            and spot.home.entry not in told
            and not _is_anyones(spot)
        ):
            told.add(spot.home.entry)
            whose, help = _WHO[spot.who]
            yield doubt("wrong-player", f"here `{spot.term.text}` is only {whose}", spot.blame.span, help=help)


def without_partner(case: Case) -> Doubts:
    for spot in case.spots if case.has_partners else ():
        holder, name = holder_of(spot.term), spot.term.text
        if not spot.blame or spot.who != Who.FIRST_OF_SIDE or _owner(spot.term) != "player" or _is_anyones(spot):
            continue
        is_empty = (gauge := case.gauge(spot.term)) and not gauge.hits
        if not is_empty and not _is_read_for_others(case, spot):
            help = f"count `partner.{name}` too" + ", or give it `owner: side`" * (not isinstance(holder, Zone))
            yield doubt("wrong-player", f"here `{name}` is only a side's first seat's", spot.blame.span, help=help)


def seat_for_side(case: Case) -> Doubts:
    for spot in case.own if case.has_partners else ():
        term, names = spot.term, [word_of(part) for part in spot.term.parts]
        if (
            spot.who != Who.FIRST_OF_SIDE
            or not isinstance(term, terms.Comparison | terms.Among)
            or "player" not in names
        ):
            continue
        other = term.parts[names.index("player") - 1]
        is_of_sides = words_in(parts_behind(other)) & {"sides", "leaders", "opponents"}
        if not is_of_sides and not any(part.text == "partner" for part in parts_behind(spot.parent)):
            owner = f"({other.text})" if isinstance(other, terms.Arithmetic) else other.text
            help = instead(term, f"{owner}.side {term.sign} side") if isinstance(term, terms.Comparison) else {}
            message = "here `player` is only a side's first seat, so this leaves out the partner"
            yield doubt("wrong-player", message, term.span, **help)


def counted_twice(case: Case) -> Doubts:
    for spot, over in case.own_terms(terms.Over) if case.has_partners else ():
        parts = list(parts_behind(over.body))
        is_of_sides = {_owner(part) for part in parts} - {""} == {"side"} and "player" not in words_in(parts)
        is_added_up = word_of(spot.parent) in ("sum", "count") and not isinstance(over, terms.Pool)
        if is_added_up and word_of(over.things) == "seats" and is_of_sides:
            message = "partners share this, so it is counted twice"
            yield doubt("wrong-player", message, over.span, **instead(over.things, "sides"))


def ties_to_seat_0(case: Case) -> Doubts:
    for spot, call in case.own_terms(terms.Call):
        measure = call.args[0]
        is_of_players = isinstance(measure, terms.Measure) and word_of(measure.things) in ("seats", "sides")
        if (
            call.function in ("highest", "lowest")
            and is_of_players
            and spot.home.entry.section in ("scoring", "settling")
        ):
            message = f"in a tie, `{call.function}` picks whoever sits first"
            yield doubt("wrong-player", message, call.span, help="use `most`, or compare with `max(...)` or `min(...)`")


def nobody_counts_too(case: Case) -> Doubts:
    """A fine for whoever is not the winner also falls where there is no winner."""
    for spot, term in case.own_terms(terms.Comparison):
        other = next((part for part in term.parts if isinstance(part, terms.CounterValue)), None)
        gauge, line = case.gauge(other), case.line_gauges(spot.home.entry)
        if term.sign != "!=" or "player" not in words_in(term.parts) or not other or not gauge or not line:
            continue
        is_guarded = "nobody" in words_in(one.term for one in case.at_home[spot.home.entry])
        if gauge.least < 0 and line.points.least == line.points.most < 0 and not is_guarded:
            message = f"this also holds when `{other.text}` is nobody"
            yield doubt("wrong-player", message, term.span, help=f"add `and {other.text} != nobody`")


def shared_counters(case: Case) -> Doubts:
    """A move that is used up by a counter with no owner is used up for everyone."""
    for counter, setters in case.setters.items():
        offer, *others = {place.offer for place in setters} or [None]
        if (
            not offer
            or others
            or counter.owner
            or not case.is_own(counter.entry)
            or counter.type not in (TRUTH, NUMBER)
        ):
            continue
        if {spot.home.entry for spot in case.readers[counter]} == {offer.entry}:
            message = f"there is one `{counter.name}` for the whole table, so anyone's `{offer.name}` counts for all"
            help, edits = "for one each, give it `owner: player`", adding(counter.entry.fields, "owner", "player")
            yield doubt("wrong-player", message, counter.entry.key.span, help=help, edits=edits)


def done_for_each(case: Case) -> Doubts:
    """What does not depend on the player is done several times over by `each: player`."""
    for place in case.own_places:
        action, around = place.step.action, list(place.outwards())
        each = next((one for one in around if one.step.each), None)
        if (
            not each
            or not case.is_own(each.step.entry)
            or place.offer
            or not isinstance(action, DealCards | ChangeCounter)
        ):
            continue
        parts = list(parts_behind(*(term for one in around[: around.index(each) + 1] for term in terms_of(one.step))))
        whom = each.step.each
        is_personal = "player" in {*map(_owner, parts), *words_in(parts)}
        adds = isinstance(action, DealCards) or (action.verb == "add" and action.target.type == NUMBER)
        if isinstance(action, DealCards) and action.each:
            yield doubt("wrong-player", f"with `each: {whom}`, this is dealt once for every {whom}", action.span)
        elif whom == "player" and adds and case.has_partners and _owner(action.target) == "side" and not is_personal:
            help = "write `each: side`, so that it is done for one partner only"
            yield doubt("wrong-player", "with `each: player`, this is done twice for each side", action.span, help=help)


def own_team(case: Case) -> Doubts:
    """Among players, `team` is that of the one who is looked at."""
    for _, test in case.own_terms(terms.Among):
        if word_of(test.things) == "team" and test.one.text == "it":
            message, help = "here `team` is that of `it`, who is always in it", "for the others, write `seats - team`"
            yield doubt("wrong-player", message, test.things.span, help=help)


CHECKS = (
    own_team, nobody_in_particular, without_partner, seat_for_side, counted_twice, ties_to_seat_0,
    nobody_counts_too, shared_counters, done_for_each,
)  # fmt: skip
