"""A variant changes one entry, and exactly the passages that depend on it go.

What each passage depends on is worked out here from the YAML text alone, and not from the checked rules.
"""

import re

import pytest
import yaml

import cardrules
from cardrules._api.game import engine_of, lexicon_of
from cardrules._book.chapters import Chapters
from cardrules._book.formats import as_text
from cardrules._book.writing import rule_book
from cardrules._words.language import language
from cardrules_dsl.reading.nodes import Mapping, Scalar
from helpers import game

# With these options, no branch of a rule that is in play is ruled out.
CORE = {
    "scopa": {
        "napola": True,
        "re_bello": True,
        "asso_piglia_tutto": True,
        "last_sweep": False,
        "redeal_kings": True,
        "must_capture": "hand",
    },
    "scopone": {
        "napola": True,
        "asso_piglia_tutto": True,
        "last_sweep": False,
        "must_capture": "hand",
        "primiera": "all_suits",
    },
    "felifuda": {"lucky_hand": "win", "three_in_river": "all"},
}
# Scopone's primiera is counted one way at a time.
RULED_OUT = {"scopone": {"best_four"}}


def data_of(node):
    if isinstance(node, Mapping):
        return {key: data_of(value) for key, value in node.values.items()}
    return node.text if isinstance(node, Scalar) else [*map(data_of, node.items)]


def names_in(data):
    if isinstance(data, dict):
        return {
            name for key, value in data.items() if key not in ("label", "prompt", "best_of") for name in names_in(value)
        }
    if isinstance(data, list):
        return {name for item in data for name in names_in(item)}
    return set(re.findall(r"\w+", re.sub(r'"[^"]*"', "", data or "")))


def own_names(entry):
    """What an entry's own text names. For a changed one, `inherited` brings in the text before."""
    data = data_of(entry.value) if entry.value else ""
    names = names_in({key: value for key, value in data.items() if key != "do"} if entry.section == "moves" else data)
    return names | (own_names(entry.previous) if "inherited" in names and entry.previous else set())


def is_told(lexicon, step):
    others = (said for entry, all_said in lexicon.book.said.items() if entry.section == "steps" for said in all_said)
    named = any(step.name in names_in(data_of(said.fields).get("also")) for said in others)
    return named or any("text" in own.fields for own in lexicon.book.said.get(step, ()))


def depends_on(name, lexicon, entry):
    """Return the entries that an entry's passage depends on, as the manual defines that."""
    said = next(one for one in lexicon.book.said[entry] if "text" in one.fields)
    fields, entries = data_of(said.fields), [one for one in lexicon.rules.merged.entries if not one.removed]
    placeholders = [*map(list, re.findall(r"\{([^{}|']*)[|}]|'by': '([^']*)'", str(fields["text"])))]
    stops = names_in(fields.get("whatever")) | names_in(placeholders) | RULED_OUT.get(name, set())
    also = names_in(fields.get("also"))
    found, pending = set(), [entry, *[one for one in entries if one.name in also and one.section in ("steps", "match")]]
    while pending:
        if (one := pending.pop()) not in found:
            found.add(one)
            used = own_names(one) - stops
            pending += [other for other in entries if other.name in used and other.section in ("rules", "attributes")]
            pending += [step for step in one.steps if not is_told(lexicon, step)]
    return found


def change_to(entry):
    """A change that leaves the game playable, and its meaning all but the same."""
    if entry.section == "rules":
        return {entry.key.text: "inherited" + entry.key.text.removeprefix(entry.name)}
    return {entry.name: {"when": "inherited and round > 0" if "when" in entry.fields else "round > 0"}}


def passages(loaded):
    lexicon = lexicon_of(loaded, language("en"))
    entries = (entry for entry in engine_of(loaded).rules.merged.entries if entry.name and not entry.removed)
    return {(entry.section, entry.name): text for entry in entries if (text := lexicon.text(entry, "text")) is not None}


def changeable():
    for name in CORE:
        for entry in engine_of(game(name)).rules.merged.entries:
            if entry.section in ("rules", "moves", "steps", "scoring") and entry.name[0] != "_" and not entry.removed:
                yield name, entry.section, entry.name


@pytest.mark.parametrize(("name", "section", "changed"), list(changeable()))
def test_the_passages_that_depend_on_a_change_go_and_the_others_stay(name, section, changed, rule_file):
    base = game(name, **CORE[name])
    lexicon, entries = lexicon_of(base, language("en")), engine_of(base).rules.merged.entries
    (entry,) = (one for one in entries if (one.section, one.name) == (section, changed) and not one.removed)
    text = yaml.safe_dump({"extends": name, "change": {section: change_to(entry)}})
    variant = cardrules.load(rule_file(text), CORE[name])
    in_book = {part.entry for chapter in Chapters(lexicon).all() for part in chapter.parts if part.entry}
    before, after = passages(base), passages(variant)
    worded = [one for one in in_book if (one.section, one.name) in before]
    gone = {(one.section, one.name) for one in worded if entry in depends_on(name, lexicon, one)}
    kept = {(one.section, one.name) for one in worded} - gone
    assert len(kept) > 20 and not gone & after.keys()
    assert {key: after.get(key) for key in kept} == {key: before[key] for key in kept}
    assert as_text(rule_book(variant, language("fr")))


