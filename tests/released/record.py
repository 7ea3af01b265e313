"""Records what a release does, into a folder named after its commit. Run it with that release first on the path.

    python tests/released/record.py COMMIT

The folder's `rules/` and `saves/` are played too. A recording is never made again: it is what later releases keep to.
"""

import json
import os
import random
import sys
from pathlib import Path

import observing
import yaml

COMMANDS = [
    "list --json",
    "simulate scopa --seats greedy,random --matches 20 --seed 1 --engine python --json",
    "simulate belote --matches 5 --seed 1 --engine python --csv",
    "compare scopa --vary napola=false,true --matches 10 --skill-matches 0 --seed 1 --engine python --json",
    "compare whist --vary target=1,3 --matches 6 --skill-matches 0 --seed 1 --engine python --csv",
    "validate mistaken.yaml --format json",
]


def mixed_options(name, seed):
    chance = random.Random(f"{name} {seed}")
    options = yaml.safe_load(observing.run("show", name, "--merged")[1])["options"]
    choices = {
        key: one.get("choices") or [False, True] * (type(one["default"]) is bool) for key, one in options.items()
    }
    return {key: chance.choice(values) for key, values in choices.items() if values}


def cases():
    for game in json.loads(observing.run("list", "--json")[1]):
        for options in ({}, mixed_options(game["id"], 1), mixed_options(game["id"], 2)):
            yield "game", [game["id"], options]
    yield from (("rules", [path.as_posix()]) for path in sorted(Path("rules").glob("*.yaml")))
    yield from (("save", [path.as_posix()]) for path in sorted(Path("saves").glob("*.json")))
    yield from (("command", [line]) for line in COMMANDS)


def record():
    keys, lines = {}, []
    for kind, given in cases():
        exact, gaining = getattr(observing, f"of_{kind}")(*given)
        # Most keys are common to all cases, so each is spelt once, and a case has a bit for each that it had.
        own = sum(1 << keys.setdefault(key, len(keys)) for key in sorted(observing.keys_in(gaining)))
        digests = {name: observing.digest(data) for name, data in gaining.items()}
        lines.append(json.dumps({"kind": kind, "given": given, "keys": f"{own:x}", "seen": exact | digests}))
    Path("cases.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
    Path("keys.json").write_text(json.dumps(list(keys)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    os.chdir(Path(__file__).with_name(sys.argv[1]))
    record()
