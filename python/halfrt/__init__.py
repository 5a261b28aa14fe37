"""Half-precision and bfloat16 routines for JITs, and conversions of arrays and tensors.

NumPy, ml_dtypes and llvmlite are imported only by the functions that need them.
"""

from ._arrays import Rounding, convert, narrow, widen
from ._jit import register_llvmlite, symbols
from ._library import get_cmake_dir, get_include, get_library_dir
from ._native import __version__

__all__ = [
    "Rounding",
    "__version__",
    "convert",
    "get_cmake_dir",
    "get_include",
    "get_library_dir",
    "narrow",
    "register_llvmlite",
    "symbols",
    "widen",
]
