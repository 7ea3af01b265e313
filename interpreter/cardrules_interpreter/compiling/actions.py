"""Writes the statements for actions that move cards and change counters, in a match that nobody watches."""

from contextlib import AbstractContextManager, nullcontext
from typing import assert_never

from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import (
    ChangeCounter,
    DealCards,
    MoveCards,
    Redeal,
    ScoreItems,
    ShowCards,
    ShowCounter,
    Step,
)
from cardrules_dsl.model.terms import Term, zone_of
from cardrules_dsl.model.types import CARDS

from ..runtime.slots import DEALER, INTO, ON_TOP, UNDER
from .context import Context, Env
from .decisions import Choice, Offered
from .expressions import Calculated, Expression, Held, Known, LookUp, Slot, Variable
from .points import PointsInPlay
from .sites import Site
from .sources import Sources, sources_of
from .statements import Assign, Do, If, Statement
from .writer import Writer

_WAYS = {"to": ON_TOP, "under": UNDER, "into": INTO}
_ACTION_WORK = 50


def is_steady(pile: Held) -> bool:
    """Whether which pile this is depends on the current player alone, so that it cannot fault or change."""
    pending = [pile.index]
    while pending and isinstance(part := pending[-1], Known | Variable | Calculated | LookUp):
        pending[-1:] = part.parts
    return not pending


