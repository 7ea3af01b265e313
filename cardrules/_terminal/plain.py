"""The plain table: lines of text and a prompt, for pipes and screen readers."""

import shutil
import sys
from contextlib import suppress

from rich.cells import cell_len

from cardrules_dsl.reading.nodes import whole_number
from cardrules_interpreter.engine import Viewer

from .._api.notation import IllegalMove
from .._table.scene import Happening, Scene, parts_of
from .._table.sitting import Sitting
from .._words.language import Language, known_languages, language
from .._words.typing_cards import squeezed
from .._words.wrapping import wrapped
from .lines import story_lines, table_lines
from .output import page_width, say


def commands(language: Language) -> dict[str, tuple[str, str]]:
    """For each command, its word in a language and what it does."""
    phrase = language.phrase
    return {
        "hint": (language.phrase_as("a command", "hint"), phrase("the best moves, what they are worth, and why")),
        "review": (language.phrase_as("a command", "review"), phrase("the moves that cost you most in the last round")),
        "undo": (language.phrase_as("a command", "undo"), phrase("take back your last move")),
        "table": (
            language.phrase_as("a command", "table"),
            phrase("show the table again, with the won cards and the scoring"),
        ),
        "rules": (language.phrase_as("a command", "rules"), phrase("the rule book")),
        "help": (language.phrase_as("a command", "help"), phrase("this list")),
        "quit": (language.phrase_as("a command", "quit"), phrase("leave; the match can be resumed")),
    }


def command_in(text: str) -> str | None:
    """Those of every language are understood."""
    known = {squeezed(word): name for code in known_languages() for name, (word, _) in commands(language(code)).items()}
    return (known | {"q": "quit", "exit": "quit", "?": "help", "": "help"}).get(
        squeezed(text) if text.isalpha() else text
    )


