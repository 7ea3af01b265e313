"""Works out what the options fix before any play: the cards in the deck, the players and the sides."""

from collections.abc import Mapping

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Term

from .context import Env, Observer
from .folding import value_of
from .layout import Layout
from .lowering import Lowerer


def lay_out(rules: Rules, options: Mapping[str, Value], observer: Observer | None) -> Layout:
    cards = rules.deck.cards
    context = Lowerer(rules, options, Layout(rules, cards, 1, 1), True, observer)

    def fixed(term: Term, what: str, env: Env) -> int:
        value = value_of(context.lower(term, env))
        if value is None:
            refuse("not-fixed", f"{what} may depend on options, but not on the play", term.span)
        return value

    if use := rules.use:
        envs = (context.env.bind(rules.card_in_use, context.fold.constant(n)) for n in range(1, len(cards) + 1))
        cards = [card for card, env in zip(cards, envs, strict=True) if fixed(use, "the deck", env)]
        if not cards:
            refuse("bad-value", "this leaves no cards in the deck", use.span)
    players = fixed(rules.players, "the number of players", context.env)
    if not 1 <= players <= limits.SEATS:
        refuse("limit", f"a game has from 1 to {limits.SEATS} players, not {players}", rules.players.span)
    context = Lowerer(rules, options, Layout(rules, cards, players, 1), True, observer)
    sides = fixed(rules.match["sides"], "the number of sides", context.env)
    if sides < 1 or players % sides:
        refuse("bad-value", f"{players} players cannot make {sides} equal sides", rules.match["sides"].span)
    return Layout(rules, cards, players, sides)
