"""Writes the steps of a round as statements.

The place in the round is an integer, so that a match can be copied. Steps that hold a jump or a stop are cut into
numbered blocks; all other steps stay plain `if` and `while` statements. What happens at a decision is left to `plays`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.steps import Action, Choose, Jump, Redeal, ScoreItems, Step

from ..runtime.slots import (
    ATTEMPT,
    CARD_BITS,
    LABEL_BITS,
    LABEL_SHIFT,
    MATCH_OVER,
    NAMED_BIAS,
    NAMED_SHIFT,
    ROUND_OVER,
    VOID,
)
from .actions import Actions
from .context import Env
from .decisions import Decision, Offered
from .expressions import Expression, TooLarge
from .listing import Listing
from .points import PointsInPlay
from .scoring import Scoring
from .sites import Site
from .statements import Assign, Blocks, GoTo, If, Return, Statement, While
from .writer import Writer

# Python allows only 20 loops inside each other.
_DEEPEST_LOOP = 8
# A turn of a loop counts as at least this much work.
_WORK_UNIT = 500


class Flow(Writer, ABC):
    """Each step in `wants_start` gets a label in `starts`, for positions to start at."""

    def __init__(self, listing: Listing, actions: Actions, wants_start: Iterable[Step] = ()) -> None:
        super().__init__(listing.context)
        self.listing, self.actions, self.wants_start = listing, actions, set(wants_start)
        self.labels = 1 + sum(len(decision.choices) for decision in listing.decisions.values())
        self.blocks: list[tuple[int, list[Statement]]] = [(0, [])]
        self.starts: dict[Step, int] = {}
        self.jumps: dict[Entry, tuple[int, int]] = {}
        self.at, self.spent = self.number("at"), self.number("work")
        self.own_work = 0
        # Where a win in mid-round goes on, if there can be one.
        self.scored = 0

    @abstractmethod
    def decide(self, decision: Decision, when: Expression) -> None:
        """Write a decision, which comes only if the condition holds, and what each of its moves does."""

    @abstractmethod
    def is_cut_by(self, step: Step) -> bool:
        """Whether the decision that is this step's own action needs blocks."""

    @abstractmethod
    def leave(self, stage: Expression | int) -> list[Statement]: ...

    @property
    def body(self) -> list[Statement]:
        return self.blocks[-1][1]

    @property
    def work(self) -> int:
        return self.own_work + self.actions.work

    def round(self) -> Blocks:
        rules, env = self.rules, self.context.env
        self.step(rules.round, env)
        self.body.append(self.do("score_round", "s"))
        if self.scored:
            self.open(self.scored)
        self.step(rules.after_round, env)
        over = Scoring(self.context).is_over()
        self.body.extend(self.leave(self.fold.choose(over, self.value(MATCH_OVER), self.value(ROUND_OVER))))
        if self.labels > LABEL_BITS or self.work > limits.WORK:
            raise TooLarge
        return Blocks(self.blocks)

    def label(self) -> int:
        self.labels += 1
        return self.labels - 1

    def go_on_at(self, label: int) -> None:
        """Blocks stand in order, so a jump forward from a block's end needs no GoTo."""
        if not self.body or not isinstance(self.body[-1], GoTo | Return):
            self.body.append(self.set(self.at, label))

    def open(self, label: int) -> int:
        self.go_on_at(label)
        self.blocks.append((label, []))
        # Play may come here from anywhere.
        self.actions.lose_certainty()
        return label

    def test(self, condition: Expression) -> Expression:
        self.own_work += condition.cost
        return condition

    def leave_unless(self, condition: Expression, label: int) -> None:
        self.body.append(If(self.fold.negation(self.test(condition)), [GoTo(label)]))

    def nested(self, write: Callable[[], None]) -> list[Statement]:
        """Return what is written, which must open no block, in place of adding it."""
        start = len(self.body)
        write()
        written, self.body[start:] = self.body[start:], []
        return written

    def jumps_in(self, steps: list[Step]) -> list[Jump]:
        """Points that win the match outright end the round."""
        jumps = [step.action for step in steps if isinstance(step.action, Jump)]
        scores = (
            step.action for step in steps if isinstance(step.action, ScoreItems) and "outright" in self.rules.match
        )
        return jumps + [Jump(action.span, "end", self.rules.round.entry) for action in scores]

    def needs_blocks(self, step: Step) -> bool:
        steps = step.inside()
        loops = sum(bool(inner.each) + bool(inner.repeat_while) for inner in steps)
        targets = {jump.step for jump in self.jumps_in(steps)}
        return (
            any(inner.offers and self.is_cut_by(inner) for inner in steps)
            or any(inner in self.wants_start for inner in steps[1:])
            or any(inner.entry in targets for inner in steps)
            or loops > (0 if targets else _DEEPEST_LOOP)
        )

    def step(self, step: Step, env: Env) -> None:
        when = self.context.condition(step.when, env)
        if when is self.fold.false:
            return
        if step in self.wants_start and not step.each:
            self.starts[step] = self.open(self.label())
        verbs = {jump.verb for jump in self.jumps_in(step.inside()) if jump.step is step.entry}
        if not verbs:
            return self.each(step, when, env, self.needs_blocks(step) or bool(step.each and step in self.wants_start))
        self.jumps[step.entry] = start, end = self.label(), self.label()
        if "repeat" in verbs:
            self.open(start)
        with self.actions.may_skip(step, env):
            self.each(step, when, env, True)
        if "end" in verbs:
            self.open(end)

    def each(self, step: Step, when: Expression, env: Env, cut: bool) -> None:
        if not step.each:
            return self.guarded(step, when, env, cut)
        rotation, players, before = self.layout.rotations[step], self.layout.players, self.work
        first, done = self.context.load(rotation, 0, players - 1), self.context.load(rotation + 1, 0, players)
        turns = self.layout.owners(step.each)
        more = self.holds(done, "<", turns)
        steps = done if turns == players else self.calculate(done, "%", turns)

        def turn() -> None:
            self.guarded(step, when, env, cut)
            self.body.extend([Assign(done, self.value(1), "+"), *self.pass_turn(self.context.seat_after(first, steps))])

        self.body.extend([self.set(first, self.player), self.set(done, 0)])
        self.actions.lose_certainty()
        if cut:
            self.starts[step] = again = self.open(self.label())
            turn()
            self.body.append(If(more, [GoTo(again)]))
        else:
            self.body.append(While(more, self.nested(turn)))
        self.own_work += (turns - 1) * (self.work - before + 1)

    def guarded(self, step: Step, when: Expression, env: Env, cut: bool) -> None:
        with self.actions.depends_on(when):
            if when is self.fold.true:
                self.repeated(step, env, cut)
            elif isinstance(step.action, Choose):
                self.decide(self.listing.decisions[step.action], self.test(when))
            elif cut:
                after = self.label()
                self.leave_unless(when, after)
                self.repeated(step, env, cut)
                self.open(after)
            else:
                self.body.append(If(self.test(when), self.nested(lambda: self.repeated(step, env, cut))))

    def repeated(self, step: Step, env: Env, cut: bool) -> None:
        if step.repeat_while is None:
            return self.once(step, env)
        going, before = self.context.lower(step.repeat_while, env), self.work
        site = Site("endless-round", "this step repeats for ever, with no move to make", step.repeat_while.span)
        if going is self.fold.false:
            return

        def turn() -> None:
            with self.actions.depends_on(going):
                self.once(step, env)
            self.spend(self.work - before, site)

        self.actions.lose_certainty()
        if cut:
            again, after = self.open(self.label()), self.label()
            self.leave_unless(going, after)
            turn()
            self.body.append(GoTo(again))
            self.open(after)
        else:
            self.body.append(While(self.test(going), self.nested(turn)))

    def spend(self, work: int, site: Site) -> None:
        too_much = self.holds(self.spent, ">", limits.WORK // _WORK_UNIT)
        self.body.extend(
            [Assign(self.spent, self.value(max(work // _WORK_UNIT, 1)), "+"), self.fail_if(too_much, site)]
        )

    def once(self, step: Step, env: Env) -> None:
        for inner in step.steps:
            self.step(inner, env)
        if step.action:
            try:
                self.body.extend(self.actions.announce(step, env))
                self.action(step.action, env)
            except TooLarge:
                refuse("limit", "this takes more code or work than a turn is allowed", step.action.span)

    def action(self, action: Action, env: Env) -> None:
        match action:
            case Choose():
                self.decide(self.listing.decisions[action], self.fold.true)
            case Jump():
                if action.verb == "repeat":
                    self.spend(
                        self.work, Site("endless-round", "this repeats for ever, with no move to make", action.span)
                    )
                self.body.append(GoTo(self.jumps[action.step][action.verb == "end"]))
            case Redeal():
                site = Site(
                    "endless-redeals", f"the cards are dealt again {limits.REDEALS:,} times running", action.span
                )
                endless = self.fail_if(self.holds(self.slot(ATTEMPT), ">=", limits.REDEALS), site)
                self.body.extend(
                    [endless, *PointsInPlay(self.context).taken_back(), *self.actions.redeal(action), *self.leave(VOID)]
                )
            case ScoreItems() if "outright" in self.rules.match:
                self.scored = self.scored or self.label()
                won = self.test(Scoring(self.context).is_won_outright())
                leave = [self.do("cut_round_short", "s"), GoTo(self.scored)]
                self.body.extend([*self.actions.write(action, env), If(won, leave)])
            case _:
                self.body.extend(self.actions.write(action, env))

    def carry_out(self, offered: Offered, others: list[Offered]) -> None:
        self.body.extend(self.actions.begin_move(offered, others))
        self.step(offered.choice.offer.do, offered.env)
        self.actions.end_move()

    def carry_out_in_blocks(self, offered: list[Offered], after: int) -> None:
        for one in offered:
            self.go_on_at(after)
            self.blocks.append((one.choice.label, []))
            self.carry_out(one, offered)
        self.open(after)

    def unpack(self, head: Expression) -> list[Statement]:
        """Set `at` to a move's label, and the variables for its card and what it names."""
        label, card = self.bits(head, ">>", LABEL_SHIFT), self.set(self.number("card"), self.bits(head, "&", CARD_BITS))
        if not any(offer.names for offer in self.rules.offers):
            return [self.set(self.at, label), card]
        named = self.calculate(self.bits(head, ">>", NAMED_SHIFT), "-", NAMED_BIAS)
        return [self.set(self.at, self.bits(label, "&", LABEL_BITS)), card, self.set(self.number("named"), named)]
