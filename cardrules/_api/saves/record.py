"""A match -> the text of its save, kept up as it is played, so that each move costs only its own line."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from cardrules_dsl.loading import obstacle_to_reading
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundle_of, bundled_name
from cardrules_interpreter.engine import Chronicle, Engine, Midway, Moment, Position, Shuffled, Start

from ..._words.language import later
from ..arranging import arguments_of
from ..events import told
from ..rounds import round_of
from .format import FORMAT, Data, SaveError, canonical, checksum


class Record:
    def __init__(self, engine: Engine, seats: list[str], chronicle: Chronicle, names: Sequence[str] = ()) -> None:
        self.chronicle, first = chronicle, chronicle.moments[0]
        origin = chronicle.first.origin
        if isinstance(origin, Midway):
            raise SaveError(later("a sampled match has no first deal to be played again from, so it cannot be saved"))
        dealers = (event.dealer for event in first.events if isinstance(event, Shuffled))
        self.head = {
            "format": FORMAT,
            "game": engine.rules.name,
            "options": engine.options,
            "seats": seats,
            **({"names": [*names]} if any(names) else {}),
            "sides": engine.sides,
            "seed": origin.seed,
            "dealer": next(dealers, chronicle.first.dealer),
            "start" if isinstance(origin, Start) else "position": arguments_of(origin),
            **_rules(engine.rules),
            "opening": [told(event) for event in first.events],
        }
        # What the text holds so far.
        self.moments, self.checksum = [first], ""

    def reseat(self, seats: list[str], names: Sequence[str]) -> None:
        self.head.pop("names", None)
        self.head |= {"seats": seats, **({"names": [*names]} if any(names) else {})}

    def whole(self) -> str:
        self.moments, position = self.chronicle.moments[:], self.chronicle.position
        head = {**self.head, **_standing(position, 0)}
        moves = [canonical(_move(moment)) for moment in self.moments[1:]]
        self.checksum = checksum([canonical(head), *moves])
        lines = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in head.items()]
        lines += ['"moves": [\n' + ",\n".join(moves) + "\n]", f'"checksum": "{self.checksum}"']
        return "{\n" + ",\n".join(lines) + "\n}\n"

    def journal_line(self) -> str:
        """Return what has changed since the last text."""
        now, kept = self.chronicle.moments, min(len(self.moments), len(self.chronicle.moments))
        while self.moments[kept - 1] is not now[kept - 1]:
            kept -= 1
        self.moments[kept:] = now[kept:]
        rounds = now[kept - 1].rounds_played
        entry = {"moves_kept": kept - 1, "moves": list(map(_move, now[kept:])), "rounds_kept": rounds}
        entry |= _standing(self.chronicle.position, rounds)
        self.checksum = checksum([self.checksum, canonical(entry)])
        return canonical({**entry, "checksum": self.checksum}) + "\n"


def _rules(rules: Rules) -> Data:
    """Where the merged rules would be refused, the files that they were made from go with them."""
    text, files = merged_text(rules), rules.merged.files
    if not (rules.merged.top.source.bundled or obstacle_to_reading(text) is None):
        return {"rules": text, "files": [file._asdict() for file in bundle_of(files)]}
    # The words are not in the merged rules. A bundled file goes by its name, and brings those of the day.
    made_from = [
        {
            "name": name or Path(file.name).name,
            "text": "" if name else file.text,
            "bundled": bool(name),
            "parents": file.parents,
        }
        for file, name in zip(bundle_of(files), (bundled_name(file.source) for file in files), strict=True)
    ]
    return {"rules": text, **({"made_from": made_from} if files[1:] or "words" in files[0].root else {})}


def _standing(position: Position, first_round: int) -> Data:
    rounds = [asdict(round_of(sheet)) for sheet in position.sheets(first_round)]
    return {"rounds": rounds, "scores": position.scores, "winners": position.winners}


def _move(moment: Moment) -> Data:
    assert moment.made
    alike = {"alike_before": moment.alike_before} if moment.alike_before else {}
    return {"move": str(moment.made.move), "events": [told(event) for event in moment.events], **alike}
