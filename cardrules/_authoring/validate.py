"""Checks a rule file: reads it once, then compiles and plays it under each choice of each option."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from cardrules_dsl.common.garbage import uncollected
from cardrules_dsl.diagnostics.findings import Diagnostic, Report, RulesError, brought_home, is_meant, marks_of
from cardrules_dsl.loading import read_base, read_rules
from cardrules_dsl.model.options import Option, Value, choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import Bundle
from cardrules_interpreter.engine import Engine, Stop, Stopped

from .doubts.case import Case
from .doubts.constant import Constants
from .doubts.finding import by_reading, from_play
from .doubts.idle import Idle
from .doubts.leftovers import leftovers
from .doubts.secrets import secrets
from .doubts.whole import changes_rules, idle_settings, limits_lost, may_differ_unseen, out_of_proportion, plays_alike
from .placeholders import check_placeholders
from .supply import check_supply
from .trials.clock import stopping_after
from .trials.contrasts import contrasts
from .trials.deep import Budget, Deep, check_ending, failure
from .trials.differences import Differences, base_engine
from .trials.summary import Unseen, how_it_ends, unseen, what_it_did
from .trials.watched import Watched

# The rounds of the deep trial, on the native engine and without it.
NATIVE_ROUNDS, PYTHON_ROUNDS = 40_000, 400
_WATCHED_ROUNDS = 40
_SHARE_OF_OTHER_CHOICES = 20
# Each deep trial costs a compilation, so only so many of the file's own choices get one.
_DEEP_CHOICES = 3
_ENOUGH = 20
# Unless more rounds are asked for, slow rules get fewer rounds and choices rather than a long wait.
PATIENCE = 12.0


@dataclass
class Verdict:
    """`summary` is what the file's rules did, and `unseen` what of them play did not show both ways."""

    file: str
    diagnostics: list[Diagnostic]
    rounds: int = 0
    settings: int = 0
    untried: int = 0
    cut_short: bool = False
    summary: list[str] = field(default_factory=list)
    unseen: list[Unseen] = field(default_factory=list)
    # What it is, if not a whole game.
    part: str = ""

    @property
    def sound(self) -> bool:
        return not any(found.severity == "error" for found in self.diagnostics)

    @property
    def unreached(self) -> list[str]:
        return [one.what for one in self.unseen if one.how == "never reached"]


def validate(file: str | Bundle, rounds: int | None = None, settings: Mapping[str, str] | None = None) -> Verdict:
    """`rounds` is for the default options; 0 plays none."""
    name = file if isinstance(file, str) else file[-1].name
    try:
        rules = read_rules(file)
        with stopping_after(float("inf") if rounds else PATIENCE) as stop, uncollected():
            return _Validation(name, rules, rounds, settings or {}, stop).run()
    except RulesError as error:
        return Verdict(name, error.diagnostics)


