"""The C library that the wheel holds."""

import ctypes
from functools import cache
from pathlib import Path

PREFIX = Path(__file__).resolve().parent


def get_include() -> str:
    """The folder of halfrt.h."""
    return str(PREFIX / "include")


def get_library_dir() -> str:
    """The folder of libhalfrt.a and the shared libraries. Its `pkgconfig` has the link flags."""
    return str(PREFIX / "lib")


def get_cmake_dir() -> str:
    """The value for CMake's `halfrt_DIR`."""
    return str(PREFIX / "lib/cmake/halfrt")


@cache
def library() -> ctypes.CDLL:
    """Its functions run without the GIL."""
    return ctypes.CDLL(str(PREFIX / "lib/libhalfrt.so.0"))
