"""Finds, by reading, an opening deal that the deck cannot supply."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.steps import Action, ChangeCounter, DealCards, ShowCards, Step
from cardrules_dsl.model.terms import zone_of
from cardrules_interpreter.engine import Engine

from .causes import own_part


def check_supply(engine: Engine) -> None:
    known, cards = engine.settled().value, len(engine.cards)

    def certain(step: Step, times: int) -> Iterator[tuple[Action | None, int]]:
        """Yield the actions that must happen and how often, with None where reading can tell no more."""
        if step.when and known(step.when) == 0:
            return
        if step.repeat_while or (step.when and known(step.when) is None):
            yield None, 0
        times *= engine.players if step.each else 1
        for inner in step.steps:
            yield from certain(inner, times)
        if step.action:
            yield step.action, times

    needed, deals = 0, list[DealCards]()
    for action, times in certain(engine.rules.round, 1):
        if not isinstance(action, DealCards | ShowCards | ChangeCounter):
            return
        if not isinstance(action, DealCards) or action.source or (count := known(action.count)) is None:
            continue
        needed += count * times * (len(engine.shares(zone)) if action.each and (zone := zone_of(action.target)) else 1)
        deals.append(action)
        if needed > cards or count < 0:
            message = f"the deal needs {needed} cards, and the deck has {cards}"
            # The likeliest cause is a number that the author changed, not the family's step that uses it.
            cause = own_part(deal.count for deal in deals[::-1]) if action.span.source.bundled else None
            related = [(action.span, "dealt here")] if cause else []
            message = message if count >= 0 else f"{count} cards cannot be dealt"
            refuse("short-deal", message, cause or action.span, related=related)
