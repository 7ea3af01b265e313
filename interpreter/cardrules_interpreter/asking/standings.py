"""Each scoring item as it stands, and what each card counts, from one viewer's sight alone."""

from collections.abc import Callable
from typing import NamedTuple

from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.terms import Definition

from ..compiling.expressions import Expression, Held, Variable
from ..compiling.scoring import Need, Scoring
from ..compiling.sites import Fault
from ..playing.codec import Codec
from ..playing.sight import Sight
from ..runtime.kinds import Slots
from .certainty import Certainty, worked_out
from .teams import teams_of


class Want(NamedTuple):
    """So many `more` cards are needed, `among` those that can still be had. `kind` has all the cards that would do."""

    more: int
    among: tuple[str, ...]
    kind: tuple[str, ...]


class Standing(NamedTuple):
    """`figures` has each side's points, or what a `most` compares, with None for what is not certain.

    `wants` are the cards that the viewer's side still needs, and `worth` is what the item would then score.
    """

    item: Entry
    compares: bool
    figures: list[int | None]
    wants: tuple[Want, ...] = ()
    worth: int | None = None

    @property
    def lost(self) -> bool:
        return any(want.more > len(want.among) for want in self.wants)


class Standings:
    """One thread uses it at a time. It lasts as long as a table, so it lowers nothing twice: that work has a limit."""

    def __init__(self, codec: Codec) -> None:
        self.codec, self.context = codec, codec.program.lowerer(settled=True)
        scoring, seat = Scoring(self.context), self.context.player
        live = (item for item in codec.rules.scoring if item.entry in codec.program.lines)
        self.items = [
            (
                item,
                scoring.measure(item.most[0], seat) if item.most else scoring.so_far(item, seat),
                *scoring.needs(
                    self.context.fold.true
                    if item.entry in codec.rules.scored_in_play
                    else scoring.condition(item, seat)
                ),
            )
            for item in live
        ]
        self.card = self.context.fold.card_variable("card")
        self.team_by = scoring.team_by(seat) if "team_by" in codec.rules.match else None
        self.questions: dict[Expression, Callable[..., int]] = {}
        self.bodies: dict[Definition, Expression] = {}

    def answer(self, asked: Expression, core: Slots, seat: int, card: tuple[Variable, int] | None = None) -> int | None:
        if asked not in self.questions:
            self.questions[asked] = self.codec.program.question(self.context, asked, card[0] if card else None)
        try:
            return self.questions[asked](core[:], seat, *([card[1]] if card else []))
        except Fault:
            # An item need not make sense until the round is over.
            return None

    def value(self, asked: Expression, certainty: Certainty, side: int) -> int | None:
        is_certain = certainty.holds(asked, {self.context.player: side})
        return self.answer(asked, certainty.sight.core, side) if is_certain else None

    def of(self, sight: Sight, side: int | None) -> list[Standing]:
        certainty, standings = Certainty(sight), []
        for item, shown, needs, rest in self.items:
            figures = [self.value(shown, certainty, each) for each in range(self.codec.layout.sides)]
            one = Standing(item.entry, bool(item.most), figures)
            wanting = side is not None and not item.most and needs and figures[side] == 0
            if side is not None and wanting and self.value(rest, certainty, side):
                one = self.with_wants(one, shown, needs, certainty, side)
            standings.append(one)
        return standings

    def reckon(self, rule: Definition, sight: Sight, seat: int) -> int | None:
        """Return what a rule with no parameters comes to for a seat, if that is certain."""
        if rule not in self.bodies:
            self.bodies[rule] = self.context.lower(rule.body, self.context.env)
        return self.value(self.bodies[rule], Certainty(sight), seat)

    def teams(self, sight: Sight) -> list[list[int]] | None:
        certainty = Certainty(sight)
        if not self.team_by:
            return None
        return teams_of(self.team_by, self.context, sight, lambda asked, seat: self.value(asked, certainty, seat))

    def with_wants(
        self, one: Standing, points: Expression, needs: list[Need], certainty: Certainty, side: int
    ) -> Standing:
        layout, sight, cards = self.codec.layout, certainty.sight, self.codec.cards
        others = (pile for pile in layout.piles if pile.zone.role == "won" and pile.owner not in (None, side))
        gone = sum(sight.core[layout.masks + pile.number] for pile in others) & sight.known
        wants, core = [], sight.core[:]
        for need in needs:
            if (held := self.value(need.held, certainty, side)) is None:
                return one
            if (missing := need.number - held.bit_count()) > 0:
                wants.append(Want(missing, cards(need.among & ~held & ~gone), cards(need.among)))
                pile = next((part for part in (need.held, *need.held.parts) if isinstance(part, Held)), None)
                if pile and (slot := worked_out(pile.index, {self.context.player: side})):
                    core[slot] |= self.codec.mask(wants[-1].among[:missing])
        return one._replace(wants=tuple(wants), worth=self.answer(points, core, side) or None)

    def by_card(self, attribute: Definition, sight: Sight, seat: int) -> dict[str, int]:
        """Return what an attribute comes to for each card, where that is certain."""
        context, card = self.context, self.card
        if attribute not in self.bodies:
            self.bodies[attribute] = context.lower(attribute.body, context.env.bind(attribute.parameters[0], card))
        asked = self.bodies[attribute]
        if not Certainty(sight).holds(asked, {context.player: seat}):
            return {}
        values = {}
        for number, id in enumerate(self.codec.ids[1:], 1):
            value = worked_out(asked, {card: number})
            values[id] = self.answer(asked, sight.core, seat, (card, number)) if value is None else value
        return {id: value for id, value in values.items() if value is not None}
