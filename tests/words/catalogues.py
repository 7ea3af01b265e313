"""Brings each language's catalogue up to date with the source, and compiles it: python tests/words/catalogues.py"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import cardrules
from cardrules._words.language import ENGLISH, FOLDER, known_languages

SOURCE = Path(cardrules.__file__).parent
KEYWORDS = {"phrase": None, "later": None, "plural": (1, 2), "phrase_as": ((1, "c"), 2)}
TRANSLATED = [code for code in known_languages() if code != ENGLISH]


def in_source():
    template = Catalog()
    for file, _, message, _, context in extract_from_dir(SOURCE, keywords=KEYWORDS, directory_filter=bool):
        template.add(message, locations=[(file, None)], context=context)
    return template


def catalogue(code):
    with (FOLDER / code / "messages.po").open("rb") as file:
        return read_po(file, code)


def compiled(messages):
    write_mo(file := io.BytesIO(), messages)
    return file.getvalue()


if __name__ == "__main__":
    for code in TRANSLATED:
        messages = catalogue(code)
        messages.update(in_source(), no_fuzzy_matching=True, update_creation_date=False)
        with (FOLDER / code / "messages.po").open("wb") as file:
            write_po(file, messages, width=120, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
        (FOLDER / code / "messages.mo").write_bytes(compiled(catalogue(code)))
