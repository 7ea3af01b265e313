"""Says in plain sentences what the figures of one game come to."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.wording import listing

from .._api.game import engine_of
from .._words.for_authors import counted
from .figures import STUDY, Figure
from .results import Results

# A habit that is clearly wrong less often than this is as good as thought.
_SELDOM = 0.05
_FEWEST_TURNS = 20
_MOST_NAMED = 3


def findings(results: Results) -> list[str]:
    known = {figure.key: figure for figure in results.figures() if figure.ratio.below}
    return [*_matches(results, known), *_items(known), *(_studied(results.study, known) if results.study else ())]


def _share(figure: Figure) -> str:
    return f"{max(0, min(figure.ratio.value, 1)):.0%}"


def _bounds(figure: Figure) -> tuple[float, float]:
    estimate = figure.ratio.estimate()
    if estimate.low is None or estimate.high is None:
        return 0, 1
    return max(0, min(estimate.low, 1)), max(0, min(estimate.high, 1))


def _under(known: dict[tuple[str | int, ...], Figure], *path: str) -> list[Figure]:
    return [figure for key, figure in known.items() if key[: len(path)] == path]


def _matches(results: Results, known: dict[tuple[str | int, ...], Figure]) -> Iterator[str]:
    if not results.total.finished:
        return
    rounds, changes = (known[key,].ratio.value for key in ("rounds_per_match", "lead_changes_per_match"))
    if rounds == 1:
        yield "A match is a single round."
    elif engine_of(results.job.game).sides > 1:
        yield f"A match lasts {rounds:.1f} rounds, and the lead changes hands {changes:.1f} times in it."
    if (comebacks := known.get(("comeback_rate",))) and engine_of(results.job.game).sides > 1:
        led = comebacks.ratio.below / results.total.finished
        yield f"{led:.0%} of the matches have a leader at half-way, who is overtaken {_share(comebacks)} of the time."
    if dealer := known.get(("dealer_advantage",)):
        estimate = dealer.ratio.estimate()
        if estimate.low is not None and estimate.high is not None and not estimate.low <= 0 <= estimate.high:
            more = "more" if estimate.low > 0 else "less"
            yield f"The dealer's side scores {abs(dealer.ratio.value):.2f} points a round {more} than the others."


def _items(known: dict[tuple[str | int, ...], Figure]) -> Iterator[str]:
    items = [figure for figure in _under(known, "items") if figure.key[-1] == "decides"]
    deciding = sorted((one for one in items if one.ratio.value >= 0.005), key=lambda one: -one.ratio.value)
    if deciding and items[1:]:
        named = (f"“{one.label}” ({_share(one)} of the matches)" for one in deciding[:_MOST_NAMED])
        yield f"The winner would most often not be first without {listing(named, 'or')}."
    if idle := [f"“{one.label}”" for one in items if not one.ratio.value and deciding]:
        yield f"No match was decided by {listing(idle, 'or', _MOST_NAMED + 2)}."


def _studied(study: Results, known: dict[tuple[str | int, ...], Figure]) -> Iterator[str]:
    if luck := known.get((STUDY, "luck")):
        low, high = _bounds(luck)
        deals = counted(study.matches, "deal")
        yield (
            f"Between equal players, the deal settles {_share(luck)} of a round's result"
            f" ({low:.0%} to {high:.0%}, from {deals})."
        )
    elif study.matches:
        yield "Every deal that was studied ended alike, so the deal settles nothing."
    if real := known.get((STUDY, "real_decisions")):
        forced = _share(known[STUDY, "forced_turns"])
        yield f"{_share(real)} of the turns hold a real decision, and {forced} have only one move."
    if cards := _under(known, STUDY, "cards"):
        best, worst = (f"{one.label} ({one.ratio.value:+.2f})" for one in (cards[0], cards[-1]))
        if len(cards) > 1 and _differ(cards[0], cards[-1]):
            yield f"The best card to be dealt is {best}, and the worst {worst}, in points a round."
        else:
            yield "No card is clearly better to be dealt than another; more deals may tell."
    habits = [*_under(known, STUDY, "habits"), *_under(known, STUDY, "grabbing")]
    habits = [one for one in habits if one.ratio.below >= _FEWEST_TURNS]
    if habits and real and real.ratio.value >= _SELDOM:
        names = {one.key: one.label[0].lower() + one.label[1:] for one in habits}
        least = min(habits, key=lambda one: one.ratio.value)
        if sound := [names[one.key] for one in habits if _bounds(one)[1] < _SELDOM]:
            yield f"A simple habit does as well as thought: {listing(sound, 'or')}."
        else:
            best = f"{names[least.key]}, is clearly wrong at {_share(least)} of its turns"
            is_sure = all(_bounds(one)[0] >= _SELDOM for one in habits)
            verdict = "No simple habit is enough" if is_sure else "It takes more deals to tell if a habit is enough"
            yield f"{verdict}: the best, {best}."


def _differ(one: Figure, other: Figure) -> bool:
    """They were picked from many, so the test is a strict one."""
    low = one.ratio.minus(other.ratio, 0.9999).low
    return low is not None and low > 0
