import random
from collections import Counter

from cardrules_interpreter.runtime.chance import stir
from helpers import game, random_play

WORD = 2**64


def test_stir_gives_the_published_splitmix64_outputs():
    assert [stir(0, n) for n in range(3)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]
    assert [stir(1234567, n) for n in range(2)] == [6457827717110365317, 3203168211198807973]


def specified_shuffle(cards, seed, round, attempt):
    """The shuffle as the manual gives it."""
    word, pile = stir(stir(stir(seed, 0), round), attempt), list(cards)
    for last in range(len(pile) - 1, 0, -1):
        word = (word * 6364136223846793005 + 1442695040888963407) % WORD
        other = (word // 2**32) * (last + 1) // 2**32
        pile[last], pile[other] = pile[other], pile[last]
    return pile[::-1]


def dealt(match):
    return [sorted(match.cards("hand", seat)) for seat in (0, 1)], sorted(match.cards("table")), match.cards("stock")


def test_the_shuffle_is_the_specified_one():
    scopa = game("scopa")
    for seed in (0, 1, 7, WORD - 1):
        deck = specified_shuffle(scopa.cards, seed, 1, 0)
        assert dealt(scopa.start(seed, dealer=0)) == dealt(scopa.start(99, dealer=0, decks=[deck]))
        assert scopa.start(seed).dealer == (stir(seed, 2) >> 32) * 2 >> 32


def test_a_later_shuffle_owes_nothing_to_earlier_play():
    scopa = game("scopa")
    for play_seed in (1, 2):
        match = next(match for match in random_play(scopa.start(7), play_seed) if match.rounds)
        assert match.cards("stock") == specified_shuffle(scopa.cards, 7, 2, 0)[10:]


def test_any_whole_number_is_a_seed_of_its_own():
    seeds = (1, -1, WORD - 1, WORD + 1, 1 - WORD, 10**40)
    assert len({tuple(game("scopa").start(seed).cards("stock")) for seed in seeds}) == len(seeds)


def test_every_card_reaches_every_place_equally_often():
    counts = Counter(pair for seed in range(2000) for pair in enumerate(specified_shuffle(range(20), seed, 1, 0)))
    chi_squared = sum((count - 100) ** 2 / 100 for count in counts.values())
    # 361 degrees of freedom: mean 361, standard deviation 27.
    assert len(counts) == 400 and 270 < chi_squared < 480


def test_decks_are_used_in_turn_and_then_the_seed():
    scopa = game("scopa", target=40)
    deck = random.Random(1).sample(scopa.cards, 40)
    match = scopa.start(7, decks=[scopa.cards, deck])
    stocks = {len(m.rounds): m.cards("stock") for m in random_play(match) if len(m.cards("stock")) == 30}
    assert [stocks[n] for n in range(3)] == [scopa.cards[10:], deck[10:], specified_shuffle(scopa.cards, 7, 3, 0)[10:]]
