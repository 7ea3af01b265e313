"""Card game rules as data. The names listed here are the whole public API, with `cardrules.pettingzoo`.

Each is imported when it is first used, so that a program pays only for what it needs.
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING as _TYPE_CHECKING

if _TYPE_CHECKING:
    from cardrules_dsl.diagnostics.findings import Diagnostic as Diagnostic
    from cardrules_dsl.diagnostics.findings import RulesError as RulesError
    from cardrules_interpreter.engine import Move as Move

    from ._api.bots import Bot as Bot
    from ._api.bots import bot as bot
    from ._api.game import Game as Game
    from ._api.game import Match as Match
    from ._api.game import View as View
    from ._api.game import load as load
    from ._api.notation import IllegalMove as IllegalMove
    from ._api.resuming import resume as resume
    from ._api.rounds import Round as Round
    from ._api.saves.format import SaveError as SaveError
    from ._simulation.batches import SimulationError as SimulationError
    from ._simulation.outcomes import Comparison as Comparison
    from ._simulation.outcomes import Simulation as Simulation
    from ._simulation.running import compare as compare
    from ._simulation.running import simulate as simulate

_HOMES = {
    "cardrules_dsl.diagnostics.findings": ("Diagnostic", "RulesError"),
    "cardrules_interpreter.engine": ("Move",),
    "._api.bots": ("Bot", "bot"),
    "._api.game": ("Game", "Match", "View", "load"),
    "._api.notation": ("IllegalMove",),
    "._api.resuming": ("resume",),
    "._api.rounds": ("Round",),
    "._api.saves.format": ("SaveError",),
    "._simulation.outcomes": ("Comparison", "Simulation"),
    "._simulation.running": ("compare", "simulate"),
    "._simulation.batches": ("SimulationError",),
}
__all__ = sorted(name for names in _HOMES.values() for name in names)


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return globals().setdefault(name, getattr(_import_module(home, __name__), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
