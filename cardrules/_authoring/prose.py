"""Expressions as a rules sheet shows them: options filled in, branches that cannot apply left out."""

from cardrules_dsl.options import spell
from cardrules_dsl.terms import NUMBER, TRUTH, Definition, Term
from cardrules_interpreter.lower import Env
from cardrules_interpreter.program import Program


def spaced(name: str) -> str:
    return name.strip("_").replace("_", " ")


class Prose:
    """`mentioned` collects the rules and attributes that the text names, for a list of terms."""

    def __init__(self, program: Program) -> None:
        self.program, self.lowerer = program, program.settled(program.layout)
        self.mentioned: dict[object, Definition] = {}

    def known(self, term: Term | None) -> int | None:
        """Return a term's value if the options settle it."""
        if term is None or term.type.kind not in ("number", "truth", "word"):
            return None
        if term.op in ("and", "or"):
            settling = int(term.op == "or")
            values = [self.known(arg) for arg in term.args]
            return settling if settling in values else None if None in values else 1 - settling
        if term.op == "rule" and term.args:
            return self.known(term.value.body)
        if term.op == "because":
            return self.known(term.args[0])
        parts = list(term.walk())
        bound = [part.value for part in parts if part.op in ("where", "measure", "pool")]
        if any(part.op == "local" and part.value not in bound for part in parts):
            return None
        node = self.lowerer.lower(term, Env(self.lowerer.player))
        return int(node.value) if node.is_constant else None

    def say(self, term: Term) -> str:
        value, args = self.known(term), term.args
        if value is not None and term.type in (NUMBER, TRUTH):
            return spell(value if term.type == NUMBER else bool(value))
        if term.op == "if" and (value := self.known(args[0])) is not None:
            return self.say(args[1 if value else 2])
        if term.op in ("and", "or") and len(open := [arg for arg in args if self.known(arg) is None]) == 1:
            return self.say(open[0])
        if term.op == "table":
            return self.table(term)
        if term.op == "because":
            return f"{self.say(args[0])} ({term.value})"
        if term.op == "rule":
            entry = term.value.entry
            if entry.name.startswith("_") or term.text.split("(")[0].endswith("inherited"):
                text = self.say(term.value.body)
                return f"({text})" if " " in text else text
            self.mentioned.setdefault(entry, term.value)
        return self.spliced(term)

    def table(self, term: Term) -> str:
        subject, values = term.args[0], term.args[1:]
        if (known := self.known(subject)) is not None:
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
                pieces += [text[at : arg.start].replace("_", " "), self.say(arg)]
                at = arg.end
        return " ".join("".join([*pieces, text[at : term.end].replace("_", " ")]).split())
