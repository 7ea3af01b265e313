"""A match at a decision, or at its end. Nobody watches it: events are made again from its log when wanted."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from cardrules_dsl import limits

from ..compiling.linking import Code
from ..compiling.sites import Fault
from ..runtime.kinds import Slots
from ..runtime.slots import (
    DEALER,
    ENDLESS_ROUND,
    FIRST_DECISION,
    LABEL_SHIFT,
    MATCH_OVER,
    NOTED,
    PLAYER,
    ROUND,
    SEED,
    STAGE,
    VOID,
    WATCH,
)
from .board import OpenBoard
from .codec import Codec, Place, ScoreSheet
from .moves import Move
from .origins import Midway, Origin, Start, arranged_core, how_to_repeat, opened_core, stack, starting_label

_PLACES = [index.to_bytes(2, "big") for index in range(64)]
_LONGEST_LOG = 2 * limits.ROUND_MOVES


class Opening(NamedTuple):
    """Where a deal began: the core, and the label that play started at, which is 0 after a shuffle."""

    core: tuple[int, ...]
    label: int
    midway: Midway | None = None


class Past(NamedTuple):
    """What changes only from one deal to the next. `decks` are the fixed shuffles that are still to come."""

    origin: Origin
    opening: Opening
    log: bytes
    sheets: tuple[tuple[int, ...], ...]
    decks: Sequence[Sequence[str]]


def indexes(log: bytes) -> Iterator[int]:
    return (log[at] << 8 | log[at + 1] for at in range(0, len(log), 2))


class Position(OpenBoard):
    """A move gives a new position, so a fault leaves the old one whole, and threads may share it.

    A log is each move's place among the legal moves, in two bytes. A position's own is that of the present deal.
    """

    __slots__ = ("code", "legal", "listed", "log", "past")

    def __init__(self, codec: Codec, code: Code, core: Slots, past: Past, log: bytes) -> None:
        self.codec, self.code, self.core = codec, code, core
        self.past, self.log = past, log
        self.legal: Slots = []
        self.listed: list[Move] | None = None
        self.player = None
        if core[STAGE] != MATCH_OVER:
            self.player = core[PLAYER]
            code.list_moves(core, self.legal)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.codec, self.core, self.past, self.log)

    @property
    def origin(self) -> Origin:
        return self.past.origin

    @property
    def is_arranged(self) -> bool:
        """Whether the cards of this deal were laid out by hand."""
        return self.past.opening.label != 0

    @property
    def moves_made(self) -> int:
        return len(self.past.log) + len(self.log) >> 1

    @property
    def rounds_played(self) -> int:
        return len(self.past.sheets)

    def sheets(self, start: int = 0) -> list[ScoreSheet]:
        return [self.codec.sheet(kept) for kept in self.past.sheets[start:]]

    @property
    def winners(self) -> list[int]:
        sides = range(self.codec.layout.sides if self.player is None else 0)
        try:
            ranks = [self.code.rank_by(self.core, side) for side in sides]
        except Fault as fault:
            raise self.codec.blame(fault, how_to_repeat(self.codec, self.origin, self.history())) from None
        return [side for side in sides if ranks[side] == max(ranks)]

    def moves(self) -> list[Move]:
        """Return the legal moves, in a list that must be left as it is."""
        if self.listed is None:
            self.listed = self.codec.moves(self.legal)
        return self.listed

    def seed_for_bot(self) -> int:
        return self.code.move_seed(self.code.bot_key(self.core[SEED], self.core[PLAYER]), self.moves_made)

    def after(self, index: int, opened: list[Opening] | None = None) -> "Position":
        """Make one of `moves()`. Any deals that follow are added to `opened`. A fault raises RulesError."""
        code, core, legal = self.code, self.core[:], self.legal
        log = self.log + (_PLACES[index] if index < 64 else index.to_bytes(2, "big"))
        try:
            if len(log) > _LONGEST_LOG:
                raise code.fault(ENDLESS_ROUND)
            code.play(core, legal[2 * index], legal[2 * index + 1])
            if core[STAGE] >= FIRST_DECISION:
                return Position(self.codec, code, core, self.past, log)
            return _go_on(self.codec, core, self.past, log, [] if opened is None else opened)
        except Fault as fault:
            moves = chain(self.history(), [self.moves()[index]])
            raise self.codec.blame(fault, how_to_repeat(self.codec, self.origin, moves)) from None

    def indexes(self, start: int = 0) -> Iterator[int]:
        """Yield each move of the match, as its place among the legal moves."""
        return indexes(self.past.log[2 * start :] + self.log[max(0, 2 * start - len(self.past.log)) :])

    def retraced(self) -> Iterator[tuple["Position", int]]:
        """Yield each earlier position, and the place among its moves of the one that was made."""
        position = begin(self.codec, self.origin)
        for index in self.indexes():
            yield position, index
            position = position.after(index)

    def history(self) -> Iterator[Move]:
        return (position.moves()[index] for position, index in self.retraced())


def _unpickled(codec: Codec, core: Slots, past: Past, log: bytes) -> Position:
    return Position(codec, codec.program.code("plain"), core, past, log)


def begin(codec: Codec, origin: Origin, opened: list[Opening] | None = None) -> Position:
    opened = [] if opened is None else opened
    try:
        if isinstance(origin, Start):
            core = opened_core(codec, origin.seed)
            core[DEALER] = core[DEALER] if origin.dealer is None else origin.dealer
            return _go_on(codec, core, Past(origin, Opening((), 0), b"", (), origin.decks), b"", opened)
        if isinstance(origin, Midway):
            opened.append(opening := Opening(origin.state[: codec.layout.size], 0, origin))
            return Position(
                codec, codec.program.code("plain"), [*opening.core], Past(origin, opening, b"", origin.sheets, ()), b""
            )
        label = starting_label(codec, origin.at)
        opened.append(opening := Opening(tuple(arranged_core(codec, origin)), label))
        core = watched_from(codec, opening)[: codec.layout.size]
        return _go_on(codec, core, Past(origin, opening, b"", (), ()), b"", opened)
    except Fault as fault:
        raise codec.blame(fault, how_to_repeat(codec, origin, [])) from None


def watched_from(codec: Codec, opening: Opening) -> Slots:
    """Play a deal to its first decision with the telling build, which alone can start at a named step."""
    if opening.midway:
        state = [*opening.midway.state]
        state[WATCH] = NOTED
        return state
    code, layout = codec.program.code("telling"), codec.layout
    state = [*opening.core, *[0] * (layout.watched_size - layout.size)]
    code.begin_watching(state, NOTED)
    code.play(state, opening.label << LABEL_SHIFT, 0)
    return state


def _go_on(codec: Codec, core: Slots, past: Past, log: bytes, opened: list[Opening]) -> Position:
    """Score and deal until somebody has a move to make."""
    code, (origin, opening, earlier, kept, decks) = codec.program.code("plain"), past
    sheets = []
    while (stage := core[STAGE]) < FIRST_DECISION:
        if stage != VOID and core[ROUND]:
            sheets.append(codec.keep_sheet(core))
        if stage == MATCH_OVER:
            break
        code.shuffle_deck(core)
        if decks:
            stack(codec, core, Place("stock", None), decks[0])
            decks = decks[1:]
        code.start_round(core)
        opened.append(opening := Opening(tuple(core), 0))
        earlier, log = earlier + log, b""
        code.play(core, 0, 0)
    return Position(codec, code, core, Past(origin, opening, earlier, (*kept, *sheets), decks), log)
