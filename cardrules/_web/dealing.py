"""Begins a table's next match: first its save, then the seating that points to it."""

import secrets
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace

from cardrules_dsl.diagnostics.findings import Report, RulesError
from cardrules_dsl.model.rules import Rules

from .._api.bots import best_bot
from .._api.game import Game, Match, engine_of
from .._api.saves.file import SaveFile
from .._table.sitting import Sitting
from .._words.language import known_languages, language
from .._words.lexicon import game_word
from .seating import Chair, Folder, Seating


def begin(game: Game) -> Match:
    """With a short seed, a guest could try them all until one dealt their own hand, and so learn the others."""
    return game.start(secrets.randbits(64))


def deal(folder: Folder, id: str, seating: Seating, game: Game) -> Seating:
    """Raises RulesError or SaveError, and then the table is as it was."""
    engine, chairs = engine_of(game), seating.chairs
    # New rules may have fewer seats, and then people keep theirs before bots do.
    kept = sorted(sorted(range(len(chairs)), key=lambda seat: not chairs[seat].secret)[: game.players])
    chairs = [*(chairs[seat] for seat in kept), *[Chair(bot="search")] * (game.players - len(kept))]
    names = {code: game_word(engine.rules, "name", language(code)) for code in known_languages()}
    seating = replace(seating, names=names, match=seating.match + 1, epoch=seating.epoch + 1, is_over=False)
    seating = seating.with_chairs(chairs)
    players = seating.players(str(best_bot(engine)))
    with closing(Sitting(begin(game), players, names=seating.given_names)) as sitting:
        # A file of that name can only be left from a deal that was cut short here.
        sitting.save_to(SaveFile(folder.save_of(id, seating.match), taking_over=True))
        sitting.keep()
    folder.write(id, seating)
    return seating


def under_new_rules(rules: Rules, former: Game) -> Game:
    """Options that the host chose are kept where they still fit. The rest follow the file."""
    defaults = engine_of(former).rules.options
    chosen: Mapping[str, object] = {
        name: value
        for name, value in former.options.items()
        if value != defaults[name].default
        and name in rules.options
        and rules.options[name].read(value, Report()) is not None
    }
    with suppress(RulesError):
        game = Game(rules, chosen)
        engine_of(game).source()
        return game
    return Game(rules, {})
