"""Which link may ask what of a table."""

from dataclasses import replace

from .._words.language import later
from . import telling
from .dealing import under_new_rules
from .refusing import Refusal
from .requests import Request
from .shelf import Shelf, key_of
from .table import Table
from .telling import Viewer


def carry_out(table: Table, viewer: Viewer, request: Request, shelf: Shelf) -> None:
    seat, line = viewer.seat, viewer.line
    match request["do"]:
        case "move" if seat is not None:
            table.move(seat, request["turn"], request["index"])
        case "gather" if seat is not None:
            table.gather(seat, request["turn"], request["cards"], line.language)
        case "why" if seat is not None and request["card"] in table.sitting.game.cards:
            table.check_asked(seat, request["turn"])
            line.send("why", {"card": request["card"], "text": table.sitting.refusal(request["card"], line.language)})
        case "propose" if seat is not None or viewer.is_host:
            table.propose(seat, request["turn"], request["what"])
        case "answer" if seat is not None or viewer.is_host:
            table.answer(seat, request["proposal"], request["yes"])
        case "sit" if seat is None:
            chair = table.sit(request["seat"], request["name"], viewer.is_host)
            line.send("go", {"key": f"{table.id}.{chair.secret}"})
            # Until its page comes back by the new link, a second tap must take no second seat.
            viewer.secret, viewer.seat, viewer.shown = chair.secret, request["seat"], ()
        case "bot" if viewer.is_host or request["seat"] == seat:
            table.hand_over(request["seat"], request["plays"])
        case "retry" if seat is not None or viewer.is_host:
            table.retry()
        case "sheets":
            line.send("sheets", telling.sheets(table, viewer))
        case _ if viewer.is_host:
            _for_host(table, viewer, request, shelf)
        case _:
            raise Refusal(later("This link does not allow that."))


def _for_host(table: Table, viewer: Viewer, request: Request, shelf: Shelf) -> None:
    match request["do"]:
        case "free":
            table.free(request["seat"])
        case "settle":
            table.keep(replace(table.seating, hints=request["hints"], pace=request["pace"]))
        case "redeal":
            table.check_turn(viewer.seat, request["turn"])
            offer, rules = shelf.playable(key_of(table.seating.file))
            table.deal_again(under_new_rules(rules, table.sitting.game), offer.version)
        case "review" if table.sitting.over:
            viewer.line.send("review", telling.review(table, viewer, request["at"]))
        case _:
            raise Refusal(later("This link does not allow that."))
