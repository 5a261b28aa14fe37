"""SSE's and F16C's floating point, with MXCSR's mode, flush settings and flags, and a few others."""

import re
from collections.abc import Callable
from functools import partial

import z3
from z3 import BitVecRef as Term

from .. import ieee, pcode, specification
from ..environment import MXCSR, NEAREST
from ..ieee import DOUBLE, HALF, SINGLE, Flags, Format, Outcome, has_bit, low
from ..state import State
from . import Models
from .fpu import Fpu, flushed, flushed_result

DENORMALS_ARE_ZERO, FLUSH_TO_ZERO = 6, 15
SIZES = {"dword": 4, "float": 4, "qword": 8, "xmmword": 16}


class Sse(Fpu):
    def operand(self, form: Format, bits: Term) -> Term:
        return flushed(form, bits, has_bit(self.state["MXCSR"], DENORMALS_ARE_ZERO))

    def finished(self, form: Format, outcome: Outcome) -> Outcome:
        is_on = has_bit(self.state["MXCSR"], FLUSH_TO_ZERO)
        return flushed_result(form, outcome, is_on, is_inexact=True)

    def nan(self, form: Format, operands: list[Term]) -> Term:
        return ieee.first_nan(form, operands, form.new_nan(is_negative=True))


def read(state: State, operand: str) -> Term:
    if not (memory := re.fullmatch(r"(\w+) ptr \[(.+)\]", operand)):
        return state[operand] if operand in state.names else z3.BitVecVal(int(operand, 0), 64)
    address = z3.Sum([read(state, part) for part in memory[2].split(" + ")])
    return pcode.load(state.memory, address, SIZES[memory[1]], state)


def write(state: State, name: str, value: Term) -> None:
    """A write to a 32-bit register clears the rest."""
    whole = re.sub(r"^E(..)$|^R(\d+)D$", r"R\1\2", name)
    state[whole] = value if whole == name else z3.ZeroExt(32, value)


def lanes(register: Term, size: int, count: int = 0) -> list[Term]:
    places = range(0, count * size or register.size(), size)
    return [z3.simplify(z3.Extract(at + size - 1, at, register)) for at in places]


def joined(parts: list[Term]) -> Term:
    return pcode.resized(z3.Concat(parts[::-1]), 128)


def legacy(result: Callable[..., Term]) -> Callable[..., None]:
    """The first operand is the result too. A narrow result leaves the rest of it alone."""

    def model(state: State, *operands: str) -> None:
        values = (read(state, operand) for operand in operands)
        write(state, operands[0], result(Sse(state, MXCSR), *values))

    return model


def vex(result: Callable[..., Term]) -> Callable[..., None]:
    return legacy(lambda sse, _, *sources: result(sse, *sources))


def arithmetic(name: str, form: Format, sse: Sse, a: Term, b: Term) -> Term:
    return sse.compute(name, form, *([b] if name == "sqrt" else [a, b]))


def compare(
    form: Format, signals: bool, holds: Callable[..., z3.BoolRef], sse: Sse, a: Term, b: Term
) -> Term:
    return z3.If(holds(*sse.compared(form, signals, a, b)), z3.BitVecVal(-1, form.size), 0)


def unordered(a: z3.FPRef, b: z3.FPRef) -> z3.BoolRef:
    return z3.Or(z3.fpIsNaN(a), z3.fpIsNaN(b))


def ucomiss(state: State, *operands: str) -> None:
    a, b = Sse(state, MXCSR).compared(SINGLE, False, *(read(state, each) for each in operands))
    either, no = unordered(a, b), ieee.NO
    state.set_flags(ZF=z3.Or(either, z3.fpEQ(a, b)), CF=z3.Or(either, z3.fpLT(a, b)), PF=either)
    state.set_flags(OF=no, SF=no, AF=no)


def minsd(sse: Sse, a: Term, b: Term) -> Term:
    first, second = (sse.operand(DOUBLE, low(bits, 64)) for bits in (a, b))
    return z3.If(z3.fpLT(*sse.compared(DOUBLE, True, a, b)), first, second)


