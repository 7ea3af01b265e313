"""Expressions as people are shown them: options filled in, branches that cannot apply left out."""

import re
from itertools import accumulate

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.terms import Definition, Term, walk
from cardrules_dsl.model.types import NUMBER, TRUTH

from .fixed import Fixed

# A private or inherited rule is written out where it is used, unless it is longer than this.
_LONGEST_IN_PLACE = 200


def spaced(name: str) -> str:
    return name.strip("_").replace("_", " ")


class Formulas:
    """`mentioned` collects the rules and attributes that the text names, for a list of terms.

    `absorbed` collects the entries that shaped the text without being named in it, so that their changes get marked.
    """

    def __init__(self, fixed: Fixed, with_reasons: bool = True) -> None:
        self.fixed, self.known, self.with_reasons = fixed, fixed.known, with_reasons
        self.mentioned: dict[object, Definition] = {}
        self.absorbed: set[Entry] = set()
        self.pruned: set[Entry] = set()
        self.bodies: dict[Definition, tuple[str, set[Entry]]] = {}
        self.behind: dict[Term, set[Entry]] = {}

    def settled(self, term: Term) -> int | None:
        """Like `known`, for a value that will take the term's place."""
        if (value := self.known(term)) is not None:
            self.absorbed |= self.entries_behind(term)
        return value

    def entries_behind(self, term: Term) -> set[Entry]:
        if term not in self.behind:
            found, parts = set[Entry](), self.fixed.live_parts(term)
            match term:
                case terms.RuleUse():
                    found, parts = {term.definition.entry}, [*parts, term.definition.body]
                case terms.OptionValue():
                    found = {term.option.entry}
            self.behind[term] = found.union(*map(self.entries_behind, parts))
        return self.behind[term]

    def condition(self, term: Term | None) -> str:
        """Return nothing where there is no condition, or the options settle it."""
        return self.whole(term) if term and self.settled(term) is None else ""

    def of(self, entry: Entry, term: Term) -> str:
        """Say an entry's own expression, and note it among the `pruned` if an option that is off cuts part of it."""
        parts = (part for part in walk(term) if isinstance(part, terms.Conditional | terms.Logic))
        if any(
            self.known(part.parts[0]) == 0 or self.known(part.parts[-1]) == 0 and isinstance(part, terms.Logic)
            for part in parts
        ):
            self.pruned.add(entry)
        return self.whole(term)

    def whole(self, term: Term) -> str:
        """Say a term that stands alone, and so needs no brackets around it."""
        text = self.say(term)
        return text[1:-1] if _is_bracketed(text) else text

    def say(self, term: Term) -> str:
        if term.type in (NUMBER, TRUTH) and (value := self.settled(term)) is not None:
            return spell(value if term.type == NUMBER else bool(value))
        match term:
            case terms.Conditional() if (holds := self.settled(term.condition)) is not None:
                return self.say(term.then if holds else term.other)
            case terms.Logic() if len(open := [part for part in term.parts if self.settled(part) is None]) == 1:
                return self.say(open[0])
            case terms.Arithmetic(sign="+" | "-") if term.type == NUMBER and self.settled(term.right) == 0:
                return self.say(term.left)
            case terms.Arithmetic(sign="*" | "/") if term.type == NUMBER and self.settled(term.right) == 1:
                return self.say(term.left)
            case terms.Arithmetic(sign="+" | "*") if term.type == NUMBER and self.settled(term.left) == (
                term.sign == "*"
            ):
                return self.say(term.right)
            case terms.Gather() if term.sets[0].at == term.at:
                return _plain(term.text)
            case terms.Table():
                return self.table(term)
            case terms.Because():
                return self.say(term.inner) + f" [{term.reason}]" * self.with_reasons
            case terms.RuleUse():
                return self.rule(term)
        return self.spliced(term)

    def rule(self, term: terms.RuleUse) -> str:
        definition, entry = term.definition, term.definition.entry
        inherited = term.text.split("(")[0].endswith("inherited")
        # The body speaks of its own parameters, so it can stand here only if the arguments are spelt the same.
        same = all(
            isinstance(arg, terms.LocalValue) and arg.local.name == parameter.name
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

    def table(self, term: terms.Table) -> str:
        subject, values = term.subject, term.parts[1:]
        if (known := self.settled(subject)) is not None:
            matching = (value for keys, value in zip(term.keys, values, strict=False) if known in map(self.known, keys))
            return self.say(next(matching, values[-1]))
        heads = [" ".join(key.text for key in keys) for keys in term.keys] + ["else"]
        lines = ", ".join(f"{head}: {self.say(value)}" for head, value in zip(heads, values, strict=False))
        return f"by {self.say(subject)} ({lines})"

    def spliced(self, term: Term) -> str:
        """Keep the author's own words, with each part in its place."""
        (scalar, at, end), pieces = term.at, list[str]()
        for part in sorted(term.parts, key=lambda part: part.at.start):
            whole = part.at[1:] == term.at[1:]
            if isinstance(part, terms.LocalValue) and whole:
                continue
            if whole:
                negated = isinstance(term, terms.Not) and not isinstance(part, terms.Within | terms.Among)
                return f"not ({self.say(part)})" if negated else self.say(part)
            if part.at.scalar is scalar and part.at.start >= at and part.at.end <= end:
                pieces += [_plain(scalar.text[at : part.at.start]), self.say(part)]
                at = part.at.end
        said = " ".join("".join([*pieces, _plain(scalar.text[at:end])]).split())
        return re.sub(r"(?<![\w)])\((\w+)\)", r"\1", said)


def _plain(text: str) -> str:
    return re.sub(r"\.(?![0-9])", "'s ", re.sub(r"\b_+", "", text).replace("_", " "))


def _is_bracketed(text: str) -> bool:
    depths = list(accumulate((char == "(") - (char == ")") for char in text))
    return text.startswith("(") and 0 not in depths[:-1]
