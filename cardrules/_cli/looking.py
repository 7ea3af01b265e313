"""Commands that answer questions about a game."""

import io
import json
import shutil
import sys
from argparse import Namespace
from typing import Any

from cardrules_dsl.diagnostics.findings import refuse
from cardrules_dsl.diagnostics.source import Source, Span
from cardrules_dsl.diagnostics.wording import listing
from cardrules_dsl.loading import obstacle_to_reading, read_expression, read_rules
from cardrules_dsl.merging.one_file import merged_text
from cardrules_dsl.model import terms
from cardrules_dsl.model.holders import Counter
from cardrules_dsl.model.terms import walk, with_rules_used
from cardrules_dsl.reading.files import bundled_games
from cardrules_dsl.reading.nodes import Scalar
from cardrules_interpreter.engine import OpenBoard, value_on

from .._api.arranging import read_arrangement, read_given
from .._api.game import Game, engine_of, spelling_of
from .._api.spelling import written
from .._authoring.rules_sheet import rules_sheet
from .._terminal.output import say
from .._words.names import Words
from .._words.score_sheet import aligned, score_rows
from .arguments import load_game
from .status import FINE, UsageError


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
                "family": rules.merged.inherited_text("family"),
                "players": seats.default,
                "player_counts": sorted(seats.choices),
                "about": rules.merged.top.root.text("about"),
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
    engine = engine_of(load_game(arguments.game, arguments.set))
    if not arguments.merged:
        say(*rules_sheet(engine, max(60, min(shutil.get_terminal_size((100, 24)).columns, 120))))
        return FINE
    text = merged_text(engine.rules, engine.options)
    if (why := obstacle_to_reading(text)) is not None:
        refuse("limit", f"these rules cannot be written as one file: {why}", engine.rules.merged.top.base)
    # It is a rule file, which must not lose letters to the terminal's encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    say(text.rstrip("\n"))
    return FINE


def _position(game: Game, words: list[str]) -> tuple[OpenBoard, dict[str, Any]]:
    given = {
        name.strip(): [part.strip() for part in value.split("/")]
        for name, _, value in (w.partition("=") for w in words if "=" in w)
    }
    if piles := [part.strip() for word in words if "=" not in word for part in word.split("/")]:
        if len(piles) > game.sides:
            raise UsageError(f"there are {game.sides} sides and {len(piles)} piles; put each pile in quotes")
        given["won"] = piles
    try:
        arguments = read_given(spelling_of(game), given)
        return engine_of(game).arrange(read_arrangement(spelling_of(game), **arguments)), arguments
    except ValueError as error:
        raise UsageError(str(error)) from None


def score(arguments: Namespace) -> int:
    game = load_game(arguments.game, arguments.set)
    if not arguments.position:
        raise UsageError(f'give each side\'s won cards, as in: cardrules score GAME "{" ".join(game.cards[:3])}" rest')
    board, given = _position(game, arguments.position)
    engine = engine_of(game)
    rows = score_rows(Words(engine, [""] * game.players, game.sides), board.score_now(), None)
    say(*aligned([["", *(f"Pile {side + 1}" for side in range(game.sides))], *rows[1:]]))
    scored = [term for line in engine.rules.lines if line.entry in engine.lines.values() for term in line.terms]
    used = {
        part.counter for term in with_rules_used(scored) for part in walk(term) if isinstance(part, terms.CounterValue)
    }
    if missing := sorted(_how_to_give(game, counter) for counter in used if counter.name not in given["counters"]):
        say("", f"The score also depends on what was not given: {' '.join(missing)}")
    return FINE


def _how_to_give(game: Game, counter: Counter) -> str:
    one = {"seat": "SEAT", "number": "N"}.get(counter.type.kind, "VALUE")
    return f"{counter.name}={'/'.join([one] * len(engine_of(game).shares(counter)))}"


def evaluate(arguments: Namespace) -> int:
    game, text = load_game(arguments.game, arguments.set), arguments.expression
    scalar = Scalar(Span(Source("expression", text), 0, len(text)), text)
    if not text.strip():
        refuse("syntax", "the expression is empty")
    term = read_expression(engine_of(game).rules, scalar)
    board, given = _position(game, arguments.position)
    say(written(term.type, value_on(board, term, given.get("player", 0)), "\n"))
    return FINE
