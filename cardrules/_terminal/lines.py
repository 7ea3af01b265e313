"""A scene as lines of text, for the plain table and for `replay`."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from .._api.bots import HUMAN
from .._table.scene import Happening, Pile, Scene
from .._words.language import Language
from .._words.score_sheet import aligned
from .._words.seats import Seats
from .._words.wrapping import wrapped


def story_lines(happened: Iterable[Happening]) -> Iterator[str]:
    for one in happened:
        yield from ["", *aligned(one["sheet"]), ""] if one["sheet"] else (said["text"] for said in one["sentences"])


def bots_in_words(language: Language) -> dict[str, str]:
    phrase = language.phrase
    return {
        "hard": phrase("a hard bot"),
        "normal": phrase("a normal bot"),
        "easy": phrase("an easy bot"),
        "greedy": phrase("a greedy bot"),
        "random": phrase("a bot playing at random"),
    }


def seating_line(game: str, seats: Seats, players: Sequence[str]) -> str:
    """Say who sits where: a person, or which bot."""
    phrase = seats.language.phrase
    known = bots_in_words(seats.language)
    known |= {"search": known["hard"], HUMAN: phrase("a person")}
    kinds = [
        phrase("you") if seat == seats.you else known.get(one) or phrase("the bot {name}", name=one)
        for seat, one in enumerate(players)
    ]
    return (
        f"{game}. "
        + ", ".join(
            phrase("{seat} ({player})", seat=name, player=kind) for name, kind in zip(seats.names, kinds, strict=True)
        )
        + "."
    )


def labelled(language: Language, label: str, value: object) -> str:
    return language.phrase("{label}: {value}", label=label, value=value)


def scores_line(scene: Scene, language: Language) -> str:
    return " · ".join(labelled(language, side["name"], side["score"]) for side in scene["sides"])


def cards_line(scene: Scene, pile: Pile) -> str:
    """A hand or a spread, with the figure of each card that has one."""
    faces = [scene["faces"][id] for id in pile["cards"]]
    if pile["role"] not in ("hand", "spread") or len(faces) < pile["count"] or pile["top"] or not faces:
        return pile["text"]
    names = [face["name"] + (f" ({face['figure']})" if face["figure"] else "") for face in faces]
    return (", " if any(" " in name for name in names) else " ").join(names)


def scoring_lines(scene: Scene, language: Language, width: int = 200) -> list[str]:
    """The viewer's side comes first."""
    sides = sides_from_viewer(scene)
    rows = [[item["label"], *(item["figures"][side] for side in sides)] for item in scene["scoring"]]
    lines = aligned([[language.phrase("Scoring"), *(scene["sides"][side]["name"] for side in sides)], *rows])
    told = lines[:1]
    for line, item in zip(lines[1:], scene["scoring"], strict=True):
        room = width - cell_len(line) - 2
        first, *later = wrapped(item["note"], max(room, 20)) or [""]
        told += [f"{line}  {first}".rstrip(), *(" " * (cell_len(line) + 2) + part for part in later)]
    return told


def sides_from_viewer(scene: Scene) -> list[int]:
    count = len(scene["sides"])
    return [((scene["viewer"] or 0) + step) % count for step in range(count)]


def won_lines(scene: Scene, language: Language, whole: bool) -> Iterator[str]:
    """A side's cards are listed only if they have classes, or when all is asked for."""
    for pile in scene["piles"]:
        if pile["role"] == "won" and pile["cards"] and (whole or pile["groups"]):
            owners = language.listing(scene["seats"][seat]["name"] for seat in pile["seats"])
            title = (
                language.phrase("{pile} ({players})", pile=pile["label"], players=owners) if owners else pile["label"]
            )
            if not pile["groups"]:
                yield labelled(language, title, pile["text"])
                continue
            yield labelled(language, title, "").rstrip(" ")
            for group in pile["groups"]:
                names = ", ".join(scene["faces"][id]["name"] for id in group["cards"])
                yield "  " + labelled(language, f"{group['label']} ×{len(group['cards'])}", names)


def table_lines(scene: Scene, language: Language, whole: bool = False) -> Iterator[str]:
    yield f"{scene['heading']}. {scores_line(scene, language)}"
    yield from scene["facts"]
    piles, viewer = scene["piles"], scene["viewer"]
    for seat in sorted(scene["seats"], key=lambda seat: (seat["seat"] - (viewer or 0) - 1) % len(scene["seats"])):
        own = (pile for pile in piles if pile["seats"][:1] == [seat["seat"]] and pile["count"])
        told = (pile for pile in own if pile["role"] == "won" or seat["seat"] != viewer)
        facts = [
            *seat["facts"],
            *(labelled(language, pile["label"], pile["size" if pile["role"] == "won" else "text"]) for pile in told),
        ]
        yield from [f"{seat['name']} – {' · '.join(facts)}"] if facts else []
    yield from won_lines(scene, language, whole)
    yield from scoring_lines(scene, language) if whole else ()
    for pile in piles:
        if not pile["seats"] and (pile["count"] or pile["role"] in ("spread", "heap")):
            yield labelled(language, pile["label"], cards_line(scene, pile))
    for pile in sorted(piles, key=lambda pile: pile["role"] == "hand"):
        if viewer in pile["seats"] and pile["role"] != "won" and pile["count"]:
            is_hand = pile is next((one for one in piles if one["role"] == "hand" and viewer in one["seats"]), None)
            yield labelled(
                language, language.phrase("Your hand") if is_hand else pile["label"], cards_line(scene, pile)
            )
