"""What a viewer knows depends on what it has seen, and on nothing else.

Many matches of a generated game are played from nearly the same deck. They are grouped by what one seat saw with its
own eyes, which is written down here without asking the engine who knows what. Within a group, all that it is told must
agree.
"""

import random
import re

import pytest

import cardrules
from cardrules.pettingzoo import env
from cardrules_interpreter.engine import Changed, Chronicle, Made, Moved, Onlooker, Shown, Start
from helpers import grown, play

FORMS = {
    "ZONE": "hand | down | pot | stack | stock | team | (player + 1).hand | table ; hand | pot | stack | down",
    "ORDERED": "stock | stack | pot ; stock | stack | pot",
    "CARD": "1R | 2B | 3R | top(stock) | bottom(pot) | top(stack) | first(hand) ; first(<CARDS>) | <CARD>",
    "CARDS": "hand | down | pot | stack | <CARD> | <CARD> ; <ZONE> where suit == R | <CARD> + <CARD> | hand + down"
    " | all_cards where rank == <CARD>.rank | (if <TRUTH> then <CARD> else <CARD>) | <ZONE>",
    "TRUTH": "(<CARD> in <ZONE>) | any(pot) ; <CARD>.suit == R | count(<ZONE>) > 1 | (<CARD> in hand)",
    "ACTION": "<SHOW> ; <SHOW> | move <CARDS> to <ZONE> | move <CARDS> to <ZONE> | move <CARDS> under <ORDERED>"
    " | move <CARDS> into <ORDERED> | deal min(1, count(stock)) to <ZONE> | deal min(2, count(pot)) from pot to <ZONE>",
    "STEP": "'<ACTION>' ; '<ACTION>' | '<ACTION>' | <EITHER>",
    "EITHER": "{when: '<TRUTH>', do: '<ACTION>'} ; ['move <CARD> to pot when FLAG', 'move <CARD> to pot when not FLAG']"
    " | ['move hand to pot when FLAG', 'move hand under pot when not FLAG']"
    " | ['set player to (if FLAG then player else player + 1)', '<SHOW>']"
    " | ['choose wait when FLAG', 'choose wait when not FLAG']",
    "END": "move top(stock) to pot | move bottom(stock) to pot ; move top(stock) to pot | move bottom(stock) to pot",
    "SECRET": "names: suits, do: 'move hand where suit == named to <ZONE>' ; card: hand, do: 'move card to <ZONE>'"
    " | takes: singles(hand), do: 'move taken to <ZONE>' | card: hand, do: 'move card under <ORDERED>'"
    " | names: suits, do: 'move first(hand where suit == named) to <ZONE>' | card: hand, do: 'show card to dealer'"
    " | names: suits, do: ['move 1R to pot when named == R', 'move 2B to pot when named == B']"
    " | names: 0 to 1, do: ['move hand to pot when named == 0', 'move hand under pot when named == 1']",
    "OPEN": "card: hand, do: 'move card to <ZONE>' ; card: hand + down, do: 'move card to <ZONE>' | card: hand"
    " | card: 'hand where suit == first(table).suit otherwise hand', do: 'move card to table'"
    " | card: 'hand where suit == first(down).suit otherwise hand', do: 'move card to table'",
}
TEXT = """\
language: 1
name: Secrets
deck: {suits: R B, ranks: 1 2 3 4 5}
rules: {players: 3}
zones:
  stock: {seen_by: nobody, ordered: true}
  pot: {seen_by: nobody, ordered: true}
  hand: {owner: player, seen_by: owner}
  down: {owner: player, seen_by: owner}
  stack: {owner: player, seen_by: owner, ordered: true}
  team: {owner: player, seen_by: nobody}
  table: {seen_by: all}
moves:
  hide: {secret: true, <SECRET>}
  lay: {<OPEN>}
  call: {card: 1R + 2B}
  wait: {}
round:
  deal: [deal 2 to each hand, deal 1 to pot, '<SHOW>', '<SHOW>']
  turns:
    each: player
    do: [choose hide or lay or call or wait, <STEP>, choose hide or lay or wait, <STEP>]
  heads: [end heads when FLAG, <END>]
  tails: [end tails when not FLAG, <END>]
  last: choose wait
scoring:
  n: {points: count(down) + count(hand where suit == R)}
"""


