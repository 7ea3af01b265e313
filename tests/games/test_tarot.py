import random
from collections import Counter
from math import ceil

import pytest

from cardrules import IllegalMove, bot
from helpers import game, play, texts

RANKS = "A 2 3 4 5 6 7 8 9 10 J N Q K".split()
TRUMPS = [f"{number}T" for number in range(1, 22)]
PLAIN = [rank + suit for suit in "DHSC" for rank in RANKS]
DECK = [*PLAIN, *TRUMPS, "excuse"]
BOUTS = {"1T", "21T", "excuse"}
# By the number who play: the hand, and the trumps in each poignée.
HAND = {3: 24, 4: 18, 5: 15}
HANDFULS = {3: [13, 15, 18], 4: [10, 13, 15], 5: [8, 10, 13]}
CONTRACTS = {"prise": 1, "garde": 2, "garde_sans": 4, "garde_contre": 6}
WITH_POUSSE = {"prise": 1, "pousse": 2, "garde": 4, "garde_sans": 8, "garde_contre": 12}


# A plain second implementation, written from the rule book. A trick is listed from its lead.


def of_suit(cards, suit):
    return [card for card in cards if card[-1] == suit]


def worth(cards):
    return sum(4.5 if card in BOUTS else {"K": 4.5, "Q": 3.5, "N": 2.5, "J": 1.5}.get(card[0], 0.5) for card in cards)


def suit_led(trick):
    return next((card[-1] for card in trick if card != "excuse"), None)


def best(trick):
    return max(of_suit(trick, "T") or of_suit(trick, suit_led(trick)), key=DECK.index)


def legal_cards(hand, trick):
    if not (led := suit_led(trick)):
        return hand
    trumps = of_suit(hand, "T")
    higher = [card for card in trumps if best([*trick, card]) == card]
    duty = (led != "T" and of_suit(hand, led)) or higher or trumps or hand
    return [card for card in hand if card in duty or card == "excuse"]


def legal_calls(hand):
    calls = []
    for rank in "KQNJ":
        calls += [rank + suit for suit in "DHSC"]
        if not set(calls) <= set(hand):
            break
    return calls


def legal_discards(hand):
    allowed = [card for card in hand if card[0] != "K" and card not in BOUTS]
    return [card for card in allowed if card not in TRUMPS] or allowed


def has_misere(hand):
    return not {*TRUMPS, "excuse"} & set(hand) or not any(card in BOUTS or card[0] in "JNQK" for card in hand)


