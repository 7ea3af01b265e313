"""What the cards are called in one language."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardrules_dsl.checking.like_decks import deck_files_like
from cardrules_dsl.checking.words import Phrasebook, fields_of
from cardrules_dsl.model.deck import TRAITS, Card, Deck
from cardrules_dsl.reading.files import RuleFile, bundled_name, words_of
from cardrules_dsl.reading.nodes import Mapping

from .language import Language, capital


class Name(NamedTuple):
    """A suit's, a rank's, a class's or a card's. `label` starts with its article, if it has one."""

    label: str
    short: str = ""
    all: str = ""
    one: str = ""
    card: str = ""
    typed: tuple[str, ...] = ()


class CardNames:
    """With no phrasebook, cards go by their ids."""

    def __init__(self, language: Language, cards: Sequence[Card] = (), book: Phrasebook | None = None) -> None:
        self.language, self.cards, self.book = language, {card.id: card for card in cards}, book
        self.deck = book.rules.deck if book else Deck()
        self.decks = [(file, words.mapping("deck")) for file, words in book.books if "deck" in words] if book else []
        is_own_deck = book and book.rules.merged.deck and not bundled_name(book.rules.merged.deck.origin)
        self.borrowed = deck_files_like(book.rules)[::-1] if book and is_own_deck else []
        self.decks += [(file, words_of(file, book.language).mapping("deck")) for file in self.borrowed if book]
        self.traits = {
            trait: {word: self.given(heading, word, heading) for word in self.deck.looks[trait]}
            for trait, heading in TRAITS.items()
        }
        patterns = (words.text("card") for file, words in self.decks if self.stands(file, "label"))
        self.pattern = next(filter(None, patterns), "")
        self.own = {card.id: self.given("cards", card.id.partition(".")[0], "label") for card in cards}
        self.labels = Counter(card.label for card in cards if "." not in card.id)
        self.fulls = {card.id: self.work_out(card) for card in cards}
        self.spoken = self.fulls | {card.id: self.lettered(card) for card in cards if self.is_lettered(card)}
        self.bares = {id: language.split_article(name)[1] for id, name in self.spoken.items()}

    def stands(self, file: RuleFile, field: str, word: str = "") -> bool:
        """Whether a file's names outlast what later files did to the deck."""
        deck = self.book.rules.merged.deck if self.book else None
        assert deck
        key, value = deck.changes.get(field, (deck.key, None))
        # A new list of bare words, such as more ranks, renames none of them.
        renames = not word or (isinstance(value, Mapping) and word in value)
        return file in self.borrowed or file.knows(deck.origin) and (file.knows(key.span.source) or not renames)

    def given(self, heading: str, word: str, field: str) -> Name:
        names: dict[str, str] = {}
        typed: list[str] = []
        for file, words in self.decks:
            node = words.mapping(heading).values.get(word)
            if node and (
                self.stands(file, f"{word} {field}") if heading == "cards" else self.stands(file, field, word)
            ):
                fields = fields_of(node, "label")
                names = {key: fields.text(key) for key in fields.keys if key != "typed"} | names
                typed += [text.text for text in fields.several("typed")]
        label, short, all, one, card = (names.get(key, "") for key in Name._fields[:-1])
        return Name(label, short, all, one, card, tuple(typed))

    def word(self, trait: str, word: str) -> str:
        """Return the name of a suit, a rank or a class, with no article."""
        if word not in self.traits[trait]:
            return word
        return self.language.split_article(self.traits[trait][word].label)[1] or self.deck.looks[trait][word].label

    def short_word(self, trait: str, word: str) -> str:
        if not word:
            return ""
        is_letter = trait == "rank" and self.deck.looks[trait][word].label == word
        return self.traits[trait][word].short or (word if is_letter else self.word(trait, word))

    def rank_with_article(self, rank: str) -> str:
        label = self.traits["rank"][rank].label
        return label or self.language.phrase_as("a rank", "the {rank}", rank=self.word("rank", rank))

    def symbol(self, card: Card) -> str:
        return self.deck.looks["suit"][card.traits["suit"]].symbol if card.traits["suit"] else ""

    def is_lettered(self, card: Card) -> bool:
        """Whether a rank and a sign say it all, as in 7♦."""
        return bool(self.symbol(card)) and not card.label and not self.own_name(card).label

    def own_name(self, card: Card) -> Name:
        """A card that the options leave out may be named too."""
        return self.own.get(card.id) or self.given("cards", card.id, "label")

    def work_out(self, card: Card) -> str:
        suit, rank, kind = (card.traits[trait] for trait in TRAITS)
        deck = self.book.rules.merged.deck if self.book else None
        labelled = deck and "label" in deck.fields.mapping("cards").mapping(card.id.partition(".")[0])
        if own := self.own_name(card).label:
            return own
        pattern = (kind and self.traits["class"][kind].card) or self.pattern
        if suit and pattern and not labelled:
            parts = {"rank": self.rank_with_article(rank), "suit": self.word("suit", suit)}
            return self.language.fill(pattern, {**parts, "class": self.word("class", kind)})
        if self.is_lettered(card):
            return self.lettered(card)
        label = card.label or card.name.replace("_", " ") or card.id
        if card.label and self.labels[label] > 1 and suit and self.deck.looks["suit"][suit].label not in label:
            label = f"{self.word('suit', suit)} {label}"
        return self.language.phrase_as("a card", "the {card}", card=label) if label != card.id else label

    def lettered(self, card: Card) -> str:
        article, _ = self.language.split_article(self.rank_with_article(card.traits["rank"]))
        return article + self.short_word("rank", card.traits["rank"]) + self.symbol(card)

    def full(self, id: str) -> str:
        """As a book names it: the queen of clubs."""
        return self.fulls.get(id, id)

    def the(self, id: str) -> str:
        """As it is named in a sentence at the table: the Q♥."""
        return self.spoken.get(id, id)

    def bare(self, id: str) -> str:
        """As it is named in a list: Q♥."""
        return self.bares.get(id, id)

    def in_words(self, card: Card) -> str:
        """For a screen reader, which may skip a sign."""
        name = self.language.split_article(self.full(card.id))[1]
        if name != self.bare(card.id) or not self.is_lettered(card):
            return name
        return f"{self.word('rank', card.traits['rank'])} {self.word('suit', card.traits['suit'])}"

    def title(self, id: str) -> str:
        """What is written on its face, besides its suit."""
        card = self.cards[id]
        own, kind = self.own[id], card.traits["class"]
        if own.short or own.label:
            return own.short or capital(self.language.split_article(own.label)[1])
        if not card.traits["suit"] or (kind and not self.traits["class"][kind].card and card.label):
            return card.label or self.bare(id)
        return capital(self.word("class", kind)) if kind else self.short_word("rank", card.traits["rank"])

    def brief(self, id: str) -> str:
        """Its title, if that tells it from every other card."""
        is_unique = self.cards[id].traits["class"] and sum(self.title(id) == self.title(one) for one in self.cards) == 1
        return self.title(id) if is_unique else self.bare(id)

    def by_suit(self, ids: Iterable[str]) -> str:
        """Many cards whose names are long: coins (ace, 2, Re) and cups (7)."""
        suits: dict[str, list[str]] = {}
        for card in map(self.cards.__getitem__, self.in_order(ids)):
            suits.setdefault(card.traits["suit"], []).append(self.word("rank", card.traits["rank"]))
        named = ((self.word("suit", suit), ", ".join(ranks)) for suit, ranks in suits.items())
        return self.language.listing(
            self.language.phrase("{suit} ({ranks})", suit=suit, ranks=ranks) for suit, ranks in named
        )

    def in_order(self, ids: Iterable[str]) -> list[str]:
        """Suit by suit."""
        suits, places = [*self.deck.looks["suit"], ""], {id: at for at, id in enumerate(self.cards)}
        return sorted(ids, key=lambda id: (suits.index(self.cards[id].traits["suit"]), places[id]) if places else ())

    def row(self, ids: Iterable[str]) -> str:
        names = [self.bare(id) for id in ids]
        return (", " if any(" " in name for name in names) else " ").join(names)

    def listed(self, names: list[str]) -> str:
        """The 4♥ and 3♠, where the language lets one article serve."""
        articles = {self.language.split_article(name)[0].strip() for name in names}
        are_short = all(name.count(" ") == 1 for name in names)
        if are_short and len(articles) == 1 and articles <= {*self.language.grammar["shared_articles"]}:
            names = [*names[:1], *(self.language.split_article(name)[1] for name in names[1:])]
        return self.language.listing(names)

    def of_class(self, kind: str, count: int) -> str | None:
        """The noun for so many cards of a class, if the words give one."""
        name = self.traits["class"][kind]
        return (
            self.language.form((name.one, self.language.split_article(name.all)[1]), count)
            if name.one and name.all
            else None
        )

    def each_or_counted(self, ids: Sequence[str]) -> list[str]:
        """Among many cards, those that have no name of their own are only counted."""
        kinds = {
            id: self.cards[id].traits["class"] for id in ids if len(ids) > 4 and self.cards and not self.own[id].label
        }
        counts = Counter(kind for kind in kinds.values() if kind and self.of_class(kind, 1))
        named = [self.the(id) for id in ids if counts[kinds.get(id, "")] < 2]
        return [*named, *(f"{count} {self.of_class(kind, count)}" for kind, count in counts.items() if count > 1)]

    def some(self, ids: Sequence[str], count: int = 0) -> str:
        """Name cards in a sentence, and count those of `count` that cannot be named."""
        language, names, unnamed = self.language, self.each_or_counted(ids), count - len(ids)
        if not names:
            return language.plural("a card", "{n} cards", count) if count else language.phrase("no card")
        if unnamed > 0:
            return language.listing([*names, language.plural("another card", "{n} other cards", unnamed)])
        return self.listed(names)

    def kind(self, ids: Iterable[str]) -> str | None:
        """Name cards that make up whole suits, ranks or classes: the sevens."""
        wanted = set(ids)
        for trait in TRAITS:
            words = dict.fromkeys(self.cards[id].traits[trait] for id in self.cards if id in wanted)
            whole = {id for id, card in self.cards.items() if card.traits[trait] in words}
            if whole == wanted and len(wanted) > len(words) > 0 and "" not in words:
                return self.listed([self.all_of(trait, word) for word in words])
        return None

    def all_of(self, trait: str, word: str) -> str:
        language, name = self.language, self.word(trait, word)
        if given := self.traits[trait][word].all:
            return given
        if trait == "rank":
            return language.phrase("the {rank}s", rank=name)
        return language.phrase("the “{kind}” cards", kind=name)

    def described(self, ids: Sequence[str]) -> str:
        """Name cards as a book would."""
        if not ids:
            return self.language.phrase("no card")
        # Copies read alike, so each is named once.
        once = dict.fromkeys(self.cards[id].original for id in ids)
        return self.kind(ids) or self.listed([self.full(id) if len(once) <= 8 else self.the(id) for id in once])
