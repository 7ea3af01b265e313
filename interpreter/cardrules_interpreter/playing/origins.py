"""The ways in which a match begins: with a deal, from cards laid out by hand, or in a deal that is imagined."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from cardrules_dsl.diagnostics.wording import listing, quote

from ..runtime.chance import WORD
from ..runtime.kinds import Slots
from ..runtime.slots import DEALER, PLAYER, ROUND
from .codec import Codec, Place, Plain
from .events import Event, Made, Onlooker, Viewer, as_seen_by
from .moves import Move

_MOVES_IN_A_NOTE = 200


class Start(NamedTuple):
    """Each of `decks` fixes one shuffle, top card first."""

    seed: int
    dealer: int | None = None
    decks: Sequence[Sequence[str]] = ()


class Arrangement(NamedTuple):
    """Cards that are in no pile are out of play, and piles are given top first. Play starts at the step named `at`."""

    seed: int
    player: int
    dealer: int | None
    round: int
    piles: Mapping[Place, Sequence[str]]
    counters: Mapping[Place, Plain]
    scores: Sequence[int]
    at: str | None = None


class Midway(NamedTuple):
    """A deal that one viewer has imagined, in the middle of play. It has no way back to a shuffle.

    `state` is watched. `events` are those that the viewer saw, and `history` is what bots may draw on.
    """

    seed: int
    state: tuple[int, ...]
    sheets: tuple[tuple[int, ...], ...]
    viewer: Viewer
    events: tuple[Event, ...]
    history: tuple[int, ...]

    def told_to(self, viewer: Viewer) -> Sequence[Event]:
        """The others are told only the moves that were made."""
        if viewer == self.viewer:
            return self.events
        return as_seen_by(Onlooker.SPECTATOR, (event for event in self.events if isinstance(event, Made)))


Origin = Start | Arrangement | Midway


def seed_word(seed: int) -> int:
    if 0 <= seed <= WORD:
        return seed
    digest = hashlib.sha256(seed.to_bytes(seed.bit_length() // 8 + 1, "big", signed=True)).digest()
    return int.from_bytes(digest[:8], "big")


def opened_core(codec: Codec, seed: int) -> Slots:
    core = codec.program.blank_core()
    codec.program.code("plain").open_match(core, seed_word(seed))
    return core


def stack(codec: Codec, core: Slots, place: Place, ids: Sequence[str]) -> None:
    pile, bits = codec.piles[place], [codec.mask([id]) for id in reversed(ids)]
    core[codec.layout.masks + pile.number] = sum(bits)
    if pile.order:
        core[pile.order : pile.order + len(bits)] = bits


def arranged_core(codec: Codec, given: Arrangement) -> Slots:
    layout, code, core = codec.layout, codec.program.code("plain"), opened_core(codec, given.seed)
    code.shuffle_deck(core)
    core[ROUND] = given.round
    # The default dealer is the one with whom this player would be first.
    for seat in [*range(layout.players), given.player - 1] if given.dealer is None else [given.dealer]:
        core[DEALER] = seat % layout.players
        code.start_round(core)
        if core[PLAYER] == given.player:
            break
    for first in layout.rotations.values():
        core[first : first + 2] = core[PLAYER], (given.player - core[PLAYER]) % layout.players
    core[PLAYER] = given.player
    for place in codec.places:
        stack(codec, core, place, given.piles.get(place, ()))
    for place, value in given.counters.items():
        core[codec.slot(place)] = codec.encoded(codec.rules.counters[place.name].type, value)
        if codec.slot(place) in layout.secrets:
            code.show_secret(core, codec.slot(place))
    if layout.played:
        _credit_the_trick(codec, core, given)
    core[layout.scores : layout.scores + len(given.scores)] = given.scores
    return core


def _credit_the_trick(codec: Codec, core: Slots, given: Arrangement) -> None:
    """Its cards were played by those before the player. Whoever has none, while the player has several, sits out."""
    layout, zones = codec.layout, codec.rules.zones
    held = {place.owner: len(cards) for place, cards in given.piles.items() if zones[place.name].role == "hand"}
    before = [(given.player - back) % layout.players for back in range(1, layout.players + 1)]
    playing = [seat for seat in before if held.get(seat)]
    seats = playing if len(playing) > 1 and held.get(given.player, 0) > 1 else before
    for place in (place for place in given.piles if zones[place.name].role == "trick"):
        for card, seat in zip(given.piles[place], cycle(seats)):
            core[layout.played + seat] |= codec.mask([card])


def starting_label(codec: Codec, at: str | None) -> int:
    """An ordinary turn is the step called `turn`, or else the innermost named step around the last decision."""
    starts = {step.entry.name: (step, label) for step, label in codec.program.build("telling").starts.items()}
    starts.pop("", None)
    if at is None:
        deciding = [name for name, (step, _) in starts.items() if any(inner.offers for inner in step.walk())]
        at = "turn" if "turn" in starts else (deciding or ["round"])[-1]
    if at not in starts:
        raise ValueError(f"there is no step {quote(str(at))} to start at; the steps are {listing(starts, 'and', 40)}")
    return starts[at][1]


def how_to_repeat(codec: Codec, origin: Origin, moves: Iterable[Move]) -> str:
    start = f"with seed {origin.seed}" if isinstance(origin, Start) else "from the given position"
    settings, first = codec.settings() and f" and{codec.settings()}", list(islice(moves, _MOVES_IN_A_NOTE + 1))
    listed = ", ".join(map(str, first[:_MOVES_IN_A_NOTE])) + (", ..." if first[_MOVES_IN_A_NOTE:] else "")
    return f"it happens {start}{settings}, " + (f"after the moves: {listed}" if first else "before any move")
