"""Sentences for the events that no words of the rule file tell. They go by the roles of the piles."""

from collections.abc import Sequence
from itertools import groupby

from cardrules_interpreter.engine import Changed, Earned, Made, Moved, Place, Shown, Shuffled

from .lexicon import Lexicon
from .places import Places
from .seats import Seats


class Unworded:
    def __init__(self, lexicon: Lexicon, seats: Seats) -> None:
        self.lexicon, self.seats, self.places = lexicon, seats, Places(lexicon, seats)
        self.language, self.some = lexicon.language, lexicon.cards.some

    def by(self, seat: int, yours: str, theirs: str) -> str:
        return yours if seat == self.seats.you else theirs

    def shuffle(self, event: Shuffled) -> str:
        phrase, parts = self.language.phrase, {"number": event.round, "player": self.seats.names[event.dealer]}
        return self.by(
            event.dealer,
            phrase("Round {number}. You deal.", **parts),
            phrase("Round {number}. {player} deals.", **parts),
        )

    def redeal(self, reason: str) -> str:
        phrase = self.language.phrase
        return (
            phrase("The cards are dealt again: {reason}.", reason=reason)
            if reason
            else phrase("The cards are dealt again.")
        )

    def move(self, made: Made, count: int) -> str:
        move, seat, phrase = made.move, made.seat, self.language.phrase
        choice = " ".join(filter(None, [self.lexicon.move_name(move.name), self.lexicon.named(move, self.seats.names)]))
        parts = {"player": self.seats.names[seat], "card": self.some(move.cards, count), "choice": choice}
        parts["taken"] = self.some(move.takes)
        if move.takes and self.lexicon.is_plain(move):
            return self.by(
                seat,
                phrase("You take {taken} with {card}.", **parts),
                phrase("{player} takes {taken} with {card}.", **parts),
            )
        if self.lexicon.is_plain(move):
            return self.by(seat, phrase("You play {card}.", **parts), phrase("{player} plays {card}.", **parts))
        if cards := (*move.cards, *move.takes) or count:
            parts["card"] = parts["card"] if isinstance(cards, int) else self.some(cards)
            yours = phrase("You choose “{choice}”, with {card}.", **parts)
            return self.by(seat, yours, phrase("{player} chooses “{choice}”, with {card}.", **parts))
        return self.by(seat, phrase("You choose “{choice}”.", **parts), phrase("{player} chooses “{choice}”.", **parts))

    def earned(self, event: Earned) -> str:
        plural, parts = (
            self.language.plural,
            {"player": self.seats.names[event.seat], "item": self.lexicon.item(event.item)},
        )
        return self.by(
            event.seat,
            plural("{item}: you score {n} point.", "{item}: you score {n} points.", event.points, **parts),
            plural("{item}: {player} scores {n} point.", "{item}: {player} scores {n} points.", event.points, **parts),
        )

    def gain(self, seat: int, item: str, points: int) -> str:
        plural, parts = self.language.plural, {"item": self.lexicon.item(item), "player": self.seats.names[seat]}
        return self.by(
            seat,
            plural("{item}! It is worth {n} point to you.", "{item}! It is worth {n} points to you.", points, **parts),
            plural(
                "{item}! It is worth {n} point to {player}.",
                "{item}! It is worth {n} points to {player}.",
                points,
                **parts,
            ),
        )

    def deeds(self, deeds: Sequence[Moved | Shown | Changed]) -> list[str]:
        told: list[str] = []
        for is_deal, run in groupby(deeds, self.is_deal):
            same = [*run]
            told += self.dealt([deed for deed in same if isinstance(deed, Moved)]) if is_deal else map(self.deed, same)
        return told

    def is_deal(self, deed: Moved | Shown | Changed) -> bool:
        roles = (self.places.role(deed.source), self.places.role(deed.target)) if isinstance(deed, Moved) else ()
        return roles == ("stock", "hand") and isinstance(deed, Moved) and len(self.places.holders(deed.target)) == 1

    def dealt(self, deals: list[Moved]) -> list[str]:
        hands: dict[Place, list[Moved]] = {}
        for deal in deals:
            hands.setdefault(deal.target, []).append(deal)
        counts = {hand: sum(deal.count for deal in own) for hand, own in hands.items()}
        language, is_even = self.language, len(hands) == self.seats.players > 1 and len({*counts.values()}) == 1
        told = [
            language.plural("Everyone is dealt a card.", "Everyone is dealt {n} cards.", min(counts.values()))
        ] * is_even
        for hand, own in hands.items():
            known, seat = [card for deal in own for card in deal.cards], self.places.holders(hand)[0]
            parts = {
                "player": self.seats.names[seat],
                "cards": self.some(self.lexicon.cards.in_order(known), counts[hand]),
            }
            if known or not is_even:
                told.append(
                    self.by(
                        seat,
                        language.phrase("You get {cards}.", **parts),
                        language.phrase("{player} gets {cards}.", **parts),
                    )
                )
        return told

    def deed(self, deed: Moved | Shown | Changed) -> str:
        if isinstance(deed, Changed):
            return self.changed(deed)
        return self.moved(deed) if isinstance(deed, Moved) else self.shown(deed) if deed.cards else ""

    def moved(self, event: Moved) -> str:
        language, places, count = self.language, self.places, event.count
        cards, holders = self.some(event.cards, count), places.holders(event.target)
        source, target = places.pile(event.source), places.pile(event.target)
        is_open = getattr(self.lexicon.zone(event.target.name), "seen_by", "all") == "all"
        if (
            places.role(event.source) == "stock" != places.role(event.target)
            and not holders
            and is_open
            and event.cards
        ):
            return language.plural("{cards} is turned up.", "{cards} are turned up.", count, cards=cards)
        if places.role(event.target) in ("won", "hand") and holders:
            if self.seats.you in holders:
                return language.phrase("You take {cards} from {pile}.", cards=cards, pile=source)
            names = self.seats.listed(holders)
            return language.plural(
                "{players} takes {cards} from {pile}.",
                "{players} take {cards} from {pile}.",
                len(holders),
                players=names,
                cards=cards,
                pile=source,
            )
        if event.source == event.target:
            return language.plural(
                "{cards} changes place in {pile}.", "{cards} change places in {pile}.", count, cards=cards, pile=source
            )
        parts = {"cards": cards, "source": source, "target": target}
        return language.plural(
            "{cards} goes from {source} to {target}.", "{cards} go from {source} to {target}.", count, **parts
        )

    def shown(self, event: Shown) -> str:
        language, cards, holders = self.language, self.some(event.cards), self.places.holders(event.place)
        if len(holders) != 1:
            parts = {"cards": cards, "pile": self.places.pile(event.place)}
            return language.plural(
                "{cards} is seen in {pile}.", "{cards} are seen in {pile}.", len(event.cards), **parts
            )
        theirs = language.phrase("{player} shows {cards}.", player=self.seats.names[holders[0]], cards=cards)
        return self.by(holders[0], language.phrase("You show {cards}.", cards=cards), theirs)

    def changed(self, event: Changed) -> str:
        shown = self.places.counter(event.counter, event.value)
        return self.count(event.counter, *shown) if shown else ""

    def count(self, share: Place, label: str, value: str) -> str:
        phrase, seats = self.language.phrase, self.places.keepers(share)
        if not seats:
            return phrase("{label}: {value}.", label=label, value=value)
        if self.seats.you in seats:
            return phrase("{label}: {value} for you.", label=label, value=value)
        names = self.seats.listed(seats)
        return phrase("{label}: {value} for {players}.", label=label, value=value, players=names)
