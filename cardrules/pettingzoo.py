"""Any rule file as a PettingZoo environment. It needs the extra `rl`."""

import os
from collections.abc import Mapping
from typing import Any

from cardrules_dsl.common.extras import needs_extra as _needs_extra

try:
    from ._research.wrapping import InOrder as _InOrder
except ImportError as error:
    raise ImportError(_needs_extra("cardrules.pettingzoo", "rl")) from error

from ._api.game import Game, load
from ._api.game import engine_of as _engine_of
from ._research.environment import Environment as _Environment

__all__ = ["env"]


def env(
    game: str | os.PathLike[str] | Game, options: Mapping[str, object] | None = None, render_mode: str | None = None
) -> Any:
    """Return an AEC environment. An episode is one match."""
    loaded = (
        Game(_engine_of(game).rules, {**game.options, **(options or {})})
        if isinstance(game, Game)
        else load(game, options)
    )
    return _InOrder(_Environment(loaded, render_mode))
