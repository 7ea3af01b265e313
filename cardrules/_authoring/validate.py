"""Checks a rule file: reads it once, then compiles and plays it under each choice of each option."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from cardrules_dsl.common.garbage import uncollected
from cardrules_dsl.diagnostics.findings import Diagnostic, RulesError, brought_home, marks_of, with_edits
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.loading import read_base, read_part
from cardrules_dsl.model.options import Option, Value, choose_options, spell
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.amending import adding_under
from cardrules_dsl.reading.files import Unsaved, bundled_name
from cardrules_interpreter.engine import Engine, Stop, Stopped

from .doubts.case import Case
from .doubts.constant import Constants
from .doubts.finding import doubts
from .doubts.idle import Idle
from .doubts.leftovers import leftovers
from .doubts.secrets import secrets
from .doubts.unchanged import changes_rules, idle_settings, may_differ_unseen, plays_alike
from .placeholders import check_placeholders
from .supply import check_supply
from .trials.clock import stopping_after
from .trials.contrasts import contrasts
from .trials.coverage import unseen, unseen_in_all
from .trials.deep import Budget, Deep
from .trials.differences import Differences, base_engine
from .trials.endings import check_ending, some_are_stuck
from .trials.faults import failure
from .trials.summary import how_it_ends, what_a_choice_adds, what_it_did
from .trials.watched import Watched
from .verdict import Verdict

# The rounds of the deep trial, on the native engine and without it.
NATIVE_ROUNDS, PYTHON_ROUNDS = 40_000, 400
_WATCHED_ROUNDS = 40
_SHARE_OF_OTHER_CHOICES = 20
# The file's own choices are played natively only until so much code has been compiled.
_DEEP_SOURCE = 45_000
_ENOUGH = 20
# Unless more rounds are asked for, slow rules get fewer rounds and choices rather than a long wait.
PATIENCE = 12.0


def validate(
    file: str,
    rounds: int | None = None,
    settings: Mapping[str, str] | None = None,
    unsaved: Unsaved | None = None,
    every_choice: bool = True,
) -> Verdict:
    """`rounds` is for the default options; 0 plays none."""
    try:
        rules, lacks = read_part(file, unsaved)
        options = choose_options(rules.options, settings or {}, rules.fixed)
    except RulesError as error:
        return Verdict(file, error.diagnostics)
    choices = [*other_choices(rules, options, settings or {})] if every_choice and not lacks else []
    with stopping_after(float("inf") if rounds else PATIENCE) as stop, uncollected():
        validation = _Validation(file, rules, lacks, rounds, stop)
        validation.try_all(options, choices, {*(settings or ())})
        validation.conclude()
    validation.verdict.diagnostics.sort(key=lambda found: (found.file or "", found.line or 0, found.column or 0))
    return validation.verdict


def other_choices(rules: Rules, values: dict[str, Value], given: Mapping[str, str]) -> Iterator[tuple[Option, Value]]:
    """The file's own come first."""
    top = rules.merged.top
    fixed = set(top.root.mapping("set").values.values())
    for option in sorted(rules.options.values(), key=lambda option: option.entry.origin is not top.source):
        if option.entry.fields.values["default"] not in fixed and option.name not in given:
            yield from ((option, value) for value in option.choices if value != values[option.name])


