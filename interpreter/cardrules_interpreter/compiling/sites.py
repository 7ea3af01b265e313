"""Faults in the rules that show only in play. Generated code knows a fault by its number alone."""

from collections.abc import Sequence
from typing import ClassVar

from cardrules_dsl import limits
from cardrules_dsl.common.trees import Fact
from cardrules_dsl.diagnostics.findings import Diagnostic, diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model import terms
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.terms import Term, walk, with_rules_used


class Site(Fact):
    code: str
    message: str
    place: Term | Span

    def diagnostic(self, note: str | None = None) -> Diagnostic:
        span = self.place if isinstance(self.place, Span) else self.place.span
        return diagnostic(self.code, self.message, span, note=note)


class Fault(Exception):
    """Its one argument is the number of a site. Each build has a subclass that holds its own `sites`."""

    sites: ClassVar[Sequence[Site]]

    @property
    def site(self) -> Site:
        return self.sites[int(self.args[0])]


def in_play(message: str, place: Term | Span) -> Site:
    return Site("fault-in-play", message, place)


def _likeliest_listing(rules: Rules) -> Term | None:
    """Return the expression most likely to be the one that lists too much: the author's own, if there is one."""
    listed = ([offer.catches, *(one.choices for one in offer.names)] for offer in rules.offers)
    offered = [term for some in listed if (term := next(filter(None, some), None))]
    calls = [part for term in with_rules_used(offered) for part in walk(term) if isinstance(part, terms.Call)]
    suspects = [
        *(call for name in ("unions", "combined", "sets", "groups") for call in calls if call.function == name),
        *offered,
    ]
    return min(suspects, key=lambda term: term.source.bundled, default=None)


def general_sites(rules: Rules) -> list[Site]:
    """Return the sites that `runtime/slots.py` numbers."""
    listing, round = _likeliest_listing(rules), rules.round.entry.key.span
    over = rules.match["over"] if rules.match["over"].source.text else round
    return [
        Site("limit", f"a position has more than {rules.most_moves:,} moves or catches", listing or round),
        Site("endless-round", f"a round is still going after {limits.ROUND_MOVES:,} moves", round),
        Site("endless-match", f"the match is still going after {limits.MATCH_ROUNDS:,} rounds", over),
        Site("limit", "going through cards and catches takes more work than a turn is allowed", listing or round),
    ]
