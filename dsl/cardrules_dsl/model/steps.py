"""The steps of a round, their actions, and the moves that they offer."""

from dataclasses import dataclass, field
from typing import Literal

from ..common.trees import TreeNode
from ..diagnostics.source import Span
from ..reading.nodes import truth
from .entries import Entry
from .terms import Local, Term


class DealCards(TreeNode):
    """With no `source`, they come from the stock. `each` deals to every owner's share of the target."""

    span: Span
    count: Term
    source: Term | None
    target: Term
    each: bool


class MoveCards(TreeNode):
    span: Span
    cards: Term
    way: Literal["to", "under", "into"]
    target: Term


class ShowCards(TreeNode):
    """With no `seat`, everyone sees them."""

    span: Span
    cards: Term
    seat: Term | None


class ShowCounter(TreeNode):
    span: Span
    counter: Term


class ScoreItems(TreeNode):
    """With no `seat`, the current player scores them."""

    span: Span
    items: tuple[Entry, ...]
    seat: Term | None


class ChangeCounter(TreeNode):
    """The target may also be `player` or `dealer`."""

    span: Span
    verb: Literal["set", "add"]
    target: Term
    value: Term


class Choose(TreeNode):
    span: Span
    offers: tuple["Offer", ...]


class Jump(TreeNode):
    span: Span
    verb: Literal["end", "repeat"]
    step: Entry


class Redeal(TreeNode):
    span: Span
    reason: str


Action = DealCards | MoveCards | ShowCards | ShowCounter | ChangeCounter | ScoreItems | Choose | Jump | Redeal


@dataclass(eq=False)
class Step:
    """Reads as: for `each` player or side, `when` this holds, `while` that holds, do the action or the steps."""

    entry: Entry
    each: str = ""
    when: Term | None = None
    repeat_while: Term | None = None
    action: Action | None = None
    steps: list["Step"] = field(default_factory=list)

    @property
    def offers(self) -> tuple["Offer", ...]:
        return self.action.offers if isinstance(self.action, Choose) else ()

    def inside(self) -> list["Step"]:
        """Return this step and those within it, those of the moves that it offers included."""
        steps = self.walk()
        offers = dict.fromkeys(offer for inner in steps for offer in inner.offers)
        return steps + [inner for offer in offers for inner in offer.do.walk()]

    def walk(self) -> list["Step"]:
        steps = [self]
        for step in self.steps:
            steps += step.walk() if step.steps else [step]
        return steps


def terms_of(step: Step) -> list[Term]:
    """Return a step's own conditions and the expressions in its action."""
    terms: list[Term | None] = [step.when, step.repeat_while]
    match action := step.action:
        case DealCards():
            terms += [action.count, action.source, action.target]
        case MoveCards():
            terms += [action.cards, action.target]
        case ShowCards():
            terms += [action.cards, action.seat]
        case ShowCounter():
            terms += [action.counter]
        case ScoreItems():
            terms += [action.seat]
        case ChangeCounter():
            terms += [action.target, action.value]
    return [term for term in terms if term]


class Naming(TreeNode):
    """One thing that a move names, and what it may be: a range, a list or some cards."""

    local: Local
    choices: Term


class Offer(TreeNode):
    """A kind of move. The locals stand for the parts of one such move.

    One that `plays_several` cards has them as its `catches`, and so as `taken`.
    """

    entry: Entry
    card: Local
    taken: Local
    do: Step
    cards: Term | None = None
    catches: Term | None = None
    names: tuple[Naming, ...] = ()
    when: Term | None = None
    plays_several: bool = False

    @property
    def terms(self) -> list[Term]:
        return [term for term in (self.cards, self.catches, *(one.choices for one in self.names), self.when) if term]

    @property
    def locals(self) -> list[Local]:
        return [self.card, self.taken, *(one.local for one in self.names)]

    @property
    def takes(self) -> Term | None:
        return None if self.plays_several else self.catches

    @property
    def name(self) -> str:
        return self.entry.name.strip("_").replace("_", "-")

    @property
    def is_risky(self) -> bool:
        return bool(truth(self.entry.fields.text("risky")))
