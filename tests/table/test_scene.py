"""The scene: what it shows, and that it shows nothing that its viewer has not seen."""

import json
import random
import re

import pytest

import cardrules
from cardrules._table.sitting import Sitting
from cardrules._words.language import language
from cardrules._words.seats import Seats
from cardrules_interpreter.engine import Onlooker
from helpers import GAMES, game, sampled

SECRETIVE = {
    "belote": {"declarations": True},
    "briscola": {"players": 4, "open_partners": True, "trump_swap": True},
    "tressette": {"declarations": True, "four_leads": True, "poor_hand_redeal": True},
    "felifuda": {"lucky_hand": "win"},
}


def sitting(match, code="en", names=()):
    return Sitting(match, ["human"] * match.game.players, language=language(code), names=names)


def played(match, *moves):
    table = sitting(match)
    table.play(*moves)
    return table


def said(scene):
    return [sentence["text"] for happening in scene["happened"] for sentence in happening["sentences"]]


def pile(scene, zone, seat=None):
    return next(one for one in scene["piles"] if one["zone"] == zone and (seat is None or seat in one["seats"]))


def twins(loaded, seed):
    """Yield two tables after each move, from decks that differ by a swap of two cards that seat 0 does not see."""
    chance = random.Random(seed)
    deck = chance.sample(loaded.cards, len(loaded.cards))
    first = loaded.start(seed, 1, [deck])
    seen = set(re.findall(r"[\w.]+", json.dumps(first.view(0).to_dict())))
    one, other = chance.sample([at for at, card in enumerate(deck) if card not in seen], 2)
    swapped = {deck[one]: deck[other], deck[other]: deck[one]}
    matches = first, loaded.start(seed, 1, [[swapped.get(card, card) for card in deck]])
    tables = [sitting(match, "fr" if seed % 2 else "en") for match in matches]
    while matches[0].view(0) == matches[1].view(0) and not matches[0].rounds:
        yield tables
        texts = [[str(move) for move in match.moves()] for match in matches]
        alike = [(text, text) for text in texts[0] if text in texts[1]]
        secret = [
            (text, swapped[text]) for text in texts[0] if swapped.get(text) in texts[1] and loaded.name == "Hearts"
        ]
        if not alike:
            return
        for match, table, text in zip(matches, tables, chance.choice(alike + secret), strict=True):
            match.play(text)
            table.play(text)


@pytest.mark.parametrize("name", sampled())
def test_two_matches_that_differ_only_in_unseen_cards_give_equal_scenes(name):
    compared = 0
    for seed in range(4):
        for one, other in twins(game(name, **(SECRETIVE.get(name, {}) if seed > 1 else {})), seed):
            for viewer, since in ((0, None), (Onlooker.SPECTATOR, None), *[(0, 0)] * (compared % 10 == 0)):
                assert json.dumps(one.scene(viewer, since)) == json.dumps(other.scene(viewer, since))
            compared += 1
    assert compared > 20


@pytest.mark.parametrize("name", GAMES)
def test_no_inner_name_reaches_a_player(name):
    for code, seed in (("en", 1), ("fr", 2)):
        loaded, chance = game(name, **SECRETIVE.get(name, {})), random.Random(seed)
        table = sitting(loaded.start(seed), code)
        while table.position.rounds_played < 2 and not table.over:
            table.play_listed(chance.randrange(len(table.position.moves())))
        for viewer in (0, Onlooker.ALL_OPEN):
            text = " ".join(said(table.scene(viewer, 0)))
            ids = "|".join(id for id in loaded.cards if not id.isalpha())
            assert not re.findall(rf"[_{{}}“«]|\b(?:{ids}|None|Seat|no card|aucune carte)\b", text)
            assert code == "en" or not re.findall(r"\b(?:the|You|takes|and|North)\b", text)


def test_a_sweep_is_told_as_a_person_would():
    table = played(game("scopa").position(1, hand=["2C 3C", "7D KS"], table="4H 3S"), "7D")
    assert table.scene(0, 1)["happened"][0]["sentences"] == [
        {"text": "North takes the 4♥ and 3♠ with the 7♦.", "fanfare": False},
        {"text": "Scopa! North clears the table.", "fanfare": True},
    ]
    assert said(table.scene(1, 1)) == ["You take the 4♥ and 3♠ with the 7♦.", "Scopa! You clear the table."]


