"""Puts into words how a variant's play differs from its base's."""

from collections.abc import Iterator
from itertools import product

from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model.options import spell
from cardrules_interpreter.engine import Aspect, Engine, Move, OpenBoard, Outcome, Place, Turn

from .differences import Differences
from .summary import share

_MOST_CARDS, _MOST_MOVES = 13, 4
_ASPECTS: dict[Aspect, str] = {
    "void": "whether a deal is thrown in differs from {base}{rate}",
    "cards": "cards end up elsewhere than in {base}{rate}",
    "counters": "counters differ from {base}'s{rate}",
    "turn": "who plays next differs from {base}{rate}",
    "length": "the round ends at another moment than in {base}{rate}",
    "points": "the score differs from {base}'s{rate}",
    "dealer": "the deal passes otherwise than in {base}{rate}",
    "end": "the match ends at another moment than in {base}",
    "winner": "another side wins than in {base}",
}


def contrasts(differences: Differences) -> Iterator[str]:
    engine, base = differences.deep.engine, differences.base
    name = base.rules.name
    if len(engine.cards) != len(base.cards):
        yield f"the deck has {len(engine.cards)} cards, not {len(base.cards)}"
    if turn := differences.turn:
        what = "captures" if any(move.takes for move in (*turn.gained, *turn.lost)) else "legal moves"
        rate = share(differences.differing, differences.turns, "turn") if differences.differing else "rare turns"
        yield f"{what} differ from {name}'s in {rate}; for example, {_turn(engine, turn)}"
    for aspect, of_deal in product(_ASPECTS, (True, False)):
        outcome = differences.examples.get((aspect, of_deal))
        # A round that ends with its deal is a rare case of the same thing.
        if not outcome or (of_deal and aspect not in ("cards", "turn") and (aspect, False) in differences.examples):
            continue
        is_of_round = aspect in ("points", "dealer", "length") or (outcome.ends_round and aspect == "counters")
        if aspect == "void" and not differences.counts[aspect, of_deal]:
            continue
        noun = "deal" if of_deal else "round" if is_of_round else "turn"
        whole = {"deal": differences.deals, "round": differences.rounds, "turn": differences.turns}[noun]
        count, example = differences.counts[aspect, of_deal], _outcome(engine, base, aspect, outcome)
        is_rough = noun != "turn" and count < whole
        rate = f" in {count} of {whole} {noun}s compared" if is_rough else f" in {share(count, whole, noun)}"
        rate = rate if count else ""
        yield _ASPECTS[aspect].format(base=name, rate=rate) + f"; for example, {example}" * bool(example)


def _cards(cards: list[str]) -> str:
    return " ".join(cards[:_MOST_CARDS]) + " ..." * bool(cards[_MOST_CARDS:]) or "empty"


def _moves(moves: list[Move]) -> str:
    return listing((f"`{move}`" for move in moves), "and", _MOST_MOVES)


def _turn(engine: Engine, turn: Turn) -> str:
    board, zones = turn.board, engine.rules.zones
    piles = [place for place in engine.piles if zones[place.name].role in ("hand", "spread", "trick", "heap", "aside")]
    lying = {place: _lying(engine, board, place) for place in piles if place.owner in (None, board.player)}
    seen = [
        f"{place.name} {_cards(cards)}"
        for place, cards in lying.items()
        if cards or zones[place.name].role in ("spread", "trick")
    ]
    suits = (counter for counter in engine.rules.counters.values() if counter.type.kind == "word" and not counter.owner)
    seen += [f"{counter.name} {value}" for counter in suits if (value := board.counter(Place(counter.name, None)))]
    changes = [f"{verb} {_moves(moves)}" for verb, moves in (("allows", turn.gained), ("forbids", turn.lost)) if moves]
    return f"with {listing(seen, 'and')}, " * bool(seen) + f"it {listing(changes, 'and')}"


def _lying(engine: Engine, board: OpenBoard, place: Place) -> list[str]:
    """A trick is told in the order of play."""
    return board.cards(place)[:: -1 if engine.rules.zones[place.name].role == "trick" else 1]


def _whose(place: Place, owner: str) -> str:
    return place.name if place.owner is None else f"{owner.replace('player', 'seat')} {place.owner}'s {place.name}"


def _outcome(engine: Engine, base: Engine, aspect: Aspect, outcome: Outcome) -> str:
    here, there = outcome.here, outcome.there
    after = f"after `{outcome.move}` " if outcome.move and not outcome.ends_round else ""
    match aspect:
        case "cards":
            return after + _cards_moved(engine, base, outcome)
        case "counters":
            return after + _counter_changed(engine, base, outcome)
        case "turn" if here.player != there.player:
            dealing = "" if after else f", with seat {here.dealer} dealing"
            return f"{after}seat {here.player} plays, not seat {there.player}{dealing}"
        case "dealer":
            return f"to seat {here.dealer}, not seat {there.dealer}"
        case "points":
            return f"a round scores {_figures(here.last_sheet().points)}, not {_figures(there.last_sheet().points)}"
        case "length":
            return (
                "it ends" * outcome.ends_round
                + "play goes on" * (not outcome.ends_round)
                + f" after `{outcome.move}`" * bool(outcome.move)
            )
        case "end":
            does = "it ends" if here.player is None else "play goes on"
            return f"{does} after round {here.round}, at {_figures(here.scores)}"
        case "winner":
            return f"at {_figures(here.scores)}"
    return ""


def _figures(numbers: list[int]) -> str:
    return "/".join(map(str, numbers))


def _counter_changed(engine: Engine, base: Engine, outcome: Outcome) -> str:
    for name, counter in engine.rules.counters.items():
        theirs = base.shares(base.rules.counters[name]) if name in base.rules.counters else []
        for place in filter(theirs.__contains__, engine.shares(counter)):
            new, old = (spell(board.counter(place)).replace("None", "none") for board in (outcome.here, outcome.there))
            if new != old:
                return f"{_whose(place, counter.owner)} is {new}, not {old}"
    return ""


def _cards_moved(engine: Engine, base: Engine, outcome: Outcome) -> str:
    """Sizes say most, and the stock least."""
    common = sorted(filter(base.piles.__contains__, engine.piles), key=lambda place: place.name == "stock")
    piles = {place: (outcome.here.cards(place), outcome.there.cards(place)) for place in common}
    sizes: dict[tuple[str, int, int], list[Place]] = {}
    for place, (ours, theirs) in piles.items():
        if len(ours) != len(theirs):
            sizes.setdefault((place.name, len(ours), len(theirs)), []).append(place)
    said = []
    for (name, now, then), places in list(sizes.items())[:3]:
        zone = engine.rules.zones[name]
        whose = f"each {name}" if places[1:] and places == engine.shares(zone) else _whose(places[0], zone.owner)
        said.append(f"{whose} holds {now}, not {then}")
    for place, (ours, theirs) in piles.items() if not said else ():
        if ours != theirs:
            new, old = [card for card in ours if card not in theirs], [card for card in theirs if card not in ours]
            whose = _whose(place, engine.rules.zones[place.name].owner)
            return f"{whose} has {_cards(new)}, not {_cards(old)}" if new else f"{whose} is in another order"
    return "; ".join(said)
