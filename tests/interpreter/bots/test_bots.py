import pytest

import cardrules
from helpers import EXAMPLES, GAMES, TYPICAL, game, play, program_of, random_play, sampled, shortened


def imagined(view, seed):
    sight, places = view._sight, []
    sight.codec.program.code("plain").list_places(sight.core, view.seat, places)
    board = sight.imagine(seed)
    return {pile: board.cards(pile) for pile in sight.codec.places}, places


def can_fill(places, cards):
    """Whether each place can be given a different one of the cards. The places of a hand are nested."""
    for allowed in sorted(places, key=int.bit_count):
        if not allowed & cards:
            return False
        cards ^= allowed & cards & -(allowed & cards)
    return True


FOLLOWING_SUIT = set("belote coinche euchre hearts oh-hell skat spades sueca tarot tressette whist".split())
CASES = [(name, {}) for name in GAMES] + [
    ("scopa", {"must_capture": "hand"}),
    ("scopone", {"must_capture": "hand", "hand_size": 9}),
    ("briscola", {"trump_swap": True, "players": 4, "open_partners": True}),
    ("tressette", {"poor_hand_redeal": True, "declarations": True}),
]


@pytest.mark.parametrize(("name", "options"), CASES, ids=str)
def test_the_true_deal_is_never_ruled_out_and_imagined_deals_fit_the_view(name, options):
    loaded = game(name, **options)
    layout, narrowed = program_of(loaded).layout, False
    for number, match in enumerate(random_play(loaded.start(4), 4, most=150)):
        view = match.view(number % loaded.players)
        deal, places = imagined(view, number)
        narrowed |= bool(places)
        for pile in layout.piles:
            own = [allowed for allowed, at in zip(places[::2], places[1::2], strict=True) if at == pile.number]
            key = pile.zone.name, pile.owner
            assert can_fill(own, match._position.core[layout.masks + pile.number])
            assert can_fill(own, sum(1 << layout.numbers[card] - 1 for card in deal[key]))
            assert len(deal[key]) == view.count(*key) and set(view.cards(*key)) <= set(deal[key])
        assert sorted(card for cards in deal.values() for card in cards) == sorted(loaded.cards)
    # Any deal fills an empty list of places. Play must narrow some down where a rule forces a card.
    assert narrowed or not (name in FOLLOWING_SUIT or "must_capture" in options)


def hands_imagined(match, seat, other):
    return [imagined(match.view(seat), word)[0]["hand", other] for word in range(150)]


def test_a_player_who_did_not_follow_suit_is_imagined_void():
    match = game("whist").position(hand=["2H 3H 4S", "5S 6S 7S", "8H 9H 2C", "KH 3C 4C"])
    hands = hands_imagined(play(match, "2H", "5S"), 2, 1)
    assert not any(card.endswith("H") for hand in hands for card in hand)
    assert any(card.endswith("H") for hand in hands_imagined(match, 2, 3) for card in hand)


def test_a_void_is_in_the_suit_that_cards_follow_as():
    hands = ["AD 9C 10C", "KS QS JD", "KD QD AC", "10D 9D JH"]
    match = play(game("euchre").position(hand=hands, counters={"trump": "H", "taker": 0}), "AD", "KS")
    imaginable = {card for hand in hands_imagined(match, 0, 1) for card in hand}
    assert {card for card in imaginable if card.endswith("D")} == {"JD"}


def test_a_forced_capture_rules_cards_out_only_of_the_hand_as_it_then_was():
    match = game("scopa", must_capture="hand").position(
        hand=["2H 3H", "KS KC"], table=["7C"], stock="4D 5D 6D 7D JD QD"
    )
    play(match, "2H")
    assert not any(card.startswith("7") for hand in hands_imagined(match, 1, 0) for card in hand)
    play(match, "KS", "3H", "KC")
    assert any(card.startswith("7") for hand in hands_imagined(match, 1, 0) for card in hand)


def test_a_buried_jack_is_not_imagined_in_a_hand_dealt_before():
    basra = game("basra")
    rest = [card for card in basra.cards if card[0] != "J" and card != "7D"]
    match = basra.start(1, dealer=1, decks=[[*rest[:8], "JS", *rest[8:], "JD", "JH", "JC", "7D"]])
    hands = hands_imagined(match, 0, 1)
    assert (
        "JS" in match.cards("stock") and not any("JS" in hand for hand in hands) and any("JD" in hand for hand in hands)
    )


def test_search_ducks_the_queen_of_spades():
    hands = ["2D 3D 4H", "5S 6D 5H", "QS 7D 6H", "AS 3S 8D"]
    match = game("hearts").position(hand=[*hands[:3], hands[3]], table=[], won=[["2C", "3C", "4C", "5C"]], player=1)
    match = play(match, "5S", "QS")
    assert {str(cardrules.bot("search:200").choose(match.view(3), seed)) for seed in range(5)} == {"3S"}


@pytest.mark.parametrize(("bonus", "card"), [(True, "AD"), (False, "3D")])
def test_search_goes_for_the_jack_of_diamonds_only_when_it_counts(bonus, card):
    hands = ["5D 6S 7S", "JD 8S 9S", "2H 10S 4S", "AD 3D 2S"]
    match = game("hearts", jack_of_diamonds=bonus).position(hand=hands, won=[["2C", "3C", "4C", "QS"]])
    match = play(match, "5D", "JD", "2H")
    assert {str(cardrules.bot("search:200").choose(match.view(3), seed)) for seed in range(5)} == {card}


def test_search_plays_for_its_side():
    # Partner's ace is winning, so the 3 of coins gives their side ten points.
    hands = ["AD 4S", "2D 5S", "3D 6S", "4D 7S"]
    won = [["AS", "3S", "AH", "3H"], ["AC", "3C", "KS", "KH", "KC", "KD", "QS", "QH"]]
    match = play(game("briscola", players=4).position(hand=hands, won=won, counters={"trump": "C"}), "AD", "2D")
    assert str(cardrules.bot("search:200").choose(match.view(2), 1)) == "3D"


def test_the_bots_rank_as_they_should():
    def share(first, second, matches):
        return (
            cardrules.simulate(game("scopa"), [first, second], matches=matches, seed=1, engine="native").wins[0]
            / matches
        )

    assert share("greedy", "random", 2000) >= 0.85
    assert share("search:100", "greedy", 100) >= 0.65


@pytest.mark.parametrize("name", ["search:0", "search:x", "search:-5", "serach", "search:99999999999", "human"])
def test_a_wrong_bot_name_lists_the_right_ones(name):
    with pytest.raises(ValueError, match="easy, normal, hard, random, greedy, search"):
        cardrules.bot(name)


def test_a_time_budget_gives_a_legal_move():
    match = game("scopa").start(1)
    assert cardrules.bot("search:0.01s").choose(match.view(match.player), 1) in match.moves()


def same_on_both_engines(name):
    loaded = game(name, **shortened(name, 2))
    for seats, matches in ((["random"], 6), (["search:6", "greedy"], 1)):
        results = [
            cardrules.simulate(loaded, seats, matches=matches, seed=3, engine=e).to_dict() for e in ("python", "native")
        ]
        assert [result.pop("engine") for result in results] == ["python", "native"]
        assert {**results[0], "seconds": 0} == {**results[1], "seconds": 0}


@pytest.mark.parametrize("name", sampled(GAMES + EXAMPLES, {*TYPICAL} - {"tarot"}))
def test_both_engines_play_the_same_matches(name):
    same_on_both_engines(name)
