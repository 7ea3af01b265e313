"""A game's rules for people. It is made from the checked rules, so it cannot drift from what is played."""

import textwrap
from collections.abc import Iterator

from cardrules_dsl.book import SINGULAR, Entry
from cardrules_dsl.diagnostics import listing
from cardrules_dsl.options import spell
from cardrules_dsl.rules import Action, Item, Offer, Step
from cardrules_dsl.source import Source
from cardrules_dsl.terms import Definition
from cardrules_interpreter.lower import Env

from .._game import Game
from .._table.words import counted
from .prose import Prose, spaced

MARK = "*"


def rules_sheet(game: Game, width: int = 100) -> list[str]:
    return _Sheet(game, width).lines()


class _Sheet:
    def __init__(self, game: Game, width: int) -> None:
        self.game, self.rules, self.width = game, game._rules, width
        self.prose = Prose(game._program)
        files = self.rules.book.files
        # A variant's changes are those made after the last whole game that it is built on.
        games = [
            file for file in files[:-1] if file.source.bundled and file.root.text("name") and _is_game(file.source)
        ]
        base = games[-1].ancestors | {games[-1].source} if games else None
        self.base = games[-1].root.text("name") if games else ""
        self.own = {file.source for file in files if base and file.source not in base}
        self.offers: dict[Offer, None] = {}

    def line(self, text: str, depth: int = 1, *entries: Entry, changed: bool = False) -> list[str]:
        changed = changed or any(entry.sources & self.own for entry in entries)
        margin = "  " * depth
        first = (MARK if changed else " ") + margin[1:]
        return textwrap.wrap(
            text, self.width, initial_indent=first, subsequent_indent=margin + "    ", break_long_words=False
        )

    def described(self, text: str, depth: int, entry: Entry, changed: bool = False) -> list[str]:
        comment = entry.key.comment()
        return [
            *self.line(text, depth, entry, changed=changed),
            *(self.line(f"Note: {comment}", depth + 1) if comment else []),
        ]

    def lines(self) -> list[str]:
        rules, say = self.rules, self.prose.say
        round = [line for step in rules.round.steps for line in self.step(step, 1)]
        parts = {
            "Cards": list(self.cards()),
            "Deal and play": round,
            "Moves": [line for offer in list(self.offers) for line in self.move(offer)],
            "Scoring": [*(line for item in rules.scoring for line in self.item(item)), *self.settling()],
            "After each round": [line for step in rules.after_round.steps for line in self.step(step, 1)],
            "The match": [
                *self.match_rule("first_player", "The first to play is {}."),
                *(
                    self.match_rule("starting_score", "Every side starts on {}.")
                    if self.prose.known(rules.match["starting_score"])
                    else []
                ),
                *self.match_rule("over", "It ends when {}."),
                *self.line(
                    f"The side with the highest {say(rules.match['rank_by'])} wins.".replace("highest -", "lowest ")
                ),
            ],
            "Terms": list(self.terms()),
            "Options": list(self.options()),
            f"Left out of {self.base}": [
                line
                for entry in rules.book.entries
                if entry.removed and entry.removed.source in self.own and entry.name and entry.origin not in self.own
                for line in self.line(f"the {SINGULAR[entry.section]} {spaced(entry.name)}", changed=True)
            ],
            "Sources": [
                line
                for file in rules.book.files[::-1]
                for s in file.root.several("sources")
                for line in self.line(s.text)
            ],
        }
        game, about = self.game, rules.book.top.root.text("about")
        sides = f" in {game.sides} sides" if game.sides < game.players else ""
        lines = [
            game.name,
            *textwrap.wrap(f"{about.rstrip('.')}." if about else "", self.width),
            f"For {counted(game.players, 'player')}{sides}.",
        ]
        lines += [f"A variant of {self.base}. Its changes are marked {MARK}."] if self.base else []
        return lines + [line for title, part in parts.items() if part for line in ("", title, *part)]

    def match_rule(self, name: str, sentence: str) -> list[str]:
        entry = next(entry for entry in self.rules.book.section("match") if entry.name == name)
        return self.described(sentence.format(self.prose.say(self.rules.match[name])), 1, entry)

    def cards(self) -> Iterator[str]:
        deck, cards = self.rules.deck, self.game._program.layout.cards
        assert self.rules.book.deck
        yield from self.line(f"{counted(len(cards), 'card')}.", 1, self.rules.book.deck)
        for trait, title in (("suit", "Suits"), ("rank", "Ranks"), ("class", "Classes")):
            used = {card.traits[trait] for card in cards}
            words = [
                word if look.label == word else f"{word} ({look.label})"
                for word, look in deck.looks[trait].items()
                if word in used
            ]
            yield from self.line(f"{title}: {', '.join(words)}") if words else ()
        named = [
            f"{card.id} {spaced(card.name)} ({card.traits['class']})".removesuffix(" ()") for card in cards if card.name
        ]
        yield from self.line(f"Named cards: {', '.join(named)}") if named else ()

    def step(self, step: Step, depth: int, entries: tuple[Entry, ...] = ()) -> Iterator[str]:
        prose = self.prose
        if 0 in (prose.known(step.when), prose.known(step.repeat_while)):
            return
        entries = (*entries, step.entry)
        heading = ["for each player"] * step.each
        heading += [f"if {prose.say(step.when)}"] if step.when and prose.known(step.when) is None else []
        if going := step.repeat_while:
            heading.append(
                f"until {prose.say(going.args[0])}" if "until" in step.entry.fields else f"while {prose.say(going)}"
            )
        if comment := step.entry.name and step.entry.section == "steps" and step.entry.key.comment():
            yield from self.line(f"Note: {comment}", depth)
        if step.action:
            text = ", ".join([*heading, self.action(step.action, bool(heading))])
            yield from self.line(
                f"{text[0].upper()}{text[1:]}.", depth, *entries, changed=self.uses_a_change(step.action)
            )
            return
        if heading:
            text = ", ".join(heading)
            yield from self.line(f"{text[0].upper()}{text[1:]}:", depth, *entries)
        for inner in step.steps:
            yield from self.step(inner, depth + bool(heading), () if heading or len(step.steps) > 1 else entries)

    def uses_a_change(self, action: Action) -> bool:
        """A changed number is filled in where it is used, so it is marked there."""
        parts = action.value.walk() if action.value else ()
        return any(part.op in ("rule", "option") and part.value.entry.sources & self.own for part in parts)

    def action(self, action: Action, conditional: bool) -> str:
        say, verb = self.prose.say, action.verb
        if action.offers:
            offers = [offer for offer in action.offers if self.prose.known(offer.when) != 0]
            self.offers |= dict.fromkeys(offers)
            return f"the player moves: {listing(offer.name for offer in offers)}"
        if action.step:
            return f"{verb} the {spaced(action.step.name)}"
        if action.value is None:
            return "shuffle and deal again" + (f" ({action.reason})" if action.reason and not conditional else "")
        value, target = say(action.value), say(action.target) if action.target else "everyone"
        if verb == "set":
            return f"{target} becomes {value}"
        source = f" from {say(action.source)}" if action.source else ""
        return f"{verb} {value}{source} {'to each' if action.way == 'each' else action.way} {target}"

    def move(self, offer: Offer) -> Iterator[str]:
        say, when = self.prose.say, offer.when if self.prose.known(offer.when) is None else None
        parts = {
            "a card from": offer.cards,
            "taking one of": offer.catches,
            "naming one of": offer.names,
            "only if": when,
        }
        terms = ", ".join(f"{lead} {say(term)}" for lead, term in parts.items() if term)
        yield from self.described(
            f"{offer.name}{' (in secret)' * offer.secret}: {terms or 'no card is played'}.", 1, offer.entry
        )
        for step in offer.do.steps:
            yield from self.step(step, 2)

    def item(self, item: Item) -> list[str]:
        prose = self.prose
        if prose.known(item.when) == 0:
            return []
        points = prose.known(item.points) if item.points else 1
        text = (
            counted(points, "point")
            if points is not None
            else f"points equal to {prose.say(item.points)}"
            if item.points
            else ""
        )
        text += f" for the most {', then '.join(map(prose.say, item.most))}" if item.most else ""
        text += f" if {prose.say(item.when)}" if item.when and prose.known(item.when) is None else ""
        text += f". Only the best of the {spaced(item.best_of)} counts" if item.best_of else ""
        return self.described(f"{item.entry.label}: {text}.", 1, item.entry)

    def settling(self) -> Iterator[str]:
        prose = self.prose
        lines = [line for line in self.rules.settling if prose.known(line.when) != 0]
        yield from self.line("Then, in order:") if lines else ()
        for line in lines:
            when = f"if {prose.say(line.when)}, " if line.when and prose.known(line.when) is None else ""
            yield from self.described(
                f"{line.entry.label}: {when}the round score becomes {prose.say(line.becomes)}.", 2, line.entry
            )

    def terms(self) -> Iterator[str]:
        done: set[object] = set()
        while waiting := [(key, rule) for key, rule in self.prose.mentioned.items() if key not in done]:
            for key, definition in waiting:
                done.add(key)
                entry = definition.entry
                name = spaced(entry.name) + (f"({', '.join(entry.parameters)})" if entry.parameters else "")
                yield from self.described(
                    f"{name}: {self.by_card(definition) or self.prose.say(definition.body)}", 1, entry
                )

    def by_card(self, definition: Definition) -> str | None:
        """List an attribute's values by rank, class or suit, if one of those settles it."""
        if definition.entry.section != "attributes":
            return None
        lowerer, cards = self.prose.lowerer, self.game._program.layout.cards
        card = lowerer.fold.card_variable("card")
        node = lowerer.lower(definition.body, Env(lowerer.player, {definition.parameters[0]: card}))
        if node.op != "look_up" or node.args[0] is not card:
            return None
        for trait in ("rank", "class", "suit"):
            pairs = dict.fromkeys((one.traits[trait], node.value[number]) for number, one in enumerate(cards, 1))
            if len(pairs) == len(dict(pairs.keys())):
                plain = self.game._spelling.plain
                return ", ".join(f"{word} = {spell(plain(definition.body.type, value))}" for word, value in pairs)
        return None

    def options(self) -> Iterator[str]:
        for name, option in self.rules.options.items():
            value = self.game.options[name]
            text = f"{name}: {spell(value)} ({option.allowed}). {option.about}".strip()
            yield from self.line(text, 1, option.entry, changed=value != option.default)


def _is_game(source: Source) -> bool:
    return source.name.replace("\\", "/").split("/")[-2] not in ("families", "decks")
