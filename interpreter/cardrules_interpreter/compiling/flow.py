"""Writes `play`: runs the round from one move to the next decision, or to its end.

The place in the round is an integer, so that a match can be copied. Steps that hold a decision or a jump are cut into
numbered blocks; all other steps stay plain `if` and `while` statements.
"""

from collections.abc import Callable

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.rules import Action, Step

from ..runtime.slots import (
    ATTEMPT,
    CARD_BITS,
    EFFORT,
    LABEL_BITS,
    LABEL_SHIFT,
    MATCH_OVER,
    NAMED_BIAS,
    NAMED_SHIFT,
    PLAYER,
    ROUND_OVER,
    STAGE,
    VOID,
)
from .actions import Actions
from .expressions import Node, TooLarge
from .listing import Choice, Decision, move_env
from .lowering import Env, Lowerer
from .printer import Emitter, Lines, indent

# Python allows only 20 loops inside each other.
_DEEPEST_LOOP = 8


class Flow:
    """With `telling`, every named step of the round also gets a label in `starts`, for positions to start at."""

    def __init__(self, lowerer: Lowerer, emitter: Emitter, decisions: list[Decision], telling: bool) -> None:
        self.lowerer, self.emitter, self.fold, self.rules = lowerer, emitter, lowerer.fold, lowerer.rules
        self.actions = Actions(lowerer, emitter, telling)
        self.decisions = {decision.action: decision for decision in decisions}
        self.labels = 1 + sum(len(decision.choices) for decision in decisions)
        self.blocks: list[tuple[int, Lines]] = [(0, [])]
        self.starts: dict[Step, int] = {}
        self.wants_start = {step for step in self.rules.round.walk() if telling and step.entry.name}
        self.jumps: dict[Entry, tuple[int, int]] = {}
        self.work = 0

    @property
    def lines(self) -> Lines:
        return self.blocks[-1][1]

    def write(self) -> None:
        rules, env = self.rules, Env(self.lowerer.player)
        self.step(rules.round, env)
        self.lines.append("score_round(s)")
        self.step(rules.after_round, env)
        over = self.emitter.test(self.lowerer.lower(rules.match["over"], env))
        self.lines.extend([f"s[{STAGE}] = {MATCH_OVER} if {over} else {ROUND_OVER}", "return 0"])
        if self.labels > LABEL_BITS or self.work + self.actions.work > limits.WORK:
            raise TooLarge
        start = [
            f"at = head >> {LABEL_SHIFT} & {LABEL_BITS}",
            f"card = head & {CARD_BITS}",
            f"p = s[{PLAYER}]",
            "work = 0",
            f"s[{EFFORT}] = 0",
        ]
        if any(offer.names for offer in rules.offers):
            start.append(f"named = (head >> {NAMED_SHIFT}) - {NAMED_BIAS}")
        blocks = [line for label, lines in self.blocks for line in (f"if at == {label}:", *indent(lines))]
        self.emitter.define("play", ["s", "head", "taken"], [*start, "while True:", *indent([*blocks, "return 0"])])

    def label(self) -> int:
        self.labels += 1
        return self.labels - 1

    def go_on_at(self, label: int) -> None:
        """Blocks stand in order, so a jump forward from a block's end needs no `continue`."""
        if not self.lines or self.lines[-1] not in ("continue", "return 0"):
            self.lines.append(f"at = {label}")

    def open(self, label: int) -> int:
        self.go_on_at(label)
        self.blocks.append((label, []))
        return label

    def test(self, condition: Node) -> str:
        self.work += condition.cost
        return self.emitter.test(condition)

    def leave_unless(self, condition: Node, label: int) -> None:
        self.lines.extend([f"if {self.test(self.fold.negation(condition))}:", f"    at = {label}", "    continue"])

    def indented(self, heading: str, write: Callable[[], None]) -> None:
        start = len(self.lines)
        write()
        self.lines[start:] = [heading, *indent(self.lines[start:])]

    def inside(self, step: Step) -> list[Step]:
        """Return the steps within a step, those of the moves that it offers included."""
        steps = list(step.walk())
        offers = dict.fromkeys(offer for inner in steps if inner.action for offer in inner.action.offers)
        return steps + [inner for offer in offers for inner in offer.do.walk()]

    def needs_blocks(self, step: Step) -> bool:
        steps = self.inside(step)
        actions = [inner.action for inner in steps if inner.action]
        loops = sum(bool(inner.each) + bool(inner.repeat_while) for inner in steps)
        targets = {action.step for action in actions if action.step}
        return (
            any(action.offers for action in actions)
            or any(inner in self.wants_start for inner in steps[1:])
            or any(inner.entry in targets for inner in steps)
            or loops > (0 if targets else _DEEPEST_LOOP)
        )

    def step(self, step: Step, env: Env) -> None:
        when = self.lowerer.lower(step.when, env) if step.when else self.fold.true
        if when is self.fold.false:
            return
        if step in self.wants_start and not step.each:
            self.starts[step] = self.open(self.label())
        verbs = {inner.action.verb for inner in self.inside(step) if inner.action and inner.action.step is step.entry}
        if not verbs:
            return self.each(step, when, env, self.needs_blocks(step) or (step.each and step in self.wants_start))
        self.jumps[step.entry] = start, end = self.label(), self.label()
        if "repeat" in verbs:
            self.open(start)
        self.each(step, when, env, True)
        if "end" in verbs:
            self.open(end)

    def each(self, step: Step, when: Node, env: Env, cut: bool) -> None:
        if not step.each:
            return self.guarded(step, when, env, cut)
        first, players = self.lowerer.layout.rotations[step], self.lowerer.layout.players
        done, before = first + 1, self.work + self.actions.work

        def turn() -> None:
            self.guarded(step, when, env, cut)
            self.lines.extend([f"s[{done}] += 1", f"p = (s[{first}] + s[{done}]) % {players}", f"s[{PLAYER}] = p"])

        self.lines.extend([f"s[{first}] = p", f"s[{done}] = 0"])
        if cut:
            self.starts[step] = again = self.open(self.label())
            turn()
            self.lines.extend([f"if s[{done}] < {players}:", f"    at = {again}", "    continue"])
        else:
            self.indented(f"while s[{done}] < {players}:", turn)
        self.work += (players - 1) * (self.work + self.actions.work - before + 1)

    def guarded(self, step: Step, when: Node, env: Env, cut: bool) -> None:
        if when is self.fold.true:
            self.repeated(step, env, cut)
        elif step.action and step.action.offers:
            self.lines.extend(self.actions.note(step))
            self.decide(self.decisions[step.action], when)
        elif cut:
            after = self.label()
            self.leave_unless(when, after)
            self.repeated(step, env, cut)
            self.open(after)
        else:
            self.indented(f"if {self.test(when)}:", lambda: self.repeated(step, env, cut))

    def repeated(self, step: Step, env: Env, cut: bool) -> None:
        if step.repeat_while is None:
            return self.body(step, env)
        going, place = self.lowerer.lower(step.repeat_while, env), step.repeat_while.span
        if going is self.fold.false:
            return
        before = self.work + self.actions.work

        def turn() -> None:
            self.body(step, env)
            site = self.lowerer.sites.add("endless-round", "this step repeats for ever, with no move to make", place)
            self.spend(self.work + self.actions.work - before, site)

        if cut:
            again, after = self.open(self.label()), self.label()
            self.leave_unless(going, after)
            turn()
            self.lines.extend([f"at = {again}", "continue"])
            self.open(after)
        else:
            self.indented(f"while {self.test(going)}:", turn)

    def spend(self, work: int, site: int) -> None:
        self.lines.extend([f"work += {max(work, 500)}", f"if work > {limits.WORK}:", f"    fail({site})"])

    def body(self, step: Step, env: Env) -> None:
        self.lines.extend(self.actions.note(step))
        for inner in step.steps:
            self.step(inner, env)
        if step.action:
            try:
                self.action(step.action, env)
            except TooLarge:
                refuse("limit", "this takes more code or work than a turn is allowed", step.action.span)

    def action(self, action: Action, env: Env) -> None:
        sites = self.lowerer.sites
        if action.offers:
            self.decide(self.decisions[action], self.fold.true)
        elif action.step:
            if action.verb == "repeat":
                site = sites.add("endless-round", "this repeats for ever, with no move to make", action.span)
                self.spend(self.work + self.actions.work, site)
            self.lines.extend([f"at = {self.jumps[action.step][action.verb == 'end']}", "continue"])
        elif action.verb == "redeal":
            site = sites.add(
                "endless-redeals", f"the cards are dealt again {limits.REDEALS:,} times running", action.span
            )
            self.lines.extend(
                [f"if s[{ATTEMPT}] >= {limits.REDEALS}:", f"    fail({site})", *self.actions.redeal(action)]
            )
            self.lines.extend([f"s[{STAGE}] = {VOID}", "return 0"])
        else:
            self.lines.extend(self.actions.write(action, env))

    def decide(self, decision: Decision, when: Node) -> None:
        wait, after = [f"s[{STAGE}] = {decision.stage}", "return 0"], self.label()
        self.lines.extend(wait if when is self.fold.true else [f"if {self.test(when)}:", *indent(wait)])
        for choice in decision.choices:
            self.go_on_at(after)
            self.made(choice)
        self.open(after)

    def made(self, choice: Choice) -> None:
        offer, env = choice.offer, move_env(self.lowerer, choice.offer)
        if offer.when is None or self.lowerer.lower(offer.when, env) is not self.fold.false:
            self.blocks.append((choice.label, self.actions.begin_move(offer, env)))
            self.step(offer.do, env)
            self.actions.end_move()
