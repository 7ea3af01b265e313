"""A game, which is rules with one choice of options; a match of it; and what one seat knows of that."""

import os
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cardrules_dsl.common.garbage import uncollected
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.options import Value, choose_options
from cardrules_dsl.model.rules import Rules
from cardrules_interpreter.engine import Chronicle, Engine, Move, Position, Sight, Watch, catch_up

from .._words.language import Language
from .._words.lexicon import Lexicon
from .arranging import read_arrangement, read_start, seed_or_any
from .refusals import indexes_of
from .rounds import Round, round_of
from .spelling import Spelling
from .views import as_data


def load(game: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> "Game":
    """Read a bundled game by name, or a rule file by path. A bad file or option raises RulesError."""
    with uncollected():
        loaded = Game(read_rules(os.fspath(game)), options or {})
        engine_of(loaded).source()
    return loaded


class Game:
    """Made by `load`."""

    def __init__(self, rules: Rules, options: Mapping[str, object]) -> None:
        self._engine = Engine(rules, choose_options(rules.options, options, rules.fixed))
        self._spelling = Spelling(self._engine)

    @property
    def name(self) -> str:
        return self._engine.rules.name

    @property
    def players(self) -> int:
        return self._engine.players

    @property
    def sides(self) -> int:
        """The number of sides. Seat n plays for side n modulo this."""
        return self._engine.sides

    @property
    def cards(self) -> list[str]:
        return [card.id for card in self._engine.cards]

    @property
    def options(self) -> dict[str, Value]:
        return self._engine.options

    def start(
        self, seed: int | None = None, dealer: int | None = None, decks: Sequence[Sequence[str]] | None = None
    ) -> "Match":
        """Begin a match. Each of `decks` fixes one shuffle, top card first; after them the seed shuffles."""
        return Match(self, self._engine.begin(read_start(self._spelling, seed, dealer, decks)))

    def position(
        self,
        player: int = 0,
        *,
        hand: Sequence[Sequence[str]] | None = None,
        table: Sequence[str] | None = None,
        won: Sequence[Sequence[str]] | None = None,
        stock: Sequence[str] | None = None,
        zones: Mapping[str, Any] | None = None,
        counters: Mapping[str, Any] | None = None,
        scores: Sequence[int] | None = None,
        round: int = 1,
        seed: int | None = 0,
        at: str | None = None,
        dealer: int | None = None,
    ) -> "Match":
        """Begin a match at the start of a turn, or of the step `at`. Cards that are not named are out of play."""
        usual = {"hand": hand, "table": table, "won": won, "stock": stock}
        # An empty pile needs no zone, so that one call suits games with and without it.
        piles = {name: cards for name, cards in usual.items() if cards is not None and any(cards)} | dict(zones or {})
        arrangement = read_arrangement(
            self._spelling,
            player=player,
            dealer=dealer,
            zones=piles,
            counters=counters,
            scores=scores,
            round=round,
            seed=seed,
            at=at,
        )
        return Match(self, self._engine.begin(arrangement))

    def __deepcopy__(self, memo: dict[int, object]) -> "Game":
        return self

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


class Match:
    """Made by `Game.start` or `Game.position`. Threads may share it: each call sees it before a move, or after."""

    __slots__ = ("_game", "_position", "_turn", "_watch")

    def __init__(self, game: Game, position: Position) -> None:
        self._game, self._position = game, position
        self._watch: Watch | None = None
        self._turn = threading.Lock()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def over(self) -> bool:
        return self._position.player is None

    @property
    def player(self) -> int | None:
        return self._position.player

    @property
    def dealer(self) -> int:
        return self._position.dealer

    @property
    def scores(self) -> list[int]:
        return self._position.scores

    @property
    def rounds(self) -> list[Round]:
        return [round_of(sheet) for sheet in self._position.sheets()]

    @property
    def winners(self) -> list[int]:
        return self._position.winners

    def moves(self) -> list[Move]:
        return self._position.moves()[:]

    def play(self, move: Move | str) -> None:
        """Make a move, given as one of `moves()` or as its text. If it is refused, nothing changes."""
        with self._turn:
            position = self._position
            # Most often it is the very object that `moves` gave, and that is the quickest to find.
            for index, legal in enumerate(position.moves()):  # noqa: B007
                if legal is move:
                    break
            else:
                *first, index = indexes_of(spelling_of(self._game), position, move)
                for earlier in first:
                    position = position.after(earlier)
            self._position = position.after(index)

    def cards(self, zone: str, owner: int | None = None) -> list[str]:
        """Return the ids in a zone, top first if it is ordered. This sees hidden cards; a `view` does not."""
        return self._position.cards(spelling_of(self._game).pile(zone, owner))

    def view(self, seat: int) -> "View":
        spelling, position = spelling_of(self._game), self._position
        self._watch = watch = catch_up(self._watch, position)
        return View(self._game, Sight(position, watch, spelling.seat(seat)))

    def copy(self) -> "Match":
        twin = Match(self._game, self._position)
        twin._watch = self._watch
        return twin

    __copy__ = copy

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write the match to a file that stands alone. `cardrules.resume` reads it back."""
        from .saves.file import save_once
        from .saves.record import Record

        record = Record(engine_of(self._game), ["human"] * self._game.players, Chronicle.up_to(self._position))
        save_once(Path(path), record.whole(), overwrite)

    def __reduce__(self) -> tuple[object, ...]:
        return Match, (self._game, self._position)

    def __deepcopy__(self, memo: dict[int, object]) -> "Match":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Match of {self._game.name}, scores {self.scores}>"


class View:
    """All that a seat has seen of the match, and nothing else. It never changes."""

    __slots__ = ("_game", "_sight")

    def __init__(self, game: Game, sight: Sight) -> None:
        self._game, self._sight = game, sight

    @property
    def seat(self) -> int:
        assert isinstance(self._sight.viewer, int)
        return self._sight.viewer

    @property
    def player(self) -> int | None:
        return self._sight.player

    @property
    def scores(self) -> list[int]:
        return self._sight.scores

    def moves(self) -> list[Move]:
        """Return the legal moves if it is this seat's turn, and otherwise none."""
        return self._sight.moves()

    def cards(self, zone: str, owner: int | None = None) -> list[str]:
        """Return the cards that this seat knows to be in a zone, top first if it is ordered."""
        return self._sight.cards(spelling_of(self._game).pile(zone, owner))

    def count(self, zone: str, owner: int | None = None) -> int:
        """Return how many cards a zone holds, known or not."""
        return self._sight.count(spelling_of(self._game).pile(zone, owner))

    def sample(self, seed: int) -> "Match":
        """Return a match that fits all that this seat has seen. Its hidden cards owe nothing to the true ones."""
        return Match(self._game, self._sight.sample(seed_or_any(seed)))

    def to_dict(self) -> dict[str, Any]:
        return as_data(engine_of(self._game), self._sight)

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self._sight.round, len(self._sight.events)))

    def __repr__(self) -> str:
        return f"<View of {self._game.name} from seat {self.seat}>"


def spelling_of(game: Game) -> Spelling:
    return game._spelling  # noqa: SLF001 (the one way in)


def engine_of(game: Game) -> Engine:
    return spelling_of(game).engine


def lexicon_of(game: Game, language: Language) -> Lexicon:
    return spelling_of(game).lexicon(language)


def position_of(match: Match) -> Position:
    return match._position  # noqa: SLF001 (the one way in)


def sight_of(view: View) -> Sight:
    return view._sight  # noqa: SLF001 (the one way in)


def game_of(view: View) -> Game:
    return view._game  # noqa: SLF001 (the one way in)


def game_from(game: Game | str | os.PathLike[str]) -> Game:
    if isinstance(game, Game):
        return game
    if not isinstance(game, str | os.PathLike):
        raise ValueError(f"a game is a bundled game's name, a path or a `Game`, not {game!r}")
    return load(game)