def generated(seed, path):
    chance = random.Random(seed)
    private = seed % 2 == 0
    forms = {**FORMS, "SHOW": "show 1R + 2B{0} | show hand{0} ; show <CARDS>{0}".format(" to dealer" * private)}
    text = grown(TEXT, forms, chance, 3).replace("FLAG", chance.choice(["(3R in hand)", "(top(stock).suit == R)"]))
    path.write_text(text if private else text.replace(" to dealer", ""))
    return cardrules.load(path), private


def sees(game, seat, place):
    seen_by = game._engine.rules.zones[place.name].seen_by
    return seen_by == "all" or (seen_by == "owner" and place.owner == seat)


def eyewitness(game, seat, private, before, chronicle):
    """Return what a seat sees of one move, by the manual's "Who sees what"."""
    seen, moment, position = [], chronicle.moments[-1], chronicle.position
    for event in moment.events:
        match event:
            case Made(mover, move):
                shown = move.name == "lay" and [p for p in game._engine.piles if move.cards[0] in before.cards(p)]
                seen.append((mover, move.name if move.name == "hide" and mover != seat else str(move), str(shown)))
            case Moved(source, target, count, cards):
                seen.append(
                    (source, target, count, cards if sees(game, seat, source) or sees(game, seat, target) else ())
                )
            case Shown(place, _, cards) if seat == 0 or not private:
                # A card that is shown where it lies shows its depth too.
                depths = game._engine.rules.zones[place.name].ordered and tuple(position.cards(place))
                seen.append((place, cards, depths and (depths, *map(str, moment.events))))
            case Changed():
                seen.append(str(event))
    piles = [tuple(position.cards(pile)) for pile in game._engine.piles if sees(game, seat, pile)]
    return (*seen, *piles, position.player, position.player == seat and position.decision, tuple(position.scores))


def told(game, chronicle, viewer):
    sight = chronicle.sight(viewer)
    if viewer is Onlooker.SPECTATOR:
        return sight.core, sight.events
    view = cardrules.View(game, sight)
    choices = [cardrules.bot(name).choose(view, 5) for name in ("greedy", "search:6") if view.moves()]
    return view.to_dict(), sight.events, game._engine.glances().of_sight(sight), sight.core, choices


def check_game(seed, path):
    """Return how many pairs of different matches were compared."""
    (game, private), chance = generated(seed, path), random.Random(seed)
    deck, groups, compared = chance.sample(game.cards, len(game.cards)), {}, 0
    for number in range(24):
        cards, (one, other) = deck[:], chance.sample(range(len(deck)), 2)
        cards[one], cards[other] = (cards[other], cards[one]) if number % 3 else (cards[one], cards[other])
        chronicle, before = game._engine.chronicle(Start(number, 0, [cards])), None
        stories = {viewer: () for viewer in (0, 1, 2, Onlooker.SPECTATOR)}
        while (position := chronicle.position).player is not None:
            truth = [position.cards(pile) for pile in game._engine.piles], list(position.indexes())
            for viewer in stories:
                stories[viewer] += (eyewitness(game, viewer, private, before, chronicle),)
                first, its_truth = groups.setdefault((viewer, stories[viewer]), (None, None))
                if first is None:
                    groups[viewer, stories[viewer]] = Chronicle.up_to(position), truth
                elif its_truth != truth and chance.random() < 0.5:
                    assert told(game, chronicle, viewer) == told(game, first, viewer), (seed, viewer, path.read_text())
                    compared += 1
            # All the matches try for the same kind of move. Only what a secret one names or takes is left to chance.
            moves, kinds = position.moves(), random.Random(f"{seed} {position.moves_made}")
            kind = min({move.name for move in moves}, key=kinds.sample(["hide", "lay", "call", "wait"], 4).index)
            fitting = [index for index, move in enumerate(moves) if move.name == kind]
            before = position
            chronicle.play(chance.choice(fitting) if kind == "hide" else fitting[0])
    return compared


@pytest.mark.parametrize(
    "first",
    [*range(0, 50, 10), 860, *(pytest.param(n, marks=pytest.mark.slow) for n in range(50, 1000, 10) if n != 860)],
)
def test_matches_that_look_alike_to_a_viewer_tell_it_the_same(first, tmp_path):
    assert sum(check_game(seed, tmp_path / "secrets.yaml") for seed in range(first, first + 10)) > 300


