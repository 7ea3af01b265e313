"""Saved matches: JSON that stands alone, with the merged rules, every move and its events, and a checksum."""

import hashlib
import json
import os
import tempfile
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from cardrules_dsl.checking.whole_game import read_rules
from cardrules_dsl.diagnostics.findings import RulesError, quote
from cardrules_dsl.diagnostics.source import Source, decode
from cardrules_dsl.merging.one_file import merged_text
from cardrules_interpreter.playing.positions import Event, Run
from cardrules_interpreter.runtime.slots import DEALER

from .events import Told, events_for
from .game import Game
from .match import Match
from .notation import Move
from .rounds import round_of

FORMAT = 1
_LARGEST_FILE = 256 * 1024 * 1024


class SaveError(Exception):
    """A save cannot be read or written. The file is left as it was."""


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _checksum(head: dict[str, Any], moves: Iterable[str]) -> str:
    return hashlib.sha256("\n".join([_canonical(head), *moves]).encode()).hexdigest()


def _told(game: Game, run: Run, events: list[Event]) -> list[Told]:
    return events_for(game._spelling, run, events, None)


class Record:
    """A match's save, kept up as it is played, so that writing it after each move costs little."""

    def __init__(self, match: Match, seats: list[str]) -> None:
        self.match, self.moves = match, list[str]()
        game, origin = match.game, match._origin
        replay = match._replay()
        _, run, events = next(replay)
        opening = _told(game, run, events)
        self.head = {
            "format": FORMAT,
            "game": game.name,
            "options": game.options,
            "seats": seats,
            "sides": game.sides,
            "seed": origin.seed,
            "dealer": next(
                (told["dealer"] for told in opening if told["event"] == "shuffle"), run.opening.core[DEALER]
            ),
            origin.how: origin.given,
            "rules": merged_text(game._rules),
            "opening": opening,
        }
        for move, run, events in replay:
            assert move
            self.add(move, run, events)

    def add(self, move: Move, run: Run, events: list[Event]) -> None:
        self.moves.append(_canonical({"move": str(move), "events": _told(self.match.game, run, events)}))

    def write(self, path: Path) -> None:
        match = self.match
        head = {
            **self.head,
            "rounds": [asdict(round) for round in match.rounds],
            "scores": match.scores,
            "winners": match.winners,
        }
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
        lines += ['"moves": [\n' + ",\n".join(self.moves) + "\n]", f'"checksum": "{_checksum(head, self.moves)}"']
        _write_atomically(path, "{\n" + ",\n".join(lines) + "\n}\n")


def claim(path: Path) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{quote(str(path))} already exists")


def _write_atomically(path: Path, text: str) -> None:
    target, temporary = Path(os.path.realpath(path)), None
    try:
        if target.exists() and not target.is_file():
            raise SaveError(f"cannot save to {quote(str(path))}: it is not a plain file")
        handle, temporary = tempfile.mkstemp(prefix=f".{target.name[:100]}.", suffix=".tmp", dir=target.parent)
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, target)
    except OSError as error:
        raise SaveError(f"cannot save to {quote(str(path))}: {(error.strerror or 'it failed').lower()}") from None
    finally:
        if temporary:
            Path(temporary).unlink(missing_ok=True)


def read_save(path: Path) -> dict[str, Any]:
    """Return a save's data, once its format and its checksum are known to be sound."""
    from .save_shape import is_well_formed

    name = quote(str(path))
    try:
        if path.exists() and (not path.is_file() or path.stat().st_size > _LARGEST_FILE):
            raise SaveError(f"{name} is not a saved match")
        text = decode(path.read_bytes())
        data = json.loads(text)
    except OSError as error:
        raise SaveError(f"cannot read {name}: {(error.strerror or 'it failed').lower()}") from None
    except (ValueError, RecursionError):
        cut = text.lstrip().startswith("{") or not text
        raise SaveError(
            f"{name} is cut short or damaged: it is not whole JSON" if cut else f"{name} is not a saved match"
        ) from None
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise SaveError(f"{name} is not a saved match")
    if data["format"] > FORMAT:
        raise SaveError(f"{name} is in format {data['format']}, from a newer cardrules; this one reads format {FORMAT}")
    head = {key: value for key, value in data.items() if key not in ("moves", "checksum")}
    moves = data.get("moves")
    if not isinstance(moves, list) or data.get("checksum") != _checksum(head, map(_canonical, moves)):
        raise SaveError(f"{name} was edited or damaged: its checksum does not match")
    if not is_well_formed(data):
        raise SaveError(f"{name} is not a saved match: parts of it are missing or malformed")
    return data


def is_finished(path: Path) -> bool:
    """A quick look, with no checks. A file that cannot be read is left for `read_save` to explain."""
    try:
        return bool(json.loads(path.read_bytes())["winners"])
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return False


@dataclass
class Replayed:
    """`parting` says where today's engine and the save first disagree. The match stands just before that."""

    game: Game | None
    match: Match | None
    parting: str | None


def replay_save(data: dict[str, Any], path: Path) -> Replayed:
    game, match, place = None, None, "its rules"
    try:
        game = Game(read_rules(Source(f"{path} (rules)", data["rules"])), data["options"])
        place = "the first deal"
        match = (
            game.start(data["seed"], **data["start"])
            if "start" in data
            else game.position(seed=data["seed"], **data["position"])
        )
        if game.players != len(data["seats"]) or _told(game, *match._origin.begin()) != data["opening"]:
            return Replayed(game, None, place)
        for number, saved in enumerate(data["moves"], 1):
            place, after = f"move {number} ({saved['move']})", match.copy()
            events = after._advance(after._index_of(saved["move"]))
            scored = [told["index"] for told in saved["events"] if told["event"] == "score"]
            if _told(game, after._run, events) != saved["events"] or any(
                [asdict(round_of(game._program, after._run.sheets[index]))] != data["rounds"][index : index + 1]
                for index in scored
            ):
                return Replayed(game, match, place)
            match = after
    except (RulesError, ValueError, TypeError) as error:
        return Replayed(game, match, f"{place}: {error}")
    return Replayed(
        game, match, None if [match.scores, match.winners] == [data["scores"], data["winners"]] else "the result"
    )


def open_save(path: Path) -> tuple[Match, list[str]]:
    data = read_save(path)
    replayed = replay_save(data, path)
    if replayed.parting or not replayed.match:
        raise SaveError(
            f"{quote(str(path))} cannot go on: this cardrules plays it differently from {replayed.parting}."
            " `cardrules replay` still shows it"
        )
    return replayed.match, data["seats"]


def resume(path: str | os.PathLike[str]) -> Match:
    """Read a saved match. A file that is cut, edited or in a newer format raises SaveError."""
    return open_save(Path(path))[0]
