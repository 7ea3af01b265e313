"""Variants side by side, and which of their differences are more than noise."""

from dataclasses import dataclass, replace
from typing import Any

from .results import Figure, Simulation
from .statistics import Estimate

_SKILL = ("skill",)


@dataclass(frozen=True)
class Variant:
    label: str
    simulation: Simulation
    skill: Simulation | None

    def figures(self) -> list[Figure]:
        figures = self.simulation._telling_figures()
        if self.skill is None:
            return figures
        name = self.skill._entries()[0]
        won = replace(
            self.skill._figures()[0],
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


class Comparison:
    """Made by `cardrules.compare`. `str()` gives the report that the command prints."""

    def __init__(self, variants: list[Variant]) -> None:
        self._variants = variants

    @property
    def interrupted(self) -> bool:
        return any(run.interrupted for one in self._variants for run in (one.simulation, one.skill) if run)

    def _rows(self) -> list[Row]:
        tables = [{figure.key: figure for figure in variant.figures()} for variant in self._variants]
        figures = {key: figure for table in tables for key, figure in table.items()}
        groups = list(dict.fromkeys(figure.group for figure in figures.values()))
        # With many figures some would differ by chance, so the 5% risk is shared among all the tests (Bonferroni).
        level = 1 - 0.05 / max(1, sum(key in tables[0] for table in tables[1:] for key in table))
        rows = []
        for key in sorted(figures, key=lambda key: groups.index(figures[key].group)):
            found = [table.get(key) for table in tables]
            values = [one.ratio.estimate() if one else None for one in found]
            gaps = [one.ratio.minus(found[0].ratio, level) if one and found[0] else None for one in found[1:]]
            rows.append(Row(next(filter(None, found)), values, [None, *gaps]))
        return rows

    def to_dict(self) -> dict[str, Any]:
        """Return what `compare --json` prints."""
        variants = [
            {"label": one.label, **one.simulation.to_dict(), "skill": one.skill and one.skill.to_dict()["win_rate"][0]}
            for one in self._variants
        ]
        differences = [
            {
                "figure": ".".join(map(str, row.figure.key)),
                "variant": n,
                **gap.to_dict(),
                "beyond_noise": row.stands_out(n),
            }
            for row in self._rows()
            for n, gap in enumerate(row.differences)
            if gap
        ]
        return {"interrupted": self.interrupted, "variants": variants, "differences": differences}

    def to_csv(self) -> str:
        from .reports import as_csv

        return as_csv([(variant.label, variant.figures()) for variant in self._variants])

    def to_html(self) -> str:
        """Return one self-contained page with plots. It needs the extra `plots`."""
        from .page import as_page

        return as_page(self)

    def __str__(self) -> str:
        from .reports import comparison_lines

        return "\n".join(comparison_lines(self))
