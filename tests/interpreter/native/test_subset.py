"""The native engine gives a program Python's meaning, or refuses it."""

import random
import textwrap

import pytest

import cardrules
from cardrules_interpreter.engine import Level, Stop
from cardrules_interpreter.native.machine import Machine, Strayed
from cardrules_interpreter.native.subset import OutsideSubset
from cardrules_interpreter.native.translate import translate
from cardrules_interpreter.running import calling
from helpers import GAMES, game, grown, program_of

SHARED = """\
WORD = 0xFFFFFFFFFFFFFFFF
SQUARES = (0, 1, 4, 9, 16, 25, 36, 49)
SIGNED = (-1, 1)
def second(table: Table) -> Word:
    return table[1] >> 1
def twice(n: int) -> int:
    if n == 3:
        raise Fault(7)
    return n + n
def push(items: list[int], n: int) -> int:
    items.append(n)
    return len(items)
def join(one: list[int], other: list[int]) -> int:
    return one[0] + other[0]
"""


class Fault(Exception):
    pass


def program(body, name="main"):
    return f"def {name}(a: int, b: int, w: Word) -> int:\n{textwrap.indent(body, '    ')}\n"


def modules(text):
    return [("shared", SHARED), ("mine", text)]


def outcome(function, *args):
    try:
        return function(*args)
    except Fault as fault:
        return "fault", *fault.args


def in_python(text):
    names = {"Fault": Fault, "Word": int, "Slots": list, "Table": tuple}
    exec(SHARED + text, names)
    return names["main"]


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("x = [-1] * 4\nreturn x[0]", 1),
        ("return ([-1] * 4)[0]", 1),
        ("x = 1\nreturn min(7, 9, 2)", 2),
        ("return 7 ** 2", 1),
        ("return a / 2", 1),
        ("return a < b < 3", 1),
        ("return a // 0", 1),
        ("return a << 64", 1),
        ("return 2 * 9223372036854775807 * 4", 1),
        ("return SQUARES[-1]", 1),
        ("return w", 1),
        ("return w + 1 >> 3", 1),
        ("return w % 3", 1),
        ("return a < w", 1),
        ("x = a\nx = w\nreturn 0", 2),
        ("if a:\n    x = 1\nreturn x", 3),
        ("for i in range(a):\n    pass\nreturn i", 3),
        ("if a:\n    return 1", 0),
        ("x = [1]\ny = x\nreturn y[0]", 2),
        ("x = [1]\nreturn join(x, x)", 2),
        ("x = [a]\nreturn main(a, b, w) + x[0]", 1),
        ("x = [0] * a\nreturn 0", 1),
        ("x = [0] * 4\nx[:2] = SQUARES[:3]\nreturn 0", 2),
        ("x = [0] * 4\nx[:] = SQUARES[:4]\nreturn 0", 2),
        ("SQUARES[0] = 1\nreturn 0", 1),
        ("min = 3\nreturn min", 1),
        ("for i in range(0, 9, b):\n    pass\nreturn 0", 1),
        ("while a:\n    a -= 1\nelse:\n    a = 5\nreturn a", 1),
        ("try:\n    a = 1\nexcept ValueError:\n    a = 2\nreturn a", 1),
        ("return twice(n=2)", 1),
        ("return twice(1, 2)", 1),
        ("return 1.5", 1),
        ("é = a\nreturn é", 1),
        ("return a in SQUARES", 1),
        ("return second(SIGNED) & 1", 1),
        ("x: Slots = [0] * 2\nx[:2] = SIGNED[:2]\nreturn 0", 2),
        ("x: Slots = [a, w]\nreturn x[0] | x[1]", 2),
    ],
)
def test_what_would_mean_something_else_is_refused_with_its_line(body, line):
    with pytest.raises(OutsideSubset, match=f"^mine:{line + 1}: "):
        translate(modules(program(body)), "main")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("x = [0] * 4\ny = [0] * 4\nx.append(a)\npush(x, 9)\nreturn len(x) * 1000 + len(y) * 100 + x[5] + y[0]", 6409),
        ("return a >> 1", -4),
        ("return a.bit_count() * 10 + a.bit_length()", 33),
        ("return (w > 5) + (w >> 62)", 4),
        ("x: Slots = [a, w]\nx[0] -= 1\ny = x[0]\nx.append(y)\nreturn x[2] * 100 + x[1].bit_count()", -736),
        ("x = [1, 2]\nx.insert(9, 3)\ndel x[7:]\nreturn x[2] * 10 + len(x)", 33),
    ],
)
def test_what_is_accepted_has_pythons_answer(body, expected):
    given = (-7, 2, 2**64 - 1)
    plain, checked = (Machine(modules(program(body)), "main", Fault, checked=checked) for checked in (False, True))
    assert plain(*given) == checked(*given) == in_python(program(body))(*given) == expected


