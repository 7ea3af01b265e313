"""Checks the parts of a move: its cards, what it names, what it takes, and when it is legal."""

from .. import limits
from ..diagnostics.wording import quote
from ..model.steps import Naming, Offer
from ..model.terms import Local
from ..model.types import CARD, CARDS, CATCHES, NUMBER, RANGE, TRUTH, UNKNOWN
from ..reading.nodes import Mapping, Node
from ..reading.spelling import is_name
from .base import Checker
from .conversions import convert
from .names import Frame


def check_parts(checker: Checker, offer: Offer) -> Frame:
    """Return the frame of its steps. Each part can use those before it."""
    fields, frame = offer.entry.fields, Frame(offer.entry.key, {})
    if "card" in fields:
        offer.cards = checker.typed(fields.values["card"], frame, CARDS, "`card`")
        frame.locals["card"] = offer.card
    if "names" in fields:
        offer.names = tuple(
            _naming(checker, name, node, frame) for name, node in _named(checker, fields.values["names"])
        )
    if "cards" in fields:
        if other := fields.keys.get("card") or fields.keys.get("takes"):
            message = f"a move that plays several `cards` cannot have `{other.text}` too"
            checker.report.error("wrong-shape", message, other.span)
        offer.catches, offer.plays_several = checker.typed(fields.values["cards"], frame, CATCHES, "`cards`"), True
        offer.taken.name = "cards"
        frame.locals["cards"] = offer.taken
    elif "takes" in fields:
        offer.catches = checker.typed(fields.values["takes"], frame, CATCHES, "`takes`")
        frame.locals["taken"] = offer.taken
    if "when" in fields:
        offer.when = checker.typed(fields.values["when"], frame, TRUTH, "`when`")
    return frame


def _named(checker: Checker, names: Node) -> list[tuple[str, Node]]:
    if not isinstance(names, Mapping) or "by" in names:
        return [("named", names)]
    if not 0 < len(names.keys) <= limits.NAMED_PARTS:
        checker.report.error("limit", f"a move names from 1 to {limits.NAMED_PARTS} things", names.span)
    for key in names.keys.values():
        if not is_name(key.text) or key.text in ("card", "cards", "taken"):
            checker.report.error("bad-name", f"{quote(key.text)} cannot be the name of what a move names", key.span)
    return [*names.values.items()][: limits.NAMED_PARTS]


def _naming(checker: Checker, name: str, node: Node, frame: Frame) -> Naming:
    choices = checker.formula(node, frame, RANGE)
    if choices.type == CARD:
        choices = convert(choices, CARDS, "")
    type = {RANGE: NUMBER, CARDS: CARD}.get(choices.type, choices.type.of or UNKNOWN)
    if choices.type != UNKNOWN and type.kind not in ("number", "word", "seat", "card"):
        message = f"`names` should be a list, cards or a range such as `0 to 5`, but this is {choices.type.noun}"
        checker.report.error("type-mismatch", message, choices.span)
    frame.locals[name] = local = Local(name, type)
    return Naming(local, choices)
