"""Events -> sentences, one for each thing that happened. It knows no game: a rule file words its moves and steps."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypedDict

from cardrules_dsl.model.entries import Entry
from cardrules_interpreter.engine import (
    Changed,
    Earned,
    Event,
    Made,
    Moved,
    Place,
    Redealt,
    Scored,
    Shown,
    Shuffled,
    named_by,
)

from .lexicon import Lexicon
from .passages import UNSEEN
from .places import Places
from .seats import Seats
from .unworded import Unworded

Deed = Moved | Shown | Changed


class Sentence(TypedDict):
    text: str
    fanfare: bool


class Teller(NamedTuple):
    """Whose words tell an event, and of which seat."""

    entry: Entry | None
    seat: int | None
    fanfare: bool


def chapters(events: Sequence[Event]) -> list[list[Event]]:
    """Cut events at each move, score and shuffle. A score stands alone."""
    parts: list[list[Event]] = []
    for event in events:
        if not parts or isinstance(event, Made | Scored | Shuffled) or isinstance(parts[-1][0], Scored):
            parts.append([])
        parts[-1].append(event)
    return parts


class Narrator:
    def __init__(self, lexicon: Lexicon, seats: Seats) -> None:
        self.lexicon, self.seats, self.language = lexicon, seats, lexicon.language
        self.places, self.unworded = Places(lexicon, seats), Unworded(lexicon, seats)
        self.lineages = lexicon.lineages
        self.fanfares = set(lexicon.rules.display.fanfare if lexicon.rules else ())

    def tell(self, events: Sequence[Event], times: int = 1) -> list[Sentence]:
        """Tell one chapter, unless it is a score. A move that was gathered was made so many `times`."""
        first = events[0]
        moved = next((event.count for event in events if isinstance(event, Moved)), 0)
        told = [self.opening(first, times, moved)] if isinstance(first, Made | Shuffled) else []
        for _, alike in groupby(self.unsaid(events), lambda event: isinstance(event, Earned)):
            run = [*alike]
            told += [self.earned(event) for event in run if isinstance(event, Earned)]
            told += self.deeds([event for event in run if isinstance(event, Deed)])
        for event in events:
            if isinstance(event, Redealt):
                told.append(Sentence(text=self.unworded.redeal(self.lexicon.reason(event.reason)), fanfare=False))
        return [sentence for sentence in told if sentence["text"]]

    def deeds(self, deeds: list[Deed]) -> Iterator[Sentence]:
        for teller, pairs in groupby(zip(self.tellers(deeds), deeds, strict=True), lambda pair: pair[0]):
            run = [deed for _, deed in pairs]
            texts = self.worded(teller.entry, teller.seat, run) if teller.entry else self.unworded.deeds(run)
            yield from (Sentence(text=text, fanfare=teller.fanfare) for text in texts)

    def earned(self, event: Earned) -> Sentence:
        engine = self.lexicon.engine
        entry = engine.lines.get(event.item) if engine else None
        text = self.words_for(entry, event.seat, {"value": event.points}) if entry else None
        fanfare = bool(engine and engine.rules.display.fanfare_for_scoring)
        return Sentence(text=self.unworded.earned(event) if text is None else text, fanfare=fanfare)

    def gains(self, seat: int, gains: Sequence[tuple[str, int]]) -> list[Sentence]:
        lines = self.lexicon.engine.lines if self.lexicon.engine else {}
        texts = (
            self.words_for(lines[name], seat, {"value": points}) or self.unworded.gain(seat, name, points)
            for name, points in gains
            if not self.lexicon.is_unsaid(lines[name])
        )
        return [Sentence(text=text, fanfare=True) for text in texts]

    def opening(self, event: Made | Shuffled, times: int, moved: int) -> Sentence:
        """Cards that were played together in secret are counted by how many were `moved` first."""
        if isinstance(event, Shuffled):
            return Sentence(text=self.unworded.shuffle(event), fanfare=False)
        move, offer, cards = event.move, self.lexicon.offers.get(event.move.name), self.lexicon.cards
        count = times if offer and offer.cards else len(move.cards) or moved * bool(offer and offer.plays_several)
        blanks: dict[str, object] = dict.fromkeys(("card", "cards"), cards.some(move.cards, count))
        blanks |= {"taken": cards.some(move.takes), "named": self.lexicon.named(move, self.seats.names)}
        said = self.lexicon.each_named(move, self.seats.names)
        for one, value, text in zip(offer.names if offer else (), named_by(move), said, strict=False):
            kind = one.local.type.kind
            blanks[one.local.name] = value if kind == "number" else cards.the(str(value)) if kind == "card" else text
        # Words that quote what a secret move names or takes cannot be said to those who did not see it.
        if event.secret and offer:
            unseen = [*(one.local.name for one in offer.names), "named"] if offer.names and move.value is None else []
            blanks |= dict.fromkeys(unseen + ["taken"] * (bool(offer.takes) and not move.takes), UNSEEN)
        told = self.words_for(offer.entry, event.seat, blanks) if offer else None
        told = None if told and UNSEEN in told else told
        fanfare = bool(offer and offer.entry in self.fanfares)
        return Sentence(text=self.unworded.move(event, count) if told is None else told, fanfare=fanfare)

    def words_for(self, entry: Entry, seat: int | None, blanks: dict[str, object]) -> str | None:
        player = "" if seat is None else self.seats.names[seat]
        own = (
            self.lexicon.text(entry, "told_you", player=player, **blanks)
            if seat == self.seats.you is not None
            else None
        )
        return self.lexicon.text(entry, "told", player=player, **blanks) if own is None else own

    def unsaid(self, events: Sequence[Event]) -> Iterator[Event]:
        """Leave out what the move's own sentence says: where its cards went, or the bid that it made."""
        made = events[0] if isinstance(events[0], Made) else None
        move, offer = (made.move, self.lexicon.offers.get(made.move.name)) if made else (None, None)
        is_worded = bool(offer and self.covers(offer.entry, offer.entry))
        said = {*move.cards, *move.takes} if move and (self.lexicon.is_plain(move) or is_worded) else set()
        is_unseen = bool(is_worded and made and offer and offer.plays_several and not made.move.cards)
        for event in events:
            if is_unseen and isinstance(event, Moved):
                is_unseen = False
                continue
            is_played = isinstance(event, Moved) and event.count == len(said & {*event.cards})
            if isinstance(event, Moved) and is_played and (is_worded or self.places.role(event.target) != "hand"):
                said -= {*event.cards}
            elif not (
                move and isinstance(event, Changed) and (event.counter.name, event.value) == (move.name, move.value)
            ):
                yield event

    def covers(self, entry: Entry, inner: Entry) -> bool:
        found = self.lexicon.passages.find(entry, "told") if self.lexicon.passages else None
        return bool(found and inner in found.reach.entries)

    def tellers(self, deeds: list[Deed]) -> list[Teller]:
        """A counter that is nobody's own is told in one breath with what the same step does for somebody."""
        tellers = [*map(self.teller, deeds)]
        loose = {at for at, deed in enumerate(deeds) if isinstance(deed, Changed) and deed.counter.owner is None}
        for step, places in ((-1, range(1, len(deeds))), (1, range(len(deeds) - 2, -1, -1))):
            for at in places:
                if at in loose and at + step not in loose and self.entry_for(deeds[at]) is tellers[at + step].entry:
                    tellers[at] = tellers[at + step]
                    loose.remove(at)
        return tellers

    def entry_for(self, deed: Deed) -> Entry | None:
        lineage = self.lineages[deed.cause.step] if deed.cause else ()
        return next((entry for entry in lineage if entry.name and self.covers(entry, lineage[0])), None)

    def teller(self, deed: Deed) -> Teller:
        entry = self.entry_for(deed)
        fanfare = bool(deed.cause and not self.fanfares.isdisjoint(self.lineages[deed.cause.step]))
        if not entry or not deed.cause:
            return Teller(None, None, fanfare)
        holders = self.holders(deed)
        seat = holders[0] if len(holders) == 1 else deed.cause.seat
        needs_seat = entry.section == "steps" and self.lexicon.has_blank(entry, "told", "player")
        return Teller(None if seat is None and needs_seat else entry, seat, fanfare)

    def holders(self, deed: Deed) -> list[int]:
        if isinstance(deed, Changed):
            return self.places.keepers(deed.counter)
        return self.places.holders(deed.place if isinstance(deed, Shown) else deed.target)

    def worded(self, entry: Entry, seat: int | None, deeds: list[Deed]) -> list[str]:
        if entry.section == "moves":
            return []
        # It speaks of what it shows, or else of the first cards that it moves and those that go the same way.
        moves = [deed for deed in deeds if isinstance(deed, Moved)]
        moved: list[Moved | Shown] = [deed for deed in deeds if isinstance(deed, Shown)]
        moved = moved or [move for move in moves if move.target == moves[0].target]
        count, changes = sum(deed.count for deed in moved), [deed for deed in deeds if isinstance(deed, Changed)]
        sources: list[Place] = [deed.source for deed in moved if isinstance(deed, Moved)]
        givers = self.places.holders(sources[0]) if sources else []
        blanks: dict[str, object] = {
            "cards": self.lexicon.cards.some([card for deed in moved for card in deed.cards], count),
            "count": count,
            "giver": self.seats.listed(givers),
            "value": self.value(changes[-1]) if changes else "",
        }
        return [self.words_for(entry, seat, blanks) or ""]

    def value(self, change: Changed) -> int | str:
        assert self.lexicon.rules
        type = self.lexicon.rules.counters[change.counter.name].type
        if type.kind == "seat":
            return self.seats.names[change.value] if isinstance(change.value, int) else self.language.phrase("nobody")
        return (
            change.value
            if type.kind == "number" and isinstance(change.value, int)
            else self.lexicon.value(change.value, type)
        )
