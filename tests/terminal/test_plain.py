import json
import os
import subprocess
import sys

import pytest

from cardrules._terminal import plain
from helpers import GAMES, game


def test_list_gives_every_game(cli):
    assert sorted(one["id"] for one in json.loads(cli("list", "--json").out)) == GAMES and len(GAMES) == 17
    assert any(line.split()[:5] == ["oh-hell", "tricks", "3", "to", "7"] for line in cli("list").out.splitlines())


@pytest.mark.parametrize("name", GAMES)
def test_a_piped_person_plays_a_whole_match(cli, name):
    short = next(key for key in ("rounds", "target", "largest_hand") if key in game(name).options)
    ran = cli("play", name, "--seats", "human,random", "--seed", 1, "--set", f"{short}=2", typed="1\n" * 500)
    assert ran.status == 0 and "Score of round 1" in ran.out and "Final score" in ran.out and ran.err == ""


def test_the_table_shows_what_a_player_needs_and_nothing_hidden(cli):
    match = game("scopa").start(3)
    out = cli("play", "scopa", "--seats", "human,random", "--seed", 3, typed="quit\n").out
    assert match.player == 0 and f"Your hand: {' '.join(match.cards('hand', 0))}" in out
    assert f"Table: {' '.join(match.cards('table'))}" in out
    assert all(f"{number}. {move}" in out for number, move in enumerate(match.moves(), 1))
    assert not any(card in out.split() for card in match.cards("hand", 1) + match.cards("stock"))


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
        "6S must take 6C: a pair comes before a sum",
        "quit ",
        "nothing to take back",
        "You: 6S takes 6C",
    ):
        assert words in ran.out
    assert ran.status == 0 and "\x1b" not in ran.out and "Seat 1: " in ran.out.split("You: 6S")[1]


def test_ctrl_c_leaves_cleanly(cli, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr(plain, "_read", interrupt)
    ran = cli("play", "scopa", "--seats", "human,random")
    assert ran.status == 130 and "cardrules resume" in ran.out


def test_people_pass_the_keyboard_before_a_hand_is_shown(cli):
    match = game("scopa").start(3)
    parts = cli("play", "scopa", "--seats", "human", "--seed", 3, typed="\n1\n\n").out.split("Pass the keyboard to ")
    assert [part[:6] for part in parts[1:]] == ["Seat 0", "Seat 1"]
    assert [all(card in part for card in match.cards("hand", 1)) for part in parts] == [False, False, True]


def test_the_default_opponent_is_search(cli):
    ran = cli("play", "scopa", "--seed", 3, typed="hint\n")
    assert "Seat 1: search." in ran.out and ran.out.split("Hint: ")[1].splitlines()[0] in map(
        str, game("scopa").start(3).moves()
    )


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
    for line in ("3S x 4C  (swap)", "You: swap 3S takes 4C", "Table to Hand (You): 4C", "Hand (You) to Table: 3S"):
        assert line in out
