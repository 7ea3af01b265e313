"""Checks the steps of a round, their actions, and the moves that they offer."""

import re
from dataclasses import replace
from typing import Literal

from ..diagnostics.findings import RulesError, refuse
from ..diagnostics.source import Span
from ..diagnostics.wording import did_you_mean, listing, quote
from ..model import terms
from ..model.entries import SINGULAR, Entry
from ..model.steps import (
    Action,
    ChangeCounter,
    Choose,
    DealCards,
    Jump,
    MoveCards,
    Offer,
    Redeal,
    ScoreItems,
    ShowCards,
    ShowCounter,
    Step,
)
from ..model.terms import Local, Term, place_of, zone_of
from ..model.types import CARD, CARDS, NUMBER, SEAT, TRUTH, UNKNOWN
from ..reading.nodes import Scalar
from .base import Checker
from .conversions import convert
from .moves import check_parts
from .names import Frame
from .syntax import Syntax, parse

# How each verb is written. A capital word stands for an expression.
VERBS = {
    "deal": ["NUMBER to ZONE", "NUMBER to each ZONE", "NUMBER from ZONE to ZONE", "NUMBER from ZONE to each ZONE"],
    "move": ["CARDS to ZONE", "CARDS under ZONE", "CARDS into ZONE"],
    "show": ["CARDS", "CARDS to PLAYER", "COUNTER"],
    "set": ["COUNTER to VALUE"],
    "add": ["NUMBER to COUNTER"],
    "score": ["ITEMS", "ITEMS for PLAYER"],
    "choose": ["MOVES"],
    "end": ["STEP"],
    "repeat": ["STEP"],
    "redeal": [""],
}
_WAYS: dict[str, Literal["to", "under", "into"]] = {"to": "to", "under": "under", "into": "into"}
_CONDITION_LAST = "an action's condition goes last, after `when`: `ACTION when CONDITION`"


