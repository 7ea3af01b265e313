import csv
import io
import json
import os
import random
import signal
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path

import pytest

import cardrules
from cardrules._simulation import running
from cardrules._simulation.statistics import Ratio, _student
from helpers import game


def figures(result):
    return {**result.to_dict(), "seconds": 0, "engine": "", "seats": []}


def test_json_has_the_fixed_fields(cli):
    data = json.loads(
        cli("simulate", "scopone", "--matches", 40, "--seats", "greedy,random", "--seed", 1, "--json").out
    )
    assert data["matches"] == sum(data["wins"]) == 40 and data["wins"][0] > data["wins"][1]
    # A round of Scopone is 36 moves, and the 7 of diamonds always goes to somebody.
    assert data["moves"] == 36 * data["rounds"] and data["items"]["seven_of_diamonds"]["rate"]["value"] == 1
    assert data["seconds"] > 0 and data["engine"] in ("python", "native")
    assert sum(int(n) * count for n, count in data["histograms"]["rounds_per_match"].items()) == data["rounds"]


def test_entries_rotate_unless_told_not_to():
    fixed, moving = (
        cardrules.simulate(game("scopa"), ["greedy", "random"], matches=60, seed=2, rotate=rotate).to_dict()
        for rotate in (False, True)
    )
    assert fixed["wins"] == fixed["wins_by_seat"] and fixed["wins"][0] > 45
    assert moving["wins"][0] > 45 and max(moving["wins_by_seat"]) < 40


def test_results_depend_on_the_seed_alone():
    def run(**how):
        return figures(cardrules.simulate(game("scopa"), ["greedy", "random"], matches=130, **how))

    assert run(seed=5, engine="python") == run(seed=5, engine="native", jobs=2) == run(seed=5, engine="python", jobs=3)
    assert run(seed=6)["moves"] != run(seed=5)["moves"]


@dataclass
class Imitator:
    """Plays as a bundled bot does, but through views. With `dies`, it kills its process while that file is missing."""

    name: str
    dies: str = ""

    def choose(self, view, seed):
        if self.dies and seed % 500 == 0 and not os.path.exists(self.dies):
            if not self.dies.endswith("always"):
                open(self.dies, "w").close()
            os.kill(os.getpid(), signal.SIGKILL)
        return str(cardrules.bot(self.name).choose(view, seed))


@pytest.mark.parametrize(("name", "level"), [("scopa", "greedy"), ("felifuda", "search:5"), ("whist", "search:5")])
def test_a_bot_with_only_a_view_plays_as_the_engine_does(name, level):
    loaded = game(name, **({"rounds": 2} if name == "felifuda" else {"target": 2}))
    own, bundled = (cardrules.simulate(loaded, [one, "random"], matches=2, seed=1) for one in (Imitator(level), level))
    assert figures(own) == figures(bundled)


def test_a_killed_worker_loses_no_match_and_counts_none_twice(tmp_path):
    marker = tmp_path / "died"
    result = cardrules.simulate(game("scopa"), [Imitator("random", str(marker)), "random"], matches=30, seed=1, jobs=2)
    assert marker.exists() and figures(result) == figures(cardrules.simulate(game("scopa"), matches=30, seed=1))


def test_a_match_that_keeps_killing_workers_stops_with_its_seed(tmp_path):
    with pytest.raises(cardrules.SimulationError, match=r"of seed 1 killed its worker.*its own seed is \d+"):
        cardrules.simulate(game("scopa"), [Imitator("random", str(tmp_path / "always"))], matches=30, seed=1, jobs=2)


def test_ctrl_c_prints_what_there_is(cli, monkeypatch):
    real = running.Dispatch.collect

    def collect(self, future):
        real(self, future)
        if len(self.jobs[0].tallies) > 3:
            raise KeyboardInterrupt

    monkeypatch.setattr(running.Dispatch, "collect", collect)
    ran = cli("simulate", "scopa", "--matches", 1000, "--engine", "python", "--json")
    data = json.loads(ran.out)
    assert ran.status == 130 and data["interrupted"] and 0 < data["matches"] == sum(data["wins"]) < 1000
    assert "Stopped" in cli("compare", "scopa", "scopone", "--engine", "python", "--html", "r.html").out


def test_intervals_match_the_tables():
    # Wilson's interval for 81 of 263, and Student's t, from published tables.
    wilson = Ratio({0: (81, 263)}, share=True).estimate()
    assert (round(wilson.low, 4), round(wilson.high, 4)) == (0.2553, 0.3662)
    assert [round(_student(n, 0.95), 2) for n in (1, 2, 5, 10, 99)] == [12.71, 4.30, 2.57, 2.23, 1.98]


