"""One table: its match, its chairs, and what may be done with them. One thread uses it at a time."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_dsl.diagnostics.wording import printable
from cardrules_interpreter.engine import Move

from .._api.bots import best_bot
from .._api.game import Game, engine_of, lexicon_of
from .._api.notation import IllegalMove
from .._api.resuming import match_of
from .._api.saves.file import SaveFile
from .._api.saves.format import SaveError, read_save
from .._table.sitting import Sitting
from .._table.story import last_turn
from .._words.language import Language, language, later
from . import limits
from .dealing import deal
from .refusing import Refusal
from .scenery import Store
from .seating import Chair, Folder, Seating, new_secret


@dataclass
class Proposal:
    """An undo or a rematch, which happens once no person is left `waiting` to agree. The host may have no `seat`."""

    name: str
    what: str
    seat: int | None
    waiting: set[int]


def read_name(text: str, chairs: list[Chair]) -> str:
    name = printable(" ".join(text.split()))
    if len(name) > limits.NAME_LETTERS:
        raise Refusal(later("A name has at most {most} letters.", most=limits.NAME_LETTERS))
    if name and name.casefold() in (chair.name.casefold() for chair in chairs):
        raise Refusal(later("Somebody at this table already has that name."))
    return name


class Table:
    """A method that raises Refusal, SaveError or RulesError has left the match and the chairs as they were."""

    def __init__(self, id: str, seating: Seating, folder: Folder, store: Store) -> None:
        self.id, self.seating, self.folder, self.store = id, seating, folder, store
        self.proposal: Proposal | None = None
        self.proposals = 0
        # What everyone was last told of, and of which seat. The number tells one from the next.
        self.news: tuple[int, str, int | None] = (0, "", None)
        # Why the bots have stopped, if they have.
        self.trouble: Exception | None = None
        self.take_up()

    def take_up(self) -> None:
        path = self.folder.save_of(self.id, self.seating.match)
        with ExitStack() as stack:
            file, data = stack.enter_context(closing(SaveFile(path, taking_over=True))), read_save(path)
            scenery = self.store.scenery_for(data, path)
            if scenery.game.players != len(self.seating.chairs):
                raise SaveError(later("the seats of this table are not those of its save"))
            players = self.seating.players(str(best_bot(engine_of(scenery.game))))
            sitting = Sitting(match_of(data, path, scenery.game), players, names=self.seating.given_names)
            sitting.save_to(file, data["journal"])
            stack.pop_all()
        self.scenery, self.sitting = scenery, sitting
        self.settle()

    def close(self) -> None:
        self.sitting.close()

    def keep(self, seating: Seating) -> None:
        self.folder.write(self.id, seating)
        self.seating, players = seating, seating.players(str(best_bot(self.sitting.engine)))
        if (players, seating.given_names) != (self.sitting.seats, self.sitting.names):
            self.sitting.reseat(players, seating.given_names)

    def announce(self, what: str, seat: int | None = None) -> None:
        self.news = (self.news[0] + 1, what, seat)

    def last_turn(self, seat: int) -> int:
        return last_turn(lexicon_of(self.sitting.game, language()), self.sitting.chronicle.moments, [seat])

    def turn(self, seat: int | None) -> str:
        """Name the next decision of a seat. No move of another seat changes it, since none can pass that decision."""
        moments = self.sitting.chronicle.moments
        latest_first = range(len(moments) - 1, 0, -1) if seat is not None else ()
        own = (at for at in latest_first if (made := moments[at].made) and made.seat == seat)
        return f"{self.seating.epoch}.{next(own, 0)}"

    def occasion(self, seat: int) -> str:
        """Name a seat's next turn, if it comes while the seats are still choosing what they are now."""
        position = self.sitting.position
        kinds = sorted({move.name for move in position.moves()})
        return " ".join([self.turn(seat), str(position.rounds_played), *kinds])

    def check_turn(self, seat: int | None, turn: str) -> None:
        if turn != self.turn(seat):
            raise Refusal(later("The table has moved on."))

    def is_asked(self, seat: int) -> bool:
        return self.seating.has_begun and seat == self.sitting.position.player and seat in self.seating.people

    def check_asked(self, seat: int, turn: str) -> None:
        self.check_turn(seat, turn)
        if not self.is_asked(seat):
            raise Refusal(later("It is not your turn."))

    @property
    def waits_for_bot(self) -> bool:
        is_held = self.proposal or self.trouble or not self.seating.has_begun
        return self.sitting.position.player in self.sitting.bots and not is_held

    def move(self, seat: int, turn: str, index: int) -> None:
        self.check_asked(seat, turn)
        if index >= len(self.sitting.position.moves()):
            raise Refusal(later("There is no such move."))
        self.make(lambda: self.sitting.play_listed(index))
        self.settle()

    def gather(self, seat: int, turn: str, cards: list[str], spoken: Language) -> None:
        """Make several moves as one choice: now, or as soon as the turn comes."""
        self.check_turn(seat, turn)
        chronicle = self.sitting.chronicle
        scene = self.scenery.scene(chronicle, seat, len(chronicle.moments), spoken, ())
        offered = [part["id"] for move in scene["moves"] for part in move["parts"]]
        choose, offered = (ahead["choose"], ahead["cards"]) if (ahead := scene["ahead"]) else (scene["choose"], offered)
        if seat not in self.seating.people or not self.seating.has_begun or not offered:
            raise Refusal(later("It is not your turn."))
        if len(cards) != choose or len({*cards} & {*offered}) != choose:
            raise Refusal(later("There is no such move."))
        if ahead:
            return self.keep(
                self.seating.with_chair(
                    seat, replace(self.seating.chairs[seat], ahead=cards, ahead_for=self.occasion(seat))
                )
            )
        if refusal := self.sitting.refusal(" ".join(cards), spoken):
            raise Refusal(refusal)
        self.make(lambda: self.sitting.play(" ".join(cards)))
        self.settle()

    def play_for_bot(self, move: Move) -> None:
        self.make(lambda: self.sitting.play(move))
        self.settle()

    def make(self, moves: Callable[[], None]) -> None:
        """A move that cannot be saved is not made."""
        chronicle = self.sitting.chronicle
        before = len(chronicle.moments)
        try:
            moves()
        except (SaveError, RulesError) as error:
            self.trouble = error if isinstance(error, RulesError) else self.trouble
            if len(chronicle.moments) > before:
                chronicle.take_back(len(chronicle.moments) - before)
            raise
        self.proposal = self.trouble = None

    def cards_ahead(self, seat: int) -> list[str]:
        chair = self.seating.chairs[seat]
        return chair.ahead if chair.ahead and chair.ahead_for == self.occasion(seat) else []

    def settle(self) -> None:
        """Play what was chosen ahead for the turns that have now come, and note the end of the match."""
        sitting = self.sitting
        try:
            while (seat := sitting.position.player) is not None and (cards := self.cards_ahead(seat)):
                try:
                    self.make(lambda: sitting.play(" ".join(cards)))
                except IllegalMove:
                    self.keep(self.seating.with_chair(seat, replace(self.seating.chairs[seat], ahead=[])))
            chairs = [replace(chair, ahead=self.cards_ahead(seat)) for seat, chair in enumerate(self.seating.chairs)]
            if chairs != self.seating.chairs:
                self.keep(self.seating.with_chairs(chairs))
        except (SaveError, RulesError) as error:
            self.trouble = error
        if sitting.over != self.seating.is_over:
            # Only the list of tables reads it.
            with suppress(SaveError):
                self.keep(replace(self.seating, is_over=sitting.over))

    def retry(self) -> None:
        self.trouble = None
        self.settle()

    def chair(self, seat: int) -> Chair:
        if seat >= len(self.seating.chairs):
            raise Refusal(later("There is no such seat."))
        return self.seating.chairs[seat]

    def sit(self, seat: int, name: str, is_host: bool) -> Chair:
        if not self.chair(seat).is_open:
            raise Refusal(later("Somebody has just taken that seat."))
        chair = Chair(read_name(name, self.seating.chairs), new_secret(), is_hosts=is_host)
        if not chair.name:
            raise Refusal(later("Give your name first."))
        self.keep(self.seating.with_chair(seat, chair))
        return chair

    def hand_over(self, seat: int, to_bot: bool) -> None:
        chair = self.chair(seat)
        self.rechair(seat, replace(chair, bot=(chair.bot or "search") if to_bot else "", ahead=[]))

    def free(self, seat: int) -> None:
        self.chair(seat)
        self.rechair(seat, Chair())

    def rechair(self, seat: int, chair: Chair) -> None:
        self.keep(self.seating.with_chair(seat, chair))
        self.proposal = None

    def can_undo(self, seat: int | None) -> bool:
        return seat is not None and seat in self.seating.people and not self.sitting.over and self.last_turn(seat) > 0

    def propose(self, seat: int | None, turn: str, what: str) -> None:
        self.check_turn(seat, turn)
        if what == "undo" and not self.can_undo(seat):
            raise Refusal(later("There is nothing to take back."))
        if what == "rematch" and not self.sitting.over:
            raise Refusal(later("The match is not over."))
        if self.proposal and self.proposal.what == what == "rematch":
            return self.agree(self.proposal, seat)
        if self.proposal:
            raise Refusal(later("The table has yet to answer another request."))
        self.proposals += 1
        name = f"{self.seating.epoch}.{len(self.sitting.chronicle.moments)}.{self.proposals}"
        self.agree(Proposal(name, what, seat, {*self.seating.people}), seat)

    def answer(self, seat: int | None, name: str, yes: bool) -> None:
        proposal = self.proposal
        if not proposal or proposal.name != name or seat not in (proposal.seat, *self.seating.people):
            raise Refusal(later("The table has moved on."))
        if yes:
            self.agree(proposal, seat)
        else:
            self.proposal = None
            self.announce("" if seat == proposal.seat else "refused", seat)

    def agree(self, proposal: Proposal, seat: int | None) -> None:
        if waiting := proposal.waiting - {seat}:
            self.proposal = replace(proposal, waiting=waiting)
        elif proposal.what == "rematch" or proposal.seat is None:
            self.deal_again(self.sitting.game)
        else:
            self.undo(proposal.seat)

    def undo(self, seat: int) -> None:
        chronicle = self.sitting.chronicle
        self.keep(replace(self.seating, epoch=self.seating.epoch + 1))
        self.sitting.take_back(len(chronicle.moments) - self.last_turn(seat))
        self.proposal = self.trouble = None
        self.announce("undone")

    def deal_again(self, game: Game, version: str | None = None) -> None:
        seating = self.seating if version is None else replace(self.seating, version=version)
        self.seating, former = deal(self.folder, self.id, seating, game), self.sitting
        self.proposal = self.trouble = None
        self.take_up()
        former.close()
        self.announce("" if version is None else "dealt again")
