"""Compiles a function of the subset to machine code, loads it, and calls it."""

import ctypes
import hashlib
import mmap
import os
import threading
from array import array
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from .cache import fetch, keep
from .workspace import FAULT_SITE, FAULTED, FIRST_LIST, STRAYED_AT

Modules = Sequence[tuple[str, str]]
_WORD = 2**64 - 1
_compiling = threading.Lock()
if hasattr(os, "register_at_fork"):
    # A child must not start while another thread is inside LLVM.
    os.register_at_fork(
        before=_compiling.acquire, after_in_parent=_compiling.release, after_in_child=_compiling.release
    )


class Strayed(Exception):
    """A checked translation met a value that it could not give Python's meaning. The argument is the line."""


def is_installed() -> bool:
    return find_spec("llvmlite") is not None


def may_run_code() -> bool:
    """Whether the system lets memory that was written become executable. LLVM crashes where it does not."""
    if os.name != "posix":
        return True
    with mmap.mmap(-1, mmap.PAGESIZE, access=mmap.ACCESS_COPY) as page:
        address = ctypes.c_void_p(ctypes.addressof(ctypes.c_char.from_buffer(page)))
        return not ctypes.CDLL(None).mprotect(address, ctypes.c_size_t(len(page)), mmap.PROT_READ | mmap.PROT_EXEC)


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


def _machine(level: int = 2) -> Any:
    cpu, features = _processor()
    target = _llvm().Target.from_triple(_llvm().get_process_triple())
    return target.create_target_machine(cpu=cpu, features=features, opt=level, jit=True)


def _key(sources: Modules, entry: str, checked: bool, bits: int) -> str:
    own = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    about = repr((_llvm().llvm_version_info, _llvm().get_process_triple(), _processor(), entry, checked, bits))
    return hashlib.sha256(b"\0".join([*own, about.encode(), *(text.encode() for _, text in sources)])).hexdigest()[:40]


def is_compiled(sources: Modules, entry: str, bits: int) -> bool:
    return fetch(_key(sources, entry, False, bits)) is not None


def _compile(sources: Modules, entry: str, checked: bool, hasty: bool, bits: int) -> bytes:
    """A `hasty` compile takes a third of the time, and its code up to twice as long."""
    # A game that is in the cache needs no translator.
    from .translate import translate

    llvm, machine = _llvm(), _machine(1 if hasty else 2)
    cpu, features = _processor()
    # These three have the instruction, but take hundreds of cycles over it.
    deposits = "+bmi2" in features and cpu not in ("bdver4", "znver1", "znver2") and not checked
    module = llvm.parse_assembly(translate(sources, entry, checked, deposits, bits))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    # The loops are short, so these would only lengthen the compile.
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_interleaving = False
    passes = llvm.create_pass_builder(machine, tuning)
    manager = llvm.create_new_module_pass_manager() if hasty else passes.getModulePassManager()
    if hasty:
        manager.add_sroa_pass()
        manager.add_simplify_cfg_pass()
    manager.run(module, passes)
    return bytes(machine.emit_object(module))


def finish_compiling() -> None:
    """A process that exits while another thread is inside LLVM may crash."""
    with _compiling:
        pass


class Machine:
    """One function as machine code. Several threads may call it at once."""

    def __init__(
        self,
        sources: Modules,
        entry: str,
        fault: Callable[[int], Exception],
        on_compile: Callable[[], object] | None = None,
        checked: bool = False,
        hasty: bool = False,
        bits: int = 64,
    ) -> None:
        llvm, key, self.fault = _llvm(), _key(sources, entry, checked, bits), fault
        self.halves = bits // 64
        if (code := fetch(key)) is None and on_compile:
            on_compile()
        with _compiling if code is None else nullcontext():
            # Another thread may have compiled it while this one waited.
            if (code := code or fetch(key)) is None:
                keep(key, code := _compile(sources, entry, checked, hasty, bits))
        self.engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _machine())
        self.engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        self.engine.finalize_object()
        self.address = self.engine.get_function_address("entry")
        self.size = ctypes.CFUNCTYPE(ctypes.c_int64)(self.engine.get_function_address("workspace_size"))()
        self.idle: deque[mmap.mmap] = deque(maxlen=4)

    def __call__(self, *args: "int | list[int] | array[int]", changed: list[int] | None = None) -> int:
        """Lists are copied in, and the one that is `changed` is copied back as numbers. An array is a Signal."""
        try:
            workspace = self.idle.pop()
        except IndexError:
            # Pages that are never touched take no memory. It is private, so that a forked process has its own.
            workspace = mmap.mmap(-1, self.size, access=mmap.ACCESS_COPY)
        halves = self.halves
        ending = (ctypes.c_int64 * (FIRST_LIST * halves)).from_buffer(workspace)
        ending[STRAYED_AT * halves] = 0
        words, lists = [ctypes.addressof(ending)], dict[int, "array[int]"]()
        for arg in args:
            if isinstance(arg, list):
                items = (
                    [len(arg), *arg]
                    if halves == 1
                    else [half for word in (len(arg), *arg) for half in (word, word >> 64)]
                )
                lists[id(arg)] = array("Q", [item & _WORD for item in items])
                words.append(lists[id(arg)].buffer_info()[0] + 8 * halves)
            else:
                words.append(arg & _WORD if isinstance(arg, int) else arg.buffer_info()[0])
        result: int = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_uint64] * len(words))(self.address)(*words)
        faulted, site, line = (ending[word * halves] for word in (FAULTED, FAULT_SITE, STRAYED_AT))
        self.idle.append(workspace)
        if changed is not None:
            length, *items = array("q", lists[id(changed)].tobytes())[::halves]
            changed[:] = items[:length]
        if line or faulted:
            raise Strayed(line) if line else self.fault(site)
        return result
