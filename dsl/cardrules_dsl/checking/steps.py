"""Checks the steps of a round, their actions, and the moves that they offer."""

import re
from dataclasses import replace

from ..diagnostics.findings import RulesError, did_you_mean, listing, quote, refuse
from ..diagnostics.source import Span
from ..model.entries import Entry
from ..model.rules import Action, Offer, Step
from ..model.terms import CARD, CARDS, CATCHES, NUMBER, RANGE, SEAT, TRUTH, UNKNOWN, Local, Term, place_of
from ..reading.nodes import Scalar
from .expressions import Checker
from .names import Frame
from .syntax import Syntax, parse

# How each verb is written. A capital word stands for an expression.
VERBS = {
    "deal": ["NUMBER to ZONE", "NUMBER to each ZONE", "NUMBER from ZONE to ZONE", "NUMBER from ZONE to each ZONE"],
    "move": ["CARDS to ZONE", "CARDS under ZONE", "CARDS into ZONE"],
    "show": ["CARDS", "CARDS to PLAYER"],
    "set": ["COUNTER to VALUE"],
    "add": ["NUMBER to COUNTER"],
    "choose": ["MOVES"],
    "end": ["STEP"],
    "repeat": ["STEP"],
    "redeal": [""],
}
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
        step.each, step.when, step.repeat_while = "each" in fields, conditions.get("when"), conditions.get("while")
        if until := conditions.get("until"):
            if step.repeat_while:
                self.report.error("wrong-shape", "a step has `while` or `until`, not both", fields.keys["until"].span)
            step.repeat_while = until.recast("not", TRUTH, until)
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
        if any(name in text.text for name in self.names.bad):
            return Step(Entry("steps", "", text, None, text.span.source))
        tree = _parse_action(text, verb)
        parts = {part.form if part.form in ("source", "target", "guard", "reason") else "": part for part in tree.parts}
        step = Step(Entry("steps", "", text, None, text.span.source))
        if "guard" in parts:
            step.when = self.checker.expect(parts["guard"].parts[0], frame, TRUTH, "what follows `when`")
        step.action = self.action(verb, parts, frame, frame.span(tree))
        if "reason" in parts:
            step.action.reason = " ".join(parts["reason"].word.split())
        elif step.when and step.when.op == "because":
            step.action.reason = step.when.value
        return step

    def action(self, verb: str, parts: dict[str, Syntax], frame: Frame, span: Span) -> Action:
        words = ["from"] * ("source" in parts) + (parts["target"].word.split() if "target" in parts else [])
        shapes = [(bool(form), [word for word in form.split() if word.islower()]) for form in VERBS[verb]]
        if ("" in parts, words) not in shapes:
            refuse("wrong-arguments", f"`{verb}` is not written this way", span, help=_usage(verb))
        action = Action(verb, span, way=words[-1] if words else "to")
        expect = self.checker.expect
        first, target = parts.get(""), parts["target"].parts[0] if "target" in parts else None
        if first is None:
            return action
        if verb == "choose":
            action.offers = tuple(
                dict.fromkeys(self.offer(self.named(name, frame, "moves")) for name in _alternatives(first))
            )
        elif verb in ("end", "repeat"):
            whole = verb == "end" and first.word == "round"
            action.step = self.names.book.round if whole else self.named(first, frame, "steps")
        elif verb == "show":
            action.value = expect(first, frame, CARDS, "what is shown")
            action.target = expect(target, frame, SEAT, "who it is shown to") if target else None
        elif target and verb == "set":
            action.target = self.counter(first, frame)
            action.value = expect(target, frame, action.target.type, f"the value of {quote(action.target.text)}")
        elif target and verb == "add":
            action.target = self.counter(target, frame)
            if action.target.type not in (NUMBER, CARDS, UNKNOWN):
                refuse(
                    "type-mismatch",
                    f"nothing can be added to {action.target.type.noun}",
                    action.target.span,
                    help="use `set`",
                )
            action.value = expect(first, frame, action.target.type, "what is added")
        elif target:
            action.value = expect(first, frame, NUMBER if verb == "deal" else CARDS, f"what follows `{verb}`")
            action.target = self.zone(target, frame, ordered=action.way in ("under", "into"))
            if "source" in parts:
                action.source = self.zone(parts["source"].parts[0], frame, ordered=True)
            owned = action.target.op == "zone" and action.target.value.owner
            if action.way == "each" and action.target.type != UNKNOWN and not owned:
                refuse("type-mismatch", "`each` needs a zone that every player or side has", action.target.span)
        return action

    def zone(self, node: Syntax, frame: Frame, ordered: bool) -> Term:
        term = self.checker.value(node, frame)
        zone, _ = place_of(term)
        if term.type != UNKNOWN and zone.op != "zone":
            refuse("type-mismatch", f"this should be a zone, but it is {term.type.noun}", term.span)
        if zone.op == "zone" and ordered and not zone.value.ordered:
            refuse(
                "type-mismatch", f"`{zone.text}` has no top or bottom", term.span, help="give the zone `ordered: true`"
            )
        return term

    def counter(self, node: Syntax, frame: Frame) -> Term:
        term = self.checker.value(node, frame)
        if term.type != UNKNOWN and place_of(term)[0].op != "counter" and term.op not in ("player", "dealer"):
            help = {
                "zone": "cards change places with `move CARDS to ZONE`",
                "score": "add to a counter of your own, and score it with an item under `scoring`",
            }.get(place_of(term)[0].op, "only counters, `player` and `dealer` can change")
            refuse("type-mismatch", f"{quote(term.text)} is not a counter", term.span, help=help)
        return term

    def named(self, node: Syntax, frame: Frame, section: str) -> Entry:
        entry = self.names.entry(node.word, frame, section) if node.form == "name" else None
        if entry is None:
            known, text = self.names.known(frame, section), frame.span(node).text
            note = f"the {section} are {listing(known, 'and', 40)}" if known else None
            message = f"there is no {section[:-1]} {quote(text)}"
            refuse("unknown-name", message, frame.span(node), note=note, help=did_you_mean(text, known))
        self.checker.mentions.add(entry, frame, node.start, node.word)
        return entry

    def offer(self, entry: Entry) -> Offer:
        if entry in self.offers:
            return self.offers[entry]
        fields, typed = entry.fields, self.checker.typed
        offer = Offer(
            entry,
            Local("card", CARD),
            Local("taken", CARDS),
            Local("named", UNKNOWN),
            None,
            None,
            None,
            None,
            Step(entry),
        )
        self.offers[entry] = offer
        frame = Frame(entry.key, {})
        if "card" in fields:
            offer.cards = typed(fields.values["card"], frame, CARDS, "`card`")
            frame.locals["card"] = offer.card
        if "names" in fields:
            offer.names = self.checker.formula(fields.values["names"], frame, RANGE)
            type = offer.names.type
            offer.named.type = NUMBER if type == RANGE else type.of or UNKNOWN
            if type != UNKNOWN and offer.named.type.kind not in ("number", "word"):
                message = f"`names` should be suits, ranks or a range such as `0 to 5`, but this is {type.noun}"
                self.report.error("type-mismatch", message, offer.names.span)
            frame.locals["named"] = offer.named
        if "takes" in fields:
            offer.catches = typed(fields.values["takes"], frame, CATCHES, "`takes`")
            frame.locals["taken"] = offer.taken
        if "when" in fields:
            offer.when = typed(fields.values["when"], frame, TRUTH, "`when`")
        offer.do = self.step(entry, frame)
        return offer

    def check_places(self, step: Step, around: tuple[Entry, ...], in_move: bool = False) -> None:
        """Some actions make sense only in some places. A move's steps are checked wherever it is offered."""
        around = (*around, step.entry)
        for inner in step.steps:
            self.check_places(inner, around, in_move)
        action = step.action
        if action is None:
            return
        if action.verb in ("choose", "redeal") and around[0] is self.names.book.after_round:
            self.report.error("misplaced-action", f"`{action.verb}` cannot come after the round is scored", action.span)
        elif action.verb == "choose" and in_move:
            help = "make it a step of its own after the one that offers this move"
            self.report.error("misplaced-action", "a move cannot hold another choice", action.span, help=help)
        elif action.step and action.step not in around and not action.step.removed:
            message = f"this is not inside `{action.step.name}`, so it cannot {action.verb} it"
            self.report.error("misplaced-action", message, action.span)
        else:
            for offer in action.offers:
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


def _alternatives(node: Syntax) -> list[Syntax]:
    if node.form == "binary" and node.word == "or":
        return [*_alternatives(node.parts[0]), node.parts[1]]
    return [node]
