"""The designer's measures, on small games whose answers are known."""

import pytest

import cardrules

# Each player holds one card of eight, and shows it. The higher scores a point.
SHOWDOWN = """language: 1
name: Showdown
extends: families/base
deck: {suits: S, ranks: 1 2 3 4 5 6 7 8}
attributes: {value: "order(rank, ranks)"}
moves:
  play: {card: hand, do: move card to won}
round:
  deal: deal 1 to each hand
  turn: {each: player, do: choose play}
scoring:
  higher: {most: sum(value of won)}
set: {target: 2}
"""
SINGLE_CARD = SHOWDOWN.replace("higher: {most: sum(value of won)}", "eight: {when: 8S in won, points: 4}")
# The cards are idle. To stop is worth a point, which `greedy` cannot see.
DOMINANT = """language: 1
name: Dominant
extends: families/base
deck: {suits: S, ranks: 1 2 3 4}
counters: {stopped: {owner: player}}
moves:
  stop: {do: add 1 to stopped}
  go_on: {}
round:
  deal: deal 1 to each hand
  turn: {each: player, do: choose stop or go_on}
scoring:
  stopping: {points: stopped}
  turning_up: {points: 1}
change:
  match: {standing: 0, over: round == 3}
"""


@pytest.fixture
def measure(rule_file):
    def run(text, engine="python", **more):
        result = cardrules.simulate(rule_file(text), ["random"], seed=1, engine=engine, **more)
        return result.to_dict(), str(result)

    return run


def holds(figure, value):
    return figure["low"] - 1e-9 <= value <= figure["high"] + 1e-9


def test_the_lead_in_a_race_of_coin_tosses(measure):
    """To 2, half the matches go to a third round. The first round's winner loses half of those."""
    data, said = measure(SHOWDOWN, matches=4000)
    assert holds(data["comeback_rate"], 1 / 4) and holds(data["lead_changes_per_match"], 1 / 4)
    assert data["items"]["higher"]["decides"]["value"] == 1 and "study" not in data
    assert said.index("100% of the matches have a leader at half-way, who is overtaken 2") < said.index("Wins by seat")


def test_a_game_of_pure_luck(measure):
    data, said = measure(SHOWDOWN, matches=10, study=60)
    study = data["study"]
    assert [study[key]["value"] for key in ("luck", "forced_turns", "real_decisions")] == [1, 1, 0]
    # A card beats those below it and loses to those above, of the seven others.
    assert sum(holds(study["cards"][f"{n}S"], (2 * n - 9) / 7) for n in range(1, 9)) >= 7
    assert "the deal settles 100% of a round's result" in said and "0% of the turns hold a real decision" in said


def test_a_game_with_a_single_winning_card(measure):
    data, said = measure(SINGLE_CARD, matches=10, study=60)
    cards = data["study"]["cards"]
    assert cards.pop("8S")["value"] == 4 and sum(holds(card, -4 / 7) for card in cards.values()) >= 6
    assert "The best card to be dealt is 8S (+4.00)" in said


def test_a_game_with_a_dominant_move(measure):
    data, said = measure(DOMINANT, "native", matches=200, study=400)
    study = data["study"]
    assert [study["habits"][name]["value"] for name in ("stop", "go-on")] == [0, 1]
    assert study["real_decisions"]["value"] == 1 and holds(study["grabbing"], 1 / 2)
    assert [data["items"][name]["decides"]["value"] for name in ("stopping", "turning_up")] == [1, 0]
    assert "A simple habit does as well as thought: always “Stop”." in said
    assert "No match was decided by “Turning up”." in said and "No card is clearly better" in said


def test_what_a_seat_always_gains_is_no_luck(measure):
    text = DOMINANT.replace("stop: {do:", "stop: {when: player != dealer, do:").replace(
        "go_on: {}", "go_on: {when: player == dealer}"
    )
    data, said = measure(text, matches=2, study=10)
    assert data["study"]["luck"]["value"] is None and "the deal settles nothing" in said


def test_a_blind_guess_is_no_real_decision(measure):
    text = SHOWDOWN.replace("play: {card: hand, do: move card to won}", "play: {names: 1 to 8, do: set said to named}")
    text = text.replace("higher: {most: sum(value of won)}", "right: {when: said == top(stock).value}")
    text = text.replace("  deal: deal 1 to each hand\n", "")
    data, said = measure(text + "counters: {said: {owner: player}}\n", "native", matches=2, study=100)
    assert data["study"]["real_decisions"]["value"] < 0.04 and "habit" not in said.partition("Wins by")[0]


def test_cards_are_not_all_bad_where_the_loser_draws_more(measure):
    text = SHOWDOWN.replace(
        "scoring:", "  draw: {each: player, when: sum(value of won) < 5, do: deal 2 to hand}\nscoring:"
    )
    cards = measure(text, matches=2, study=40)[0]["study"]["cards"].values()
    assert abs(sum(card["value"] for card in cards)) < 0.6


def test_a_study_depends_on_the_seed_alone(rule_file):
    ways = ({"engine": "python"}, {"engine": "native"}, {"engine": "native", "jobs": 2})
    first, *others = (cardrules.simulate(rule_file(DOMINANT), matches=4, study=6, seed=2, **way) for way in ways)
    assert all(other.to_dict()["study"] == first.to_dict()["study"] for other in others)


def test_compare_says_it_in_sentences_first_and_plots_the_study(cli, rule_file, tmp_path):
    files = rule_file(SHOWDOWN, "one.yaml"), rule_file(SINGLE_CARD, "other.yaml")
    flags = ("--matches", 100, "--skill-matches", 0, "--study", 20, "--seed", 1, "--engine", "python")
    said = cli("compare", *files, *flags, "--html", "report.html", "--csv", "report.csv").out
    assert said.index("B: The best card to be dealt is 8S") < said.index("larger than the noise.") < said.index("±")
    assert "The best card to be dealt" in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "study.cards.8S" in (tmp_path / "report.csv").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="number of deals"):
        cardrules.simulate("scopa", study=-1)
