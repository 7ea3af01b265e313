"""Events -> sentences. It knows no game: the words are the rule file's names and labels."""

from collections.abc import Iterator
from itertools import groupby

from .._api.events import Told
from .names import CAPTURE, Words, counted


def _worth_telling(events: list[Told]) -> Iterator[Told]:
    """Leave out what a move's own line already says: where its cards went, or the bid that it made."""
    move = next((told for told in events if told["event"] == "move"), None)
    plain = move is not None and (move["name"] == CAPTURE or not move["takes"])
    said = {*move["cards"], *move["takes"]} if move and plain else set()
    secret = bool(move and not said and move.get("secret"))
    for told in events:
        if told["event"] == "cards" and (secret or told["count"] == len(said & set(told["cards"]))):
            said -= set(told["cards"])
            secret = False
        elif not move or told["event"] != "counter" or (told["name"], told["value"]) != (move["name"], move["value"]):
            yield told


def narrate(words: Words, events: list[Told]) -> list[str]:
    """Tell the events of one move, or of one deal. Scoring is left to the score sheet."""
    lines: list[str] = []
    for (kind, _, _), run in groupby(_worth_telling(events), _likeness):
        same = list(run)
        if kind == "cards" and len({told["to"]["owner"] for told in same}) > 1 and same[0]["from"]["owner"] is None:
            lines += _dealt(words, same)
        else:
            lines += [line for told in same if (line := _sentence(words, told))]
    return lines


def _likeness(told: Told) -> tuple[str, str, str]:
    return ("cards", told["from"]["zone"], told["to"]["zone"]) if told["event"] == "cards" else (told["event"], "", "")


def _dealt(words: Words, deals: list[Told]) -> list[str]:
    shares: dict[int, list[Told]] = {}
    for told in deals:
        shares.setdefault(told["to"]["owner"], []).append(told)
    counts = {sum(told["count"] for told in share) for share in shares.values()}
    zone = deals[0]["to"]["zone"]
    known = {owner: [id for told in share for id in told["cards"]] for owner, share in shares.items()}
    lines = [f"Dealt to each {words.zone(zone).lower()}: {counted(min(counts), 'card')}"] if len(counts) == 1 else []
    for owner, share in shares.items():
        if known[owner] or len(counts) > 1:
            lines.append(
                f"To {words.pile(zone, owner)}: {words.some(known[owner], sum(told['count'] for told in share))}"
            )
    return lines


def _sentence(words: Words, told: Told) -> str | None:
    match told["event"]:
        case "move":
            named = [] if told["value"] is None else [words.word(told["value"])]
            cards = [words.some(told["cards"])] if told["cards"] else ["a card"] * bool(told.get("secret"))
            name = [] if told["name"] == CAPTURE and cards and told["takes"] else [told["name"]]
            takes = ["takes", words.some(told["takes"])] if told["takes"] else []
            return f"{words.seat(told['seat'])}: {' '.join([*name, *cards, *named, *takes])}"
        case "cards":
            source, target = (words.pile(told[end]["zone"], told[end]["owner"]) for end in ("from", "to"))
            return f"{source} to {target}: {words.some(told['cards'], told['count'])}"
        case "shown" if told["cards"]:
            return f"Shown in {words.pile(told['in']['zone'], told['in']['owner'])}: {words.some(told['cards'])}"
        case "counter" if shown := words.counter(told["name"], told["owner"], told["value"]):
            label, owner, value = shown
            return f"{label} ({owner}): {value}" if owner else f"{label}: {value}"
        case "redeal":
            return f"The cards are dealt again{': ' + told['reason'] if told['reason'] else '.'}"
        case "shuffle":
            return f"Round {told['round']}. Dealer: {words.seat(told['dealer'])}"
    return None


def chapters(events: list[Told]) -> list[list[Told]]:
    """Cut events at each move, score and shuffle. A score stands alone."""
    parts: list[list[Told]] = []
    for told in events:
        if not parts or told["event"] in ("move", "score", "shuffle") or parts[-1][0]["event"] == "score":
            parts.append([])
        parts[-1].append(told)
    return parts
