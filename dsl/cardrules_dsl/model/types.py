"""The types of expressions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Type:
    """`members` are the words of a suit, a rank, a class or an option; `of` is what a list or a measure holds."""

    kind: str
    noun: str
    members: tuple[str, ...] = ()
    of: "Type | None" = None


NUMBER = Type("number", "a number")
TRUTH = Type("truth", "a condition")
CARD = Type("card", "a card")
CARDS = Type("cards", "a set of cards")
CATCHES = Type("catches", "a choice of catches")
SEAT = Type("seat", "a player")
SIDE = Type("side", "a side")
NONE = Type("none", "`none`")
RANGE = Type("range", "a range of numbers")
# What a faulty part has. It fits anywhere, so that one mistake gives one diagnostic.
UNKNOWN = Type("unknown", "anything")


def list_of(item: Type) -> Type:
    return Type("list", f"a list of {plural(item)}", of=item)


def measure_of(value: Type) -> Type:
    return Type("measure", f"{value.noun} for each of several things", of=value)


def plural(type: Type) -> str:
    noun = type.noun.removeprefix("a ")
    return noun + ("es" if noun.endswith("s") else "s")


def fits(given: Type, wanted: Type) -> bool:
    if given == wanted or UNKNOWN in (given, wanted):
        return True
    if given == NONE:
        return wanted.kind in ("card", "cards", "catches", "seat", "word")
    return (given, wanted) in ((CARD, CARDS), (CARD, CATCHES), (CARDS, CATCHES))


def wider(one: Type, other: Type) -> Type | None:
    if UNKNOWN in (one, other):
        return UNKNOWN
    return other if fits(one, other) else one if fits(other, one) else None
