"""Seats that play by themselves."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from cardrules_dsl.diagnostics.findings import did_you_mean, quote
from cardrules_interpreter.compiling.program import Code
from cardrules_interpreter.compiling.sites import Fault
from cardrules_interpreter.native import machine as engine
from cardrules_interpreter.runtime.slots import GREEDY, RANDOM

from .game import Game
from .match import Match
from .notation import IllegalMove, Move
from .view import View

HUMAN = "human"
PLAYOUTS = 2000
MOST_PLAYOUTS = 10_000_000
# The Python engine answers at this level within a second in every bundled game.
PYTHON_PLAYOUTS = 200
_NAMES = "random, greedy, search, search:PLAYOUTS (such as search:500) and search:SECONDS (such as search:0.5s)"


class Bot(Protocol):
    def choose(self, view: View, seed: int) -> Move | str:
        """Return one of `view.moves()`, or its text. Draw any randomness from `seed`, and seeded play repeats."""


@dataclass(frozen=True)
class BundledBot:
    name: str
    kind: int
    seconds: float = 0

    def engine_for(self, game: Game, on_compile: Callable[[], object] | None = None) -> engine.Native | Code:
        """Both engines choose alike, so a short search is not worth a compile."""
        program, long = game._program, self.kind - GREEDY > PYTHON_PLAYOUTS or self.seconds
        return engine.native(program, on_compile) if long and not engine.obstacle(program) else program.quiet

    def choose(self, view: View, seed: int) -> Move:
        moves, program = view.moves(), view._game._program
        if not moves:
            raise IllegalMove(f"it is not the turn of seat {view.seat}")
        if len(moves) == 1:
            return moves[0]
        choose = self.engine_for(view._game).choose
        kind, start = self.kind, time.monotonic()
        try:
            while True:
                began = time.monotonic()
                index = choose(kind, view._core, view._legal, view._notes, seed & 0xFFFFFFFF)
                # On a time budget, search again with more playouts for as long as a much larger search would fit.
                growth = min(16, 0.9 * (start + self.seconds - time.monotonic()) / (time.monotonic() - began + 1e-6))
                if growth < 1.5 or kind > MOST_PLAYOUTS:
                    return moves[index]
                kind = int(kind * growth)
        except Fault as fault:
            raise program.blame(fault, f"it happens as `{self.name}` looks ahead") from None

    def __str__(self) -> str:
        return self.name


def bot(name: str) -> Bot:
    """Return a bundled bot: `random`, `greedy`, `search`, or a search at a level, as in `search:500`."""
    kinds = {"random": RANDOM, "greedy": GREEDY, "search": GREEDY + PLAYOUTS}
    if name in kinds:
        return BundledBot(name, kinds[name])
    if (level := re.fullmatch(r"search:([0-9]{1,8})", name)) and 1 <= int(level[1]) <= MOST_PLAYOUTS:
        return BundledBot(name, GREEDY + int(level[1]))
    if (budget := re.fullmatch(r"search:([0-9]{0,3}\.?[0-9]{1,3})s", name)) and float(budget[1]):
        return BundledBot(name, GREEDY + 16, float(budget[1]))
    help = (
        f"a search has from 1 to {MOST_PLAYOUTS:,} playouts"
        if name.startswith("search:")
        else did_you_mean(name, kinds)
    )
    raise ValueError(f"there is no bot {quote(name)}{f' ({help})' if help else ''}. The bots are {_NAMES}.")


def best_bot(game: Game) -> Bot:
    return bot(f"search:{PYTHON_PLAYOUTS}" if engine.obstacle(game._program) else "search")


def ask(player: Bot, match: Match) -> Move | str:
    assert match.player is not None
    return player.choose(match.view(match.player), match._seed_for_bot(match.player))
