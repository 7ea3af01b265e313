"""`view.sample`: a match that fits what a seat has seen, and holds no true secret."""

import pickle
import random

import pytest

import cardrules
from helpers import GAMES, game, play, random_play


def piles(match):
    return {pile: match.cards(*pile) for pile in match.game._engine.piles}


@pytest.mark.parametrize("name", GAMES)
def test_a_sample_gives_the_seat_the_same_view_and_plays_on(name):
    loaded = game(name)
    for number, match in enumerate(random_play(loaded.start(6), 6, most=80)):
        if number % 13 == 0:
            view = match.view(number % loaded.players)
            sample = view.sample(number)
            assert sample.view(view.seat) == view and sample.rounds == match.rounds
            assert sorted(card for cards in piles(sample).values() for card in cards) == sorted(loaded.cards)
            for seat in range(loaded.players):
                assert sample.view(seat).cards("hand", seat) == sample.cards("hand", seat)
            for later in random_play(sample, number, most=12):
                assert later.view(later.player).moves() == later.moves()


def test_a_sample_depends_on_the_view_and_the_seed_alone():
    scopa = game("scopa")
    deck = random.Random(1).sample(scopa.cards, 40)
    twin = [*deck[:3], *deck[20:23], *deck[6:20], *deck[3:6], *deck[23:]]
    one, other = (scopa.start(seed, 1, [cards]).view(0) for seed, cards in ((1, deck), (2, twin)))
    assert one == other and piles(one.sample(5)) == piles(other.sample(5)) != piles(one.sample(6))
    ends = [list(random_play(view.sample(5), 1))[-1] for view in (one, other)]
    assert ends[0].rounds == ends[1].rounds and len(ends[0].rounds) > 1


def test_a_sample_keeps_voids_and_passed_cards_and_tells_the_others_no_more():
    match = play(game("whist").position(hand=["2H 3H 4S", "5S 6S 7S", "8H 9H 2C", "KH 3C 4C"]), "2H", "5S")
    assert not any(card.endswith("H") for seed in range(40) for card in match.view(2).sample(seed).cards("hand", 1))

    match = list(random_play(game("hearts").start(1), most=3))[-1]
    seat = next(seat for seat in range(4) if match.cards("passed", seat))
    sample, passed = match.view(seat).sample(1), match.cards("passed", seat)
    assert sample.cards("passed", seat) == passed
    assert not any(f"'{card}'" in str(sample.view((seat + 2) % 4).to_dict()) for card in passed)


def test_a_sample_is_copied_pickled_and_sampled_again_but_not_saved(tmp_path):
    sample = next(match for match in random_play(game("briscola").start(1)) if match.cards("won", 0)).view(0).sample(1)
    play(sample, sample.moves()[0])
    assert pickle.loads(pickle.dumps(sample)).view(1) == sample.view(1) == sample.view(1).sample(2).view(1)
    assert cardrules.bot("search:8").choose(sample.view(sample.player), 1) in sample.moves()
    with pytest.raises(cardrules.SaveError, match="sampled match"):
        sample.save(tmp_path / "sample.json")
    assert not list(tmp_path.iterdir())


def test_a_finished_match_has_a_sample_too():
    match = list(random_play(game("scopa", target=1).start(1)))[-1]
    assert (match.view(0).sample(1).winners, match.over) == (match.winners, True)
    with pytest.raises(ValueError, match="whole number"):
        match.view(0).sample("one")


def test_a_seat_that_cannot_tell_which_decision_has_come_gets_no_sample(rule_file):
    text = "extends: whist\nmoves: {boast: {}}\nsteps: {brag: {before: play_card, when: AS in hand, do: choose boast}}"
    match = cardrules.load(rule_file(text)).start(1)
    assert match.view(match.player).sample(1).moves() == match.moves()
    with pytest.raises(ValueError, match="only the mover"):
        match.view((match.player + 1) % 4).sample(1)
