"""What one seat knows, as JSON data."""

from dataclasses import asdict
from typing import Any

from cardrules_interpreter.engine import Engine, Place, Sight

from .arranging import by_name
from .events import told
from .rounds import round_of


def as_data(engine: Engine, sight: Sight) -> dict[str, Any]:
    shares = (share for share in engine.counters if not share.name.startswith("_"))
    return {
        "seat": sight.viewer,
        "player": sight.player,
        "dealer": sight.dealer,
        "round": sight.round,
        "scores": sight.scores,
        "winners": list(sight.winners),
        "zones": by_name({pile: _pile(engine, sight, pile) for pile in engine.piles}),
        "counters": by_name({one: None if sight.is_hidden(one) else sight.counter(one) for one in shares}),
        "moves": [str(move) for move in sight.moves()],
        "events": [told(event) for event in sight.events],
        "rounds": [asdict(round_of(sheet)) for sheet in sight.sheets()],
    }


def _pile(engine: Engine, sight: Sight, pile: Place) -> dict[str, Any]:
    faces, ordered = sight.faces(pile), engine.rules.zones[pile.name].ordered
    depths = {"depths": [depth for depth, face in enumerate(faces) if face]} if ordered else {}
    return {"count": len(faces), "cards": [face for face in faces if face], **depths}