def test_intervals_cover_the_truth_about_95_times_in_100():
    chance, covered = random.Random(1), 0
    for _ in range(400):
        sizes = [chance.randint(1, 9) for _ in range(40)]
        found = Ratio(
            {n: (sum(chance.randint(1, 6) for _ in range(size)), size) for n, size in enumerate(sizes)}
        ).estimate()
        covered += found.low <= 3.5 <= found.high
    assert 365 <= covered <= 392


def test_compare_tells_differences_from_noise(cli):
    ran = cli(
        "compare", "scopa", "--vary", "target=11,11,21", "--matches", 300, "--skill-matches", 4, "--seed", 1, "--json"
    )
    data = json.loads(ran.out)
    real = {(gap["variant"], gap["figure"]) for gap in data["differences"] if gap["beyond_noise"]}
    assert real == {(2, "rounds_per_match"), (2, "moves_per_match")}
    design = {(gap["variant"], gap["figure"]) for gap in data["design_differences"] if gap["beyond_noise"]}
    assert design == {(2, "lead_changes_per_match")}
    assert all(0 <= variant["skill"]["value"] <= 1 for variant in data["variants"])


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.text, self.sources = set(), "", []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.sources += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


def test_names_stay_text_in_the_page_and_the_csv(cli, rule_file, tmp_path):
    name, label = "=1+2 <script>x</script> $\\frac$", "@SUM(A1);=2 <b>"
    path = rule_file(f"extends: scopa\nname: '{name}'\nchange:\n  scoring:\n    cards: {{label: '{label}'}}")
    assert (
        cli("compare", "scopa", path, "--matches", 5, "--skill-matches", 0, "--html", "r.html", "--csv", "r.csv").status
        == 0
    )
    page = Tags((tmp_path / "r.html").read_text("utf-8"))
    assert name in page.text and not page.tags & {"script", "b", "link"}
    assert page.sources and all(source.startswith("data:image/png") for source in page.sources)
    rows = list(csv.reader(io.StringIO((tmp_path / "r.csv").read_text("utf-8-sig"))))
    assert ["'" + name, "items.cards.rate", "'@SUM(A1);'=2 <b>"] in [row[:3] for row in rows]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "scopa", "--seats", "gredy"], "did you mean `greedy`"),
        (["simulate", "scopa", "--seats", "human"], "The bots are"),
        (["simulate", "scopa", "--seats", "random,random,random"], "has 2 seats"),
        (["simulate", "scopa", "--matches", "0"], "from 1"),
        (["simulate", "scopa", "--csv", "missing/r.csv"], "cannot write"),
        (["simulate", "scopa", "--csv", ""], "cannot write"),
        (["simulate", "scopa", "--html", "-"], "needs a file"),
        (["compare", "scopa"], "--vary"),
        (["compare", "scopa", "--vary", "target"], "OPTION=VALUE"),
        (["compare", "scopa", "--vary", "deck=court,tarot"], "court or numeric"),
    ],
)
def test_wrong_usage_is_explained(cli, arguments, message):
    ran = cli(*arguments)
    assert (ran.status, ran.out) == (2, "") and message in ran.err


def stop_after(monkeypatch, batches):
    real, collected = running.Dispatch.collect, []

    def collect(self, future):
        real(self, future)
        collected.append(future)
        if len(collected) == batches:
            raise KeyboardInterrupt

    monkeypatch.setattr(running.Dispatch, "collect", collect)


def test_variants_advance_together(monkeypatch):
    stop_after(monkeypatch, 6)
    variants = [game("scopa"), game("scopa", target=21), game("scopa", napola=True)]
    data = cardrules.compare(variants, ["random"], matches=1000, seed=1, engine="python").to_dict()
    assert data["interrupted"] and all(2 <= variant["matches"] <= 9 for variant in data["variants"])


@pytest.mark.parametrize("batches", [1, 2])
def test_nothing_is_concluded_from_matches_that_were_not_played(cli, monkeypatch, tmp_path, batches):
    stop_after(monkeypatch, batches)
    ran = cli("compare", "scopa", "--vary", "target=11,21", "--engine", "python", "--html", "r.html")
    for text in (ran.out, (tmp_path / "r.html").read_text("utf-8")):
        assert "too little was played" in text and "no difference" not in text
    assert ran.status == 130 and f"target=21 ({['0 matches', '1 match'][batches - 1]})" in ran.out


def test_a_game_may_be_given_by_name_or_path(rule_file):
    named = [game("scopa"), "scopa", rule_file("extends: scopa"), Path(rule_file("extends: scopa"))]
    assert len({cardrules.simulate(one, matches=9, seed=1).to_dict()["moves"] for one in named}) == 1
    assert not any(
        gap["value"] for gap in cardrules.compare(named, matches=4, skill_matches=0).to_dict()["differences"]
    )
    with pytest.raises(ValueError, match="name, a path or a `Game`"):
        cardrules.simulate(3)
