"""A deck's faces as one SVG: each card's picture in its frame, with its index in the reader's language."""

from collections.abc import Iterable
from html import escape
from textwrap import wrap
from typing import TypedDict

from rich.cells import cell_len

from cardrules_dsl.diagnostics.wording import printable
from cardrules_dsl.model.deck import Card

from .._words.cards import CardNames
from .._words.language import capital
from .pictures import Pictures

_PAPER, _BLACK = "#fffdf6", "#1c1c24"
_INKS = {
    "red": "#c4161c",
    "yellow": "#9a6200",
    "green": "#1c6b35",
    "blue": "#1b4ba0",
    "magenta": "#96237c",
    "cyan": "#0a6c7c",
}
_FONT = "'Noto Serif', 'Times New Roman', serif"
_SMALL_FONT = "system-ui, sans-serif"
_BLANK = (
    f'<rect x=".75" y=".75" width="98.5" height="148.5" rx="8" fill="{_PAPER}" stroke="#8b8677" stroke-width="1.5"/>'
)


class Faces(TypedDict):
    """With `svg` in a page, `<use href="#ID">` draws a card in a box 100 wide and 150 high. `ids` has their IDs."""

    svg: str
    ids: dict[str, str]


def faces_of(names: CardNames, only: Iterable[str] = (), prefix: str = "face") -> Faces:
    """Faces that share a page each need a `prefix` of their own."""
    painter = _Painter(names, prefix)
    ids = {id: painter.pictures.keep(painter.face(names.cards[id])) for id in only or names.cards}
    start = '<svg xmlns="http://www.w3.org/2000/svg" class="faces" width="0" height="0" aria-hidden="true">'
    return Faces(svg=f"{start}<defs>{painter.pictures.definitions()}</defs></svg>", ids=ids)


def _text(text: str, x: float, y: float, size: float, room: float, font: str = _FONT, fill: str = "") -> str:
    """Centred, and squeezed if it would be wider than its room."""
    fit = f' textLength="{room:g}" lengthAdjust="spacingAndGlyphs"' if cell_len(text) * size * 0.62 > room else ""
    looks = f'font-size="{size:g}" font-family="{font}" font-weight="700" fill="{fill or "currentColor"}"'
    return f'<text x="{x:g}" y="{y:g}" text-anchor="middle" {looks}{fit}>{escape(printable(text))}</text>'


def _placed(sign: str, x: float, y: float, size: float) -> str:
    return f'<g transform="translate({x:g} {y:g}) scale({size / 100:g})">{sign}</g>' if sign else ""


class _Painter:
    def __init__(self, names: CardNames, prefix: str) -> None:
        self.names, self.deck, self.pictures = names, names.deck, Pictures(names.deck, prefix)
        ranks = {card.traits["rank"] for card in names.cards.values()} - {""}
        words = {rank: names.short_word("rank", rank) for rank in ranks}
        labels = (*words.values(), *(self.deck.looks["rank"][rank].label for rank in ranks))
        self.has_words = any(len(word) > 2 and not word.isdecimal() for word in labels)
        initials = {rank: word if word.isdecimal() or not self.has_words else word[:1] for rank, word in words.items()}
        # An initial serves as an index only if it tells the ranks apart.
        self.indexes = initials if len({*initials.values()}) == len(ranks) else {r: w[:3] for r, w in words.items()}

    def face(self, card: Card) -> str:
        looks = (self.deck.looks[trait].get(card.traits[trait]) for trait in ("suit", "class"))
        ink = _INKS.get(next(filter(None, (card.colour, *(look.colour for look in looks if look))), ""), _BLACK)
        suit, symbol = card.traits["suit"], self.names.symbol(card)
        sign = self.pictures.sign("suit", suit) or (_text(symbol, 0, 34, 96, 120, _SMALL_FONT) if symbol else "")
        picture = self.pictures.picture(card, sign)
        drawn = (self.scenic if self.deck.looks["class"] or not suit else self.indexed)(card, sign, picture)
        return f'<g color="{ink}"><use href="#{self.pictures.keep(_BLANK)}"/>{drawn}</g>'

    def indexed(self, card: Card, sign: str, picture: str) -> str:
        """An index in two corners, or in one where ranks have names to be written below."""
        suit, rank = card.traits["suit"], card.traits["rank"]
        index, word = self.indexes[rank], self.names.title(card.id)
        mark = _placed(sign, 15, 46, 18) or _text(self.names.short_word("suit", suit)[:3], 15, 46, 13, 24, _SMALL_FONT)
        corner = _text(index, 15, 29, 29, 24) + mark
        if not picture:
            middle = _placed(sign, 52, 76, 48) if sign else _text(index, 52, 88, 40, 44)
            picture = middle + ("" if sign else _text(self.names.word("suit", suit), 50, 104, 13, 88, _SMALL_FONT))
        if self.has_words or not self.pictures.is_two_headed(card):
            return (
                picture
                + corner
                + (_text(word, 50, 145, 11, 84, _SMALL_FONT) if self.has_words and word != index else "")
            )
        return f'{picture}{corner}<g transform="rotate(180 50 75)">{corner}</g>'

    def scenic(self, card: Card, sign: str, picture: str) -> str:
        """A picture to the edges, with its suit named below it, and the signs of its suit and class above."""
        suit, kind = card.traits["suit"], card.traits["class"]
        if picture:
            picture = f'<svg x="4" y="4" width="92" height="142" viewBox="4 4 92 142">{picture}</svg>'
        else:
            lines = wrap(self.names.title(card.id), 10, break_long_words=False)[:3]
            top = 92 - 9 * len(lines)
            picture = "".join(_text(line, 50, top + 21 * at, 19, 88) for at, line in enumerate(lines))
        badge = (
            f'<circle r="54" fill="{_PAPER}" stroke="#8b8677" stroke-width="4"/><g transform="scale(.84)">{sign}</g>'
        )
        marks = _placed(sign and badge, 20, 20, 31) + _placed(self.pictures.sign("class", kind), 81, 19, 29)
        if not suit:
            return picture + marks
        band = f'<rect x="3" y="127" width="94" height="20" rx="3" fill="{_PAPER}"/>'
        word = capital(self.names.word("suit", suit))
        word = word if sign and len(word) <= 13 else self.names.short_word("suit", suit)
        return picture + marks + band + _text(word, 50, 143, 16, 90, _SMALL_FONT, _BLACK)
