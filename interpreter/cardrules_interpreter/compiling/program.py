"""Checked rules and a choice of options -> code that plays the game."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import RulesError, brought_home, refuse
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules, Step
from cardrules_dsl.model.terms import Term

from ..runtime.slots import LABEL_BITS, LABEL_SHIFT
from .expressions import Node, TooLarge
from .flow import Flow
from .layout import Layout
from .listing import Choice, Listing, find_decisions
from .lowering import Env, Lowerer, Observer
from .printer import Emitter
from .rounds import Rounds
from .sites import Fault, Sites

PORTABLE = [
    Path(__file__).parents[1] / folder / f"{name}.py"
    for folder, names in (("runtime", "slots chance piles catches"), ("bots", "imagine choosing search matches"))
    for name in names.split()
]


@cache
def _portable_code() -> list[CodeType]:
    codes = (SourceFileLoader(path.stem, str(path)).get_code(path.stem) for path in PORTABLE)
    return [code for code in codes if code]


@lru_cache(maxsize=256)
def _compiled(source: str) -> CodeType:
    return compile(source, "<rules>", "exec")


class Code:
    """One build of a game. Its attributes are the generated and the portable functions.

    A telling build adds events after the core, and can start at any named step. A quiet one is for playouts.
    """

    def __init__(self, program: "Program", telling: bool) -> None:
        lowerer, emitter = program.lowerer, Emitter()
        with program.within_limits():
            flow = Flow(lowerer, emitter, program.decisions, telling)
            flow.write()
            Listing(lowerer, emitter).write(program.decisions)
            Rounds(lowerer, emitter).write()
            constants = {**program.constants, "TELLING": int(telling)}
            self.source = "".join(f"{name} = {value!r}\n" for name, value in constants.items()) + emitter.source()
            compiled = _compiled(self.source)
        self.starts: dict[Step, int] = flow.starts
        self.reasons = flow.actions.reasons
        self.names: dict[str, Any] = {"Fault": Fault, "reach": program.observer and program.observer.reach}
        for code in (*_portable_code(), compiled):
            exec(code, self.names)

    def __getattr__(self, name: str) -> Callable[..., int]:
        function: Callable[..., int] = self.__dict__["names"][name]
        setattr(self, name, function)
        return function


class Program:
    def __init__(self, rules: Rules, options: Mapping[str, Value], observer: Observer | None = None) -> None:
        self.rules, self.options = rules, dict(options)
        self.sites, self.observer = Sites(rules), observer
        with self.within_limits():
            self.layout = self.lay_out()
        self.lowerer = Lowerer(rules, options, self.layout, self.sites, observer=observer)
        self.decisions = find_decisions(rules)
        self.choices = {choice.label: choice for decision in self.decisions for choice in decision.choices}
        self.hands = tuple(
            pile.number for pile in self.layout.piles if pile.viewers.bit_count() == 1 < self.layout.players
        )

    @contextmanager
    def within_limits(self) -> Iterator[None]:
        try:
            yield
        except (TooLarge, RecursionError, MemoryError, IndentationError):
            refuse("limit", "the rules take more code or work than a turn is allowed", self.rules.book.top.root.span)

    def settled(self, layout: Layout) -> Lowerer:
        return Lowerer(self.rules, self.options, layout, self.sites, settled=True, observer=self.observer)

    def lay_out(self) -> Layout:
        rules, cards = self.rules, self.rules.deck.cards
        lowerer = self.settled(Layout(rules, cards, 1, 1))

        def fixed(term: Term, what: str, env: Env) -> int:
            node = lowerer.lower(term, env)
            if not node.is_constant:
                refuse("not-fixed", f"{what} may depend on options, but not on the play", term.span)
            return int(node.value)

        env = Env(lowerer.player)
        if use := rules.use:
            numbers = (lowerer.fold.constant(number) for number in range(1, len(cards) + 1))
            cards = [
                c for c, n in zip(cards, numbers, strict=True) if fixed(use, "the deck", env.bind(rules.card_in_use, n))
            ]
            if not cards:
                refuse("bad-value", "this leaves no cards in the deck", use.span)
        players = fixed(rules.players, "the number of players", env)
        if not 1 <= players <= limits.SEATS:
            refuse("limit", f"a game has from 1 to {limits.SEATS} players, not {players}", rules.players.span)
        lowerer = self.settled(Layout(rules, cards, players, 1))
        sides = fixed(rules.match["sides"], "the number of sides", Env(lowerer.player))
        if sides < 1 or players % sides:
            refuse("bad-value", f"{players} players cannot make {sides} equal sides", rules.match["sides"].span)
        return Layout(rules, cards, players, sides)

    @cached_property
    def constants(self) -> dict[str, int | tuple[int, ...]]:
        layout = self.layout
        hands = self.hands
        return {
            "PLAYERS": layout.players,
            "SIDES": layout.sides,
            "EVERYONE": layout.everyone,
            "CARDS": len(layout.cards),
            "ALL_CARDS": self.lowerer.fold.all_cards.value,
            "CORE_SIZE": layout.size,
            "SCORES": layout.scores,
            "ROUND_SCORES": layout.round_scores,
            "SEEN": layout.seen,
            "MASKS": layout.masks,
            "PILES": len(layout.piles),
            "STOCK": layout.stock.number,
            "SHEET": layout.sheet,
            "SHEET_ROWS": len(layout.rows),
            "HANDS": len(hands),
            "NOTES_SIZE": len(hands) * len(layout.cards),
            "MOST_MOVES": limits.MOVES,
            "MOST_WORK": limits.WORK,
            "MOST_ROUND_MOVES": limits.ROUND_MOVES,
            "MOST_ROUNDS": limits.MATCH_ROUNDS,
            "BITS": self.lowerer.fold.bits,
            "VIEWERS": tuple(pile.viewers for pile in layout.piles),
            "ORDERS": tuple(pile.order for pile in layout.piles),
            "HAND_PILES": hands,
            "SECRET": (0, *(int(choice.offer.secret) for choice in self.choices.values())),
        }

    @cached_property
    def quiet(self) -> Code:
        return Code(self, telling=False)

    @cached_property
    def telling(self) -> Code:
        return Code(self, telling=True)

    @cached_property
    def live_lines(self) -> list[Entry]:
        """The scoring items and settling lines that these options leave in play."""
        lowerer, lines = self.lowerer, self.rules.lines
        return [
            line.entry
            for line in lines
            if not line.when or not lowerer.lower(line.when, Env(lowerer.player)).is_nothing
        ]

    def blame(self, fault: Fault, note: str | None = None) -> RulesError:
        return RulesError([brought_home(self.sites.diagnostic(fault, note), self.rules.book.top.base)])

    def blank_core(self) -> list[int]:
        core = [0] * self.layout.size
        for option, slot in self.layout.options.items():
            core[slot] = int(self.options[option.name])
        return core

    def choice(self, head: int) -> Choice:
        return self.choices[head >> LABEL_SHIFT & LABEL_BITS]

    def function(self, node: Node, *parameters: str) -> Callable[..., Any]:
        """Compile one more expression, as a function of the core and the named variables. Catches come as a list."""
        emitter = Emitter()
        with self.within_limits():
            if node.kind == "catches":
                body = ["m = []", *emitter.catches(node, "0"), "return m[1::2]"]
            else:
                body = [f"return {emitter.value(node)}"]
            emitter.define("answer", ["s", *parameters], body)
            names = dict((self.__dict__.get("quiet") or self.telling).names)
            exec(_compiled(emitter.source()), names)
        answer: Callable[..., Any] = names["answer"]
        return answer
