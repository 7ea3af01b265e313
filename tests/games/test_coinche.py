import random
from collections import Counter

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

SEQUENCE = "7 8 9 10 J Q K A".split()
# From low to high, with the card points.
TRUMPS = {"7": 0, "8": 0, "Q": 3, "K": 4, "10": 10, "A": 11, "9": 14, "J": 20}
PLAIN = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "10": 10, "A": 11}
ALL_TRUMPS = dict(zip(TRUMPS, [0, 0, 2, 3, 5, 6, 9, 13], strict=True))
FOURS = {"Q": 100, "K": 100, "10": 100, "A": 100, "9": 150, "J": 200}
DECK = [rank + suit for suit in "DHSC" for rank in SEQUENCE]
CAPOT = 250
BIDS = [*range(80, 170, 10), CAPOT]


# A plain second implementation, written from the rule book. A trick is listed from its lead.


def values(card, trump):
    if trump == "no_trumps":
        return PLAIN | {"A": 19}
    return ALL_TRUMPS if trump == "all_trumps" else TRUMPS if card[-1] == trump else PLAIN


def power(card, led, trump):
    return 2 if card[-1] == trump else card[-1] == led, list(values(card, trump)).index(card[:-1])


def winner(trick, trump):
    return max(range(len(trick)), key=lambda place: power(trick[place], trick[0][-1], trump))


def legal_cards(hand, trick, trump):
    if not trick:
        return hand
    led, best = trick[0][-1], winner(trick, trump)
    following = [card for card in hand if card[-1] == led]
    higher = [card for card in hand if power(card, led, trump) > power(trick[best], led, trump)]
    if following:
        return (higher or following) if trump in (led, "all_trumps") else following
    return hand if best == len(trick) - 2 else higher or hand


def declarations(hand, trump):
    """Return the standing, points and cards of each declaration."""
    found, free = [], set(hand)
    for place, (rank, points) in enumerate(FOURS.items()):
        if (cards := {rank + suit for suit in "DHSC"}) <= free:
            found.append(((6, place), points, cards))
            free -= cards
    for length, points in [(5, 100), (4, 50), (3, 20)]:
        for end in range(8, length - 1, -1):
            for suit in "DHSC":
                if (cards := {rank + suit for rank in SEQUENCE[end - length : end]}) <= free:
                    found.append(((length, end, suit == trump), points, cards))
                    free -= cards
    return found


def counting_declarations(hands, trump):
    sides = [declarations(hands[side], trump) + declarations(hands[side + 2], trump) for side in (0, 1)]
    best = [max((standing for standing, _, _ in found), default=()) for found in sides]
    return [sides[side] if best[side] > best[1 - side] else [] for side in (0, 1)]


def scores(takers, bid, times, points, tricks, belote, declared, heavy_failure):
    defenders, pot = 1 - takers, bid + sum(declared)
    if 8 in tricks:
        declared = [sum(declared) * (taken == 8) for taken in tricks]
    totals, result = [*map(sum, zip(points, belote, declared, strict=True))], belote[:]
    made = tricks[takers] == 8 if bid == CAPOT else totals[takers] > totals[defenders] and totals[takers] >= bid
    if not made:
        base = 250 if heavy_failure and (bid == CAPOT or not tricks[takers]) else 160
        result[defenders] = (base + pot + belote[defenders]) * times
    elif times > 1:
        result[takers] = ((250 if tricks[takers] == 8 else 160) + pot + belote[takers]) * times
    else:
        result = totals
        result[takers] += bid
    return [score - score % 10 + 10 * (score % 10 >= 5) for score in result]


def auction(match, chance, out_of_turn, specials):
    """Bid at random, and return the takers, the bid, the trumps and the multiplier, or nothing if all pass."""
    seat, bidder, bid, trump, passes = (match.dealer + 1) % 4, None, 0, None, 0

    def speak(seat, weights):
        assert (match.player, texts(match)) == (seat % 4, sorted(weights))
        match.play(move := chance.choices([*weights], [*weights.values()])[0])
        return move

    while passes < (4 if bidder is None else 3):
        bids = [("bid", suit) for suit in "DHSC"] + [("special-bid", kind) for kind in specials]
        weights = {f"{name} {n} {kind}": 0.02 if n > bid + 10 and n > 80 else 0.3 for name, kind in bids for n in BIDS}
        weights = {move: weight for move, weight in weights.items() if int(move.split()[1]) > bid} | {"pass": 6}
        move = speak(seat, weights | ({"double": 1} if bidder is not None and (seat - bidder) % 2 else {}))
        if move == "pass":
            passes += 1
        elif move != "double":
            bidder, bid, trump, passes = seat, int(move.split()[1]), move.split()[2], 0
        if out_of_turn and move != "double" and bidder is not None and passes < 3:
            (other,) = {(bidder + 1) % 4, (bidder + 3) % 4} - {seat, (seat + 1) % 4}
            if (move := speak(other, {"double": 1, "wait": 8})) == "double":
                seat = other
        if move == "double":
            redoubled = any(speak(seat + step, {"pass": 3, "redouble": 1}) == "redouble" for step in (1, 3))
            return bidder % 2, bid, trump, 4 if redoubled else 2
        seat = (seat + 1) % 4
    return None if bidder is None else (bidder % 2, bid, trump, 1)


