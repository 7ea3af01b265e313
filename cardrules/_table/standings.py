"""Each scoring item as it stands, from one seat's view alone."""

from dataclasses import dataclass
from typing import Any

from cardrules_dsl.model.rules import Item
from cardrules_interpreter.compiling.expressions import Node
from cardrules_interpreter.compiling.sites import Fault

from .._api.game import Game
from .._api.view import View

# A figure that differs between this many imagined deals depends on unseen cards, and is not shown.
_DEALS = 6


@dataclass(frozen=True)
class Standing:
    """`figures` has each side's points, or what a `most` compares. `missing` counts the cards that the viewer's side
    still needs, `lacks` names those of them that can be named, and `lost` is whether other sides hold too many.
    """

    label: str
    figures: list[str]
    missing: int = 0
    lacks: tuple[str, ...] = ()
    lost: bool = False


class Standings:
    def __init__(self, game: Game) -> None:
        self.program = program = game._program
        self.tally = program.settled(program.layout).tally
        self.seat = self.tally.lowerer.player
        self.items = [item for item in program.rules.scoring if item.entry in program.live_lines]
        self.functions: dict[Node, Any] = {}
        self.latest: tuple[View, list[Standing]] | None = None

    def value(self, node: Node, core: list[int], side: int) -> Any:
        if node not in self.functions:
            self.functions[node] = self.program.function(node, "p")
        try:
            return self.functions[node](core[:], side)
        except Fault:
            # An item need not make sense until the round is over.
            return "?"

    def of(self, view: View) -> list[Standing]:
        """Every key redraws the screen, and few change the view."""
        if self.latest is None or self.latest[0] is not view:
            self.latest = view, self.work_out(view)
        return self.latest[1]

    def work_out(self, view: View) -> list[Standing]:
        deals = [view._core[:] for _ in range(_DEALS)]
        for word, deal in enumerate(deals):
            self.program.telling.imagine(view._core, view.seat, [], word, deal)
        standings = [self.standing(item, view, deals) for item in self.items]
        return sorted(standings, key=lambda one: (not set(one.figures) - {"0"}, one.lost, one.missing))

    def standing(self, item: Item, view: View, deals: list[list[int]]) -> Standing:
        layout, tally = self.program.layout, self.tally
        shown = tally.measure(item.most[0], self.seat) if item.most else tally.points(item, self.seat)
        values = [{self.value(shown, deal, side) for deal in deals} for side in range(layout.sides)]
        figures = [str(*found) if len(found) == 1 else "?" for found in values]
        side, core = view.seat % layout.sides, view._core
        needs, rest = tally.needs(tally.condition(item, self.seat))
        if (
            item.most
            or sum(need.number for need in needs) < 2
            or figures[side] != "0"
            or self.value(rest, core, side) != 1
        ):
            return Standing(item.entry.label, figures)
        others = (pile for pile in layout.piles if pile.zone.owner == "side" and pile.owner != side)
        gone = sum(core[layout.masks + pile.number] for pile in others) & view._known()
        missing, lacks, lost = 0, 0, False
        for need in needs:
            held = {self.value(need.held, deal, side) for deal in deals}
            if len(held) > 1 or "?" in held:
                return Standing(item.entry.label, figures)
            cards = held.pop()
            missing = max(missing, need.number - cards.bit_count())
            lacks |= need.among & ~cards if need.number == need.among.bit_count() else 0
            lost = lost or (need.among & ~gone).bit_count() < need.number
        return Standing(item.entry.label, figures, max(missing, lacks.bit_count()), layout.ids(lacks), lost)
