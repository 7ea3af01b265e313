"""A small fixed set of actions that spell every move: its name, its cards, its values, then its catch card by card."""

from cardrules_interpreter.engine import Engine, Move, is_bare, named_by

# Numbers up to this have an action each. Where a move may name others, numbers are spelt digit by digit.
_MOST_NUMBER = 99


class Actions:
    def __init__(self, engine: Engine) -> None:
        offers, bounds = engine.rules.offers, engine.settled().named_bounds
        named = [offer.name for decision in engine.decisions for offer, bare in decision.items() if not bare]
        words = [word for offer in offers for one in offer.names for word in one.local.type.members]
        ends = [end for offer in offers for end in bounds(offer)]
        self.by_digits = not all(0 <= end <= _MOST_NUMBER for end in ends)
        numbers = list("0123456789-") if self.by_digits else range(max(ends, default=-1) + 1)
        values = (f"value {value}" for value in (*words, *numbers))
        self.names = list(
            dict.fromkeys(
                [*(card.id for card in engine.cards), *(f"move {name}" for name in named), *values, "no more"]
            )
        )
        self.numbers = {name: number for number, name in enumerate(self.names)}

    def spell(self, move: Move) -> tuple[int, ...]:
        words = [*([] if is_bare(move) else [f"move {move.name}"]), *move.cards]
        for at, value in enumerate(named_by(move)):
            if self.by_digits and isinstance(value, int):
                words += [*["no more"] * bool(at), *(f"value {digit}" for digit in str(value))]
            else:
                words.append(f"value {value}" if f"value {value}" in self.numbers else str(value))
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
