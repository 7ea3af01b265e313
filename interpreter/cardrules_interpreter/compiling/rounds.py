"""Writes what happens around a round's steps: fresh counters before them, and the score sheet after."""

from collections.abc import Iterator

from cardrules_dsl.model.rules import Settlement
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import NUMBER

from ..runtime.slots import PLAYER, ROUND
from .context import Context, Env, nothing_of
from .expressions import Expression, Held, Slot, all_parts
from .points import PointsInPlay
from .scoring import Scoring
from .secrecy import Secrecy
from .statements import Assign, Constants, ForRange, If, Return, Routine, Statement
from .writer import Writer


class Rounds(Writer):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.scoring, self.total = Scoring(context), self.number("total")

    def lower(self, term: Term) -> Expression:
        return self.context.lower(term, self.context.env)

    def for_sides(self, body: list[Statement]) -> list[Statement]:
        return [ForRange(self.player, self.zero, self.value(self.layout.sides), body)] if body else []

    def own(self, row: int) -> Slot:
        """Return a row's slot for the side that `for_sides` has come to."""
        return self.slot(self.calculate(row, "+", self.player))

    def routines(self) -> dict[str, Routine]:
        match, layout, done = self.rules.match, self.layout, Return(self.zero)
        scores = self.for_sides([self.set(self.own(layout.scores), self.lower(match["starting_score"]))])
        cleared = self.for_sides([self.set(self.own(layout.round_scores), 0)])
        cleared += [
            *PointsInPlay(self.context).cleared(),
            *(self.set(layout.played + seat, 0) for seat in range(layout.players) if layout.played),
        ]
        first = [
            self.set(self.player, 0),
            self.set(PLAYER, self.context.somebody(match["first_player"], self.context.env)),
        ]
        is_sudden = "outright" in match and self.rules.scored_in_play
        return {
            "start_match": Routine([], [*scores, *self.fresh_counters(lasting=True), done]),
            "start_round": Routine([], [*cleared, *self.fresh_counters(lasting=False), *first, done]),
            "score_round": Routine([], [*self.items(), *self.settling(), done]),
            **({"cut_round_short": Routine([], [*self.cut_short(), done])} if is_sudden else {}),
            "rank_by": Routine([self.player], [Return(self.scoring.rank(self.player))]),
            "team_by": Routine([self.player], [Return(self.scoring.team_by(self.player))]),
        }

    def standing(self) -> Routine:
        return Routine([self.player], [Return(self.lower(self.rules.match["standing"]))])

    def is_over(self) -> Routine:
        return Routine([self.player], [Return(self.scoring.is_over())])

    def outlook(self) -> Constants:
        """Return the constants of `bots/endings.py`. A match that a lie of the cards can end gets longer to do so."""
        layout, counters = self.layout, self.layout.counters.items()
        numbers = ((one, slot) for one, slot in counters if one.lasts_match and one.type == NUMBER)
        lasting = [slot + owner for one, slot in numbers for owner in range(layout.owners(one.owner))]
        lasting += range(layout.scores, layout.scores + layout.sides)
        steady = {*lasting, ROUND, *layout.options.values()}
        reads = (part for part in all_parts(self.scoring.is_over()) if isinstance(part, Held | Slot))
        is_by_totals = all(part.index.low in steady for part in reads)
        return {"LASTING": tuple(lasting), "FIRST_LOOK": 100 if is_by_totals else 1000}

    def fresh_counters(self, lasting: bool) -> Iterator[Statement]:
        for counter, slot in self.layout.counters.items():
            for owner in range(self.layout.owners(counter.owner)):
                is_secret, blank = slot + owner in self.layout.secrets, self.value(nothing_of(counter.type))
                if counter.lasts_match == lasting:
                    start = self.rules.starts.get(counter)
                    value = self.context.lower(start, Env(self.value(owner))) if start else blank
                    if is_secret:
                        # The others take it for its start, unless hidden cards settle that.
                        yield self.set(slot + owner, blank if Secrecy(self.context).is_secret(value) else value)
                        yield self.do("begin_secret", "s", slot + owner)
                    yield self.set(slot + owner, value)
                elif is_secret and not lasting:
                    yield self.do("cover_secret", "s", slot + owner)

    def items(self) -> list[Statement]:
        context, scoring, layout = self.context, self.scoring, self.layout
        live = [item for item in self.rules.scoring if scoring.condition(item, self.player) is not self.fold.false]
        rows = {term: row for item in live for term, row in zip(item.most, layout.measures[item.entry], strict=True)}

        def measured(term: Term, seat: Expression) -> Expression:
            return context.load(context.owned(rows[term], "side", seat))

        body = [self.set(self.total, 0)]
        for group in scoring.groups():
            cells = {item: self.own(layout.rows[item.entry]) for item in group if item in live}
            at_the_end = ((item, cell) for item, cell in cells.items() if item.entry not in self.rules.scored_in_play)
            body += [self.set(cell, scoring.points(item, self.player, measured)) for item, cell in at_the_end]
            body += self.keep_best(list(cells.values())) if len(cells) > 1 else []
            body += [Assign(self.total, cell, "+") for cell in cells.values()]
        body.append(self.set(self.own(layout.round_scores), self.fitted(self.total)))
        measures = [self.set(self.own(row), self.lower(term)) for term, row in rows.items()]
        return [*self.for_sides(measures), *self.for_sides(body)]

    def cut_short(self) -> list[Statement]:
        """The sheet of a round in which the match is won has only what was scored in play."""
        layout, in_play = self.layout, self.rules.scored_in_play
        unscored = [row for line, row in layout.rows.items() if line not in in_play]
        unscored += [row for rows in layout.measures.values() for row in rows]
        scored = self.fold.add_up([self.own(row) for line, row in layout.rows.items() if line in in_play])
        blanks = (self.set(self.own(row), 0) for row in unscored)
        return self.for_sides([*blanks, self.set(self.own(layout.round_scores), self.fitted(scored))])

    def keep_best(self, cells: list[Slot]) -> list[Statement]:
        """Of equals, the first is kept."""
        best = self.number("best")
        body = [self.set(best, self.fold.greatest(cells))]
        for cell in cells:
            body.append(If(self.holds(cell, "==", best), [Assign(best, self.value(1), "+")], [self.set(cell, 0)]))
        return body

    def fitted(self, score: Expression) -> Expression:
        place = next((line.entry.key.span for line in self.rules.scoring), self.rules.round.entry.key.span)
        return self.context.fit(score, place, "a score")

    def settling(self) -> list[Statement]:
        score, gained = self.own(self.layout.scores), self.own(self.layout.round_scores)
        body = [statement for line in self.rules.settling for statement in self.settle(line)]
        body += PointsInPlay(self.context).taken_back()
        return [*body, *self.for_sides([self.set(score, self.fitted(self.calculate(score, "+", gained)))])]

    def settle(self, line: Settlement) -> list[Statement]:
        """Every side's change is worked out before any is made, so each sees the others' old scores."""
        when = self.context.condition(line.when, self.context.env)
        if when is self.fold.false:
            return []
        cell, score = self.own(self.layout.rows[line.entry]), self.own(self.layout.round_scores)
        change = self.fold.choose(when, self.calculate(self.lower(line.becomes), "-", score), self.zero)
        return [*self.for_sides([self.set(cell, change)]), *self.for_sides([Assign(score, cell, "+")])]
