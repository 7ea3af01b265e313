"""The little English of the tools for authors and researchers, which are not translated."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("ch") else "s")


def side_by_number(side: int, players: int, sides: int) -> str:
    seats = range(side, players, sides)
    return f"Seats {' & '.join(map(str, seats))}" if len(seats) > 1 else f"Seat {side}"
