"""Commands that tell players of games: which there are, and their rule books."""

import json
from argparse import Namespace

from cardrules_dsl.loading import read_rules
from cardrules_dsl.model.rules import Rules
from cardrules_dsl.reading.files import bundled_games

from .._terminal.output import as_file, page_width, say
from .._words.lexicon import game_word
from .._words.score_sheet import aligned
from .status import FINE
from .values import language_of, load_game


def list_games(arguments: Namespace) -> int:
    language, games = language_of(arguments), {id: read_rules(id) for id in bundled_games()}
    games = dict(sorted(games.items(), key=lambda pair: pair[1].merged.inherited_text("family")))
    if arguments.json:
        say(json.dumps([_facts(id, rules) for id, rules in games.items()], indent=2))
        return FINE
    phrase = language.phrase
    rows = [[phrase("GAME"), phrase("FAMILY"), phrase("PLAYERS"), phrase("ABOUT")]]
    for id, rules in games.items():
        counts = language.numbers(sorted(map(int, rules.options["players"].choices)))
        rows.append([id, game_word(rules, "family", language), counts, game_word(rules, "about", language)])
    say(*aligned(rows, left=4))
    return FINE


def _facts(id: str, rules: Rules) -> dict[str, object]:
    seats = rules.options["players"]
    return {
        "id": id,
        "name": rules.name,
        "family": rules.merged.inherited_text("family"),
        "players": seats.default,
        "player_counts": sorted(seats.choices),
        "about": rules.merged.top.root.text("about"),
    }


def rules(arguments: Namespace) -> int:
    from .._book.formats import as_markdown, as_text
    from .._book.page import as_html
    from .._book.writing import rule_book

    language = language_of(arguments)
    book = rule_book(load_game(arguments.game, arguments.set, language), language)
    if arguments.format == "text":
        say(*as_text(book, page_width()))
    else:
        as_file(*(as_html if arguments.format == "html" else as_markdown)(book))
    return FINE
