"""The tested examples, told as illustrations. Each is run under the book's own rules, and dropped if it fails."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model.options import spell
from cardrules_dsl.reading.nodes import Mapping, Scalar
from cardrules_interpreter.engine import Arrangement, Chronicle, Made, Move, Place, Scored, ScoreSheet, Shuffled

from .._api.arranging import read_arrangement
from .._api.examples import given_in, mismatches
from .._api.game import Game, spelling_of
from .._api.refusals import index_of
from .._words.language import capital
from .._words.lexicon import Lexicon
from .._words.narration import Narrator, chapters
from .._words.seats import Seats
from .blocks import Example, Part
from .chapters import Chapters

_MOST_IN_A_CHAPTER, _MOST_DRAWN = 4, 14


def illustrate(game: Game, lexicon: Lexicon, book: Chapters) -> None:
    assert lexicon.passages
    for title, example in _examples(game):
        main = book.chapter_of.get(example.text("at", "turn"), book.play[-1])
        is_played = "play" in example or "moves" in example
        chapter = main if "moves" in example or (is_played and "points" not in example) else book.scoring
        if sum(isinstance(block, Example) for block in chapter.blocks) >= _MOST_IN_A_CHAPTER:
            continue
        try:
            shown = None if any(mismatches(game, example)) else _Illustration(game, lexicon, example)
            text = shown.text() if shown else ""
        except (RulesError, ValueError):
            continue
        if shown and text:
            words = lexicon.passages.translated("examples", title.text) or capital(" ".join(title.text.split()))
            chapter.parts.append(Part(None, [Example(words + "." * words[-1:].isalnum(), text, [*shown.piles()])]))


def _examples(game: Game) -> Iterator[tuple[Scalar, Mapping]]:
    """The latest file's come first. One that sets options is shown only while they are so."""
    rules, options = spelling_of(game).rules, {name: spell(value) for name, value in game.options.items()}
    defaults = {name: spell(option.default) for name, option in rules.options.items()}
    for file in reversed(rules.merged.files):
        for title, example in file.root.mapping("examples").pairs():
            assert isinstance(example, Mapping)
            wanted = {name: example.mapping("set").text(name) for name in example.mapping("set").keys}
            # Nothing tests a figure in a title, so it is trusted only under the very rules that it was written for.
            is_trusted = (file is rules.merged.top and options == defaults | wanted) or not re.search(r"\d", title.text)
            if is_trusted and wanted.items() <= options.items():
                yield title, example


