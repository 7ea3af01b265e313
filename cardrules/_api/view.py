"""What one seat knows."""

from dataclasses import asdict
from typing import Any

from cardrules_interpreter.engine import Move, Place, Sight

from .arranging import by_name
from .events import told
from .rounds import round_of
from .spelling import Spelling


class View:
    """All that a seat has seen of the match, and nothing else. It never changes."""

    __slots__ = ("_sight", "_spelling")

    def __init__(self, spelling: Spelling, sight: Sight) -> None:
        self._spelling, self._sight = spelling, sight

    @property
    def seat(self) -> int:
        assert isinstance(self._sight.viewer, int)
        return self._sight.viewer

    @property
    def player(self) -> int | None:
        return self._sight.player

    @property
    def scores(self) -> list[int]:
        return self._sight.scores

    def moves(self) -> list[Move]:
        """Return the legal moves if it is this seat's turn, and otherwise none."""
        return self._sight.moves()

    def cards(self, zone: str, owner: int | None = None) -> list[str]:
        """Return the cards that this seat knows to be in a zone, top first if it is ordered."""
        return self._sight.cards(self._spelling.pile(zone, owner))

    def count(self, zone: str, owner: int | None = None) -> int:
        """Return how many cards a zone holds, known or not."""
        return self._sight.count(self._spelling.pile(zone, owner))

    def to_dict(self) -> dict[str, Any]:
        sight, engine = self._sight, self._spelling.engine
        public = (counter for counter in engine.rules.counters.values() if not counter.name.startswith("_"))
        shares = (one for counter in public for one in engine.shares(counter))
        return {
            "seat": self.seat,
            "player": sight.player,
            "dealer": sight.dealer,
            "round": sight.round,
            "scores": sight.scores,
            "winners": list(sight.winners),
            "zones": by_name({pile: self._pile(pile) for pile in engine.piles}),
            "counters": by_name({one: None if sight.is_hidden(one) else sight.counter(one) for one in shares}),
            "moves": [str(move) for move in sight.moves()],
            "events": [told(event) for event in sight.events],
            "rounds": [asdict(round_of(sheet)) for sheet in sight.sheets()],
        }

    def _pile(self, pile: Place) -> dict[str, Any]:
        faces, ordered = self._sight.faces(pile), self._spelling.rules.zones[pile.name].ordered
        depths = {"depths": [depth for depth, face in enumerate(faces) if face]} if ordered else {}
        return {"count": len(faces), "cards": [face for face in faces if face], **depths}

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.seat, self._sight.round, len(self._sight.events)))

    def __repr__(self) -> str:
        return f"<View of {self._spelling.rules.name} from seat {self.seat}>"


def sight_of(view: View) -> Sight:
    return view._sight  # noqa: SLF001 (the one way in)
