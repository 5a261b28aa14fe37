"""Exact sums and dot products."""

from __future__ import annotations

from typing import Any

from ._native import exact_total


def sum(array: object, dtype: object = None) -> Any:
    """The exact sum of all the elements, which are float16 or bfloat16, rounded once to nearest-even.

    `array` is a NumPy array, or a tensor on the CPU that has DLPack. The result is a NumPy scalar of
    the elements' type, or of `dtype`, which may also be float32.
    """
    return _total([array], dtype)


def dot(a: object, b: object, dtype: object = None) -> Any:
    """As `sum`, of the exact products of two vectors that have the same length and type."""
    return _total([a, b], dtype)


def _total(arrays: list[object], dtype: object) -> Any:
    # These import NumPy, which a JIT's user may not have.
    import numpy as np

    from ._general import NARROW, name_of, numpy_dtype
    from ._operands import operand

    operands = [operand(array, "an array") for array in arrays]
    name = operands[0].type_name
    if name not in NARROW or operands[-1].type_name != name:
        found = " and ".join(each.type_name for each in operands)
        raise TypeError(f"the elements must be all float16 or all bfloat16, not {found}")
    to = name if dtype is None else name_of(dtype)
    if to not in (name, "float32"):
        raise TypeError(f"dtype must be {name} or float32, not {to}")
    bits = [np.asarray(each.bits) for each in operands]
    if len(bits) == 2 and (bits[0].ndim != 1 or bits[0].shape != bits[1].shape):
        shapes = f"{bits[0].shape} and {bits[1].shape}"
        raise ValueError(f"a dot product needs two vectors of one length, not the shapes {shapes}")
    vectors = [np.require(each.ravel("K"), np.uint16, ["C", "A"]) for each in bits]
    total = exact_total(name, to, *vectors)
    result = numpy_dtype(to, to)
    return np.dtype(f"u{result.itemsize}").type(total).view(result)
