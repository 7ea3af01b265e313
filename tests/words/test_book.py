"""The rule book: its formats, its differences, and what `validate` says of words."""

import html.parser
import json
import re

import pytest

import cardrules
from cardrules._api.game import lexicon_of
from cardrules._words.language import language
from helpers import game, sampled


def flat(text):
    return " ".join(text.split())


def test_the_book_follows_the_options_and_is_silent_on_those_that_are_off(cli):
    plain, longer = cli("rules", "scopa").out, cli("rules", "scopa", "--set", "target=21", "--set", "napola=true").out
    assert not re.search("napola|primiera|re bello|all ten", plain, re.IGNORECASE) and "to 11 points" in flat(plain)
    assert flat(longer).startswith("Scopa The options chosen • Score to reach: 21. • Napola: yes.")
    assert "to 21 points" in flat(longer) and " 11 " not in longer and "Napola: 3 points" in longer
    headings = [line for line in plain.splitlines() if re.match(r"\w", line)]
    assert headings[1:6] == ["The aim", "The players", "The cards", "The deal", "The play"]


def test_the_examples_illustrate_only_while_they_hold(cli, rule_file):
    shown = "The table shows 7♣ 4♥ 3♠. You hold 7♦. The 7♦ must take the 7♣."
    assert shown in flat(cli("rules", "scopa").out.replace("│", ""))
    other = rule_file("extends: scopa\nchange: {rules: {captures(card): sums(card)}}")
    assert "A pair comes before a sum." not in cli("rules", other).out


def test_a_variant_starts_with_what_differs(cli, rule_file):
    rules = "extends: felifuda\nname: Mine\nscoring: {moons: {when: lune_blanche + lune_jaune in won, points: 5}}\n"
    out = flat(cli("rules", rule_file(rules + "remove: {scoring: [tsukimi_zake], steps: [refill_river]}")).out)
    differences, _, rest = out.partition("The aim")
    assert differences == (
        "Mine What differs from Feli-Fuda • Moons: The Lune blanche and the Lune jaune score 5 points together."
        " “Tsukimi-zake” is not scored. This rule does not apply: “If that leaves the river empty, turn the top card"
        " of the stock into it at once.” "
    )
    assert "Tsukimi" not in rest and "river empty" not in rest


def test_what_has_no_shape_is_marked_as_a_formula(cli, rule_file):
    out = cli("rules", rule_file("extends: scopa\nscoring: {odd: {points: count(won) mod 2}}")).out
    assert "⟦count(won) mod 2⟧" in out and "formula from the rule file" in flat(out)


NASTY = "<script>x</script> *a* [b](c) `d` _e_ | &amp; # {f}"


def nasty_file(rule_file):
    text = json.dumps(NASTY)
    return rule_file(
        f"extends: scopa\nname: {text}\nabout: {text}\nscoring:\n  # {NASTY}\n  one: {{when: KD in won, label: {text}}}"
    )


def test_an_authors_text_stays_text_in_html(cli, rule_file):
    class Page(html.parser.HTMLParser):
        tags, words = set(), ""

        def handle_starttag(self, tag, attributes):
            self.tags |= {tag, *dict(attributes)}

        def handle_data(self, data):
            self.words += data

    page = Page()
    page.feed(out := cli("rules", nasty_file(rule_file), "--format", "html", "--lang", "fr").out)
    assert page.words.count(NASTY) == 7 and not page.tags & {"script", "link", "img", "src"}
    assert out.count("href=") == out.count('href="#')
    assert '<html lang="fr">' in out and "@media print" in out and "url(" not in out


def test_an_authors_text_stays_text_in_markdown_and_the_terminal(cli, rule_file):
    markdown_it = pytest.importorskip("markdown_it")
    out = cli("rules", nasty_file(rule_file), "--format", "markdown").out
    tokens = markdown_it.MarkdownIt("commonmark").enable("table").parse(out)
    inner = [part for token in tokens for part in token.children or ()]
    assert {part.type for part in inner} == {"text", "strong_open", "strong_close", "em_open", "em_close"}
    assert "".join(part.content for part in inner).count(NASTY) == 6 and "table_open" in {one.type for one in tokens}
    assert flat(cli("rules", nasty_file(rule_file)).out).count(NASTY) == 6


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("en: {steps: {leftovers: 'To {targt}.'}}", "2:38: error[unknown-name]: nothing is called `targt`"),
        ("en: {steps: {leftover: Gone.}}", "tied to no entry: there is no step `leftover`"),
        ("en: {scoring: {leftovers: Gone.}}", "there is no scoring item `leftovers`"),
        ("en: {steps: {leftovers: {text: A., also: nothing}}}", "tied to `nothing`, which is no entry"),
        ("en: {steps: {leftovers: 'Take {cards}.'}}", "nothing is called `cards`"),
        ("en: {steps: {leftovers: 'Take {count(table)}.'}}", "error[not-fixed]"),
        ("en: {steps: {leftovers: 'Open { only.'}}", "is no placeholder"),
        ("en: {steps: {leftovers: '{napola}'}}", "cannot be put into words"),
        ("en: {steps: {leftovers: '{7D|card|cards}'}}", "is not a number"),
        ("en: {steps: {leftovers: {text: {by: deck, curt: A.}}}}", "`deck` is never `curt`"),
        ("en: {steps: {leftovers: {txt: A.}}}", "unknown-key"),
        ("en: {options: {deck: {choices: {tarot: Tarot}}}}", "should be court or numeric"),
        ("fr: {reasons: {no such reason: Non}}", "no `because` says `no such reason`"),
        ("fr: {examples: {No such title: Non}}", "no example is called"),
        ("fr: {deck: {suits: {X: croix}}}", "`X` is not among the deck's suits"),
        ("fr: {deck: {card: '{rang}'}}", "a card's name is made from"),
        ("steps: {leftovers: Gone.}", "error"),
    ],
)
def test_validate_checks_words(cli, rule_file, words, message):
    ran = cli("validate", rule_file(f"extends: scopa\nwords: {{{words}}}"), "--format", "concise", "--no-play")
    assert ran.status == 1 and message in ran.out + ran.err


