"""Calls a game's builds, as machine code if nothing stands in the way of that."""

from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from cardrules_dsl.common.extras import needs_extra

from ..compiling.linking import BOTS, RUNTIME, Code
from ..compiling.program import Program, Use
from ..native.machine import Machine, Modules, is_compiled, is_installed, may_run_code
from .stopping import Stop, interruptibly

MOST_CARDS = 128
# LLVM's time grows faster than the code does. This is about three times the largest bundled game.
MOST_SOURCE = 300_000


class Purpose(NamedTuple):
    """The build, and the one function of it that is called from outside. `search` takes long to compile."""

    use: Use
    entry: str
    with_search: bool = True


_loaded: WeakKeyDictionary[Code, dict[Purpose, Machine]] = WeakKeyDictionary()


class Obstacle(NamedTuple):
    """Why a game cannot run natively. One that the `system` puts in the way is nothing that the user chose."""

    reason: str
    system: bool = False


def obstacle(program: Program) -> Obstacle | None:
    if not is_installed():
        return Obstacle(needs_extra("the native engine", "fast"))
    if len(program.layout.cards) > MOST_CARDS:
        return Obstacle(f"the native engine takes decks of up to {MOST_CARDS} cards; use the Python engine")
    if len(program.code("plain").source) > MOST_SOURCE:
        return Obstacle("these rules are too large for the native engine; use the Python engine")
    if not may_run_code():
        return Obstacle(
            "this system forbids executable memory, so the Python engine plays instead of the native one", True
        )
    return None


def _bits(code: Code) -> int:
    return 64 if code.names["CARDS"] <= 64 else 128


def _sources(code: Code, purpose: Purpose) -> Modules:
    shared = [(path.name, path.read_text(encoding="utf-8")) for path in (*RUNTIME, *BOTS)]
    return [*shared, ("<engine>", f"NATIVE = 1\nWITH_SEARCH = {int(purpose.with_search)}"), ("<rules>", code.source)]


def caller_of(
    program: Program, purpose: Purpose, native: bool, on_compile: Callable[[], object] | None = None
) -> "Caller":
    """Return what serves a purpose, as machine code if that is wanted and can be had."""
    code = program.code(purpose.use)
    return Caller(code, purpose, native and (code in _loaded or not obstacle(program)), on_compile)


def is_ready(program: Program, purpose: Purpose) -> bool:
    code = program.code(purpose.use)
    return purpose in _loaded.get(code, ()) or is_compiled(_sources(code, purpose), purpose.entry, _bits(code))


class Caller:
    def __init__(
        self,
        code: Code,
        purpose: Purpose,
        native: bool,
        on_compile: Callable[[], object] | None = None,
        hasty: bool = False,
    ) -> None:
        if native and purpose not in _loaded.get(code, ()):
            machine = Machine(
                _sources(code, purpose), purpose.entry, code.fault, on_compile, hasty=hasty, bits=_bits(code)
            )
            _loaded.setdefault(code, {}).setdefault(purpose, machine)
        self.machine = _loaded[code][purpose] if native else None
        self.function: Callable[..., int] = code.names[purpose.entry]

    def call(self, *args: Any, stop: Stop, changed: list[int] | None = None) -> int:
        """Raises Stopped."""
        result = (
            self.machine(*args, stop.signal, changed=changed) if self.machine else self.function(*args, stop.signal)
        )
        stop.check()
        return result

    def run(self, calls: Callable[[], int], stop: Stop) -> int:
        """Make calls so that Ctrl-C stops them."""
        return interruptibly(calls, stop) if self.machine else calls()
