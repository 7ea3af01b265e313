"""The commands and their flags."""

import argparse
import os
from collections.abc import Callable, Sequence
from typing import Any

from cardrules_dsl.diagnostics.wording import listing, quote
from cardrules_dsl.loading import read_rules
from cardrules_dsl.reading.files import bundled_games
from cardrules_dsl.reading.nodes import whole_number

from .._words.language import known_languages

_GAME = "a bundled game, or a path that ends in .yaml or .yml"
_POSITION = """\
NAME=VALUE gives a zone, a counter, player, dealer, round or scores. Where each
player or side has one, put / between them: hand="7D 2C/KS" sweeps=1/0.
A pile called rest holds every card that is not named elsewhere."""

_BOTS = "easy, normal, hard, random, greedy, flat, search, search:PLAYOUTS or search:SECONDS (such as search:0.5s)"


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = whole_number(text)
        if number is None or not least <= number <= most:
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}, not {quote(text)}")
        return number

    return read


def _complete_game(prefix: str, **_: Any) -> list[str]:
    from argcomplete.completers import FilesCompleter

    return [*bundled_games(), *FilesCompleter(("yaml", "yml"))(prefix)]


def _complete_option(parsed_args: argparse.Namespace, **_: Any) -> list[str]:
    from cardrules_dsl.model.options import spell

    options = read_rules(parsed_args.game if isinstance(parsed_args.game, str) else parsed_args.game[0]).options
    return [f"{name}={value}" for name, option in options.items() for value in map(spell, option.choices or [""])]


def _completes(action: argparse.Action, completer: Callable[..., list[str]]) -> None:
    action.completer = completer  # type: ignore[attr-defined]


def _takes_game(parser: argparse.ArgumentParser, name: str = "game", **how: Any) -> None:
    how = {"metavar": "GAME", "help": _GAME} | how
    _completes(parser.add_argument(name, **how), _complete_game)
    help = "give an option a value; can be repeated"
    _completes(
        parser.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help=help), _complete_option
    )


def _takes_language(parser: argparse.ArgumentParser, default: object = argparse.SUPPRESS) -> None:
    help = f"the language to speak: {listing(known_languages())} (by default CARDRULES_LANG, then the locale)"
    action = parser.add_argument("--lang", metavar="LANGUAGE", default=default, help=help)
    _completes(action, lambda **_: known_languages())


