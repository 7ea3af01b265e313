"""Works out which cards an expression looks at, and whose they are."""

from functools import cached_property
from typing import NamedTuple

from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.steps import DealCards, MoveCards
from cardrules_dsl.model.terms import Local, Term, zone_of
from cardrules_dsl.model.types import SEAT

from ..supply import opening_deals
from .case import Case
from .shapes import plain, word_of

# A seat as so many places on from the current player, or None if it may be any.
Seat = int | None


class Read(NamedTuple):
    """A look at a zone, a secret counter or a local. `term` is where, and in the author's file if it is used there.

    The `part` is the "top" or the "bottom" card, the "size", what "all" the cards are, or the "whole" as it lies.
    """

    what: Zone | Counter | Local
    seat: Seat
    part: str
    term: Term


def _joined(term: Term) -> list[Term]:
    return [inner for part in term.parts for inner in _joined(part)] if word_of(term) == "+" else [term]


class Reader:
    def __init__(self, case: Case) -> None:
        self.case, self.fixed, self.players = case, case.fixed, case.engine.players
        self.known: dict[object, list[Read]] = {}

    def seat(self, term: Term, me: Seat, given: dict[Local, Seat]) -> Seat:
        match term:
            case terms.BuiltIn(name="player" | "to_move"):
                return me if term.name == "player" else 0
            case terms.LocalValue():
                return given.get(term.local)
            case terms.Arithmetic():
                start, steps = self.seat(term.left, me, given), self.fixed.known(term.right)
                if start is not None and steps is not None:
                    return (start + (steps if term.sign == "+" else -steps)) % self.players
            case terms.RuleUse(args=()):
                return self.seat(term.definition.body, me, {})
            case terms.Conditional() | terms.Table() if branch := self.fixed.branch(term):
                return self.seat(branch, me, given)
        return None

    def reads(
        self, term: Term | None, me: Seat = 0, given: dict[Local, Seat] | None = None, part: str = "all"
    ) -> list[Read]:
        if term and (key := (term, me, part, *(given or {}).items())) not in self.known:
            found = {read[:3]: read for read in reversed(self.find(term, me, given or {}, part))}.values()
            is_own = self.case.is_own
            self.known[key] = [one._replace(term=term) if is_own(term) > is_own(one.term) else one for one in found]
        return self.known[key] if term else []

    def find(self, term: Term, me: Seat, given: dict[Local, Seat], part: str) -> list[Read]:
        def of(inner: Term, part: str = "all", seat: Seat = me) -> list[Read]:
            return self.reads(inner, seat, given, part)

        match term:
            case terms.ZoneCards():
                return [Read(term.zone, me, part, term), *self.reads(term.key, me, given)]
            case terms.CounterValue() if self.case.engine.is_secret(term.counter):
                return [Read(term.counter, me, "all", term), *self.reads(term.key, me, given)]
            case terms.BuiltIn(name="team"):
                return self.reads(self.case.rules.match.get("team_by"), None)
            case terms.LocalValue():
                return [Read(term.local, None, part, term)]
            case terms.AsSeat():
                inner = of(term.inner, part, self.seat(term.seat, me, given))
                whole = (read._replace(term=term) if read.term is term.inner else read for read in inner)
                return [*whole, *of(term.seat)]
            case terms.Call(function="any" | "empty", args=(things,)):
                return [read for inner in _joined(things) for read in of(inner, "size")]
            case terms.Call(function="count", args=(things,)):
                return of(things, "size")
            case terms.Call(function="top" | "bottom" as end, args=(zone,)):
                return [read._replace(term=term) if read.term is zone else read for read in of(zone, end)]
            case terms.Pool(things=terms.BuiltIn(name="seats")) if self.is_all_that_is_hidden(zone_of(term.body)):
                return []
            case terms.Pool() if term.things.type.kind == "list":
                return [*of(term.things), *of(term.body, part)]
            case terms.Because() if term.type.kind == "cards":
                return of(term.inner, part)
            # How many cards two sets come to tells whether they overlap, which two zones never do.
            case terms.Arithmetic(sign="+") if term.type.kind == "cards" and (
                part != "size" or all(map(zone_of, _joined(term)))
            ):
                return [read for inner in term.parts for read in of(inner, part)]
            case terms.RuleUse():
                return self.of_rule(term, me, given, part)
            case terms.BuiltIn(name="total" | "progress" | "leaders"):
                return self.of_scores(term.name, me)
        return [read for inner in self.fixed.live_parts(term) for read in of(inner)]

    def of_rule(self, term: terms.RuleUse, me: Seat, given: dict[Local, Seat], part: str) -> list[Read]:
        args = dict(zip(term.definition.parameters, term.args, strict=True))
        seats = {local: self.seat(arg, me, given) for local, arg in args.items() if arg.type == SEAT}
        found: list[Read] = []
        for read in self.reads(term.definition.body, me, seats, part):
            arg = args.get(read.what) if isinstance(read.what, Local) else None
            found += self.reads(arg, me, given, read.part) if arg else [read]
        return found

    def of_scores(self, name: str, me: Seat) -> list[Read]:
        rules = self.case.rules
        if (name, me) not in self.known:
            at_the_end = (item for item in rules.scoring if item.entry not in rules.scored_in_play)
            items = (item for item in at_the_end if self.fixed.known(item.when) != 0)
            roots = [(term, None if term in item.most else me) for item in items for term in item.terms]
            roots = [(rules.match["rank_by"], None)] if name == "leaders" else roots
            self.known[name, me] = [read for term, seat in roots for read in self.reads(term, seat)]
        return self.known[name, me]

    def is_all_that_is_hidden(self, zone: Zone | None) -> bool:
        """Once every card is dealt, which of them are still in the hands is no secret."""
        return zone is not None and self.hiding_zones == {zone}

    @cached_property
    def hiding_zones(self) -> set[Zone]:
        engine, actions = self.case.engine, [one.step.action for one in self.case.places]
        holding = {zone_of(one.target) for one in actions if isinstance(one, MoveCards | DealCards)}
        holding -= {zone_of(plain(one.cards)) for one in actions if isinstance(one, MoveCards)}
        if sum(count * times for _, count, times in opening_deals(engine)) < len(engine.cards):
            holding.add(self.case.rules.zones["stock"])
        return {zone for zone in holding if zone and zone.seen_by != "all"}
