"""The builds that are proved, and the machines that run them."""

from dataclasses import dataclass, replace

from .environment import FCSR, FPCR, FPSCR, MXCSR, Environment
from .models import Models, arm, riscv, x86


def numbered(prefix: str, first: int, last: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(first, last + 1)]


@dataclass(frozen=True)
class Core:
    triple: str
    # Ghidra's name for the instruction set.
    language: str
    # A file in c-tests/replay, and how Clang assembles it.
    replayer: str
    flags: str
    emulator: str
    # The frame's registers, in the replayer's order.
    integers: list[str]
    floats: list[str]
    environment: Environment | None
    saved: list[str]
    stack_pointer: str
    # None where the return address is on the stack.
    link_register: str | None
    # The code before and after an instruction that is tested alone.
    wrapping: tuple[bytes, bytes]
    models: Models
    hardware: str = "auto"
    # Whether the routines follow the rounding mode and raise flags.
    follows_environment: bool = True
    # What `halfrt_code_path` says, on a target that detects its CPU.
    code_path: str | None = None

    @property
    def frame(self) -> list[str]:
        return (
            self.integers
            + self.floats
            + list(self.environment.registers if self.environment else ())
            + ["ST0"] * self.is_x86
        )

    @property
    def is_x86(self) -> bool:
        return self.triple.startswith("x86")

    @property
    def is_thumb(self) -> bool:
        return self.triple.startswith("thumb")

    @property
    def is_riscv(self) -> bool:
        return self.triple.startswith("riscv")


X86_64 = Core(
    triple="x86_64-unknown-linux-gnu",
    language="x86:LE:64:default",
    replayer="x86_64.S",
    flags="--target=x86_64-linux-gnu",
    emulator="",
    integers=["RAX", "RBX", "RCX", "RDX", "RSI", "RDI", "RBP", *numbered("R", 8, 15)],
    floats=numbered("XMM", 0, 15),
    environment=MXCSR,
    saved=["RBX", "RBP", *numbered("R", 12, 15), "DF"],
    stack_pointer="RSP",
    link_register=None,
    wrapping=(bytes.fromhex("53"), bytes.fromhex("5b c3")),  # push rbx; pop rbx, ret
    models=x86.MODELS | x86.cpu(has_everything=True),
    code_path="f16c",
)
AARCH64 = Core(
    triple="aarch64-unknown-linux-gnu",
    language="AARCH64:LE:64:v8A",
    replayer="aarch64.S",
    flags="--target=aarch64-linux-gnu",
    emulator="qemu-aarch64",
    integers=numbered("x", 0, 29),
    floats=numbered("q", 0, 31),
    environment=FPCR,
    saved=numbered("x", 18, 29) + numbered("d", 8, 15),
    stack_pointer="sp",
    link_register="x30",
    wrapping=(b"", bytes.fromhex("c0035fd6")),
    models=arm.A64,
)
CORTEX_M = Core(
    triple="thumbv7em-none-eabihf",
    language="ARM:LE:32:Cortex",
    replayer="arm.S",
    flags="--target=thumbv7em-none-eabi -mcpu=cortex-m4 -mfloat-abi=softfp",
    # qemu 7.2 cannot start a Linux program on a Cortex-M. These instructions mean the same here.
    emulator="qemu-arm -cpu cortex-a15",
    integers=numbered("r", 0, 12),
    floats=numbered("d", 0, 15),
    environment=FPSCR,
    saved=numbered("r", 4, 11) + numbered("d", 8, 15),
    stack_pointer="sp",
    link_register="lr",
    wrapping=(b"", bytes.fromhex("7047")),
    models=arm.VFP,
    follows_environment=False,
)
RV64GC = Core(
    triple="riscv64gc-unknown-linux-gnu",
    language="RISCV:LE:64:RV64GC",
    replayer="riscv.S",
    flags="--target=riscv64-linux-gnu -march=rv64gc",
    emulator="qemu-riscv64",
    integers=[
        "gp",
        "tp",
        *numbered("t", 0, 2),
        "s0",
        "s1",
        *numbered("a", 0, 7),
        *numbered("s", 2, 11),
        *numbered("t", 3, 6),
    ],
    floats=[
        *numbered("ft", 0, 7),
        "fs0",
        "fs1",
        *numbered("fa", 0, 7),
        *numbered("fs", 2, 11),
        *numbered("ft", 8, 11),
    ],
    environment=FCSR,
    saved=["gp", "tp", *numbered("s", 0, 11), *numbered("fs", 0, 11)],
    stack_pointer="sp",
    link_register="ra",
    wrapping=(b"", bytes.fromhex("8280")),
    models=riscv.MODELS,
)

CORES = {
    "x86-64-f16c": X86_64,
    "x86-64-sse2": replace(
        X86_64,
        emulator="qemu-x86_64 -cpu Nehalem",
        models=x86.MODELS | x86.cpu(has_everything=False),
        code_path="sse2",
    ),
    "x86-64-hw-off": replace(X86_64, hardware="off", code_path="sse2"),
    "aarch64": AARCH64,
    "cortex-m0": replace(CORTEX_M, triple="thumbv6m-none-eabi"),
    "cortex-m4": replace(CORTEX_M, triple="thumbv7em-none-eabi"),
    "cortex-m4f": CORTEX_M,
    "rv32imac": replace(
        RV64GC,
        triple="riscv32imac-unknown-none-elf",
        language="RISCV:LE:32:RV32GC",
        flags="--target=riscv32-none-elf -march=rv32imac -mabi=ilp32",
        emulator="qemu-riscv32",
        floats=[],
        environment=None,
        saved=["gp", "tp", *numbered("s", 0, 11)],
        follows_environment=False,
    ),
    "rv64gc": RV64GC,
}
