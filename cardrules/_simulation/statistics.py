"""Figures with 95% confidence intervals.

Nearly every figure is one sum over another. Blocks of matches are independent, so the spread between them gives the
ratio's error (the delta method), however the moves and rounds within a match depend on each other. Variants share their
blocks' deals, so a difference is judged block by block.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any


def _student(freedom: int, level: float) -> float:
    """The two-sided quantile of Student's t: exact for 1 and 2 degrees of freedom, then the Cornish-Fisher series."""
    if freedom <= 2:
        return math.tan(math.pi * level / 2) if freedom == 1 else level * math.sqrt(2 / (1 - level**2))
    z = NormalDist().inv_cdf((1 + level) / 2)
    terms = ((z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96, (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384)
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def _half_width(residuals: Sequence[float], level: float) -> float | None:
    count = len(residuals)
    if count < 2:
        return None
    return _student(count - 1, level) * math.sqrt(math.fsum(r * r for r in residuals) * count / (count - 1))


@dataclass(frozen=True)
class Estimate:
    """`low` and `high` are None where there is too little to say."""

    value: float | None
    low: float | None = None
    high: float | None = None

    def to_dict(self) -> dict[str, Any]:
        return {key: None if number is None else round(number, 6) for key, number in vars(self).items()}


def _around(value: float, half: float | None) -> Estimate:
    return Estimate(value) if half is None else Estimate(value, value - half, value + half)


@dataclass(frozen=True)
class Ratio:
    """Each block's sum above and below the line. A `share` is of whole matches, and gets Wilson's interval."""

    sums: dict[int, tuple[int, int]]
    share: bool = False

    @property
    def below(self) -> int:
        return sum(below for _, below in self.sums.values())

    @property
    def value(self) -> float:
        return sum(above for above, _ in self.sums.values()) / self.below

    def residuals(self, blocks: Sequence[int]) -> list[float]:
        value, whole = self.value, self.below
        return [(above - value * below) / whole for above, below in (self.sums.get(block, (0, 0)) for block in blocks)]

    def estimate(self) -> Estimate:
        if not self.below:
            return Estimate(None)
        if not self.share:
            counted = sorted(block for block, (_, below) in self.sums.items() if below)
            return _around(self.value, _half_width(self.residuals(counted), 0.95))
        z, count, share = NormalDist().inv_cdf(0.975), self.below, self.value
        middle = (share + z * z / (2 * count)) / (1 + z * z / count)
        half = z * math.sqrt(share * (1 - share) / count + z * z / (4 * count * count)) / (1 + z * z / count)
        return Estimate(share, max(0.0, middle - half), min(1.0, middle + half))

    def minus(self, other: "Ratio", level: float) -> Estimate:
        """After an interruption, only the blocks that both have played are compared."""
        blocks = sorted(self.sums.keys() & other.sums.keys())
        ours, theirs = (Ratio({block: ratio.sums[block] for block in blocks}) for ratio in (self, other))
        if not (ours.below and theirs.below):
            return Estimate(None)
        gaps = [one - two for one, two in zip(ours.residuals(blocks), theirs.residuals(blocks), strict=True)]
        return _around(ours.value - theirs.value, _half_width(gaps, level))
