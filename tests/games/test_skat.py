import random
from collections import Counter

import pytest

from cardrules import IllegalMove
from helpers import game, play, texts

WORTH = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2, "9": 0, "8": 0, "7": 0}
DECK = [rank + suit for suit in "DHSC" for rank in WORTH]
JACKS = ["JC", "JS", "JH", "JD"]
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
LEVELS = ["plain", "schneider", "schwarz", "ouvert"]
# By whether it is played from the hand, and ouvert.
NULLS = {(False, False): 23, (True, False): 35, (False, True): 46, (True, True): 59}
BIDS = sorted({base * n for base in BASES.values() for n in range(2, 12 if base == 24 else 19)} | {*NULLS.values()})


# A plain second implementation, written from the rule book. Seat 0 is forehand, and cards rank from high to low.


def trumps(kind):
    if kind in ("null", "grand"):
        return JACKS * (kind == "grand")
    return JACKS + [rank + kind[0].upper() for rank in WORTH if rank != "J"]


def suit_in_play(card, kind):
    return "trumps" if card in trumps(kind) else card[-1]


def winner(trick, kind):
    ranks = "A K Q J 10 9 8 7".split() if kind == "null" else WORTH
    order = trumps(kind) + [rank + trick[0][-1] for rank in ranks]
    return trick.index(next(card for card in order if card in trick))


def worth(cards):
    return sum(WORTH[card[:-1]] for card in cards)


def result(kind, level, from_hand, bid, cards, points, tricks):
    """Return the declarer's score, and how it came about."""
    if kind == "null":
        value = NULLS[from_hand, level == "ouvert"]
        return (-2 * value, "lost") if tricks else (value, "won")
    held, pledges = [card in cards for card in trumps(kind)], LEVELS.index(level)
    matadors = [*held, not held[0]].index(not held[0])
    schneider, schwarz = pledges > 0 or min(points, 120 - points) <= 30, pledges > 1 or tricks in (0, 10)
    value = BASES[kind] * (matadors + 1 + from_hand + schneider + schwarz + pledges)
    if value < bid:
        return -2 * next(n for n in range(0, 300, BASES[kind]) if n >= bid), "overbid"
    return (value, "won") if [points >= 61, points >= 90, tricks == 10, tricks == 10][pledges] else (-2 * value, "lost")


def ramsch(points, tricks):
    if 10 in tricks:
        return [120 * (taken == 10) for taken in tricks]
    loss = 0 if points == [40] * 3 else max(points) * (2 if 0 in tricks else 1)
    return [-loss * (taken == max(points)) for taken in points]


def speak(match, chance, seat, weights):
    assert (match.player, texts(match)) == (seat, sorted(weights))
    match.play(move := chance.choices([*weights], [*weights.values()])[0])
    return move


def auction(match, chance, shyness):
    """Bid at random, and return the declarer and the bid."""
    bid, listener = 0, 0
    for caller in (1, 2):
        while True:
            bids = {f"bid {n}": 0.7**place for place, n in enumerate(n for n in BIDS if n > bid)}
            if (move := speak(match, chance, caller, bids | {"pass": shyness})) == "pass":
                break
            bid = int(move.split()[1])
            if speak(match, chance, listener, {"hold": 1, "pass": 1}) == "pass":
                listener = caller
                break
    if bid:
        return listener, bid
    return (0, 18) if speak(match, chance, 0, {"take": 2, "pass": shyness}) == "take" else (None, 0)


def start(hands, skat, **options):
    """3 each, the skat, 4 each, 3 each."""
    first, second, third = ([card for hand in hands for card in hand[a:b]] for a, b in [(0, 3), (3, 7), (7, 10)])
    return game("skat", **options).start(seed=1, dealer=2, decks=[first + skat + second + third])


def some_cards(chance):
    """A deck sorted by rank or by trumps and then barely shuffled is rich in matadors, schwarz and nulls that win."""
    first = chance.choice([trumps(chance.choice([*BASES])), [*JACKS, *sorted(DECK, key=lambda card: -worth([card]))]])
    deck = [*dict.fromkeys(first + DECK)]
    for _ in range(chance.choice([0, 2, 6, 60])):
        one, other = chance.sample(range(32), 2)
        deck[one], deck[other] = deck[other], deck[one]
    return chance.sample([deck[:10], deck[12:22], deck[22:]], 3), deck[10:12]


