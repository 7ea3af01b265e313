"""Words for messages: quoting an author's text safely, listing names, and guessing what was meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

# Control codes, line separators, overrides of writing direction and lone surrogates.
UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LOOK_ALIKES = {"“”„«»": '`"`', "‘’": "`'`", "−–—‐‑": "`-`", "：": "`:`", "，": "`,`", "×": "`*`"}


def printable(text: str) -> str:
    """Make text safe for a terminal."""
    return UNSAFE.sub("\ufffd", text)


def quote(text: str) -> str:
    text = " ".join(text.split()) if "\n" in text else text
    return f"`{printable(text if len(text) <= 60 else text[:57] + '...')}`"


def quote_path(path: object) -> str:
    """A path is given whole, since it may have to be typed."""
    return f"`{printable(str(path))}`" if len(str(path)) <= 300 and "\n" not in str(path) else quote(str(path))


def listing(words: Iterable[object], joint: str = "or", most: int = 24) -> str:
    names = [str(word) for word in words]
    if len(names) > most:
        return ", ".join(names[:most]) + ", ..."
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def nearest(word: str, known: Iterable[str]) -> str | None:
    word = word.lower()[:40]
    folded = {name.lower(): name for name in known if len(name) <= 2 * len(word) + 1}
    if word in folded:
        return folded[word]
    # Comparing is slow, so only the names with the most letters in common are tried.
    letters = set(word)
    likely = sorted(list(folded)[-500:], key=lambda name: len(letters.symmetric_difference(name)))[:25]
    close = difflib.get_close_matches(word, likely, n=1, cutoff=0.7)
    return folded[close[0]] if close else None


class Remedy(str):
    """Help that an editor can apply: it puts `new` in place of `old`, or of all that the finding marks."""

    new: str
    old: str | None


def remedy(help: str, new: str, old: str | None = None) -> Remedy:
    made = Remedy(help)
    made.new, made.old = new, old
    return made


def write(new: str, lead: str = "") -> Remedy:
    return remedy(f"{lead}write `{new}`", new)


def meant(close: str, word: str | None = None) -> Remedy:
    return remedy(f"did you mean `{close}`?", close, word)


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    close = nearest(word, known)
    return meant(close, word) if close else None


def odd_character(text: str) -> str | None:
    """Name the first character that looks like another, or like nothing."""
    for char in text:
        plain = next((plain for alikes, plain in _LOOK_ALIKES.items() if char in alikes), None)
        if plain or (not char.isascii() and unicodedata.category(char) in ("Cf", "Zs")):
            name = unicodedata.name(char, "character").lower()
            smart = ", a smart quote" if "quotation" in name else ""
            cure = f"type {plain}" if plain else "delete it or type a plain space"
            return f"this holds a {name} (U+{ord(char):04X}{smart}); {cure} instead"
    return None
