"""Puts a person's positions to the best bot. It may be done in another thread or process."""

from collections.abc import Callable

from cardrules_interpreter.engine import Level, Position, Sight, Stop, Watch, advise, catch_up, think

from .advice import Decision, Hint

Compiling = Callable[[], object] | None


def hint_for(position: Position, sight: Sight, level: Level, times: int, stop: Stop, compiling: Compiling) -> Hint:
    appraisals = advise(sight, level, position.seed_for_bot(), -1, stop, compiling)
    seat, chosen = position.player, [appraisals[0].move]
    while len(chosen) < times and (position := position.after(position.moves().index(chosen[-1]))).player == seat:
        sight = Sight(position, catch_up(None, position), sight.viewer)
        chosen.append(think(sight, level, position.seed_for_bot(), stop))
    return Hint(chosen, appraisals)


def last_decisions(now: Position, seat: int, level: Level, stop: Stop, compiling: Compiling) -> list[Decision]:
    decisions = list[Decision]()
    watch: Watch | None = None
    for position, index in now.retraced():
        if position.rounds_played == now.rounds_played - 1 and position.player == seat:
            sight = Sight(position, watch := catch_up(watch, position), seat)
            appraisals = advise(sight, level, position.seed_for_bot(), index, stop, compiling)
            decisions.append(Decision(len(decisions) + 1, position.moves()[index], appraisals))
    return decisions
