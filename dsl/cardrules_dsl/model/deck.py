"""Every card that a deck describes. Which of them a game uses depends on its options."""

from dataclasses import dataclass, field

from ..common.trees import Fact
from .types import Type

TRAITS = {"suit": "suits", "rank": "ranks", "class": "classes"}


class Look(Fact):
    label: str
    symbol: str = ""
    colour: str = ""
    drawing: str = ""


@dataclass(frozen=True)
class Card:
    """`label` is empty where the id says it all. A trait that the card lacks is empty."""

    id: str
    traits: dict[str, str]
    name: str = ""
    label: str = ""
    colour: str = ""
    drawing: str = ""

    @property
    def original(self) -> str:
        """The id of its first copy."""
        return self.id.partition(".")[0]


@dataclass
class Deck:
    looks: dict[str, dict[str, Look]] = field(default_factory=lambda: {trait: {} for trait in TRAITS})
    cards: list[Card] = field(default_factory=list)
    suit_first: bool = False

    def type(self, trait: str) -> Type:
        return Type("word", f"a {trait}", tuple(self.looks[trait]))

    def by_name(self) -> dict[str, Card]:
        return {name: card for card in self.cards for name in (card.id, card.name) if name}
