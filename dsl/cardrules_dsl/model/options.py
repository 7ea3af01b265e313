"""Options: what a file declares, and the values that a player may give them."""

from collections.abc import Mapping
from dataclasses import dataclass

from .. import limits
from ..checking.syntax import NAME
from ..diagnostics.findings import Report, did_you_mean, listing, quote, refuse
from ..diagnostics.source import Span
from ..reading.nodes import truth, whole_number
from .entries import Book, Entry
from .terms import NUMBER, TRUTH, Type

Value = bool | int | str


@dataclass(eq=False)
class Option:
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


def read_options(book: Book, report: Report) -> dict[Entry, Option]:
    entries = book.section("options")
    if len(entries) > limits.OPTIONS:
        refuse("limit", f"a game may have at most {limits.OPTIONS} options", entries[limits.OPTIONS].key.span)
    options = (_read_option(entry, report) for entry in entries if entry.value)
    return {option.entry: option for option in options if option}


def _read_option(entry: Entry, report: Report) -> Option | None:
    fields = entry.fields
    default = fields.scalar("default")
    assert default
    # The type comes from the declaration, so that a wrong `set` is an error and not a new type.
    declared = entry.declared.scalar("default") or default
    words = fields.words("choices")
    texts = list(dict.fromkeys(word.text for word in words))
    numbers = [number for text in texts if (number := whole_number(text)) is not None]
    bad = next((word for word in words if not NAME.fullmatch(word.text) and not word.text.isdigit()), None)
    if texts and len(numbers) == len(texts) and all(abs(number) <= limits.LARGEST for number in numbers):
        option = Option(entry, NUMBER, tuple(dict.fromkeys(numbers)))
    elif bad:
        report.error("bad-name", f"{quote(bad.text)} cannot be a choice", bad.span, help="use letters, digits and `_`")
        return None
    elif set(texts) in ({"true", "false"}, {"yes", "no"}) or (not texts and truth(declared.text) is not None):
        option = Option(entry, TRUTH, (False, True))
    elif texts:
        option = Option(entry, Type("word", f"a choice of `{entry.name}`", tuple(texts)), tuple(texts))
    elif whole_number(declared.text) is not None:
        least = max(int(fields.text("min") or limits.SMALLEST), limits.SMALLEST)
        option = Option(entry, NUMBER, (), least, min(int(fields.text("max") or limits.LARGEST), limits.LARGEST))
    else:
        help = "list the words that it may be, as in `choices: [short, long]`"
        report.error(
            "missing-key", f"`{entry.name}` is not a number or a truth, so it needs `choices`", default.span, help=help
        )
        return None
    if len(texts) > limits.WORDS:
        report.error("limit", f"an option may have at most {limits.WORDS} choices", entry.key.span)
        return None
    if default.span.source is entry.latest.source:
        value = option.read(default.text, report, default.span)
    elif (value := option.read(default.text, Report())) is None:
        message = f"this leaves out {quote(default.text)}, which is the default of `{entry.name}`"
        report.error("bad-value", message, entry.latest, help="give it a new `default` too")
    option.default = value if value is not None else next(iter(option.choices), option.least)
    return option


def choose_options(options: Mapping[str, Option], given: Mapping[str, object], report: Report) -> dict[str, Value]:
    values = {name: option.default for name, option in options.items()}
    for name, wanted in given.items():
        if name not in options:
            note = f"the options are {listing(options, 'and', 40)}" if options else "this game has no options"
            help = did_you_mean(str(name), options)
            report.error("unknown-option", f"there is no option {quote(str(name))}", None, note=note, help=help)
        elif (value := options[name].read(wanted, report)) is not None:
            values[name] = value
    return values
