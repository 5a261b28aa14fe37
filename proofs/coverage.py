"""Checks that a proof would meet no instruction without a meaning. That is much quicker than the proof."""

from dataclasses import replace

from . import pcode
from .claims import Routine, claim
from .explore import detected, explore
from .flow import Flow, Point
from .image import Image
from .solver import Unproved


def lacks_meaning(image: Image, address: int) -> bool:
    try:
        instruction = image.instruction(address)
    except Unproved:
        return True
    return instruction.mnemonic not in image.core.models and not pcode.can_run(instruction.steps)


def is_modelled(image: Image, routine: Routine) -> None:
    entry = image.symbols[routine.symbol]
    if any(lacks_meaning(image, point.address) for point in Flow(image).reached(Point(entry))):
        # This fails only if some input gets there.
        explore(image, entry, claim(image, routine, detected(image), None).before)


def control(image: Image, routine: Routine) -> str:
    """With no models at all, the check must fail for a routine that uses the FPU."""
    try:
        is_modelled(Image(replace(image.core, models={}, code_path=None), image.path), routine)
    except Unproved as error:
        return str(error)
    raise Unproved("the missing models went unnoticed")