@pytest.mark.parametrize(
    ("display", "message"),
    [("figure: valu", "no attribute `valu`"), ("gather: leftovers", "no move"), ("target: napola", "must be a number")],
)
def test_validate_checks_what_is_displayed(cli, rule_file, display, message):
    ran = cli("validate", rule_file(f"extends: scopa\ndisplay: {{{display}}}"), "--no-play")
    assert ran.status == 1 and message in ran.out + ran.err


def test_a_base_whose_words_no_longer_fit_is_no_mistake(cli, rule_file):
    words = "words: {en: {steps: {leftovers: 'To {goal}.'}}}\ndisplay: {target: goal}"
    rule_file(f"extends: scopa\nrules: {{goal: 3}}\n{words}", "base.yaml")
    ran = cli("rules", rule_file("extends: base.yaml\nremove: {rules: [goal]}"))
    assert ran.status == 0 and "takes whatever is left" in ran.out


@pytest.mark.parametrize("name", sampled())
def test_a_game_in_one_file_still_has_a_book_and_its_looks(cli, rule_file, name):
    merged = cli("show", name, "--merged").out
    ran = cli("rules", rule_file(merged), "--lang", "fr")
    assert ran.status == 0 and "La fin de la partie" in ran.out and "\x02" not in ran.out
    names = (lexicon_of(one, language("fr")).cards for one in (game(name), cardrules.load(rule_file(merged))))
    assert len({tuple(map(one.the, game(name).cards)) for one in names}) == 1
    assert cli("show", rule_file(merged), "--merged").out.partition("display:")[2] == merged.partition("display:")[2]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("whist\nchange: {deck: {use: it != 2C}}", "The 2 of clubs is left out"),
        (
            "whist\nchange: {rules: {playable: hand where suit == trump otherwise hand}}",
            "of the trump suit in your hand",
        ),
        (
            "scopa\ncounters: {used: {owner: player, start: false}}\n"
            "change: {steps: {play_card: choose trail or swap}}\n"
            "moves: {swap: {card: hand, when: not used, do: [move card under stock, set used to true, repeat turn]}}",
            "“Used”. Put the chosen card under the stock. You are now marked “Used”. Begin your turn again. Each round",
        ),
        (
            "scopa\nzones: {row: {per: suits, seen_by: all}}\nscoring: {x: {when: any(row(D))}}",
            "at least one of ⟦row(D)⟧",
        ),
        ("scopa\noptions: {n: {default: 0}}\nscoring: {x: {points: count(won) ^ n}}", "X: You score ⟦count(won) ^"),
        ("whist\nchange: {match: {sides: 1}}", "They all play as 1 side"),
        (
            "scopa\nscoring: {x: {points: count(won where last_sweep or suit == D)}}",
            "each of the cards that you have won",
        ),
        ("scopa\nscoring: {x: {points: count(won where napola and suit == D)}}", "X: You score 0 points"),
        ("scopa\nscoring: {x: {points: 'min(round, 3) * 2'}}", "(the lesser of the number of the round and 3) times 2"),
        (
            "scopa\nscoring: {x: {when: not (KD in won and QD in won) and 7D in won}}",
            "the queen of diamonds” is not true and you have won the 7",
        ),
        ("scopa\nscoring: {x: {when: player == dealer}}", "1 point if you are the dealer"),
        ("scopa\nchange:\n  rules:\n    # A fuller hand.\n    cards_each: 6", "each player: A fuller hand."),
        ("whist\nchange:\n  rules:\n    # So that it is fair.\n    eldest: dealer", "The first to play is the dealer."),
        (
            "koikoi\nchange:\n  scoring:\n    # No rain.\n    hanami_zake: {when: inherited and nov1 not in won}",
            "No rain. You score 5 points if you have won the Curtain and the Sake Cup and you have not won",
        ),
    ],
)
def test_a_made_sentence_says_what_its_rule_does(cli, rule_file, text, said):
    assert said in " ".join(cli("rules", rule_file(f"extends: {text}")).out.split())


def test_a_rule_that_is_only_reckoned_stays_in_the_merged_file(cli, rule_file):
    merged = cli(
        "show", rule_file("extends: scopa\nrules: {mine: count(won)}\ndisplay: {reckon: mine}"), "--merged"
    ).out
    assert "reckon: mine" in merged
