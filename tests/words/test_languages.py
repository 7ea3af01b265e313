"""The catalogues, the grammar, and the choice of a language."""

import json
import re
import shutil

import pytest

from cardrules._api.game import lexicon_of
from cardrules._words import language as languages
from cardrules._words.language import FOLDER, Proper, language
from helpers import ROOT, game
from words import catalogues


def forms(text):
    return [text] if isinstance(text, str) else [*text]


@pytest.mark.parametrize("code", catalogues.TRANSLATED)
def test_the_catalogue_has_every_sentence_of_the_source_and_is_compiled(code):
    messages, wanted = catalogues.catalogue(code), catalogues.in_source()
    advice = "run python tests/words/catalogues.py"
    assert {(one.context, one.id) for one in messages} == {(one.context, one.id) for one in wanted}, advice
    assert len(wanted) > 400 and (FOLDER / code / "messages.mo").read_bytes() == catalogues.compiled(messages), advice
    for message in (one for one in messages if one.id):
        blanks = [set(re.findall(r"\{\w+\}", text)) for text in (*forms(message.id), *forms(message.string))]
        assert all(forms(message.string)) and not message.fuzzy, message.id
        assert blanks[-1] == blanks[len(forms(message.id)) - 1] and all(one <= blanks[-1] for one in blanks), message.id


def test_french_counts_joins_and_spaces_its_words():
    french, cards = language("fr"), lexicon_of(game("belote"), language("fr")).cards
    assert [french.plural("{n} point", "{n} points", n) for n in (0, 1, 2, -2)] == [
        "0 point",
        "1 point",
        "2 points",
        "−2 points",
    ]
    assert [cards.full(id) for id in ("AH", "QS", "JC", "10D")] == [
        "l'as de cœur",
        "la dame de pique",
        "le valet de trèfle",
        "le 10 de carreau",
    ]
    assert cards.some(["AH", "QS", "KD"]) == "l'A♥, la D♠ et le R♦"
    assert french.phrase("{player}'s hand", player=Proper("Ouest")) == "la main d'Ouest"
    assert french.phrase("{player}'s hand", player=Proper("le chef")) == "la main de le chef"
    assert french.phrase("the top card of {pile}", pile="le pli") == "la carte du dessus du pli"
    assert french.phrase("If {condition}:", condition="il pleut") == "S'il pleut\xa0:"
    assert french.phrase("“{label}”", label="a ? {b}") == "«\xa0a ? {b}\xa0»"
    assert lexicon_of(game("briscola"), french).cards.full("KS") == "le roi d'épées"


@pytest.mark.parametrize(
    ("flag", "variables", "word"),
    [
        ("fr", {"CARDRULES_LANG": "en"}, "JOUEURS"),
        ("FR-ca", {}, "JOUEURS"),
        (None, {"CARDRULES_LANG": "fr", "LANG": "en_GB.UTF-8"}, "JOUEURS"),
        (None, {"LANG": "fr_BE.UTF-8"}, "JOUEURS"),
        (None, {"LC_ALL": "C", "LANG": "fr_FR", "LANGUAGE": "fr"}, "PLAYERS"),
        (None, {"LANG": "de_DE.UTF-8", "LANGUAGE": "de:fr"}, "JOUEURS"),
        (None, {"LANG": "../../x"}, "PLAYERS"),
    ],
)
def test_the_flag_comes_first_then_the_variable_then_the_locale(cli, monkeypatch, flag, variables, word):
    for name in ("CARDRULES_LANG", "LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    ran = cli("list", *(["--lang", flag] if flag else []))
    assert word in ran.out and ran.err == ""


def test_an_unknown_language_is_told_the_known_ones(cli, monkeypatch):
    for ran in (cli("rules", "scopa", "--lang", "klingon"), monkeypatch.setenv("CARDRULES_LANG", "xx") or cli("list")):
        assert (ran.status, ran.out) == (2, "") and "en (English) and fr (français)" in ran.err


def test_a_third_language_takes_data_only(cli, rule_file, tmp_path, monkeypatch):
    folder = shutil.copytree(FOLDER, tmp_path / "languages")
    messages = catalogues.catalogue("fr")
    messages["The aim"].string = "Das Ziel"
    (shutil.copytree(folder / "fr", folder / "de") / "messages.mo").write_bytes(catalogues.compiled(messages))
    monkeypatch.setattr(languages, "FOLDER", folder)
    monkeypatch.setattr(languages, "known_languages", lambda: ["de", "en", "fr"])
    monkeypatch.setattr("cardrules._cli.values.known_languages", languages.known_languages)
    words = "words: {de: {moves: {capture: {aim: 'Bis {target|Punkt|Punkte}.'}}}}"
    assert "Das Ziel\n  Bis 11 Punkte." in cli("rules", rule_file(f"extends: scopa\n{words}"), "--lang", "de").out


def test_what_programs_read_is_the_same_in_every_language(cli, tmp_path, monkeypatch):
    told = {}
    for code in ("en", "fr"):
        monkeypatch.setenv("CARDRULES_LANG", code)
        cli(
            "play",
            "belote",
            "--seats",
            "human,random,random,random",
            "--seed",
            1,
            "--save",
            f"{code}.json",
            typed="1\n" * 12,
        )
        figures = json.loads(cli("simulate", "scopa", "--matches", 2, "--seed", 1, "--json").out) | {"seconds": 0}
        table = cli("simulate", "scopa", "--matches", 2, "--seed", 1, "--csv").out
        told[code] = (tmp_path / f"{code}.json").read_bytes(), cli("list", "--json").out, figures, table
    assert told["en"] == told["fr"]
    assert "Vous jouez" in cli("resume", "en.json", "--lang", "fr").out
    assert "You play" in cli("resume", "fr.json", "--lang", "en").out


def test_a_saved_variant_keeps_its_words_without_its_file(cli, rule_file, tmp_path):
    rules = rule_file(
        "extends: scopa\nscoring: {king: {when: KD in won}}\nwords: {fr: {scoring: {king: Vive le roi.}}}"
    )
    cli("play", rules, "--seats", "human,random", "--save", "m.json")
    (tmp_path / "variant.yaml").unlink()
    out = cli("resume", "m.json", "--lang", "fr", typed="règles\n").out
    assert "Vive le roi." in out and "Ce qui change par rapport à Scopa" in out and "une scopa" in out
    assert str(ROOT) not in (tmp_path / "m.json").read_text() and str(tmp_path) not in (tmp_path / "m.json").read_text()


def test_a_released_save_of_a_bundled_game_has_its_words(cli):
    saves = [path for path in sorted((ROOT / "tests" / "released").glob("*/saves/*.json")) if "scopa" in path.name]
    assert any("Le plus de cartes" in cli("replay", path, "--lang", "fr").out for path in saves)


def test_a_player_meets_no_english_in_a_mistake(cli):
    for arguments, words in (
        (["play", "scopa", "--seats", "robot"], "erreur\xa0: il n'y a pas de robot"),
        (["resume", "missing.json"], "impossible de lire"),
        (["score", "scopa", "7X"], "le jeu n'a pas de carte"),
    ):
        assert words in cli(*arguments, "--lang", "fr").err
    out = cli(
        "play", "scopa", "--seats", "human,random", "--seed", 3, "--lang", "fr", typed="6♠ prend 4♣\nzut\naide\n"
    ).out
    assert (
        "le 6♠ doit prendre le 6♣\xa0: la somme" in out
        and "`zut` n'est ni une carte ni un coup" in out
        and "annuler" in out
    )
