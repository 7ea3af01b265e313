"""The card and the move that a person is pointing at."""

from cardrules_interpreter.engine import Engine, Move, Place, Sight

from ..._api.notation import IllegalMove
from ..._table.sitting import Sitting


def seat_of(sight: Sight) -> int:
    """The full screen is always drawn for a seat."""
    assert isinstance(sight.viewer, int)
    return sight.viewer


def own_cards(engine: Engine, sight: Sight) -> list[tuple[str, list[str]]]:
    """Return the seat's own zones that hold cards, each sorted as a player would hold it."""
    suits = [*engine.rules.deck.looks["suit"], ""]
    places = {card.id: suits.index(card.traits["suit"]) for card in engine.cards}
    zones = (zone for zone in engine.rules.zones.values() if zone.owner == "player")
    held = [(zone, sight.cards(Place(zone.name, seat_of(sight)))) for zone in zones]
    return [
        (zone.name, ids[::-1] if zone.ordered else sorted(ids, key=places.__getitem__)) for zone, ids in held if ids
    ]


class Picker:
    def __init__(self, sitting: Sitting, sight: Sight) -> None:
        self.sitting, self.moves = sitting, sight.moves()
        playable = list(dict.fromkeys(card for move in self.moves for card in move.cards))
        held = [id for _, ids in own_cards(sitting.engine, sight) for id in ids]
        self.playable = set(playable)
        # Cards to play that are not in the hand, such as one turned up from the stock.
        self.waiting = [card for card in playable if card not in held]
        self.cards = [*self.waiting, *held] if playable else []
        self.card = next((card for card in self.cards if card in self.playable), None)
        self.choice = 0
        # A click plays a card only once the person has themselves pointed at it.
        self.pointed = False

    @property
    def choices(self) -> list[Move]:
        return sorted(
            (move for move in self.moves if move.cards in ((), (self.card,))), key=lambda move: not move.cards
        )

    @property
    def move(self) -> Move | None:
        return next(iter(self.choices[self.choice :]), None)

    def point_at(self, card: str | None, choice: int = 0) -> None:
        self.card, self.choice, self.pointed = card, choice, True

    def point_at_move(self, move: Move) -> None:
        self.point_at(move.cards[0] if move.cards else self.card)
        self.choice = self.choices.index(move)

    def step_card(self, step: int) -> None:
        if self.card:
            self.point_at(self.cards[(self.cards.index(self.card) + step) % len(self.cards)])
        else:
            self.step_choice(step)

    def step_choice(self, step: int) -> None:
        self.choice = (self.choice + step) % max(len(self.choices), 1)

    def point_at_catch_with(self, card: str) -> None:
        choices = self.choices
        later = ((self.choice + step) % len(choices) for step in range(1, len(choices) + 1))
        self.choice = next((index for index in later if card in choices[index].takes), self.choice)

    def refusal(self) -> str:
        if self.card and self.card not in self.playable:
            try:
                self.sitting.index_of(self.card)
            except IllegalMove as error:
                return str(error)
        return ""
