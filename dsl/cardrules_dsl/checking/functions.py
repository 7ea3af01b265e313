"""The built-in functions and what they take. The engine gives them their meaning."""

from ..diagnostics.findings import refuse
from ..diagnostics.wording import listing
from ..model import terms
from ..model.terms import Term, zone_of
from ..model.types import CARD, CARDS, CATCHES, NUMBER, SEAT, TRUTH, UNKNOWN, Type, fits, list_of
from .base import Checker
from .conversions import convert
from .names import Frame
from .syntax import Syntax

# Each form is what a function takes, then what it gives. "item" is one of the things that it was given, and "words" a
# list of all that its argument could be. A "size" is a number, or a range such as `3 to 5`.
FUNCTIONS: dict[terms.FunctionName, list[tuple[str, Type | str]]] = {
    "count": [("cards", NUMBER), ("list", NUMBER), ("catches", NUMBER), ("condition of things", NUMBER)],
    "any": [("cards", TRUTH), ("list", TRUTH), ("catches", TRUTH), ("condition of things", TRUTH)],
    "empty": [("cards", TRUTH), ("list", TRUTH), ("catches", TRUTH)],
    "all": [("condition of things", TRUTH)],
    "sum": [("number of things", NUMBER)],
    "max": [("number of things", NUMBER), ("number, number", NUMBER)],
    "min": [("number of things", NUMBER), ("number, number", NUMBER)],
    "abs": [("number", NUMBER)],
    "highest": [("number of things", "item"), ("number of cards, number", CARDS)],
    "lowest": [("number of things", "item"), ("number of cards, number", CARDS)],
    "first": [("cards", CARD), ("list", "item"), ("catches", CARDS)],
    "top": [("ordered zone", CARD)],
    "bottom": [("ordered zone", CARD)],
    "depth": [("card, ordered zone", NUMBER)],
    "order": [("item, list", NUMBER)],
    "around": [("player", list_of(SEAT))],
    "singles": [("cards", CATCHES)],
    "groups": [("number of cards, number", CATCHES)],
    "fewest": [("catches", CATCHES)],
    "largest": [("catches", CATCHES)],
    "combined": [("catches", CATCHES)],
    "unions": [("catches", CATCHES)],
    "sets": [("cards, size", CATCHES), ("value of cards, size", CATCHES)],
    "runs": [("number of cards, size", CATCHES)],
    "tops": [("ordered zone", CATCHES)],
    "played_by": [("card", SEAT)],
    "copies": [("card", CARDS)],
    "choices": [("word", "words")],
}
_PLAIN = {"cards": CARDS, "catches": CATCHES, "number": NUMBER, "card": CARD, "player": SEAT}


def check_function(checker: Checker, name: terms.FunctionName, node: Syntax, frame: Frame) -> Term:
    args: list[Term] = []
    if name == "order" and len(node.parts) == 2 and node.parts[1].form in ("call", "name"):
        # A bare word means something only among its fellows.
        words = checker.check(node.parts[1], frame)
        args = [checker.check(node.parts[0], frame, words.type.of), words]
    for part in node.parts[len(args) :]:
        args.append(checker.check(part, frame, list_of(args[0].type) if args and name == "order" else None))
    if any(arg.type == UNKNOWN for arg in args):
        return terms.Faulty(frame.at(node), UNKNOWN)
    for form, result in FUNCTIONS[name]:
        wants = form.split(", ")
        if len(wants) == len(args) and all(_suits(arg, want, args) for arg, want in zip(args, wants, strict=True)):
            if result == "words":
                result = list_of(args[0].type)
            elif isinstance(result, str):
                source = args[0].things if isinstance(args[0], terms.Measure) else args[0]
                result = source.type.of or (CARDS if source.type == CATCHES else CARD)
            given = (convert(arg, _PLAIN.get(want, UNKNOWN), "") for arg, want in zip(args, wants, strict=True))
            return terms.Call(frame.at(node), result, name, tuple(given))
    usage = listing(f"`{name}({form})`" for form, _ in FUNCTIONS[name])
    help = None
    if "ordered zone" in FUNCTIONS[name][0][0]:
        help = "give the zone `ordered: true`, and name it directly"
    elif args[0].type == CARDS and " of " in FUNCTIONS[name][0][0]:
        help = f"say what to look at in each card, as in `{name}(ATTRIBUTE of {args[0].text})`"
    elif name in ("count", "any") and (args[0].type == TRUTH or args[0].type == CARDS):
        help = f"pick cards with `where`, as in `{name}(won where ...)`"
    message = f"`{name}` cannot be given {listing((arg.type.noun for arg in args), 'and')}"
    refuse("wrong-arguments", message, frame.span(node), note=f"it is used as {usage}", help=help)


def _suits(arg: Term, want: str, args: list[Term]) -> bool:
    if want in _PLAIN:
        return fits(arg.type, _PLAIN[want])
    if want == "ordered zone":
        return bool((zone := zone_of(arg)) and zone.ordered)
    if want == "item":
        return args[1].type.of == arg.type
    if want in ("list", "word"):
        return arg.type.kind == want
    if want == "size":
        return arg.type == NUMBER or isinstance(arg, terms.Range)
    value, _, things = want.partition(" of ")
    kinds = {"number": ("number",), "condition": ("truth",), "value": ("number", "word", "truth", "seat")}[value]
    if not isinstance(arg, terms.Measure) or not arg.type.of or arg.type.of.kind not in kinds:
        return False
    return things == "things" or arg.things.type == CARDS
