"""with_llvmlite.py FILE.ll [--orc] [--without-halfrt]

Compiles the file with llvmlite, reads pairs of doubles, and prints what its @compute makes of each.
"""

import ctypes
import sys
from pathlib import Path

import llvmlite.binding as llvm

import halfrt


def main(source: str, *options: str) -> None:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    if "--without-halfrt" not in options:
        halfrt.register_llvmlite()

    machine = llvm.Target.from_default_triple().create_target_machine()
    text = Path(source).read_text()
    if "--orc" in options:
        jit = llvm.create_lljit_compiler(machine)
        builder = llvm.JITLibraryBuilder().add_ir(text).add_current_process()
        library = builder.export_symbol("compute").link(jit, "example")
        address = library["compute"]
    else:
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(text), machine)
        engine.finalize_object()
        address = engine.get_function_address("compute")
    compute = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_double, ctypes.c_double)(address)
    for line in sys.stdin:
        print(f"{compute(*map(float, line.split())):016x}")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= {"--orc", "--without-halfrt"}:
        sys.exit(__doc__)
    main(*sys.argv[1:])
