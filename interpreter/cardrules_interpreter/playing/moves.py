"""A move, as programs and people see it."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Move:
    """One legal move. `str(move)` is what a person would type for it. One that names several things has a tuple."""

    name: str
    cards: tuple[str, ...]
    takes: tuple[str, ...]
    value: int | str | tuple[int | str, ...] | None
    _bare: bool = field(default=False, repr=False, compare=False)

    def __str__(self) -> str:
        words = [*([] if self._bare else [self.name]), *self.cards]
        words += map(str, named_by(self))
        return " ".join([*words, "x", *self.takes] if self.takes else words)


def is_bare(move: Move) -> bool:
    """Whether its text needs no name: "7D", where a second way to play the same card is "swap 7D"."""
    return move._bare  # noqa: SLF001 (it is not public)


def named_by(move: Move) -> tuple[int | str, ...]:
    return () if move.value is None else move.value if isinstance(move.value, tuple) else (move.value,)
