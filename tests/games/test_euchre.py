import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, random_play, texts

RANKS = "7 8 9 10 J Q K A".split()
MATE = dict(zip("DHSC", "HDCS", strict=True))
# From the eldest to the dealer, and then the upcard.
HANDS = ["9D 10D QD KD AD", "JC 9H 10H QH KH", "AS 9C 10C QC KC", "JS JD JH AH AC", "9S"]


def dealt(*moves, **options):
    rules, named = game("euchre", **options), " ".join(HANDS).split()
    return play(rules.start(dealer=3, decks=[named + [card for card in rules.cards if card not in named]]), *moves)


# A plain second implementation, written from the rule book. A trick is listed from its lead.


def suit(card, trump):
    return trump if card == "J" + MATE[trump] else card[-1]


def winner(trick, trump):
    def power(card):
        height = {"J" + trump: 21, "J" + MATE[trump]: 20}.get(card, RANKS.index(card[:-1]))
        return suit(card, trump) == trump, suit(card, trump) == suit(trick[0], trump), height

    return trick.index(max(trick, key=power))


def check_round(match, chance, options):
    """Play a round at random, checking each turn, and return the points that it should score."""

    def ask(seat, legal, weights=None):
        assert (match.player, texts(match)) == (seat, sorted(legal))
        (move,) = chance.choices(legal, weights)
        match.play(move)
        return move

    order = [(match.dealer + n) % 4 for n in range(1, 5)]
    hands, (upcard,), alone = [match.cards("hand", seat) for seat in range(4)], match.cards("drawn"), []
    for turn, maker in enumerate(order * 2):
        offers = [f"make-trumps {one}" for one in "DHSC" if (one == upcard[-1]) == (turn < 4)]
        may_pass = not (turn == 7 and "stick_the_dealer" in options)
        if (move := ask(maker, offers + ["pass"] * may_pass, [1] * len(offers) + [7] * may_pass)) != "pass":
            break
    else:
        return [0, 0]
    trump, must = move[-1], turn == 1 and "canadian_loner" in options
    alone += [maker] * (ask(maker, ["go-alone"] + ["with-partner"] * (not must)) == "go-alone")
    if turn < 4:
        hand = hands[order[3]]
        hand.append(upcard)
        hand.remove(ask(order[3], hand))
    for seat in order:
        if "defend_alone" in options and alone == [maker] and seat % 2 != maker % 2:
            alone += [seat] * (ask(seat, ["go-alone", "with-partner"]) == "go-alone")
    leader, taken = order[0], 0
    for _ in range(5):
        seats, trick = [(leader + n) % 4 for n in range(4) if (leader + n + 2) % 4 not in alone], []
        for seat in seats:
            following = [card for card in hands[seat] if trick and suit(card, trump) == suit(trick[0], trump)]
            trick.append(ask(seat, following or hands[seat]))
            hands[seat].remove(trick[-1])
        leader = seats[winner(trick, trump)]
        taken += leader % 2 == maker % 2
    makers = {3: 1, 4: 1, 5: 4 if alone else 2}.get(taken, 0)
    points = [makers, 0 if makers else 4 if len(alone) == 2 else 2]
    return points[::-1] if maker % 2 else points


@pytest.mark.parametrize(
    "options",
    [{}, {"stick_the_dealer": True}, {"defend_alone": True}, {"canadian_loner": True}, {"cards": 32}],
    ids=str,
)
def test_random_rounds_agree_with_the_reference(options):
    match, chance = game("euchre", target=10**6, **options).start(seed=2, dealer=0), random.Random(2)
    seen = set()
    for number in range(200):
        assert match.dealer == number % 4
        points = check_round(match, chance, options)
        assert (len(match.rounds), match.rounds[-1].points) == (number + 1, points)
        seen.add(sum(points))
    assert seen >= {1, 2}


