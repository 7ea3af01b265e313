"""A comparison as one self-contained web page."""

import base64
import io
import warnings
from collections.abc import Iterator
from html import escape
from importlib.util import find_spec
from itertools import groupby
from typing import Any

from cardrules_dsl.common.extras import needs_extra
from cardrules_dsl.diagnostics.wording import listing

from .batches import SimulationError
from .comparison import Row, Variants
from .findings import findings
from .reports import HISTOGRAMS, interval, number, played, verdicts

_STYLE = """
body { font: 16px/1.45 system-ui, sans-serif; color: #1c1c1c; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.2rem; border-bottom: 1px solid #ddd }
img { max-width: 100% }
div { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .8rem; text-align: right; border-bottom: 1px solid #eee }
th:first-child { text-align: left; padding-left: 0 }
tbody th { font-weight: normal; min-width: 9rem }
td { white-space: nowrap }
small { color: #666; display: block }
.out { background: #fff3c4; font-weight: 600 }
"""
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_MOST_PANELS = 4


def require_plots() -> None:
    if not find_spec("matplotlib"):
        raise SimulationError(needs_extra("a report with plots", "plots"))


def as_page(comparison: Variants) -> str:
    require_plots()
    names = dict.fromkeys(variant.results.job.game.name for variant in comparison.variants)
    title = escape(listing(names, "and", 4) + (": variants compared" if comparison.variants[1:] else ""))
    head = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
    ]
    return "\n".join([*head, *_body(comparison), "</html>\n"])


def _body(comparison: Variants) -> Iterator[str]:
    rows, labels = comparison.rows(), [variant.label for variant in comparison.variants]
    yield f"<p>{escape(played(comparison.variants[0].results))} Bars and brackets give 95% confidence intervals."
    if labels[1:]:
        yield "Every variant gets the same seeds. A shaded figure differs from the first by more than the noise."
    for variant in comparison.variants:
        yield f"<h2>{escape(variant.label)}</h2><p>{escape(' '.join(findings(variant.results)))}</p>"
    yield from ["<h2>What differs</h2>"] * bool(labels[1:])
    for sentence, gaps in verdicts(comparison, rows):
        yield f"<p>{escape(sentence)}</p><ul>{''.join(f'<li>{escape(gap)}' for gap in gaps)}</ul>"
    for group, members in groupby(rows, lambda row: row.figure.group):
        own = list(members)
        yield f"<h2>{escape(group)}</h2>{_bar_plot(group, own, labels)}"
        yield f"<div><table><thead><tr><th>{''.join(f'<th>{escape(label)}' for label in labels)}<tbody>"
        for row in own:
            yield f"<tr><th>{escape(row.figure.label)}{''.join(_cell(row, n) for n in range(len(labels)))}"
        yield "</table></div>"
    yield f"<h2>Distributions</h2>{_histograms(comparison)}"


def _cell(row: Row, variant: int) -> str:
    estimate, percent = row.values[variant], row.figure.percent
    text = f"{number(estimate.value, percent)} <small>{interval(estimate, percent)}</small>" if estimate else "-"
    return f'<td class="out">{text}' if row.stands_out(variant) else f"<td>{text}"


def _literal(text: str) -> str:
    """Matplotlib reads text between dollar signs as a formula."""
    return (text if len(text) <= 45 else text[:42] + "...").replace("$", r"\$")


def _figure(height: float) -> Any:
    from matplotlib.figure import Figure

    return Figure(figsize=(9.5, min(height, 60)), layout="constrained")


def _bar_plot(group: str, rows: list[Row], labels: list[str]) -> str:
    # Figures in different units get a panel each.
    apart = (
        len(rows) <= _MOST_PANELS and not all(row.figure.percent for row in rows) and rows[0].figure.key[0] != "items"
    )
    panels = [[row] for row in rows] if apart else [rows]
    figure = _figure(0.6 + 0.3 * len(panels) + len(rows) * (0.15 + 0.17 * len(labels)))
    for axes, panel in zip(figure.subplots(len(panels), squeeze=False)[:, 0], panels, strict=True):
        scale, thickness = 100 if panel[0].figure.percent else 1, 0.8 / len(labels)
        for variant in range(len(labels)):
            for place, row in enumerate(panel):
                if (estimate := row.values[variant]) and estimate.value is not None:
                    height = place - 0.4 + thickness * (variant + 0.5)
                    axes.barh(height, scale * estimate.value, thickness, color=f"C{variant % 10}")
                    if estimate.low is not None and estimate.high is not None:
                        axes.plot(
                            [scale * estimate.low, scale * estimate.high], [height] * 2, color="black", linewidth=1.2
                        )
        axes.set_yticks(range(len(panel)), [_literal(row.figure.label) for row in panel])
        axes.set_ylim(len(panel) - 0.5, -0.5)
        axes.spines[["top", "right"]].set_visible(False)
        axes.xaxis.set_major_formatter("{x:g}%" if scale == 100 else "{x:g}")
    return _image(figure, labels, group)


def _histograms(comparison: Variants) -> str:
    figure = _figure(3.4)
    for axes, (key, (title, _)) in zip(figure.subplots(1, 2), HISTOGRAMS.items(), strict=True):
        for n, variant in enumerate(comparison.variants):
            if bins := variant.results.histograms()[key]:
                counts = range(min(bins), max(bins) + 1)
                shares = [100 * bins.get(count, 0) / sum(bins.values()) for count in counts]
                axes.stairs(shares, [count - 0.5 for count in (*counts, counts.stop)], color=f"C{n % 10}", linewidth=2)
        axes.set_xlabel(title)
        axes.locator_params(axis="x", integer=True)
        axes.yaxis.set_major_formatter("{x:g}%")
        axes.spines[["top", "right"]].set_visible(False)
    return _image(figure, [variant.label for variant in comparison.variants], "Distributions")


def _image(figure: Any, labels: list[str], about: str) -> str:
    from matplotlib.patches import Patch

    if labels[1:]:
        patches = [Patch(color=f"C{n % 10}") for n in range(len(labels))]
        figure.legend(
            patches, [f" {_literal(label)}" for label in labels], loc="outside upper center", ncols=3, frameon=False
        )
    picture = io.BytesIO()
    with warnings.catch_warnings():
        # A letter that the font lacks is still in the table below the plot.
        warnings.simplefilter("ignore", UserWarning)
        figure.savefig(picture, format="png", dpi=150, metadata={"Software": None})
    data = base64.b64encode(picture.getvalue()).decode()
    return f'<img alt="{escape(about)}: a plot of the figures" width="950" src="data:image/png;base64,{data}">'
