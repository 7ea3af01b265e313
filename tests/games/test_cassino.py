import random
from functools import cache
from itertools import combinations

import pytest

import cardrules
from helpers import game, play, random_play, texts

RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
VARIANTS = ["sweeps_score", "three_courts", "builds_in_sums", "owner_may_trail", "royal"]
SETTINGS = [[], *([name] for name in VARIANTS), VARIANTS]


@cache
def gatherings(items, total):
    """Every set of cards that splits into groups worth the total, and the most groups that it makes.

    An item is some cards that stay together, with the numbers that they may count as.
    """
    if not items:
        return {frozenset(): 0}

    def completions(rest, missing, start=0):
        if missing == 0:
            yield frozenset(), rest
        for at in range(start, len(rest)):
            for number in (number for number in rest[at][1] if number <= missing):
                for cards, left in completions(rest[:at] + rest[at + 1 :], missing - number, at):
                    yield cards | rest[at][0], left

    (first, numbers), found = items[0], dict(gatherings(items[1:], total))
    for number in (number for number in numbers if number <= total):
        for cards, left in completions(items[1:], total - number):
            for others, groups in gatherings(left, total).items():
                found[first | cards | others] = max(groups + 1, found.get(first | cards | others, 0))
    return found


class Reference:
    """A round of Cassino, which keeps its own table. It takes nothing from the rule file."""

    def __init__(self, players, variants, deck):
        self.players, self.variants, self.sides = players, variants, 2 if players == 4 else players
        self.stock, self.builds, self.seat, self.last_taker = list(deck), {}, 0, None
        self.won, self.sweeps = [set() for _ in range(self.sides)], [0] * self.sides
        self.hands = [self.draw() for _ in range(players)]
        self.loose = self.draw()

    def draw(self):
        cards, self.stock = self.stock[:4], self.stock[4:]
        return set(cards)

    def numbers(self, card):
        number = RANKS.index(card[:-1]) + 1
        if "royal" in self.variants:
            return (1, 14) if number == 1 else (number,)
        return (number,) if number <= 10 else ()

    def items(self, cards):
        return tuple((frozenset([card]), self.numbers(card)) for card in sorted(cards) if self.numbers(card))

    def captures(self, card):
        if not self.numbers(card):
            alike = [other for other in self.loose if other[:-1] == card[:-1]]
            sizes = [1, 3] if "three_courts" in self.variants else [1]
            yield from (frozenset(cards) for size in sizes for cards in combinations(alike, size))
        for value in self.numbers(card):
            items = self.items(self.loose) + tuple(
                (cards, (worth,))
                for worth, (cards, _, is_single) in self.builds.items()
                if worth == value or (is_single and "builds_in_sums" in self.variants)
            )
            yield from filter(None, gatherings(items, value))

    def ways_to_build(self, card, value):
        """The cards of the resulting build, and whether it is single."""
        standing = self.builds[value][0] if value in self.builds else frozenset()
        for cards, groups in gatherings(self.items(self.loose | {card}), value).items():
            if card in cards and len(cards | standing) > 1:
                yield cards | standing, groups == 1 and not standing
        for old, (raised, _, is_single) in self.builds.items():
            if is_single and value - old in self.numbers(card):
                for cards in gatherings(self.items(self.loose), value):
                    yield raised | {card} | cards | standing, not (cards or standing)

    def moves(self):
        """Each legal move, and for a build whether it is single."""
        moves, hand = {}, self.hands[self.seat]
        owned = {value: cards for value, (cards, owner, _) in self.builds.items() if owner == self.seat}
        for card in hand:
            held = {number for other in hand - {card} for number in self.numbers(other)}
            found = {("capture", card, cards, None): None for cards in self.captures(card)}
            # By convention, aces are not built as ones in Royal Cassino.
            for value in held - ({1} if "royal" in self.variants else set()):
                for cards, is_single in self.ways_to_build(card, value):
                    found["build", card, cards - {card}, value] = is_single
            if not owned or "owner_may_trail" in self.variants:
                found["trail", card, frozenset(), None] = None
            for move, is_single in found.items():
                if all(value in held or cards <= move[2] for value, cards in owned.items()):
                    moves[move] = is_single
        return moves

    def play(self, move, is_single):
        (kind, card, taken, value), side = move, self.seat % self.sides
        self.hands[self.seat].remove(card)
        self.loose -= taken
        self.builds = {worth: build for worth, build in self.builds.items() if not build[0] <= taken}
        if kind == "trail":
            self.loose.add(card)
        elif kind == "build":
            self.builds[value] = (taken | {card}, self.seat, is_single)
        else:
            self.won[side] |= taken | {card}
            self.sweeps[side] += not (self.loose or self.builds)
            self.last_taker = side
        self.seat = (self.seat + 1) % self.players
        if self.stock and not any(self.hands):
            self.hands = [self.draw() for _ in range(self.players)]

    def points(self):
        assert not self.builds
        self.won[self.last_taker] |= self.loose
        points = [sum(card[0] == "A" for card in won) + 2 * ("10D" in won) + ("2S" in won) for won in self.won]
        for worth, suits in ((3, "DHSC"), (1, "S")):
            counts = [sum(card[-1] in suits for card in won) for won in self.won]
            points[counts.index(max(counts))] += worth * (counts.count(max(counts)) == 1)
        scored = "sweeps_score" in self.variants
        return [own + scored * sweeps for own, sweeps in zip(points, self.sweeps, strict=True)]


