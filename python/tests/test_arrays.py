import bisect
import itertools
import sys
import threading
import time
import warnings

import numpy as np
import pytest
from ml_dtypes import bfloat16

import halfrt

NARROW, WIDE = [np.float16, bfloat16], [np.float32, np.float64]


def bits(array):
    native = array if array.dtype.isnative else swapped(array)
    return np.ascontiguousarray(native).view(f"u{array.itemsize}").tolist()


def positives(narrow):
    """Every value from zero to infinity, as doubles. Its index is its encoding."""
    infinity = np.array(np.inf, narrow).view(np.uint16)
    return np.arange(infinity + 1, dtype=np.uint16).view(narrow).astype(np.float64)


@pytest.mark.parametrize("wide", WIDE)
@pytest.mark.parametrize("narrow", NARROW)
def test_each_mode_at_and_beside_every_midpoint(narrow, wide):
    values = positives(narrow)[:-1]
    middle, low = ((values[:-1] + values[1:]) / 2).astype(wide), np.arange(len(values) - 1)
    for inputs, nearest in [
        (np.nextafter(middle, 0), low),
        (middle, (low + 1) & ~1),
        (np.nextafter(middle, np.inf), low + 1),
    ]:
        for mode, positive, negative in [
            ("nearest", nearest, nearest),
            ("zero", low, low),
            ("up", low + 1, low),
            (" Down ", low, low + 1),
        ]:
            assert bits(halfrt.narrow(inputs, narrow, mode)) == positive.tolist()
            assert bits(halfrt.narrow(-inputs, narrow, mode)) == (negative | 0x8000).tolist()


@pytest.mark.parametrize("wide", WIDE)
@pytest.mark.parametrize("narrow", NARROW)
def test_widening_is_exact(narrow, wide):
    values = -positives(narrow)
    assert bits(halfrt.widen(values.astype(narrow), wide)) == bits(values.astype(wide))


@pytest.mark.parametrize("mode", ["nearest", "zero", "up", "down"])
def test_convert_takes_every_pair(mode):
    for source, to in [NARROW, NARROW[::-1]]:
        values = np.arange(65536, dtype=np.uint16).view(source)
        with np.errstate(over="ignore"):
            right = bits(halfrt.narrow(halfrt.widen(values, np.float32), to, mode))
            assert bits(halfrt.convert(values, to, mode)) == right
            assert bits(halfrt.convert(swapped(values), to, mode)) == right
        for wide in WIDE:
            widened = halfrt.convert(values, wide, mode)
            assert bits(widened) == bits(halfrt.widen(values, wide))
            assert bits(halfrt.convert(widened, source)) == bits(halfrt.narrow(widened, source))
    for source, to in [(np.float32, np.float64), (np.int16, np.float32), (np.float16, np.int16)]:
        with pytest.raises(TypeError, match=f"not {np.dtype(to)}"):
            halfrt.convert(np.ones(3, source), to)


@pytest.mark.parametrize("dtype", [*NARROW, *WIDE, np.int8, np.ulonglong])
def test_convert_to_the_same_type_copies_every_bit(dtype):
    values = np.frombuffer(np.random.default_rng(2).bytes(80_000), dtype)
    for source in [values, swapped(values), values[::-2]]:
        copy = halfrt.convert(source, dtype)
        assert bits(copy) == bits(source) and not np.shares_memory(copy, source)
    with pytest.raises(TypeError):
        halfrt.narrow(values, dtype)


@pytest.mark.parametrize("code", "bBhHiIlLqQ")
@pytest.mark.parametrize("narrow", NARROW)
def test_an_integer_is_rounded_once(narrow, code):
    limits, finite = np.iinfo(code), positives(narrow)[:-1].tolist()
    marks = {int(x) for pair in itertools.pairwise(finite) for x in (pair[0], sum(pair) / 2)}
    near = {sign * mark + step for mark in marks for sign in (1, -1) for step in (-1, 0, 1)}
    near |= {limits.min, limits.max}
    values = [x for x in sorted(near) if limits.min <= x <= limits.max and abs(x) <= finite[-1]]
    right = {"nearest": [], "zero": [], "up": [], "down": []}
    for value in values:
        # Python compares an integer with a float exactly.
        low, high = bisect.bisect(finite, abs(value)) - 1, bisect.bisect_left(finite, abs(value))
        twice_middle, sign = finite[low] + finite[high], 0x8000 * (value < 0)
        is_high = (2 * abs(value), low % 2) > (twice_middle, 0)
        chosen = [high if is_high else low, low, low if sign else high, high if sign else low]
        for results, magnitude in zip(right.values(), chosen):
            results.append(sign | magnitude)
    array = np.array(values, code)
    for mode, results in right.items():
        assert bits(halfrt.narrow(array, narrow, mode)) == results
        assert bits(halfrt.convert(swapped(array)[::-1], narrow, mode)) == results[::-1]


