"""Results as text for a terminal, and as CSV."""

import csv
import io
from collections.abc import Iterator
from itertools import groupby

from cardrules_interpreter.engine import MOST_CHOICES, MOST_LENGTH

from .._api.game import engine_of
from .._words.for_authors import counted
from .._words.score_sheet import aligned
from .comparison import Row, Variants
from .figures import Figure
from .findings import findings
from .results import Results
from .statistics import Estimate

HISTOGRAMS = {"rounds_per_match": ("Rounds a match", MOST_LENGTH), "choices_per_turn": ("Choices a turn", MOST_CHOICES)}
_BAR = 40
_MOST_BARS = 20


def number(value: float | None, percent: bool, sign: str = "") -> str:
    return "-" if value is None else f"{100 * value:{sign}.1f}%" if percent else f"{value:{sign},.2f}"


def interval(estimate: Estimate, percent: bool) -> str:
    if estimate.low is None or estimate.high is None or estimate.high - estimate.low < 1e-9:
        return ""
    low, high = (estimate.low, estimate.high)
    # A correlation may come out below 0, and its interval must still hold it.
    if percent and (estimate.value or 0) >= 0:
        low, high = max(low, 0), min(high, 1)
    return f"({number(low, percent)} to {number(high, percent)})"


def played(results: Results) -> str:
    job = results.job
    stopped = f"Stopped after {results.matches:,} of " if results.matches < job.matches else ""
    moving = "" if len(job.bots) == 1 else ", rotating through the seats" if job.rotate else ", in fixed seats"
    return f"{stopped}{counted(job.matches, 'match')} from seed {job.seed}: {', '.join(results.entries())}{moving}."


def unfinished(results: Results) -> list[str]:
    total = results.total
    share = f"{total.unfinished:,} of {counted(total.matches, 'match')} did not end, and"
    rest = "Wins and lengths are of the others." if total.finished else "Can any score reach what `over` asks for?"
    return [f"{share} {'was' if total.unfinished == 1 else 'were'} given up. {rest}"] if total.unfinished else []


def simulation_lines(results: Results) -> Iterator[str]:
    job, total = results.job, results.total
    yield f"{job.game.name}{engine_of(job.game).settings}"
    yield played(results)
    work = f"{counted(total.rounds, 'round')} and {counted(total.moves, 'move')}"
    yield f"{work} in {results.seconds:.2f} s on the {job.engine} engine."
    yield from unfinished(results)
    yield from ["", *said, ""] if (said := findings(results)) else []
    yield "Brackets give 95% confidence intervals."
    rows = []
    for group, figures in groupby(results.telling_figures(), lambda figure: figure.group):
        estimates = ((figure, figure.ratio.estimate()) for figure in figures)
        known = [
            [f"  {figure.label}", number(estimate.value, figure.percent), interval(estimate, figure.percent)]
            for figure, estimate in estimates
            if estimate.value is not None
        ]
        rows += [["", "", ""], [group, "", ""], *known] if known else []
    yield from aligned(rows)
    for key, bins in results.histograms().items():
        yield from ["", HISTOGRAMS[key][0], *_bars(bins, HISTOGRAMS[key][1])] if bins else []


def _bars(bins: dict[int, int], last: int) -> list[str]:
    width, whole = (max(bins) - min(bins)) // _MOST_BARS + 1, sum(bins.values())
    counts = {
        low: sum(bins.get(n, 0) for n in range(low, low + width)) for low in range(min(bins), max(bins) + 1, width)
    }
    rows = []
    for low, count in counts.items():
        span = f"{low}+" if low + width > last else f"{low}-{low + width - 1}" if width > 1 else str(low)
        rows.append(
            f"{span:>9} {100 * count / whole:5.1f}% {'█' * round(_BAR * count / max(counts.values()))}".rstrip()
        )
    return rows


def verdicts(comparison: Variants, rows: list[Row]) -> Iterator[tuple[str, list[str]]]:
    """Yield a sentence on each variant, and its differences that are larger than the noise."""
    first = comparison.variants[0].label
    for n, variant in list(enumerate(comparison.variants))[1:]:
        gaps = [
            f"{row.figure.group}, {row.figure.label}: {number(gap.value, row.figure.percent, '+')}"
            for row in rows
            if row.stands_out(n) and (gap := row.differences[n])
        ]
        verdict = "these differences are larger than the noise" if gaps else "no difference is larger than the noise"
        if not any((gap := row.differences[n]) and gap.low is not None for row in rows):
            verdict = "too little was played to tell a difference from the noise"
        yield f"{variant.label} against {first}: {verdict}.", gaps


def comparison_lines(comparison: Variants) -> Iterator[str]:
    variants, rows = comparison.variants, comparison.rows()
    if comparison.interrupted:
        yield "Stopped early. These are the figures so far."
    for n, variant in enumerate(variants):
        yield (
            f"{chr(65 + n % 26)}: {variant.label}"
            + f" ({counted(variant.results.matches, 'match')})" * comparison.interrupted
        )
    yield f"{played(variants[0].results)} Every variant gets the same seeds."
    yield from (f"{chr(65 + n % 26)}: {line}" for n, one in enumerate(variants) for line in unfinished(one.results))
    for n, variant in enumerate(variants):
        yield from ["", *(f"{chr(65 + n % 26)}: {sentence}" for sentence in findings(variant.results))]
    for sentence, gaps in verdicts(comparison, rows):
        yield from ["", sentence, *(f"  {gap}" for gap in gaps)]
    yield ""
    yield "± gives 95% confidence intervals, and * marks a difference from A that is larger than the noise."
    table = [["", *(f"{chr(65 + n % 26)}  " for n in range(len(variants)))]]
    for group, members in groupby(rows, lambda row: row.figure.group):
        table.append([group, *[""] * len(variants)])
        for row in members:
            table.append([f"  {row.figure.label}", *(_cell(row, n) for n in range(len(variants)))])
    yield from ["", *aligned(table)]


def _cell(row: Row, variant: int) -> str:
    estimate, percent = row.values[variant], row.figure.percent
    if estimate is None:
        return "-  "
    half = (
        f" ±{number((estimate.high - estimate.low) / 2, percent)}"
        if estimate.low is not None and estimate.high is not None
        else ""
    )
    return f"{number(estimate.value, percent)}{half.removesuffix('%')} {'*' if row.stands_out(variant) else ' '}"


def as_csv(variants: list[tuple[str, list[Figure]]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["game", "figure", "label", "value", "low", "high"])
    for name, figures in variants:
        for figure in figures:
            words = (name, ".".join(map(str, figure.key)), figure.label)
            writer.writerow([*map(_as_text, words), *figure.ratio.estimate().to_dict().values()])
    return text.getvalue()


def _as_text(word: str) -> str:
    """A spreadsheet would run a cell that starts like a formula. Some also start a new cell at a semicolon or tab."""
    parts = " ".join(word.split()).split(";")
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(("=", "+", "-", "@")) else part for part in parts)
