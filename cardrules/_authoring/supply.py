"""Finds, by reading, an opening deal that the deck cannot supply."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.rules import Action, Step
from cardrules_dsl.model.terms import Term
from cardrules_interpreter.compiling.lowering import Env
from cardrules_interpreter.compiling.program import Program

from .causes import own_part


def check_supply(program: Program) -> None:
    layout, lowerer = program.layout, program.settled(program.layout)

    def known(term: Term | None) -> int | None:
        node = term and lowerer.lower(term, Env(lowerer.player))
        return node.value if node and node.is_constant else None

    def certain(step: Step, times: int) -> Iterator[tuple[Action | None, int]]:
        """Yield the actions that must happen and how often, with None where reading can tell no more."""
        if step.when and known(step.when) == 0:
            return
        if step.repeat_while or (step.when and known(step.when) is None):
            yield None, 0
        times *= layout.players if step.each else 1
        for inner in step.steps:
            yield from certain(inner, times)
        if step.action:
            yield step.action, times

    needed, deals = 0, list[Action]()
    for action, times in certain(program.rules.round, 1):
        if action is None or action.verb not in ("deal", "show", "set", "add"):
            return
        count = known(action.value) if action.verb == "deal" and not action.source else None
        if count is None or not action.target:
            continue
        needed += count * times * (layout.owners(action.target.value.owner) if action.way == "each" else 1)
        deals.append(action)
        if needed > len(layout.cards) or count < 0:
            message = f"the deal needs {needed} cards, and the deck has {len(layout.cards)}"
            # The likeliest cause is a number that the author changed, not the family's step that uses it.
            cause = own_part(deal.value for deal in deals[::-1] if deal.value) if action.span.source.bundled else None
            related = [(action.span, "dealt here")] if cause else []
            message = message if count >= 0 else f"{count} cards cannot be dealt"
            refuse("short-deal", message, cause or action.span, related=related)