def test_large_integers():
    assert bits(halfrt.narrow(np.array([2**62 + 2**54 + 1]), bfloat16)) == [0x5E81]
    with pytest.warns(RuntimeWarning, match="overflow"):
        assert halfrt.narrow(np.array([70_000]), np.float16) == np.inf


@pytest.mark.parametrize("step", [1, -1])
def test_saturation_keeps_finite_values_finite_and_does_not_warn(step):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for values, to, right in [
            (np.array([np.finfo("f4").min, np.inf], "f4"), bfloat16, [0xFF7F, 0x7F80]),
            (np.array([0.3, 1e300, np.nan]), np.float16, [0x34CD, 0x7BFF, 0x7E00]),
            (np.array([-70_000, 1]), np.float16, [0xFBFF, 0x3C00]),
            (np.array([1e9, -np.inf], bfloat16), np.float16, [0x7BFF, 0xFC00]),
        ]:
            assert bits(halfrt.convert(values[::step], to, saturate=True)) == right[::step]


@pytest.mark.parametrize("step", [1, 2])
@pytest.mark.parametrize(
    "source, to, mode, fits, overflows",
    [
        (np.float32, np.float16, "nearest", 65519.99, 65520),
        (np.float64, np.float16, "zero", -65535.9, -65536),
        (np.float64, np.float16, "up", 65504, 65504.001),
        (np.float32, np.float16, "down", 65535, -65505),
        (np.float32, bfloat16, "nearest", 3.39e38, 3.4e38),
        (np.float64, bfloat16, "zero", 3.4e38, 1e300),
        (bfloat16, np.float16, "nearest", 65280, 65536),
    ],
)
def test_only_a_finite_value_that_overflows_warns(source, to, mode, fits, overflows, step):
    values = np.zeros(30_000 * step, source)[::step]
    values[[0, 1, 2, 20_000]] = [np.inf, -np.inf, np.nan, fits]
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        halfrt.convert(values, to, mode)
    values[[10_000, -1]] = overflows
    with pytest.warns(RuntimeWarning, match="overflow encountered in cast") as caught:
        halfrt.convert(values, to, mode)
    assert [warning.filename for warning in caught] == [__file__]


def test_overflow_follows_errstate(capfd):
    huge, calls = np.array([1e9]), []
    with np.errstate(over="raise"), pytest.raises(FloatingPointError, match="overflow"):
        halfrt.narrow(huge, np.float16)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for action, handler in [
            ("ignore", None),
            ("print", None),
            ("call", lambda *words: calls.append(words)),
            ("log", type("Log", (), {"write": calls.append})),
        ]:
            with np.errstate(over=action, call=handler):
                assert halfrt.narrow(huge, np.float16) == np.inf
    line = "Warning: overflow encountered in cast\n"
    assert (calls, capfd.readouterr().err) == ([("overflow", 2), line], line)


def test_a_nan_keeps_its_payload_and_comes_out_quiet():
    half = np.array([0xFC01], ">u2").view(">f2")
    assert bits(halfrt.widen(half, "float32")) == [0xFFC02000]
    assert bits(halfrt.narrow(np.array([0x7F810000], "u4").view("f4"), "BFloat16")) == [0x7FC1]


def swapped(array):
    """As integers, since `byteswap` does nothing to the bfloat16 of ml_dtypes 0.4."""
    return array.view(f"u{array.itemsize}").byteswap().view(array.dtype.newbyteorder())


def unaligned(array):
    copy = np.zeros(array.nbytes + 1, np.uint8)[1:].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