class _Validation:
    def __init__(self, file: str, rules: Rules, lacks: list[str], rounds: int | None, stop: Stop) -> None:
        self.rules, self.lacks, self.rounds, self.stop = rules, lacks, 0 if lacks else rounds, stop
        top = rules.merged.top
        # A family leaves things for others to use and to score.
        is_bundled_family = (bundled_name(top.source) or "").startswith("families/")
        self.is_family = bool(lacks) or is_bundled_family or ("family" in top.root and not rules.lines)
        warnings = [found for found in rules.warnings if not (self.is_family and found.code == "unused")]
        self.verdict, self.constants = Verdict(file, warnings), Constants(rules)
        self.base: Rules | None = None
        with suppress(RulesError):
            self.base = None if lacks else read_base(rules)
        # The settings that the author answers for: the default one, and each choice of the file's own options.
        self.cases: list[Case] = []
        self.is_like_base = False
        self.compiled = 0

    def try_all(self, options: dict[str, Value], choices: list[tuple[Option, Value]], given: set[str]) -> None:
        verdict = self.verdict
        for option, value in [(None, 0), *choices]:
            if (option and self.stop.signal[0]) or verdict.errors >= _ENOUGH:
                verdict.untried += 1
                continue
            verdict.settings += 1
            try:
                self.try_setting(options | ({option.name: value} if option else {}), option, given)
            except RulesError as error:
                for found in error.diagnostics:
                    verdict.tell(_under(brought_home(found, self.rules.merged.top.base), option, value, self.rules))
                if not option:
                    return

    def try_setting(self, options: dict[str, Value], option: Option | None, given: set[str]) -> None:
        case = Case(Engine(self.rules, options, self.constants.see), self.base)
        is_own = not option or case.is_own(option.entry)
        if self.lacks:
            self.verdict.part = _part(case.engine, self.lacks)
            return self.verdict.doubt(secrets(case))
        check_supply(case.engine)
        if not option:
            check_placeholders(case.engine)
        hidden = secrets(case) if (changes_rules(case) or not self.base) and (is_own or self.rounds != 0) else []
        self.cases += [case] * is_own
        try:
            if self.rounds != 0:
                self.play(case, hidden, is_own, option, given)
            elif is_own:
                case.engine.source()
        except Stopped:
            self.verdict.cut_short = True
        value = options[option.name] if option else None
        self.verdict.doubt(_under(found, option, value, self.rules) for found in hidden)

    def play(self, case: Case, hidden: list[Diagnostic], deeply: bool, option: Option | None, given: set[str]) -> None:
        """`option` is the one that has another choice, and `given` are those on the command line."""
        engine, rounds = case.engine, self.rounds or _WATCHED_ROUNDS
        watched = Watched(engine, self.stop, bool(hidden) or (deeply and (changes_rules(case) or not self.base)))
        try:
            site = watched.play(-(-rounds // _SHARE_OF_OTHER_CHOICES) if option else min(rounds, _WATCHED_ROUNDS))
        finally:
            self.verdict.rounds += watched.rounds
        if peek := watched.peeking(next((found for found in hidden if found.code == "hidden-cards"), None)):
            raise RulesError([peek])
        if site:
            raise failure(engine, site, watched.way, self.stop)
        is_in_doubt = watched.may_be_endless and not self.is_family
        if not deeply:
            if is_in_doubt:
                check_ending(engine, None, self.stop)
            return
        is_worth_compiling = self.rounds > PYTHON_ROUNDS if self.rounds else self.compiled < _DEEP_SOURCE
        deep = Deep(case, is_worth_compiling, self.stop)
        self.compiled += deep.survey.size
        rounds = self.rounds or (NATIVE_ROUNDS if deep.survey.is_native else PYTHON_ROUNDS)
        budget = Budget.of(-(-rounds // 4) if option else rounds)
        try:
            deep.play(budget)
        finally:
            self.verdict.rounds += deep.survey.readings().moves.times
        is_in_doubt = is_in_doubt or (deep.unsteered.hopeful.times > 0 and not self.is_family)
        if is_in_doubt and (slow := check_ending(engine, deep.survey, self.stop) or some_are_stuck(deep)):
            self.verdict.tell(brought_home(slow, case.file.base))
        if option and not self.is_family:
            choice = f"with {option.name}: {spell(engine.options[option.name])}, "
            self.verdict.summary += [choice + line for line in what_a_choice_adds(deep, self.cases[0])]
        elif not self.is_family:
            self.verdict.summary += what_it_did(deep)
            self.set_beside_base(deep, budget, given)
            self.verdict.summary += how_it_ends(deep)

    def set_beside_base(self, deep: Deep, budget: Budget, given: set[str]) -> None:
        """Rules are compared under the same options. A file that only sets some is compared with the defaults."""
        case, has_rules = deep.case, changes_rules(deep.case)
        values = {name: option.default for name, option in case.rules.fixed.items()} | case.engine.options
        kept = {name: value for name, value in values.items() if has_rules or name in ("players", *given)}
        if self.base and (base := base_engine(self.base, kept)):
            differences = Differences(deep, base, self.stop)
            differences.gather(budget.at_random + budget.greedily)
            self.verdict.summary += contrasts(differences)
            is_rare = any(one.how == "never reached" for one in unseen(case))
            if has_rules and not is_rare and not may_differ_unseen(case, self.base) and not self.verdict.diagnostics:
                self.is_like_base = differences.is_none_at_all(budget)

    def conclude(self) -> None:
        verdict = self.verdict
        verdict.doubt(self.constants.findings())
        if not verdict.sound or not self.cases or self.is_family:
            return
        first, *others = self.cases
        with suppress(RulesError):
            verdict.doubt(doubts(first))
            verdict.doubt(Idle(first, verdict.diagnostics).findings())
            # Under another choice, only what that choice switches on is judged.
            judged = first.own_spans
            for case in others:
                verdict.doubt(found for found in doubts(case) if marks_of(found).span not in judged)
                idle = Idle(case, verdict.diagnostics).findings()
                verdict.doubt(found for found in idle if marks_of(found).span not in judged)
            verdict.doubt(idle_settings(first))
            verdict.doubt(leftovers(first))
        if self.base and self.is_like_base and not verdict.diagnostics:
            verdict.doubt([plays_alike(first, self.base)])
        verdict.unseen = unseen_in_all(self.cases)


def _part(engine: Engine, lacks: list[str]) -> str:
    if "round" in lacks and "deck" not in lacks and not engine.rules.merged.top.root.keys.keys() & {"zones", "moves"}:
        return f"a deck of {len(engine.cards)} cards"
    needs = {"deck": "a deck", "round": "a round", "players": "`players`", "stock": "a `stock`"}
    return f"a family, which needs {listing(map(needs.__getitem__, lacks), 'and')} to be played"


def _under(found: Diagnostic, option: Option | None, value: Value | None, rules: Rules) -> Diagnostic:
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
        return replace(
            found,
            message=message,
            help=found.help or f"if this game cannot have `{spell(value)}`, take it out of the option's `choices`",
        )
    edits = adding_under(rules.merged.top.root, "set", {option.name: spell(option.default)})
    return with_edits(replace(found, severity="warning", message=message, help=help), edits)
