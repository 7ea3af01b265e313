"""The card and the move that a person is pointing at."""

from ..._api.notation import IllegalMove, Move
from ..._api.view import View
from ..._table.sitting import Sitting


def own_cards(view: View) -> list[tuple[str, list[str]]]:
    """Return the seat's own zones that hold cards, each sorted as a player would hold it."""
    game = view._game
    deck, cards = game._rules.deck, {card.id: card for card in game._program.layout.cards}
    suits = [*deck.looks["suit"], ""]
    zones = (zone for zone in game._rules.zones.values() if zone.owner == "player")
    held = [(zone, view.cards(zone.name, view.seat)) for zone in zones]
    return [
        (z.name, ids[::-1] if z.ordered else sorted(ids, key=lambda id: suits.index(cards[id].traits["suit"])))
        for z, ids in held
        if ids
    ]


class Picker:
    def __init__(self, sitting: Sitting, view: View) -> None:
        self.sitting, self.moves = sitting, view.moves()
        playable = list(dict.fromkeys(card for move in self.moves for card in move.cards))
        held = [id for _, ids in own_cards(view) for id in ids]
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
                self.sitting.match._index_of(self.card)
            except IllegalMove as error:
                return str(error)
        return ""
