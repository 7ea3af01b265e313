"""Finds the drawings that a deck declares, and gathers them as SVG with all the parts that they use."""

from html import escape

from cardrules_dsl.model.deck import Card, Deck
from cardrules_dsl.reading.drawings import Shape, is_written_out, read_shapes, sheet

# Its pictures serve any suit that has only a sign.
_ORDINARY = "french"
# In a picture for a whole rank, this stands for the sign of the card's own suit.
_OWN_SIGN = "#suit"


class Pictures:
    """Each method returns SVG that draws the thing, or nothing. `parts` must be in the same document."""

    def __init__(self, deck: Deck, prefix: str) -> None:
        self.deck, self.prefix = deck, prefix
        self.parts: dict[str, str] = {}

    def sign(self, trait: str, word: str) -> str:
        """A suit's or a class's, in a box from -50 to 50."""
        drawing = self.deck.looks[trait][word].drawing if word else ""
        return f'<use href="#{self.part(drawing)}"/>' if drawing else ""

    def picture(self, card: Card, sign: str) -> str:
        """A card's, in a box 100 wide and 150 high. `sign` is whatever stands for its suit."""
        if card.drawing:
            return f'<use href="#{self.part(card.drawing)}"/>'
        suit, rank = card.traits["suit"], card.traits["rank"]
        drawing = self.deck.looks["suit"][suit].drawing if suit else ""
        name, _, stem = (_ORDINARY, "", "") if is_written_out(drawing) or not drawing else drawing.partition("/")
        if not sign or (name == _ORDINARY and self.deck.looks["class"]) or (not drawing and not rank.isdecimal()):
            return ""
        found = next((id for id in (f"{stem}-{rank}", f"_{rank}") if id in sheet(name)), None)
        return self.written(sheet(name)[found], name, self.keep(sign)) if found else ""

    def is_two_headed(self, card: Card) -> bool:
        """Whether its picture leaves room for a second index."""
        drawing = self.deck.looks["suit"][card.traits["suit"]].drawing
        return not drawing or is_written_out(drawing) or drawing.startswith(f"{_ORDINARY}/")

    def keep(self, markup: str) -> str:
        """Ids only count up, so nothing from a rule file becomes one."""
        return self.parts.setdefault(markup, f"{self.prefix}{len(self.parts)}")

    def part(self, drawing: str) -> str:
        if is_written_out(drawing):
            return self.keep(self.written(read_shapes(drawing)))
        name, _, id = drawing.partition("/")
        return self.keep(self.written(sheet(name)[id], name))

    def written(self, shape: Shape, sheet_name: str = "", own_sign: str = "") -> str:
        attributes = dict(shape.attributes)
        if target := attributes.get("href"):
            is_own = target == _OWN_SIGN
            used = own_sign if is_own else self.keep(self.written(sheet(sheet_name)[target[1:]], sheet_name, own_sign))
            attributes["href"] = f"#{used}"
        start = shape.tag + "".join(
            f' {name}="{escape(" ".join(value.split()))}"' for name, value in attributes.items()
        )
        inside = escape(shape.text) + "".join(self.written(inner, sheet_name, own_sign) for inner in shape.inner)
        return f"<{start}>{inside}</{shape.tag}>" if inside else f"<{start}/>"

    def definitions(self) -> str:
        return "".join(f'<g id="{id}">{markup}</g>' for markup, id in self.parts.items())
