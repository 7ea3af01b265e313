"""What happened in many matches, added up."""

import operator
from dataclasses import dataclass
from typing import NamedTuple

from ..bots import numbers

MOST_CHOICES, MOST_LENGTH = numbers.MOST_CHOICES, numbers.MOST_LENGTH


class LineTally(NamedTuple):
    """For one line of the score sheet: the rounds in which it scored, the sides that it scored for, the points, and
    the matches whose winner would not have stood first without it."""

    rounds: int
    sides: int
    points: int
    decided: int


class Studied(NamedTuple):
    """The sums of a study. Margins are in twelfths of a point.

    Of two plays of each of the `deals`, `margins` has each side's, counted from the dealer's, `products` twice their
    product and `squares` both their squares. `cards` has how often each was dealt to a hand, and that side's margins.
    `kinds` has, for each kind of move, the turns at which it was one kind among others, and those at which it was
    clearly worse.
    """

    deals: int
    margins: list[int]
    products: int
    squares: int
    turns: int
    free_turns: int
    real_turns: int
    greedy_errs: int
    cards: dict[str, tuple[int, int]]
    kinds: dict[str, tuple[int, int]]


class _Sum:
    def __init__(self, slot: int) -> None:
        self.slot = slot

    def __get__(self, tally: "Tally", owner: type) -> int:
        return tally.sums[self.slot]


@dataclass
class Tally:
    sums: list[int]

    matches = _Sum(numbers.MATCHES)
    rounds = _Sum(numbers.ROUNDS)
    draws = _Sum(numbers.DRAWS)
    redeals = _Sum(numbers.REDEALS)
    points = _Sum(numbers.POINTS)
    # The dealer's points less those of each other side.
    dealer_margin = _Sum(numbers.DEALER_MARGIN)
    first_dealer_wins = _Sum(numbers.FIRST_DEALER_WINS)

    lead_changes = _Sum(numbers.LEAD_CHANGES)
    halfway_leads = _Sum(numbers.HALFWAY_LEADS)
    comebacks = _Sum(numbers.COMEBACKS)

    unfinished = _Sum(numbers.UNFINISHED)
    unfinished_rounds = _Sum(numbers.UNFINISHED_ROUNDS)
    unfinished_moves = _Sum(numbers.UNFINISHED_MOVES)

    @classmethod
    def blank(cls, lines: int, more: int = 0) -> "Tally":
        return cls([0] * (numbers.ITEMS + numbers.ITEM_SUMS * lines + more))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(list(map(operator.add, self.sums, other.sums)))

    def entry_wins(self, entry: int) -> int:
        return self.sums[numbers.ENTRY_WINS + entry]

    def side_wins(self, side: int) -> int:
        return self.sums[numbers.SIDE_WINS + side]

    def line(self, line: int) -> LineTally:
        return LineTally(*self.sums[numbers.ITEMS + numbers.ITEM_SUMS * line :][: numbers.ITEM_SUMS])

    @property
    def turns_by_choices(self) -> list[int]:
        """The last also holds all turns with more."""
        return self.sums[numbers.CHOICE_BINS : numbers.CHOICE_BINS + MOST_CHOICES + 1]

    @property
    def matches_by_rounds(self) -> list[int]:
        """The last also holds all matches with more."""
        return self.sums[numbers.LENGTH_BINS : numbers.LENGTH_BINS + MOST_LENGTH + 1]

    @property
    def moves(self) -> int:
        return sum(self.turns_by_choices)

    @property
    def finished(self) -> int:
        return self.matches - self.unfinished

    @property
    def won(self) -> int:
        return self.finished - self.draws

    @property
    def finished_rounds(self) -> int:
        return self.rounds - self.unfinished_rounds

    @property
    def finished_moves(self) -> int:
        return self.moves - self.unfinished_moves

    @property
    def choices(self) -> int:
        binned = sum(count * turns for count, turns in enumerate(self.turns_by_choices))
        return binned + self.sums[numbers.FURTHER_CHOICES]
