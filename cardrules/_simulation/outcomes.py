"""What `simulate` and `compare` return."""

from typing import Any

from .comparison import Variants
from .page import as_page
from .reports import as_csv, comparison_lines, simulation_lines
from .results import Results


class Simulation:
    """Made by `cardrules.simulate`. `str()` gives the report that the command prints."""

    def __init__(self, results: Results) -> None:
        self._results = results

    @property
    def matches(self) -> int:
        return self._results.matches

    @property
    def wins(self) -> list[int]:
        """The matches won outright by each entry of `seats`."""
        return self._results.wins

    @property
    def unfinished(self) -> int:
        """The matches that showed no sign of ending, and were given up."""
        return self._results.total.unfinished

    @property
    def interrupted(self) -> bool:
        return self._results.interrupted

    def to_dict(self) -> dict[str, Any]:
        """Return what `simulate --json` prints."""
        return self._results.to_dict()

    def to_csv(self) -> str:
        """Return what `simulate --csv` prints."""
        return as_csv([(self._results.job.game.name, self._results.figures())])

    def __str__(self) -> str:
        return "\n".join(simulation_lines(self._results))


class Comparison:
    """Made by `cardrules.compare`. `str()` gives the report that the command prints."""

    def __init__(self, variants: Variants) -> None:
        self._variants = variants

    @property
    def interrupted(self) -> bool:
        return self._variants.interrupted

    def to_dict(self) -> dict[str, Any]:
        """Return what `compare --json` prints."""
        return self._variants.to_dict()

    def to_csv(self) -> str:
        return as_csv([(variant.label, variant.figures()) for variant in self._variants.variants])

    def to_html(self) -> str:
        """Return one self-contained page with plots. It needs the extra `plots`."""
        return as_page(self._variants)

    def __str__(self) -> str:
        return "\n".join(comparison_lines(self._variants))
