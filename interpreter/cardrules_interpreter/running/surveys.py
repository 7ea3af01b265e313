"""Trial play by the thousand, on either engine, with gauges on the parts of the rules that are asked about."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import count, islice
from typing import NamedTuple

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model.entries import Entry

from ..bots import trials
from ..compiling.distances import Goal
from ..compiling.gauging import Part
from ..compiling.sites import Fault, Site
from ..playing.codec import Codec
from ..runtime import gauges
from .calling import Caller, Purpose, obstacle
from .stopping import Stop

AT_RANDOM, GREEDILY, LOPSIDED, FIRST_GOAL = trials.AT_RANDOM, trials.GREEDILY, trials.LOPSIDED, trials.FIRST_GOAL
# Compiling more than this takes several seconds, and cannot be stopped.
_MOST_SOURCE = 120_000
_ANY_LENGTH = 1 << 60


class Sighting(NamedTuple):
    """A round of the match that has this seed."""

    seed: int
    round: int


class Gauge(NamedTuple):
    """What something came to. A hit is a value that is not 0, and a set of cards counts as its size."""

    times: int = 0
    hits: int = 0
    least: int = 0
    most: int = 0
    sum: int = 0
    first_miss: Sighting | None = None
    first_hit: Sighting | None = None


class LineGauges(NamedTuple):
    """Of each round, the `sides` that a line scored for and whether it was `uneven`; and of those sides, the rest."""

    sides: Gauge
    points: Gauge
    round_scores: Gauge
    uneven: Gauge


class Readings(NamedTuple):
    """`lines` ends with the round's whole score, under None. `hopeful` is of the matches that were left unfinished."""

    moves: Gauge
    void_deals: Gauge
    match_rounds: Gauge
    won_matches: Gauge
    hopeful: Gauge
    lines: dict[Entry | None, LineGauges]
    parts: dict[Part, Gauge]


class Mishap(NamedTuple):
    """A fault that comes with the last of so many moves."""

    site: Site
    seed: int
    moves: int


class Survey:
    """Each match has a seed of its own, and one played at random is the match that `random` plays from that seed.

    A way to play is one of the constants, or FIRST_GOAL plus the place of a goal. One thread uses it at a time.
    """

    def __init__(self, codec: Codec, parts: Collection[Part], goals: Sequence[Goal], native: bool) -> None:
        self.program, self.next_seed = codec.program, 1
        try:
            self.build = self.program.gauged(parts, goals)
        except RulesError:
            # Gauges stop some folding, which rules that are near a limit cannot spare.
            self.build = self.program.gauged((), ())
        self.is_native = native and self.size <= _MOST_SOURCE and not obstacle(self.program)
        self.caller = Caller(self.build.code, Purpose("plain", "play_trials"), self.is_native, hasty=True)
        self.state = [0] * self.build.size
        self.ways: list[tuple[int, int]] = []

    @property
    def size(self) -> int:
        """How much code it is, in characters."""
        return len(self.build.code.source)

    def play(self, way: int, rounds: int, longest: int, stop: Stop, most_moves: int = _ANY_LENGTH) -> Mishap | None:
        """Play until the rounds are done or a fault comes. A match is left after `longest` rounds. Raises Stopped."""
        given = (self.program.blank_core(), way, self.next_seed, rounds, longest, most_moves)
        self.ways.append((self.next_seed, way))
        try:
            self.caller.run(lambda: self.caller.call(self.state, *given, stop=stop, changed=self.state), stop)
        except Fault as fault:
            return Mishap(fault.site, self.after_core(gauges.TRIAL_MATCH), self.after_core(gauges.TRIAL_MOVES))
        finally:
            self.next_seed = max(self.next_seed, self.after_core(gauges.TRIAL_MATCH) + 1)
        return None

    def after_core(self, slot: int) -> int:
        return self.state[self.program.layout.size + slot]

    def script(self, seed: int, rounds: int, stop: Stop, moves: int = _ANY_LENGTH) -> list[int]:
        """Return a match's first rounds again, with each move as its place among the legal moves. Raises Stopped."""
        way, script = next(way for first, way in reversed(self.ways) if first <= seed), [0]
        state, blank = [0] * self.build.size, self.program.blank_core()
        with suppress(Fault):
            self.build.code.try_match(state, blank, way, seed, rounds, moves, script, stop.signal)
        stop.check()
        return script[1:]

    def gauge(self, number: int) -> Gauge:
        at = self.program.layout.size + gauges.FIRST_GAUGE + gauges.GAUGE_SIZE * number
        times, hits, least, most, sum, *firsts = self.state[at : at + gauges.GAUGE_SIZE]
        miss, hit = (Sighting(*divmod(first, 1 << gauges.ROUND_BITS)) if first else None for first in firsts)
        return Gauge(times, hits, least, most, sum, miss, hit)

    def readings(self) -> Readings:
        moves, void, rounds, won, hopeful = map(self.gauge, range(trials.FIRST_LINE))
        numbers = count(trials.FIRST_LINE)
        lines = {
            line: LineGauges(*map(self.gauge, islice(numbers, trials.LINE_GAUGES)))
            for line in [*self.program.lines, None]
        }
        parts = {part: self.gauge(number) for part, number in self.build.numbers.items()}
        return Readings(moves, void, rounds, won, hopeful, lines, parts)
