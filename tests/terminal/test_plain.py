import io
import json
import os
import re
import subprocess
import sys

import pytest

from cardrules._terminal import plain
from helpers import GAMES, game, shortened, signs


def test_list_gives_every_game(cli):
    assert sorted(one["id"] for one in json.loads(cli("list", "--json").out)) == GAMES and len(GAMES) == 32
    assert any(line.split()[:5] == ["oh-hell", "tricks", "3", "to", "7"] for line in cli("list").out.splitlines())


@pytest.mark.parametrize("name", GAMES)
def test_a_piped_person_plays_a_whole_match(cli, name):
    short = [word for key, value in shortened(name, 2).items() for word in ("--set", f"{key}={value}")]
    ran = cli("play", name, "--seats", "human,greedy", "--seed", 1, *short, typed="1\n1 2\n" * 500)
    assert ran.status == 0 and "Score of round 1" in ran.out and "Final score" in ran.out and ran.err == ""


def test_the_table_shows_what_a_player_needs_and_nothing_hidden(cli):
    match = game("scopa").start(3)
    out = cli("play", "scopa", "--seats", "human,random", "--seed", 3, typed="quit\n").out
    assert match.player == 0 and f"Your hand: {signs(*match.cards('hand', 0))}" in out
    assert match.cards("table") == ["4C", "5D", "6C", "KS"] and "Table: 4♣, 5♦, 6♣, K♠ (10)" in out
    assert "  1. 3♠\n  2. 4♠ takes 4♣\n  3. 6♠ takes 6♣" in out
    assert not any(signs(card) in out for card in match.cards("hand", 1) + match.cards("stock"))


def test_wrong_input_is_explained_and_asked_again(cli):
    ran = cli(
        "play",
        "scopa",
        "--seats",
        "human,random",
        "--seed",
        3,
        typed="99\n6S x 4C\n\x1b[31m\n\ntable\nrules\nundo\n6s\n",
    )
    for words in (
        "There is no move 99",
        "the 6♠ must take the 6♣: a catch adds up to the card played",
        "quit ",
        "nothing to take back",
        "You take the 6♣ with the 6♠.",
    ):
        assert words in ran.out
    assert ran.status == 0 and "\x1b" not in ran.out and "North " in ran.out.split("You take the 6♣")[1]


def test_ctrl_c_leaves_cleanly(cli, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr(plain, "_read", interrupt)
    ran = cli("play", "scopa", "--seats", "human,random")
    assert ran.status == 130 and "cardrules resume" in ran.out


def test_people_pass_the_keyboard_before_a_hand_is_shown(cli):
    match = game("scopa").start(3)
    parts = cli("play", "scopa", "--seats", "human", "--seed", 3, typed="\n1\n\n").out.split("Pass the keyboard to ")
    assert [part[:6] for part in parts[1:]] == ["South.", "North."]
    assert [all(signs(card) in part for card in match.cards("hand", 1)) for part in parts] == [False, False, True]


def test_the_default_opponent_is_hard(cli):
    ran = cli("play", "scopa", "--seed", 3, typed="hint\n")
    assert "North (a hard bot)" in ran.out and f". {ran.out.split('Hint: ')[1].splitlines()[0]}\n" in ran.out


def test_a_bot_that_is_no_level_goes_by_its_name(cli):
    assert "North (the bot flat:9)" in cli("play", "scopa", "--seats", "human,flat:9", "--seed", 3, typed="").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["scoppa"], "did you mean `scopa`"),
        (["scopa", "--set", "targt=3"], "the options are players, target"),
        (["scopa", "--set", "deck=tarot"], "court or numeric"),
        (["scopa", "--set", "players=5"], "2, 3 or 4"),
        (["scopa", "--seats", "human,random,random"], "has 2 seats"),
        (["scopa", "--seats", "robot"], "random, greedy, search"),
        (["missing.yaml"], "cannot read"),
    ],
)
def test_wrong_usage_lists_what_is_right(cli, arguments, message):
    ran = cli("play", *arguments)
    assert (ran.status, ran.out) == (2, "") and message in ran.err


def test_a_broken_file_is_a_located_fault(cli, rule_file):
    ran = cli("play", rule_file("extends: scopa\nset:\n  target: many"))
    assert ran.status == 1 and "variant.yaml:3:11" in ran.err