def test_only_the_runtimes_own_function_gives_way_to_an_instruction():
    text = "def nth_card(x: int, y: int) -> int:\n    return x + y\n" + program("return nth_card(12, 1)")
    assert Machine(modules(text), "main", Fault)(0, 0, 0) == 13
    purpose = calling.Purpose("random", "play_random_matches")
    sources = calling._sources(program_of(game("whist")).code("random"), purpose)
    assert "pdep" in translate(sources, purpose.entry, deposits=True)


@pytest.mark.parametrize(
    "value",
    ["SQUARES[a]", "1 // (b - 2)", "b << 62", "b >> a", "x[0] >> 1", "x[0].bit_count()", "x[1] > 5", "x[0] == x[1]"],
)
def test_a_checked_translation_stops_at_a_value_that_leaves_the_subset(value):
    body = f"x: Slots = [a, w]\nreturn ({value}) & 255"
    with pytest.raises(Strayed, match="^3$"):
        Machine(modules(program(body)), "main", Fault, checked=True)(-7, 2, 2**64 - 7)


FORMS = {
    "N": "a | b | x | 0 | 1 | 3 | -5 | 63 | len(items) | fixed[2] | slots[0] | kept ; (<N> + <N>) | (<N> - <N>)"
    " | (<N> * <N>) | (<N> // <N>) | (<N> % <N>) | (<N> // 4) | (<N> % 8) | (<N> & <N>) | (<N> ^ <N>)"
    " | (<N> << <S>) | (<N> >> <S>) | (-<N>) | (~<N>)"
    " | min(<N>, <N>) | max(<N>, <N>) | abs(<N>) | (<N>).bit_count() | (<N>).bit_length() | (<W>).bit_count()"
    " | (<W>).bit_length() | (<W> >> 33) | (<W> & 255) | (<N> or <N>) | (<N> and <N>) | (<N> if <T> else <N>) | (<T>)"
    " | SQUARES[<N> & 7] | fixed[<N> % 4] | items[<S>] | twice(<N>) | push(items, <N>) | <ODD>",
    "ODD": "x ; x | x | x | x | (<N> ** 2) | min(<N>, <N>, <N>) | <W> | (<N> < <N> < <N>) | (<W> // 3) | items[-1]",
    "S": "0 | 1 | 2 ; (<N> & 3) | (<N> & 31) | b",
    "W": "w | v | 0x8000000000000001 | slots[1] | second(SQUARES) ; slots[<S>] | (<W> + <N> & WORD)"
    " | (<W> * <W> & WORD) | (<W> ^ <W>) | (<W> & -<W>)"
    " | (<W> >> <S>) | (<W> << <S> & WORD) | (1 << (<N> & 63)) | (<W> & ~<W>) | (<N> & WORD) | (<W> if <T> else <W>)",
    "T": "a | a < b | items and 1 > 0 ; <N> < <N> | <N> == <N> | <W> > <W> | <W> <= 9 | (not <T>) | (<N> and <W>) != 0"
    " | (<N> >= <N> or <N> != <N>)",
    "DO": "x = <N> | x += 1 ; x = <N> | x -= <N> | v = <W> | v ^= <W> | items.append(<N>) | items.insert(<S>, <N>)"
    " | del items[<S>:] | fixed[<S>] = <N> | fixed[1] += <N> | fixed.append(<N>) | x, fixed[0] = fixed[0], <N>"
    " | fixed[1:3] = SQUARES[4:6] | fixed[:2] = fixed[1:3] | items = [<N>, x, 2]"
    " | slots[<S>] = <N> | slots[<S>] = <W> | slots[0] -= <N> | slots[1] ^= <W> | kept = slots[<S>]"
    " | slots.insert(<S>, <N>) | slots[0], slots[2] = slots[2], slots[0] | slots[:2] = slots[1:3]",
    "BLOCK": "<DO> ; <DO> | if <T>:\n    <DO>\nelse:\n    <DO> | for i in range(<N> & 3):\n    x += i\n    <DO>"
    " | for i in range(5, <N> & 3, -2):\n    if <T>:\n        continue\n    x ^= i | if <T>:\n    raise Fault(<N> & 7)"
    " | n = 0\nwhile n < 3:\n    n += 1\n    <DO>\n    if <T>:\n        break"
    " | try:\n    <DO>\nexcept Fault:\n    <DO>",
}
BODY = """\
x = b
v = w
items = [4, -5, 6]
fixed = [0] * 4
slots: Slots = [b, w, 5]
kept = slots[2]
<BLOCK>
<BLOCK>
<BLOCK>
return <N> ^ (v >> 40) ^ len(fixed) ^ fixed[0] ^ fixed[1] ^ x"""


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 40))])
def test_generated_programs_mean_the_same_on_both_engines(seed):
    chance, bodies, agreed = random.Random(seed), [], 0
    for body in (grown(BODY, FORMS, chance, 3) for _ in range(90)):
        try:
            translate(modules(program(body)), "main")
        except OutsideSubset as refusal:
            assert refusal.line > 1
        else:
            bodies.append(body)
    # One compile serves them all.
    text = "".join(program(body, f"one{n}") for n, body in enumerate(bodies))
    calls = "".join(f"    if n == {n}:\n        return one{n}(a, b, w)\n" for n in range(len(bodies)))
    text += f"def main(n: int, a: int, b: int, w: Word) -> int:\n{calls}    return 0\n"
    checked, plain = (Machine(modules(text), "main", Fault, checked=checked) for checked in (True, False))
    python, numbers = in_python(text), [0, 1, 2, 3, -1, -7, 100, 2**31, -(2**62), 2**63 - 1]
    for n, body in enumerate(bodies):
        for _ in range(12):
            given = (n, chance.choice(numbers), chance.choice(numbers[:5]), chance.getrandbits(64))
            try:
                answer = outcome(checked, *given)
            except Strayed:
                continue
            assert answer == outcome(plain, *given) == outcome(python, *given), (body, given)
            agreed += 1
    assert len(bodies) >= 30 and agreed >= 6 * len(bodies)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name not in ("basra", "hearts"))) for name in GAMES]
)
@pytest.mark.parametrize(
    ("use", "level"), [("random", Level("random")), ("bots", Level("search", 8))], ids=["random", "bots"]
)
def test_the_games_and_the_bots_stay_within_the_subset(name, use, level):
    loaded = game(name)
    code, series = program_of(loaded).code(use), loaded._engine.series([level], 1, True)
    machine, sums = (
        Machine(
            calling._sources(code, series.purpose),
            series.purpose.entry,
            code.fault,
            checked=True,
            bits=calling._bits(code),
        ),
        series.blank_tally().sums,
    )
    machine(program_of(loaded).blank_core(), 1, 0, 3, series.kinds, 1, sums, Stop().signal, changed=sums)
    expected = cardrules.simulate(
        loaded, [cardrules.bot("random" if use == "random" else "search:8")], matches=3, seed=1, engine="native"
    )
    assert sums == expected._results.total.sums
