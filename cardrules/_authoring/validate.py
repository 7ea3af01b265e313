"""Checks a rule file: reads it once, then compiles and briefly plays it under each choice of each option."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardrules_dsl.diagnostics.findings import Diagnostic, Report, RulesError, brought_home, marks_of
from cardrules_dsl.loading import read_rules
from cardrules_dsl.model import terms
from cardrules_dsl.model.options import Option, Value, choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_interpreter.engine import Engine

from .coverage import Coverage
from .placeholders import check_placeholders
from .supply import check_supply
from .trial import Trial

ROUNDS = 40
_SHARE_OF_OTHER_CHOICES = 20
_ENOUGH = 20
# Unless more rounds are asked for, slow rules get fewer rounds and choices rather than a long wait.
PATIENCE = 8.0


@dataclass
class Verdict:
    file: str
    diagnostics: list[Diagnostic]
    rounds: int = 0
    settings: int = 0
    untried: int = 0
    cut_short: bool = False
    unreached: list[str] = field(default_factory=list)

    @property
    def sound(self) -> bool:
        return not any(found.severity == "error" for found in self.diagnostics)


def validate(file: str, rounds: int | None = None) -> Verdict:
    """`rounds` is for the default options; 0 plays none."""
    try:
        rules = read_rules(file)
    except RulesError as error:
        return Verdict(file, error.diagnostics)
    report, verdict, coverage = Report(), Verdict(file, []), Coverage(rules)
    report.found += rules.warnings
    told: set[object] = set()
    deadline = time.monotonic() + PATIENCE if not rounds else float("inf")
    rounds = ROUNDS if rounds is None else rounds
    for option, value in [(None, 0), *other_choices(rules)]:
        if (option and time.monotonic() > deadline) or len(report.errors) >= _ENOUGH:
            verdict.untried += 1
            continue
        trial = None
        try:
            engine = Engine(rules, choose_options(rules.options, {option.name: value} if option else {}), coverage)
            check_supply(engine)
            if not option:
                check_placeholders(engine)
            trial = Trial(engine, coverage, deadline)
            trial.play(-(-rounds // _SHARE_OF_OTHER_CHOICES) if option else rounds)
        except RulesError as error:
            for found in error.diagnostics:
                # Each fault is told once, but two of them may have been brought home to one line.
                if (marks_of(found), found.code) not in told:
                    told.add((marks_of(found), found.code))
                    report.found.append(_under(brought_home(found, rules.merged.top.base), option, value, rules))
            if not option:
                break
        finally:
            verdict.settings += 1
            verdict.cut_short |= bool(trial and trial.cut_short)
            verdict.rounds += trial.rounds if trial else 0
    for term in coverage.never_holding():
        what = "no card can ever be picked here" if isinstance(term, terms.Where) else "this condition can never hold"
        report.warn("never-holds", what, term.span)
    verdict.diagnostics = report.in_order()
    verdict.unreached = coverage.unreached() if rounds and verdict.sound else []
    return verdict


def other_choices(rules: Rules) -> Iterator[tuple[Option, Value]]:
    fixed = set(rules.merged.top.root.mapping("set").values.values())
    for option in rules.options.values():
        default = option.entry.fields.values["default"]
        if default not in fixed:
            yield from ((option, value) for value in option.choices if value != option.default)


def _under(found: Diagnostic, option: Option | None, value: Value, rules: Rules) -> Diagnostic:
    """An author answers for their own choices. An inherited one that they did not pick is only a warning."""
    if option is None:
        return found
    choices = option.entry.fields.values.get("choices") or option.entry.key
    own = choices.span.source is rules.merged.top.source
    message = f"with `{option.name}: {spell(value)}`, {found.message}"
    help = f"if this game needs `{option.name}: {spell(option.default)}`, say so under `set`"
    if own:
        help = found.help or f"if this game cannot have `{spell(value)}`, take it out of the option's `choices`"
    return replace(found, severity="error" if own else "warning", message=message, help=help)
