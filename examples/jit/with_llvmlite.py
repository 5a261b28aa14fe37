"""with_llvmlite.py FILE.ll [LIBHALFRT.SO]

Compiles the file with llvmlite, reads pairs of doubles, and prints what its @compute makes of each.
Leave the library out to see what happens without halfrt.
"""

import ctypes
import sys
from pathlib import Path

import llvmlite.binding as llvm


class Symbol(ctypes.Structure):
    """halfrt_symbol."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
        ("signature", ctypes.c_char_p),
    )


def register_halfrt(path: str) -> None:
    """Gives llvmlite every routine, in the convention of the LLVM inside it."""
    halfrt = ctypes.CDLL(path)
    halfrt.halfrt_symbols.restype = ctypes.POINTER(Symbol)
    abi = halfrt.halfrt_abi_for_llvm(llvm.llvm_version_info[0])
    count = ctypes.c_size_t()
    symbols = halfrt.halfrt_symbols(abi, ctypes.byref(count))
    for symbol in symbols[: count.value]:
        llvm.add_symbol(symbol.name.decode(), symbol.address)


def main(source: str, library: str | None = None) -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if library:
        register_halfrt(library)

    machine = llvm.Target.from_default_triple().create_target_machine()
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(Path(source).read_text()), machine)
    engine.finalize_object()
    signature = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_double, ctypes.c_double)
    compute = signature(engine.get_function_address("compute"))
    for line in sys.stdin:
        print(f"{compute(*map(float, line.split())):016x}")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
