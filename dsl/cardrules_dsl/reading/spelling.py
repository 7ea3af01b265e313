"""What may be a name."""

import re

NAME = re.compile(r"[^\W0-9]\w*")
# A closed list: later releases add no word to it.
RESERVED = frozenset(
    "and because each else false for from if in into mod none not of or otherwise then to true under when where".split()
)


def is_name(text: str) -> bool:
    return bool(NAME.fullmatch(text)) and text not in RESERVED
