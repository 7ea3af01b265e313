"""One match being played: its core, and the log beside it."""

import hashlib
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from cardrules_dsl import limits

from ..compiling.program import Program
from ..compiling.sites import Fault
from ..runtime.chance import WORD
from ..runtime.slots import (
    DEALER,
    ENDLESS_ROUND,
    FIRST_DECISION,
    LABEL_SHIFT,
    MADE,
    MATCH_OVER,
    MOVE_NUMBER,
    PLAYER,
    ROUND,
    ROUND_OVER,
    SCORED,
    SHUFFLED,
    STAGE,
)


class Event(NamedTuple):
    """`seen` has, for each seat, the cards that it can name, unless all can name all. A shuffle has the deck there."""

    kind: int
    one: int
    other: int
    cards: int
    seen: tuple[int, ...]


class Sheet(NamedTuple):
    number: int
    points: tuple[int, ...]
    cells: tuple[int, ...]


class Opening(NamedTuple):
    """Where the present deal began: the core, the label that play started at, and the length of the log."""

    core: tuple[int, ...]
    label: int
    moves: int


def seed_word(seed: int) -> int:
    if 0 <= seed <= WORD:
        return seed
    digest = hashlib.sha256(seed.to_bytes(seed.bit_length() // 8 + 1, "big", signed=True)).digest()
    return int.from_bytes(digest[:8], "big")


def take_events(program: Program, core: list[int]) -> list[Event]:
    size, width = program.layout.size, 4 + program.layout.players
    told = []
    for at in range(size, len(core), width):
        kind, one, other, cards, *seen = core[at : at + width]
        told.append(Event(kind, one, other, cards, () if min(seen) == cards else tuple(seen)))
    del core[size:]
    return told


def make_move(program: Program, core: list[int], head: int, taken: int) -> list[Event]:
    made = Event(MADE, core[PLAYER], head, taken, ())
    core[MOVE_NUMBER] += 1
    program.telling.play(core, head, taken)
    return [made, *take_events(program, core)]


def read_sheet(program: Program, core: Sequence[int]) -> Sheet:
    layout = program.layout
    points = core[layout.round_scores : layout.round_scores + layout.sides]
    return Sheet(core[ROUND], tuple(points), tuple(core[layout.sheet : layout.size]))


class Run:
    """Never changes once it is made: a move gives a new run, so a fault leaves the old one whole.

    The log is each move's place among the legal moves, in two bytes. Events are made again from it when wanted.
    """

    __slots__ = ("core", "decks", "legal", "log", "opening", "program", "sheets")

    def __init__(self, program: Program, core: list[int], decks: Sequence[Sequence[int]] = ()) -> None:
        self.program, self.core, self.decks = program, core, tuple(decks)
        self.legal: list[int] = []
        self.log = b""
        self.sheets: tuple[Sheet, ...] = ()
        self.opening = Opening((), 0, 0)

    @classmethod
    def start(
        cls, program: Program, seed: int, dealer: int | None, decks: Sequence[Sequence[int]]
    ) -> tuple["Run", list[Event]]:
        run = cls(program, program.blank_core(), decks)
        program.telling.open_match(run.core, seed_word(seed))
        if dealer is not None:
            run.core[DEALER] = dealer
        return run, run._go_on(run._deal())

    @classmethod
    def start_at(cls, program: Program, core: list[int], label: int) -> tuple["Run", list[Event]]:
        run = cls(program, core)
        return run, run._go_on(run._open(label))

    def after(self, index: int) -> tuple["Run", list[Event]]:
        run = copy(self)
        run.core, run.log = self.core[:], self.log + index.to_bytes(2, "big")
        if len(run.log) // 2 - self.opening.moves > limits.ROUND_MOVES:
            raise Fault(ENDLESS_ROUND)
        return run, run._go_on(make_move(self.program, run.core, *self.legal[2 * index : 2 * index + 2]))

    def indexes(self, start: int = 0) -> Iterator[int]:
        return (int.from_bytes(self.log[at : at + 2], "big") for at in range(2 * start, len(self.log), 2))

    def _deal(self) -> list[Event]:
        code, layout = self.program.telling, self.program.layout
        code.shuffle_deck(self.core)
        stock = slice(layout.stock.order, layout.stock.order + len(layout.cards))
        if self.decks:
            self.core[stock] = [1 << card - 1 for card in reversed(self.decks[0])]
            self.decks = self.decks[1:]
        order = tuple(bit.bit_length() for bit in reversed(self.core[stock]))
        code.start_round(self.core)
        return [Event(SHUFFLED, self.core[ROUND], self.core[DEALER], 0, order), *self._open(0)]

    def _open(self, label: int) -> list[Event]:
        self.opening = Opening(tuple(self.core), label, len(self.log) // 2)
        self.program.telling.play(self.core, label << LABEL_SHIFT, 0)
        return take_events(self.program, self.core)

    def _go_on(self, events: list[Event]) -> list[Event]:
        """Score and deal until somebody has a move to make."""
        sheets: list[Sheet] = []
        while (stage := self.core[STAGE]) < FIRST_DECISION:
            if stage in (ROUND_OVER, MATCH_OVER):
                events.append(Event(SCORED, len(self.sheets) + len(sheets), 0, 0, ()))
                sheets.append(read_sheet(self.program, self.core))
            if stage == MATCH_OVER:
                break
            events += self._deal()
        self.sheets += tuple(sheets)
        self.legal = []
        if stage != MATCH_OVER:
            self.program.telling.list_moves(self.core, self.legal)
        return events

    def winners(self) -> list[int]:
        if self.core[STAGE] != MATCH_OVER:
            return []
        ranks = [self.program.telling.rank_by(self.core, side) for side in range(self.program.layout.sides)]
        return [side for side, rank in enumerate(ranks) if rank == max(ranks)]
