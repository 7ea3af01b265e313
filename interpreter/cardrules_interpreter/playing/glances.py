"""What a seat sees at one moment, in bulk and at once, for programs that ask after every move."""

from typing import NamedTuple

from ..runtime.kinds import Slots
from ..runtime.slots import DEALER, FIRST_DECISION, MATCH_OVER, PLAYER, ROUND, STAGE, WATCH, WATCHED
from .codec import Codec, Plain
from .events import Made, Onlooker, as_seen_by
from .positions import Opening, Position, indexes, watched_from
from .sight import Sight


class Glance(NamedTuple):
    """Piles, cards and counters go by their places among the engine's `piles`, `cards` and `counters`.

    `flags` has so many whole bytes for each pile: a bit for each card, the lowest first, that is known to lie there.
    `depths` has the pile, the card and the place from the top, from 1, of each known card in an ordered pile.
    """

    flags: bytes
    counts: list[int]
    depths: list[tuple[int, int, int]]
    counters: list[Plain]
    scores: list[int]
    round: int
    dealer: int
    player: int | None
    decision: int | None


class Glances:
    def __init__(self, codec: Codec) -> None:
        self.codec, self.layout = codec, codec.layout
        self.width = -(-len(codec.layout.cards) // 8)
        self.ordered = [(pile.number, pile.order) for pile in codec.layout.piles if pile.order]
        self.counters = [(slot, codec.rules.counters[place.name].type) for slot, place in codec.counters.items()]
        self.hidden_stages = codec.program.build("telling").hidden_stages

    def of_sight(self, sight: Sight) -> Glance:
        assert isinstance(sight.viewer, int)
        return self.of_state(sight.core, sight.viewer)

    def of_state(self, state: Slots, seat: int) -> Glance:
        layout, width, plain, stage = self.layout, self.width, self.codec.plain, state[STAGE]
        known, masks = state[layout.known + seat], state[layout.masks : layout.masks + len(layout.piles)]
        counts = [mask.bit_count() for mask in masks]
        depths = [
            (pile, card.bit_length() - 1, counts[pile] - below)
            for pile, order in self.ordered
            if masks[pile] & known
            for below, card in enumerate(state[order : order + counts[pile]])
            if card & known
        ]
        if layout.secrets:
            state = state[:]
            self.codec.program.code("plain").forget_secrets(state, seat)
        player = None if stage == MATCH_OVER else state[PLAYER]
        is_told = stage >= FIRST_DECISION and (seat == player or stage not in self.hidden_stages)
        return Glance(
            b"".join([(mask & known).to_bytes(width, "little") for mask in masks]),
            counts,
            depths,
            [plain(type, state[slot]) for slot, type in self.counters],
            state[layout.scores : layout.scores + layout.sides],
            state[ROUND],
            state[DEALER],
            player,
            stage - FIRST_DECISION if is_told else None,
        )


class Follower:
    """Keeps up with a match as it is played, and tells no events. One thread uses it at a time.

    `made` has, for each seat, the moves of this deal as that seat saw them. A new deal has new lists.
    """

    def __init__(self, glances: Glances) -> None:
        self.glances, self.codec = glances, glances.codec
        self.opening: Opening | None = None
        self.log, self.state, self.legal = b"", Slots(), Slots()
        self.made: list[list[Made]] = []

    def glance(self, position: Position, seat: int) -> Glance:
        if position.past.opening is not self.opening or not position.log.startswith(self.log):
            self.begin(position.past.opening)
        if position.log != self.log:
            self.follow(position.log)
        self.legal = position.legal
        return self.glances.of_state(self.state, seat)

    def begin(self, opening: Opening) -> None:
        layout, midway = self.codec.layout, opening.midway
        self.opening, self.log, self.state = opening, b"", watched_from(self.codec, opening)[: layout.watched_size]
        self.state[WATCH], self.legal = WATCHED, []
        told = (midway.told_to(seat) if midway else () for seat in range(layout.players))
        self.made = [[event for event in events if isinstance(event, Made)] for events in told]

    def follow(self, log: bytes) -> None:
        codec, state, code = self.codec, self.state, self.codec.program.code("bots")
        for index in indexes(log[len(self.log) :]):
            legal, self.legal = self.legal, []
            if not legal:
                code.list_moves(state, legal)
            both = legal[2 * index : 2 * index + 2]
            is_secret = codec.program.choice(both[0]).offer.entry in codec.layout.secret
            made = Made(state[PLAYER], codec.moves(both)[0], is_secret)
            (overheard,) = as_seen_by(Onlooker.SPECTATOR, [made]) if is_secret else [made]
            assert isinstance(overheard, Made)
            for seat, seen in enumerate(self.made):
                seen.append(made if seat == made.seat else overheard)
            code.play(state, *both)
        self.log = log
