"""Brief seeded play, to find the faults that reading cannot."""

import shlex
import time
from dataclasses import replace

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import Diagnostic, RulesError, diagnostic
from cardrules_interpreter.faults import Fault
from cardrules_interpreter.lower import Env
from cardrules_interpreter.portable.slots import (
    ENDLESS_MATCH,
    ENDLESS_ROUND,
    FIRST_DECISION,
    MATCH_OVER,
    PLAYER,
    ROUND,
    STAGE,
    VOID,
)

from .._game import Game
from .._match import how_to_repeat
from .._moves import move_of
from .coverage import Coverage

# A match that has not ended by now, and would not end with its scores many times larger, is taken to be endless.
_LONG_MATCH = 500
# Imagining a deal costs several moves, so only some decisions are checked for hidden cards.
_CHECKED_ROUNDS = 4


class Trial:
    """Plays random matches, just as `play --seats random` would from the same seeds."""

    def __init__(self, game: Game, coverage: Coverage, deadline: float) -> None:
        self.game, self.coverage, self.deadline = game, coverage, deadline
        self.program, self.code = game._program, game._program.quiet
        self.rounds = self.seed = 0
        self.moves: list[list[int]] = []

    def play(self, rounds: int) -> None:
        try:
            while self.rounds < rounds:
                self.seed += 1
                self.match(rounds)
        except Fault as fault:
            raise self.failure(self.program.sites.diagnostic(fault)) from None
        except TimeoutError:
            pass

    def failure(self, found: Diagnostic) -> RulesError:
        moves = [move_of(self.game._spelling, *move) for move in self.moves[:201]]
        file = shlex.quote(self.game._rules.book.top.source.name)
        again = f"`cardrules play {file}{self.game._settings()} --seed {self.seed} --seats random` plays those moves"
        return RulesError([replace(found, notes=(*found.notes, how_to_repeat(self.game, self.seed, moves), again))])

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
                    found = self.program.sites.diagnostic(Fault(ENDLESS_MATCH))
                    raise self.failure(
                        replace(found, message=f"the match shows no sign of ending after {_LONG_MATCH} rounds")
                    )

    def deal(self, core: list[int], keys: list[int]) -> None:
        code, first = self.code, len(self.moves)
        code.shuffle_deck(core)
        code.deal_round(core)
        while core[STAGE] >= FIRST_DECISION:
            if time.monotonic() > self.deadline:
                raise TimeoutError
            legal: list[int] = []
            count, number = code.list_moves(core, legal), len(self.moves)
            if number - first >= limits.ROUND_MOVES:
                raise Fault(ENDLESS_ROUND)
            if number - first < 200 and (self.rounds % 8 < _CHECKED_ROUNDS and (number + self.rounds) % 3 == 0):
                self.check_hidden_cards(core, legal)
                code.standing(core, core[PLAYER] % self.program.layout.sides)
            index = code.move_seed(keys[core[PLAYER]], number) * count >> 32
            self.moves.append(legal[2 * index : 2 * index + 2])
            code.play(core, *self.moves[-1])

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
            terms = [term for term in (offer.cards, offer.catches, offer.names, offer.when) if term]
            changed = (part.value.body for term in terms for part in term.walk() if part.op == "rule")
            own = (term.span for term in (*terms, *changed) if not term.span.source.bundled)
            message = f"whether `{offer.name}` is legal depends on cards that the player cannot see"
            raise self.failure(diagnostic("hidden-cards", message, next(own, offer.entry.key.span)))

    def would_end(self, core: list[int]) -> bool:
        """Whether the match would be over in time, if the scores went on growing as they have."""
        program, layout, ahead = self.program, self.program.layout, core[:]
        lowerer = program.lowerer
        over = program.function(lowerer.lower(program.rules.match["over"], Env(lowerer.player)), "p")
        for times in (2, 10, limits.MATCH_ROUNDS // core[ROUND]):
            ahead[ROUND] = min(core[ROUND] * times, limits.MATCH_ROUNDS)
            for slot in range(layout.scores, layout.scores + layout.sides):
                ahead[slot] = max(limits.SMALLEST, min(core[slot] * times, limits.LARGEST))
            if over(ahead, core[PLAYER]):
                return True
        return False
