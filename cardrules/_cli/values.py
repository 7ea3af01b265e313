"""Reads what the flags and arguments give: a language, a game, a position, seats and names."""

import argparse
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.diagnostics.wording import listing, printable, quote
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.options import spell
from cardrules_dsl.reading.files import bundled_games
from cardrules_interpreter.engine import OpenBoard

from .._api.arranging import read_arrangement, read_given
from .._api.bots import HUMAN, bot
from .._api.game import Game, engine_of, load, spelling_of
from .._terminal.output import warn
from .._words.language import (
    ENGLISH,
    Language,
    Later,
    code_in,
    either,
    known_languages,
    language,
    language_of_locale,
    later,
)
from .._words.seats import LONGEST_NAME
from .status import WRONG_USAGE, UsageError, status_of


def language_of(arguments: argparse.Namespace) -> Language:
    """A language that was asked for by name must be known. A locale need not be."""
    asked = os.environ.get("CARDRULES_LANG") or None if arguments.lang is None else arguments.lang
    if asked is not None and code_in(asked) not in known_languages():
        known = listing((f"{code} ({language(code).grammar['name']})" for code in known_languages()), "and")
        where = "" if arguments.lang is not None else " in CARDRULES_LANG"
        raise UsageError(f"there is no language {quote(asked)}{where}; the languages are {known}")
    return language(language_of_locale() if asked is None else code_in(asked))


def matches_folder() -> Path:
    from platformdirs import user_state_path

    return Path(os.environ.get("CARDRULES_MATCHES") or user_state_path("cardrules", appauthor=False) / "matches")


def split_setting(text: str, flag: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise UsageError(later("{flag} takes OPTION=VALUE, such as target=21, not {text}", flag=flag, text=quote(text)))
    return name.strip(), value


def read_settings(texts: Sequence[str]) -> dict[str, str]:
    return dict(split_setting(text, "--set") for text in texts)


def load_game(name: str, settings: Sequence[str], spoken: Language | None = None) -> Game:
    """A warning may mean that the game is not the one its author meant, so players hear of it too."""
    given = read_settings(settings)
    try:
        game = load(name, given)
    except RulesError as error:
        if spoken and spoken.code != ENGLISH and status_of(error) == WRONG_USAGE:
            raise UsageError(_players_mistake(name, given) or error.diagnostics[0].message) from None
        raise
    warn(*engine_of(game).rules.warnings)
    return game


def _players_mistake(name: str, given: dict[str, str]) -> str | None:
    """Diagnostics are in English, but a mistyped game or option is no author's mistake."""
    try:
        options = read_rules(name).options
    except RulesError:
        games = ", ".join(bundled_games())
        return later("there is no game or rule file {name}; the games are {games}", name=quote(name), games=games)
    for key, text in given.items():
        if not (option := options.get(key)):
            return later(
                "there is no option {name}; the options are {names}", name=quote(key), names=", ".join(options)
            )
        parts = {"name": quote(key), "text": quote(text)}
        if option.read(text, Report()) is None and option.choices:
            return later("{name} is {choices}, not {text}", choices=either(map(spell, option.choices)), **parts)
        if option.read(text, Report()) is None:
            return later(
                "{name} is a whole number from {least} to {most}, not {text}",
                least=option.least,
                most=option.most,
                **parts,
            )
    return None


def read_position(game: Game, words: list[str]) -> tuple[OpenBoard, dict[str, Any]]:
    given = {
        name.strip(): [part.strip() for part in value.split("/")]
        for name, _, value in (w.partition("=") for w in words if "=" in w)
    }
    if piles := [part.strip() for word in words if "=" not in word for part in word.split("/")]:
        if len(piles) > game.sides:
            counts = {"sides": game.sides, "piles": len(piles)}
            raise UsageError(later("there are {sides} sides and {piles} piles; put each pile in quotes", **counts))
        given["won"] = piles
    try:
        arguments = read_given(spelling_of(game), given)
        return engine_of(game).arrange(read_arrangement(spelling_of(game), **arguments)), arguments
    except ValueError as error:
        raise UsageError(_as_typed(error.args[0], game, given)) from None


def _as_typed(refusal: str, game: Game, names: Iterable[str]) -> str:
    """Call a counter what its user called it."""
    typed = {quote(holder): quote(name) for name in names if (holder := spelling_of(game).holder(name))}
    if isinstance(refusal, Later) and (name := typed.get(str(refusal.parts.get("name")))):
        refusal.parts["name"] = name
    return refusal


def read_seats(text: str, game: Game, humans: bool = False) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    for name in names:
        try:
            if name != HUMAN or not humans:
                bot(name)
        except ValueError as error:
            raise UsageError(
                later("{refusal} A person is `human`.", refusal=error.args[0]) if humans else error.args[0]
            ) from None
    _check_count(game, "--seats", len(names))
    return names


def read_names(text: str, game: Game) -> list[str]:
    """An empty name leaves a seat its point of the compass."""
    names = [printable(" ".join(name.split())) for name in text.split(",")]
    _check_count(game, "--names", len(names))
    for name in filter(None, names):
        if names.count(name) > 1:
            raise UsageError(later("two seats are both called {name}", name=quote(name)))
        if len(name) > LONGEST_NAME:
            raise UsageError(
                later("a name has at most {most} letters, and {name} has more", most=LONGEST_NAME, name=quote(name))
            )
    return names


def _check_count(game: Game, flag: str, count: int) -> None:
    if count <= game.players:
        return
    seats, parts = engine_of(game).rules.options.get("players"), {"game": game.name, "flag": flag, "count": count}
    refusal = later("{game} has {seats} seats, and {flag} names {count}", seats=game.players, **parts)
    if game.players == 1:
        refusal = later("{game} has 1 seat, and {flag} names {count}", **parts)
    if seats and len(seats.choices) > 1:
        refusal = later(
            "{refusal}; --set players=N takes {choices}", refusal=refusal, choices=either(map(str, seats.choices))
        )
    raise UsageError(refusal)
