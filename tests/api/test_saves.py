import errno
import json
import os
import re
import subprocess
import sys

import pytest

import cardrules
from cardrules._api.saves.format import canonical, checksum
from helpers import GAMES, game, history, play, random_play, signs

SCOPA = ["play", "scopa", "--seats", "human,search:5", "--seed", 3, "--set", "target=4"]


def resealed(path, change):
    """Edit a save as another release might have written it, with a sound checksum."""
    data = json.loads(path.read_text())
    change(data)
    head = {key: value for key, value in data.items() if key not in ("moves", "checksum")}
    data["checksum"] = checksum(map(canonical, [head, *data["moves"]]))
    path.write_text(json.dumps(data))


@pytest.mark.parametrize("name", GAMES)
def test_the_api_saves_and_resumes(name, tmp_path):
    match = game(name).start(8)
    for _ in random_play(match, most=70):
        pass
    match.save(tmp_path / "m.json")
    again = cardrules.resume(tmp_path / "m.json")
    assert all(again.view(seat) == match.view(seat) for seat in range(match.game.players))
    with pytest.raises(cardrules.SaveError, match="already exists"):
        match.save(tmp_path / "m.json")


def test_positions_and_fixed_decks_are_saved_too(tmp_path):
    scopa = game("scopa")
    started = (
        play(scopa.position(hand=["7D 2H", "KS"], table="7C", scores=[3, 4]), "7D"),
        scopa.start(-5, 1, [scopa.cards] * 2),
    )
    for match in started:
        match.save(tmp_path / "m.json", overwrite=True)
        ends = [list(random_play(one))[-1].rounds for one in (match, cardrules.resume(tmp_path / "m.json"))]
        assert ends[0] == ends[1]


@pytest.mark.parametrize("nothing", [None, []])
def test_a_position_saved_with_its_empty_counters_as_they_were_given_opens(tmp_path, nothing):
    game("scopa").position(hand=["7D", "KS"], table="7C").save(tmp_path / "m.json")
    resealed(tmp_path / "m.json", lambda data: data["position"].update(counters=nothing))
    assert [*cardrules.resume(tmp_path / "m.json").cards("table")] == ["7C"]


def test_a_resumed_match_goes_on_as_it_would_have_though_its_rules_are_gone(cli, rule_file, tmp_path):
    rules = rule_file("extends: scopa\nscoring:\n  kings: {most: count(won where value == 10)}")
    arguments = ["play", rules, *SCOPA[2:]]
    cli(*arguments, "--save", "whole.json", typed="1\n" * 300)
    cli(*arguments, "--save", "cut.json", typed="1\n" * 7)
    os.remove(rules)
    assert "Final score" in cli("resume", "cut.json", typed="1\n" * 300).out
    whole, cut = (json.loads((tmp_path / name).read_text()) for name in ("whole.json", "cut.json"))
    assert whole["moves"] == cut["moves"] and whole["rounds"] == cut["rounds"] and "kings" in cut["rounds"][0]["items"]


def test_a_killed_process_leaves_a_match_that_resumes(cli, tmp_path):
    # The match tells more than a pipe holds, so it cannot end before it is killed.
    arguments = ["play", "hearts", "--seats", "random", "--seed", "1", "--set", "target=500", "--save"]
    with subprocess.Popen(
        [sys.executable, "-u", "-m", "cardrules", *arguments, "cut.json"], stdout=subprocess.PIPE
    ) as process:
        for _ in range(40):
            process.stdout.readline()
        process.kill()
    assert not cardrules.resume(tmp_path / "cut.json").over
    assert cli("resume", "cut.json").status == 0
    assert len(cli(*arguments, "whole.json").out) > 2**16
    assert (
        json.loads((tmp_path / "cut.json").read_text())["moves"]
        == json.loads((tmp_path / "whole.json").read_text())["moves"]
    )


