"""Moves of several parts, zones for each value, secret counters, teams and points in mid-round, on small rule files."""

import json

import pytest

import cardrules
from cardrules._authoring.validate import validate
from cardrules.pettingzoo import env
from helpers import ROOT, game, history, play, random_play, texts

FULL_HANDS = ["AS 2D", "2S 3D", "3S 4D", "4S 5D"]
EVERYTHING = """extends: whist
zones:
  row: {per: suits, seen_by: all}
counters:
  plan: {choices: [high, low]}
  guess: {owner: player, secret: true}
  friend: {holds: player}
  wanted: {holds: card}
  leads: {per: suits}
moves:
  bid:
    names: {height: 1 to 2, way: choices(plan), who: seats where it != to_move, which: "[AS, AH]"}
    do: [set plan to way, set friend to who, set wanted to which]
  guess: {names: 0 to 2, secret: true, do: set guess to named}
  swap:
    cards: sets(hand where rank in [2, 3, 4, 5, 6], 2)
    secret: true
    do: [move cards to (player + 1).hand, "move highest(strength of (player + 1).hand, 2) to hand"]
  pass: {}
steps:
  opening: {before: play, do: [choose bid, choose swap or pass, {each: player, do: choose guess}]}
  led: {after: lay_card, when: count(table) == 1, do: [add 1 to leads(led), score ace_led]}
  reveal: {after: play, each: player, do: show guess}
  rows: {after: reveal, each: side, do: move won where rank == A to row(S)}
scoring:
  ace_led: {when: bottom(table).rank == A, points: 2}
  guessed: {points: sum(guess of team) + leads(S) + count(row)}
change:
  match:
    team_by: player == friend or wanted in hand
"""


@pytest.fixture
def load(rule_file):
    return lambda text, **options: cardrules.load(rule_file(text), options)


def test_a_move_names_several_things_at_once(load):
    match = load(EVERYTHING).position(hand=FULL_HANDS, at="opening")
    assert len(match.moves()) == 2 * 2 * 3 * 2
    assert (2, "low", 3, "AH") in [move.value for move in match.moves()]
    counters = play(match, "bid 2 low 3 AH").view(1).to_dict()["counters"]
    assert (counters["plan"], counters["friend"], counters["wanted"]) == ("low", 3, "AH")


def test_several_cards_are_one_move_and_may_be_secret(load):
    hands = ["2D 3D 4D", "AS KS QS", "5C 6C 7C", "8C 9C 10C"]
    match = play(load(EVERYTHING).position(hand=hands, at="opening"), "bid 1 low 3 AH")
    assert texts(match) == ["2D 3D", "2D 4D", "3D 4D", "pass"]
    assert {move.takes for move in match.moves()} == {()} and ("2D", "4D") in [move.cards for move in match.moves()]
    with pytest.raises(cardrules.IllegalMove):
        match.play("2D 3D 4D")
    play(match, "4D 2D")
    assert match.cards("hand", 0) == ["3D", "KS", "AS"]
    assert "2D" not in json.dumps(match.view(2).to_dict())


def test_a_secret_counter_is_its_owners_until_it_is_shown(load):
    def after(guess, *cards):
        match = load(EVERYTHING).position(hand=["AS", "2S", "3S", "4S"], at="opening")
        return play(match, "bid 1 low 3 AH", "pass", f"guess {guess}", "guess 0", "guess 0", "guess 0", *cards)

    assert after(2).view(0).to_dict()["counters"]["guess"] == [2, None, None, None]
    assert after(0).view(1) == after(2).view(1) and after(0).view(0) != after(2).view(0)


@pytest.mark.parametrize("bot", ["greedy", "search:20"])
def test_a_bot_cannot_guess_a_secret_counter_that_it_would_gain_by(load, bot):
    game = load("""extends: whist
counters: {number: {secret: true}, guess: {start: -1}}
moves: {hide: {names: 0 to 9, secret: true, do: set number to named}, guess: {names: 0 to 9, do: set guess to named}}
steps: {riddle: {before: play, do: [choose hide, set player to player + 1, choose guess]}}
scoring: {right: {when: side == dealer.side and guess == number, points: 50}}
""")
    views = [play(game.position(hand=FULL_HANDS, at="riddle"), f"hide {number}").view(1) for number in (3, 7)]
    assert len({cardrules.bot(bot).choose(view, 1) for view in views}) == 1


