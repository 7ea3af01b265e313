"""How a card looks. Its state shows in the shape of its border too, for terminals without colour."""

import textwrap
from dataclasses import dataclass
from typing import Literal

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from cardrules_dsl.model.deck import Card, Deck, Look

State = Literal["plain", "barred", "chosen", "lit", "takeable"]
_BORDERS = {"plain": "╭─╮│╰╯", "barred": "┌┄┐┆└┘", "chosen": "┏━┓┃┗┛", "lit": "╔═╗║╚╝", "takeable": "╒═╕│╘╛"}
_PAPER = {"plain": "#f4f1e8", "barred": "#bdbdb6", "chosen": "#bfe3ff", "lit": "#ffd84d", "takeable": "#fff0b3"}
_INKS = {
    "red": "#c01010",
    "yellow": "#946200",
    "green": "#0f6b1f",
    "blue": "#1440b0",
    "magenta": "#8c1a8c",
    "cyan": "#006b73",
}
_BLACK = "#101010"


@dataclass(frozen=True)
class Face:
    """`top` and `bottom` are written in the border. `names` are tried in turn for one that fits between them."""

    top: str
    names: tuple[str, ...]
    bottom: str
    ink: str
    rows: int

    def draw(self, width: int, state: State, overlapped: bool = False) -> list[Text]:
        """An overlapped card has no right edge: its neighbour's left edge serves."""
        left_top, line, right_top, side, left_bottom, right_bottom = list(_BORDERS[state])
        inner = width - 2 + overlapped
        wrapped = [textwrap.wrap(name, inner, break_long_words=False) for name in self.names]
        fitting = (rows for rows in wrapped if len(rows) <= self.rows and all(cell_len(row) <= inner for row in rows))
        middle = next(fitting, wrapped[0])
        top = self.top if cell_len(self.top) <= inner else self.top.split()[0]
        lines = [(left_top, _fitted(top, inner, line), right_top)]
        lines += [(side, _fitted(text.center(inner), inner, " "), side) for text in [*middle, "", ""][: self.rows]]
        lines.append((left_bottom, _fitted(self.bottom, inner, line), right_bottom))
        style = f"{self.ink} on {_PAPER[state]}"
        return [
            Text.assemble(left, (text, "bold"), "" if overlapped else right, style=style) for left, text, right in lines
        ]


def _fitted(text: str, width: int, filler: str) -> str:
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return text + filler * (width - cell_len(text))


def short_name(deck: Deck, card: Card) -> str:
    """A card's name within a line of text."""
    suit = deck.looks["suit"].get(card.traits["suit"])
    if suit and suit.symbol:
        return deck.looks["rank"][card.traits["rank"]].label + suit.symbol
    if not suit or suit.label in card.label or sum(other.label == card.label for other in deck.cards) == 1:
        return card.label or card.id
    return f"{_suit_name(card, suit).split()[0]} {card.label}" if card.label else card.id


def _suit_name(card: Card, suit: Look) -> str:
    """A short key such as `jan` stands before its label, and replaces a long one."""
    key = card.traits["suit"].capitalize()
    return (
        f"{key} {suit.label}" if len(key) <= 3 and key != suit.label else suit.label if len(suit.label) <= 10 else key
    )


def face_of(deck: Deck, card: Card) -> Face:
    suit, rank, kind = (deck.looks[trait].get(card.traits[trait]) for trait in ("suit", "rank", "class"))
    ink = _INKS.get((suit and suit.colour) or (kind and kind.colour) or "", _BLACK)
    if not suit or not rank:
        return Face("", (card.label, card.id) if card.label else (card.id,), "", ink, 2 if kind else 1)
    if kind:
        # Cards pair by what stands in the top border.
        names = (card.label, card.name.replace("_", " ")) if card.name else (card.label,)
        return Face(_suit_name(card, suit), names if card.label != kind.label else ("",), kind.label, ink, 2)
    if card.label:
        return Face(suit.symbol, (rank.label,), suit.label, ink, 1)
    return Face("", (f"{rank.label}{suit.symbol}" if suit.symbol else card.id,), "", ink, 1)


def widths(faces: list[Face]) -> tuple[int, int]:
    """Return the least and the most that a deck's cards should be wide."""
    words = [word for face in faces for word in (face.top, face.bottom, *face.names[0].split())]
    most = min(max(5, 2 + max(map(cell_len, words))), 15)
    return (min(10, most) if any(face.rows > 1 for face in faces) else most), most
