"""All that one viewer has seen of a match, and nothing else."""

from contextlib import suppress

from cardrules_dsl.diagnostics.findings import RulesError

from ..runtime.chance import stir
from ..runtime.slots import STAGE
from .board import Board, OpenBoard
from .codec import Place, ScoreSheet
from .events import Onlooker, Viewer, as_seen_by
from .moves import Move
from .origins import Midway, seed_word
from .positions import Position, begin
from .watching import Watch

_TRIES = 100


class Sight(Board):
    """Its core has made-up cards and seeds in place of those that the viewer cannot know, so it cannot leak."""

    __slots__ = (
        "events",
        "history",
        "is_told_decision",
        "kept",
        "known",
        "legal",
        "public",
        "secrets",
        "viewer",
        "winners",
    )

    def __init__(self, position: Position, watch: Watch, viewer: Viewer) -> None:
        codec, layout, state = position.codec, position.codec.layout, watch.state[:]
        number = viewer if isinstance(viewer, int) else layout.players
        if viewer is Onlooker.ALL_OPEN:
            state[layout.known + number] = (1 << len(layout.cards)) - 1
        self.known, self.public = state[layout.known + number], watch.state[layout.known + layout.players]
        core = position.codec.program.blank_core()
        position.code.imagine(state, number, [], 0, core)
        hidden_now = (slot for at, slot in enumerate(layout.secrets) if core[layout.shown + 2 * at + 1])
        self.secrets = {slot for slot in hidden_now if not layout.secrets[slot] >> number & 1}
        while viewer is Onlooker.ALL_OPEN and self.secrets:
            slot = self.secrets.pop()
            core[slot] = state[slot]
        position.code.forget_dealt(core)
        is_asked = viewer in (position.player, Onlooker.ALL_OPEN)
        hidden = codec.program.build("telling").hidden_stages
        self.is_told_decision = is_asked or core[STAGE] not in hidden
        core[STAGE] = core[STAGE] if self.is_told_decision else hidden[0]
        own = [self.known * (other == number) for other in range(layout.players + 1)]
        super().__init__(codec, [*core, *own, *state[layout.first_note :]])
        self.viewer, self.kept, self.winners = viewer, position.past.sheets, tuple(position.winners)
        earlier = watch.opening.midway.told_to(viewer) if watch.opening.midway else ()
        self.events, self.history = (*earlier, *as_seen_by(viewer, watch.events)), watch.history
        self.legal = position.legal if is_asked else []

    @property
    def decision(self) -> int | None:
        return super().decision if self.is_told_decision else None

    def moves(self) -> list[Move]:
        """Return the legal moves, if the viewer may know them."""
        return self.codec.moves(self.legal)

    def is_hidden(self, counter: Place) -> bool:
        """Such a counter reads as it did when the viewer last saw it."""
        return self.codec.slot(counter) in self.secrets

    def sheets(self) -> list[ScoreSheet]:
        return [self.codec.sheet(kept) for kept in self.kept]

    def faces(self, place: Place) -> list[str | None]:
        """Return a pile's cards, from the top if it is ordered, with None for each that is unknown."""
        faces = [self.codec.ids[bit.bit_length()] if bit & self.known else None for bit in self.bits(place)]
        return faces if self.codec.piles[place].order else sorted(faces, key=lambda face: face is None)

    def cards(self, place: Place) -> list[str]:
        return [face for face in self.faces(place) if face]

    def count(self, place: Place) -> int:
        return self.core[self.codec.layout.masks + self.codec.piles[place].number].bit_count()

    def imagine(self, seed: int) -> OpenBoard:
        """Return a board that the viewer cannot tell from the true one."""
        codec, places = self.codec, list[int]()
        code, core = codec.program.code("plain"), codec.program.blank_core()
        number = self.viewer if isinstance(self.viewer, int) else codec.layout.players
        code.list_places(self.core, number, places)
        code.imagine(self.core, number, places, seed_word(seed), core)
        return OpenBoard(codec, core)

    def sample(self, seed: int) -> Position:
        """Return a match that goes on from an imagined board. One from which play faults is imagined again."""
        codec, layout, word = self.codec, self.codec.layout, seed_word(seed)
        if not self.is_told_decision:
            raise ValueError("hidden cards settle which decision has come, so only the mover's view can be sampled")

        def attempt(number: int) -> Position:
            core = self.imagine(stir(word, number)).core
            known = [
                sum(core[layout.masks + pile.number] for pile in layout.piles if pile.viewers >> viewer & 1)
                | (self.known if viewer == self.viewer else self.public)
                for viewer in range(layout.players + 1)
            ]
            state = (*core, *known, *self.core[layout.first_note :])
            return begin(codec, Midway(seed, state, self.kept, self.viewer, self.events, self.history))

        for number in range(_TRIES - 1):
            with suppress(RulesError):
                position = trial = attempt(number)
                while trial.player is not None and trial.past is position.past:
                    trial = trial.after(stir(word, trial.moves_made) % len(trial.moves()))
                return position
        return attempt(_TRIES - 1)
