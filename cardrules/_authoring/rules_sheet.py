"""A game's exact rules, for authors. It is made from the checked rules, so it cannot drift from what is played."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import assert_never

from cardrules_dsl.diagnostics.findings import Report
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.loading import base_of
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import SINGULAR, Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Item
from cardrules_dsl.model.steps import (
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
from cardrules_dsl.model.terms import Definition, Term
from cardrules_dsl.model.types import TRUTH
from cardrules_interpreter.engine import Engine

from .._words.fixed import Fixed
from .._words.for_authors import counted
from .._words.formulas import Formulas, spaced

MARK = "*"
_FIRST = {"number": "0", "truth": "false", "seat": "nobody"}
_MATCH = {
    "first_player": "The first to play is {}.",
    "starting_score": "Every side starts on {}.",
    "over": "It ends when {}.",
    "outright": "A side wins at once if {}.",
    "team_by": "Players are a team if they have the same {}.",
    "rank_by": "The side with the highest {} wins.",
}


def rules_sheet(engine: Engine, width: int = 100) -> list[str]:
    return _Sheet(engine, width).lines()


class _Sheet:
    def __init__(self, engine: Engine, width: int) -> None:
        self.engine, self.rules, self.width = engine, engine.rules, width
        self.formulas = Formulas(Fixed(engine))
        files, base = self.rules.merged.files, base_of(self.rules)
        self.base = (base.root.text("name") or Path(base.source.name).stem) if base else ""
        # A variant's changes are those made after the game that it is built on.
        self.own = {file.source for file in files if base and file is not base and file.source not in base.ancestors}
        self.chosen = {one.entry for name, one in self.rules.options.items() if engine.options[name] != one.default}
        # A step that an action ends or repeats needs its name on the sheet.
        self.targets = {step.action.step for step in self.rules.steps if isinstance(step.action, Jump)}
        self.offers: dict[Offer, None] = {}

    def line(self, text: str, depth: int = 1, *entries: Entry, changed: bool = False) -> list[str]:
        entries, self.formulas.absorbed = (*entries, *self.formulas.absorbed), set()
        changed = changed or any(map(self.is_changed, entries))
        margin = "  " * depth
        first = (MARK if changed else " ") + margin[1:]
        return textwrap.wrap(
            text, self.width, initial_indent=first, subsequent_indent=margin + "    ", break_long_words=False
        )

    def is_changed(self, entry: Entry) -> bool:
        option = next((option for option in self.rules.options.values() if option.entry is entry), None)
        if not option or entry.origin in self.own:
            return bool(entry.sources & self.own)
        # Setting an option to the value that it had is no change.
        changes = (key.span.source for name, (key, _) in entry.changes.items() if name != "default")
        default = entry.fields.values["default"]
        while default.span.source in self.own and (earlier := self.rules.merged.replaced[default].value):
            default = earlier
        return (
            not self.own.isdisjoint(changes)
            or option.read(default.span.text.strip("'\""), Report()) != self.engine.options[option.name]
        )

    def is_in_force(self, entry: Entry) -> bool:
        """Whether the options leave all of an entry's own expression in play, so that its comment can be trusted."""
        return entry not in self.formulas.pruned

    def described(self, text: str, depth: int, entry: Entry) -> list[str]:
        comment = entry.key.comment() if self.is_in_force(entry) else ""
        return [
            *self.line(text, depth, entry),
            *(self.line(f"Note: {comment}", depth + 1) if comment else []),
        ]

    def lines(self) -> list[str]:
        rules = self.rules
        round = [line for step in rules.round.steps for line in self.step(step, 1)]
        files = rules.merged.files[::-1]
        own, inherited = (
            [one.text for file in files if (file.source in self.own) == is_own for one in file.root.several("sources")]
            for is_own in (True, False)
        )
        parts = {
            "Cards": list(self.cards()),
            "Deal and play": round,
            "Moves": [line for offer in list(self.offers) for line in self.move(offer)],
            "Scoring": [*(line for item in rules.scoring for line in self.item(item)), *self.settling()],
            "After each round": [line for step in rules.after_round.steps for line in self.step(step, 1)],
            "The match": list(self.match()),
            "Zones and counters": list(self.holders()),
            "Terms": list(self.terms()),
            "Options": list(self.options()),
            f"Left out of {self.base}": [
                line
                for entry in rules.merged.entries
                if entry.removed and entry.removed.source in self.own and entry.name and entry.origin not in self.own
                for line in self.line(f"the {SINGULAR[entry.section]} {spaced(entry.name)}", changed=True)
            ],
            "Sources": [
                line for source in dict.fromkeys(own if self.base else inherited) for line in self.line(source)
            ],
            f"Sources of {self.base}": [
                line for one in dict.fromkeys(inherited) if self.base for line in self.line(one)
            ],
        }
        engine, about = self.engine, rules.merged.top.root.text("about")
        sides = f" in {engine.sides} sides" if engine.sides < engine.players else ""
        lines = [
            rules.name,
            *textwrap.wrap(f"{about.rstrip('.')}." if about else "", self.width),
            f"For {counted(engine.players, 'player')}{sides}.",
        ]
        lines += [f"A variant of {self.base}. Its changes are marked {MARK}."] if self.base else []
        lines += [f"What --set has changed is marked {MARK}{' too' * bool(self.base)}."] if self.chosen else []
        return lines + [line for title, part in parts.items() if part for line in ("", title, *part)]

    def match(self) -> Iterator[str]:
        entries = {entry.name: entry for entry in self.rules.merged.section("match")}
        for name, sentence in (pair for pair in _MATCH.items() if pair[0] in self.rules.match):
            text = self.formulas.of(entries[name], self.rules.match[name])
            if name == "rank_by" and re.fullmatch(r"-\w+", text):
                sentence, text = sentence.replace("highest", "lowest"), text[1:]
            elif name == "rank_by" and " " in text:
                sentence = "The winner is the side for which this is highest: {}."
            if (name, text) == ("over", "true"):
                sentence = "It ends after one round."
            if (name, text) != ("starting_score", "0"):
                yield from self.described(sentence.format(text), 1, entries[name])

    def cards(self) -> Iterator[str]:
        deck, cards = self.rules.deck, self.engine.cards
        assert self.rules.merged.deck
        self.formulas.absorbed = set(self.formulas.entries_behind(self.rules.use)) if self.rules.use else set()
        yield from self.line(f"{counted(len(cards), 'card')}.", 1, self.rules.merged.deck)
        for trait, title in (("suit", "Suits"), ("rank", "Ranks"), ("class", "Classes")):
            used = {card.traits[trait] for card in cards}
            words = [
                word if look.label == word else f"{word} ({look.label})"
                for word, look in deck.looks[trait].items()
                if word in used
            ]
            yield from self.line(f"{title}: {', '.join(words)}") if words else ()
        extra = [card.id for card in cards if not card.traits["suit"]]
        yield from self.line(f"Extra cards: {', '.join(extra)}") if extra else ()
        details = self.rules.merged.deck.fields.mapping("cards")
        facts = ((card, filter(None, [details.mapping(card.id).text("label"), card.traits["class"]])) for card in cards)
        named = [
            f"{card.id} {spaced(card.name)}".strip() + f" ({', '.join(told)})".removesuffix(" ()")
            for card, told in facts
            if card.id in details
        ]
        yield from self.line(f"Named cards: {', '.join(named)}") if named else ()

    def holders(self) -> Iterator[str]:
        rules, seen = self.rules, {"all": "open", "owner": "seen by its owner", "nobody": "hidden"}
        for zone in (zone for zone in rules.zones.values() if not zone.index):
            facts = [
                f"one for each {zone.owner}" * bool(zone.owner),
                _per(zone),
                seen[zone.seen_by],
                "ordered" * zone.ordered,
            ]
            yield from self.line(f"{_titled(zone.entry)}: {', '.join(filter(None, facts))}.", 1, zone.entry)
        for counter in (counter for counter in rules.counters.values() if not counter.index):
            start = (
                self.formulas.whole(rules.starts[counter])
                if counter in rules.starts
                else _FIRST.get(counter.type.kind, "none")
            )
            facts = [counter.type.noun + f" for each {counter.owner}" * bool(counter.owner)]
            facts += filter(None, [_per(counter), "secret until it is shown" * self.engine.is_secret(counter)])
            facts.append(f"{start} as the {'match' if counter.lasts_match else 'round'} begins")
            yield from self.line(f"{_titled(counter.entry)}: {', '.join(facts)}.", 1, counter.entry)

    def step(self, step: Step, depth: int, entries: tuple[Entry, ...] = ()) -> Iterator[str]:
        formulas = self.formulas
        if 0 in (formulas.known(step.when), formulas.known(step.repeat_while)):
            return
        entries = (*entries, step.entry)
        heading = [f"the {spaced(step.entry.name)}"] * (step.entry in self.targets) + [f"for each {step.each}"] * bool(
            step.each
        )
        heading += [f"if {when}"] if (when := formulas.condition(step.when)) else []
        if going := step.repeat_while:
            until = "until" in step.entry.fields
            heading.append(f"until {formulas.whole(going.parts[0])}" if until else f"while {formulas.whole(going)}")
        if step.action:
            heading.append(self.action(step.action, step.when))
        lines = []
        if text := ", ".join(heading):
            lines += self.line(f"{text[0].upper()}{text[1:]}{'.' if step.action else ':'}", depth, *entries)
        # A step that only groups others has no line, so they bear its mark.
        for inner in step.steps:
            lines += self.step(inner, depth + bool(heading), () if heading else (*entries, *formulas.absorbed))
        comment = step.entry.key.comment() if step.entry.name and step.entry.section == "steps" else ""
        note = self.line(f"Note: {comment}", depth + 1) if comment and lines else []
        yield from [*lines, *note]

    def action(self, action: Action, when: Term | None) -> str:
        say = self.formulas.whole
        match action:
            case Choose():
                offers = [offer for offer in action.offers if self.formulas.known(offer.when) != 0]
                self.offers |= dict.fromkeys(offers)
                return f"the player makes a move: {listing(offer.name for offer in offers)}"
            case Jump():
                return f"{action.verb} the {spaced(action.step.name)}"
            case Redeal():
                said = isinstance(when, terms.Because)
                return "shuffle and deal again" + (f" [{action.reason}]" if action.reason and not said else "")
            case DealCards():
                count, source = say(action.count), f" from {say(action.source)}" if action.source else ""
                return f"deal {count}{source} to {'each ' * action.each}{say(action.target)}"
            case MoveCards():
                return f"move {say(action.cards)} {action.way} {say(action.target)}"
            case ShowCards():
                return f"show {say(action.cards)} to {say(action.seat) if action.seat else 'everyone'}"
            case ShowCounter():
                return f"show {say(action.counter)} to everyone"
            case ScoreItems():
                seat = f" for {say(action.seat)}" if action.seat else ""
                return f"score {listing((spaced(item.name) for item in action.items), 'and')}{seat}"
            case ChangeCounter():
                value, target = say(action.value), say(action.target)
                if isinstance(action.target, terms.BuiltIn):
                    role = "turn" if target == "player" else "deal"
                    return f"the {role} passes to {'the next player' if value == f'{target} + 1' else value}"
                return f"{target} becomes {value}" if action.verb == "set" else f"add {value} to {target}"
            case _:
                assert_never(action)

    def move(self, offer: Offer) -> Iterator[str]:
        catches = offer.catches.inner if isinstance(offer.catches, terms.Because) else offer.catches
        taking = "taking all of" if isinstance(catches, terms.AsCatches) else "taking one of"
        parts = {"a card from": offer.cards, "playing one of" if offer.plays_several else taking: offer.catches}
        for one in offer.names:
            parts["naming one of" if one.local.name == "named" else f"naming as {spaced(one.local.name)} one of"] = (
                one.choices
            )
        said = [f"{lead} {self.formulas.whole(term)}" for lead, term in parts.items() if term] or ["no card is played"]
        text = ", ".join([*said, f"only if {when}"] if (when := self.formulas.condition(offer.when)) else said)
        yield from self.described(
            f"{offer.name}{' (in secret)' * self.engine.is_secret(offer)}: {text}.", 1, offer.entry
        )
        for step in offer.do.steps:
            yield from self.step(step, 2)

    def item(self, item: Item) -> list[str]:
        formulas = self.formulas
        if formulas.known(item.when) == 0:
            return []
        worth = formulas.whole(item.points) if item.points else "1"
        text = counted(int(worth), "point") if re.fullmatch("-?[0-9]+", worth) else f"points equal to {worth}"
        text += f" for the highest {', then '.join(map(formulas.whole, item.most))}" if item.most else ""
        text = f"if {when}, {text}" if (when := formulas.condition(item.when)) else text
        text += ", whenever a step scores it" * (item.entry in self.rules.scored_in_play)
        text += ". A tie scores nothing" if item.most else ""
        text += f". Only the best of the {spaced(item.best_of)} counts" if item.best_of else ""
        return self.described(f"{item.entry.label}: {text}.", 1, item.entry)

    def settling(self) -> Iterator[str]:
        formulas = self.formulas
        lines = [line for line in self.rules.settling if formulas.known(line.when) != 0]
        yield from self.line("Then, in order:") if lines else ()
        for line in lines:
            when = f"if {when}, " if (when := formulas.condition(line.when)) else ""
            yield from self.described(
                f"{line.entry.label}: {when}the round score becomes {formulas.whole(line.becomes)}.", 2, line.entry
            )

    def terms(self) -> Iterator[str]:
        done, live = set[object](), set(self.rules.merged.entries)
        while waiting := [(key, rule) for key, rule in self.formulas.mentioned.items() if key not in done]:
            for key, definition in waiting:
                done.add(key)
                entry = definition.entry
                name = ("" if entry in live else "former ") + spaced(entry.name)
                name += f"({', '.join(map(spaced, entry.parameters))})" if entry.parameters else ""
                yield from self.described(
                    f"{name}: {self.by_card(definition) or self.formulas.of(entry, definition.body)}", 1, entry
                )

    def by_card(self, definition: Definition) -> str | None:
        """List an attribute's values by rank, class or suit, if one of those settles it."""
        values = self.formulas.fixed.by_card(definition) if definition.entry.section == "attributes" else None
        cards = self.engine.cards
        for trait in ("rank", "class", "suit") if values else ():
            if not any(card.traits[trait] for card in cards):
                continue
            words = (card.traits[trait] or card.id for card in cards)
            pairs = dict.fromkeys(zip(words, map(spell, values or ()), strict=True))
            if len(pairs) == len(dict(pairs.keys())):
                self.formulas.absorbed |= self.formulas.entries_behind(definition.body)
                return ", ".join(f"{word} = {value}" for word, value in pairs)
        return None

    def options(self) -> Iterator[str]:
        for name, option in self.rules.options.items():
            value = self.engine.options[name]
            allowed = f" ({option.allowed})" if len(option.choices) != 1 and option.type != TRUTH else ""
            yield from self.line(f"{name}: {spell(value)}{allowed}. {option.about}".strip(), 1, option.entry)
        for name, option in self.rules.fixed.items():
            if option.entry in self.rules.used:
                yield from self.line(f"{name} is always {spell(option.default)}.", 1, option.entry)


def _titled(entry: Entry) -> str:
    label = entry.fields.text("label")
    return spaced(entry.name) + f" (shown as {label})" * bool(label)


def _per(holder: Zone | Counter) -> str:
    return f"one for each of {holder.entry.fields.text('per')}" if holder.per else ""
