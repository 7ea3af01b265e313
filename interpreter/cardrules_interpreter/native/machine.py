"""Compiles a game to machine code, loads it, and calls it with the same arguments as the Python engine takes."""

import ctypes
import hashlib
import mmap
import threading
from array import array
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from ..compiling.program import PORTABLE, Program
from ..compiling.sites import Fault
from ..runtime.chance import WORD
from . import cache as store

MOST_CARDS = 64
# LLVM's time grows faster than the code does. This is many times the largest bundled game.
MOST_SOURCE = 300_000
_ENTRIES = ("choose", "play_matches")
_loaded: WeakKeyDictionary[Program, "Native"] = WeakKeyDictionary()
_compiling = threading.Lock()


def is_installed() -> bool:
    return find_spec("llvmlite") is not None


def obstacle(program: Program) -> str | None:
    """Say why a game cannot run natively, if it cannot."""
    if not is_installed():
        return 'the native engine needs the extra `fast`; in the project\'s folder, run: pip install ".[fast]"'
    if len(program.layout.cards) > MOST_CARDS:
        return f"the native engine takes decks of up to {MOST_CARDS} cards; use the Python engine"
    if len(program.quiet.source) > MOST_SOURCE:
        return "these rules are too large for the native engine; use the Python engine"
    return None


@cache
def _llvm() -> Any:
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    return binding


@cache
def _processor() -> tuple[str, str]:
    try:
        features = _llvm().get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return _llvm().get_host_cpu_name(), features


def _machine() -> Any:
    cpu, features = _processor()
    target = _llvm().Target.from_triple(_llvm().get_process_triple())
    return target.create_target_machine(cpu=cpu, features=features, opt=2, jit=True)


def _key(program: Program) -> str:
    own = [path.read_bytes() for path in (*PORTABLE, *sorted(Path(__file__).parent.glob("*.py")))]
    about = repr((_llvm().llvm_version_info, _llvm().get_process_triple(), _processor()))
    return hashlib.sha256(b"\0".join([*own, about.encode(), program.quiet.source.encode()])).hexdigest()[:40]


def is_ready(program: Program) -> bool:
    return program in _loaded or store.fetch(_key(program)) is not None


def _compile(program: Program) -> bytes:
    from .translate import Module

    llvm, machine = _llvm(), _machine()
    sources = [*(path.read_text(encoding="utf-8") for path in PORTABLE), program.quiet.source]
    module = llvm.parse_assembly(Module(sources).text(_ENTRIES))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # The loops are short, so these would only lengthen the compile.
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def native(program: Program, on_compile: Callable[[], object] | None = None) -> "Native":
    with _compiling:
        if program not in _loaded:
            key = _key(program)
            code = store.fetch(key)
            if code is None:
                if on_compile:
                    on_compile()
                store.keep(key, code := _compile(program))
            _loaded[program] = Native(code)
        return _loaded[program]


def finish_compiling() -> None:
    """A process that exits while another thread is inside LLVM may crash."""
    with _compiling:
        pass


class Native:
    def __init__(self, code: bytes) -> None:
        llvm = _llvm()
        self.engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
        self.engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self.engine.finalize_object()
        self.addresses = {name: self.engine.get_function_address(name) for name in (*_ENTRIES, "workspace_size")}
        self.size = 8 * ctypes.CFUNCTYPE(ctypes.c_int64)(self.addresses["workspace_size"])()
        self.own = threading.local()

    def call(self, name: str, *args: int | list[int]) -> tuple[int, list["array[int]"]]:
        if not hasattr(self.own, "workspace"):
            # Pages that are never touched take no memory. It is private, so that a forked process has its own.
            self.own.workspace = mmap.mmap(-1, self.size, access=mmap.ACCESS_COPY)
        first = ctypes.c_int64.from_buffer(self.own.workspace)
        lists = [array("Q", [len(arg), *(word & WORD for word in arg)]) for arg in args if isinstance(arg, list)]
        addresses = iter(items.buffer_info()[0] + 8 for items in lists)
        words = [ctypes.addressof(first), *(next(addresses) if isinstance(arg, list) else arg & WORD for arg in args)]
        result = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_uint64] * len(words))(self.addresses[name])(*words)
        return (result if result >= 0 else -1 - first.value), lists

    def choose(self, kind: int, core: list[int], legal: list[int], notes: list[int], seed: int) -> int:
        return _unless_fault(self.call("choose", kind, core, legal, notes, seed)[0])

    def play_matches(
        self, blank: list[int], seed: int, first: int, count: int, kinds: list[int], rotate: int, tally: list[int]
    ) -> int:
        result, lists = self.call("play_matches", blank, seed, first, count, kinds, rotate, tally)
        tally[:] = array("q", lists[-1].tobytes())[1:]
        return _unless_fault(result)


def _unless_fault(result: int) -> int:
    if result < 0:
        raise Fault(-1 - result)
    return result
