"""A linked program: its bytes for the lifter, and a way to run it."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pypcode
import z3
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from . import pcode
from .cores import Core
from .solver import Unproved
from .state import Space, State

# A frame is this much of the caller's memory, where the stack pointer is before the call. Then come
# a slot for the entry, which returns as the stack pointer, and a slot for each register.
MEMORY, SLOT = 160, 16
LONGEST_INSTRUCTION = 16


@dataclass(frozen=True)
class Instruction:
    address: int
    length: int
    mnemonic: str
    operands: list[str]
    steps: list[pcode.Step]

    def __str__(self) -> str:
        return f"{self.mnemonic} {', '.join(self.operands)}"


class Image:
    def __init__(self, core: Core, path: Path, patch: dict[int, int] | None = None) -> None:
        """`patch` replaces the bytes at some addresses."""
        self.core, self.path = core, path
        self.file = bytearray(path.read_bytes())
        with path.open("rb") as stream:
            elf = ELFFile(stream)
            self.segments = [segment.header for segment in elf.iter_segments("PT_LOAD")]
            (table,) = elf.iter_sections("SHT_SYMTAB")
            assert isinstance(table, SymbolTableSection)
            self.symbols = {s.name: s["st_value"] & ~core.is_thumb for s in table.iter_symbols()}
            for address, byte in (patch or {}).items():
                self.file[next(elf.address_offsets(address))] = byte
        self.lifter = pypcode.Context(core.language)
        self.names = {
            name: (node.offset, node.size) for name, node in self.lifter.registers.items()
        }
        self.instructions: dict[int, Instruction] = {}
        # Those that a path has reached, in the order of their first turn.
        self.executed: dict[int, Instruction] = {}

    def byte(self, address: int) -> int | None:
        for segment in self.segments:
            if 0 <= (offset := address - segment.p_vaddr) < segment.p_memsz:
                return int(self.file[segment.p_offset + offset]) if offset < segment.p_filesz else 0
        return None

    def instruction(self, address: int) -> Instruction:
        if address not in self.instructions:
            code = bytes(self.byte(address + n) or 0 for n in range(LONGEST_INSTRUCTION))
            try:
                (text,) = self.lifter.disassemble(code, address, max_instructions=1).instructions
                steps = pcode.steps_of(self.lifter.translate(code, address, max_instructions=1))
            except (pypcode.BadDataError, pypcode.UnimplError) as error:
                raise Unproved(f"the lifter fails at {address:#x}: {error}") from error
            operands = [operand.strip() for operand in text.body.split(",") if operand]
            self.instructions[address] = Instruction(
                address, text.length, text.mnem, operands, steps
            )
        return self.instructions[address]

    def is_stack(self, address: int) -> bool:
        return bool(self.symbols["stack"] <= address < self.symbols["frame"] + MEMORY)

    def _initial_memory(self, address: int) -> z3.BitVecRef:
        if self.is_stack(address):
            return z3.BitVec(f"stack {address:#x}", 8)
        if (byte := self.byte(address)) is None:
            raise Unproved(f"it reads {address:#x}, which is not mapped")
        return z3.BitVecVal(byte, 8)

    def blank(self) -> State:
        """Every register and all of the stack is unknown."""
        registers = Space(lambda address: z3.BitVec(f"register {address:#x}", 8))
        state = State(z3.BoolVal(True), registers, Space(self._initial_memory), self.names)
        for name in self.core.frame:
            state[name] = z3.BitVec(name, 8 * self.names[name][1])
        if self.core.environment:
            self.core.environment.enter(state)
        state.set(self.core.stack_pointer, self.symbols["frame"])
        return state

    def frame_of(self, state: State) -> dict[str, z3.BitVecRef]:
        frame = {"memory": state.memory.read(self.symbols["frame"], MEMORY)}
        return frame | {name: state[name] for name in [self.core.stack_pointer, *self.core.frame]}

    def run(self, entry: int, before: State, inputs: list[z3.ModelRef]) -> list[State]:
        """Runs the real code from that state, for each set of values of its unknowns."""
        frame = self.frame_of(before)
        sizes = {name: MEMORY if name == "memory" else SLOT for name in frame}

        def request(address: int, model: z3.ModelRef) -> bytes:
            numbers = {name: model.eval(term, True).as_long() for name, term in frame.items()}
            numbers[self.core.stack_pointer] = address
            return b"".join(numbers[name].to_bytes(size, "little") for name, size in sizes.items())

        requests = [request(entry, model) for model in inputs]
        detection = [request(self.symbols["halfrt_code_path"], inputs[0])]
        replies = self._exchange(b"".join(detection + requests))
        states, at = [], len(detection[0])
        for _ in inputs:
            state = before.where(z3.BoolVal(True))
            for name, size in sizes.items():
                number = int.from_bytes(replies[at : at + size], "little")
                if name == "memory":
                    state.memory.write(self.symbols["frame"], z3.BitVecVal(number, 8 * MEMORY))
                else:
                    state.set(name, number)
                at += size
            states.append(state)
        return states

    def _exchange(self, requests: bytes) -> bytes:
        with tempfile.TemporaryDirectory(dir=self.path.parent) as folder:
            program, source = Path(folder, "program"), Path(folder, "frames")
            program.write_bytes(self.file)
            program.chmod(0o700)
            source.write_bytes(requests)
            with source.open("rb") as frames:
                command = [*self.core.emulator.split(), str(program)]
                done = subprocess.run(
                    command, stdin=frames, capture_output=True, timeout=60, check=False
                )
        if done.returncode or len(done.stdout) != len(requests):
            raise Unproved(f"the real code ended with {done.returncode}: {done.stderr.decode()}")
        return done.stdout
