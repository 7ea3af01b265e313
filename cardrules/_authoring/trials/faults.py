"""A fault found in play -> its diagnostic, with the shortest way to it that can be found."""

import hashlib
import re
import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardrules_dsl.common.folders import cache_folder
from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, brought_home
from cardrules_dsl.diagnostics.source import Span
from cardrules_dsl.model.steps import DealCards
from cardrules_interpreter.engine import AT_RANDOM, Engine, Mishap, Site, Start, Stop, Stopped, Survey

from ..._api.saves.file import save_once
from ..._api.saves.format import SaveError
from ..._api.saves.record import Record
from ..causes import own_part

# More moves than the first are written as a save, and more than the second are no help to anyone.
_MOST_LISTED, _MOST_SAVED = 24, 5_000
_KEPT, _MOST_TRIES = 100, 30
# A match is left after so many rounds.
LONG_MATCH = 500
_HELP = {
    "no-legal-move": "leave a way out, such as `... otherwise hand`, or skip the choice with `when`",
    "endless-round": "check that every turn brings the round nearer to its end",
    "endless-match": "check that scores can reach what `over` asks for, under `match`",
    "endless-redeals": "check that some deals pass the condition",
}


class Way(NamedTuple):
    """The moves of a match, each as its place among the legal moves; or with no time to list them, their number."""

    seed: int
    script: list[int]
    at_random: bool = True
    untold: int = 0


def play_or_fail(engine: Engine, survey: Survey, how: int, rounds: int, longest: int, stop: Stop) -> None:
    if mishap := survey.play(how, rounds, longest, stop):
        way = Way(mishap.seed, [], how == AT_RANDOM, mishap.moves)
        with suppress(Stopped):
            way = Way(mishap.seed, survey.script(mishap.seed, longest, stop), way.at_random)
        raise failure(engine, mishap.site, way, stop, survey, how)


def failure(
    engine: Engine, site: Site, way: Way, stop: Stop, survey: Survey | None = None, how: int = AT_RANDOM
) -> RulesError:
    """Look for a shorter way to a fault, in matches that are left as soon as they are no shorter."""
    with suppress(Stopped):
        if way.script and site.code != "endless-round":
            survey = survey or engine.survey((), (), native=False)
            for manner in dict.fromkeys((how, AT_RANDOM)):
                way = _shortened(survey, site, way, manner, stop)
    return RulesError([with_way(engine, explained(engine, site), way)])


def _shortened(survey: Survey, site: Site, way: Way, manner: int, stop: Stop) -> Way:
    rounds, shortest = (40_000 if survey.is_native else 300) // (1 if manner == AT_RANDOM else 4), None
    for _ in range(_MOST_TRIES):
        most = (shortest.moves if shortest else len(way.script)) - 1
        mishap: Mishap | None = survey.play(manner, rounds, LONG_MATCH, stop, most) if most >= 0 else None
        if not mishap:
            break
        shortest = mishap if mishap.site == site else shortest
    return Way(shortest.seed, survey.script(shortest.seed, LONG_MATCH, stop), manner == AT_RANDOM) if shortest else way


def explained(engine: Engine, site: Site) -> Diagnostic:
    found, steps = site.diagnostic(), engine.rules.round.walk()
    at_fault = [step for step in steps if step.action and step.action.span == site.place]
    suspects = [term for step in at_fault for offer in step.offers for term in offer.terms]
    suspects += [step.action.count for step in at_fault if isinstance(step.action, DealCards)]
    cause = own_part(suspects if isinstance(site.place, Span) else [site.place])
    return replace(brought_home(found, cause) if cause else found, help=_HELP.get(found.code))


def with_way(engine: Engine, found: Diagnostic, way: Way, is_fault: bool = True) -> Diagnostic:
    """A fault comes with the last of the moves."""
    settings = engine.settings and f" and{engine.settings}"
    notes = [f"it happens with seed {way.seed}{settings}, {_moves(engine, way, is_fault)}"]
    if way.at_random:
        file = shlex.quote(engine.rules.merged.top.source.name)
        notes.append(f"`cardrules play {file}{engine.settings} --seed {way.seed} --seats random` plays that match")
    return replace(found, notes=(*found.notes, *notes))


def _moves(engine: Engine, way: Way, is_fault: bool) -> str:
    count = len(way.script) + way.untold
    if not 0 < len(way.script) <= _MOST_SAVED:
        return f"after {count:,} moves" if count else "before any move"
    try:
        chronicle, made = engine.chronicle(Start(way.seed)), list[str]()
        for index in way.script:
            made.append(str(chronicle.position.moves()[index]))
            if len(made) < count or not is_fault:
                chronicle.play(index)
        if count <= _MOST_LISTED:
            return f"after the moves: {', '.join(made)}"
        path = _saved(engine, Record(engine, ["human"] * engine.players, chronicle).whole())
    except (RulesError, SaveError, OSError):
        return f"after {count:,} moves"
    last = f"at move {count:,}, `{made[-1]}`" if is_fault else f"after {count:,} moves"
    return f"{last}; to see the way there: `cardrules replay {shlex.quote(str(path))}`"


def _saved(engine: Engine, text: str) -> Path:
    """It goes among the cached files, so that checking a file leaves nothing beside it."""
    name, folder = re.sub(r"[^\w-]", "", Path(engine.rules.merged.top.source.name).stem)[:40], cache_folder() / "faults"
    path = folder / f"{name}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.json"
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    save_once(path, text, overwrite=True)
    for old in sorted(folder.glob("*.json"), key=lambda file: file.stat().st_mtime)[:-_KEPT]:
        old.unlink()
    return path
