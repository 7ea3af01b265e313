"""Rule files that go past a limit or press against one, and a large one that is below them all.

Run this file to measure `validate` on each, in a process of its own.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from cardrules_dsl import limits


def lines(pattern, count, start=0):
    return "".join(pattern.format(n=n, next=n + 1, last=n - 1) + "\n" for n in range(start, start + count))


def scopa(text):
    return {"my.yaml": "extends: scopa\n" + text}


def scored(points, rules=""):
    return scopa(f"scoring:\n  odd:\n    points: {points}\n" + (f"rules:\n{rules}" if rules else ""))


def nested(pattern, depth, inner):
    for n in range(depth):
        inner = pattern.format(inner=inner, n=n)
    return inner


def doubling(first, step, depth=40):
    return f"  {first}\n" + lines(f"  {step}", depth, 1)


def playable(text):
    return scopa(f"change:\n  rules:\n    playable: {text}\n")


def steps(text, more=""):
    return scopa(f"counters: {{n: {{}}, m: {{}}}}\nsteps:\n  odd:\n    after: deal\n    do: {text}\n{more}")


def chain(count):
    files = {f"f{n}.yaml": f"extends: f{n + 1}.yaml\n" for n in range(count)}
    return {**files, "my.yaml": "extends: f0.yaml\n", f"f{count}.yaml": "extends: scopa\n"}


def fan(count, text=""):
    files = {f"f{n}.yaml": "extends: scopa\n" + text.replace("@", str(n)) for n in range(count)}
    return {**files, "my.yaml": f"extends: [{', '.join(files)}]\n"}


def words(count, prefix="w"):
    return " ".join(f"{prefix}{n}" for n in range(count))


def table(count):
    return "\n      by: sweeps\n      else: 0\n" + lines("      {n}: {n}", count)


def large(times):
    """About `times` as much text as the largest bundled game, all of it in use and of the usual kinds."""
    count = 20 * times
    options = lines("  house_rule_{n}: {{default: 1, min: 0, about: What the bonus number {n} is worth}}", count)
    rules = lines(
        "  long_suits_{n}(cards): count(count(cards where suit == s) > {n} mod 7 for each s in suits)\n"
        "  high_cards_{n}: won where value > {n} mod 9 and suit != D",
        count,
    )
    scoring = lines(
        "  bonus_{n}:\n    when: count(high_cards_{n}) >= 2 and long_suits_{n}(won) > 1\n"
        "    points: house_rule_{n} + tally_{n} mod 2",
        count,
    )
    added = lines("  note_{n}: {{after: keep_catch, do: add 1 to tally_{n} when count(taken) > {n} mod 3}}", count)
    counters = lines("  tally_{n}: {{owner: side}}", count)
    return scopa(f"options:\n{options}counters:\n{counters}rules:\n{rules}steps:\n{added}scoring:\n{scoring}")


_HEAVY = "sum(count(all_cards where (value * a.value + b.value) mod 7 > count(table)) for each b in all_cards)"

# Each gives the files, and words from the refusal.
PAST = {
    "file size": (lambda: scopa("# padding\n" * limits.FILE_BYTES), "larger than"),
    "size of a chain": (lambda: fan(20, "# padding\n" * (limits.FILE_BYTES // 100)), "larger than"),
    "brackets": (lambda: scopa("about: " + "[" * 50_000), "levels deep"),
    "indentation": (lambda: scopa("".join(" " * n + "a:\n" for n in range(400))), "levels deep"),
    "values": (lambda: scopa("sources: [" + "a," * 60_000 + "]"), "keys and values"),
    "values of a chain": (lambda: fan(6, "sources: [" + "a," * 10_000 + "]"), "keys and values"),
    "aliases": (lambda: scopa("a0: &a0 [x]\n" + lines("a{n}: &a{n} [*a{last}, *a{last}]", 60, 1)), "alias"),
    "depth of extends": (lambda: chain(limits.EXTENDS_DEPTH + 1), "files deep"),
    "files": (lambda: fan(limits.FILES), "more than 32 files"),
    "long expression": (lambda: scored("1" + " + 1" * 20_000), "characters"),
    "deep expression": (lambda: scored("(" * 900 + "1" + ")" * 900), "nested more than"),
    "long sum": (lambda: scored("1" + "+1" * 900), "nested more than"),
    "deep rules": (lambda: scored("r3000", doubling("r0: 1", "r{n}: r{last}", 3000)), "nested more than"),
    "deep tables": (
        lambda: scored("r60", doubling("r0: 1", "r{n}: " + "{{by: 1, else: " * 25 + "r{last}" + "}}" * 25, 60)),
        "nested more than",
    ),
    "many terms": (
        lambda: scopa("scoring:\n" + lines("  i{n}:\n    points: count([" + "AD," * 600 + "AD])", 65)),
        "terms",
    ),
    "doubling rules": (lambda: scored("r40", doubling("r0: sweeps", "r{n}: r{last} - r{last}")), "code or work"),
    "doubling arguments": (
        lambda: scored("r25(1)", doubling("r0(x): x", "r{n}(x): r{last}(2 * x) - r{last}(2 * x + 1)", 25)),
        "code or work",
    ),
    "doubling types": (
        lambda: scored(
            "r12(1,1,1,1,1,1,1,1,1)",
            doubling(
                "r0(a,b,c,d,e,f,g,h,i): 1",
                "r{n}(a,b,c,d,e,f,g,h,i): r{last}(b,c,d,e,f,g,h,i,1) + r{last}(b,c,d,e,f,g,h,i,AD)"
                " + r{last}(b,c,d,e,f,g,h,i,true) + r{last}(b,c,d,e,f,g,h,i,won)",
                12,
            ),
        ),
        "terms",
    ),
    "doubling lists": (
        lambda: scored("count(r30)", doubling("r0: seats where any(hand)", "r{n}: r{last} otherwise r{last}", 30)),
        "code or work",
    ),
    "loops over cards": (lambda: scored(nested("sum(value * {inner} mod 7 of won)", 8, "sweeps")), "more work"),
    "loops over ranks": (
        lambda: scored(nested("sum({inner} for each r{n} in ranks)", 8, "count(won where rank == r0)")),
        "code or work",
    ),
    "tables for each card": (
        lambda: scored(nested("sum({inner} for each r{n} in ranks)", 8, "sum(value * value + 1 of won)")),
        "code or work",
    ),
    "loops over players": (lambda: steps(nested("{{each: player, do: {inner}}}", 24, "add 1 to n")), "code or work"),
    "cards": (lambda: scopa("change: {deck: {copies: 1000000000}}"), "cards"),
    "ranks": (lambda: scopa(f"change: {{deck: {{ranks: {words(900)}}}}}"), "ranks"),
    "extra cards": (lambda: scopa(f"change: {{deck: {{extra: {words(900)}}}}}"), "cards"),
    "choices": (lambda: scopa(f"options: {{odd: {{default: w0, choices: {words(900)}}}}}"), "choices"),
    "options": (lambda: scopa("options:\n" + lines("  o{n}: {{default: true}}", limits.OPTIONS)), "options"),
    "seats": (lambda: scopa("change: {options: {players: {default: 13, choices: [13]}}}"), "players"),
    "zones": (lambda: scopa("zones:\n" + lines("  z{n}: {{seen_by: all}}", limits.ZONES)), "zones"),
    "counters": (lambda: scopa("counters:\n" + lines("  c{n}: {{}}", limits.COUNTERS)), "counters"),
    "steps": (lambda: steps("[" + "add 1 to n, " * 9_000 + "]"), "steps"),
    "steps in a row": (lambda: scopa("steps:\n" + lines("  s{n}: {{after: deal, do: show 7D}}", 1_100)), "steps"),
    "steps in a chain": (
        lambda: scopa(
            "steps:\n  s0: {after: deal, do: show 7D}\n"
            + lines("  s{n}: {{after: s{last}, do: show 7D}}", 1_100, 1)
            + "  last: {after: deal, do: show 7D}"
        ),
        "steps",
    ),
    "steps within steps": (
        lambda: steps("{s0: show 7D}", lines("  t{n}: {{after: s{last}, do: {{s{n}: show 7D}}}}", 400, 1)),
        "steps are nested",
    ),
    "huge table": (lambda: scored(table(2_000)), "code or work"),
    "wide tables": (
        lambda: scored(
            nested("sum({inner} for each r{n} in ranks)", 8, "count(won where value * 50 > count(table) * 12)")
        ),
        "code or work",
    ),
    "keys of a table": (
        lambda: scored(
            "\n      by: sweeps\n      else: 0\n      ? " + " ".join(map(str, range(20_000))) + "\n      : 1"
        ),
        "words",
    ),
    "bids": (
        lambda: steps("choose bid", "moves:\n  bid: {names: 0 to 2000000000, do: set n to named + m}"),
        "moves or catches",
    ),
    "bids for each card": (
        lambda: steps("choose bid", "moves:\n  bid: {card: all_cards, names: 0 to 9999, do: set n to m}"),
        "moves or catches",
    ),
    "catches": (
        lambda: scopa("change:\n  rules:\n    captures(card): groups(value of all_cards, 100)"),
        "moves or catches",
    ),
    "combined catches": (
        lambda: scopa("change:\n  rules:\n    captures(card): combined(singles(all_cards))"),
        "moves or catches",
    ),
    "sum of a group": (
        lambda: scopa("change:\n  rules:\n    captures(card): groups(100 * value of table, 100 * card.value + 5000)"),
        "add up to",
    ),
    "work for each bid": (
        lambda: steps(
            "choose bid",
            "moves:\n  bid:\n    names: 0 to 9999\n    when: "
            f"sum({_HEAVY.replace('a.value', 'a.value * named')} for each a in all_cards) > 0",
        ),
        "too much work",
    ),
    "work for each catch": (
        lambda: scored(nested("count(groups(value of all_cards, 14) where count(it) > {inner} mod 3)", 3, "sweeps")),
        "more than 10,000",
    ),
    "a loop": (lambda: steps("{while: n >= 0, do: set n to m}"), "for ever"),
    "a slow loop": (
        lambda: steps(f"{{while: 'sum({_HEAVY} for each a in all_cards) >= 0', do: set n to m}}"),
        "for ever",
    ),
    "mistakes": (
        lambda: scopa("rules:\n" + lines("  rule_number_{n}: rule_numbre_{next}", 3_000)),
        "nothing is called",
    ),
    "unknown keys": (lambda: scopa(lines("key{n}: 1", 5_500)), "is not a key"),
    "unknown options": (lambda: scopa("set:\n" + lines("  key{n}: 1", 5_500)), "no option"),
    "wrong shapes": (lambda: scopa("scoring:\n" + lines("  key{n}: 1", 5_500)), "should be"),
    "misspelt keys within each other": (
        lambda: steps(
            nested("{{whn: true, each: player, doo: {inner}}}", 24, "[" + "show 7D, " * 900 + "]"),
            "sources: [" + "a," * 9_000 + "]",
        ),
        "is not a key",
    ),
}
# These are slow to read or to play, and `validate` must still answer without a long wait.
NEAR = {
    "many choices": lambda: scopa(
        "options:\n"
        + lines(f"  o{{n}}: {{{{default: w0, choices: {words(50)}}}}}", 200)
        + "scoring:\n"
        + lines("  i{n}: {{when: o{n} == w1}}", 200)
    ),
    "long table": lambda: scored(table(400)),
    "unused rules": lambda: scopa("rules:\n" + lines("  rule_number_{n}: {n}", 5_000)),
    "many items": lambda: scopa("scoring:\n" + lines("  i{n}: {{most: sweeps + {n}}}", 900)),
    "many steps": lambda: steps("[" + "add m to n, " * 450 + "]"),
    "many cards": lambda: scopa("change: {deck: {copies: 4}}"),
    "slow moves": lambda: playable(
        f"hand where sum({_HEAVY} for each a in all_cards) >= 0".replace("in all_cards) for", "in hand + table) for")
    ),
    "slow score": lambda: scored(f"sum({_HEAVY} for each a in all_cards) mod 2"),
    "redeals after a loop": lambda: steps("[{while: n < 9000, do: add 1 + m to n}, redeal]"),
    "large 1": lambda: large(1),
    "large 10": lambda: large(10),
}


def write(files, folder):
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def measure(name, files):
    with tempfile.TemporaryDirectory() as folder:
        write(files, Path(folder))
        command = ["timeout", "20", sys.executable, "-m", "cardrules", "validate", "my.yaml", "--format", "concise"]
        start = time.monotonic()
        child = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        said = child.stdout.read().splitlines() or [""]
        _, status, used = os.wait4(child.pid, 0)
        times = f"{time.monotonic() - start:5.1f} s, {used.ru_utime + used.ru_stime:4.1f} s of CPU"
        sizes = f"{used.ru_maxrss // 1024:4} MB, {len(files['my.yaml']):7} bytes"
        print(f"{name:32}{times}, {sizes}, exit {os.waitstatus_to_exitcode(status)}  {said[-1][:80]}", flush=True)


if __name__ == "__main__":
    for name, make in ({name: make for name, (make, _) in PAST.items()} | NEAR).items():
        if not sys.argv[1:] or name in sys.argv[1:]:
            measure(name, make())
