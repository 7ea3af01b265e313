"""What must hold of every game, under its default options and under seeded mixtures of them."""

import json
import random

import pytest

import cardrules
from cardrules_interpreter.runtime.slots import EFFORT, WATCH
from helpers import EXAMPLES, GAMES, game, random_play


def mixed_options(name, seed):
    chance = random.Random(f"{name} {seed}")
    options = game(name)._engine.rules.options
    return {key: chance.choice(option.choices) for key, option in options.items() if option.choices}


CASES = [(name, {}) for name in GAMES + EXAMPLES] + [(name, mixed_options(name, 1)) for name in GAMES]
CASES += [pytest.param(name, mixed_options(name, n), marks=pytest.mark.slow) for name in GAMES for n in (2, 3)]
everywhere = pytest.mark.parametrize(("name", "options"), CASES, ids=lambda case: str(case)[-24:] if case else "")


def piles(match):
    return {pile: match.cards(*pile) for pile in match.game._engine.piles}


def snapshot(match):
    return piles(match), match.player, match.dealer, match.scores, match.moves()


@everywhere
def test_a_match_ends_and_no_card_is_lost_or_doubled(name, options):
    loaded = game(name, **options)
    match = loaded.start(seed=5)
    start = match.scores
    for _ in random_play(match, 5, most=400):
        assert sorted(card for cards in piles(match).values() for card in cards) == sorted(loaded.cards)
    # Random play does not end every game.
    while not match.over:
        match.play(cardrules.bot("greedy").choose(match.view(match.player), 1))
    assert match.over and match.player is None and match.moves() == [] and match.winners
    assert match.scores == [first + sum(r.points[side] for r in match.rounds) for side, first in enumerate(start)]
    for finished in match.rounds:
        assert finished.points == [sum(points) for points in zip(*finished.items.values(), strict=True)]


@everywhere
def test_listed_moves_play_and_read_back_and_no_others_do(name, options):
    loaded, chance = game(name, **options), random.Random(1)
    met, refused = [], 0
    for match in random_play(loaded.start(seed=2), 2, most=70):
        before, moves = snapshot(match), match.moves()
        assert len(set(moves)) == len({str(move) for move in moves}) == len(moves) > 0
        for move in chance.sample(moves, min(len(moves), 2)):
            by_move, by_text = match.copy(), match.copy()
            by_move.play(move)
            by_text.play(str(move).swapcase())
            assert snapshot(by_move) == snapshot(by_text)
        playable = {card for move in moves for card in move.cards}
        held = [card for card in match.cards("hand", match.player) if card not in playable]
        wrongs = [*(move for move in chance.sample(met, min(len(met), 2)) if move not in moves), *held[:1]]
        for wrong in wrongs if chance.random() < 0.4 else ():
            with pytest.raises(cardrules.IllegalMove):
                match.play(wrong)
            refused += 1
        assert snapshot(match) == before
        met += moves
    assert refused >= 10


@everywhere
def test_the_plain_build_plays_as_the_telling_one(name, options):
    for match in random_play(game(name, **options).start(3), 3, most=150):
        match.view(0)
        core, watched = match._position.core, match._watch.state[:]
        # Only one of them has listed its moves.
        watched[EFFORT], watched[WATCH] = core[EFFORT], 0
        assert watched[: len(core)] == core


def twin_deals(loaded, seed, seat, moves):
    """Return two matches with the same moves, whose first deals differ in cards that a seat has not seen."""
    chance = random.Random(seed)
    deck = chance.sample(loaded.cards, len(loaded.cards))
    match, made = loaded.start(seed, dealer=0, decks=[deck]), []
    for _ in range(moves):
        after, move = match.copy(), chance.choice(match.moves())
        after.play(move)
        if after.rounds or after._position.past.opening is not match._position.past.opening:
            break
        match, made = after, [*made, move]
    text = json.dumps(match.view(seat).to_dict())
    hidden = [card for card in deck if f'"{card}"' not in text]
    for _ in range(40 if len(hidden) > 1 and not match.rounds else 0):
        one, other = chance.sample(hidden, 2)
        swap = {one: other, other: one}
        twin = loaded.start(seed, dealer=0, decks=[[swap.get(card, card) for card in deck]])
        try:
            for move in made:
                twin.play(" ".join(swap.get(word, word) for word in str(move).split()))
        except cardrules.IllegalMove:
            continue
        # Rules that look at hidden cards, such as declarations and redeals, may make it another match altogether.
        swapped = {key: sorted(swap.get(card, card) for card in cards) for key, cards in piles(match).items()}
        alike = swapped == {key: sorted(cards) for key, cards in piles(twin).items()} and twin.player == match.player
        if alike and piles(twin) != piles(match):
            return match, twin
    return None


@everywhere
def test_deals_that_differ_in_hidden_cards_give_equal_views_and_equal_bots(name, options):
    loaded = game(name, **options | ({"declarations": False} if "declarations" in game(name).options else {}))
    compared = chosen = 0
    for seed, moves in enumerate((0, 1, 3, 6, 9, 14, 17, 22)):
        for seat in range(min(loaded.players, 3)):
            if pair := twin_deals(loaded, seed, seat, moves):
                one, other = (match.view(seat) for match in pair)
                assert one == other and one._sight.core == other._sight.core
                compared += 1
                if one.moves():
                    chosen += 1
                    for level in ("greedy", "search:4"):
                        assert cardrules.bot(level).choose(one, 7) == cardrules.bot(level).choose(other, 7)
    assert compared >= 5 and chosen >= 2


@pytest.mark.parametrize("name", GAMES)
def test_a_copy_is_independent_and_a_view_never_changes(name):
    match = game(name).start(seed=9)
    for _ in random_play(match, 1, most=5):
        pass
    copy, view = match.copy(), match.view(0)
    before, told = snapshot(copy), view.to_dict()
    for _ in random_play(match, 2, most=80):
        pass
    assert snapshot(copy) == before != snapshot(match)
    assert view.to_dict() == told == copy.view(0).to_dict() == json.loads(json.dumps(told))


@pytest.mark.parametrize("name", GAMES)
def test_a_view_names_no_card_that_was_always_hidden(name):
    match = game(name).start(seed=123456789)
    text = json.dumps(match.view(0).to_dict())
    others = [card for seat in range(1, match.game.players) for card in match.cards("hand", seat)]
    # Whist shows one of the dealer's cards.
    assert sum(f'"{card}"' in text for card in others) <= (name == "whist")
    assert all(f'"{card}"' in text for card in match.cards("hand", 0))
    assert "123456789" not in text and 123456789 not in match.view(0)._sight.core
