"""What a name in an expression means: a local, an entry, a card, a word of the deck or a built-in, in that order."""

from dataclasses import dataclass, field
from typing import NoReturn

from .book import SINGULAR, Book, Entry
from .deck import TRAITS, Deck
from .diagnostics import Report, did_you_mean, listing, nearest, quote, refuse
from .nodes import Scalar
from .options import Option
from .rules import Counter, Mention, Zone
from .source import Span
from .syntax import Syntax
from .terms import CARDS, NUMBER, SEAT, SIDE, Local, Term, Type, list_of

BUILT_INS = {
    "player": SEAT,
    "dealer": SEAT,
    "to_move": SEAT,
    "nobody": SEAT,
    "side": SIDE,
    "seats": list_of(SEAT),
    "sides": list_of(SEAT),
    "opponents": list_of(SEAT),
    "leaders": list_of(SEAT),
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

    def span(self, node: Syntax) -> Span:
        return self.scalar.part(node.start, node.end)

    def term(self, node: Syntax, op: str, type: Type, *args: Term, value: object = None, depth: int = 0) -> Term:
        depth = 1 + max([depth, *(arg.depth for arg in args)])
        return Term(op, type, args, value, self.scalar, node.start, node.end, depth)


class Names:
    def __init__(self, book: Book, deck: Deck, options: dict[Entry, Option]) -> None:
        self.book, self.deck, self.options = book, deck, options
        self.zones: dict[Entry, Zone] = {}
        self.counters: dict[Entry, Counter] = {}
        self.cards = deck.by_name()
        self.traits = {trait: deck.type(trait) for trait in TRAITS}
        self.built_ins = {**BUILT_INS, "suits": list_of(self.traits["suit"]), "ranks": list_of(self.traits["rank"])}

    def entry(self, name: str, frame: Frame, space: str = "values") -> Entry | None:
        return self.book.scope(frame.scalar.span.source).get((space, name))

    def word(self, name: str) -> Type | None:
        return next((type for type in self.traits.values() if name in type.members), None)

    def known(self, frame: Frame, space: str = "values") -> list[str]:
        scope = self.book.scope(frame.scalar.span.source)
        return [name for (within, name), entry in scope.items() if within == space and not entry.removed]

    def refuse_unknown(self, node: Syntax, frame: Frame, hint: Type | None, functions: list[str]) -> NoReturn:
        name, span = node.word, frame.span(node)
        if hint and hint.kind == "word":
            note = f"it can be {listing(hint.members)}"
            labels = {look.label: word for looks in self.deck.looks.values() for word, look in looks.items()}
            close = nearest(name, [*hint.members, *(label for label in labels if labels[label] in hint.members)])
            help = f"did you mean `{close if close in hint.members else labels[close]}`?" if close else None
            help = help or did_you_mean(name, self.known(frame))
            refuse("unknown-name", f"{quote(name)} is not {hint.noun}", span, note=note, help=help)
        if self.looks_like_card(name):
            note = f"its ranks are {listing(self.traits['rank'].members, 'and')}, and its suits {listing(self.traits['suit'].members, 'and')}"
            refuse(
                "unknown-card",
                f"the deck has no card {quote(name)}",
                span,
                note=note,
                help=did_you_mean(name, self.cards),
            )
        help = did_you_mean(
            name, [*self.cards, *functions, *TRAITS, *self.built_ins, *self.known(frame), *frame.locals]
        )
        if name.lower() in ("and", "or", "not", "true", "false", "none"):
            help = f"write it in small letters: `{name.lower()}`"
        elif name in functions:
            help = f"`{name}` is a function; write `{name}(...)`"
        elif name in ("card", "taken", "named", "it"):
            help = {
                "card": "inside `where` the card is `it`; a rule gets a card as a parameter, as in `name(card)`",
                "it": "`it` is what `where` or `of` is looking at",
            }.get(name, f"`{name}` exists only inside a move that has `{'takes' if name == 'taken' else 'names'}`")
        elif name.startswith("_") and any(entry.name == name for entry in self.book.entries):
            help = "a name that starts with `_` is private to its own file"
        refuse("unknown-name", f"nothing is called {quote(name)}", span, help=help)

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
