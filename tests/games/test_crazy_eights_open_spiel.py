"""Crazy Eights against OpenSpiel: the player to move, every list of legal moves and the final hands. Not the scores."""

import random

import pyspiel
import pytest

from helpers import game, texts

CARDS = [rank + suit for rank in "2 3 4 5 6 7 8 9 10 J Q K A".split() for suit in "CDHS"]
DRAW, PASS, NAME_CLUBS = 52, 53, 54


def their_moves(state, is_last_card):
    legal = state.legal_actions()
    cards = [CARDS[action] for action in legal if action < DRAW]
    eights = [card for card in cards if card[0] == "8" and not is_last_card]
    # With an empty stock OpenSpiel lets anyone pass, even with a card to play.
    others = ["draw"] * (DRAW in legal) + ["pass"] * (PASS in legal and not cards)
    return sorted([*set(cards) - set(eights), *(f"eight {card} {suit}" for card in eights for suit in "CDHS"), *others])


def their_hand(state, seat):
    """The observation begins with two flags for each card, of which the second says that it is held."""
    return {card for card, held in zip(CARDS, state.observation_tensor(seat)[1:104:2], strict=True) if held}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_crazy_eights_agrees_with_open_spiel(players):
    options = {"players": players, "max_draw_cards": 52, "reshuffle": False, "use_special_cards": False}
    ours, theirs = game("crazy-eights", players=players), pyspiel.load_game("crazy_eights", options)
    chance, blocked = random.Random(players), 0
    for seed in range(80):
        match, state = ours.start(seed=seed), theirs.new_initial_state()
        hands = [match.cards("hand", seat) for seat in range(players)]
        state.apply_action(state.legal_actions()[match.dealer])
        for cards in zip(*hands[match.player :], *hands[: match.player], strict=True):
            for card in cards:
                state.apply_action(CARDS.index(card))
        state.apply_action(CARDS.index(*match.cards("table")))
        while not match.rounds:
            seat, moves = match.player, match.moves()
            assert sorted(hands[seat]) == sorted(match.cards("hand", seat))
            assert (seat, texts(match)) == (state.current_player(), their_moves(state, len(hands[seat]) == 1))
            # Every other round is played without needless draws, so that somebody goes out.
            move = chance.choice([move for move in moves if move.cards and seed % 2] or moves)
            if move.name == "draw":
                hands[seat].append(match.cards("stock")[0])
                actions = [DRAW, CARDS.index(hands[seat][-1])]
            elif move.cards:
                hands[seat].remove(*move.cards)
                actions = [CARDS.index(*move.cards), *(NAME_CLUBS + "CDHS".index(suit) for suit in move.value or "")]
            else:
                actions = [PASS]
            match.play(move)
            for action in actions:
                state.apply_action(action)
        # OpenSpiel sees a block only when everyone has passed.
        blocked += all(hands)
        while all(hands) and not state.is_terminal():
            assert state.legal_actions() == [PASS]
            state.apply_action(PASS)
        assert state.is_terminal()
        assert [their_hand(state, seat) for seat in range(players)] == [set(hand) for hand in hands]
    assert 0 < blocked < 80
