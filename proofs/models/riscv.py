"""RISC-V's F and D instructions. The lifter ignores the rounding mode, the flags and NaN-boxing."""

from functools import partial

import z3

from .. import ieee
from ..environment import FCSR
from ..ieee import DOUBLE, SINGLE, Format, low
from ..state import State
from . import Models
from .fpu import Fpu

FORMATS = {"s": SINGLE, "d": DOUBLE}


def boxed(bits: z3.BitVecRef) -> z3.BitVecRef:
    return ~z3.ZeroExt(64 - bits.size(), ~bits)


def unboxed(form: Format, register: z3.BitVecRef) -> z3.BitVecRef:
    bits = low(register, form.size)
    return z3.If(boxed(bits) == register, bits, form.new_nan())


def in_current_mode(state: State, mode: str) -> Fpu:
    state.excludes(z3.BoolVal(mode != "dyn"))
    return Fpu(state, FCSR)


def arithmetic(name: str, form: Format, state: State, to: str, *rest: str) -> None:
    *sources, mode = rest
    operands = (unboxed(form, state[source]) for source in sources)
    state[to] = boxed(in_current_mode(state, mode).compute(name, form, *operands))


def from_integer(size: int, is_signed: bool, state: State, to: str, source: str, mode: str) -> None:
    integer = low(state[source], size)
    state[to] = boxed(in_current_mode(state, mode).from_integer(SINGLE, integer, is_signed))


def move_in(state: State, to: str, source: str) -> None:
    state[to] = boxed(low(state[source], 32))


def move_out(size: int, state: State, to: str, source: str) -> None:
    state[to] = z3.SignExt(64 - size, low(state[source], size))


MODELS: Models = {
    "fcvt.s.w": partial(from_integer, 32, True),
    "fcvt.s.l": partial(from_integer, 64, True),
    "fcvt.s.lu": partial(from_integer, 64, False),
    "fmv.w.x": move_in,
    "fmv.x.w": partial(move_out, 32),
    "fmv.x.d": partial(move_out, 64),
    **{
        f"f{name}.{suffix}": partial(arithmetic, name, form)
        for name in ieee.OPERATIONS
        for suffix, form in FORMATS.items()
    },
}
