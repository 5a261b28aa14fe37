"""IEEE 754 in the terms of SMT-LIB's floating-point theory, which has neither flags nor NaN payloads."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import z3

NO = z3.BoolVal(False)
# For a step that is exact.
ANY_MODE = z3.RTZ()


class Flags(NamedTuple):
    invalid: z3.BoolRef = NO
    divide_by_zero: z3.BoolRef = NO
    overflow: z3.BoolRef = NO
    underflow: z3.BoolRef = NO
    inexact: z3.BoolRef = NO

    def when(self, condition: z3.BoolRef) -> "Flags":
        return Flags(*(z3.And(condition, flag) for flag in self))


class Outcome(NamedTuple):
    bits: z3.BitVecRef
    flags: Flags = Flags()

    def unless(self, condition: z3.BoolRef, other: "Outcome") -> "Outcome":
        flags = (z3.If(condition, theirs, ours) for theirs, ours in zip(other.flags, self.flags))
        return Outcome(z3.If(condition, other.bits, self.bits), Flags(*flags))


class Rounding(NamedTuple):
    mode: z3.FPRMRef
    judges_tiny_before: bool


def low(bits: z3.BitVecRef, count: int) -> z3.BitVecRef:
    return bits if bits.size() == count else z3.Extract(count - 1, 0, bits)


def has_bit(bits: z3.BitVecRef, place: int) -> z3.BoolRef:
    return z3.Extract(place, place, bits) == 1


@dataclass(frozen=True)
class Format:
    exponent_bits: int
    fraction_bits: int

    @property
    def size(self) -> int:
        return 1 + self.exponent_bits + self.fraction_bits

    @property
    def sort(self) -> z3.FPSortRef:
        return z3.FPSort(self.exponent_bits, self.fraction_bits + 1)

    @property
    def sign(self) -> int:
        return 1 << self.size - 1

    @property
    def infinity(self) -> int:
        return self.sign - (1 << self.fraction_bits)

    @property
    def quiet_bit(self) -> int:
        return 1 << self.fraction_bits - 1

    def value(self, bits: z3.BitVecRef | int) -> z3.FPRef:
        is_known = isinstance(bits, int)
        return z3.fpBVToFP(z3.BitVecVal(bits, self.size) if is_known else bits, self.sort)

    def is_nan(self, bits: z3.BitVecRef) -> z3.BoolRef:
        return z3.UGT(bits & self.sign - 1, self.infinity)

    def is_signalling(self, bits: z3.BitVecRef) -> z3.BoolRef:
        return z3.And(self.is_nan(bits), bits & self.quiet_bit == 0)

    def new_nan(self, is_negative: bool = False) -> z3.BitVecRef:
        return z3.BitVecVal(is_negative * self.sign | self.infinity | self.quiet_bit, self.size)

    def nan_from(self, source: "Format", bits: z3.BitVecRef) -> z3.BitVecRef:
        """The sign and the top of the payload are kept, and the quiet bit is set."""
        padded = z3.Concat(low(bits, source.fraction_bits), z3.BitVecVal(0, self.fraction_bits))
        payload = z3.Extract(padded.size() - 1, source.fraction_bits, padded)
        sign = z3.Extract(source.size - 1, source.size - 1, bits)
        return z3.Concat(sign, z3.BitVecVal(-1, self.exponent_bits), payload) | self.quiet_bit


HALF, BFLOAT, SINGLE = Format(5, 10), Format(8, 7), Format(8, 23)
DOUBLE, QUAD = Format(11, 52), Format(15, 112)

# Rounds one exact value in any mode, to any sort.
Exact = Callable[[z3.FPRMRef, z3.FPSortRef], z3.FPRef]


def cast(value: z3.FPRef, sort: z3.FPSortRef, mode: z3.FPRMRef = ANY_MODE) -> z3.FPRef:
    return value if value.sort() == sort else z3.fpFPToFP(mode, value, sort)


def of_float(value: z3.FPRef) -> Exact:
    return lambda mode, sort: cast(value, sort, mode)


def of_integer(bits: z3.BitVecRef, is_signed: bool) -> Exact:
    convert = z3.fpSignedToFP if is_signed else z3.fpUnsignedToFP
    return lambda mode, sort: convert(mode, bits, sort)


def magnitude(exact: Exact, to: Format, mode: z3.FPRMRef) -> z3.FPRef:
    """With two more bits of exponent, which is as good as an unbounded one beside the format's limits."""
    return z3.fpAbs(exact(mode, Format(to.exponent_bits + 2, to.fraction_bits).sort))


def is_tiny(exact: Exact, to: Format, rounding: Rounding) -> z3.BoolRef:
    size = magnitude(exact, to, z3.RTZ() if rounding.judges_tiny_before else rounding.mode)
    return z3.fpLT(size, cast(to.value(1 << to.fraction_bits), size.sort()))


def rounded(exact: Exact, to: Format, rounding: Rounding) -> Outcome:
    """The bits mean nothing if the value is a NaN."""
    inexact = z3.fpLT(exact(z3.RTN(), to.sort), exact(z3.RTP(), to.sort))
    size = magnitude(exact, to, rounding.mode)
    flags = Flags(
        overflow=z3.fpGT(size, cast(to.value(to.infinity - 1), size.sort())),
        underflow=is_tiny(exact, to, rounding),
        inexact=inexact,
    )
    return Outcome(z3.fpToIEEEBV(exact(rounding.mode, to.sort)), flags.when(inexact))


OPERATIONS = {"add": z3.fpAdd, "sub": z3.fpSub, "mul": z3.fpMul, "div": z3.fpDiv, "sqrt": z3.fpSqrt}


def of_operation(name: str, operands: list[z3.FPRef]) -> Exact:
    return lambda mode, sort: OPERATIONS[name](mode, *(cast(each, sort) for each in operands))


def computed(
    name: str, form: Format, operands: list[z3.BitVecRef], rounding: Rounding, nan: z3.BitVecRef
) -> Outcome:
    """One of OPERATIONS. `nan` is the result if that is not a number."""
    numbers = [form.value(bits) for bits in operands]
    exact = of_operation(name, numbers)
    outcome = rounded(exact, form, rounding)
    if name == "div":
        by_zero = z3.And(z3.fpIsZero(numbers[1]), z3.Not(z3.fpIsInf(numbers[0])))
        outcome = Outcome(outcome.bits, outcome.flags._replace(divide_by_zero=by_zero))
    is_new = z3.Not(z3.Or([form.is_nan(bits) for bits in operands]))
    invalid = z3.Or(is_new, *(form.is_signalling(bits) for bits in operands))
    is_nan = z3.fpIsNaN(exact(rounding.mode, form.sort))
    return outcome.unless(is_nan, Outcome(nan, Flags(invalid)))


def first_nan(form: Format, operands: list[z3.BitVecRef], otherwise: z3.BitVecRef) -> z3.BitVecRef:
    for bits in reversed(operands):
        otherwise = z3.If(form.is_nan(bits), bits | form.quiet_bit, otherwise)
    return otherwise


def converted(bits: z3.BitVecRef, source: Format, to: Format, rounding: Rounding) -> Outcome:
    nan = Outcome(to.nan_from(source, bits), Flags(invalid=source.is_signalling(bits)))
    return rounded(of_float(source.value(bits)), to, rounding).unless(source.is_nan(bits), nan)
