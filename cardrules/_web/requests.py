"""What a page may ask. Anything else is refused before it reaches a table."""

import json
from typing import Any

from jsonschema import Draft202012Validator

from .._words.language import later
from . import limits
from .refusing import Refusal

Request = dict[str, Any]
# `search` is the hard one, or as near to it as the engine allows.
BOTS = ("search", "normal", "easy", "greedy", "random")
PACES = {"relaxed": 1.4, "brisk": 0.7, "instant": 0.0}

_TEXT, _FLAG = {"type": "string", "maxLength": 200}, {"type": "boolean"}
_NUMBER = {"type": "integer", "minimum": 0, "maximum": 10**9}
_GAME = {"game": _TEXT, "options": {"type": "object", "additionalProperties": _TEXT}}
_SETTINGS = {"hints": _FLAG, "pace": {"enum": [*PACES]}}
_FIELDS: dict[str, dict[str, Any]] = {
    "hello": {"key": _TEXT, "host": _TEXT, "language": _TEXT},
    "ping": {},
    # In the lobby.
    "form": _GAME,
    "read": _GAME,
    "open": {
        **_GAME,
        **_SETTINGS,
        "name": _TEXT,
        "seats": {"type": "array", "items": {"enum": ["me", "guest", *BOTS]}},
    },
    "forget": {"table": _TEXT},
    # At a table.
    "sit": {"seat": _NUMBER, "name": _TEXT},
    "move": {"turn": _TEXT, "index": _NUMBER},
    "gather": {"turn": _TEXT, "cards": {"type": "array", "items": _TEXT}},
    "why": {"turn": _TEXT, "card": _TEXT},
    "hint": {"turn": _TEXT},
    "mistakes": {},
    "propose": {"turn": _TEXT, "what": {"enum": ["undo", "rematch"]}},
    "answer": {"proposal": _TEXT, "yes": _FLAG},
    "bot": {"seat": _NUMBER, "plays": _FLAG},
    "free": {"seat": _NUMBER},
    "settle": _SETTINGS,
    "redeal": {"turn": _TEXT},
    "retry": {},
    "review": {"at": _NUMBER},
    "book": {},
    "sheets": {},
}
_SHAPES = {
    do: Draft202012Validator({"properties": {"do": {}, **fields}, "required": [*fields], "additionalProperties": False})
    for do, fields in _FIELDS.items()
}


def read_request(text: str | None) -> Request:
    if text is not None and len(text.encode(errors="replace")) > limits.MESSAGE_BYTES:
        raise Refusal(later("A message may have at most {most} bytes.", most=limits.MESSAGE_BYTES))
    try:
        request = json.loads(text or "", parse_float=str)
        # Half of a surrogate pair could be neither saved nor sent on.
        json.dumps(request, ensure_ascii=False).encode()
        if _SHAPES[request["do"]].is_valid(request):
            return dict(request)
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise Refusal(later("The server does not understand that message. Reload the page."))
