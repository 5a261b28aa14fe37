"""Follows every path from an entry. Paths that meet are joined, so a routine becomes one formula."""

from collections.abc import Iterator
from typing import NamedTuple

import z3

from . import pcode, solver
from .flow import Flow, Point
from .image import Image, Instruction
from .solver import Unproved
from .state import State

INSTRUCTION_LIMIT = 20_000


def is_possible(condition: z3.BoolRef) -> bool:
    return solver.example(condition) is not None


def step(image: Image, instruction: Instruction, state: State) -> Iterator[tuple[int, State]]:
    following = instruction.address + instruction.length
    if not (model := image.core.models.get(instruction.mnemonic)):
        image.executed[instruction.address] = instruction
        yield from pcode.run(instruction.steps, state, following)
    # Floating point on a path that no input takes would still slow the proof many times.
    elif is_possible(state.condition):
        image.executed[instruction.address] = instruction
        model(state, *instruction.operands)
        yield following, state


def called(image: Image, before: State) -> State:
    state, returned = before.where(z3.BoolVal(True)), image.symbols["returned"]
    if image.core.link_register:
        state.set(image.core.link_register, returned | image.core.is_thumb)
    else:
        state.set(image.core.stack_pointer, image.symbols["frame"] - 8)
        state.memory.write(image.symbols["frame"] - 8, z3.BitVecVal(returned, 64))
    return state


class Turn(NamedTuple):
    """The least goes first, so that a path waits for the others where they meet."""

    progress: int
    laps: int
    point: Point


def explore(image: Image, entry: int, before: State) -> State:
    """The state after a call. Its condition says which inputs return."""
    flow, waiting = Flow(image), {Turn(0, 0, Point(entry)): called(image, before)}
    returns: list[State] = []

    def arrive(last: Turn, point: Point, state: State) -> None:
        progress = -flow.reach(point)
        is_lap = progress <= last.progress and point.address <= last.point.address
        if is_lap and not is_possible(state.condition):
            return
        turn = Turn(progress, last.laps + is_lap if progress <= last.progress else 0, point)
        if waiting.setdefault(turn, state) is not state:
            waiting[turn].absorb(state)

    for _ in range(INSTRUCTION_LIMIT):
        if not waiting:
            break
        state = waiting.pop(turn := min(waiting))
        instruction, condition = image.instruction(turn.point.address), state.condition
        try:
            ways = list(step(image, instruction, state))
        except Unproved as error:
            if is_possible(condition):
                raise Unproved(f"`{instruction}` at {instruction.address:#x}: {error}") from error
            continue
        for target, successor in ways:
            if target == image.symbols["returned"]:
                returns.append(successor)
            else:
                arrive(turn, flow.after(turn.point, target), successor)
    if waiting or not returns:
        raise Unproved(f"it does not return within {INSTRUCTION_LIMIT} instructions")
    for other in returns[1:]:
        returns[0].absorb(other)
    return returns[0]


def detected(image: Image) -> State:
    """A blank state, with the library's variables as its CPU detection leaves them."""
    state = image.blank()
    if expected := image.core.code_path:
        entry = image.symbols["halfrt_code_path"]
        after = explore(image, entry, state)
        (real,) = image.run(entry, state, [z3.Model()])
        for result in after, real:
            (text,) = solver.values(result["RAX"], after.condition)
            if bytes(image.byte(text + n) or 0 for n in range(len(expected))) != expected.encode():
                raise Unproved(f"this machine does not take the {expected} path")
        for address in filter(lambda at: not image.is_stack(at), after.memory.written):
            (byte,) = solver.values(after.memory.read(address, 1), after.condition)
            state.memory.write(address, z3.BitVecVal(byte, 8))
    return state