def test_a_secret_counter_tells_nothing_by_its_start_or_from_an_earlier_round(load):
    peek = load("extends: whist\ncounters: {first: {holds: card, secret: true, start: top(stock)}}\n")
    table = env(peek)
    table.reset(seed=1)
    assert not table.observe("player_1")["observation"][table.unwrapped.observation_parts["first"]].any()

    lucky = load(
        """extends: whist
counters: {luck: {owner: player, secret: true, lasts: match}}
steps:
  note: {before: play, each: player, do: add 1 to luck when AS in hand}
  tell: {after: play, each: player, do: show luck}
""",
        target=100,
    )
    match = next(match for match in random_play(lucky.start(seed=1)) if match.rounds)
    assert [one is None for one in match.view(1).to_dict()["counters"]["luck"]] == [True, False, True, True]


@pytest.mark.parametrize(
    "moves",
    [
        "one: {card: hand}, two: {cards: 'sets(hand, 1 to 2)'}",
        "one: {names: {high: hand, low: hand - high}}, two: {card: hand, names: hand - card}",
        "one: {cards: 'sets(hand, 1 to 2)', names: hand}, two: {names: choices(plan)}",
    ],
)
def test_every_move_has_a_text_of_its_own(load, moves):
    rules = "counters: {plan: {choices: [High, high]}}\nsteps: {opening: {before: play, do: choose one or two}}"
    match = load(f"extends: whist\nmoves: {{{moves}}}\n{rules}").position(hand=FULL_HANDS, at="opening")
    assert len({*texts(match)}) == len(match.moves()) > 3
    for move in match.moves():
        assert history(play(match.copy(), str(move))) == [move]


@pytest.mark.parametrize("text", ["call 3", "call K", "2", "call"])
def test_calling_what_is_no_card_is_refused(text):
    match = game("tarot", players=5).start(seed=1)
    play(match, "bid prise", *["pass"] * 4)
    assert match.moves()[0].name == "call"
    with pytest.raises(cardrules.IllegalMove):
        match.play(text)


def test_a_seat_that_a_move_names_is_offered_and_typed_by_its_name(cli, rule_file):
    rules = """extends: whist
counters: {friend: {holds: player, label: Friend}}
moves: {befriend: {names: seats where it != to_move, do: set friend to named}}
steps: {opening: {before: play, do: [set player to first(seats), choose befriend]}}
"""
    ran = cli(
        "play", rule_file(rules), "--seats", "human,random,random,random", "--names", ",Bo", typed="befriend bo\n"
    )
    assert "1. Befriend Bo" in ran.out and "Friend: Bo" in ran.out and "Try again" not in ran.out


def test_a_table_shows_teams_that_take_a_loop_to_work_out(cli, rule_file):
    rules = "extends: hearts\nchange:\n  match:\n    team_by: player == dealer or sum(depth(it, table) of table) > 99\n"
    assert "alone" in cli("play", rule_file(rules), "--seats", "human,random,random,random").out


def test_points_in_mid_round_count_at_once_and_are_in_the_round(load):
    rules = "extends: whist\nscoring:\n  ace_led: {when: bottom(table).rank == A, points: 2}\n"
    rules += "steps:\n  led: {after: lay_card, when: count(table) == 1, do: score ace_led}\n"
    match = play(load(rules).position(hand=FULL_HANDS), "AS")
    assert match.scores == [2, 0] and not match.rounds
    assert {"event": "points", "seat": 0, "item": "ace_led", "points": 2} in match.view(1).to_dict()["events"]
    play(match, "2S", "3S", "4S", "2D", "3D", "4D", "5D")
    assert match.scores == match.rounds[0].points == match.rounds[0].items["ace_led"] == [2, 0]

    later = "  left: {points: -count(hand)}\nsettling:\n  again: {becomes: round_score + score}\nsteps:"
    rules = rules.replace("steps:", later)
    match = play(load(rules).position(hand=FULL_HANDS), "AS", "2S", "3S", "4S", "2D", "3D", "4D", "5D")
    assert match.scores == [4, 0]

    sudden = load(rules + "change:\n  match:\n    outright: score >= target\n", target=2)
    match = play(sudden.position(hand=FULL_HANDS), "AS")
    assert (match.over, match.winners, match.scores, match.rounds[0].points) == (True, [0], [2, 0], [2, 0])
    assert [name for name, points in match.rounds[0].items.items() if any(points)] == ["ace_led"]

    void = load(rules + "  again: {after: led, do: redeal when round == 1 and count(hand) == 1}\n")
    assert play(void.position(hand=FULL_HANDS), "AS").scores == [0, 0]