class Referee:
    """Plays one round at random, checks every choice that is offered, and works out the scores."""

    def __init__(self, match, chance, options, seen):
        self.match, self.chance, self.options, self.seen = match, chance, options, seen
        self.players = match.game.players
        order = [(match.dealer + 1 + step) % self.players for step in range(self.players)]
        self.seats = order[:-1] if options.get("dealer_sits_out") else order
        self.hands = {seat: match.cards("hand", seat) for seat in self.seats}
        self.chien, self.size = match.cards("chien"), len(self.seats)
        self.contracts = WITH_POUSSE if options.get("with_pousse") else CONTRACTS
        self.called, self.discarded, self.handfuls = None, 0, 0
        assert {len(hand) for hand in self.hands.values()} == {HAND[self.size]}
        assert len(self.chien) == (3 if self.size == 5 else 6)

    def ask(self, seat, legal, move=None):
        assert (self.match.player, texts(self.match)) == (seat, sorted(legal))
        move = move or self.chance.choice(legal)
        self.match.play(next(one for one in self.match.moves() if str(one) == move))
        return move.split()[-1]

    def bid(self):
        higher, eager = list(self.contracts), self.chance.choice(self.seats)
        for seat in self.seats:
            bids = [f"bid {contract}" for contract in higher]
            move = self.chance.choice(bids) if bids and (seat == eager or self.chance.random() < 0.1) else "pass"
            if (said := self.ask(seat, ["pass", *bids], move)) != "pass":
                self.taker, self.contract, higher = seat, said, higher[higher.index(said) + 1 :]

    def prepare(self):
        hand = self.hands[self.taker]
        if self.size == 5:
            self.called = self.ask(self.taker, [f"call {card}" for card in legal_calls(hand)])
        self.attack = {self.taker} | {seat for seat in self.seats if self.called in self.hands[seat]}
        if self.contract not in ("garde_sans", "garde_contre"):
            hand += self.chien
            self.chien = []
            while len(hand) > HAND[self.size]:
                self.chien.append(self.ask(self.taker, legal_discards(hand)))
                hand.remove(self.chien[-1])
            self.discarded = len(of_suit(self.chien, "T"))
        self.announced = self.ask(self.taker, ["slam", "no-slam"]) == "slam"
        self.miseres = [seat for seat in self.seats if self.options.get("misere") and has_misere(self.hands[seat])]

    def first_card(self, seat, legal):
        hand, counted = self.hands[seat], self.discarded if seat == self.taker else 0
        trumps = of_suit(hand, "T")
        sizes = [size for size in HANDFULS[self.size] if size <= len(trumps) + counted + ("excuse" in hand)]
        offers = [f"handful {size}" for size in sizes]
        said = self.ask(seat, legal + offers, self.chance.choice([*offers, None]))
        if said in hand:
            return said
        showable = trumps + ["excuse"] * (len(trumps) + counted < int(said))
        for _ in range(int(said) - counted):
            showable.remove(self.ask(seat, showable))
        self.handfuls += [20, 30, 40][sizes.index(int(said))]
        return self.ask(seat, legal)

    def play(self):
        """The attack is True and the defence False."""
        self.piles, self.halves, self.winners, self.tricks = {True: [], False: []}, Counter(), [], []
        self.piles[self.contract != "garde_contre"] += self.chien
        leader = self.taker if self.announced else self.seats[0]
        # Left to chance, these would hardly ever last until the end.
        saved = self.chance.choice([[], ["1T", "excuse"]])
        for number in range(HAND[self.size]):
            at, trick, last = self.seats.index(leader), [], number == HAND[self.size] - 1
            order = self.seats[at:] + self.seats[:at]
            for seat in order:
                legal = legal_cards(self.hands[seat], trick)
                if self.called and not number and not trick:
                    legal = [card for card in legal if card[-1] != self.called[-1] or card == self.called]
                move = self.chance.choice([card for card in legal if card not in saved] or legal)
                trick.append(self.ask(seat, legal, move) if number else self.first_card(seat, legal))
                self.hands[seat].remove(trick[-1])
            self.excuse_won = last and trick[0] == "excuse" and set(self.winners) == {leader in self.attack}
            leader = leader if self.excuse_won else order[trick.index(best(trick))]
            self.winners.append(winner := leader in self.attack)
            self.tricks.append(trick)
            self.piles[winner] += [card for card in trick if card != "excuse"]
            if "excuse" in trick:
                keeper = order[trick.index("excuse")] in self.attack
                if last and set(self.winners) != {keeper}:
                    keeper = winner if self.options.get("last_excuse_to_winner") else not keeper
                    self.seen["last Excuse"] += 1
                self.piles[keeper].append("excuse")
                self.halves[keeper] -= 0.5
                self.halves[winner] += 0.5

    def scores(self):
        points = {side: worth(pile) + self.halves[side] for side, pile in self.piles.items()}
        assert sum(points.values()) == 91
        gap = points[True] - [56, 51, 41, 36][len(BOUTS & set(self.piles[True]))]
        multiplier = self.contracts[self.contract]
        value = ((25 + ceil(abs(gap))) * multiplier + self.handfuls) * (1 if gap >= 0 else -1)
        if au_bout := "1T" in self.tricks[-1] or (self.excuse_won and "1T" in self.tricks[-2]):
            value += (10 if self.winners[-1] else -10) * multiplier
        if all(self.winners):
            value += 400 if self.announced else 200
        else:
            value -= 200 * self.announced + 200 * (not any(self.winners))
        scores = [0] * self.players
        for seat in self.seats:
            scores[seat] = value if seat in self.attack else -value
        scores[self.taker] -= sum(scores)
        for seat in self.miseres:
            for other in self.seats:
                scores[other] -= 10
                scores[seat] += 10
        self.seen.update(
            {"won": gap >= 0, "lost": gap < 0, "petit": au_bout, "poignée": self.handfuls, "misère": len(self.miseres)}
        )
        return scores


def lopsided(chance, number):
    """Every other deck is sorted and then barely shuffled, for poignées, forced discards, misères and chelems."""
    deck = DECK[::-1]
    for _ in range(chance.randrange(25) if number % 2 else 300):
        one, other = chance.sample(range(78), 2)
        deck[one], deck[other] = deck[other], deck[one]
    return deck


