"""Writes the statements that list the legal moves at a decision."""

from functools import cache, partial
from itertools import groupby
from typing import NoReturn

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse

from ..runtime.slots import EFFORT, LABEL_SHIFT, NAMED_BIAS, NAMED_SHIFT, PLAYER, STAGE, TOO_MANY_MOVES
from .context import Context
from .decisions import Decision, Offered, on_offer
from .expressions import Expression, Kept, pairs
from .searches import Searches
from .sites import Site
from .statements import AddMove, ForCards, ForRange, If, Let, Return, Routine, Statement
from .writer import Writer


def _refuse_work(offered: Offered) -> NoReturn:
    offer = offered.choice.offer
    refuse("limit", f"finding every `{offer.name}` takes more work than a turn is allowed", offer.entry.latest)


def no_legal_move(decision: Decision) -> Site:
    return Site("no-legal-move", "a player has no legal move", decision.action.span)


class Listing(Writer):
    def __init__(self, context: Context, searches: Searches, decisions: list[Decision]) -> None:
        super().__init__(context)
        self.searches = searches
        self.decisions = {decision.action: decision for decision in decisions}
        self.offered = cache(partial(on_offer, context))
        self.too_many = self.fail_if(self.holds(self.listed, ">", 2 * limits.MOVES), TOO_MANY_MOVES)

    def routine(self) -> Routine:
        """`list_moves` adds the legal moves to an empty list, and returns how many there are."""
        body = [self.set(self.player, self.slot(PLAYER))]
        for decision in self.decisions.values():
            here = self.holds(self.slot(STAGE), "==", decision.stage) if len(self.decisions) > 1 else self.fold.true
            body.append(If(here, self.moves_at(decision)))
        return Routine(["m"], [*body, Return(self.bits(self.listed, ">>", 1))])

    def moves_at(self, decision: Decision) -> list[Statement]:
        fold, offered, body = self.fold, self.offered(decision), [self.set(EFFORT, 0)]
        # Moves that play the same cards share one loop, so each card's moves are listed together.
        for _, group in groupby(offered, lambda one: one.same_cards):
            sharing = list(group)
            cards = sharing[0].cards
            if sum(one.cost for one in sharing) * (fold.cards if cards else 1) > limits.WORK:
                _refuse_work(max(sharing, key=lambda one: one.cost))
            body += self.for_each_card(cards, sharing) if cards else self.for_one_card(sharing)
        body.append(self.fail_if(self.holds(self.listed, "==", 0), no_legal_move(decision)))
        may_be_many = len(offered) * fold.cards > limits.MOVES or any(one.catches or one.names for one in offered)
        return [*body, self.too_many] if may_be_many else body

    def for_each_card(self, cards: Expression, sharing: list[Offered]) -> list[Statement]:
        left, bit = self.fold.cards_variable("cards"), self.fold.cards_variable("bit")
        body: list[Statement] = [ForCards(left, bit, sharing[0].parts.card, self.for_one_card(sharing))]
        found = (self.searches.shared_sums(one.catches, set(one.parts)) for one in sharing if one.catches)
        for sums in dict.fromkeys(sums for some in found for sums in some):
            body = [Let(self.searches.temporary(), sums, body)]
        return [self.set(left, cards), *body]

    def for_one_card(self, sharing: list[Offered]) -> list[Statement]:
        fold, (first, *rest) = self.fold, sharing
        body = self.moves(first, first.when)
        plain = first.when is fold.true and not first.names
        # "When it has no catch" is answered by the listing that was just made.
        if plain and first.catches and rest and rest[0].when is fold.negation(fold.any(first.catches)):
            before = self.number("listed")
            none = If(self.holds(self.listed, "==", before), self.moves(rest.pop(0), fold.true))
            body = [self.set(before, self.listed), *body, none]
        return [*body, *(statement for one in rest for statement in self.moves(one, one.when))]

    def moves(self, offered: Offered, when: Expression) -> list[Statement]:
        fold, (card, taken, named), catches = self.fold, offered.parts, offered.catches
        head = self.calculate(card if offered.cards else 0, "+", offered.choice.label << LABEL_SHIFT)
        if offered.names:
            head = self.calculate(head, "+", self.bits(self.calculate(named, "+", NAMED_BIAS), "<<", NAMED_SHIFT))
        if catches and taken in when.free:
            catches, when = fold.catches(Kept(catches, taken, when)), fold.true
        body: list[Statement] = [
            If(when, self.searches.write(catches, head) if catches else [AddMove(head, self.zero)])
        ]
        if not offered.names:
            return body
        if offered.cards or catches:
            # Names, cards and catches multiply, so the list must not wait until the end to be measured.
            body.append(self.too_many)
        work = offered.cost * (fold.cards if offered.cards else 1)
        return (self.for_range if len(offered.names) == 2 else self.for_list)(offered, body, work)

    def for_range(self, offered: Offered, body: list[Statement], work: int) -> list[Statement]:
        (low, high), names = offered.names, offered.choice.offer.names
        assert names
        width = self.calculate(high, "-", low)
        checks = [self.fail_if(self.holds(width, ">", limits.MOVES), TOO_MANY_MOVES)]
        if work * limits.MOVES > limits.WORK:
            site = Site("limit", "trying each of these is too much work for a turn", names)
            checks.append(self.fail_if(self.holds(width, ">", limits.WORK // work), site))
        return [*checks, ForRange(offered.parts.named, low, self.calculate(high, "+", 1), body)]

    def for_list(self, offered: Offered, body: list[Statement], work: int) -> list[Statement]:
        fold, items = self.fold, pairs(offered.names[0])
        if work * len(items) > limits.WORK:
            _refuse_work(offered)
        listing: list[Statement] = []
        for index, (item, guard) in enumerate(items):
            again = fold.any_of([fold.both(held, fold.compare("==", other, item)) for other, held in items[:index]])
            real = fold.compare("!=", item, fold.zero) if offered.choice.offer.named.type.kind == "word" else fold.true
            present = fold.all_of([guard, real, fold.negation(again)])
            listing.append(If(present, [self.set(offered.parts.named, item), *body]))
        return listing