def test_winning_outright_beats_a_higher_score(load):
    game = load("extends: whist\nchange:\n  match:\n    outright: 5D in won\n", target=50)
    match = play(game.position(hand=["2D", "3D", "4D", "5D"], scores=[40, 0]), "2D", "3D", "4D", "5D")
    assert (match.winners, match.scores[0]) == ([1], 40)

    both = load("extends: whist\nchange:\n  match:\n    outright: score >= 3\n", target=50)
    assert play(both.position(hand=["2D", "3D", "4D", "5D"], scores=[3, 40]), "2D", "3D", "4D", "5D").winners == [1]


def test_a_word_finds_its_place_in_a_list_that_a_rule_gives(load):
    rules = "counters: {plan: {choices: [high, low]}}\nrules: {plans: choices(plan)}\n"
    game = load(f"extends: whist\n{rules}scoring: {{place: {{points: 'order(low, plans)'}}}}")
    assert play(game.position(hand=["2D", "3D", "4D", "5D"]), "2D", "3D", "4D", "5D").rounds[0].items["place"] == [2, 2]


def test_who_played_a_card_is_kept_for_the_round(load):
    game = load("extends: whist\nscoring:\n  three: {when: played_by(3S).side == side, points: 7}\n")
    match = play(game.position(hand=FULL_HANDS), "AS", "2S", "3S", "4S", "2D", "3D", "4D", "5D")
    assert match.rounds[0].items["three"] == [7, 0]


@pytest.mark.parametrize("bot", ["greedy", "search:100"])
@pytest.mark.parametrize(("held", "given"), [("KH", "AD"), ("2C", "4D")])
def test_a_secret_partner_plays_for_the_caller(bot, held, given):
    """The caller has won the trick. The holder of the called card adds an ace to it, and a defender does not."""
    other = {"KH": "2C", "2C": "KH"}[held]
    hands = ["AH 3H 5C", f"2S 4S {other}", "5S 6S 4C", "7S 6C 7C", f"AD 4D {held}"]
    counters = {"taker": 0, "bidder": 0, "trump": "H", "called": "KH", "goal": 22}
    match = play(cardrules.load("briscola-chiamata").position(hand=hands, counters=counters), "AH", "2S", "5S", "7S")
    choices = {str(cardrules.bot(bot).choose(match.view(4), seed)) for seed in range(5)}
    assert choices == {"AD"} if given == "AD" else "AD" not in choices


def test_everything_is_saved_and_resumed(load, tmp_path):
    match = load(EVERYTHING, target=200).start(seed=3)
    for number, _ in enumerate(random_play(match, most=70)):
        if number in (1, 4, 30, 69):
            match.save(tmp_path / "saved.json", overwrite=True)
            resumed = cardrules.resume(tmp_path / "saved.json")
            assert [resumed.view(seat).to_dict() for seat in range(4)] == [
                match.view(seat).to_dict() for seat in range(4)
            ]
    assert match.rounds


def test_everything_plays_alike_on_both_engines(load):
    game, seats = load(EVERYTHING, target=20), ["search:4", "greedy"]
    one, other = (cardrules.simulate(game, seats, matches=2, seed=1, engine=e) for e in ("python", "native"))
    assert one._results.total == other._results.total


def test_every_move_can_be_spelt_in_the_environment(load):
    table = env(load(EVERYTHING))
    table.reset(seed=1)
    names = table.unwrapped.action_names
    for name in ("value 2", "value low", f"value {(table.unwrapped.match.player + 1) % 4}", "AH"):
        assert table.last()[0]["action_mask"][names.index(name)]
        table.step(names.index(name))
    counters = table.unwrapped.match.view(0).to_dict()["counters"]
    assert (counters["plan"], counters["wanted"]) == ("low", "AH")


WALLS = {
    "work that is the same for every card": """extends: whist
change:
  rules:
    led: first(table where depth(it, table) == count(table) - 1).suit
    playable: (following where power > winning_card.power) otherwise following otherwise hand
""",
    "catches within catches": """extends: scopa
rules:
  splits(cards, v): any(combined(groups(value of cards, v)) where it == cards)
change:
  rules:
    captures(card): groups(value of table, 2 * card.value) where splits(it, card.value)
""",
    "values that change in play": """extends: scopa
change:
  rules:
    sums(card): groups(value + sweeps of table, card.value)
""",
}