def _takes_matches(parser: argparse.ArgumentParser, seats: str) -> None:
    add = parser.add_argument
    add("--matches", type=_whole(1, 10**12), default=1000, metavar="N", help="how many to play (default 1000)")
    add("--seats", metavar="BOT,BOT", help=f"{_BOTS} (default {seats})")
    add("--no-rotate", action="store_true", help="keep each bot in its seat, instead of moving them round")
    add("--seed", type=int, metavar="N", help="makes the results repeat")
    add(
        "--jobs",
        type=_whole(0, 1024),
        nargs="?",
        const=0,
        default=1,
        metavar="N",
        help="processes to use; with no number, one for each core",
    )
    add(
        "--engine",
        choices=("auto", "python", "native"),
        default="auto",
        help="auto takes the one that should finish first",
    )
    help = "also study so many deals (200 with no number) for luck, decisions, habits and the worth of each card"
    add("--study", type=_whole(0, 10**9), nargs="?", const=200, default=0, metavar="N", help=help)
    add("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add("--json", action="store_true", help="print the figures as JSON")
    add("--csv", nargs="?", const="-", metavar="FILE", help="write the figures as CSV; with no file, print them")
    add("--html", metavar="FILE", help="write a report with plots")


def build_parser() -> argparse.ArgumentParser:
    about = "Card game rules as data. With no command, opens a menu of games."
    parser = argparse.ArgumentParser(prog="cardrules", description=about, epilog="Try: cardrules play scopa")
    parser.add_argument("--version", action="store_true", help="print the version")
    _takes_language(parser, None)
    parser.set_defaults(run="playing:menu")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, help: str, epilog: str | None = None) -> argparse.ArgumentParser:
        layout = argparse.RawDescriptionHelpFormatter
        sub = commands.add_parser(
            name, help=help, description=help, epilog=epilog, formatter_class=layout, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        return sub

    plain = "use lines of text and a prompt, not the full screen"
    sub = command("list", "reading:list_games", "list the bundled games")
    sub.add_argument("--json", action="store_true", help="print a JSON list")

    sub = command("rules", "reading:rules", "print a game's rule book")
    _takes_game(sub)
    sub.add_argument("--format", choices=("text", "markdown", "html"), default="text")

    sub = command("play", "playing:play", "play a match")
    _takes_game(sub)
    sub.add_argument(
        "--seats",
        metavar="SEAT,SEAT",
        help=f"human, {_BOTS}; repeats to fill the table",
    )
    sub.add_argument("--names", metavar="NAME,NAME", help="name the seats; by default, the points of the compass")
    sub.add_argument("--seed", type=int, metavar="N", help="fixes the shuffles and the bots' choices")
    sub.add_argument("--save", metavar="FILE", help="save here after every move")
    sub.add_argument("--overwrite", action="store_true", help="let --save replace a file that exists")
    sub.add_argument("--plain", action="store_true", help=plain)

    sub = command("resume", "playing:resume", "go on with a saved match")
    sub.add_argument(
        "file", nargs="?", metavar="FILE", help="by default, the latest unfinished match that had no --save"
    )
    sub.add_argument("--plain", action="store_true", help=plain)

    sub = command("replay", "replaying:replay", "check a saved match and show it")
    sub.add_argument("file", metavar="FILE")
    sub.add_argument(
        "--seat", type=_whole(0, 99), metavar="N", help="show only what this seat saw; by default all cards are open"
    )

    sub = command("serve", "serving:serve", "serve tables to browsers, on this computer or on phones")
    help = "games or rule files to put first in the lobby"
    _completes(sub.add_argument("game", nargs="*", metavar="GAME", help=help), _complete_game)
    help = "the port (default 7352); 0 picks a free one"
    sub.add_argument("--port", type=_whole(0, 65535), default=7352, metavar="N", help=help)
    help = "the address to listen on; 0.0.0.0 lets in your whole network (default: this computer alone)"
    sub.add_argument("--host", default="127.0.0.1", metavar="ADDRESS", help=help)
    sub.add_argument("--url", metavar="URL", help="the address that guests use, if a proxy or another name is in front")
    sub.add_argument("--no-open", action="store_true", help="do not open the browser")

    sub = command("new", "writing:new", "start a variant")
    sub.add_argument("file", metavar="FILE")
    _takes_game(sub, "--from", dest="game", required=True, help="a bundled game, family or deck, or a rule file")

    sub = command("validate", "writing:validate", "check rule files")
    _completes(sub.add_argument("files", nargs="+", metavar="FILE"), _complete_game)
    help = "check under this value of an option; can be repeated"
    sub.add_argument("--set", action="append", default=[], metavar="OPTION=VALUE", help=help)
    sub.add_argument("--strict", action="store_true", help="fail on warnings too")
    sub.add_argument("--format", choices=("full", "concise", "json", "github"), default="full")
    sub.add_argument(
        "--rounds", type=_whole(1, 10**9), metavar="N", help="rounds of trial play under the default options"
    )
    sub.add_argument("--no-play", action="store_const", const=0, dest="rounds", help="only read the rules")

    sub = command("test", "writing:test", "run the examples in rule files")
    _completes(sub.add_argument("files", nargs="+", metavar="FILE"), _complete_game)

    sub = command("score", "scoring:score", "score piles of won cards, item by item", _POSITION)
    _takes_game(sub)
    sub.add_argument(
        "position", nargs="*", metavar="PILE|NAME=VALUE", help='each side\'s won cards, such as "7D 7C 2H"'
    )

    sub = command("eval", "looking:evaluate", "show the value of an expression in a position", _POSITION)
    _takes_game(sub)
    sub.add_argument("expression", metavar="EXPRESSION")
    sub.add_argument("position", nargs="*", metavar="NAME=VALUE", help='such as hand=7D table="7C 4H 3S"')

    sub = command("show", "looking:show", "list a game's exact rules, for authors")
    _takes_game(sub)
    sub.add_argument("--merged", action="store_true", help="print one rule file with all that it extends merged in")

    sub = command("explain", "writing:explain", "explain a diagnostic, with a wrong and a right example")
    sub.add_argument("code", nargs="?", metavar="CODE", help="with none, lists the codes")

    sub = command("lsp", "writing:lsp", "serve an editor, as a language server on standard input and output")
    sub.add_argument("--stdio", action="store_true", help="changes nothing; some editors pass it")

    command("schema", "writing:schema", "print the JSON Schema of rule files")

    sub = command("simulate", "measuring:simulate", "play bots against each other and report")
    _takes_game(sub)
    _takes_matches(sub, "random for each side")

    sub = command("compare", "measuring:compare", "play variants on the same deals, side by side")
    _takes_game(sub, nargs="+")
    sub.add_argument("--vary", action="append", default=[], metavar="OPTION=A,B", help="try each of these values")
    _takes_matches(sub, "greedy")
    help = "matches of search against greedy, to measure skill; 0 for none (default a fifth of --matches)"
    sub.add_argument("--skill-matches", type=_whole(0, 10**12), metavar="N", help=help)

    sub = command("completion", "looking:completion", "print the script that sets up completion in a shell")
    sub.add_argument("shell", choices=("bash", "zsh", "fish", "powershell"))
    for name in ("list", "rules", "play", "resume", "replay", "serve", "score", "eval"):
        _takes_language(commands.choices[name])
    return parser


def read_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = build_parser()
    if "_ARGCOMPLETE" in os.environ:
        import argcomplete

        argcomplete.autocomplete(parser)
    arguments, rest = parser.parse_known_args(argv)
    # argparse gives up on a list of plain arguments once a flag has interrupted it.
    lists = [
        value for name in ("position", "files", "game") if isinstance(value := getattr(arguments, name, None), list)
    ]
    if rest and (not lists or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    for word in rest:
        lists[0].append(word)
    if arguments.version:
        arguments.run = "looking:version"
    return arguments
