"""Rule files -> one set of entries: applies each file's additions, changes and removals to what it extends."""

from dataclasses import replace
from itertools import count

from ..diagnostics.findings import Report
from ..diagnostics.source import Source, Span
from ..diagnostics.wording import quote, remedy
from ..model.entries import Entry, Merged, namespace
from ..reading.files import RuleFile
from ..reading.nodes import Mapping, Node, Scalar
from ..reading.schema import SECTIONS
from .conflicts import Conflicts, check_one_game
from .editor import Editor
from .outline import Outline

_KERNEL = Source("<defaults>", "", bundled=True)
_MATCH_DEFAULTS = {
    "sides": "players",
    "first_player": "dealer + 1",
    "starting_score": "0",
    "over": "true",
    "outright": "false",
    "rank_by": "score",
    "team_by": "side",
    "standing": "100 * round_score + progress",
}


def _kernel_scalar(text: str) -> Scalar:
    return Scalar(Span(_KERNEL, 0, 0), text)


def _kernel_entry(section: str, name: str, value: Node | None = None) -> Entry:
    return Entry(section, name, _kernel_scalar(name), value, _KERNEL)


def merge(files: list[RuleFile], report: Report) -> Merged:
    merged = Merged(files, _kernel_entry("steps", "round"), _kernel_entry("steps", "after_round"))
    merged.entries += [_kernel_entry("match", name, _kernel_scalar(text)) for name, text in _MATCH_DEFAULTS.items()]
    conflicts = Conflicts(files)
    for file in files:
        check_one_game(file, files)
    for file in files:
        _Merger(merged, file, conflicts, report).apply()
    conflicts.report(report)
    players = merged.kernel_entry("players")
    merged.scopes[_KERNEL] = {
        ("match", "sides"): merged.entries[0],
        **({("values", "players"): players} if players else {}),
    }
    make_names_unique(merged, set())
    return merged


def make_names_unique(merged: Merged, hiding: set[Entry]) -> None:
    """Number the entries that share a name, and those `hiding` a card or a built-in that another file means.

    Each file has its own scope, but the merged rules are one file, and must mean the same.
    """
    visible = set(merged.scopes[merged.top.source].values())
    kernel = {merged.kernel_entry("players"), merged.kernel_entry("stock")}
    live = [entry for entry in merged.entries if not entry.removed]
    written = {(namespace(entry.section), entry.name) for entry in live}
    taken: set[tuple[str, str]] = set()
    for entry in sorted(live, key=lambda entry: (entry not in kernel, entry not in visible)):
        space, name = namespace(entry.section), entry.name
        if (space, name) in taken or entry in hiding - kernel:
            entry.name = next(f"{name}_{n}" for n in count(2) if (space, f"{name}_{n}") not in written)
            written.add((space, entry.name))
        taken.add((space, entry.name))


class _Merger(Editor):
    def apply(self) -> None:
        root = self.file.root
        self.decks(root)
        for section, entries in [*root.mapping("change").values.items(), ("match", root.mapping("match"))]:
            if section != "deck" and isinstance(entries, Mapping):
                for key, value in self.sound(entries):
                    self.change(section, key, value)
        for heading, _ in self.sound(root.mapping("remove")):
            for word in root.mapping("remove").words(heading.text):
                if entry := self.inherited(heading.text, word, word.text, "remove"):
                    self.remove(entry, word.span)
        for section in SECTIONS:
            for key, value in root.mapping(section).pairs():
                self.add(section, key, value)
        Outline(self).add_steps(root)
        for key, value in self.sound(root.mapping("set")):
            if entry := self.inherited("options", key, key.text, "set"):
                self.set_option(entry, key, value)
        for key, value in self.sound(root.mapping("fix")):
            if entry := self.inherited("options", key, key.text, "fix"):
                self.change_field(entry, Scalar(key.span, "default"), value)
                self.change_field(entry, Scalar(key.span, "fixed"), Scalar(key.span, "true"))

    def set_option(self, entry: Entry, key: Scalar, value: Node) -> None:
        fixed = entry.fields.keys.get("fixed")
        if fixed and fixed.span.source in self.file.ancestors:
            message, related = f"`{entry.name}` is fixed, so it has no default to set", [(fixed.span, "fixed here")]
            self.report.error("unknown-option", message, key.span, related=related, help="give its value under `fix:`")
        self.change_field(entry, Scalar(key.span, "default"), value)

    def sound(self, entries: Mapping) -> list[tuple[Scalar, Node]]:
        return [(key, value) for key, value in entries.pairs() if key not in self.file.broken]

    def add(self, section: str, key: Scalar, value: Node) -> None:
        entry = self.declare(section, key, value)
        if section == "moves" and "do" in entry.fields:
            Outline(self).fill(entry, entry.fields.values["do"])
        if section == "settling" and ("before" in entry.fields or "after" in entry.fields):
            self.place_line(entry)

    def place_line(self, entry: Entry) -> None:
        anchor = self.anchor(entry.section, entry.key, entry.fields)
        if anchor and anchor is not entry:
            self.merged.entries.remove(entry)
            self.merged.entries.insert(self.merged.entries.index(anchor) + ("after" in entry.fields), entry)

    def change(self, section: str, key: Scalar, value: Node) -> None:
        signature = self.signature(section, key)
        entry = signature and self.inherited(section, key, signature[0], "change")
        if not signature or not entry:
            return
        if section == "steps":
            Outline(self).change_step(entry, key, value)
        elif section not in ("rules", "attributes", "match"):
            assert isinstance(value, Mapping)
            for field, content in value.pairs():
                self.change_field(entry, field, content)
            if "do" in value:
                Outline(self).refill(entry, value.values["do"], key.span)
            if "before" in value or "after" in value:
                entry.fields.drop("after" if "before" in value else "before")
                self.place_line(entry)
        elif len(signature[1]) != len(entry.parameters):
            related = [(entry.key.span, "the inherited rule")]
            message = f"a change to {quote(entry.key.text)} must take the same number of parameters"
            help = remedy(f"write {quote(entry.key.text + ':')}", entry.key.text)
            self.report.error("wrong-arguments", message, key.span, related=related, help=help)
        else:
            self.conflicts.change(entry, "", key, value)
            entry.previous = replace(entry, changes=dict(entry.changes))
            entry.key, entry.value, entry.parameters = key, value, signature[1]

    def decks(self, root: Mapping) -> None:
        deck, changes = self.merged.deck, root.mapping("change")
        if "deck" in root:
            self.merged.deck = Entry("deck", "deck", root.keys["deck"], root.mapping("deck").copy(), self.file.source)
            # A deck of one's own takes the place of a bundled one.
            if deck and (self.file.source.bundled or not all(source.bundled for source in deck.sources)):
                self.conflicts.remove(deck, root.keys["deck"].span)
        if "deck" not in changes:
            return
        if not (deck := self.merged.deck):
            self.report.error("unknown-entry", "there is no deck to change", changes.keys["deck"].span)
            return
        for key, value in changes.mapping("deck").pairs():
            if key.text != "cards":
                self.change_field(deck, key, value)
        for card, fields in changes.mapping("deck").mapping("cards").pairs():
            assert isinstance(fields, Mapping)
            cards = deck.fields.mapping("cards").copy()
            own = cards.mapping(card.text).copy()
            for key, value in fields.pairs():
                self.conflicts.change(deck, f"{card.text} {key.text}", key, value)
                own.put(key, value)
            cards.put(card, own)
            deck.fields.put(Scalar(card.span, "cards"), cards)
