"""Events -> sentences. It knows no game: the words are the rule file's names and labels."""

from collections.abc import Iterator
from itertools import groupby

from cardrules_interpreter.engine import Changed, Event, Made, Moved, Place, Redealt, Scored, Shown, Shuffled

from .names import CAPTURE, Words, counted


def _worth_telling(events: list[Event]) -> Iterator[Event]:
    """Leave out what a move's own line already says: where its cards went, or the bid that it made."""
    move = next((event.move for event in events if isinstance(event, Made)), None)
    said = {*move.cards, *move.takes} if move and (move.name == CAPTURE or not move.takes) else set()
    for event in events:
        if isinstance(event, Moved) and event.count == len(said & set(event.cards)):
            said -= set(event.cards)
        elif not (move and isinstance(event, Changed) and (event.counter.name, event.value) == (move.name, move.value)):
            yield event


def narrate(words: Words, events: list[Event]) -> list[str]:
    """Tell the events of one move, or of one deal. Scoring is left to the score sheet."""
    lines: list[str] = []
    for _, run in groupby(
        _worth_telling(events), lambda one: isinstance(one, Moved) and (one.source.name, one.target.name)
    ):
        same = list(run)
        deals = [event for event in same if isinstance(event, Moved)]
        if len({deal.target.owner for deal in deals}) > 1 and deals[0].source.owner is None:
            lines += _dealt(words, deals)
        else:
            lines += [line for event in same if (line := _sentence(words, event))]
    return lines


def _dealt(words: Words, deals: list[Moved]) -> list[str]:
    counts: dict[Place, int] = {}
    for deal in deals:
        counts[deal.target] = counts.get(deal.target, 0) + deal.count
    even, zone = len(set(counts.values())) == 1, words.zone(deals[0].target.name)
    lines = [f"Dealt to each {zone.lower()}: {counted(min(counts.values()), 'card')}"] if even else []
    for pile, count in counts.items():
        known = [card for deal in deals if deal.target == pile for card in deal.cards]
        lines += [f"To {words.pile(pile)}: {words.some(known, count)}"] if known or not even else []
    return lines


def _sentence(words: Words, event: Event) -> str | None:
    match event:
        case Made(seat, move):
            name = [] if move.name == CAPTURE and move.cards and move.takes else [move.name]
            cards = [words.some(move.cards)] if move.cards else []
            named = [] if move.value is None else [words.word(move.value)]
            takes = ["takes", words.some(move.takes)] if move.takes else []
            return f"{words.seat(seat)}: {' '.join([*name, *cards, *named, *takes])}"
        case Moved():
            return f"{words.pile(event.source)} to {words.pile(event.target)}: {words.some(event.cards, event.count)}"
        case Shown() if event.cards:
            return f"Shown in {words.pile(event.place)}: {words.some(event.cards)}"
        case Changed() if shown := words.counter(event.counter, event.value):
            label, owner, value = shown
            return f"{label} ({owner}): {value}" if owner else f"{label}: {value}"
        case Redealt(reason):
            return f"The cards are dealt again{': ' + reason if reason else '.'}"
        case Shuffled(round, dealer):
            return f"Round {round}. Dealer: {words.seat(dealer)}"
    return None


def chapters(events: list[Event]) -> list[list[Event]]:
    """Cut events at each move, score and shuffle. A score stands alone."""
    parts: list[list[Event]] = []
    for event in events:
        if not parts or isinstance(event, Made | Scored | Shuffled) or isinstance(parts[-1][0], Scored):
            parts.append([])
        parts[-1].append(event)
    return parts
