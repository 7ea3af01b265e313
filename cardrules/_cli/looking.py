"""Commands that answer questions about a game."""

import io
import json
import shutil
import sys
from argparse import Namespace
from typing import Any

from cardrules_dsl.checking.whole_game import read_expression, read_rules
from cardrules_dsl.diagnostics.findings import listing, refuse
from cardrules_dsl.diagnostics.source import Source, Span
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.model.rules import Counter
from cardrules_dsl.model.terms import with_rules_used
from cardrules_dsl.reading.files import bundled_games
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.asking.reasons import Asker
from cardrules_interpreter.compiling.sites import Fault

from .._api.arranging import lay_out, read_given
from .._api.game import Game
from .._api.rounds import round_of
from .._authoring.examples import score_as_it_stands
from .._authoring.rules_sheet import rules_sheet
from .._terminal.output import UsageError, say
from .._words.names import Words
from .._words.score_sheet import aligned, compared, score_rows
from . import FINE
from .arguments import load_game


def version(arguments: Namespace) -> int:
    from importlib.metadata import version

    say(f"cardrules {version('cardrules')}")
    return FINE


def completion(arguments: Namespace) -> int:
    from argcomplete.shell_integration import shellcode

    print(shellcode(["cardrules"], shell=arguments.shell))
    return FINE


def list_games(arguments: Namespace) -> int:
    games = []
    for id in bundled_games():
        rules = read_rules(id)
        seats = rules.options["players"]
        games.append(
            {
                "id": id,
                "name": rules.name,
                "family": rules.book.inherited_text("family"),
                "players": seats.default,
                "player_counts": sorted(seats.choices),
                "about": rules.book.top.root.text("about"),
            }
        )
    games.sort(key=lambda game: str(game["family"]))
    if arguments.json:
        say(json.dumps(games, indent=2))
    else:
        rows = [[str(g["id"]), str(g["family"]), _counts(g["player_counts"]), str(g["about"])] for g in games]
        say(*aligned([["GAME", "FAMILY", "PLAYERS", "ABOUT"], *rows], left=4))
    return FINE


def _counts(counts: Any) -> str:
    run = len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1
    return f"{counts[0]} to {counts[-1]}" if run else listing(counts)


def show(arguments: Namespace) -> int:
    game = load_game(arguments.game, arguments.set)
    if arguments.merged:
        # It is a rule file, which must not lose letters to the terminal's encoding.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        say(merged_text(game._rules, game.options).rstrip("\n"))
    else:
        say(*rules_sheet(game, max(60, min(shutil.get_terminal_size((100, 24)).columns, 120))))
    return FINE


def _position(game: Game, words: list[str]) -> tuple[list[int], dict[str, Any]]:
    given = {
        name.strip(): [part.strip() for part in value.split("/")]
        for name, _, value in (w.partition("=") for w in words if "=" in w)
    }
    if piles := [part.strip() for word in words if "=" not in word for part in word.split("/")]:
        if len(piles) > game.sides:
            raise UsageError(f"there are {game.sides} sides and {len(piles)} piles; put each pile in quotes")
        given["won"] = piles
    try:
        arguments = read_given(game._spelling, given)
        return lay_out(game._spelling, **arguments), arguments
    except ValueError as error:
        raise UsageError(str(error)) from None
    except Fault as fault:
        raise game._program.blame(fault) from None


def score(arguments: Namespace) -> int:
    game = load_game(arguments.game, arguments.set)
    if not arguments.position:
        raise UsageError(f'give each side\'s won cards, as in: cardrules score GAME "{" ".join(game.cards[:3])}" rest')
    core, given = _position(game, arguments.position)
    sheet, rules = score_as_it_stands(game, core), game._rules
    rows = score_rows(
        Words(game, [""] * game.players, game.sides),
        round_of(game._program, sheet),
        None,
        compared(game._program, sheet),
    )
    say(*aligned([["", *(f"Pile {side + 1}" for side in range(game.sides))], *rows[1:]]))
    live = set(game._program.live_lines)
    terms = [t for i in rules.scoring if i.entry in live for t in (i.when, i.points, *i.most) if t]
    terms += [t for line in rules.settling if line.entry in live for t in (line.when, line.becomes) if t]
    used = {part.value for term in with_rules_used(terms) for part in term.walk() if part.op == "counter"}
    if missing := sorted(_how_to_give(game, counter) for counter in used if counter.name not in given["counters"]):
        say("", f"The score also depends on what was not given: {' '.join(missing)}")
    return FINE


def _how_to_give(game: Game, counter: Counter) -> str:
    one = {"seat": "SEAT", "number": "N"}.get(counter.type.kind, "VALUE")
    return f"{counter.name}={'/'.join([one] * game._program.layout.owners(counter.owner))}"


def evaluate(arguments: Namespace) -> int:
    game, text = load_game(arguments.game, arguments.set), arguments.expression
    scalar = Scalar(Span(Source("expression", text), 0, len(text)), text)
    if not text.strip():
        refuse("syntax", "the expression is empty")
    term = read_expression(game._rules, scalar)
    core, given = _position(game, arguments.position)
    try:
        value = Asker(game._program, core, given.get("player", 0)).value(term)
    except Fault as fault:
        raise game._program.blame(fault) from None
    say(game._spelling.text(term.type, value, "\n"))
    return FINE
