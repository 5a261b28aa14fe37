"""The registers and the memory of a machine, as formulas of its inputs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import z3

# A term, and which of its bytes this is. A value that is read as it was written comes back whole.
Byte = tuple[z3.BitVecRef, int]


def folded(term: z3.ExprRef, *operands: z3.ExprRef) -> z3.ExprRef:
    """A number, if the operands are numbers."""
    return z3.simplify(term) if all(isinstance(x, z3.BitVecNumRef) for x in operands) else term


def as_byte(condition: z3.BoolRef) -> z3.BitVecRef:
    return z3.If(condition, z3.BitVecVal(1, 8), z3.BitVecVal(0, 8))


@dataclass
class Space:
    """Little-endian bytes. `initial` gives those that have not been written."""

    initial: Callable[[int], z3.BitVecRef]
    written: dict[int, Byte] = field(default_factory=dict)

    def read(self, address: int, size: int) -> z3.BitVecRef:
        parts, end = [], address + size
        while address < end:
            term, first = self.written.get(address) or (self.initial(address), 0)
            count = 1
            while address + count < end and self._holds(address + count, (term, first + count)):
                count += 1
            if term.size() != 8 * count:
                term = folded(z3.Extract(8 * (first + count) - 1, 8 * first, term), term)
            parts.append(term)
            address += count
        return parts[0] if len(parts) == 1 else folded(z3.Concat(parts[::-1]), *parts)

    def write(self, address: int, term: z3.BitVecRef) -> None:
        self.written.update((address + index, (term, index)) for index in range(term.size() // 8))

    def _holds(self, address: int, byte: Byte | None) -> bool:
        own = self.written.get(address)
        return own is byte or bool(own and byte and own[0] is byte[0] and own[1] == byte[1])

    def copy(self) -> "Space":
        return Space(self.initial, dict(self.written))

    def adopt(self, condition: z3.BoolRef, other: "Space") -> None:
        """Becomes the other space wherever the condition holds."""
        addresses = self.written.keys() | other.written.keys()
        differing = {at for at in addresses if not self._holds(at, other.written.get(at))}
        while differing:
            start, size = min(differing), 1
            while start + size in differing and (start + size) % 8:
                size += 1
            differing -= set(range(start, start + size))
            theirs, ours = other.read(start, size), self.read(start, size)
            self.write(start, ours if theirs.eq(ours) else z3.If(condition, theirs, ours))


@dataclass
class State:
    """The machine on all inputs that meet `condition`."""

    condition: z3.BoolRef
    registers: Space
    memory: Space
    # The address and the size of each register.
    names: dict[str, tuple[int, int]]
    # Whether every model so far was used on values that it covers.
    is_modelled: z3.BoolRef = field(default_factory=lambda: z3.BoolVal(True))

    def __getitem__(self, name: str) -> z3.BitVecRef:
        return self.registers.read(*self.names[name])

    def __setitem__(self, name: str, term: z3.BitVecRef) -> None:
        """A narrower term replaces the low part."""
        address, size = self.names[name]
        assert term.size() <= 8 * size, name
        self.registers.write(address, term)

    def set(self, name: str, number: int) -> None:
        self[name] = z3.BitVecVal(number, 8 * self.names[name][1])

    def set_flags(self, **flags: z3.BoolRef) -> None:
        """The lifter keeps each condition flag in a byte."""
        for name, flag in flags.items():
            self[name] = as_byte(flag)

    def excludes(self, condition: z3.BoolRef) -> None:
        """A model does not cover this case, so the proof must show that it cannot arise."""
        self.is_modelled = z3.And(self.is_modelled, z3.Not(condition))

    def where(self, condition: z3.BoolRef) -> "State":
        registers, memory = self.registers.copy(), self.memory.copy()
        both = z3.And(self.condition, condition)
        return replace(self, condition=both, registers=registers, memory=memory)

    def absorb(self, other: "State") -> None:
        """Joins two paths. No input takes both."""
        self.registers.adopt(other.condition, other.registers)
        self.memory.adopt(other.condition, other.memory)
        if not self.is_modelled.eq(other.is_modelled):
            self.is_modelled = z3.If(other.condition, other.is_modelled, self.is_modelled)
        self.condition = z3.Or(self.condition, other.condition)
