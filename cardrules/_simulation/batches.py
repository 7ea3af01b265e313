"""One batch of matches: the unit that a worker is given. A match depends on the seed and its own number alone."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import cardrules_dsl
import cardrules_interpreter
from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_interpreter.engine import Fault, Level, Series, Tally

from .._api.bots import Bot, BundledBot
from .._api.game import Game, engine_of, position_of

# Matches are summed in this many blocks, by their numbers. The spread between blocks gives the intervals.
BLOCKS = 100


class SimulationError(Exception):
    """The matches could not be played, for a reason that is not in the rules. The message says what to do."""


class WorkerDeaths(SimulationError):
    """One match keeps killing whichever worker plays it."""


@dataclass
class Job:
    """Its game travels to workers as rule text, which each compiles once."""

    game: Game = field(repr=False)
    bots: Sequence[Bot]
    matches: int
    seed: int
    rotate: bool
    engine: str = "python"
    is_study: bool = False

    @property
    def levels(self) -> list[Level | None]:
        """None stands for a bot that needs views, or a clock."""
        return [bot.level if isinstance(bot, BundledBot) and not bot.level.seconds else None for bot in self.bots]

    @property
    def series(self) -> Series:
        engine, (first, *_) = engine_of(self.game), self.levels
        return (
            engine.study(first, self.seed)
            if self.is_study and first
            else engine.series(self.levels, self.seed, self.rotate)
        )

    def bots_at(self, number: int) -> list[Bot]:
        return [self.bots[entry] for entry in self.series.entries_at(number)]

    def pieces(self, numbers: range) -> Iterator[tuple[int, range]]:
        """Cut a range of matches where one block ends and the next begins."""
        blocks, start = min(BLOCKS, self.matches), numbers.start
        while start < numbers.stop:
            block = start * blocks // self.matches
            stop = min(numbers.stop, -(-(block + 1) * self.matches // blocks))
            yield block, range(start, stop)
            start = stop


@dataclass
class Batch:
    """`fault` is the number of a match that showed a fault in the rules. The batch stops there."""

    tallies: dict[int, Tally]
    fault: int | None = None


def play_batch(job: Job, numbers: range) -> Batch:
    series = job.series
    pieces = {block: (piece, series.blank_tally()) for block, piece in job.pieces(numbers)}
    try:
        if None in job.levels:
            for piece, tally in pieces.values():
                for number in piece:
                    series.count(number, _played_through_the_api(job, number), tally)
        else:
            series.play(pieces.values(), job.engine == "native")
    except (Fault, RulesError):
        return Batch({}, numbers.start + sum(tally.matches for _, tally in pieces.values()))
    return Batch({block: tally for block, (_, tally) in pieces.items()})


def _played_through_the_api(job: Job, number: int) -> Iterator[int]:
    """Bots that are Python objects need views, so their match is played here, a move at a time, as it is counted."""
    match, bots = job.game.start(job.series.seed_of(number)), job.bots_at(number)
    while match.player is not None:
        before = position_of(match)
        match.play(bots[match.player].choose(match.view(match.player), before.seed_for_bot()))
        yield from position_of(match).indexes(before.moves_made)
    # Finding the winners may fault too.
    position_of(match).winners  # noqa: B018


def explain_fault(job: Job, number: int) -> RulesError:
    """Play the match again here, where the rule files are, so that the error is the same on any engine or worker."""
    try:
        list(_played_through_the_api(job, number))
    except RulesError as error:
        seats = ",".join(map(str, job.bots_at(number)))
        command = f"play --seed {job.series.seed_of(number)} --seats {seats}"
        again = f"it is match {number + 1} of seed {job.seed}, and `{command}` repeats it"
        return RulesError([replace(found, notes=(*found.notes, again)) for found in error.diagnostics])
    raise SimulationError(f"match {number + 1} of seed {job.seed} failed once and not again; a bot may be unseeded")


def fingerprint() -> str:
    """Differs between any two versions of the code that plays and counts."""
    folders = [
        Path(__file__).parent,
        *(Path(package.__file__ or "").parent for package in (cardrules_dsl, cardrules_interpreter)),
    ]
    texts = (path.read_text(encoding="utf-8") for folder in folders for path in sorted(folder.rglob("*.py")))
    return hashlib.sha256("".join(texts).encode()).hexdigest()
