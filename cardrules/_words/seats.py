"""What the seats and the sides are called, for one listener."""

from collections.abc import Iterable, Sequence

from .language import Language, Proper

LONGEST_NAME = 40
# For each number of players, their points of the compass, clockwise from the south and in eighths of a turn.
_POINTS = {
    1: (0,),
    2: (0, 4),
    3: (0, 2, 6),
    4: (0, 2, 4, 6),
    5: (0, 2, 3, 5, 6),
    6: (0, 1, 3, 4, 5, 7),
    7: (0, 1, 2, 3, 5, 6, 7),
    8: tuple(range(8)),
}


def place_of(seat: int, players: int, direction: str, viewer: int = 0) -> int:
    """Count the chairs clockwise from the viewer's to this seat's."""
    return (seat - viewer if direction == "clockwise" else viewer - seat) % players


def compass(language: Language, players: int, direction: str) -> list[str]:
    phrase = language.phrase
    points = [phrase("South"), phrase("Southwest"), phrase("West"), phrase("Northwest")]
    points += [phrase("North"), phrase("Northeast"), phrase("East"), phrase("Southeast")]
    if players not in _POINTS:
        return [phrase("Player {number}", number=seat + 1) for seat in range(players)]
    return [points[_POINTS[players][place_of(seat, players, direction)]] for seat in range(players)]


class Seats:
    """`given` are the names that people chose. An empty one, or one that is missing, is a point of the compass."""

    def __init__(
        self, language: Language, players: int, sides: int, direction: str, given: Sequence[str], you: int | None
    ) -> None:
        self.language, self.players, self.sides, self.you = language, players, sides, you
        self.given = [*given, *[""] * players][:players]
        points = compass(language, players, direction)
        free = (point for point in compass(language, 8, direction) if point not in (*points, *self.given))
        self.names = [
            Proper(own or (next(free, f"{point} 2") if point in self.given else point))
            for own, point in zip(self.given, points, strict=True)
        ]

    def label(self, seat: int) -> str:
        """As it is written on the table."""
        return self.language.phrase("You") if seat == self.you and not self.given[seat] else self.names[seat]

    def members(self, side: int) -> list[int]:
        return sorted(range(side, self.players, self.sides), key=lambda seat: seat != self.you)

    def side(self, side: int) -> str:
        return self.language.listing(Proper(self.label(seat)) for seat in self.members(side))

    def listed(self, seats: Iterable[int]) -> str:
        return self.language.listing(self.names[seat] for seat in seats)

    def scores(self, scores: Sequence[int]) -> str:
        phrase = self.language.phrase
        return " · ".join(phrase("{label}: {value}", label=self.side(n), value=score) for n, score in enumerate(scores))

    def result(self, winners: Sequence[int]) -> str:
        language = self.language
        if len(winners) != 1:
            return language.phrase("The match is a draw: {sides}.", sides=Proper(" · ".join(map(self.side, winners))))
        seats = self.members(winners[0])
        names = self.listed(seat for seat in seats if seat != self.you)
        if self.you not in seats:
            return language.plural("{players} wins the match.", "{players} win the match.", len(seats), players=names)
        if seats[1:]:
            return language.phrase("You and {partner} win the match.", partner=names)
        return language.phrase("You win the match.")
