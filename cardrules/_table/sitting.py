"""A match with people and bots in its seats: whose turn it is, what each has yet to hear, undo and the save."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from cardrules_interpreter.engine import (
    Chronicle,
    Event,
    Move,
    Onlooker,
    Position,
    Scored,
    Sight,
    Stop,
    Viewer,
    as_seen_by,
    think,
)

from .._api.bots import HUMAN, BundledBot, best_bot, bundled_bot
from .._api.game import Match, engine_of, position_of, spelling_of
from .._api.refusals import index_of
from .._api.saves.file import SaveFile
from .._api.saves.keeper import Keeper
from .._api.saves.record import Record
from .._words.names import Words, compiling_message
from .._words.narration import chapters, narrate
from .._words.score_sheet import Rows, score_rows, totals_before

# The work of choosing a move, for any thread to do. A move, an undo or the table's closing makes it raise Stopped.
Thought = Callable[[], Move]


@dataclass(frozen=True)
class News:
    """One thing to tell: some lines about events, or a round's score."""

    lines: list[str]
    sheet: Rows | None = None


class Sitting:
    """One thread plays its moves, and others may do its bots' thinking. Whoever seats it closes it."""

    def __init__(
        self, match: Match, seats: list[str], announce: Callable[[str], object] = lambda message: None
    ) -> None:
        self.game, self.engine, self.seats, self.announce = match.game, engine_of(match.game), seats, announce
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.bots = {seat: bundled_bot(name) for seat, name in enumerate(seats) if name != HUMAN}
        self.words = Words(self.engine, seats, self.engine.sides, self.humans[0] if len(self.humans) == 1 else None)
        self.chronicle = Chronicle.up_to(position_of(match))
        self.keeper: Keeper | None = None
        self.stop = Stop()
        viewers: list[Viewer] = [*self.humans, Onlooker.ALL_OPEN]
        self.heard = {viewer: self.last_turn(viewer) for viewer in viewers}

    def save_to(self, file: SaveFile, has_journal: bool = False) -> None:
        self.keeper = Keeper(file, Record(self.engine, self.seats, self.chronicle), has_journal)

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

    def sight(self, viewer: Viewer) -> Sight:
        return self.chronicle.sight(viewer)

    def last_turn(self, viewer: Viewer) -> int:
        """Return the moment of a seat's latest move, or for an onlooker of any human's. The start stands for none."""
        movers, moments = [viewer] if isinstance(viewer, int) else self.humans, self.chronicle.moments
        latest_first = range(len(moments) - 1, 0, -1)
        return next((at for at in latest_first if (made := moments[at].made) and made.seat in movers), 0)

    def index_of(self, move: Move | str) -> int:
        return index_of(spelling_of(self.game), self.position, move)

    def play(self, move: Move | str) -> None:
        self.chronicle.play(self.index_of(move))
        self.stop_thinking()
        self.keep()

    def bots_thought(self) -> Thought:
        assert self.position.player is not None
        return self.consult(self.bots[self.position.player])

    def hint(self) -> Thought:
        return self.consult(best_bot(self.engine))

    def consult(self, player: BundledBot) -> Thought:
        position, compiling = self.position, partial(self.announce, compiling_message(self.engine))
        assert position.player is not None
        sight, seed = self.sight(position.player), position.seed_for_bot()
        return partial(think, sight, player.level, seed, self.stop, compiling)

    def stop_thinking(self) -> None:
        """End the thoughts that have been handed out. Later ones run as usual."""
        self.stop.now()
        self.stop = Stop()

    def undo(self) -> bool:
        """Take back the latest move by a person, and what the bots did after it."""
        at = self.last_turn(Onlooker.ALL_OPEN)
        if not at:
            return False
        self.stop_thinking()
        self.chronicle.take_back(len(self.chronicle.moments) - at)
        self.heard = {viewer: min(heard, at) for viewer, heard in self.heard.items()}
        self.keep()
        return True

    def news(self, viewer: Viewer) -> list[News]:
        """Return what a viewer has not yet been told."""
        moments = self.chronicle.moments
        unheard, self.heard[viewer] = moments[self.heard.get(viewer, 0) :], len(moments)
        return [
            News([], self.sheet(part[0].index)) if isinstance(part[0], Scored) else News(narrate(self.words, part))
            for moment in unheard
            for part in chapters(as_seen_by(viewer, moment.events))
        ]

    def latest(self, viewer: Viewer) -> list[Event]:
        """Return the last move and what came of it before any scoring, as a viewer saw it."""
        return chapters(as_seen_by(viewer, self.chronicle.moments[-1].events))[0]

    def sheet(self, index: int) -> Rows:
        sheet, *later = self.position.sheets(index)
        rows = score_rows(self.words, sheet, totals_before(later, self.position.scores))
        rows[0][0] = f"Score of round {sheet.number}"
        return rows
