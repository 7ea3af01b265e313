"""A view -> the cards and the lines of text that the screen shows."""

from cardrules_interpreter.runtime.slots import DEALER, ROUND

from ..._api.notation import Move
from ..._api.view import View
from ..._table.sitting import Sitting
from ..._table.standings import Standing, Standings
from ..._table.status import shown_counters
from ..._words.names import CAPTURE, Words, counted
from .faces import State, face_of, short_name, widths
from .picker import Picker, own_cards
from .widgets import Shown

# How much of a tall pile is spread out.
_SPREAD = 8


class ScreenWords(Words):
    """Nothing is typed on the full screen, so cards go by their looks and not their ids."""

    def card(self, id: str) -> str:
        assert self.rules
        return short_name(self.rules.deck, self.cards[id])


class Drawing:
    def __init__(self, sitting: Sitting) -> None:
        self.game, self.words, self.layout = sitting.game, sitting.words, sitting.game._program.layout
        self.faces = {card.id: face_of(self.game._rules.deck, card) for card in self.layout.cards}
        self.widths, self.rows = widths(list(self.faces.values())), max(face.rows for face in self.faces.values())
        self.standings = Standings(self.game)

    def heading(self, view: View) -> str:
        options = self.game.options
        goal = f" · to {options['target']}" if "target" in options else ""
        if "rounds" in options:
            goal = f" of {options['rounds']}"
        return f"{self.game.name} · round {view._core[ROUND]}{goal} · {self.words.scores(view.scores)}"

    def facts(self, view: View) -> list[str]:
        """Return the table's own counters and hidden piles, then a few words on each seat."""
        words, counters = self.words, list(shown_counters(self.words, view))
        shared = [f"{label}: {value}" for label, _, owner, value in counters if owner is None]
        seats = {seat: ["dealer"] * (seat == view._core[DEALER]) for seat in range(self.game.players)}
        for pile in self.layout.piles:
            name, count = pile.zone.name, view.count(pile.zone.name, pile.owner)
            if pile.owner is None and pile.zone.seen_by != "all" and count:
                shared.append(f"{words.zone(name)}: {count}")
            elif pile.owner is not None and count and (pile.zone.owner == "side" or pile.owner != view.seat):
                known = view.cards(name, pile.owner) if pile.zone.owner == "player" else []
                seats[pile.owner].append(
                    f"{words.zone(name).lower()} {counted(count, 'card') if pile.zone.owner == 'side' else count}"
                    + (f" ({words.some(known)})" if known else "")
                )
        for label, _, owner, value in counters:
            if owner is not None:
                seats[owner].append(f"{label.lower()} {value}")
        around = [(view.seat + step) % self.game.players for step in range(self.game.players)]
        return [*shared, *(f"{words.seat(seat)}: {', '.join(seats[seat])}" for seat in around if seats[seat])]

    def state(self, id: str, picker: Picker | None, held: bool = False) -> State:
        if picker is None:
            return "plain"
        if id == picker.card:
            return "chosen"
        if picker.move and id in picker.move.takes:
            return "lit"
        if any(id in move.takes for move in picker.choices):
            return "takeable"
        return "barred" if held and picker.playable and id not in picker.playable else "plain"

    def hand(self, view: View, picker: Picker | None) -> list[Shown]:
        return [
            Shown(
                id,
                self.faces[id],
                self.state(id, picker, True),
                "" if n else f"Your {self.words.zone(zone).lower()}",
                not n,
            )
            for zone, ids in own_cards(view)
            for n, id in enumerate(ids)
        ]

    def middle(self, view: View, picker: Picker | None, made: tuple[int, Move] | None = None) -> list[Shown]:
        """The cards between the players. `made` is a move to show on top of them, before its cards are gathered."""
        played = {move.cards[0]: seat for seat, move in [*view._moves_made(), *([made] if made else [])] if move.cards}
        shown: list[Shown] = []
        piles = sorted(
            (p for p in self.layout.piles if p.owner is None), key=lambda p: (p.zone.name != "table", not p.viewers)
        )
        for pile in piles:
            name = pile.zone.name
            ids = view.cards(name)[::-1] if pile.order else view.cards(name)
            ids = [id for id in ids if not (made and id in made[1].cards)]
            new = list(made[1].cards) if made and pile is piles[0] else []
            # A small ordered pile is a trick, and each card is captioned with who played it.
            trick = bool(pile.order) and len(ids + new) <= self.game.players and all(id in played for id in ids + new)
            label = self.words.zone(name)
            if pile.order and not trick and len(ids) > _SPREAD:
                label = f"{label}: top of {view.count(name)}"
                ids = [id for id in ids[:-_SPREAD] if picker and id in picker.playable] + ids[-_SPREAD:]
            for n, id in enumerate(ids + new):
                state = "chosen" if id in new else "lit" if made and id in made[1].takes else self.state(id, picker)
                caption = self.words.seat(played[id]) if trick or id in new else "" if n else label
                shown.append(Shown(id, self.faces[id], state, caption, not trick and (not n or id in new)))
        return shown

    def choice(self, move: Move) -> str:
        words = self.words
        if move.takes:
            return f"{'take' if move.name == CAPTURE else move.name} {words.some(move.takes)}"
        return " ".join(
            [move.name, *map(words.card, move.cards), *([] if move.value is None else [words.word(move.value)])]
        )

    def scoring(self, view: View, width: int) -> list[str]:
        """One line an item, with the viewer's side first."""
        sides = [(view.seat + step) % self.game.sides for step in range(self.game.sides)]
        standings = self.standings.of(view)
        room = min(
            max((len(one.label) for one in standings), default=0),
            max(14, width - 3 * len(sides) - (20 if any(map(self.lack, standings)) else 3)),
        )
        return [
            f"{one.label if len(one.label) <= room else one.label[: room - 1] + '…':<{room}} "
            + " ".join(f"{one.figures[side]:>2}" for side in sides)
            + f" {self.lack(one)}".rstrip()
            for one in standings
        ]

    def lack(self, standing: Standing) -> str:
        if standing.lost:
            return "out of reach"
        if standing.missing > len(standing.lacks) or standing.missing > 3:
            return f"lacks {standing.missing}"
        cards = (self.words.cards[id] for id in standing.lacks)
        names = [card.name.replace("_", " ") or self.words.card(card.id) for card in cards]
        return f"lacks {', '.join(names)}" if names else ""

    def piles(self, view: View) -> list[str]:
        piles = (pile for pile in self.layout.piles if pile.zone.owner == "side")
        counts = ((pile.zone.name, pile.owner, view.count(pile.zone.name, pile.owner)) for pile in piles)
        return [
            f"{self.words.pile(name, owner)}: {self.words.some(view.cards(name, owner), count)}"
            for name, owner, count in counts
        ]
