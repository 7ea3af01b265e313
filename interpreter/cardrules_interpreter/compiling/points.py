"""Writes the scoring of items in the middle of a round. Their points are in the match's score at once."""

from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.steps import ScoreItems

from ..runtime.slots import EARNED
from .context import Env
from .expressions import Expression, Variable
from .scoring import Scoring
from .statements import Assign, If, Statement
from .writer import Writer


class PointsInPlay(Writer):
    def worths(self, action: ScoreItems, env: Env) -> tuple[Expression, dict[Item, Expression]]:
        """Return who scores, and what each item comes to by itself."""
        seat = self.context.somebody(action.seat, env) if action.seat else env.seat
        items = {item.entry: item for item in self.rules.scoring}
        return seat, {items[entry]: Scoring(self.context).points(items[entry], seat) for entry in action.items}

    def score(self, action: ScoreItems, env: Env, telling: bool) -> list[Statement]:
        """All the items are worked out before any is scored."""
        fold, (seat, worths) = self.fold, self.worths(action, env)
        scorer = fold.variable("scorer", "number", 0, self.layout.players - 1)
        gains = {
            item: fold.variable(f"gain{n}", "number", one.low, one.high) for n, (item, one) in enumerate(worths.items())
        }
        body = [self.set(scorer, seat), *(self.set(gains[item], worth) for item, worth in worths.items())]
        for item, gain in gains.items():
            slots = (
                self.context.load(self.context.owned(row, "side", scorer))
                for row in (self.layout.rows[item.entry], self.layout.scores)
            )
            added = [
                self.set(slot, self.context.fit(self.calculate(slot, "+", gain), action.span, "a score"))
                for slot in slots
            ]
            which = self.calculate(scorer, "+", self.layout.players * self.rules.scoring.index(item))
            told = [self.do("tell", "s", EARNED, which, gain, 0, self.layout.everyone)] * telling
            body.append(If(fold.both(self.holds(gain, "!=", 0), self.is_best(item, gains)), [*added, *told]))
        return body

    def is_best(self, item: Item, gains: dict[Item, Variable]) -> Expression:
        """Of equals, the first counts."""
        rivals = [other for other in gains if item.best_of and other.best_of == item.best_of]
        beats = (
            self.holds(gains[item], ">" if at < rivals.index(item) else ">=", gains[other])
            for at, other in enumerate(rivals)
        )
        return self.fold.all_of([*beats])

    def cells(self) -> list[tuple[int, int]]:
        """Return each side's slot for each such item, with the side."""
        rows = (self.layout.rows[item.entry] for item in self.rules.scoring if item.entry in self.rules.scored_in_play)
        return [(row + side, side) for row in rows for side in range(self.layout.sides)]

    def cleared(self) -> list[Statement]:
        return [self.set(cell, 0) for cell, _ in self.cells()]

    def taken_back(self) -> list[Statement]:
        """They come out of the score when a deal is void, and before the whole round is added to it."""
        scores = self.layout.scores
        return [
            Assign(self.slot(scores + side), self.calculate(0, "-", self.slot(cell)), "+")
            for cell, side in self.cells()
        ]
