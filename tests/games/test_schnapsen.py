import random
from collections import Counter

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

POINTS = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0}


def worth(card):
    return POINTS[card[:-1]]


def hearts(hand, options=None, counters=None, **given):
    return game("schnapsen", **options or {}).position(hand=hand, counters={"trump": "H", **(counters or {})}, **given)


class Reference:
    """One round, from the rule book. It chooses the moves, and checks what the match offers at each."""

    def __init__(self, seed, automatic_claims=False, sharp=False, sixty_six=False):
        self.automatic, self.sharp, self.sixty_six = automatic_claims, sharp, sixty_six
        rules = game("schnapsen", automatic_claims=automatic_claims, sharp=sharp, sixty_six=sixty_six)
        self.chance = random.Random(seed)
        deck, more = self.chance.sample(rules.cards, 24 if sixty_six else 20), 3 if sixty_six else 2
        self.match = rules.start(dealer=1, decks=[deck])
        self.hands = [deck[:3] + deck[7 : 7 + more], deck[3:6] + deck[7 + more : 7 + 2 * more]]
        self.talon, self.trump = [*deck[7 + 2 * more :], deck[6]], deck[6][-1]
        self.gained, self.tricks, self.closer, self.at_closing = [0, 0], [0, 0], None, None

    def points(self, seat):
        return self.gained[seat] if self.tricks[seat] else 0

    def is_open(self):
        return bool(self.talon) and self.closer is None

    def choose(self, seat, legal):
        assert (self.match.player, texts(self.match)) == (seat, sorted(legal))
        odds = {"claim": 3 if self.points(seat) >= 66 else 0.1, "close": 0.3, "marry": 5, "exchange": 5}
        move = self.chance.choices(legal, [odds.get(move.split()[0], 1) for move in legal])[0]
        self.match.play(move)
        return move

    def leads(self, seat):
        hand, lowest = self.hands[seat], ("9" if self.sixty_six else "J") + self.trump
        legal = hand + ["close"] * self.is_open() + ["claim"] * (any(self.tricks) and not self.automatic)
        if self.tricks[seat] or not self.sharp:
            legal += [f"exchange {lowest}"] * (self.is_open() and lowest in hand)
            if self.is_open() or not self.sixty_six:
                legal += [f"marry {rank}{s}" for s in "DHSC" if {f"K{s}", f"Q{s}"} <= set(hand) for rank in "KQ"]
        return legal

    def answers(self, seat, lead):
        hand = self.hands[seat]
        suit = [card for card in hand if card[-1] == lead[-1]]
        higher, trumps = [c for c in suit if worth(c) > worth(lead)], [c for c in hand if c[-1] == self.trump]
        return hand if self.is_open() else higher or suit or trumps or hand

    def claims(self, seat):
        return self.points(seat) >= 66 if self.automatic else self.choose(seat, ["claim", "play-on"]) == "claim"

    def play(self):
        """Return the last player on lead, and whether that player claimed."""
        seat = 0
        while self.hands[seat]:
            move, other = self.choose(seat, self.leads(seat)), 1 - seat
            lead = move.split()[-1]
            if move == "claim":
                return seat, True
            if move == "close":
                self.closer, self.at_closing = seat, (self.tricks[other], self.points(other))
                continue
            self.hands[seat].remove(lead)
            if move.startswith("exchange"):
                self.hands[seat].append(self.talon[-1])
                self.talon[-1] = lead
                continue
            if move.startswith("marry"):
                self.gained[seat] += 40 if lead[-1] == self.trump else 20
                if self.claims(seat):
                    return seat, True
            answer = self.choose(other, self.answers(other, lead))
            self.hands[other].remove(answer)
            if worth(answer) > worth(lead) if answer[-1] == lead[-1] else answer[-1] == self.trump:
                seat = other
            self.tricks[seat] += 1
            self.gained[seat] += worth(lead) + worth(answer)
            self.gained[seat] += 10 * (self.sixty_six and not self.hands[seat] and self.closer is None)
            for drawer in (seat, 1 - seat) * self.is_open():
                self.hands[drawer].append(self.talon.pop(0))
            if self.automatic and self.claims(seat):
                return seat, True
        return seat, self.claims(seat)

    def result(self):
        """Return the ending, who scores, and how much."""
        seat, claimed = self.play()
        other, is_true = 1 - seat, claimed and self.points(seat) >= 66
        if is_true and self.closer != other:
            tricks, points = self.at_closing or (self.tricks[other], self.points(other))
            return "closer's claim" if self.at_closing else "claim", seat, 3 if not tricks else 2 if points < 33 else 1
        if claimed and not is_true and self.closer != seat:
            return "false claim", other, 2 if self.tricks[other] else 3
        if self.at_closing:
            return "failed closing", 1 - self.closer, 2 if self.at_closing[0] else 3
        return "last trick", seat, 1


