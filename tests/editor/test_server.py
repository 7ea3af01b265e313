"""The language server, over its real protocol."""

from pathlib import Path
from urllib.parse import unquote, urlparse

import pytest

from cardrules._editor.describing import built_ins
from cardrules_dsl.checking.functions import FUNCTIONS
from cardrules_dsl.checking.names import BUILT_INS
from cardrules_dsl.checking.steps import VERBS
from editing import CURSOR, Editor
from helpers import ROOT

pytestmark = pytest.mark.xdist_group("editor")
SCOPA = "extends: scopa\n"
# Each of these takes another number of units in UTF-8, in UTF-16 and in UTF-32.
ODD = "é🂡\U0001f600ß"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("editor"))
    yield editor
    editor.close()


@pytest.fixture
def editor(running):
    yield running
    for name in running.texts:
        running.tell("textDocument/didClose", textDocument={"uri": running.uri(name)})
    running.texts.clear()


def labels(editor, text):
    return [item["label"] for item in editor.ask("textDocument/completion", **editor.type(text))]


def hover(editor, text):
    answer = editor.ask("textDocument/hover", **editor.type(text))
    return answer and answer["contents"]["value"]


def fixed(editor, text):
    document = editor.type(text)["textDocument"]
    (found,) = editor.diagnostics()
    (action,) = editor.ask(
        "textDocument/codeAction", textDocument=document, range=found["range"], context={"diagnostics": []}
    )
    return editor.edited(action["edit"]["changes"][document["uri"]])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_places_are_right_after_accents_and_emoji(tmp_path, encoding):
    editor = Editor(tmp_path, [encoding])
    line = f"scoring: {{bonus: {{label: {ODD}, when: 7S in "
    assert fixed(editor, f"{SCOPA}name: {ODD}\n{line}wonn}}}}") == f"{SCOPA}name: {ODD}\n{line}won}}}}"
    assert "seen by all" in hover(editor, f"{SCOPA}{line}w‸on}}}}")
    items = editor.ask("textDocument/completion", **editor.type(f"{SCOPA}{line}wo‸}}}}"))
    assert (
        editor.edited([next(item["textEdit"] for item in items if item["label"] == "won")]) == f"{SCOPA}{line}won}}}}"
    )
    editor.close()


def test_diagnostics_follow_the_unsaved_text(editor):
    (editor.folder / "my.yaml").write_text(SCOPA)
    editor.type(SCOPA + "set:\r\n  targt: 21\r\n")
    (found,) = editor.diagnostics()
    assert (found["code"], found["severity"], found["range"]["start"]) == (
        "unknown-option",
        1,
        {"line": 2, "character": 2},
    )
    editor.type(SCOPA + "set:\n  target: 21\n")
    assert editor.diagnostics() == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("set: {targt: 3}", "set: {target: 3}"),
        ("scorng: {a: {when: 7S in won}}", "scoring: {a: {when: 7S in won}}"),
        ("scoring: {a: {when: sweeps = 1}}", "scoring: {a: {when: sweeps == 1}}"),
        ("scoring: {a: {when: 7S in won&&7C in won}}", "scoring: {a: {when: 7S in won and 7C in won}}"),
        ("scoring: {a: {most: won}}", "scoring: {a: {most: count(won)}}"),
        (
            "scoring: {a: {points: sum(value of won of seats) - sweeps}}",
            "scoring: {a: {points: sum(value of (won of seats)) - sweeps}}",
        ),
        ("change: {rules: {sweep(card): 2 * sweep(card)}}", "change: {rules: {sweep(card): 2 * inherited(card)}}"),
        ("change: {rules: {playable: hand}}", "change: {rules: {playable: hand}}\nfix: {must_capture: card}\n"),
        ("scoring: {a: {when: 7S + 7C not in won}}", "scoring: {a: {when: empty(won where it in 7S + 7C)}}"),
    ],
)
def test_a_quick_fix_mends_its_diagnostic(editor, wrong, right):
    assert fixed(editor, SCOPA + wrong) == SCOPA + right
    editor.type(SCOPA + right)
    assert editor.diagnostics() == []


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("‸", "extends name", "won"),
        ("extends: sco‸", "scopa families/tricks", "name"),
        (SCOPA + "sc‸", "scoring set", "extends"),
        (SCOPA + "set:\n  ‸", "target napola", "won scoring"),
        (SCOPA + "set:\n  target: 3\n  nap‸\nname: x", "napola", "target"),
        (SCOPA + "set:\n  primiera: ‸", "none best_four", "true"),
        (SCOPA + "fix: {target: 3, deck: ‸", "court numeric", "target"),
        (SCOPA + "scoring:\n  bonus:\n    ‸", "when most points", "won"),
        (
            SCOPA + "scoring:\n  bonus:\n    when: 7S in ‸",
            "won sweeps count dealer 7D otherwise",
            "most card inherited",
        ),
        (SCOPA + "scoring:\n  bonus:\n    when: count(won where\n      suit == ‸", "D H", "points"),
        (SCOPA + "scoring:\n  bonus:\n    most:\n      - count(‸", "won", "points"),
        (SCOPA + "scoring: {bonus: {points: 2, ‸", "when", "won points"),
        (SCOPA + "scoring: {bonus: {when: count(w‸", "won", "points"),
        (SCOPA + "rules: {mine: 2}\nscoring:\n  a: {points: mi‸", "mine", "most"),
        (SCOPA + "change:\n  rules:\n    cap‸", "captures cards_each", "won"),
        (SCOPA + "change:\n  rules:\n    sweep(played): ‸", "played inherited", "card"),
        (SCOPA + "change:\n  rules:\n    sweep(card): card.‸", "value suit", "hand"),
        (SCOPA + "rules:\n  a: dealer.‸", "hand score", "value"),
        (SCOPA + "steps:\n  extra:\n    after: ‸", "deal keep_catch", "won"),
        (SCOPA + "steps:\n  extra:\n    after: keep_catch\n    do: ‸", "deal redeal", "won"),
        (SCOPA + "steps:\n  extra:\n    after: keep_catch\n    do:\n      - move ‸", "taken table", "redeal"),
        (SCOPA + "change:\n  steps:\n    play_card: choose capture or ‸", "trail", "won"),
        (SCOPA + "remove:\n  scoring: [cards, ‸", "sevens", "won"),
        (SCOPA + "zones:\n  kitty:\n    seen_by: ‸", "all nobody", "won"),
        (SCOPA + "examples:\n  one:\n    given: {hand: ‸", "7D KS", "won"),
        ("extends: koikoi\nscoring:\n  a:\n    when: sak‸", "sake_cup jan1", "7D"),
        (SCOPA + "set: {target: [\nscoring:\n  a:\n    when: ‸", "won", "most"),
        (SCOPA + "# wo‸", "", "won scoring"),
    ],
)
def test_completion(editor, text, offered, not_offered):
    found = set(labels(editor, text))
    assert found >= set(offered.split()) and found.isdisjoint(not_offered.split())


