"""A language: its catalogue of the product's sentences, and how its words join. Each is a folder of data."""

import gettext
import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"
_BLANK = re.compile(r"\{(\w+)\}")
_LAST_WORD, _FIRST_WORD = re.compile(r"(?<![\w'])(\w+) $"), re.compile(r"(\w+)(?= )")


class Proper(str):
    """A name that somebody chose. It keeps its small letter at the start of a sentence."""


class Later(str):
    """An English message that remembers its parts, so that whoever shows it to a player can translate it."""

    message: str
    parts: dict[str, object]


def later(message: str, /, **parts: object) -> Later:
    said = Later(_BLANK.sub(lambda found: str(parts[found[1]]), message))
    said.message, said.parts = message, parts
    return said


def either(things: Iterable[str]) -> str:
    *most, last = things
    return later("{first} or {last}", first=", ".join(most), last=last) if most else last


@cache
def known_languages() -> list[str]:
    return sorted(path.parent.name for path in FOLDER.glob("*/grammar.yaml"))


def code_in(tag: str) -> str:
    """`fr_CA.UTF-8` and `FR-ca` are both French."""
    return re.split("[-_.@]", tag.strip().lower())[0]


def language_of_locale() -> str:
    """As gettext reads it, but for `LANGUAGE`, which a locale of C overrules."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wished = [] if code_in(locale) in ("c", "posix") else os.environ.get("LANGUAGE", "").split(":")
    if os.name == "nt" and not locale:
        from locale import getlocale, normalize

        locale = normalize((getlocale()[0] or "").partition("_")[0])
    return next((code for code in map(code_in, [*wished, locale]) if code in known_languages()), ENGLISH)


def unaccented(text: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", text) if not "\u0300" <= char <= "\u036f")


def capital(text: str) -> str:
    return text if isinstance(text, Proper) else text[:1].upper() + text[1:]


@cache
def language(code: str = ENGLISH) -> "Language":
    return Language(code)


class Language:
    def __init__(self, code: str) -> None:
        self.code, folder = code, FOLDER / code
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        self.grammar: dict[str, Any] = yaml.load((folder / "grammar.yaml").read_text(encoding="utf-8"), loader)
        self.catalogue = gettext.NullTranslations()
        if (folder / "messages.mo").is_file():
            with (folder / "messages.mo").open("rb") as file:
                self.catalogue = gettext.GNUTranslations(file)

    def phrase(self, message: str, /, **parts: object) -> str:
        return self.fill(self.catalogue.gettext(message), parts)

    def phrase_as(self, context: str, message: str, /, **parts: object) -> str:
        """For a message whose English has several senses."""
        return self.fill(self.catalogue.pgettext(context, message), parts)

    def plural(self, one: str, many: str, n: int, /, **parts: object) -> str:
        return self.fill(self.catalogue.ngettext(one, many, abs(n)), {"n": n, **parts})

    def again(self, said: object) -> str:
        """Translate what `later` made, or an error that holds it. Anything else stays as it is."""
        said = said.args[0] if isinstance(said, Exception) and said.args else said
        if not isinstance(said, Later):
            return str(said)
        parts = {name: self.again(part) for name, part in said.parts.items()}
        return self.join(self.pieces(self.catalogue.gettext(said.message), parts))

    def form(self, forms: tuple[str, ...], n: int) -> str:
        """Choose among a noun's forms, which stand in the order of the catalogue's own."""
        index: int = getattr(self.catalogue, "plural", lambda n: n != 1)(abs(n))
        return forms[min(index, len(forms) - 1)]

    def listing(self, things: Iterable[str], joint: Literal["and", "or"] = "and") -> str:
        *most, last = [*things] or [""]
        if not most:
            return last
        both = {"first": Proper(", ".join(most)), "last": last}
        listed = (
            self.phrase("{first} and {last}", **both) if joint == "and" else self.phrase("{first} or {last}", **both)
        )
        return Proper(listed) if isinstance(most[0], Proper) else listed

    def numbers(self, counts: list[int]) -> str:
        """2 or 4; 3 to 7."""
        if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
            return self.phrase("{low} to {high}", low=counts[0], high=counts[-1])
        return self.listing(map(str, counts), "or")

    def split_article(self, name: str) -> tuple[str, str]:
        """The article keeps the space that follows it."""
        starts = (article if article.endswith("'") else f"{article} " for article in self.grammar["articles"])
        article = next((start for start in starts if name.startswith(start)), "")
        return article, name[len(article) :]

    def set_type(self, text: str) -> str:
        for plain, fine in self.grammar["typography"].items():
            text = text.replace(plain, fine)
        return text

    def pieces(self, template: str, parts: Mapping[str, object]) -> list[str]:
        """Return the template's own words and its parts, in turn."""
        pieces = _BLANK.split(self.set_type(template))
        return [_as_text(parts.get(piece, "")) if at % 2 else piece for at, piece in enumerate(pieces)]

    def fill(self, template: str, parts: Mapping[str, object]) -> str:
        return self.join(self.pieces(template, parts), template.rstrip(" »”").endswith((".", "!", "?")))

    def join(self, pieces: list[str], as_sentences: bool = False) -> str:
        """Grammar acts only at the seams, so that it never alters a name or an author's text."""
        text = ""
        for at, piece in enumerate(pieces):
            if at % 2 and as_sentences and (not text or text.endswith((". ", "! ", "? "))):
                piece = capital(piece)
            if at % 2 and (last := _LAST_WORD.search(text[-40:])):
                word, start = last[1].lower(), len(text) - len(last[0])
                same_case = capital if last[1][0].isupper() else str
                first = None if isinstance(piece, Proper) else _FIRST_WORD.match(piece)
                if first and (joined := self.grammar["joins"].get(f"{word} {first[1]}")):
                    text, piece = text[:start] + same_case(joined), piece[first.end() :]
                elif word in self.grammar["before_vowel"] and self.starts_with_vowel(piece):
                    text = text[:start] + same_case(self.grammar["before_vowel"][word])
            text += piece
        return text

    def starts_with_vowel(self, text: str) -> bool:
        return bool(text) and unaccented(text[0]).lower() in [*self.grammar["vowels"]]


def _as_text(part: object) -> str:
    return part if isinstance(part, str) else str(part).replace("-", "−")
