"""Finds the `because` that bars a move, by following the rules down the branches that apply now."""

from dataclasses import replace
from typing import Any

from cardrules_dsl.model.terms import CARDS, CATCHES, Term

from ..compiling.expressions import Node
from ..compiling.lowering import Env, Lowerer
from ..compiling.program import Program


class Asker:
    """Works out expressions in one position, as one seat."""

    def __init__(self, program: Program, core: list[int], seat: int) -> None:
        self.program, self.core = program, core[:]
        self.lowerer = Lowerer(program.rules, program.options, program.layout, program.sites)
        self.fold = self.lowerer.fold
        self.env = Env(self.fold.constant(seat))

    def answer(self, node: Node) -> Any:
        if node.kind == "list":
            return [self.answer(item) for item, guard in node.pairs() if self.answer(guard)]
        return node.value if node.is_constant and node.kind != "catches" else self.program.function(node)(self.core)

    def value(self, term: Term, env: Env | None = None) -> Any:
        return self.answer(self.lowerer.lower(term, env or self.env))

    def offers(self, term: Term, env: Env, wanted: int) -> bool:
        found = self.value(term, env)
        return bool(wanted in found if term.type == CATCHES else term.type == CARDS and wanted & found == wanted)

    def reason(self, term: Term, env: Env, refused: int = 0) -> str:
        """`refused` is the mask of the card or the catch that was asked for, where the term offers such things."""
        args = term.args
        match term.op:
            case "because":
                return self.reason(args[0], env, refused) or str(term.value)
            case "rule":
                given = dict(zip(term.value.parameters, self.lowerer.parts(term, env), strict=True))
                return self.reason(term.value.body, Env(env.seat, given), refused)
            case "as_seat":
                place, seat = self.lowerer.place(term, env)
                return self.reason(place, replace(env, seat=seat), refused)
            case "if":
                return self.reason(args[1 if self.value(args[0], env) else 2], env, refused)
            case "otherwise" | "and":
                return self.reason(args[bool(self.value(args[0], env)) == (term.op == "and")], env, refused)
            case "table":
                line = next(value for matches, value in self.lowerer.lines(term, env) if self.answer(matches))
                return self.reason(line, env, refused) if line else ""
            case "where" | "-" | "fewest" if refused and self.offers(args[0], env, refused):
                return ""
            case "where" | "-" | "nothing" | "as_cards" | "as_catches" | "singles" | "fewest" | "combined":
                return self.reason(args[0], env, refused) if args else ""
            case "or" | "+":
                return self.reason(args[0], env, refused) or self.reason(args[1], env, refused)
        return ""