def referee_rounds(players, options, rounds):
    chance, seen = random.Random(players), Counter()
    for number in range(rounds):
        match = game("tarot", players=players, **options).start(seed=number, decks=[lopsided(chance, number)])
        referee = Referee(match, chance, options, seen)
        referee.bid()
        referee.prepare()
        referee.play()
        assert match.rounds[0].points == referee.scores()
        assert all(sum(points) == 0 for points in match.rounds[0].items.values())
    return +seen


SETTINGS = [
    (3, {}),
    (4, {}),
    (5, {}),
    (5, {"dealer_sits_out": True, "misere": True}),
    (5, {"last_excuse_to_winner": True, "with_pousse": True}),
]


@pytest.mark.parametrize(("players", "options"), SETTINGS)
def test_rounds_agree_with_a_plain_implementation(players, options):
    assert referee_rounds(players, options, 16).keys() >= {"won", "lost", "poignée", "last Excuse"}


@pytest.mark.slow
@pytest.mark.parametrize(("players", "options"), SETTINGS)
def test_many_rounds_agree_with_a_plain_implementation(players, options):
    assert referee_rounds(players, options, 200).keys() >= {"won", "lost", "poignée", "petit", "last Excuse"}


def counters(match):
    return match.view(0).to_dict()["counters"]


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_match_has_a_round_for_each_player_and_everything_adds_up(players):
    match, chance = game("tarot", players=players).start(seed=players), random.Random(players)
    while not match.over:
        held = [card for seat in range(players) for card in match.cards("hand", seat)]
        if len(held) == 1:
            won = [card for seat in range(players) for card in match.cards("won", seat)]
            assert worth(won + held + match.cards("table") + match.cards("chien")) == 91
            assert sum(counters(match)["exchanged"]) == 0
        match.play(chance.choice(match.moves()))
    assert [sum(round.points) for round in match.rounds] == [0] * players
    assert match.winners == [seat for seat in range(players) if match.scores[seat] == max(match.scores)]


def deal(players, *hands, chien="", **options):
    """Seat 0 is eldest. Hands and chien are filled up with suit cards, and then with trumps."""
    piles = [hand.split() for hand in (*hands, *[""] * (players - len(hands)), chien)]
    rest = [card for card in DECK if not any(card in pile for pile in piles)]
    for pile, size in zip(piles, [HAND[players]] * players + [78 - HAND[players] * players], strict=True):
        while len(pile) < size:
            pile.append(rest.pop(0))
    deck = [card for pile in piles for card in pile]
    return game("tarot", players=players, **options).start(seed=1, dealer=players - 1, decks=[deck])


def take(match, contract):
    return play(match, f"bid {contract}", *["pass"] * (match.game.players - 1))


@pytest.mark.parametrize(("hand", "stands"), [("1T", False), ("1T excuse", True), ("1T 2T", True), ("2T", True)])
def test_the_petit_sec_throws_the_deal_in(hand, stands):
    match = deal(4, "", hand)
    assert (match.dealer, match.rounds) == (3 if stands else 0, [])


def test_a_passed_out_deal_is_no_round_and_the_next_player_deals():
    match = play(deal(4), *["pass"] * 4)
    assert (match.dealer, match.player, match.rounds) == (0, 1, [])


@pytest.mark.parametrize("contract", CONTRACTS)
def test_the_chien_is_seen_only_in_a_prise_or_a_garde(contract):
    chien = "2C 3C 4C 5C 6C 7C"
    match = take(deal(4, chien=chien), contract)
    assert match.view(1).cards("hand", 0) == (chien.split() if contract in ("prise", "garde") else [])
    assert match.view(0).cards("chien") == []


@pytest.mark.parametrize(("held", "ranks"), [("", "K"), ("K", "KQ"), ("KQ", "KQN"), ("KQN", "KQNJ"), ("QN", "K")])
def test_a_lower_card_may_be_called_only_with_all_the_higher_ones(held, ranks):
    hand = " ".join(rank + suit for rank in held for suit in "DHSC")
    match = take(deal(5, hand, chien="2T 3T 4T"), "prise")
    assert texts(match) == sorted(f"call {rank}{suit}" for rank in ranks for suit in "DHSC")
    assert match.view(0).cards("chien") == []


def test_trumps_are_discarded_last_and_shown_and_count_in_a_poignee():
    match = take(deal(4, " ".join([*TRUMPS[:13], "KD KH KS KC excuse"]), chien="21T 20T 2C 3C 4C QC"), "garde")
    assert texts(match) == ["2C", "3C", "4C", "QC"]
    with pytest.raises(IllegalMove, match="no king or bout"):
        match.play("KD")
    assert texts(play(match, "2C", "3C", "4C", "QC")) == sorted([*TRUMPS[1:13], "20T"])
    assert play(match, "2T", "3T", "no-slam").view(1).cards("chien") == ["2T", "3T"]
    assert texts(play(match, "handful 15")) == sorted(["1T", *TRUMPS[3:13], "20T", "21T"])


