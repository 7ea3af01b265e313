"""The bundled games' words: sound, alike in every language, and enough for a whole book under any one option."""

import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from cardrules._api.game import engine_of, lexicon_of
from cardrules._book.blocks import FORMULA, Paragraph
from cardrules._book.chapters import Chapters
from cardrules._book.formats import as_text
from cardrules._book.writing import rule_book
from cardrules._words.language import ENGLISH, known_languages, language
from cardrules_dsl.checking.words import Phrasebook, check_language
from cardrules_dsl.diagnostics.findings import Report
from cardrules_dsl.reading.files import bundled_name
from cardrules_dsl.reading.schema import SCHEMA
from helpers import GAMES, ROOT, game, sampled, single_changes

WORDS = ROOT / "games" / "words"
FILES = sorted(path.relative_to(ROOT / "games").with_suffix("").as_posix() for path in (ROOT / "games").rglob("*.yaml"))
FILES = [name for name in FILES if not name.startswith("words/")]
TRANSLATED = [code for code in known_languages() if code != ENGLISH]
# None of these is a word of French, or of the names that the games keep in every language.
ENGLISH_WORDS = re.compile(
    r"\b(the|of|and|or|is|are|to|you|your|with|for|each|if|card|cards|hand|most|player|players|round|take|takes|won"
    r"|trick|tricks|deal|dealer|last|all|not|in|by|north|south|east|west|hearts|spades|clubs|diamonds|ribbon|plain)\b",
    re.IGNORECASE,
)


def read(code, name):
    return yaml.load((WORDS / code / f"{name}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)


@pytest.mark.parametrize("code", known_languages())
@pytest.mark.parametrize("name", FILES)
def test_words_are_sound(name, code):
    schema = {**SCHEMA["properties"]["words"]["additionalProperties"], "$defs": SCHEMA["$defs"]}
    Draft202012Validator(schema).validate(read(code, name))
    # A family's words may speak of what one of its games removes, but not of what all of them do.
    faults = []
    for rules in (engine_of(game(one)).rules for one in GAMES):
        for file in (file for file in rules.merged.files if bundled_name(file.source) == name):
            check_language(Phrasebook(rules, code), file, report := Report())
            faults.append({str(found) for found in report.found})
    assert faults and not set.intersection(*faults)


def passages(words):
    """Each passage, with what it is tied to and the cases that it has."""

    def cases(text):
        if isinstance(text, dict):
            return {key: value if key == "by" else cases(value) for key, value in text.items()}
        return [one for one in map(cases, text) if one is not True] or True if isinstance(text, list) else bool(text)

    sections = {name: entries for name, entries in words.items() if isinstance(entries, dict)}
    sections["deck"] = {"": words.get("deck", {})}
    return {
        (section, name, key): value if key in ("also", "whatever") else cases(value)
        for section, entries in sections.items()
        if section not in ("reasons", "examples")
        for name, fields in entries.items()
        for key, value in (fields if isinstance(fields, dict) else {"text": fields}).items()
        if key in ("text", "aim", "means", "told", "told_you", "also", "whatever")
    }


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("name", FILES)
def test_every_passage_is_in_every_language(name, code):
    assert passages(read(code, name)) == passages(read(ENGLISH, name))


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("name", GAMES)
def test_all_that_the_rule_files_say_in_english_is_translated(name, code):
    lexicon, rules = lexicon_of(game(name), language(code)), engine_of(game(name)).rules
    labelled = [
        *(one.entry for one in (*rules.options.values(), *rules.zones.values(), *rules.offers, *rules.lines)),
        *(counter.entry for counter in rules.counters.values() if counter.entry.fields.text("label")),
    ]
    wanted = [(entry, "label") for entry in labelled]
    wanted += [(entry, key) for entry in labelled for key in ("about", "prompt") if entry.fields.text(key)]
    missing = [f"{entry.section}.{entry.name}.{key}" for entry, key in wanted if lexicon.text(entry, key) is None]
    for option in rules.options.values():
        given = [said.fields.mapping("choices") for said in lexicon.book.said[option.entry]]
        missing += [word for word in option.type.members if not any(word in choices for choices in given)]
    for file in rules.merged.files:
        reasons = re.findall(r'because "([^"]+)"', " ".join(file.source.text.split()))
        missing += [reason for reason in reasons if not lexicon.passages.translated("reasons", reason)]
        titles = file.root.mapping("examples").keys
        missing += [title for title in titles if not lexicon.passages.translated("examples", title)]
    assert not missing and {"name", "about"} <= read(code, name).keys()


@pytest.mark.parametrize("code", known_languages())
@pytest.mark.parametrize("name", sampled())
def test_the_book_is_all_in_written_words_under_any_one_option(name, code):
    for options in single_changes(name):
        loaded = game(name, **options)
        chapters = Chapters(lexicon_of(loaded, language(code)))
        parts = [part for chapter in chapters.all() for part in chapter.parts]
        made = [
            f"{part.entry.section}.{part.entry.name}: {block.text}"
            for part in parts
            if part.entry and not part.is_written and part.entry.name != "sides"
            for block in part.blocks
            if isinstance(block, Paragraph)
        ]
        assert not made, options
        aimed = [entry for entry in chapters.topics() if any(chapters.passages.book.passages(entry, "aim"))]
        assert aimed[1:] and all(chapters.passages.find(entry, "aim") for entry in aimed), options


@pytest.mark.parametrize("code", known_languages())
@pytest.mark.parametrize("name", GAMES)
def test_the_book_holds_no_formula_no_inner_name_and_no_other_language(name, code):
    for options in single_changes(name):
        loaded = game(name, **options)
        text = "\n".join(as_text(rule_book(loaded, language(code)), 2000))
        ids = "|".join(id for id in loaded.cards if not id.isalpha())
        assert not re.findall(rf"[{FORMULA}⟦{{}}_=]|\b(?:{ids}|true|false)\b", text), options
        assert code == ENGLISH or not ENGLISH_WORDS.findall(text), options
