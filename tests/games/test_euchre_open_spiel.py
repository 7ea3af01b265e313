"""Euchre against OpenSpiel, move for move. There the upcard may not be discarded, and going alone comes afterwards."""

import random

import pyspiel
import pytest

from helpers import game, texts

SUITS = {"Clubs": "C", "Diamonds": "D", "Hearts": "H", "Spades": "S"}
CHOICES = {"Pass": "pass", "Alone": "go-alone", "Partner": "with-partner"}
CHOICES |= {name: f"make-trumps {suit}" for name, suit in SUITS.items()}


def actions(state):
    """Return the legal actions by our names for them."""
    names = {action: state.action_to_string(action) for action in state.legal_actions()}
    return {CHOICES.get(name) or name[1].replace("T", "10") + name[0]: action for action, name in names.items()}


@pytest.mark.parametrize("stuck", [False, True])
def test_euchre_agrees_with_open_spiel(stuck):
    theirs = pyspiel.load_game("euchre", {"stick_the_dealer": stuck, "allow_lone_defender": False})
    match, chance = game("euchre", target=10**6, stick_the_dealer=stuck).start(seed=5), random.Random(5)
    margins = set()
    for number in range(300):
        state, dealer, (upcard,) = theirs.new_initial_state(), match.dealer, match.cards("drawn")
        state.apply_action(dealer)
        for cards in zip(*(match.cards("hand", (dealer + seat) % 4) for seat in range(4)), strict=True):
            for card in cards:
                state.apply_action(actions(state)[card])
        state.apply_action(actions(state)[upcard])
        while not state.is_terminal():
            discard = None
            if "go-alone" in texts(match) and "go-alone" not in actions(state):
                assert state.current_player() == dealer
                discards = [*actions(state), upcard]
                discard = chance.choice(discards[:-1])
                state.apply_action(actions(state)[discard])
            legal = actions(state)
            assert (match.player, texts(match)) == (state.current_player(), sorted(legal))
            (move,) = chance.choices([*legal], [6 if one == "pass" else 1 for one in legal])
            match.play(move)
            state.apply_action(legal[move])
            if discard:
                assert (match.player, texts(match)) == (dealer, sorted(discards))
                match.play(discard)
        assert len(match.rounds) == number + 1
        first, second = match.rounds[-1].points
        assert state.returns() == [first - second, second - first] * 2
        margins.add(abs(first - second))
    assert margins >= {1, 2}
