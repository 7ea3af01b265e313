"""Commands for people who write rule files."""

import json
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from cardrules_dsl.common.extras import needs_extra
from cardrules_dsl.diagnostics.findings import RulesError, extent
from cardrules_dsl.diagnostics.wording import did_you_mean, listing, quote
from cardrules_dsl.loading import read_rules

from .._authoring.formats import all_in_full, full, github
from .._authoring.validate import validate as judge
from .._authoring.verdict import Verdict
from .._terminal.output import say, warn
from .._words.for_authors import counted
from .status import FAULT, FINE, WRONG_USAGE, UsageError, status_of
from .values import read_settings


def validate(arguments: Namespace) -> int:
    verdicts, status = list[Verdict](), FINE
    settings = read_settings(arguments.set)
    for file in arguments.files:
        verdict = judge(file, arguments.rounds, settings)
        if not verdict.sound and status_of(RulesError(verdict.diagnostics)) == WRONG_USAGE:
            warn(*all_in_full(verdict.diagnostics))
            status = WRONG_USAGE
            continue
        verdicts.append(verdict)
        if arguments.format == "full":
            say(*(line for found in verdict.diagnostics for line in (*full(found), "")), *verdict.said())
        elif arguments.format != "json":
            say(*map(str if arguments.format == "concise" else github, verdict.diagnostics))
    found = [found for verdict in verdicts for found in verdict.diagnostics]
    if arguments.format == "json":
        files = [_as_data(verdict) for verdict in verdicts]
        say(json.dumps({"diagnostics": [one.to_dict() for one in found], "files": files}, indent=2))
    elif arguments.format == "full" and found:
        errors = sum(one.severity == "error" for one in found)
        counts = [
            counted(count, what) for count, what in ((errors, "error"), (len(found) - errors, "warning")) if count
        ]
        files_at_fault = counted(sum(bool(verdict.diagnostics) for verdict in verdicts), "file")
        say(f"{listing(counts, 'and')} in {files_at_fault}; `cardrules explain {found[0].code}` shows a worked example")
    fails = bool(found) if arguments.strict else not all(verdict.sound for verdict in verdicts)
    return status or (FAULT if fails else FINE)


def _as_data(verdict: Verdict) -> dict[str, object]:
    names = ("file", "rounds", "settings", "untried", "cut_short", "unreached", "summary", "part")
    unseen = [{"how": one.how, "what": one.what, **extent(one.span)} for one in verdict.unseen]
    return {**{name: getattr(verdict, name) for name in names}, "unseen": unseen}


def test(arguments: Namespace) -> int:
    from .._api.examples import run_examples

    status = FINE
    for file in arguments.files:
        try:
            outcomes = list(run_examples(read_rules(file)))
        except RulesError as error:
            (say if status_of(error) == FAULT else warn)(*all_in_full(error.diagnostics))
            status = max(status, status_of(error))
            continue
        failed = [outcome for outcome in outcomes if outcome.mismatches]
        for outcome in failed:
            for wrong in outcome.mismatches:
                say(f"{wrong.span}: failed: {outcome.title.text} ({wrong.what})")
                say(f"  expected: {wrong.expected}", f"  actual:   {wrong.actual}")
        tally = f"{counted(len(outcomes) - len(failed), 'example')} passed" + (
            f", {len(failed)} failed" if failed else ""
        )
        say(f"{file}: {tally if outcomes else 'no examples'}")
        status = max(status, FAULT if failed else FINE)
    return status


def new(arguments: Namespace) -> int:
    from .._authoring.scaffold import write_variant

    settings = read_settings(arguments.set)
    try:
        write_variant(Path(arguments.file), arguments.game, settings)
    except ValueError as error:
        raise UsageError(str(error)) from None
    say(f"Wrote {arguments.file}. Edit it, check it with `cardrules validate`, and play it with `cardrules play`.")
    return FINE


def lsp(arguments: Namespace) -> int:
    if not find_spec("pygls"):
        raise UsageError(needs_extra("the language server", "editor"))
    from .._editor.server import serve

    serve()
    return FINE


def schema(arguments: Namespace) -> int:
    from .._authoring.scaffold import schema_text

    print(schema_text(), end="")
    return FINE


def explain(arguments: Namespace) -> int:
    from .._authoring.explanations import explanations, page

    known = explanations()
    if arguments.code is None:
        say(*(f"{code:<18}{one['title']}" for code, one in known.items()))
        return FINE
    code = arguments.code.lower().removeprefix("error[").removeprefix("warning[").removesuffix("]")
    if code not in known:
        raise UsageError(
            f"there is no code {quote(code)}; {did_you_mean(code, known) or '`cardrules explain` lists them'}"
        )
    say(*page(code))
    return FINE
