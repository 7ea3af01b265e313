"""All that a table draws for one viewer, as JSON data in one language. Cards go by id, and `faces` names them."""

from typing import Literal, TypedDict

from .._words.narration import Sentence
from .._words.score_sheet import Rows


class Face(TypedDict):
    """`title` is a rank, or the picture on the card. `suit_number` counts from 0, for a table to give each a tint."""

    name: str
    spoken: str
    title: str
    symbol: str
    suit: str
    suit_number: int | None
    kind: str
    colour: str
    figure: str


class Seat(TypedDict):
    """`place` counts the chairs clockwise from the viewer's. `facts` are its counters, and whether it deals."""

    seat: int
    name: str
    side: int
    place: int
    to_move: bool
    facts: list[str]


class Side(TypedDict):
    name: str
    score: int


class Group(TypedDict):
    label: str
    cards: list[str]


class Pile(TypedDict):
    """`cards` are those that the viewer knows: a hand as it is held, and an ordered pile from the bottom up.

    `seats` own it. `played_by` has the seat for each card of a trick, and `groups` the cards of each class. `size` says
    how much it holds, and `text` all that is known of it.
    """

    zone: str
    owner: int | None
    role: str
    label: str
    seats: list[int]
    count: int
    cards: list[str]
    top: str | None
    played_by: dict[str, int]
    groups: list[Group]
    size: str
    text: str


class Progress(TypedDict):
    """A scoring item: each side's figure, `?` where that is not certain, and what the viewer's side still needs."""

    name: str
    label: str
    figures: list[str]
    is_scored: bool
    is_lost: bool
    note: str


class Part(TypedDict):
    kind: Literal["card", "take", "value"]
    id: str


class Choice(TypedDict):
    """A legal move. A table sends back its `text`. `action` is its label once its card has been picked.

    `words` are the label of its kind, and then of each thing that it names.
    """

    text: str
    label: str
    action: str
    parts: list[Part]
    words: list[str]


class Ahead(TypedDict):
    """A choice that the others are making now, and that the viewer is about to be asked: so many of these cards."""

    prompt: str
    choose: int
    cards: list[str]


class Trick(TypedDict):
    """`seats` has who played each of the `cards`, and `takers` whose pile they went to."""

    cards: list[str]
    seats: list[int | None]
    takers: list[int]


class Movement(TypedDict):
    source: tuple[str, int | None]
    target: tuple[str, int | None]
    count: int
    cards: list[str]


class Happening(TypedDict):
    """A move with what came of it, a deal, or a round's score. `call` is the label of a move that plays no card."""

    seat: int | None
    cards: list[str]
    takes: list[str]
    call: str
    sentences: list[Sentence]
    movements: list[Movement]
    sheet: Rows | None


class Scene(TypedDict):
    """`viewer` is None for an onlooker, who sits behind seat 0. `told` is where the next scene's story may start.

    `choose` is how many of the cards of the `moves` make one choice. They are sent back with spaces between them.
    """

    game: str
    viewer: int | None
    heading: str
    facts: list[str]
    seats: list[Seat]
    sides: list[Side]
    piles: list[Pile]
    has_classes: bool
    faces: dict[str, Face]
    scoring: list[Progress]
    notes: list[str]
    prompt: str
    choose: int
    moves: list[Choice]
    ahead: Ahead | None
    last_trick: Trick | None
    happened: list[Happening]
    told: int
    result: str


def parts_of(move: Choice, kind: str) -> list[str]:
    return [part["id"] for part in move["parts"] if part["kind"] == kind]
