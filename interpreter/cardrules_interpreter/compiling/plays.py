"""The two ways to play a round: a move at a time, or straight through at random."""

from functools import partial

from cardrules_dsl import limits
from cardrules_dsl.model.steps import Step

from ..runtime.slots import EFFORT, ENDLESS_ROUND, PLAYER, STAGE
from .decisions import Decision, Offered
from .expressions import Expression
from .flow import Flow
from .listing import no_legal_move
from .statements import Assign, DropMoves, GoTo, If, NewMoves, Return, Routine, Statement


class MoveByMove(Flow):
    """`play` makes a move and runs to the next decision, or to the round's end. Label 0 starts the round."""

    def routine(self) -> Routine:
        head, taken = self.number("head"), self.fold.cards_variable("taken")
        start = [
            *self.unpack(head),
            self.set(self.player, self.slot(PLAYER)),
            self.set(self.spent, 0),
            self.set(EFFORT, 0),
        ]
        return Routine([head, taken], [*start, self.round()])

    def is_cut_by(self, step: Step) -> bool:
        return True

    def leave(self, stage: Expression | int) -> list[Statement]:
        return [self.set(STAGE, stage), Return(self.zero)]

    def decide(self, decision: Decision, when: Expression) -> None:
        wait = self.leave(decision.stage)
        self.body.extend(wait if when is self.fold.true else [If(when, wait)])
        self.carry_out_in_blocks(self.listing.offered(decision), self.label())


class AtRandom(Flow):
    """`play_at_random` plays a whole round as `random` would in every seat. It counts on from the match's `moves`."""

    def routine(self) -> Routine:
        moves = self.number("moves")
        unset = (self.set(self.number(name), 0) for name in ("at", "work", "card", "taken", "named"))
        most = self.set(self.number("most"), self.calculate(moves, "+", limits.ROUND_MOVES))
        start = [NewMoves(), *unset, most, self.set(self.player, self.slot(PLAYER)), self.set(EFFORT, 0)]
        return Routine(["keys", moves, "tally"], [*start, self.round()])

    def is_cut_by(self, step: Step) -> bool:
        return any(self.needs_blocks(offer.do) for offer in step.offers)

    def leave(self, stage: Expression | int) -> list[Statement]:
        return [self.set(STAGE, stage), Return(self.number("moves"))]

    def decide(self, decision: Decision, when: Expression) -> None:
        offered, moves = self.listing.offered(decision), self.number("moves")
        made = [
            *self.pick(decision, offered),
            self.fail_if(self.holds(moves, "==", self.number("most")), ENDLESS_ROUND),
            Assign(moves, self.value(1), "+"),
            self.set(self.spent, 0),
            self.set(EFFORT, 0),
        ]
        if any(self.needs_blocks(choice.offer.do) for choice in decision.choices):
            self.body.append(If(when, [*made, GoTo(None)]))
            return self.carry_out_in_blocks(offered, self.label())
        bodies = [self.nested(partial(self.carry_out, one, offered)) for one in offered]
        self.body.append(If(when, [*made, *self.dispatch(offered, bodies)]))

    def dispatch(self, offered: list[Offered], bodies: list[list[Statement]]) -> list[Statement]:
        if len(bodies) <= 1:
            return bodies[0] if bodies else []
        half = len(bodies) // 2
        first, rest = self.dispatch(offered[:half], bodies[:half]), self.dispatch(offered[half:], bodies[half:])
        return [If(self.holds(self.at, "<", offered[half].choice.label), first, rest)]

    def pick(self, decision: Decision, offered: list[Offered]) -> list[Statement]:
        fold = self.fold

        def index(count: Expression) -> Expression:
            return self.call("pick_at_random", count, self.item("keys", self.player), self.number("moves"), "tally")

        match offered:
            case [Offered(cards=cards, catches=None, names=[], when=fold.true) as only] if cards:
                # Where any of some cards may be played, no list is needed.
                left = fold.cards_variable("cards")
                return [
                    self.set(EFFORT, 0),
                    self.set(left, cards),
                    self.fail_if(fold.negation(fold.any(left)), no_legal_move(decision)),
                    self.set(only.parts.card, self.call("nth_card", left, index(fold.count(left)))),
                    self.set(self.at, only.choice.label),
                ]
        chosen, head = self.number("chosen"), self.number("head")
        return [
            DropMoves(self.zero),
            *self.listing.moves_at(decision),
            self.set(chosen, self.calculate(2, "*", index(self.bits(self.listed, ">>", 1)))),
            self.set(head, self.item("m", chosen)),
            self.set(fold.cards_variable("taken"), self.item("m", self.calculate(chosen, "+", 1))),
            *self.unpack(head),
        ]
