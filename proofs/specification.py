"""What each routine must give: docs/reference/numerics.md as formulas."""

import z3

from . import ieee
from .ieee import HALF, SINGLE, Flags, Format, Outcome, Rounding, has_bit, low

FORMATS = {
    "f16": HALF,
    "bf16": ieee.BFLOAT,
    "f32": SINGLE,
    "f64": ieee.DOUBLE,
    "f128": ieee.QUAD,
}
# The x87 format without its integer bit.
X87 = Format(15, 63)
INVALID = Flags(invalid=z3.BoolVal(True))


def from_x87(bits: z3.BitVecRef, to: Format, rounding: Rounding) -> Outcome:
    exponent, has_integer_bit = z3.Extract(78, 64, bits), has_bit(bits, 63)
    # A pseudo-denormal has the value that it would with the exponent 1.
    valued = z3.If(z3.And(exponent == 0, has_integer_bit), 1, exponent)
    packed = z3.Concat(z3.Extract(79, 79, bits), valued, low(bits, 63))
    is_invalid = z3.And(exponent != 0, z3.Not(has_integer_bit))
    default_nan = Outcome(to.new_nan(is_negative=True), INVALID)
    return ieee.converted(packed, X87, to, rounding).unless(is_invalid, default_nan)


def to_x87(bits: z3.BitVecRef, source: Format, rounding: Rounding) -> Outcome:
    packed, flags = ieee.converted(bits, source, X87, rounding)
    integer_bit = z3.If(z3.Extract(77, 63, packed) == 0, z3.BitVecVal(0, 1), 1)
    return Outcome(z3.Concat(z3.Extract(78, 63, packed), integer_bit, low(packed, 63)), flags)


# Arm's alternative half has one more binade. A value in it is twice that of the encoding a binade down.
BINADE = 1 << HALF.fraction_bits


def from_alternative(bits: z3.BitVecRef) -> Outcome:
    lower = ieee.cast(HALF.value(bits - BINADE), SINGLE.sort)
    is_in_last = bits & HALF.infinity == HALF.infinity
    usual = ieee.cast(HALF.value(bits), SINGLE.sort)
    return Outcome(z3.fpToIEEEBV(z3.If(is_in_last, z3.fpAdd(z3.RNE(), lower, lower), usual)))


def to_alternative(bits: z3.BitVecRef, source: Format, rounding: Rounding) -> Outcome:
    value = source.value(bits)
    usual = ieee.cast(value, HALF.sort, rounding.mode)
    halved = ieee.cast(source.value(bits - (1 << source.fraction_bits)), HALF.sort, rounding.mode)
    sign = z3.If(has_bit(bits, source.size - 1), z3.BitVecVal(HALF.sign, 16), 0)
    large = z3.If(z3.fpIsInf(halved), sign | HALF.sign - 1, z3.fpToIEEEBV(halved) + BINADE)
    number = z3.If(z3.fpIsInf(usual), large, z3.fpToIEEEBV(usual))
    return Outcome(z3.If(z3.fpIsNaN(value), sign, number))


def to_integer(bits: z3.BitVecRef, width: int, is_signed: bool) -> Outcome:
    value = HALF.value(bits)
    whole = z3.SignExt(width - 32, z3.fpToSBV(z3.RTZ(), value, z3.BitVecSort(32)))
    inexact = z3.Not(z3.fpEQ(z3.fpRoundToIntegral(z3.RTZ(), value), value))
    least = z3.BitVecVal(is_signed << width - 1, width)
    is_below = z3.And(not is_signed, z3.fpLEQ(value, z3.FPVal(-1, HALF.sort)))
    has_none = z3.Or(z3.fpIsNaN(value), z3.fpIsInf(value), is_below)
    saturated = Outcome(z3.If(has_bit(bits, 15), least, ~least), INVALID)
    return Outcome(whole, Flags(inexact=inexact)).unless(has_none, saturated)


def conversion(source: str, to: str, bits: z3.BitVecRef, rounding: Rounding) -> Outcome:
    if source[0] in "iu":
        return ieee.rounded(ieee.of_integer(bits, source[0] == "i"), FORMATS[to], rounding)
    if to[0] in "iu":
        return to_integer(bits, int(to[1:]), to[0] == "i")
    if source == "f80":
        return from_x87(bits, FORMATS[to], rounding)
    if to == "f80":
        return to_x87(bits, FORMATS[source], rounding)
    if source == "f16alt":
        return from_alternative(bits)
    if to == "f16alt":
        return to_alternative(bits, FORMATS[source], rounding)
    return ieee.converted(bits, FORMATS[source], FORMATS[to], rounding)


# The result for less, equal, greater and unordered, and whether a quiet NaN signals.
COMPARISONS = {
    "eq": (1, 0, 1, 1, False),
    "ne": (1, 0, 1, 1, False),
    "lt": (-1, 0, 1, 1, True),
    "le": (-1, 0, 1, 1, True),
    "gt": (-1, 0, 1, -1, True),
    "ge": (-1, 0, 1, -1, True),
    "unord": (0, 0, 0, 1, False),
}


def comparison(name: str, operands: list[z3.BitVecRef], width: int) -> Outcome:
    *results, signals = COMPARISONS[name]
    less, equal, greater, unordered = (z3.BitVecVal(result, width) for result in results)
    a, b = map(HALF.value, operands)
    bits = z3.If(z3.fpLT(a, b), less, z3.If(z3.fpGT(a, b), greater, unordered))
    invalid = z3.Or([(HALF.is_nan if signals else HALF.is_signalling)(x) for x in operands])
    return Outcome(z3.If(z3.fpEQ(a, b), equal, bits), Flags(invalid))


def by_float(name: str, operands: list[z3.BitVecRef], rounding: Rounding) -> Outcome:
    """The solver cannot compare two multipliers, so this rounds to float first. That is harmless, as
    24 bits are twice 11 and two more (Figueroa, 1995). It gives no flags."""
    floats = [ieee.converted(bits, HALF, SINGLE, rounding).bits for bits in operands]
    result = ieee.OPERATIONS[name](rounding.mode, *map(SINGLE.value, floats))
    half = z3.fpToIEEEBV(ieee.cast(result, HALF.sort, rounding.mode))
    return Outcome(z3.If(z3.fpIsNaN(result), ieee.first_nan(HALF, operands, HALF.new_nan()), half))


def arithmetic(name: str, operands: list[z3.BitVecRef], rounding: Rounding) -> Outcome:
    if name == "neg":
        return Outcome(operands[0] ^ HALF.sign)
    if name in ("mul", "div"):
        return by_float(name, operands, rounding)
    nan = ieee.first_nan(HALF, operands, HALF.new_nan())
    return ieee.computed(name, HALF, operands, rounding, nan)
