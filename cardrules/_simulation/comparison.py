"""Variants side by side, and which of their differences are more than noise."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from .figures import Figure
from .results import Results
from .statistics import Estimate

_SKILL = ("skill",)


@dataclass(frozen=True)
class Variant:
    label: str
    results: Results
    skill: Results | None

    def figures(self) -> list[Figure]:
        figures = self.results.telling_figures()
        if self.skill is None:
            return figures
        name = self.skill.entries()[0]
        won = replace(
            self.skill.figures()[0],
            key=_SKILL,
            group="How much skill counts",
            label=f"Matches won by {name} against greedy",
        )
        return [won, *figures]


@dataclass(frozen=True)
class Row:
    """One figure across the variants. `differences` are from the first, and None where either lacks the figure."""

    figure: Figure
    values: list[Estimate | None]
    differences: list[Estimate | None]

    def stands_out(self, variant: int) -> bool:
        gap = self.differences[variant]
        return (
            gap is not None and gap.low is not None and gap.high is not None and (gap.low > 1e-12 or gap.high < -1e-12)
        )

    def gaps(self) -> list[dict[str, Any]]:
        figure = ".".join(map(str, self.figure.key))
        return [
            {"figure": figure, "variant": n, **gap.to_dict(), "beyond_noise": self.stands_out(n)}
            for n, gap in enumerate(self.differences)
            if gap
        ]


class Variants:
    def __init__(self, variants: list[Variant]) -> None:
        self.variants = variants

    @property
    def interrupted(self) -> bool:
        return any(run.interrupted for one in self.variants for run in (one.results, one.skill) if run)

    def rows(self) -> list[Row]:
        tables = [{figure.key: figure for figure in variant.figures()} for variant in self.variants]
        figures = {key: figure for table in tables for key, figure in table.items()}
        groups = list(dict.fromkeys(figure.group for figure in figures.values()))
        # With many figures some would differ by chance, so the 5% risk is shared among all the tests (Bonferroni).
        # The figures of design have a risk of their own, so that asking for a study widens no other interval.
        tests = Counter(one.is_of_design for table in tables[1:] for key, one in table.items() if key in tables[0])
        rows = []
        for key in sorted(figures, key=lambda key: groups.index(figures[key].group)):
            found = [table.get(key) for table in tables]
            level = 1 - 0.05 / max(1, tests[figures[key].is_of_design])
            values = [one.ratio.estimate() if one else None for one in found]
            gaps = [one.ratio.minus(found[0].ratio, level) if one and found[0] else None for one in found[1:]]
            rows.append(Row(next(filter(None, found)), values, [None, *gaps]))
        return rows

    def to_dict(self) -> dict[str, Any]:
        variants = [
            {"label": one.label, **one.results.to_dict(), "skill": one.skill and one.skill.to_dict()["win_rate"][0]}
            for one in self.variants
        ]
        rows = self.rows()
        return {
            "interrupted": self.interrupted,
            "variants": variants,
            "differences": [gap for row in rows if not row.figure.is_of_design for gap in row.gaps()],
            "design_differences": [gap for row in rows if row.figure.is_of_design for gap in row.gaps()],
        }
