"""A save loses nothing: it has one writer, grows by a line a move, and whatever was played resumes."""

import json
import os
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

import cardrules
from cardrules._api.saves.file import SaveFile
from cardrules._table.sitting import Sitting
from helpers import ROOT, game, history, random_play, signs

SCOPA = ["play", "scopa", "--seats", "human,random", "--seed", 3, "--save", "m.json"]


@contextmanager
def at_table(path, moves):
    with closing(Sitting(game("scopa").start(3), ["human", "human"])) as sitting:
        sitting.save_to(SaveFile(path, taking_over=False))
        sitting.keep()
        for _ in range(moves):
            sitting.play(sitting.position.moves()[0])
        yield sitting


def saved_moves(path):
    return history(cardrules.resume(path))


def test_a_save_in_use_resumes_at_every_move_and_undo(tmp_path):
    with at_table(path := tmp_path / "m.json", 33) as sitting:
        for undo in (False, False, False, False, True, True, False, False, True):
            sitting.undo() if undo else sitting.play(sitting.position.moves()[-1])
            again = cardrules.resume(path)
            assert history(again) == list(sitting.position.history()) and again.scores == sitting.position.scores
    assert len(json.loads(path.read_text())["moves"]) == 36 and os.listdir(tmp_path) == ["m.json"]


def test_a_line_that_was_cut_off_loses_only_its_own_move(tmp_path):
    with at_table(path := tmp_path / "m.json", 3):
        text = path.read_bytes()
    last = text.rindex(b"\n", 0, -1) + 1
    for end, moves in ((last, 2), (last + 1, 2), (len(text) - 2, 2), (len(text) - 1, 3)):
        path.write_bytes(text[:end])
        assert len(saved_moves(path)) == moves


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: [*lines[:-2], lines[-1]],
        lambda lines: [*lines[:-1], lines[-1].replace('"count":1', '"count":2')],
        lambda lines: [*lines[:-2], lines[-2][:30] + "\n", lines[-1]],
        lambda lines: [*lines, "[]\n"],
        lambda lines: [*lines, "more"],
    ],
)
def test_a_damaged_journal_is_refused_and_left_alone(cli, tmp_path, damage):
    with at_table(path := tmp_path / "m.json", 3):
        text = "".join(damage(path.read_text().splitlines(keepends=True)))
    path.write_text(text)
    ran = cli("resume", path, typed="1\n")
    assert ran.status == 1 and "journal" in ran.err and path.read_text() == text


def test_a_second_writer_is_refused(cli, tmp_path):
    with at_table(path := tmp_path / "m.json", 40):
        os.symlink(path, tmp_path / "link.json")
        for command in (["resume", "m.json"], ["resume", "link.json"], [*SCOPA, "--overwrite"]):
            ran = cli(*command, typed="\n1\n")
            assert ran.status == 1 and "in use" in ran.err and "saved" not in ran.out
        with pytest.raises(cardrules.SaveError, match="in use"):
            game("scopa").start(1).save(path, overwrite=True)
        assert "all 40 moves" in cli("replay", "m.json").out
    assert cli("resume", "m.json", typed="\n1\n").status == 0 and len(saved_moves(path)) == 41


def test_a_save_that_something_else_replaced_is_left_alone(tmp_path):
    with at_table(path := tmp_path / "m.json", 2) as sitting:
        (tmp_path / "other").write_text("mine")
        os.replace(tmp_path / "other", path)
        with pytest.raises(cardrules.SaveError, match="changed by something else"):
            sitting.play(sitting.position.moves()[0])
    assert path.read_text() == "mine"


def test_a_save_that_was_deleted_is_written_again(tmp_path):
    with at_table(path := tmp_path / "m.json", 2) as sitting:
        path.unlink()
        sitting.play(sitting.position.moves()[0])
        assert len(saved_moves(path)) == 3


def test_resuming_clears_away_what_a_killed_writer_left(cli, tmp_path):
    cli(*SCOPA, typed="1\n")
    for name in (".m.json.a1b2_3d4.tmp", ".m.json.notes.tmp", ".other.json.a1b2c3d4.tmp"):
        (tmp_path / name).write_text("{")
    cli("resume", "m.json")
    assert sorted(os.listdir(tmp_path)) == [".m.json.notes.tmp", ".other.json.a1b2c3d4.tmp", "m.json"]


