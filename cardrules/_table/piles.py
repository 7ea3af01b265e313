"""The piles and the cards' faces, as one sight shows them."""

from collections.abc import Iterator

from cardrules_dsl.model.deck import Card
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.terms import Definition
from cardrules_interpreter.engine import Made, Moved, Place, Sight, Standings

from .._words.language import capital
from .._words.lexicon import Lexicon
from .._words.places import Places
from .scene import Face, Group, Pile, Trick

_KEPT = 16


class Piles:
    """One thread uses it at a time."""

    def __init__(self, lexicon: Lexicon, standings: Standings) -> None:
        assert lexicon.engine and lexicon.book
        self.lexicon, self.engine, self.standings, self.names = lexicon, lexicon.engine, standings, lexicon.cards
        self.display, self.deck = self.engine.rules.display, self.engine.rules.deck
        wanted = (one for one in (*self.display.sort_by, self.display.figure) if isinstance(one, Entry))
        self.attributes: dict[Entry, Definition | None] = {entry: lexicon.book.definition(entry) for entry in wanted}
        self.plain_faces = {card.id: self.face(card) for card in self.engine.cards}
        self.figured: dict[tuple[tuple[str, int], ...], dict[str, Face]] = {}
        self.has_tricks = any(zone.role == "trick" for zone in self.engine.rules.zones.values())

    def face(self, card: Card) -> Face:
        names, (suit, kind) = self.names, (card.traits["suit"], card.traits["class"])
        looks = (self.deck.looks[trait].get(card.traits[trait]) for trait in ("suit", "class"))
        return Face(
            name=names.bare(card.id),
            spoken=names.in_words(card),
            title=names.title(card.id),
            symbol=names.symbol(card),
            suit="" if names.is_lettered(card) else names.short_word("suit", suit),
            suit_number=[*self.deck.looks["suit"]].index(suit) if suit else None,
            kind=names.short_word("class", kind),
            colour=next(filter(None, (card.colour, *(look.colour for look in looks if look))), ""),
            figure="",
        )

    def values(self, attribute: Entry, sight: Sight) -> dict[str, int]:
        definition = self.attributes[attribute]
        if not definition or definition.body.type.kind not in ("number", "word"):
            return {}
        return self.standings.by_card(definition, sight, sight.viewer if isinstance(sight.viewer, int) else 0)

    def faces(self, sight: Sight) -> dict[str, Face]:
        """Scenes share it, so nobody may change it."""
        figure = self.display.figure
        values = self.values(figure, sight) if figure else {}
        if (key := tuple(values.items())) not in self.figured:
            if len(self.figured) >= _KEPT:
                self.figured.clear()
            self.figured[key] = self.faces_with(values)
        return self.figured[key]

    def faces_with(self, values: dict[str, int]) -> dict[str, Face]:
        figure, passages = self.display.figure, self.lexicon.passages
        numerals = {card.id: int(card.traits["rank"]) for card in self.engine.cards if card.traits["rank"].isdecimal()}
        # Where every numeral counts its own number, only the other cards need telling.
        is_obvious = all(values.get(id) == number for id, number in numerals.items())
        shown = {id: value for id, value in values.items() if value and not (is_obvious and id in numerals)}
        texts = {value: passages.choice(figure, value) for value in {*shown.values()}} if figure and passages else {}
        return {id: {**face, "figure": texts.get(shown.get(id, 0), "")} for id, face in self.plain_faces.items()}

    def sorting(self, sight: Sight) -> dict[str, tuple[int, ...]]:
        columns = []
        for key in self.display.sort_by:
            if isinstance(key, Entry):
                columns.append(self.values(key, sight))
            else:
                order = {word: at for at, word in enumerate(self.deck.looks[key])}
                columns.append({card.id: order.get(card.traits[key], len(order)) for card in self.engine.cards})
        return {
            card.id: (*(column.get(card.id, 0) for column in columns), at) for at, card in enumerate(self.engine.cards)
        }

    def all(self, sight: Sight, places: Places) -> Iterator[Pile]:
        order, played = self.sorting(sight), _played_by(sight) if self.has_tricks else {}
        for place in self.engine.piles:
            zone, faces = self.engine.rules.zones[place.name], sight.faces(place)
            known = [face for face in faces if face]
            known = known[::-1] if zone.ordered else sorted(known, key=order.__getitem__)
            pile = Pile(
                zone=zone.name,
                owner=place.owner,
                role=zone.role,
                label=self.lexicon.zone_label(zone.name),
                seats=places.holders(place),
                count=len(faces),
                cards=known,
                top=faces[0] if zone.ordered and faces else None,
                played_by={
                    card: played[place, card] for card in known if zone.role == "trick" and (place, card) in played
                },
                groups=self.groups(known) if zone.role == "won" else [],
                size=self.size(zone.role, len(faces)),
                text="",
            )
            pile["text"] = self.text(pile, faces[-1] if zone.ordered and faces else None, places)
            yield pile

    def last_trick(self, sight: Sight, places: Places) -> Trick | None:
        moves = (event for event in reversed(sight.events if self.has_tricks else ()) if isinstance(event, Moved))
        taken = next((one for one in moves if places.role(one.source) == "trick" and one.cards), None)
        if not taken:
            return None
        played = _played_by(sight)
        cards = [card for place, card in played if place == taken.source and card in taken.cards]
        cards += [card for card in taken.cards if card not in cards]
        seats = [played.get((taken.source, card)) for card in cards]
        return Trick(cards=cards, seats=seats, takers=places.holders(taken.target))

    def groups(self, cards: list[str]) -> list[Group]:
        """The best class is the last that the deck lists."""
        names, kinds = self.names, reversed(self.deck.looks["class"])
        groups = ((kind, [id for id in cards if names.cards[id].traits["class"] == kind]) for kind in kinds)
        return [Group(label=capital(names.word("class", kind)), cards=ids) for kind, ids in groups if ids]

    def size(self, role: str, count: int) -> str:
        language, players = self.lexicon.language, self.engine.players
        if role == "won" and self.has_tricks and not count % players:
            return language.plural("{n} trick", "{n} tricks", count // players)
        return language.plural("{n} card", "{n} cards", count)

    def text(self, pile: Pile, bottom: str | None, places: Places) -> str:
        language, known, size = self.lexicon.language, pile["cards"], pile["size"]
        if not pile["count"]:
            return language.phrase("no card")
        if pile["played_by"].keys() == {*known} and known:
            each = (
                {"card": self.names.bare(card), "player": places.seats.label(pile["played_by"][card])} for card in known
            )
            return ", ".join(language.phrase("{card} ({player})", **one) for one in each)
        if pile["role"] == "stock" and len(known) == pile["count"] > 1:
            return size
        text = self.names.row(known)
        if len(known) < pile["count"] and known == [bottom]:
            return language.phrase("{cards}, with {card} at the bottom", cards=size, card=self.names.the(known[0]))
        if len(known) < pile["count"]:
            text = language.phrase("{size}, including {cards}", size=size, cards=text) if known else size
        if pile["top"] and pile["count"] > 1:
            return language.phrase("{cards}, with {card} on top", cards=text, card=self.names.the(pile["top"]))
        return text


def _played_by(sight: Sight) -> dict[tuple[Place, str], int]:
    played, seat = dict[tuple[Place, str], int](), None
    for event in sight.events:
        if isinstance(event, Made):
            seat = event.seat
        elif isinstance(event, Moved) and seat is not None:
            played |= {(event.target, card): seat for card in event.cards}
    return played
