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


def last_decisions(
    now: Position, seat: int, gathered: set[str], level: Level, stop: Stop, compiling: Compiling
) -> list[Decision]:
    """Moves that are `gathered` count as one turn, and are not judged: a card is no worse for being picked first."""
    decisions, turn, before = list[Decision](), 0, ""
    watch: Watch | None = None
    for position, index in now.retraced():
        is_own = position.rounds_played == now.rounds_played - 1 and position.player == seat
        move = position.moves()[index] if is_own else None
        turn += bool(move and not (move.name in gathered and move.name == before))
        before = move.name if move else ""
        if move and move.name not in gathered:
            sight = Sight(position, watch := catch_up(watch, position), seat)
            decisions.append(
                Decision(turn, move, advise(sight, level, position.seed_for_bot(), index, stop, compiling))
            )
    return decisions
