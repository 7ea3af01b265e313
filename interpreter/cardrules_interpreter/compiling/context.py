"""What lowering any term draws on: the game's layout, the seat and locals in force, and the rules lowered so far."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Local, Term, place_of
from cardrules_dsl.model.types import CARD, CARDS, SEAT, TRUTH, Type

from .expressions import Calculated, Expression, Held, Kind, Known, Operation, Shared, Slot, Variable, pairs
from .folding_cards import CardFolder
from .layout import Layout
from .sites import in_play

_INLINE_SIZE = 30


_KINDS: dict[str, Kind] = {"truth": "truth", "cards": "cards", "catches": "catches", "list": "list"}


def kind_of(type: Type) -> Kind:
    return _KINDS.get(type.kind, "number")


def nothing_of(type: Type) -> int:
    return -1 if type == SEAT else 0


class Env(NamedTuple):
    """`seat` is who `player`, `hand` and `won` refer to. `end` picks one end of a range."""

    seat: Expression
    locals: Mapping[Local, Expression] = {}
    end: int = 0

    def bind(self, local: Local, value: Expression) -> "Env":
        return Env(self.seat, {**self.locals, local: value})

    def fresh_name(self) -> str:
        taken = {variable.name for value in (self.seat, *self.locals.values()) for variable in value.free}
        return next(f"v{n}" for n in range(len(taken) + 1) if f"v{n}" not in taken)


def is_looping(variable: str) -> bool:
    return variable[0] == "v" and variable[1:].isdigit()


def is_parameter(variable: str) -> bool:
    return variable[0] == "a" and variable[1:].isdigit()


# Is told of each term as it is lowered, with its value if that is always the same there.
Observer = Callable[[Term, int | None], None]


class Context(ABC):
    """With `settled`, plain number options are constants too. One thread uses it at a time."""

    is_gauged = False

    def __init__(
        self, rules: Rules, options: Mapping[str, Value], layout: Layout, settled: bool, observer: Observer | None
    ) -> None:
        self.rules, self.options, self.layout, self.settled, self.observer = rules, options, layout, settled, observer
        self.fold = CardFolder(len(layout.cards))
        self.player = self.fold.variable("p", "number", 0, layout.players - 1)
        self.env = Env(self.player)
        self.bodies: dict[tuple[object, ...], Expression] = {}

    @abstractmethod
    def lower(self, term: Term, env: Env) -> Expression: ...

    def ungauged(self, term: Term, env: Env) -> Expression:
        return self.lower(term, env)

    def condition(self, term: Term | None, env: Env) -> Expression:
        return self.lower(term, env) if term else self.fold.true

    def lower_parts(self, term: Term, env: Env) -> list[Expression]:
        return [self.lower(part, env) for part in term.parts]

    def ends(self, term: Term, env: Env) -> list[Expression]:
        """Return both ends of a range."""
        return [self.lower(term, env._replace(end=end)) for end in (0, 1)]

    def fit(self, number: Expression, place: Term | Span, what: str = "this number") -> Expression:
        site = in_play(f"{what} has grown past what 32 bits hold", place)
        return self.fold.guarded(number, limits.SMALLEST, limits.LARGEST, site)

    def somebody(self, term: Term, env: Env) -> Expression:
        site = in_play("this needs a player, and it is nobody", term)
        return self.fold.guarded(self.lower(term, env), 0, self.layout.players - 1, site)

    def bounds(self, type: Type) -> tuple[int, int]:
        known = {
            TRUTH: (0, 1),
            CARD: (0, self.fold.cards),
            CARDS: (0, self.fold.all_cards.value),
            SEAT: (-1, self.layout.players - 1),
        }
        return (0, len(type.members)) if type.kind == "word" else known.get(type, (limits.SMALLEST, limits.LARGEST))

    def load(self, index: Expression | int, low: int = limits.SMALLEST, high: int = limits.LARGEST) -> Slot:
        return self.fold.make(Slot(self.fold.constant(index) if isinstance(index, int) else index), "number", low, high)

    def owned(self, first: int, owner: str, seat: Expression) -> Expression:
        """Return the number of a seat's share, among shares that are numbered from `first`."""
        fold = self.fold
        if not owner:
            return fold.constant(first)
        share = fold.arithmetic("%", seat, fold.constant(self.layout.owners(owner)))
        return fold.arithmetic("+", fold.constant(first), share)

    def place(self, term: Term, env: Env) -> tuple[Term, Expression]:
        """Return what stands after a player's dot, if there is one, and whose it is."""
        place, owner = place_of(term)
        return place, self.somebody(owner, env) if owner else env.seat

    def among_several(self, holder: Zone | Counter, share: Expression, key: Expression | None) -> Expression:
        """Move on from a share of the first of an entry's zones or counters to that of the one with this key."""
        if key is None or not holder.per:
            return share
        fold = self.fold
        index = fold.arithmetic("-", key, fold.constant(holder.per.first))
        return fold.arithmetic("+", share, fold.arithmetic("*", index, fold.constant(self.layout.owners(holder.owner))))

    def key(self, term: terms.ZoneCards | terms.CounterValue, env: Env) -> Expression | None:
        """Return which of several is meant, with a fault if there is no such one."""
        per = (term.zone if isinstance(term, terms.ZoneCards) else term.counter).per
        if not term.key or not per:
            return None
        site = in_play("there is no such one for this value", term)
        return self.fold.guarded(self.lower(term.key, env), per.first, per.first + len(per.values) - 1, site)

    def zone(self, zone: Zone, seat: Expression, key: Expression | None = None) -> Held:
        index = self.among_several(
            zone, self.owned(self.layout.masks + self.layout.first_pile[zone], zone.owner, seat), key
        )
        return self.fold.make(Held(zone, index), "cards", 0, self.fold.all_cards.value)

    def pile(self, term: Term, env: Env) -> Held:
        """Return the pile of a zone that is named directly."""
        place, seat = self.place(term, env)
        assert isinstance(place, terms.ZoneCards)
        return self.zone(place.zone, seat, self.key(place, env._replace(seat=seat)))

    def slot_of(self, term: Term, env: Env) -> Slot:
        """Return the slot of a counter that is named directly."""
        place, seat = self.place(term, env)
        assert isinstance(place, terms.CounterValue)
        return self.counter(place.counter, seat, self.key(place, env._replace(seat=seat)))

    def pile_number(self, pile: Held) -> Expression:
        fold, masks = self.fold, self.layout.masks
        match pile.index:
            case Calculated("+", Known(first), share):
                return fold.arithmetic("+", fold.constant(first - masks), share)
        return fold.arithmetic("-", pile.index, fold.constant(masks))

    def order_of(self, pile: Held) -> Expression:
        return self.fold.look_up([one.order for one in self.layout.piles], self.pile_number(pile), "number")

    def counter(self, counter: Counter, seat: Expression, key: Expression | None = None) -> Slot:
        index = self.among_several(counter, self.owned(self.layout.counters[counter], counter.owner, seat), key)
        return self.fold.make(Slot(index), kind_of(counter.type), *self.bounds(counter.type))

    def seat_after(self, seat: Expression, steps: Expression | int, sign: Operation = "+") -> Expression:
        fold = self.fold
        moved = fold.arithmetic(sign, seat, fold.constant(steps) if isinstance(steps, int) else steps)
        return fold.arithmetic("%", moved, fold.constant(self.layout.players))

    def each_card(self, term: terms.Over, env: Env) -> tuple[Variable, Expression]:
        card = self.fold.card_variable(env.fresh_name())
        return card, self.lower(term.body, env.bind(term.local, card))

    def each_catch(self, term: terms.Over, env: Env) -> tuple[Variable, Expression]:
        catch = self.fold.cards_variable(env.fresh_name())
        return catch, self.lower(term.body, env.bind(term.local, catch))

    def each_item(
        self, term: terms.Over, things: Expression, env: Env
    ) -> list[tuple[Expression, Expression, Expression]]:
        """Return each item of a list, the condition on which it is present, and the body's value for it."""
        return [(item, guard, self.lower(term.body, env.bind(term.local, item))) for item, guard in pairs(things)]

    def shared(
        self,
        key: object,
        seat: Expression,
        args: list[Expression],
        build: Callable[[Expression, list[Expression]], Expression],
    ) -> Expression:
        """Lower something once for all seats and arguments, and call it. What is small is written in place."""

        def body(seat: Expression, args: list[Expression]) -> Expression:
            if (key, seat, *args) not in self.bodies:
                self.bodies[key, seat, *args] = build(seat, args)
            return self.bodies[key, seat, *args]

        if any(arg.kind in ("list", "catches") for arg in args):
            return body(seat, args)
        variables: list[Expression] = [
            arg if isinstance(arg, Known) else self.fold.variable(f"a{n}", arg.kind, arg.low, arg.high)
            for n, arg in enumerate(args)
        ]
        general = body(self.player, variables)
        if not general.free and general.size <= _INLINE_SIZE:
            return general
        size = general.size + sum(arg.size - 1 for arg in args)
        if general.kind == "list" or size <= _INLINE_SIZE * (4 if general.kind == "catches" else 1):
            return body(seat, args)
        matched = zip([self.player, *variables], [seat, *args], strict=True)
        given = {new: old for new, old in matched if isinstance(new, Variable) and new in general.free}
        return self.fold.invoke(Shared(tuple(given), general), given.values())