def test_a_changed_rule_is_completed_with_its_parameters(editor):
    items = editor.ask("textDocument/completion", **editor.type(SCOPA + "change:\n  rules:\n    capt‸"))
    assert editor.edited([one["textEdit"] for one in items if one["label"] == "captures"]).endswith("captures(card): ")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("scoring: {a: {points: swe‸eps}}", ["counter of each side, a number", "families/fishing", "owner: side"]),
        ("change:\n  rules:\n    sw‸eep(card): 2", ["rule, a number", "if cards_are_out and not last_sweep"]),
        ("change:\n  rules:\n    cards_each: 1 + inhe‸rited", ["a number", "cards_each: 3"]),
        ("change:\n  scoring:\n    sev‸ens: {points: 2}", ["scoring item", "the sixes decide", "primiera == none"]),
        ("set:\n  nap‸ola: true", ["option", "diamonds"]),
        ("scoring:\n  a:\n    mo‸st: count(won)", ["strictly the most"]),
        ("scoring: {a: {points: cou‸nt(won)}}", ["a number", "How many", "count(cards)"]),
        ("scoring: {a: {when: 7S i‸n won}}", ["a condition"]),
        ("scoring: {a: {when: 7‸S in wonn and}}\nrules: {b: 1}", None),
        ("rules:\n  # Our *own* <b>\n  mine: 2\nscoring: {a: {points: mi‸ne * sweeps}}", [r"Our \*own\* \<b\>"]),
        ("steps: {a: {after: keep_c‸atch, do: show table}}", ["step", "move taken to won"]),
        ("scoring: {a: {points: swe‸eps}}\nrules:\n  half: [", ["a number"]),
    ],
)
def test_hover(editor, text, said):
    answer = hover(editor, SCOPA + text)
    assert answer is None if said is None else all(words in answer for words in said), answer


def test_every_built_in_has_its_words():
    assert set(built_ins()) == {*BUILT_INS, "suits", "ranks", *FUNCTIONS, *(f"to {verb}" for verb in VERBS)}


@pytest.mark.parametrize(
    ("text", "file", "line"),
    [
        ("extends: base.yaml\nscoring: {b: {points: bon‸us}}", "base.yaml", "bonus: 2 * sweeps"),
        ("extends: ba‸se.yaml", "base.yaml", "extends: scopa"),
        ("extends: base.yaml\nscoring: {b: {points: table_s‸ize}}", "fishing.yaml", "table_size: 4"),
        ("extends: base.yaml\nchange: {rules: {cards_e‸ach: 5}}", "base.yaml", "cards_each: 6"),
        ("extends: base.yaml\nchange: {rules: {cards_each: inher‸ited - 3}}", "base.yaml", "cards_each: 6"),
        ("extends: base.yaml\nset: {tar‸get: 5}", "base.yaml", "target: {default: 11"),
        ("extends: base.yaml\nremove: {steps: [left‸overs]}", "fishing.yaml", "leftovers: move"),
        ("extends: base.yaml\nchange: {steps: {play_card: choose tra‸il}}", "fishing.yaml", "trail:"),
    ],
)
def test_go_to_definition(editor, text, file, line):
    base = SCOPA + "rules:\n  bonus: 2 * sweeps\nchange:\n  rules:\n    cards_each: 6\nscoring: {a: {points: bonus}}"
    (editor.folder / "base.yaml").write_text(base)
    place = editor.ask("textDocument/definition", **editor.type(text))
    path = Path(unquote(urlparse(place["uri"]).path))
    assert path.name == file
    assert path.read_text(encoding="utf-8").splitlines()[place["range"]["start"]["line"]].strip().startswith(line)


