"""Works out which piles some cards or catches come from."""

from collections.abc import Mapping
from typing import NamedTuple

from .context import Context
from .expressions import (
    Across,
    Branch,
    Combined,
    Expression,
    Fallback,
    Fewest,
    FirstCard,
    Gathered,
    Gauged,
    Groups,
    Held,
    InOrder,
    Invoked,
    Joined,
    Kept,
    Known,
    LookUp,
    Loop,
    SetOperation,
    Singles,
    Spread,
    Tops,
    Variable,
    Whole,
)


class Sources(NamedTuple):
    """The cards probably lie in `piles`, and surely do if these are `complete`. They may be `in_play` all the same."""

    piles: tuple[Held, ...] = ()
    complete: bool = False
    in_play: bool = False


def keeps_seat(call: Invoked, player: Variable) -> bool:
    """Whether the current player is the same inside something shared as where it is used."""
    return dict(zip(call.shared.parameters, call.args, strict=True)).get(player, player) is player


def sources_of(cards: Expression, context: Context, given: Mapping[Expression, Sources]) -> Sources:
    """`given` has the sources of variables."""

    def of(part: Expression) -> Sources:
        return sources_of(part, context, given)

    match cards:
        case Variable() | LookUp() if cards in given:
            return given[cards]
        case Known(0):
            return Sources((), True, True)
        case Held():
            return Sources((cards,), True, True)
        case SetOperation("&", left, right):
            return max(of(left), of(right), key=lambda one: (one.complete, one.in_play, bool(one.piles)))
        case SetOperation("|", left, right) | Branch(_, left, right) | Fallback(left, right) | Joined(left, right):
            one, other = of(left), of(right)
            piles = tuple(dict.fromkeys(one.piles + other.piles))
            return Sources(piles, one.complete and other.complete, one.in_play and other.in_play)
        case Invoked(shared, args):
            own = {variable: of(arg) for variable, arg in zip(shared.parameters, args, strict=True)}
            inner = sources_of(shared.body, context, dict(own.items()))
            named = keeps_seat(cards, context.player) and all(pile.free <= {context.player} for pile in inner.piles)
            return inner if named else Sources(in_play=inner.in_play)
        case LookUp() if card := context.fold.lone_card(cards):
            return of(card)
        case InOrder("top" | "bottom") | Loop("where" | "highest" | "lowest") | FirstCard() | Gauged():
            return of(cards.parts[0])
        case Across("highest" | "lowest"):
            return of(cards.catches)
        case Spread(catches, bound, body):
            return sources_of(body, context, {**given, bound: of(catches)})
        case SetOperation() | Whole() | Singles() | Groups() | Gathered() | Tops() | Fewest() | Combined() | Kept():
            return of(cards.parts[0])
    return Sources()