class _Validation:
    def __init__(self, name: str, rules: Rules, rounds: int | None, settings: Mapping[str, str], stop: Stop) -> None:
        self.rules, self.rounds, self.settings, self.stop = rules, rounds, settings, stop
        self.options = choose_options(rules.options, settings)
        self.verdict, self.report, self.constants = Verdict(name, []), Report(), Constants(rules)
        self.report.found += rules.warnings
        self.base: Rules | None = None
        with suppress(RulesError):
            self.base = read_base(rules)
        self.cases: list[Case] = []
        self.is_like_base = False
        # For each option, whether any of its other choices compiles to other code.
        self.matters: dict[str, bool] = {}

    def run(self) -> Verdict:
        verdict = self.verdict
        for option, value in [(None, 0), *other_choices(self.rules, self.options, self.settings)]:
            if (option and self.stop.signal[0]) or len(self.report.errors) >= _ENOUGH:
                verdict.untried += 1
                continue
            verdict.settings += 1
            try:
                self.try_setting(option, value)
            except Stopped:
                verdict.cut_short = True
            except RulesError as error:
                for found in error.diagnostics:
                    self.tell(_under(brought_home(found, self.rules.merged.top.base), option, value, self.rules))
                if not option:
                    break
        self.conclude()
        verdict.diagnostics = self.report.in_order()
        return verdict

    def tell(self, *findings: Diagnostic) -> None:
        """Each fault is told once, but two of them may have been brought home to one line. A doubt gives way to any."""
        for found in findings:
            marks = marks_of(found)
            if found.severity == "warning" and (self.report.full or (marks.span and is_meant(marks.span))):
                continue
            if not any((marks_of(old)[:3], old.code) == (marks[:3], found.code) for old in self.report.found):
                self.report.found.append(found)

    def doubt(self, findings: Iterator[Diagnostic]) -> None:
        """One line gets one warning."""
        for found in findings:
            if not any((old.file, old.line) == (found.file, found.line) for old in self.report.found):
                self.tell(found)

    def try_setting(self, option: Option | None, value: Value) -> None:
        engine = Engine(self.rules, self.options | ({option.name: value} if option else {}), self.constants.see)
        case, is_own = Case(engine, self.base), not option or option.entry.origin is self.rules.merged.top.source
        check_supply(engine)
        if not option:
            check_placeholders(engine)
        has_rules = changes_rules(case) or not self.base or "change" in case.file.root
        hidden = [*secrets(case)] if has_rules and (is_own or self.rounds != 0) else []
        self.cases += [case] * is_own
        try:
            if self.rounds == 0:
                engine.source() if is_own else None
            else:
                self.play(case, hidden, is_own and len(self.cases) <= 1 + _DEEP_CHOICES, bool(option))
        except RulesError:
            self.cases = [one for one in self.cases if one is not case]
            hidden = []
            raise
        finally:
            self.doubt(
                iter(found if not option else _under(found, option, value, self.rules) for found in hidden[:_ENOUGH])
            )

    def play(self, case: Case, hidden: list[Diagnostic], deeply: bool, is_other: bool) -> None:
        engine, watched = case.engine, Watched(case.engine, self.stop)
        rounds = self.rounds or _WATCHED_ROUNDS
        try:
            site = watched.play(
                -(-rounds // _SHARE_OF_OTHER_CHOICES) if is_other and not deeply else min(rounds, _WATCHED_ROUNDS)
            )
        finally:
            self.verdict.rounds += watched.rounds
        if peek := watched.peeking(next((found for found in hidden if found.code == "hidden-cards"), None)):
            raise RulesError([peek])
        if site:
            raise failure(engine, site, watched.way, self.stop)
        if not deeply:
            if watched.may_be_endless:
                check_ending(engine, None, self.stop)
            return
        deep = Deep(case, (self.rounds or NATIVE_ROUNDS) > PYTHON_ROUNDS, self.stop)
        budget = Budget.of(self.rounds or (NATIVE_ROUNDS if deep.survey.is_native else PYTHON_ROUNDS))
        try:
            deep.play(budget)
        finally:
            self.verdict.rounds += case.rounds
        if watched.may_be_endless and (slow := check_ending(engine, deep.survey, self.stop)):
            self.tell(brought_home(slow, self.rules.merged.top.base))
        self.doubt(out_of_proportion(case, deep.unsteered))
        if not is_other:
            self.verdict.summary += what_it_did(deep)
            self.set_beside_base(deep, budget)
            self.verdict.summary += how_it_ends(deep)

    def set_beside_base(self, deep: Deep, budget: Budget) -> None:
        """Rules are compared under the same options. A file that only sets some is compared with the defaults."""
        case, has_rules = deep.case, changes_rules(deep.case)
        values = {name: option.default for name, option in case.rules.fixed.items()} | case.engine.options
        given = values if has_rules else {name: values[name] for name in ("players", *self.settings) if name in values}
        if not self.base or not (base := base_engine(self.base, given)):
            return
        differences = Differences(deep, base, self.stop)
        differences.gather(budget.at_random + budget.greedily)
        self.verdict.summary += contrasts(differences)
        self.doubt(limits_lost(case, bool(differences.gaining), bool(differences.losing)))
        is_plain = not may_differ_unseen(case) and not any(
            one.entry.origin is case.top for one in case.rules.options.values()
        )
        if has_rules and is_plain and not any(one.how == "never reached" for one in unseen(case)):
            self.is_like_base = differences.is_none_at_all(budget)

    def conclude(self) -> None:
        self.doubt(self.constants.findings())
        for case in self.cases if not self.report.errors else ():
            is_first = case is self.cases[0]
            live = set() if is_first else {spot.term.span for spot in self.cases[0].own}
            with suppress(RulesError):
                self.doubt(found for found in by_reading(case) if marks_of(found).span not in live)
                self.doubt(found for found in from_play(case) if marks_of(found).span not in live)
                self.doubt(
                    found for found in Idle(case, self.report.found).findings() if marks_of(found).span not in live
                )
                if is_first:
                    self.doubt(idle_settings(case))
                    self.doubt(leftovers(case, set()))
                    self.doubt(iter([plays_alike(case)] if self.is_like_base and not self.report.found else []))
        if self.cases and not self.report.errors:
            ever = [{one.span for one in unseen(case)} for case in self.cases]
            lives = [
                {spot.term.span for spot in case.own} | {line.entry.key.span for line in case.own_lines}
                for case in self.cases
            ]
            all = dict.fromkeys(one for case in self.cases for one in unseen(case))
            self.verdict.unseen = sorted(
                (
                    one
                    for one in all
                    if not any(
                        one.span in live and one.span not in missed for live, missed in zip(lives, ever, strict=True)
                    )
                ),
                key=lambda one: one.span.start,
            )


def other_choices(
    rules: Rules, values: dict[str, Value], settings: Mapping[str, str]
) -> Iterator[tuple[Option, Value]]:
    """The file's own come first."""
    top = rules.merged.top
    fixed = set(top.root.mapping("set").values.values())
    for option in sorted(rules.options.values(), key=lambda option: option.entry.origin is not top.source):
        if option.entry.fields.values["default"] not in fixed and option.name not in settings:
            yield from ((option, value) for value in option.choices if value != values[option.name])


def _under(found: Diagnostic, option: Option | None, value: Value, rules: Rules) -> Diagnostic:
    """An author answers for their own choices. An inherited one that they did not pick is only a warning."""
    if option is None:
        return found
    message = f"with `{option.name}: {spell(value)}`, {found.message}"
    if found.severity == "warning":
        return replace(found, message=message)
    choices = option.entry.fields.values.get("choices") or option.entry.key
    own = choices.span.source is rules.merged.top.source
    help = f"if this game needs `{option.name}: {spell(option.default)}`, say so under `set`"
    if own:
        help = found.help or f"if this game cannot have `{spell(value)}`, take it out of the option's `choices`"
    return replace(found, severity="error" if own else "warning", message=message, help=help)
