"""Expressions as a rules sheet shows them: options filled in, branches that cannot apply left out."""

import re
from itertools import accumulate

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.terms import NUMBER, TRUTH, Definition, Term
from cardrules_interpreter.compiling.lowering import Env
from cardrules_interpreter.compiling.program import Program

# A private or inherited rule is written out where it is used, unless it is longer than this.
_LONGEST_IN_PLACE = 200


def spaced(name: str) -> str:
    return name.strip("_").replace("_", " ")


class Prose:
    """`mentioned` collects the rules and attributes that the text names, for a list of terms.

    `absorbed` collects the entries that shaped the text without being named in it, so that their changes get marked.
    """

    def __init__(self, program: Program) -> None:
        self.program, self.lowerer = program, program.settled(program.layout)
        self.mentioned: dict[object, Definition] = {}
        self.absorbed: set[Entry] = set()
        self.values: dict[Term, int | None] = {}
        self.bodies: dict[Definition, tuple[str, set[Entry]]] = {}
        self.behind: dict[Term, set[Entry]] = {}

    def known(self, term: Term | None) -> int | None:
        """Return a term's value if the options settle it."""
        if term is None or term.type.kind not in ("number", "truth", "word"):
            return None
        if term not in self.values:
            self.values[term] = self.work_out(term)
        return self.values[term]

    def work_out(self, term: Term) -> int | None:
        if term.op in ("and", "or"):
            settling = int(term.op == "or")
            values = [self.known(arg) for arg in term.args]
            return settling if settling in values else None if None in values else 1 - settling
        if term.op == "because":
            return self.known(term.args[0])
        if term.op == "if" and (holds := self.known(term.args[0])) is not None:
            return self.known(term.args[1 if holds else 2])
        parts = list(term.walk())
        bound = [part.value for part in parts if part.op in ("where", "measure", "pool")]
        if any(part.op == "local" and part.value not in bound for part in parts):
            return self.known(term.value.body) if term.op == "rule" else None
        try:
            node = self.lowerer.lower(term, Env(self.lowerer.player))
        except RulesError:
            # The options rule this part out, and with it some card that it names.
            return None
        return int(node.value) if node.is_constant else None

    def settled(self, term: Term) -> int | None:
        """Like `known`, for a value that will take the term's place."""
        if (value := self.known(term)) is not None:
            self.absorbed |= self.entries_behind(term)
        return value

    def entries_behind(self, term: Term) -> set[Entry]:
        if term not in self.behind:
            found = {term.value.entry} if term.op in ("rule", "option") else set()
            parts = [*term.args, *([term.value.body] if term.op == "rule" else [])]
            if term.op == "if" and (holds := self.known(parts[0])) is not None:
                del parts[2 if holds else 1]
            elif term.op in ("and", "or"):
                parts = [part for part in parts if self.known(part) == (term.op == "or")][:1] or parts
            self.behind[term] = found.union(*map(self.entries_behind, parts))
        return self.behind[term]

    def condition(self, term: Term | None) -> str:
        """Return nothing where there is no condition, or the options settle it."""
        return self.whole(term) if term and self.settled(term) is None else ""

    def whole(self, term: Term) -> str:
        """Say a term that stands alone, and so needs no brackets around it."""
        text = self.say(term)
        return text[1:-1] if _is_bracketed(text) else text

    def say(self, term: Term) -> str:
        args = term.args
        if term.type in (NUMBER, TRUTH) and (value := self.settled(term)) is not None:
            return spell(value if term.type == NUMBER else bool(value))
        if term.op == "if" and (value := self.settled(args[0])) is not None:
            return self.say(args[1 if value else 2])
        if term.op in ("and", "or") and len(open := [arg for arg in args if self.settled(arg) is None]) == 1:
            return self.say(open[0])
        if term.op in ("+", "-") and term.type == NUMBER and self.settled(args[1]) == 0:
            return self.say(args[0])
        if term.op == "table":
            return self.table(term)
        if term.op == "because":
            return f"{self.say(args[0])} [{term.value}]"
        return self.rule(term) if term.op == "rule" else self.spliced(term)

    def rule(self, term: Term) -> str:
        definition, entry = term.value, term.value.entry
        inherited = term.text.split("(")[0].endswith("inherited")
        # The body speaks of its own parameters, so it can stand here only if the arguments are spelt the same.
        same = all(
            arg.op == "local" and arg.value.name == parameter.name
            for arg, parameter in zip(term.args, definition.parameters, strict=True)
        )
        if same and (inherited or entry.name.startswith("_")):
            if definition not in self.bodies:
                outer, self.absorbed = self.absorbed, {entry}
                self.bodies[definition] = self.whole(definition.body), self.absorbed
                self.absorbed = outer
            text, absorbed = self.bodies[definition]
            if len(text) <= _LONGEST_IN_PLACE:
                self.absorbed |= absorbed
                return f"({text})" if " " in text else text
        self.mentioned.setdefault(entry, definition)
        text = self.spliced(term)
        return text.replace("inherited", f"former {spaced(entry.name)}", 1) if inherited else text

    def table(self, term: Term) -> str:
        subject, values = term.args[0], term.args[1:]
        if (known := self.settled(subject)) is not None:
            matching = (
                value for keys, value in zip(term.value, values, strict=False) if known in [key.value for key in keys]
            )
            return self.say(next(matching, values[-1]))
        heads = [" ".join(key.text for key in keys) for keys in term.value] + ["else"]
        lines = ", ".join(f"{head}: {self.say(value)}" for head, value in zip(heads, values, strict=False))
        return f"by {self.say(subject)} ({lines})"

    def spliced(self, term: Term) -> str:
        """Keep the author's own words, with each part in its place."""
        text, pieces, at = term.scalar.text, [], term.start
        for arg in sorted(term.args, key=lambda arg: arg.start):
            whole = (arg.start, arg.end) == (term.start, term.end)
            if arg.op == "local" and whole:
                continue
            if whole:
                return (
                    f"not ({self.say(arg)})"
                    if term.op == "not" and arg.op not in ("within", "among")
                    else self.say(arg)
                )
            if arg.scalar is term.scalar and arg.start >= at and arg.end <= term.end:
                pieces += [_plain(text[at : arg.start]), self.say(arg)]
                at = arg.end
        said = " ".join("".join([*pieces, _plain(text[at : term.end])]).split())
        return re.sub(r"(?<![\w)])\((\w+)\)", r"\1", said)


def _plain(text: str) -> str:
    return re.sub(r"\.(?![0-9])", "'s ", re.sub(r"\b_+", "", text).replace("_", " "))


def _is_bracketed(text: str) -> bool:
    depths = list(accumulate((char == "(") - (char == ")") for char in text))
    return text.startswith("(") and 0 not in depths[:-1]
