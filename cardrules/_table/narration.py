"""Events -> sentences. It knows no game: the words are the rule file's names and labels."""

from itertools import groupby

from .._events import Told
from .words import Words, counted


def narrate(words: Words, events: list[Told]) -> list[str]:
    """Tell the events of one move, or of one deal. Scoring is left to the score sheet."""
    move = next((told for told in events if told["event"] == "move"), None)
    lines: list[str] = []
    said = {*move["cards"], *move["takes"]} if move else set()
    secret = bool(move and not said and move.get("secret"))
    rest: list[Told] = []
    for told in events:
        # The move's own line has already said where its cards went.
        if told["event"] == "cards" and (
            told["cards"] and set(told["cards"]) <= said and told["count"] == len(told["cards"]) or secret
        ):
            said -= set(told["cards"])
            secret = False
        else:
            rest.append(told)
    for (kind, _, _), run in groupby(rest, _likeness):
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
            if told["takes"]:
                played = " ".join([*(cards or [told["name"]]), *named])
                return f"{words.seat(told['seat'])}: {played} takes {words.some(told['takes'])}"
            return f"{words.seat(told['seat'])}: {' '.join([told['name'], *cards, *named])}"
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
