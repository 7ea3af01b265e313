"""What all the tables of one game share: its compiled rules, and a stage and a deck of faces for each language."""

import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakValueDictionary

from cardrules_interpreter.engine import Chronicle, Viewer

from .._api.game import Game, lexicon_of
from .._api.resuming import game_of
from .._api.saves.format import Data, canonical, checksum
from .._book.page import as_article
from .._book.writing import rule_book
from .._drawing.faces import Faces, faces_of
from .._table.scene import Scene
from .._table.staging import Stage
from .._words.language import Language

_KEPT = 8


class Scenery:
    """Threads may share it."""

    def __init__(self, key: str, game: Game) -> None:
        self.key, self.game, self.lock = key, game, threading.Lock()
        self.stages: dict[Language, Stage] = {}
        self.decks: dict[Language, Faces] = {}
        self.books: dict[Language, str] = {}

    def stage(self, language: Language, names: Sequence[str]) -> Stage:
        with self.lock:
            if language not in self.stages:
                self.stages[language] = Stage(self.game, language)
            return self.stages[language].named(names)

    def scene(
        self, chronicle: Chronicle, viewer: Viewer, since: int, language: Language, names: Sequence[str]
    ) -> Scene:
        stage, sight = self.stage(language, names), chronicle.sight(viewer)
        with self.lock:
            return stage.scene(sight, chronicle.moments, since)

    def faces(self, language: Language) -> Faces:
        if language not in self.decks:
            self.decks.setdefault(language, faces_of(lexicon_of(self.game, language).cards))
        return self.decks[language]

    def book(self, language: Language) -> str:
        if language not in self.books:
            self.books.setdefault(language, as_article(rule_book(self.game, language)))
        return self.books[language]


class Store:
    """Saves with the same rules and options get the same scenery, for as long as it is in use or among the latest."""

    def __init__(self) -> None:
        self.known: WeakValueDictionary[str, Scenery] = WeakValueDictionary()
        self.latest: deque[Scenery] = deque(maxlen=_KEPT)
        self.loading: WeakValueDictionary[str, threading.Semaphore] = WeakValueDictionary()
        self.lock = threading.Lock()

    def scenery_for(self, data: Data, path: Path) -> Scenery:
        """Raises RulesError."""
        key = checksum(canonical(data.get(part)) for part in ("rules", "files", "made_from", "options"))
        with self.lock:
            turn = self.loading.setdefault(key, threading.Semaphore())
        with turn:
            if not (scenery := self.known.get(key)):
                scenery = self.known[key] = Scenery(key, game_of(data, path))
                self.latest.append(scenery)
            return scenery