def test_a_bare_resume_continues_the_latest_match(cli):
    assert cli("resume").status == 2
    cli("play", "whist", "--seats", "human,random", typed="1\n")
    cli(*SCOPA, typed="1\n")
    assert cli("resume").out.startswith("Scopa.")


def test_undo_is_saved(cli, tmp_path):
    cli(*SCOPA, "--save", "one.json", typed="1\n2\nundo\n")
    cli(*SCOPA, "--save", "two.json", typed="1\n")
    assert (tmp_path / "one.json").read_text() == (tmp_path / "two.json").read_text()


def test_save_never_overwrites_unasked(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    ran = cli(*SCOPA, "--save", "notes.txt")
    assert ran.status == 2 and "--overwrite" in ran.err and (tmp_path / "notes.txt").read_text() == "mine"


def test_a_full_disk_loses_only_the_move_in_hand(cli, tmp_path, monkeypatch):
    writes = iter([None] * 5)

    def fsync(handle):
        if next(writes, "full"):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    ran = cli(*SCOPA, "--save", "m.json", typed="1\n" * 9)
    assert ran.status == 1 and "no space left" in ran.err and [path.name for path in tmp_path.iterdir()] == ["m.json"]
    assert len(history(cardrules.resume(tmp_path / "m.json"))) == 3


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: text.replace('"seed": 3', '"seed": 4'), "checksum"),
        (lambda text: text.replace('"count":1', '"count":2', 1), "checksum"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer cardrules"),
        (lambda text: "[1]", "not a saved match"),
    ],
)
def test_a_damaged_save_is_refused_and_left_alone(cli, tmp_path, damage, reason):
    cli(*SCOPA, "--save", "m.json", typed="1\n")
    path = tmp_path / "m.json"
    path.write_text(damaged := damage(path.read_text()))
    for command in ("resume", "replay"):
        ran = cli(command, "m.json", typed="1\n")
        assert ran.status == 1 and reason in ran.err and path.read_text() == damaged


@pytest.mark.parametrize(
    "event",
    [
        {"event": "move"},
        {"event": "score", "index": -1},
        {"event": "points", "seat": 9, "item": "scope", "points": 1},
        {"event": "shown", "in": {"zone": "hand", "owner": 9}, "count": 0, "cards": []},
    ],
)
def test_a_malformed_save_with_a_sound_checksum_is_refused(cli, tmp_path, event):
    cli(*SCOPA, "--save", "m.json", typed="1\n")
    resealed(tmp_path / "m.json", lambda data: data["moves"][0]["events"].append(event))
    assert "malformed" in cli("replay", "m.json").err


def test_a_save_that_now_replays_differently_is_still_shown(cli, tmp_path):
    cli(*SCOPA, "--save", "m.json", typed="1\n" * 300)
    shown = cli("replay", "m.json").out
    resealed(
        tmp_path / "m.json",
        lambda data: data.update(rules=data["rules"].replace("when: 7D in won", "when: 7D not in won")),
    )
    ran = cli("replay", "m.json")
    moves, saved = (
        re.findall(r"(South|North) (?:takes|plays|lays down) (the \d*\w\W.*)", text) for text in (ran.out, shown)
    )
    assert ran.status == 0 and len(moves) > 70 and "differently from move 36" in ran.out
    assert [move for move in moves if " from " not in move[1]] == saved
    assert re.findall(r"Total +(\d+) +(\d+)", ran.out) == re.findall(r"Total +(\d+) +(\d+)", shown) != []
    assert cli("resume", "m.json").status == 1


def test_replay_shows_one_seat_or_all_cards(cli):
    cli("play", "hearts", "--seats", "human,random", "--seed", 1, "--save", "m.json", typed="1\n")
    hidden = game("hearts").start(1).cards("hand", 1)
    assert all(signs(card) in cli("replay", "m.json").out for card in hidden)
    assert not any(signs(card) in cli("replay", "m.json", "--seat", 0).out for card in hidden)
