from itertools import islice

import pytest

import cardrules
from cardrules_dsl.diagnostics.source import Source
from cardrules_dsl.loading import read_rules
from cardrules_dsl.merging.one_file import merged_text
from helpers import EXAMPLES, GAMES, game, random_play

# One round with no moves, so that its score shows what the rules came to.
BASE = """\
language: 1
name: Base
deck: {suits: A B, ranks: 1 2 K}
options:
  players: {default: 1, choices: [1]}
  rate: {default: 1}
zones:
  stock: {seen_by: nobody, ordered: true}
counters:
  trace: {}
rules:
  _secret: 5
  bonus: _secret * rate
  twice(n): 2 * n
  wild: K
round:
  first: set trace to 10 * trace + 1
  middle:
    second: set trace to 10 * trace + 2
    third: set trace to 10 * trace + 3
scoring:
  steps: {points: trace}
  bonus: {points: twice(bonus)}
  wild: {points: count(all_cards where rank == wild and it != KA)}
settling:
  doubled: {becomes: 2 * round_score}
"""


def story(played):
    match = played.start(seed=3)
    moves = [[str(move) for move in now.moves()] for now in islice(random_play(match), 80)]
    return played.name, moves, match.scores, [(one.points, one.items) for one in match.rounds]


def merged(played):
    return cardrules.Game(read_rules(Source("merged", merged_text(played._engine.rules, played.options))), {})


@pytest.fixture
def scored(rule_file):
    """Scores a variant of the base, and checks that its merged rules score the same."""

    def score(text, base=BASE, extends="base.yaml", **others):
        for name, content in {"base": base, **others}.items():
            rule_file(content, f"{name}.yaml")
        played = cardrules.load(rule_file(f"extends: {extends}\n{text}"))
        assert story(merged(played)) == story(played)
        (round,) = played.start(seed=1).rounds
        return {"all": round.points[0], **{name: points[0] for name, points in round.items.items()}}

    return score


def digit(number):
    return f"set trace to 10 * trace + {number}"


def house(text):
    return f"extends: base.yaml\n{text}"


@pytest.mark.parametrize(
    ("text", "item", "points"),
    [
        ("", "all", 2 * (123 + 10 + 1)),
        ("set: {rate: 3}", "bonus", 30),
        ("change: {rules: {bonus: 7}}", "bonus", 14),
        ("change: {rules: {bonus: inherited + 1}}", "bonus", 12),
        ("change: {rules: {twice(x): inherited(x + 1) + x}}", "bonus", 17),
        ("change: {rules: {wild: 2}}", "wild", 2),
        ("change: {scoring: {bonus: {when: rate > 1}}}", "bonus", 0),
        ("change: {deck: {suits: A B C}}", "wild", 2),
        ("change: {match: {starting_score: inherited + 1}}", "bonus", 10),
        ("remove: {scoring: [steps, wild], settling: doubled}", "all", 10),
        ("settling: {more: {becomes: round_score + 1}}", "all", 269),
        ("settling: {more: {before: doubled, becomes: round_score + 1}}", "all", 270),
        (f"steps: {{new: {{before: first, do: {digit(9)}}}}}", "steps", 9123),
        (f"steps: {{new: {{after: second, do: {digit(9)}}}}}", "steps", 1293),
        (f"steps: {{a: {{after: first, do: {digit(8)}}}, b: {{after: first, do: {digit(9)}}}}}", "steps", 18923),
        (f"steps: {{a: {{before: third, do: {digit(8)}}}, b: {{before: third, do: {digit(9)}}}}}", "steps", 12893),
        (f"change: {{steps: {{middle: {digit(9)}}}}}", "steps", 19),
        (f"change: {{steps: {{first: [{digit(8)}, {digit(9)}]}}}}", "steps", 8923),
        ("change: {steps: {middle: {when: rate > 1}}}", "steps", 1),
        ("change: {steps: {middle: {until: trace > 1000}}}", "steps", 12323),
        ("steps: {stop: {after: second, do: end middle}}", "steps", 12),
        ("remove: {steps: [second]}", "steps", 13),
        ("remove: {steps: [middle]}", "steps", 1),
        ("rules: {_secret: 9}\nscoring: {own: {points: _secret}}", "all", 2 * (123 + 10 + 1 + 9)),
    ],
)
def test_a_variant(scored, text, item, points):
    assert scored(text)[item] == points


def test_inherited_goes_back_one_file_at_a_time(scored):
    middle = house("change: {rules: {bonus: inherited + 1}}")
    assert scored("change: {rules: {bonus: inherited * 10}}", extends="middle.yaml", middle=middle)["bonus"] == 120


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("scoring: {own: {points: _secret}}", "unknown-name"),
        ("change: {rules: {_secret: 1}}", "unknown-entry"),
        ("remove: {rules: [bonus]}", "removed-entry"),
        ("remove: {steps: [middle]}\nsteps: {new: {after: second, do: redeal}}", "unknown-entry"),
        ("scoring: {own: {points: inherited}}", "unknown-name"),
        ("steps: {until: {after: first, do: redeal}}", "bad-name"),
    ],
)
def test_what_a_variant_cannot_do(scored, text, code):
    with pytest.raises(cardrules.RulesError) as caught:
        scored(text)
    assert [found.code for found in caught.value.diagnostics] == [code]


