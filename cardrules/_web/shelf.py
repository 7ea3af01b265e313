"""The games on offer, as they stand on the disk: those that were named, the folder's, and the bundled ones."""

import os
import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_games, is_path, is_rule_file

from .._api.saves.format import checksum
from .._authoring.validate import validate
from .._words.language import Language, later
from . import limits
from .refusing import Refusal

Stamps = dict[str, tuple[int, int] | None]


@dataclass(eq=False)
class Offer:
    """A page knows it by its `key`, which is no path. A bundled game has no `file`, and a broken one no `rules`."""

    key: str
    name: str
    file: str
    rules: Rules | None
    problems: list[Diagnostic]
    stamps: Stamps
    blurbs: dict[Language, dict[str, object]] = field(default_factory=dict)

    @property
    def version(self) -> str:
        return checksum(file.source.text for file in self.rules.merged.files) if self.rules and self.file else ""


def key_of(name: str) -> str:
    return f"file-{checksum([ascii(os.path.abspath(name))])[:12]}" if is_path(name) else name.lower()


def _stamps(files: Iterable[str]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in stamps:
        with suppress(OSError, ValueError):
            found = os.stat(file)
            stamps[file] = found.st_mtime_ns, found.st_size
    return stamps


def _read(name: str, before: Offer | None) -> Offer:
    if not is_path(name):
        return Offer(key_of(name), name, "", read_rules(name), [], {})
    # They are taken first, so that a file that is saved meanwhile is read again.
    stamps, verdict, rules = _stamps([name, *(before.stamps if before else ())]), validate(name, 0), None
    with suppress(RulesError):
        rules = read_rules(name) if verdict.sound else None
    files = [file.source.name for file in rules.merged.files if not file.source.bundled] if rules else []
    stamps = _stamps([*files, *filter(None, (found.file for found in verdict.diagnostics))]) | stamps
    return Offer(key_of(name), name, os.path.abspath(name), rules, verdict.diagnostics, stamps)


class Shelf:
    """Threads may share it."""

    def __init__(self, named: Sequence[str]) -> None:
        self.named, self.lock = [*named], threading.RLock()
        self.offers: dict[str, Offer] = {}

    def look(self) -> None:
        """Read whatever has changed."""
        with self.lock:
            paths = (path for path in sorted(Path().glob("[!.]*")) if is_path(path.name))
            own = [path.name for path in paths if key_of(path.name) in self.offers or is_rule_file(path)]
            names = [*self.named, *(name for name in own[: limits.FILES] if os.path.isfile(name)), *bundled_games()]
            offers: dict[str, Offer] = {}
            for name in names:
                if (key := key_of(name)) not in offers:
                    before = self.offers.get(key)
                    offers[key] = before if before and before.stamps == _stamps(before.stamps) else _read(name, before)
            self.offers = offers

    def playable(self, key: str) -> tuple[Offer, Rules]:
        self.look()
        if not (offer := self.offers.get(key)):
            raise Refusal(later("That game is no longer on offer."))
        if not offer.rules:
            raise Refusal(later("This file cannot be played."))
        return offer, offer.rules