@pytest.mark.parametrize(
    ("variant", "rounds"), [(None, 250), ("automatic_claims", 100), ("sharp", 100), ("sixty_six", 100)]
)
def test_random_rounds_follow_the_rule_book(variant, rounds):
    endings = Counter()
    for seed in range(rounds):
        reference = Reference(seed, **{variant: True} if variant else {})
        ending, seat, points = reference.result()
        assert reference.match.scores == [points * (seat == side) for side in (0, 1)], seed
        assert (reference.match.dealer, reference.match.player) == (0, 1)
        endings[ending] += 1
    assert len(endings) == 5 - (variant == "automatic_claims"), endings


@pytest.mark.parametrize(("lost", "points"), [("", 3), ("AD 10D AC 9C", 2), ("AD 10D KD KC JD JC", 1)])
def test_a_true_claim_scores_by_what_the_opponent_has(lost, points):
    won = ["AS 10S AH 10H 10C KS KH QH QS 9S", lost]
    match = hearts(["JS", "JH"], {"sixty_six": True}, {"last_taker": 0}, won=won)
    assert play(match, "claim").scores == [points, 0]


@pytest.mark.parametrize(("won", "scores"), [("AS 10S JD JC", [0, 3]), ("AS 10S QD JC", [3, 0])])
def test_65_is_not_enough_and_66_is(won, scores):
    assert play(hearts(["KH QH", "JS QS"], won=[won, ""]), "marry KH", "claim").scores == scores


def test_marriages_count_only_with_a_trick():
    match = hearts(["KH QH", "JS JC"], counters={"marriages": [40, 0]})
    assert play(match, "marry KH", "claim").scores == [0, 3]


@pytest.mark.parametrize(("won", "scores"), [("AD 10D AC 10C", [0, 3]), ("QD JD", [2, 0])])
def test_the_closers_opponent_may_claim_rightly_or_wrongly(won, scores):
    counters = {"closer": 0, "last_taker": 1, "marriages": [0, 40]}
    match = hearts(["JS", "JH"], counters=counters, player=1, won=["AS KS", won], stock="QS AH")
    assert play(match, "claim").scores == scores


@pytest.mark.parametrize(("sixty_six", "scores"), [(False, [0, 2]), (True, [2, 0])])
def test_the_last_trick_is_worth_ten_in_sixty_six(sixty_six, scores):
    match = hearts(["AH", "JS"], {"sixty_six": sixty_six}, won=["AS 10S AD 10D JD JC", "QD QC"])
    assert play(match, "AH", "JS", "claim").scores == scores


def test_the_opponent_sees_the_turned_up_card_go_to_the_hand_and_both_cards_of_a_marriage():
    front = "JH KS QS AD 10D KD AH".split()
    deck = front + [card for card in game("schnapsen").cards if card not in front]
    match = game("schnapsen").start(dealer=1, decks=[deck])
    assert (match.view(1).cards("stock"), len(match.cards("stock"))) == (["AH"], 10)
    view = play(match, "exchange JH", "marry KS").view(1)
    assert (set(view.cards("hand", 0)), view.cards("stock"), view.cards("table")) == ({"AH", "QS"}, ["JH"], ["KS"])


@pytest.mark.parametrize(
    ("options", "given", "move", "reason"),
    [
        ({}, {"table": "AC"}, "marry KS", "only the leader"),
        ({}, {"table": "AC", "stock": "JD AH"}, "close", "only the leader"),
        ({}, {}, "marry QD", "king and queen"),
        ({}, {}, "close", "closed or used up"),
        ({}, {}, "exchange JH", "closed or used up"),
        ({}, {"stock": "JD AH"}, "exchange KS", "lowest trump"),
        ({}, {}, "claim", "just after a trick"),
        ({}, {"table": "AC"}, "QD", "must play a trump"),
        ({"sharp": True}, {}, "marry KS", "win a trick first"),
        ({"sixty_six": True}, {}, "marry KS", "closed or used up"),
    ],
)
def test_a_refused_move_gives_the_reason(options, given, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        hearts(["KS QS QD JH", "JS"], options, **given).play(move)


@pytest.mark.parametrize(("before", "winners"), [(5, []), (6, [0])])
def test_the_first_to_seven_wins(before, winners):
    match = play(hearts(["AH", "JS"], scores=[before, 6]), "AH", "JS", "play-on")
    assert (match.scores, match.winners) == ([before + 1, 6], winners)
