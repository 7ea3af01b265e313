"""The places in a round at which a player chooses, and the kinds of move on offer at each."""

from typing import NamedTuple

from cardrules_dsl.common.trees import TreeNode
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Choose, Offer
from cardrules_dsl.model.types import RANGE

from ..runtime.slots import FIRST_DECISION
from .context import Context, Env
from .expressions import Expression, Variable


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
            shapes = [bool(offer.catches) if offer.cards and not offer.names else None for offer in offers]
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


def parts_for(context: Context, offer: Offer) -> Parts:
    fold = context.fold
    named = fold.variable("named", "number", *context.bounds(offer.named.type))
    return Parts(fold.card_variable("card"), fold.cards_variable("taken"), named)


def move_env(context: Context, offer: Offer) -> Env:
    return Env(
        context.player, dict(zip((offer.card, offer.taken, offer.named), parts_for(context, offer), strict=True))
    )


class Offered(TreeNode):
    """A choice that the options leave in play, with its conditions lowered. `names` is a list, or a range's ends."""

    choice: Choice
    env: Env
    parts: Parts
    cards: Expression | None
    catches: Expression | None
    names: list[Expression]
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
            names = []
            if offer.names:
                names = (
                    context.ends(offer.names, env) if offer.names.type == RANGE else [context.lower(offer.names, env)]
                )
            same = context.ungauged(offer.cards, env) if offer.cards and context.is_gauged else cards
            offered.append(Offered(choice, env, parts_for(context, offer), cards, catches, names, when, same))
    return offered
