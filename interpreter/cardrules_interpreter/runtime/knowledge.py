"""The one place that decides what each viewer knows. A viewer is a seat, or a spectator, whose number follows theirs.

Everyone sees the open counters, which kind of move is made, and how many cards go from which pile to which. Beyond
that, a viewer's mask at KNOWN holds the cards whose place it knows: their pile, and their depth if it is ordered. A
card stays in the mask only if the viewer could have followed it from what it saw, whatever the cards that it did not
see. Secret counters are left to `secrets`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .game import EVERYONE, KNOWN, MASKS, ORDERS, PILES, PLAYERS, VIEWERS
    from .kinds import Cards, Slots
    from .notes import begin_notes, note_movement
    from .piles import deal, move_from, to_be_moved
    from .slots import BY_PLACE, BY_SECRET_STEP, IN_SECRET, INTO, MADE, MOVED, NOTED, ON_TOP, PLAYER, SHOWN, WATCH
    from .telling import tell


def begin_watching(s: Slots, watch: int) -> int:
    """At the start of a deal or of a position, viewers know what lies open to them."""
    for viewer in range(PLAYERS + 1):
        s[KNOWN + viewer] = 0
    for pile in range(PILES):
        learn(s, s[MASKS + pile], VIEWERS[pile])
    s[WATCH] = watch
    return begin_notes(s) if watch == NOTED else 0


def seat_bit(seat: int) -> int:
    return 1 << seat & EVERYONE


def learn(s: Slots, cards: Cards, viewers: int) -> int:
    for viewer in range(PLAYERS + 1):
        if viewers >> viewer & 1:
            s[KNOWN + viewer] |= cards
    return 0


def watch_choice(s: Slots, head: int, taken: Cards, secret: int) -> int:
    return tell(s, MADE, s[PLAYER], head, taken, seat_bit(s[PLAYER]) if secret else EVERYONE)


def watch_show(s: Slots, cards: Cards, viewers: int, openly: int) -> int:
    """Others see that something is shown only if it is done `openly`: when they know that it is a whole pile."""
    learn(s, cards, viewers)
    for pile in range(PILES):
        if cards & s[MASKS + pile]:
            tell(s, SHOWN, pile, 0, cards & s[MASKS + pile], EVERYONE if openly else viewers)
    return 0


def watch_deal(s: Slots, count: int, source: int, target: int, site: int, pick: int) -> int:
    held = s[MASKS + source]
    cards = deal(s, count, source, target, site)
    return follow(s, cards, held, source, target, ON_TOP, pick) if cards else 0


def watch_transfer(s: Slots, cards: Cards, target: int, way: int, pick: int) -> int:
    left = to_be_moved(s, cards, target)
    for source in range(PILES):
        held = s[MASKS + source]
        moved = left & held
        if moved:
            left ^= moved
            move_from(s, moved, source, target, way)
            if s[WATCH]:
                follow(s, moved, held, source, target, way, pick)
    return 0


def watch_laid_open(s: Slots, cards: Cards, source: int, target: int) -> int:
    """What `follow` comes to for cards that have gone to an open pile, from a whole pile or one with no order."""
    for known in range(KNOWN, KNOWN + PLAYERS + 1):
        s[known] |= cards
    return note_movement(s, cards, s[MASKS + source] | cards, source, target) if s[WATCH] == NOTED else 0


def follow(s: Slots, cards: Cards, held: Cards, source: int, target: int, way: int, pick: int) -> int:
    """Some of the cards that a pile `held` have moved."""
    evident = cards == held or pick == BY_PLACE
    for viewer in range(0 if evident else PLAYERS + 1):
        if VIEWERS[source] >> viewer & 1:
            continue
        if pick >= IN_SECRET and not VIEWERS[target] >> viewer & 1:
            s[KNOWN + viewer] &= ~held
        elif ORDERS[source] and cards & ~s[KNOWN + viewer]:
            # The depths of the cards that stay would tell where the unknown ones lay.
            s[KNOWN + viewer] &= ~(held ^ cards)
    learn(s, cards, VIEWERS[target])
    tell(s, MOVED, source, target, cards, EVERYONE)
    if s[WATCH] == NOTED:
        note_movement(s, cards, held, source, target)
    for viewer in range(PLAYERS + 1 if ORDERS[target] else 0):
        if VIEWERS[target] >> viewer & 1:
            continue
        if way == INTO or pick == BY_SECRET_STEP:
            s[KNOWN + viewer] &= ~s[MASKS + target]
        elif cards & ~s[KNOWN + viewer] and not (ORDERS[source] and evident):
            # A card's depth among unknown ones would tell something of them.
            s[KNOWN + viewer] &= ~cards
    return 0
