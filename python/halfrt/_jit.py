"""The routines, for code that is compiled at run time."""

import ctypes

from ._library import library


class Symbol(ctypes.Structure):
    """halfrt_symbol."""

    _fields_ = (
        ("name", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
        ("signature", ctypes.c_char_p),
    )


def register_llvmlite() -> dict[str, int]:
    """Gives llvmlite, and so Numba, every routine in the convention of the LLVM inside it.

    Call it before compiling; calling it again is harmless. It returns the address of each name.
    """
    import llvmlite.binding as llvm

    halfrt, count = library(), ctypes.c_size_t()
    halfrt.halfrt_symbols.restype = ctypes.POINTER(Symbol)
    abi = halfrt.halfrt_abi_for_llvm(llvm.llvm_version_info[0])
    symbols = halfrt.halfrt_symbols(abi, ctypes.byref(count))
    if not count.value:
        raise RuntimeError(
            f"halfrt has no rules for LLVM {llvm.llvm_version_info[0]} on this target"
        )
    addresses = {symbol.name.decode(): symbol.address for symbol in symbols[: count.value]}
    for name, address in addresses.items():
        llvm.add_symbol(name, address)
    return addresses