@pytest.mark.parametrize(("trumps", "excuse_shown"), [(9, True), (10, False)])
def test_the_excuse_makes_up_a_poignee_only_if_no_trump_stays_hidden(trumps, excuse_shown):
    match = play(take(deal(4, " ".join([*TRUMPS[:trumps], "excuse"])), "garde_sans"), "no-slam", "handful 10")
    assert ("excuse" in texts(match)) == excuse_shown
    play(match, *(shown := texts(match)))
    assert (match.player, sorted(match.view(1).cards("hand", 0))) == (0, shown)
    assert "handful 10" not in texts(match)


@pytest.mark.parametrize(
    ("trick", "hand", "legal", "move", "reason"),
    [
        ("KH", "2H 9T QS excuse", "2H excuse", "9T", "you must follow suit"),
        ("KH", "3T 9T QS", "3T 9T", "QS", "you must play a trump"),
        ("KH 5T", "3T 9T QS", "9T", "3T", "you must beat the best trump"),
        ("KH 15T", "3T 9T QS", "3T 9T", "QS", "you must play a trump"),
        ("5T", "3T 9T QS", "9T", "3T", "you must beat the best trump"),
        ("excuse 2S", "3T 9T QS", "QS", "9T", "you must follow suit"),
        ("", "KH 2H 3T excuse", "3T KH excuse", "2H", "the first lead may not be of the called suit"),
    ],
)
def test_an_illegal_card_gives_the_reason(trick, hand, legal, move, reason):
    match = game("tarot", players=5).position(hand=[hand], table=trick.split()[::-1], counters={"called": "KH"})
    assert texts(match) == legal.split()
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


def finish(hands, pile, given, scores=None, round=1, **options):
    """Seat 0 took and has this pile, and the last seat has the rest. Each hand is played from left to right."""
    hands, pile = [hand.split() for hand in hands], pile.split()
    chien = given.pop("chien", "").split()
    rest = [card for card in DECK if card not in pile + chien and not any(card in hand for hand in hands)]
    match = game("tarot", players=len(hands), **options).position(
        hand=hands,
        won=[pile, *[[]] * (len(hands) - 2), rest],
        zones={"chien": chien},
        counters={"taker": 0, "contract": "prise", "tricks_won": [1, 1], **given},
        scores=scores,
        round=round,
    )
    while any(hands):
        match.play(hands[match.player].pop(0))
    return match


# 40 points with two bouts.
FORTY = "1T 21T KD KH KS KC QD QH QS ND"


@pytest.mark.parametrize(("low", "value"), [("2D", -26), ("2D 3D", 25), ("2D 3D 4D", 26)])
def test_half_a_point_goes_to_the_winners(low, value):
    assert finish(["2C", "3C", "4C"], f"{FORTY} {low}", {}).rounds[0].points == [2 * value, -value, -value]


def test_a_taker_whose_king_is_in_the_chien_pays_alone():
    given = {"contract": "garde_sans", "called": "KH", "handful": [0, 0, 8], "chien": "KH 3C 4C"}
    match = finish(["1T", "2D", "3D", "4D", "5D"], "KD KS KC QD QH QS QC ND NH JD 6D 2C", given)
    assert match.rounds[0].points == [-384, 96, 96, 96, 96]


@pytest.mark.parametrize(
    ("last", "to_winner", "value"),
    [
        # The taker's own goes to the defence.
        (["excuse", "2C", "3C", "4C"], False, -26),
        # A defender's goes to the taker even when the defence wins the trick: 44 with three bouts.
        (["2C", "3C", "excuse", "4C"], False, 25 + 8),
        (["2C", "3C", "excuse", "4C"], True, -26),
        # Won with the trick, it counts in full: 46 with three bouts.
        (["5C", "3C", "excuse", "4C"], False, 25 + 10),
    ],
)
def test_the_excuse_in_the_last_trick(last, to_winner, value):
    assert finish(last, FORTY, {}, last_excuse_to_winner=to_winner).rounds[0].points[1] == -value