@pytest.mark.parametrize(
    ("options", "deals"),
    [({}, 180), ({"tournament": True}, 40), ({"kontra": True}, 40), ({"ramsch": True}, 60)],
)
def test_random_rounds_agree_with_a_plain_implementation(options, deals):
    chance, seen = random.Random(1), Counter()
    for _ in range(deals):
        hands, skat = some_cards(chance)
        match, kind = start(hands, skat, **options), "grand"
        declarer, bid = auction(match, chance, 20 if options.get("ramsch") else 2)
        if declarer is None and not options.get("ramsch"):
            assert ([one.points for one in match.rounds], match.dealer) == ([[0, 0, 0]], 0)
            continue
        if declarer is not None:
            cards = hands[declarer] + skat
            from_hand = speak(match, chance, declarer, {"pick-up": 1, "play-hand": 1}) == "play-hand"
            if not from_hand:
                assert (match.player, len(match.moves())) == (declarer, 66)
                skat = chance.sample(cards, 2)
                match.play("discard " + " ".join(skat))
                hands[declarer] = [card for card in cards if card not in skat]
            games = [(kind, level) for kind in BASES for level in (LEVELS if from_hand else ["plain"])]
            games += [("null", level) for level in ("plain", "ouvert") if NULLS[from_hand, level == "ouvert"] >= bid]
            weights = {f"declare {kind} {level}": 3 if level == "plain" else 1 for kind, level in games}
            _, kind, level = speak(match, chance, declarer, weights).split()
            view = match.view((declarer + 1) % 3)
            assert ({*view.cards("hand", declarer)}, view.cards("skat")) == (
                {*hands[declarer] * (level == "ouvert")},
                [],
            )
            assert {*match.view(declarer).cards("skat")} == {*skat * (not from_hand)}
        leader, times, points, tricks = 0, 1, [0, 0, 0], [0, 0, 0]
        while hands[0] and not (kind == "null" and tricks[declarer]):
            trick = []
            for seat in [(leader + step) % 3 for step in range(3)]:
                may_double = options.get("kontra") and times == 1 and seat != declarer and not any(tricks)
                if may_double and speak(match, chance, seat, {"kontra": 1, "pass": 2}) == "kontra":
                    times = 4 if speak(match, chance, declarer, {"re": 1, "pass": 1}) == "re" else 2
                led = suit_in_play(trick[0], kind) if trick else None
                legal = [card for card in hands[seat] if suit_in_play(card, kind) == led] or hands[seat]
                trick.append(speak(match, chance, seat, dict.fromkeys(legal, 1)))
                hands[seat].remove(trick[-1])
            leader = (leader + winner(trick, kind)) % 3
            points[leader] += worth(trick)
            tricks[leader] += 1
        points[leader if declarer is None else declarer] += worth(skat)
        if declarer is None:
            expected, outcome = ramsch(points, tricks), "ramsch"
        else:
            score, outcome = result(kind, level, from_hand, bid, cards, points[declarer], tricks[declarer])
            expected = [score * times * (seat == declarer) for seat in range(3)]
        if options.get("tournament"):
            extra = (50, 0) if outcome == "won" else (-50, 40)
            expected = [own + extra[seat != declarer] for seat, own in enumerate(expected)]
        assert (scores := match.rounds[0].points) == expected
        if not options:
            # Always true.
            assert scores.count(0) == 2 and (bid <= scores[declarer] <= 264 or scores[declarer] <= -2 * bid)
        seen[outcome] += 1
    assert seen["ramsch"] > 25 if options.get("ramsch") else seen.keys() == {"won", "lost", "overbid"}


def bidding(*moves, **options):
    return play(game("skat", **options).start(seed=1, dealer=2), *moves)


def test_there_are_63_bids():
    bids = [move.value for move in bidding().moves() if move.name == "bid"]
    assert (len(bids), bids[:11], bids[-3:]) == (63, [18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40], [216, 240, 264])
    assert texts(bidding("bid 264", "hold")) == ["pass"]


