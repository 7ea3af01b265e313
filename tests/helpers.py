import random
import re
from functools import cache
from pathlib import Path

import pytest

import cardrules
from cardrules_dsl.loading import read_rules
from cardrules_dsl.reading.files import bundled_games

ROOT = Path(__file__).resolve().parent.parent
GAMES = bundled_games()
EXAMPLES = sorted(str(path) for path in (ROOT / "examples").glob("*.yaml"))

# Between them these use every family and construct.
TYPICAL = ("scopa", "felifuda", "hearts", "belote", "cassino", "tarot", "cribbage", "crazy-eights")

_SHORTENING = ("rounds", "target", "largest_hand")

_rules = cache(read_rules)


@cache
def game(name, **options):
    """Like cardrules.load, but each file is read once."""
    return cardrules.Game(_rules(name), options)


def sampled(names=GAMES, quick=TYPICAL):
    """The cases of a dear test. Those that are not `quick` wait for the slow suite."""
    return [pytest.param(name, marks=[pytest.mark.slow] * (name not in quick), id=Path(name).stem) for name in names]


def shortened(name, size):
    """Return the options of a short match."""
    return {key: max(size, 3) if key == "largest_hand" else size for key in _SHORTENING if key in _rules(name).options}


def texts(match):
    return sorted(str(move) for move in match.moves())


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def random_play(match, seed=0, most=100_000):
    """Yield the match before each move of random play."""
    chance = random.Random(seed)
    for _ in range(most):
        if match.over:
            return
        yield match
        match.play(chance.choice(match.moves()))


def program_of(game):
    return game._engine._codec.program


def history(match):
    return list(match._position.history())


def grown(text, forms, chance, depth):
    """Put one of its forms in place of each <WORD>. Those before the `;` end the nesting."""

    def form(found):
        leaves, branches = forms[found[1]].split(" ; ")
        choices = branches if depth > 0 and chance.random() < 0.8 else leaves
        return grown(chance.choice(choices.split(" | ")), forms, chance, depth - 1)

    return re.sub("<([A-Z]+)>", form, text)


def single_changes(name):
    """Yield no options at all, then each other choice of each option, and for a number the nearest and the farthest."""
    yield {}
    for option in _rules(name).options.values():
        numbers = (option.default + 1, max(option.least, -1), min(option.most, 1000)) if not option.choices else ()
        values = option.choices or sorted({n for n in numbers if option.least <= n <= option.most})
        yield from ({option.name: value} for value in values if value != option.default)


def signs(*cards):
    """Write ids as a table shows them in English."""
    return " ".join(cards).translate(str.maketrans("DHSC", "♦♥♠♣"))
