"""A figure of a report, and those that a study adds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from cardrules_interpreter.engine import Engine, Studied

from .statistics import Ratio

STUDY = "study"


@dataclass(frozen=True)
class Figure:
    """`key` is its path in the JSON, and `group` its heading for people.

    One that `is_of_design` says how good the game is, and not who wins or what scores.
    """

    key: tuple[str | int, ...]
    group: str
    label: str
    ratio: Ratio
    percent: bool = False
    is_of_design: bool = False


def study_figures(engine: Engine, blocks: dict[int, Studied]) -> Iterator[Figure]:
    def figure(key: tuple[str, ...], group: str, label: str, sums: Callable[[Studied], tuple[int, int]]) -> Figure:
        ratio = Ratio({block: sums(studied) for block, studied in blocks.items()})
        return Figure((STUDY, *key), group, label, ratio, percent=key[0] != "cards", is_of_design=True)

    def card_figure(id: str) -> Figure:
        group = "Points a round above the other sides, for whoever is dealt"
        return figure(("cards", id), group, id, lambda one: (one.cards[id][1], 12 * one.cards[id][0]))

    def habit_figure(name: str, label: str) -> Figure:
        return figure(("habits", name), habits, f"Always “{label}”", lambda one: one.kinds[name][::-1])

    def luck(one: Studied) -> tuple[int, int]:
        """What a seat gains in every deal is no luck, so its mean, `total / plays`, is taken off its margins."""
        usual = sum(
            2 * total * (total * one.deals - plays * own) for total, own in zip(totals, one.margins, strict=True)
        )
        return plays**2 * one.products + usual, plays**2 * one.squares + usual

    plays = 2 * sum(one.deals for one in blocks.values())
    totals = [*map(sum, zip(*(one.margins for one in blocks.values()), strict=True))]
    group, habits = "Luck and decisions", "Turns at which a habit is clearly wrong"
    yield figure(("luck",), group, "Share of the margin that the deal settles", luck)
    yield figure(("forced_turns",), group, "Turns with one move", lambda one: (one.turns - one.free_turns, one.turns))
    yield figure(("real_decisions",), group, "Turns with a real decision", lambda one: (one.real_turns, one.turns))
    yield figure(("grabbing",), habits, "Taking what looks best at once", lambda one: (one.greedy_errs, one.free_turns))
    kinds = (habit_figure(offer.name, offer.entry.label) for offer in engine.rules.offers)
    yield from (one for one in kinds if one.ratio.below)
    cards = (one for card in engine.cards if (one := card_figure(card.id)).ratio.below)
    yield from sorted(cards, key=lambda one: -one.ratio.value)
