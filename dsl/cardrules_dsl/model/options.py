"""Options: what a file declares, and the values that a player may give them."""

from collections.abc import Container, Mapping

from .. import limits
from ..common.trees import TreeNode
from ..diagnostics.findings import Report
from ..diagnostics.source import Span
from ..diagnostics.wording import did_you_mean, listing, quote
from ..reading.nodes import truth, whole_number
from .entries import Entry
from .types import NUMBER, TRUTH, Type

Value = bool | int | str


class Option(TreeNode):
    entry: Entry
    type: Type
    choices: tuple[Value, ...]
    least: int = limits.SMALLEST
    most: int = limits.LARGEST
    default: Value = 0

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def about(self) -> str:
        return self.entry.fields.text("about")

    @property
    def is_fixed(self) -> bool:
        """Whether it always has its default, and is no longer an option to players."""
        return "fixed" in self.entry.fields

    @property
    def allowed(self) -> str:
        if self.choices:
            return listing(map(spell, self.choices))
        low = f" from {self.least}" if self.least > limits.SMALLEST else ""
        return f"a whole number{low}" + (f" up to {self.most}" if self.most < limits.LARGEST else "")

    def read(self, given: object, report: Report, span: Span | None = None) -> Value | None:
        text = spell(given).strip()
        value: Value | None
        if self.type == TRUTH:
            value = truth(text)
        elif self.type == NUMBER:
            value = whole_number(text)
            if value is not None and not (value in self.choices if self.choices else self.least <= value <= self.most):
                value = None
        else:
            value = next(
                (word for word in sorted(self.type.members, key=text.__ne__) if word.lower() == text.lower()), None
            )
        if value is None:
            help = did_you_mean(text, self.type.members)
            if not self.choices and (whole_number(text) or 0) > limits.LARGEST:
                help = f"numbers go up to {limits.LARGEST}"
            report.error("bad-value", f"`{self.name}` should be {self.allowed}, not {quote(text)}", span, help=help)
        return value

    def code(self, value: Value) -> int:
        """Return the integer that stands for a value in the engine."""
        return self.type.members.index(value) + 1 if isinstance(value, str) else int(value)


def spell(value: object) -> str:
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return str(value).lower() if isinstance(value, bool) else str(value)


def choose_options(
    options: Mapping[str, Option], given: Mapping[str, object], fixed: Container[str] = ()
) -> dict[str, Value]:
    """Return every option's value. Wrong names and values raise RulesError."""
    values, report = {name: option.default for name, option in options.items()}, Report()
    for name, wanted in given.items():
        if name in fixed and name not in options:
            report.error("unknown-option", f"this game fixes the option {quote(name)}, so it cannot be set", None)
        elif name not in options:
            note = f"the options are {listing(options, 'and', 40)}" if options else "this game has no options"
            help = did_you_mean(str(name), options)
            report.error("unknown-option", f"there is no option {quote(str(name))}", None, note=note, help=help)
        elif (value := options[name].read(wanted, report)) is not None:
            values[name] = value
    report.stop_on_errors()
    return values