def deck_for(hands):
    """From eldest, 3 each, then 2, then 3."""
    return [card for start, end in [(0, 3), (3, 5), (5, 8)] for hand in hands for card in hand[start:end]]


def some_hands(chance):
    """A deck sorted by suit or by rank and then barely shuffled is rich in long runs, fours, ties and capots."""
    deck = sorted(DECK, key=lambda card: card[:-1]) if chance.random() < 0.3 else DECK[:]
    for _ in range(chance.choice([0, 2, 5, 10, 20, 60])):
        one, other = chance.sample(range(32), 2)
        deck[one], deck[other] = deck[other], deck[one]
    return chance.sample([deck[at : at + 8] for at in range(0, 32, 8)], 4)


def counters(match):
    return match.view(0).to_dict()["counters"]


@pytest.mark.parametrize(
    ("options", "deals"),
    [
        ({}, 120),
        ({"declarations": False}, 30),
        ({"double_out_of_turn": True}, 40),
        ({"special_trumps": True}, 70),
        ({"heavy_failure": True}, 40),
    ],
)
def test_random_rounds_agree_with_a_plain_implementation(options, deals):
    chance, seen = random.Random(1), Counter()
    specials = ["no_trumps", "all_trumps"] if options.get("special_trumps") else []
    for _ in range(deals):
        hands, dealer = some_hands(chance), chance.randrange(4)
        match = game("coinche", **options).start(seed=1, dealer=dealer, decks=[deck_for(hands)])
        leader = (dealer + 1) % 4
        hands = [hands[(seat - leader) % 4] for seat in range(4)]
        if not (contract := auction(match, chance, options.get("double_out_of_turn"), specials)):
            assert (match.dealer, match.rounds, match.scores) == (leader, [], [0, 0])
            continue
        takers, bid, trump, times = contract
        pairs = [{"K" + suit, "Q" + suit} for suit in "DHSC" if trump in (suit, "all_trumps")]
        belote = [20 * sum(pair <= {*hand} for hand in hands[side::2] for pair in pairs) for side in (0, 1)]
        found = counting_declarations(hands, trump) if options.get("declarations", True) else [[], []]
        shown = {card for side in found for _, _, cards in side for card in cards}
        points, tricks = [0, 0], [0, 0]
        for number in range(8):
            trick = []
            for seat in [(leader + step) % 4 for step in range(4)]:
                if number == 1 and len(trick) < 2:
                    view = match.view(0)
                    known = {card for other in (1, 2, 3) for card in view.cards("hand", other)}
                    assert known == (shown & {*hands[1], *hands[2], *hands[3]} if trick else set())
                legal = sorted(legal_cards(hands[seat], trick, trump))
                assert (match.player, texts(match)) == (seat, legal)
                trick.append(chance.choice(legal))
                hands[seat].remove(trick[-1])
                match.play(trick[-1])
            leader = (leader + winner(trick, trump)) % 4
            points[leader % 2] += sum(values(card, trump)[card[:-1]] for card in trick)
            tricks[leader % 2] += 1
        points[leader % 2] += 100 if 8 in tricks else 10
        declared, items = [sum(worth for _, worth, _ in side) for side in found], match.rounds[0].items
        expected = scores(takers, bid, times, points, tricks, belote, declared, options.get("heavy_failure"))
        assert match.rounds[0].points == expected
        # Always true.
        assert sum(items["card_points"] + items["last_trick"]) == (252 if 8 in tricks else 162)
        seen.update([times, trump, "capot" if 8 in tricks else "split"])
    assert all(seen[kind] for kind in [1, 2, 4, "capot", "split", *specials])


def start(hands=None, **options):
    hands = [hand.split() for hand in hands] if hands else [DECK[at : at + 8] for at in range(0, 32, 8)]
    return game("coinche", **options).start(seed=1, dealer=3, decks=[deck_for(hands)])