@pytest.mark.skipif(not os.path.exists("/proc/self/io"), reason="needs the system's count of bytes written")
def test_what_is_written_is_in_step_with_the_match(tmp_path):
    code = "from cardrules.__main__ import main; main(); print(open('/proc/self/io').read())"
    line = "play scopa --seats random --seed 1 --set target=40 --save m.json"
    out = subprocess.run(
        [sys.executable, "-B", "-c", code, *line.split()], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    written = int(out.partition("wchar: ")[2].split()[0]) - len(out)
    assert len(saved_moves(tmp_path / "m.json")) > 500 and written < 4 * (tmp_path / "m.json").stat().st_size


def nested(depth, inner):
    for level in range(depth):
        inner = f"{{a{level}: {{when: n >= 0, do: {inner}}}}}"
    return f"extends: scopa\ncounters: {{n: {{}}}}\nsteps: {{extra: {{after: play_card, do: {inner}}}}}"


def added_up(depth):
    return "inherited" if not depth else f"({added_up(depth - 1)}+{added_up(depth - 1)})"


GROWING = {
    "deep steps": nested(14, "add 1 to n"),
    "a deep table in deep steps": nested(
        27, "{when: " + "{by: n, else: " * 31 + "true" + "}" * 31 + ", do: add 1 to n}"
    ),
    "a name that grows": f"extends: scopa\nchange: {{rules: {{cards_each: 'min(3, {added_up(7)})'}}}}",
}


def resumes(path, tmp_path):
    match = list(random_play(cardrules.load(path).start(1), most=5))[-1]
    match.save(tmp_path / "m.json")
    os.remove(path)
    return cardrules.resume(tmp_path / "m.json").view(0) == match.view(0)


@pytest.mark.parametrize("name", GROWING)
def test_rules_that_grow_when_merged_still_validate_and_resume(cli, rule_file, tmp_path, name):
    path = rule_file(GROWING[name])
    merged = rule_file(cli("show", path, "--merged").out, "merged.yaml")
    assert cli("validate", merged, "--no-play").status == 0 and resumes(path, tmp_path)
    assert "files" not in json.loads((tmp_path / "m.json").read_text())


def test_rules_that_do_not_fit_in_one_file_say_so_and_resume_all_the_same(cli, rule_file, tmp_path):
    rule_file(f"extends: scopa\nrules: {{{'x' * 1010}: 1}}\nscoring: {{a: {{points: {'x' * 1010}}}}}", "base.yaml")
    path = rule_file(f"extends: base.yaml\nchange:\n  rules:\n    {'x' * 1010}: {added_up(8)}")
    ran = cli("show", path, "--merged")
    assert ran.status == 1 and "cannot be written as one file" in ran.err and resumes(path, tmp_path)


def test_moves_that_read_alike_resume_as_they_were_made(rule_file, tmp_path):
    rules = """\
extends: whist
counters: {_n: {}}
moves: {a_b: {}, _a_b: {do: add 1 to _n}, ab: {}}
steps: {x: {before: play, each: player, do: choose a_b or _a_b or ab}}
scoring: {n: {points: _n}}
"""
    match = cardrules.load(rule_file(rules)).start(1)
    for index in (1, 0, 2, 1):
        match.play(match.moves()[index])
    match.save(tmp_path / "m.json")
    assert list(cardrules.resume(tmp_path / "m.json")._position.indexes()) == [1, 0, 2, 1]


CORRECTED = ROOT / "tests/released/a39fbe4/corrected"


@pytest.mark.parametrize("name", sorted(path.stem for path in CORRECTED.glob("*.json")))
def test_saves_of_what_a_release_got_wrong_open_too(name):
    assert len(saved_moves(CORRECTED / f"{name}.json")) == 1


def test_a_released_save_is_replayed_without_the_secrets_that_it_leaked(cli):
    path = CORRECTED / "secret-catch.json"
    (made,) = json.loads(path.read_text())["moves"]
    other, card = 1 - made["events"][0]["seat"], signs(made["events"][0]["takes"][0])
    assert card in cli("replay", path).out.partition("Bury")[2]
    assert card not in cli("replay", path, "--seat", other).out.partition("Bury")[2]
