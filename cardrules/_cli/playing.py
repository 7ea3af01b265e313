"""Commands that seat people at a table."""

import os
import shlex
import sys
import time
import uuid
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from cardrules_dsl.diagnostics.wording import quote_path

from .._api.bots import HUMAN, best_bot
from .._api.game import Game, engine_of
from .._api.resuming import match_of
from .._api.saves.file import SaveFile
from .._api.saves.format import SaveError, cannot_save, is_finished, read_save
from .._table.sitting import Sitting
from .._terminal.lines import seating_line
from .._terminal.output import say, warn
from .._terminal.plain import PlainTable
from .._words.language import Language, later
from .._words.lexicon import game_word
from .arguments import build_parser
from .status import FINE, INTERRUPTED, UsageError
from .values import language_of, load_game, matches_folder, read_names, read_seats


def _in_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def menu(arguments: Namespace) -> int:
    if not _in_a_terminal():
        build_parser().print_help()
        return FINE
    from .._terminal.screen.menu import MenuApp

    language = language_of(arguments)
    chosen = MenuApp(language).run()
    if not chosen:
        return FINE
    game, seats = chosen
    with closing(Sitting(game.start(), _seats(game, seats, language), warn, language)) as sitting:
        _save_unasked(sitting)
        return _sit(sitting, plain=False)


def play(arguments: Namespace) -> int:
    path, language = arguments.save, language_of(arguments)
    game = load_game(arguments.game, arguments.set, language)
    if path is not None and os.path.lexists(Path(path)) and not arguments.overwrite:
        raise UsageError(
            later(
                "{file} already exists; go on with it by `cardrules resume {path}`, or replace it with --overwrite",
                path=shlex.quote(path),
                file=quote_path(path),
            )
        )
    names = [] if arguments.names is None else read_names(arguments.names, game)
    seats = _seats(game, arguments.seats, language)
    with closing(Sitting(game.start(arguments.seed), seats, warn, language, names)) as sitting:
        if path is None:
            _save_unasked(sitting)
        else:
            sitting.save_to(SaveFile(Path(path), arguments.overwrite))
            sitting.keep()
        return _sit(sitting, arguments.plain)


def _seats(game: Game, wanted: str | None, language: Language) -> list[str]:
    if wanted is not None:
        names = read_seats(wanted, game, humans=True)
        return [names[seat % len(names)] for seat in range(game.players)]
    opponent = str(best_bot(engine_of(game)))
    if opponent != "search":
        warn(
            language.phrase(
                "The native engine is not in use, so your opponent is {bot}, which answers within a second.",
                bot=opponent,
            )
        )
    return [HUMAN, *[opponent] * (game.players - 1)]


def _save_unasked(sitting: Sitting) -> None:
    """A match with a person in it is kept if it can be, and played all the same if not."""
    if not sitting.humans:
        return
    path = matches_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        sitting.save_to(SaveFile(path, taking_over=False))
        sitting.keep()
    except (SaveError, OSError) as error:
        reason = sitting.language.again(cannot_save(path, error) if isinstance(error, OSError) else error)
        warn(sitting.language.phrase("warning: this match will not be kept: {reason}", reason=reason))
        sitting.keeper = None


def _sit(sitting: Sitting, plain: bool) -> int:
    status, phrase, obstacle = FINE, sitting.language.phrase, sitting.engine.obstacle()
    seats = sitting.stage.seats(sitting.host)
    if obstacle and obstacle.system and any(bot.level.wants_native for bot in sitting.bots.values()):
        warn(f"warning: {obstacle.reason}")
    try:
        if plain or not _in_a_terminal() or sitting.over:
            seating = seating_line(game_word(sitting.engine.rules, "name", sitting.language), seats, sitting.seats)
            say(f"{seating} {phrase('Type help for the commands.')}" if sitting.humans else seating)
            PlainTable(sitting).run()
        else:
            from .._terminal.screen.app import sit_at_screen

            sit_at_screen(sitting)
        if sitting.over:
            say(phrase("Final score – {scores}", scores=seats.scores(sitting.position.scores)))
            say(seats.result(sitting.position.winners))
    except EOFError:
        pass
    except KeyboardInterrupt:
        say("")
        status = INTERRUPTED
    # The seed gives away every hidden card, so it is told only when the table breaks up.
    say(phrase("The seed was {seed}.", seed=str(sitting.position.origin.seed)))
    if sitting.keeper and not sitting.over:
        path = sitting.keeper.file.path
        file = "" if path.parent == matches_folder() else f" {shlex.quote(str(path))}"
        say(phrase("The match is saved. `cardrules resume{file}` goes on with it.", file=file))
    return status


def resume(arguments: Namespace) -> int:
    path = Path(arguments.file) if arguments.file is not None else _latest_match()
    # It is taken before it is read, so that no move can be made in between.
    with closing(SaveFile(path, taking_over=True)) as file:
        data = read_save(path)
        match = match_of(data, path)
        try:
            sitting = Sitting(match, data["seats"], warn, language_of(arguments), data.get("names", ()))
        except ValueError as error:
            raise SaveError(
                later("the save names a seat that this cardrules cannot fill: {reason}", reason=error.args[0])
            ) from None
        with closing(sitting):
            sitting.save_to(file, data["journal"])
            return _sit(sitting, arguments.plain)


def _latest_match() -> Path:
    for path in sorted(matches_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns):
        if not is_finished(path):
            return path
    raise UsageError(later("there is no unfinished match to resume; name a save, or start one with `cardrules play`"))
