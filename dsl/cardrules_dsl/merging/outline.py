"""Builds and alters the tree of steps, as one file says. What the steps do is checked in `steps`."""

from .. import limits
from ..diagnostics.findings import refuse
from ..diagnostics.source import Span
from ..diagnostics.wording import quote
from ..model.entries import Entry
from ..reading.nodes import Mapping, Node, Scalar, Sequence, truth
from ..reading.schema import CONTROLS
from .editor import Editor


class Outline:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.merged, self.file, self.report = editor.merged, editor.file, editor.report

    def add_steps(self, root: Mapping) -> None:
        for part in (self.merged.round, self.merged.after_round):
            if part.name in root and part.steps:
                message = f"the game already has {quote(part.name)}"
                help = "add a step under `steps:` with `before` or `after`, or replace one under `change:`"
                self.report.error("duplicate-name", message, root.keys[part.name].span, help=help)
            elif part.name in root:
                part.key = root.keys[part.name]
                for key, value in root.mapping(part.name).pairs():
                    part.steps.append(self.step(key, value, part))
        for key, value in root.mapping("steps").pairs():
            anchor = self.editor.anchor("steps", key, value) if key not in self.file.broken else None
            step = self.step(key, value, anchor.parent if anchor else None)
            if anchor and anchor.parent and anchor in anchor.parent.steps:
                _place(step, anchor, anchor.parent.steps, isinstance(value, Mapping) and "after" in value)

    def step(self, key: Scalar | None, value: Node, parent: Entry | None) -> Entry:
        if key:
            step = self.editor.declare("steps", key, Mapping(value.span))
        else:
            step = Entry("steps", "", Scalar(value.span, ""), Mapping(value.span), self.file.source)
        step.parent = parent
        self.merged.step_count += 1
        if self.merged.step_count > limits.STEPS:
            refuse("limit", f"a game may have at most {limits.STEPS:,} steps", step.key.span)
        if _depth(step) > limits.STEP_DEPTH:
            refuse("limit", f"steps are nested more than {limits.STEP_DEPTH} deep", step.key.span)
        if step.value is None:
            return step
        if not _has_controls(value):
            self.fill(step, value)
            return step
        assert isinstance(value, Mapping)
        for control, content in value.pairs():
            if control.text in (*CONTROLS, "reveals") and control.text != "do":
                step.fields.put(control, content)
        if "do" in value:
            self.fill(step, value.values["do"])
        else:
            self.report.error("missing-key", "this step needs `do`", (key or value).span)
        return step

    def fill(self, step: Entry, body: Node) -> None:
        if isinstance(body, Scalar) and step.section == "steps":
            step.fields.put(Scalar(body.span, "do"), body)
        elif isinstance(body, Sequence):
            step.steps = [self.step(None, item, step) for item in body.items]
        elif isinstance(body, Mapping) and not _has_controls(body):
            step.steps = [self.step(key, value, step) for key, value in body.pairs()]
        else:
            step.steps = [self.step(None, body, step)]

    def refill(self, step: Entry, body: Node, span: Span) -> None:
        for inner in list(step.steps):
            self.editor.remove(inner, span)
        if step.section == "steps":
            step.fields.drop("do")
        self.fill(step, body)

    def change_step(self, step: Entry, key: Scalar, value: Node) -> None:
        """Keys such as `when` change only themselves. Anything else replaces the whole step."""
        if isinstance(value, Mapping) and (place := value.keys.get("before") or value.keys.get("after")):
            help = "remove it under `remove:`, and add one in the new place under `steps:`"
            self.report.error("unknown-key", "a change cannot move a step", place.span, help=help)
            return
        if not _has_controls(value):
            self.editor.conflicts.change(step, "do", key, value)
            step.key, step.value = key, Mapping(value.span)
            self.refill(step, value, key.span)
            return
        assert isinstance(value, Mapping)
        for control, content in value.pairs():
            self.editor.change_field(step, control, content)
        if ("while" in value) != ("until" in value):
            step.fields.drop("until" if "while" in value else "while")
        if "do" in value:
            step.key = key
            self.refill(step, value.values["do"], key.span)


def _has_controls(value: Node) -> bool:
    if not isinstance(value, Mapping):
        return False
    return any(control in value for control in CONTROLS) or truth(value.text("reveals")) is not None


def _place(step: Entry, anchor: Entry, siblings: list[Entry], after: bool) -> None:
    index = siblings.index(anchor) + after
    if after:
        # Steps that follow the same one keep the order in which they were written.
        step.follows, train = anchor, {anchor}
        while index < len(siblings) and siblings[index].follows in train:
            train.add(siblings[index])
            index += 1
    siblings.insert(index, step)


def _depth(step: Entry) -> int:
    return 1 + _depth(step.parent) if step.parent else 0
