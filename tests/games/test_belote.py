import random
from itertools import groupby

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

SEQUENCE = "7 8 9 10 J Q K A".split()
# From low to high, with the card points.
TRUMPS = {"7": 0, "8": 0, "Q": 3, "K": 4, "10": 10, "A": 11, "9": 14, "J": 20}
PLAIN = {"7": 0, "8": 0, "9": 0, "J": 2, "Q": 3, "K": 4, "10": 10, "A": 11}
FOURS = {"Q": 100, "K": 100, "10": 100, "A": 100, "9": 150, "J": 200}
DECK = [rank + suit for suit in "DHSC" for rank in SEQUENCE]


# A plain second implementation, written from the rule book. A trick is listed from its lead.


def power(card, led, trump):
    if card[-1] == trump:
        return 2, list(TRUMPS).index(card[:-1])
    return (1, list(PLAIN).index(card[:-1])) if card[-1] == led else (0, 0)


def winner(trick, trump):
    return max(range(len(trick)), key=lambda place: power(trick[place], trick[0][-1], trump))


def legal_cards(hand, trick, trump, must_undertrump):
    if not trick:
        return hand
    led, best = trick[0][-1], winner(trick, trump)
    following, trumps = [card for card in hand if card[-1] == led], [card for card in hand if card[-1] == trump]
    higher = [card for card in trumps if power(card, led, trump) > power(trick[best], led, trump)]
    if led == trump and trumps:
        return higher or trumps
    if following:
        return following
    if best == len(trick) - 2:
        return hand
    if trumps:
        return higher or (trumps if must_undertrump else hand)
    return hand


def declarations(hand, trump):
    """Return the standing, points and cards of each declaration."""
    found = []
    for place, (rank, points) in enumerate(FOURS.items()):
        if (cards := {rank + suit for suit in "DHSC"}) <= set(hand):
            found.append(((6, place), points, cards))
    free = set(hand).difference(*(cards for _, _, cards in found))
    for suit in "DHSC":
        for held, ranks in groupby(SEQUENCE, lambda rank, suit=suit: rank + suit in free):
            if held and len(run := list(ranks)) >= 3:
                length = min(len(run), 5)
                standing = (length, SEQUENCE.index(run[-1]), suit == trump)
                found.append((standing, {3: 20, 4: 50, 5: 100}[length], {rank + suit for rank in run}))
    return found


def scoring_declarations(hands, trump):
    """Return each side's points, and the cards that are shown."""
    sides = [declarations(hands[side], trump) + declarations(hands[side + 2], trump) for side in (0, 1)]
    best = [max((standing for standing, _, _ in found), default=()) for found in sides]
    sides = [sides[side] if best[side] > best[1 - side] else [] for side in (0, 1)]
    shown = {card for found in sides for _, _, cards in found for card in cards}
    return [sum(points for _, points, _ in found) for found in sides], shown


def hands_of(match):
    return [match.cards("hand", seat) for seat in range(4)]


def counters(match):
    return match.view(0).to_dict()["counters"]


@pytest.mark.parametrize("options", [{}, {"must_undertrump": False}, {"declarations": True}])
def test_a_long_match_agrees_with_a_plain_implementation(options):
    match, chance, held = game("belote", target=10**6, **options).start(seed=1), random.Random(1), 0
    for number in range(120):
        while (move := chance.choice(match.moves())).name == "pass":
            match.play(move)
        takers, trump, leader = match.player % 2, move.value, (match.dealer + 1) % 4
        hands = hands_of(play(match, move))
        belote = [20 * any({"K" + trump, "Q" + trump} <= set(hand) for hand in hands[side::2]) for side in (0, 1)]
        declared = scoring_declarations(hands, trump)[0] if options.get("declarations") else [0, 0]
        totals, tricks = [belote[side] + declared[side] for side in (0, 1)], [0, 0]
        for _ in range(8):
            trick = []
            for seat in [(leader + step) % 4 for step in range(4)]:
                legal = sorted(legal_cards(hands[seat], trick, trump, options.get("must_undertrump", True)))
                assert (match.player, texts(match)) == (seat, legal)
                trick.append(chance.choice(legal))
                hands[seat].remove(trick[-1])
                match.play(trick[-1])
            leader = (leader + winner(trick, trump)) % 4
            totals[leader % 2] += sum((TRUMPS if card[-1] == trump else PLAIN)[card[:-1]] for card in trick)
            tricks[leader % 2] += 1
        totals[leader % 2] += 100 if 8 in tricks else 10
        points, defenders = totals[:], 1 - takers
        if totals[takers] < totals[defenders]:
            points[takers] = belote[takers]
            points[defenders] = (252 if tricks[defenders] == 8 else 162) + belote[defenders] + sum(declared)
        if totals[0] == totals[1]:
            points[takers], held = 0, held + totals[takers]
        else:
            points[totals.index(max(totals))] += held
            held = 0
        assert match.rounds[number].points == points


