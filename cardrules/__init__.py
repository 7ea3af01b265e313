"""Card game rules as data. The names listed here are the whole public API, with `cardrules.pettingzoo`."""

from cardrules_dsl.diagnostics import Diagnostic, RulesError

from ._bots import Bot, bot
from ._game import Game, load
from ._match import Match
from ._moves import IllegalMove, Move
from ._rounds import Round
from ._saves import SaveError, resume
from ._view import View

__all__ = [
    "Bot",
    "Diagnostic",
    "Game",
    "IllegalMove",
    "Match",
    "Move",
    "Round",
    "RulesError",
    "SaveError",
    "View",
    "bot",
    "load",
    "resume",
]
