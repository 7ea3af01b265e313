"""Expressions -> phrases, for the common shapes. Any other shape is left as a formula, and marked."""

from collections.abc import Callable

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.terms import Definition, Term
from cardrules_dsl.model.types import CATCHES

from .._words.formulas import Formulas
from .._words.lexicon import Lexicon
from .blocks import END_FORMULA, FORMULA
from .terms import body_of, fixed_cards, in_play

_LONGEST_IN_PLACE, _LONGEST_BESIDE_COMMENT = 160, 40
# Rules may use each other so that writing them all out would never end.
_EFFORT = 3000
Shape = Callable[["Phrases", Term], str | None]


class _NoPhrase(Exception):
    pass


class Phrases:
    """`mentioned` collects the entries that the phrases name, each of which the book must explain in its turn."""

    def __init__(self, lexicon: Lexicon, shapes: dict[str, Shape]) -> None:
        assert lexicon.passages
        self.lexicon, self.language, self.passages, self.shapes = lexicon, lexicon.language, lexicon.passages, shapes
        self.fixed = self.passages.fixed
        self.formulas = Formulas(self.fixed, with_reasons=False)
        self.mentioned: dict[Entry, Definition | None] = {}
        self.is_strict, self.effort = False, 0
        # In scoring it is nobody's turn.
        self.is_for_every_side = False

    def whole(self, term: Term) -> str:
        self.effort = 0
        return self.say(term)

    def say(self, term: Term) -> str:
        self.effort += 1
        term = in_play(term, self.fixed)
        if self.effort < _EFFORT and (text := self.settled(term) or self.general(term) or self.shaped(term)):
            return text
        if self.is_strict:
            raise _NoPhrase
        return self.formula(term)

    def shaped(self, term: Term) -> str | None:
        shape = self.shapes.get(term.type.kind)
        return shape(self, term) if shape else None

    def attempt(self, say: Callable[[], str | None]) -> str | None:
        """Return a phrase only if it needs no formula."""
        outer, mentioned, self.is_strict = self.is_strict, dict(self.mentioned), True
        try:
            text = say()
        except _NoPhrase:
            text = None
        self.is_strict, self.mentioned = outer, self.mentioned if text else mentioned
        return text

    def formula(self, term: Term) -> str:
        self.formulas.mentioned.clear()
        text = self.formulas.whole(term)
        for definition in self.formulas.mentioned.values():
            self.mentioned.setdefault(definition.entry, definition)
        counters = (part.counter.entry for part in terms.walk(term) if isinstance(part, terms.CounterValue))
        self.mentioned |= dict.fromkeys(counters)
        return f"{FORMULA}{text}{END_FORMULA}"

    def settled(self, term: Term) -> str | None:
        if (cards := fixed_cards(term, self.fixed)) is not None:
            return self.lexicon.cards.described(cards)
        value = self.fixed.data(term) if term.type.kind in ("number", "word", "truth") else None
        return None if value is None else self.lexicon.value(value, term.type)

    def general(self, term: Term) -> str | None:
        """The shapes that read the same whatever their type."""
        phrase = self.language.phrase
        match term:
            case _ if _has_no_shape(term):
                return self.formula(term)
            case terms.Because():
                return phrase("{rule} ({reason})", rule=self.say(term.inner), reason=self.lexicon.reason(term.reason))
            case terms.RuleUse() if term.definition.entry.section != "attributes":
                return self.rule(term)
            case terms.CounterValue() if term.type.kind != "truth":
                return self.name(term.counter.entry)
            case terms.Conditional():
                parts = {
                    "condition": self.say(term.condition),
                    "one": self.inner(term.then),
                    "other": self.say(term.other),
                }
                return phrase("if {condition}, {one}; otherwise {other}", **parts)
            case terms.Otherwise():
                first = self.say(term.first) if isinstance(term.first, terms.Otherwise) else self.inner(term.first)
                return phrase("{one}; failing that, {other}", one=first, other=self.say(term.second))
            case terms.AsCards():
                return self.say(term.card)
        return None

    def inner(self, term: Term) -> str:
        """A choice within a choice goes in brackets."""
        text = self.say(term)
        return f"[{text}]" if ";" in text.partition(FORMULA)[0] else text

    def name(self, entry: Entry, definition: Definition | None = None) -> str:
        """Call an entry by what it `means`, or else by its label."""
        self.mentioned.setdefault(entry, definition)
        return self.lexicon.text(entry, "means") or self.language.phrase("“{label}”", label=self.lexicon.label(entry))

    def is_worded(self, entry: Entry) -> bool:
        found = self.passages.find(entry, "text")
        return bool(self.passages.find(entry, "means") or found and found.passage.wording)

    def rule(self, use: terms.RuleUse) -> str | None:
        entry = use.definition.entry
        is_own_card = all(isinstance(arg, terms.LocalValue) and arg.local.name == "card" for arg in use.args)
        if self.is_worded(entry) and is_own_card:
            found = self.passages.find(entry, "text")
            # A comment is no name, so a short rule is still said in place.
            short = found and found.passage.is_comment and self.attempt(lambda: self.say(body_of(use)))
            if short and len(short) <= _LONGEST_BESIDE_COMMENT and not self.passages.find(entry, "means"):
                self.mentioned.setdefault(entry, use.definition)
                return short
            return self.named_rule(use)
        text = self.attempt(lambda: self.say(body_of(use)))
        is_named = entry in self.passages.engine.rules.merged.entries and not entry.name.startswith("_")
        if text and (len(text) <= _LONGEST_IN_PLACE or not is_named or use.args):
            return text
        if is_named and not use.args:
            return self.named_rule(use)
        pairs = zip(use.args, use.definition.parameters, strict=True)
        same = all(isinstance(arg, terms.LocalValue) and arg.local.name == own.name for arg, own in pairs)
        return self.say(use.definition.body) if same and not is_named else None

    def named_rule(self, use: terms.RuleUse) -> str:
        entry = use.definition.entry
        name = self.name(entry, use.definition)
        if use.type.kind != "truth" or self.passages.find(entry, "means"):
            return name
        return self.language.phrase("{rule} holds", rule=name)

    def opened(self, term: Term) -> Term:
        """Look through a rule that has no words, for a shape that reaches into it."""
        term = in_play(term, self.fixed)
        while isinstance(term, terms.RuleUse) and term.definition.entry.section != "attributes":
            if self.is_worded(term.definition.entry) or self.effort > _EFFORT:
                break
            self.effort += 1
            term = in_play(body_of(term), self.fixed)
        return term


def _has_no_shape(term: Term) -> bool:
    """These look like shapes that have words, and mean something else."""
    match term:
        case terms.ZoneCards() | terms.CounterValue():
            return term.key is not None
        case terms.Gather():
            return term.sets[0].at == term.at
        case terms.Call(args=(first, *_)):
            measured = first.things if isinstance(first, terms.Measure) else first if term.function == "first" else None
            return measured is not None and measured.type == CATCHES
        case terms.Pool():
            return CATCHES in (term.type, term.things.type)
        case terms.Among():
            return term.things.type == CATCHES
        case terms.Arithmetic():
            return term.sign == "^" or (term.type, term.sign) == (CATCHES, "-")
    return False
