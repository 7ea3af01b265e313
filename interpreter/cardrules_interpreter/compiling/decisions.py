"""The places in a round at which a player chooses, and the kinds of move on offer at each."""

from itertools import accumulate
from math import prod
from operator import mul
from typing import NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.common.trees import TreeNode
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Choose, Offer
from cardrules_dsl.model.types import CARD, NUMBER, RANGE, SEAT

from ..runtime.slots import FIRST_DECISION
from .context import Context, Env
from .expressions import Expression, Variable
from .layout import Layout


class Choice(TreeNode):
    """One kind of move at one decision. Its `label` is where `play` goes on when the move is made."""

    offer: Offer
    label: int
    # Whether it is the first way to play a card, and so needs no name.
    bare: bool


class Decision(TreeNode):
    stage: int
    action: Choose
    choices: tuple[Choice, ...]


def find_decisions(rules: Rules) -> list[Decision]:
    """Numbers do not depend on options or on how the code is built. Label 0 starts the round."""
    decisions: list[Decision] = []
    label = 1
    for step in rules.round.walk():
        if isinstance(step.action, Choose):
            offers = step.action.offers
            shapes = [
                None if offer.names or not (offer.cards or offer.plays_several) else bool(offer.takes)
                for offer in offers
            ]
            bare = [shape is not None and shapes.index(shape) == n for n, shape in enumerate(shapes)]
            choices = tuple(Choice(offer, label + n, bare[n]) for n, offer in enumerate(offers))
            decisions.append(Decision(FIRST_DECISION + len(decisions), step.action, choices))
            label += len(choices)
    return decisions


class Parts(NamedTuple):
    """The variables that hold the parts of a move."""

    card: Variable
    taken: Variable
    named: Variable


class Digit(NamedTuple):
    """The place of one of several things that a move names, in the one number that holds them all."""

    low: int
    radix: int
    stride: int


def digits_of(layout: Layout, offer: Offer) -> list[Digit]:
    """Numbers share what room the others leave, and reach as far below 0 as above."""
    sizes = {CARD: len(layout.cards) + 1, SEAT: layout.players, NUMBER: 0}
    radixes = [sizes.get(one.local.type, len(one.local.type.members) + 1) for one in offer.names]
    room = 1 << ((limits.LARGEST // prod(filter(None, radixes))).bit_length() - 1) // max(1, radixes.count(0))
    strides = accumulate((radix or room for radix in radixes), mul, initial=1)
    return [
        Digit(0 if radix else -room // 2, radix or room, stride)
        for radix, stride in zip(radixes, strides, strict=False)
    ]


def parts_for(context: Context, offer: Offer) -> Parts:
    fold, (type, *more) = context.fold, [one.local.type for one in offer.names] or [NUMBER]
    named = fold.variable("named", "number", *((0, limits.LARGEST) if more else context.bounds(type)))
    return Parts(fold.card_variable("card"), fold.cards_variable("taken"), named)


def move_env(context: Context, offer: Offer) -> Env:
    fold, (card, taken, named) = context.fold, parts_for(context, offer)
    values: list[Expression] = [named] if len(offer.names) == 1 else []
    for low, radix, stride in digits_of(context.layout, offer) if offer.names[1:] else ():
        digit = fold.arithmetic("%", fold.arithmetic("//", named, fold.constant(stride)), fold.constant(radix))
        values.append(fold.arithmetic("+", digit, fold.constant(low)))
    return Env(context.player, dict(zip(offer.locals, [card, taken, *values], strict=True)))


class Offered(TreeNode):
    """A choice that the options leave in play, lowered. Each of `names` is a list, cards, or a range's ends."""

    choice: Choice
    env: Env
    parts: Parts
    cards: Expression | None
    catches: Expression | None
    names: list[list[Expression]]
    when: Expression
    # Its cards with no gauge on them, for telling which choices have the same.
    same_cards: Expression | None

    @property
    def cost(self) -> int:
        return self.when.cost + (self.catches.cost if self.catches else 0)


def on_offer(context: Context, decision: Decision) -> list[Offered]:
    offered = []
    for choice in decision.choices:
        offer, env = choice.offer, move_env(context, choice.offer)
        if (when := context.condition(offer.when, env)) is not context.fold.false:
            cards, catches = (context.lower(term, env) if term else None for term in (offer.cards, offer.catches))
            choices = (one.choices for one in offer.names)
            names = [context.ends(term, env) if term.type == RANGE else [context.lower(term, env)] for term in choices]
            same = context.ungauged(offer.cards, env) if offer.cards and context.is_gauged else cards
            offered.append(Offered(choice, env, parts_for(context, offer), cards, catches, names, when, same))
    return offered
