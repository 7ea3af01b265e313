"""Files as people really save them give the same game as the clean file, or a message that names the cause."""

import codecs

import pytest

import cardrules
from cardrules_dsl.loading import read_rules
from cardrules_dsl.merging.one_file import merged_text

CLEAN = """\
extends: scopa
name: Scopa d'été
set:
  target: 21
  napola: true
  last_sweep: false
scoring:
  bonus:
    when: >
      7S in won
      and 7C in won
    points: 2
"""
SAME = {
    "a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no BOM": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "document marks": f"---\n{CLEAN}...\n",
    "a closing ---": f"%YAML 1.2\n---\n{CLEAN}---\n",
    "no final newline": CLEAN.rstrip(),
    "spaces at the ends of lines": CLEAN.replace("\n", "  \n"),
    "all of it indented": "".join(f"  {line}" for line in CLEAN.splitlines(keepends=True)),
    "a quoted number": CLEAN.replace("21", '"21"'),
    "a leading zero": CLEAN.replace("21", "021"),
    "a space before the colon": CLEAN.replace(":", " :"),
    "a capital in the game": CLEAN.replace("scopa", "Scopa"),
    "yes and no": CLEAN.replace("true", "yes").replace("false", "No"),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0"),
    "a tab after a colon": CLEAN.replace(": ", ":\t"),
    "tabs at the ends of lines": CLEAN.replace("\n", "\t\n"),
    "a tab before a comment": CLEAN.replace("21", "21\t# longer").replace("scoring", "\t# points\n\t\nscoring"),
    "a tab before a value on a line of its own": CLEAN.replace("target: 21", "target:\n    \t21"),
    "escapes": CLEAN.replace("Scopa d'été", '"Scopa d\'\\u00e9t\\xe9"'),
}
NAMED = {
    "tab": CLEAN.replace("  target", "\ttarget"),
    "a tab here": CLEAN.replace("  napola", " \tnapola"),
    "smart quote": CLEAN.replace("21", "“21”"),
    "U+2018": CLEAN.replace("scopa", "‘scopa’"),
    "zero width space": CLEAN.replace("target", "target\u200b"),
    "en dash": CLEAN.replace("points: 2", "points: –2"),
    "fullwidth colon": CLEAN.replace("napola: ", "napola："),
    "given twice": CLEAN + "set: {}",
    "`#`": CLEAN.replace("points: 2", "points: 2 * #won"),
    "comma": CLEAN + "  more: {points: max(sweeps, 1)}",
    "write `==`": CLEAN.replace("7S in won", "sweeps = 1"),
    "write `and`": CLEAN.replace("and", "&&"),
    "not text": b"PK\x81\x8d" + CLEAN.encode(),
}


def load(folder, content, name="variant.yaml"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return cardrules.Game(read_rules(str(folder / name)), {})


@pytest.mark.parametrize("form", SAME)
def test_the_same_game(form, tmp_path):
    clean, saved = load(tmp_path, CLEAN), load(tmp_path, SAME[form])
    assert (saved.name, saved.options["target"], saved.options["napola"]) == ("Scopa d'été", 21, True)
    assert merged_text(saved._engine.rules) == merged_text(clean._engine.rules)


@pytest.mark.parametrize("cause", NAMED)
def test_a_message_that_names_the_cause(cause, tmp_path):
    with pytest.raises(cardrules.RulesError) as caught:
        load(tmp_path, NAMED[cause])
    assert len(caught.value.diagnostics) == 1
    assert cause in str(caught.value)


@pytest.mark.parametrize("name", ["variant.yml", "VARIANT.YAML", "règles de l'été.yaml"])
def test_file_names(name, tmp_path):
    (tmp_path / "mes règles").mkdir()
    assert load(tmp_path / "mes règles", CLEAN, name).options["target"] == 21
    assert load(tmp_path, f"extends: mes règles/{name}", "top.yaml").options["target"] == 21


@pytest.mark.parametrize("name", ["No", "1e3", "null", "~", "010", "1:30", "2024-13-45", "="])
def test_a_name_is_always_text(name, tmp_path):
    assert load(tmp_path, f"extends: whist\nname: {name}").name == name


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_mistake_keeps_its_place(encoding, tmp_path):
    with pytest.raises(cardrules.RulesError, match=r"variant.yaml:11:17: error\[unknown-name\]"):
        load(tmp_path, CLEAN.replace("7C in won", "7C in wonn").replace("\n", "\r\n").encode(encoding))


def test_a_stray_byte_in_utf_8_is_pointed_at_and_spoils_nothing_else(tmp_path):
    (tmp_path / "mixed.yaml").write_bytes("extends: scopa\nname: Könige\n# caf".encode() + b"\xe9\n")
    rules = read_rules(str(tmp_path / "mixed.yaml"))
    assert cardrules.Game(rules, {}).name == "Könige"
    assert [(found.code, found.line, found.column) for found in rules.warnings] == [("bad-character", 3, 6)]


@pytest.mark.parametrize(("written", "name"), [("Most cards?", "Most cards?"), ('"\\ud83c\\udca1 Ace"', "🂡 Ace")])
def test_valid_yaml_in_braces(tmp_path, written, name):
    assert load(tmp_path, f"{{extends: scopa, name: {written}}}").name == name


def test_a_tab_that_starts_a_block_of_text(tmp_path):
    assert load(tmp_path, "extends: scopa\nname: Tabs\nabout: |\n  \tfirst\n  second\n").name == "Tabs"


@pytest.mark.parametrize("name", ["CAFÉ…", "«CAFÉ»", "Â… peine"])
def test_windows_1252_that_looks_like_utf_8_in_places(tmp_path, name):
    assert load(tmp_path, f"extends: scopa\nname: {name}\nabout: déjà été\n".encode("cp1252")).name == name