class _Illustration:
    def __init__(self, game: Game, lexicon: Lexicon, example: Mapping) -> None:
        self.spelling, self.lexicon, self.example, self.language = spelling_of(game), lexicon, example, lexicon.language
        self.engine, self.rules, self.phrase = self.spelling.engine, self.spelling.rules, lexicon.language.phrase
        self.start: Arrangement = read_arrangement(
            self.spelling, **given_in(game, example), at=example.text("at") or None
        )
        self.seats = Seats(self.language, game.players, game.sides, self.rules.display.direction, (), self.start.player)
        self.narrator = Narrator(lexicon, self.seats)

    def text(self) -> str:
        example, said, sheet = self.example, list[str](), None
        if "play" in example or "moves" in example or self.rules.scored_in_play:
            chronicle = self.engine.chronicle(self.start)
            for move in example.several("play"):
                chronicle.play(index_of(self.spelling, chronicle.position, move.text))
            said += self.story(chronicle)
            said += self.choices(chronicle) if "moves" in example else []
            sheet = next(iter(chronicle.position.sheets()), None) or chronicle.position.score_now()
        elif "at" not in example:
            sheet = self.engine.arrange(self.start).score_now()
        if sheet and ("points" in example or "items" in example):
            said += self.score(sheet)
        return " ".join([*self.position(), *said]) if said else ""

    def piles(self) -> Iterator[tuple[str, list[str]]]:
        """The few piles that the example turns on: those in the middle, and the reader's own."""
        places, is_played = self.narrator.places, "play" in self.example or "moves" in self.example
        for place, cards in sorted(self.start.piles.items(), key=lambda pair: pair[0].owner is not None):
            is_near = not places.holders(place) or self.start.player in places.holders(place)
            is_relevant = places.role(place) not in ("stock", "won" if is_played else "hand")
            if is_near and is_relevant and 0 < len(cards) <= _MOST_DRAWN and not self.is_rest(place):
                yield capital(places.pile(place)), [*(cards[::-1] if self.rules.zones[place.name].ordered else cards)]

    def position(self) -> Iterator[str]:
        for place, cards in sorted(
            self.start.piles.items(), key=lambda pair: (self.is_rest(pair[0]), pair[0].owner is not None)
        ):
            if cards:
                yield from filter(None, [self.pile(place, cards)])
        spreads = (place for place in self.engine.piles if self.lexicon.is_main(place.name, "spread"))
        for place in (place for place in spreads if "play" in self.example and not self.start.piles.get(place)):
            yield self.phrase("{pile} is empty.", pile=self.narrator.places.pile(place))
        for place, value in self.start.counters.items():
            yield from self.counter(place, value)
        if (dealer := self.start.dealer) is not None:
            theirs = self.phrase("{player} is the dealer.", player=self.seats.names[dealer])
            yield self.phrase("You are the dealer.") if dealer == self.start.player else theirs
        if any(self.start.scores):
            yield self.phrase("The scores are these. {scores}.", scores=self.seats.scores(self.start.scores))

    def is_rest(self, place: Place) -> bool:
        return _texts_in(self.example.mapping("given").values.get(place.name))[place.owner or 0 :][:1] == ["rest"]

    def pile(self, place: Place, cards: Sequence[str]) -> str:
        language, phrase, names, places = self.language, self.phrase, self.lexicon.cards, self.narrator.places
        role, holders = self.rules.zones[place.name].role, places.holders(place)
        cards = cards[::-1] if role == "trick" else names.in_order(cards) if role == "won" else cards
        row = names.row(cards) if all(names.is_lettered(names.cards[id]) for id in cards) else names.some(cards)
        if (
            len(cards) > 8
            and row != names.row(cards)
            and not names.deck.looks["class"]
            and all(names.cards[id].traits["suit"] for id in cards)
        ):
            row = phrase("these cards: {cards}", cards=names.by_suit(cards))
        if self.is_rest(place):
            row = phrase("all the other cards")
        if self.start.player in holders and role == "won" and holders[1:]:
            return phrase("Your side has won {cards}.", cards=row)
        if self.start.player in holders and role in ("hand", "won"):
            return (
                phrase("You hold {cards}.", cards=row) if role == "hand" else phrase("You have won {cards}.", cards=row)
            )
        if role == "won":
            players = self.seats.listed(holders)
            return language.plural(
                "{players} has won {cards}.", "{players} have won {cards}.", len(holders), players=players, cards=row
            )
        parts = {"pile": places.pile(place), "cards": row}
        if role == "spread":
            return phrase("{pile} shows {cards}.", **parts)
        if role in ("heap", "stock"):
            return phrase("From the top, {pile} holds {cards}.", **parts)
        # Other hands are given only so that play can go on, unless it is their moves that are asked about.
        return (
            ""
            if role == "hand" and not ("play" in self.example and "moves" in self.example)
            else phrase("In {pile}: {cards}.", **parts)
        )

    def counter(self, place: Place, value: object) -> Iterator[str]:
        counter = self.rules.counters[place.name]
        is_seat = counter.type.kind == "seat" and isinstance(value, int)
        if isinstance(value, int) and counter.entry is self.rules.display.round_winner:
            theirs = self.phrase("{player} has won the round.", player=self.seats.names[value])
            yield self.phrase("You have won the round.") if value == self.start.player else theirs
            return
        if not is_seat and not value and counter not in self.rules.starts:
            return
        shown = (
            self.seats.label(value)
            if is_seat and isinstance(value, int)
            else self.lexicon.value(self.start.counters[place], counter.type)
        )
        yield self.narrator.unworded.count(place, self.lexicon.label(counter.entry), shown)

    def story(self, chronicle: Chronicle) -> Iterator[str]:
        for part in (part for moment in chronicle.moments for part in chapters(moment.events)):
            if isinstance(part[0], Scored | Shuffled):
                return
            if isinstance(part[0], Made) or "at" in self.example:
                yield from (sentence["text"] for sentence in self.narrator.tell(part))

    def choices(self, chronicle: Chronicle) -> Iterator[str]:
        phrase, names, moves, seat = (
            self.phrase,
            self.lexicon.cards,
            chronicle.position.moves(),
            chronicle.position.player,
        )
        if seat is None:
            return
        if seat != self.start.player or not any(move.takes for move in moves):
            listed = self.language.listing((self.option(move) for move in moves), "or")
            theirs = phrase("{player} may choose only {moves}.", player=self.seats.names[seat], moves=listed)
            held = (chronicle.position.cards(place) for place in self.hands(seat))
            if seat == self.start.player and [*map(set, held)] == [{card for move in moves for card in move.cards}]:
                yield phrase("You may choose {moves}.", moves=listed)
            else:
                yield phrase("You may choose only {moves}.", moves=listed) if seat == self.start.player else theirs
            return
        for cards in dict.fromkeys(move.cards for move in moves if move.cards):
            own = [move for move in moves if move.cards == cards]
            catches = [names.some(move.takes) for move in own if move.takes]
            parts = {"card": names.some(cards), "catches": reduce(self.one_or_other, catches or [""])}
            if not catches:
                yield phrase("{card} takes nothing.", **parts)
            else:
                yield (
                    phrase("{card} must take {catches}.", **parts)
                    if len(catches) == len(own)
                    else phrase("{card} may take {catches}.", **parts)
                )

    def one_or_other(self, first: str, last: str) -> str:
        return self.phrase("{first}, or {last}", first=first, last=last)

    def hands(self, seat: int) -> list[Place]:
        return [
            place for place in self.engine.piles if place.owner == seat and self.lexicon.is_main(place.name, "hand")
        ]

    def option(self, move: Move) -> str:
        label = self.lexicon.move_label(move, self.seats.names)
        return (
            self.lexicon.cards.some(move.cards)
            if label == self.lexicon.cards.row(move.cards)
            else self.phrase("“{label}”", label=label)
        )

    def is_in_it(self, side: int) -> bool:
        """Whether the example gives a side any card, or says what it scores."""
        expected = [self.example.values.get("points"), *self.example.mapping("items").values.values()]
        is_tested = any(len(_texts_in(node)) > side for node in expected)
        return is_tested or any(
            cards and side in self.narrator.places.holders(place) for place, cards in self.start.piles.items()
        )

    def score(self, sheet: ScoreSheet) -> Iterator[str]:
        """Only what the example tests is told: the rest of its position may be made up."""
        language, figure = self.language, self.lexicon.value
        tested = self.example.mapping("items").keys
        told = {entry.name for entry in self.rules.scored_in_play}
        for side in sorted(range(self.engine.sides), key=lambda side: side != self.start.player % self.engine.sides):
            is_yours = side == self.start.player % self.engine.sides
            names = [
                name
                for name, points in sheet.items.items()
                if points[side] and (name in tested or "points" in self.example)
            ]
            # The story has told each of these.
            names = [] if {*names} <= told else names
            each = ({"points": figure(sheet.items[name][side]), "item": self.lexicon.item(name)} for name in names)
            items = language.listing(self.phrase("{points} for “{item}”", **parts) for parts in each)
            players = self.seats.listed(self.seats.members(side))
            if not (is_yours or self.is_in_it(side)):
                continue
            if "points" in self.example and (is_yours or sheet.points[side]):
                total = language.plural("{n} point", "{n} points", sheet.points[side])
                is_all = len(names) == 1 and sheet.items[names[0]][side] == sheet.points[side]
                items = (
                    items if is_all else self.phrase("{label}: {value}", label=total, value=items) if names else total
                )
            if items and is_yours:
                yield self.phrase("You score {points}.", points=items)
            elif items:
                count = len(self.seats.members(side))
                yield language.plural(
                    "{players} scores {points}.", "{players} score {points}.", count, players=players, points=items
                )
        if nobody := [
            self.phrase("“{label}”", label=self.lexicon.item(name)) for name in tested if not any(sheet.items[name])
        ]:
            yield self.phrase("Nobody scores {items}.", items=language.listing(nobody, "or"))


def _texts_in(node: object) -> list[str]:
    return (
        [node.text.strip()]
        if isinstance(node, Scalar)
        else [word for item in getattr(node, "items", ()) for word in _texts_in(item)]
    )
