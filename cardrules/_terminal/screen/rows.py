"""Lays cards out in a row. They narrow, then overlap, before they wrap to a second one."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from .canvas import Canvas, fitted
from .faces import Deck, State

CAPTION = "italic #cfe3cf"
_GAP = 2


class Drawn(NamedTuple):
    """A card, or with no id the back of a pile of some `size`. A caption stands above it. `apart` leaves a gap."""

    id: str | None
    state: State = "plain"
    caption: str = ""
    apart: bool = False
    raised: bool = False
    size: int = 0


def row_of(deck: Deck, cards: Sequence[Drawn], room: int) -> Canvas:
    """The first line is for captions, and for cards that are raised."""
    canvas, gaps = Canvas(room), _GAP * sum(card.apart for card in cards[1:])
    canvas.grow(deck.height + 1)
    shapes = [(deck.width, 1), (deck.width, 0)]
    shapes += [(width, -1) for width in range(deck.width, deck.narrowest - 1, -1)]
    fitting = ((width, gap) for width, gap in shapes if len(cards) * (width + gap) - gap + gaps <= room)
    width, gap = next(fitting, shapes[-1])
    lines: list[list[tuple[int, Drawn]]] = [[]]
    for card in cards:
        x = lines[-1][-1][0] + width + gap + _GAP * card.apart if lines[-1] else 0
        if lines[-1] and x + width > room:
            lines.append([(0, card)])
        else:
            lines[-1].append((x, card))
    for line in filter(None, lines):
        y = 1 if line is lines[0] else canvas.height + any(card.caption or card.raised for _, card in line)
        _draw_line(deck, canvas, line, max(0, (room - line[-1][0] - width) // 2), y, width)
    return canvas


def _draw_line(deck: Deck, canvas: Canvas, line: list[tuple[int, Drawn]], left: int, y: int, width: int) -> None:
    captioned = [x for x, card in line if card.caption]
    for x, card in line:
        if card.caption:
            end = min((other for other in captioned if other > x), default=canvas.width + 1 - left) - 1
            caption = fitted(card.caption, max(end - x, width))
            canvas.put(min(left + x, canvas.width - cell_len(caption)), y - 1, caption, CAPTION)
    # Where cards overlap, those that stand out keep their whole border.
    for x, card in sorted(line, key=lambda pair: pair[1].state not in ("plain", "barred")):
        if card.id:
            deck.draw(canvas, card.id, left + x, y - card.raised, width, card.state)
        else:
            deck.draw_back(canvas, left + x, y, width, card.size)
