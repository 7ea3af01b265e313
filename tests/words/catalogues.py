"""Brings each language's catalogue up to date with the source, and compiles it: python tests/words/catalogues.py"""

import ast
import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import cardrules
from cardrules._web.site import page_messages
from cardrules._words.language import ENGLISH, FOLDER, known_languages

SOURCE = Path(cardrules.__file__).parent
# For each function that translates, how many of its first arguments are English.
TRANSLATORS = {"phrase": 1, "later": 1, "plural": 2, "phrase_as": 2}
TRANSLATED = [code for code in known_languages() if code != ENGLISH]


def in_source():
    """Babel's own extractor would miss a call inside an f-string, and say nothing of a message that is no literal."""
    template = Catalog()
    for path in sorted(SOURCE.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            name = getattr(call.func, "attr", getattr(call.func, "id", ""))
            if texts := tuple(map(ast.literal_eval, call.args[: TRANSLATORS.get(name, 0)])):
                context, message = (texts[0] if name == "phrase_as" else None), texts if name == "plural" else texts[-1]
                template.add(message, locations=[(path.relative_to(SOURCE).as_posix(), None)], context=context)
    for name, messages in page_messages().items():
        for message in messages:
            template.add(message, locations=[(f"_web/page/{name}", None)])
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