@pytest.mark.parametrize(
    ("bid", "skat", "nulls"),
    [
        (23, "pick-up", ["ouvert", "plain"]),
        (24, "pick-up", ["ouvert"]),
        (48, "pick-up", []),
        (35, "play-hand", ["ouvert", "plain"]),
        (36, "play-hand", ["ouvert"]),
        (59, "play-hand", ["ouvert"]),
        (60, "play-hand", []),
    ],
)
def test_a_null_must_be_worth_the_bid(bid, skat, nulls):
    match = bidding(f"bid {bid}", "pass", "pass", skat)
    if skat == "pick-up":
        match.play(match.moves()[0])
    assert [text.split()[2] for text in texts(match) if "null" in text] == nulls


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "bid 19", "no game has that value"),
        (["bid 20", "hold"], "bid 20", "you must bid higher"),
        (["bid 20"], "bid 22", "you are not the caller"),
        ([], "hold", "you are calling"),
        (["bid 36", "pass", "pass", "play-hand"], "declare null plain", "worth less than the bid"),
        (["bid 18", "pass", "pass", "play-hand"], "declare null schwarz", "null has no schneider or schwarz"),
    ],
)
def test_a_refused_call_gives_the_reason(before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        bidding(*before, move)


@pytest.mark.parametrize("kind", [*BASES, "null"])
def test_the_jack_of_diamonds_beats_the_ace_of_hearts_except_in_null(kind):
    given = {"game": kind, "taker": 2} | ({} if kind in ("grand", "null") else {"trump": kind[0].upper()})
    match = play(game("skat").position(hand=["AH 7C", "JD 8C", "10H 9C"], counters=given), "AH", "JD", "10H")
    assert match.player == (0 if kind == "null" else 1)


def finish(kind, held, skat, points, bid, level="plain", from_hand=False):
    """Forehand is the declarer and has these card points. Of the declarer's trumps, only the `held` ones are placed."""
    held, skat = held.split(), skat.split()
    low = [card for card in DECK if not worth([card]) and card not in held + skat + trumps(kind)]
    rest = [card for card in DECK if card not in held + skat + low]
    chance, wanted = random.Random(1), points - worth(held + skat)
    while worth(pile := chance.sample(rest, chance.randrange(len(rest) + 1))) != wanted:
        pass
    given = {"game": kind, "taker": 0, "bid": bid, "announced": level, "from_hand": from_hand}
    given |= {} if kind == "grand" else {"trump": kind[0].upper()}
    # The declarer leads each of them, and the defenders throw worthless cards.
    hands = [held, low[: len(held)], low[len(held) : 2 * len(held)]]
    won = [pile, [card for card in rest if card not in pile] + low[2 * len(held) :], []]
    match = game("skat").position(hand=hands, won=won, zones={"skat": skat}, counters=given)
    while not match.rounds:
        match.play(match.moves()[0])
    return match.rounds[0].points


@pytest.mark.parametrize(("points", "score"), [(61, 30), (89, 30), (90, 40), (60, -60), (31, -60), (30, -80)])
def test_hearts_with_two(points, score):
    assert finish("hearts", "JC JS JD", "7D 8D", points, 20) == [score, 0, 0]


@pytest.mark.parametrize(("skat", "points", "score"), [("9H 8H", 75, 48), ("JC 8H", 75, -96), ("JC 8H", 90, 48)])
def test_the_skat_counts_for_matadors_in_a_hand_game(skat, points, score):
    assert finish("clubs", "JH JD", skat, points, 40, from_hand=True) == [score, 0, 0]


@pytest.mark.parametrize(("points", "score"), [(89, -384), (90, 192)])
def test_schneider_announced_needs_90(points, score):
    assert finish("grand", "JC JS JH JD", "7D 8D", points, 18, "schneider", True) == [score, 0, 0]


def test_grand_ouvert_with_four_is_the_highest_game():
    own = [*JACKS, "AC", "10C", "AS", "10S", "AH", "10H"]
    rest = [card for card in DECK if card not in own]
    match = start([own, rest[:10], rest[10:20]], rest[20:])
    play(match, "bid 264", "hold", "pass", "pass", "play-hand", "declare grand ouvert")
    while not match.rounds:
        match.play(match.moves()[0])
    assert match.scores == [264, 0, 0]


@pytest.mark.parametrize(
    ("piles", "scores"),
    [
        (["AD AH AS AC 10D 10H", "10S 10C KD"], [-64, 0, 0]),
        (["AD AH AS AC 10D 10H", ""], [-128, 0, 0]),
        (["AD AH AS 10D KD 7H", "AC 10H 10S 10C KH JD"], [-47, -47, 0]),
        (["AD AH 10D KD KH 7H", "AS AC 10H KS KC 8H"], [0, 0, 0]),
        (["", ""], [0, 0, 120]),
    ],
)
def test_ramsch(piles, scores):
    """Rearhand has all the other cards, and takes the last trick and with it the skat."""
    last, skat, won = ["7C", "8C", "9C"], ["QD", "QH"], [pile.split() for pile in piles]
    won.append([card for card in DECK if card not in last + skat + won[0] + won[1]])
    match = game("skat", ramsch=True).position(hand=last, won=won, zones={"skat": skat}, counters={"game": "grand"})
    assert play(match, *last).rounds[0].points == scores


def test_the_match_is_36_rounds_and_tied_leaders_share_the_win():
    match = bidding(*["pass"] * 3 * 35)
    assert (match.over, match.dealer) == (False, 1)
    assert (play(match, "pass", "pass", "pass").over, match.winners) == (True, [0, 1, 2])
