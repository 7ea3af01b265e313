"""Decks and families: checked on their own, and started from."""

import pytest

from cardrules._authoring.validate import validate
from helpers import ROOT

PARTS = sorted(f"{path.parent.name}/{path.stem}" for path in ROOT.glob("games/[df]*/*.yaml"))
PARTS = [name for name in PARTS if name.startswith(("decks/", "families/"))]


@pytest.mark.parametrize("name", PARTS)
def test_a_bundled_part_is_sound_on_its_own(name):
    assert validate(name, 5, every_choice=False).diagnostics == []


def test_a_deck_of_ones_own(cli, rule_file):
    deck = "language: 1\nname: Small\ndeck:\n  suits: red blue\n  ranks: 1 2 3\n  ids: <suit><rank>\n"
    assert cli("validate", rule_file(deck, "small.yaml")).out.endswith("small.yaml: ok; a deck of 6 cards\n")
    ran = cli("validate", rule_file(deck + "  cards: {red4: {name: four}}\n"))
    assert ran.status == 1 and "red4" in ran.out


def test_a_mistake_in_a_family_is_found_without_a_deck(rule_file):
    family = "extends: families/base\nscoring:\n  left: {points: count(%s)}\n"
    assert validate(rule_file(family % "won")).said()[0].endswith("which needs a deck and a round to be played")
    (found,) = validate(rule_file(family % "wonn")).diagnostics
    assert (found.code, found.line) == ("unknown-name", 3)


@pytest.mark.parametrize("name", PARTS)
def test_a_starter_plays(cli, name):
    assert cli("new", "mine.yaml", "--from", name).status == 0
    assert validate("mine.yaml", 40, every_choice=False).diagnostics == []
    assert cli("play", "mine.yaml", "--seats", "random", "--seed", 1, "--plain").status == 0


def test_a_game_that_forgot_its_deck_is_no_family(rule_file):
    text = "extends: families/base\nround: {deal: deal 5 to each hand}\nscoring: {cards: {most: count(hand)}}\n"
    assert [found.code for found in validate(rule_file(text)).diagnostics] == ["incomplete-game"]


def test_a_starter_from_a_deck_has_the_options_of_its_bases(cli):
    assert cli("new", "mine.yaml", "--from", "decks/italian", "--set", "target=5").status == 0
    assert cli("eval", "mine.yaml", "target").out == "5\n"


def test_a_deck_of_ones_own_takes_the_place_of_a_familys(cli, rule_file):
    rule_file("language: 1\nname: Small\ndeck: {suits: E G H S, ranks: 2 3 4 5 6 7 8 9 10 J Q K A}\n", "deck.yaml")
    assert cli("eval", rule_file("extends: [families/tricks, deck.yaml]"), "first(all_cards)").out == "2E\n"
