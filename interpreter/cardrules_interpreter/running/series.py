"""Numbered matches between bots. Each depends on the series' seed and its own number alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from cardrules_dsl.diagnostics.findings import RulesError

from ..bots.numbers import CARD_SUMS, ITEM_SUMS, ITEMS, PLAYOUT, RANDOM, SCRIPTED, SEARCH, SEAT_SUMS
from ..playing.codec import Codec
from ..playing.origins import seed_word
from .calling import Purpose, caller_of, is_ready
from .stopping import Stop
from .tally import Studied, Tally
from .thinking import Level, kind_of_bot


class Series:
    """The entries repeat round the table, and move on a seat with each match if they `rotate`.

    An entry that is None stands for a bot whose matches are played elsewhere, and only counted here.
    """

    def __init__(self, codec: Codec, entries: Sequence[Level | None], seed: int, rotate: bool) -> None:
        self.codec, self.seed, self.rotate = codec, seed_word(seed), int(rotate)
        self.kinds = [SCRIPTED if level is None else kind_of_bot(level) for level in entries]

    @property
    def purpose(self) -> Purpose:
        if set(self.kinds) == {RANDOM}:
            # Rules that are nested to the limit may fit only a move at a time.
            with suppress(RulesError):
                self.codec.program.build("random")
                return Purpose("random", "play_random_matches")
        return Purpose("bots", "play_matches", any(kind % PLAYOUT == SEARCH for kind in self.kinds))

    def blank_tally(self) -> Tally:
        return Tally.blank(len(self.codec.lines))

    def seed_of(self, number: int) -> int:
        return self.codec.program.code("plain").match_seed(self.seed, number)

    def entries_at(self, number: int) -> list[int]:
        code, seats = self.codec.program.code("plain"), range(self.codec.layout.players)
        return [code.entry_at(seat, len(self.kinds), number * self.rotate) for seat in seats]

    def is_compiled(self) -> bool:
        return is_ready(self.codec.program, self.purpose)

    def prepare(self, native: bool, on_compile: Callable[[], object] | None = None) -> None:
        caller_of(self.codec.program, self.purpose, native, on_compile)

    def play(self, pieces: Iterable[tuple[range, Tally]], native: bool) -> None:
        """Add each range of matches to its tally. After a Fault, the tallies hold the matches that came before it."""
        caller, stop, blank = (
            caller_of(self.codec.program, self.purpose, native),
            Stop(),
            self.codec.program.blank_core(),
        )

        def calls() -> int:
            for numbers, tally in pieces:
                given = (blank, self.seed, numbers.start, len(numbers), self.kinds, self.rotate, tally.sums)
                caller.call(*given, stop=stop, changed=tally.sums)
            return 0

        caller.run(calls, stop)

    def count(self, number: int, indexes: Iterator[int], tally: Tally) -> None:
        """Add a match from `seed_of(number)`. `indexes` is asked for each move, until the match ends or is given up."""
        program, layout, kinds = self.codec.program, self.codec.layout, [SCRIPTED] * len(self.kinds)
        state = program.blank_core() + [0] * (layout.watched_size - layout.size)
        given = (self.seed_of(number), kinds, number * self.rotate, _Script(indexes), tally.sums, Stop().signal)
        program.code("bots").play_match(state, *given)


class Study(Series):
    """Each of its matches is a first deal, which one bot studies closely."""

    @property
    def purpose(self) -> Purpose:
        return Purpose("bots", "play_studies")

    def blank_tally(self) -> Tally:
        pairs = len(self.codec.layout.cards) + 1 + len(self.codec.program.choices)
        return Tally.blank(len(self.codec.lines), CARD_SUMS + 2 * pairs)

    def read(self, tally: Tally) -> Studied:
        sums, ids = tally.sums[ITEMS + ITEM_SUMS * len(self.codec.lines) :], self.codec.ids[1:]
        pairs = [*zip(sums[CARD_SUMS::2], sums[CARD_SUMS + 1 :: 2], strict=True)]
        kinds: dict[str, tuple[int, int]] = {}
        for label, choice in self.codec.program.choices.items():
            (turns, wrong), (more, worse) = kinds.get(choice.offer.name, (0, 0)), pairs[len(ids) + label]
            kinds[choice.offer.name] = turns + more, wrong + worse
        products, squares, turns, free, real, errs, deals = sums[:SEAT_SUMS]
        margins = sums[SEAT_SUMS:CARD_SUMS]
        return Studied(
            deals, margins, products, squares, turns, free, real, errs, dict(zip(ids, pairs, strict=False)), kinds
        )


class _Script(list[int]):
    """The moves of a match, which is played only as far as they are asked for."""

    def __init__(self, indexes: Iterator[int]) -> None:
        self.indexes = indexes

    def __getitem__(self, move: int) -> int:  # type: ignore[override]
        self.extend(islice(self.indexes, max(0, move + 1 - len(self))))
        return super().__getitem__(move)
