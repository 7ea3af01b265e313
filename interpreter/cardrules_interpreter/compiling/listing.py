"""Writes `list_moves`: the legal moves at each decision."""

from dataclasses import dataclass
from itertools import groupby
from typing import NoReturn

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.model.rules import Action, Offer, Rules
from cardrules_dsl.model.terms import RANGE

from ..runtime.slots import EFFORT, FIRST_DECISION, LABEL_SHIFT, NAMED_BIAS, NAMED_SHIFT, PLAYER, STAGE
from .expressions import Node
from .lowering import Env, Lowerer
from .printer import Emitter, Lines, each_card, indent


@dataclass(frozen=True, eq=False)
class Choice:
    """One kind of move at one decision. Its `label` is where `play` goes on when the move is made."""

    offer: Offer
    label: int
    # Whether its text needs no name: "7D", where a second way to play the same card is "swap 7D".
    bare: bool


@dataclass(frozen=True, eq=False)
class Decision:
    stage: int
    action: Action
    choices: tuple[Choice, ...]


def find_decisions(rules: Rules) -> list[Decision]:
    """Numbers do not depend on options or on how the code is built. Label 0 starts the round."""
    decisions: list[Decision] = []
    label = 1
    for step in rules.round.walk():
        if step.action and step.action.offers:
            offers = step.action.offers
            shapes = [bool(offer.catches) if offer.cards and not offer.names else None for offer in offers]
            bare = [shape is not None and shapes.index(shape) == n for n, shape in enumerate(shapes)]
            choices = tuple(Choice(offer, label + n, bare[n]) for n, offer in enumerate(offers))
            decisions.append(Decision(FIRST_DECISION + len(decisions), step.action, choices))
            label += len(choices)
    return decisions


def move_env(lowerer: Lowerer, offer: Offer) -> Env:
    fold = lowerer.fold
    low, high = lowerer.bounds(offer.named.type)
    parts = {
        offer.card: fold.card_variable("card"),
        offer.taken: fold.variable("taken", "cards", 0, fold.all_cards.value),
        offer.named: fold.variable("named", "number", low, high),
    }
    return Env(lowerer.player, parts)


@dataclass(frozen=True)
class _Lowered:
    choice: Choice
    env: Env
    cards: Node | None
    catches: Node | None
    when: Node

    @property
    def cost(self) -> int:
        return self.when.cost + (self.catches.cost if self.catches else 0)


def _refuse_work(found: _Lowered) -> NoReturn:
    offer = found.choice.offer
    refuse("limit", f"finding every `{offer.name}` takes more work than a turn is allowed", offer.entry.latest)


