"""A sight -> the cards and the lines of text that the screen shows."""

from functools import lru_cache

from cardrules_interpreter.engine import Made, Move, Sight, Standing

from ..._table.sitting import Sitting
from ..._table.status import shown_counters
from ..._words.names import CAPTURE, Words, counted
from .faces import State, face_of, short_name, widths
from .picker import Picker, own_cards, seat_of
from .widgets import Drawn

# How much of a tall pile is spread out.
_SPREAD = 8


class ScreenWords(Words):
    """Nothing is typed on the full screen, so cards go by their looks and not their ids."""

    def card(self, id: str) -> str:
        assert self.rules
        return short_name(self.rules.deck, self.cards[id])


class Drawing:
    def __init__(self, sitting: Sitting) -> None:
        self.game, self.engine, self.words = sitting.game, sitting.engine, sitting.words
        self.zones = self.engine.rules.zones
        self.faces = {card.id: face_of(self.engine.rules.deck, card) for card in self.engine.cards}
        self.widths, self.rows = widths(list(self.faces.values())), max(face.rows for face in self.faces.values())
        # Every key redraws the screen, and few change the sight.
        self.standings = lru_cache(maxsize=1)(self.engine.standings().of)

    def heading(self, sight: Sight) -> str:
        options = self.game.options
        goal = f" · to {options['target']}" if "target" in options else ""
        if "rounds" in options:
            goal = f" of {options['rounds']}"
        return f"{self.game.name} · round {sight.round}{goal} · {self.words.scores(sight.scores)}"

    def facts(self, sight: Sight) -> list[str]:
        """Return the table's own counters and hidden piles, then a few words on each seat."""
        words, counters = self.words, list(shown_counters(self.engine, self.words, sight))
        shared = [f"{label}: {value}" for label, _, owner, value in counters if owner is None]
        seats = {seat: ["dealer"] * (seat == sight.dealer) for seat in range(self.game.players)}
        for pile in self.engine.piles:
            name, zone, count = pile.name, self.zones[pile.name], sight.count(pile)
            if pile.owner is None and zone.seen_by != "all" and count:
                shared.append(f"{words.zone(name)}: {count}")
            elif pile.owner is not None and count and (zone.owner == "side" or pile.owner != seat_of(sight)):
                known = sight.cards(pile) if zone.owner == "player" else []
                seats[pile.owner].append(
                    f"{words.zone(name).lower()} {counted(count, 'card') if zone.owner == 'side' else count}"
                    + (f" ({words.some(known)})" if known else "")
                )
        for label, _, owner, value in counters:
            if owner is not None:
                seats[owner].append(f"{label.lower()} {value}")
        around = [(seat_of(sight) + step) % self.game.players for step in range(self.game.players)]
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

    def hand(self, sight: Sight, picker: Picker | None) -> list[Drawn]:
        return [
            Drawn(
                id,
                self.faces[id],
                self.state(id, picker, True),
                "" if n else f"Your {self.words.zone(zone).lower()}",
                not n,
            )
            for zone, ids in own_cards(self.engine, sight)
            for n, id in enumerate(ids)
        ]

    def middle(self, sight: Sight, picker: Picker | None, made: tuple[int, Move] | None = None) -> list[Drawn]:
        """The cards between the players. `made` is a move to show on top of them, before its cards are gathered."""
        moves = [(event.seat, event.move) for event in sight.events if isinstance(event, Made)]
        played = {move.cards[0]: seat for seat, move in [*moves, *([made] if made else [])] if move.cards}
        shown: list[Drawn] = []
        piles = sorted(
            (p for p in self.engine.piles if p.owner is None),
            key=lambda p: (p.name != "table", self.zones[p.name].seen_by != "all"),
        )
        for pile in piles:
            name, ordered = pile.name, self.zones[pile.name].ordered
            ids = sight.cards(pile)[::-1] if ordered else sight.cards(pile)
            ids = [id for id in ids if not (made and id in made[1].cards)]
            new = list(made[1].cards) if made and pile is piles[0] else []
            # A small ordered pile is a trick, and each card is captioned with who played it.
            trick = ordered and len(ids + new) <= self.game.players and all(id in played for id in ids + new)
            label = self.words.zone(name)
            if ordered and not trick and len(ids) > _SPREAD:
                label = f"{label}: top of {sight.count(pile)}"
                ids = [id for id in ids[:-_SPREAD] if picker and id in picker.playable] + ids[-_SPREAD:]
            for n, id in enumerate(ids + new):
                state = "chosen" if id in new else "lit" if made and id in made[1].takes else self.state(id, picker)
                caption = self.words.seat(played[id]) if trick or id in new else "" if n else label
                shown.append(Drawn(id, self.faces[id], state, caption, not trick and (not n or id in new)))
        return shown

    def choice(self, move: Move) -> str:
        words = self.words
        named = [] if move.value is None else [words.word(move.value)]
        if move.takes:
            return " ".join(["take" if move.name == CAPTURE else move.name, *named, words.some(move.takes)])
        return " ".join([move.name, *map(words.card, move.cards), *named])

    def scoring(self, sight: Sight, width: int) -> list[str]:
        """One line an item, with the viewer's side first."""
        sides = [(seat_of(sight) + step) % self.game.sides for step in range(self.game.sides)]
        standings = sorted(
            self.standings(sight, sides[0]), key=lambda one: (set(one.figures) == {0}, one.lost, one.missing)
        )
        room = min(
            max((len(one.item.label) for one in standings), default=0),
            max(14, width - 3 * len(sides) - (20 if any(map(self.lack, standings)) else 3)),
        )
        return [
            f"{one.item.label if len(one.item.label) <= room else one.item.label[: room - 1] + '…':<{room}} "
            + " ".join(f"{'?' if one.figures[side] is None else one.figures[side]:>2}" for side in sides)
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

    def piles(self, sight: Sight) -> list[str]:
        piles = (pile for pile in self.engine.piles if self.zones[pile.name].owner == "side")
        return [f"{self.words.pile(pile)}: {self.words.some(sight.cards(pile), sight.count(pile))}" for pile in piles]
