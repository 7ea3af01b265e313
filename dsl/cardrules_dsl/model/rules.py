"""Checked rules: what the language hands to the engine. Options are declared here, and not yet given values."""

from collections.abc import Iterator
from functools import cached_property

from .. import limits
from ..common.trees import Fact, TreeNode
from ..diagnostics.findings import Diagnostic
from ..reading.nodes import Scalar
from .deck import Deck
from .display import Display
from .entries import Entry, Merged
from .holders import Counter, Zone
from .options import Option
from .steps import Offer, ScoreItems, Step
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
    """`secrets` says when a move or a counter is secret, and `functions` are the built-in ones that are called.

    `match` has `team_by` and `outright` only if they are given.
    """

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
    secrets: dict[Entry, Term]
    functions: set[str]

    @property
    def most_moves(self) -> int:
        return limits.UNION_MOVES if "unions" in self.functions else limits.MOVES

    @property
    def lines(self) -> list[Item | Settlement]:
        """The lines of the score sheet."""
        return [*self.scoring, *self.settling]

    @property
    def match_entries(self) -> list[Entry]:
        return [entry for entry in self.merged.section("match") if entry.name in self.match]

    def holder(self, entry: Entry) -> Zone | Counter | None:
        """Return an entry's zone or counter, or the first of its several."""
        holders: list[Zone | Counter] = [*self.zones.values(), *self.counters.values()]
        return next((one for one in holders if one.entry is entry), None)

    @cached_property
    def scored_in_play(self) -> set[Entry]:
        """The items that steps score, and that the end of the round therefore does not."""
        return {item for step in self.steps if isinstance(step.action, ScoreItems) for item in step.action.items}

    @property
    def steps(self) -> Iterator[Step]:
        for part in (self.round, self.after_round, *(offer.do for offer in self.offers)):
            yield from part.walk()

    @property
    def name(self) -> str:
        top = self.merged.top
        return top.root.text("name") or top.source.name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
