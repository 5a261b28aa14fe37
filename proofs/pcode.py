"""Runs the p-code that Ghidra's SLEIGH lifts an instruction to. It takes only the integer operations."""

import operator
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pypcode
import z3
from z3 import BitVecRef as Term

from . import solver
from .ieee import has_bit, low
from .solver import Unproved
from .state import Space, State, as_byte, folded

OPCODES = {getattr(pypcode.OpCode, name): name for name in dir(pypcode.OpCode) if name.isupper()}


class Place(NamedTuple):
    space: str
    offset: int
    size: int


class Step(NamedTuple):
    name: str
    output: Place | None
    inputs: list[Place]


def steps_of(translation: pypcode.Translation) -> list[Step]:
    """A copy, since the lifter reuses its memory."""

    def place(node: pypcode.Varnode) -> Place:
        return Place(node.space.name, node.offset, node.size)

    def step(op: pypcode.PcodeOp) -> Step:
        name, inputs = OPCODES[op.opcode], op.inputs
        if name == "CALLOTHER":
            name = inputs[0].getUserDefinedOpName()
        nodes = [place(node) for node in inputs]
        if name in ("LOAD", "STORE"):
            nodes[0] = Place(inputs[0].getSpaceFromConst().name, 0, 0)
        return Step(name, place(op.output) if op.output else None, nodes)

    return [step(op) for op in translation.ops[1:]]


def resized(term: Term, bits: int) -> Term:
    return low(term, bits) if term.size() >= bits else z3.ZeroExt(bits - term.size(), term)


def shift(move: Callable[[Term, Term], Term]) -> Callable[[Term, Term], Term]:
    def shifted(term: Term, places: Term) -> Term:
        if places.size() > term.size():
            places = z3.If(z3.UGT(places, term.size()), term.size(), places)
        return move(term, resized(places, term.size()))

    return shifted


def leading_zeros(term: Term) -> Term:
    count = z3.BitVecVal(term.size(), 8)
    for place in range(term.size()):
        count = z3.If(has_bit(term, place), term.size() - 1 - place, count)
    return count


# Each result is then cut or zero-extended to the size of its place.
OPERATIONS: dict[str, Callable[..., Term]] = {
    "COPY": lambda a: a,
    "INT_ZEXT": lambda a: a,
    "INT_SEXT": lambda a: z3.SignExt(128, a),
    "PIECE": z3.Concat,
    "SUBPIECE": lambda a, skipped: z3.Extract(a.size() - 1, 8 * skipped.as_long(), a),
    "INT_ADD": operator.add,
    "INT_SUB": operator.sub,
    "INT_MULT": operator.mul,
    "INT_DIV": z3.UDiv,
    "INT_REM": z3.URem,
    "INT_2COMP": operator.neg,
    "INT_NEGATE": operator.invert,
    "INT_AND": operator.and_,
    "INT_OR": operator.or_,
    "INT_XOR": operator.xor,
    "BOOL_AND": operator.and_,
    "BOOL_OR": operator.or_,
    "BOOL_XOR": operator.xor,
    "BOOL_NEGATE": lambda a: a ^ 1,
    "INT_LEFT": shift(operator.lshift),
    "INT_RIGHT": shift(z3.LShR),
    "INT_SRIGHT": shift(operator.rshift),
    "INT_EQUAL": lambda a, b: as_byte(a == b),
    "INT_NOTEQUAL": lambda a, b: as_byte(a != b),
    "INT_LESS": lambda a, b: as_byte(z3.ULT(a, b)),
    "INT_LESSEQUAL": lambda a, b: as_byte(z3.ULE(a, b)),
    "INT_SLESS": lambda a, b: as_byte(a < b),
    "INT_SLESSEQUAL": lambda a, b: as_byte(a <= b),
    "INT_CARRY": lambda a, b: as_byte(z3.ULT(a + b, a)),
    "INT_SCARRY": lambda a, b: as_byte((a + b ^ a) & (a + b ^ b) < 0),
    "INT_SBORROW": lambda a, b: as_byte((a ^ b) & (a - b ^ a) < 0),
    "LZCOUNT": leading_zeros,
    "POPCOUNT": lambda a: z3.Sum([resized(z3.Extract(n, n, a), 8) for n in range(a.size())]),
}
JUMPS = ("BRANCH", "CALL")
COMPUTED_JUMPS = ("BRANCHIND", "CALLIND", "RETURN")
# Only Thumb code can run on the Arm cores, and the caller's address says so.
IGNORED = ("setISAMode",)
# The most steps of one instruction, whose p-code may loop.
STEP_LIMIT = 1000


