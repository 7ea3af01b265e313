"""A small fixed set of actions that spell every move: its name, its cards, its values, then its catch card by card."""

from copy import copy

from cardrules_interpreter.engine import Engine, Move, is_bare, named_by

# Numbers up to this have an action each. Where a move may name others, numbers are spelt digit by digit.
_MOST_NUMBER = 99
_MOST_KEPT = 4096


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
        # By `id`, with the move itself to keep that its own. Moves that take nothing are the same objects every time.
        self.spelt: dict[int, tuple[tuple[int, ...], Move]] = {}

    def spell_all(self, moves: list[Move]) -> list[tuple[tuple[int, ...], Move]]:
        if len(self.spelt) > _MOST_KEPT:
            self.spelt.clear()
        spelt = self.spelt
        return [spelt.get(id(move)) or spelt.setdefault(id(move), (self.spell(move), move)) for move in moves]

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "spelt": {}}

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
        self.fitting = dict(actions.spell_all(moves))
        self.chosen: list[int] = []
        self.fill_in()

    def fill_in(self) -> None:
        at = len(self.chosen)
        self.allowed = [*{spelling[at] for spelling in self.fitting}]
        if len(self.allowed) == 1 < len(self.fitting):
            self.chosen = self.chosen + self.allowed
            self.fill_in()

    def take(self, action: int) -> Move | None:
        """It never changes a list or a dict of its own, so a shallow copy is independent."""
        at = len(self.chosen)
        self.fitting = {spelling: move for spelling, move in self.fitting.items() if spelling[at] == action}
        if len(self.fitting) == 1:
            return next(iter(self.fitting.values()))
        self.chosen = [*self.chosen, action]
        self.fill_in()
        return None

    def way_to(self, move: Move) -> list[int]:
        """Return the actions that are still needed for a move, or none if it does not fit."""
        spelling = next((spelling for spelling, one in self.fitting.items() if one == move), None)
        trial, actions = copy(self), list[int]()
        while spelling and not (actions and trial.take(actions[-1])):
            actions.append(spelling[len(trial.chosen)])
        return actions
