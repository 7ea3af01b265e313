"""What the host alone is shown and may do: the games, a form for each, and the tables."""

import secrets
import threading
import zlib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.model.options import Option, spell
from cardrules_dsl.model.rules import Rules

from .._api.game import Game, engine_of, lexicon_of
from .._api.saves.format import SaveError
from .._authoring.formats import full
from .._book.page import as_article
from .._book.writing import rule_book
from .._drawing.faces import faces_of
from .._words.language import Language, capital, later
from .._words.lexicon import Lexicon, game_word
from .._words.seats import compass
from . import limits
from .dealing import deal
from .fittings import Fittings
from .refusing import Refusal
from .requests import BOTS, Request
from .seating import Chair, Seating, new_secret
from .shelf import Offer, key_of
from .table import read_name


class Lobby:
    """Threads may share it."""

    def __init__(self, fittings: Fittings) -> None:
        self.folder, self.shelf, self.addresses = fittings.folder, fittings.shelf, fittings.addresses
        self.opening = threading.Lock()

    def contents(self, language: Language) -> dict[str, object]:
        shelf = self.shelf
        with shelf.lock:
            shelf.look()
            games = [_blurb(offer, language) for offer in shelf.offers.values()]
        return {
            "games": games,
            "named": [*map(key_of, shelf.named)],
            "tables": [self.entry(id, when, language) for when, id in self.latest_first()],
            "is_private": self.addresses.is_private,
        }

    def latest_first(self) -> list[tuple[float, str]]:
        times = []
        for id in [*self.folder.ids]:
            with suppress(OSError):
                times.append((self.folder.file_of(id).stat().st_mtime, id))
        return sorted(times, reverse=True)

    def entry(self, id: str, when: float, language: Language) -> dict[str, object]:
        try:
            seating = self.folder.read(id)
        except SaveError as error:
            return {"table": id, "when": when, "problem": f"{capital(language.again(error))}."}
        secret = next((chair.secret for chair in seating.chairs if chair.is_hosts), seating.invitation)
        return {
            "table": id,
            "when": when,
            "key": f"{id}.{secret}",
            "game": seating.names.get(language.code) or next(iter(seating.names.values())),
            "people": language.listing(filter(None, seating.given_names)),
            "is_over": seating.is_over,
        }

    def form(self, request: Request, language: Language) -> dict[str, object]:
        """An option that is not given has its default. One that the file no longer has is dropped."""
        offer, rules = self.shelf.playable(request["game"])
        lexicon, problem = lexicon_of(game := Game(rules, {}), language), ""
        given = {name: text for name, text in request["options"].items() if name in rules.options}
        try:
            game = _game(rules, given, language)
        except Refusal as refusal:
            problem = language.again(refusal)
            # The seats must not change while a number is half typed.
            sound = {name: text for name, text in given.items() if rules.options[name].read(text, Report()) is not None}
            with suppress(RulesError):
                game = Game(rules, sound)
        names = compass(language, game.players, rules.display.direction)
        return {
            "game": offer.key,
            "options": [
                _field(option, given, lexicon) for option in rules.options.values() if len(option.choices) != 1
            ],
            "seats": [{"name": name, "side": seat % game.sides} for seat, name in enumerate(names)],
            "problem": problem,
        }

    def book(self, request: Request, language: Language) -> dict[str, object]:
        game = _game(self.shelf.playable(request["game"])[1], request["options"], language)
        return {"html": as_article(rule_book(game, language))}

    def open(self, request: Request, language: Language) -> dict[str, object]:
        """With no seats given, the host plays against the best bots."""
        offer, rules = self.shelf.playable(request["game"])
        game, name = _game(rules, request["options"], language), read_name(request["name"], [])
        seats = request["seats"] or ["me", *["search"] * (game.players - 1)]
        if len(seats) != game.players or seats.count("me") > 1:
            raise Refusal(later("Say who sits in each seat, and take at most one yourself."))
        own = Chair(name, new_secret(), is_hosts=True)
        chairs = [own if seat == "me" else Chair(bot=seat if seat in BOTS else "") for seat in seats]
        seating = Seating({}, new_secret(), chairs, request["hints"], request["pace"], offer.file, offer.version, 0)
        with self.opening:
            if len(self.folder.ids) >= limits.TABLES:
                raise Refusal(later("There are already {most} tables. Remove some first.", most=limits.TABLES))
            deal(self.folder, id := secrets.token_hex(6), seating, game)
        return {"key": f"{id}.{own.secret if 'me' in seats else seating.invitation}"}


def _game(rules: Rules, given: Mapping[str, str], language: Language) -> Game:
    try:
        game = Game(rules, given)
        engine_of(game).source()
        return game
    except RulesError as error:
        for name, option in rules.options.items():
            if name in given and not option.choices and option.read(given[name], Report()) is None:
                label = lexicon_of(Game(rules, {}), language).label(option.entry)
                parts = {"label": label, "least": option.least, "most": option.most}
                raise Refusal(
                    language.phrase("“{label}” takes a whole number from {least} to {most}.", **parts)
                ) from None
        raise Refusal(later("These options cannot be played: {reason}", reason=error.diagnostics[0].message)) from None


def _field(option: Option, given: Mapping[str, str], lexicon: Lexicon) -> dict[str, object]:
    assert lexicon.passages
    return {
        "name": option.name,
        "label": lexicon.label(option.entry),
        "about": lexicon.text(option.entry, "about") or option.about,
        "value": given.get(option.name, spell(option.default)),
        "is_flag": isinstance(option.default, bool),
        "choices": [[spell(value), lexicon.passages.choice(option.entry, value)] for value in option.choices],
        "least": option.least,
        "most": option.most,
    }


def _blurb(offer: Offer, language: Language) -> dict[str, object]:
    if language not in offer.blurbs:
        file, problems = Path(offer.name).name if offer.file else "", ["\n".join(full(one)) for one in offer.problems]
        blurb = {"key": offer.key, "file": file, "name": file, "problems": problems}
        offer.blurbs[language] = blurb | (_described(offer, offer.rules, language) if offer.rules else {})
    return offer.blurbs[language]


def _described(offer: Offer, rules: Rules, language: Language) -> dict[str, object]:
    game = Game(rules, {})
    counts = sorted(int(count) for count in rules.options["players"].choices) if "players" in rules.options else []
    names, mark = lexicon_of(game, language).cards, zlib.crc32(offer.key.encode())
    # One of the cards that have a picture to show, and always the same.
    named = [id for id, card in names.cards.items() if card.name]
    shown = named or [id for id, card in names.cards.items() if card.traits["rank"].isalpha()] or game.cards[:1]
    return {
        "name": game_word(rules, "name", language),
        "about": game_word(rules, "about", language),
        "players": language.phrase("Players: {counts}", counts=language.numbers(counts or [game.players])),
        "emblem": faces_of(names, [shown[mark % len(shown)]], f"emblem{mark}-"),
    }
