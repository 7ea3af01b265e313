"""Faults in the rules that show only in play. Generated code knows a fault by its number alone."""

from collections.abc import Callable
from dataclasses import dataclass

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import Diagnostic, diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Term, with_rules_used


class Fault(Exception):
    """Its one argument is the number of a site."""


@dataclass(frozen=True)
class Site:
    code: str
    message: str
    place: Term | Span


def _likeliest_listing(rules: Rules) -> Term | None:
    """Return the expression most likely to be the one that lists too much: the author's own, if there is one."""
    offered = [term for offer in rules.offers if (term := offer.catches or offer.names)]
    parts = [part for term in with_rules_used(offered) for part in term.walk()]
    suspects = [part for op in ("combined", "groups") for part in parts if part.op == op] + offered
    return min(suspects, key=lambda term: term.scalar.span.source.bundled, default=None)


class Sites:
    def __init__(self, rules: Rules) -> None:
        listing = _likeliest_listing(rules)
        round = rules.round.entry.key.span
        over = rules.match["over"] if rules.match["over"].scalar.span.source.text else round
        # The first four are those that portable/slots.py names.
        self.sites = [
            Site("limit", f"a position has more than {limits.MOVES:,} moves or catches", listing or round),
            Site("endless-round", f"a round is still going after {limits.ROUND_MOVES:,} moves", round),
            Site("endless-match", f"the match is still going after {limits.MATCH_ROUNDS:,} rounds", over),
            Site("limit", "searching for catches takes more work than a turn is allowed", listing or round),
        ]
        self.numbers: dict[Site, int] = {}

    def add(self, code: str, message: str, place: Term | Span) -> int:
        site = Site(code, message, place)
        if site not in self.numbers:
            self.numbers[site] = len(self.sites)
            self.sites.append(site)
        return self.numbers[site]

    def lazily(self, message: str, place: Term | Span) -> Callable[[], int]:
        return lambda: self.add("fault-in-play", message, place)

    def diagnostic(self, fault: Fault, note: str | None = None) -> Diagnostic:
        site = self.sites[fault.args[0]]
        return diagnostic(
            site.code, site.message, site.place if isinstance(site.place, Span) else site.place.span, note=note
        )
