"""Generated source -> Python functions, in one namespace with the runtime and the bots."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from ..runtime.kinds import Slots
from .sites import Fault, Site

_HOME = Path(__file__).parents[1]
_RUNTIME = "slots chance cards catches gathering telling secrets piles notes knowledge gauges"
RUNTIME = [_HOME / "runtime" / f"{name}.py" for name in _RUNTIME.split()]
_BOTS = """numbers seeds imagine greedy mind outcomes playouts running flat beginner history hunches habits endgames
pondering search appraisal choosing courses counting endings matches studies trials"""
BOTS = [_HOME / "bots" / f"{name}.py" for name in _BOTS.split()]


@cache
def _shared_code() -> list[CodeType]:
    codes = (SourceFileLoader(path.stem, str(path)).get_code(path.stem) for path in (*RUNTIME, *BOTS))
    return [code for code in codes if code]


@lru_cache(maxsize=64)
def _compiled(source: str) -> CodeType:
    return compile(f"from __future__ import annotations\n{source}", "<rules>", "exec")


class Code:
    """One build of a game. It has those of these functions whose generated routines it was built with."""

    # Generated.
    list_moves: Callable[[Slots, Slots], int]
    play: Callable[[Slots, int, int], int]
    start_round: Callable[[Slots], int]
    score_round: Callable[[Slots], int]
    rank_by: Callable[[Slots, int], int]
    team_by: Callable[[Slots, int], int]
    standing: Callable[[Slots, int], int]
    answer: Callable[..., int]
    # From the runtime and the bots.
    open_match: Callable[[Slots, int], int]
    shuffle_deck: Callable[[Slots], int]
    begin_watching: Callable[[Slots, int], int]
    show_secret: Callable[[Slots, int], int]
    list_places: Callable[[Slots, int, Slots], int]
    imagine: Callable[[Slots, int, Slots, int, Slots], int]
    forget_secrets: Callable[[Slots, int], int]
    forget_dealt: Callable[[Slots], int]
    remember: Callable[[Slots, int, Slots], int]
    bot_key: Callable[[int, int], int]
    move_seed: Callable[[int, int], int]
    match_seed: Callable[[int, int], int]
    entry_at: Callable[[int, int, int], int]
    winning_side: Callable[[Slots], int]
    play_match: Callable[..., int]
    try_match: Callable[..., int]

    def __init__(self, source: str, sites: Sequence[Site]) -> None:
        self.fault: type[Fault] = type("Fault", (Fault,), {"sites": sites})
        self.names: dict[str, Any] = {"Fault": self.fault, "NATIVE": False, "WITH_SEARCH": True}
        for code in (*_shared_code(), _compiled(source)):
            exec(code, self.names)
        vars(self).update({name: self.names[name] for name in Code.__annotations__ if name in self.names})
        self.source = source
