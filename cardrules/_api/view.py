"""What one seat knows."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from cardrules_interpreter.playing.positions import Run
from cardrules_interpreter.playing.sight import Watch, as_seen_by, cards_in, disguise
from cardrules_interpreter.runtime.slots import DEALER, MADE, MATCH_OVER, PLAYER, ROUND, STAGE

from .events import seen_events
from .notation import Move, move_of, moves_of
from .rounds import round_of

if TYPE_CHECKING:
    from .game import Game


class View:
    """All that a seat has seen of the match, and nothing else. It never changes."""

    __slots__ = ("_core", "_events", "_game", "_legal", "_notes", "_seat", "_sheets", "_winners")

    def __init__(self, game: "Game", run: Run, watch: Watch, seat: int) -> None:
        program = run.program
        self._game, self._seat, self._sheets, self._winners = game, seat, run.sheets, run.winners()
        self._core, self._notes = disguise(program, run.core, seat), watch.notes
        self._events = tuple(seen for event in watch.events if (seen := as_seen_by(program, seat, event)))
        self._legal = run.legal if run.core[PLAYER] == seat else []

    @property
    def seat(self) -> int:
        return self._seat

    @property
    def player(self) -> int | None:
        return None if self._core[STAGE] == MATCH_OVER else self._core[PLAYER]

    @property
    def scores(self) -> list[int]:
        layout = self._game._program.layout
        return self._core[layout.scores : layout.scores + layout.sides]

    def moves(self) -> list[Move]:
        """Return the legal moves if it is this seat's turn, and otherwise none."""
        return moves_of(self._game._spelling, self._legal)

    def cards(self, zone: str, owner: int | None = None) -> list[str]:
        """Return the cards that this seat knows to be in a zone, top first if it is ordered."""
        return [id for id in self._places(self._game._spelling.pile(zone, owner).number) if id]

    def count(self, zone: str, owner: int | None = None) -> int:
        """Return how many cards a zone holds, known or not."""
        return len(self._places(self._game._spelling.pile(zone, owner).number))

    def _moves_made(self) -> list[tuple[int, Move]]:
        made = (event for event in self._events if event.kind == MADE)
        return [(event.one, move_of(self._game._spelling, event.other, event.cards)) for event in made]

    def _known(self) -> int:
        return self._core[self._game._program.layout.seen + self._seat]

    def _places(self, pile: int) -> list[str | None]:
        """Return a pile's cards, with None for each that is unknown."""
        program, known = self._game._program, self._known()
        cards = program.layout.cards
        ids = [cards[n - 1].id if known >> n - 1 & 1 else None for n in cards_in(program, self._core, pile)]
        return ids if program.layout.piles[pile].order else sorted(ids, key=lambda id: id is None)

    def to_dict(self) -> dict[str, Any]:
        program, spelling = self._game._program, self._game._spelling
        zones: dict[str, Any] = {}
        for pile in program.layout.piles:
            places = self._places(pile.number)
            told: dict[str, Any] = {"count": len(places), "cards": [id for id in places if id]}
            if pile.order:
                told["depths"] = [depth for depth, id in enumerate(places) if id]
            zones[pile.zone.name] = told if pile.owner is None else [*zones.get(pile.zone.name, []), told]
        counters: dict[str, Any] = {}
        for slot, (counter, owner) in spelling.counters.items():
            value = spelling.plain(counter.type, self._core[slot])
            counters[counter.name] = value if owner is None else [*counters.get(counter.name, []), value]
        return {
            "seat": self._seat,
            "player": self.player,
            "dealer": self._core[DEALER],
            "round": self._core[ROUND],
            "scores": self.scores,
            "winners": list(self._winners),
            "zones": zones,
            "counters": counters,
            "moves": [str(move) for move in self.moves()],
            "events": seen_events(spelling, self._events),
            "rounds": [asdict(round_of(program, sheet)) for sheet in self._sheets],
        }

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._seat, self._known(), self._core[ROUND]))

    def __repr__(self) -> str:
        return f"<View of {self._game.name} from seat {self._seat}>"
