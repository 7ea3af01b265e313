"""Works out what the options fix before any play: the cards in the deck, the players and the sides."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import compress

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import RulesError, refuse
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Term

from .context import Env, Observer
from .expressions import LookUp
from .folding import value_of
from .layout import Layout
from .lowering import Lowerer


def _for_every_card(context: Lowerer, use: Term) -> Sequence[int]:
    """Most conditions fold to one table, which is far quicker than asking of each card."""
    card = context.fold.card_variable("card")
    with suppress(RulesError):
        table = context.lower(use, context.env.bind(context.rules.card_in_use, card))
        if isinstance(table, LookUp) and table.index is card:
            return table.table[1:]
    return ()


def lay_out(rules: Rules, options: Mapping[str, Value], observer: Observer | None) -> Layout:
    cards = rules.deck.cards
    context = Lowerer(rules, options, Layout(rules, cards, 1, 1), True, observer)

    def fixed(term: Term, what: str, env: Env) -> int:
        value = value_of(context.lower(term, env))
        if value is None:
            refuse("not-fixed", f"{what} may depend on options, but not on the play", term.span)
        return value

    if use := rules.use:
        fold, numbers = context.fold, range(1, len(cards) + 1)
        kept = _for_every_card(context, use) or [
            fixed(use, "the deck", context.env.bind(rules.card_in_use, fold.constant(number))) for number in numbers
        ]
        cards = list(compress(cards, kept))
        if not cards:
            refuse("bad-value", "this leaves no cards in the deck", use.span)
    players = fixed(rules.players, "the number of players", context.env)
    if not 1 <= players <= limits.SEATS:
        refuse("limit", f"a game has from 1 to {limits.SEATS} players, not {players}", rules.players.span)
    context = Lowerer(rules, options, Layout(rules, cards, players, 1), True, observer)
    sides = fixed(rules.match["sides"], "the number of sides", context.env)
    if sides < 1 or players % sides:
        refuse("bad-value", f"{players} players cannot make {sides} equal sides", rules.match["sides"].span)
    secret = {entry for entry, term in rules.secrets.items() if fixed(term, "`secret`", context.env)}
    return Layout(rules, cards, players, sides, secret)
