"""A scene -> the table as it is seen from one chair: the seats round it, the cards in its middle, and the hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..._table.scene import Happening, Pile, Scene, Seat
from ..._words.language import Language
from ..._words.wrapping import wrapped
from .canvas import Canvas
from .faces import Deck, State
from .plates import plate, won_cards
from .rows import Drawn, row_of

_SIDE = 17
# How much of a heap is spread out.
_SPREAD = 5
_BANNER = "bold #101010 on #ffd84d"


@dataclass
class Marks:
    """What is drawn over a scene: the cards being picked, or a move that has just been `made` in it."""

    states: Mapping[str, State] = field(default_factory=dict)
    raised: frozenset[str] = frozenset()
    made: Happening | None = None
    banner: str = ""


def held_piles(scene: Scene) -> list[Pile]:
    """The piles of the seat at the bottom, its hand first."""
    own = (pile for pile in scene["piles"] if (scene["viewer"] or 0) in pile["seats"] and pile["role"] != "won")
    return sorted((pile for pile in own if pile["count"]), key=lambda pile: pile["role"] != "hand")


class Felt:
    def __init__(self, scene: Scene, marks: Marks, language: Language, width: int, height: int) -> None:
        self.scene, self.marks, self.language, self.width, self.height = scene, marks, language, width, height
        self.deck = Deck(scene["faces"], large=height >= 22 and width >= 76)
        self.played = marks.made["cards"] if marks.made else []
        self.shared = [pile for pile in scene["piles"] if not pile["seats"]]
        self.you, *others = sorted(scene["seats"], key=lambda seat: seat["place"])
        turns = {seat["seat"]: seat["place"] / len(scene["seats"]) for seat in others}
        # Won cards that are laid out need the whole width, so then everyone else sits along the top.
        edge = 0 if self.deck.has_classes else 3 / 8
        self.left = [seat for seat in others if turns[seat["seat"]] < edge][::-1]
        self.right = [seat for seat in others if turns[seat["seat"]] > 1 - edge]
        self.top = [seat for seat in others if seat not in self.left + self.right]

    def canvas(self) -> Canvas:
        top, middle, bottom, canvas = self.far_side(), self.middle(), self.near_side(), Canvas(self.width)
        spare = max(0, self.height - top.height - middle.height - bottom.height)
        margin = int(spare > 3)
        canvas.paste(top, 0, margin)
        canvas.paste(middle, 0, top.height + (spare + 1) // 2)
        y = top.height + middle.height + spare - margin
        canvas.paste(bottom, 0, y)
        canvas.grow(self.height)
        if self.marks.banner:
            lines = wrapped(f"★  {self.marks.banner}  ★", self.width - 4)
            for row, line in enumerate(["", *lines, ""], y):
                canvas.put(0, row, " " * self.width if line else "━" * self.width, _BANNER)
                canvas.centre(row, line, _BANNER)
        return canvas

    @property
    def won_lines(self) -> int:
        return 0 if not self.deck.has_classes else 2 if self.height < 24 else 3

    def far_side(self) -> Canvas:
        canvas, room = Canvas(self.width), self.width // max(1, len(self.top))
        for at, seat in enumerate(self.top):
            own = plate(self.scene, seat, self.language, room - 2 * bool(at))
            own.paste(won_cards(self.scene, seat, own.width, self.won_lines), 0, own.height)
            canvas.paste(own, at * room + 2 * bool(at), 0)
            for y in range(own.height if at and self.won_lines else 0):
                canvas.put(at * room, y, "│")
        return canvas

    def near_side(self) -> Canvas:
        canvas = won_cards(self.scene, self.you, self.width, self.won_lines)
        canvas.paste(plate(self.scene, self.you, self.language, self.width), 0, canvas.height)
        cards: list[Drawn] = []
        for pile in held_piles(self.scene):
            caption = "" if pile["role"] == "hand" and not cards else pile["label"]
            own = [self.drawn(id) for id in pile["cards"] if id not in self.played]
            own += [Drawn(None, size=hidden)] if (hidden := pile["count"] - len(pile["cards"])) else []
            cards += [card._replace(caption=caption, apart=True) if not at else card for at, card in enumerate(own)]
        canvas.paste(row_of(self.deck, cards, self.width), 0, canvas.height)
        return canvas

    def drawn(self, id: str) -> Drawn:
        taken = self.marks.made["takes"] if self.marks.made else []
        state = "chosen" if id in self.played else "lit" if id in taken else self.marks.states.get(id, "plain")
        return Drawn(id, state, raised=id in self.marks.raised)

    def middle(self) -> Canvas:
        side = _SIDE if self.left else 0
        canvas, room = Canvas(self.width), self.width - 2 * side
        trick = next((pile for pile in self.shared if self.is_trick(pile)), None)
        centre = self.trick(trick, room) if trick else self.spread([*self.shared], room)
        columns = [(0, 0.0, self.left), (self.width - side + 1, 1.0, self.right)]
        plates = [
            [plate(self.scene, seat, self.language, side - 1, align) for seat in seats] for _, align, seats in columns
        ]
        least = 2 * self.deck.height if any(pile["role"] == "trick" for pile in self.shared) else 0
        height = max(least, centre.height, *(sum(one.height + 1 for one in column) - 1 for column in plates))
        canvas.grow(height)
        canvas.paste(centre, side, (height - centre.height) // 2)
        for (x, _, _), column in zip(columns, plates, strict=True):
            gap, y = (height - sum(one.height for one in column)) / max(1, len(column)), 0
            for at, one in enumerate(column):
                canvas.paste(one, x, y + int(gap * (at + 0.5)))
                y += one.height
        return canvas

    def laid(self, pile: Pile) -> dict[int, list[str]]:
        """Return each seat's cards in a trick, with the one that is being played."""
        by = dict(pile["played_by"])
        made = self.marks.made
        if (
            made
            and made["seat"] is not None
            and any(one["target"] == (pile["zone"], None) for one in made["movements"])
        ):
            by |= dict.fromkeys(self.played, made["seat"])
        return {seat: [card for card, own in by.items() if own == seat] for seat in by.values()}

    def is_trick(self, pile: Pile) -> bool:
        laid = self.laid(pile) if pile["role"] == "trick" else {}
        return (
            bool(laid) and len(pile["played_by"]) == pile["count"] and all(len(cards) == 1 for cards in laid.values())
        )

    def trick(self, pile: Pile, room: int) -> Canvas:
        """Each card lies in front of whoever played it."""
        canvas, deck, laid = Canvas(room), self.deck, self.laid(pile)
        width = min(deck.width, max(deck.narrowest, room // (len(self.top) + 2) - 1))
        height = deck.height * max(2, len(self.left))
        span = max(1, len(self.top)) * (width + 1) - 1
        start = (room - span) // 2

        def lay(seat: Seat, x: int, y: int) -> None:
            for id in laid.get(seat["seat"], ()):
                deck.draw(canvas, id, max(0, x), y, width, self.drawn(id).state)

        canvas.grow(height)
        lay(self.you, (room - width) // 2, height - deck.height)
        for at, seat in enumerate(self.top):
            lay(seat, start + at * (width + 1), 0)
        for x, seats in ((start - width - 2, self.left), (start + span + 2, self.right)):
            for at, seat in enumerate(seats):
                lay(seat, x, (height - len(seats) * deck.height) // 2 + at * deck.height)
        free = start - (width + 3) * bool(self.left) - 1
        others = self.cards_of([other for other in self.shared if other is not pile], with_stock=True)
        if others and len(others) * (deck.width + 2) <= free:
            canvas.paste(row_of(deck, others, free), 0, (height - deck.height - 1) // 2)
        return canvas

    def spread(self, piles: list[Pile], room: int) -> Canvas:
        cards = self.cards_of(piles, with_stock=True)
        if len(cards) * self.deck.narrowest + 2 * sum(card.apart for card in cards) > room:
            cards = self.cards_of(piles, with_stock=False)
        if self.marks.made and self.marks.made["seat"] is not None:
            name, lying = self.scene["seats"][self.marks.made["seat"]]["name"], {card.id for card in cards}
            new = [id for id in self.played if id not in lying]
            cards += [Drawn(id, "chosen", "" if at else name, not at) for at, id in enumerate(new)]
        return row_of(self.deck, cards, room)

    def cards_of(self, piles: list[Pile], with_stock: bool) -> list[Drawn]:
        cards: list[Drawn] = []
        for pile in sorted(
            piles, key=lambda pile: ("stock", "spread", "heap", "trick", pile["role"]).index(pile["role"])
        ):
            ids, caption = pile["cards"], pile["label"]
            if pile["role"] == "stock" and not with_stock:
                ids = [id for id in ids if id in self.marks.states]
            elif pile["role"] == "heap" and len(ids) > _SPREAD:
                ids = [id for id in ids[:-_SPREAD] if self.marks.states.get(id) == "chosen"] + ids[-_SPREAD:]
                caption = f"{caption} ×{pile['count']}"
            hidden = pile["count"] - len(pile["cards"])
            own = [*([Drawn(None, size=pile["count"])] if hidden and with_stock else []), *map(self.drawn, ids)]
            if own and pile["top"] in ids and len(own) > 1:
                own[-1] = own[-1]._replace(caption=self.language.phrase("top"))
            if own:
                own[0] = own[0]._replace(caption=caption, apart=True)
            cards += own
        return cards
