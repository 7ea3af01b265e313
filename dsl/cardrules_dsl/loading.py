"""The front door of the language: a game's name or path -> checked rules, or a RulesError with all that is wrong."""

from collections.abc import Callable
from functools import partial

from . import limits
from .checking.expressions import Expressions
from .checking.names import Frame, Names
from .checking.whole_game import WholeGame
from .diagnostics.findings import Report, RulesError, brought_home, refuse
from .diagnostics.source import Source
from .merging.inherit import merge
from .merging.stand_ins import decks_to_try, lacking, with_stand_ins
from .model.rules import Rules
from .model.terms import Term
from .reading.files import Bundle, RuleFile, Unsaved, bundled_name, read_files
from .reading.nodes import Scalar


def read_rules(name: str | Source | Bundle, unsaved: Unsaved | None = None) -> Rules:
    report = Report()
    return _checked(lambda: read_files(name, report, unsaved), report)


def _checked(read: Callable[[], list[RuleFile]], report: Report) -> Rules:
    files: list[RuleFile] = []
    try:
        files += read()
        try:
            rules = WholeGame(merge(files, report), report).rules()
            if "words" in files[-1].root:
                from .checking.words import check_words

                check_words(rules, report)
                report.stop_on_errors()
            return rules
        except RecursionError:
            refuse("limit", "with the rules that they change, these are nested too deeply", files[-1].base)
    except RulesError as error:
        found = report.with_those_of(error)
        raise RulesError([brought_home(one, files[-1].base) for one in found] if files else found) from None


def read_part(name: str, unsaved: Unsaved | None = None) -> tuple[Rules, list[str]]:
    """Read a file that need not be a whole game, as a deck or a family is not. Also return what it lacks.

    Stand-ins make up for that. Of the bundled decks, the one that suits the rules best stands in.
    """
    try:
        return read_rules(name, unsaved), []
    except RulesError:
        if not (lacks := lacking(name, unsaved)):
            raise
    tried: list[RulesError] = []
    for deck in decks_to_try(lacks):
        try:
            report = Report()
            return _checked(partial(with_stand_ins, name, unsaved, lacks, deck, report), report), lacks
        except RulesError as error:
            tried.append(error)
    raise min(tried, key=lambda error: len(error.diagnostics))


def read_draft(name: str, unsaved: Unsaved) -> tuple[Rules, list[Term]] | None:
    """Read as much as can be of a file that is being typed. Return its rules, which may be faulty, and every term."""
    try:
        report, lacks = Report(), lacking(name, unsaved, in_any_case=True)
        game = WholeGame(merge(with_stand_ins(name, unsaved, lacks, decks_to_try(lacks)[0], report), report), report)
        game.checker.noted = noted = list[Term]()
        return game.rules(despite_errors=True), noted
    except (RulesError, RecursionError):
        return None


def base_of(rules: Rules) -> RuleFile | None:
    """Return the game that a variant is built on. A family or a deck is none."""
    games = [file for file in rules.merged.files[:-1] if "/" not in (bundled_name(file.source) or "")]
    parents = [file for file in rules.merged.top.parents if file in games]
    bundled = [file for file in games if file.source.bundled]
    return parents[0] if len(parents) == 1 else bundled[-1] if bundled else None


def read_base(rules: Rules) -> Rules | None:
    if not (base := base_of(rules)):
        return None
    files, report = [file for file in rules.merged.files if file.source in base.ancestors], Report()
    return WholeGame(merge([*files, base], report), report).rules()


def read_expression(rules: Rules, scalar: Scalar) -> Term:
    """Check an expression from outside the rules, such as one typed at the command line."""
    report = Report()
    term = Expressions(Names.of(rules), report).formula(scalar, Frame(scalar))
    report.stop_on_errors()
    return term


def obstacle_to_reading(merged: str) -> str | None:
    """Say why merged rules would be refused. As one file, rules that are near a limit may pass it."""
    if len(merged.encode(errors="replace")) > limits.FILE_BYTES:
        return f"it would be larger than {limits.FILE_BYTES // 1024} KB"
    try:
        read_rules(Source("merged", merged))
    except RulesError as error:
        return next(found.message for found in error.diagnostics if found.severity == "error")
    return None