@pytest.mark.parametrize("wall", WALLS)
def test_ordinary_rules_are_not_refused_as_too_much_work(cli, rule_file, wall):
    ran = cli("validate", rule_file(WALLS[wall]), "--rounds", 20)
    assert ran.status == 0, ran.out + ran.err


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("zones:\n  row: {per: lots, seen_by: all}", "bad-value"),
        ("zones:\n  row: {per: 1 to 99, seen_by: all}", "limit"),
        ("zones:\n  row: {per: suits, seen_by: all}\n  row_S: {seen_by: all}", "duplicate-name"),
        ("counters:\n  plan: {holds: suit, choices: [a, b]}", "wrong-shape"),
        ("moves:\n  x: {card: hand, cards: hand}", "wrong-shape"),
        ("moves:\n  x: {names: {a: suits, b: suits, c: suits, d: suits, e: suits}}", "limit"),
        ("moves:\n  x: {names: {card: suits}}", "bad-name"),
        ("moves:\n  x: {names: true}", "type-mismatch"),
        ("change:\n  moves:\n    play: {secret: any(hand)}", "not-fixed"),
        ("steps:\n  x: {after: deal, do: score nothing_like_it}", "unknown-name"),
        ("rules:\n  x: [1, 2]", "wrong-shape"),
    ],
)
def test_a_misused_construct_is_a_located_error(load, text, code):
    with pytest.raises(cardrules.RulesError) as raised:
        load(f"extends: whist\n{text}\n")
    assert [(one.code, one.line > 1) for one in raised.value.diagnostics if one.severity == "error"] == [(code, True)]


TWO_PACKS = "extends: whist\nchange:\n  deck: {copies: 2}\n"


def test_copies_are_a_card_and_its_twins(load):
    game = load(TWO_PACKS + "scoring: {queens: {points: count(won where it in copies(QC))}}")
    match = play(game.position(hand=["QC.2", "QC", "JC", "KC"]), "QC.2", "QC", "JC", "KC")
    assert match.rounds[0].items["queens"] == [0, 2]
    with pytest.raises(ValueError, match=r"its copy is QC\.2"):
        game.position(hand=["QC", "QC"])


@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        ("scoring: {queen: {when: QC in won}}", ["wrong-cards"]),
        ("scoring: {queen: {when: QC + QC.2 in won}}", []),
        ("scoring: {queen: {when: copies(QC) in won}}", []),
        (
            "attributes: {bonus: {by: it, QC: 5, else: 0}}\nscoring: {queen: {points: sum(bonus of won)}}",
            ["wrong-cards"],
        ),
        ("scoring: {theirs: {points: sum(tricks of seats where it not in team)}}", ["wrong-player"]),
        ("scoring: {theirs: {points: sum(tricks of seats where it != player)}}", ["never-holds"]),
        ("scoring: {theirs: {points: sum(tricks of seats - team)}}", []),
    ],
)
def test_one_copy_and_a_players_own_team_are_warned_of(rule_file, rules, codes):
    found = validate(rule_file(TWO_PACKS + rules), 0, every_choice=False).diagnostics
    assert [one.code for one in found] == codes


@pytest.mark.parametrize("name", ["president", "doppelkopf"])
def test_a_game_that_was_written_from_the_manual_plays(cli, name):
    file = ROOT / "examples" / "games" / f"{name}.yaml"
    assert cli("test", file).status == 0
    assert validate(str(file), 20, every_choice=False).diagnostics == []


def test_a_table_reckons_a_rule_only_from_what_the_seat_sees(cli, rule_file):
    rules = "extends: whist\nrules: {mine: count(hand where suit != none), next: (player + 1).aces, "
    rules += "aces: count(hand where rank == A)}\ndisplay: {reckon: [mine, next]}"
    said = cli("play", rule_file(rules), "--seats", "human,random,random,random").out
    assert "Mine: 13" in said and "Next:" not in said


@pytest.mark.parametrize(
    ("name", "given", "typed", "reason"),
    [
        ("gin-rummy", {"hand": ["AS 3D 5C 7H 9S JD KC 2H 4S 6D 8C"], "at": "play_card"}, "knock", "too high"),
        ("cassino", {"hand": ["AD 8S", "2C"], "table": ["7H"]}, "build 9", "must hold a card of that value"),
    ],
)
def test_a_kind_of_move_that_no_card_allows_says_why(name, given, typed, reason):
    with pytest.raises(cardrules.IllegalMove, match=reason):
        game(name).position(**given).play(typed)