class Steps:
    def __init__(self, checker: Checker) -> None:
        self.checker, self.names, self.report = checker, checker.names, checker.report
        self.offers: dict[Entry, Offer] = {}

    def step(self, entry: Entry, frame: Frame) -> Step:
        fields = entry.fields if entry.section == "steps" else None
        step = Step(entry, steps=[self.step(inner, frame) for inner in entry.steps])
        if fields is None:
            return step
        conditions = {
            key: self.checker.typed(fields.values[key], frame, TRUTH, f"`{key}`")
            for key in ("when", "while", "until")
            if key in fields
        }
        step.each, step.when, step.repeat_while = fields.text("each"), conditions.get("when"), conditions.get("while")
        if until := conditions.get("until"):
            if step.repeat_while:
                self.report.error("wrong-shape", "a step has `while` or `until`, not both", fields.keys["until"].span)
            step.repeat_while = terms.Not(until.at, TRUTH, until)
        if text := fields.scalar("do"):
            try:
                step.steps = [self.action_step(text, replace(frame, scalar=text))]
            except RulesError as error:
                self.checker.recover(error, text)
        return step

    def action_step(self, text: Scalar, frame: Frame) -> Step:
        verb = text.text.split()[0]
        if verb not in VERBS:
            help = did_you_mean(verb, VERBS)
            if verb == "if":
                help = _CONDITION_LAST
            elif "=" in text.text and "==" not in text.text:
                help = "to change a counter, write `set NAME to VALUE`"
            note = f"an action starts with {listing(VERBS)}"
            span = text.part(text.text.index(verb), text.text.index(verb) + len(verb))
            refuse("unknown-action", f"{quote(verb)} is not an action", span, note=note, help=help)
        step = Step(Entry("steps", "", text, None, text.span.source))
        if any(name in text.text for name in self.names.bad):
            return step
        tree = _parse_action(text, verb)
        parts = {part.form if part.form in ("source", "target", "guard", "reason") else "": part for part in tree.parts}
        if "guard" in parts:
            step.when = self.checker.expect(parts["guard"].parts[0], frame, TRUTH, "what follows `when`")
        reason = step.when.reason if isinstance(step.when, terms.Because) else ""
        reason = " ".join(parts["reason"].word.split()) if "reason" in parts else reason
        step.action = self.action(verb, parts, frame, frame.span(tree), reason)
        return step

    def action(self, verb: str, parts: dict[str, Syntax], frame: Frame, span: Span, reason: str) -> Action:
        words = ["from"] * ("source" in parts) + (parts["target"].word.split() if "target" in parts else [])
        shapes = [(bool(form), [word for word in form.split() if word.islower()]) for form in VERBS[verb]]
        if ("" in parts, words) not in shapes:
            refuse("wrong-arguments", f"`{verb}` is not written this way", span, help=_usage(verb))
        if verb == "redeal":
            return Redeal(span, reason)
        expect, first, target = self.checker.expect, parts[""], parts["target"].parts[0] if words else None
        if verb == "choose":
            offers = (self.offer(self.named(name, frame, "moves")) for name in _joined(first, "or"))
            return Choose(span, tuple(dict.fromkeys(offers)))
        if verb == "end" and first.word == "round":
            return Jump(span, "end", self.names.merged.round)
        if verb in ("end", "repeat"):
            return Jump(span, "end" if verb == "end" else "repeat", self.named(first, frame, "steps"))
        if verb == "score":
            items = dict.fromkeys(self.named(name, frame, "scoring") for name in _joined(first, "and"))
            return ScoreItems(span, tuple(items), expect(target, frame, SEAT, "who scores") if target else None)
        if verb == "show":
            shown = self.checker.value(first, frame, CARDS)
            place = place_of(shown)[0]
            if isinstance(place, terms.CounterValue) and "secret" in place.counter.entry.fields and not target:
                return ShowCounter(span, shown)
            cards = convert(shown, CARDS, "what is shown")
            return ShowCards(span, cards, expect(target, frame, SEAT, "who it is shown to") if target else None)
        assert target
        if verb == "set":
            counter = self.counter(first, frame)
            value = expect(target, frame, counter.type, f"the value of {quote(counter.text)}")
            return ChangeCounter(span, "set", counter, value)
        if verb == "add":
            counter = self.counter(target, frame)
            if counter.type not in (NUMBER, CARDS, UNKNOWN):
                refuse("type-mismatch", f"nothing can be added to {counter.type.noun}", counter.span, help="use `set`")
            return ChangeCounter(span, "add", counter, expect(first, frame, counter.type, "what is added"))
        value = expect(first, frame, NUMBER if verb == "deal" else CARDS, f"what follows `{verb}`")
        zone = self.zone(target, frame, ordered=words[-1] in ("under", "into"))
        if verb == "move":
            return MoveCards(span, value, _WAYS[words[-1]], zone)
        source = self.zone(parts["source"].parts[0], frame, ordered=True) if "source" in parts else None
        if "each" in words and zone.type != UNKNOWN and not (isinstance(zone, terms.ZoneCards) and zone.zone.owner):
            refuse("type-mismatch", "`each` needs a zone that every player or side has", zone.span)
        return DealCards(span, value, source, zone, "each" in words)

    def zone(self, node: Syntax, frame: Frame, ordered: bool) -> Term:
        term = self.checker.value(node, frame)
        zone = zone_of(term)
        if term.type != UNKNOWN and not zone:
            refuse("type-mismatch", f"this should be a zone, but it is {term.type.noun}", term.span)
        if zone and ordered and not zone.ordered:
            message = f"`{place_of(term)[0].text}` has no top or bottom"
            refuse("type-mismatch", message, term.span, help="give the zone `ordered: true`")
        return term

    def counter(self, node: Syntax, frame: Frame) -> Term:
        term, help = self.checker.value(node, frame), "only counters, `player` and `dealer` can change"
        match place_of(term):
            case (terms.CounterValue(), _) | (terms.BuiltIn(name="player" | "dealer"), None):
                return term
            case terms.ZoneCards(), _:
                help = "cards change places with `move CARDS to ZONE`"
            case terms.BuiltIn(name="score"), _:
                help = "write an item under `scoring`; to score it at once, use the action `score ITEM`"
        if term.type != UNKNOWN:
            refuse("type-mismatch", f"{quote(term.text)} is not a counter", term.span, help=help)
        return term

    def named(self, node: Syntax, frame: Frame, section: str) -> Entry:
        entry = self.names.entry(node.word, frame, section) if node.form == "name" else None
        if entry is None:
            known, text = self.names.known(frame, section), frame.span(node).text
            note = f"the {SINGULAR[section]}s are {listing(known, 'and', 40)}" if known else None
            message = f"there is no {SINGULAR[section]} {quote(text)}"
            refuse("unknown-name", message, frame.span(node), note=note, help=did_you_mean(text, known))
        self.checker.mentions.add(entry, frame, node.start, node.word)
        return entry

    def offer(self, entry: Entry) -> Offer:
        if entry not in self.offers:
            self.offers[entry] = offer = Offer(entry, Local("card", CARD), Local("taken", CARDS), Step(entry))
            offer.do = self.step(entry, check_parts(self.checker, offer))
        return self.offers[entry]

    def check_places(self, step: Step, around: tuple[Entry, ...], in_move: bool = False) -> None:
        """Some actions make sense only in some places. A move's steps are checked wherever it is offered."""
        around = (*around, step.entry)
        for inner in step.steps:
            self.check_places(inner, around, in_move)
        action = step.action
        if isinstance(action, Choose | Redeal | ScoreItems) and around[0] is self.names.merged.after_round:
            verb = action.span.text.split()[0]
            self.report.error("misplaced-action", f"`{verb}` cannot come after the round is scored", action.span)
        elif isinstance(action, Choose) and in_move:
            help = "make it a step of its own after the one that offers this move"
            self.report.error("misplaced-action", "a move cannot hold another choice", action.span, help=help)
        elif isinstance(action, Jump) and action.step not in around and not action.step.removed:
            message = f"this is not inside `{action.step.name}`, so it cannot {action.verb} it"
            self.report.error("misplaced-action", message, action.span)
        else:
            for offer in step.offers:
                self.check_places(offer.do, around, in_move=True)


def _usage(verb: str) -> str:
    return "write " + listing(f"`{f'{verb} {form}'.strip()}`" for form in VERBS[verb])


def _parse_action(text: Scalar, verb: str) -> Syntax:
    try:
        return parse(text, "action")
    except RulesError as error:
        found, stray = error.diagnostics[0], re.search(r"\b(if|unless)\b(?!.*\bthen\b)", text.text, re.DOTALL)
        if found.code == "syntax" and stray and "when" not in text.text.split():
            refuse("syntax", f"`{stray[0]}` cannot stand here", text.part(*stray.span()), help=_CONDITION_LAST)
        raise RulesError([replace(found, help=found.help or _usage(verb))]) from None


def _joined(node: Syntax, word: str) -> list[Syntax]:
    if node.form == "binary" and node.word == word:
        return [*_joined(node.parts[0], word), node.parts[1]]
    return [node]
