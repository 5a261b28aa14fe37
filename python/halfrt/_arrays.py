"""Conversions of NumPy arrays."""

from __future__ import annotations

import ctypes
import importlib
from typing import TYPE_CHECKING, Any, Literal

from ._library import library

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, DTypeLike, NDArray

Rounding = Literal["nearest", "zero", "up", "down"]

# In the order of halfrt.h's modes.
MODES = ("nearest", "zero", "up", "down")
NARROW = {"float16": "f16", "bfloat16": "bf16"}
WIDE = {"float32": "f32", "float64": "f64"}


def narrow(
    array: ArrayLike,
    dtype: DTypeLike,
    rounding: Rounding = "nearest",
    out: NDArray[Any] | None = None,
) -> NDArray[Any]:
    """Rounds float32 or float64 values once, to numpy.float16 or ml_dtypes.bfloat16.

    A tie goes to even. `out` must have the shape of `array` and the type `dtype`, and share no
    memory with `array`. It is returned if it is given.
    """
    mode = str(rounding).strip().lower()
    if mode not in MODES:
        raise ValueError(f"rounding must be one of {', '.join(MODES)}, not {rounding!r}")
    return convert(array, WIDE, dtype, NARROW, out, MODES.index(mode))


def widen(array: ArrayLike, dtype: DTypeLike, out: NDArray[Any] | None = None) -> NDArray[Any]:
    """Converts numpy.float16 or ml_dtypes.bfloat16 values to float32 or float64, exactly.

    `out` is as for `narrow`.
    """
    return convert(array, NARROW, dtype, WIDE, out)


def c_name(dtype: np.dtype[Any], choices: dict[str, str], role: str) -> str:
    if dtype.type.__name__ not in choices:
        raise TypeError(f"{role} must be {' or '.join(choices)}, not {dtype}")
    return choices[dtype.type.__name__]


def as_dtype(dtype: DTypeLike) -> np.dtype[Any]:
    import numpy as np

    if isinstance(dtype, str) and "float" in dtype.lower():
        dtype = dtype.strip().lower()
        if dtype == "bfloat16":
            # This tells NumPy the name.
            importlib.import_module("ml_dtypes")
    resolved: np.dtype[Any] = np.dtype(dtype)
    return resolved


def check_out(out: NDArray[Any], source: NDArray[Any], dtype: np.dtype[Any]) -> None:
    import numpy as np

    if not isinstance(out, np.ndarray) or out.dtype.type is not dtype.type:
        raise TypeError(f"out must be an array of {dtype}, not {getattr(out, 'dtype', type(out))}")
    if out.shape != source.shape:
        raise ValueError(f"out has the shape {out.shape}, and the array has {source.shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    if out.size > 0 and not has_nested_axes(out):
        raise ValueError("out overlaps itself, or its axes interleave")
    if np.shares_memory(out, source):
        raise ValueError("out overlaps the array")


def has_nested_axes(array: NDArray[Any]) -> bool:
    """Each axis steps over all of the finer ones, as in any slice or transpose of an array."""
    extent = array.itemsize
    for step, count in sorted(zip(map(abs, array.strides), array.shape)):
        if count > 1 and step < extent:
            return False
        extent += step * (count - 1)
    return True


def as_bits(array: NDArray[Any]) -> NDArray[Any]:
    """NumPy then only moves and swaps bytes, and cannot change a NaN."""
    import numpy as np

    bits = np.dtype(f"u{array.itemsize}")
    view = array.view(bits if array.dtype.isnative else bits.newbyteorder(), np.ndarray)
    # Before NumPy 2.3, the iterator hands out a buffer that it has not filled if there is no axis.
    return np.atleast_1d(view)


def convert(
    array: ArrayLike,
    sources: dict[str, str],
    dtype: DTypeLike,
    results: dict[str, str],
    out: NDArray[Any] | None,
    *mode: int,
) -> NDArray[Any]:
    import numpy as np

    if any(isinstance(each, np.ma.MaskedArray) for each in (array, out)):
        raise TypeError("a masked array would lose its mask; pass its .data")
    source, result = np.asarray(array), as_dtype(dtype)
    names = c_name(source.dtype, sources, "the array"), c_name(result, results, "dtype")
    function = getattr(library(), "halfrt_{}_to_{}_array".format(*names))
    if out is None:
        out = np.empty_like(source, result)
    else:
        check_out(out, source, result)

    # The iterator copies, a piece at a time, only what C cannot take as it is.
    with np.nditer(  # type: ignore[call-overload]  # NumPy's stubs lack "grow_inner".
        [as_bits(source), as_bits(out)],
        flags=["external_loop", "buffered", "grow_inner", "zerosize_ok"],
        op_flags=[
            ["readonly", "contig", "aligned", "nbo"],
            ["writeonly", "contig", "aligned", "nbo"],
        ],
        casting="equiv",
        buffersize=1 << 16,
    ) as pieces:
        for read, written in pieces:
            pointers = (ctypes.c_void_p(piece.ctypes.data) for piece in (written, read))
            function(*pointers, ctypes.c_size_t(read.size), *mode)
    return out
