"""The only door to the interpreter. What passes through it is typed: no slot, mask or packed move, and no expression.

Positions, sights and moves never change, and threads may share them and an Engine.
"""

from collections.abc import Collection, Mapping, Sequence

from cardrules_dsl.model.deck import Card
from cardrules_dsl.model.entries import Entry
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import Value
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.model.steps import Offer

from .asking.contrast import Aspect, Contrast, Outcome, Turn, is_comparable
from .asking.previews import moves_ahead, moves_running, receiver, sheet_after
from .asking.reasons import Inquiry
from .asking.standings import Standing, Standings, Want
from .asking.trial import TrialMatch
from .asking.values import Settled, value_on
from .compiling.context import Observer
from .compiling.distances import Goal
from .compiling.gauging import Part
from .compiling.sites import Fault, Site
from .native.machine import finish_compiling
from .playing.board import Board, OpenBoard
from .playing.chronicle import Chronicle, Moment
from .playing.codec import SETTLING, Codec, Place, Plain, ScoreSheet
from .playing.events import (
    Cause,
    Changed,
    Earned,
    Event,
    Made,
    Moved,
    Onlooker,
    Placed,
    Redealt,
    Scored,
    Shown,
    Shuffled,
    Viewer,
    as_seen_by,
)
from .playing.glances import Follower, Glance, Glances
from .playing.moves import Move, is_bare, named_by
from .playing.origins import Arrangement, Midway, Origin, Start, arranged_core
from .playing.positions import Position, begin
from .playing.sight import Sight
from .playing.watching import Watch, catch_up
from .running.advising import Appraisal, Effect, advise
from .running.calling import Obstacle, obstacle
from .running.series import Series, Study
from .running.stopping import Stop, Stopped
from .running.surveys import AT_RANDOM, FIRST_GOAL, GREEDILY, LOPSIDED, Gauge, LineGauges, Mishap, Readings, Survey
from .running.tally import MOST_CHOICES, MOST_LENGTH, Studied, Tally
from .running.thinking import MOST_PLAYOUTS, PYTHON_PLAYOUTS, Level, think

__all__ = [
    "Engine",
    # Positions, and what a viewer knows of one.
    "Start", "Arrangement", "Midway", "Origin", "Board", "OpenBoard", "Position", "Place", "Plain", "ScoreSheet",
    "SETTLING", "Viewer", "Onlooker", "Sight", "Watch", "catch_up", "Glance", "Glances", "Follower",
    # Moves and events.
    "Move", "is_bare", "named_by", "Chronicle", "Moment", "as_seen_by",
    "Event", "Shuffled", "Made", "Moved", "Shown", "Placed", "Changed", "Earned", "Redealt", "Scored", "Cause",
    # Questions.
    "value_on", "Settled", "Inquiry", "Standing", "Standings", "Want",
    "moves_running", "moves_ahead", "receiver", "sheet_after",
    # Trial play.
    "TrialMatch", "Observer", "Fault", "Site", "Contrast", "Turn", "Outcome", "Aspect",
    "Survey", "Part", "Goal", "Gauge", "LineGauges", "Readings", "Mishap",
    "AT_RANDOM", "GREEDILY", "LOPSIDED", "FIRST_GOAL",
    # Bots.
    "Level", "think", "advise", "Appraisal", "Effect", "Stop", "Stopped", "Series", "Tally", "Obstacle",
    "Study", "Studied", "finish_compiling", "MOST_CHOICES", "MOST_LENGTH", "MOST_PLAYOUTS", "PYTHON_PLAYOUTS",
]  # fmt: skip


class Engine:
    """Rules with one choice of options. It can be pickled, and so can its positions and sights."""

    def __init__(self, rules: Rules, options: Mapping[str, Value], observer: Observer | None = None) -> None:
        self._codec = Codec(rules, options, observer)

    @property
    def rules(self) -> Rules:
        return self._codec.rules

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._codec.program.options)

    @property
    def settings(self) -> str:
        """The options that differ from their defaults, as the command line takes them."""
        return self._codec.settings()

    @property
    def players(self) -> int:
        return self._codec.layout.players

    @property
    def sides(self) -> int:
        return self._codec.layout.sides

    @property
    def cards(self) -> Sequence[Card]:
        return self._codec.layout.cards

    @property
    def piles(self) -> Sequence[Place]:
        return self._codec.places

    @property
    def counters(self) -> Sequence[Place]:
        return [*self._codec.counters.values()]

    def shares(self, holder: Zone | Counter) -> list[Place]:
        owners = range(self._codec.layout.owners(holder.owner))
        return [Place(holder.name, owner if holder.owner else None) for owner in owners]

    @property
    def lines(self) -> Mapping[str, Entry]:
        """The lines of the score sheet that these options leave in play, by the names that programs know them by."""
        return self._codec.lines

    @property
    def decisions(self) -> list[dict[Offer, bool]]:
        """For each place at which a player chooses: the kinds of move, and whether each is typed without its name."""
        return [{choice.offer: choice.bare for choice in one.choices} for one in self._codec.program.decisions]

    def is_secret(self, thing: Offer | Counter) -> bool:
        return thing.entry in self._codec.layout.secret

    def source(self) -> str:
        """Compile the rules, and return the code that plays them. Some mistakes show only now, as RulesError."""
        return self._codec.program.code("plain").source

    def begin(self, origin: Origin) -> Position:
        return begin(self._codec, origin)

    def chronicle(self, origin: Origin) -> Chronicle:
        return Chronicle(self._codec, origin)

    def arrange(self, arrangement: Arrangement) -> OpenBoard:
        """Lay cards out to ask about them, with no step played."""
        try:
            return OpenBoard(self._codec, arranged_core(self._codec, arrangement))
        except Fault as fault:
            raise self._codec.blame(fault) from None

    def glances(self) -> Glances:
        return Glances(self._codec)

    def plays_like(self, other: "Engine") -> bool:
        return self._codec.key == other._codec.key  # noqa: SLF001 (another of this class)

    def settled(self) -> Settled:
        return Settled(self._codec)

    def standings(self) -> Standings:
        return Standings(self._codec)

    def trial(self, seed: int, watched: bool = False) -> TrialMatch:
        return TrialMatch(self._codec, seed, watched)

    def survey(self, parts: Collection[Part], goals: Sequence[Goal], native: bool) -> Survey:
        return Survey(self._codec, parts, goals, native)

    def contrast(self, base: "Engine") -> Contrast | None:
        """Return None unless the two have the same cards, seats and sides."""
        codecs = self._codec, base._codec  # noqa: SLF001 (another of this class)
        return Contrast(*codecs) if is_comparable(*codecs) else None

    def series(self, entries: Sequence[Level | None], seed: int, rotate: bool) -> Series:
        return Series(self._codec, entries, seed, rotate)

    def study(self, level: Level, seed: int) -> Study:
        return Study(self._codec, [level], seed, False)

    def obstacle(self) -> Obstacle | None:
        """Say why the game cannot run natively, if it cannot."""
        return obstacle(self._codec.program)
