"""The `options` section -> each option with its type, its choices and its default."""

from .. import limits
from ..diagnostics.findings import Report, refuse
from ..diagnostics.wording import quote
from ..model.entries import Entry, Merged
from ..model.options import Option
from ..model.types import NUMBER, TRUTH, Type
from ..reading.nodes import truth, whole_number
from ..reading.spelling import NAME


def read_options(merged: Merged, report: Report) -> dict[Entry, Option]:
    entries = merged.section("options")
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
    if texts and len(numbers) == len(texts) and all(limits.SMALLEST <= number <= limits.LARGEST for number in numbers):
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
