"""The command that checks a saved match and shows it."""

from argparse import Namespace
from pathlib import Path

from cardrules_interpreter.engine import Moment, Onlooker, ScoreSheet

from .._api.events import event_from
from .._api.game import lexicon_of
from .._api.resuming import replay_save
from .._api.saves.format import read_save
from .._table.story import Story
from .._terminal.lines import seating_line, story_lines
from .._terminal.output import say
from .._words.language import later
from .._words.lexicon import Lexicon, game_word
from .._words.seats import Seats
from .status import FINE, UsageError
from .values import language_of


def replay(arguments: Namespace) -> int:
    path, seat, language = Path(arguments.file), arguments.seat, language_of(arguments)
    data = read_save(path)
    if seat is not None and seat >= len(data["seats"]):
        raise UsageError(later("the seats of this match are 0 to {last}", last=len(data["seats"]) - 1))
    replayed, phrase = replay_save(data, path), language.phrase
    is_same = replayed.game and (replayed.game.players, replayed.game.sides) == (len(data["seats"]), data["sides"])
    lexicon = lexicon_of(replayed.game, language) if replayed.game and is_same else Lexicon(language)
    direction = lexicon.rules.display.direction if lexicon.rules else "clockwise"
    seats = Seats(language, len(data["seats"]), data["sides"], direction, data.get("names", ()), seat)
    say(
        seating_line(
            game_word(lexicon.rules, "name", language) if lexicon.rules else data["game"], seats, data["seats"]
        )
    )
    # As far as the match plays again, who saw what is worked out afresh.
    moments, sheets = (
        ([*replayed.chronicle.moments], replayed.chronicle.position.sheets()) if replayed.chronicle else ([], [])
    )
    saved = [{"move": "", "events": data["opening"]}, *data["moves"]]
    moments += [Moment([event_from(told, one["move"]) for told in one["events"]], 0) for one in saved[len(moments) :]]
    sheets += [ScoreSheet(one["number"], one["points"], one["items"], {}) for one in data["rounds"][len(sheets) :]]
    story = Story(lexicon, seats, Onlooker.ALL_OPEN if seat is None else seat)
    say(*story_lines(story.tell(moments, range(len(moments)), sheets, data["scores"])))
    say(phrase("Scores – {scores}", scores=seats.scores(data["scores"])))
    say(seats.result(data["winners"]) if data["winners"] else phrase("The match is not over."))
    if replayed.parting:
        place = language.again(replayed.parting)
        say(phrase("This is the match as it was saved. This cardrules plays it differently from {place}.", place=place))
    else:
        say(
            language.plural(
                "Checked: the {n} move replays as it was saved.",
                "Checked: all {n} moves replay as they were saved.",
                len(data["moves"]),
            )
        )
    return FINE