def test_completion_offers_games_and_options(tmp_path):
    def complete(line):
        answer = tmp_path / "answer"
        how = {
            "_ARGCOMPLETE": "1",
            "COMP_LINE": line,
            "COMP_POINT": str(len(line)),
            "_ARGCOMPLETE_STDOUT_FILENAME": str(answer),
        }
        subprocess.run([sys.executable, "-m", "cardrules"], env={**os.environ, **how}, cwd=tmp_path, check=True)
        return answer.read_text().split()

    assert complete("cardrules play koi") == ["koikoi", "koikoi-guan"]
    assert complete("cardrules play scopa --set dec") == ["deck=court", "deck=numeric"]


def test_a_move_that_takes_cards_without_capturing_is_told_in_full(cli, rule_file):
    rules = """extends: scopa
moves:
  swap: {card: hand, takes: singles(table), do: [move taken to hand, move card to table]}
steps:
  swapping: {before: play, do: choose swap}
"""
    out = cli("play", rule_file(rules), "--seats", "human,random", "--seed", 3, typed="1\n").out
    for line in (
        "1. Swap 3♠ with 4♣",
        "You choose “Swap”, with the 3♠ and 4♣.",
        "You take the 4♣ from the table.",
        "The 3♠ goes from your hand to the table.",
    ):
        assert line in out


def test_a_bare_number_is_a_bid_in_a_terminal_and_a_line_in_a_pipe(cli, monkeypatch):
    arguments = ("play", "oh-hell", "--seats", "human,random,random,random", "--seed", 1, "--plain")
    assert "You bid 1 trick." in cli(*arguments, typed="2\n").out
    monkeypatch.setattr(plain.PlainTable, "run", run_as_if_typed)
    out = cli(*arguments, typed="99\n2\n").out
    assert "You bid 2 tricks." in out and "“Bid 99” is not allowed" in out and "1. Bid" not in out


def run_as_if_typed(table, run=plain.PlainTable.run):
    sys.stdin = type("Terminal", (io.StringIO,), {"isatty": lambda self: True})(sys.stdin.read())
    run(table)


def test_three_cards_are_passed_at_once_and_taken_back_at_once(cli):
    hand = (match := game("hearts").start(4)).cards("hand", 0)
    typed = f"{' '.join(hand[:4])}\n{hand[0]} {hand[0]}\n{' '.join(hand[:3])}\nundo\n1 2 4\nundo\n1\n1\n"
    out = cli("play", "hearts", "--seats", "human,random,random,random", "--seed", 4, typed=typed).out
    assert "choose only 3 cards" in out and "is given twice" in out and out.count("Taken back.") == 2
    assert out.count("You pass the ") == 2 and f"the {signs(hand[0])}, {signs(hand[1])} and {signs(hand[3])}." in out
    assert re.findall(r"Choose (\d) card", out) == ["3", "3", "3", "2", "1"] and match.player is not None


def test_the_yaku_and_what_stopping_scores_are_named_before_the_question(cli):
    out = cli("play", "koikoi", "--set", "rounds=1", "--seats", "human,random", "--seed", 2, typed="1\n" * 40).out
    have, stop = re.search(r"You have (.*)\.\n“Stop” scores (\d+) points?\.\nStop and score", out).groups()
    sheet = out.partition("Score of round 1")[2]
    assert re.search(rf"This round +{stop} ", sheet)
    assert all(re.search(rf"{name} +{points} ", sheet) for name, points in re.findall(r"([A-Z]\S+) \((\d+)\)", have))


def test_the_top_of_an_ordered_pile_is_marked(cli):
    out = cli("play", "pisti", "--seats", "human,random", "--seed", 5, typed="1\n" * 6).out
    piles = re.findall(r"Pile: (\S+ .*) with the (\S+) on top", out)
    assert piles and all(cards.split()[-1] == f"{top}," for cards, top in piles)


def test_seats_have_the_names_that_people_give_them_even_after_a_resume(cli):
    arguments = ("play", "scopone", "--seats", "human,random,random,random", "--seed", 1)
    cli(*arguments, "--names", "Ana,élise,,\x1b[2Jx", "--save", "m.json", typed="1\n")
    out = cli("resume", "m.json", "--lang", "fr", typed="1\n").out
    assert "Ana (vous), élise (un robot au hasard), Nord (un robot au hasard)" in out and "\x1b" not in out
    assert re.search("^élise (pose|prend) ", out, re.MULTILINE) and "élise" in cli("replay", "m.json").out
    for names, message in (("a,a", "both called `a`"), ("a,b,c,d,e", "has 4 seats"), ("a" * 41, "at most 40")):
        ran = cli(*arguments, "--names", names)
        assert ran.status == 2 and message in ran.err
