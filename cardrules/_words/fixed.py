"""What the options settle of the rules, and so which parts of them are in play."""

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model import terms
from cardrules_dsl.model.steps import Step
from cardrules_dsl.model.terms import Definition, Term, walk
from cardrules_interpreter.engine import Engine, Plain


def has_parameters(term: Term) -> bool:
    parts = list(walk(term))
    bound = [part.local for part in parts if isinstance(part, terms.Over)]
    return any(isinstance(part, terms.LocalValue) and part.local not in bound for part in parts)


class Fixed:
    """One thread uses it at a time."""

    def __init__(self, engine: Engine) -> None:
        self.settled = engine.settled()
        self.values: dict[Term, int | None] = {}

    def known(self, term: Term | None) -> int | None:
        """Return a number, a truth, or a word's number from 1, if the options settle it."""
        if term is None or term.type.kind not in ("number", "truth", "word"):
            return None
        if term not in self.values:
            self.values[term] = self.work_out(term)
        return self.values[term]

    def work_out(self, term: Term) -> int | None:
        match term:
            case terms.Logic():
                settling, values = int(term.sign == "or"), [self.known(part) for part in term.parts]
                return settling if settling in values else None if None in values else 1 - settling
            case terms.Not() if (holds := self.known(term.condition)) is not None:
                return 1 - holds
            case terms.RuleUse(args=()) if (value := self.known(term.definition.body)) is not None:
                return value
            case terms.Because():
                return self.known(term.inner)
            case terms.Conditional() | terms.Table() if branch := self.branch(term):
                return self.known(branch)
        if has_parameters(term):
            return self.known(term.definition.body) if isinstance(term, terms.RuleUse) else None
        try:
            return self.settled.value(term)
        except RulesError:
            # The options rule this part out, and with it some card that it names.
            return None

    def data(self, term: Term) -> Plain:
        """Like `known`, for a value of any type, as plain data."""
        try:
            return None if has_parameters(term) else self.settled.data(term)
        except RulesError:
            return None

    def by_card(self, attribute: Definition) -> list[Plain] | None:
        try:
            return self.settled.by_card(attribute)
        except RulesError:
            return None

    def branch(self, term: terms.Conditional | terms.Table) -> Term | None:
        """Return the only branch that can be taken, if the options settle which."""
        if isinstance(term, terms.Conditional):
            holds = self.known(term.condition)
            return None if holds is None else term.then if holds else term.other
        if (subject := self.known(term.subject)) is None:
            return None
        lines = zip(term.keys, term.values, strict=False)
        return next((value for keys, value in lines if subject in map(self.known, keys)), term.other)

    def live_parts(self, term: Term) -> list[Term]:
        """Return the parts that bear on a term's value."""
        if isinstance(term, terms.Conditional | terms.Table) and (branch := self.branch(term)):
            return [term.parts[0], branch]
        if isinstance(term, terms.Logic):
            return [part for part in term.parts if self.known(part) == (term.sign == "or")][:1] or [*term.parts]
        return [*term.parts]

    def is_live(self, step: Step) -> bool:
        if 0 in (self.known(step.when), self.known(step.repeat_while)):
            return False
        if step.offers:
            return any(self.known(offer.when) != 0 for offer in step.offers)
        return bool(step.action) or any(map(self.is_live, step.steps))
