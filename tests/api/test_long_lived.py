"""What a server needs: threads, bounded memory, bots that can be stopped, and objects that travel."""

import copy
import gc
import pickle
import random
import signal
import subprocess
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import cardrules
from cardrules._table.sitting import Sitting
from cardrules.pettingzoo import env
from cardrules_interpreter.engine import Level, Stop, Stopped, think
from cardrules_interpreter.running import calling
from helpers import game, history, program_of, random_play


@pytest.fixture
def restless():
    """Threads change over as often as they can."""
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(before)


def story(loaded, seed):
    match, told = loaded.start(seed), []
    for number in range(25):
        view = match.view(match.player)
        with pytest.raises(cardrules.IllegalMove) as refused:
            match.play(next(card for card in loaded.cards if card not in view.cards("hand", view.seat)))
        told += [view.to_dict(), str(refused.value)]
        match.play(cardrules.bot("search:201" if number % 8 == 0 else "greedy").choose(view, number))
    return told


def test_threads_share_a_game_from_its_first_use(restless):
    with ThreadPoolExecutor(6) as pool:
        shared = cardrules.load("scopa", {"napola": True})
        told = list(pool.map(story, [shared] * 6, range(6)))
    assert told == [story(game("scopa", napola=True), seed) for seed in range(6)]


def test_threads_share_a_match_and_no_move_is_lost(restless):
    match, made = game("hearts").start(1), []

    def hurry(seed):
        for _ in range(60):
            view, move = match.view(seed % 4), random.Random(seed).choice(match.moves())
            assert sum(zone["count"] for zone in view.to_dict()["zones"]["hand"]) <= 52
            try:
                match.play(move)
            except cardrules.IllegalMove:
                continue
            made.append(str(move))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(hurry, range(4)))
    assert len(made) >= 60 and sorted(made) == sorted(map(str, history(match)))


def test_questions_leave_nothing_behind_in_a_game():
    match = game("scopa").position(hand=["7D", "2C"], table="7C 4H 3S")

    def objects_after(refusals):
        for _ in range(refusals):
            with pytest.raises(cardrules.IllegalMove):
                match.play("7D x 4H 3S")
        gc.collect()
        return len(gc.get_objects())

    assert -objects_after(5) + objects_after(100) < 100


def test_a_game_that_is_let_go_is_freed_with_its_machine_code():
    loaded = cardrules.load("whist", {"target": 3})
    cardrules.simulate(loaded, matches=1, engine="native")
    program = program_of(loaded)
    kept = [weakref.ref(part) for part in (program, program.rules, *calling._loaded[program.code("random")].values())]
    del loaded, program
    for _ in range(2):
        gc.collect()
    assert [reference() for reference in kept] == [None] * 3


def test_moves_that_name_ever_new_numbers_are_not_kept_for_ever(rule_file):
    rules = "extends: whist\ncounters: {n: {}}\nmoves: {up: {names: n to n + 999, do: add 1000 to n}}\n"
    match = cardrules.load(rule_file(rules + "steps: {x: {before: play, while: n < 20000, do: choose up}}")).start(1)
    for number in range(20):
        match.play(f"up {1000 * number}")
    assert len(match._position.codec.by_head) < 5000


@pytest.mark.parametrize("native", [True, False], ids=["native", "python"])
def test_a_bots_thinking_can_be_stopped(native, monkeypatch):
    monkeypatch.setattr(calling, "is_installed", lambda: native)
    match, stop = cardrules.load("hearts").start(1), Stop()
    sight = match.view(match.player)._sight
    think(sight, Level("search", 201), 1)
    threading.Timer(0.1, stop.now).start()
    with pytest.raises(Stopped):
        think(sight, Level("search", 10_000_000), 1, stop)


def test_closing_a_sitting_stops_its_bot():
    sitting = Sitting(game("hearts").start(1), ["search:10000000"] * 4)
    with ThreadPoolExecutor(1) as pool:
        thinking = pool.submit(sitting.consult())
        sitting.close()
        with pytest.raises(Stopped):
            thinking.result(60)


def test_an_undo_stops_one_thought_and_the_next_runs():
    sitting = Sitting(game("scopa").start(3), ["human", "search:10000000"])
    sitting.play_listed(0)
    with ThreadPoolExecutor(1) as pool:
        thinking = pool.submit(sitting.consult())
        assert sitting.undo()
        with pytest.raises(Stopped):
            thinking.result(60)
    assert sitting.ask_hint()().moves[0] in sitting.position.moves()


