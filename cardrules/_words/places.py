"""How piles and counters are spoken of, to one listener."""

from cardrules_dsl.model.types import SEAT
from cardrules_interpreter.engine import Place, Plain

from .lexicon import Lexicon
from .seats import Seats


class Places:
    def __init__(self, lexicon: Lexicon, seats: Seats) -> None:
        self.lexicon, self.seats, self.language = lexicon, seats, lexicon.language

    def role(self, place: Place) -> str:
        zone = self.lexicon.zone(place.name)
        return zone.role if zone else "aside"

    def holders(self, place: Place) -> list[int]:
        """Return the seats that a pile belongs to."""
        zone = self.lexicon.zone(place.name)
        if place.owner is None:
            return []
        return self.seats.members(place.owner) if zone and zone.owner == "side" else [place.owner]

    def keepers(self, share: Place) -> list[int]:
        """Return the seats that a share of a counter belongs to."""
        counter = self.lexicon.rules.counters.get(share.name) if self.lexicon.rules else None
        if share.owner is None:
            return []
        return self.seats.members(share.owner) if counter and counter.owner == "side" else [share.owner]

    def pile(self, place: Place) -> str:
        """As it is named in a sentence: North's hand."""
        holders, phrase = self.holders(place), self.language.phrase
        if not holders:
            return self.lexicon.the_zone(place.name)
        if self.seats.you in holders:
            return self.lexicon.your_zone(place.name)
        names = self.seats.listed(holders)
        if self.lexicon.is_main(place.name, "hand"):
            return phrase("{player}'s hand", player=names)
        if self.lexicon.is_main(place.name, "won"):
            return phrase("the cards won by {players}", players=names)
        return phrase("{player}'s “{label}” pile", player=names, label=self.lexicon.zone_label(place.name))

    def counter(self, share: Place, value: Plain) -> tuple[str, str] | None:
        """Return a counter's label and value, if the rule file gives it a label and so wants it shown."""
        counter = self.lexicon.rules.counters.get(share.name) if self.lexicon.rules else None
        if not counter or not counter.entry.fields.text("label"):
            return None
        if counter.type == SEAT:
            shown = self.seats.label(value) if isinstance(value, int) else self.language.phrase("nobody")
            return self.lexicon.holder_label(counter), shown
        return self.lexicon.holder_label(counter), self.lexicon.value(value, counter.type)
