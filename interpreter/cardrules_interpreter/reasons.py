"""Finds the `because` that bars a move, by following the rules down the branches that apply now."""

from dataclasses import replace
from typing import Any

from cardrules_dsl.terms import CARDS, Term

from .ir import Node
from .lower import Env, Lowerer
from .program import Program


class Asker:
    """Works out expressions in one position, as one seat."""

    def __init__(self, program: Program, core: list[int], seat: int) -> None:
        self.program, self.core = program, core
        self.lowerer = Lowerer(program.rules, program.options, program.layout, program.sites)
        self.fold = self.lowerer.fold
        self.env = Env(self.fold.constant(seat))

    def answer(self, node: Node) -> Any:
        if node.kind == "list":
            return [self.answer(item) for item, guard in node.pairs() if self.answer(guard)]
        return node.value if node.is_constant and node.kind != "catches" else self.program.function(node)(self.core)

    def value(self, term: Term, env: Env | None = None) -> Any:
        return self.answer(self.lowerer.lower(term, env or self.env))

    def reason(self, term: Term, env: Env, card: int = 0) -> str:
        """`card` is the card that was refused, where the term is the cards that may be played."""
        args = term.args
        match term.op:
            case "because":
                return self.reason(args[0], env, card) or str(term.value)
            case "rule":
                given = dict(zip(term.value.parameters, self.lowerer.parts(term, env), strict=True))
                return self.reason(term.value.body, Env(env.seat, given), card)
            case "as_seat":
                place, seat = self.lowerer.place(term, env)
                return self.reason(place, replace(env, seat=seat), card)
            case "if":
                return self.reason(args[1 if self.value(args[0], env) else 2], env, card)
            case "otherwise" | "and":
                return self.reason(args[bool(self.value(args[0], env)) == (term.op == "and")], env, card)
            case "table":
                line = next(value for matches, value in self.lowerer.lines(term, env) if self.answer(matches))
                return self.reason(line, env, card) if line else ""
            case "where" | "-" if term.type == CARDS and card and self.value(args[0], env) >> card - 1 & 1:
                return ""
            case "where" | "-" | "as_cards" | "as_catches" | "singles" | "fewest" | "combined":
                return self.reason(args[0], env, card)
            case "or" | "+":
                return self.reason(args[0], env, card) or self.reason(args[1], env, card)
        return ""
