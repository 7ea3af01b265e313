"""Brief seeded play, to find the faults that reading cannot."""

import shlex
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, brought_home, diagnostic
from cardrules_dsl.model.terms import Term
from cardrules_interpreter.compiling.lowering import Env
from cardrules_interpreter.compiling.sites import Fault
from cardrules_interpreter.runtime.slots import (
    ENDLESS_MATCH,
    ENDLESS_ROUND,
    FIRST_DECISION,
    MATCH_OVER,
    PLAYER,
    ROUND,
    STAGE,
    VOID,
)

from .._api.game import Game
from .._api.match import how_to_repeat
from .._api.notation import move_of
from .causes import own_part, terms_of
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

    def __init__(self, game: Game, coverage: Coverage, deadline: float) -> None:
        self.game, self.coverage, self.deadline = game, coverage, deadline
        self.program, self.code = game._program, game._program.quiet
        self.rounds = self.seed = 0
        self.moves: list[list[int]] = []
        self.cut_short = False
        self.troubles_bots: Diagnostic | None = None

    def play(self, rounds: int) -> None:
        try:
            while self.rounds < rounds:
                self.seed += 1
                self.match(rounds)
        except Fault as fault:
            raise self.failure(self.explained(fault)) from None
        except TimeoutError:
            self.cut_short = True
        if self.troubles_bots:
            raise RulesError([self.troubles_bots])

    def explained(self, fault: Fault) -> Diagnostic:
        found, place = self.program.sites.diagnostic(fault), self.program.sites.sites[fault.args[0]].place
        offers = (offer for one in self.program.decisions if one.action.span == place for offer in one.action.offers)
        terms = [place] if isinstance(place, Term) else [term for offer in offers for term in terms_of(offer)]
        cause = own_part(terms)
        return replace(brought_home(found, cause) if cause else found, help=_HELP.get(found.code))

    def so_far(self) -> str:
        return how_to_repeat(self.game, self.seed, [move_of(self.game._spelling, *move) for move in self.moves[:201]])

    def failure(self, found: Diagnostic) -> RulesError:
        file = shlex.quote(self.game._rules.book.top.source.name)
        again = f"`cardrules play {file}{self.game._settings()} --seed {self.seed} --seats random` plays that match"
        return RulesError([replace(found, notes=(*found.notes, self.so_far(), again))])

    def watch_the_clock(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeoutError

    def match(self, rounds: int) -> None:
        code, layout, core = self.code, self.program.layout, self.program.blank_core()
        self.moves = []
        code.open_match(core, self.seed)
        keys = [code.bot_key(self.seed, seat) for seat in range(layout.players)]
        while core[STAGE] != MATCH_OVER:
            self.deal(core, keys)
            if core[STAGE] == VOID:
                continue
            self.rounds += 1
            for entry, row in layout.rows.items():
                if (number := self.coverage.number(entry)) and any(core[row : row + layout.sides]):
                    self.coverage.reach(number)
            if core[STAGE] != MATCH_OVER and (self.rounds >= rounds or core[ROUND] >= _LONG_MATCH):
                if self.would_end(core):
                    return
                if core[ROUND] >= _LONG_MATCH:
                    message = f"the match shows no sign of ending after {_LONG_MATCH} rounds"
                    raise self.failure(replace(self.explained(Fault(ENDLESS_MATCH)), message=message))

    def deal(self, core: list[int], keys: list[int]) -> None:
        code, first = self.code, len(self.moves)
        self.watch_the_clock()
        code.shuffle_deck(core)
        code.deal_round(core)
        while core[STAGE] >= FIRST_DECISION:
            self.watch_the_clock()
            legal: list[int] = []
            count, number = code.list_moves(core, legal), len(self.moves)
            if number - first >= limits.ROUND_MOVES:
                raise Fault(ENDLESS_ROUND)
            if number - first < 200 and (self.rounds % 8 < _CHECKED_ROUNDS and (number + self.rounds) % 3 == 0):
                self.check_hidden_cards(core, legal)
                self.check_standing(core)
            index = code.move_seed(keys[core[PLAYER]], number) * count >> 32
            self.moves.append(legal[2 * index : 2 * index + 2])
            code.play(core, *self.moves[-1])

    def check_standing(self, core: list[int]) -> None:
        """Random play never asks this, so a fault here is told only if play finds none that it can repeat."""
        try:
            self.code.standing(core, core[PLAYER] % self.program.layout.sides)
        except Fault as fault:
            if not self.troubles_bots:
                why = "bots work out the score in the middle of a round too"
                self.troubles_bots = replace(self.explained(fault), notes=(why, self.so_far()))

    def check_hidden_cards(self, core: list[int], legal: list[int]) -> None:
        deal, imagined = core[:], list[int]()
        self.code.imagine(core, core[PLAYER], [], len(self.moves), deal)
        try:
            self.code.list_moves(deal, imagined)
        except Fault:
            imagined.clear()
        if imagined != legal:
            differing = set(zip(legal[::2], legal[1::2], strict=True)) ^ set(
                zip(imagined[::2], imagined[1::2], strict=True)
            )
            offer = self.program.choice(min(differing, default=legal)[0]).offer
            message = f"whether `{offer.name}` is legal depends on cards that the player cannot see"
            raise self.failure(diagnostic("hidden-cards", message, own_part(terms_of(offer)) or offer.entry.key.span))

    @cached_property
    def over(self) -> Callable[..., int]:
        lowerer = self.program.lowerer
        return self.program.function(lowerer.lower(self.program.rules.match["over"], Env(lowerer.player)), "p")

    def would_end(self, core: list[int]) -> bool:
        """Whether the match would be over in time, if the scores went on growing as they have."""
        layout, ahead = self.program.layout, core[:]
        for times in (2, 10, limits.MATCH_ROUNDS // core[ROUND]):
            ahead[ROUND] = min(core[ROUND] * times, limits.MATCH_ROUNDS)
            for slot in range(layout.scores, layout.scores + layout.sides):
                ahead[slot] = max(limits.SMALLEST, min(core[slot] * times, limits.LARGEST))
            if self.over(ahead, core[PLAYER]):
                return True
        return False
