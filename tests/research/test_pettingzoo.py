import copy
import random
import runpy

import pytest
from pettingzoo.test import api_test, seed_test

import cardrules
from cardrules.pettingzoo import env
from helpers import GAMES, ROOT, game, play, random_play, shortened

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def short(name):
    return env(game(name), shortened(name, 1))


@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests(name):
    api_test(short(name), num_cycles=60)
    seed_test(lambda: short(name), num_cycles=20)


def allowed(table):
    return table.observe(table.agent_selection)["action_mask"].nonzero()[0]


def reachable(table):
    """Return the move that each sequence of actions makes."""
    moves, before = {}, table.match._position.moves_made
    for action in allowed(table):
        after = copy.copy(table)
        for name in ("match", "_half_made", "rewards", "_cumulative_rewards", "terminations"):
            setattr(after, name, copy.deepcopy(getattr(table, name)))
        after.step(action)
        made = list(after.match._position.indexes())[before:]
        rest = {(): table.match.moves()[made[0]]} if made else reachable(after)
        moves |= {(action, *later): move for later, move in rest.items()}
    return moves


@pytest.mark.parametrize("name", GAMES)
def test_action_sequences_reach_exactly_the_legal_moves_and_winners_are_rewarded(name):
    table, chance, rewards = short(name).unwrapped, random.Random(1), {}
    table.reset(seed=1)
    assert len(table.action_names) < 120
    begun = -1
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last(observe=False)
        if not over and begun != (begun := table.match._position.moves_made):
            ways = reachable(table)
            assert sorted(map(str, ways.values())) == sorted(map(str, table.match.moves()))
            assert {tuple(table.actions_of(move)): move for move in table.match.moves()} == ways
            if begun >= 80:
                # Random play does not end every game.
                while not table.match.over:
                    table.match.play(cardrules.bot("greedy").choose(table.match.view(table.match.player), 1))
                table._begin_move()
                continue
        table.step(None if over else chance.choice(allowed(table)))
    winners, sides = table.match.winners, table.match.game.sides
    expected = [0 if len(winners) == sides else 1 if seat % sides in winners else -1 for seat in range(len(rewards))]
    assert [rewards[agent] for agent in table.possible_agents] == expected


def at(position, name="scopa"):
    table = env(game(name)).unwrapped
    table.reset(options={"match": game(name).position(**position)})
    return table


def named(table, agent, part, names):
    values = table.observe(agent)["observation"][table.observation_parts[part]]
    return [name for name, value in zip(names, values, strict=True) if value]


def test_an_observation_shows_the_view_and_the_half_made_move():
    table, cards = at({"hand": ["QH 2C", "KS"], "table": "AC 3H 4S 5D"}), game("scopa").cards
    assert named(table, "player_0", "hand+0", cards) == ["2C", "QH"]
    assert named(table, "player_0", "hand+1", cards) == [] and named(table, "player_1", "hand+0", cards) == ["KS"]
    assert named(table, "player_1", "table", cards) == ["AC", "3H", "4S", "5D"]
    table.step(table.action_names.index("QH"))
    assert named(table, "player_0", "half-made move", table.action_names) == ["QH"]
    assert named(table, "player_1", "half-made move", table.action_names) == []
    assert [table.action_names[action] for action in allowed(table)] == ["AC", "3H"]
    with pytest.raises(cardrules.IllegalMove):
        table.step(table.action_names.index("2C"))


def test_hidden_cards_do_not_change_an_observation():
    one, other = (at({"hand": ["QH 2C", card], "table": "AC"}).observe("player_0") for card in ("KS", "7D"))
    assert (one["observation"] == other["observation"]).all()


def test_large_numbers_are_spelt_by_digits(rule_file):
    rules = "extends: whist\nmoves:\n  wager: {names: -12 to 120}\nsteps:\n  x: {before: play, do: choose wager}"
    table = env(rule_file(rules)).unwrapped
    table.reset(seed=1)
    assert len(table.action_names) < 70 and sorted(move.value for move in reachable(table).values()) == list(
        range(-12, 121)
    )


