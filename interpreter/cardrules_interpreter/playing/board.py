"""How things stand at one moment, read from a core."""

from ..compiling.sites import Fault
from ..runtime.kinds import Slots
from ..runtime.slots import DEALER, FIRST_DECISION, MATCH_OVER, PLAYER, ROUND, STAGE
from .codec import Codec, Place, Plain, ScoreSheet


class Board:
    """It never changes. `player` is None once the match is over."""

    __slots__ = ("codec", "core", "player")

    def __init__(self, codec: Codec, core: Slots) -> None:
        self.codec, self.core = codec, core
        self.player = None if core[STAGE] == MATCH_OVER else core[PLAYER]

    @property
    def dealer(self) -> int:
        return self.core[DEALER]

    @property
    def round(self) -> int:
        return self.core[ROUND]

    @property
    def scores(self) -> list[int]:
        layout = self.codec.layout
        return self.core[layout.scores : layout.scores + layout.sides]

    @property
    def decision(self) -> int | None:
        """Which of the round's decisions is to be made, counted in the order of the rules."""
        return self.core[STAGE] - FIRST_DECISION if self.core[STAGE] >= FIRST_DECISION else None

    def bits(self, place: Place) -> list[int]:
        pile = self.codec.piles[place]
        mask = self.core[self.codec.layout.masks + pile.number]
        if pile.order:
            return self.core[pile.order : pile.order + mask.bit_count()][::-1]
        return [1 << bit for bit in range(mask.bit_length()) if mask >> bit & 1]

    def counter(self, place: Place) -> Plain:
        return self.codec.plain(self.codec.rules.counters[place.name].type, self.core[self.codec.slot(place)])


class OpenBoard(Board):
    """A board with every card in sight."""

    __slots__ = ()

    def cards(self, place: Place) -> list[str]:
        """Return a pile's cards, from the top if it is ordered."""
        return [self.codec.ids[bit.bit_length()] for bit in self.bits(place)]

    def last_sheet(self) -> ScoreSheet:
        """Return the sheet of a round that has just been scored."""
        return self.codec.sheet(self.codec.keep_sheet(self.core))

    def score_now(self) -> ScoreSheet:
        """Score the round as if it ended here."""
        core = self.core[:]
        try:
            self.codec.program.code("plain").score_round(core)
        except Fault as fault:
            raise self.codec.blame(fault) from None
        return self.codec.sheet(self.codec.keep_sheet(core))