def declare(hands, trump="H"):
    return game("belote", declarations=True).position(hand=hands, counters={"trump": trump}, at="declare")


def test_declarations_agree_with_a_plain_implementation():
    """A deck sorted by suit or by rank and then barely shuffled is rich in long runs, fours and ties."""
    chance = random.Random(1)
    for number in range(400):
        deck = sorted(DECK, key=lambda card: card[:-1]) if number % 2 else DECK[:]
        for _ in range(chance.randrange(24)):
            one, other = chance.sample(range(32), 2)
            deck[one], deck[other] = deck[other], deck[one]
        hands, trump = chance.sample([deck[at : at + 8] for at in range(0, 32, 8)], 4), chance.choice("DHSC")
        points, shown = scoring_declarations(hands, trump)
        view = declare(hands, trump).view(0)
        assert view.to_dict()["counters"]["declared"] == points
        assert {card for seat in (1, 2, 3) for card in view.cards("hand", seat)} == shown - set(hands[0])


@pytest.mark.parametrize(
    ("hands", "points"),
    [
        (["7S 8S 9S"], [20, 0]),
        (["9S 10S JS QS"], [50, 0]),
        (["10S JS QS KS AS"], [100, 0]),
        (["7S 8S 9S 10S JS QS KS AS"], [100, 0]),
        (["7S 8S 9S JS QS KS"], [40, 0]),
        (["KS AS 7S", "JH 9H AH"], [0, 0]),
        (["7S 8S", "", "9S"], [0, 0]),
        (["JD JH JS JC"], [200, 0]),
        (["9D 9H 9S 9C"], [150, 0]),
        (["AD AH AS AC 10D 10H 10S 10C"], [200, 0]),
        (["KD KH KS KC", "", "QD QH QS QC"], [200, 0]),
        (["7D 7H 7S 7C 8D 8H 8S 8C"], [0, 0]),
        # Only the side with the best one scores, and then scores all of its own.
        (["7S 8S 9S 10S", "QD KD AD QC KC AC", "7H 8H 9H"], [70, 0]),
        (["7H 8H 9H", "8S 9S 10S"], [0, 20]),
        (["7S 8S 9S", "7H 8H 9H"], [0, 20]),
        (["7S 8S 9S", "7D 8D 9D"], [0, 0]),
        (["7H 8H 9H 10H JH", "QD QH QS QC"], [0, 100]),
        (["AD AH AS AC", "9D 9H 9S 9C"], [0, 150]),
        # A card serves in one declaration.
        (["QD QH QS QC KS AS"], [100, 0]),
    ],
)
def test_declarations(hands, points):
    assert counters(declare(hands))["declared"] == points


def test_five_cards_are_dealt_and_the_next_is_turned_up():
    match = game("belote").start(dealer=3, decks=[DECK])
    assert set(match.cards("hand", 0)) == {*DECK[:3], *DECK[12:14]}
    assert [len(hand) for hand in hands_of(match)] == [5] * 4
    assert [match.view(seat).cards("drawn") for seat in range(4)] == [["JS"]] * 4


