import random

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

# From the lowest bid and the strongest card, with the card points.
RANKS = {"A": 11, "3": 10, "K": 4, "Q": 3, "J": 2, "7": 0, "6": 0, "5": 0, "4": 0, "2": 0}
DECK = [rank + suit for suit in "DHSC" for rank in RANKS]
RANK_BIDS = [f"bid {rank}" for rank in RANKS] + [f"raise {goal}" for goal in range(62, 121)]
POINT_BIDS = [f"raise {goal}" for goal in range(61, 121)]


def chiamata(**options):
    return game("briscola-chiamata", **options)


def counters(match):
    return match.view(0).to_dict()["counters"]


def worth(cards):
    return sum(RANKS[card[0]] for card in cards)


# A plain second implementation, written from the rule book. It plays at random, and checks every choice on offer.


def ask(match, seat, legal, move):
    assert (match.player, texts(match)) == (seat, sorted(legal))
    match.play(move)
    return move


def auction(match, chance, higher):
    """Return the caller and the last bid."""
    seat, caller, bid, passed = match.dealer, None, None, set()
    while len(passed) < (5 if caller is None else 4) and higher:
        if (seat := (seat + 1) % 5) in passed:
            continue
        move = "pass" if chance.random() < 0.6 else chance.choice(higher[: chance.choice([3, 3, 12, 69])])
        if ask(match, seat, ["pass", *higher], move) == "pass":
            passed.add(seat)
        else:
            caller, bid, higher = seat, move, higher[higher.index(move) + 1 :]
    return caller, bid


def referee(match, chance, bids="ranks", blind=False, rising_stakes=False):
    """Return the scores of the round, or None if all pass."""
    hands, leader = [match.cards("hand", seat) for seat in range(5)], (match.dealer + 1) % 5
    assert [len(hand) for hand in hands] == [8] * 5
    holders = {card: seat for seat, hand in enumerate(hands) for card in hand}
    caller, bid = auction(match, chance, RANK_BIDS if bids == "ranks" else POINT_BIDS)
    if caller is None:
        return None
    kind, said = bid.split()
    rank, goal = (said, 61) if kind == "bid" else ("2", int(said))
    calls = [f"call {card}" for card in DECK if bids == "points" or card[0] == rank]
    call, taken = chance.choice(calls), [0] * 5
    if not blind:
        ask(match, caller, calls, call)
    for number in range(8):
        trick = []
        for seat in [(leader + step) % 5 for step in range(5)]:
            trick.append(ask(match, seat, hands[seat], chance.choice(hands[seat])))
            hands[seat].remove(trick[-1])
        if blind and not number:
            ask(match, caller, calls, call)
        rivals = [card for card in trick if card[1] == call[-1]] or [card for card in trick if card[1] == trick[0][1]]
        leader = holders[min(rivals, key=DECK.index)]
        taken[leader] += worth(trick)
        assert number == 7 or [worth(match.cards("won", seat)) for seat in range(5)] == taken
    assert sum(taken) == 120
    partner = holders[call[-2:]]
    points = sum(taken[seat] for seat in {caller, partner})
    stake = (1 if points >= goal else -1) * (2 if points in (0, 120) else 1)
    stake *= 1 + sum(goal > step for step in (70, 80, 90, 100)) if rising_stakes else 1
    shares = {caller: 4} if partner == caller else {caller: 2, partner: 1}
    return [stake * shares.get(seat, -1) for seat in range(5)]


@pytest.mark.parametrize(
    "options", [{}, {"bids": "points"}, {"blind": True}, {"rising_stakes": True}, {"bids": "points", "blind": True}]
)
def test_a_long_match_agrees_with_a_plain_implementation(options):
    match, chance, expected = chiamata(target=10**6, **options).start(seed=1), random.Random(1), []
    for _ in range(40):
        dealer = match.dealer
        if scores := referee(match, chance, **options):
            expected.append(scores)
        assert match.dealer == (dealer + 1) % 5
    assert [round.points for round in match.rounds] == expected
    assert 25 < len(expected) < 40 and all(sum(round.points) == 0 for round in match.rounds)


def start(deck=DECK, **options):
    return chiamata(**options).start(seed=1, dealer=4, decks=[deck])


def test_there_are_69_bids():
    assert len(texts(start())) == 69 + 1


@pytest.mark.parametrize(("bids", "caller"), [(["pass"] * 4 + ["bid 2"], 4), (["bid A", "raise 120"], 1)])
def test_the_auction_ends_at_once(bids, caller):
    match = play(start(), *bids)
    assert (match.player, texts(match)) == (caller, ["call 2C", "call 2D", "call 2H", "call 2S"])
    assert play(match, "call 2H").player == 0


