"""The parts of a sight that every table shows."""

from collections.abc import Iterator
from contextlib import suppress

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model.holders import Zone
from cardrules_dsl.model.terms import Term
from cardrules_dsl.model.types import SEAT
from cardrules_interpreter.engine import Engine, Place, Plain, Sight, value_on

from .._words.names import Words


def shown_counters(engine: Engine, words: Words, sight: Sight) -> Iterator[tuple[str, str, int | None, str]]:
    """Yield label, kind of owner, owner and value for each labelled counter that has left its first value."""
    for counter in engine.rules.counters.values():
        start = engine.rules.starts.get(counter)
        for share in engine.shares(counter) if not counter.name.startswith("_") else ():
            value = sight.counter(share)
            if shown := words.counter(share, value):
                is_set = value is not None if counter.type == SEAT else bool(value)
                if value != _first_value(sight, start, share) if start else is_set:
                    yield shown[0], counter.owner, share.owner, shown[2]


def _first_value(sight: Sight, start: Term, share: Place) -> Plain:
    # It is worked out again among imagined cards, where a fault means nothing.
    with suppress(RulesError):
        return value_on(sight, start, share.owner or 0)
    return None


def is_worth_listing(engine: Engine, zone: Zone) -> bool:
    """A side's pile is only counted, unless cards have classes: then the very cards that were won matter."""
    return zone.owner == "player" or bool(engine.rules.deck.looks["class"])


def question(engine: Engine, sight: Sight) -> str:
    """Return the rule file's prompt for the moves on offer, if it has one."""
    names = {move.name for move in sight.moves()}
    offers = () if sight.decision is None else engine.decisions[sight.decision]
    return next(
        (prompt for offer in offers if offer.name in names and (prompt := offer.entry.fields.text("prompt"))), ""
    )
