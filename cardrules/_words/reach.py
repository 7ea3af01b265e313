"""What a passage depends on, and whether a later file or an option has changed any of it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from cardrules_dsl.diagnostics.source import Source
from cardrules_dsl.model import terms
from cardrules_dsl.model.deck import TRAITS
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.options import Option, spell
from cardrules_dsl.model.steps import ChangeCounter, DealCards, Step, terms_of
from cardrules_dsl.model.terms import Definition, Term, walk, with_rules_used
from cardrules_dsl.model.words import Passage, placeholders
from cardrules_dsl.reading.files import RuleFile
from cardrules_dsl.reading.nodes import Scalar, truth
from cardrules_interpreter.engine import Engine

from .fixed import Fixed

# Changing one of these makes no passage false: it is a name, a look, or something that the book states by itself.
_HARMLESS = {"label", "about", "prompt", "role", "default", "best_of", "seen_by", "ordered", "before", "after"}
_HARMLESS |= {"fixed", "reveals", "risky"}
_PLAIN = (terms.Constant, terms.OptionValue, terms.RuleUse, terms.Logic, terms.Not, terms.Comparison, terms.Because)


@dataclass
class Reach:
    """A passage describes its `entries`, and has `left` others, which they use, to be described elsewhere."""

    entries: dict[Entry, None] = field(default_factory=dict)
    left: dict[Entry, None] = field(default_factory=dict)
    options: set[Option] = field(default_factory=set)
    # The kinds of thing that it names from the deck: suit, rank, class or card.
    traits: set[str] = field(default_factory=set)
    # The zones that it names under `also` or that its steps deal to, of which it may say that they lie face up.
    filled: set[Entry] = field(default_factory=set)


def switches(condition: Term) -> set[Option]:
    """Return the options that a condition needs to be just so, and that bear on it in no other way."""
    parts, pending, entered = list[Term](), [condition], set[Definition]()
    while pending:
        if isinstance(term := pending.pop(), terms.Logic) and term.sign == "and":
            pending += term.parts
        elif isinstance(term, terms.RuleUse) and not term.args:
            pending += [term.definition.body] * (term.definition not in entered)
            entered.add(term.definition)
        else:
            parts.append(term)
    plain, others = set[Option](), set[Option]()
    for part in parts:
        inside = [one for term in with_rules_used([part]) for one in walk(term)]
        options = (one.option for one in inside if isinstance(one, terms.OptionValue))
        (plain if all(isinstance(one, _PLAIN) for one in inside) else others).update(options)
    return plain - others


class Dependencies:
    """`is_told` tells whether a step has words under a key, its own or another step's, that a file knows of."""

    def __init__(self, engine: Engine, fixed: Fixed, is_told: Callable[[Entry, str, RuleFile], bool]) -> None:
        self.rules, self.options, self.fixed, self.is_told = engine.rules, engine.options, fixed, is_told
        rules = self.rules
        self.steps = {step.entry: step for step in rules.steps}
        self.offers = {offer.entry: offer for offer in rules.offers}
        self.lines = {line.entry: line for line in rules.lines}
        self.match = {entry: rules.match[entry.name] for entry in rules.match_entries}
        self.starts = {counter.entry: start for counter, start in rules.starts.items()}
        self.sources = {file.source for file in rules.merged.files}
        self.setters: dict[Entry | None, set[Source]] = defaultdict(set)
        for action in (step.action for step in rules.steps if isinstance(step.action, ChangeCounter)):
            self.setters[_entry_named(terms.place_of(action.target)[0])].add(action.span.source)
        self.definitions: dict[Entry, list[Definition]] = defaultdict(list)
        roots = [term for step in rules.steps for term in terms_of(step)]
        roots += [term for one in (*rules.offers, *rules.lines) for term in one.terms]
        roots += [*rules.match.values(), *rules.starts.values(), *filter(None, [rules.use])]
        for part in (part for term in with_rules_used(roots) for part in walk(term)):
            if isinstance(part, terms.RuleUse) and part.definition not in self.definitions[part.definition.entry]:
                self.definitions[part.definition.entry].append(part.definition)

    def is_changed(self, entry: Entry, file: RuleFile, fields: Callable[[str], bool]) -> bool:
        """Whether a file that this one does not know has removed the entry, or changed one of these fields."""
        spans = [key.span for name, (key, _) in entry.changes.items() if fields(name)]
        later = {span.source for span in [*spans, *filter(None, [entry.removed])]} - {file.source} - file.ancestors
        return not later.isdisjoint(self.sources)

    def stands(self, entry: Entry, key: str, passage: Passage, reach: Reach) -> bool:
        def matters(one: Entry) -> Callable[[str], bool]:
            if one.section == "deck":
                return lambda name: name.rpartition(" ")[2] not in ("colour", "drawing", "name")
            harmless = _HARMLESS - {"seen_by"} if one in reach.filled else _HARMLESS
            return lambda name: name not in harmless and not (one is entry and name in passage.quoted_fields)

        def names_anew(name: str) -> bool:
            kind = name.rpartition(" ")[2]
            wanted = {TRAITS.get(trait, "") for trait in reach.traits} | ({"use"} if "rank" in reach.traits else set())
            return kind in wanted or ("card" in reach.traits and kind in ("suits", "label", "name"))

        file, deck = passage.file, self.rules.merged.deck
        assert deck
        return not (
            any(self.is_changed(one, file, matters(one)) for one in reach.entries)
            or any(self.is_set_otherwise(one, file) for one in reach.entries if (one, key) != (entry, "means"))
            or any(self.is_set_anew(option, file) for option in reach.options)
            or (reach.traits and (self.is_changed(deck, file, names_anew) or self.is_later(deck, file)))
        )

    def is_later(self, entry: Entry, file: RuleFile) -> bool:
        return entry.origin in self.sources and not file.knows(entry.origin)

    def is_set_otherwise(self, counter: Entry, file: RuleFile) -> bool:
        """Words count on what sets a counter, and on nothing doing so, as in "there are no trumps"."""
        if counter.section != "counters":
            return False
        setters, known = self.setters.get(counter, set()), {file.source, *file.ancestors}
        gone = (one for one in self.rules.merged.entries if one.removed and one.removed.source not in known)
        actions = (step.fields.text("do") for one in gone if one.origin in known for step in (one, *one.walk()))
        setting = re.compile(rf"(set|add .* to) (\S*\.)?{re.escape(counter.name)}\b")
        return (bool(setters) and setters.isdisjoint(known)) or any(map(setting.match, actions))

    def is_set_anew(self, option: Option, file: RuleFile) -> bool:
        """Whether an option has another value than the default that the file knew."""
        default = option.entry.fields.values["default"]
        while not file.knows(default.span.source) and (earlier := self.rules.merged.replaced.get(default)):
            assert earlier.value
            default = earlier.value
        assert isinstance(default, Scalar)
        value, text = self.options.get(option.name, option.default), default.text.strip().lower()
        return truth(text) != value if isinstance(value, bool) else spell(value).lower() != text.removeprefix("+")

    def of(self, entry: Entry, key: str, passage: Passage) -> Reach:
        return _Walk(self, entry, key, passage).reach


