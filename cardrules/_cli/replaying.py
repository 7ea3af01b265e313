"""The command that checks a saved match and shows it."""

from argparse import Namespace
from pathlib import Path

from cardrules_interpreter.engine import Onlooker, Scored, ScoreSheet, as_seen_by

from .._api.events import event_from
from .._api.game import engine_of
from .._api.resuming import replay_save
from .._api.saves.format import read_save
from .._terminal.output import say
from .._words.names import Words, counted
from .._words.narration import chapters, narrate
from .._words.score_sheet import aligned, score_rows, totals_before
from .status import FINE, UsageError


def replay(arguments: Namespace) -> int:
    path, seat = Path(arguments.file), arguments.seat
    data = read_save(path)
    if seat is not None and seat >= len(data["seats"]):
        raise UsageError(f"the seats of this match are 0 to {len(data['seats']) - 1}")
    replayed = replay_save(data, path)
    words = Words(engine_of(replayed.game) if replayed.game else None, data["seats"], data["sides"], seat)
    say(f"{data['game']}. " + ", ".join(f"{words.seat(n)}: {name}" for n, name in enumerate(data["seats"])) + ".")
    sheets = [ScoreSheet(round["number"], round["points"], round["items"], {}) for round in data["rounds"]]
    # As far as the match plays again, who saw what is worked out afresh.
    moments = [moment.events for moment in replayed.chronicle.moments] if replayed.chronicle else []
    saved = [data["opening"], *(move["events"] for move in data["moves"])]
    for events in (*moments, *(map(event_from, told) for told in saved[len(moments) :])):
        for part in chapters(as_seen_by(Onlooker.ALL_OPEN if seat is None else seat, events)):
            if isinstance(scored := part[0], Scored):
                totals = totals_before(sheets[scored.index + 1 :], data["scores"])
                say("", *aligned(score_rows(words, sheets[scored.index], totals)), "")
            else:
                say(*narrate(words, part))
    say(
        f"Scores: {words.scores(data['scores'])}",
        words.result(data["winners"]) if data["winners"] else "The match is not over.",
    )
    if replayed.parting:
        say(f"This is the match as it was saved. This cardrules plays it differently from {replayed.parting}.")
    else:
        say(f"Checked: all {counted(len(data['moves']), 'move')} replay as they were saved.")
    return FINE
