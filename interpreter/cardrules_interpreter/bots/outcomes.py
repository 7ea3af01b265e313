"""What a finished round was worth to a side."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..runtime.game import EVERYONE, HAS_TEAMS, ROUND_SCORES, SCORES, SIDES, Fault, rank_by, team_by
    from ..runtime.kinds import Slots
    from ..runtime.slots import MATCH_OVER, STAGE, VOID
    from .mind import MATCH_WORTH, SIGN

# A worth for the match that is over twice any margin, so that nothing makes up for it.
ABOVE_ALL = 33554432


def winning_side(s: Slots) -> int:
    """Return the side that leads alone, or -1."""
    winner = 0
    best = rank_by(s, 0)
    for side in range(1, SIDES):
        rank = rank_by(s, side)
        if rank >= best:
            winner = side if rank > best else -1
            best = rank
    return winner


def direction(s: Slots, side: int) -> int:
    """Return 1 if points help a side, -1 if low scores win, and 0 if something else decides the match."""
    try:
        rank = rank_by(s, side)
        s[SCORES + side] += 1
        return max(-1, min(rank_by(s, side) - rank, 1))
    except Fault:
        return 0


def team_of(s: Slots, side: int) -> int:
    """Return a bit for each side that plays with this one against others."""
    team = 0
    try:
        for other in range(SIDES if HAS_TEAMS else 0):
            team += 1 << other & EVERYONE if team_by(s, other) == team_by(s, side) else 0
    except Fault:
        team = 0
    return team if team and team.bit_count() < SIDES else 1 << side & EVERYONE


def margin(s: Slots, team: int, sign: int) -> int:
    """How much better the round went for a team than for the others."""
    return lead_in(s, ROUND_SCORES, team, sign) if s[STAGE] != VOID or not sign else 0


def lead_in(s: Slots, row: int, team: int, sign: int) -> int:
    lead = 0
    size = team.bit_count()
    for other in range(SIDES):
        gain = sign * s[row + other] if sign else rank_by(s, other)
        lead += gain * max(SIDES - size, 1) if team >> other & 1 else -gain * size
    return max(-1000000, min(lead, 1000000))


def in_twelfths(lead: int, team: int) -> int:
    """Return a lead as twelfths of a point, by which one of the team is above one of the others."""
    return 12 * lead // (team.bit_count() * max(SIDES - team.bit_count(), 1))


def fate_of(s: Slots, side: int) -> int:
    """Return 1 if a side has won the match, -1 if another has, and otherwise 0."""
    winner = winning_side(s) if s[STAGE] == MATCH_OVER else -1
    return 1 if winner == side else -1 if winner >= 0 else 0


def worth_to(s: Slots, side: int, team: int, mind: list[int]) -> int:
    """Every point of the round counts alike. A worth that bends with the lead in the match wins no more matches."""
    fate = fate_of(s, side)
    stake = mind[MATCH_WORTH] * (max(SIDES - 1, 1) if fate > 0 else 1)
    return in_twelfths(margin(s, team, mind[SIGN]), team) + stake * fate
