"""Half-precision and bfloat16 routines for JITs, and conversions and sums of arrays and tensors.

NumPy, ml_dtypes and llvmlite are imported only by the functions that need them.
"""

from ._arrays import Rounding, convert, narrow, widen
from ._jit import register_llvmlite, symbols
from ._library import get_cmake_dir, get_include, get_library_dir
from ._native import __version__
from ._sums import dot
from ._sums import sum as sum

# `sum` is left out, so that `import *` does not hide the built-in one.
__all__ = [
    "Rounding",
    "__version__",
    "convert",
    "dot",
    "get_cmake_dir",
    "get_include",
    "get_library_dir",
    "narrow",
    "register_llvmlite",
    "symbols",
    "widen",
]
