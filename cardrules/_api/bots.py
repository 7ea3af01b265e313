"""Seats that play by themselves."""

import re
from dataclasses import dataclass
from typing import Protocol

from cardrules_dsl.diagnostics.wording import nearest, quote
from cardrules_interpreter.engine import MOST_PLAYOUTS, PYTHON_PLAYOUTS, Engine, Level, Move, think

from .._words.language import later
from .game import View, sight_of
from .notation import IllegalMove

HUMAN = "human"
PLAYOUTS = 2000
_NAMED = {
    "easy": Level("beginner", 16),
    "normal": Level("search", 100),
    "hard": Level("search", PLAYOUTS),
    "random": Level("random"),
    "greedy": Level("greedy"),
    "flat": Level("flat", PLAYOUTS),
    "search": Level("search", PLAYOUTS),
}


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
    """Return a bundled bot, such as `easy`, `normal`, `hard`, `random`, `greedy`, `search` or `search:500`."""
    return bundled_bot(name)


def bundled_bot(name: str) -> BundledBot:
    if name in _NAMED:
        return BundledBot(name, _NAMED[name])
    how, _, effort = name.partition(":")
    refusal = later("there is no bot {name}", name=quote(name))
    if how in ("search", "flat"):
        if re.fullmatch(r"[0-9]{1,8}", effort) and 1 <= int(effort) <= MOST_PLAYOUTS:
            return BundledBot(name, _NAMED[how]._replace(playouts=int(effort)))
        if re.fullmatch(r"[0-9]{0,3}\.?[0-9]{1,3}s", effort) and float(effort[:-1]):
            return BundledBot(name, _NAMED[how]._replace(playouts=16, seconds=float(effort[:-1])))
        refusal = later(
            "{refusal} (a search has from 1 to {most} playouts)", refusal=refusal, most=format(MOST_PLAYOUTS, ",")
        )
    elif close := nearest(name, _NAMED):
        refusal = later("{refusal} (did you mean {name}?)", refusal=refusal, name=quote(close))
    raise ValueError(
        later(
            "{refusal}. The bots are easy, normal, hard, random, greedy, search and flat; the last two also as"
            " search:PLAYOUTS (such as search:500) and search:SECONDS (such as search:0.5s).",
            refusal=refusal,
        )
    )


def best_bot(engine: Engine) -> BundledBot:
    return bundled_bot(f"search:{PYTHON_PLAYOUTS}" if engine.obstacle() else "search")


def compiling_message(engine: Engine) -> str:
    return later("Compiling {game} for the native engine. This happens once.", game=engine.rules.name)
