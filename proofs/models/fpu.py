"""What the FPUs have in common."""

from dataclasses import dataclass

import z3

from .. import ieee
from ..environment import Environment
from ..ieee import HALF, NO, Flags, Format, Outcome
from ..state import State


@dataclass
class Fpu:
    """One instruction's use of an FPU. Each operation raises its flags in the state."""

    state: State
    environment: Environment

    def __post_init__(self) -> None:
        self.rounding = self.environment.rounding(self.state)

    def operand(self, form: Format, bits: z3.BitVecRef) -> z3.BitVecRef:
        """As the FPU reads it."""
        return bits

    def finished(self, form: Format, outcome: Outcome) -> Outcome:
        """As the FPU writes it."""
        return outcome

    def nan(self, form: Format, operands: list[z3.BitVecRef]) -> z3.BitVecRef:
        return form.new_nan()

    def signal(self, flags: Flags) -> None:
        self.state[self.environment.status] = self.environment.with_raised(self.state, flags)

    def _result(self, form: Format, outcome: Outcome) -> z3.BitVecRef:
        bits, flags = self.finished(form, outcome)
        self.signal(flags)
        return bits

    def compute(self, name: str, form: Format, *registers: z3.BitVecRef) -> z3.BitVecRef:
        operands = [self.operand(form, ieee.low(bits, form.size)) for bits in registers]
        outcome = ieee.computed(name, form, operands, self.rounding, self.nan(form, operands))
        if name in ("add", "sub"):
            # A tiny sum is exact, and one of two smaller values is in range. This saves an adder.
            for bits in operands:
                self.state.excludes(
                    bits & form.infinity == form.infinity - (1 << form.fraction_bits)
                )
            outcome = Outcome(outcome.bits, outcome.flags._replace(overflow=NO, underflow=NO))
        return self._result(form, outcome)

    def convert(self, source: Format, to: Format, register: z3.BitVecRef) -> z3.BitVecRef:
        bits = self.operand(source, ieee.low(register, source.size))
        outcome = ieee.converted(bits, source, to, self.rounding)
        return self._result(to, outcome)

    def from_integer(
        self, to: Format, integer: z3.BitVecRef, is_signed: bool = True
    ) -> z3.BitVecRef:
        bits, flags = ieee.rounded(ieee.of_integer(integer, is_signed), to, self.rounding)
        self.signal(flags)
        return bits

    def compared(self, form: Format, signals: bool, *registers: z3.BitVecRef) -> list[z3.FPRef]:
        """The values. If it `signals`, a quiet NaN is invalid too."""
        operands = [self.operand(form, ieee.low(bits, form.size)) for bits in registers]
        is_invalid = form.is_nan if signals else form.is_signalling
        self.signal(Flags(invalid=z3.Or([is_invalid(bits) for bits in operands])))
        return [form.value(bits) for bits in operands]


def flushed(form: Format, bits: z3.BitVecRef, is_on: z3.BoolRef) -> z3.BitVecRef:
    """No conversion flushes a half."""
    is_lost = z3.And(is_on, bits & form.infinity == 0)
    return bits if form == HALF else z3.If(is_lost, bits & form.sign, bits)


def flushed_result(form: Format, outcome: Outcome, is_on: z3.BoolRef, is_inexact: bool) -> Outcome:
    is_tiny = z3.Or(outcome.flags.underflow, z3.fpIsSubnormal(form.value(outcome.bits)))
    raised = Flags(underflow=z3.BoolVal(True), inexact=z3.BoolVal(is_inexact))
    zero = Outcome(outcome.bits & form.sign, raised)
    return outcome if form == HALF else outcome.unless(z3.And(is_on, is_tiny), zero)
