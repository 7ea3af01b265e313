"""A match with people and bots in its seats: whose turn it is, what each viewer sees, undo and the save."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TypeVar

from cardrules_interpreter.engine import (
    Chronicle,
    Move,
    Onlooker,
    Position,
    Stop,
    Viewer,
    moves_running,
    think,
)

from .._api.bots import HUMAN, best_bot, bundled_bot, compiling_message
from .._api.game import Match, engine_of, lexicon_of, position_of, spelling_of
from .._api.notation import IllegalMove
from .._api.refusals import gathered_names, indexes_of, is_gathered
from .._api.saves.file import SaveFile
from .._api.saves.format import SaveError
from .._api.saves.keeper import Keeper
from .._api.saves.record import Record
from .._words.language import Language, capital
from .._words.language import language as language_called
from .._words.seats import Seats
from .advice import Adviser, Decision, Hint
from .consulting import hint_for, last_decisions
from .scene import Happening, Scene
from .staging import Stage
from .story import Story, last_turn

T = TypeVar("T")
# The work of choosing, for any thread to do. A move, an undo or the table's closing makes it raise Stopped.
# Where nothing is announced it can be pickled, and then it runs to its end.
Thought = Callable[[], T]


class Sitting:
    """One thread plays its moves, and others may do its bots' thinking meanwhile. Whoever seats it closes it."""

    def __init__(
        self,
        match: Match,
        seats: list[str],
        announce: Callable[[str], object] | None = None,
        language: Language | None = None,
        names: Sequence[str] = (),
    ) -> None:
        self.game, self.engine, self.announce = match.game, engine_of(match.game), announce
        self.language = language or language_called()
        self.seat(seats, names)
        self.chronicle = Chronicle.up_to(position_of(match))
        self.keeper: Keeper | None = None
        self.stop = Stop()

    def seat(self, seats: list[str], names: Sequence[str]) -> None:
        self.bots = {seat: bundled_bot(name) for seat, name in enumerate(seats) if name != HUMAN}
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.seats, self.names = seats, [*names]

    def reseat(self, seats: list[str], names: Sequence[str]) -> None:
        """The save has the change when it is next kept."""
        self.seat(seats, names)
        self.stop_thinking()
        if self.keeper:
            self.keeper.reseat(seats, names)

    @cached_property
    def bare_stage(self) -> Stage:
        return Stage(self.game, self.language)

    @property
    def stage(self) -> Stage:
        return self.bare_stage.named(self.names)

    def save_to(self, file: SaveFile, has_journal: bool = False) -> None:
        self.keeper = Keeper(file, Record(self.engine, self.seats, self.chronicle, self.names), has_journal)

    def keep(self) -> None:
        if self.keeper:
            self.keeper.keep()

    def close(self) -> None:
        """Stop any bot that is thinking, and let go of the save."""
        self.stop_thinking()
        if self.keeper:
            self.keeper.close()

    @property
    def position(self) -> Position:
        return self.chronicle.position

    @property
    def over(self) -> bool:
        return self.position.player is None

    @property
    def waits_for_human(self) -> bool:
        return self.position.player in self.humans

    @property
    def host(self) -> Viewer:
        """Who is spoken to while nobody has the keyboard: the only person, a spectator, or with no people anyone."""
        return Onlooker.SPECTATOR if self.humans[1:] else self.humans[0] if self.humans else Onlooker.ALL_OPEN

    def last_turn(self, viewer: Viewer) -> int:
        """Return the moment of a seat's latest choice, or for an onlooker of any person's."""
        seats = [viewer] if isinstance(viewer, int) else self.humans
        return last_turn(lexicon_of(self.game, self.language), self.chronicle.moments, seats)

    def scene(self, viewer: Viewer, since: int | None = None) -> Scene:
        """Its story starts at a moment, or else at the viewer's last turn."""
        start = self.last_turn(viewer) if since is None else since
        return self.stage.scene(self.chronicle.sight(viewer), self.chronicle.moments, start)

    def happened(self, viewer: Viewer, since: int) -> tuple[list[Happening], int]:
        """Return a scene's `happened` and `told` alone, for a table that draws no more."""
        moments, position = self.chronicle.moments, self.position
        story = Story(self.stage.lexicon, self.stage.seats(viewer), viewer)
        told = story.whole(moments, position.player)
        is_scored = since == 0 or moments[min(since, told) - 1].rounds_played < position.rounds_played
        return [*story.tell(moments, range(since, told), position.sheets() if is_scored else [], position.scores)], told

    def indexes_of(self, move: Move | str, language: Language | None = None) -> list[int]:
        """Raises IllegalMove, by default in the table's language."""
        language = language or self.language
        try:
            return indexes_of(spelling_of(self.game), self.position, move, lexicon_of(self.game, language))
        except IllegalMove as error:
            raise IllegalMove(language.again(error)) from None

    def refusal(self, move: str, language: Language | None = None) -> str:
        """Say why a move cannot be made, if it cannot."""
        try:
            self.indexes_of(move, language)
        except IllegalMove as error:
            return capital(str(error))
        return ""

    def play(self, *moves: Move | str) -> None:
        for move in moves:
            for index in self.indexes_of(move):
                self.chronicle.play(index)
        self.moved()

    def play_listed(self, index: int) -> None:
        """Make one of a scene's moves by its place, which tells apart even those that read alike."""
        self.chronicle.play(index)
        self.moved()

    def moved(self) -> None:
        self.stop_thinking()
        self.keep()

    def consult(self) -> Thought[Move]:
        """Ask the bot whose turn it is."""
        position, seat = self.position, self.position.player
        assert seat is not None
        given = (self.chronicle.sight(seat), self.bots[seat].level, position.seed_for_bot())
        return partial(think, *given, self.stop, self.compiling())

    def ask_hint(self) -> Thought[Hint]:
        """Ask the best bot, for whoever is to move. Moves that are gathered come together."""
        position, seat = self.position, self.position.player
        assert seat is not None
        sight = self.chronicle.sight(seat)
        times = moves_running(sight) if is_gathered(spelling_of(self.game), sight.moves()) else 1
        return partial(hint_for, position, sight, best_bot(self.engine).level, times, self.stop, self.compiling())

    def ask_review(self, seat: int) -> Thought[list[Decision]]:
        """Ask the best bot about a seat's moves in the last finished round, each as the seat saw it then."""
        gathered = gathered_names(spelling_of(self.game))
        return partial(
            last_decisions, self.position, seat, gathered, best_bot(self.engine).level, self.stop, self.compiling()
        )

    def adviser(self, language: Language | None = None) -> Adviser:
        language = language or self.language
        seats = Seats(
            language, self.engine.players, self.engine.sides, self.engine.rules.display.direction, self.names, None
        )
        return Adviser(lexicon_of(self.game, language), seats.names)

    def compiling(self) -> Callable[[], object] | None:
        return self.announce and partial(self.announce, self.language.again(compiling_message(self.engine)))

    def stop_thinking(self) -> None:
        """End the thoughts that have been handed out. Later ones run as usual."""
        self.stop.now()
        self.stop = Stop()

    def undo(self) -> bool:
        """Take back the latest choice by a person, and what the bots did after it."""
        at = self.last_turn(Onlooker.ALL_OPEN)
        if not at:
            return False
        self.take_back(len(self.chronicle.moments) - at)
        return True

    def take_back(self, moves: int) -> None:
        """If that cannot be saved, the moves stand."""
        indexes = [*self.position.indexes()][-moves:]
        self.chronicle.take_back(moves)
        try:
            self.moved()
        except SaveError:
            for index in indexes:
                self.chronicle.play(index)
            raise
