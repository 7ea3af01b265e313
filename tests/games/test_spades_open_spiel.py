"""Spades against OpenSpiel, move for move. It departs in its leads of spades, its cap on bids, and its failed nils."""

import random

import pyspiel
import pytest

from helpers import game, texts

CARDS = [rank + suit for suit in "CDHS" for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split()]
ACTIONS = CARDS + [f"bid {number}" for number in range(14)]


@pytest.mark.parametrize("seed", range(3))
def test_spades_agrees_with_open_spiel(seed):
    ours, theirs, chance, scored = game("spades"), pyspiel.load_game("spades"), random.Random(seed), 0
    for _ in range(110):
        match, state = ours.start(seed=chance.getrandbits(32), dealer=3), theirs.new_initial_state()
        for cards in zip(*(match.cards("hand", seat) for seat in range(4)), strict=True):
            for card in cards:
                state.apply_action(ACTIONS.index(card))
        bids, played = [], []
        while not state.is_terminal():
            legal, extra = {ACTIONS[action] for action in state.legal_actions()}, set()
            if len(bids) in (2, 3):
                extra = {f"bid {number}" for number in range(14 - bids[-2], 14)}
            elif len(played) % 4 == 0 and any(card[-1] == "S" for card in played):
                extra = {card for card in match.cards("hand", match.player) if card[-1] == "S"}
            assert (match.player, texts(match)) == (state.current_player(), sorted(legal | extra))
            if len(bids) < 4:
                bids.append(chance.choice([1, 2, 3, 4, 5, 6] * 8 + [0]))
            else:
                played.append(chance.choice(sorted(legal)))
            move = played[-1] if played else f"bid {bids[-1]}"
            match.play(move)
            state.apply_action(ACTIONS.index(move))
        (finished,) = match.rounds
        if all(bids):
            assert finished.points == state.returns()[:2]
            scored += 1
    assert scored >= 90
