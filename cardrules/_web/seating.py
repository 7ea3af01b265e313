"""Who sits where at each table, and by which secret. It is kept in a file beside the table's saves."""

import json
import os
import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from jsonschema import Draft202012Validator

from cardrules_dsl.common.whole_files import write_whole
from cardrules_dsl.diagnostics.wording import quote_path

from .._api.bots import HUMAN
from .._api.saves.format import SaveError, cannot_save, reason_for
from .._words.language import later
from .requests import BOTS, PACES

FORMAT = 1
_ID = re.compile("[0-9a-f]{12}")


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def is_secret(given: str, kept: str) -> bool:
    return bool(kept) and secrets.compare_digest(given.encode(), kept.encode())


@dataclass(frozen=True)
class Chair:
    """A person's has a `secret`, even while a `bot` plays for them. With neither, it waits for a guest.

    `ahead` are cards that were chosen before their turn came, and `ahead_for` names the occasion.
    """

    name: str = ""
    secret: str = ""
    bot: str = ""
    is_hosts: bool = False
    ahead: list[str] = field(default_factory=list)
    ahead_for: str = ""

    @property
    def is_open(self) -> bool:
        return not (self.secret or self.bot)


@dataclass(frozen=True)
class Seating:
    """`match` numbers the saves. `epoch` rises whenever the past changes, by an undo or a new match.

    `names` has the game's name in each language. `file` is the rule file, and `version` what it held at the deal.
    """

    names: dict[str, str]
    invitation: str
    chairs: list[Chair]
    hints: bool
    pace: str
    file: str = ""
    version: str = ""
    match: int = 1
    epoch: int = 0
    has_begun: bool = False
    is_over: bool = False

    def with_chair(self, seat: int, chair: Chair) -> "Seating":
        return self.with_chairs([chair if at == seat else other for at, other in enumerate(self.chairs)])

    def with_chairs(self, chairs: list[Chair]) -> "Seating":
        return replace(self, chairs=chairs, has_begun=self.has_begun or not any(chair.is_open for chair in chairs))

    @property
    def people(self) -> list[int]:
        """The seats that a person is playing."""
        return [seat for seat, chair in enumerate(self.chairs) if chair.secret and not chair.bot]

    def players(self, best_bot: str) -> list[str]:
        """As a save has them."""
        return [best_bot if chair.bot == "search" else chair.bot or HUMAN for chair in self.chairs]

    @property
    def given_names(self) -> list[str]:
        return [chair.name for chair in self.chairs]


def _record(**fields: object) -> dict[str, object]:
    return {"type": "object", "properties": fields, "required": [*fields], "additionalProperties": False}


_TEXT, _FLAG, _NUMBER = {"type": "string"}, {"type": "boolean"}, {"type": "integer", "minimum": 0}
_TEXTS = {"type": "array", "items": _TEXT}
_CHAIR = _record(name=_TEXT, secret=_TEXT, bot={"enum": ["", *BOTS]}, is_hosts=_FLAG, ahead=_TEXTS, ahead_for=_TEXT)
_SHAPE = Draft202012Validator(
    _record(
        format={"const": FORMAT},
        names={"type": "object", "additionalProperties": _TEXT, "minProperties": 1},
        chairs={"type": "array", "items": _CHAIR, "minItems": 1},
        pace={"enum": [*PACES]},
        **dict.fromkeys(("invitation", "file", "version"), _TEXT),
        **dict.fromkeys(("match", "epoch"), _NUMBER),
        **dict.fromkeys(("hints", "has_begun", "is_over"), _FLAG),
    )
)


class Folder:
    """The server's files. Every method raises SaveError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.ids = {file.stem for file in path.glob("*.table") if _ID.fullmatch(file.stem)}
        except OSError as error:
            raise cannot_save(path, error) from None

    def hosts_secret(self) -> str:
        """It is kept, so that the host's link outlives a restart."""
        path = self.path / "host.key"
        if not path.exists() or not re.fullmatch(r"[\w-]{22}", _read(path).strip(), re.ASCII):
            _write(path, new_secret())
        return _read(path).strip()

    def save_of(self, id: str, match: int) -> Path:
        return self.path / f"{id}-{match}.json"

    def file_of(self, id: str) -> Path:
        return self.path / f"{id}.table"

    def read(self, id: str) -> Seating:
        path = self.file_of(id)
        try:
            data = json.loads(_read(path))
        except (ValueError, RecursionError):
            data = None
        if not _SHAPE.is_valid(data):
            raise SaveError(later("{file} is damaged, or comes from a newer cardrules", file=quote_path(path)))
        del data["format"]
        return Seating(**{**data, "chairs": [Chair(**chair) for chair in data["chairs"]]})

    def write(self, id: str, seating: Seating) -> None:
        _write(self.file_of(id), json.dumps({"format": FORMAT, **asdict(seating)}, indent=1))
        self.ids.add(id)

    def forget(self, id: str) -> None:
        """Its links stop working. Its saves stay."""
        try:
            self.file_of(id).unlink(missing_ok=True)
        except OSError as error:
            raise cannot_save(self.file_of(id), error) from None
        self.ids.discard(id)


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise SaveError(
            later("cannot read {file}: {reason}", file=quote_path(path), reason=reason_for(error))
        ) from None


def _write(path: Path, text: str) -> None:
    try:
        os.close(write_whole(path, f"{text}\n".encode(), lasting=True))
    except OSError as error:
        raise cannot_save(path, error) from None
