"""What a call of each routine may assume, and what it must leave behind."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import z3
from z3 import BitVecRef as Term

from . import specification
from .environment import NEAREST
from .ieee import HALF, Flags, Outcome, Rounding, low
from .image import MEMORY, Image
from .state import State

Clauses = dict[str, z3.BoolRef]

# The types that `halfrt explain` names. A routine with any other is not proved.
TYPES = {
    "_Float16": "f16",
    "__fp16": "f16alt",
    "__bf16": "bf16",
    "float": "f32",
    "double": "f64",
    "long double": "f80",
    "_Float128": "f128",
    "int32_t": "i32",
    "int64_t": "i64",
    "__int128": "i128",
    "uint32_t": "u32",
    "uint64_t": "u64",
    "unsigned __int128": "u128",
    "intptr_t": "comparison",
}
# An argument in memory is at the start of the frame, and a result this far in.
RESULT_OFFSET = 16
# In the order of `halfrt_rounding`.
MODES = {"nearest": z3.RNE(), "zero": z3.RTZ(), "up": z3.RTP(), "down": z3.RTN()}


def width(kind: str) -> int:
    return int(re.sub(r"\D", "", kind))


@dataclass(frozen=True)
class Routine:
    symbol: str
    # "convert", or a key of the specification's, such as "add" or "lt".
    operation: str
    source: str
    to: str
    # Places, as `halfrt explain` spells them.
    arguments: tuple[str, ...]
    result: str
    # For an array function, the length of the call, and a key of MODES.
    length: int = 0
    mode: str = "nearest"

    def __str__(self) -> str:
        return f"{self.symbol} of {self.length}, {self.mode}" if self.length else self.symbol


@dataclass
class Claim:
    before: State
    # The unknown of each argument, and its type.
    arguments: list[tuple[Term, str]]
    holds: Callable[[State], Clauses]
    # Terms that between them give the first argument every value. Each is a question of its own.
    cases: list[Term]


def registers(image: Image, place: str) -> list[str]:
    return [
        re.sub(r"[()]", "", name.upper()) if image.core.is_x86 else name
        for name in place.split(":")
    ]


def extended(image: Image, name: str, bits: Term, is_signed: bool | None) -> Term:
    """Adds the bits that a register must have above a value. In an integer register, `is_signed`
    says what those are, unless it is None."""
    spare = 8 * image.names[name][1] - bits.size()
    if name not in image.core.integers:
        return ~z3.ZeroExt(spare, ~bits) if image.core.is_riscv else bits
    if image.core.is_riscv and bits.size() == 32:
        is_signed = True
    return bits if is_signed is None else (z3.SignExt if is_signed else z3.ZeroExt)(spare, bits)


def parts(image: Image, place: str, bits: Term, is_signed: bool | None = None) -> dict[str, Term]:
    names = registers(image, place)
    size = bits.size() // len(names)
    pieces = (z3.Extract(size * (n + 1) - 1, size * n, bits) for n in range(len(names)))
    return {name: extended(image, name, piece, is_signed) for name, piece in zip(names, pieces)}


def is_in_memory(place: str) -> bool:
    return place.startswith(("stack", "memory"))


def point(image: Image, state: State, place: str, offset: int) -> int:
    """The address of an operand in memory."""
    if place.startswith("memory at "):
        state.set(place.removeprefix("memory at "), image.symbols["frame"] + offset)
    return int(image.symbols["frame"] + offset)


def right(routine: Routine, arguments: list[Term], rounding: Rounding, word: int) -> Outcome:
    if routine.operation == "convert":
        return specification.conversion(routine.source, routine.to, arguments[0], rounding)
    if routine.operation in specification.COMPARISONS:
        return specification.comparison(routine.operation, arguments, word)
    return specification.arithmetic(routine.operation, arguments, rounding)


def kept(image: Image, before: State, after: State, changing: set[int], pushes: bool) -> Clauses:
    """`changing` has the addresses of operands. If the routine `pushes`, its result is in st(0)."""
    core = image.core
    clauses = {
        f"{name} is kept": after[name] == before[name] for name in [*core.saved, core.stack_pointer]
    }
    if core.is_x86 and not pushes:
        clauses["the x87 stack is kept"] = after["ST0"] == before["ST0"]
    is_own = range(image.symbols["stack"], image.symbols["frame"]).__contains__
    others = (at for at in after.memory.written if not is_own(at) and at not in changing)
    same = [after.memory.read(at, 1) == before.memory.read(at, 1) for at in others]
    return clauses | {"other memory is kept": z3.And(same)}


def environment_is(image: Image, before: State, after: State, flags: Flags | None) -> Clauses:
    """With no flags, nothing at all may change."""
    if not (environment := image.core.environment):
        return {}
    clauses = {f"{name} is kept": after[name] == before[name] for name in environment.registers}
    if flags:
        wrong = after[environment.status] ^ environment.with_raised(before, flags)
        del clauses[f"{environment.status} is kept"]
        clauses["the flags are right"] = wrong & ~environment.unspecified == 0
    return clauses


def claim(image: Image, routine: Routine, blank: State, wrong: Rounding | None = None) -> Claim:
    """A control gives a `wrong` rounding."""
    before, core = blank.where(z3.BoolVal(True)), image.core
    if routine.length:
        return array_claim(image, routine, before)
    arguments = [
        z3.BitVec(f"argument {n}", width(routine.source)) for n in range(len(routine.arguments))
    ]
    changing: set[int] = set()
    for place, argument in zip(routine.arguments, arguments):
        if is_in_memory(place):
            before.memory.write(address := point(image, before, place, 0), argument)
            changing.update(range(address, address + RESULT_OFFSET))
        elif argument.size() == 16:
            before[registers(image, place)[0]] = argument
        else:
            for name, piece in parts(image, place, argument).items():
                before[name] = piece
    if is_in_memory(routine.result):
        address = point(image, before, routine.result, RESULT_OFFSET)
        changing.update(range(address, address + RESULT_OFFSET))

    environment = core.environment if core.follows_environment else None
    rounding = wrong or (environment.rounding(before) if environment else NEAREST)
    bits, flags = right(routine, arguments, rounding, before[core.stack_pointer].size())
    is_signed = routine.symbol.startswith("__aeabi_") if bits.size() == 16 else None

    def holds(after: State) -> Clauses:
        if is_in_memory(routine.result):
            clauses = {"the result is right": after.memory.read(address, bits.size() // 8) == bits}
        else:
            clauses = {
                f"{name} is right": low(after[name], piece.size()) == piece
                for place in routine.result.split(" and ")
                for name, piece in parts(image, place, bits, is_signed).items()
            }
        clauses |= environment_is(image, before, after, flags if environment else None)
        return clauses | kept(image, before, after, changing, routine.result == "st(0)")

    cases = arguments[:1]
    if routine.operation in ("add", "sub"):
        # The solver manages a sum only if it is told how far apart the exponents are.
        (a, b), exponent = arguments, HALF.infinity
        cases = [a & ~exponent | b + (gap << HALF.fraction_bits) & exponent for gap in range(32)]
    return Claim(before, [(argument, routine.source) for argument in arguments], holds, cases)


def array_claim(image: Image, routine: Routine, before: State) -> Claim:
    """`routine.arguments` has the registers of the four parameters. The source fills the start of the
    frame, and the destination its end."""
    destination, source, length, mode = routine.arguments
    elements = [z3.BitVec(f"element {n}", width(routine.source)) for n in range(routine.length)]
    rounding = NEAREST._replace(mode=MODES[routine.mode])
    results = [right(replace(routine, length=0), [x], rounding, 0).bits for x in elements]
    assert routine.length * (width(routine.source) + width(routine.to)) <= 8 * MEMORY
    start, size = point(image, before, f"memory at {source}", 0), width(routine.to) // 8
    for index, element in enumerate(elements):
        before.memory.write(start + index * element.size() // 8, element)
    address = point(image, before, f"memory at {destination}", MEMORY - routine.length * size)
    before.set(length, routine.length)
    if size == 2:
        before.set(mode, list(MODES).index(routine.mode))

    def holds(after: State) -> Clauses:
        clauses = {
            f"element {index} is right": after.memory.read(address + index * size, size) == result
            for index, result in enumerate(results)
        }
        clauses |= environment_is(image, before, after, None)
        if image.core.follows_environment and (environment := image.core.environment):
            del clauses[f"{environment.status} is kept"]
            cleared = before[environment.status] & ~after[environment.status]
            clauses["no flag is cleared"] = cleared == 0
        changing = set(range(address, address + routine.length * size))
        return clauses | kept(image, before, after, changing, False)

    return Claim(before, [(element, routine.source) for element in elements], holds, elements[:1])
