"""The control flow that can be read off the code. It only orders the work, so a gap costs time alone."""

from functools import cache
from typing import NamedTuple

from .image import Image
from .solver import Unproved


class Point(NamedTuple):
    address: int
    # Where the calls that are under way return to.
    callers: tuple[int, ...] = ()


class Flow:
    def __init__(self, image: Image) -> None:
        self.image = image
        self.successors, self.reach = cache(self._successors), cache(self._reach)

    def after(self, point: Point, target: int) -> Point:
        instruction = self.image.instruction(point.address)
        if any(step.name in ("CALL", "CALLIND") for step in instruction.steps):
            return Point(target, (*point.callers, point.address + instruction.length))
        returns = point.callers[-1:] == (target,)
        return Point(target, point.callers[:-1] if returns else point.callers)

    def _successors(self, point: Point) -> list[Point]:
        try:
            instruction = self.image.instruction(point.address)
        except Unproved:
            return []
        jumps = (s.inputs[0] for s in instruction.steps if s.name in ("BRANCH", "CBRANCH", "CALL"))
        targets = [place.offset for place in jumps if place.space == "ram"]
        last = instruction.steps[-1].name if instruction.steps else ""
        if last == "RETURN":
            targets += point.callers[-1:]
        elif last not in ("BRANCH", "BRANCHIND", "CALL", "CALLIND"):
            targets.append(point.address + instruction.length)
        return [self.after(point, target) for target in targets if len(point.callers) < 8]

    def reached(self, start: Point) -> set[Point]:
        seen, unvisited = {start}, [start]
        while unvisited:
            new = set(self.successors(unvisited.pop())) - seen
            seen |= new
            unvisited += new
        return seen

    def _reach(self, start: Point) -> int:
        """How many points it leads to. That falls along every path, except within a loop."""
        return len(self.reached(start))
