"""Makes a deck or a family up to a whole game, so that it can be checked on its own."""

from itertools import product

from ..diagnostics.findings import Report, RulesError
from ..diagnostics.source import Source
from ..reading.files import RuleFile, Unsaved, bundled_decks, read_files
from ..reading.schema import SECTIONS
from .inherit import merge

_STAND_INS = {
    "round": "round: {_stand_in: show none}",
    "players": "rules: {players: 2}",
    "stock": "zones: {stock: {seen_by: nobody, ordered: true}}",
}


def lacking(name: str, unsaved: Unsaved | None, in_any_case: bool = False) -> list[str]:
    """A file with a round is a game with a mistake if it scores and is no `family`, or has no seats or stock."""
    try:
        files = read_files(name, Report(), unsaved)
        merged = merge(files, Report())
    except (RulesError, RecursionError):
        return []
    has = {
        "deck": merged.deck,
        "round": merged.round.steps,
        **{key: merged.kernel_entry(key) for key in ("players", "stock")},
    }
    lacks, keys = [key for key, present in has.items() if not present], files[-1].root.keys.keys()
    is_broken_game = "round" in keys and (
        {"players", "stock"} & {*lacks} or ("scoring" in keys and "family" not in keys)
    )
    return (
        lacks if in_any_case or (not is_broken_game and keys & {"deck", "round", "change", "steps", *SECTIONS}) else []
    )


def decks_to_try(lacks: list[str]) -> list[str]:
    return sorted(bundled_decks(), key=lambda deck: deck != "decks/french") if "deck" in lacks else [""]


def with_stand_ins(name: str, unsaved: Unsaved | None, lacks: list[str], deck: str, report: Report) -> list[RuleFile]:
    text = "\n".join(["language: 1", "name: Stand-in", *filter(None, map(_STAND_INS.get, lacks))])
    stand_ins = read_files(Source("<stand-in>", text, bundled=True), report) if lacks else []
    stand_ins += read_files(deck, report) if deck else []
    files = read_files(name, report, unsaved)
    for file, stand_in in product(files, stand_ins):
        file.extend(stand_in)
    return [*stand_ins, *files]
