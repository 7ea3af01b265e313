"""Lowers rules for trial play, with a gauge on each of some terms and steps."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import assert_never

from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import (
    ChangeCounter,
    Choose,
    DealCards,
    Jump,
    MoveCards,
    Redeal,
    ScoreItems,
    ShowCards,
    ShowCounter,
    Step,
)
from cardrules_dsl.model.terms import Term

from .actions import Actions
from .context import Env, is_looping, is_parameter
from .decisions import Offered
from .expressions import Expression, Gauged, Items, Known, LookUp
from .lowering import Lowerer
from .points import PointsInPlay
from .statements import Statement

Part = Term | Step


class Gauging(Lowerer):
    """Folding works some terms out once and for all, as it does those on each card of a loop. They get no gauge."""

    is_gauged = True

    def watch(self, parts: Collection[Part], first_number: int) -> None:
        self.watched, self.first_number = parts, first_number
        self.numbers: dict[Part, int] = {}
        self.folded: set[Part] = set()
        self.plain_bodies: dict[tuple[object, ...], Expression] = {}

    def number(self, part: Part) -> int:
        return self.numbers.setdefault(part, self.first_number + len(self.numbers))

    @contextmanager
    def unwatched(self) -> Iterator[None]:
        """What only the players work out is no part of play."""
        outer, self.watched, self.bodies = (self.watched, self.bodies), (), self.plain_bodies
        yield
        self.watched, self.bodies = outer

    def ungauged(self, term: Term, env: Env) -> Expression:
        with self.unwatched():
            return self.lower(term, env)

    def lower(self, term: Term, env: Env) -> Expression:
        lowered = super().lower(term, env)
        is_plain = isinstance(term, terms.Constant | terms.NamedCard | terms.Nothing)
        return lowered if is_plain else self.gauged(term, lowered)

    def lines(self, table: terms.Table, env: Env) -> list[tuple[Expression, Term | None]]:
        """A line goes by its first key."""
        keys = {value: keys[0] for keys, value in zip(table.keys, table.values, strict=True) if keys}
        lines = super().lines(table, env)
        return [(self.gauged(keys[value], matches) if value in keys else matches, value) for matches, value in lines]

    def gauged(self, term: Term, lowered: Expression) -> Expression:
        if term not in self.watched:
            return lowered
        by_card = [one.name for one in lowered.free] if isinstance(lowered, LookUp) else []
        if isinstance(lowered, Known | Items) or any(map(is_looping, by_card)):
            self.folded.add(term)
        # A parameter may yet turn out to be the card of a loop.
        if term in self.folded or any(map(is_parameter, by_card)):
            return lowered
        gauged = self.fold.make(Gauged(lowered, self.number(term)), lowered.kind, lowered.low, lowered.high)
        # It must be written in place, or apart, just as it would be without the gauge.
        gauged.size = lowered.size
        return gauged


class GaugedActions(Actions):
    """A step's gauge is of how much its action does, and that of a move's steps is of the times that it is made."""

    context: Gauging

    def announce(self, step: Step, env: Env) -> list[Statement]:
        if step not in self.context.watched or isinstance(step.action, Choose):
            return []
        with self.context.unwatched():
            effect = self.effect(step, env)
        return [self.do("gauge", "s", self.context.number(step), effect)]

    def begin_move(self, offered: Offered, others: list[Offered]) -> list[Statement]:
        body, step = super().begin_move(offered, others), offered.choice.offer.do
        return [*body, self.do("gauge", "s", self.context.number(step), 1)] if step in self.context.watched else body

    def effect(self, step: Step, env: Env) -> Expression:
        context, fold = self.context, self.fold
        match action := step.action:
            case DealCards():
                return context.lower(action.count, env)
            case MoveCards():
                cards, target = context.lower(action.cards, env), context.pile(action.target, env)
                moved = fold.count(cards if target.zone.ordered else fold.sets("without", cards, target))
                return fold.choose(fold.any(cards), moved, self.zero)
            case ShowCards():
                return fold.count(context.lower(action.cards, env))
            case ChangeCounter():
                old, new = (context.lower(term, env) for term in (action.target, action.value))
                if action.verb == "set":
                    return fold.compare("!=", old, new)
                return fold.count(fold.sets("without", new, old)) if new.kind == "cards" else new
            case ScoreItems():
                return fold.add_up([*PointsInPlay(context).worths(action, env)[1].values()])
            case ShowCounter() | Choose() | Jump() | Redeal() | None:
                return self.value(1)
            case _:
                assert_never(action)