@pytest.mark.parametrize(
    ("own", "old", "new"),
    [
        ("rules: {extra: 7}", "  bonus: _secret * rate", "  extra: 5\n  bonus: extra * rate"),
        ("options: {extra: {default: 7}}", "  bonus: _secret * rate", "  extra(n): 5 * n\n  bonus: extra(rate)"),
        ("counters: {extra: {start: 7}}", "rate", "extra"),
        ("rules: {extra: 7}", "trace", "extra"),
    ],
)
def test_a_name_that_the_base_gains_later_changes_nothing(scored, own, old, new):
    text = own + "\nscoring: {own: {points: extra}}"
    assert scored(text) == scored(text, BASE.replace(old, new))


def test_a_step_that_the_base_gains_later_changes_nothing(scored):
    text = f"steps: {{extra: {{after: first, do: [{digit(9)}, end extra, {digit(8)}]}}}}"
    assert scored(text) == scored(text, BASE.replace("third:", "extra:"))


@pytest.mark.parametrize("name", ["all_cards", "round_score", "KA", "K", "rank"])
def test_a_name_of_ones_own_leaves_cards_and_built_ins_alone(scored, name):
    points = scored(f"rules: {{{name}: 7}}\nscoring: {{own: {{points: {name}}}}}")
    assert (points["own"], points["wild"], points["all"]) == (7, 1, 2 * (123 + 10 + 1 + 7))


def test_a_rule_of_ones_own_leaves_a_function_alone(scored):
    assert scored("rules: {count(n): 7}\nscoring: {own: {points: count(1)}}")["wild"] == 1


def test_house_rules_combine(scored):
    one = house(f"set: {{rate: 2}}\nsteps: {{a: {{after: first, do: {digit(8)}}}}}")
    two = house(f"set: {{rate: 2}}\nsteps: {{b: {{after: first, do: {digit(9)}}}}}\nremove: {{scoring: wild}}")
    points = scored("", extends="[one.yaml, two.yaml]", one=one, two=two)
    assert (points["steps"], points["bonus"], "wild" in points) == (18923, 20, False)


@pytest.mark.parametrize(
    ("one", "two", "settled"),
    [
        ("set: {rate: 2}", "set: {rate: 3}", "set: {rate: 4}"),
        ("change: {rules: {bonus: 1}}", "change: {rules: {bonus: 2}}", "change: {rules: {bonus: 3}}"),
        ("change: {steps: {first: redeal}}", "change: {steps: {first: show KA}}", "remove: {steps: first}"),
        ("change: {scoring: {wild: {points: 2}}}", "remove: {scoring: wild}", None),
        ("scoring: {own: {points: 1}}", "scoring: {own: {points: 2}}", None),
        (f"steps: {{a: {{after: second, do: {digit(8)}}}}}", "remove: {steps: middle}", None),
    ],
)
@pytest.mark.parametrize("order", ["[one.yaml, two.yaml]", "[two.yaml, one.yaml]"])
def test_house_rules_that_disagree(scored, one, two, settled, order):
    files = {"extends": order, "one": house(one), "two": house(two)}
    with pytest.raises(cardrules.RulesError) as caught:
        scored("", **files)
    assert [found.code for found in caught.value.diagnostics] == ["conflict"]
    assert settled is None or scored(settled, **files)


def test_a_path_is_counted_from_the_file_that_names_it(rule_file, tmp_path):
    (tmp_path / "club").mkdir()
    rule_file(BASE, "base.yaml")
    rule_file("extends: ../base.yaml\nset: {rate: 4}", "club/house.yaml")
    assert cardrules.load(rule_file("extends: [club/house.yaml, base.yaml]")).options["rate"] == 4


@pytest.mark.parametrize("name", GAMES + EXAMPLES, ids=lambda name: name.rpartition("/")[2])
def test_merged_rules_play_the_same_match(name):
    assert story(merged(game(name))) == story(game(name))


def test_show_merged_stands_alone_and_keeps_the_settings(cli, rule_file):
    ran = cli("show", "scopa", "--merged", "--set", "target=5", "--set", "deck=numeric")
    assert ran.status == 0 and "extends" not in ran.out
    assert story(cardrules.load(rule_file(ran.out))) == story(game("scopa", target=5, deck="numeric"))


def test_inherited_stands_for_the_field_that_a_change_replaces(cli, rule_file):
    path = rule_file("""extends: scopa
change:
  deck:
    use: inherited and rank != 2
  moves:
    trail:
      when: inherited and (card != 7D or count(hand) == 1)
  scoring:
    seven_of_diamonds: {when: inherited or 7C in won}
""")
    for file in (path, rule_file(cli("show", path, "--merged").out, "merged.yaml")):
        loaded = cardrules.load(file)
        assert len(loaded.cards) == 36
        match = loaded.position(hand=["7D 3H 4H", ""], table="4S")
        assert sorted(map(str, match.moves())) == ["3H", "4H x 4S"]
        assert loaded.position(won=["7D", "7C"]).rounds[0].items["seven_of_diamonds"] == [1, 1]