def compare(players, variants, rounds):
    cassino = game("cassino", players=players, **dict.fromkeys(variants, True))
    chance = random.Random(f"{players} {variants}")
    for _ in range(rounds):
        deck = chance.sample(list(cassino.cards), 52)
        match, reference = cassino.start(seed=0, dealer=players - 1, decks=[deck]), Reference(players, variants, deck)
        while any(reference.hands):
            ours = {(move.name, *move.cards, frozenset(move.takes), move.value): move for move in match.moves()}
            expected = reference.moves()
            assert (match.player, len(ours)) == (reference.seat, len(match.moves()))
            assert ours.keys() == expected.keys(), deck
            for value, (cards, owner, _) in reference.builds.items():
                assert set(match.cards(f"build_{value}", owner)) == cards
            # Builds are favoured, so that several often stand at once.
            builds = [move for move in ours if move[0] == "build"]
            move = chance.choice(builds if builds and chance.random() < 0.5 else list(ours))
            match.play(ours[move])
            reference.play(move, expected[move])
        assert match.rounds[0].points == reference.points(), deck
        gatherings.cache_clear()


@pytest.mark.parametrize("variants", SETTINGS, ids=lambda names: "+".join(names) or "plain")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("rounds", [8, pytest.param(100, marks=pytest.mark.slow)])
def test_every_legal_move_and_the_score_agree_with_the_reference(players, variants, rounds):
    compare(players, variants, rounds)


def position(hand, table="", mine=None, theirs=None, **options):
    """Builds are given by value. The opponent holds a card for each of theirs."""
    zones = {f"build_{value}": [cards.split(), []] for value, cards in (mine or {}).items()}
    zones |= {f"build_{value}": [[], cards.split()] for value, cards in (theirs or {}).items()}
    hands = [hand.split(), ["KC", *(f"{value}C" for value in theirs or ())]]
    return game("cassino", **options).position(hand=hands, table=table.split(), zones=zones)


def catches(match, card, name="capture", value=None):
    moves = (move for move in match.moves() if (move.name, move.cards, move.value) == (name, (card,), value))
    return {" ".join(sorted(move.takes)) for move in moves}


def test_a_9_takes_any_groups_that_do_not_overlap():
    assert catches(position("9H", "AS 2S 3S 6S 7S 9S"), "9H") == {
        *("9S", "2S 7S", "3S 6S", "2S 6S AS", "2S 3S 6S 7S"),
        *("2S 7S 9S", "3S 6S 9S", "2S 6S 9S AS", "2S 3S 6S 7S 9S"),
    }


