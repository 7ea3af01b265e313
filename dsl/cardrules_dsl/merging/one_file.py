"""Checked rules -> one rule file that stands alone and plays the same game."""

import json
import re
from collections import defaultdict

from ..model.entries import Entry
from ..model.options import Value, spell
from ..model.rules import Rules
from ..reading.nodes import Mapping, Node, Scalar, Sequence
from ..reading.schema import CONTROLS, LANGUAGE, SECTIONS

_LOOKS = ("      colour: ", "      drawing: ")
_PLAIN = re.compile(r"[\w(<](?:[^#:]|:(?=\S))*")


def merged_text(rules: Rules, options: dict[str, Value] | None = None) -> str:
    """`options` become the defaults."""
    return "\n".join(_Writer(rules, options or {}).file()) + "\n"


def play_alike(one: Rules, other: Rules) -> bool:
    """Whether these are the same rules, their comments and their looks at the table aside."""
    first, second = (
        [line for line in _Writer(rules, {}, False).file() if not _is_comment(line)] for rules in (one, other)
    )
    return first == second


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _scalar(text: str, in_list: bool = False) -> str:
    text = " ".join(text.split())
    plain = _PLAIN.fullmatch(text) and not (in_list and re.search(r"[,\[\]{}?]", text))
    return text if plain else json.dumps(text, ensure_ascii=False)


