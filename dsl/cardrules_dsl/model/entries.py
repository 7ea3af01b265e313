"""Every entry of a game, once the files that it extends are merged."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..diagnostics.source import Source, Span
from ..reading.files import RuleFile
from ..reading.nodes import Mapping, Node, Scalar, truth

# Expressions can mention all of these, so they share their names.
VALUES = ("options", "zones", "counters", "attributes", "rules")
SINGULAR = {
    "options": "option",
    "zones": "zone",
    "counters": "counter",
    "attributes": "attribute",
    "rules": "rule",
    "moves": "move",
    "scoring": "scoring item",
    "settling": "settling line",
    "steps": "step",
    "match": "match rule",
    "deck": "deck",
}


def namespace(section: str) -> str:
    return "values" if section in VALUES else section


@dataclass(eq=False)
class Entry:
    """One named thing. Changes alter it in place, so a base's expressions see a variant's changes.

    `name` is unique in the merged game, even where a file shadows a name of its base. `value` is None if the entry
    was malformed. A step's value holds its conditions and its action; the steps inside it are `steps`.
    """

    section: str
    name: str
    key: Scalar
    value: Node | None
    origin: Source
    parameters: list[str] = field(default_factory=list)
    previous: "Entry | None" = None
    changes: dict[str, tuple[Scalar, Node | None]] = field(default_factory=dict)
    removed: Span | None = None
    steps: list["Entry"] = field(default_factory=list)
    parent: "Entry | None" = None
    follows: "Entry | None" = None

    def __post_init__(self) -> None:
        self.declared = self.fields

    @property
    def fields(self) -> Mapping:
        return self.value if isinstance(self.value, Mapping) else Mapping(self.key.span)

    @property
    def label(self) -> str:
        plain = self.name.strip("_").replace("_", " ")
        return self.fields.text("label") or plain[:1].upper() + plain[1:]

    @property
    def reveals(self) -> bool:
        return bool(truth(self.fields.text("reveals")))

    @property
    def sources(self) -> set[Source]:
        """The files that wrote or changed this entry."""
        return {self.origin, *(key.span.source for key, _ in self.changes.values())}

    @property
    def latest(self) -> Span:
        """Where it was last written or changed."""
        return [self.key, *(key for key, _ in self.changes.values())][-1].span

    def walk(self) -> Iterator["Entry"]:
        for step in self.steps:
            yield step
            yield from step.walk()


Scope = dict[tuple[str, str], Entry]


@dataclass(eq=False)
class Merged:
    """Each file has a scope of its own, so that a name which it adds never rebinds one that its base uses."""

    files: list[RuleFile]
    round: Entry
    after_round: Entry
    entries: list[Entry] = field(default_factory=list)
    scopes: dict[Source, Scope] = field(default_factory=dict)
    deck: Entry | None = None
    # For each changed field, the value that it replaced, as an entry that `inherited` can name.
    replaced: dict[Node, Entry] = field(default_factory=dict)
    step_count: int = 0

    @property
    def top(self) -> RuleFile:
        return self.files[-1]

    def section(self, section: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.section == section and not entry.removed]

    def scope(self, source: Source) -> Scope:
        """Text that is in no file, such as a typed expression, sees what the last file sees."""
        return self.scopes.get(source) or self.scopes[self.top.source]

    def kernel_entry(self, name: str) -> Entry | None:
        """Return the earliest value of a name that the engine itself reads."""
        named = (entry for entry in self.entries if entry.section in VALUES and not entry.removed)
        return next((entry for entry in named if entry.key.text == name), None)

    def inherited_text(self, key: str) -> str:
        return next((file.root.text(key) for file in reversed(self.files) if key in file.root), "")