def test_a_court_takes_one_card_or_with_the_variant_three():
    assert catches(position("QH", "QS QD QC 10S 2S"), "QH") == {"QS", "QD", "QC"}
    assert catches(position("QH", "QS QD QC", three_courts=True), "QH") == {"QS", "QD", "QC", "QC QD QS"}
    assert catches(position("QH", "QS QD", three_courts=True), "QH") == {"QS", "QD"}


def test_only_with_the_variant_does_a_build_count_in_a_sum_and_only_a_single_one():
    assert not catches(position("9H", "2S", theirs={7: "3S 4S"}), "9H")
    assert catches(position("9H", "2S 5S", theirs={7: "3S 4S"}, builds_in_sums=True), "9H") == {"2S 3S 4S"}
    assert not catches(position("9H", "2S", theirs={7: "3S 4S 7S"}, builds_in_sums=True), "9H")
    assert not catches(position("8H", theirs={4: "4D 4S"}, builds_in_sums=True), "8H")


def test_loose_cards_do_not_help_a_raise_but_may_join_it():
    match = position("2H 9H 10H", "AS 9S", theirs={7: "3S 4S"})
    assert catches(match, "2H", "build", 9) == {"3S 4S", "3S 4S 9S"}
    assert not catches(match, "2H", "build", 10)


def test_builds_of_one_value_merge_and_go_to_whoever_played():
    match = position("2H 9H", mine={9: "5S 4D"}, theirs={7: "3S 4S"})
    assert catches(match, "2H", "build", 9) == {"3S 4D 4S 5S"}


def test_an_owner_may_trail_only_with_the_variant_and_never_the_card_that_takes_the_build():
    assert texts(position("7H KH", mine={7: "3S 4S"})) == ["7H x 4S 3S"]
    assert texts(position("7H KH", mine={7: "3S 4S"}, owner_may_trail=True)) == ["7H x 4S 3S", "KH"]


def test_a_partners_card_allows_no_build_and_a_partners_build_allows_a_trail():
    match = game("cassino", players=4).position(
        hand=[["3H", "KH"], ["KC"], ["7H", "9H"], ["KD"]], table=["4S"], zones={"build_9": [[], [], ["5C", "4C"], []]}
    )
    assert texts(match) == ["3H", "KH"]


def test_a_royal_ace_is_1_or_14_in_the_hand_and_on_the_table():
    match = position("AH AD", "AS QS 2S", royal=True)
    assert catches(match, "AH") == {"AS", "2S QS", "2S AS QS"}
    assert catches(match, "AH", "build", 14) == {"AS", "AS QS", "2S QS", "2S AS QS"}
    assert catches(position("KH", "AS QS", royal=True), "KH") == {"AS QS"}


@pytest.mark.parametrize(("scored", "theirs", "sweeps"), [(True, {}, 1), (True, {7: "3S 4S"}, 0), (False, {}, 0)])
def test_a_sweep_scores_only_with_the_variant_and_leaves_no_build(scored, theirs, sweeps):
    match = play(position("5H", "5S", theirs=theirs, sweeps_score=scored), "5H x 5S")
    while not match.rounds:
        match.play(match.moves()[0])
    assert match.rounds[0].items.get("sweeps", [0])[0] == sweeps


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("build 2H 8 x 6S", "you must hold a card of that value"),
        ("build KH 7", "a court card cannot be built with"),
        ("trail KH", "you may not trail while you own a build"),
    ],
)
def test_a_refused_move_is_explained(move, reason):
    with pytest.raises(cardrules.IllegalMove, match=reason):
        position("2H 7H KH", "6S 7S", mine={7: "3S 4S"}).play(move)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_round_has_11_points_less_ties_and_the_match_is_a_race_to_21(players):
    match = game("cassino", players=players).start(seed=players)
    for _ in random_play(match):
        assert max(match.scores) < 21 or match.scores.count(max(match.scores)) > 1
    assert match.winners == [match.scores.index(max(match.scores))] and max(match.scores) >= 21
    for round in match.rounds:
        assert sum(round.points) == 11 - 3 * (not any(round.items["cards"])) - (not any(round.items["spades"]))
