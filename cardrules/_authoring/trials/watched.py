"""A little random play, a move at a time, which can keep up what each seat knows as a real table does."""

from dataclasses import replace

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, diagnostic
from cardrules_dsl.model.steps import Offer
from cardrules_interpreter.engine import Engine, Fault, Site, Stop

from ..causes import own_part
from .faults import Way, explained, with_way

# Imagining a deal costs several moves, so only some decisions are checked for hidden cards.
_CHECKED_ROUNDS = 4


class Watched:
    """Plays just as `play --seats random` would from the same seeds."""

    def __init__(self, engine: Engine, stop: Stop, for_peeks: bool) -> None:
        self.engine, self.stop, self.for_peeks = engine, stop, for_peeks
        self.match = engine.trial(0)
        self.rounds = 0
        self.may_be_endless = False
        self.peek: tuple[Offer, Way] | None = None
        self.troubles_bots: Diagnostic | None = None

    @property
    def way(self) -> Way:
        return Way(self.match.seed, self.match.script[:])

    def play(self, rounds: int) -> Site | None:
        """Return where the match faults, if it does. Raises Stopped."""
        try:
            while self.rounds < rounds:
                self.match = match = self.engine.trial(self.match.seed + 1, self.for_peeks)
                while not match.over and (self.rounds < rounds or match.void):
                    self.play_deal()
                    self.rounds += not match.void
                self.may_be_endless = not match.over and not match.would_end()
        except Fault as fault:
            return fault.site
        if self.troubles_bots:
            raise RulesError([self.troubles_bots])
        return None

    def play_deal(self) -> None:
        match = self.match
        self.stop.check()
        match.deal()
        while match.is_deciding:
            self.stop.check()
            is_checked = match.moves_this_deal < 200 and self.rounds % 8 < _CHECKED_ROUNDS
            if is_checked and (len(match.script) + self.rounds) % 3 == 0:
                if self.for_peeks and not self.peek and (offer := match.peeking_offer()):
                    self.peek = offer, self.way
                self.check_standing()
            match.move()

    def check_standing(self) -> None:
        """Random play never asks this, so a fault here is told only if play finds none that it can repeat."""
        try:
            self.match.work_out_standing()
        except Fault as fault:
            if not self.troubles_bots:
                why = "bots work out the score in the middle of a round too"
                found = replace(explained(self.engine, fault.site), notes=(why,))
                self.troubles_bots = with_way(self.engine, found, self.way, is_fault=False)

    def peeking(self, read: Diagnostic | None) -> Diagnostic | None:
        """Return an error if play met a move that depends on hidden cards. `read` is what reading found of that."""
        if not self.peek:
            return None
        offer, way = self.peek
        steps = [step for step in self.engine.rules.round.walk() if step.entry.reveals]
        if offer.entry.reveals or any(offer in inner.offers for step in steps for inner in step.walk()):
            return None
        message = f"whether `{offer.name}` is legal depends on cards that the player cannot see"
        found = read or diagnostic("hidden-cards", message, own_part(offer.terms) or offer.entry.key.span)
        return with_way(self.engine, replace(found, severity="error"), way, is_fault=False)
