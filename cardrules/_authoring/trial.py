"""Brief seeded play, to find the faults that reading cannot."""

import shlex
import time
from dataclasses import replace

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, brought_home, diagnostic
from cardrules_dsl.diagnostics.source import Span
from cardrules_interpreter.engine import Engine, Fault, Site

from .causes import own_part
from .coverage import Coverage

# A match that has not ended by now, and would not end with its scores many times larger, is taken to be endless.
_LONG_MATCH = 500
# Imagining a deal costs several moves, so only some decisions are checked for hidden cards.
_CHECKED_ROUNDS = 4
_HELP = {
    "no-legal-move": "leave a way out, such as `... otherwise hand`, or skip the choice with `when`",
    "endless-round": "check that every turn brings the round nearer to its end",
    "endless-match": "check that scores can reach what `over` asks for, under `match`",
    "endless-redeals": "check that some deals pass the condition",
}


class Trial:
    """Plays random matches, just as `play --seats random` would from the same seeds."""

    def __init__(self, engine: Engine, coverage: Coverage, deadline: float) -> None:
        self.engine, self.coverage, self.deadline = engine, coverage, deadline
        self.match = engine.trial(0)
        self.rounds = 0
        self.cut_short = False
        self.troubles_bots: Diagnostic | None = None

    def play(self, rounds: int) -> None:
        try:
            while self.rounds < rounds:
                self.match = self.engine.trial(self.match.seed + 1)
                self.play_match(rounds)
        except Fault as fault:
            raise self.failure(self.explained(fault.site)) from None
        except TimeoutError:
            self.cut_short = True
        if self.troubles_bots:
            raise RulesError([self.troubles_bots])

    def explained(self, site: Site) -> Diagnostic:
        found, steps = site.diagnostic(), self.engine.rules.round.walk()
        offers = (offer for step in steps if step.action and step.action.span == site.place for offer in step.offers)
        cause = own_part(
            [term for offer in offers for term in offer.terms] if isinstance(site.place, Span) else [site.place]
        )
        return replace(brought_home(found, cause) if cause else found, help=_HELP.get(found.code))

    def failure(self, found: Diagnostic) -> RulesError:
        file = shlex.quote(self.engine.rules.merged.top.source.name)
        again = (
            f"`cardrules play {file}{self.engine.settings} --seed {self.match.seed} --seats random` plays that match"
        )
        return RulesError([replace(found, notes=(*found.notes, self.match.how_to_repeat(), again))])

    def watch_the_clock(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeoutError

    def play_match(self, rounds: int) -> None:
        match = self.match
        while not match.over:
            self.play_deal()
            if match.void:
                continue
            self.rounds += 1
            for number in filter(None, map(self.coverage.number, match.lines_scored())):
                self.coverage.reach(number)
            if not match.over and (self.rounds >= rounds or match.round >= _LONG_MATCH):
                if match.would_end():
                    return
                if match.round >= _LONG_MATCH:
                    message = f"the match shows no sign of ending after {_LONG_MATCH} rounds"
                    raise self.failure(replace(self.explained(match.endless()), message=message))

    def play_deal(self) -> None:
        match = self.match
        self.watch_the_clock()
        match.deal()
        while match.is_deciding:
            self.watch_the_clock()
            if (
                match.moves_this_deal < 200
                and self.rounds % 8 < _CHECKED_ROUNDS
                and (match.moves_made + self.rounds) % 3 == 0
            ):
                self.check_hidden_cards()
                self.check_standing()
            match.move()

    def check_standing(self) -> None:
        """Random play never asks this, so a fault here is told only if play finds none that it can repeat."""
        try:
            self.match.work_out_standing()
        except Fault as fault:
            if not self.troubles_bots:
                why = "bots work out the score in the middle of a round too"
                self.troubles_bots = replace(self.explained(fault.site), notes=(why, self.match.how_to_repeat()))

    def check_hidden_cards(self) -> None:
        if offer := self.match.peeking_offer():
            message = f"whether `{offer.name}` is legal depends on cards that the player cannot see"
            raise self.failure(diagnostic("hidden-cards", message, own_part(offer.terms) or offer.entry.key.span))
