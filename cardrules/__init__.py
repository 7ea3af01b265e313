"""Card game rules as data. The names listed here are the whole public API, with `cardrules.pettingzoo`."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

from cardrules_dsl.diagnostics import Diagnostic, RulesError

from ._bots import Bot, bot
from ._game import Game, load
from ._match import Match
from ._moves import IllegalMove, Move
from ._rounds import Round
from ._saves import SaveError, resume
from ._view import View

if _TYPE_CHECKING:
    from ._simulation.comparison import Comparison
    from ._simulation.results import Simulation
    from ._simulation.running import compare, simulate
    from ._simulation.work import SimulationError

__all__ = [
    "Bot",
    "Comparison",
    "Diagnostic",
    "Game",
    "IllegalMove",
    "Match",
    "Move",
    "Round",
    "RulesError",
    "SaveError",
    "Simulation",
    "SimulationError",
    "View",
    "bot",
    "compare",
    "load",
    "resume",
    "simulate",
]

# Tracebacks should name these as they are imported.
IllegalMove.__module__ = RulesError.__module__ = SaveError.__module__ = __name__


def __getattr__(name: str) -> object:
    """Simulation is imported when it is first used, so that loading a game stays quick."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(_import_module("._simulation.running", __name__), name)


def __dir__() -> list[str]:
    return list(__all__)
