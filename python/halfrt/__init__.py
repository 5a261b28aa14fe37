"""Half-precision and bfloat16 routines for JITs, and conversions of NumPy arrays.

NumPy, ml_dtypes and llvmlite are imported only by the functions that need them.
"""

from ._arrays import Rounding, narrow, widen
from ._jit import register_llvmlite
from ._library import get_cmake_dir, get_include, get_library_dir

__all__ = [
    "Rounding",
    "get_cmake_dir",
    "get_include",
    "get_library_dir",
    "narrow",
    "register_llvmlite",
    "widen",
]
