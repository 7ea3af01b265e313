import subprocess
import sys

import pytest

import cardrules
from cardrules_interpreter.engine import Level, Stop
from cardrules_interpreter.running import calling
from cardrules_interpreter.running.calling import caller_of
from cardrules_interpreter.running.thinking import CONSULTING, kind_of_bot
from helpers import game, program_of, random_play


@pytest.mark.parametrize("name", ["scopa", "koikoi", "hearts"])
def test_native_search_chooses_each_move_as_python_does(name):
    program, level = program_of(game(name)), Level("search", 8)
    for number, match in enumerate(random_play(game(name).start(2), 2, most=40)):
        sight = match.view(match.player)._sight
        given = (kind_of_bot(level), sight.core, sight.legal, [*sight.history], number, -1, [])
        assert len({caller_of(program, CONSULTING, native).call(*given, stop=Stop()) for native in (True, False)}) == 1


FAULTS = {
    "divides by zero": "scoring:\n  x:\n    points: 5 / (count(won) - 17)",
    "32 bits": "scoring:\n  x:\n    points: count(won) * 100000000 - 2000000000",
    "nobody": "steps:\n  x:\n    before: play\n    do: move table to last_taker.won",
    "no legal move": "change:\n  rules:\n    playable: hand where value > 3",
    "not enough cards": "steps:\n  x:\n    after: play\n    do: deal 1 to table",
    "for ever": "steps:\n  x:\n    after: deal\n    while: any(table)\n    do: show table",
    "more than 10,000 moves": "change:\n  rules:\n    table_size: 34\n    captures(card): groups(value of table, 60)",
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_the_same_located_error_on_both_engines(rule_file, message):
    loaded, errors = cardrules.load(rule_file("extends: scopa\n" + FAULTS[message])), []
    for how in ({"engine": "python"}, {"engine": "native"}, {"engine": "native", "jobs": 2}):
        with pytest.raises(cardrules.RulesError, match=message) as raised:
            cardrules.simulate(loaded, matches=200, seed=1, **how)
        errors.append(str(raised.value))
    assert errors[0] == errors[1] == errors[2] and ".yaml:" in errors[0]


def test_negative_division_and_the_64th_card_agree(rule_file):
    rules = """extends: families/fishing
change:
  deck:
    ranks: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
  rules:
    captures(card): combined(groups(value of table, card.value) + singles(table where value == 17 - card.value))
attributes:
  value: order(rank, ranks)
scoring:
  down: {points: (count(won) - 40) / 7 + 6}
  rest: {points: (count(won) - 40) mod -3 + (count(won) - 50) mod 4 + 2}
  last: {when: 16C in won}
"""
    loaded = cardrules.load(rule_file(rules))
    one, other = (
        cardrules.simulate(loaded, ["search:4", "random"], matches=3, seed=1, engine=e) for e in ("python", "native")
    )
    assert len(loaded.cards) == 64 and one._results.total == other._results.total


@pytest.mark.parametrize("ranks", [pytest.param(17, marks=pytest.mark.slow), 32], ids=["68 cards", "128 cards"])
def test_decks_of_two_words_agree(rule_file, ranks):
    rules = f"""extends: families/fishing
change:
  deck:
    ranks: {" ".join(map(str, range(1, ranks + 1)))}
  rules:
    captures(card): groups(value of table, card.value) + runs(value of table where value > card.value, 2)
attributes:
  value: order(rank, ranks)
scoring:
  pairs: {{points: "count(sets(rank of won, 2))"}}
  down: {{points: (count(won) - 90) / 7 + (count(won) - 80) mod -3 + 2 ^ count(won where value == 1)}}
  last: {{when: "highest(value of won) == {ranks}D and {ranks}C in won"}}
"""
    loaded = cardrules.load(rule_file(rules), {"target": 1})
    one, other = (
        cardrules.simulate(loaded, ["search:2", "random"], matches=1, seed=1, engine=e) for e in ("python", "native")
    )
    assert len(loaded.cards) == 4 * ranks and one._results.total == other._results.total
    assert other.to_dict()["engine"] == "native"


def test_the_cache_serves_a_second_process_and_mends_itself(tmp_path, monkeypatch):
    monkeypatch.setenv("CARDRULES_CACHE", str(tmp_path))

    def compiles(*more):
        command = [
            sys.executable,
            "-m",
            "cardrules",
            "simulate",
            "whist",
            "--engine",
            "native",
            "--matches",
            "3",
            *more,
        ]
        return "Compiling" in subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert compiles()
    assert not compiles("--set", "target=7")
    (file,) = tmp_path.iterdir()
    sound = file.read_bytes()
    file.write_bytes(sound[:500] + bytes(byte ^ 1 for byte in sound[500:600]) + sound[600:])
    assert compiles() and file.read_bytes() == sound


def test_without_the_extra_everything_plays_in_python(cli, monkeypatch):
    monkeypatch.setattr(calling, "is_installed", lambda: False)
    assert '"engine": "python"' in cli("simulate", "scopa", "--matches", 3, "--json").out
    refused = cli("simulate", "scopa", "--engine", "native")
    assert refused.status == 2 and '".[fast]"' in refused.err
    ran = cli("play", "scopa", "--seed", 1, typed="1\nhint\n")
    assert "answers within a second" in ran.err and "search:" in ran.out and "Hint:" in ran.out


def test_a_game_for_one_with_no_hidden_hand_runs_natively(rule_file):
    rules = "extends: scopa\nchange:\n  options:\n    players: {default: 1, choices: [1]}\n"
    rules += "  zones:\n    hand: {seen_by: all}"
    loaded = cardrules.load(rule_file(rules))
    one, other = (cardrules.simulate(loaded, ["search:4"], matches=2, seed=1, engine=e) for e in ("python", "native"))
    assert one._results.total == other._results.total and one.wins == [2] and "Rounds a match" in str(one)


FORBID = "import ctypes, sys\nif ctypes.CDLL(None).prctl(65, *map(ctypes.c_ulong, (1, 0, 0, 0))): sys.exit(77)\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs prctl")
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("simulate scopa --matches 3 --engine native --json", '"engine": "python"'),
        ("simulate scopa --matches 3 --json", '"engine": "python"'),
        ("play scopa --seats search:201,random --seed 1 --set target=1", "Final score"),
    ],
)
def test_where_executable_memory_is_forbidden_python_plays_and_says_so(line, expected):
    code = f"{FORBID}from cardrules.__main__ import main\nsys.exit(main())"
    ran = subprocess.run([sys.executable, "-c", code, *line.split()], capture_output=True, text=True)
    if ran.returncode == 77:
        pytest.skip("this kernel cannot forbid it")
    assert ran.returncode == 0 and expected in ran.stdout and "forbids executable memory" in ran.stderr
