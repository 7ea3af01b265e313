"""Plays a save again, and checks each move against what was saved."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.diagnostics.source import Source
from cardrules_dsl.diagnostics.wording import quote_path
from cardrules_dsl.loading import read_rules
from cardrules_dsl.merging.one_file import play_alike
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import Bundle, Packed, bundled_games, bundled_source
from cardrules_interpreter.engine import Chronicle, Scored

from .._words.language import later
from .arranging import read_arrangement, read_start
from .events import WHO_SAW, Told, told
from .game import Game, Match, spelling_of
from .refusals import index_of
from .rounds import round_of
from .saves.format import Data, SaveError, read_save


@dataclass
class Replayed:
    """`parting` says where today's engine and the save first disagree. The chronicle stops just before that."""

    game: Game | None
    chronicle: Chronicle | None
    parting: str | None


def _bundle(files: list[Data]) -> Bundle:
    return tuple(Packed(one["name"], one["text"], one["bundled"], tuple(one["parents"])) for one in files)


def game_of(data: Data, path: Path) -> Game:
    rules = read_rules(_bundle(data.get("files", [])) or Source(f"{path} (rules)", data["rules"]))
    return Game(_with_words(rules, data) or rules, data["options"])


def _with_words(saved: Rules, data: Data) -> Rules | None:
    """Read the files that the saved rules were made from. Their words are true only if they still say the same."""
    with suppress(RulesError, KeyError):
        files = _bundle(data.get("made_from", []))
        today = (bundled_source(one.name) if one.bundled else Source(one.name, one.text) for one in files)
        bundle = tuple(one._replace(name=now.name, text=now.text) for one, now in zip(files, today, strict=True))
        namesakes = (name for name in bundled_games() if f"\nname: {saved.name}\n" in bundled_source(name).text)
        for rules in [read_rules(bundle)] if bundle else map(read_rules, namesakes):
            if play_alike(rules, saved):
                return rules
    return None


def _agrees(chronicle: Chronicle, saved: list[Told], data: Data) -> bool:
    """Whether the latest moment is as it was saved."""

    def happened(events: Iterable[Told]) -> list[Told]:
        return [{key: value for key, value in one.items() if key not in WHO_SAW} for one in events]

    moment = chronicle.moments[-1]
    scored = [event.index for event in moment.events if isinstance(event, Scored)]
    rounds = [asdict(round_of(sheet)) for sheet in chronicle.position.sheets(scored[0])] if scored else []
    return happened(map(told, moment.events)) == happened(saved) and rounds == [
        data["rounds"][index] for index in scored
    ]


def replay_save(data: Data, path: Path, game: Game | None = None) -> Replayed:
    """`game` spares reading the rules again, for whoever has them from another save."""
    chronicle, place = None, later("its rules")
    try:
        game = game or game_of(data, path)
        place, spelling = later("the first deal"), spelling_of(game)
        first = spelling.engine.chronicle(
            read_start(spelling, data["seed"], **data["start"])
            if "start" in data
            else read_arrangement(spelling, seed=data["seed"], **data["position"])
        )
        if game.players != len(data["seats"]) or not _agrees(first, data["opening"], data):
            return Replayed(game, None, place)
        chronicle = first
        for number, saved in enumerate(data["moves"], 1):
            place, position = later("move {number} ({move})", number=number, move=saved["move"]), chronicle.position
            alike = [index for index, move in enumerate(position.moves()) if str(move) == saved["move"]]
            meant = alike[saved.get("alike_before", 0) :] or [index_of(spelling, position, saved["move"])]
            chronicle.play(meant[0])
            if not _agrees(chronicle, saved["events"], data):
                chronicle.take_back(1)
                return Replayed(game, chronicle, place)
        ends_alike = [chronicle.position.scores, chronicle.position.winners] == [data["scores"], data["winners"]]
    except (RulesError, ValueError, TypeError) as error:
        return Replayed(game, chronicle, later("{label}: {value}", label=place, value=error))
    return Replayed(game, chronicle, None if ends_alike else later("the result"))


def match_of(data: Data, path: Path, game: Game | None = None) -> Match:
    replayed = replay_save(data, path, game)
    if replayed.parting or not (replayed.game and replayed.chronicle):
        raise SaveError(
            later(
                "{file} cannot go on: this cardrules plays it differently from {place}."
                " `cardrules replay` still shows it",
                file=quote_path(path),
                place=replayed.parting,
            )
        )
    return Match(replayed.game, replayed.chronicle.position)


def resume(path: str | os.PathLike[str]) -> Match:
    """Read a saved match. A file that is cut, edited or in a newer format raises SaveError."""
    return match_of(read_save(Path(path)), Path(path))
