"""Gin Rummy against OpenSpiel: the player to move and the legal moves up to the knock, and then the score."""

import random
from collections import Counter

import pyspiel

from helpers import game, texts

CARDS = [rank + suit for suit in "SCDH" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
TAKE, DRAW, PASS, KNOCK = range(52, 56)
NAMES = {TAKE: "take", DRAW: "draw", PASS: "refuse"}
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def deadwood_without(hand, card):
    """OpenSpiel's figure for eleven cards is sometimes too high, so only ten are ever asked about."""
    return UTILS.min_deadwood([CARDS.index(one) for one in hand if one != card])


def endings(state):
    """Return the knocker's deadwood and return, for each way to meld, if the defender then does the best."""
    knocker = state.current_player()

    def best(state):
        if state.is_terminal():
            return state.returns()[knocker]
        # Melds may be laid in any order, so one order is enough.
        last = state.history()[-1]
        actions = [action for action in state.legal_actions() if not KNOCK < action < last]
        return min((best(state.child(action)) for action in actions), default=1000)

    def melded(state, last):
        for action in state.legal_actions():
            if action == PASS:
                yield state.deadwood()[knocker], best(state.child(PASS))
            elif action > last:
                yield from melded(state.child(action), action)

    return list(melded(state, KNOCK))


def play_together(match, state, chance):
    """Play one round in both, mostly with sense so that it comes to a knock, and say how it ended."""
    first, taken, takes = match.player, None, 0
    for card in (*match.cards("hand", first), *match.cards("hand", 1 - first), *match.cards("table")):
        state.apply_action(CARDS.index(card))
    while not match.rounds:
        assert match.player == (first + state.current_player()) % 2
        hand, legal = match.cards("hand", match.player), state.legal_actions()
        if len(hand) == 10:
            assert texts(match) == sorted(NAMES[action] for action in legal)
            top = match.cards("table")[0]
            helps = deadwood_without([*hand, top], None) < deadwood_without(hand, None) - 5
            # OpenSpiel ends the round at the 50th card from the pile.
            action = TAKE if TAKE in legal and helps and takes < 49 else max(legal)
            taken, takes = top if action == TAKE else None, takes + (action == TAKE)
            state.apply_action(action)
            if action == DRAW:
                state.apply_action(CARDS.index(match.cards("stock")[0]))
            match.play(NAMES[action])
            continue
        # OpenSpiel lets the card just taken be thrown back.
        left = {CARDS[action]: deadwood_without(hand, CARDS[action]) for action in legal if action < 52}
        left.pop(taken, None)
        assert texts(match) == sorted([*left, *(f"knock {card}" for card in left if left[card] <= 10)])
        card = min(left, key=left.get) if chance.random() < 0.95 else chance.choice(list(left))
        if left[card] > 10 or KNOCK not in legal or (left[card] and chance.random() < 0.3):
            match.play(card)
            state.apply_action(CARDS.index(card))
            continue
        knocker, defender = match.player, match.cards("hand", 1 - match.player)
        match.play(f"knock {card}")
        state.apply_action(KNOCK)
        state.apply_action(CARDS.index(card))
        theirs = max(points for own, points in endings(state) if own == left[card])
        ours = match.rounds[-1].points[knocker] - match.rounds[-1].points[1 - knocker]
        # OpenSpiel has no undercut on a tie, and lays off at most two cards at one end of a run.
        if ours < (theirs or -25) and may_lay_off_three([one for one in hand if one != card], defender):
            return "three laid off"
        assert ours == (theirs or -25), (hand, card, defender)
        return "gin" if not left[card] else "knock" if ours > 0 else "undercut"
    # OpenSpiel would still let the next player take the last discard, to knock with it.
    assert match.rounds[-1].points == [0, 0] and DRAW not in state.legal_actions()
    return "dead"


def may_lay_off_three(knocker, defender):
    suits = (CARDS[at : at + 13] for at in range(0, 52, 13))
    owners = ["".join("k" if card in knocker else "d" if card in defender else "-" for card in suit) for suit in suits]
    return any("kkkddd" in suit or "dddkkk" in suit for suit in owners)


def test_gin_rummy_agrees_with_open_spiel():
    ours, theirs, chance = game("gin-rummy"), pyspiel.load_game("gin_rummy"), random.Random(1)
    ends = Counter(play_together(ours.start(seed=seed), theirs.new_initial_state(), chance) for seed in range(300))
    assert ends["knock"] > 150 and ends["gin"] and ends["undercut"]