HEAD = """\
language: 1
name: Secrets
extends: decks/french
rules: {players: 4}
zones:
  stock: {seen_by: nobody, ordered: true}
  hand: {owner: player, seen_by: owner}
  down: {owner: player, seen_by: owner}
scoring: {n: {points: count(down)}}
"""
BURY_A_SUIT = """\
moves: {bury: {names: suits, secret: true, do: move hand where suit == named to down}}
round: {deal: deal 13 to each hand, turn: {each: player, do: choose bury}}
"""


def started(rule_file, text):
    return cardrules.load(rule_file(HEAD + text)).start(1, dealer=3)


def events(match, seat, kind):
    return [event for event in match.view(seat).to_dict()["events"] if event["event"] == kind]


def test_a_secret_move_tells_the_others_only_its_kind(rule_file):
    match = play(started(rule_file, BURY_A_SUIT), "bury H")
    kind = {"event": "move", "seat": 0, "name": "bury", "cards": [], "takes": [], "value": None, "secret": True}
    assert events(match, 1, "move") == [kind] and events(match, 0, "move") == [{**kind, "value": "H"}]


def test_a_secret_value_reaches_no_other_table_or_replay(cli, rule_file):
    arguments = ["--seats", "greedy,human,greedy,greedy", "--seed", 1, "--save", "m.json"]
    outputs = [
        cli("play", rule_file(HEAD + BURY_A_SUIT), *arguments, typed="1\n").out,
        cli("replay", "m.json", "--seat", 1).out,
    ]
    for output in outputs:
        assert re.findall("chooses “(.*)”", output) == ["Bury"] * 3
    assert re.search(r"South chooses “Bury \w", cli("replay", "m.json").out)


def test_a_card_taken_in_secret_is_lost_track_of(rule_file):
    text = """\
moves: {bury: {takes: singles(hand), secret: true, do: move taken to down}}
round: {deal: deal 3 to each hand, reveal: show hand of seats, turn: {each: player, do: choose bury}}
"""
    match = started(rule_file, text)
    assert match.view(1).cards("hand", 0) == match.cards("hand", 0)
    match.play(match.moves()[0])
    assert match.view(1).cards("hand", 0) == match.view(1).cards("down", 0) == []
    assert match.view(0).cards("down", 0) == match.cards("down", 0) != []


def test_only_the_player_who_is_shown_a_card_learns_where_it_lies(rule_file):
    match = started(
        rule_file, "moves: {go: {}}\nround: {deal: deal 13 to each hand, peek: show AS to dealer, turn: choose go}"
    )
    holder = next(seat for seat in range(4) if "AS" in match.cards("hand", seat))
    assert [bool(events(match, seat, "shown")) for seat in range(4)] == [False, False, False, True]
    assert [seat for seat in range(4) if "AS" in match.view(seat).cards("hand", holder)] == sorted({holder, 3})


def test_calling_for_a_card_does_not_show_who_holds_it(rule_file):
    text = "moves: {call: {card: AS}}\nround: {deal: deal 13 to each hand, turn: {each: player, do: choose call}}"
    match = play(started(rule_file, text), "AS")
    holder = next(seat for seat in range(4) if "AS" in match.cards("hand", seat))
    assert [seat for seat in range(4) if "AS" in match.view(seat).cards("hand", holder)] == [holder]


def test_a_seat_keeps_track_of_a_card_that_it_put_under_a_pile_in_secret(rule_file):
    text = """\
moves: {tuck: {card: hand, secret: true, do: move card under stock}}
round: {deal: deal 3 to each hand, turn: {each: player, do: choose tuck}}
"""
    match = started(rule_file, text)
    match.play(card := match.cards("hand", 0)[0])
    assert match.view(0).to_dict()["zones"]["stock"] == {"count": 41, "cards": [card], "depths": [40]}
    assert match.view(1).cards("stock") == []


def test_a_refusal_gives_no_reason_that_rests_on_hidden_cards(rule_file):
    text = """\
moves:
  go: {}
  never:
    when: if top(stock).suit == H then dealer == player because "a heart" else dealer == player because "no heart"
round: {turn: choose go or never}
"""
    game, reasons = cardrules.load(rule_file(HEAD + text)), set()
    for seed in range(12):
        with pytest.raises(cardrules.IllegalMove) as refused:
            game.start(seed, dealer=3).play("never")
        reasons.add(str(refused.value))
    assert len(reasons) == 1