def test_the_example_runs(capsys):
    runpy.run_path(str(ROOT / "examples" / "random_agents.py"))["main"]()
    assert sorted(line[-2:] for line in capsys.readouterr().out.splitlines()) == ["+1", "-1"]


def same(one, other):
    return all((one[key] == other[key]).all() for key in ("observation", "action_mask"))


SECRETIVE = [(name, {}) for name in GAMES] + [("oh-hell", {"sealed_bids": True}), ("tarot", {"players": 5})]


@pytest.mark.parametrize(("name", "options"), SECRETIVE, ids=str)
def test_what_is_kept_up_in_play_is_what_a_view_or_a_fresh_episode_gives(name, options):
    table, late = (env(game(name, **options)).unwrapped for _ in range(2))
    table.reset(seed=2)
    chance = random.Random(2)
    for number in range(90):
        if table.match.over:
            break
        seat = chance.choice([table.match.player, chance.randrange(table.match.game.players)])
        agent, view = table.possible_agents[seat], table.match.view(seat)
        assert same(table.observe(agent), table.observation_of(view))
        for match in (table.match, view.sample(number)) if number % 9 == 0 else ():
            late.reset(options={"match": match})
            assert same(late.observe(agent), table.observe(agent))
        for action in table.actions_of(chance.choice(table.match.moves())):
            table.step(action)


def test_an_episode_leaves_the_match_that_it_copies_alone_and_may_be_over():
    match, table = game("scopa", target=1).start(1), env("scopa", {"target": 1})
    table.reset(options={"match": match})
    table.step(table.unwrapped.actions_of(str(match.moves()[0]))[0])
    assert match.view(0) == game("scopa", target=1).start(1).view(0) != table.unwrapped.match.view(0)
    list(random_play(match))
    table.reset(options={"match": match})
    assert all(table.terminations.values()) and table.rewards[f"player_{match.winners[0]}"] == 1


def test_what_belongs_to_another_game_or_moment_is_refused():
    table = at({"hand": ["QH 2C", "KS"], "table": "AC 3H 4S 5D"})
    for other in (game("scopa", target=3).start(1), game("hearts").start(1), "scopa"):
        with pytest.raises(ValueError, match="rules and options"):
            table.reset(options={"match": other})
        with pytest.raises(ValueError, match="rules and options"):
            table.observation_of(other if isinstance(other, str) else other.view(0))
    with pytest.raises(cardrules.IllegalMove, match="do not hold"):
        table.actions_of("KS")
    table.step(table.action_names.index("QH"))
    assert [table.action_names[action] for action in table.actions_of("QH x 3H 5D")] == ["3H"]
    with pytest.raises(cardrules.IllegalMove, match="rule out 2C"):
        table.actions_of("2C")


def test_the_order_of_calls_is_still_enforced():
    for call in (lambda table: table.last(), lambda table: table.agents, lambda table: table.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            call(env("scopa"))


def test_a_policy_is_seated_as_a_bot_in_a_game_whose_moves_take_several_actions(capsys):
    example = runpy.run_path(str(ROOT / "examples" / "trained_policy.py"))
    match = game("scopa").position(hand=["QH", "KS"], table="AC 3H 4S 5D")
    assert not play(match, example["Policy"](game("scopa")).choose(match.view(0), 1)).cards("hand", 0)
    example["main"](1)
    assert "of 2 rounds" in capsys.readouterr().out


def test_wrong_ways_to_start_from_a_position_are_told():
    table, match = env("scopa"), game("scopa").start(1)
    for call, message in (
        (lambda: table.unwrapped.actions_of(match.moves()[0]), "call `reset` first"),
        (lambda: table.reset(options=match), "must be a dictionary"),
        (lambda: table.reset(options={"match": match.view(0)}), "view.sample"),
    ):
        with pytest.raises(ValueError, match=message):
            call()
