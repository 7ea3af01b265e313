"""Each scoring item as it stands, from one seat's sight alone."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardrules_dsl.model.entries import Entry

from ..compiling.expressions import Expression
from ..compiling.scoring import Need, Scoring
from ..compiling.sites import Fault
from ..playing.codec import Codec
from ..playing.sight import Sight
from ..runtime.kinds import Slots

# A figure that differs between this many imagined deals depends on unseen cards, and is not shown.
_DEALS = 6


class Standing(NamedTuple):
    """`figures` has each side's points, or what a `most` compares, with None for what cannot be told.

    `missing` counts the cards that the viewer's side still needs, `lacks` names those of them that can be named, and
    `lost` is whether other sides hold too many.
    """

    item: Entry
    figures: list[int | None]
    missing: int = 0
    lacks: tuple[str, ...] = ()
    lost: bool = False


class Standings:
    """One thread uses it at a time."""

    def __init__(self, codec: Codec) -> None:
        self.codec, self.context = codec, codec.program.lowerer(settled=True)
        scoring, seat = Scoring(self.context), self.context.player
        live = (item for item in codec.rules.scoring if item.entry in codec.program.lines)
        self.items = [
            (
                item,
                scoring.measure(item.most[0], seat) if item.most else scoring.points(item, seat),
                *scoring.needs(scoring.condition(item, seat)),
            )
            for item in live
        ]
        self.questions: dict[Expression, Callable[..., int]] = {}

    def value(self, asked: Expression, cores: Iterable[Slots], side: int) -> int | None:
        """Return the value that all the cores agree on."""
        if asked not in self.questions:
            self.questions[asked] = self.codec.program.question(self.context, asked)
        try:
            values = {self.questions[asked](core[:], side) for core in cores}
        except Fault:
            # An item need not make sense until the round is over.
            return None
        return values.pop() if len(values) == 1 else None

    def of(self, sight: Sight, side: int) -> list[Standing]:
        cores = [sight.imagine(seed).core for seed in range(_DEALS)]
        standings = []
        for item, shown, needs, rest in self.items:
            one = Standing(item.entry, [self.value(shown, cores, each) for each in range(self.codec.layout.sides)])
            wanting = not item.most and sum(need.number for need in needs) >= 2 and one.figures[side] == 0
            standings.append(
                self.with_needs(one, needs, sight, cores, side) if wanting and self.value(rest, cores, side) else one
            )
        return standings

    def with_needs(self, one: Standing, needs: list[Need], sight: Sight, cores: list[Slots], side: int) -> Standing:
        layout = self.codec.layout
        others = (pile for pile in layout.piles if pile.zone.owner == "side" and pile.owner != side)
        gone = sum(sight.core[layout.masks + pile.number] for pile in others) & sight.known
        missing, lacks, lost = 0, 0, False
        for need in needs:
            if (cards := self.value(need.held, cores, side)) is None:
                return one
            missing = max(missing, need.number - cards.bit_count())
            lacks |= need.among & ~cards if need.number == need.among.bit_count() else 0
            lost = lost or (need.among & ~gone).bit_count() < need.number
        return one._replace(missing=max(missing, lacks.bit_count()), lacks=self.codec.cards(lacks), lost=lost)