class _Walk:
    def __init__(self, game: Dependencies, entry: Entry, key: str, passage: Passage) -> None:
        self.game, self.passage, self.reach = game, passage, Reach()
        self.key = "told" if key.startswith("told") else "text"
        self.entered: set[Definition] = set()
        self.quoted: set[Entry] = set()
        self.quoted_traits = {*TRAITS, "card"} if game.rules.merged.deck in passage.whatever else set()
        for quoted in placeholders(passage.wording):
            if isinstance(quoted, Definition):
                self.quoted.add(quoted.entry)
                continue
            for part in walk(quoted):
                self.quoted.update(filter(None, [_entry_named(part)]))
                self.quoted_traits.update(self.traits_named(part))
        self.reach.filled.update(one for one in passage.also if one.section == "zones")
        self.stops = self.quoted.union(passage.whatever)
        for one in (entry, *passage.also):
            if one not in self.quoted:
                self.enter(one, is_own=True)
        self.reach.traits -= self.quoted_traits
        order = {one: at for at, one in enumerate(passage.whatever)}
        self.reach.left = dict.fromkeys(sorted(self.reach.left, key=lambda one: order.get(one, len(order))))

    def traits_named(self, term: Term) -> Iterator[str]:
        if isinstance(term, terms.NamedCard):
            yield "card"
        elif isinstance(term, terms.Constant):
            yield from (trait for trait in TRAITS if term.type.noun == f"a {trait}")

    def enter(self, entry: Entry, is_own: bool = False) -> None:
        game = self.game
        self.reach.entries[entry] = None
        if entry in game.offers:
            offer = game.offers[entry]
            self.condition(offer.when, is_own)
            self.follow(
                offer.cards, offer.catches, *(one.choices for one in offer.names), game.rules.secrets.get(entry)
            )
        if entry in game.steps:
            self.step(game.steps[entry], is_own)
        elif entry in game.lines:
            line = game.lines[entry]
            self.condition(line.when, is_own)
            quoted = getattr(line, "points", None) if self.passage.quoted_fields else None
            self.follow(*(term for term in line.terms if term not in (line.when, quoted)))
        elif entry.section == "deck":
            self.follow(game.rules.use)
        else:
            self.follow(game.match.get(entry), game.starts.get(entry))
            self.follow(*(definition.body for definition in game.definitions.get(entry, ())))

    def condition(self, when: Term | None, is_own: bool) -> None:
        """An option that only switches an entry on or off cannot make false what is said of it while it is on."""
        options = set(self.reach.options)
        self.follow(when)
        if when and is_own and self.reach.options != options:
            self.reach.options -= switches(when) - options

    def step(self, step: Step, is_own: bool) -> None:
        game, file = self.game, self.passage.file
        self.condition(step.when, is_own)
        if game.fixed.known(step.when) == 0:
            return
        self.condition(step.repeat_while, is_own)
        if isinstance(step.action, DealCards) and (zone := terms.zone_of(step.action.target)):
            self.reach.filled.add(zone.entry)
        self.follow(*(term for term in terms_of(step) if term not in (step.when, step.repeat_while)))
        gone = (one for one in game.rules.merged.entries if one.removed and one.parent is step.entry)
        for entry in (*(inner.entry for inner in step.steps), *gone):
            is_apart = entry in self.stops or game.is_later(entry, file) or game.is_told(entry, self.key, file)
            if entry.name and is_apart:
                continue
            if entry.removed:
                self.reach.entries[entry] = None
            else:
                self.enter(entry, is_own and len(step.steps) == 1)

    def follow(self, *wanted: Term | None) -> None:
        # What the table tells comes from what happened, so only the steps themselves can make it false.
        for term in filter(None, wanted if self.key == "text" else ()):
            entry = _entry_named(term)
            self.reach.traits.update(self.traits_named(term))
            self.follow(*self.game.fixed.live_parts(term))
            if isinstance(term, terms.Nothing):
                self.follow(term.written)
            elif isinstance(term, terms.Table):
                self.reach.traits.update(
                    trait for keys in term.keys for key in keys for trait in self.traits_named(key)
                )
            if entry in self.stops:
                if entry and (entry not in self.quoted or entry.section == "attributes"):
                    self.reach.left[entry] = None
            elif isinstance(term, terms.OptionValue):
                self.reach.options.add(term.option)
            elif isinstance(term, terms.RuleUse) and term.definition not in self.entered:
                self.entered.add(term.definition)
                self.reach.entries[term.definition.entry] = None
                self.follow(term.definition.body)
            elif entry and entry not in self.reach.entries:
                self.enter(entry)


def _entry_named(term: Term) -> Entry | None:
    match term:
        case terms.RuleUse():
            return term.definition.entry
        case terms.OptionValue():
            return term.option.entry
        case terms.ZoneCards():
            return term.zone.entry
        case terms.CounterValue():
            return term.counter.entry
    return None
