import re
from xml.etree import ElementTree

import pytest

import cardrules
from cardrules._api.game import lexicon_of
from cardrules._drawing.faces import faces_of
from cardrules._drawing.pictures import Pictures
from cardrules._words.language import language
from helpers import GAMES, game


def names_of(loaded, code="en"):
    return lexicon_of(loaded, language(code)).cards


def drawn(loaded, card, code="en"):
    return faces_of(names_of(loaded, code), [card])["svg"]


@pytest.mark.parametrize("name", GAMES)
def test_every_bundled_card_has_a_picture_and_a_face_of_its_own(name):
    names = names_of(game(name))
    pictures, faces = Pictures(names.deck, "p"), faces_of(names)
    assert all(pictures.picture(card, pictures.sign("suit", card.traits["suit"])) for card in names.cards.values())
    ids = {element.get("id") for element in ElementTree.fromstring(faces["svg"]).iter()}
    assert len(set(faces["ids"].values())) == len(names.cards)
    assert {*re.findall('href="#(.*?)"', faces["svg"]), *faces["ids"].values()} <= ids


def test_the_index_is_in_the_readers_language():
    assert [re.findall(">(\\w)</text>", drawn(game("whist"), "KH", code)) for code in ("en", "fr")] == [
        ["K"] * 2,
        ["R"] * 2,
    ]


def test_a_deck_with_no_drawings_gets_its_signs_and_labels(rule_file):
    deck = "suits: {D: {symbol: 🐟}, H: crabs, S: S, C: C}, extra: [joker], cards: {joker: {label: The Fool}}"
    loaded = cardrules.load(rule_file(f"extends: whist\nchange: {{deck: {{{deck}}}}}"))
    assert "🐟" in drawn(loaded, "KD") and "crabs" in drawn(loaded, "7H") and "The Fool" in drawn(loaded, "joker")
    assert "<path" not in faces_of(names_of(loaded))["svg"]


def with_drawing(rule_file, drawing):
    return rule_file(
        f"extends: whist\nchange:\n  deck:\n    cards:\n      AS:\n        drawing: >-\n          {drawing}"
    )


def test_a_drawing_of_ones_own_reaches_the_book_and_outlasts_merging(cli, rule_file):
    file = with_drawing(rule_file, '<circle cx="50" cy="75" r="31.5" fill="#c00"/>')
    for one in (file, rule_file(cli("show", file, "--merged").out, "merged.yaml")):
        assert 'r="31.5"' in cli("rules", one, "--format", "html").out


@pytest.mark.parametrize(
    ("drawing", "message"),
    [
        ("<script>alert(1)</script>", "not `script`"),
        ('<circle onload="alert(1)"/>', "`onload` is not allowed"),
        ('<image href="http://example.com/a.png"/>', "not `image`"),
        ('<g id="a"><use href="#a"/></g>', "`id` is not allowed"),
        ('<path fill="url(#a)"/>', "cannot be the value of `fill`"),
        ('<path style="fill:red"/>', "`style` is not allowed"),
        ('<!DOCTYPE g [<!ENTITY a "b">]><text>&a;</text>', "not well-formed"),
        ("</g><g>", "not well-formed"),
        ("<g>" * 40 + "</g>" * 40, "more than 16 deep"),
        ("french/spade", "did you mean `french/spades`"),
        ("../words/en", "there is no drawing"),
    ],
)
def test_a_drawing_that_could_do_anything_but_draw_is_an_error(cli, rule_file, drawing, message):
    ran = cli("validate", with_drawing(rule_file, drawing), "--no-play")
    assert ran.status == 1 and message in ran.out + ran.err
