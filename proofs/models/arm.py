"""AArch64's FP instructions, and Cortex-M's. They do not cover the alternative half format."""

from collections.abc import Callable
from functools import partial

import z3

from .. import ieee
from ..environment import FPCR, FPSCR
from ..ieee import DOUBLE, HALF, SINGLE, Format, Outcome, has_bit, low
from ..state import State
from . import Models
from .fpu import Fpu, flushed, flushed_result

FLUSH, DEFAULT_NAN, ALTERNATIVE_HALF = 24, 25, 26
FORMATS = {"h": HALF, "s": SINGLE, "d": DOUBLE}


class Arm(Fpu):
    def is_on(self, place: int) -> z3.BoolRef:
        return has_bit(self.state[self.environment.control], place)

    def operand(self, form: Format, bits: z3.BitVecRef) -> z3.BitVecRef:
        self.state.excludes(z3.And(form == HALF, self.is_on(ALTERNATIVE_HALF)))
        return flushed(form, bits, self.is_on(FLUSH))

    def finished(self, form: Format, outcome: Outcome) -> Outcome:
        self.state.excludes(z3.And(form == HALF, self.is_on(ALTERNATIVE_HALF)))
        bits, flags = flushed_result(form, outcome, self.is_on(FLUSH), is_inexact=False)
        is_replaced = z3.And(self.is_on(DEFAULT_NAN), form.is_nan(bits))
        return Outcome(z3.If(is_replaced, form.new_nan(), bits), flags)

    def nan(self, form: Format, operands: list[z3.BitVecRef]) -> z3.BitVecRef:
        nan = ieee.first_nan(form, operands, form.new_nan())
        for bits in reversed(operands):
            nan = z3.If(form.is_signalling(bits), bits | form.quiet_bit, nan)
        return nan

    def convert_to_odd(self, source: Format, to: Format, bits: z3.BitVecRef) -> z3.BitVecRef:
        truncation = self.rounding._replace(mode=z3.RTZ())
        cut, flags = ieee.converted(self.operand(source, bits), source, to, truncation)
        return self._result(to, Outcome(z3.If(flags.inexact, cut | 1, cut), flags))


def a64(result: Callable[..., z3.BitVecRef]) -> Callable[..., None]:
    def model(state: State, to: str, *sources: str) -> None:
        bits = result(Arm(state, FPCR), FORMATS[to[0]], *sources)
        state[f"q{to[1:]}"] = z3.ZeroExt(128 - bits.size(), bits)

    return model


def a64_arithmetic(name: str, fpu: Arm, form: Format, *sources: str) -> z3.BitVecRef:
    return fpu.compute(name, form, *(fpu.state[source] for source in sources))


def vector(operand: str) -> tuple[str, Format]:
    """The register and the lanes' format in an operand such as v1.4S."""
    return f"q{operand[1:].partition('.')[0]}", FORMATS[operand[-1].lower()]


def lanes(bits: z3.BitVecRef, form: Format) -> list[z3.BitVecRef]:
    """The highest comes first, as Concat takes them."""
    return [z3.Extract(top - 1, top - form.size, bits) for top in range(bits.size(), 0, -form.size)]


def lengthen(is_upper: bool, state: State, to: str, source: str) -> None:
    (target, wide), (name, narrow), fpu = vector(to), vector(source), Arm(state, FPCR)
    part = z3.Extract(64 * is_upper + 63, 64 * is_upper, state[name])
    state[target] = z3.Concat([fpu.convert(narrow, wide, lane) for lane in lanes(part, narrow)])


def shorten(
    convert: Callable[..., z3.BitVecRef], is_upper: bool, state: State, to: str, source: str
) -> None:
    (target, narrow), (name, wide), fpu = vector(to), vector(source), Arm(state, FPCR)
    part = z3.Concat([convert(fpu, wide, narrow, lane) for lane in lanes(state[name], wide)])
    state[target] = z3.Concat(part, low(state[target], 64)) if is_upper else z3.ZeroExt(64, part)


A64: Models = {
    "fcvtl": partial(lengthen, False),
    "fcvtl2": partial(lengthen, True),
    "fcvtn": partial(shorten, Arm.convert, False),
    "fcvtn2": partial(shorten, Arm.convert, True),
    "fcvtxn": partial(shorten, Arm.convert_to_odd, False),
    "fcvtxn2": partial(shorten, Arm.convert_to_odd, True),
    "fcvt": a64(lambda fpu, to, name: fpu.convert(FORMATS[name[0]], to, fpu.state[name])),
    "scvtf": a64(lambda fpu, to, name: fpu.from_integer(to, fpu.state[name])),
    "ucvtf": a64(lambda fpu, to, name: fpu.from_integer(to, fpu.state[name], is_signed=False)),
    **{f"f{name}": a64(partial(a64_arithmetic, name)) for name in ieee.OPERATIONS},
}


def vfp(result: Callable[..., z3.BitVecRef]) -> Callable[..., None]:
    def model(state: State, to: str, *sources: str) -> None:
        state[to] = result(Arm(state, FPSCR), *(state[source] for source in sources))

    return model


def vfp_arithmetic(name: str, fpu: Arm, *operands: z3.BitVecRef) -> z3.BitVecRef:
    return fpu.compute(name, SINGLE, *operands)


VFP: Models = {
    "vcvtb.f32.f16": vfp(lambda fpu, bits: fpu.convert(HALF, SINGLE, bits)),
    "vcvtb.f16.f32": vfp(lambda fpu, bits: fpu.convert(SINGLE, HALF, bits)),
    "vcvt.f32.s32": vfp(lambda fpu, bits: fpu.from_integer(SINGLE, bits)),
    **{f"v{name}.f32": vfp(partial(vfp_arithmetic, name)) for name in ieee.OPERATIONS},
}
