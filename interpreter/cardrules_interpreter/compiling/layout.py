"""Where each part of a match lies in its core, the one run of integers that holds all of it."""

from collections.abc import Container
from dataclasses import dataclass

from cardrules_dsl.model.deck import Card
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import Option
from cardrules_dsl.model.rules import Rules

from ..runtime.slots import FIXED_SLOTS


@dataclass(frozen=True)
class Pile:
    """One owner's share of a zone. An ordered pile also keeps its cards' bits at `order`, from the bottom up."""

    number: int
    zone: Zone
    owner: int | None
    viewers: int
    order: int


class Layout:
    """`secret` are the moves and counters that are secret under these options."""

    def __init__(
        self, rules: Rules, cards: list[Card], players: int, sides: int, secret: Container[Entry] = ()
    ) -> None:
        self.cards, self.players, self.sides, self.secret = cards, players, sides, secret
        self.numbers = {card.id: number for number, card in enumerate(cards, 1)}
        # For each trait, the number of its word on each card.
        self.traits: dict[str, list[int]] = {}
        for trait, looks in rules.deck.looks.items():
            words = {word: number for number, word in enumerate(looks, 1)}
            self.traits[trait] = [0, *(words.get(card.traits[trait], 0) for card in cards)]
        # A viewer is a seat, or the spectator whose number follows theirs.
        self.everyone = (2 << players) - 1
        self.size = FIXED_SLOTS
        self.scores, self.round_scores = self.take(sides), self.take(sides)
        # Plain numbers are read from the core, so that a new target needs no new code.
        self.options: dict[Option, int] = {
            option: self.take(1) for option in rules.options.values() if not option.choices
        }
        self.counters: dict[Counter, int] = {c: self.take(self.owners(c.owner)) for c in rules.counters.values()}
        # The slot of each secret value, and who sees it. Each has two more slots, as `runtime/secrets.py` says.
        self.secrets = {
            slot + owner: self.own_seats(counter.owner, owner) if counter.owner else 0
            for counter, slot in self.counters.items()
            for owner in range(self.owners(counter.owner) if counter.entry in secret else 0)
        }
        self.shown = self.take(2 * len(self.secrets))
        # For each seat, the cards that it has played in the open.
        self.played = self.take(players) if "played_by" in rules.functions else 0
        self.rotations = {step: self.take(2) for step in rules.steps if step.each}
        self.masks = self.take(sum(self.owners(zone.owner) for zone in rules.zones.values()))
        self.piles: list[Pile] = []
        self.first_pile: dict[Zone, int] = {}
        for zone in rules.zones.values():
            self.first_pile[zone] = len(self.piles)
            for owner in range(self.owners(zone.owner)):
                order = self.take(len(cards)) if zone.ordered else 0
                self.piles.append(
                    Pile(len(self.piles), zone, owner if zone.owner else None, self.viewers(zone, owner), order)
                )
        self.stock = self.piles[self.first_pile[rules.zones["stock"]]]
        # The last round's score sheet: a row for each item and settling line, and for what each `most` compared.
        self.sheet = self.size
        self.rows: dict[Entry, int] = {line.entry: self.take(sides) for line in rules.lines}
        self.measures = {item.entry: [self.take(sides) for _ in item.most] for item in rules.scoring}
        # A match that is watched goes on past its core, with what each viewer knows and the notes on each hand.
        self.hands = tuple(pile.number for pile in self.piles if pile.viewers.bit_count() == 1 < players)
        self.known, self.first_note = self.size, self.size + players + 1
        self.notes = {hand: self.first_note + place * len(cards) for place, hand in enumerate(self.hands)}
        self.watched_size = self.first_note + len(self.hands) * len(cards)

    def take(self, slots: int) -> int:
        self.size += slots
        return self.size - slots

    def owners(self, owner: str) -> int:
        return {"player": self.players, "side": self.sides}.get(owner, 1)

    def viewers(self, zone: Zone, owner: int) -> int:
        if zone.seen_by != "owner":
            return self.everyone if zone.seen_by == "all" else 0
        return self.own_seats(zone.owner, owner)

    def own_seats(self, kind: str, owner: int) -> int:
        return sum(1 << seat for seat in range(owner, self.players, self.owners(kind)))
