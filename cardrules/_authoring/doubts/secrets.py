"""Works out, by reading, which hidden cards bear on what a player may do and on what everyone is told."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, brought_home
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.steps import ChangeCounter, DealCards, Jump, MoveCards, Offer, Redeal, ShowCards, Step
from cardrules_dsl.model.terms import Local, Term, place_of, zone_of
from cardrules_dsl.model.types import CARD, SEAT
from cardrules_dsl.reading.amending import adding
from cardrules_dsl.reading.nodes import Mapping
from cardrules_interpreter.engine import Start

from .case import Case, doubt, plain
from .spots import Phase, Place

# A seat as so many places on from the current player, or None if it may be any.
Seat = int | None
# A zone that everyone has been shown: its "top", its "bottom" or "all" of it.
Shown = tuple[Zone, str]


class Read(NamedTuple):
    """Looks at the cards of a zone, or at a local. `term` is where, and in the author's file if it is used there."""

    what: Zone | Local
    seat: Seat
    part: str
    term: Term


class Reader:
    """Finds what an expression reads. How many cards a zone holds is public, so that is read as the part "size"."""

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
        found = {read[:3]: read for read in reversed(self.find(term, me, given or {}, part))} if term else {}
        if not term or term.source is not self.case.top:
            return [*found.values()]
        return [read if read.term.source is self.case.top else read._replace(term=term) for read in found.values()]

    def find(self, term: Term, me: Seat, given: dict[Local, Seat], part: str) -> list[Read]:
        def of(inner: Term, part: str = "all", seat: Seat = me) -> list[Read]:
            return self.reads(inner, seat, given, part)

        match term:
            case terms.ZoneCards():
                return [Read(term.zone, me, part, term)]
            case terms.LocalValue():
                return [Read(term.local, None, part, term)]
            case terms.AsSeat():
                inner = of(term.inner, part, self.seat(term.seat, me, given))
                whole = (read._replace(term=term) if read.term is term.inner else read for read in inner)
                return [*whole, *of(term.seat)]
            case terms.Call(function="count" | "any" | "empty", args=(things,)):
                return of(things, "size")
            case terms.Call(function="top" | "bottom" as end, args=(zone,)):
                return [read._replace(term=term) if read.term is zone else read for read in of(zone, end)]
            case terms.Pool(things=terms.BuiltIn(name="seats")) if self.is_all_that_is_hidden(zone_of(term.body)):
                return []
            case terms.Pool() if term.things.type.kind == "list":
                return [*of(term.things), *of(term.body, part)]
            case terms.Because() | terms.Arithmetic(sign="+") if term.type.kind == "cards":
                return [read for inner in term.parts for read in of(inner, part)]
            case terms.RuleUse():
                return self.of_rule(term, me, given, part)
            case terms.BuiltIn(name="total" | "progress" | "leaders"):
                return self.of_scores(term.name, me)
        return [read for inner in self.fixed.live_parts(term) for read in of(inner)]

    def of_rule(self, term: terms.RuleUse, me: Seat, given: dict[Local, Seat], part: str) -> list[Read]:
        args = dict(zip(term.definition.parameters, term.args, strict=True))
        seats = {local: self.seat(arg, me, given) for local, arg in args.items() if arg.type == SEAT}
        if (key := (term.definition, me, part, *seats.values())) not in self.known:
            self.known[key] = self.reads(term.definition.body, me, seats, part)
        found: list[Read] = []
        for read in self.known[key]:
            arg = args.get(read.what) if isinstance(read.what, Local) else None
            found += self.reads(arg, me, given, read.part) if arg else [read]
        return found

    def of_scores(self, name: str, me: Seat) -> list[Read]:
        rules = self.case.rules
        if (name, me) not in self.known:
            items = (item for item in rules.scoring if self.fixed.known(item.when) != 0)
            roots = [(term, None if term in item.most else me) for item in items for term in item.terms]
            roots = [(rules.match["rank_by"], None)] if name == "leaders" else roots
            self.known[name, me] = [read for term, seat in roots for read in self.reads(term, seat)]
        return self.known[name, me]

    def is_all_that_is_hidden(self, zone: Zone | None) -> bool:
        """Once every card is dealt, which of them are still in the hands is no secret."""
        return zone is not None and self.hiding_zones == {zone}

    @cached_property
    def hiding_zones(self) -> set[Zone]:
        engine, zones = self.case.engine, self.case.rules.zones
        with suppress(RulesError):
            position = engine.begin(Start(1))
            holding = {zones[place.name] for place in engine.piles if position.cards(place)}
            return {
                zone for zone in zones.values() if zone.seen_by != "all" and (zone in holding or zone.owner == "side")
            }
        return set()