def test_a_yaku_is_hailed_and_the_turned_card_named():
    match = game("felifuda").position(
        hand=["superstar1", "hoo3"], table="superstar3 ryu3", won=["odokuro1"], stock="kirin3"
    )
    assert said(played(match, "superstar1").scene(0)) == [
        "You take a plain Felicya super star with the Instrument micro.",
        "Ongaku no joou! It is worth 5 points to you.",
        "You turn up a plain Kirin.",
    ]


def test_every_seat_still_sees_a_rounds_last_card_and_who_took_it():
    table = played(game("scopone").position(3, hand=["", "", "", "5D"], table="5C KS", dealer=3), "5D")
    for seat in range(3):
        scene = table.scene(seat)
        last = [one for one in scene["happened"] if one["seat"] is not None][-1]
        assert (last["seat"], last["cards"], last["takes"]) == (3, ["5D"], ["5C"])
        assert "West takes the rest of the table." in said(scene) and scene["heading"].startswith("Round 2")
        assert [bool(one["sheet"]) for one in scene["happened"]][-3:] == [False, True, False]


def test_a_pass_is_one_sentence_and_only_its_giver_and_taker_hear_the_cards():
    table = sitting(game("hearts").start(1, dealer=3))
    passed = [table.position.cards(("hand", seat))[:3] for seat in range(4)]
    table.play(passed[0][0])
    assert said(table.scene(2, 1)) == [] and table.scene(0)["choose"] == 2
    table.play(*passed[0][1:], *(" ".join(cards) for cards in passed[1:]))
    heard = said(table.scene(2, 1))
    assert heard[:2] == ["South passes 3 cards.", "West passes 3 cards."] and len(heard) == 5 and "West" in heard[4]


def test_a_rule_file_words_its_own_moves_and_steps(rule_file):
    rules = """extends: scopa
moves: {knock: {do: deal 1 to table}}
steps: {knocking: {before: play, do: choose knock}, gift: {after: knocking, do: deal 2 to hand}}
words:
  en:
    moves: {knock: {told: "{player} knocks."}}
    steps: {gift: {told: "{player} gets {count|more card|more cards}: {cards}."}}
"""
    table = played(cardrules.load(rule_file(rules)).start(3, dealer=1), "knock")
    assert said(table.scene(1, 1)) == ["South knocks.", "South gets 2 more cards: 2 cards."]


def test_which_step_moved_a_card_is_not_told_where_that_is_a_secret(rule_file):
    rules = """extends: scopa
zones: {bin: {seen_by: nobody}}
steps:
  red: {before: play, do: move hand where suit == H to bin}
  black: {after: red, do: move hand where suit == S to bin}
words: {en: {steps: {red: {told: Hearts go.}, black: {told: Spades go.}}}}
"""
    loaded = cardrules.load(rule_file(rules))
    scenes = [sitting(loaded.position(1, hand=["2C", f"{card} 3C"], at="red")).scene(0, 0) for card in ("4H", "4S")]
    assert scenes[0] == scenes[1] and said(scenes[0]) == ["A card goes from North's hand to the “Bin” pile."]


@pytest.mark.parametrize(
    ("name", "given", "order", "figures"),
    [
        ("scopa", {}, "AH 7C QS JD KD", ["1", "", "8", "9", "10"]),
        ("briscola", {"trump": "D"}, "2H 7H JH KH 3H AH", ["", "", "2", "4", "10", "11"]),
        ("tressette", {}, "7H KH AH 2H 3H", ["", "⅓", "1", "⅓", "⅓"]),
        ("belote", {"trump": "H"}, "QH 10H AH 9H JH 9S JS 10S", ["3", "10", "11", "14", "20", "", "2", "10"]),
    ],
)
def test_a_hand_is_sorted_by_strength_and_shows_what_its_cards_count(name, given, order, figures):
    scene = sitting(game(name).position(hand=[sorted(order.split())], counters=given)).scene(0)
    assert pile(scene, "hand", 0)["cards"] == order.split()
    assert [scene["faces"][card]["figure"] for card in order.split()] == figures


