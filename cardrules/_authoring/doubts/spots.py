"""Goes through the rules that are in play, noting where each step and term stands and whom it is about."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.rules import Item, Rules
from cardrules_dsl.model.steps import (
    ChangeCounter,
    DealCards,
    Jump,
    MoveCards,
    Offer,
    ScoreItems,
    ShowCards,
    ShowCounter,
    Step,
)
from cardrules_dsl.model.terms import Local, Term

from ..._words.fixed import Fixed
from .shapes import is_inherited, word_of

# Rules may use each other in more ways than are worth looking at.
_MOST_SPOTS = 20_000


class Who(Enum):
    """Whom a bare `hand` or `player` means."""

    CHOSEN = auto()
    FIRST_OF_SIDE = auto()
    FIRST_TO_PLAY = auto()
    NEXT_TO_PLAY = auto()
    WHOEVER_IS_LEFT = auto()


class Phase(Enum):
    BEFORE_PLAY = auto()
    IN_PLAY = auto()
    AFTER_PLAY = auto()
    AFTER_SCORING = auto()


@dataclass(eq=False)
class Place:
    """A step, with those around it. `offer` is the move that it carries out, if any."""

    step: Step
    around: "Place | None"
    phase: Phase
    offer: Offer | None

    def outwards(self) -> Iterator["Place"]:
        yield self
        yield from self.around.outwards() if self.around else ()

    @property
    def named(self) -> "Place":
        return next(place for place in self.outwards() if place.step.entry.name)


class Home(NamedTuple):
    """The key of an entry under which an expression is written."""

    entry: Entry
    key: str
    place: Place | None = None


@dataclass(eq=False)
class Spot:
    """`blame` is the author's own term that this is, or that leads to it other than by `inherited`."""

    term: Term
    around: "Spot | None"
    home: Home
    who: Who
    blame: Term | None

    def outwards(self) -> Iterator["Spot"]:
        spot: Spot | None = self
        while spot:
            yield spot
            spot = spot.around

    @property
    def parent(self) -> Term | None:
        return self.around.term if self.around else None

    @property
    def is_only_counted(self) -> bool:
        """Whether only the number of these cards matters."""
        passed = (terms.AsSeat, terms.RuleUse, terms.Because, terms.Pool)
        for spot in self.around.outwards() if self.around else ():
            if not isinstance(spot.term, passed) and word_of(spot.term) != "+":
                return word_of(spot.term) in ("count", "any", "empty")
        return False


def sets(step: Step, name: str) -> Term | None:
    """Return what a step makes `player` or `dealer`."""
    match step.action:
        case ChangeCounter(target=terms.BuiltIn(name=target), value=value) if target == name:
            return value
    return None


def passes_the_turn(step: Step) -> bool:
    match sets(step, "player"):
        case terms.Arithmetic(left=terms.BuiltIn(name="player")):
            return True
    return False


