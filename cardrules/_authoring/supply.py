"""Finds, by reading, an opening deal that the deck cannot supply."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.steps import Action, ChangeCounter, DealCards, ShowCards, Step
from cardrules_dsl.model.terms import zone_of
from cardrules_interpreter.engine import Engine

from .causes import own_part


def opening_deals(engine: Engine) -> Iterator[tuple[DealCards, int, int]]:
    """Yield each deal from the stock that is sure to come first, with its count and how often that is dealt."""
    known = engine.settled().value

    def certain(step: Step, times: int) -> Iterator[tuple[Action | None, int]]:
        """Yield the actions that must happen and how often, with None where reading can tell no more."""
        if step.when and known(step.when) == 0:
            return
        if step.repeat_while or (step.when and known(step.when) is None):
            yield None, 0
        times *= {"player": engine.players, "side": engine.sides}.get(step.each, 1)
        for inner in step.steps:
            yield from certain(inner, times)
        if step.action:
            yield step.action, times

    for action, times in certain(engine.rules.round, 1):
        if not isinstance(action, DealCards | ShowCards | ChangeCounter):
            return
        if isinstance(action, DealCards) and not action.source and (count := known(action.count)) is not None:
            zone = zone_of(action.target)
            yield action, count, times * (len(engine.shares(zone)) if action.each and zone else 1)


def check_supply(engine: Engine) -> None:
    needed, deals, cards = 0, list[DealCards](), len(engine.cards)
    for action, count, times in opening_deals(engine):
        needed += count * times
        deals.append(action)
        if needed > cards or count < 0:
            message = f"the deal needs {needed} cards, and the deck has {cards}"
            # The likeliest cause is a number that the author changed, not the family's step that uses it.
            cause = own_part(deal.count for deal in deals[::-1]) if action.span.source.bundled else None
            related = [(action.span, "dealt here")] if cause else []
            message = message if count >= 0 else f"{count} cards cannot be dealt"
            refuse("short-deal", message, cause or action.span, related=related)
