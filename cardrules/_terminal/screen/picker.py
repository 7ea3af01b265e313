"""The parts of a move that a person has picked so far, and the moves that they can still lead to."""

from ..._table.scene import Choice, Scene, parts_of
from .faces import State
from .felt import Marks, held_piles


class Picker:
    def __init__(self, scene: Scene) -> None:
        self.moves, self.wanted = scene["moves"], scene["choose"]
        playable = list(dict.fromkeys(card for move in self.moves for card in parts_of(move, "card")))
        self.playable, self.held = set(playable), [id for pile in held_piles(scene) for id in pile["cards"]]
        # Cards to play that are not in the hand, such as one turned up from the stock.
        self.waiting = [card for card in playable if card not in self.held]
        self.cards = [*self.waiting, *self.held] if playable else []
        self.card = next((card for card in self.cards if card in self.playable), None)
        self.choice = 0
        # Where several cards make one choice, those that have been set aside for it.
        self.gathered: list[str] = []
        # A click plays a card only once the person has themselves pointed at it.
        self.pointed = False

    @property
    def choices(self) -> list[Choice]:
        fitting = (move for move in self.moves if self.card in parts_of(move, "card") or not parts_of(move, "card"))
        return sorted(fitting, key=lambda move: not parts_of(move, "card"))

    @property
    def move(self) -> Choice | None:
        return next(iter(self.choices[self.choice :]), None)

    @property
    def is_complete(self) -> bool:
        return len(self.gathered) == self.wanted

    def point_at(self, card: str | None) -> None:
        self.card, self.choice, self.pointed = card, 0, True

    def point_at_moves(self, texts: list[str]) -> None:
        moves = [move for text in texts for move in self.moves if move["text"] == text]
        self.point_at(next(iter(parts_of(moves[0], "card")), self.card))
        self.choice = self.choices.index(moves[0])
        self.gathered = [card for move in moves for card in parts_of(move, "card")] * (self.wanted > 1)

    def step_card(self, step: int) -> None:
        if self.card:
            self.point_at(self.cards[(self.cards.index(self.card) + step) % len(self.cards)])
        else:
            self.step_choice(step)

    def step_choice(self, step: int) -> None:
        self.choice = (self.choice + step) % max(len(self.choices), 1)

    def toggle(self) -> None:
        if self.card in self.gathered:
            self.gathered.remove(self.card)
        elif self.card in self.playable and not self.is_complete:
            self.gathered.append(self.card)

    def point_at_catch_with(self, card: str) -> None:
        choices = self.choices
        later = ((self.choice + step) % len(choices) for step in range(1, len(choices) + 1))
        self.choice = next((index for index in later if card in parts_of(choices[index], "take")), self.choice)

    def marks(self) -> Marks:
        states: dict[str, State] = {id: "barred" for id in self.held if self.playable and id not in self.playable}
        states |= {id: "takeable" for move in self.choices for id in parts_of(move, "take")}
        states |= {id: "lit" for id in (*(parts_of(self.move, "take") if self.move else ()), *self.gathered)}
        states |= dict.fromkeys(parts_of(self.move, "card") if self.move and self.wanted == 1 else (), "lit")
        states |= {self.card: "chosen"} if self.card else {}
        is_raised = self.wanted == 1 and self.card in self.held and self.card in self.playable
        return Marks(states, frozenset([self.card] if self.card and is_raised else self.gathered))
