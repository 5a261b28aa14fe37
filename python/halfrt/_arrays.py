"""Conversions of NumPy arrays and DLPack tensors."""

from __future__ import annotations

from typing import Any, Literal

from ._native import convert_if_plain

Rounding = Literal["nearest", "zero", "up", "down"]


def convert(
    array: object,
    dtype: object,
    rounding: Rounding = "nearest",
    out: Any = None,
    *,
    saturate: bool = False,
) -> Any:
    """Converts between float16 and bfloat16, or any pair that `narrow` or `widen` does.

    `array` is a NumPy array, or a tensor on the CPU that has DLPack. Each value is rounded once, and
    a tie goes to even. A finite value that overflows is reported as `numpy.errstate` asks. With
    `saturate` it gives the largest finite value of its sign, and is not reported. If `dtype` is the
    type of `array`, its bits are copied.

    The result is a new NumPy array, or else `out`. That is an array or a tensor with the shape of
    `array` and the type `dtype`, which shares no memory with `array`.
    """
    return _convert(array, dtype, rounding, out, saturate, None)


def narrow(
    array: object,
    dtype: object,
    rounding: Rounding = "nearest",
    out: Any = None,
    *,
    saturate: bool = False,
) -> Any:
    """As `convert`, but only from float32, float64 or an integer type, to float16 or bfloat16."""
    return _convert(array, dtype, rounding, out, saturate, -1)


def widen(array: object, dtype: object, out: Any = None) -> Any:
    """As `convert`, but only from float16 or bfloat16, to float32 or float64. It is exact."""
    return _convert(array, dtype, "nearest", out, False, 1)


def _convert(
    array: object,
    dtype: object,
    rounding: Rounding,
    out: Any,
    saturate: bool,
    size_change: int | None,
) -> Any:
    outcome = convert_if_plain(array, dtype, rounding, out, saturate, size_change)
    if outcome is None or outcome[1]:
        # This imports NumPy, which a JIT's user may not have.
        from . import _general

        outcome = outcome or _general.convert(array, dtype, rounding, out, saturate, size_change)
        if outcome[1]:
            _general.report_overflow()
    return outcome[0]
