from fractions import Fraction

import numpy as np
import pytest
from ml_dtypes import bfloat16, finfo

import halfrt


def is_nearest(result, exact):
    bits = result.view(f"u{result.itemsize}")
    beside = [
        (bits + step).view(result.dtype) for step in (bits.dtype.type(1), ~bits.dtype.type(0))
    ]
    error = abs(Fraction(float(result)) - exact)
    return all(error <= abs(Fraction(float(other)) - exact) for other in beside)


@pytest.mark.filterwarnings("ignore:overflow")
@pytest.mark.parametrize("dtype", [None, np.float32, " Float32 "])
@pytest.mark.parametrize("narrow", [np.float16, bfloat16])
def test_totals_are_exact_in_any_layout(narrow, dtype):
    a, b = np.random.default_rng(1).normal(size=(2, 10_000)).astype(narrow)
    a[[0, -1]], b[[0, -1]] = [finfo(narrow).max, finfo(narrow).min], finfo(narrow).max
    terms = [(Fraction(float(x)), Fraction(float(y))) for x, y in zip(a, b)]
    total, product = halfrt.sum(a, dtype), halfrt.dot(a, b, dtype)
    assert type(total) is type(product) is (np.float32 if dtype else narrow)
    assert is_nearest(total, sum(x for x, _ in terms))
    assert is_nearest(product, sum(x * y for x, y in terms))
    assert halfrt.sum(a.reshape(100, 100).T[::-1], dtype) == total
    assert halfrt.dot(a[::-1], b[::-1].copy(), dtype) == product
    assert halfrt.dot(np.repeat(a, 2)[::2], b, dtype) == product


def test_byte_orders_scalars_and_empty_arrays():
    assert halfrt.dot(np.array([1, 2], ">f2"), np.array([3, 4], "<f2")) == 11
    assert halfrt.sum(np.float16(3)) == 3
    assert halfrt.sum(np.empty((0, 2), np.float16)).tobytes() == bytes(2)


def test_mistakes_are_named():
    halves = np.ones(4, np.float16)
    for call, error, words in [
        (lambda: halfrt.sum([1.0]), TypeError, "not float64"),
        (lambda: halfrt.sum(halves, np.float64), TypeError, "float16 or float32"),
        (lambda: halfrt.dot(halves, halves.astype(bfloat16)), TypeError, "float16 and bfloat16"),
        (lambda: halfrt.dot(halves, halves[:3]), ValueError, "one length"),
        (lambda: halfrt.dot(halves.reshape(2, 2), halves.reshape(2, 2)), ValueError, "vectors"),
    ]:
        with pytest.raises(error, match=words):
            call()
