"""Seats that play by themselves."""

import re
from dataclasses import dataclass
from typing import Protocol

from cardrules_dsl.diagnostics.wording import nearest, quote
from cardrules_interpreter.engine import MOST_PLAYOUTS, PYTHON_PLAYOUTS, Engine, Level, Move, think

from .._words.language import later
from .notation import IllegalMove
from .view import View, sight_of

HUMAN = "human"
PLAYOUTS = 2000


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
    refusal = later("there is no bot {name}", name=quote(name))
    if name.startswith("search:"):
        refusal = later(
            "{refusal} (a search has from 1 to {most} playouts)", refusal=refusal, most=format(MOST_PLAYOUTS, ",")
        )
    elif close := nearest(name, kinds):
        refusal = later("{refusal} (did you mean {name}?)", refusal=refusal, name=quote(close))
    raise ValueError(
        later(
            "{refusal}. The bots are random, greedy, search, search:PLAYOUTS (such as search:500)"
            " and search:SECONDS (such as search:0.5s).",
            refusal=refusal,
        )
    )


def best_bot(engine: Engine) -> BundledBot:
    return bundled_bot(f"search:{PYTHON_PLAYOUTS}" if engine.obstacle() else "search")


def compiling_message(engine: Engine) -> str:
    return later("Compiling {game} for the native engine. This happens once.", game=engine.rules.name)