@pytest.mark.parametrize("seed", range(15))
def test_unless_all_pass_five_tricks_are_taken_and_one_side_scores(seed):
    match, chance = game("euchre").start(seed=seed), random.Random(seed)
    while not match.over:
        number, cards, maker, alone = len(match.rounds), 0, None, False
        while len(match.rounds) == number:
            move = chance.choice(match.moves())
            maker = match.player if move.name == "make-trumps" else maker
            cards, alone = cards + (move.name == "play"), alone or move.name == "go-alone"
            match.play(move)
        points = match.rounds[-1].points
        if maker is None:
            assert (cards, points) == (0, [0, 0])
        else:
            assert cards == 5 * (3 if alone else 4)
            assert (points[maker % 2], points[1 - maker % 2]) in [(1, 0), (2, 0), (4, 0), (0, 2)]
        assert match.over == (max(match.scores) >= 10)
    assert match.winners == [match.scores.index(max(match.scores))]


@pytest.mark.parametrize(("cards", "lowest"), [(24, "9"), (32, "7")])
def test_the_deck_and_the_deal(cards, lowest):
    match = dealt(cards=cards)
    assert set(match.game.cards) == {rank + one for rank in RANKS[RANKS.index(lowest) :] for one in "DHSC"}
    view = match.view(0)
    assert (view.cards("drawn"), view.cards("stock"), view.count("stock")) == (["9S"], [], cards - 21)


def test_the_upcard_is_turned_down_after_four_passes():
    with pytest.raises(IllegalMove, match="the upcard's suit comes first"):
        dealt("make-trumps H")
    match = dealt(*["pass"] * 4)
    assert match.cards("drawn") == []
    with pytest.raises(IllegalMove, match="that suit was turned down"):
        match.play("make-trumps S")
    assert "9S" not in play(match, "make-trumps H", "with-partner").cards("hand", 3)


def test_eight_passes_end_the_round_and_the_next_player_deals():
    match = dealt(*["pass"] * 8)
    assert (match.scores, len(match.rounds), match.dealer) == ([0, 0], 1, 0)


def test_the_dealers_partner_leads_when_the_eldest_sits_out():
    # The rule book's East, South, West and North are seats 0 to 3.
    match = dealt("pass", "pass", "make-trumps S", "go-alone", "discard 9S")
    assert match.player == 1
    play(match, "JC", "AS", "JS")
    assert (match.player, set(match.cards("won", 1))) == (3, {"JC", "AS", "JS"})


def test_the_discard_and_the_hand_that_sits_out_stay_hidden():
    one, other = (dealt("pass", "pass", "make-trumps S", "go-alone", f"discard {card}") for card in ("9S", "AC"))
    for seat in (0, 1, 2):
        assert one.view(seat) == other.view(seat)
    for seat in (1, 2, 3):
        assert not any(card in str(one.view(seat).to_dict()) for card in HANDS[0].split())


@pytest.mark.parametrize(
    ("alone", "options", "points"),
    [
        ([], {}, [[0, 2], [0, 2], [0, 2], [1, 0], [1, 0], [2, 0]]),
        ([0], {}, [[0, 2], [0, 2], [0, 2], [1, 0], [1, 0], [4, 0]]),
        ([0, 1], {"defend_alone": True}, [[0, 4], [0, 4], [0, 4], [1, 0], [1, 0], [4, 0]]),
    ],
)
def test_scoring_by_the_makers_tricks(alone, options, points):
    rules, size = game("euchre", **options), 4 - len(alone)
    given = {"trump": "H", "taker": 0, "alone": [seat in alone for seat in range(4)]}
    for taken in range(6):
        last = ["JH", "9C", "10C", "QC"] if taken else ["9C", "JH", "10C", "QC"]
        rest, ours = [card for card in rules.cards if card not in last], max(taken - 1, 0) * size
        hands = [[] if (seat + 2) % 4 in alone else [card] for seat, card in enumerate(last)]
        match = rules.position(hand=hands, won=[rest[:ours], rest[ours : 4 * size]], counters=given)
        assert play(match, *(card for hand in hands for card in hand)).scores == points[taken]


@pytest.mark.parametrize("target", [5, 7, 10, 11])
def test_with_a_stuck_dealer_every_round_scores_until_the_target(target):
    match = game("euchre", stick_the_dealer=True, target=target).start(seed=target)
    assert all(max(one.scores) < target for one in random_play(match))
    assert max(match.scores) >= target and len(match.rounds) <= 2 * target - 1
    assert all(sum(one.points) for one in match.rounds)
