"""Tests what is trusted: the formulas of the lifter and the models must predict a real machine."""

import random
from dataclasses import replace

import z3
from z3 import BitVecRef as Term

from . import specification
from .explore import explore
from .ieee import DOUBLE, HALF, SINGLE, Format
from .image import Image, Instruction
from .solver import Unproved
from .state import State

# Where formats and their subnormals begin and end.
POWERS = (-1022, -149, -134, -127, -126, -25, -24, -15, -14, -1, 0, 1, 15, 16, 30, 127, 128)


def number(chance: random.Random, form: Format) -> int:
    """Mostly at a boundary of some kind."""
    last = (1 << form.exponent_bits) - 1
    near = last // 2 + chance.choice(POWERS) + chance.randint(-1, 1)
    exponent = chance.choice([0, last, chance.randint(0, last), *[min(max(near, 0), last)] * 4])
    noise, places = chance.getrandbits(form.fraction_bits), chance.randint(0, form.fraction_bits)
    fraction = chance.choice(
        [0, noise, -1 << places, (noise >> places << places) + chance.randint(-1, 1)]
    )
    magnitude = exponent << form.fraction_bits | fraction % (1 << form.fraction_bits)
    return chance.getrandbits(1) * form.sign | magnitude


def argument(chance: random.Random, kind: str, size: int) -> int:
    if kind == "f80":
        packed = number(chance, specification.X87)
        return (packed >> 63 << 1 | (chance.random() < 0.9)) << 63 | packed % 2**63
    if kind[0] in "iu":
        return chance.getrandbits(chance.randint(1, chance.choice([18, size]))) * chance.choice(
            [1, -1]
        )
    return number(chance, specification.FORMATS.get(kind, HALF))


def sample(chance: random.Random, image: Image, arguments: list[tuple[Term, str]]) -> z3.ModelRef:
    model, form = z3.Model(), chance.choice([HALF, SINGLE, DOUBLE])

    def give(unknown: Term, value: int) -> None:
        model.update_value(unknown, z3.BitVecVal(value, unknown.size()))

    for name in image.core.frame:
        size = 8 * image.names[name][1]
        value = (
            argument(chance, "i", size) if name in image.core.integers else chance.getrandbits(size)
        )
        if name in image.core.floats:
            value = sum(number(chance, form) << at for at in range(0, size, form.size))
            if image.core.is_riscv and form == SINGLE and chance.random() < 0.9:
                value |= -1 << 32
        # Flags that are raised already would hide those that the code raises.
        if (
            image.core.environment
            and name == image.core.environment.status
            and chance.random() < 0.9
        ):
            value &= ~0x3F
        give(z3.BitVec(name, size), value)
    for unknown, kind in arguments:
        give(unknown, argument(chance, kind, unknown.size()))
    return model


def compare(
    image: Image, entry: int, before: State, after: State, inputs: list[z3.ModelRef]
) -> int:
    """Compares every register. Returns the number of inputs that the models cover."""
    environment = image.core.environment

    def everything(state: State) -> dict[str, Term]:
        frame = image.frame_of(state)
        if environment:
            frame[environment.status] &= ~environment.unspecified
        return frame

    predicted = everything(after)
    whole = z3.Concat([*predicted.values()])
    inputs = [model for model in inputs if z3.is_true(model.eval(after.is_modelled, True))]
    for model, real in zip(inputs, image.run(entry, before, inputs) if inputs else []):
        observed = everything(real)
        if not model.eval(whole, True).eq(model.eval(z3.Concat([*observed.values()]), True)):
            shown = [
                {name: f"{model.eval(term, True).as_long():#x}" for name, term in frame.items()}
                for frame in (everything(before), observed, predicted)
            ]
            wrong = "; ".join(
                f"{name} went from {old} to {shown[1][name]}, not {shown[2][name]}"
                for name, old in shown[0].items()
                if shown[1][name] != shown[2][name]
            )
            raise Unproved(f"the real machine disagrees with the formulas: {wrong}")
    return len(inputs)


def is_testable(image: Image, instruction: Instruction) -> bool:
    """The models of CPUID and XGETBV are assumptions, which `explore.detected` checks."""
    return instruction.mnemonic in image.core.models.keys() - {"CPUID", "XGETBV"}


def test_model(image: Image, instruction: Instruction, count: int) -> int:
    """Runs the instruction where it is, with a return after it."""
    core = image.core
    start, end = core.wrapping
    entry, following = instruction.address - len(start), instruction.address + instruction.length
    patch = dict([*enumerate(start, entry), *enumerate(end, following)])
    # qemu's x86 does not flush as the CPUs do.
    alone = Image(replace(core, emulator="") if core.is_x86 else core, image.path, patch)
    before, chance = alone.blank(), random.Random(str(instruction))
    after = explore(alone, entry, before)
    inputs = [sample(chance, alone, []) for _ in range(count)]
    covered = compare(alone, entry, before, after, inputs)
    if covered < count // 10:
        raise Unproved(f"its model covers only {covered} of {count} samples")
    return covered
