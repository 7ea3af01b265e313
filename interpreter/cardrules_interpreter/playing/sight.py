"""What a seat has seen of the present deal. It is worked out only when asked for, by playing the deal again."""

from dataclasses import dataclass

from ..compiling.program import Program
from ..runtime.slots import CARD_BITS, LABEL_SHIFT, MADE, MOVED, PLACED, SHOWN
from .positions import Event, Opening, Run, make_move, take_events


@dataclass(frozen=True)
class Watch:
    """The deal's events and the table's notes on hidden hands, up to some move."""

    opening: Opening
    moves: int
    core: list[int]
    notes: list[int]
    events: tuple[Event, ...]


def catch_up(watch: Watch | None, run: Run) -> Watch:
    program, code = run.program, run.program.telling
    if watch is None or watch.opening is not run.opening:
        core, notes = list(run.opening.core), [0] * len(program.hands) * len(program.layout.cards)
        code.play(core, run.opening.label << LABEL_SHIFT, 0)
        watch = Watch(run.opening, run.opening.moves, core, notes, tuple(take_events(program, core)))
        code.clear_notes(core, notes)
    for index in run.indexes(watch.moves):
        legal: list[int] = []
        code.list_moves(watch.core, legal)
        core, notes, (head, taken) = watch.core[:], watch.notes[:], legal[2 * index : 2 * index + 2]
        events = make_move(program, core, head, taken)
        code.take_notes(watch.core, core, head, taken, notes)
        watch = Watch(watch.opening, watch.moves + 1, core, notes, (*watch.events, *events))
    return watch


def as_seen_by(program: Program, seat: int, event: Event) -> Event | None:
    """Return an event without the cards that a seat could not name. `seen` then holds how many there were."""
    if event.kind in (MOVED, SHOWN):
        known = event.seen[seat] if event.seen else event.cards
        return event._replace(cards=known, seen=(event.cards.bit_count(),))
    if event.kind == MADE and event.one != seat and program.choice(event.other).offer.secret:
        return Event(MADE, event.one, event.other & ~CARD_BITS, 0, ())
    return None if event.kind == PLACED else event._replace(seen=())


def disguise(program: Program, core: list[int], seat: int) -> list[int]:
    """Return a core that keeps what a seat knows, with made-up cards and seeds in place of the rest."""
    layout, deal = program.layout, program.blank_core()
    program.telling.imagine(core, seat, [], 0, deal)
    for pile in layout.piles:
        if pile.order:
            # The slots above a pile's top still hold the cards that were dealt from it.
            count = deal[layout.masks + pile.number].bit_count()
            deal[pile.order + count : pile.order + len(layout.cards)] = [0] * (len(layout.cards) - count)
    return deal


def cards_in(program: Program, core: list[int], pile: int) -> list[int]:
    """Return the numbers of a pile's cards, from the top if it is ordered."""
    mask, order = core[program.layout.masks + pile], program.layout.piles[pile].order
    if order:
        return [bit.bit_length() for bit in reversed(core[order : order + mask.bit_count()])]
    return [number for number in range(1, mask.bit_length() + 1) if mask >> number - 1 & 1]
