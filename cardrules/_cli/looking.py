"""Commands that answer an author's questions about a game."""

import shutil
from argparse import Namespace

from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.diagnostics.source import Source, Span
from cardrules_dsl.loading import obstacle_to_reading, read_expression
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.engine import value_on

from .._api.game import engine_of
from .._api.spelling import written
from .._authoring.rules_sheet import rules_sheet
from .._terminal.output import as_file, say
from .status import FINE
from .values import language_of, load_game, read_position


def version(arguments: Namespace) -> int:
    from importlib.metadata import version

    say(f"cardrules {version('cardrules')}")
    return FINE


def completion(arguments: Namespace) -> int:
    from argcomplete.shell_integration import shellcode

    print(shellcode(["cardrules"], shell=arguments.shell))
    return FINE


def show(arguments: Namespace) -> int:
    engine = engine_of(load_game(arguments.game, arguments.set))
    if not arguments.merged:
        say(*rules_sheet(engine, max(60, min(shutil.get_terminal_size((100, 24)).columns, 120))))
        return FINE
    text = merged_text(engine.rules, engine.options)
    if (why := obstacle_to_reading(text)) is not None:
        refuse("limit", f"these rules cannot be written as one file: {why}", engine.rules.merged.top.base)
    as_file(text.rstrip("\n"))
    return FINE


def evaluate(arguments: Namespace) -> int:
    game, text = load_game(arguments.game, arguments.set, language_of(arguments)), arguments.expression
    scalar = Scalar(Span(Source("expression", text), 0, len(text)), text)
    if not text.strip():
        refuse("syntax", "the expression is empty")
    term = read_expression(engine_of(game).rules, scalar)
    board, given = read_position(game, arguments.position)
    say(written(term.type, value_on(board, term, given.get("player", 0)), "\n"))
    return FINE
