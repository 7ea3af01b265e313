"""One viewer's sight -> the scene. It is handed nothing else but the moments, which it sees as that viewer did."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter
from cardrules_dsl.model.types import SEAT
from cardrules_interpreter.engine import (
    Moment,
    Move,
    Place,
    Sight,
    moves_ahead,
    moves_running,
    named_by,
    receiver,
    sheet_after,
    value_on,
)

from .._api.game import Game, engine_of, lexicon_of, spelling_of
from .._api.refusals import cards_at_once, is_gathered
from .._words.language import Language
from .._words.lexicon import game_word
from .._words.places import Places
from .._words.seats import Seats, place_of
from .piles import Piles
from .progress import progress
from .scene import Ahead, Choice, Part, Scene, Seat, Side
from .story import Story


class Stage:
    """One thread uses it at a time. `names` are those that people gave the seats."""

    def __init__(self, game: Game, language: Language) -> None:
        self.game, self.engine, self.language = game, engine_of(game), language
        self.names: Sequence[str] = ()
        self.rules, self.lexicon, self.standings = (
            self.engine.rules,
            lexicon_of(game, language),
            self.engine.standings(),
        )
        self.name = game_word(self.rules, "name", language)
        self.piles = Piles(self.lexicon, self.standings)
        assert self.lexicon.book
        self.reckoned = {entry: self.lexicon.book.definition(entry) for entry in self.rules.display.reckon}
        self.target, self.rounds = map(self.goal, (self.rules.display.target, self.rules.display.rounds))

    def named(self, names: Sequence[str]) -> "Stage":
        """Return this stage for another table. The two are still for one thread at a time."""
        twin = copy(self)
        twin.names = names
        return twin

    def goal(self, entry: Entry | None) -> int | None:
        """Return a figure that the end of the match still turns on."""
        assert self.lexicon.passages
        known, queue = self.lexicon.passages.fixed.known, [self.rules.match["over"]]
        entered: set[terms.Definition] = set()
        for part in queue:
            is_option = isinstance(part, terms.OptionValue) and part.option.entry is entry
            if is_option or (isinstance(part, terms.RuleUse) and part.definition.entry is entry):
                return known(part)
            if isinstance(part, terms.RuleUse) and part.definition not in entered:
                entered.add(part.definition)
                queue.append(part.definition.body)
            if isinstance(part, terms.Conditional) and (holds := known(part.condition)) is not None:
                queue.append(part.then if holds else part.other)
            else:
                queue += part.parts
        return None

    def seats(self, you: object) -> Seats:
        engine, seat = self.engine, you if isinstance(you, int) else None
        return Seats(self.language, engine.players, engine.sides, self.rules.display.direction, self.names, seat)

    def scene(self, sight: Sight, moments: Sequence[Moment], since: int) -> Scene:
        seats, moves = self.seats(sight.viewer), sight.moves()
        places, story = Places(self.lexicon, seats), Story(self.lexicon, seats, sight.viewer)
        told, sheets = story.whole(moments, sight.player), sight.sheets()
        happened = [*story.tell(moments, range(since, told), sheets, sight.scores)]
        standings = self.standings.of(sight, None if seats.you is None else seats.you % seats.sides)
        is_asked = seats.you is not None and seats.you == sight.player
        choose = moves_running(sight) if is_asked and is_gathered(spelling_of(self.game), moves) else 1
        choose = max(choose, cards_at_once(moves) if is_asked else 0)
        counters = [*self.teams(sight, seats), *self.counters(sight, places), *self.reckonings(sight, seats.you)]
        return Scene(
            game=self.name,
            viewer=seats.you,
            heading=self.heading(sight.round),
            facts=[text for keepers, text in counters if not keepers],
            seats=[self.seat(seat, sight, seats, counters) for seat in range(seats.players)],
            sides=[Side(name=seats.side(side), score=score) for side, score in enumerate(sight.scores)],
            piles=[*self.piles.all(sight, places)],
            has_classes=bool(self.rules.deck.looks["class"]),
            faces=self.piles.faces(sight),
            scoring=progress(self.lexicon, standings),
            notes=[*self.notes(sight)] if is_asked else [],
            prompt=self.with_receiver(self.prompt(sight, moves, choose), sight, seats, choose > 1) if is_asked else "",
            choose=choose,
            moves=[*map(self.choice, moves, self.lexicon.move_labels(moves, seats.names))] if is_asked else [],
            ahead=None if is_asked else self.ahead(sight, seats),
            last_trick=self.piles.last_trick(sight, places),
            happened=happened,
            told=told,
            result=seats.result(sight.winners) if sight.player is None else "",
        )

    def heading(self, round: int) -> str:
        if self.rounds is not None:
            return self.language.phrase("Round {number} of {rounds}", number=round, rounds=self.rounds)
        if self.target is not None:
            return self.language.phrase("Round {number}, playing to {target}", number=round, target=self.target)
        return self.language.phrase("Round {number}", number=round)

    def seat(self, seat: int, sight: Sight, seats: Seats, counters: list[tuple[list[int], str]]) -> Seat:
        # A side's counters are told once: by the viewer, or else by its first seat.
        own = [text for keepers, text in counters if keepers[:1] == [seat]]
        return Seat(
            seat=seat,
            name=seats.label(seat),
            side=seat % seats.sides,
            place=place_of(seat, seats.players, self.rules.display.direction, seats.you or 0),
            to_move=seat == sight.player,
            facts=[
                *([self.language.phrase("dealer")] if seat == sight.dealer and sight.player is not None else []),
                *own,
            ],
        )

    def teams(self, sight: Sight, seats: Seats) -> Iterator[tuple[list[int], str]]:
        """Say who plays with whom, where the viewer is sure of that and the seating does not show it."""
        teams, phrase = self.standings.teams(sight) or [], self.language.phrase
        if 1 < len(teams) < seats.players and teams != [*map(seats.members, range(seats.sides))]:
            for seat, team in ((seat, one) for one in teams for seat in one):
                others = seats.listed(other for other in team if other != seat)
                if len(team) == min(map(len, teams)) or seat == seats.you:
                    yield [seat], phrase("with {players}", players=others) if others else phrase("alone")

    def counters(self, sight: Sight, places: Places) -> Iterator[tuple[list[int], str]]:
        """Yield each labelled counter that has left its first value, with the seats that it belongs to."""
        for counter in self.rules.counters.values():
            for share in self.engine.shares(counter) if not counter.name.startswith("_") else ():
                if (shown := places.counter(share, sight.counter(share))) and self.has_moved(sight, counter, share):
                    yield (
                        places.keepers(share),
                        self.language.phrase("{label}: {value}", label=shown[0], value=shown[1]),
                    )

    def reckonings(self, sight: Sight, you: int | None) -> Iterator[tuple[list[int], str]]:
        for entry, rule in self.reckoned.items():
            if you is not None and rule and (value := self.standings.reckon(rule, sight, you)) is not None:
                label, shown = self.lexicon.label(entry), self.lexicon.value(value, rule.body.type)
                yield [you], self.language.phrase("{label}: {value}", label=label, value=shown)

    def has_moved(self, sight: Sight, counter: Counter, share: Place) -> bool:
        value = sight.counter(share)
        if sight.is_hidden(share):
            return False
        if counter not in self.rules.starts:
            return value is not None if counter.type == SEAT else bool(value)
        # It is worked out again among imagined cards, where a fault means nothing.
        with suppress(RulesError):
            return value != value_on(sight, self.rules.starts[counter], share.owner or 0)
        return True

    def prompt(self, sight: Sight, moves: Sequence[Move], choose: int) -> str:
        """Return the rule file's question for the moves on offer, if it has one."""
        names = {move.name for move in moves}
        offers = (
            offer
            for offer in (() if sight.decision is None else self.engine.decisions[sight.decision])
            if offer.name in names
        )
        for entry in (offer.entry for offer in offers):
            if prompt := self.lexicon.text(entry, "prompt", count=choose) or entry.fields.text("prompt"):
                return prompt
        return self.language.plural("Choose a card.", "Choose {n} cards.", choose) if choose > 1 else ""

    def with_receiver(self, prompt: str, sight: Sight, seats: Seats, is_gathered: bool) -> str:
        if not is_gathered or (seat := receiver(sight)) is None:
            return prompt
        stop = "." * prompt[-1:].isalnum()
        return f"{prompt}{stop} {self.language.phrase('They go to {player}.', player=seats.names[seat])}"

    def ahead(self, sight: Sight, seats: Seats) -> Ahead | None:
        gathered = {offer.name for offer in self.rules.offers if offer.entry in self.rules.display.gather}
        moves, count = moves_ahead(sight, gathered)
        if not is_gathered(spelling_of(self.game), moves):
            return None
        prompt = self.with_receiver(self.prompt(sight, moves, count), sight, seats, count > 1)
        return Ahead(prompt=prompt, choose=count, cards=[move.cards[0] for move in moves])

    def notes(self, sight: Sight) -> Iterator[str]:
        """Before a call that would end the round, say what is at stake."""
        assert sight.player is not None
        language, side, moves = self.language, sight.player % self.engine.sides, sight.moves()
        calls = [(index, move) for index, move in enumerate(moves) if not move.cards and move.value is None]
        ends = [(move, sheet) for index, move in calls if (sheet := sheet_after(sight, index))]
        if ends and self.rules.display.fanfare_for_scoring:
            items = {name: points[side] for name, points in ends[0][1].items.items() if points[side]}
            scored = (name for name in items if self.engine.lines[name].section == "scoring")
            if have := [
                language.phrase("{item} ({points})", item=self.lexicon.item(name), points=items[name])
                for name in scored
            ]:
                yield language.phrase("You have {items}.", items=language.listing(have))
        for move, sheet in ends:
            choice, points = self.lexicon.move_label(move), sheet.points[side]
            yield language.plural(
                "“{choice}” scores {n} point.", "“{choice}” scores {n} points.", points, choice=choice
            )

    def choice(self, move: Move, label: str) -> Choice:
        lexicon = self.lexicon
        cards = lexicon.cards.some(move.takes or move.cards) if move.takes or move.cards else ""
        parts = [*(Part(kind="card", id=id) for id in move.cards), *(Part(kind="take", id=id) for id in move.takes)]
        parts += [Part(kind="value", id=str(value)) for value in named_by(move)]
        steps = [lexicon.move_name(move.name), *lexicon.each_named(move, self.seats(None).names)]
        action = " ".join(filter(None, [*steps, cards]))
        if move.takes and lexicon.is_plain(move):
            action = self.language.phrase("Take {cards}", cards=cards)
        elif move.takes and move.cards:
            action = self.language.phrase("{card} with {cards}", card=" ".join(steps), cards=cards)
        return Choice(text=str(move), label=label, action=action, parts=parts, words=steps)