def test_each_kind_of_viewer_sees_its_own_share():
    engine = cardrules.load("whist")._engine
    chronicle = engine.chronicle(Start(1, 0))
    hands = [pile for pile in engine.piles if pile.name == "hand"]
    known = {viewer: [len(chronicle.sight(viewer).cards(hand)) for hand in hands] for viewer in (1, *Onlooker)}
    # The dealer's last card is turned up for trumps.
    assert known == {1: [1, 13, 0, 0], Onlooker.SPECTATOR: [1, 0, 0, 0], Onlooker.ALL_OPEN: [13] * 4}
    assert chronicle.sight(Onlooker.SPECTATOR).moves() == []


def twins(rule_file, text, *tops):
    """Return matches whose decks start differently."""
    game = cardrules.load(rule_file(HEAD + text))
    return [game.start(1, 3, [[*top.split(), *(c for c in game.cards if c not in top.split())]]) for top in tops]


def test_a_known_cards_depth_does_not_tell_where_another_was_drawn_from(rule_file):
    text = "moves: {go: {}}\nround: {peek: show AS, fetch: move KH to down, turn: choose go}"
    one, other = twins(rule_file, text, "KH AS", "AS KH")
    assert one.view(1) == other.view(1) and one.view(0) == other.view(0)


def test_a_known_cards_depth_does_not_tell_what_was_put_away_with_it(rule_file):
    text = "moves: {go: {}}\nround: {deal: deal 2 to hand, peek: show 7S, back: move hand to stock, turn: choose go}"
    one, other = twins(rule_file, text, "7S 2H KH", "7S KH 2H")
    assert one.view(1) == other.view(1)


def test_what_a_move_tells_of_a_hand_does_not_rest_on_the_movers_other_hidden_cards(rule_file):
    text = """\
moves: {lay: {card: hand where suit == first(down).suit otherwise hand, do: move card to stock}}
round: {hands: deal 2 to hand, downs: deal 1 to down, turn: choose lay, again: choose lay}
"""
    one, other = (play(match, "2C") for match in twins(rule_file, text, "2C 3C AH", "2C 3C AS"))
    assert one.view(1)._sight.core == other.view(1)._sight.core


ACE_HERE_OR_THERE = "AS 2H 3H 4H 5H 6H", "2H AS 3H 4H 5H 6H"


@pytest.mark.parametrize(
    "steps",
    [
        "one: [end one when AS in hand, move top(stock) to down]\n"
        "  two: [end two when not (AS in hand), move bottom(stock) to down]",
        "one: {when: AS in hand, do: [move top(stock) to down, choose go, end round]}\n"
        "  two: move bottom(stock) to down",
        "one: set player to (if AS in hand then player else player + 1)\n"
        "  two: [show hand to player, set player to dealer]",
        "one: {when: AS in hand, do: [choose go or boast, end round]}",
    ],
    ids=["a jump", "the way to the round's end", "the current player", "the decision"],
)
def test_the_course_of_a_round_gives_no_hidden_card_away(rule_file, steps):
    text = f"moves: {{go: {{}}, boast: {{}}}}\nround:\n  deal: [deal 1 to each hand, show top(stock)]\n  {steps}\n"
    one, other = twins(rule_file, text + "  last: choose go", *ACE_HERE_OR_THERE)
    assert one.view(2) == other.view(2)
    observed = [env(one.game).observation_of(match.view(2))["observation"].tolist() for match in (one, other)]
    assert observed[0] == observed[1]


def test_a_catch_that_all_hear_named_is_shown(rule_file):
    text = """\
moves: {grab: {takes: singles(hand), do: move taken to down}}
round: {deal: deal 3 to each hand, turn: {each: player, do: choose grab}}
"""
    match = started(rule_file, text)
    match.play(move := match.moves()[0])
    assert match.view(1).cards("down", 0) == list(move.takes) != []


def test_a_jump_in_a_secret_move_gives_its_card_away_no_more_than_a_condition(rule_file):
    text = """moves:
  hide:
    card: hand
    secret: true
    do: {put: move card to down, maybe: [end maybe when card.suit == H, show down to player + 1]}
  go: {}
round: {deal: deal 1 to each hand, turn: choose hide, again: choose go}
"""
    one, other = twins(rule_file, text, *ACE_HERE_OR_THERE)
    for match in (one, other):
        match.play(match.moves()[0])
    assert one.view(2) == other.view(2)
