"""What is shown at each seat: its name, the backs of its cards, its counters, and the cards that it has won."""

from rich.cells import cell_len

from ..._table.scene import Pile, Scene, Seat
from ..._words.language import Language
from ..._words.wrapping import wrapped
from ..lines import labelled
from .canvas import Canvas, fitted
from .faces import BACK, ink_of

Piece = tuple[str, str]
_NAME, _TO_MOVE = "bold #ffffff on #0b3a1e", "bold #101010 on #ffd84d"


def _pieces(scene: Scene, seat: Seat, language: Language, room: int) -> list[Piece]:
    name = fitted(seat["name"], max(6, min(room, 26) - 3))
    pieces = [(f"▸{name} ", _TO_MOVE) if seat["to_move"] else (f" {name} ", _NAME)]
    for pile in sorted(scene["piles"], key=lambda pile: pile["role"] != "hand"):
        if pile["seats"][:1] != [seat["seat"]] or not pile["count"]:
            continue
        if pile["role"] == "won":
            pieces += [(labelled(language, pile["label"], pile["size"]), "")] * (not pile["groups"])
        elif seat["place"] and pile["role"] == "hand":
            hidden = pile["count"] - len(pile["cards"])
            pieces += [("▒" * hidden if hidden <= 13 else f"▒▒▒ {hidden}", BACK)] * bool(hidden)
            pieces += [(scene["faces"][id]["name"], ink_of(scene["faces"][id])) for id in pile["cards"]]
        elif seat["place"]:
            pieces.append((labelled(language, pile["label"], pile["text"]), ""))
    return [*pieces, *((fact, "") for fact in seat["facts"])]


def flowed(pieces: list[Piece], room: int, align: float) -> Canvas:
    """Put pieces on as few lines as will hold them. `align` is 0 for the left, and 1 for the right."""
    lines: list[list[tuple[int, Piece]]] = [[]]
    x = 0
    for piece in (
        (line, style) for text, style in pieces for line in (wrapped(text, room) if cell_len(text) > room else [text])
    ):
        if lines[-1]:
            x += 1 if piece[1] and lines[-1][-1][1][1] else 2
        if lines[-1] and x + cell_len(piece[0]) > room:
            lines, x = [*lines, []], 0
        lines[-1].append((x, piece))
        x += cell_len(piece[0])
    canvas = Canvas(room)
    for y, line in enumerate(filter(None, lines)):
        left = int(align * (room - line[-1][0] - cell_len(line[-1][1][0])))
        for x, (text, style) in line:
            canvas.put(left + x, y, text, style)
    return canvas


def plate(scene: Scene, seat: Seat, language: Language, room: int, align: float = 0.5) -> Canvas:
    return flowed(_pieces(scene, seat, language, room), room, align)


def won_cards(scene: Scene, seat: Seat, room: int, lines: int) -> Canvas:
    """Class by class. Cards go by their titles where there is room, and else as marks in their colours."""
    piles = [pile for pile in scene["piles"] if pile["seats"][:1] == [seat["seat"]] and pile["groups"]]
    for longest in (24, 9, 6, 0):
        canvas = flowed([piece for pile in piles for piece in _groups(scene, pile, longest)], room, 0.5)
        if canvas.height <= lines:
            break
    canvas.grow(lines)
    return canvas


def _groups(scene: Scene, pile: Pile, longest: int) -> list[Piece]:
    pieces: list[Piece] = []
    for group in pile["groups"]:
        faces = [scene["faces"][id] for id in group["cards"]]
        pieces.append((f"{group['label']} ×{len(faces)}", ""))
        marks: dict[Piece, int] = {}
        for face in faces:
            # The name of the class is no news.
            title = " ".join(word for word in face["title"].split() if word.lower() != group["label"].lower())
            if title:
                marks[title, ink_of(face)] = marks.get((title, ink_of(face)), 0) + 1
        for (title, ink), count in marks.items():
            text = fitted(title, longest) + f" ×{count}" * (count > 1) if longest else title[0].upper() * count
            pieces.append((text, ink))
    return pieces