def test_after_a_double_the_next_player_is_asked_and_then_the_partner():
    match = play(start(), "bid 80 H", "bid 90 S", "pass", "pass", "bid 100 H", "double")
    for seat in (2, 0):
        assert (match.player, texts(match)) == (seat, ["pass", "redouble"])
        match.play("pass")
    assert [counters(match)[name] for name in ("taker", "bid", "trump", "multiplier")] == [0, 100, "H", 2]
    assert (match.player, len(match.moves())) == (0, 8)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        (["bid 90 H"], "bid 90 S", "you must bid higher"),
        ([], "double", "no opponent holds the bid"),
        (["bid 90 H", "pass"], "double", "no opponent holds the bid"),
        (["bid 90 H", "double"], "bid 100 H", "a double stops the bidding"),
        (["bid 90 H"], "redouble", "nobody doubled"),
    ],
)
def test_a_refused_call_gives_the_reason(before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(start(), *before, move)


DECLARING = [
    "7S 8S 9S 10S QD KD AD 7H",
    "JC QC KC AC 7D 9D 8H JH",
    "JS QS AS 8D 10D 8C 9H QH",
    "KS JD 7C 9C 10C 10H KH AH",
]


def test_the_kinds_of_declaration_are_made_public_with_the_first_card():
    match = play(start(DECLARING), "bid 90 H", "pass", "pass", "pass")
    assert counters(match)["run_announced"] == [0, 0, 0, 0]
    match.play("7S")
    assert (counters(match)["run_announced"], counters(match)["second_run_announced"]) == ([4, 0, 0, 0], [3, 0, 0, 0])
    match.play("8H")
    assert (counters(match)["run_announced"], counters(match)["declared"]) == ([4, 4, 0, 0], [0, 0])


# With hearts as trumps, cards that are worth this much.
PILES = {
    0: "",
    79: "JH 9H AH AD AS 10D JD 7H",
    81: "JH 9H AH AD AS 10D KD 7H",
    85: "JH 9H AH AD AS 10D KD KS",
    96: "JH 9H AH AD AS 10D 10S KD QD JD 7H 8H",
    100: "JH 9H AH AD AS 10D 10S 10H QD 7H 8H 7S",
}


def finish(taken, bid, given=None, scores=None, **options):
    """The first side took, and has these card points. The last trick goes to the defenders, unless they have none."""
    last = ["7C", "9C", "7D", "8C"] if taken < 152 else ["9C", "7C", "7D", "8C"]
    pile = PILES[taken].split() if taken < 152 else [card for card in DECK if card not in last]
    won = [pile, [card for card in DECK if card not in pile + last]]
    given = {"trump": "H", "taker": 0, "last_taker": 0, "bid": bid, **(given or {})}
    return play(game("coinche", **options).position(hand=last, won=won, counters=given, scores=scores), *last)


@pytest.mark.parametrize(
    ("taken", "bid", "given", "points"),
    [
        (85, 100, {"belote": [20, 0]}, [210, 80]),
        (85, 100, {"belote": [20, 0], "multiplier": 2}, [560, 0]),
        (79, 100, {"belote": [20, 0]}, [20, 260]),
        (79, 100, {"belote": [20, 0], "multiplier": 2}, [20, 520]),
        (81, 80, {}, [0, 240]),
        (152, 120, {}, [370, 0]),
        (152, CAPOT, {}, [500, 0]),
        (100, CAPOT, {}, [0, 410]),
        (100, 90, {"declared": [0, 50]}, [0, 300]),
        # Rounding never helps to make a contract.
        (96, 100, {}, [0, 260]),
        (152, 120, {"multiplier": 4, "belote": [0, 20]}, [1480, 20]),
        # A side with no trick hands its declarations over, and keeps its belote.
        (152, 120, {"declared": [0, 50], "belote": [0, 20]}, [420, 20]),
        (0, 80, {"declared": [350, 0]}, [0, 590]),
    ],
)
def test_scoring(taken, bid, given, points):
    assert finish(taken, bid, given).rounds[0].points == points


def test_the_higher_of_two_runs_of_four_counts_alone():
    match = play(start(DECLARING), "bid 90 H", "pass", "pass", "pass", "AD", "7D", "8D", "JD", "KD")
    assert counters(match)["declared"] == [0, 50]


@pytest.mark.parametrize(("taken", "bid", "points"), [(100, CAPOT, 500), (0, 80, 330), (79, 80, 240)])
def test_a_heavy_failure(taken, bid, points):
    assert finish(taken, bid, heavy_failure=True).rounds[0].points == [0, points]


@pytest.mark.parametrize(
    ("taken", "given", "before", "after", "winners"),
    [
        (85, {}, [1820, 0], [1990, 80], []),
        (85, {}, [1830, 0], [2000, 80], [0]),
        (85, {}, [1830, 1920], [2000, 2000], []),
        (85, {}, [1830, 1930], [2000, 2010], [1]),
        # Belote alone is not enough after a failure, or with no trick.
        (79, {"belote": [20, 0], "bid": 100}, [1980, 0], [2000, 260], []),
        (152, {"belote": [0, 20]}, [0, 1980], [330, 2000], []),
        (79, {"belote": [20, 0], "bid": 100}, [1990, 1740], [2010, 2000], [1]),
        # It is enough for defenders who have a trick.
        (100, {"belote": [0, 20], "multiplier": 2}, [0, 1980], [480, 2000], [1]),
        # The side that was held back needs a trick in a later round, even one in which it fails.
        (152, {}, [0, 2000], [330, 2000], []),
        (79, {}, [2000, 0], [2000, 240], [0]),
    ],
)
def test_the_end_of_the_match(taken, given, before, after, winners):
    match = finish(taken, 80, given, before)
    assert (match.scores, match.over, match.winners) == (after, bool(winners), winners)
