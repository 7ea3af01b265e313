"""Seats that play by themselves."""

import re
from dataclasses import dataclass
from typing import Protocol

from cardrules_dsl.diagnostics.wording import did_you_mean, quote
from cardrules_interpreter.engine import MOST_PLAYOUTS, PYTHON_PLAYOUTS, Engine, Level, Move, think

from .notation import IllegalMove
from .view import View, sight_of

HUMAN = "human"
PLAYOUTS = 2000
_NAMES = "random, greedy, search, search:PLAYOUTS (such as search:500) and search:SECONDS (such as search:0.5s)"


class Bot(Protocol):
    def choose(self, view: View, seed: int) -> Move | str:
        """Return one of `view.moves()`, or its text. Draw any randomness from `seed`, and seeded play repeats."""


@dataclass(frozen=True)
class BundledBot:
    name: str
    level: Level

    def choose(self, view: View, seed: int) -> Move:
        if view.player != view.seat:
            raise IllegalMove(f"it is not the turn of seat {view.seat}")
        return think(sight_of(view), self.level, seed)

    def __str__(self) -> str:
        return self.name


def bot(name: str) -> Bot:
    """Return a bundled bot: `random`, `greedy`, `search`, or a search at a level, as in `search:500`."""
    return bundled_bot(name)


def bundled_bot(name: str) -> BundledBot:
    kinds = {"random": Level("random"), "greedy": Level("greedy"), "search": Level("search", PLAYOUTS)}
    if name in kinds:
        return BundledBot(name, kinds[name])
    if (level := re.fullmatch(r"search:([0-9]{1,8})", name)) and 1 <= int(level[1]) <= MOST_PLAYOUTS:
        return BundledBot(name, Level("search", int(level[1])))
    if (budget := re.fullmatch(r"search:([0-9]{0,3}\.?[0-9]{1,3})s", name)) and float(budget[1]):
        return BundledBot(name, Level("search", 16, float(budget[1])))
    help = (
        f"a search has from 1 to {MOST_PLAYOUTS:,} playouts"
        if name.startswith("search:")
        else did_you_mean(name, kinds)
    )
    raise ValueError(f"there is no bot {quote(name)}{f' ({help})' if help else ''}. The bots are {_NAMES}.")


def best_bot(engine: Engine) -> BundledBot:
    return bundled_bot(f"search:{PYTHON_PLAYOUTS}" if engine.obstacle() else "search")
