"""A match in progress."""

import os
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardrules_dsl.diagnostics.findings import RulesError, listing
from cardrules_interpreter.compiling.sites import Fault
from cardrules_interpreter.playing.positions import Event, Run
from cardrules_interpreter.playing.sight import Watch, cards_in, catch_up
from cardrules_interpreter.runtime.slots import DEALER, MATCH_OVER, MOVE_NUMBER, PLAYER, SEED, STAGE

from .notation import IllegalMove, Move, Typed, move_of, moves_of, read_move
from .refusals import refusal
from .rounds import Round, round_of
from .view import View

if TYPE_CHECKING:
    from .game import Game

_MOVES_IN_A_NOTE = 200


@dataclass(frozen=True)
class Origin:
    """How a match began. `given` holds the arguments of `start` or `position` besides the seed, as JSON data."""

    how: str
    seed: int
    given: dict[str, object]
    begin: Callable[[], tuple[Run, list[Event]]]


class Match:
    """Made by `Game.start` or `Game.position`."""

    __slots__ = ("_game", "_origin", "_run", "_watch")

    def __init__(self, game: "Game", origin: Origin) -> None:
        self._game, self._origin = game, origin
        self._watch: Watch | None = None
        try:
            self._run = origin.begin()[0]
        except Fault as fault:
            raise self._blame(fault, []) from None

    @property
    def game(self) -> "Game":
        return self._game

    @property
    def over(self) -> bool:
        return self._run.core[STAGE] == MATCH_OVER

    @property
    def player(self) -> int | None:
        return None if self.over else self._run.core[PLAYER]

    @property
    def dealer(self) -> int:
        return self._run.core[DEALER]

    @property
    def scores(self) -> list[int]:
        layout = self._run.program.layout
        return self._run.core[layout.scores : layout.scores + layout.sides]

    @property
    def rounds(self) -> list[Round]:
        return [round_of(self._run.program, sheet) for sheet in self._run.sheets]

    @property
    def winners(self) -> list[int]:
        return self._run.winners()

    def moves(self) -> list[Move]:
        return moves_of(self._game._spelling, self._run.legal)

    def play(self, move: Move | str) -> None:
        """Make a move, given as one of `moves()` or as its text. If it is refused, nothing changes."""
        self._advance(self._index_of(move))

    def cards(self, zone: str, owner: int | None = None) -> list[str]:
        """Return the ids in a zone, top first if it is ordered. This sees hidden cards; a `view` does not."""
        spelling = self._game._spelling
        return spelling.ids(cards_in(self._run.program, self._run.core, spelling.pile(zone, owner).number))

    def view(self, seat: int) -> View:
        seat = self._game._spelling.seat(seat)
        self._watch = catch_up(self._watch, self._run)
        return View(self._game, self._run, self._watch, seat)

    def copy(self) -> "Match":
        return copy(self)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the match to a file that stands alone. `cardrules.resume` reads it back."""
        from .saves import Record, claim

        if not overwrite:
            claim(Path(path))
        Record(self, ["human"] * self._game.players).write(Path(path))

    def __deepcopy__(self, memo: dict[int, object]) -> "Match":
        return copy(self)

    def __repr__(self) -> str:
        return f"<Match of {self._game.name}, scores {self.scores}>"

    def _index_of(self, move: Move | str) -> int:
        if self.over:
            raise IllegalMove("the match is over")
        legal, spelling = self.moves(), self._game._spelling
        if isinstance(move, Move):
            if move in legal:
                return legal.index(move)
            # Its text might be a short form of some other move, so it is only explained.
            raise IllegalMove(self._refusal(legal, replace(read_move(spelling, str(move)), name=move.name)))
        if not isinstance(move, str):
            raise IllegalMove(f"a move is one of `moves()` or its text, not {move!r}")
        typed = read_move(spelling, move)
        fitting = [one for one in legal if typed.fits(one)]
        if len(fitting) > 1:
            # With two ways to read the sides of `x`, the one as typed comes first.
            whole = [one for one in fitting if typed.is_whole(one)]
            fitting = [one for one in whole if list(one.cards) == typed.cards] or whole or fitting
        if len(fitting) > 1:
            raise IllegalMove(f"that could be {listing(fitting, most=8)}; say which")
        if not fitting:
            raise IllegalMove(self._refusal(legal, typed))
        return legal.index(fitting[0])

    def _refusal(self, legal: list[Move], typed: Typed) -> str:
        try:
            return refusal(self._game._spelling, self._run.core, legal, typed)
        except Fault:
            return f"that is not allowed; the legal moves are {listing(legal, 'and', 12)}"

    def _advance(self, index: int) -> list[Event]:
        try:
            self._run, events = self._run.after(index)
        except Fault as fault:
            raise self._blame(fault, [*self._history(), self.moves()[index]]) from None
        return events

    def _seed_for_bot(self, seat: int) -> int:
        code, core = self._run.program.telling, self._run.core
        return code.move_seed(code.bot_key(core[SEED], seat), core[MOVE_NUMBER])

    def _replay(self) -> Iterator[tuple[Move | None, Run, list[Event]]]:
        """Yield the start and then each move, with the run after it and its events."""
        run, events = self._origin.begin()
        yield None, run, events
        for index in self._run.indexes():
            move = move_of(self._game._spelling, *run.legal[2 * index : 2 * index + 2])
            run, events = run.after(index)
            yield move, run, events

    def _history(self) -> list[Move]:
        return [move for move, _, _ in self._replay() if move]

    def _blame(self, fault: Fault, moves: list[Move]) -> RulesError:
        seed = self._origin.seed if self._origin.how == "start" else None
        return self._game._program.blame(fault, how_to_repeat(self._game, seed, moves))


def how_to_repeat(game: "Game", seed: int | None, moves: list[Move]) -> str:
    start = "from the given position" if seed is None else f"with seed {seed}"
    settings = f" and{game._settings()}" if game._settings() else ""
    listed = ", ".join(map(str, moves[:_MOVES_IN_A_NOTE])) + (", ..." if moves[_MOVES_IN_A_NOTE:] else "")
    return f"it happens {start}{settings}, " + (f"after the moves: {listed}" if moves else "before any move")
