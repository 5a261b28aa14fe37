"""with_llvmlite.py FILE.ll [--without-halfrt]

Compiles the file with llvmlite, reads pairs of doubles, and prints what its @compute makes of each.
"""

import ctypes
import sys
from pathlib import Path

import llvmlite.binding as llvm

import halfrt


def main(source: str, option: str = "") -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if option != "--without-halfrt":
        halfrt.register_llvmlite()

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
