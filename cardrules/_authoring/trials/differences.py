"""Goes through some of the trial's matches beside the base game, and gathers where the two part."""

from collections import Counter
from contextlib import suppress

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.model.options import Value, choose_options
from cardrules_dsl.model.rules import Rules
from cardrules_interpreter.engine import AT_RANDOM, GREEDILY, Aspect, Contrast, Engine, Fault, Outcome, Stop, Turn

from .deep import Budget, Deep
from .faults import LONG_MATCH

_ROUNDS, _MOST_TURNS = 48, 4_000
# A rare thing is looked at where it was first seen, if that was early in its match.
_SIGHTINGS, _EARLY = 8, 12


def base_engine(base: Rules, options: dict[str, Value]) -> Engine | None:
    """Return the base with those of the options that it can have."""
    known = {name: value for name, value in options.items() if name in base.options}
    given = {name: value for name, value in known.items() if base.options[name].read(value, Report()) is not None}
    with suppress(RulesError):
        return Engine(base, choose_options(base.options, given))
    return None


class Differences:
    """The counts are of matches that were not steered. The examples may be from any."""

    def __init__(self, deep: Deep, base: Engine, stop: Stop) -> None:
        self.deep, self.base, self.stop = deep, base, stop
        self.contrast: Contrast | None = None
        with suppress(RulesError, Fault):
            self.contrast = deep.engine.contrast(base)
        self.turns = self.deals = self.rounds = self.new_turns = self.differing = 0
        self.turn: Turn | None = None
        # By aspect, and by whether it came of the deal.
        self.counts: Counter[tuple[Aspect, bool]] = Counter()
        self.examples: dict[tuple[Aspect, bool], Outcome] = {}

    def gather(self, rounds: int) -> None:
        deep, each = self.deep, max(1, min(_ROUNDS, rounds) // 2)
        for first in filter(None, (1, deep.first_greedy_seed * (rounds >= 4))):
            seed, wanted = first, self.deals + each
            while self.contrast and self.deals < wanted and self.turns < _MOST_TURNS and seed < deep.survey.next_seed:
                self.go_through(seed, wanted - self.deals, 1, True)
                seed += 1
        readings = deep.survey.readings()
        gauges = [*readings.parts.values(), *(readings.lines[line.entry].sides for line in deep.case.own_lines)]
        rare = (gauge.first_hit if 2 * gauge.hits < gauge.times else gauge.first_miss for gauge in gauges)
        early = sorted({one for one in rare if one and one.round <= _EARLY}, reverse=True)
        for seed, round in early[:_SIGHTINGS] if self.contrast and not self.is_any else ():
            self.go_through(seed, round, round, False)

    def go_through(self, seed: int, rounds: int, first_round: int, counts: bool) -> None:
        assert self.contrast
        script = self.deep.survey.script(seed, rounds, self.stop, _MOST_TURNS)
        for found in self.contrast.of(seed, script, rounds, first_round):
            self.stop.check()
            if isinstance(found, Turn):
                self.note_turn(found, counts)
                continue
            self.deals += counts and not found.move
            self.rounds += counts and found.ends_round
            # Other points make for another end, another winner and another dealer, which goes without saying.
            follows = ("end", "winner", "dealer") if "points" in found.aspects else ()
            for aspect in (aspect for aspect in found.aspects if aspect not in follows):
                self.counts[aspect, not found.move] += counts
                self.examples.setdefault((aspect, not found.move), found)

    def note_turn(self, turn: Turn, counts: bool) -> None:
        differs = bool(turn.gained or turn.lost)
        self.turns += counts
        self.new_turns += turn.is_new
        self.differing += counts and differs
        self.deep.case.gained.update(move.name for move in turn.gained)
        self.deep.case.lost.update(move.name for move in turn.lost)
        if differs and (not self.turn or _clarity(turn) > _clarity(self.turn)):
            self.turn = turn

    @property
    def is_any(self) -> bool:
        return bool(self.turn or self.examples or self.new_turns)

    def is_none_at_all(self, budget: Budget) -> bool:
        """Whether as much play as the trial's goes alike in both games, as a few matches cannot show."""
        deep = self.deep
        if not self.contrast or self.is_any:
            return False
        if deep.engine.source() == self.base.source() and deep.engine.options == self.base.options:
            return True
        if not deep.survey.is_native:
            return False
        survey = self.base.survey((), (), native=True)
        for way, rounds in ((AT_RANDOM, budget.at_random), (GREEDILY, budget.greedily)):
            survey.play(way, rounds, LONG_MATCH, self.stop)
        ours, theirs = deep.unsteered, survey.readings()
        return ours[:5] == theirs[:5] and ours.lines[None] == theirs.lines[None]


def _clarity(turn: Turn) -> tuple[int, int]:
    """The best example shows both what is gained and what is lost, with the fewest cards."""
    return bool(turn.gained) + bool(turn.lost), -sum(1 + len(move.takes) for move in (*turn.gained, *turn.lost))
