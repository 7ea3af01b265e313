"""Skat against OpenSpiel: legal cards, trick winners, the early end of null and card points, over seeded random rounds.

OpenSpiel has no auction, always picks up the skat and knows no game values.
"""

import random

import pyspiel
import pytest

from helpers import game, play, texts

CARDS = [rank + suit for suit in "DHSC" for rank in "7 8 9 Q K 10 A J".split()]
PASS = 32
GAMES = {"diamonds": 33, "hearts": 34, "spades": 35, "clubs": 36, "grand": 37, "null": 38}
# Auctions that forehand, middlehand and rearhand win at 18.
AUCTIONS = [["pass", "pass", "take"], ["bid 18", "pass", "pass"], ["pass", "bid 18", "pass"]]


@pytest.mark.parametrize("declarer", range(3))
@pytest.mark.parametrize("kind", GAMES)
def test_skat_agrees_with_open_spiel(kind, declarer):
    chance, theirs = random.Random(f"{kind} {declarer}"), pyspiel.load_game("skat")
    for _ in range(25):
        deck, state = chance.sample(CARDS, 32), theirs.new_initial_state()
        match = play(game("skat", rounds=1).start(seed=1, dealer=2, decks=[deck]), *AUCTIONS[declarer], "pick-up")
        for action in [*map(CARDS.index, deck), *[PASS] * declarer, GAMES[kind]]:
            state.apply_action(action)
        assert sorted(match.cards("hand", declarer)) == sorted(CARDS[action] for action in state.legal_actions())
        skat = chance.sample(match.cards("hand", declarer), 2)
        play(match, "discard " + " ".join(skat), f"declare {kind} plain")
        for card in skat:
            state.apply_action(CARDS.index(card))
        while not state.is_terminal():
            assert not match.rounds and match.player == state.current_player()
            assert texts(match) == sorted(CARDS[action] for action in state.legal_actions())
            action = chance.choice(state.legal_actions())
            state.apply_action(action)
            match.play(CARDS[action])
        (round,), returned = match.rounds, state.returns()[declarer]
        assert (round.points[declarer] > 0) == (returned > 0)
        if kind == "null":
            assert round.points[declarer] == {0.25: 23, -0.25: -46}[returned]
        else:
            assert match.view(0).to_dict()["counters"]["points"] == pytest.approx(60 + 120 * returned)
