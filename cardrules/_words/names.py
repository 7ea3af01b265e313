"""What people call the seats, the sides, the cards and the zones."""

from collections.abc import Iterable, Sequence

from cardrules_dsl.model.types import SEAT
from cardrules_interpreter.engine import SETTLING, Engine, Place, Plain

# A move of this name that takes cards needs no more said. Any other, such as a swap, is told in full.
CAPTURE = "capture"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("ch") else "s")


def compiling_message(engine: Engine) -> str:
    return f"Compiling {engine.rules.name} for the native engine. This happens once."


def plain_label(name: str) -> str:
    return name.strip("_").replace("_", " ").capitalize()


class Words:
    """Works without an engine too, so that a save whose rules no longer load can still be shown."""

    def __init__(self, engine: Engine | None, seats: Sequence[str], sides: int, you: int | None = None) -> None:
        self.seats, self.sides, self.you = seats, sides, you
        self.rules = engine.rules if engine else None
        self.cards = {card.id: card for card in engine.cards} if engine else {}

    def seat(self, seat: int) -> str:
        if seat == self.you:
            return "You"
        partner = self.you is not None and len(self.seats) == 2 * self.sides and (seat - self.you) % self.sides == 0
        return "Partner" if partner else f"Seat {seat}"

    def side(self, side: int) -> str:
        seats = sorted(range(side, len(self.seats), self.sides), key=lambda seat: seat != self.you)
        if len(seats) > 1 and self.you not in seats:
            return "Seats " + " & ".join(map(str, seats))
        return " & ".join(map(self.seat, seats))

    def owner(self, kind: str, owner: int) -> str:
        return self.side(owner) if kind == "side" else self.seat(owner)

    def card(self, id: str) -> str:
        card = self.cards.get(id)
        return f"{id} ({card.label})" if card and card.label else id

    def some(self, ids: Iterable[str], count: int = 0) -> str:
        """Name cards, and count those of `count` that cannot be named."""
        names = [self.card(id) for id in ids]
        text = (", " if any(" " in name for name in names) else " ").join(names)
        if count > len(names):
            return f"{text} and {count - len(names)} more" if names else counted(count, "card")
        return text or "none"

    def zone(self, name: str) -> str:
        return self.rules.zones[name].entry.label if self.rules and name in self.rules.zones else plain_label(name)

    def pile(self, pile: Place) -> str:
        name, owner = pile
        zone = self.rules.zones.get(name) if self.rules else None
        return (
            self.zone(name) if owner is None else f"{self.zone(name)} ({self.owner(zone.owner if zone else '', owner)})"
        )

    def word(self, value: Plain) -> str:
        """Name a suit by its label, and anything else as it is."""
        if isinstance(value, list):
            return self.some(map(str, value))
        look = self.rules.deck.looks["suit"].get(value) if self.rules and isinstance(value, str) else None
        return (
            look.label
            if look
            else "none"
            if value is None
            else ("yes" if value else "no")
            if isinstance(value, bool)
            else str(value)
        )

    def counter(self, share: Place, value: Plain) -> tuple[str, str, str] | None:
        """Return a counter's label, owner and value, if the rule file gives it a label and so wants it shown."""
        name, owner = share
        counter = self.rules.counters.get(name) if self.rules else None
        if not counter or not counter.entry.fields.text("label"):
            return None
        shown = self.seat(value) if counter.type == SEAT and isinstance(value, int) else self.word(value)
        return counter.entry.label, "" if owner is None else self.owner(counter.owner, owner), shown

    def item(self, name: str) -> str:
        lines = self.rules.lines if self.rules else []
        lines = lines[::-1] if name.endswith(SETTLING) else lines
        return next(
            (line.entry.label for line in lines if line.entry.name == name.removesuffix(SETTLING)), plain_label(name)
        )

    def scores(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{self.side(side)}: {score}" for side, score in enumerate(scores))

    def result(self, winners: Sequence[int]) -> str:
        names = [self.side(side) for side in winners]
        if len(names) != 1:
            return f"The match is a draw between {' and '.join(names)}."
        return f"{names[0]} {'wins' if names[0].startswith('Seat ') else 'win'} the match."
