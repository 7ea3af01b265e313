"""A match with people and bots in its seats: whose turn it is, what each has yet to hear, undo and the save."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .._api.bots import HUMAN, Bot, BundledBot, ask, best_bot, bot
from .._api.events import Told, events_for
from .._api.match import Match
from .._api.notation import Move
from .._api.rounds import round_of
from .._api.saves import Record
from .._terminal.output import warn
from .._words.names import Words, compiling_message
from .._words.narration import chapters, narrate
from .._words.score_sheet import Rows, compared, score_rows, totals_before


@dataclass(frozen=True)
class News:
    """One thing to tell: some lines about events, or a round's score."""

    lines: list[str]
    sheet: Rows | None = None


class Sitting:
    def __init__(self, match: Match, seats: list[str], save: Path | None = None) -> None:
        self.match, self.game, self.seats, self.save = match, match.game, seats, save
        self.humans = [seat for seat, name in enumerate(seats) if name == HUMAN]
        self.bots = {seat: bot(name) for seat, name in enumerate(seats) if name != HUMAN}
        self.words = Words(self.game, seats, self.game.sides, self.humans[0] if len(self.humans) == 1 else None)
        self.announce: Callable[[str], object] = warn
        self.record = Record(match, seats) if save else None
        # The start, then each move: the run after it, and its events.
        self.past = [(run, events) for _, run, events in match._replay()]
        self.heard: dict[int | None, int] = {seat: self.last_turn(seat) for seat in [*self.humans, None]}

    def last_turn(self, seat: int | None) -> int:
        """Return the place in `past` of a seat's latest move, or of any human's. The start stands for none."""
        movers = self.humans if seat is None else [seat]
        return next((at for at in range(len(self.past) - 1, 0, -1) if self.past[at][1][0].one in movers), 0)

    @property
    def waits_for_human(self) -> bool:
        return self.match.player in self.humans

    def write(self) -> None:
        if self.record and self.save:
            self.record.write(self.save)

    def play(self, move: Move | str) -> Move:
        index = self.match._index_of(move)
        made, events = self.match.moves()[index], self.match._advance(index)
        self.past.append((self.match._run, events))
        if self.record:
            self.record.add(made, self.match._run, events)
        self.write()
        return made

    def bots_move(self) -> Move | str:
        assert self.match.player is not None
        return self.consult(self.bots[self.match.player])

    def hint(self) -> Move | str:
        return self.consult(best_bot(self.game))

    def consult(self, player: Bot) -> Move | str:
        """Touches only a copy of the match, so it can run in another thread."""
        if isinstance(player, BundledBot):
            player.engine_for(self.game, lambda: self.announce(compiling_message(self.game)))
        move = ask(player, match := self.match.copy())
        self.match._watch = match._watch
        return move

    def undo(self) -> bool:
        """Take back the latest move by a person, and what the bots did after it."""
        at = self.last_turn(None)
        if not at:
            return False
        del self.past[at:]
        self.match._run, self.match._watch = self.past[-1][0], None
        self.heard = {seat: min(heard, at) for seat, heard in self.heard.items()}
        if self.record:
            del self.record.moves[at - 1 :]
        self.write()
        return True

    def news(self, seat: int | None) -> list[News]:
        """Return what a seat has not yet been told. With no seat, all cards are open."""
        unheard, self.heard[seat] = self.past[self.heard.get(seat, 0) :], len(self.past)
        return [
            item for run, events in unheard for item in self.tell(events_for(self.game._spelling, run, events, seat))
        ]

    def latest(self, seat: int) -> list[str]:
        """Return the lines on the last move, as a seat saw it."""
        return self.tell(events_for(self.game._spelling, *self.past[-1], seat))[0].lines

    def tell(self, events: list[Told]) -> list[News]:
        return [
            News([], self.sheet(part[0]["index"])) if part[0]["event"] == "score" else News(narrate(self.words, part))
            for part in chapters(events)
        ]

    def sheet(self, index: int) -> Rows:
        program, sheets = self.game._program, self.match._run.sheets
        totals = totals_before(sheets[index + 1 :], self.match.scores)
        rows = score_rows(self.words, round_of(program, sheets[index]), totals, compared(program, sheets[index]))
        rows[0][0] = f"Score of round {sheets[index].number}"
        return rows
