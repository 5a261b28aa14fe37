"""The routines, for code that is compiled at run time."""

import ctypes
import re
from functools import cache, wraps
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from ._library import get_include, library
from ._native import canonical_setting


class Symbol(ctypes.Structure):
    """halfrt_symbol."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
        ("signature", ctypes.c_char_p),
    )


# The kinds of unit that llvmlite's JITLibraryBuilder keeps.
IR, LIBRARY = 0, 3
DEFINITION = re.compile(rb'^\s*define [^@\n]*@"?([\w.]+)', re.MULTILINE)


def symbols(setting: str) -> dict[str, int]:
    """The address of each routine, for a JIT to define under its name.

    `setting` says whose code will call them: "llvm-14", "gcc-16" or "julia-1.12", for example, or
    "int", "fp" or "auto". The addresses stay valid for the life of the process.
    """
    halfrt, count, setting = library(), ctypes.c_size_t(), canonical_setting(setting)
    compiler, _, version = setting.partition("-")
    if version:
        abi = getattr(halfrt, f"halfrt_abi_for_{compiler}")(*map(int, version.split(".")))
    else:
        header = Path(get_include(), "halfrt.h").read_text()
        (abi,) = map(int, re.findall(rf"#define HALFRT_ABI_{setting.upper()} (\d+)", header))
    halfrt.halfrt_symbols.restype = ctypes.POINTER(Symbol)
    table = halfrt.halfrt_symbols(abi, ctypes.byref(count))
    if not count.value:
        raise ValueError(f"halfrt has no rules for {setting} on this target")
    return {symbol.name.decode(): symbol.address for symbol in table[: count.value]}


def register_llvmlite() -> dict[str, int]:
    """Gives llvmlite, and so Numba, every routine in the convention of the LLVM inside it.

    It serves both MCJIT and ORC. Call it before compiling; calling it again is harmless.
    It returns the address of each name.
    """
    return dict(_register())


@cache
def _register() -> dict[str, int]:
    import llvmlite.binding as llvm

    addresses = symbols(f"llvm-{llvm.llvm_version_info[0]}")
    for name, address in addresses.items():
        llvm.add_symbol(name, address)
    # llvmlite has ORC from version 0.41.
    if hasattr(llvm, "JITLibraryBuilder"):
        _serve_orc(llvm.JITLibraryBuilder, addresses)
    return addresses


def _serve_orc(builder_class: Any, addresses: dict[str, int]) -> None:
    """Makes every ORC library import the routines as it is linked.

    ORC ignores `add_symbol`, and prefers the process's symbols, such as libgcc_s's, to those of
    another library. Only an import beats them. A name that the user supplies is left alone.
    """
    link = builder_class.link
    users_names: WeakKeyDictionary[Any, dict[str, set[str]]] = WeakKeyDictionary()

    @wraps(link)
    def link_with_halfrt(self: Any, lljit: Any, library_name: str) -> Any:
        libraries = users_names.setdefault(lljit, {})
        imports = self._JITLibraryBuilder__imports
        own, inherited = set(imports), set[str]()
        for kind, unit in self._JITLibraryBuilder__entries:
            if kind == IR:
                own.update(name.decode() for name in DEFINITION.findall(unit))
            elif kind == LIBRARY:
                inherited |= libraries.get(unit.decode(), set())
        added = addresses.keys() - own - inherited
        for name in added:
            self.import_symbol(name, addresses[name])
        try:
            tracker = link(self, lljit, library_name)
        finally:
            for name in added:
                del imports[name]
        libraries[str(library_name)] = own & addresses.keys()
        return tracker

    builder_class.link = link_with_halfrt