@pytest.mark.parametrize(("name", "names"), [("whist", "South West North East"), ("belote", "South East North West")])
def test_partners_sit_opposite_and_play_goes_the_way_that_the_game_says(name, names):
    table = sitting(game(name).start(1))
    seats = table.scene(Onlooker.SPECTATOR)["seats"]
    assert [seat["name"] for seat in seats] == names.split()
    assert [seat["name"] for seat in sorted(seats, key=lambda seat: seat["place"])] == [
        "South",
        "West",
        "North",
        "East",
    ]
    assert [seat["place"] for seat in table.scene(1)["seats"] if seat["side"] == 1] == [0, 2]


def test_each_ribbon_has_its_colour():
    faces = sitting(game("felifuda").start(1)).scene(0)["faces"]
    assert [faces[id]["colour"] for id in ("ryu2", "hoo2", "amelya2")] == ["blue", "red", "magenta"]
    assert (faces["kirin3"]["suit"], faces["kirin3"]["title"]) == ("Kirin", "Plain")


def test_a_figure_is_shown_only_if_it_is_certain():
    unseen = [card for card in game("pisti").cards if card not in ("2H", "3H", "AS", "2C", "5C")]
    match = game("pisti", players=2).position(
        hand=["2H", "3H"], won=["AS", "5C"], stock=unseen, zones={"face_down": "2C"}
    )
    figures = {item["name"]: item["figures"] for item in sitting(match).scene(0)["scoring"]}
    assert (figures["two_of_clubs"], figures["aces"], figures["cards"]) == (["0", "?"], ["1", "?"], ["1", "1"])


def test_a_file_that_declares_nothing_gets_a_usable_scene(rule_file):
    rules = """language: 1
name: Bare
extends: decks/french
rules: {players: 3}
zones:
  stock: {seen_by: nobody, ordered: true}
  fan: {owner: player, seen_by: owner}
  mat: {seen_by: all, ordered: true}
moves: {drop: {card: fan, do: move card to mat}}
round: {deal: deal 2 to each fan, turn: {each: player, do: choose drop}}
"""
    table = sitting(cardrules.load(rule_file(rules)).start(1, dealer=2))
    table.play_listed(0)
    scene = table.scene(1)
    assert [pile(scene, zone)["role"] for zone in ("stock", "fan", "mat")] == ["stock", "hand", "heap"]
    assert len(scene["moves"]) == 2 and said(scene)[-1].startswith("South plays the ")


def test_what_a_call_would_score_is_not_said_if_a_hidden_card_decides(rule_file):
    file = rule_file(
        "extends: scopa\ncounters: {bonus: {owner: side}}\nscoring: {bonus: {points: bonus}}\n"
        "moves: {knock: {do: [add 10 to bonus when KD in (player + 1).hand, end round]}, fold: {do: end round}}\n"
        "steps: {ask: {before: play, do: choose knock or fold}}"
    )
    sitting = Sitting(cardrules.load(file).start(22, dealer=1), ["human"] * 2)
    assert sitting.scene(0)["notes"] == ["“Fold” scores 0 points."]


def test_no_two_seats_get_one_name():
    assert len({*Seats(language("en"), 8, 8, "clockwise", ["", "South"], None).names}) == 8


@pytest.mark.parametrize("name", ["gin-rummy", "briscola-chiamata", "koikoi"])
def test_a_table_can_be_drawn_for_ever(name):
    """Compiling has a limit on its work, so a scene that was drawn before must need none."""
    table = sitting(game(name).start(1))
    for _ in range(12):
        table.play_listed(0)
    folds, efforts = (table.stage.standings.context.fold, table.stage.lexicon.passages.fixed.settled.context.fold), []
    for _ in range(2):
        table.scene(0, 0)
        efforts.append([fold.effort for fold in folds])
    assert efforts[0] == efforts[1]
