"""What each page at a table is sent: its own scene, and who is there. Only what has changed travels."""

from dataclasses import dataclass, field
from typing import Any

import segno

from cardrules_dsl.diagnostics.findings import RulesError
from cardrules_interpreter.engine import Chronicle, Onlooker

from .._api.saves.format import SaveError
from .._authoring.formats import full
from .._table.story import Story
from .._words.language import Language, capital
from .._words.seats import Seats
from . import limits
from .addresses import Addresses
from .line import Line
from .refusing import FAILED
from .shelf import Shelf, key_of
from .table import Table

# So many moves are told to a page that has just come.
_RECALLED = 16


@dataclass(eq=False)
class Viewer:
    """A page at a table. `secret` is its link's. `shown` names the position that it has, and `sent` all that it has."""

    line: Line
    secret: str
    seat: int | None
    is_host: bool
    told: int = 0
    shown: tuple[object, ...] = ()
    sent: dict[str, dict[str, Any]] = field(default_factory=dict)
    review: Chronicle | None = None

    def news(self, part: str, now: Any) -> dict[str, Any]:
        before, self.sent[part] = self.sent.get(part, {}), now
        return {key: value for key, value in now.items() if key not in before or before[key] != value}


def mishap(error: Exception, language: Language, is_host: bool) -> str:
    """A file's name is for the host alone. A fault's notes hold the seed, and are for nobody at the table."""
    if isinstance(error, SaveError):
        if is_host:
            return f"{capital(language.again(error))}."
        return language.phrase("The host's computer cannot read or write this table's save. Nothing was changed.")
    if not isinstance(error, RulesError):
        return language.again(FAILED)
    fault = language.phrase("The rules of this game have a fault here, so play cannot go on this way.")
    return f"{fault} {error.diagnostics[0]}" if is_host else fault


def tell(table: Table, viewer: Viewer, company: list[Viewer], addresses: Addresses, shelf: Shelf) -> None:
    state = _state(table, viewer, company) | _for_host(table, viewer, addresses, shelf)
    message: dict[str, object] = {"state": viewer.news("state", state)}
    seating, moments, language = table.seating, table.sitting.chronicle.moments, viewer.line.language
    shown = (seating.match, seating.epoch, len(moments), seating.given_names)
    if seating.has_begun and shown != viewer.shown:
        is_fresh, eye = shown[:2] != viewer.shown[:2], Onlooker.SPECTATOR if viewer.seat is None else viewer.seat
        since = max(0, len(moments) - _RECALLED) if is_fresh else viewer.told
        scene = table.scenery.scene(table.sitting.chronicle, eye, since, language, seating.given_names)
        if shown[:1] != viewer.shown[:1]:
            # The whole deck goes at once, so that asking for a face never tells of a card.
            message["faces"], viewer.review = table.scenery.faces(language), None
        message |= {"scene": viewer.news("scene", scene) | {"happened": scene["happened"]}, "fresh": is_fresh}
        viewer.told, viewer.shown = scene["told"], shown
    if message != {"state": {}}:
        viewer.line.send("table", message)


def _seats(table: Table, viewer: Viewer) -> Seats:
    return table.scenery.stage(viewer.line.language, table.seating.given_names).seats(viewer.seat)


def _state(table: Table, viewer: Viewer, company: list[Viewer]) -> dict[str, object]:
    seating, seat, language, seats = table.seating, viewer.seat, viewer.line.language, _seats(table, viewer)
    present = {other.seat for other in company}
    chairs = [
        {
            "name": seats.names[at],
            "side": at % seats.sides,
            "is_bot": bool(chair.bot),
            "is_taken": bool(chair.secret),
            "is_present": at in present,
        }
        for at, chair in enumerate(seating.chairs)
    ]
    return {
        "table": table.id,
        "game": seating.names.get(language.code) or table.sitting.game.name,
        "seat": seat,
        "is_host": viewer.is_host,
        "chairs": chairs,
        "has_begun": seating.has_begun,
        "spectators": sum(other.seat is None for other in company),
        "hints": seating.hints,
        "pace": seating.pace,
        "turn": table.turn(seat),
        "ahead": [] if seat is None else table.cards_ahead(seat),
        "can_undo": table.can_undo(seat),
        "waiting": _waiting(table, seats, present),
        "news": _news(table, seats),
        "proposal": _proposal(table, viewer, seats),
        "trouble": mishap(table.trouble, language, viewer.is_host) if table.trouble else "",
    }


