"""Writes the statements that list the legal moves at a decision."""

from functools import cache, partial
from itertools import groupby
from math import prod

from cardrules_dsl import limits
from cardrules_dsl.model.steps import Naming

from ..runtime.slots import EFFORT, LABEL_SHIFT, NAMED_BIAS, NAMED_SHIFT, PLAYER, STAGE, TOO_MANY_MOVES
from .context import Context
from .decisions import Decision, Offered, digits_of, on_offer
from .expressions import Expression, Kept, Variable, pairs
from .searches import Searches
from .sites import Site, in_play
from .statements import AddMove, ForCards, ForRange, If, Let, Return, Routine, Statement
from .writer import Writer

# Where trying every move of a kind could be more work than this, it is counted as it is done.
_LONG = limits.WORK // 8


def no_legal_move(decision: Decision) -> Site:
    return Site("no-legal-move", "a player has no legal move", decision.action.span)


class Listing(Writer):
    def __init__(self, context: Context, searches: Searches, decisions: list[Decision]) -> None:
        super().__init__(context)
        self.searches = searches
        self.decisions = {decision.action: decision for decision in decisions}
        self.offered = cache(partial(on_offer, context))
        self.too_many = self.fail_if(self.holds(self.listed, ">", 2 * self.rules.most_moves), TOO_MANY_MOVES)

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
        if self.tries(offered) * offered.cost > _LONG:
            site = Site(
                "limit",
                f"finding every `{offered.choice.offer.name}` takes more work than a turn is allowed",
                offered.choice.offer.entry.latest,
            )
            body.insert(0, self.do("spend_on", "s", 1 + offered.cost // 4, site))
        if not offered.names:
            return body
        if offered.cards or catches or offered.names[1:]:
            # Names, cards and catches multiply, so the list must not wait until the end to be measured.
            body.append(self.too_many)
        return self.naming(offered, 0, body)

    def tries(self, offered: Offered) -> int:
        """Return the most cards and names that are tried. A lone range is measured when it is known."""
        counts = [self.fold.cards if offered.cards else 1]
        for first, *last in offered.names:
            if last:
                counts.append(max(1, last[0].high - first.low + 1) if offered.names[1:] else 1)
            else:
                counts.append(self.fold.cards if first.kind == "cards" else len(pairs(first)))
        return prod(counts)

    def naming(self, offered: Offered, at: int, body: list[Statement]) -> list[Statement]:
        """Run a body for each choice of the things that are named, from this one on."""
        offer, named, choices = offered.choice.offer, offered.parts.named, offered.names[at]
        variable, is_range = named, len(choices) == 2
        if offer.names[1:]:
            low, radix, stride = digits_of(self.layout, offer)[at]
            variable = self.fold.variable(f"named{at}", "number", *self.context.bounds(offer.names[at].local.type))
            site = in_play(
                f"beside the other things that the move names, this goes from {low:,} to {low + radix - 1:,}",
                offer.names[at].choices,
            )
            digit = self.calculate(self.fold.guarded(variable, low, low + radix - 1, site), "-", low)
            packed = self.calculate(
                self.calculate(named, "%", stride) if at else 0, "+", self.calculate(digit, "*", stride)
            )
            body = [self.set(named, packed), *(self.naming(offered, at + 1, body) if offer.names[at + 1 :] else body)]
        if is_range:
            work = offered.cost * (self.fold.cards if offered.cards and not offer.names[1:] else 1)
            return self.for_range(offer.names[at], choices, variable, body, work)
        if choices[0].kind == "cards":
            left, bit = self.searches.temporary(choices[0]), self.searches.temporary(choices[0])
            return [self.set(left, choices[0]), ForCards(left, bit, variable, body)]
        return self.for_list(offer.names[at], choices[0], variable, body)

    def for_range(
        self, naming: Naming, ends: list[Expression], named: Variable, body: list[Statement], work: int
    ) -> list[Statement]:
        low, high = ends
        width = self.calculate(high, "-", low)
        checks = [self.fail_if(self.holds(width, ">", limits.MOVES), TOO_MANY_MOVES)]
        if work * limits.MOVES > limits.WORK:
            site = Site("limit", "trying each of these is too much work for a turn", naming.choices)
            checks.append(self.fail_if(self.holds(width, ">", limits.WORK // work), site))
        return [*checks, ForRange(named, low, self.calculate(high, "+", 1), body)]

    def for_list(self, naming: Naming, choices: Expression, named: Variable, body: list[Statement]) -> list[Statement]:
        fold, items, listing = self.fold, pairs(choices), list[Statement]()
        missing = {"word": 0, "seat": -1}.get(naming.local.type.kind)
        for index, (item, guard) in enumerate(items):
            earlier = (pair for pair in items[:index] if pair[0].low <= item.high and item.low <= pair[0].high)
            again = fold.any_of([fold.both(held, fold.compare("==", other, item)) for other, held in earlier])
            real = fold.true if missing is None else self.holds(item, "!=", missing)
            listing.append(If(fold.all_of([guard, real, fold.negation(again)]), [self.set(named, item), *body]))
        return listing
