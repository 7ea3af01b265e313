"""Reads how a match is to begin, from what a program, a save, an example or the command line says of it."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from cardrules_dsl import limits
from cardrules_dsl.diagnostics.wording import listing, quote
from cardrules_dsl.model.holders import Counter, Zone
from cardrules_dsl.model.options import spell
from cardrules_dsl.model.types import CARD, CARDS, NUMBER, SEAT, TRUTH
from cardrules_dsl.reading.nodes import truth, whole_number
from cardrules_interpreter.engine import Arrangement, Place, Plain, Start

from .._words.language import either, later
from .spelling import Spelling

# What a position can give, beside its zones and counters.
OF_THE_MATCH = ("player", "dealer", "round", "scores")


def seed_or_any(seed: int | None) -> int:
    if seed is not None and not hasattr(seed, "__index__"):
        raise ValueError(f"a seed is a whole number, not {seed!r}")
    return secrets.randbelow(10**9) if seed is None else seed.__index__()


def read_start(spelling: Spelling, seed: int | None, dealer: int | None, decks: Sequence[object] | None) -> Start:
    chosen, orders = seed_or_any(seed), tuple(tuple(spelling.cards(deck)) for deck in decks or ())
    cards = sorted(card.id for card in spelling.engine.cards)
    if any(sorted(order) != cards for order in orders):
        raise ValueError(f"each of `decks` must hold all {len(cards)} cards, once each")
    return Start(chosen, None if dealer is None else spelling.seat(dealer, "`dealer`"), orders)


def read_arrangement(
    spelling: Spelling,
    *,
    player: int = 0,
    dealer: int | None = None,
    zones: Mapping[str, Any] | None = None,
    counters: Mapping[str, Any] | None = None,
    scores: Sequence[int] | None = None,
    round: int = 1,
    seed: int | None = 0,
    at: str | None = None,
) -> Arrangement:
    totals = _each(scores, spelling.engine.sides, "scores") if scores is not None else []
    return Arrangement(
        seed_or_any(seed),
        spelling.seat(player, "`player`"),
        None if dealer is None else spelling.seat(dealer, "`dealer`"),
        _number(round, "`round`", 1, limits.MATCH_ROUNDS),
        _read_piles(spelling, zones or {}),
        _read_counters(spelling, counters or {}),
        [_number(score, "a score") for score in totals],
        at,
    )


def arguments_of(origin: Start | Arrangement) -> dict[str, Any]:
    """Return what `read_start` or `read_arrangement` would make this from, besides the seed, as JSON data."""
    if isinstance(origin, Start):
        return {"dealer": origin.dealer, "decks": [list(deck) for deck in origin.decks]}
    return {
        "player": origin.player,
        "dealer": origin.dealer,
        "round": origin.round,
        "zones": by_name({place: list(cards) for place, cards in origin.piles.items()}),
        "counters": by_name(origin.counters),
        "scores": list(origin.scores),
        "at": origin.at,
    }


def by_name(shares: Mapping[Place, object]) -> dict[str, Any]:
    """What has owners gets a list, with an entry for each."""
    named: dict[str, Any] = {}
    for (name, owner), value in shares.items():
        named[name] = value if owner is None else [*named.get(name, []), value]
    return named


def read_given(spelling: Spelling, given: Mapping[str, list[str]]) -> dict[str, Any]:
    """Turn typed names and texts, one text for each owner, into the arguments of `read_arrangement`."""
    rules, zones, counters = spelling.rules, dict[str, Any](), dict[str, Any]()
    arguments: dict[str, Any] = {"zones": zones, "counters": counters}
    known = [*rules.zones, *rules.counters, *OF_THE_MATCH]
    given = {name if name in known else spelling.holder(name) or name: texts for name, texts in given.items()}
    words = spelling.keywords("rest")
    rests = {
        text
        for texts in given.values()
        for text in texts
        if " ".join(word for word in text.split() if not spelling.is_filler(word)) in words
    }
    named = [text for name, texts in given.items() if name in rules.zones for text in texts if text not in rests]
    taken = {card for text in named for card in spelling.cards(text)}
    rest = " ".join(card.id for card in spelling.engine.cards if card.id not in taken)
    for name, texts in given.items():
        if name in rules.zones:
            piles = [rest if text in rests else text for text in texts]
            zones[name] = piles if rules.zones[name].owner else " ".join(piles)
        elif name in rules.counters:
            counters[name] = texts if rules.counters[name].owner else " ".join(texts)
        elif name in ("player", "dealer", "round"):
            arguments[name] = _number(" ".join(texts), f"`{name}`")
        elif name == "scores":
            arguments[name] = texts
        else:
            message = later(
                "a position has no {name}; it can give {names}", name=quote(name), names=", ".join(known[:40])
            )
            raise ValueError(message)
    return arguments


def _each(given: Any, owners: int, name: str) -> Sequence[Any]:
    if not isinstance(given, list | tuple | set | frozenset) or len(given) > owners:
        raise ValueError(
            later("`{name}` needs a list with one entry for each of its {count} owners", name=name, count=owners)
        )
    return list(given)


def _shares(spelling: Spelling, holder: Zone | Counter, given: Any) -> Iterator[tuple[Place, Any]]:
    places = spelling.engine.shares(holder)
    return zip(places, _each(given, len(places), holder.name) if holder.owner else [given], strict=False)


def _read_piles(spelling: Spelling, zones: Mapping[str, Any]) -> dict[Place, list[str]]:
    shares = (share for name, given in zones.items() for share in _shares(spelling, spelling.zone(name), given))
    piles, placed = {place: spelling.cards(cards) for place, cards in shares}, set[str]()
    for card in (card for cards in piles.values() for card in cards):
        if card in placed and f"{card}.2" in {one.id for one in spelling.engine.cards}:
            raise ValueError(later("{card} is given twice; its copy is {copy}", card=card, copy=f"{card}.2"))
        if card in placed:
            raise ValueError(later("{card} is given twice", card=card))
        placed.add(card)
    return piles


def _read_counters(spelling: Spelling, counters: Mapping[str, Any]) -> dict[Place, Plain]:
    known, values = spelling.rules.counters, dict[Place, Plain]()
    for name, given in counters.items():
        if name not in known:
            raise ValueError(
                f"there is no counter {quote(str(name))}; the counters are {listing(known, 'and') or 'none'}"
            )
        values |= {
            place: _counter_value(spelling, known[name], one) for place, one in _shares(spelling, known[name], given)
        }
    return values


def _counter_value(spelling: Spelling, counter: Counter, given: object) -> Plain:
    type, text, what = counter.type, spell(given), f"`{counter.name}`"
    if type == NUMBER:
        return _number(given, what)
    if type != TRUTH and (given is None or text in ("none", "nobody")):
        return None
    if type == SEAT:
        return _number(given, what, 0, spelling.engine.players - 1)
    if type in (CARD, CARDS):
        return spelling.card(given) if type == CARD else [*spelling.cards(given)]
    value = truth(text) if type == TRUTH else spelling.word(type, text)
    if value is None:
        raise ValueError(
            later(
                "{name} is {choices}, not {text}",
                name=what,
                choices=either(type.members or ("true", "false")),
                text=quote(text),
            )
        )
    return value


def _number(given: object, what: str, least: int = limits.SMALLEST, most: int = limits.LARGEST) -> int:
    number = whole_number(spell(given))
    if number is None or not least <= number <= most:
        raise ValueError(
            later(
                "{name} is a whole number from {least} to {most}, not {text}",
                name=what,
                least=least,
                most=most,
                text=quote(spell(given)),
            )
        )
    return number