LAYOUTS = [
    np.copy,
    np.asfortranarray,
    swapped,
    unaligned,
    lambda array: array[::-1, :, ::-1].copy()[::-1, :, ::-1],
    lambda array: swapped(np.repeat(array, 3, axis=2))[..., 1::3],
    lambda array: array.transpose(1, 2, 0).copy().transpose(2, 0, 1),
]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("narrow, wide", [(np.float16, np.float64), (bfloat16, np.float32)])
def test_any_layout_in_and_out(layout, narrow, wide):
    source = np.random.default_rng(1).normal(size=(7, 50, 201)).astype(wide)
    rounded = source.astype(narrow)
    for convert, given, right in [
        (halfrt.narrow, source, rounded),
        (halfrt.widen, rounded, rounded.astype(wide)),
    ]:
        assert bits(convert(layout(given), right.dtype)) == bits(right)
        assert bits(convert(given, layout(right).dtype)) == bits(right)
        for other in LAYOUTS:
            out = other(np.zeros_like(right))
            assert convert(layout(given), right.dtype, out=out) is out
            assert bits(out) == bits(right)


@pytest.mark.parametrize(
    "source", [0.1, np.float32(2), [0.1, 1e9], np.zeros((0, 3)), np.broadcast_to(0.3, (4, 5))]
)
def test_odd_shapes(source):
    with np.errstate(over="ignore"):
        right = np.asarray(source).astype(np.float16)
        got = halfrt.narrow(source, np.float16)
    assert (got.shape, bits(got)) == (right.shape, bits(right))


@pytest.mark.parametrize("layout", [swapped, unaligned])
def test_an_array_without_axes_is_copied_in_and_out(layout):
    out = layout(np.zeros((), np.float16))
    assert halfrt.narrow(layout(np.full((), 1.5, np.float32)), np.float16, out=out) == 1.5
    assert halfrt.widen(out, np.float32) == 1.5


def test_mistakes_are_named_and_write_nothing():
    floats, out = np.ones(8, np.float32), np.zeros(8, np.float16)
    repeating = np.lib.stride_tricks.as_strided(out, strides=(0,))
    sliding = np.lib.stride_tricks.sliding_window_view(out[:5], 2, writeable=True)
    for error, words, arguments in [
        (TypeError, "float64 or of integers, not bool", {"array": floats > 0}),
        (TypeError, "array must be", {"array": floats.astype(np.longdouble)}),
        (TypeError, "mask", {"array": np.ma.array(floats)}),
        (TypeError, "dtype must be float16 or bfloat16, not uint16", {"dtype": np.uint16}),
        (TypeError, "out must be an array of bfloat16", {"dtype": bfloat16}),
        (TypeError, "out must be", {"out": [0] * 8}),
        (ValueError, "nearest, zero, up, down", {"rounding": "away"}),
        (ValueError, "shape", {"out": out[1:]}),
        (ValueError, "read-only", {"out": np.frombuffer(bytes(16), np.float16)}),
        (ValueError, "read-only", {"out": np.broadcast_to(out, 8)}),
        (ValueError, "overlaps itself", {"out": repeating}),
        (ValueError, "overlaps itself", {"array": floats.reshape(4, 2), "out": sliding}),
        (ValueError, "overlaps the array", {"out": floats.view(np.float16)[4:12]}),
    ]:
        with pytest.raises(error, match=words):
            halfrt.narrow(**{"array": floats, "dtype": np.float16, "out": out} | arguments)
    assert not out.any() and (floats == 1).all()
    with pytest.raises(TypeError, match="array must be float16 or bfloat16, not float32"):
        halfrt.widen(floats, np.float64)


def test_fields_of_one_record_do_not_overlap():
    records = np.ones(5, [("wide", "f4"), ("narrow", "f2")])
    records["wide"] = 2
    halfrt.narrow(records["wide"], "float16", out=records["narrow"])
    assert records.tolist() == [(2, 2)] * 5


def test_another_thread_runs_during_a_conversion():
    source, out = np.ones(50_000_000, np.float32), np.zeros(50_000_000, np.float16)
    source[0] = halfrt.narrow(1.0, np.float16)
    worker = threading.Thread(target=halfrt.narrow, args=(source, np.float16, "nearest", out))
    interval, seen_halfway = sys.getswitchinterval(), False
    sys.setswitchinterval(100)
    try:
        worker.start()
        while worker.is_alive():
            seen_halfway |= bool(out[0] and not out[-1])
            time.sleep(1e-4)
    finally:
        sys.setswitchinterval(interval)
    assert seen_halfway and out.all()
