"""Finds where the course of a round turns on something that onlookers cannot work out."""

from collections.abc import Iterator
from itertools import dropwhile
from typing import TypeGuard

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.rules import Item, Settlement
from cardrules_dsl.model.steps import Action, ChangeCounter, Jump, MoveCards, Offer, Step, terms_of

from .context import Context, Env
from .decisions import Choice, Decision, move_env, parts_for
from .secrecy import Secrecy


def sets_player(action: Action | None) -> TypeGuard[ChangeCounter]:
    target = action.target if isinstance(action, ChangeCounter) else None
    return isinstance(target, terms.BuiltIn) and target.name == "player"


def _jump(step: Step, to: Step) -> str | None:
    return step.action.verb if isinstance(step.action, Jump) and step.action.step is to.entry else None


def hidden_stages(round: Step, decisions: list[Decision], doubted: set[Choice]) -> list[int]:
    """Return the decisions that the others must not tell apart: those in doubt, and any that may come instead."""
    actions = {decision.action for decision in decisions if doubted.intersection(decision.choices)}
    repeats = round.each or round.repeat_while or any(_jump(step, round) == "repeat" for step in round.inside())
    parts = [{step.action for step in part.walk()} for part in ([round] if repeats else round.steps)]
    later = {action for part in dropwhile(actions.isdisjoint, parts) for action in part}
    stages = [decision.stage for decision in decisions if decision.action in later]
    return stages if len(stages) > 1 else []


class SecretTurnings:
    def __init__(self, context: Context) -> None:
        self.context, self.secrecy, self.round = context, Secrecy(context), context.rules.round

    def steps(self, step: Step, env: Env, secret: bool = False) -> Iterator[tuple[Step, Env, bool]]:
        """Yield each step that the options leave in play, and whether a secret decides if it is carried out."""
        conditions = [self.context.condition(term, env) for term in (step.when, step.repeat_while)]
        if any(condition.is_nothing for condition in conditions):
            return
        secret |= any(map(self.secrecy.is_secret, conditions))
        yield step, env, secret
        for offer in step.offers:
            inner = move_env(self.context, offer)
            if not self.context.condition(offer.when, inner).is_nothing:
                outer = self.secrecy.parts
                self.secrecy.parts = frozenset(
                    parts_for(self.context, offer) if offer.entry in self.context.layout.secret else ()
                )
                yield from self.steps(offer.do, inner)
                self.secrecy.parts = outer
        for part in step.steps:
            yield from self.steps(part, env, secret)

    def is_skipped(self, whole: Step, env: Env) -> bool:
        """Whether a secret decides a jump to the start or the end of a step."""
        steps = [step for step, _, secret in self.steps(whole, env) if secret]
        if whole is not self.round:
            return any(_jump(step, whole) for step in steps)
        # Everyone sees the round end, so the way there is a secret only if a decision may come first.
        ending = (step for step in steps if any(_jump(inner, whole) for inner in step.walk()))
        return any(_jump(step, whole) == "repeat" or any(inner.offers for inner in step.walk()) for step in ending)

    def move_the_turn(self) -> bool:
        """Whether a secret ever decides who the current player is."""
        found = [
            secret or self.secrecy.is_secret(self.context.lower(step.action.value, env))
            for step, env, secret in self.steps(self.round, self.context.env)
            if sets_player(step.action)
        ]
        return any(found)

    def give_openly(self) -> bool:
        for step, env, secret in self.steps(self.round, self.context.env):
            owner = terms.place_of(step.action.target)[1] if isinstance(step.action, MoveCards) else None
            is_hand = (
                isinstance(step.action, MoveCards)
                and (zone := terms.zone_of(step.action.target))
                and zone.owner == "player"
            )
            if owner and is_hand and (secret or self.secrecy.is_secret(self.context.lower(owner, env))):
                return False
        return True

    def open_lines(self, lines: list[Item | Settlement]) -> list[Entry]:
        context = self.context
        secret = {
            line
            for line in lines
            if line.entry not in context.rules.scored_in_play
            and any(self.secrecy.is_secret(context.lower(term, context.env)) for term in line.terms)
        }
        groups = {line.best_of for line in secret if isinstance(line, Item)} - {""}
        if secret:
            secret |= {line for line in lines if not isinstance(line, Item) or line.best_of in groups}
        return [line.entry for line in lines if line not in secret]

    def open_endings(self) -> set[str]:
        return {offer.name for offer in self.context.rules.offers if self.ends_openly(offer)}

    def ends_openly(self, offer: Offer) -> bool:
        env, last = move_env(self.context, offer), offer.do
        while last.steps and not (last.when or last.repeat_while):
            last = last.steps[-1]
        if last.when or _jump(last, self.round) != "end":
            return False
        others = [step for step in offer.do.walk() if step is not last]
        reads = (self.context.lower(term, env) for step in others for term in terms_of(step))
        is_plain = all(not step.action or isinstance(step.action, ChangeCounter) for step in others)
        return is_plain and not any(map(self.secrecy.is_secret, reads))