@pytest.mark.parametrize(("announced", "bonus"), [(True, 400), (False, 200)])
def test_the_excuse_wins_the_last_trick_of_a_chelem_and_the_petit_before_it_is_au_bout(announced, bonus):
    hands = ["1T excuse", "2C 5C", "3C 6C", "4C 7C"]
    pile = " ".join(card for card in DECK if card not in " ".join(hands).split())
    match = finish(hands, pile, {"tricks_won": [16], "slam_announced": announced})
    assert match.rounds[0].points[1] == -(25 + 91 - 36 + 10 + bonus)


@pytest.mark.parametrize(("announced", "penalty"), [(True, 400), (False, 200)])
def test_the_defence_makes_a_chelem_with_the_excuse(announced, penalty):
    hands = ["2C KC", "1T excuse", "3C 6C", "4C 7C"]
    match = finish(hands, "", {"tricks_won": [0, 16], "slam_announced": announced})
    assert match.rounds[0].points[1] == 25 + 56 + 10 + penalty


def test_a_side_with_no_trick_keeps_an_excuse_that_was_played_in_time():
    match = finish(["excuse 2C", "KC QC", "3C 6C", "4C 7C"], "", {"tricks_won": [0, 16]})
    assert match.rounds[0].points[1] == 25 + 51 - 4 + 200


def test_tied_leaders_share_the_win():
    match = finish(["2C", "3C", "4C"], f"{FORTY} 2D", {}, scores=[0, 0, 0], round=3)
    assert (match.over, match.winners) == (True, [1, 2])


def test_a_misere_collects_ten_from_each_other_player():
    low = " ".join(["2T", *(rank + suit for rank in RANKS[:5] for suit in "DHSC")][:18])
    hands = low, "KD", "KH 3T", "KS excuse"
    match = play(take(deal(4, *hands, misere=True), "garde_sans"), "no-slam")
    while not match.rounds:
        match.play(match.moves()[0])
    assert match.rounds[0].items["misere"] == [20, 20, -20, -20]


@pytest.mark.parametrize(("contract", "seed"), [("garde", 0), ("garde_sans", 1), ("prise", 2)])
def test_the_partner_is_secret_until_the_called_king_is_played(contract, seed):
    """Two deals differ only in who holds KH and who QH, which are both kept back for as long as the rules allow."""
    chance, (one, other) = random.Random(seed), [(1, 2), (3, 4), (4, 1)][seed]
    rest = chance.sample([card for card in DECK if card not in ("KH", "QH", "1T")], 75)
    hands = [rest[at * 14 : at * 14 + 14] for at in range(5)]
    twins = []
    for cards in ({one: "KH", other: "QH"}, {one: "QH", other: "KH"}):
        spare = rest[70:73]
        full = [" ".join([*hand, cards.get(seat) or spare.pop()]) for seat, hand in enumerate(hands)]
        twins.append(play(take(deal(5, *full), contract), "call KH"))
    others = [seat for seat in range(5) if seat not in (one, other)]
    while moves := [move for move in texts(twins[0]) if move not in ("KH", "QH")]:
        move = chance.choice(moves)
        for twin in twins:
            twin.play(move)
        assert all(twins[0].view(seat) == twins[1].view(seat) for seat in others)
    assert any(twins[0].cards("won", seat) for seat in range(5)) and counters(twins[0])["ally"] is None
    seat = twins[0].player
    assert counters(play(twins[seat == other], "KH"))["ally"] == seat


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_book_is_in_words_when_the_dealer_sits_out(cli, lang):
    ran = cli("rules", "tarot", "--set", "players=5", "--set", "dealer_sits_out=true", "--lang", lang)
    assert ran.status == 0 and "⟦" not in ran.out and "18 car" in ran.out


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("le 21 d'atout", "21T"),
        ("le petit", "1T"),
        ("1T", "1T"),
        ("1♣", "AC"),
        ("C♥", "NH"),
        ("le cavalier de trèfle", "NC"),
        ("knight of spades", "NS"),
        ("l'Excuse", "excuse"),
    ],
)
def test_cards_can_be_typed_by_their_names(text, card):
    assert game("tarot").position(hand=[text]).cards("hand", 0) == [card]


def test_the_last_to_speak_does_not_take_the_chien_for_a_stronger_hand():
    bids = Counter()
    for seed in range(150):
        match = game("tarot").start(seed)
        for speech in range(4):
            bids[speech] += bot("search:1").choose(match.view(match.player), seed).name == "bid"
            match.play("pass")
    assert 0 < bids[3] < 1.5 * max(bids[0], bids[1], bids[2])
