"""Writes what happens around a round's steps: fresh counters before them, and the score sheet after."""

from cardrules_dsl import limits
from cardrules_dsl.model.rules import Item, Settlement
from cardrules_dsl.model.terms import SEAT, Term

from ..runtime.slots import PLAYER
from .expressions import Node
from .lowering import Env, Lowerer
from .printer import Emitter, Lines, indent


class Rounds:
    def __init__(self, lowerer: Lowerer, emitter: Emitter) -> None:
        self.lowerer, self.emitter = lowerer, emitter
        self.rules, self.layout, self.fold, self.tally = lowerer.rules, lowerer.layout, lowerer.fold, lowerer.tally
        self.env = Env(lowerer.player)

    def value(self, term: Term) -> str:
        return self.emitter.value(self.lowerer.lower(term, self.env))

    def for_sides(self, lines: Lines) -> Lines:
        return [f"for p in range({self.layout.sides}):", *indent(lines)] if lines else []

    def write(self) -> None:
        define, match, layout = self.emitter.define, self.rules.match, self.layout
        scores = self.for_sides([f"s[{layout.scores} + p] = {self.value(match['starting_score'])}"])
        define("start_match", ["s"], [*scores, *self.fresh_counters(lasting=True), "return 0"])
        first = self.lowerer.somebody(self.lowerer.lower(match["first_player"], self.env), match["first_player"])
        cleared = self.for_sides([f"s[{layout.round_scores} + p] = 0"])
        start = [*cleared, *self.fresh_counters(lasting=False), "p = 0", f"s[{PLAYER}] = {self.emitter.value(first)}"]
        define("start_round", ["s"], [*start, "return 0"])
        define("score_round", ["s"], [*self.items(), *self.settling(), "return 0"])
        for name in ("rank_by", "standing"):
            define(name, ["s", "p"], [f"return {self.value(match[name])}"])

    def fresh_counters(self, lasting: bool) -> Lines:
        lines: Lines = []
        for counter, slot in self.layout.counters.items():
            if counter.lasts_match == lasting:
                for owner in range(self.layout.owners(counter.owner)):
                    start = counter.start and self.lowerer.lower(counter.start, Env(self.fold.constant(owner)))
                    lines.append(
                        f"s[{slot + owner}] = {self.emitter.value(start) if start else -(counter.type == SEAT)}"
                    )
        return lines

    def cell(self, row: int, seat: Node) -> Node:
        return self.lowerer.load(self.lowerer.slot(row, "side", seat))

    def items(self) -> Lines:
        player, value = self.lowerer.player, self.emitter.value
        live = [item for item in self.rules.scoring if self.tally.condition(item, player) is not self.fold.false]
        rows = {
            term: row for item in live for term, row in zip(item.most, self.layout.measures[item.entry], strict=True)
        }
        measures = [f"s[{row} + p] = {self.value(term)}" for term, row in rows.items()]
        lines = ["total = 0"]
        for group in self.tally.groups():
            cells = {item: f"s[{self.layout.rows[item.entry]} + p]" for item in group if item in live}
            for item, cell in cells.items():
                lines.append(
                    f"{cell} = {value(self.tally.points(item, player, lambda term, seat: self.cell(rows[term], seat)))}"
                )
            lines += _keep_best(cells) if len(cells) > 1 else []
            lines += [f"total += {cell}" for cell in cells.values()]
        lines.append(f"s[{self.layout.round_scores} + p] = {self.fitted('total')}")
        return [*self.for_sides(measures), *self.for_sides(lines)]

    def fitted(self, number: str) -> str:
        place = next((line.entry.key.span for line in self.rules.scoring), self.rules.round.entry.key.span)
        site = self.lowerer.sites.add("fault-in-play", "a score has grown past what 32 bits hold", place)
        return f"guard({number}, {limits.SMALLEST}, {limits.LARGEST}, {site})"

    def settling(self) -> Lines:
        lines = [text for line in self.rules.settling for text in self.settle(line)]
        score, gained = f"s[{self.layout.scores} + p]", f"s[{self.layout.round_scores} + p]"
        return [*lines, *self.for_sides([f"{score} = {self.fitted(f'{score} + {gained}')}"])]

    def settle(self, line: Settlement) -> Lines:
        """Every side's change is worked out before any is made, so each sees the others' old scores."""
        when = self.lowerer.lower(line.when, self.env) if line.when else self.fold.true
        if when is self.fold.false:
            return []
        cell, score = f"s[{self.layout.rows[line.entry]} + p]", f"s[{self.layout.round_scores} + p]"
        change = f"{cell} = {self.value(line.becomes)} - {score} if {self.emitter.test(when)} else 0"
        return [*self.for_sides([change]), *self.for_sides([f"{score} += {cell}"])]


def _keep_best(cells: dict[Item, str]) -> Lines:
    first, *rest = cells.values()
    lines = [f"best = {first}", *(f"best = max(best, {cell})" for cell in rest)]
    for cell in cells.values():
        lines += [f"if {cell} == best:", "    best += 1", "else:", f"    {cell} = 0"]
    return lines
