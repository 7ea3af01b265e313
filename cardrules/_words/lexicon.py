"""What a game's cards, zones, counters, moves and scoring items are called in one language."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import chain, repeat

from cardrules_dsl.checking.words import Phrasebook
from cardrules_dsl.model.deck import TRAITS
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import MoveCards, Offer, Step
from cardrules_dsl.model.terms import zone_of
from cardrules_dsl.model.types import CARD, SEAT, Type
from cardrules_dsl.model.words import blanks_in
from cardrules_dsl.reading.files import words_of
from cardrules_interpreter.engine import SETTLING, Engine, Move, Plain, is_bare, named_by

from .cards import CardNames
from .language import Language, capital
from .passages import Passages


def plain_label(name: str) -> str:
    return capital(name.strip("_").replace("_", " ").replace("-", " "))


def game_word(rules: Rules, key: str, language: Language) -> str:
    """Return a game's `name`, `about` or `family`. Only the last is inherited."""
    files = rules.merged.files[::-1] if key == "family" else [rules.merged.top]
    given = (language.set_type(words_of(file, language.code).text(key)) or file.root.text(key) for file in files)
    return next(filter(None, given), rules.name if key == "name" else "")


def _lineages(step: Step, above: tuple[Entry, ...] = ()) -> Iterator[tuple[Entry, ...]]:
    """Yield each step with those around it, the innermost first, in the order of `Rules.steps`."""
    yield (step.entry, *above)
    for inner in step.steps:
        yield from _lineages(inner, (step.entry, *above))


def _roles_filled(offer: Offer) -> set[str]:
    targets = (zone_of(step.action.target) for step in offer.do.walk() if isinstance(step.action, MoveCards))
    return {zone.role for zone in targets if zone}