@pytest.mark.parametrize("passes", range(8))
def test_the_taker_gets_the_turned_up_card_and_eldest_leads(passes):
    match = play(game("belote").start(dealer=3, decks=[DECK]), *["pass"] * passes)
    taker = passes % 4
    assert match.player == taker
    assert texts(match) == (["pass", "take S"] if passes < 4 else ["pass", "take C", "take D", "take H"])
    match.play("take S" if passes < 4 else "take H")
    assert (match.player, counters(match)["taker"], counters(match)["trump"]) == (0, taker, "S" if passes < 4 else "H")
    assert [len(hand) for hand in hands_of(match)] == [8] * 4
    view = match.view((taker + 1) % 4)
    assert (view.cards("hand", taker), view.cards("hand", (taker + 2) % 4)) == (["JS"], [])


@pytest.mark.parametrize(
    ("passes", "move", "reason"),
    [(0, "take H", "only the turned-up suit"), (4, "take S", "turned down"), (7, "pass", "the dealer must take")],
)
def test_a_refused_bid_gives_the_reason(passes, move, reason):
    match = play(game("belote", dealer_must_take=True).start(dealer=3, decks=[DECK]), *["pass"] * passes)
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


def test_a_passed_out_deal_is_no_round_and_the_next_player_deals():
    match = game("belote").start(dealer=3, decks=[DECK, DECK[::-1], DECK])
    for dealer, suit in [(0, "H"), (1, "S")]:
        play(match, *["pass"] * 8)
        assert (match.dealer, match.player, match.rounds, match.scores) == (dealer, dealer + 1, [], [0, 0])
        assert texts(match) == ["pass", f"take {suit}"]
    match.play("take S")
    for _ in range(32):
        match.play(match.moves()[0])
    assert ([round.number for round in match.rounds], match.dealer) == ([1], 2)


@pytest.mark.parametrize(
    ("trick", "hand", "legal", "move", "reason"),
    [
        ("AH 7H", "9H 8H KD", "9H", "8H", "you must beat the best trump"),
        ("AH", "9H 8H KD", "9H", "KD", "you must play a trump"),
        ("JH", "9H 8H KD", "8H 9H", "KD", "you must follow suit"),
        ("KC", "AC 7C JH", "7C AC", "JH", "you must follow suit"),
        ("KC", "7H JH KD", "7H JH", "KD", "you must play a trump"),
        ("AC AH", "9H 8H KD", "9H", "8H", "you must beat the best trump"),
        ("AC AH", "8H KD", "8H", "KD", "you must play a trump"),
    ],
)
def test_an_illegal_card_gives_the_reason(trick, hand, legal, move, reason):
    match = game("belote").position(hand=[hand], table=trick.split()[::-1], counters={"trump": "H"})
    assert texts(match) == legal.split()
    with pytest.raises(IllegalMove, match=reason):
        match.play(move)


def test_anything_may_go_on_a_partners_trick():
    match = game("belote").position(hand=["JH 7H KD"], table="8C AH KC", counters={"trump": "H"})
    assert texts(match) == ["7H", "JH", "KD"]


# With hearts as trumps, cards that are worth this much.
PILES = {
    70: "JH 9H AH AD AS QD",
    71: "JH 9H AH AD AS KD",
    75: "JH 9H AH AD AS KD KS",
    81: "JH 9H AH AD AS 10D KD",
    85: "JH 9H AH AD AS 10D KD KS",
}


def finish(taken, given=None, scores=None, **options):
    """The first side took, and has these card points. The defenders have the rest, and take the last trick."""
    last, pile = ["7C", "9C", "7D", "8C"], PILES[taken].split() if taken else []
    won = [pile, [card for card in DECK if card not in pile + last]]
    given = {"trump": "H", "taker": 0, **(given or {})}
    return play(game("belote", **options).position(hand=last, won=won, counters=given, scores=scores), *last)


