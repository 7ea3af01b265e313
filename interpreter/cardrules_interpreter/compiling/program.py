"""Checked rules and a choice of options -> the builds of code that play the game."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Literal, NamedTuple

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Step

from ..bots.history import HEADING, MOST_CALLS
from ..bots.trials import FIRST_LINE, LINE_GAUGES
from ..runtime.gauges import FIRST_GAUGE, GAUGE_SIZE
from ..runtime.kinds import Slots
from ..runtime.slots import FIRST_DECISION, LABEL_BITS, LABEL_SHIFT
from .actions import Actions
from .context import Context, Observer
from .decisions import Choice, find_decisions
from .distances import Distances, Goal
from .expressions import Expression, TooLarge, Variable
from .gauging import GaugedActions, Gauging, Part
from .linking import Code
from .listing import Listing
from .lowering import Lowerer
from .plays import AtRandom, MoveByMove
from .printer import Printer
from .rounds import Rounds
from .searches import Searches
from .seating import lay_out
from .statements import Constants, Return, Routine
from .turnings import SecretTurnings, hidden_stages
from .watched_actions import WatchedActions

# Each build holds only what its use needs, so that nobody waits for the rest.
#   plain    plays a move at a time, with nobody watching: for the API, and for a bot that is asked for a move
#   telling  keeps what each viewer knows, and tells the events: for views and saves. It can start at any named step
#   bots     keeps what each viewer knows, but not in the deals that bots imagine: for whole matches between them
#   random   plays whole matches at random
Use = Literal["plain", "telling", "bots", "random"]


class Build(NamedTuple):
    """A telling build numbers the `reasons` for void deals, and the steps that a position `starts` at."""

    code: Code
    reasons: list[str]
    starts: dict[Step, int]
    # The decisions of which it would give a secret away to tell the others which one a player has come to.
    hidden_stages: list[int]


class GaugedBuild(NamedTuple):
    code: Code
    size: int
    numbers: dict[Part, int]


class Program:
    """Threads may share it: each build has a lowerer of its own, and the first one made is kept and never changes."""

    def __init__(self, rules: Rules, options: Mapping[str, Value], observer: Observer | None = None) -> None:
        self.rules, self.options, self.observer = rules, dict(options), observer
        with self.within_limits():
            self.layout = lay_out(rules, self.options, observer)
        self.decisions = find_decisions(rules)
        self.choices = {choice.label: choice for decision in self.decisions for choice in decision.choices}
        self.calling_stages = {one.stage for one in self.decisions if any(each.offer.is_risky for each in one.choices)}
        calls = MOST_CALLS if self.calling_stages else 0
        self.history_size = 1 + self.layout.players + calls * (HEADING + self.layout.size)
        self._builds: dict[Use, Build] = {}

    @contextmanager
    def within_limits(self) -> Iterator[None]:
        try:
            yield
        except (TooLarge, RecursionError, MemoryError, SyntaxError):
            refuse("limit", "the rules take more code or work than a turn is allowed", self.rules.merged.top.root.span)

    def lowerer(self, settled: bool = False) -> Lowerer:
        return Lowerer(self.rules, self.options, self.layout, settled, self.observer)

    def build(self, use: Use) -> Build:
        if use not in self._builds:
            with self.within_limits():
                # Two threads may both make it, and then both use the first.
                self._builds.setdefault(use, self._write(use))
        return self._builds[use]

    def code(self, use: Use) -> Code:
        return self.build(use).code

    def _write(self, use: Use) -> Build:
        context = self.lowerer()
        searches = Searches(context)
        listing, rounds = Listing(context, searches, self.decisions), Rounds(context)
        printer, telling = Printer(context, searches), use == "telling"
        actions = WatchedActions(context, telling) if use in ("telling", "bots") else Actions(context)
        named = (step for step in self.rules.round.walk() if telling and step.entry.name)
        flow = AtRandom(listing, actions) if use == "random" else MoveByMove(listing, actions, named)
        printer.define("play_at_random" if use == "random" else "play", flow.routine())
        if use != "random":
            printer.define("list_moves", listing.routine())
            printer.define("standing", rounds.standing())
        for name, routine in rounds.routines().items():
            printer.define(name, routine)
        constants: Constants = {"TELLING": int(telling)}
        if use in ("bots", "random"):
            printer.define("is_over", rounds.is_over())
            constants |= rounds.outlook()
        hidden = hidden_stages(self.rules.round, self.decisions, actions.doubted)
        if use in ("telling", "bots"):
            stages = range(FIRST_DECISION + len(self.decisions))
            constants["CALLING_STAGES"] = tuple(int(n in self.calling_stages and n not in hidden) for n in stages)
        return Build(self._link(printer, constants), actions.reasons, flow.starts, hidden)

    def gauged(self, parts: Collection[Part], goals: Sequence[Goal]) -> GaugedBuild:
        """Make a build for trial play. It is like the plain one, but for its gauges, and is not kept."""
        with self.within_limits():
            context = Gauging(self.rules, self.options, self.layout, False, None)
            context.watch(parts, FIRST_LINE + LINE_GAUGES * (len(self.lines) + 1))
            searches = Searches(context)
            listing, rounds, printer = (
                Listing(context, searches, self.decisions),
                Rounds(context),
                Printer(context, searches),
            )
            routines = {"play": MoveByMove(listing, GaugedActions(context)).routine(), "list_moves": listing.routine()}
            routines |= rounds.routines()
            with context.unwatched():
                routines |= {"standing": rounds.standing(), "is_over": rounds.is_over()}
                # It also runs on copies of the core, which have no room for gauges.
                routines["start_match"] = rounds.routines()["start_match"]
                routines["distance"], constants = Distances(context).routine(goals), rounds.outlook()
            for name, routine in routines.items():
                printer.define(name, routine)
            size = self.layout.size + FIRST_GAUGE + GAUGE_SIZE * (context.first_number + len(context.numbers))
            code = self._link(printer, {**constants, "TELLING": 0, "TRIAL_SIZE": size})
        # Folding drops what cannot bear on the result, and its gauge with it.
        written = {int(number) for number in re.findall(r"gauge(?:_cards)?\(s, (\d+),", code.source)}
        numbers = {part: at for part, at in context.numbers.items() if at in written and part not in context.folded}
        return GaugedBuild(code, size, numbers)

    def _link(self, printer: Printer, own: Constants) -> Code:
        source = printer.source(self._constants() | own)
        return Code(source, printer.sites)

    def _constants(self) -> Constants:
        layout = self.layout
        trick = next((pile.number for pile in layout.piles if pile.zone.role == "trick" and pile.owner is None), None)
        return {
            "PLAYERS": layout.players,
            "SIDES": layout.sides,
            "CARDS": len(layout.cards),
            "ALL_CARDS": (1 << len(layout.cards)) - 1,
            "MOST_MOVES": self.rules.most_moves,
            "MOST_ROUND_MOVES": limits.ROUND_MOVES,
            "MOST_ROUNDS": limits.MATCH_ROUNDS,
            "MOST_WORK": limits.WORK,
            "SCORES": layout.scores,
            "ROUND_SCORES": layout.round_scores,
            "MASKS": layout.masks,
            "CORE_SIZE": layout.size,
            "KNOWN": layout.known,
            "NOTES": layout.first_note,
            "WATCHED_SIZE": layout.watched_size,
            "PILES": len(layout.piles),
            "HAS_TRICKS": int(trick is not None),
            "TRICK": trick or 0,
            "HAS_CALLS": int(bool(self.calling_stages)),
            "HISTORY_SIZE": self.history_size,
            "STOCK": layout.stock.number,
            "STOCK_ORDER": layout.stock.order,
            "HANDS": len(layout.hands),
            "LINES": len(self.lines),
            "EVERYONE": layout.everyone,
            "BITS": (0, *(1 << bit for bit in range(len(layout.cards)))),
            "AFTER": tuple((1 << len(layout.cards)) - (1 << card) for card in range(len(layout.cards) + 1)),
            "VIEWERS": tuple(pile.viewers for pile in layout.piles),
            "ORDERS": tuple(pile.order for pile in layout.piles),
            "NOTES_OF": tuple(layout.notes.get(pile.number, 0) for pile in layout.piles),
            "HAND_PILES": layout.hands,
            "PLAYED": layout.played,
            "SECRETS": tuple(layout.secrets),
            "SECRET_VIEWERS": tuple(layout.secrets.values()),
            "SHOWN_SECRETS": layout.shown,
            "HAS_TEAMS": int("team_by" in self.rules.match),
            "LABELS": 1 + len(self.choices),
            "RISKY": (0, *(int(choice.offer.is_risky) for choice in self.choices.values())),
            "SECRET_MOVES": (0, *(int(choice.offer.entry in layout.secret) for choice in self.choices.values())),
            "ROWS": tuple(layout.rows[line] for line in self.lines),
        }

    @cached_property
    def lines(self) -> list[Entry]:
        """The scoring items and settling lines that these options leave in play."""
        context = self.lowerer()
        return [line.entry for line in self.rules.lines if not context.condition(line.when, context.env).is_nothing]

    @cached_property
    def open_lines(self) -> list[Entry]:
        """Those of them on which no hidden card bears, not even through another line."""
        return SecretTurnings(self.lowerer()).open_lines(
            [line for line in self.rules.lines if line.entry in self.lines]
        )

    @cached_property
    def open_endings(self) -> set[str]:
        """The moves that only set counters, by nothing hidden, and then end the round."""
        return SecretTurnings(self.lowerer()).open_endings()

    @cached_property
    def gives_openly(self) -> bool:
        """Whether nothing hidden ever decides if cards go to a named seat, or to which."""
        return SecretTurnings(self.lowerer()).give_openly()

    def blank_core(self) -> Slots:
        core = [0] * self.layout.size
        for option, slot in self.layout.options.items():
            core[slot] = int(self.options[option.name])
        return core

    def choice(self, head: int) -> Choice:
        return self.choices[head >> LABEL_SHIFT & LABEL_BITS]

    def question(self, context: Context, asked: Expression, card: Variable | None = None) -> Callable[..., int]:
        """Compile one more expression, as a function of a core, a seat and any card. For catches, it fills a list."""
        searches = Searches(context)
        printer = Printer(context, searches)
        with self.within_limits():
            if asked.kind == "catches":
                printer.define("answer", Routine([context.player, "m"], searches.write(asked, context.fold.zero)))
            else:
                printer.define("answer", Routine([context.player, *filter(None, [card])], [Return(asked)], asked.kind))
            return self._link(printer, {}).answer
