"""Asks `search` what the moves are worth, from one seat's sight alone."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..bots import appraisal
from ..playing.moves import Move
from ..playing.sight import Sight
from .calling import caller_of
from .stopping import Stop
from .thinking import CONSULTING, Level, kind_of_bot


class Effect(NamedTuple):
    """What a move does to a line of the score sheet.

    `points` is the line's part in the move's worth. The rest are shares of the imagined deals: those in which, by the
    seat's next turn, the line has gone well or badly for its team, and for the others.
    """

    points: float
    our_gain: float
    our_loss: float
    their_gain: float
    their_loss: float


class Appraisal(NamedTuple):
    """`worth` is how many points ahead of the others the team should end the round.

    `loss` is how far that falls short of the best move's, and a move `is_worse` if that is more than chance, or if it
    `risks_match`: it is as good for the round, but clearly worse for the match.
    """

    move: Move
    worth: float
    loss: float
    is_worse: bool
    risks_match: bool
    effects: dict[str, Effect]


def advise(
    sight: Sight,
    level: Level,
    seed: int,
    also: int = -1,
    stop: Stop | None = None,
    on_compile: Callable[[], object] | None = None,
) -> list[Appraisal]:
    """Appraise a few moves, first the one that `think` chooses. `also` is the place of one that is wanted among them.

    Bids that `standing` rules out are left out. Raises Stopped.
    """
    moves, stop, lines = sight.moves(), stop or Stop(), [*sight.codec.lines]
    if len(moves) == 1:
        return [Appraisal(moves[0], 0, 0, False, False, {})]
    caller = caller_of(sight.codec.program, CONSULTING, level.wants_native, on_compile)
    width = appraisal.FIRST_EFFECT + appraisal.EFFECTS * len(lines)
    report = [0] * (1 + appraisal.MOST_APPRAISED * width)
    given = (kind_of_bot(level), sight.core, sight.legal, [*sight.history], seed & 0xFFFFFFFF, also, report)
    caller.run(partial(caller.call, *given, stop=stop, changed=report), stop)
    return [_read(report[1 + place * width :][:width], moves, lines) for place in range(report[0])]


def _read(row: list[int], moves: list[Move], lines: list[str]) -> Appraisal:
    deals, effects = max(row[appraisal.DEALS], 1), {}
    for number, name in enumerate(lines):
        points, *cases = row[appraisal.FIRST_EFFECT + appraisal.EFFECTS * number :][: appraisal.EFFECTS]
        effects[name] = Effect(points / 12 / deals, *(count / deals for count in cases))
    worth, loss = (row[slot] / 12 / deals for slot in (appraisal.MARGINS, appraisal.LOSSES))
    how = row[appraisal.IS_WORSE]
    return Appraisal(moves[row[appraisal.MOVE]], worth, loss, bool(how), how == appraisal.FOR_THE_MATCH, effects)
