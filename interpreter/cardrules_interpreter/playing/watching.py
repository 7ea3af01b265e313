"""Plays a deal again with the telling build, to learn its events and what each viewer knows."""

from typing import NamedTuple

from ..runtime.kinds import Slots
from .codec import Codec
from .events import Event, take_events
from .positions import Opening, Position, indexes, watched_from


class Watch(NamedTuple):
    """A deal, watched as far as a log goes. Its `history` is laid out in `bots/history.py`."""

    opening: Opening
    log: bytes
    state: Slots
    events: tuple[Event, ...]
    history: tuple[int, ...]


def watch_opening(codec: Codec, opening: Opening) -> Watch:
    state = watched_from(codec, opening)
    history = opening.midway.history if opening.midway else (0,) * codec.program.history_size
    return Watch(opening, b"", state, tuple(take_events(codec, state)), history)


def watch_moves(codec: Codec, watch: Watch, log: bytes) -> Watch:
    code, state, events = codec.program.code("telling"), watch.state[:], list(watch.events)
    history = list(watch.history)
    for index in indexes(log):
        legal: Slots = []
        code.list_moves(state, legal)
        code.remember(state, legal[2 * index], history)
        code.play(state, legal[2 * index], legal[2 * index + 1])
        events += take_events(codec, state)
    return Watch(watch.opening, watch.log + log, state, tuple(events), tuple(history))


def catch_up(watch: Watch | None, position: Position) -> Watch:
    """Return the watch of a position. An earlier one of the same deal saves starting again."""
    if not watch or watch.opening is not position.past.opening or not position.log.startswith(watch.log):
        watch = watch_opening(position.codec, position.past.opening)
    return watch_moves(position.codec, watch, position.log[len(watch.log) :]) if watch.log != position.log else watch
