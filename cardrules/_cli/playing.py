"""Commands that seat people at a table, or show a match that was played."""

import os
import shlex
import sys
import time
import uuid
from argparse import Namespace
from pathlib import Path

from .._api.bots import HUMAN, best_bot
from .._api.events import Told
from .._api.game import Game
from .._api.rounds import Round
from .._api.saves import SaveError, claim, is_finished, open_save, read_save, replay_save
from .._table.sitting import Sitting
from .._terminal.output import UsageError, say, warn
from .._terminal.plain import PlainTable
from .._words.names import Words, counted
from .._words.narration import chapters, narrate
from .._words.score_sheet import aligned, score_rows, totals_before
from . import FINE, INTERRUPTED
from .arguments import build_parser, load_game, read_seats


def _in_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def _matches_folder() -> Path:
    from platformdirs import user_state_path

    return Path(os.environ.get("CARDRULES_MATCHES") or user_state_path("cardrules", appauthor=False) / "matches")


def menu(arguments: Namespace) -> int:
    if not _in_a_terminal():
        build_parser().print_help()
        return FINE
    from .._terminal.screen.menu import MenuApp

    chosen = MenuApp().run()
    return _sit(_seat(*chosen, None, None), plain=False) if chosen else FINE


def play(arguments: Namespace) -> int:
    game = load_game(arguments.game, arguments.set)
    save = Path(arguments.save) if arguments.save is not None else None
    if save and not arguments.overwrite:
        try:
            claim(save)
        except SaveError as error:
            raise UsageError(f"{error}; go on with it by `cardrules resume`, or replace it with --overwrite") from None
    return _sit(_seat(game, arguments.seats, arguments.seed, save), arguments.plain)


def _seat(game: Game, wanted: str | None, seed: int | None, save: Path | None) -> Sitting:
    if wanted is None:
        opponent = str(best_bot(game))
        seats = [HUMAN, *[opponent] * (game.players - 1)]
        if opponent != "search":
            warn(f"The native engine is not in use, so your opponent is {opponent}, which answers within a second.")
    else:
        names = read_seats(wanted, game, humans=True)
        seats = [names[seat % len(names)] for seat in range(game.players)]
    kept = save is None and HUMAN in seats
    if kept:
        save = _matches_folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}.json"
    sitting = Sitting(game.start(seed), seats, save)
    try:
        if kept and save:
            save.parent.mkdir(parents=True, exist_ok=True)
        sitting.write()
    except (SaveError, OSError) as error:
        if not kept:
            raise
        warn(f"warning: this match will not be kept: {error}")
        sitting.save = None
    return sitting


def _sit(sitting: Sitting, plain: bool) -> int:
    status, words, match = FINE, sitting.words, sitting.match
    try:
        if plain or not _in_a_terminal() or match.over:
            seats = ", ".join(f"{words.seat(seat)}: {name}" for seat, name in enumerate(sitting.seats))
            say(f"{sitting.game.name}. {seats}." + " Type help for the commands." * bool(sitting.humans))
            PlainTable(sitting).run()
        else:
            from .._terminal.screen.app import sit_at_screen

            sit_at_screen(sitting)
            if match.over:
                say(f"Final score: {words.scores(match.scores)}", words.result(match.winners))
    except EOFError:
        pass
    except KeyboardInterrupt:
        say("")
        status = INTERRUPTED
    # The seed gives away every hidden card, so it is told only when the table breaks up.
    say(f"The seed was {match._origin.seed}.")
    if sitting.save and not match.over:
        file = "" if sitting.save.parent == _matches_folder() else f" {shlex.quote(str(sitting.save))}"
        say(f"The match is saved. `cardrules resume{file}` goes on with it.")
    return status


def resume(arguments: Namespace) -> int:
    path = Path(arguments.file) if arguments.file is not None else _latest_match()
    match, seats = open_save(path)
    try:
        sitting = Sitting(match, seats, path)
    except ValueError as error:
        raise SaveError(f"the save names a seat that this cardrules cannot fill: {error}") from None
    return _sit(sitting, arguments.plain)


def _latest_match() -> Path:
    for path in sorted(_matches_folder().glob("*.json"), key=lambda path: -path.stat().st_mtime_ns):
        if not is_finished(path):
            return path
    raise UsageError("there is no unfinished match to resume; name a save, or start one with `cardrules play`")


def replay(arguments: Namespace) -> int:
    path, seat = Path(arguments.file), arguments.seat
    data = read_save(path)
    if seat is not None and seat >= len(data["seats"]):
        raise UsageError(f"the seats of this match are 0 to {len(data['seats']) - 1}")
    replayed = replay_save(data, path)
    words = Words(replayed.game, data["seats"], data["sides"], seat)
    say(f"{data['game']}. " + ", ".join(f"{words.seat(n)}: {name}" for n, name in enumerate(data["seats"])) + ".")
    rounds = [Round(round["number"], round["points"], round["items"]) for round in data["rounds"]]
    for events in (data["opening"], *(move["events"] for move in data["moves"])):
        for part in chapters([_as_seen(told, seat) for told in events]):
            if part[0]["event"] != "score":
                say(*narrate(words, part))
                continue
            index = part[0]["index"]
            totals = totals_before(rounds[index + 1 :], data["scores"])
            say("", *aligned(score_rows(words, rounds[index], totals, {})), "")
    say(
        f"Scores: {words.scores(data['scores'])}",
        words.result(data["winners"]) if data["winners"] else "The match is not over.",
    )
    if replayed.parting:
        say(f"This is the match as it was saved. This cardrules plays it differently from {replayed.parting}.")
    else:
        say(f"Checked: all {counted(len(data['moves']), 'move')} replay as they were saved.")
    return FINE


def _as_seen(told: Told, seat: int | None) -> Told:
    if seat is not None and "seen" in told:
        return {**told, "cards": told["seen"][seat]}
    if seat is not None and told.get("secret") and told.get("seat") != seat:
        return {**told, "cards": [], "takes": []}
    return told
