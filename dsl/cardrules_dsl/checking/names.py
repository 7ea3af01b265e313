"""What a name in an expression means: a local, an entry, a card, a word of the deck or a built-in, in that order."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NoReturn

from ..diagnostics.findings import Report, refuse
from ..diagnostics.source import Span
from ..diagnostics.wording import did_you_mean, listing, meant, nearest, quote, remedy, write
from ..model import terms
from ..model.deck import TRAITS, Deck
from ..model.entries import SINGULAR, VALUES, Entry, Merged
from ..model.holders import Counter, Zone
from ..model.options import Option
from ..model.rules import Mention, Rules
from ..model.terms import Extent, Local, Term
from ..model.types import CARDS, NUMBER, SEAT, SIDE, Type, list_of
from ..reading.nodes import Scalar, truth
from ..reading.spelling import NAME
from .syntax import Syntax

BUILT_INS: dict[terms.BuiltInName, Type] = {
    "player": SEAT,
    "dealer": SEAT,
    "to_move": SEAT,
    "nobody": SEAT,
    "side": SIDE,
    "seats": list_of(SEAT),
    "sides": list_of(SEAT),
    "opponents": list_of(SEAT),
    "leaders": list_of(SEAT),
    "team": list_of(SEAT),
    "round": NUMBER,
    "score": NUMBER,
    "round_score": NUMBER,
    "total": NUMBER,
    "progress": NUMBER,
    "all_cards": CARDS,
}


@dataclass(frozen=True)
class Frame:
    """Where an expression stands. `card` is the card that a bare attribute such as `suit` belongs to."""

    scalar: Scalar
    locals: dict[str, Local] = field(default_factory=dict)
    card: Local | None = None
    entry: Entry | None = None
    # In a changed field, what `inherited` stands for.
    replaced: Entry | None = None
    # How many tables it stands in.
    tables: int = 0

    def span(self, node: Syntax) -> Span:
        return self.scalar.part(node.start, node.end)

    def at(self, node: Syntax) -> Extent:
        return Extent(self.scalar, node.start, node.end)


class Names:
    def __init__(self, merged: Merged, deck: Deck, options: dict[Entry, Option]) -> None:
        self.merged, self.deck, self.options = merged, deck, options
        self.zones: dict[Entry, Zone] = {}
        self.counters: dict[Entry, Counter] = {}
        self.cards = deck.by_name()
        self.traits = {trait: deck.type(trait) for trait in TRAITS}
        typed = BUILT_INS.copy()
        typed["suits"], typed["ranks"] = list_of(self.traits["suit"]), list_of(self.traits["rank"])
        self.built_ins: dict[str, tuple[terms.BuiltInName, Type]] = {name: (name, typed[name]) for name in typed}
        # An expression that holds one of these fails for a reason that has been reported.
        self.bad = [entry.name for entry in merged.entries if entry.name and not NAME.fullmatch(entry.name)]

    @classmethod
    def of(cls, rules: Rules, merged: Merged | None = None) -> "Names":
        """For expressions that are read once the rules are checked."""
        options = {option.entry: option for option in (rules.options | rules.fixed).values()}
        names = cls(merged or rules.merged, rules.deck, options)
        names.hold(rules.zones.values(), rules.counters.values())
        return names

    def hold(self, zones: Iterable[Zone], counters: Iterable[Counter]) -> None:
        """An entry with a `per` goes by the first of its holders."""
        self.zones = {zone.entry: zone for zone in zones if not zone.index}
        self.counters = {counter.entry: counter for counter in counters if not counter.index}

    def entry(self, name: str, frame: Frame, space: str = "values") -> Entry | None:
        return self.merged.scope(frame.scalar.span.source).get((space, name))

    def word(self, name: str) -> Type | None:
        return next((type for type in self.traits.values() if name in type.members), None)

    def known(self, frame: Frame, space: str = "values") -> list[str]:
        scope = self.merged.scope(frame.scalar.span.source)
        return [name for (within, name), entry in scope.items() if within == space and not entry.removed]

    def refuse_unknown(self, node: Syntax, frame: Frame, hint: Type | None, functions: list[str]) -> NoReturn:
        name, span = node.word, frame.span(node)
        if hint in self.traits.values() or (self.looks_like_card(name) and not (hint and hint.members)):
            self.refuse_if_left_out(name, span)
        if hint and hint.kind == "word":
            self.refuse_word(name, span, hint, frame)
        if self.looks_like_card(name):
            ranks, suits = (listing(self.traits[trait].members, "and") for trait in ("rank", "suit"))
            turned = name[1:] + name[0]
            close = nearest(turned if turned.upper() in self.cards else name, self.cards)
            note = f"its ranks are {ranks}, and its suits {suits}"
            refuse("unknown-card", f"the deck has no card {quote(name)}", span, note=note, help=close and meant(close))
        help = did_you_mean(
            name, [*self.cards, *functions, *TRAITS, *self.built_ins, *self.known(frame), *frame.locals]
        )
        if name.lower() in ("and", "or", "not", "true", "false", "none"):
            help = remedy(f"write it in small letters: `{name.lower()}`", name.lower())
        elif (holds := truth(name)) is not None:
            help = write(str(holds).lower(), "in an expression, ")
        elif name in functions:
            help = f"`{name}` is a function; write `{name}(...)`"
        elif name in ("card", "taken", "named", "it"):
            help = {
                "card": "here the card is `it`, and its `suit` or `rank` needs no dot"
                if frame.card
                else "`card` exists only among a move's own steps, and in a rule such as `name(card)`",
                "it": "`it` is what `where` or `of` is looking at",
            }.get(name, f"`{name}` exists only inside a move that has `{'takes' if name == 'taken' else 'names'}`")
        elif name.startswith("_") and any(entry.name == name for entry in self.merged.entries):
            help = "a name that starts with `_` is private to its own file"
        refuse("unknown-name", f"nothing is called {quote(name)}", span, help=help)

    def refuse_if_left_out(self, name: str, span: Span) -> None:
        """A bundled file's words were in the deck, until the author changed it."""
        deck = self.merged.deck
        if deck and span.source.bundled and not deck.latest.source.bundled:
            message = f"the deck no longer has {quote(name)}, but the rules still use it"
            help = "to play with fewer cards, keep the suits and ranks, and write a condition under `use`"
            refuse("removed-entry", message, deck.latest, related=[(span, "used here")], help=help)

    def refuse_word(self, name: str, span: Span, wanted: Type, frame: Frame) -> NoReturn:
        looks = [(word, look) for looks in self.deck.looks.values() for word, look in looks.items()]
        spellings = {look.label: word for word, look in looks if word in wanted.members}
        spellings |= {word: word for word in wanted.members}
        close = nearest(name, spellings)
        help = meant(spellings[close]) if close else did_you_mean(name, self.known(frame))
        if not help and name[0].upper() in wanted.members and name.isalpha():
            help = meant(name[0].upper())
        note = f"it can be {listing(wanted.members)}"
        refuse("unknown-name", f"{quote(name)} is not {wanted.noun}", span, note=note, help=help)

    def refuse_attribute(self, node: Syntax, frame: Frame) -> NoReturn:
        known = [
            *TRAITS,
            *(name for name in self.known(frame) if getattr(self.entry(name, frame), "section", "") == "attributes"),
        ]
        note = f"a card has {listing(known, 'and')}"
        refuse(
            "unknown-name",
            f"a card has no {quote(node.word)}",
            frame.span(node),
            note=note,
            help=did_you_mean(node.word, known),
        )

    def looks_like_card(self, name: str) -> bool:
        suits = self.traits["suit"].members
        if self.deck.suit_first:
            return name.rstrip("0123456789").lower() in suits
        return name[0].isdigit() or name.upper() in self.cards or (len(name) == 2 and name.isupper())


class Mentions:
    """Records which entries expressions name, to find the unused ones and to write merged rules."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.all: set[Mention] = set()
        self.used: set[Entry] = set()
        # The names that meant something other than an entry, each with how it was written.
        self.others: set[tuple[str, str]] = set()
        # Ranks such as `7` that only the type of an inherited rule tells from numbers.
        self.ranks: set[Term] = set()

    def hidden_by(self, entry: Entry) -> bool:
        """Whether the entry would take a name that an expression in another file means differently."""
        forms = [
            "name",
            *["call"] * bool(entry.parameters or "per" in entry.fields),
            *["dot"] * (entry.section == "attributes"),
        ]
        return entry.section in VALUES and any((entry.name, form) in self.others for form in forms)

    def add(self, entry: Entry, frame: Frame, start: int, name: str) -> None:
        self.used.add(entry)
        self.all.add(Mention(entry, frame.scalar, start, start + len(name)))
        if entry.removed:
            self.report.error(
                "removed-entry",
                f"the {SINGULAR[entry.section]} `{name}` is removed, but the rules still use it",
                entry.removed,
                related=[(frame.scalar.part(start, start + len(name)), "used here")],
                help="change or remove what uses it too",
            )
