"""The `deck` section -> every card that it describes."""

import re

from .. import limits
from ..diagnostics.findings import Report, refuse
from ..diagnostics.wording import did_you_mean, listing, quote
from ..model.deck import TRAITS, Card, Deck, Look
from ..model.entries import Entry
from ..reading.nodes import Mapping, Scalar
from ..reading.spelling import is_name

_ID = re.compile(r"[0-9]*[^\W0-9]\w*")


def read_deck(entry: Entry | None, report: Report) -> Deck:
    if entry is None:
        return Deck()
    fields = entry.fields
    looks = {trait: _looks(fields, key, report) for trait, key in TRAITS.items()}
    deck, usual = Deck(looks, suit_first=fields.text("ids") == "<suit><rank>"), [*looks["rank"]]
    suits = {suit: fields.mapping("suits").mapping(suit) for suit in looks["suit"]}
    own_ranks = {suit: _looks(given, "ranks", report) for suit, given in suits.items() if "ranks" in given}
    for rank, look in (pair for ranks in own_ranks.values() for pair in ranks.items()):
        looks["rank"].setdefault(rank, look)
    if len(looks["rank"]) > limits.WORDS:
        refuse("limit", f"a deck may have at most {limits.WORDS} ranks", entry.latest)
    if deck.suit_first:
        pairs = [(suit + rank, suit, rank) for suit in suits for rank in own_ranks.get(suit, usual)]
    else:
        pairs = [(rank + suit, suit, rank) for rank in usual for suit in suits if suit not in own_ranks]
        pairs += [(rank + suit, suit, rank) for suit, ranks in own_ranks.items() for rank in ranks]
    pairs += [(word.text, "", "") for word in fields.words("extra")]
    copies = int(fields.text("copies", "1"))
    if copies < 1 or not pairs:
        refuse("bad-value", "this deck has no cards", entry.latest)
    if copies * len(pairs) > limits.CARDS:
        refuse("limit", f"a deck may have at most {limits.CARDS} cards, not {copies * len(pairs):,}", entry.latest)

    details = fields.mapping("cards")
    ids = [id for id, _, _ in pairs]
    for key in details.keys.values():
        if key.text not in ids:
            report.error(
                "unknown-card", f"the deck has no card {quote(key.text)}", key.span, help=did_you_mean(key.text, ids)
            )
    spelt: set[str] = set()
    for id, suit, rank in pairs:
        own = details.mapping(id)
        traits = {"suit": suit, "rank": rank, "class": _class(own, looks["class"], report)}
        name = own.scalar("name")
        for word, span in [(id, entry.latest), *([(name.text, name.span)] if name else [])]:
            if word.lower() in spelt:
                report.error("duplicate-name", f"two cards are called {quote(word)}", span)
            elif not (is_name(word) or word[:1].isdigit() and _ID.fullmatch(word)) or word.lower() == "x":
                report.error("bad-name", f"{quote(word)} cannot be a card's name", span, help="use letters and digits")
            spelt.add(word.lower())
        label = own.text("label") or (_label(fields.text("label"), traits, looks) if suit else "")
        looks_of_card = label, own.text("colour"), _drawing(own, report)
        deck.cards.append(Card(id, traits, own.text("name"), *looks_of_card))
        deck.cards += [Card(f"{id}.{copy}", traits, "", *looks_of_card) for copy in range(2, copies + 1)]
    return deck


def _looks(fields: Mapping, key: str, report: Report) -> dict[str, Look]:
    described = fields.mapping(key)
    words: list[Scalar] = list(described.keys.values()) or fields.words(key)
    if len(words) > limits.WORDS:
        refuse("limit", f"a deck may have at most {limits.WORDS} {key}", fields.keys[key].span)
    looks = {}
    for word in words:
        if not re.fullmatch(r"\w+", word.text):
            refuse(
                "bad-name", f"{quote(word.text)} cannot be one of the {key}", word.span, help="use letters and digits"
            )
        if word.text in looks:
            report.error("duplicate-name", f"{quote(word.text)} is among the {key} twice", word.span)
        look = described.mapping(word.text)
        label = look.text("label") or described.text(word.text, word.text)
        looks[word.text] = Look(label, look.text("symbol"), look.text("colour"), _drawing(look, report))
        if key == "ranks" and "drawing" in look:
            help = "give it to each of the `cards` of that rank"
            report.error("bad-value", "a rank has no drawing of its own", look.keys["drawing"].span, help=help)
    return looks


def _drawing(fields: Mapping, report: Report) -> str:
    """The tests hold bundled files to their drawings, so loading a game reads none."""
    given = fields.scalar("drawing")
    if not given or given.span.source.bundled:
        return given.text if given else ""
    from ..reading.drawings import bundled_drawings, is_written_out, read_shapes, sheet_names

    if is_written_out(given.text):
        try:
            read_shapes(given.text)
        except ValueError as error:
            report.error("bad-value", f"this drawing cannot be used: {error}", given.span)
    elif given.text not in bundled_drawings(given.text.partition("/")[0]):
        known = [name for sheet in sheet_names() for name in bundled_drawings(sheet)]
        help = did_you_mean(given.text, known) or "name a bundled drawing, such as `french/spades`, or write SVG shapes"
        report.error("unknown-name", f"there is no drawing {quote(given.text)}", given.span, help=help)
    return given.text


def _class(own: Mapping, classes: dict[str, Look], report: Report) -> str:
    given = own.scalar("class")
    if given and given.text not in classes:
        note = f"the classes are {listing(classes, 'and')}" if classes else "the deck lists no `classes`"
        report.error(
            "unknown-name",
            f"there is no class {quote(given.text)}",
            given.span,
            note=note,
            help=did_you_mean(given.text, classes),
        )
    return given.text if given and given.text in classes else next(iter(classes), "")


def _label(pattern: str, traits: dict[str, str], looks: dict[str, dict[str, Look]]) -> str:
    labels = {trait: looks[trait][word].label for trait, word in traits.items() if word}
    return re.sub("<(suit|rank|class)>", lambda found: labels.get(found.group(1), ""), pattern[:200])