class PlainTable:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.language, self.phrase = sitting, sitting.language, sitting.language.phrase
        self.at_keyboard = sitting.humans[0] if len(sitting.humans) == 1 else None
        self.heard: dict[Viewer, int] = {
            viewer: sitting.last_turn(viewer) for viewer in (*sitting.humans, sitting.host)
        }

    def run(self) -> None:
        """Play until the match is over. Raises EOFError if the player leaves first."""
        sitting, was_in_play = self.sitting, not self.sitting.over
        while not sitting.over:
            if sitting.waits_for_human:
                self.turn()
                continue
            if len(sitting.humans) < 2:
                self.tell(sitting.host)
            sitting.play(sitting.consult()())
        self.tell(sitting.host if self.at_keyboard is None else self.at_keyboard)
        if was_in_play:
            self.offer_review()

    def tell(self, viewer: Viewer) -> None:
        happened, self.heard[viewer] = self.sitting.happened(viewer, self.heard[viewer])
        _narrate(happened)

    def turn(self) -> None:
        seat = self.sitting.position.player
        assert seat is not None
        if seat != self.at_keyboard:
            self.hand_over(seat)
        scene = self.sitting.scene(seat, self.heard[seat])
        self.heard[seat] = scene["told"]
        _narrate(scene["happened"])
        self.show(scene)
        while not self.obey(_read("> "), scene):
            pass

    def hand_over(self, seat: int) -> None:
        if self.at_keyboard is not None:
            # Clears the screen and what has scrolled off it.
            print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "", end="")
        say("", self.phrase("Pass the keyboard to {player}.", player=self.sitting.stage.seats(None).names[seat]))
        if command_in(_read(self.phrase("Press Enter when ready.") + " ")) == "quit":
            raise EOFError
        self.at_keyboard = seat

    def asks_for_number(self, scene: Scene) -> bool:
        """Then a person's number means itself. A program's still picks a line."""
        calls = (move for move in scene["moves"] if not parts_of(move, "card"))
        return sys.stdin.isatty() and any(
            whole_number(value) is not None for move in calls for value in parts_of(move, "value")
        )

    def obey(self, text: str, scene: Scene) -> bool:
        """Return whether the turn is over."""
        moves, numbers = (
            scene["moves"],
            [*map(whole_number, text.replace(",", " ").split() if scene["choose"] > 1 else [text])],
        )
        if numbers and None not in numbers and len(numbers) <= scene["choose"] and not self.asks_for_number(scene):
            return self.pick([number for number in numbers if number is not None], scene)
        listed = [move for move in moves if squeezed(text) in (squeezed(move["text"]), squeezed(move["label"]))]
        match None if listed else command_in(text):
            case "quit":
                raise EOFError
            case "help":
                self.help()
            case "table":
                self.show(scene, whole=True)
            case "hint":
                say(*self.sitting.adviser().hint(self.sitting.ask_hint()()))
            case "review":
                self.review(scene["viewer"] or 0)
            case "rules":
                from .._book.formats import as_text
                from .._book.writing import rule_book

                say(*as_text(rule_book(self.sitting.game, self.language), page_width()))
            case "undo":
                return self.undo()
            case _:
                # A label may name a seat, which only this table knows by that name.
                return self.attempt(listed[0]["text"] if len(listed) == 1 and self.sitting.refusal(text) else text)
        return False

    def pick(self, numbers: list[int], scene: Scene) -> bool:
        moves, cards = scene["moves"], _cards_to_choose(scene)
        if wrong := [number for number in numbers if not 1 <= number <= len(cards or moves)]:
            parts = {"number": wrong[0], "last": len(cards or moves)}
            say(self.phrase("There is no move {number}. Type a number from 1 to {last}, a move, or help.", **parts))
            return False
        if numbers[1:] or (cards and parts_of(moves[0], "card")[1:]):
            return self.attempt(" ".join(cards[number - 1] for number in numbers))
        self.sitting.play_listed(numbers[0] - 1)
        return True

    def attempt(self, move: str) -> bool:
        try:
            self.sitting.play(move)
        except IllegalMove as error:
            say(self.phrase("Try again: {refusal}", refusal=str(error)))
            return False
        return True

    def review(self, seat: int) -> None:
        if self.sitting.position.rounds_played:
            say(*self.sitting.adviser().review(self.sitting.ask_review(seat)()))
        else:
            say(self.phrase("No round is over yet."))

    def offer_review(self) -> None:
        """No turn follows the last round, so a person at a terminal is asked. A program's input is left unread."""
        if self.at_keyboard is not None and sys.stdin.isatty():
            word = commands(self.language)["review"][0]
            asked = self.phrase("Type {review} for the moves that cost you most, or press Enter.", review=word)
            with suppress(EOFError):
                if command_in(_read(f"{asked} ")) == "review":
                    self.review(self.at_keyboard)

    def undo(self) -> bool:
        if not self.sitting.undo():
            say(self.phrase("There is nothing to take back."))
            return False
        self.heard = {viewer: min(heard, len(self.sitting.chronicle.moments)) for viewer, heard in self.heard.items()}
        say(self.phrase("Taken back."))
        return True

    def help(self) -> None:
        say(
            self.phrase(
                "Type a move as it is listed, or its number. Case, accents and order do not matter,"
                " and a card alone is enough when it has only one move. You can also type:"
            )
        )
        listed = commands(self.language).values()
        say(*(f"  {word:<{max(len(word) for word, _ in listed)}}  {about}" for word, about in listed))

    def show(self, scene: Scene, whole: bool = False) -> None:
        say(
            "", *table_lines(scene, self.language, whole), *scene["notes"], scene["prompt"] or self.phrase("Your move:")
        )
        if self.asks_for_number(scene):
            say("  " + " · ".join(move["label"] for move in scene["moves"]))
        else:
            labels = [scene["faces"][card]["name"] for card in _cards_to_choose(scene)]
            labels = labels or [move["label"] for move in scene["moves"]]
            say(*(f"{number:>3}. {label}" for number, label in enumerate(labels, 1)))


def _cards_to_choose(scene: Scene) -> list[str]:
    """Where several cards are chosen together, they are listed in place of the moves."""
    return [*dict.fromkeys(card for move in scene["moves"] for card in parts_of(move, "card"))] * (scene["choose"] > 1)


def _narrate(happened: list[Happening]) -> None:
    """A terminal would break a long sentence in mid-word."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in story_lines(happened):
        say(*(wrapped(line, width) if cell_len(line) > width else [line]))


def _read(prompt: str) -> str:
    try:
        text = input(prompt)
    except (EOFError, RuntimeError):
        print()
        raise EOFError from None
    if not sys.stdin.isatty():
        say(text[:200])
    return text.strip().lstrip("\ufeff")
