"""Secret counters. Each value has two more slots: what everyone last saw it to be, and whether it is now hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import EVERYONE, SECRET_VIEWERS, SECRETS, SHOWN_SECRETS, TELLING
    from .kinds import Slots
    from .slots import COUNTED
    from .telling import tell


def secret_at(slot: int) -> int:
    number = 0
    while SECRETS[number] != slot:
        number += 1
    return number


def begin_secret(s: Slots, slot: int) -> int:
    s[SHOWN_SECRETS + 2 * secret_at(slot)] = s[slot]
    return cover_secret(s, slot)


def cover_secret(s: Slots, slot: int) -> int:
    """It is hidden as a round begins, so that nobody can tell whether a step has set it."""
    s[SHOWN_SECRETS + 2 * secret_at(slot) + 1] = 1
    return 0


def hide_secret(s: Slots, slot: int) -> int:
    cover_secret(s, slot)
    return tell_value(s, slot, SECRET_VIEWERS[secret_at(slot)])


def show_secret(s: Slots, slot: int) -> int:
    shown = SHOWN_SECRETS + 2 * secret_at(slot)
    if s[shown + 1]:
        s[shown] = s[slot]
        s[shown + 1] = 0
        tell_value(s, slot, EVERYONE)
    return 0


def tell_value(s: Slots, slot: int, viewers: int) -> int:
    if TELLING:
        tell(s, COUNTED, slot, s[slot], 0, viewers)
    return 0


def forget_secrets(s: Slots, viewer: int) -> int:
    """Give each value that is hidden from a viewer the one that it last saw."""
    for number in range(len(SECRETS)):
        if s[SHOWN_SECRETS + 2 * number + 1] and not SECRET_VIEWERS[number] >> viewer & 1:
            s[SECRETS[number]] = s[SHOWN_SECRETS + 2 * number]
    return 0
