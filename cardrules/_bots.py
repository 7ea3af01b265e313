"""Seats that play by themselves."""

from dataclasses import dataclass
from typing import Protocol

from cardrules_dsl.diagnostics import did_you_mean, quote
from cardrules_interpreter.faults import Fault
from cardrules_interpreter.portable.slots import GREEDY, RANDOM

from ._game import Game
from ._match import Match
from ._moves import IllegalMove, Move
from ._view import View

_KINDS = {"random": RANDOM, "greedy": GREEDY}


class Bot(Protocol):
    def choose(self, view: View, seed: int) -> Move | str:
        """Return one of `view.moves()`, or its text. Draw any randomness from `seed`, and seeded play repeats."""


@dataclass(frozen=True)
class BuiltInBot:
    name: str
    kind: int

    def choose(self, view: View, seed: int) -> Move:
        moves, program = view.moves(), view._game._program
        if not moves:
            raise IllegalMove(f"it is not the turn of seat {view.seat}")
        try:
            return moves[program.quiet.choose(self.kind, view._core, view._legal, view._notes, seed & 0xFFFFFFFF)]
        except Fault as fault:
            raise program.blame(fault, f"it happens as `{self.name}` looks ahead") from None

    def __str__(self) -> str:
        return self.name


def bot(name: str) -> Bot:
    """Return a bundled bot: `random` or `greedy`."""
    if name not in _KINDS:
        raise ValueError(
            f"there is no bot {quote(name)}; the bots are random and greedy. {did_you_mean(name, _KINDS) or ''}"
        )
    return BuiltInBot(name, _KINDS[name])


def best_bot(game: Game) -> Bot:
    return bot("greedy")


def ask(player: Bot, match: Match) -> Move | str:
    assert match.player is not None
    return player.choose(match.view(match.player), match._seed_for_bot(match.player))