def _news(table: Table, seats: Seats) -> dict[str, object]:
    (number, what, seat), phrase = table.news, seats.language.phrase
    texts = (
        {
            "refused": phrase("{player} does not agree.", player=seats.names[seat or 0]) * (seat != seats.you),
            "undone": phrase("A move was taken back."),
            "dealt again": phrase("The host has changed the rules, and dealt again."),
        }
        if what
        else {}
    )
    return {"number": number, "text": texts.get(what, "")}


def _waiting(table: Table, seats: Seats, present: set[int | None]) -> str:
    seat, phrase = table.sitting.position.player, seats.language.phrase
    if seat is None or not table.seating.has_begun:
        return ""
    chair, name = table.seating.chairs[seat], seats.names[seat]
    if chair.bot:
        return phrase("{player} is thinking…", player=name)
    if seat == seats.you:
        return phrase("Your move is on its way…")
    if chair.is_open:
        return phrase("Waiting for a guest to take the seat of {player}.", player=name)
    if seat in present:
        return phrase("Waiting for {player}…", player=name)
    return phrase("Waiting for {player}, who is not connected.", player=name)


def _proposal(table: Table, viewer: Viewer, seats: Seats) -> dict[str, object] | None:
    if not (proposal := table.proposal):
        return None
    language, is_asked = seats.language, viewer.seat in proposal.waiting
    asker = language.phrase("the host") if proposal.seat is None else seats.names[proposal.seat]
    if not is_asked:
        waiting = seats.listed(sorted(proposal.waiting))
        text = language.plural(
            "Waiting for {players} to agree.", "Waiting for {players} to agree.", len(proposal.waiting), players=waiting
        )
    elif proposal.what == "undo":
        text = language.phrase("{player} asks to take back their last move, and all that came after it.", player=asker)
    else:
        text = language.phrase("{player} asks for a rematch.", player=asker)
    is_own = viewer.seat == proposal.seat and (viewer.seat is not None or viewer.is_host)
    return {"name": proposal.name, "text": text, "is_asked": is_asked, "is_own": is_own}


def _for_host(table: Table, viewer: Viewer, addresses: Addresses, shelf: Shelf) -> dict[str, object]:
    if not viewer.is_host:
        return {"invitation": None, "file": None}
    seating, link = table.seating, f"{addresses.for_guests}/#{table.id}.{table.seating.invitation}"
    offer, file = shelf.offers.get(key_of(seating.file)) if seating.file else None, None
    if offer:
        is_changed = bool(offer.rules) and offer.version != seating.version
        problems = offer.problems if offer.version != seating.version else []
        file = {
            "is_changed": is_changed,
            "version": offer.version,
            "problems": ["\n".join(full(found)) for found in problems],
        }
    # A code takes longer to work out than a move does, and the link never changes.
    sent = viewer.sent.get("state", {}).get("invitation")
    return {"invitation": sent or {"link": link, "code": _code(link), "is_private": addresses.is_private}, "file": file}


def _code(link: str) -> list[str]:
    """The rows of a QR code."""
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def sheets(table: Table, viewer: Viewer) -> dict[str, object]:
    position, seats = table.sitting.position, _seats(table, viewer)
    story = Story(table.scenery.stage(viewer.line.language, ()).lexicon, seats, Onlooker.SPECTATOR)
    rounds = position.sheets()
    return {"sheets": [story.sheet(rounds, at, position.scores) for at in range(len(rounds))[-limits.SHEETS :]]}


def review(table: Table, viewer: Viewer, at: int) -> dict[str, object]:
    """A finished match after so many moves, with all cards open."""
    position = table.sitting.position
    indexes = [*position.indexes()]
    chronicle = viewer.review = viewer.review or table.sitting.engine.chronicle(position.origin)
    at = min(at, len(indexes))
    if at < len(chronicle.moments) - 1:
        chronicle.take_back(len(chronicle.moments) - 1 - at)
    for index in indexes[len(chronicle.moments) - 1 : at]:
        chronicle.play(index)
    scene = table.scenery.scene(chronicle, Onlooker.ALL_OPEN, at, viewer.line.language, table.seating.given_names)
    return {"scene": scene, "at": at, "last": len(indexes), "seed": str(position.origin.seed)}
