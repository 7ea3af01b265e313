"""A game: rules, compiled with one choice of options."""

import os
import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from cardrules_dsl.checking.whole_game import read_rules
from cardrules_dsl.diagnostics.findings import Report
from cardrules_dsl.model.options import Value, choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_interpreter.compiling.lowering import Observer
from cardrules_interpreter.compiling.program import Program
from cardrules_interpreter.playing.positions import Run

from .arranging import lay_out, starting_label
from .match import Match, Origin
from .spelling import Spelling


def load(game: str | os.PathLike[str], options: Mapping[str, object] | None = None) -> "Game":
    """Read a bundled game by name, or a rule file by path. A bad file or option raises RulesError."""
    loaded = Game(read_rules(os.fspath(game)), options or {})
    loaded._program.telling  # noqa: B018 (some faults show only when the code is written)
    return loaded


class Game:
    """Made by `load`."""

    def __init__(self, rules: Rules, options: Mapping[str, object], observer: Observer | None = None) -> None:
        report = Report()
        values = choose_options(rules.options, options, report)
        report.stop_on_errors()
        self._rules = rules
        self._program = Program(rules, values, observer)
        self._spelling = Spelling(self._program)

    @property
    def name(self) -> str:
        return self._rules.name

    @property
    def players(self) -> int:
        return self._program.layout.players

    @property
    def sides(self) -> int:
        """The number of sides. Seat n plays for side n modulo this."""
        return self._program.layout.sides

    @property
    def cards(self) -> list[str]:
        return [card.id for card in self._program.layout.cards]

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._program.options)

    def start(
        self, seed: int | None = None, dealer: int | None = None, decks: Sequence[Sequence[str]] | None = None
    ) -> Match:
        """Begin a match. Each of `decks` fixes one shuffle, top card first; after them the seed shuffles."""
        chosen, spelling = seed_or_any(seed), self._spelling
        if dealer is not None:
            spelling.seat(dealer, "`dealer`")
        orders = [spelling.cards(deck) for deck in decks or ()]
        for order in orders:
            if sorted(order) != list(range(1, len(spelling.layout.cards) + 1)):
                raise ValueError(f"each of `decks` must hold all {len(spelling.layout.cards)} cards, once each")
        given: dict[str, object] = {"dealer": dealer, "decks": [spelling.ids(order) for order in orders]}
        return Match(self, Origin("start", chosen, given, lambda: Run.start(self._program, chosen, dealer, orders)))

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
    ) -> Match:
        """Begin a match at the start of a turn, or of the step `at`. Cards that are not named are out of play."""
        usual = {"hand": hand, "table": table, "won": won, "stock": stock}
        # An empty pile needs no zone, so that one call suits games with and without it.
        piles = {name: cards for name, cards in usual.items() if cards is not None and any(cards)} | dict(zones or {})
        given: dict[str, Any] = {"player": player, "dealer": dealer, "round": round}
        given |= _plain({"zones": piles, "counters": counters, "scores": scores})
        chosen, label = seed_or_any(seed), starting_label(self._spelling, at)

        def begin() -> tuple[Run, list[Any]]:
            return Run.start_at(self._program, lay_out(self._spelling, seed=chosen, **given), label)

        return Match(self, Origin("position", chosen, {**given, "at": at}, begin))

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def _settings(self) -> str:
        """Name the options that differ from their defaults, as the command line takes them."""
        changed = ((name, value) for name, value in self.options.items() if value != self._rules.options[name].default)
        return "".join(f" --set {name}={spell(value)}" for name, value in changed)


def seed_or_any(seed: int | None) -> int:
    if seed is not None and not hasattr(seed, "__index__"):
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    return secrets.randbelow(10**9) if seed is None else seed.__index__()


def _plain(given: Any) -> Any:
    """Copy as JSON data, so that the caller's lists can change without changing the match."""
    if isinstance(given, Mapping):
        return {name: _plain(value) for name, value in given.items()}
    return [_plain(value) for value in given] if isinstance(given, list | tuple | set | frozenset) else given