def test_ctrl_c_ends_a_long_search():
    command = [sys.executable, "-u", "-m", "cardrules", "play", "hearts", "--seats", "search:10000000", "--plain"]
    match = game("hearts").start(1)
    cardrules.bot("search").choose(match.view(match.player), 1)
    # A shell that runs the tests in the background makes its children deaf to the signal.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        try:
            process.stdout.readline()
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            # The search itself would take minutes.
            assert "The seed was" in process.communicate(timeout=30)[0] and process.returncode == 130
        finally:
            process.kill()


KNOWN_HOLDER = """\
language: 1
name: The holder of the two of clubs must play it
extends: decks/french
rules: {players: 4}
zones:
  stock: {seen_by: nobody, ordered: true}
  hand: {owner: player, seen_by: owner}
  won: {owner: player, seen_by: all}
counters: {opener: {holds: player}}
moves:
  bid: {names: 0 to 3}
  open: {card: hand where it == 2C, do: move card to won}
round:
  deal: deal 13 to each hand
  announce: set opener to first(seats where 2C in hand)
  bidding: {each: player, do: choose bid}
  to_opener: set player to opener
  turn: choose open
scoring: {n: {points: count(won)}}
match: {standing: 6 / count(opener.hand + opener.won where it == 2C) + total}
"""


@pytest.mark.parametrize("seats", ["greedy", "search:40"])
def test_a_fault_in_an_imagined_deal_never_stops_a_real_match(rule_file, seats):
    results = [
        cardrules.simulate(rule_file(KNOWN_HOLDER), [seats], matches=8, seed=1, engine=e) for e in ("python", "native")
    ]
    assert results[0].wins == results[1].wins == [8] and results[0]._results.total == results[1]._results.total


def test_nor_does_it_stop_a_table_or_a_hint(cli, rule_file):
    ran = cli("play", rule_file(KNOWN_HOLDER), "--seed", 1, typed="hint\n1\n1\n")
    assert ran.status == 0 and "Hint: Bid" in ran.out and "Final score" in ran.out


def travellers(rules):
    match = list(random_play(cardrules.load(rules).start(3), most=9))[-1]
    table = env(match.game)
    table.reset(seed=2)
    table.step(table.observe(table.agent_selection)["action_mask"].argmax())
    return match.game, match, match.view(match.player), table


REPORT = """
def report(game, match, view, table):
    import cardrules
    for _ in range(40):
        match.play(cardrules.bot("greedy").choose(match.view(match.player), 1))
        table.step(table.observe(table.agent_selection)["action_mask"].argmax())
    seen = table.observe(table.agent_selection)["observation"].tolist()
    chosen = cardrules.bot("search:9").choose(view, 1)
    return str([game.options, match.game is game, match.view(0).to_dict(), view.to_dict(), chosen, seen])
"""


def test_games_matches_views_and_environments_can_be_copied_and_pickled(rule_file, tmp_path):
    names, rules = {}, rule_file("extends: scopa\nset: {target: 50}\nscoring: {kings: {most: count(won)}}")
    exec(REPORT, names)
    originals = travellers(rules)
    pickled, copies = pickle.dumps(originals), copy.deepcopy(originals)
    (tmp_path / "variant.yaml").unlink()
    expected = names["report"](*originals)
    assert names["report"](*copies) == names["report"](*pickle.loads(pickled)) == expected
    code = f"{REPORT}\nimport pickle, sys\nprint(report(*pickle.load(sys.stdin.buffer)))"
    elsewhere = subprocess.run([sys.executable, "-c", code], input=pickled, capture_output=True)
    assert elsewhere.stdout.decode().strip() == expected, elsewhere.stderr


def test_a_pickled_view_holds_no_hidden_card():
    scopa = game("scopa")
    decks = [scopa.cards, [*scopa.cards[:-2], *scopa.cards[:-3:-1]]]
    one, other = (pickle.dumps(scopa.start(seed, 1, [deck]).view(0)) for seed, deck in enumerate(decks))
    assert one == other


def test_threads_may_save_to_one_file_at_once(tmp_path):
    match, path = cardrules.load("scopa").start(1), tmp_path / "one.json"
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: match.save(path, overwrite=True), range(60)))
    assert cardrules.resume(path).view(0) == match.view(0) and list(tmp_path.iterdir()) == [path]
