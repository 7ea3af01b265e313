"""The parts of a view that every table shows."""

from collections.abc import Iterator

from cardrules_dsl.model.rules import Zone
from cardrules_dsl.model.terms import SEAT
from cardrules_interpreter.asking.reasons import Asker
from cardrules_interpreter.runtime.slots import FIRST_DECISION, STAGE

from .._api.view import View
from .._words.names import Words


def shown_counters(words: Words, view: View) -> Iterator[tuple[str, str, int | None, str]]:
    """Yield label, kind of owner, owner and value for each labelled counter that has left its first value."""
    spelling = view._game._spelling
    for slot, (counter, owner) in spelling.counters.items():
        shown = words.counter(counter.name, owner, spelling.plain(counter.type, view._core[slot]))
        start = counter.start
        if shown and view._core[slot] != (
            Asker(spelling.program, view._core, owner or 0).value(start) if start else -(counter.type == SEAT)
        ):
            yield shown[0], counter.owner, owner, shown[2]


def is_worth_listing(view: View, zone: Zone) -> bool:
    """A side's pile is only counted, unless cards have classes: then the very cards that were won matter."""
    return zone.owner == "player" or bool(view._game._rules.deck.looks["class"])


def question(view: View) -> str:
    """Return the rule file's prompt for the moves on offer, if it has one."""
    program, names = view._game._program, {move.name for move in view.moves()}
    if not names:
        return ""
    offers = (choice.offer for choice in program.decisions[view._core[STAGE] - FIRST_DECISION].choices)
    return next(
        (prompt for offer in offers if offer.name in names and (prompt := offer.entry.fields.text("prompt"))), ""
    )