def book(rule_file, text, code="en", **options):
    return " ".join(" ".join(as_text(rule_book(cardrules.load(rule_file(text), options), language(code)), 999)).split())


@pytest.mark.parametrize(
    ("change", "gone", "said"),
    [
        ("change: {rules: {sums(card): none}}", "whose values add up", "What a card takes"),
        ("change: {rules: {cards_each: 6}}", "deal 3", "deal 6 cards to each player"),
        ("change: {rules: {cards_each: 1 + round mod 3}}", "deal 3", "as many cards as"),
        ("change: {scoring: {cards: {points: 3}}}", "1 point for having won the most cards", "3 points for having won"),
        ("change: {scoring: {scope: {points: 2 * sweeps}}}", "1 point for each scopa", "2 times the number of scopas"),
        (
            "change: {scoring: {seven_of_diamonds: {when: 7H in won}}}",
            "won the 7 of diamonds",
            "The 7 of hearts scores",
        ),
        ("change: {steps: {note_taker: set last_taker to dealer}}", "last player to have captured takes", "the dealer"),
        ("remove: {steps: [keep_catch]}", "with all that it takes", "Move the chosen card to your won cards"),
        ("change: {zones: {hand: {seen_by: all}}}", "Only you", "Everyone may look at your hand"),
        ("change: {deck: {suits: {D: coins, H: cups, S: swords, C: clubs}}}", "won the 7 of diamonds", "7 of coins"),
        ("set: {court_order: italian}", "The queen is 8", "King Queen Jack 7"),
    ],
)
def test_what_a_change_makes_false_is_not_said(rule_file, change, gone, said):
    whole = book(rule_file, f"extends: scopa\n{change}").partition("The aim")[2]
    assert gone not in whole and said in whole


def test_words_that_count_on_an_idle_counter_go_when_a_step_sets_it(rule_file):
    assert "no trumps" in book(rule_file, "extends: hearts")
    whole = book(rule_file, "extends: hearts\nsteps: {spades: {after: deal, do: set trump to S}}")
    assert "no trumps" not in whole and "highest trump wins" in whole


COMMENTED = """\
extends: scopa
options:
  bonus: {default: 2}
  kings: {default: false}
scoring:
  # Grandmother's queen brings two points.
  queen: {when: QH in won, points: bonus}
  # A king is a king.
  king: {when: kings and KH in won}
  # jack: {when: JS in won}
  ace: {when: AH in won}
"""


def test_a_comment_words_its_entry_until_what_it_depends_on_changes(rule_file):
    whole = book(rule_file, COMMENTED, kings=True)
    assert "Queen (2 points): Grandmother's queen brings two points." in whole and "A king is a king." in whole
    assert "Ace: The ace of hearts scores 1 point." in whole and "jack:" not in whole
    other = book(rule_file, COMMENTED, bonus=5)
    assert (
        "Grandmother" not in other
        and "The queen of hearts scores 5 points." in other
        and "King" not in other.split("Scoring")[1]
    )
    rule_file(COMMENTED, "base.yaml")
    later = book(rule_file, "extends: base.yaml\nchange: {scoring: {queen: {when: QS in won}}}", "fr")
    assert "Grandmother" not in later and "La dame de pique rapporte 2 points." in later


@pytest.mark.parametrize(
    ("text", "gone", "said"),
    [
        (
            "scopa\nchange: {steps: {keep_card: move card to table}}",
            "with all that it takes",
            "the cards taken to your",
        ),
        (
            "scopa\nremove: {steps: keep_card}",
            "with all that it takes",
            "does not apply: “Move the chosen card to your won",
        ),
        ("scopa\nchange: {zones: {table: {seen_by: nobody}}}", "face up", "Nobody may look at the table"),
        (
            "scopa\nchange: {attributes: {value: 'order(rank, [2, 3, 4, 5, 6, 7, Q, J, K, A])'}}",
            "more of the sevens",
            "more of the queens than anyone else",
        ),
        ("belote\nremove: {steps: turn_down}", "only one of the other suits", "The bidding"),
        ("belote\nchange: {rules: {partnerships: false}}", "two sides' totals,", "Each plays alone"),
        ("belote\nchange: {rules: {partnerships: false}}", "The taker and partner", "Each plays alone"),
        ("felifuda\nchange: {rules: {may_play_on: false}}", "risk it for more", "you must stop"),
        ("felifuda\nchange: {scoring: {akatan: {best_of: x}}}", "Nothing differs", "does not apply: “Of “Akatan”"),
    ],
)
def test_words_go_with_what_they_took_for_granted(rule_file, text, gone, said):
    whole = book(rule_file, f"extends: {text}")
    assert gone not in whole and said in whole
