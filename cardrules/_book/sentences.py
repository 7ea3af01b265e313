"""Sentences for the entries that have no words, or whose words were withdrawn. They are made from the rules."""

from typing import assert_never

from cardrules_dsl.model import terms
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.rules import Item, Settlement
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
from cardrules_dsl.model.terms import Term

from .._words.language import capital
from .._words.lexicon import Lexicon
from . import card_phrases, number_phrases
from .card_phrases import own_zone, pile
from .phrases import Phrases, Shape
from .terms import fixed_cards

_SHAPES: dict[str, Shape] = {
    "card": card_phrases.cards,
    "cards": card_phrases.cards,
    "catches": card_phrases.catches,
    "word": card_phrases.word,
    "seat": card_phrases.seat,
    "number": number_phrases.number,
    "truth": number_phrases.condition,
}


class Sentences:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.language, self.words = lexicon, lexicon.language, Phrases(lexicon, _SHAPES)
        self.fixed, self.say, self.phrase = self.words.fixed, self.words.whole, lexicon.language.phrase

    def condition(self, term: Term | None) -> str:
        """Return nothing where there is no condition, or the options settle it."""
        return self.say(term) if term and self.fixed.known(term) is None else ""

    def controls(self, step: Step) -> list[str]:
        """Say for whom, when and how often a step is done. Each line hangs under the one before."""
        each = {
            "player": self.phrase("Each player does this in turn:"),
            "side": self.phrase("Each side does this in turn:"),
        }
        lines = [each[step.each]] if step.each else []
        if (when := self.condition(step.when)) and not step.action:
            lines.append(self.phrase("If {condition}:", condition=when))
        if isinstance(going := step.repeat_while, terms.Not) and "until" in step.entry.fields:
            lines.append(self.phrase("Repeat this until {condition}:", condition=self.say(going.condition)))
        elif going:
            lines.append(self.phrase("Repeat this as long as {condition}:", condition=self.say(going)))
        return lines

    def deed(self, step: Step) -> str:
        assert step.action
        action, when = self.action(step.action, step.when), self.condition(step.when)
        return (
            self.phrase("If {condition}, {action}.", condition=when, action=action) if when else f"{capital(action)}."
        )

    def place(self, term: Term) -> str:
        return pile(self.words, term) or self.words.formula(term)

    def action(self, action: Action, when: Term | None) -> str:
        phrase, say = self.phrase, self.say
        match action:
            case Choose():
                offers = (offer for offer in action.offers if self.fixed.known(offer.when) != 0)
                names = (phrase("“{label}”", label=self.lexicon.label(offer.entry)) for offer in offers)
                return phrase("choose a move: {moves}", moves=self.language.listing(names, "or"))
            case Jump() if not action.step.parent:
                return phrase("the round ends at once")
            case Jump() if action.verb != "end" and action.step.name == "turn":
                return phrase("begin your turn again")
            case Jump():
                part = self.lexicon.label(action.step)
                if action.verb == "end":
                    return phrase("“{part}” ends at once", part=part)
                return phrase("go back to the start of “{part}”", part=part)
            case Redeal() if action.reason and not isinstance(when, terms.Because):
                return phrase("shuffle and deal again ({reason})", reason=self.lexicon.reason(action.reason))
            case Redeal():
                return phrase("shuffle and deal again")
            case DealCards():
                return self.deal(action)
            case MoveCards():
                # A deed before this one may have brought in another card.
                one = action.cards.card if isinstance(action.cards, terms.AsCards) else action.cards
                is_chosen = isinstance(one, terms.LocalValue) and one.local.name == "card"
                cards = phrase("the chosen card") if is_chosen else say(action.cards)
                parts = {"cards": cards, "pile": self.place(action.target)}
                return {
                    "to": phrase("move {cards} to {pile}", **parts),
                    "under": phrase("put {cards} under {pile}", **parts),
                    "into": phrase("slip {cards} into {pile}, at random", **parts),
                }[action.way]
            case ShowCards() if action.seat:
                return phrase("show {cards} to {player}", cards=say(action.cards), player=say(action.seat))
            case ShowCards():
                return phrase("show {cards} to everyone", cards=say(action.cards))
            case ShowCounter():
                mark = action.counter
                if isinstance(mark, terms.CounterValue) and mark.type.kind == "truth":
                    return phrase("show {cards} to everyone", cards=self.words.name(mark.counter.entry))
                return phrase("show {cards} to everyone", cards=say(mark))
            case ScoreItems():
                labels = (phrase("“{label}”", label=self.lexicon.label(item)) for item in action.items)
                items = self.language.listing(labels)
                if action.seat:
                    return phrase("count {items} for {player}, at once", items=items, player=say(action.seat))
                return phrase("count {items} for yourself, at once", items=items)
            case ChangeCounter():
                return self.change(action)
            case _:
                assert_never(action)

    def deal(self, action: DealCards) -> str:
        phrase, count, zone = self.phrase, self.fixed.known(action.count), terms.zone_of(action.target)
        cards = (
            self.lexicon.cards.some((), count)
            if count
            else phrase("as many cards as {number}", number=self.say(action.count))
        )
        if action.source:
            cards = phrase("{cards} from the top of {pile}", cards=cards, pile=self.place(action.source))
        if not (action.each and zone):
            return phrase("deal {cards} to {pile}", cards=cards, pile=self.place(action.target))
        if self.lexicon.is_main(zone.name, "hand"):
            return phrase("deal {cards} to each player", cards=cards)
        if zone.per:
            return phrase("deal {cards} to {pile}, for each owner", cards=cards, pile=self.place(action.target))
        return phrase("deal {cards} to each “{label}” pile", cards=cards, label=self.lexicon.zone_label(zone.name))

    def change(self, action: ChangeCounter) -> str:
        phrase, (place, owner) = self.phrase, terms.place_of(action.target)
        if isinstance(place, terms.BuiltIn):
            player = self.say(action.value)
            if place.name == "player":
                return phrase("the turn passes to {player}", player=player)
            return phrase("the deal passes to {player}", player=player)
        assert isinstance(place, terms.CounterValue)
        entry, truth = place.counter.entry, self.fixed.known(action.value) if place.type.kind == "truth" else None
        name = phrase("“{label}”", label=self.lexicon.label(entry))
        self.words.mentioned.setdefault(entry)
        if place.key:
            name, truth = self.words.formula(place), None
        if truth is not None and not owner and place.counter.owner:
            return (
                phrase("you are now marked {mark}", mark=name)
                if truth
                else phrase("you are no longer marked {mark}", mark=name)
            )
        if truth is not None and not owner:
            return (
                phrase("the game is now marked {mark}", mark=name)
                if truth
                else phrase("the game is no longer marked {mark}", mark=name)
            )
        if owner:
            name = phrase("the count {counter} of {player}", counter=name, player=self.say(owner))
        elif place.counter.owner:
            name = phrase("your count {counter}", counter=name)
        parts = {"counter": name, "value": self.say(action.value)}
        return (
            phrase("{counter} becomes {value}", **parts)
            if action.verb == "set"
            else phrase("add {value} to {counter}", **parts)
        )

    def move(self, offer: Offer) -> str:
        phrase, said = self.phrase, []
        if offer.cards and (place := pile(self.words, offer.cards)):
            said.append(phrase("Choose a card from {pile}.", pile=place))
        elif offer.cards:
            said.append(phrase("Choose one of these: {cards}.", cards=self.say(offer.cards)))
        if offer.catches and offer.plays_several:
            said.append(phrase("Choose several cards at once: {catch}.", catch=self.say(offer.catches)))
        elif offer.catches:
            said.append(phrase("It takes {catch}.", catch=self.say(offer.catches)))
        said += (self.naming(one.choices) for one in offer.names)
        if when := self.condition(offer.when):
            said.append(phrase("You may do this only if {condition}.", condition=when))
        said += [phrase("The others do not see what you chose.")] * self.is_secret(offer)
        return " ".join(said) or phrase("No card is played.")

    def is_secret(self, thing: Offer | Counter) -> bool:
        return bool(self.lexicon.engine and self.lexicon.engine.is_secret(thing))

    def naming(self, choices: Term) -> str:
        if isinstance(choices, terms.Range):
            return self.phrase(
                "Name a number from {low} to {high}.", low=self.say(choices.low), high=self.say(choices.high)
            )
        if isinstance(choices, terms.BuiltIn) and choices.name == "suits":
            return self.phrase("Name a suit.")
        return self.phrase("Name one of these: {choices}.", choices=self.say(choices))

    def points(self, n: int) -> str:
        return self.language.plural("{n} point", "{n} points", n)

    def item(self, item: Item) -> str:
        phrase, worth = self.phrase, self.fixed.known(item.points) if item.points else 1
        needed = self.words.opened(item.when) if item.when else None
        if (
            worth is not None
            and not item.most
            and isinstance(needed, terms.Within)
            and own_zone(self.words, needed.cards, "won")
            and (cards := fixed_cards(needed.some, self.fixed))
        ):
            parts = {"cards": self.lexicon.cards.described(cards), "points": self.points(worth)}
            return self.language.plural(
                "{cards} scores {points}.", "{cards} score {points} together.", len(cards), **parts
            )
        when = self.condition(item.when)
        if worth is not None and not item.most:
            if when:
                return phrase("You score {points} if {condition}.", points=self.points(worth), condition=when)
            return phrase("You score {points}.", points=self.points(worth))
        said = [
            self.worth(item.points)
            if item.points and worth is None
            else phrase("You score {points}.", points=self.points(worth or 0))
        ]
        if item.most:
            first, *others = map(self.say, item.most)
            said.append(phrase("For that, {measure} must be higher for you than for any opponent.", measure=first))
            said += [phrase("If that is level, {measure} decides.", measure=measure) for measure in others]
        return " ".join([*said, phrase("This counts only if {condition}.", condition=when)] if when else said)

    def worth(self, points: Term) -> str:
        each, things = 1, self.words.opened(points)
        if isinstance(things, terms.Arithmetic) and things.sign == "*":
            for factor, other in (things.parts, things.parts[::-1]):
                if (known := self.fixed.known(factor)) is not None:
                    each, things = known, self.words.opened(other)
        if isinstance(things, terms.Call) and things.function == "count" and things.args[0].type.kind == "cards":
            some = things.args[0]
            if cards := self.words.attempt(lambda: self.say(some)):
                return self.phrase("You score {points} for each of {cards}.", points=self.points(each), cards=cards)
        return self.phrase("You score {points}.", points=self.say(points))

    def settlement(self, line: Settlement) -> str:
        becomes, when = self.say(line.becomes), self.condition(line.when)
        if when:
            return self.phrase(
                "If {condition}, your score for the round becomes {number}.", condition=when, number=becomes
            )
        return self.phrase("Your score for the round becomes {number}.", number=becomes)

    def match(self, name: str, term: Term) -> str:
        phrase, opened = self.phrase, self.words.opened(term)
        if name == "first_player":
            return phrase("The first to play is {player}.", player=self.say(term))
        if name == "starting_score":
            return (
                phrase("Every score starts at {number}.", number=self.say(term)) if self.fixed.known(term) != 0 else ""
            )
        if name == "outright":
            return phrase("You win the match at once if {condition}.", condition=self.say(term))
        if name == "team_by":
            return phrase("Players are on one team if this is the same for them: {value}.", value=self.say(term))
        if name == "over":
            if self.fixed.known(term):
                return phrase("The match is a single round.")
            return phrase("The match ends after a round if {condition}.", condition=self.say(term))
        is_lowest = isinstance(opened, terms.Negate)
        if isinstance(score := opened.parts[0] if is_lowest else opened, terms.BuiltIn) and score.name == "score":
            return phrase("The lowest score wins.") if is_lowest else phrase("The highest score wins.")
        return phrase("The winner is whoever has the most of this: {number}.", number=self.say(term))

    def zone(self, zone: Zone) -> str:
        phrase, lexicon = self.phrase, self.lexicon
        place = lexicon.your_zone(zone.name) if zone.owner else lexicon.the_zone(zone.name)
        if zone.per:
            label = lexicon.label(zone.entry)
            place = (
                phrase("your “{label}” piles", label=label)
                if zone.owner
                else phrase("the “{label}” piles", label=label)
            )
        if zone.seen_by == "owner" and zone.owner == "side":
            return phrase("Only your side may look at {pile}.", pile=place)
        return {
            "all": phrase("Everyone may look at {pile}.", pile=place),
            "owner": phrase("Only you may look at {pile}.", pile=place),
            "nobody": phrase("Nobody may look at {pile}.", pile=place),
        }[zone.seen_by]

    def counter(self, entry: Entry) -> str:
        """Say only what nobody would take for granted."""
        assert self.lexicon.rules
        rules, phrase, label = self.lexicon.rules, self.phrase, self.lexicon.label(entry)
        counter = rules.holder(entry)
        assert isinstance(counter, Counter)
        start = rules.starts.get(counter)
        said = [phrase("“{label}” is kept from the others until it is shown.", label=label)] * self.is_secret(counter)
        if start and self.fixed.known(start) != 0:
            said.append(phrase("“{label}” starts at {value}.", label=label, value=self.say(start)))
        if counter.lasts_match:
            said.append(phrase("“{label}” is kept from one round to the next.", label=label))
        elif counter.type.kind == "truth" and not said:
            said.append(phrase("Each round starts without the mark “{label}”.", label=label))
        return " ".join(said)

    def deck(self) -> str:
        names, language = self.lexicon.cards, self.language
        said = [language.plural("The deck has {n} card.", "The deck has {n} cards.", len(names.cards))]
        suited = [card for card in names.cards.values() if card.traits["suit"] and "." not in card.id]
        suits, ranks = ([*dict.fromkeys(card.traits[trait] for card in suited)] for trait in ("suit", "rank"))
        if suited and not names.deck.looks["class"]:
            said.append(
                self.phrase(
                    "Its suits are {suits}.", suits=language.listing(names.word("suit", suit) for suit in suits)
                )
            )
            said.append(
                self.phrase(
                    "Its ranks are {ranks}.", ranks=language.listing(names.word("rank", rank) for rank in ranks)
                )
            )
            whole = (card for card in names.deck.cards if card.traits["suit"] in suits and card.traits["rank"] in ranks)
            if gone := [names.work_out(card) for card in whole if card.id not in names.cards and "." not in card.id]:
                said.append(
                    language.plural(
                        "{cards} is left out.", "{cards} are left out.", len(gone), cards=names.listed(gone)
                    )
                )
        if extra := [names.full(id) for id, card in names.cards.items() if not card.traits["suit"] and "." not in id]:
            said.append(self.phrase("It also has {cards}.", cards=names.listed(extra)))
        if copies := max(int(id.partition(".")[2] or 0) for id in names.cards):
            said.append(self.phrase("There are {count} of each card.", count=copies))
        return " ".join(said)
