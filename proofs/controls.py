"""Faults that the proofs must find. Each returns what was found, or raises Unproved."""

import re
from collections.abc import Iterator
from itertools import islice

import z3

from .claims import Routine, claim
from .explore import detected, explore
from .ieee import Rounding
from .image import Image, Instruction
from .prove import Refuted, prove
from .solver import Unproved

# A changed constant can leave the code right, so several are tried.
MUTANTS = 8
NUMBER = re.compile(r"-?0x[0-9a-f]+")


def wrong_mode(image: Image, routine: Routine) -> str:
    """The specification rounds ties away from zero, which differs from nearest-even on ties alone."""
    environment = image.core.environment if image.core.follows_environment else None
    right = environment.rounding(detected(image)) if environment else Rounding(z3.RNE(), False)
    wrong = right._replace(mode=z3.If(right.mode == z3.RNE(), z3.RNA(), right.mode))
    try:
        prove(image, routine, wrong)
    except Refuted as refutation:
        return str(refutation)
    raise Unproved("a wrong rounding mode went unnoticed")


def is_computation(image: Image, instruction: Instruction) -> bool:
    """It changes no address, so a mutant still runs."""
    is_plain = all(place.space != "ram" for step in instruction.steps for place in step.inputs)
    uses_memory = any(step.name in ("LOAD", "STORE") for step in instruction.steps)
    return is_plain and not uses_memory and image.core.stack_pointer not in instruction.operands


def mutants(image: Image, routine: Routine) -> Iterator[tuple[Instruction, Instruction, Image]]:
    """Copies in which one bit of one instruction's constant is flipped."""
    image.executed.clear()
    explore(image, image.symbols[routine.symbol], claim(image, routine, detected(image)).before)
    executed = list(image.executed.values())
    start = [each.address for each in executed].index(image.symbols[routine.symbol])
    for old in executed[start:]:
        if not NUMBER.search(str(old)) or not is_computation(image, old):
            continue
        for bit in range(8 * old.length):
            address = old.address + bit // 8
            mutant = Image(
                image.core, image.path, {address: (image.byte(address) or 0) ^ 1 << bit % 8}
            )
            try:
                new = mutant.instruction(old.address)
            except Unproved:
                continue
            shapes = [(each.length, NUMBER.sub("", str(each))) for each in (old, new)]
            if shapes[0] == shapes[1] and str(new) != str(old):
                yield old, new, mutant
                break


def mutated_constant(image: Image, routine: Routine) -> str:
    for old, new, mutant in islice(mutants(image, routine), MUTANTS):
        try:
            prove(mutant, routine)
        except Refuted as refutation:
            return f"`{old}` became `{new}`, and {refutation}"
    raise Unproved("no mutated constant was noticed")
