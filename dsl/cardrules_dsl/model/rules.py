"""Checked rules: what the language hands to the engine. Options are declared here, and not yet given values."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..diagnostics.findings import Diagnostic
from ..diagnostics.source import Span
from ..reading.nodes import Scalar, truth
from .deck import Deck
from .entries import Book, Entry
from .options import Option
from .terms import Local, Term, Type


@dataclass(eq=False)
class Zone:
    entry: Entry
    owner: str
    seen_by: str
    ordered: bool

    @property
    def name(self) -> str:
        return self.entry.name


@dataclass(eq=False)
class Counter:
    entry: Entry
    owner: str
    type: Type
    lasts_match: bool
    start: Term | None = None

    @property
    def name(self) -> str:
        return self.entry.name


@dataclass(eq=False)
class Action:
    """`way` is the word before the target: to, under, into, or each."""

    verb: str
    span: Span
    value: Term | None = None
    source: Term | None = None
    target: Term | None = None
    way: str = "to"
    offers: tuple["Offer", ...] = ()
    step: Entry | None = None
    reason: str = ""


@dataclass(eq=False)
class Step:
    """Reads as: for `each` player, `when` this holds, `while` that holds, do the action or the steps."""

    entry: Entry
    each: bool = False
    when: Term | None = None
    repeat_while: Term | None = None
    action: Action | None = None
    steps: list["Step"] = field(default_factory=list)

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in self.steps:
            yield from step.walk()


@dataclass(eq=False)
class Offer:
    """A kind of move. The locals stand for the parts of one such move."""

    entry: Entry
    card: Local
    taken: Local
    named: Local
    cards: Term | None
    catches: Term | None
    names: Term | None
    when: Term | None
    do: Step

    @property
    def name(self) -> str:
        return self.entry.name.strip("_").replace("_", "-")

    @property
    def secret(self) -> bool:
        return bool(truth(self.entry.fields.text("secret")))


@dataclass(eq=False)
class Item:
    entry: Entry
    when: Term | None
    most: tuple[Term, ...]
    points: Term | None
    best_of: str


@dataclass(eq=False)
class Settlement:
    entry: Entry
    when: Term | None
    becomes: Term


@dataclass(frozen=True)
class Mention:
    """Where an expression names an entry."""

    entry: Entry
    scalar: Scalar
    start: int
    end: int


@dataclass(eq=False)
class Rules:
    book: Book
    deck: Deck
    card_in_use: Local
    use: Term | None
    options: dict[str, Option]
    zones: dict[str, Zone]
    counters: dict[str, Counter]
    players: Term
    match: dict[str, Term]
    round: Step
    after_round: Step
    offers: list[Offer]
    scoring: list[Item]
    settling: list[Settlement]
    mentions: set[Mention]
    bare_ranks: set[Term]
    used: set[Entry]
    warnings: list[Diagnostic]

    @property
    def lines(self) -> list[Item | Settlement]:
        """The lines of the score sheet."""
        return [*self.scoring, *self.settling]

    @property
    def name(self) -> str:
        top = self.book.top
        return top.root.text("name") or top.source.name.replace("\\", "/").rpartition("/")[2].rpartition(".")[0]
