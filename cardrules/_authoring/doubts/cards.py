"""Rules that pick or count other cards than their author thinks."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.findings import Diagnostic
from cardrules_dsl.model import terms
from cardrules_dsl.model.terms import zone_of
from cardrules_dsl.model.types import CATCHES

from .case import Case, doubt, instead, plain
from .spots import Spot


def cards(case: Case) -> Iterator[Diagnostic]:
    for spot in case.own:
        around = spot.around.term if spot.around else None
        match spot.term:
            case terms.AsCatches(cards=terms.Where() as picked) if getattr(around, "type", None) == CATCHES:
                if isinstance(around, terms.Arithmetic):
                    message = "these cards are one catch, which is taken all at once"
                    yield doubt("wrong-cards", message, picked.span, **instead(picked, f"singles({picked.span.text})"))
            case terms.Call(function="first", args=(pile,)) if (zone := zone_of(pile)) and zone.ordered:
                gauge, end = case.gauge(pile), "bottom" if zone.role == "trick" else "top"
                if gauge and gauge.most > 1:
                    message = "`first` goes by the order of the deck, and not of the pile"
                    yield doubt("wrong-cards", message, spot.term.span, **instead(spot.term, f"{end}({pile.text})"))
            case terms.Call(function="top", args=(pile,)) if (zone := zone_of(pile)) and zone.role == "trick":
                gauge = case.gauge(pile)
                if getattr(around, "trait", "") == "suit" and spot.home.key == "card" and gauge and gauge.most > 1:
                    message = "the top of a trick is the last card played, and not the lead"
                    yield doubt("wrong-cards", message, spot.term.span, **instead(spot.term, f"bottom({pile.text})"))
            case terms.Call(function="count", args=(pile,)) if (zone := zone_of(pile)) and zone.role == "won":
                yield from _cards_for_tricks(case, spot)


def _cards_for_tricks(case: Case, spot: Spot) -> Iterator[Diagnostic]:
    if not any(zone.role == "trick" for zone in case.rules.zones.values()) or spot.home.key == "most":
        return
    around, players = spot.around.term if spot.around else None, case.engine.players
    other = next((part for part in around.parts if part is not spot.term), None) if around else None
    number = case.fixed.known(plain(other)) if other else None
    is_few = number is not None and 0 < number <= len(case.engine.cards) // players and number % players != 0
    is_scored = (
        spot.home.key == "points" and getattr(around, "sign", "*") in ("*", "-") and "trick" in spot.home.entry.name
    )
    if is_scored or (
        isinstance(around, terms.Comparison) and is_few and not (around.sign in (">=", "<") and number == 1)
    ):
        help = f"a trick is {players} cards" + (
            "; write `tricks`" if ("values", "tricks") in case.rules.merged.scope(case.top) else ""
        )
        yield doubt("wrong-cards", "this counts cards, and not tricks", spot.term.span, help=help)
