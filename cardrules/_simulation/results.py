"""What a simulation found."""

from dataclasses import dataclass
from typing import Any

from cardrules_interpreter.runtime import slots

from .._api.rounds import item_names
from .._words.names import Words
from .statistics import Ratio
from .work import Job, Tally


@dataclass(frozen=True)
class Figure:
    """`key` is its path in the JSON, and `group` its heading for people."""

    key: tuple[str | int, ...]
    group: str
    label: str
    ratio: Ratio
    percent: bool = False


class Simulation:
    """Made by `cardrules.simulate`. `str()` gives the report that the command prints."""

    def __init__(self, job: Job, tallies: dict[int, Tally], seconds: float) -> None:
        self._job, self._tallies, self._seconds = job, tallies, seconds
        self._sums = [sum(column) for column in zip(job.blank_tally(), *tallies.values(), strict=True)]

    @property
    def matches(self) -> int:
        return self._sums[slots.MATCHES]

    @property
    def wins(self) -> list[int]:
        """The matches won outright by each entry of `seats`."""
        return self._sums[slots.ENTRY_WINS : slots.ENTRY_WINS + len(self._job.bots)]

    @property
    def interrupted(self) -> bool:
        return self.matches < self._job.matches

    def to_dict(self) -> dict[str, Any]:
        """Return what `simulate --json` prints."""
        job, sums = self._job, self._sums
        data: dict[str, Any] = {
            "game": job.game.name,
            "options": job.game.options,
            "seats": self._entries(),
            "seed": job.seed,
            "rotate": job.rotate,
            "engine": job.engine,
            "interrupted": self.interrupted,
            "matches": self.matches,
            "rounds": sums[slots.ROUNDS],
            "moves": sums[slots.MOVES],
            "seconds": round(self._seconds, 6),
            "wins": self.wins,
            "wins_by_seat": [sums[slots.SIDE_WINS + seat % job.game.sides] for seat in range(job.game.players)],
            "draws": sums[slots.DRAWS],
            "redeals": sums[slots.REDEALS],
        }
        for figure in self._figures():
            *path, last = figure.key
            place = data
            for step in path:
                place = place.setdefault(str(step), [] if isinstance(last, int) else {})
            if isinstance(place, list):
                place.append(figure.ratio.estimate().to_dict())
            else:
                place[str(last)] = figure.ratio.estimate().to_dict()
        return {
            **data,
            "histograms": {
                key: {str(n): count for n, count in bins.items()} for key, bins in self._histograms().items()
            },
        }

    def to_csv(self) -> str:
        """Return what `simulate --csv` prints."""
        from .reports import as_csv

        return as_csv([(self._job.game.name, self._figures())])

    def __str__(self) -> str:
        from .reports import simulation_lines

        return "\n".join(simulation_lines(self))

    def _entries(self) -> list[str]:
        return [str(bot) if type(bot).__str__ is not object.__str__ else type(bot).__name__ for bot in self._job.bots]

    def _ratio(self, above: int, below: int, times: int = 1, share: bool = False) -> Ratio:
        return Ratio({block: (tally[above], tally[below] * times) for block, tally in self._tallies.items()}, share)

    def _share(self, key: tuple[str | int, ...], group: str, label: str, slot: int) -> Figure:
        return Figure(key, group, label, self._ratio(slot, slots.MATCHES, share=True), percent=True)

    def _figures(self) -> list[Figure]:
        game, ratio, entries = self._job.game, self._ratio, self._entries()
        words, rows = Words(game, [""] * game.players, game.sides), list(game._program.layout.rows)
        names = [f"{name} (entry {n})" if entries.count(name) > 1 else name for n, name in enumerate(entries, 1)]
        figures = [
            self._share(("win_rate", n), "Wins by entry", name, slots.ENTRY_WINS + n) for n, name in enumerate(names)
        ]
        figures += [
            self._share(("win_rate_by_side", n), "Wins by seat", words.side(n), slots.SIDE_WINS + n)
            for n in range(game.sides)
        ]
        figures += [
            self._share(("draw_rate",), "Wins by seat", "Draws", slots.DRAWS),
            self._share(
                ("first_dealer_win_rate",),
                "The dealer",
                "Matches won by the first dealer's side",
                slots.FIRST_DEALER_WINS,
            ),
            Figure(
                ("dealer_advantage",),
                "The dealer",
                "Points a round above the other sides",
                ratio(slots.DEALER_MARGIN, slots.ROUNDS, game.sides - 1),
            ),
            Figure(("rounds_per_match",), "Length and choice", "Rounds a match", ratio(slots.ROUNDS, slots.MATCHES)),
            Figure(("moves_per_match",), "Length and choice", "Moves a match", ratio(slots.MOVES, slots.MATCHES)),
            Figure(("choices_per_turn",), "Length and choice", "Choices a turn", ratio(slots.CHOICES, slots.MOVES)),
            Figure(
                ("points_per_round",),
                "Length and choice",
                "Points a round, all sides",
                ratio(slots.POINTS, slots.ROUNDS),
            ),
        ]
        items = [
            (name, entry.label, slots.ITEMS + 3 * rows.index(entry))
            for entry, name in item_names(game._program).items()
        ]
        figures += [
            Figure(("items", name, "rate"), "Rounds in which it scores", label, ratio(at, slots.ROUNDS), True)
            for name, label, at in items
        ]
        return figures + [
            Figure(("items", name, "points"), "Points when it scores", label, ratio(at + 2, at + 1))
            for name, label, at in items
        ]

    def _telling_figures(self) -> list[Figure]:
        """A lone entry wins every match that is won, which says nothing."""
        return self._figures()[len(self._job.bots) == 1 :]

    def _histograms(self) -> dict[str, dict[int, int]]:
        """The last bin of each also holds all that is larger."""
        kinds = {
            "rounds_per_match": (slots.LENGTH_BINS, slots.MOST_LENGTH),
            "choices_per_turn": (slots.CHOICE_BINS, slots.MOST_CHOICES),
        }
        return {
            key: {n: self._sums[at + n] for n in range(most + 1) if self._sums[at + n]}
            for key, (at, most) in kinds.items()
        }