def cvttss2si(sse: Sse, old: Term, source: Term) -> Term:
    value = SINGLE.value(sse.operand(SINGLE, low(source, 32)))
    sse.state.excludes(z3.Not(z3.fpLT(z3.fpAbs(value), z3.FPVal(2.0**31, SINGLE.sort))))
    sse.signal(Flags(inexact=z3.Not(z3.fpEQ(z3.fpRoundToIntegral(z3.RTZ(), value), value))))
    return z3.fpToSBV(z3.RTZ(), value, old.sort())


def packed(source: Format, to: Format, count: int, sse: Sse, register: Term) -> Term:
    return joined([sse.convert(source, to, lane) for lane in lanes(register, source.size, count)])


def vcvtps2ph(sse: Sse, register: Term, mode: Term) -> Term:
    sse.state.excludes(mode != 4)
    return packed(SINGLE, HALF, 4, sse, register)


def vinsertps(_: Sse, first: Term, second: Term, control: Term) -> Term:
    parts, code = lanes(first, 32), control.as_long()
    parts[code >> 4 & 3] = lanes(second, 32)[code >> 6]
    return joined([z3.BitVecVal(0, 32) if code >> n & 1 else part for n, part in enumerate(parts)])


def movmskps(_: Sse, register: Term) -> Term:
    return z3.ZeroExt(28, z3.Concat([z3.Extract(at, at, register) for at in (127, 95, 63, 31)]))


def each(size: int, operation: Callable[[Term, Term], Term], _: Sse, a: Term, b: Term) -> Term:
    return joined([*map(operation, lanes(a, size), lanes(b, size))])


def fld(state: State, *operands: str) -> None:
    """Loads a float that raises nothing."""
    bits = read(state, *operands)
    state.excludes(z3.Or(SINGLE.is_signalling(bits), z3.fpIsSubnormal(SINGLE.value(bits))))
    for index in range(7, 0, -1):
        state[f"ST{index}"] = state[f"ST{index - 1}"]
    state["ST0"] = specification.to_x87(bits, SINGLE, NEAREST).bits


def cpu(has_everything: bool) -> Models:
    """A CPU with every feature or none. `explore.detected` checks where that leads."""

    def fill(names: tuple[str, ...], state: State) -> None:
        for name in names:
            state.set(name, has_everything * 0xFFFF_FFFF)

    return {
        "CPUID": partial(fill, ("RAX", "RBX", "RCX", "RDX")),
        "XGETBV": partial(fill, ("RAX", "RDX")),
    }


MODELS: Models = {
    "CMPLTSD": legacy(partial(compare, DOUBLE, True, z3.fpLT)),
    "CMPNEQSD": legacy(partial(compare, DOUBLE, False, z3.fpNEQ)),
    "CMPUNORDSS": legacy(partial(compare, SINGLE, False, unordered)),
    "UCOMISS": ucomiss,
    "MINSD": legacy(minsd),
    "CVTSS2SD": vex(lambda sse, bits: sse.convert(SINGLE, DOUBLE, bits)),
    "CVTSD2SS": vex(lambda sse, bits: sse.convert(DOUBLE, SINGLE, bits)),
    "CVTSI2SS": vex(lambda sse, bits: sse.from_integer(SINGLE, bits)),
    "CVTSI2SD": vex(lambda sse, bits: sse.from_integer(DOUBLE, bits)),
    "CVTDQ2PS": vex(
        lambda sse, bits: joined([sse.from_integer(SINGLE, x) for x in lanes(bits, 32)])
    ),
    "CVTTSS2SI": legacy(cvttss2si),
    "VCVTPH2PS": vex(partial(packed, HALF, SINGLE, 4)),
    "VCVTPD2PS": vex(partial(packed, DOUBLE, SINGLE, 2)),
    "VCVTPS2PH": vex(vcvtps2ph),
    "VINSERTPS": vex(vinsertps),
    "VPSIGND": vex(partial(each, 32, lambda a, b: z3.If(b == 0, 0, z3.If(b < 0, -a, a)))),
    "PSUBUSW": legacy(partial(each, 16, lambda a, b: z3.If(z3.ULT(a, b), 0, a - b))),
    "MOVMSKPS": vex(movmskps),
    "FLD": fld,
    **{
        name.upper() + suffix: legacy(partial(arithmetic, name, form))
        for name in ieee.OPERATIONS
        for suffix, form in (("SS", SINGLE), ("SD", DOUBLE))
    },
}
