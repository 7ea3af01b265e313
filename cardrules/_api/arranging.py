"""Lays out a position from what a program, an example or the command line says of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.findings import listing, quote
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.rules import Counter, Step
from cardrules_dsl.model.terms import CARD, CARDS, NUMBER, SEAT, TRUTH
from cardrules_dsl.reading.nodes import truth, whole_number
from cardrules_interpreter.playing.positions import seed_word
from cardrules_interpreter.runtime.slots import DEALER, PLAYER, ROUND

from .spelling import Spelling


def lay_out(
    spelling: Spelling,
    *,
    player: int = 0,
    dealer: int | None = None,
    zones: Mapping[str, Any] | None = None,
    counters: Mapping[str, Any] | None = None,
    scores: Sequence[int] | None = None,
    round: int = 1,
    seed: int = 0,
) -> list[int]:
    program, layout = spelling.program, spelling.layout
    code, core = program.telling, program.blank_core()
    spelling.seat(player, "`player`")
    code.open_match(core, seed_word(seed))
    code.shuffle_deck(core)
    core[ROUND] = _number(round, "`round`", 1, limits.MATCH_ROUNDS)
    # The default dealer is the one with whom this player would be first.
    for seat in [spelling.seat(dealer, "`dealer`")] if dealer is not None else [*range(layout.players), player - 1]:
        core[DEALER] = seat % layout.players
        code.start_round(core)
        if core[PLAYER] == player:
            break
    for first in layout.rotations.values():
        core[first : first + 2] = core[PLAYER], (player - core[PLAYER]) % layout.players
    core[PLAYER] = player
    _place_cards(spelling, core, zones or {})
    for name, given in (counters or {}).items():
        if name not in program.rules.counters:
            known = listing(program.rules.counters, "and") or "none"
            raise ValueError(f"there is no counter {quote(str(name))}; the counters are {known}")
        counter = program.rules.counters[name]
        for owner, value in enumerate(_shares(given, layout.owners(counter.owner), name) if counter.owner else [given]):
            core[layout.counters[counter] + owner] = _counter_value(spelling, counter, value)
    for side, score in enumerate(_shares(scores, layout.sides, "scores") if scores is not None else []):
        core[layout.scores + side] = _number(score, "a score")
    return core


def read_given(spelling: Spelling, given: Mapping[str, list[str]]) -> dict[str, Any]:
    """Turn typed names and texts, one text for each owner, into the arguments of `lay_out`."""
    rules, zones, counters = spelling.rules, dict[str, Any](), dict[str, Any]()
    arguments: dict[str, Any] = {"zones": zones, "counters": counters}
    named = [text for name, texts in given.items() if name in rules.zones for text in texts if text != "rest"]
    taken = {card for text in named for card in spelling.cards(text)}
    rest = " ".join(card.id for number, card in enumerate(spelling.layout.cards, 1) if number not in taken)
    for name, texts in given.items():
        if name in rules.zones:
            piles = [rest if text == "rest" else text for text in texts]
            zones[name] = piles if rules.zones[name].owner else " ".join(piles)
        elif name in rules.counters:
            counters[name] = texts if rules.counters[name].owner else " ".join(texts)
        elif name in ("player", "dealer", "round"):
            arguments[name] = _number(" ".join(texts), f"`{name}`")
        elif name == "scores":
            arguments[name] = texts
        else:
            known = [*rules.zones, *rules.counters, "player", "dealer", "round", "scores"]
            raise ValueError(f"a position has no {quote(name)}; it can give {listing(known, 'and', 40)}")
    return arguments


def _shares(given: Any, owners: int, name: str) -> Sequence[Any]:
    if not isinstance(given, list | tuple) or len(given) > owners:
        raise ValueError(f"`{name}` needs a list with one entry for each of its {owners} owners")
    return given


def _place_cards(spelling: Spelling, core: list[int], zones: Mapping[str, Any]) -> None:
    layout, placed = spelling.layout, set[int]()
    core[layout.masks + layout.stock.number] = 0
    for name, given in zones.items():
        piles = layout.piles_of(spelling.zone(name))
        for pile, share in zip(
            piles, _shares(given, len(piles), name) if piles[0].zone.owner else [given], strict=False
        ):
            for height, card in enumerate(reversed(spelling.cards(share))):
                if card in placed:
                    raise ValueError(f"{spelling.ids([card])[0]} is given twice")
                placed.add(card)
                core[layout.masks + pile.number] |= 1 << card - 1
                if pile.order:
                    core[pile.order + height] = 1 << card - 1


def _number(given: object, what: str, least: int = limits.SMALLEST, most: int = limits.LARGEST) -> int:
    number = whole_number(spell(given))
    if number is None or not least <= number <= most:
        raise ValueError(f"{what} is a whole number from {least} to {most}, not {quote(spell(given))}")
    return number


def _counter_value(spelling: Spelling, counter: Counter, given: object) -> int:
    type, text, what = counter.type, spell(given), f"`{counter.name}`"
    if type == NUMBER:
        return _number(given, what)
    if type != TRUTH and (given is None or text in ("none", "nobody")):
        return -(type == SEAT)
    if type == SEAT:
        return _number(given, what, 0, spelling.layout.players - 1)
    if type in (CARD, CARDS):
        return spelling.card(given) if type == CARD else sum({1 << card - 1 for card in spelling.cards(given)})
    value = truth(text) if type == TRUTH else spelling.word(type, text)
    if value is None:
        raise ValueError(f"{what} is {listing(type.members or ('true', 'false'))}, not {quote(text)}")
    return int(value)


def starting_label(spelling: Spelling, at: str | None) -> int:
    """An ordinary turn is the step called `turn`, or else the innermost named step around the last decision."""
    starts = {
        step.entry.name: (step, label) for step, label in spelling.program.telling.starts.items() if step.entry.name
    }
    if at is None:
        deciding = [name for name, (step, _) in starts.items() if _decides(step)]
        at = "turn" if "turn" in starts else (deciding or ["round"])[-1]
    if at not in starts:
        raise ValueError(f"there is no step {quote(str(at))} to start at; the steps are {listing(starts, 'and', 40)}")
    return starts[at][1]


def _decides(step: Step) -> bool:
    return any(inner.action and inner.action.offers for inner in step.walk())