@pytest.mark.parametrize(
    ("taken", "given", "options", "points", "held"),
    [
        (85, {}, {}, [85, 77], 0),
        (75, {}, {}, [0, 162], 0),
        (0, {}, {}, [0, 252], 0),
        (75, {"royals_played": [0, 0, 2, 0]}, {}, [95, 87], 0),
        (75, {"royals_played": [1, 0, 1, 0]}, {}, [0, 162], 0),
        (70, {"royals_played": [2]}, {}, [20, 162], 0),
        (85, {"royals_played": [0, 2]}, {}, [0, 182], 0),
        (0, {"royals_played": [2]}, {}, [20, 252], 0),
        (0, {"taker": 1}, {}, [0, 252], 0),
        (81, {}, {}, [0, 81], 81),
        (81, {"taker": 3}, {}, [81, 0], 81),
        (81, {}, {"tie": "takers_win"}, [81, 81], 0),
        (81, {}, {"tie": "takers_lose"}, [0, 162], 0),
        # Held points pile up, and go to the side with the higher total.
        (81, {"held_over": 81}, {}, [0, 81], 162),
        (85, {"held_over": 162}, {}, [247, 77], 0),
        (75, {"held_over": 81}, {}, [0, 243], 0),
        (85, {}, {"round_to_tens": True}, [90, 80], 0),
        (81, {}, {"round_to_tens": True, "tie": "takers_win"}, [80, 80], 0),
        (75, {"declared": [20, 0]}, {"declarations": True}, [95, 87], 0),
        (70, {"declared": [20, 0]}, {"declarations": True}, [0, 182], 0),
        (85, {"declared": [0, 50]}, {"declarations": True}, [0, 212], 0),
        # Takers who lose to declarations give up 162, even after a capot.
        (0, {"taker": 1, "declared": [350, 0]}, {"declarations": True}, [512, 0], 0),
    ],
)
def test_scoring(taken, given, options, points, held):
    match = finish(taken, given, **options)
    assert (match.rounds[0].points, counters(match)["held_over"]) == (points, held)


def test_held_points_include_belote():
    match = finish(71, {"royals_played": [2]})
    assert (match.scores, counters(match)["held_over"]) == ([0, 91], 91)


def test_held_points_outlast_a_passed_out_deal():
    match = play(finish(81), *["pass"] * 8)
    assert (counters(match)["held_over"], len(match.rounds)) == (81, 1)


@pytest.mark.parametrize(
    ("scores", "target", "winners"),
    [
        ([914, 0], 1000, []),
        ([915, 0], 1000, [0]),
        ([915, 923], 1000, []),
        ([915, 924], 1000, [1]),
        ([415, 0], 500, [0]),
    ],
)
def test_the_match_is_a_race(scores, target, winners):
    match = finish(85, scores=scores, target=target)
    assert (match.over, match.winners) == (bool(winners), winners)


BELOTE = {"royals_played": [2]}
DEFENDING = {"taker": 1}


@pytest.mark.parametrize(
    ("taken", "given", "before", "after", "usual", "waiting"),
    [
        # With no trick, as defenders and as takers; then as takers who have tricks and fail.
        (0, BELOTE | DEFENDING, [990, 0], [1010, 252], [0], []),
        (0, BELOTE, [990, 0], [1010, 252], [0], []),
        (70, BELOTE, [990, 0], [1010, 162], [0], []),
        # The other side gets there meanwhile, with a lower score.
        (0, BELOTE, [990, 750], [1010, 1002], [0], [1]),
        # Belote helps a side that has made its contract, or defended and won a trick.
        (85, BELOTE, [900, 0], [1005, 77], [0], [0]),
        (70, BELOTE | DEFENDING, [915, 0], [1005, 92], [0], [0]),
        # In a later round any trick will do, even in a contract that fails.
        (0, DEFENDING, [1010, 0], [1010, 252], [0], []),
        (70, DEFENDING, [1010, 0], [1080, 92], [0], [0]),
        (70, {}, [1010, 0], [1010, 162], [0], [0]),
    ],
)
def test_belote_alone_may_have_to_wait_for_a_trick(taken, given, before, after, usual, waiting):
    for options, winners in (({}, usual), ({"belote_must_wait": True}, waiting)):
        match = finish(taken, given, before, **options)
        assert (match.scores, match.over, match.winners) == (after, bool(winners), winners)


def test_a_side_that_still_waits_for_a_trick_does_not_keep_the_other_from_winning():
    match = finish(0, DEFENDING, [1010, 750], belote_must_wait=True)
    assert (match.scores, match.winners) == ([1010, 1002], [1])


def test_a_side_with_no_trick_need_not_wait_if_its_declarations_reach_the_target():
    match = finish(0, DEFENDING | {"declared": [50, 0]}, [990, 0], belote_must_wait=True, declarations=True)
    assert (match.scores, match.winners) == ([1040, 252], [0])