def _indent(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _block(key: str, lines: list[str]) -> list[str]:
    return [f"{key}:", *_indent(lines)] if lines else [f"{key}: {{}}"]


class _Writer:
    def __init__(self, rules: Rules, options: dict[str, Value], with_looks: bool = True) -> None:
        self.rules, self.merged, self.options, self.with_looks = rules, rules.merged, options, with_looks
        # What `inherited` stood for becomes a private rule of its own.
        versions = list(self.merged.replaced.values())
        for entry in self.merged.entries:
            while entry.previous:
                versions.append(entry := entry.previous)
        self.earlier: dict[Entry, str] = {}
        taken = {entry.name for entry in self.merged.entries}
        for version in filter(rules.used.__contains__, versions):
            names = (f"_{version.name.strip('_')}_{n}" for n in range(1, len(taken) + 2))
            self.earlier[version] = next(name for name in names if name not in taken)
            taken.add(self.earlier[version])
        fields = {old: self.key(old) for old in self.merged.replaced.values() if old in self.earlier}
        self.edits: dict[Scalar, dict[tuple[int, int], str]] = defaultdict(dict)
        for mention in rules.mentions:
            name = fields.get(mention.entry) or self.earlier.get(mention.entry, mention.entry.name)
            self.edits[mention.scalar][mention.start, mention.end] = name
        for rank in rules.bare_ranks:
            # With no inherited rule to say so, a lone `7` would be a number.
            self.edits[rank.at.scalar][rank.at.start, rank.at.end] = f"first(ranks where it == {rank.text})"

    def file(self) -> list[str]:
        merged, root = self.merged, self.merged.top.root
        lines = [f"language: {LANGUAGE}", f"name: {_scalar(self.rules.name)}"]
        for key, text in (("about", root.text("about")), ("family", merged.inherited_text("family"))):
            lines += [f"{key}: {_scalar(text)}"] if text else []
        if sources := [source.text for file in merged.files for source in file.root.several("sources")]:
            lines += _block("sources", [f"- {_scalar(source)}" for source in dict.fromkeys(sources)])
        if fixed := [f"{name}: {spell(option.default)}" for name, option in self.rules.fixed.items()]:
            lines += ["", *_block("fix", fixed)]
        assert merged.deck
        deck = self.pair("deck", merged.deck.fields)
        lines += ["", *(line for line in deck if self.with_looks or not line.startswith(_LOOKS))]
        for section in (*SECTIONS, "match"):
            entries = [line for entry in self.entries(section) for line in self.entry(entry)]
            lines += ["", *_block(section, entries)] if entries else []
        for part in (merged.round, merged.after_round):
            lines += ["", *_block(part.name, self.named_steps(part.steps))] if part.steps else []
        return lines + (self.display() if self.with_looks else [])

    def display(self) -> list[str]:
        shown, written = self.rules.display, {*self.rules.used, *(step.entry for step in self.rules.steps)}

        def names(*things: Entry | str | None) -> str:
            kept = (one for one in things if one and (isinstance(one, str) or one in written))
            return " ".join(one if isinstance(one, str) else one.name for one in kept)

        declared = {
            "direction": shown.direction,
            "sort_by": names(*shown.sort_by),
            "figure": names(shown.figure),
            "target": names(shown.target),
            "rounds": names(shown.rounds),
            "round_winner": names(shown.round_winner),
            "fanfare": names(*shown.fanfare, "scoring" * shown.fanfare_for_scoring),
            "gather": names(*shown.gather),
            "reckon": names(*shown.reckon),
        }
        return ["", *_block("display", [f"{key}: {value}" for key, value in declared.items() if value])]

    def entries(self, section: str) -> list[Entry]:
        entries = self.merged.section(section)
        if section in ("rules", "attributes", "moves"):
            entries = [entry for entry in entries if entry in self.rules.used]
        elif section == "match":
            entries = [entry for entry in entries if entry.changes]
        home = {"rules": ("rules", "match"), "attributes": ("attributes",)}.get(section, ())
        return entries + [entry for entry in self.earlier if entry.section in home]

    def key(self, entry: Entry) -> str:
        return self.earlier.get(entry, entry.name) + (f"({', '.join(entry.parameters)})" if entry.parameters else "")

    def entry(self, entry: Entry) -> list[str]:
        assert entry.value
        key, value = self.key(entry), entry.value
        if entry.section in ("moves", "settling"):
            value = entry.fields.copy()
            for field in ("do", "before", "after", *["reveals"] * (not self.with_looks)):
                value.drop(field)
        elif entry.section == "zones" and not self.with_looks:
            value = entry.fields.copy()
            value.drop("role")
        elif entry.section == "options":
            option, value = (self.rules.options | self.rules.fixed)[entry.name], entry.fields.copy()
            value.drop("fixed")
            value.put(value.keys["default"], Scalar(value.span, spell(self.options.get(entry.name, option.default))))
        lines = self.pair(key, value)
        if entry.section == "moves" and entry.steps:
            lines = _block(key, [*_unindent(lines[1:]), *self.body(entry)])
        return [*_comment(entry), *lines]

    def pair(self, key: str, value: Node) -> list[str]:
        if isinstance(value, Scalar):
            return [f"{key}: {_scalar(self.text(value))}"]
        if isinstance(value, Mapping):
            return _block(
                key, [line for name, inner in value.values.items() for line in self.pair(_scalar(name), inner)]
            )
        assert isinstance(value, Sequence)
        if all(isinstance(item, Scalar) for item in value.items):
            return [f"{key}: [{', '.join(_scalar(self.text(i), True) for i in value.items if isinstance(i, Scalar))}]"]
        return _block(key, [line for item in value.items for line in _as_item(self.pair("", item))])

    def text(self, scalar: Scalar) -> str:
        text = scalar.text
        for (start, end), new in sorted(self.edits[scalar].items(), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def named_steps(self, steps: list[Entry]) -> list[str]:
        return [line for step in steps for line in [*_comment(step), *self.step(step.name, step)]]

    def step(self, key: str, step: Entry) -> list[str]:
        fields = step.fields
        controls = [
            line
            for name in (*CONTROLS, *["reveals"] * self.with_looks)
            if name in fields and name != "do"
            for line in self.pair(name, fields.values[name])
        ]
        body = self.body(step)
        return _block(key, [*controls, *body]) if controls else [key + body[0].removeprefix("do"), *body[1:]]

    def body(self, step: Entry) -> list[str]:
        if step.section == "steps" and (action := step.fields.scalar("do")):
            return self.pair("do", action)
        if all(inner.name for inner in step.steps):
            return _block("do", self.named_steps(step.steps))
        return _block("do", [line for inner in step.steps for line in _as_item(self.step("", inner))])


def _comment(entry: Entry) -> list[str]:
    return [f"# {comment}"] if (comment := entry.key.comment()) else []


def _unindent(lines: list[str]) -> list[str]:
    return [line[2:] for line in lines]


def _as_item(lines: list[str]) -> list[str]:
    """Turn the lines of a pair with an empty key into an item of a list."""
    return ["-" + lines[0][1:], *lines[1:]]
