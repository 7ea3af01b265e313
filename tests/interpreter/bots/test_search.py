"""What `search` adds to `flat`, which must itself stay as it was."""

import json
from pathlib import Path

import pytest

import cardrules
from cardrules_interpreter.engine import Level, Stop
from cardrules_interpreter.running.calling import caller_of
from cardrules_interpreter.running.thinking import CONSULTING, kind_of_bot
from helpers import game, play, program_of, random_play

FLAT = json.loads(Path(__file__).with_name("flat.json").read_text(encoding="utf-8"))


def choices(bot, match, seeds=5):
    return {str(cardrules.bot(bot).choose(match.view(match.player), seed)) for seed in range(seeds)}


@pytest.mark.parametrize("name", FLAT)
def test_flat_makes_the_moves_that_it_always_has(name):
    match = game(name).start(14)
    for number, move in enumerate(FLAT[name].split(", ")):
        assert str(cardrules.bot("flat:24").choose(match.view(match.player), number)) == move
        match.play(move)


def best_margin(match, seat):
    """Plain minimax, by the public API."""
    if match.rounds:
        return match.rounds[0].points[seat] - match.rounds[0].points[1 - seat]
    margins = (best_margin(play(match.copy(), move), seat) for move in match.moves())
    return max(margins) if match.player == seat else min(margins)


@pytest.mark.parametrize("name", ["scopa", "escoba"])
def test_an_endgame_whose_cards_are_known_is_played_perfectly(name):
    mattered = 0
    for seed in range(25):
        match = next(
            match for match in random_play(game(name, target=99).start(seed), seed) if not match.cards("stock")
        )
        while not match.rounds:
            margins = {move: best_margin(play(match.copy(), move), match.player) for move in match.moves()}
            chosen = cardrules.bot("search:60").choose(match.view(match.player), seed)
            assert margins[chosen] == max(margins.values())
            mattered += len({*margins.values()}) > 1
            match.play(chosen)
    assert mattered >= 20


def best_fate(match, seat):
    if match.rounds:
        return {(seat,): 1, (1 - seat,): -1}.get(tuple(match.winners), 0)
    fates = (best_fate(play(match.copy(), move), seat) for move in match.moves())
    return max(fates) if match.player == seat else min(fates)


@pytest.mark.parametrize("seed", [102, 316, 355, 415, 1022, 1117])
def test_a_known_endgame_is_played_for_the_match_where_the_margin_does_not_tell(seed):
    match = next(match for match in random_play(game("scopa", target=3).start(seed), seed) if not match.cards("stock"))
    after = {str(move): play(match.copy(), move) for move in match.moves()}
    fates = {move: best_fate(then, match.player) for move, then in after.items()}
    margins = {move: best_margin(then, match.player) for move, then in after.items()}
    assert len({fates[move] for move in after if margins[move] == max(margins.values())}) > 1
    assert {fates[move] for move in choices("search:60", match)} == {max(fates.values())}


@pytest.mark.parametrize("seed", [2, 8, 9, 13])
def test_a_match_that_can_be_won_on_the_spot_is_not_staked_on_more_points(seed):
    match = game("koikoi", rounds=1).start(seed)
    while "stop" not in map(str, match.moves()):
        match.play(cardrules.bot("greedy").choose(match.view(match.player), seed))
    assert [*play(match.copy(), "stop").winners] == [match.player]
    assert choices("search:100", match) == {"stop"}


def test_the_last_round_is_played_to_win_and_any_other_for_points(rule_file):
    """To wait is sure of 1 point. To bet brings 10 four times in five, and otherwise loses 1."""
    text = """language: 1
extends: families/base
deck: {suits: S, ranks: 1 2 3 4 5}
counters: {stake: {owner: player}}
moves: {bet: {do: set stake to (if top(stock).rank == 1 then -1 else 10)}, wait: {do: set stake to 1}, rest: {}}
round: {turn: choose bet or wait, pause: choose rest}
scoring: {pot: {points: stake}}
change: {match: {over: round >= ROUNDS}}
"""
    for rounds, best in (("1", "wait"), ("9", "bet")):
        assert choices("search:200", cardrules.load(rule_file(text.replace("ROUNDS", rounds))).start(1)) == {best}


def hearts(hands, won):
    return game("hearts").position(hand=hands, won=won, counters={"last_taker": 0})


def test_search_shoots_the_moon_where_flat_would_duck():
    """It has every point so far, and top cards that win the rest. The 2 of clubs would give the lead away."""
    hands = ["AH KH QH JH 10H 9H AD KD 2C", "3D 4D 5D 3S 4S 5S 3C 4C 5C"]
    hands += ["6D 7D 8D 6S 7S 8S 6C 7C 8C", "9D 10D JD 9S 10S JS 9C 10C JC"]
    won = ["QS 2H 3H 4H 5H 6H 7H 8H AS KS 2S AC KC QC QD 2D"]
    assert "2C" not in choices("search", hearts(hands, won))


def test_a_bid_makes_the_bidders_trumps_likely():
    loaded = game("coinche")
    code, layout, match = program_of(loaded).code("plain").names, program_of(loaded).layout, loaded.start(3)
    bidder = match.player
    sight = play(match, "bid 80 H").view(match.player)._sight
    odds = [0] * (len(layout.piles) * 32)
    assert code["read_calls"](sight.core, [*sight.history], [], 128, 1, odds) == 1
    unseen = [card for card in loaded.cards if card not in match.cards("hand", match.player)]
    weights = {card: odds[layout.hands[bidder] * 32 + loaded.cards.index(card)] for card in unseen}
    trumps, others = ([weights[card] for card in unseen if (card[-1] == "H") == way] for way in (True, False))
    assert sum(trumps) / len(trumps) > 30 > sum(others) / len(others)


@pytest.mark.parametrize(("name", "moves"), [("hearts", 44), ("euchre", 3)])
def test_both_engines_search_and_appraise_alike_with_habits_plans_and_hunches(name, moves):
    match = game(name).start(4)
    while moves > 0 or len(match.moves()) < 2:
        match.play(cardrules.bot("greedy").choose(match.view(match.player), 1))
        moves -= 1
    sight, reports = match.view(match.player)._sight, [[0] * 1000, [0] * 1000]
    for native, report in zip((True, False), reports, strict=True):
        given = (kind_of_bot(Level("search", 400)), sight.core, sight.legal, [*sight.history], 7, 0, report)
        caller_of(program_of(game(name)), CONSULTING, native).call(*given, stop=Stop(), changed=report)
    assert reports[0] == reports[1] and reports[0][0] > 0


def test_easy_grabs_where_the_others_think():
    """To take the 4 leaves a sweep to the other 3, which is sure to be in the last hand."""
    rest = [card for card in game("scopa").cards if card not in ("4D", "KS", "3H", "2C", "4C", "3S")]
    match = game("scopa", target=99).position(hand=["4D KS", "3H 2C"], table="4C 3S", won=[rest, []])
    assert choices("easy", match) == {"4D x 4C"} and choices("normal", match) == choices("hard", match) == {"KS"}


def test_each_level_beats_the_one_below():
    def share(first, second, matches):
        result = cardrules.simulate(game("scopa"), [first, second], matches=matches, seed=1, engine="native")
        return result.wins[0] / matches

    assert share("easy", "random", 100) > 0.75 and share("normal", "easy", 100) > 0.55
