"""Each FPU's rounding mode and flags."""

from dataclasses import dataclass

import z3

from .ieee import Flags, Rounding
from .state import State

NEAREST = Rounding(z3.RNE(), judges_tiny_before=False)


@dataclass(frozen=True)
class Environment:
    # The bits of each register that a caller may vary, and those that it sets. Traps are off.
    registers: dict[str, tuple[int, int]]
    control: str
    mode_place: int
    modes: tuple[z3.FPRMRef, ...]
    status: str
    # In the order of Flags.
    flag_places: tuple[int, ...]
    judges_tiny_before: bool
    # The flag for a subnormal operand is no IEEE flag, and is outside the contract.
    unspecified: int = 0

    def enter(self, state: State) -> None:
        for name, (free, ones) in self.registers.items():
            state[name] = state[name] & free | ones
        if len(self.modes) == 5:
            # RISC-V reserves its other three codes.
            state[self.control] = z3.If(state[self.control] < 5, state[self.control], 0)

    def rounding(self, state: State) -> Rounding:
        width = (len(self.modes) - 1).bit_length()
        code = z3.Extract(self.mode_place + width - 1, self.mode_place, state[self.control])
        mode = self.modes[0]
        for index, other in list(enumerate(self.modes))[1:]:
            mode = z3.If(code == index, other, mode)
        return Rounding(z3.simplify(mode), self.judges_tiny_before)

    def with_raised(self, state: State, flags: Flags) -> z3.BitVecRef:
        status = state[self.status]
        for place, flag in zip(self.flag_places, flags):
            status |= z3.If(flag, z3.BitVecVal(1 << place, status.size()), 0)
        return status


MXCSR = Environment(
    registers={"MXCSR": (0xE07F, 0x1F80)},
    control="MXCSR",
    mode_place=13,
    modes=(z3.RNE(), z3.RTN(), z3.RTP(), z3.RTZ()),
    status="MXCSR",
    flag_places=(0, 2, 3, 4, 5),
    judges_tiny_before=False,
    unspecified=1 << 1,
)
ARM_MODES = (z3.RNE(), z3.RTP(), z3.RTN(), z3.RTZ())
FPCR = Environment(
    registers={"fpcr": (0x07C8_0000, 0), "fpsr": (0x0800_009F, 0)},
    control="fpcr",
    mode_place=22,
    modes=ARM_MODES,
    status="fpsr",
    flag_places=(0, 1, 2, 3, 4),
    judges_tiny_before=True,
    unspecified=1 << 7,
)
FPSCR = Environment(
    registers={"fpscr": (0xF7C0_009F, 0)},
    control="fpscr",
    mode_place=22,
    modes=ARM_MODES,
    status="fpscr",
    flag_places=(0, 1, 2, 3, 4),
    judges_tiny_before=True,
    unspecified=1 << 7,
)
FCSR = Environment(
    registers={"frm": (7, 0), "fflags": (0x1F, 0)},
    control="frm",
    mode_place=0,
    modes=(z3.RNE(), z3.RTZ(), z3.RTN(), z3.RTP(), z3.RNA()),
    status="fflags",
    flag_places=(4, 3, 2, 1, 0),
    judges_tiny_before=False,
)
