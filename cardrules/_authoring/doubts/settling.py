"""Settling lines that make of a round's score something other than their author thinks."""

from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Settlement
from cardrules_dsl.model.terms import Term, walk

from .case import Case, Doubts, doubt, instead
from .shapes import parts_behind, word_of, words_in

_WHOLE = "`becomes` is the side's whole score for this round"


def _is_afresh(line: Settlement) -> bool:
    return "round_score" not in words_in(parts_behind(line.becomes))


def _bare(whole: Term, name: str) -> Term | None:
    """Return where the side's own `total` or `score` is added in."""
    others = [
        part.parts[-1] for part in walk(whole) if isinstance(part, terms.AsSeat | terms.Negate) or word_of(part) == "-"
    ]
    left_out = {inner for part in others for inner in walk(part)}
    return next((part for part in walk(whole) if word_of(part) == name and part not in left_out), None)


def score_replaced(case: Case) -> Doubts:
    lines = [line for line in case.engine.lines.values() if line.section == "settling"]
    for line in case.own_lines:
        if not isinstance(line, Settlement) or not case.is_own(line.becomes) or not _is_afresh(line):
            continue
        becomes, gauges, fixed = line.becomes, case.line_gauges(line.entry), case.fixed.known(line.becomes)
        tests = words_in(walk(line.when)) if line.when else set()
        earlier = [one for one in lines[: lines.index(line.entry)] if (was := case.line_gauges(one)) and was.sides.hits]
        is_lowered = gauges and gauges.points.least < 0 and (case.base if fixed is None else fixed > 0)
        if (total := _bare(becomes, "total")) and earlier:
            message = f"`total` is the score before any settling, so this undoes `{earlier[-1].name}`"
            yield doubt("lost-rule", message, total.span, **instead(total, "round_score"))
        elif score := _bare(becomes, "score"):
            message = "`score` is the score in the match, so this scores it all over again"
            yield doubt("lost-rule", message, score.span, **instead(score, "round_score"))
        elif "score" in tests and fixed and fixed > 0:
            help = f"to bring the match's score to this, write `{becomes.text} - score`"
            yield doubt("lost-rule", _WHOLE, becomes.span, help=help)
        elif (
            gauges and is_lowered and not (tests | words_in(parts_behind(becomes))) & {"round_score", "total", "score"}
        ):
            message = f"{_WHOLE}, so this has taken away as many as {-gauges.points.least:,}"
            yield doubt("lost-rule", message, becomes.span, **instead(becomes, f"round_score + {becomes.text}"))


def wiped_out(case: Case) -> Doubts:
    """An item counts for nothing where an inherited line sets the score afresh, as it does for the loser."""
    settling = [line for line in case.rules.settling if line.entry in case.engine.lines.values()]
    afresh = next((line.entry for line in settling if _is_afresh(line) and not case.is_own(line.entry)), None)
    for item, gauges in case.gauged_items():
        is_fine = gauges.points.most < 0
        is_lost = gauges.round_scores.times >= 20 and not gauges.round_scores.hits
        if afresh and case.is_own(item.entry) and (is_fine or is_lost):
            message = (
                f"the inherited line `{afresh.name}` sets a side's score afresh, which wipes out `{item.entry.name}`"
            )
            help = "put it under `settling`, where it comes after the inherited lines"
            yield doubt("lost-rule", message, item.entry.key.span, help=help)


CHECKS = (score_replaced, wiped_out)
