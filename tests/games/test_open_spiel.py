"""Hearts and Oh Hell against OpenSpiel: every list of legal moves and every score, over seeded random rounds."""

import random

import pyspiel
import pytest

from helpers import game

RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()
HEARTS_CARDS = [rank + suit for rank in RANKS for suit in "CDHS"]
OH_HELL_ACTIONS = [rank + suit for rank in RANKS for suit in "CDSH"] + [f"bid {number}" for number in range(18)]
NO_PASS, LEFT, ACROSS, RIGHT = range(4)


def play_together(match, state, actions, first, pick):
    """Play one round in both programs and return our points. OpenSpiel's player 0 is our seat `first`."""
    players, before = match.game.players, len(match.rounds)
    while not state.is_terminal():
        ours = {move.cards[0] if move.cards else str(move): move for move in match.moves()}
        assert match.player == (first + state.current_player()) % players
        assert sorted(ours) == sorted(actions[action] for action in state.legal_actions())
        action = pick(state)
        match.play(ours[actions[action]])
        state.apply_action(action)
    assert len(match.rounds) == before + 1
    points = match.rounds[-1].points
    return points[first:] + points[:first]


def deal_alike(match, state, actions, first):
    players = match.game.players
    hands = [match.cards("hand", (first + seat) % players) for seat in range(players)]
    for cards in zip(*hands, strict=True):
        for card in cards:
            state.apply_action(actions.index(card))


def a_moon(start, chance):
    """Random play seldom shoots the moon, so look for a line of play that does."""
    for _ in range(300):
        state = start.clone()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
        if sum(26 - returned for returned in state.returns()) > 26:
            break
    line = state.history()
    return lambda state: line[state.move_number()]


@pytest.mark.parametrize("jack", [False, True])
@pytest.mark.parametrize("queen", [False, True])
@pytest.mark.parametrize("penalties", [False, True])
def test_hearts_agrees_with_open_spiel(jack, queen, penalties):
    ours = game(
        "hearts", target=10_000, jack_of_diamonds=jack, queen_breaks_hearts=queen, first_trick_penalties=penalties
    )
    theirs = pyspiel.load_game(
        "hearts", {"jd_bonus": jack, "qs_breaks_hearts": queen, "no_pts_on_first_trick": not penalties}
    )
    seed = 4 * jack + 2 * queen + penalties
    match, chance, moons = ours.start(seed=seed), random.Random(seed), 0

    def at_random(state):
        return chance.choice(state.legal_actions())

    for number in range(60):
        state, first = theirs.new_initial_state(), (match.dealer + 1) % 4
        state.apply_action([LEFT, RIGHT, ACROSS, NO_PASS][number % 4])
        deal_alike(match, state, HEARTS_CARDS, first)
        points = play_together(match, state, HEARTS_CARDS, first, at_random if number < 56 else a_moon(state, chance))
        # OpenSpiel returns 26 less the penalties, so that more is better.
        assert points == [26 - returned for returned in state.returns()]
        moons += sum(points) > 26
    assert moons


@pytest.mark.parametrize(
    ("players", "largest"),
    [(3, 10), (3, 17), (4, 10), (4, 12), (5, 10), (6, 8), (7, 7)],
)
@pytest.mark.parametrize("seed", range(3))
def test_oh_hell_agrees_with_open_spiel(players, largest, seed):
    match = game("oh-hell", players=players, largest_hand=largest).start(seed=seed)
    chance = random.Random(seed)
    for size in [*range(largest, 0, -1), *range(2, largest + 1)]:
        state = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": size}).new_initial_state()
        first = match.dealer
        state.apply_action(size)
        state.apply_action(0)  # Its dealer.
        deal_alike(match, state, OH_HELL_ACTIONS, first)
        state.apply_action(OH_HELL_ACTIONS.index(*match.cards("drawn")))
        points = play_together(match, state, OH_HELL_ACTIONS, first, lambda state: chance.choice(state.legal_actions()))
        assert points == state.returns()
    assert match.over
