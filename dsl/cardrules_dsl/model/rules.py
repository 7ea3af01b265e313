"""Checked rules: what the language hands to the engine. Options are declared here, and not yet given values."""

from collections.abc import Iterator

from ..common.trees import Fact, TreeNode
from ..diagnostics.findings import Diagnostic
from ..reading.nodes import Scalar
from .deck import Deck
from .display import Display
from .entries import Entry, Merged
from .holders import Counter, Zone
from .options import Option
from .steps import Offer, Step
from .terms import Local, Term


class Item(TreeNode):
    entry: Entry
    when: Term | None
    most: tuple[Term, ...]
    points: Term | None
    best_of: str

    @property
    def terms(self) -> list[Term]:
        return [term for term in (self.when, self.points, *self.most) if term]


class Settlement(TreeNode):
    entry: Entry
    when: Term | None
    becomes: Term

    @property
    def terms(self) -> list[Term]:
        return [term for term in (self.when, self.becomes) if term]


class Mention(Fact):
    """Where an expression names an entry."""

    entry: Entry
    scalar: Scalar
    start: int
    end: int


class Rules(TreeNode):
    merged: Merged
    deck: Deck
    card_in_use: Local
    use: Term | None
    options: dict[str, Option]
    fixed: dict[str, Option]
    zones: dict[str, Zone]
    counters: dict[str, Counter]
    starts: dict[Counter, Term]
    players: Term
    match: dict[str, Term]
    round: Step
    after_round: Step
    offers: list[Offer]
    scoring: list[Item]
    settling: list[Settlement]
    display: Display
    mentions: set[Mention]
    bare_ranks: set[Term]
    used: set[Entry]
    warnings: list[Diagnostic]

    @property
    def lines(self) -> list[Item | Settlement]:
        """The lines of the score sheet."""
        return [*self.scoring, *self.settling]

    @property
    def steps(self) -> Iterator[Step]:
        for part in (self.round, self.after_round, *(offer.do for offer in self.offers)):
            yield from part.walk()

    @property
    def name(self) -> str:
        top = self.merged.top
        return top.root.text("name") or top.source.name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