class Spots:
    def __init__(self, rules: Rules, fixed: Fixed) -> None:
        self.rules, self.fixed, self.top = rules, fixed, rules.merged.top.source
        self.places, self.spots = list[Place](), list[Spot]()
        self.entered: set[object] = set()
        self.of_sides: set[Local] = set()
        self.who, self.phase = Who.FIRST_TO_PLAY, Phase.BEFORE_PLAY
        deciding = [part for part in rules.round.steps if any(step.offers for step in part.walk())]
        self.last_deciding = deciding[-1] if deciding else None
        self.step(rules.round, None, None)
        for line in rules.lines:
            roots = [("when", line.when)]
            if isinstance(line, Item):
                roots += [("points", line.points), *(("most", term) for term in line.most)]
            else:
                roots += [("becomes", line.becomes)]
            for key, term in roots[:1] if fixed.known(line.when) == 0 else roots:
                self.root(term, Home(line.entry, key), Who.FIRST_OF_SIDE)
        self.who, self.phase = Who.WHOEVER_IS_LEFT, Phase.AFTER_SCORING
        self.step(rules.after_round, None, None)
        for entry in rules.match_entries:
            who = {"over": Who.WHOEVER_IS_LEFT, "rank_by": Who.FIRST_OF_SIDE}.get(entry.name, Who.CHOSEN)
            self.root(rules.match[entry.name], Home(entry, entry.name), who)
        for counter, start in rules.starts.items():
            self.root(start, Home(counter.entry, "start"), Who.CHOSEN)
        assert rules.merged.deck
        self.root(rules.players, Home(rules.merged.deck, "players"), Who.CHOSEN)
        self.root(rules.use, Home(rules.merged.deck, "use"), Who.CHOSEN)

    def step(self, step: Step, around: Place | None, offer: Offer | None) -> None:
        inner, outer = step.walk(), self.who
        decides = step is not self.rules.round and any(one.offers for one in inner)
        repeats = step.repeat_while or any(_repeats(one, step) for one in step.inside())
        goes_round = repeats and any(map(passes_the_turn, step.inside()))
        self.who = Who.CHOSEN if step.each or decides or goes_round else self.who
        self.phase = Phase.IN_PLAY if decides else self.phase
        place = Place(step, around, self.phase, offer)
        self.root(step.when, Home(place.named.step.entry, "when", place), self.who)
        if is_on := 0 not in (self.fixed.known(step.when), self.fixed.known(step.repeat_while)):
            self.places.append(place)
            self.root(step.repeat_while, Home(place.named.step.entry, "while", place), self.who)
            self.action(place)
            for part in step.steps:
                self.step(part, place, offer)
            if decides and repeats and all(passes_the_turn(one) for one in inner if sets(one, "player")):
                self.who = Who.WHOEVER_IS_LEFT
        # What comes before the play proper, such as bidding, leaves the first player to begin it.
        is_prelude = around and around.step is self.rules.round and outer == Who.FIRST_TO_PLAY
        is_prelude = is_prelude and step is not self.last_deciding and step.entry.origin is not self.top
        self.who = outer if step.each or not is_on or is_prelude else self.who
        self.phase = Phase.AFTER_PLAY if step is self.last_deciding else self.phase

    def action(self, place: Place) -> None:
        step, entry = place.step, place.named.step.entry
        match action := step.action:
            case DealCards():
                roots = {
                    "count": action.count,
                    "source": action.source,
                    "target": None if action.each else action.target,
                }
            case MoveCards():
                roots = {"cards": action.cards, "target": action.target}
            case ShowCards():
                roots = {"shown": action.cards, "seat": action.seat}
            case ChangeCounter():
                roots = {"value": action.value, "target": action.target}
            case ShowCounter():
                roots = {"shown": action.counter}
            case ScoreItems():
                roots = {"seat": action.seat}
            case _:
                roots = {}
        for key, term in roots.items():
            self.root(term, Home(entry, key, place), self.who)
        if sets(step, "player"):
            is_the_games = passes_the_turn(step) and step.entry.origin is not self.top
            self.who = Who.NEXT_TO_PLAY if is_the_games else Who.CHOSEN
        for offer in step.offers:
            offered = [
                ("when", offer.when),
                ("card", offer.cards),
                ("cards" if offer.plays_several else "takes", offer.catches),
            ]
            offered += [("names", one.choices) for one in offer.names]
            is_on = self.fixed.known(offer.when) != 0
            for key, term in offered:
                self.root(term if is_on or key == "when" else None, Home(offer.entry, key, place), Who.CHOSEN)
            if is_on and (offer, step) not in self.entered and len(self.places) < _MOST_SPOTS:
                self.entered.add((offer, step))
                self.step(offer.do, place, offer)
                self.who = Who.CHOSEN

    def root(self, term: Term | None, home: Home, who: Who) -> None:
        if term:
            self.term(term, None, home, who)

    def term(self, term: Term, around: Spot | None, home: Home, who: Who) -> None:
        if len(self.spots) >= _MOST_SPOTS:
            return
        blame = term if term.source is self.top else around.blame if around and not is_inherited(around.term) else None
        self.spots.append(spot := Spot(term, around, home, who, blame))
        if isinstance(term, terms.Over) and _lists_sides(term.things):
            self.of_sides.add(term.local)
        for part in self.fixed.live_parts(term):
            inner = who
            if isinstance(term, terms.AsSeat) and part is term.inner:
                of_side = isinstance(term.seat, terms.LocalValue) and term.seat.local in self.of_sides
                inner = Who.FIRST_OF_SIDE if of_side else Who.CHOSEN
            self.term(part, spot, home, inner)
        if isinstance(term, terms.RuleUse) and (term.definition, who, home, bool(blame)) not in self.entered:
            self.entered.add((term.definition, who, home, bool(blame)))
            self.term(term.definition.body, spot, home, who)


def _repeats(step: Step, whole: Step) -> bool:
    return isinstance(step.action, Jump) and step.action.verb == "repeat" and step.action.step is whole.entry


def _lists_sides(things: Term) -> bool:
    while isinstance(things, terms.Where):
        things = things.things
    return word_of(things) in ("sides", "opponents", "leaders")
