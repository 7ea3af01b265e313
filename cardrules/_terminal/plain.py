"""The plain table: lines of text and a prompt, for pipes and screen readers."""

import sys

from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Move, Onlooker, Sight, Viewer

from .._api.notation import IllegalMove
from .._table.sitting import News, Sitting
from .._table.status import is_worth_listing, question, shown_counters
from .._words.names import CAPTURE, counted
from .._words.score_sheet import aligned
from .output import say

_HELP = """\
Type a move's number, or the move as it is listed. Case and order do not matter,
and a card alone is enough when it has only one move. You can also type:
  hint    what the best bot would play
  undo    take back your last move
  table   show the table again, with every pile of won cards
  rules   the rules of this game
  quit    leave; the match can be resumed"""


class PlainTable:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.engine, self.words = sitting, sitting.engine, sitting.words
        self.at_keyboard = sitting.humans[0] if len(sitting.humans) == 1 else None

    def run(self) -> None:
        """Play until the match is over. Raises EOFError if the player leaves first."""
        sitting = self.sitting
        listener: Viewer = sitting.humans[0] if sitting.humans else Onlooker.ALL_OPEN
        while not sitting.over:
            if sitting.waits_for_human:
                self.turn()
                continue
            if len(sitting.humans) < 2:
                self.tell(sitting.news(listener))
            sitting.play(sitting.bots_thought()())
        self.tell(sitting.news(listener if self.at_keyboard is None else self.at_keyboard))
        say(f"Final score: {self.words.scores(sitting.position.scores)}", self.words.result(sitting.position.winners))

    def tell(self, news: list[News]) -> None:
        for item in news:
            say(*(["", *aligned(item.sheet), ""] if item.sheet else item.lines))

    def turn(self) -> None:
        seat = self.sitting.position.player
        assert seat is not None
        if seat != self.at_keyboard:
            self.hand_over(seat)
        self.tell(self.sitting.news(seat))
        sight = self.sitting.sight(seat)
        self.show(sight)
        while not self.obey(_read("> "), sight):
            pass

    def hand_over(self, seat: int) -> None:
        if self.at_keyboard is not None:
            # Clears the screen and what has scrolled off it.
            print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "", end="")
        say("", f"Pass the keyboard to {self.words.seat(seat)}.")
        if _read("Press Enter when ready. ").lower() in ("quit", "q", "exit"):
            raise EOFError
        self.at_keyboard = seat

    def obey(self, text: str, sight: Sight) -> bool:
        """Return whether the turn is over."""
        moves, number, word = sight.moves(), whole_number(text), text.lower()
        if number is not None and not 1 <= number <= len(moves):
            say(f"There is no move {number}. Type a number from 1 to {len(moves)}, a move, or help.")
            return False
        if number is not None or any(word == str(move).lower() for move in moves):
            word = ""
        elif not text:
            word = "help"
        if word in ("quit", "q", "exit"):
            raise EOFError
        if word in ("help", "?"):
            say(_HELP)
        elif word == "table":
            self.show(sight, whole=True)
        elif word == "hint":
            say(f"Hint: {self.sitting.hint()()}")
        elif word == "rules":
            from .._authoring.rules_sheet import rules_sheet

            say(*rules_sheet(self.engine))
        elif word == "undo":
            undone = self.sitting.undo()
            say("Taken back." if undone else "There is nothing to take back.")
            return undone
        else:
            return self.attempt(text if number is None else moves[number - 1])
        return False

    def attempt(self, move: Move | str) -> bool:
        try:
            self.sitting.play(move)
        except IllegalMove as error:
            say(f"Try again: {error}")
            return False
        return True

    def show(self, sight: Sight, whole: bool = False) -> None:
        words, engine = self.words, self.engine
        lines = ["", f"Round {sight.round}. Dealer: {words.seat(sight.dealer)}. Scores: {words.scores(sight.scores)}"]
        counters: dict[str, list[str]] = {}
        for label, kind, owner, value in shown_counters(engine, words, sight):
            counters.setdefault(label, []).append(value if owner is None else f"{words.owner(kind, owner)} {value}")
        lines += [f"{label}: {', '.join(values)}" for label, values in counters.items()]
        own: list[str] = []
        for zone in engine.rules.zones.values():
            counts = []
            for pile in engine.shares(zone):
                known, count = sight.cards(pile), sight.count(pile)
                known = known[::-1] if zone.ordered else known
                if zone.owner == "player" and pile.owner == sight.viewer and zone.seen_by == "owner":
                    own += [f"Your {words.zone(zone.name).lower()}: {words.some(known)}"] if count else []
                elif pile.owner is None:
                    lines += (
                        [f"{words.zone(zone.name)}: {words.some(known, count)}"]
                        if count or zone.name == "table"
                        else []
                    )
                elif known and (whole or is_worth_listing(engine, zone)):
                    lines.append(f"{words.pile(pile)}: {words.some(known, count)}")
                elif count:
                    counts.append(f"{words.owner(zone.owner, pile.owner)} {counted(count, 'card')}")
            lines += [f"{words.zone(zone.name)}: {', '.join(counts)}"] if counts else []
        moves = [f"{number:>3}. {self.listed(move)}" for number, move in enumerate(sight.moves(), 1)]
        say(*lines, *own, question(engine, sight) or "Your move:", *moves)

    def listed(self, move: Move) -> str:
        labels = [self.words.cards[id].label for id in (*move.cards, *move.takes)]
        if move.takes and move.name != CAPTURE:
            return f"{move}  ({move.name})"
        if all(labels) and labels:
            return f"{move}  ({labels[0]}{' takes ' if labels[1:] else ''}{', '.join(labels[1:])})"
        named = self.words.word(move.value)
        return f"{move}  ({named})" if move.value is not None and named != str(move.value) else str(move)


def _read(prompt: str) -> str:
    try:
        text = input(prompt)
    except (EOFError, RuntimeError):
        print()
        raise EOFError from None
    if not sys.stdin.isatty():
        say(text[:200])
    return text.strip().lstrip("\ufeff")
