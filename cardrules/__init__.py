"""Card game rules as data. The names listed here are the whole public API, with `cardrules.pettingzoo`."""

from cardrules_dsl.diagnostics import Diagnostic, RulesError

from ._bots import Bot, bot
from ._game import Game, load
from ._match import Match
from ._moves import IllegalMove, Move
from ._rounds import Round
from ._saves import SaveError, resume
from ._simulation.comparison import Comparison
from ._simulation.results import Simulation
from ._simulation.running import compare, simulate
from ._simulation.work import SimulationError
from ._view import View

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

# Tracebacks, help and pickles should name these as they are imported.
for _name in __all__:
    globals()[_name].__module__ = __name__
