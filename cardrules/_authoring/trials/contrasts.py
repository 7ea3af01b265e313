"""Puts into words how a variant's play differs from its base's."""

from collections.abc import Iterator

from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.model.options import spell
from cardrules_interpreter.engine import Aspect, Engine, Move, OpenBoard, Outcome, Place, Turn

from .differences import Differences
from .summary import share

_MOST_CARDS, _MOST_MOVES = 13, 4
_ASPECTS: dict[Aspect, str] = {
    "void": "whether the cards are dealt again",
    "cards": "where the cards go",
    "counters": "the counters",
    "turn": "who plays next",
    "length": "when the round ends",
    "points": "the score",
    "dealer": "who deals next",
    "end": "whether the match is over",
    "winner": "who wins",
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
    for aspect, subject in _ASPECTS.items():
        for of_deal in (True, False):
            if outcome := differences.examples.get((aspect, of_deal)):
                is_of_round = aspect in ("points", "dealer", "end", "winner", "length") or (
                    outcome.ends_round and aspect == "counters"
                )
                noun = "deal" if of_deal else "round" if is_of_round else "turn"
                whole = {"deal": differences.deals, "round": differences.rounds, "turn": differences.turns}[noun]
                count = differences.counts[aspect, of_deal]
                rate = f" in {share(count, whole, noun)}" * bool(count and aspect not in ("end", "winner"))
                example = _outcome(engine, base, aspect, outcome)
                verb = "differ" if aspect == "counters" else "differs"
                yield f"{subject} {verb} from {name}'s{rate}" + f"; for example, {example}" * bool(example)


def _cards(cards: list[str]) -> str:
    return " ".join(cards[:_MOST_CARDS]) + " ..." * bool(cards[_MOST_CARDS:]) or "empty"


def _moves(moves: list[Move]) -> str:
    return listing((f"`{move}`" for move in moves), "and", _MOST_MOVES)


def _turn(engine: Engine, turn: Turn) -> str:
    board, zones = turn.board, engine.rules.zones
    piles = (place for place in engine.piles if zones[place.name].role in ("hand", "spread", "trick", "heap"))
    seen = [
        f"{place.name} {_cards(_lying(engine, board, place))}" for place in piles if place.owner in (None, board.player)
    ]
    suits = (counter for counter in engine.rules.counters.values() if counter.type.kind == "word" and not counter.owner)
    seen += [f"{counter.name} {value}" for counter in suits if (value := board.counter(Place(counter.name, None)))]
    changes = [f"{verb} {_moves(moves)}" for verb, moves in (("allows", turn.gained), ("forbids", turn.lost)) if moves]
    return f"with {listing(seen, 'and')}, it " * bool(seen) + "it " * (not seen) + listing(changes, "and")


def _lying(engine: Engine, board: OpenBoard, place: Place) -> list[str]:
    """A trick is told in the order of play."""
    return board.cards(place)[:: -1 if engine.rules.zones[place.name].role == "trick" else 1]


def _whose(engine: Engine, place: Place, owner: str) -> str:
    return (
        place.name if place.owner is None else f"{'seat' if owner == 'player' else 'side'} {place.owner}'s {place.name}"
    )


def _outcome(engine: Engine, base: Engine, aspect: Aspect, outcome: Outcome) -> str:
    here, there, after = (
        outcome.here,
        outcome.there,
        f"after `{outcome.move}` " * bool(outcome.move and not outcome.ends_round),
    )
    match aspect:
        case "cards":
            return after + _cards_moved(engine, base, outcome)
        case "counters":
            places = (
                (one, place)
                for one in engine.rules.counters.values()
                if one.name in base.rules.counters
                for place in engine.shares(one)
            )
            for counter, place in places:
                if place in base.shares(base.rules.counters[place.name]) and here.counter(place) != there.counter(
                    place
                ):
                    ours, theirs = (
                        spell(value if (value := board.counter(place)) is not None else "none")
                        for board in (here, there)
                    )
                    return f"{after}{_whose(engine, place, counter.owner)} is {ours}, not {theirs}"
        case "turn" if here.player != there.player:
            return (
                f"{after}seat {here.player} plays, not seat {there.player}"
                + f", with seat {here.dealer} dealing" * (not after)
            )
        case "dealer":
            return f"seat {here.dealer}, not seat {there.dealer}"
        case "points":
            ours, theirs = (_figures(board.last_sheet().points) for board in (here, there))
            return f"a round scores {ours}, not {theirs}"
        case "end":
            return f"after round {here.round}, at {_figures(here.scores)}, {'it is' if here.player is None else 'play goes on'}"
        case "winner":
            return f"at {_figures(here.scores)}"
    return ""


def _figures(numbers: list[int]) -> str:
    return "/".join(map(str, numbers))


def _cards_moved(engine: Engine, base: Engine, outcome: Outcome) -> str:
    common = [place for place in engine.piles if place in base.piles]
    piles = {place: (outcome.here.cards(place), outcome.there.cards(place)) for place in common}
    sized = [place for place, (ours, theirs) in piles.items() if len(ours) != len(theirs)]
    told: dict[tuple[str, int, int], list[Place]] = {}
    for place in sorted(sized, key=lambda place: place.name == "stock"):
        told.setdefault((place.name, *map(len, piles[place])), []).append(place)  # type: ignore[arg-type]
    said = []
    for (name, ours, theirs), places in list(told.items())[:3]:
        zone = engine.rules.zones[name]
        whose = (
            f"each {name}"
            if len(places) > 1 and places == engine.shares(zone)
            else _whose(engine, places[0], zone.owner)
        )
        said.append(f"{whose} holds {ours}, not {theirs}")
    changed = next((place for place, (ours, theirs) in piles.items() if ours != theirs and place.name != "stock"), None)
    if not said and changed:
        new, old = (
            [card for card in one if card not in other] for one, other in (piles[changed], piles[changed][::-1])
        )
        return f"{_whose(engine, changed, engine.rules.zones[changed.name].owner)} has {_cards(new)}, not {_cards(old)}"
    return "; ".join(said) or "the stock is in another order"
