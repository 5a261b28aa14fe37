import ctypes
import os
import subprocess
import sys
from importlib import metadata, resources
from pathlib import Path

import llvmlite.binding as llvm
import pytest

import halfrt

UNDER_NUMBA = """
import sys, numba, halfrt
from llvmlite import ir
from numba.extending import intrinsic

@intrinsic
def through_half(_, value):
    def generate(context, builder, signature, arguments):
        return builder.fpext(builder.fptrunc(arguments[0], ir.HalfType()), ir.FloatType())
    return numba.float32(numba.float64), generate

if sys.argv[1] == "with":
    halfrt.register_llvmlite()
print(numba.njit(lambda value: through_half(value))(float.fromhex("0x1.0020000001p0")))
"""


def python(*arguments, **environment):
    command = [sys.executable, "-B", "-c", *arguments]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )


def test_numba_needs_and_is_served_by_it():
    served, alone = (
        python(UNDER_NUMBA, word, NUMBA_CPU_NAME="generic") for word in ("with", "without")
    )
    assert served.stdout == "1.0009765625\n", served.stderr
    assert alone.returncode < 0, alone.stderr


def test_llvmlite_gets_the_wheels_routines():
    addresses = halfrt.register_llvmlite()
    assert addresses == halfrt.register_llvmlite()
    library = ctypes.CDLL(str(Path(halfrt.get_library_dir(), "libhalfrt.so.0")))
    variant = ctypes.cast(library.halfrt_fp__truncdfhf2, ctypes.c_void_p).value
    assert llvm.address_of_symbol("__truncdfhf2") == addresses["__truncdfhf2"] == variant


def test_each_setting_gets_its_own_convention():
    narrow = ctypes.CFUNCTYPE(ctypes.c_uint16, ctypes.c_float)
    widen = ctypes.CFUNCTYPE(ctypes.c_float, ctypes.c_uint16)
    old, new = halfrt.symbols(" LLVM 14\n"), halfrt.symbols("llvm-22")
    assert narrow(old["__gnu_f2h_ieee"])(3.140625) == 0x4248
    assert widen(old["__extendhfsf2"])(0x4248) == 3.140625
    assert old["__extendhfsf2"] == halfrt.symbols("int")["__extendhfsf2"] != new["__extendhfsf2"]
    for setting in "auto", "fp", "gcc-16", "julia-1.12.5":
        assert halfrt.symbols(setting).keys() == new.keys()
    for setting, words in [("clang", "llvm-N"), ("gcc-11", "no rules for gcc-11")]:
        with pytest.raises(ValueError, match=words):
            halfrt.symbols(setting)


def test_orc_leaves_a_users_own_definitions_alone():
    ours = halfrt.register_llvmlite()["sqrtf16"]
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    jit = llvm.create_lljit_compiler()

    def found(name, builder, declaration="declare void @sqrtf16()"):
        text = declaration + "\ndefine ptr @find() { ret ptr @sqrtf16 }"
        library = builder.add_ir(text).export_symbol("find").link(jit, name)
        return library, ctypes.CFUNCTYPE(ctypes.c_void_p)(library["find"])()

    new = llvm.JITLibraryBuilder
    assert found("plain", new())[1] == ours
    assert found("importing", new().import_symbol("sqrtf16", 1234))[1] == 1234
    _library, own = found("defining", new(), "define void @sqrtf16() { ret void }")
    assert own != ours
    assert found("inheriting", new().add_jit_library("defining"))[1] == own


def test_it_is_typed_and_needs_nothing():
    loaded = python(
        "import sys, halfrt; print({'numpy', 'ml_dtypes', 'llvmlite'} & set(sys.modules))"
    )
    assert loaded.stdout == "set()\n"
    assert all("extra ==" in requirement for requirement in metadata.requires("halfrt"))
    assert halfrt.__version__ == metadata.version("halfrt")
    assert resources.files("halfrt").joinpath("py.typed").is_file()