def test_a_bid_must_be_for_a_weaker_card():
    with pytest.raises(IllegalMove, match="you must ask for a weaker card"):
        play(start(), "bid K", "bid 3")


def test_a_two_of_another_suit_wins_nothing():
    hands = ["KD 4C", "3D 5C", "AS 6C", "2C 7C", "AD 2H"]
    match = chiamata().position(hand=hands, counters={"taker": 2, "called": "2H", "trump": "H"})
    play(match, "KD", "3D", "AS", "2C", "AD")
    assert (match.player, worth(match.cards("won", 4)), counters(match)["ally"]) == (4, 36, None)


def test_a_blind_call_may_name_a_card_of_the_first_trick():
    hands = ["AD 4C", "3D 5C", "2H 6C", "KD 7C", "QD JC"]
    match = chiamata(blind=True).position(hand=hands, counters={"taker": 1, "rank_bid": "2", "goal": 61})
    play(match, "AD", "3D", "2H", "KD", "QD", "call 2H")
    assert (match.player, counters(match)["ally"]) == (2, 2)


PILES = {0: "", 60: "AD AH AS AC 3D KH JD", 61: "AD AH AS AC 3D KH QD", 120: " ".join(c for c in DECK if worth([c]))}


def finish(taken, ally=1, goal=61, scores=None, round=1, **options):
    """Seat 0 called and has these card points. The last seat has the rest, and wins an empty trick."""
    last, pile = ["2C", "4C", "5C", "6C", "7C"], PILES[taken].split()
    won = [pile, [], [], [], [card for card in DECK if card not in pile + last]]
    given = {"taker": 0, "ally": ally, "goal": goal, "trump": "H"}
    return play(chiamata(**options).position(hand=last, won=won, counters=given, scores=scores, round=round), *last)


@pytest.mark.parametrize(
    ("taken", "ally", "points"),
    [
        (61, 1, [2, 1, -1, -1, -1]),
        (60, 1, [-2, -1, 1, 1, 1]),
        (61, 0, [4, -1, -1, -1, -1]),
        (60, 0, [-4, 1, 1, 1, 1]),
        (120, 0, [8, -2, -2, -2, -2]),
        (0, 1, [-4, -2, 2, 2, 2]),
    ],
)
def test_scoring(taken, ally, points):
    assert finish(taken, ally).rounds[0].points == points


@pytest.mark.parametrize(
    ("goal", "stake"), [(62, 1), (70, 1), (71, 2), (80, 2), (81, 3), (90, 3), (91, 4), (100, 4), (101, 5), (120, 5)]
)
def test_the_target_changes_the_stake_only_with_rising_stakes(goal, stake):
    assert finish(61, goal=goal).scores[2] == 1
    assert finish(61, goal=goal, rising_stakes=True).scores[2] == stake


@pytest.mark.parametrize(
    ("scores", "round", "options", "winners"),
    [
        ([8, 0, 0, 0, -8], 1, {}, []),
        ([9, 0, 0, 0, -9], 1, {}, [0]),
        ([9, 10, 0, 0, -19], 1, {}, []),
        ([3, 0, 0, 0, -3], 1, {"target": 5}, [0]),
        ([20, 0, 0, 0, -20], 4, {"rounds": 5}, []),
        ([0, 1, 0, 0, -1], 5, {"rounds": 5}, [0, 1]),
    ],
)
def test_the_end_of_the_match(scores, round, options, winners):
    match = finish(61, scores=scores, round=round, **options)
    assert (match.over, match.winners) == (bool(winners), winners)


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize(("one", "other"), [(1, 2), (3, 4), (4, 1), (0, 3)])
def test_the_partner_is_secret_until_the_called_card_is_played(one, other, blind):
    """Two deals differ only in who holds AH and who 2C, which wait for the last trick. Seat 0 calls AH."""
    chance = random.Random(one)
    rest = chance.sample([card for card in DECK if card not in ("AH", "2C")], 38)
    twins = []
    for cards in ({one: "AH", other: "2C"}, {one: "2C", other: "AH"}):
        spare = iter(rest)
        deck = [(not at and cards.get(seat)) or next(spare) for seat in range(5) for at in range(8)]
        twins.append(play(start(deck, blind=blind), "bid A", *["pass"] * 4))
    others = [seat for seat in range(5) if seat not in (one, other)]
    while moves := [move for move in texts(twins[0]) if move not in ("AH", "2C")]:
        move = "call AH" if "call AH" in moves else chance.choice(moves)
        for twin in twins:
            twin.play(move)
        assert all(twins[0].view(seat) == twins[1].view(seat) for seat in others)
    assert sum(len(twins[0].cards("won", seat)) for seat in range(5)) == 35 and counters(twins[0])["ally"] is None
    seat = twins[0].player
    assert counters(play(twins[seat == other], "AH"))["ally"] == seat
