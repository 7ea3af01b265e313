"""Hints and reviews: what they say, and that it comes from the seat's own knowledge."""

import pytest

import cardrules
from cardrules._table.sitting import Sitting
from cardrules._words.language import language
from cardrules_interpreter.engine import Level, advise
from helpers import game, play


def sitting(match, code="en"):
    return Sitting(match, ["human"] * match.game.players, language=language(code))


def hint(match, code="en"):
    table = sitting(match, code)
    return table.adviser().hint(table.ask_hint()())


def endgame(hands, table):
    named = " ".join([*hands, table]).split()
    rest = [card for card in game("scopa").cards if card not in named]
    return game("scopa").position(hand=hands, table=table, won=[rest, []])


def test_a_hint_names_the_sweep_that_the_other_move_would_leave():
    said = hint(endgame(["4D KS", "3H 2C"], "4C 3S"))
    assert said[0] == "Hint: K♠" and "It leaves the others no “Scope”." in said
    assert said[-1] == "4♦ takes 4♣ is worse by about 1 point."
    assert hint(endgame(["4D KS", "3H 2C"], "4C 3S"), "fr")[-1] == "4♦ prend 4♣ coûte environ 1 point."


def test_a_hint_names_the_card_that_it_wins():
    said = hint(endgame(["7C KS", "7H 2C"], "7D QS"))
    assert said[0] == "Hint: 7♣ takes 7♦" and "It wins “7 of diamonds”." in said


def test_moves_that_are_level_are_called_level():
    said = hint(endgame(["KC KS", "2H 2C"], "5C 6S"))
    assert len(said) == 3 and said[-1] in ("Level with it: K♣.", "Level with it: K♠.")


def test_a_hint_does_not_stake_a_won_match_on_more_points():
    match = game("koikoi", rounds=1).start(9)
    while "stop" not in map(str, match.moves()):
        match.play(cardrules.bot("greedy").choose(match.view(match.player), 9))
    stop, go_on = advise(match.view(match.player)._sight, Level("search", 400), 0)
    assert str(stop.move) == "stop" and go_on.worth > stop.worth and go_on.risks_match


def test_a_move_that_is_level_for_the_round_but_loses_the_match_is_not_called_level(rule_file):
    """Either way the other side ends the round a point ahead, but only with the bet does it reach the target."""
    text = """language: 1
extends: families/base
deck: {suits: S, ranks: 1 2}
counters: {stake: {}}
moves: {bet: {do: set stake to 5}, wait: {}}
round: {turn: choose bet or wait}
scoring: {pot: {points: stake + (if player == dealer then 1 else 0)}}
set: {target: 6}
"""
    match = cardrules.load(rule_file(text)).start(1)
    said = hint(match)
    assert said[0] == "Hint: Wait" and said[-1] == "Bet is worse for your chances in the match."
    seat, table = match.player, sitting(play(match, "bet"))
    assert table.adviser().review(table.ask_review(seat)()) == [
        "At your move 1, Bet put the match at risk. Better was Wait."
    ]


def test_a_review_counts_a_pass_as_one_move_and_does_not_judge_its_cards():
    match = game("hearts", target=1).start(0)
    while not match.over:
        match.play(match.moves()[0])
    decisions = sitting(match).ask_review(0)()
    assert [one.turn for one in decisions] == [*range(2, 15)] and {one.made.name for one in decisions} == {"play"}


@pytest.mark.parametrize(("name", "moves"), [("coinche", ["bid 80 H"]), ("hearts", [])])
def test_a_hint_that_weighs_bids_or_plans_sees_no_hidden_card_either(name, moves):
    match = play(game(name).start(3), *moves)
    while match.moves()[0].name == "pass" and name == "hearts" or len(match.moves()) < 2:
        match.play(match.moves()[0])
    view = match.view(match.player)
    twin = view.sample(1)
    assert twin.cards("hand", (view.seat + 1) % 4) != match.cards("hand", (view.seat + 1) % 4)
    one, other = (advise(each.view(view.seat)._sight, Level("search", 600), 7) for each in (match, twin))
    assert one == other and one[1:]


@pytest.mark.parametrize("code", ["en", "fr"])
def test_a_hint_is_the_same_whatever_the_cards_that_the_seat_cannot_see(code):
    scopa = game("scopa")
    deck = scopa.cards[::3] + scopa.cards[1::3] + scopa.cards[2::3]
    twin = [*deck[:3], *deck[20:23], *deck[6:20], *deck[3:6], *deck[23:]]
    one, other = (hint(scopa.start(1, 1, [cards]), code) for cards in (deck, twin))
    assert one == other and one[2:]


def test_a_review_finds_the_move_that_cost_most_and_spares_a_sound_round():
    def review(*moves):
        table = sitting(play(endgame(["4D KS", "3H 2C"], "4C 3S"), *moves))
        return table.adviser().review(table.ask_review(0)())

    (said,) = review("4D", "3H", "KS", "2C")
    assert said == "At your move 1, 4♦ takes 4♣ cost about 1 point. Better was K♠. It leaves the others no “Scope”."
    assert review("KS", "3H", "4D", "2C") == ["None of your moves in the last round was clearly worse than another."]


def test_the_plain_table_reviews_the_last_round(cli):
    typed = "review\n" + "1\n" * 18 + "review\n"
    said = cli("play", "scopa", "--seed", 3, "--seats", "human,easy", "--set", "target=99", typed=typed).out
    assert "No round is over yet." in said and 1 <= said.count("At your move") <= 3