class Listing:
    def __init__(self, lowerer: Lowerer, emitter: Emitter) -> None:
        self.lowerer, self.emitter, self.fold = lowerer, emitter, lowerer.fold

    def write(self, decisions: list[Decision]) -> None:
        body = [f"p = s[{PLAYER}]", f"s[{EFFORT}] = 0"]
        for decision in decisions:
            stuck = self.lowerer.sites.add("no-legal-move", "a player has no legal move", decision.action.span)
            lines = [*self.decision(decision), "if not m:", f"    fail({stuck})"]
            body += [f"if s[{STAGE}] == {decision.stage}:", *indent(lines)] if len(decisions) > 1 else lines
        body += [f"if len(m) > {2 * limits.MOVES}:", "    fail(TOO_MANY_MOVES)", "return len(m) >> 1"]
        self.emitter.define("list_moves", ["s", "m"], body)

    def decision(self, decision: Decision) -> Lines:
        lines: Lines = []
        lowered = [found for choice in decision.choices if (found := self.lower(choice))]
        # Moves that play the same cards share one loop, so each card's moves are listed together.
        for cards, group in groupby(lowered, lambda found: found.cards):
            sharing = list(group)
            cost = sum(found.cost for found in sharing)
            if cost * (self.fold.cards if cards else 1) > limits.WORK:
                _refuse_work(max(sharing, key=lambda found: found.cost))
            body = self.for_one_card(sharing)
            lines += (
                [f"cards = {self.emitter.value(cards)}", *each_card("cards", "card", body, "bit")] if cards else body
            )
        return lines

    def lower(self, choice: Choice) -> _Lowered | None:
        offer, lower = choice.offer, self.lowerer.lower
        env = move_env(self.lowerer, offer)
        when = lower(offer.when, env) if offer.when else self.fold.true
        if when is self.fold.false:
            return None
        cards, catches = (lower(term, env) if term else None for term in (offer.cards, offer.catches))
        return _Lowered(choice, env, cards, catches, when)

    def for_one_card(self, sharing: list[_Lowered]) -> Lines:
        fold, first = self.fold, sharing[0]
        plain = first.when is fold.true and not first.choice.offer.names
        # "When it has no catch" is answered by the listing that was just made.
        if plain and first.catches and sharing[1:] and sharing[1].when is fold.negation(fold.any(first.catches)):
            lines = ["listed = len(m)", *self.moves(first, fold.true), "if len(m) == listed:"]
            lines += indent(self.moves(sharing[1], fold.true))
            return [*lines, *(line for found in sharing[2:] for line in self.moves(found, found.when))]
        return [line for found in sharing for line in self.moves(found, found.when)]

    def moves(self, found: _Lowered, when: Node) -> Lines:
        emitter, fold, offer = self.emitter, self.fold, found.choice.offer
        named, taken = found.env.locals[offer.named], found.env.locals[offer.taken]
        head = f"{'card + ' if offer.cards else ''}{found.choice.label << LABEL_SHIFT}"
        if offer.names:
            head += f" + (named + {NAMED_BIAS} << {NAMED_SHIFT})"
        if found.catches is None:
            lines = [f"m.append({head})", "m.append(0)"]
        elif taken in when.free:
            lines = emitter.catches(fold.catches("kept", found.catches, when, bound=taken), head)
            when = fold.true
        else:
            lines = emitter.catches(found.catches, head)
        if when is not fold.true:
            lines = [f"if {emitter.test(when)}:", *indent(lines)]
        if offer.names is None:
            return lines
        if offer.cards or offer.catches:
            # Names, cards and catches multiply, so the list must not wait until the end to be measured.
            lines += [f"if len(m) > {2 * limits.MOVES}:", "    fail(TOO_MANY_MOVES)"]
        work = found.cost * (fold.cards if offer.cards else 1)
        if offer.names.type == RANGE:
            ends = (Env(found.env.seat, found.env.locals, end) for end in (0, 1))
            low, high = (emitter.value(self.lowerer.lower(offer.names, env)) for env in ends)
            too_many = [f"if {high} - {low} > {limits.MOVES}:", "    fail(TOO_MANY_MOVES)"]
            if work * limits.MOVES > limits.WORK:
                site = self.lowerer.sites.add("limit", "trying each of these is too much work for a turn", offer.names)
                too_many += [f"if {high} - {low} > {limits.WORK // work}:", f"    fail({site})"]
            return [*too_many, f"for named in range({low}, {high} + 1):", *indent(lines)]
        pairs = self.lowerer.lower(offer.names, found.env).pairs()
        if work * len(pairs) > limits.WORK:
            _refuse_work(found)
        listing: Lines = []
        for index, (item, guard) in enumerate(pairs):
            again = fold.any_of([fold.both(held, fold.compare("==", other, item)) for other, held in pairs[:index]])
            real = fold.compare("!=", item, fold.zero) if offer.named.type.kind == "word" else fold.true
            present = fold.all_of([guard, real, fold.negation(again)])
            listing += [f"if {emitter.test(present)}:", *indent([f"{named.value} = {emitter.value(item)}", *lines])]
        return listing