class Secrets:
    def __init__(self, case: Case) -> None:
        self.case, self.reader = case, Reader(case)
        self.inside: dict[Place | None, list[Place]] = {}
        for place in case.places:
            self.inside.setdefault(place.around, []).append(place)
        self.found: list[Diagnostic] = []
        self.go_through(case.places[0], set(), [])

    def hidden(self, term: Term | None, place: Place, shown: set[Shown], from_all: bool = True) -> list[Read]:
        """Return what a term reads that is hidden from the current player, or `from_all` but that player."""
        engine, offer = self.case.engine, place.offer

        def is_hidden(read: Read) -> bool:
            if isinstance(read.what, Local):
                return bool(offer and offer.secret and from_all and read.what in (offer.card, offer.taken, offer.named))
            zone, owners = read.what, len(engine.shares(read.what))
            is_owner = zone.seen_by == "owner" and (
                owners == 1 or not from_all and read.seat is not None and read.seat % owners == 0
            )
            return not (zone.seen_by == "all" or is_owner or {(zone, read.part), (zone, "all")} & shown)

        return [read for read in self.reader.reads(term) if read.part != "size" and is_hidden(read)]

    def go_through(self, place: Place, shown: set[Shown], deciding: list[tuple[Read, Place]]) -> None:
        """`deciding` has the hidden cards that decide whether the step is reached. `shown` is kept up."""
        step = place.step
        for inner in step.inside() if step.repeat_while or step.each else ():
            self.forget(inner, shown)
        conditions = [term for term in (step.when, step.repeat_while) if term]
        deciding = [*deciding, *((read, place) for term in conditions for read in self.hidden(term, place, shown))]
        before = set(shown)
        if step.action and not self.is_meant(place):
            self.check_action(place, shown, deciding)
        self.forget(step, shown)
        self.learn(place, shown)
        for inner in self.inside.get(place, ()):
            # Everyone sees which move is made, whatever led to it.
            self.go_through(inner, shown, [] if step.offers else deciding)
        if step.offers or any(self.case.fixed.known(term) is None for term in conditions):
            shown &= before

    def forget(self, step: Step, shown: set[Shown]) -> None:
        action = step.action
        if isinstance(action, DealCards | MoveCards):
            is_known = isinstance(action, MoveCards) and isinstance(plain(action.cards), terms.LocalValue)
            lost = {"all", "bottom"} if getattr(action, "way", "to") != "to" else {"all"}
            gone = {(zone_of(action.target), part) for part in lost if not is_known or part == "all"}
            shown -= {one for one in shown if one[1] == "top" or one in gone}

    def learn(self, place: Place, shown: set[Shown]) -> None:
        if isinstance(action := place.step.action, ShowCards) and not action.seat:
            reads, for_each = (
                self.reader.reads(action.cards, part="whole"),
                any(one.step.each for one in place.outwards()),
            )
            for zone, _, part, _ in reads:
                if isinstance(zone, Zone) and part != "all" and (for_each or not zone.owner or not reads[0].seat == 0):
                    shown.add((zone, "all" if part == "whole" else part))

    def is_meant(self, place: Place) -> bool:
        """A step cannot vouch for those that a later file puts inside it."""
        files = {file.source: file for file in self.case.rules.merged.files}
        origin = place.step.entry.origin
        vouchers = (
            one.step.entry.fields.keys["reveals"].span.source for one in place.outwards() if one.step.entry.reveals
        )
        return any(source is origin or origin in files[source].ancestors for source in vouchers)

    def check_action(self, place: Place, shown: set[Shown], deciding: list[tuple[Read, Place]]) -> None:
        action, operands, told = place.step.action, list[Term | None](), "what this step does"
        match action:
            case ChangeCounter():
                operands, name = [action.value, place_of(action.target)[1]], place_of(action.target)[0].text
                told = "who is asked to move" if name == "player" else f"`{name}`"
            case DealCards():
                operands = [action.count, place_of(action.target)[1]]
            case MoveCards():
                target, cards = zone_of(action.target), plain(action.cards)
                is_counted = cards.type == CARD or getattr(cards, "function", "") in ("highest", "lowest")
                picks = (
                    not is_counted and target and target.seen_by != "all" and not isinstance(cards, terms.LocalValue)
                )
                is_whole = all(read.part != "all" for read in self.reader.reads(cards, part="whole"))
                operands = [place_of(action.target)[1], cards if picks and not is_whole else None]
            case ShowCards() | Redeal():
                return
        for offer in place.step.offers:
            told = "who is asked to move"
            self.check_offer(offer, place, shown)
        reads = [*deciding, *((read, place.named) for term in operands for read in self.hidden(term, place, shown))]
        if place.phase in (Phase.BEFORE_PLAY, Phase.IN_PLAY):
            for read, whole in reads:
                if not self.is_declaration(whole, read):
                    self.report("gives-away", f"{told} is public, and depends on {_named(read)}", read, place.named)

    def is_declaration(self, whole: Place, read: Read) -> bool:
        """Whether the step goes on to show such cards, or to end the round, after which they do not matter."""
        for step in whole.step.walk():
            match action := step.action:
                case Redeal() | Jump(verb="end") if getattr(action, "step", None) in (
                    None,
                    self.case.rules.round.entry,
                ):
                    return True
                case ShowCards(seat=None) | MoveCards():
                    zone = zone_of(action.target) if isinstance(action, MoveCards) else None
                    bared = [one.what for one in self.reader.reads(action.cards)] or [read.what]
                    if (not zone or zone.seen_by == "all") and read.what in bared:
                        return True
        return False

    def check_offer(self, offer: Offer, place: Place, shown: set[Shown]) -> None:
        if not offer.entry.reveals and self.case.fixed.known(offer.when) != 0:
            for read in (read for term in offer.terms for read in self.hidden(term, place, shown, from_all=False)):
                message = f"whether `{offer.name}` is legal depends on {_named(read)}, which the player cannot see"
                self.report("hidden-cards", message, read, Place(offer.do, None, place.who, place.phase, offer))

    def report(self, code: str, message: str, read: Read, place: Place) -> None:
        case, entry = self.case, place.step.entry
        if read.term.source is not case.top and not read.term.source.bundled:
            return
        section = "moves" if entry.section == "moves" else "steps"
        help = f"if that is meant, as a declaration is, give the {section[:-1]} `{entry.name}` the key `reveals: true`"
        written = case.file.root.mapping(section).values.get(entry.key.text)
        edits = adding(written, "reveals", "true") if isinstance(written, Mapping) else []
        found = doubt(code, message, read.term.span, help=help, edits=edits)
        changed = read.what.entry.latest if isinstance(read.what, Zone) else case.file.base
        self.found.append(brought_home(found, changed if changed.source is case.top else case.file.base))


def _named(read: Read) -> str:
    if isinstance(read.what, Local):
        return f"`{read.what.name}`, which this move keeps secret"
    whose = "another player's " if read.what.owner and read.seat else ""
    return f"the {'' if read.part == 'all' else f'{read.part} '}{'cards' if read.part == 'all' else 'card'} of {whose}`{read.what.name}`"


def secrets(case: Case) -> Iterator[Diagnostic]:
    """One hidden zone in one expression is one mistake, however many moves and steps it bears on."""
    yield from Secrets(case).found
