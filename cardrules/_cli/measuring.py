"""Commands that play many matches and report."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from cardrules_dsl.diagnostics.wording import quote_path

from .._api.game import engine_of
from .._simulation.comparison import Variant, Variants
from .._simulation.outcomes import Comparison, Simulation
from .._simulation.page import require_plots
from .._simulation.running import Runner, make_job, plan_comparison, run_comparison, run_simulation
from .._terminal.output import say, warn
from .status import FINE, INTERRUPTED, UsageError
from .values import load_game, read_seats, split_setting

_MOST_VARIANTS = 26


def simulate(arguments: Namespace) -> int:
    game = load_game(arguments.game, arguments.set)
    seats = read_seats(arguments.seats, game) if arguments.seats is not None else None
    job = make_job(game, seats, arguments.matches, arguments.seed, not arguments.no_rotate)
    with _runner(arguments, job.matches + arguments.study) as runner:
        results = run_simulation(job, arguments.study, runner)
    return _report(arguments, Simulation(results), Comparison(Variants([Variant(game.name, results, None)])))


def compare(arguments: Namespace) -> int:
    sweeps = [
        [f"{name}={value}" for value in values.split(",")]
        for name, values in (split_setting(t, "--vary") for t in arguments.vary)
    ]
    variants = list(product(arguments.game, *sweeps))
    if not 2 <= len(variants) <= _MOST_VARIANTS:
        raise UsageError(
            f"compare needs from 2 to {_MOST_VARIANTS} variants: name several games, or use --vary OPTION=A,B"
        )
    games = [load_game(name, [*arguments.set, *settings]) for name, *settings in variants]
    seats = (
        read_seats(arguments.seats, min(games, key=lambda game: game.players)) if arguments.seats is not None else None
    )
    plan = plan_comparison(
        games,
        seats,
        arguments.matches,
        arguments.skill_matches,
        arguments.seed,
        not arguments.no_rotate,
        arguments.study,
    )
    if any(not job.is_study for job in plan[0][1:]) and (
        arguments.engine == "python" or engine_of(games[0]).obstacle()
    ):
        warn("Measuring skill is slow on the Python engine; --skill-matches N plays fewer, and 0 none.")
    with _runner(arguments, sum(job.matches for jobs in plan for job in jobs)) as runner:
        result = Comparison(run_comparison(plan, runner))
    return _report(arguments, result, result)


@contextmanager
def _runner(arguments: Namespace, matches: int) -> Iterator[Runner]:
    """Whatever would stop the report from being written is found before the matches are played."""
    if arguments.json and arguments.csv == "-":
        raise UsageError("--json and --csv cannot both print; give --csv a file")
    if arguments.html == "-":
        raise UsageError("--html needs a file")
    if arguments.html:
        require_plots()
    for path in (Path(name) for name in (arguments.html or None, arguments.csv) if name not in (None, "-")):
        if path.suffix.lower() in (".yaml", ".yml", ".json"):
            raise UsageError(f"a report cannot go to {quote_path(path)}, which is named like a rule file or a save")
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise UsageError(f"cannot write {quote_path(path)}")
    runner = Runner(arguments.engine, arguments.jobs, arguments.scheduler, warn, lambda why: warn(f"warning: {why}"))
    runner.on_unfinished = warn
    if not sys.stderr.isatty():
        yield runner
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # It has no thread of its own, since workers are forked.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as progress:
        task = progress.add_task("Matches", total=matches)
        runner.on_progress = lambda done: progress.update(task, advance=done, refresh=True)
        yield runner


def _report(arguments: Namespace, result: Simulation | Comparison, pictured: Comparison) -> int:
    if arguments.json:
        say(json.dumps(result.to_dict(), indent=2))
    else:
        say(result.to_csv().rstrip("\n") if arguments.csv == "-" else result)
    if arguments.csv not in (None, "-"):
        # Without the mark, spreadsheets misread accents.
        Path(arguments.csv).write_text(result.to_csv(), encoding="utf-8-sig")
    if arguments.html:
        Path(arguments.html).write_text(pictured.to_html(), encoding="utf-8")
    return INTERRUPTED if result.interrupted else FINE