def no_temporary(offset: int) -> Term:
    raise Unproved("the lifter reads a temporary that it has not written")


def can_run(steps: list[Step]) -> bool:
    known = {*OPERATIONS, *JUMPS, *COMPUTED_JUMPS, *IGNORED, "LOAD", "STORE", "CBRANCH"}
    return all(step.name in known for step in steps)


def run(steps: list[Step], start: State, following: int) -> Iterator[tuple[int, State]]:
    """Each way out of one instruction: the next address, and the state there."""
    ways = [(0, 0, start, Space(no_temporary))]
    while ways:
        index, taken, state, temporaries = ways.pop()
        spaces = {"register": state.registers, "ram": state.memory, "unique": temporaries}

        def read(place: Place, spaces: dict[str, Space] = spaces) -> Term:
            if place.space == "const":
                return z3.BitVecVal(place.offset, 8 * place.size)
            return spaces[place.space].read(place.offset, place.size)

        while index < len(steps):
            name, output, inputs = steps[index]
            index, taken = index + 1, taken + 1
            if taken > STEP_LIMIT:
                raise Unproved("its p-code does not end")
            if name in OPERATIONS and output:
                operands = [read(place) for place in inputs]
                result = resized(OPERATIONS[name](*operands), 8 * output.size)
                spaces[output.space].write(output.offset, folded(result, *operands))
            elif name == "LOAD" and output:
                loaded = load(spaces[inputs[0].space], read(inputs[1]), output.size, state)
                spaces[output.space].write(output.offset, loaded)
            elif name == "STORE":
                store(spaces[inputs[0].space], read(inputs[1]), read(inputs[2]), state)
            elif name in COMPUTED_JUMPS:
                target = read(inputs[0])
                for address in solver.values(target, state.condition):
                    yield address, state.where(target == address)
                break
            elif name in JUMPS or name == "CBRANCH":
                is_taken = z3.simplify(read(inputs[1]) != 0) if inputs[1:] else z3.BoolVal(True)
                if z3.is_false(is_taken):
                    continue
                if inputs[0].space == "const":
                    relative = (inputs[0].offset + 2**31) % 2**32 - 2**31
                    branched = state.where(is_taken)
                    ways.append((index - 1 + relative, taken, branched, temporaries.copy()))
                else:
                    yield inputs[0].offset, state.where(is_taken)
                if z3.is_true(is_taken):
                    break
                state.condition = z3.And(state.condition, z3.Not(is_taken))
            elif name not in IGNORED:
                raise Unproved(f"it needs a model, as it lifts to {name}")
        else:
            yield following, state


def load(space: Space, address: Term, size: int, state: State) -> Term:
    result = z3.BitVecVal(0, 8 * size)
    for index, known in enumerate(solver.values(address, state.condition)):
        there = space.read(known, size)
        result = z3.If(address == known, there, result) if index else there
    return result


def store(space: Space, address: Term, term: Term, state: State) -> None:
    addresses = solver.values(address, state.condition)
    for known in addresses:
        old = space.read(known, term.size() // 8)
        space.write(known, z3.If(address == known, term, old) if addresses[1:] else term)
