"""A small fixed set of actions that spell every move: its name, its card, its value, then its catch card by card."""

from cardrules_dsl.model.rules import Offer
from cardrules_dsl.model.terms import RANGE
from cardrules_interpreter.compiling.listing import move_env
from cardrules_interpreter.compiling.lowering import Env

from .._api.game import Game
from .._api.notation import Move

# Numbers up to this have an action each. Where a move may name others, numbers are spelt digit by digit.
_MOST_NUMBER = 99


class Actions:
    def __init__(self, game: Game) -> None:
        self.game, offers = game, game._rules.offers
        named = [choice.offer.name for choice in game._program.choices.values() if not choice.bare]
        words = [word for offer in offers if offer.names for word in offer.named.type.members]
        ends = [end for offer in offers if offer.names and not offer.named.type.members for end in self.ends(offer)]
        self.by_digits = not all(0 <= end <= _MOST_NUMBER for end in ends)
        numbers = list("0123456789-") if self.by_digits else range(max(ends, default=-1) + 1)
        values = (f"value {value}" for value in (*words, *numbers))
        self.names = list(dict.fromkeys([*game.cards, *(f"move {name}" for name in named), *values, "no more"]))
        self.numbers = {name: number for number, name in enumerate(self.names)}

    def ends(self, offer: Offer) -> list[int]:
        assert offer.names
        lowerer = self.game._program.settled(self.game._program.layout)
        env = move_env(lowerer, offer)
        if offer.names.type == RANGE:
            nodes = [lowerer.lower(offer.names, Env(env.seat, env.locals, end)) for end in (0, 1)]
        else:
            nodes = [item for item, _ in lowerer.lower(offer.names, env).pairs()]
        return [end for node in nodes for end in (node.low, node.high)]

    def spell(self, move: Move) -> tuple[int, ...]:
        values = (
            []
            if move.value is None
            else list(str(move.value))
            if self.by_digits and isinstance(move.value, int)
            else [move.value]
        )
        words = [*([] if move._bare else [f"move {move.name}"]), *move.cards, *(f"value {value}" for value in values)]
        return (
            *(self.numbers[word] for word in words),
            *sorted(self.numbers[id] for id in move.takes),
            len(self.names) - 1,
        )


class HalfMade:
    """A move being spelt. Parts with no alternative fill themselves in, and it is made as soon as only one fits."""

    def __init__(self, actions: Actions, moves: list[Move]) -> None:
        self.fitting = {actions.spell(move): move for move in moves}
        self.chosen: list[int] = []
        self.fill_in()

    def allowed(self) -> set[int]:
        return {spelling[len(self.chosen)] for spelling in self.fitting}

    def fill_in(self) -> None:
        while len(self.fitting) > 1 and len(self.allowed()) == 1:
            self.chosen += self.allowed()

    def take(self, action: int) -> Move | None:
        self.fitting = {
            spelling: move for spelling, move in self.fitting.items() if spelling[len(self.chosen)] == action
        }
        self.chosen.append(action)
        self.fill_in()
        return next(iter(self.fitting.values())) if len(self.fitting) == 1 else None
