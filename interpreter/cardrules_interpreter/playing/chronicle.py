"""A match with everything that has happened in it, for those who tell it or save it."""

from itertools import islice
from typing import NamedTuple

from cardrules_dsl.diagnostics.findings import RulesError

from ..runtime.slots import MATCH_OVER, ROUND_OVER, STAGE
from .board import OpenBoard
from .codec import Codec, Place
from .events import Event, Made, Scored, Shuffled, Viewer
from .origins import Origin
from .positions import Opening, Position, begin
from .sight import Sight
from .watching import Watch, catch_up, watch_moves, watch_opening


class Moment(NamedTuple):
    """The start or one move, with its events as they are with all cards open, and the rounds played by its end."""

    events: list[Event]
    rounds_played: int
    # Rules may offer several moves that read alike. So many of them were listed before this one.
    alike_before: int = 0
    # Where the rules ask for it: the scoring items that the move raised for its side, in sight of all, with points.
    gains: tuple[tuple[str, int], ...] = ()

    @property
    def made(self) -> Made | None:
        return next((event for event in self.events[:1] if isinstance(event, Made)), None)


class Chronicle:
    """One thread changes it. Others may ask for a sight meanwhile."""

    def __init__(self, codec: Codec, origin: Origin) -> None:
        opened: list[Opening] = []
        self.first = self.position = begin(codec, origin, opened)
        self.watch: Watch | None = None
        self.moments = [Moment(self.deals(codec, opened, 0), self.first.rounds_played)]

    @classmethod
    def up_to(cls, position: Position) -> "Chronicle":
        chronicle = cls(position.codec, position.origin)
        for index in position.indexes():
            chronicle.play(index)
        return chronicle

    def sight(self, viewer: Viewer) -> Sight:
        position = self.position
        self.watch = watch = catch_up(self.watch, position)
        return Sight(position, watch, viewer)

    def play(self, index: int) -> Moment:
        before, opened = self.position, list[Opening]()
        position, watch = before.after(index, opened), catch_up(self.watch, before)
        self.watch = watched = watch_moves(before.codec, watch, index.to_bytes(2, "big"))
        scored = _scored(watched, before.rounds_played)
        later = self.deals(before.codec, opened, before.rounds_played + len(scored))
        events = [*watched.events[len(watch.events) :], *scored, *later]
        *earlier, text = map(str, before.moves()[: index + 1])
        self.position = position
        self.moments.append(Moment(events, position.rounds_played, earlier.count(text), _gains(before, position)))
        return self.moments[-1]

    def take_back(self, moves: int) -> None:
        """The match is played again, since a position kept for each move would hold its whole past."""
        position, kept = self.first, max(1, len(self.moments) - moves)
        for index in islice(self.position.indexes(), kept - 1):
            position = position.after(index)
        self.position, self.moments[kept:] = position, []

    def deals(self, codec: Codec, opened: list[Opening], rounds: int) -> list[Event]:
        events: list[Event] = []
        for opening in opened:
            board, self.watch = OpenBoard(codec, list(opening.core)), watch_opening(codec, opening)
            if not opening.label and not opening.midway:
                events.append(Shuffled(board.round, board.dealer, tuple(board.cards(Place("stock", None)))))
            scored = _scored(self.watch, rounds)
            events += [*self.watch.events, *scored]
            rounds += len(scored)
        return events


def _gains(before: Position, after: Position) -> tuple[tuple[str, int], ...]:
    codec = before.codec
    if not codec.rules.display.fanfare_for_scoring or before.past is not after.past or before.player is None:
        return ()
    try:
        old, new = before.score_now().items, after.score_now().items
    except RulesError:
        # An item need not make sense until the round is over.
        return ()
    side, told = before.player % codec.layout.sides, {*codec.program.open_lines} - codec.rules.scored_in_play
    names = (name for name, line in codec.lines.items() if line.section == "scoring" and line in told)
    return tuple((name, new[name][side]) for name in names if new[name][side] > old[name][side])


def _scored(watch: Watch, index: int) -> list[Event]:
    return [Scored(index)] if watch.state[STAGE] in (ROUND_OVER, MATCH_OVER) else []