class Lexicon:
    """With no engine, things go by the names that programs know: for the API, and for rules that no longer load."""

    def __init__(self, language: Language, engine: Engine | None = None) -> None:
        self.language, self.engine, self.rules = language, engine, engine.rules if engine else None
        self.book = Phrasebook(engine.rules, language.code) if engine else None
        self.cards = CardNames(language, engine.cards if engine else (), self.book)
        self.passages = Passages(engine, language, self.book, self.cards) if engine and self.book else None
        self.offers = {offer.name: offer for offer in engine.rules.offers} if engine else {}
        self.labels: dict[Entry, str] = {}

    @cached_property
    def lineages(self) -> list[tuple[Entry, ...]]:
        rules = self.rules
        roots = (rules.round, rules.after_round, *(offer.do for offer in rules.offers)) if rules else ()
        return [lineage for root in roots for lineage in _lineages(root)]

    def text(self, entry: Entry, key: str, **blanks: object) -> str | None:
        return self.passages.text(entry, key, **blanks) if self.passages else None

    def label(self, entry: Entry) -> str:
        if entry not in self.labels:
            written = self.text(entry, "label") or entry.fields.text("label")
            self.labels[entry] = written or plain_label(entry.key.text.partition("(")[0])
        return self.labels[entry]

    def reason(self, text: str) -> str:
        return (self.passages and self.passages.translated("reasons", text)) or text

    def zone(self, name: str) -> Zone | None:
        return self.rules.zones.get(name) if self.rules else None

    def zone_label(self, name: str) -> str:
        zone = self.zone(name)
        return self.holder_label(zone) if zone else plain_label(name)

    def holder_label(self, holder: Zone | Counter) -> str:
        label = self.label(holder.entry)
        return (
            self.language.phrase("{label} {value}", label=label, value=self.value(holder.key, holder.per.type))
            if holder.per
            else label
        )

    def the_zone(self, name: str) -> str:
        """As it is named in a sentence: the stock."""
        zone, label = self.zone(name), self.zone_label(name)
        # What it `means` is a name too, and goes when the label changes.
        found = self.passages.find(zone.entry, "means") if zone and not zone.per and self.passages else None
        if zone and found and self.passages and self.passages.knows_label(zone.entry, found.passage):
            return self.passages.said(found.passage)
        return self.language.phrase("the “{label}” pile", label=label)

    def is_main(self, name: str, role: str) -> bool:
        """Whether this zone has a role, and is the first that has."""
        zones = self.rules.zones.values() if self.rules else ()
        return next((zone.name for zone in zones if zone.role == role), None) == name

    def your_zone(self, name: str) -> str:
        phrase = self.language.phrase
        if self.is_main(name, "hand"):
            return phrase("your hand")
        if self.is_main(name, "won"):
            return phrase("your won cards")
        return phrase("your “{label}” pile", label=self.zone_label(name))

    def is_unsaid(self, entry: Entry) -> bool:
        """Whether its words say that, under these options, it is not worth a mention."""
        return self.text(entry, "text") == ""

    def has_blank(self, entry: Entry, key: str, name: str) -> bool:
        found = self.passages.find(entry, key) if self.passages else None
        return found is not None and any(blank.name == name for blank in blanks_in(found.passage.wording))

    def item(self, name: str) -> str:
        lines = self.rules.lines if self.rules else []
        lines, name = (lines[::-1], name.removesuffix(SETTLING)) if name.endswith(SETTLING) else (lines, name)
        return next((self.label(line.entry) for line in lines if line.entry.name == name), plain_label(name))

    def value(self, value: Plain, type: Type | None = None) -> str:
        """Say what a counter holds, or a move names."""
        language = self.language
        if isinstance(value, list):
            return self.cards.row(map(str, value)) or language.phrase("none")
        if isinstance(value, bool):
            return language.phrase("yes") if value else language.phrase("no")
        if isinstance(value, str):
            trait = next((trait for trait in TRAITS if type and type.noun == f"a {trait}"), None)
            counters = self.rules.counters.values() if self.rules and not trait and type != CARD else ()
            if self.passages and (own := next((one for one in counters if one.type == type), None)):
                return self.passages.choice(own.entry, value)
            return self.cards.bare(value) if type == CARD else self.cards.word(trait, value) if trait else value
        return language.phrase("none") if value is None else str(value).replace("-", "−")

    def move_name(self, name: str) -> str:
        return self.label(self.offers[name].entry) if name in self.offers else name

    def is_plain(self, move: Move) -> bool:
        """Whether to say that a card is played, or takes others, is to say it all. Of a swap or a gift it is not."""
        offer = self.offers.get(move.name)
        if not offer or not is_bare(move):
            return is_bare(move)
        roles = _roles_filled(offer)
        return "won" in roles if offer.takes else not roles.isdisjoint(("spread", "trick", "heap"))

    def move_label(self, move: Move, seats: Sequence[str] = (), by_id: Collection[str] = ()) -> str:
        """As it is offered to a player, who may type it back. Cards that would read alike are also given `by_id`."""
        if not self.rules:
            return str(move)
        cards, takes = (
            [self.cards.bare(id) + f" ({id})" * (id in by_id) for id in ids] for ids in (move.cards, move.takes)
        )
        words = [
            *([] if self.is_plain(move) or (is_bare(move) and not move.takes) else [self.move_name(move.name)]),
            *([self.named(move, seats), *cards] if takes else [*cards, self.named(move, seats)]),
        ]
        label, caught = " ".join(filter(None, words)), (", " if any(" " in name for name in takes) else " ").join(takes)
        if takes and move.cards and move.name in self.offers and "won" not in _roles_filled(self.offers[move.name]):
            return self.language.phrase("{card} with {cards}", card=label, cards=caught)
        return self.language.phrase("{card} takes {cards}", card=label, cards=caught) if takes else label

    def move_labels(self, moves: Sequence[Move], seats: Sequence[str] = ()) -> list[str]:
        alike: dict[str, list[set[str]]] = {}
        for move in moves:
            alike.setdefault(self.move_label(move), []).append({*move.cards, *move.takes})
        apart = {label: set[str]().union(*cards) - cards[0].intersection(*cards) for label, cards in alike.items()}
        return [self.move_label(move, seats, apart[self.move_label(move)]) for move in moves]

    def each_named(self, move: Move, seats: Sequence[str] = ()) -> list[str]:
        """With no names for the `seats`, they go by number."""
        types = [one.local.type for one in self.offers[move.name].names] if move.name in self.offers else []
        return [
            seats[value] if type == SEAT and seats and isinstance(value, int) else self.value(value, type)
            for value, type in zip(named_by(move), chain(types, repeat(None)), strict=False)
        ]

    def named(self, move: Move, seats: Sequence[str] = ()) -> str:
        return " ".join(self.each_named(move, seats))