def test_the_outline_of_a_half_typed_file(editor):
    text = SCOPA + "rules:\n  mine(card): [\nsteps:\n  extra:\n    after: deal\n    do:\n      inner: show table\n"
    text += "change:\n  scoring:\n    cards:\n      poi"

    def names(symbols):
        return {symbol["name"]: names(symbol.get("children", [])) for symbol in symbols}

    found = editor.ask("textDocument/documentSymbol", textDocument=editor.type(text)["textDocument"])
    assert names(found) == {
        "extends": {},
        "rules": {"mine(card)": {}},
        "steps": {"extra": {"inner": {}}},
        "change": {"scoring": {"cards": {}}},
    }


def test_a_mistake_in_an_unsaved_base_shows_in_what_extends_it(editor):
    (editor.folder / "base.yaml").write_text(SCOPA)
    editor.type("extends: base.yaml\n")
    assert editor.diagnostics() == []
    editor.type(SCOPA + "set: {targt: 3}", "base.yaml")
    (found,) = editor.diagnostics()
    assert editor.marked(found["range"]) == "extends: base.yaml" and "base.yaml" in found["message"]


def test_saving_plays_the_file_and_runs_its_examples(editor):
    text = "extends: whist\nscoring: {gift: {points: 1}}\nexamples: {sums: {then: 1 + 1 == 3}}\n"
    editor.type(text)
    assert editor.diagnostics() == []
    editor.save()
    assert "gift" in hover_now(editor, 1, 12)
    warning, failure = editor.diagnostics()
    assert warning["code"] == "same-for-all" and failure["message"].startswith("the example `sums` fails")
    assert "gift scored in every round" in hover_now(editor, 0, 10)


def hover_now(editor, line, character):
    place = {"textDocument": {"uri": editor.uri("my.yaml")}, "position": {"line": line, "character": character}}
    return editor.ask("textDocument/hover", **place)["contents"]["value"]


@pytest.mark.parametrize(
    "text",
    [
        "extends: default\nrules:\n  line-length: disable\n",
        "services:\n  web:\n    extends: scopa\n",
        "language: python\nscript: pytest\n",
        "name: CI\non: [push\n",
        "extends: other.yaml\nrules: {a: 1}\n",
    ],
)
def test_other_yaml_is_left_alone(editor, text):
    (editor.folder / "other.yaml").write_text("rules: {b: 2}")
    place = editor.type(text + CURSOR, "theirs.yaml")
    editor.save("theirs.yaml")
    answers = [
        editor.ask(f"textDocument/{what}", **place) for what in ("completion", "hover", "definition", "documentSymbol")
    ]
    editor.type("extends: scopaa")
    assert not any(answers) and editor.diagnostics()
    assert not [one for one in editor.told if one.get("params", {}).get("uri") == editor.uri("theirs.yaml")]


def type_every_prefix(editor, text):
    for end in range(len(text) + 1):
        place = editor.type(text[:end] + CURSOR)
        for what in ("completion", "hover", "definition", "documentSymbol"):
            editor.ask(f"textDocument/{what}", **place)
        if text[:end].startswith(text.partition("\n")[0]) and text.startswith("extends"):
            editor.diagnostics()
    return editor.diagnostics() if not text.startswith("extends") else []


def test_every_prefix_of_a_file(editor):
    type_every_prefix(editor, (ROOT / "examples/felifuda-two-moons.yaml").read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hearts", "belote", "decks/spanish", "families/koi-koi"])
def test_every_prefix_of_a_whole_game(editor, name):
    assert type_every_prefix(editor, (ROOT / f"games/{name}.yaml").read_text(encoding="utf-8")) == []


def test_a_change_two_files_up_is_seen_and_so_is_dropping_it(editor):
    (editor.folder / "a.yaml").write_text("extends: scopa\nrules: {bonus: 2}\n")
    (editor.folder / "b.yaml").write_text("extends: a.yaml\n")
    editor.type("extends: b.yaml\nscoring: {x: {when: 7S in won, points: bonus}}\n")
    assert editor.diagnostics() == []
    editor.type("extends: scopa\n", "a.yaml")
    assert [found["code"] for found in editor.diagnostics()] == ["unknown-name"]
    editor.tell("textDocument/didClose", textDocument={"uri": editor.uri("a.yaml")})
    assert editor.diagnostics() == []


def test_other_yaml_that_extends_itself_many_times(editor):
    text = f"extends: [{', '.join(['zzq.yaml'] * 60)}]\n"
    (editor.folder / "zzq.yaml").write_text(text)
    editor.type(text, "zzq.yaml")
    editor.type(SCOPA)
    assert editor.diagnostics() == []
