"""One batch of matches: the unit that a worker is given. A match depends on the seed and its own number alone."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import cardrules_dsl
import cardrules_interpreter
from cardrules_dsl.checking.whole_game import read_rules
from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.diagnostics.source import Source
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.model.options import Value
from cardrules_interpreter.compiling.sites import Fault
from cardrules_interpreter.native.machine import native
from cardrules_interpreter.playing.positions import seed_word
from cardrules_interpreter.runtime.slots import ITEMS, MATCHES, SCRIPTED

from .._api.bots import Bot, BundledBot, ask
from .._api.game import Game

Tally = list[int]
# Matches are summed in this many blocks, by their numbers. The spread between blocks gives the intervals.
BLOCKS = 100
# A game as it travels: its merged rules and its options.
Parcel = tuple[str, tuple[tuple[str, Value], ...]]
_sent: WeakValueDictionary[Parcel, Game] = WeakValueDictionary()


class SimulationError(Exception):
    """The matches could not be played, for a reason that is not in the rules. The message says what to do."""


class WorkerDeaths(SimulationError):
    """One match keeps killing whichever worker plays it."""


@dataclass
class Job:
    """It travels to workers as rule text, which each compiles once."""

    game: Game = field(repr=False)
    bots: Sequence[Bot]
    matches: int
    seed: int
    rotate: bool
    engine: str = "python"

    @cached_property
    def parcel(self) -> Parcel:
        """A worker that is forked after this is made finds the game ready, and compiles nothing."""
        parcel = merged_text(self.game._rules), tuple(self.game.options.items())
        _sent[parcel] = self.game
        return parcel

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "game": self.parcel}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ = {**state, "game": _sent.get(state["game"]) or _game_from(*state["game"])}

    @property
    def kinds(self) -> list[int]:
        return [bot.kind if isinstance(bot, BundledBot) and not bot.seconds else SCRIPTED for bot in self.bots]

    def seed_of(self, number: int) -> int:
        return self.game._program.quiet.match_seed(seed_word(self.seed), number)

    def bots_at(self, number: int) -> list[Bot]:
        code, turn = self.game._program.quiet, number * self.rotate
        return [self.bots[code.entry_at(seat, len(self.bots), turn)] for seat in range(self.game.players)]

    def blank_tally(self) -> Tally:
        return [0] * (ITEMS + 3 * len(self.game._program.layout.rows))

    def pieces(self, numbers: range) -> Iterator[tuple[int, range]]:
        """Cut a range of matches where one block ends and the next begins."""
        blocks, start = min(BLOCKS, self.matches), numbers.start
        while start < numbers.stop:
            block = start * blocks // self.matches
            stop = min(numbers.stop, -(-(block + 1) * self.matches // blocks))
            yield block, range(start, stop)
            start = stop


@lru_cache(maxsize=32)
def _game_from(text: str, options: tuple[tuple[str, Value], ...]) -> Game:
    return Game(read_rules(Source("rules", text)), dict(options))


@dataclass
class Batch:
    """`fault` is the number of a match that showed a fault in the rules. The batch stops there."""

    tallies: dict[int, Tally]
    fault: int | None = None


def play_batch(job: Job, numbers: range) -> Batch:
    program, batch = job.game._program, Batch({})
    engine = native(program) if job.engine == "native" else program.quiet
    for block, piece in job.pieces(numbers):
        tally = batch.tallies[block] = job.blank_tally()
        try:
            if SCRIPTED in job.kinds:
                for number in piece:
                    _play_through_the_api(job, number, tally)
            else:
                seed, rotate = seed_word(job.seed), int(job.rotate)
                engine.play_matches(program.blank_core(), seed, piece.start, len(piece), job.kinds, rotate, tally)
        except (Fault, RulesError):
            return Batch({}, piece.start + tally[MATCHES])
    return batch


def _play_through_the_api(job: Job, number: int, tally: Tally) -> None:
    """Bots that are Python objects need views, so the match is played first and counted afterwards."""
    match, program = job.game.start(job.seed_of(number)), job.game._program
    bots = job.bots_at(number)
    while match.player is not None:
        match.play(ask(bots[match.player], match))
    script, kinds = list(match._run.indexes()), [SCRIPTED] * len(job.bots)
    program.quiet.play_match(program.blank_core(), job.seed_of(number), kinds, number * job.rotate, script, tally)


def explain_fault(job: Job, number: int) -> RulesError:
    """Play the match again here, where the rule files are, so that the error is the same on any engine or worker."""
    try:
        _play_through_the_api(job, number, job.blank_tally())
    except RulesError as error:
        seats = ",".join(map(str, job.bots_at(number)))
        command = f"play --seed {job.seed_of(number)} --seats {seats}"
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
