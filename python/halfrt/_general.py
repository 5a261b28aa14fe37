"""Conversions in any layout, and the errors for a mistaken call."""

import importlib
import sys
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import convert_piece
from ._operands import is_tensor, note_write, operand, type_name

MODES = ("nearest", "zero", "up", "down")
NARROW, WIDE = ("float16", "bfloat16"), ("float32", "float64")
INTEGERS = tuple(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
# For each `size_change`, the types that each source may be converted to.
PAIRS: dict[int | None, dict[str, tuple[str, ...]]] = {
    -1: dict.fromkeys(WIDE + INTEGERS, NARROW),
    1: dict.fromkeys(NARROW, WIDE),
    None: dict.fromkeys(NARROW, NARROW + WIDE)
    | {name: (*NARROW, name) for name in WIDE + INTEGERS},
}


def name_of(dtype: Any) -> str:
    """Takes what NumPy does, a name in any letter case, and a dtype of PyTorch's."""
    name = str(dtype).strip().lower().removeprefix("torch.")
    if name in NARROW + WIDE or type(dtype).__module__ == "torch":
        return name
    return type_name(np.dtype(dtype))


def numpy_dtype(dtype: Any, name: str) -> np.dtype[Any]:
    """A dtype of NumPy's own may ask for a byte order."""
    if name == "bfloat16":
        # This tells NumPy the name.
        importlib.import_module("ml_dtypes")
    try:
        resolved: np.dtype[Any] = np.dtype(dtype)
    except TypeError:
        resolved = np.dtype(name)
    return resolved


def check_out(out: NDArray[Any], source: NDArray[Any]) -> None:
    if out.shape != source.shape:
        raise ValueError(f"out has the shape {out.shape}, and the array has {source.shape}")
    if not out.flags.writeable:
        raise ValueError("out is read-only, or its DLPack is too old to say that it is writable")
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


def convert(
    array: object,
    dtype: object,
    rounding: object,
    out: Any,
    saturate: bool,
    size_change: int | None,
) -> tuple[Any, bool]:
    """Gives the result, and whether a value overflowed."""
    mode = str(rounding).strip().lower()
    if mode not in MODES:
        raise ValueError(f"rounding must be one of {', '.join(MODES)}, not {rounding!r}")
    (from_, source), to, pairs = operand(array, "the array"), name_of(dtype), PAIRS[size_change]
    if source is None or from_ not in pairs:
        kinds = dict.fromkeys("of integers" if name in INTEGERS else name for name in pairs)
        raise TypeError(f"the array must be {' or '.join(kinds)}, not {from_}")
    if to not in pairs[from_]:
        raise TypeError(f"dtype must be {' or '.join(pairs[from_])}, not {to}")
    if out is None:
        out = np.empty_like(source, numpy_dtype(dtype, to))
    elif not isinstance(out, np.ndarray) and not is_tensor(out):
        raise TypeError(f"out must be an array of {to}, not {type(out)}")
    name, result = operand(out, "out")
    if result is None or name != to:
        raise TypeError(f"out must be an array of {to}, not {name}")
    check_out(result, source)
    note_write(out)

    # The iterator copies, a piece at a time, only what cannot be converted where it lies. Before
    # NumPy 2.3, it hands out a buffer that it has not filled if there is no axis.
    with np.nditer(  # type: ignore[call-overload]  # NumPy's stubs lack "grow_inner".
        [np.atleast_1d(source), np.atleast_1d(result)],
        flags=["external_loop", "buffered", "grow_inner", "zerosize_ok"],
        op_flags=[
            ["readonly", "contig", "aligned", "nbo"],
            ["writeonly", "contig", "aligned", "nbo"],
        ],
        casting="equiv",
        buffersize=1 << 16,
    ) as pieces:
        overflows = sum(
            convert_piece(written, to, read, from_, mode, saturate) for read, written in pieces
        )
    return out, overflows > 0


def report_overflow() -> None:
    """Does what `numpy.errstate` asks, in the words of `astype`."""
    action, message = np.geterr()["over"], "overflow encountered in cast"
    handler: Any = np.geterrcall()
    if action == "warn":
        # The warning names the line that called halfrt.
        warnings.warn(message, RuntimeWarning, stacklevel=4)
    elif action == "raise":
        raise FloatingPointError(message)
    elif action == "call":
        overflow_flag = 2
        handler("overflow", overflow_flag)
    elif action != "ignore":
        (handler if action == "log" else sys.stderr).write(f"Warning: {message}\n")
