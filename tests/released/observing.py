"""What a release promised, seen through its public API alone, so that the same code can watch any release.

Long runs of values are kept as digests. Data that may gain keys is first cut down to the keys that the release had.
"""

import contextlib
import csv
import hashlib
import io
import json
import sys
from unittest import mock

import cardrules
from cardrules.__main__ import main
from cardrules.pettingzoo import env

SEED = 20261225
MOVES = 220
_NAMED = ("/items", "/zones", "/histograms/rounds_per_match", "/histograms/choices_per_turn")
_FOR_PEOPLE = {"seconds", "about", "message", "help", "notes", "label", "unreached"}


def digest(values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]


def _path(path, data, key):
    """Each kind of event has keys of its own. Under `_NAMED`, the keys are themselves data, and may not change."""
    return f"{path}{data.get('event', '')}/{'*' if path.endswith(_NAMED) else key}"


def keys_in(data, path=""):
    if isinstance(data, dict):
        paths = [(_path(path, data, key), value) for key, value in data.items()]
        return {path for path, _ in paths}.union(*(keys_in(value, path) for path, value in paths))
    return set().union(*(keys_in(item, path) for item in data)) if isinstance(data, list) else set()


def cut_to(keys, data, path=""):
    if isinstance(data, dict):
        paths = {key: _path(path, data, key) for key in data}
        return {key: cut_to(keys, data[key], path) for key, path in paths.items() if path in keys}
    return [cut_to(keys, item, path) for item in data] if isinstance(data, list) else data


def play_on(match, most=MOVES):
    """Let `random` and `greedy` take turns. Return the digests that must stay, and the views, which may gain."""
    bots, deals, legal, made, views = [cardrules.bot("random"), cardrules.bot("greedy")], [], [], [], []
    zones = match.view(0).to_dict()["zones"]
    piles = [
        (zone, owner) for zone, told in zones.items() for owner in (range(len(told)) if type(told) is list else [None])
    ]
    for number in range(most):
        if match.over:
            break
        deals.append([match.player, match.dealer, *(match.cards(*pile) for pile in piles)])
        legal.append([[str(move), move.name, move.cards, move.takes, move.value] for move in match.moves()])
        if number % 7 == 0:
            views.append(match.view(number % match.game.players).to_dict())
        move = bots[number % 3 > 0].choose(match.view(match.player), (SEED + number) * 2654435761 % 2**32)
        made.append(str(move))
        match.play(move)
    exact = {
        "first moves": ", ".join(made[:4]),
        "cards": digest(deals),
        "legal moves": digest(legal),
        "moves made": digest(made),
        "rounds": digest([[one.number, one.points, one.items] for one in match.rounds]),
        "result": [match.scores, match.winners],
    }
    return exact, {"views": views}


def simulated(game):
    results = {}
    for name, seats, matches in (("random play", ["random"], 3), ("greedy play", ["greedy", "random"], 1)):
        data = cardrules.simulate(game, seats, matches=matches, seed=SEED, engine="python").to_dict()
        results[name] = {**data, "seconds": None}
    return results


def environment(game):
    table, seen = env(game).unwrapped, []
    table.reset(seed=SEED)
    for step in range(60):
        observed = table.observe(table.agent_selection)
        seen.append([table.agent_selection, observed["observation"].tolist(), observed["action_mask"].tolist()])
        if not len(allowed := observed["action_mask"].nonzero()[0]):
            break
        table.step(allowed[step % len(allowed)])
    parts = {name: [part.start, part.stop] for name, part in table.observation_parts.items()}
    return {"actions": digest(table.action_names), "observation parts": digest(parts), "observations": digest(seen)}


def of_game(name, options):
    game = cardrules.load(name, options)
    exact, gaining = play_on(game.start(SEED))
    return {**exact, **environment(game)}, {**gaining, **simulated(game)}


def of_rules(path):
    return play_on(cardrules.load(path).start(SEED), 120)


def of_save(path):
    return play_on(cardrules.resume(path), 60)


def run(*arguments):
    out = io.StringIO()
    with mock.patch.object(sys, "argv", ["cardrules", *map(str, arguments)]), contextlib.redirect_stdout(out):
        return main(), out.getvalue()


def of_command(line):
    """Timings, and text for people, are no part of the promise."""
    status, out = run(*line.split())
    if "--csv" in line:
        rows = csv.DictReader(io.StringIO(out))
        data = {}
        for row in rows:
            data.setdefault(row["figure"], []).append({**row, "label": None})
    else:
        data = json.loads(out, object_hook=lambda found: found | dict.fromkeys(found.keys() & _FOR_PEOPLE))
    return {"status": status}, {"output": {one["id"]: one for one in data} if line.startswith("list") else data}
