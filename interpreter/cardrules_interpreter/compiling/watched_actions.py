"""Writes the actions of a match that is watched: every card goes through `runtime/knowledge.py`."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.steps import MoveCards, Redeal, Step
from cardrules_dsl.model.terms import zone_of

from ..runtime.slots import BY_NAME, BY_PLACE, BY_SECRET_STEP, CAUSE, IN_SECRET, NOTED, REDEALT, WATCH
from .actions import Actions
from .causes import Causes
from .context import Context, Env
from .decisions import Offered
from .expressions import Expression, Held, Slot
from .sites import Site
from .sources import sources_of
from .statements import If, Statement
from .turnings import SecretTurnings, sets_player


class WatchedActions(Actions):
    """A `telling` build tells every event. Any other also plays imagined matches, unwatched and at full speed."""

    def __init__(self, context: Context, telling: bool) -> None:
        super().__init__(context)
        self.telling, self.turnings = telling, SecretTurnings(context)
        # One for both, so that a jump knows of the secret move that it is in.
        self.secrecy = self.turnings.secrecy
        self.causes = Causes(context, self.turnings) if telling else None
        self.watch = self.slot(WATCH)
        # Whether onlookers may not know the current player: anywhere, and in what is being written.
        self.secret_turns = self.secret_player = self.turnings.move_the_turn()
        # Whether a condition, or a jump, that onlookers cannot work out leads to what is being written.
        self.secret_condition = self.secret_jump = self.outer_condition = False
        # The card of a move that all have heard named, but have not been shown.
        self.named_card: Expression | None = None

    @property
    def in_doubt(self) -> bool:
        return self.secret_condition or self.secret_jump

    def tells_player(self, cards: Expression) -> bool:
        return self.secret_player and self.player in cards.free

    def begin_move(self, offered: Offered, others: list[Offered]) -> list[Statement]:
        body = super().begin_move(offered, others)
        offer, card = offered.choice.offer, self.fold.as_cards(offered.parts.card)
        head, taken = self.number("head"), offered.parts.taken
        self.doubted.update([offered.choice] if self.in_doubt else [])
        # Everyone sees who moves and which kind of move it is, whatever led to it.
        self.secret_player = self.secret_turns and any(sets_player(step.action) for step in offer.do.walk())
        self.outer_condition, self.secret_condition = self.secret_condition, False
        is_secret = offer.entry in self.layout.secret
        body += [self.do("watch_choice", "s", head, taken, is_secret)] if self.telling else []
        if is_secret:
            self.secrecy.parts = frozenset(offered.parts)
            return body
        # A card that is played from a pile, or moved at once, is shown. One that is only called for is not.
        goes_to = self.first_goes_to(offered)
        if offered.cards and not goes_to and not sources_of(offered.cards, self.context, {}).in_play:
            self.named_card = card
            return body
        if not offer.plays_several and (hand := self.telling_hand(others)):
            note = self.do("note_choice", "s", self.context.pile_number(hand), head, taken)
            body.append(If(self.holds(self.watch, "==", NOTED), [note]))
        if offered.cards and not (goes_to and goes_to.seen_by == "all"):
            body.append(If(self.watch, [self.do("learn", "s", card, self.layout.everyone)]))
        catches = offered.catches
        if catches and self.secrecy.hidden_reads(catches) and sources_of(catches, self.context, {}).in_play:
            body.append(If(self.watch, [self.do("learn", "s", taken, self.layout.everyone)]))
        return body

    def first_goes_to(self, offered: Offered) -> Zone | None:
        """Return the zone that a move's card goes to before anything else happens."""
        steps = offered.choice.offer.do.walk()
        first = next((step for step in steps if step.action or step.when or step.repeat_while), None)
        if first and not first.when and isinstance(action := first.action, MoveCards):
            played = self.context.lower(action.cards, offered.env) is self.fold.as_cards(offered.parts.card)
            return zone_of(action.target) if played else None
        return None

    def telling_hand(self, offered: list[Offered]) -> Held | None:
        parts = [part for one in offered for part in (one.cards, one.catches, one.when, *chain(*one.names)) if part]
        free_choice = all(isinstance(part, Held) or not self.secrecy.hidden_reads(part) for part in parts)
        return None if free_choice else self.secrecy.telling_hand(parts)

    def end_move(self) -> None:
        super().end_move()
        self.secrecy.parts, self.named_card, self.secret_condition = frozenset(), None, self.outer_condition
        self.secret_player = self.secret_turns

    def move(self, cards: Expression, target: Held, way: int) -> list[Statement]:
        if not self.telling and target.zone.seen_by == "all":
            return super().move(cards, target, way)
        moving = [self.transfer(cards, target, way)]
        if cards is self.named_card and not self.in_doubt:
            moving.insert(0, self.do("learn", "s", self.moved, self.layout.everyone))
        watched = [self.set(self.moved, cards), If(self.moved, moving)]
        return watched if self.telling else [If(self.watch, watched, super().move(cards, target, way))]

    def transfer(self, cards: Expression, target: Held, way: int) -> Statement:
        pick = BY_SECRET_STEP if self.in_doubt else self.secrecy.pick(cards)
        pick = IN_SECRET if pick == BY_NAME and self.tells_player(cards) else pick
        return self.do("watch_transfer", "s", self.moved, self.context.pile_number(target), way, pick)

    def after_putting(self, source: Held, target: Held) -> list[Statement]:
        if source.zone.seen_by == "all" or target.zone.seen_by != "all":
            return []
        return [
            If(
                self.watch,
                [self.do("watch_laid_open", "s", self.moved, *map(self.context.pile_number, (source, target)))],
            )
        ]

    def deal(self, count: Expression, source: Expression, target: Expression, site: Site) -> Statement:
        watched = self.do("watch_deal", "s", count, source, target, site, BY_SECRET_STEP if self.in_doubt else BY_PLACE)
        return watched if self.telling else If(self.watch, [watched], [super().deal(count, source, target, site)])

    def show(self, cards: Expression, seat: Expression | None) -> list[Statement]:
        openly = self.secrecy.is_evident(cards) and not self.in_doubt and not (seat and self.secrecy.is_secret(seat))
        openly = openly and not self.tells_player(cards)
        viewers = self.call("seat_bit", seat) if seat else self.layout.everyone
        return [If(self.watch, [self.do("watch_show", "s", cards, viewers, openly)], super().show(cards, seat))]

    def set_counter(self, counter: Slot, value: Expression) -> Statement:
        return self.do("set_counter", "s", counter.index, value) if self.telling else self.set(counter, value)

    def announce(self, step: Step, env: Env) -> list[Statement]:
        cause = self.causes and self.causes.of(step, env, self.in_doubt or self.secret_player)
        return [self.do("tell", "s", CAUSE, *cause, 0, 0)] if cause else []

    def redeal(self, action: Redeal) -> list[Statement]:
        self.reasons.append(action.reason)
        return [self.do("tell", "s", REDEALT, len(self.reasons) - 1, 0, 0, self.layout.everyone)]

    @contextmanager
    def depends_on(self, condition: Expression) -> Iterator[None]:
        outer = self.secret_condition
        self.secret_condition |= self.secrecy.is_secret(condition)
        yield
        self.secret_condition = outer

    @contextmanager
    def may_skip(self, step: Step, env: Env) -> Iterator[None]:
        outer = self.secret_jump
        self.secret_jump |= self.turnings.is_skipped(step, env)
        yield
        self.secret_jump = outer
