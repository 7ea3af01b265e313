"""Decides whether onlookers may be told which step an event comes from, and for which seat."""

from collections.abc import Container

from cardrules_dsl.model.steps import ChangeCounter, DealCards, MoveCards, ShowCards, Step, terms_of
from cardrules_dsl.model.terms import CounterValue, place_of, zone_of

from ..runtime.slots import BY_PLACE
from .context import Context, Env
from .expressions import Expression
from .turnings import SecretTurnings

# What an action's events look like: where cards go, or which counter changes; then their source, if it is known.
Trace = tuple[object, object]


def _trace(step: Step, stock: object) -> Trace | None:
    match action := step.action:
        case DealCards():
            return zone_of(action.target), zone_of(action.source) if action.source else stock
        case MoveCards():
            return zone_of(action.target), zone_of(action.cards)
        case ShowCards():
            return ShowCards, None
        case ChangeCounter() if isinstance(place := place_of(action.target)[0], CounterValue):
            return place.counter, None
    return None


class Causes:
    def __init__(self, context: Context, turnings: SecretTurnings) -> None:
        self.context, self.secrecy = context, turnings.secrecy
        self.numbers = {step: number for number, step in enumerate(context.rules.steps)}
        stock, wholes = context.layout.stock.zone, [*self.numbers]
        # What is meant to give something away may be told as it is, but not what a later file has put inside it.
        self.meant = {
            step
            for whole in wholes
            if whole.entry.reveals
            for step in whole.walk()
            if step.entry.origin is whole.entry.origin
        }
        self.traces = {step: trace for step in self.numbers if (trace := _trace(step, stock))}
        steps = turnings.steps(context.rules.round, context.env)
        self.doubtful = {
            step for step, env, secret in steps if step in self.traces and self.is_doubtful(step, env, secret)
        }

    def has_rival(self, step: Step, among: Container[Step]) -> bool:
        """Whether another step's events could be taken for this one's."""
        target, source = self.traces[step]
        others = (trace for other, trace in self.traces.items() if other is not step and other in among)
        return any(to is target and (None in (source, origin) or origin is source) for to, origin in others)

    def may_do_nothing_unseen(self, operand: Expression) -> bool:
        """Whether onlookers cannot work out what an action does with this, and so whether it does anything."""
        secrecy = self.secrecy
        is_by_place = operand.kind == "cards" and (secrecy.is_evident(operand) or secrecy.pick(operand) == BY_PLACE)
        return secrecy.is_secret(operand) and not is_by_place

    def is_doubtful(self, step: Step, env: Env, in_doubt: bool) -> bool:
        operands = (self.context.lower(term, env) for term in terms_of(step) if term is not step.when)
        return step not in self.meant and (in_doubt or any(map(self.may_do_nothing_unseen, operands)))

    def may_move_what_was_left(self, step: Step, env: Env) -> bool:
        """Whether naming it would tell that a doubtful step had left it the cards."""
        if step in self.meant or not isinstance(step.action, MoveCards) or not self.has_rival(step, self.doubtful):
            return False
        cards = self.context.lower(step.action.cards, env)
        return not self.context.fold.lone_card(cards) and bool(self.secrecy.hidden_reads(cards))

    def of(self, step: Step, env: Env, in_doubt: bool) -> tuple[int, Expression | int] | None:
        """Return a step's number and its seat, with -1 for what would give a secret away, if it can cause events."""
        if step not in self.traces:
            return None
        context, secrecy = self.context, self.secrecy
        if self.is_doubtful(step, env, in_doubt) or self.may_move_what_was_left(step, env):
            return -1 if self.has_rival(step, self.traces) else self.numbers[step], -1
        owner = place_of(target)[1] if (target := getattr(step.action, "target", None)) else None
        seat = context.lower(owner, env) if owner else env.seat
        return self.numbers[step], -1 if seat.may_fault or secrecy.is_secret(seat) else seat
