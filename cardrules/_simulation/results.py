"""What a simulation found."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from cardrules_interpreter.engine import Study, Tally

from .._api.game import engine_of
from .._words.for_authors import side_by_number
from .batches import Job
from .figures import STUDY, Figure, study_figures
from .statistics import Ratio

Sum = Callable[[Tally], int]


class Results:
    def __init__(self, job: Job, tallies: dict[int, Tally], seconds: float) -> None:
        self.job, self.tallies, self.seconds = job, tallies, seconds
        self.total = sum(tallies.values(), job.series.blank_tally())
        self.study: Results | None = None

    @property
    def matches(self) -> int:
        return self.total.matches

    @property
    def wins(self) -> list[int]:
        return [self.total.entry_wins(entry) for entry in range(len(self.job.bots))]

    @property
    def interrupted(self) -> bool:
        return self.matches < self.job.matches or bool(self.study and self.study.interrupted)

    def to_dict(self) -> dict[str, Any]:
        job, total = self.job, self.total
        data: dict[str, Any] = {
            "game": job.game.name,
            "options": job.game.options,
            "seats": self.entries(),
            "seed": job.seed,
            "rotate": job.rotate,
            "engine": job.engine,
            "interrupted": self.interrupted,
            "matches": self.matches,
            "rounds": total.rounds,
            "moves": total.moves,
            "seconds": round(self.seconds, 6),
            "wins": self.wins,
            "wins_by_seat": [total.side_wins(seat % job.game.sides) for seat in range(job.game.players)],
            "draws": total.draws,
            "unfinished": total.unfinished,
            "redeals": total.redeals,
            **({STUDY: {"deals": self.study.matches}} if self.study else {}),
        }
        for figure in self.figures():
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
                key: {str(n): count for n, count in bins.items()} for key, bins in self.histograms().items()
            },
        }

    def entries(self) -> list[str]:
        return [str(bot) if type(bot).__str__ is not object.__str__ else type(bot).__name__ for bot in self.job.bots]

    def ratio(self, above: Sum, below: Sum, share: bool = False) -> Ratio:
        return Ratio({block: (above(tally), below(tally)) for block, tally in self.tallies.items()}, share)

    def share(self, key: tuple[str | int, ...], group: str, label: str, won: Sum) -> Figure:
        return Figure(key, group, label, self.ratio(won, attrgetter("finished"), share=True), percent=True)

    def mean(self, key: str, group: str, label: str, above: str, below: str) -> Figure:
        return Figure((key,), group, label, self.ratio(attrgetter(above), attrgetter(below)))

    def figures(self) -> list[Figure]:
        engine, share, mean, entries = engine_of(self.job.game), self.share, self.mean, self.entries()
        side, length = partial(side_by_number, players=engine.players, sides=engine.sides), "Length and choice"
        names = [f"{name} (entry {n})" if entries.count(name) > 1 else name for n, name in enumerate(entries, 1)]
        advantage = self.ratio(attrgetter("dealer_margin"), lambda tally: tally.rounds * (engine.sides - 1))
        items = [self.item_figures(n, name, line.label) for n, (name, line) in enumerate(engine.lines.items())]
        given_up = self.ratio(attrgetter("unfinished"), attrgetter("matches"), share=True)
        unfinished = Figure(("unfinished_rate",), length, "Matches that did not end", given_up, percent=True)
        changes = self.ratio(attrgetter("lead_changes"), attrgetter("finished"))
        comebacks = self.ratio(attrgetter("comebacks"), attrgetter("halfway_leads"), share=True)
        return [
            *(
                share(("win_rate", n), "Wins by entry", name, partial(Tally.entry_wins, entry=n))
                for n, name in enumerate(names)
            ),
            *(
                share(("win_rate_by_side", n), "Wins by seat", side(n), partial(Tally.side_wins, side=n))
                for n in range(engine.sides)
            ),
            share(("draw_rate",), "Wins by seat", "Draws", attrgetter("draws")),
            share(
                ("first_dealer_win_rate",),
                "The dealer",
                "Matches won by the first dealer's side",
                attrgetter("first_dealer_wins"),
            ),
            Figure(("dealer_advantage",), "The dealer", "Points a round above the other sides", advantage),
            mean("rounds_per_match", length, "Rounds a match", "finished_rounds", "finished"),
            mean("moves_per_match", length, "Moves a match", "finished_moves", "finished"),
            mean("choices_per_turn", length, "Choices a turn", "choices", "moves"),
            mean("points_per_round", length, "Points a round, all sides", "points", "rounds"),
            *([unfinished] if self.total.unfinished else []),
            Figure(("lead_changes_per_match",), "The lead", "Changes of lead a match", changes, is_of_design=True),
            Figure(
                ("comeback_rate",), "The lead", "Half-way leaders overtaken", comebacks, percent=True, is_of_design=True
            ),
            *(figure for kind in zip(*items, strict=True) for figure in kind),
            *(self.study.study_figures() if self.study else ()),
        ]

    def study_figures(self) -> Iterator[Figure]:
        study = self.job.series
        assert isinstance(study, Study)
        return study_figures(engine_of(self.job.game), {block: study.read(one) for block, one in self.tallies.items()})

    def item_figures(self, line: int, name: str, label: str) -> tuple[Figure, ...]:
        rate = self.ratio(lambda tally: tally.line(line).rounds, attrgetter("rounds"))
        points = self.ratio(lambda tally: tally.line(line).points, lambda tally: tally.line(line).sides)
        decides = self.ratio(lambda tally: tally.line(line).decided, attrgetter("won"), share=True)
        return (
            Figure(("items", name, "rate"), "Rounds in which it scores", label, rate, percent=True),
            Figure(("items", name, "points"), "Points when it scores", label, points),
            Figure(
                ("items", name, "decides"), "Matches that it decides", label, decides, percent=True, is_of_design=True
            ),
        )

    def telling_figures(self) -> list[Figure]:
        """A lone entry wins every match that is won, which says nothing."""
        return self.figures()[len(self.job.bots) == 1 :]

    def histograms(self) -> dict[str, dict[int, int]]:
        """The last bin of each also holds all that is larger."""
        kinds = {"rounds_per_match": self.total.matches_by_rounds, "choices_per_turn": self.total.turns_by_choices}
        return {key: {n: count for n, count in enumerate(bins) if count} for key, bins in kinds.items()}
