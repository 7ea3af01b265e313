"""Cribbage against OpenSpiel: the player to move, every list of legal moves, and the totals after each round."""

import random

import pyspiel

from helpers import game, texts

THEIRS = pyspiel.load_game("cribbage", {"players": 2, "winner_bonus_reward": 0.0})


def cards_of(state, action):
    return frozenset(
        word.replace("T", "10")
        for word in state.action_to_string(action).removeprefix("Deal ").removeprefix("Choose ").split()
    )


def actions(state):
    return {cards_of(state, action): action for action in state.legal_actions()}


def deal(state, card):
    state.apply_action(actions(state)[frozenset([card])])


def play_together(match, state, chance):
    """Play one round in both, or as much of it as we play. Return the points that only OpenSpiel gives the crib."""
    before, starter, hands = len(match.rounds), match.cards("stock")[0], [match.cards("hand", seat) for seat in (0, 1)]
    for card in hands[0] + hands[1]:
        deal(state, card)
    # OpenSpiel's player 0 always discards first.
    discards = []
    for seat in (0, 1):
        assert state.current_player() == seat
        discards.append(chance.choice(list(legal := actions(state))))
        state.apply_action(legal[discards[-1]])
        hands[seat] = set(legal)
    for _ in range(2):
        ours = {frozenset(move.cards): move for move in match.moves()}
        assert set(ours) == hands[match.player]
        match.play(ours[discards[match.player]])
    deal(state, starter)
    while len(match.rounds) == before:
        say_go(state)
        legal = {min(cards): action for cards, action in actions(state).items()}
        assert (match.player, texts(match)) == (state.current_player(), sorted(legal))
        match.play(card := chance.choice(sorted(legal)))
        state.apply_action(legal[card])
    say_go(state)
    suits = {card[-1] for cards in discards for card in cards}
    return 4 * (len(suits) == 1 and starter[-1] not in suits)


def say_go(state):
    while state.current_player() >= 0 and list(actions(state)) == [{"Pass"}]:
        state.apply_action(*state.legal_actions())


def test_cribbage_agrees_with_open_spiel():
    chance, rounds, flushes = random.Random(1), 0, 0
    for seed in range(40):
        match, state, extra = game("cribbage").start(seed=seed, dealer=0), THEIRS.new_initial_state(), [0, 0]
        # Its four-card flushes in the crib may end its match before ours.
        while not match.over and not (any(extra) and max(state.returns()) > 90):
            dealer = match.dealer
            flush = play_together(match, state, chance)
            extra[dealer] += 0 if match.over else flush
            ours = [score + more for score, more in zip(match.scores, extra, strict=True)]
            if match.over:
                # It adds all three shows before the match can end.
                assert state.is_terminal() and all(
                    one <= other for one, other in zip(ours, state.returns(), strict=True)
                )
            else:
                assert ours == state.returns()
                rounds += 1
        flushes += any(extra)
    assert rounds >= 300 and flushes
