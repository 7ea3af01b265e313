"""What happened in a match, as one viewer saw it and would be told it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardrules_interpreter.engine import Event, Made, Moment, Moved, Scored, ScoreSheet, Viewer, as_seen_by

from .._words.lexicon import Lexicon
from .._words.narration import Narrator, chapters
from .._words.score_sheet import Rows, score_rows, totals_before
from .._words.seats import Seats
from .scene import Happening, Movement


def is_gathered(lexicon: Lexicon, moment: Moment) -> bool:
    offer = lexicon.offers.get(moment.made.move.name) if moment.made else None
    return bool(offer and lexicon.rules and offer.entry in lexicon.rules.display.gather)


def start_of_choice(lexicon: Lexicon, moments: Sequence[Moment], at: int) -> int:
    """Return the first of the moments that were gathered into one choice with this one."""

    def goes_on(earlier: Moment, later: Moment) -> bool:
        one, other = earlier.made, later.made
        return bool(one and other and (one.seat, one.move.name) == (other.seat, other.move.name) and _is_bare(earlier))

    while at > 1 and is_gathered(lexicon, moments[at]) and goes_on(moments[at - 1], moments[at]):
        at -= 1
    return at


def last_turn(lexicon: Lexicon, moments: Sequence[Moment], seats: Sequence[int]) -> int:
    """Return the moment at which the latest choice of one of these seats began. The start stands for none."""
    latest_first = range(len(moments) - 1, 0, -1)
    at = next((at for at in latest_first if (made := moments[at].made) and made.seat in seats), 0)
    return start_of_choice(lexicon, moments, at)


def _is_bare(moment: Moment) -> bool:
    """Whether nothing came of a move but that its card was set aside. Everyone sees that much."""
    return sum(event.count if isinstance(event, Moved) else 2 for event in moment.events[1:] if _is_public(event)) <= 1


def _is_public(event: Event) -> bool:
    return isinstance(event, Moved | Scored)


class Story:
    def __init__(self, lexicon: Lexicon, seats: Seats, viewer: Viewer) -> None:
        self.lexicon, self.seats, self.viewer, self.narrator = lexicon, seats, viewer, Narrator(lexicon, seats)

    def whole(self, moments: Sequence[Moment], to_move: int | None) -> int:
        """Return how many moments can be told: a choice of several cards waits until all are chosen."""
        last = moments[-1]
        is_open = is_gathered(self.lexicon, last) and last.made and last.made.seat == to_move and _is_bare(last)
        return start_of_choice(self.lexicon, moments, len(moments) - 1) if is_open else len(moments)

    def tell(
        self, moments: Sequence[Moment], span: range, sheets: Sequence[ScoreSheet], scores: Sequence[int]
    ) -> Iterator[Happening]:
        """`sheets` and `scores` are as they stand after the last of the moments."""
        for at in span:
            first = start_of_choice(self.lexicon, moments, at)
            if at + 1 < len(moments) and start_of_choice(self.lexicon, moments, at + 1) == first:
                continue
            for part in chapters(self.events(moments[first : at + 1])):
                made = part[0] if isinstance(part[0], Made) else None
                happening = Happening(seat=None, cards=[], takes=[], call="", sentences=[], movements=[], sheet=None)
                if isinstance(part[0], Scored):
                    happening["sheet"] = self.sheet(sheets, part[0].index, scores)
                else:
                    happening["sentences"] = self.narrator.tell(part, at + 1 - first)
                    happening["movements"] = [_movement(event) for event in part if isinstance(event, Moved)]
                if made:
                    happening["seat"], happening["cards"], happening["takes"] = (
                        made.seat,
                        [*made.move.cards],
                        [*made.move.takes],
                    )
                    if not (made.secret or made.move.cards):
                        happening["call"] = self.lexicon.move_label(made.move, self.seats.names)
                    self.add_gains(happening, made.seat, moments[at], part)
                yield happening

    def add_gains(self, happening: Happening, seat: int, moment: Moment, part: list[Event]) -> None:
        """A new item is hailed as soon as its cards are taken, before the stock is turned."""
        from_stock = (self.narrator.places.role(event.source) == "stock" for event in part if isinstance(event, Moved))
        at = max(1, len(happening["sentences"]) - sum(from_stock))
        happening["sentences"][at:at] = self.narrator.gains(seat, moment.gains)

    def events(self, run: Sequence[Moment]) -> list[Event]:
        events = [event for moment in run for event in as_seen_by(self.viewer, moment.events)]
        made = [event for event in events if isinstance(event, Made)]
        if len(made) < 2:
            return events
        move = replace(made[0].move, cards=tuple(card for one in made for card in one.move.cards))
        return [Made(made[0].seat, move, made[0].secret), *(event for event in events if not isinstance(event, Made))]

    def sheet(self, sheets: Sequence[ScoreSheet], index: int, scores: Sequence[int]) -> Rows:
        title = self.lexicon.language.phrase("Score of round {number}", number=sheets[index].number)
        heads = [title, *map(self.seats.side, range(self.seats.sides))]
        return score_rows(self.lexicon, heads, sheets[index], totals_before(sheets[index + 1 :], scores))


def _movement(event: Moved) -> Movement:
    source, target = (event.source.name, event.source.owner), (event.target.name, event.target.owner)
    return Movement(source=source, target=target, count=event.count, cards=[*event.cards])