class Actions(Writer):
    """Most moves of cards are written in place, as a change to two masks. `work` is an estimate for all so far."""

    telling = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.work = 0
        self.reasons: list[str] = []
        # The moves whose decision comes or not by a secret.
        self.doubted: set[Choice] = set()
        self.moved = self.fold.cards_variable("moved")
        # While a move is written: where its card and its catch lie.
        self.lying: dict[Expression, Sources] = {}

    def lower(self, term: Term, env: Env) -> Expression:
        lowered = self.context.lower(term, env)
        self.work += lowered.cost
        return lowered

    def write(
        self, action: DealCards | MoveCards | ShowCards | ShowCounter | ChangeCounter | ScoreItems, env: Env
    ) -> list[Statement]:
        self.work += _ACTION_WORK
        match action:
            case DealCards():
                self.lose_certainty()
                return self.deals(action, env)
            case MoveCards():
                cards = self.lower(action.cards, env)
                body = self.move(cards, self.context.pile(action.target, env), _WAYS[action.way])
                self.lose_certainty(after=cards)
                return body
            case ShowCards():
                seat = self.context.somebody(action.seat, env) if action.seat else None
                return self.show(self.lower(action.cards, env), seat)
            case ShowCounter():
                slot = self.context.slot_of(action.counter, env)
                return [self.do("show_secret", "s", slot.index)] if slot.index.low in self.layout.secrets else []
            case ScoreItems():
                points = PointsInPlay(self.context)
                self.work += sum(worth.cost for worth in points.worths(action, env)[1].values())
                return points.score(action, env, self.telling)
            case ChangeCounter():
                return self.change(action, env)
            case _:
                assert_never(action)

    def begin_move(self, offered: Offered, others: list[Offered]) -> list[Statement]:
        (card, taken, _), context = offered.parts, self.context
        for part, cards in ((self.fold.as_cards(card), offered.cards), (taken, offered.catches)):
            sources = sources_of(cards, context, self.lying) if cards else Sources()
            # A bot tries its moves in imagined deals, which keep only the piles that it sees.
            seen = all(
                pile is context.zone(pile.zone, self.player) and pile.zone.seen_by != "nobody" for pile in sources.piles
            )
            self.lying[part] = sources._replace(complete=sources.complete and seen)
        offer = offered.choice.offer
        played = taken if offer.plays_several else self.fold.as_cards(card) if offer.cards else None
        is_noted = self.layout.played and offer.entry not in self.layout.secret
        return [self.do("note_play", "s", played)] if played and is_noted else []

    def end_move(self) -> None:
        self.lying = {}

    def lose_certainty(self, after: Expression | None = None) -> None:
        """The parts of the move may no longer lie where they did, unless all that moved came from other zones."""
        moved = self.lying.get(after, Sources()) if after else Sources()
        zones = {pile.zone for pile in moved.piles}
        for part, sources in self.lying.items():
            if part is after or not moved.complete or any(pile.zone in zones for pile in sources.piles):
                self.lying[part] = sources._replace(complete=False)

    def move(self, cards: Expression, target: Held, way: int) -> list[Statement]:
        fold, moved = self.fold, self.moved
        general = self.transfer(cards, target, way)
        card = fold.lone_card(cards)
        if way != ON_TOP or (target.zone.ordered and not (card and card.low > 0)):
            return [self.set(moved, cards), If(moved, [general])]
        if is_steady(target):
            return [self.set(moved, cards), *self.put(cards, target, general)]
        # The target is worked out before any card moves, and not at all if none does.
        index = fold.variable("to", "number", target.index.low, target.index.high)
        target, aim = fold.make(Held(target.zone, index), "cards", 0, target.high), self.set(index, target.index)
        general = self.transfer(cards, target, way)
        return [self.set(moved, cards), If(moved, [aim, *self.put(cards, target, general)])]

    def transfer(self, cards: Expression, target: Held, way: int) -> Statement:
        """Move what is in `moved`, from wherever it lies."""
        return self.do("transfer", "s", self.moved, self.context.pile_number(target), way)

    def after_putting(self, source: Held, target: Held) -> list[Statement]:
        return []

    def put(self, cards: Expression, target: Held, general: Statement) -> list[Statement]:
        fold, moved = self.fold, self.moved
        put: list[Statement] = [Assign(target, moved, "|")]
        if target.zone.ordered:
            put.insert(
                0, self.set(self.slot(self.calculate(self.context.order_of(target), "+", fold.count(target))), moved)
            )
        if isinstance(cards, Held) and is_steady(cards):
            return [self.set(cards, 0), *put, *self.after_putting(cards, target)]
        sources, body = sources_of(cards, self.context, self.lying), [general]
        for source in sources.piles[:2][::-1]:
            quick = [Assign(source, moved, "^"), *put, *self.after_putting(source, target)]
            if not is_steady(source) or (source.zone.ordered and target.zone.ordered):
                continue
            if source.zone.ordered:
                body = [If(self.holds(source, "==", moved), quick, body)]
            elif sources.complete and len(sources.piles) == 1:
                body = quick
            else:
                body = [If(self.holds(fold.sets("&", source, moved), "==", moved), quick, body)]
        return body

    def deals(self, action: DealCards, env: Env) -> list[Statement]:
        context, count = self.context, self.lower(action.count, env)
        source = context.pile(action.source, env) if action.source else context.zone(self.layout.stock.zone, env.seat)
        or_less = ", or it asks for fewer than 0" * (count.low < 0)
        site = Site("short-deal", f"there are not enough cards left for this deal{or_less}", action.span)
        owners = self.layout.owners(zone.owner) if action.each and (zone := zone_of(action.target)) else 1
        seats = (context.seat_after(env.seat, steps) for steps in range(owners))
        targets = (context.pile_number(context.pile(action.target, Env(seat, env.locals))) for seat in seats)
        dealt = count if isinstance(count, Known) else self.number("dealt")
        deals = [self.deal(dealt, context.pile_number(source), target, site) for target in targets]
        return deals if isinstance(dealt, Known) else [self.set(dealt, count), *deals]

    def deal(self, count: Expression, source: Expression, target: Expression, site: Site) -> Statement:
        return self.do("deal", "s", count, source, target, site)

    def show(self, cards: Expression, seat: Expression | None) -> list[Statement]:
        """Nobody is looking, but a fault must come in every build alike."""
        return [Do(cards), *([Do(seat)] if seat else [])]

    def change(self, action: ChangeCounter, env: Env) -> list[Statement]:
        context, new = self.context, self.lower(action.value, env)
        if isinstance(action.target, terms.BuiltIn):
            self.lose_certainty()
            seat = context.somebody(action.value, env)
            return self.pass_turn(seat) if action.target.name == "player" else [self.set(DEALER, seat)]
        old = context.slot_of(action.target, env)
        if action.verb == "add" and action.target.type == CARDS:
            new = self.fold.sets("|", old, new)
        elif action.verb == "add":
            new = context.fit(self.calculate(old, "+", new), action.span, "this counter")
        if old.index.low in self.layout.secrets:
            return [
                self.set(self.number("slot"), old.index),
                self.set(self.slot(self.number("slot")), new),
                self.do("hide_secret", "s", self.number("slot")),
            ]
        return [self.set_counter(old, new)]

    def set_counter(self, counter: Slot, value: Expression) -> Statement:
        return self.set(counter, value)

    def announce(self, step: Step, env: Env) -> list[Statement]:
        return []

    def redeal(self, action: Redeal) -> list[Statement]:
        return []

    def depends_on(self, condition: Expression) -> AbstractContextManager[None]:
        """What is written inside happens or not by this condition."""
        return nullcontext()

    def may_skip(self, step: Step, env: Env) -> AbstractContextManager[None]:
        """What is written inside may be skipped or repeated by the jumps in this step."""
        return nullcontext()
