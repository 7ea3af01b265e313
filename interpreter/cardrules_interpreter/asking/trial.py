"""A match of random play that can be questioned at every move. Faults are raised as Fault."""

from collections.abc import Callable
from functools import cached_property
from itertools import permutations, product

from cardrules_dsl import limits
from cardrules_dsl.model.steps import Offer

from ..compiling.linking import Code
from ..compiling.scoring import Scoring
from ..compiling.sites import Fault, Site
from ..playing.codec import Codec
from ..runtime.kinds import Slots
from ..runtime.slots import (
    ENDLESS_MATCH,
    ENDLESS_ROUND,
    FIRST_DECISION,
    MATCH_OVER,
    PLAYER,
    ROUND,
    STAGE,
    VOID,
    WATCHED,
)


class TrialMatch:
    """It is the match that `random` plays from the same seed. Only one that is `watched` can be asked about peeking."""

    def __init__(self, codec: Codec, seed: int, watched: bool) -> None:
        self.codec, self.seed, self.layout, self.watched = codec, seed, codec.layout, watched
        self.state = codec.program.blank_core() + [0] * (self.layout.watched_size - self.layout.size)
        self.legal: Slots = []
        self.script: list[int] = []
        self.moves_this_deal = 0
        self.opened = False

    @cached_property
    def code(self) -> Code:
        return self.codec.program.code("bots" if self.watched else "plain")

    @property
    def over(self) -> bool:
        return self.state[STAGE] == MATCH_OVER

    @property
    def void(self) -> bool:
        return self.state[STAGE] == VOID

    def deal(self) -> None:
        if not self.opened:
            self.opened = True
            self.code.open_match(self.state, self.seed)
        self.code.shuffle_deck(self.state)
        self.code.start_round(self.state)
        self.code.begin_watching(self.state, WATCHED)
        self.moves_this_deal = 0
        self.go_on([0, 0])

    def move(self) -> None:
        if self.moves_this_deal >= limits.ROUND_MOVES:
            raise self.code.fault(ENDLESS_ROUND)
        index = (
            self.code.move_seed(self.code.bot_key(self.seed, self.state[PLAYER]), len(self.script))
            * (len(self.legal) >> 1)
            >> 32
        )
        self.script.append(index)
        self.moves_this_deal += 1
        self.go_on(self.legal[2 * index : 2 * index + 2])

    def go_on(self, move: Slots) -> None:
        self.code.play(self.state, *move)
        self.legal = []
        if self.is_deciding:
            self.code.list_moves(self.state, self.legal)

    @property
    def is_deciding(self) -> bool:
        return self.state[STAGE] >= FIRST_DECISION

    def starting_scores(self) -> list[int]:
        opened = self.state[:]
        self.code.open_match(opened, self.seed)
        return opened[self.layout.scores : self.layout.scores + self.layout.sides]

    def endless(self) -> Site:
        return self.code.fault(ENDLESS_MATCH).site

    def work_out_standing(self) -> None:
        """Do what the bots do at every move, and random play never does."""
        self.code.standing(self.state, self.state[PLAYER] % self.layout.sides)

    def peeking_offer(self) -> Offer | None:
        """Return a kind of move that would be legal or not, had the cards that the player cannot see lain otherwise."""
        core, imagined = self.codec.program.blank_core(), list[int]()
        self.code.imagine(self.state, self.state[PLAYER], [], len(self.script), core)
        try:
            self.code.list_moves(core, imagined)
        except Fault:
            imagined.clear()
        if imagined == self.legal:
            return None
        real, other = (set(zip(moves[::2], moves[1::2], strict=True)) for moves in (self.legal, imagined))
        return self.codec.program.choice(min(real ^ other, default=self.legal)[0]).offer

    def would_end(self) -> bool:
        """Whether the match would be over in time, if the scores went on growing as they have."""
        layout, state, ahead = self.layout, self.state, self.state[:]
        for times in (2, 10, limits.MATCH_ROUNDS // state[ROUND]):
            ahead[ROUND] = min(state[ROUND] * times, limits.MATCH_ROUNDS)
            for slot in range(layout.scores, layout.scores + layout.sides):
                ahead[slot] = max(limits.SMALLEST, min(state[slot] * times, limits.LARGEST))
            if self.is_over(ahead, state[PLAYER]):
                return True
        return False

    def could_end(self, least: int, most: int) -> bool:
        """Whether the match would be over in time, if one side always scored the least or the most of any round."""
        layout, ahead = self.layout, self.state[:]
        self.code.open_match(ahead, self.seed)
        start = ahead[layout.scores]
        for rounds, (own, others) in product((10, 100, limits.MATCH_ROUNDS), permutations((least, most))):
            ahead[ROUND] = rounds
            for side in range(layout.sides):
                score = start + rounds * (others if side else own)
                ahead[layout.scores + side] = max(limits.SMALLEST, min(score, limits.LARGEST))
            if self.is_over(ahead, 0):
                return True
        return False

    @cached_property
    def is_over(self) -> Callable[..., int]:
        context = self.codec.program.lowerer()
        return self.codec.program.question(context, Scoring(context).is_over())
