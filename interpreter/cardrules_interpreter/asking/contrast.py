"""Sets a variant beside its base: in each position of a match of the one, what would the other do?"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from cardrules_dsl.model.steps import Step

from ..compiling.sites import Fault
from ..playing.board import OpenBoard
from ..playing.codec import Codec
from ..playing.moves import Move
from ..playing.origins import opened_core
from ..runtime.kinds import Slots
from ..runtime.slots import DEALER, FIRST_DECISION, FIXED_SLOTS, MATCH_OVER, PLAYER, ROUND_OVER, STAGE, VOID

Aspect = Literal["cards", "counters", "turn", "dealer", "void", "length", "points", "end", "winner"]


class Turn(NamedTuple):
    """The moves that only the variant allows here, and those that only the base does. A new decision has no peer."""

    board: OpenBoard
    gained: list[Move]
    lost: list[Move]
    is_new: bool = False


class Outcome(NamedTuple):
    """Where a move, or with none a deal, leads in each game, and how the two differ."""

    move: Move | None
    here: OpenBoard
    there: OpenBoard
    aspects: list[Aspect]
    ends_round: bool


def _named_places(step: Step, name: str = "") -> Iterator[tuple[str, Step]]:
    name = step.entry.key.text if step.entry.name else name
    yield name, step
    for inner in step.steps:
        yield from _named_places(inner, name)


def _stages(codec: Codec) -> dict[str, int]:
    names = {step.action: name for name, step in _named_places(codec.rules.round)}
    return {names[decision.action]: decision.stage for decision in reversed(codec.program.decisions)}


def is_comparable(own: Codec, base: Codec) -> bool:
    seats = [(one.layout.players, one.layout.sides) for one in (own, base)]
    return seats[0] == seats[1] and own.ids == base.ids


class Contrast:
    """What only the variant has is left out of the base's positions. The two must be comparable."""

    def __init__(self, own: Codec, base: Codec) -> None:
        self.own, self.base, ours, theirs = own, base, own.layout, base.layout
        self.code, self.base_code = own.program.code("plain"), base.program.code("plain")
        self.blank, stages = opened_core(base, 0), _stages(base)
        self.base_code.start_round(self.blank)
        self.stages = {stage: stages.get(name, -1) for name, stage in _stages(own).items()}
        self.stages |= {stage: stage for stage in range(FIRST_DECISION)}
        piles = [(pile, base.piles[place]) for place, pile in own.piles.items() if place in base.piles]
        self.masks = [(ours.masks + one.number, theirs.masks + other.number) for one, other in piles]
        self.orders = [(ours.masks + one.number, one.order, other.order) for one, other in piles if other.order]
        slots = {place: slot for slot, place in base.counters.items()}
        self.counters = [
            (slot, slots[place])
            for slot, place in own.counters.items()
            if place in slots and own.rules.counters[place.name].type == base.rules.counters[place.name].type
        ]
        # The base keeps up the counters that the variant has dropped.
        self.only_theirs, self.latest = base.counters.keys() - {there for _, there in self.counters}, self.blank
        turns = {step.entry.name: slot for step, slot in theirs.rotations.items() if step.entry.name}
        rotations = (
            (slot, turns[step.entry.name]) for step, slot in ours.rotations.items() if step.entry.name in turns
        )
        self.scores = [(ours.scores + side, theirs.scores + side) for side in range(ours.sides)]
        self.copied = [*self.masks, *self.counters, *self.scores]
        self.copied += [
            (ours.played + n, theirs.played + n) for n in range(ours.players) if ours.played and theirs.played
        ]
        in_play = {entry.name: entry for entry in base.rules.scored_in_play}
        rows = (
            (ours.rows[one], theirs.rows[in_play[one.name]]) for one in own.rules.scored_in_play if one.name in in_play
        )
        self.copied += [(row + side, there + side) for row, there in rows for side in range(ours.sides)]
        self.copied += [(slot + part, other + part) for slot, other in rotations for part in (0, 1)]

    def in_base(self, core: Slots) -> Slots:
        other = [*core[:FIXED_SLOTS], *self.blank[FIXED_SLOTS:]]
        for slot in self.only_theirs:
            other[slot] = self.latest[slot]
        other[STAGE] = self.stages.get(core[STAGE], -1)
        for slot, there in self.copied:
            other[there] = core[slot]
        for mask, order, there in self.orders:
            cards = core[mask]
            held = core[order : order + cards.bit_count()] if order else [bit for bit in self.bits if bit & cards]
            other[there : there + len(held)] = held
        return other

    @property
    def bits(self) -> list[int]:
        return [1 << bit for bit in range(len(self.own.layout.cards))]

    def of(self, seed: int, script: Sequence[int], rounds: int, first_round: int = 1) -> Iterator[Turn | Outcome]:
        """Go through the rounds of a match, with each move given as its place among the legal moves."""
        code, core, indexes = self.code, opened_core(self.own, seed), iter(script)
        board, self.latest = OpenBoard(self.own, core), self.blank
        with suppress(Fault):
            while core[STAGE] == VOID or (core[STAGE] == ROUND_OVER and board.round < rounds):
                code.shuffle_deck(core)
                is_watched, other = board.round >= first_round, self.in_base(core)
                code.start_round(core)
                code.play(core, 0, 0)
                with suppress(Fault):
                    self.base_code.start_round(other)
                    self.base_code.play(other, 0, 0)
                    yield from [self.outcome(None, core, other)] if is_watched else []
                while core[STAGE] >= FIRST_DECISION:
                    if (index := next(indexes, None)) is None:
                        return
                    legal: Slots = []
                    code.list_moves(core, legal)
                    before = core[:]
                    code.play(core, *legal[2 * index : 2 * index + 2])
                    yield from self.turn(before, legal, index, core) if is_watched else []

    def turn(self, before: Slots, legal: Slots, index: int, after: Slots) -> Iterator[Turn | Outcome]:
        board, other, theirs = OpenBoard(self.own, before), self.in_base(before), list[int]()
        if other[STAGE] < 0:
            yield Turn(board, [], [], is_new=True)
            return
        with suppress(Fault):
            self.base_code.list_moves(other, theirs)
            moves, allowed = self.own.moves(legal), {move: at for at, move in enumerate(self.base.moves(theirs))}
            own = set(moves)
            yield Turn(board, [move for move in moves if move not in allowed], [m for m in allowed if m not in own])
            if (at := allowed.get(moves[index])) is not None:
                self.base_code.play(other, *theirs[2 * at : 2 * at + 2])
                yield self.outcome(moves[index], after, other)

    def outcome(self, move: Move | None, core: Slots, other: Slots) -> Outcome:
        ours, stages, self.latest = self.in_base(core), (core[STAGE], other[STAGE]), other
        scored = [stage in (ROUND_OVER, MATCH_OVER) for stage in stages]
        # Whatever the base does before its next decision, the variant may do after one of its own.
        is_level = ours[STAGE] >= 0 and VOID not in stages and scored[0] == scored[1]
        piles = [slice(there, there + core[mask].bit_count()) for mask, order, there in self.orders if order]
        differences: dict[Aspect, bool] = {
            "void": stages.count(VOID) == 1,
            "length": VOID not in stages and scored[0] != scored[1],
            "cards": is_level
            and (any(core[a] != other[b] for a, b in self.masks) or any(ours[at] != other[at] for at in piles)),
            "counters": is_level and any(core[a] != other[b] for a, b in self.counters),
            "turn": is_level and not scored[0] and (ours[STAGE], core[PLAYER]) != (other[STAGE], other[PLAYER]),
            "dealer": is_level and core[DEALER] != other[DEALER],
            "points": all(scored) and any(core[a] != other[b] for a, b in self.scores),
            "end": all(scored) and stages[0] != stages[1],
            "winner": stages == (MATCH_OVER,) * 2 and self.code.winning_side(core) != self.base_code.winning_side(ours),
        }
        aspects = [aspect for aspect, differs in differences.items() if differs]
        return Outcome(move, OpenBoard(self.own, core[:]), OpenBoard(self.base, other), aspects, scored[0])
