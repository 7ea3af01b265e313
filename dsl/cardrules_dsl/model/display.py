"""How tables show a game. None of it bears on play."""

from dataclasses import dataclass, field

from .entries import Entry


@dataclass
class Display:
    """Each of `sort_by` is an attribute, or the name of a trait."""

    direction: str = "clockwise"
    sort_by: list[Entry | str] = field(default_factory=lambda: ["suit", "rank"])
    figure: Entry | None = None
    target: Entry | None = None
    rounds: Entry | None = None
    round_winner: Entry | None = None
    fanfare: list[Entry] = field(default_factory=list)
    fanfare_for_scoring: bool = False
    gather: list[Entry] = field(default_factory=list)
    reckon: list[Entry] = field(default_factory=list)
