"""Questions to Z3. Anything short of an answer is an error."""

import z3

SECONDS = 600
MEGABYTES = 4096
z3.set_param("memory_max_size", MEGABYTES)


class Unproved(Exception):
    """The reason that a proof could not be finished."""


def example(formula: z3.BoolRef, seconds: float = SECONDS) -> z3.ModelRef | None:
    """Values that make the formula true, or None if there provably are none."""
    solver = z3.Tactic("qffp").solver()
    solver.set(timeout=max(1, int(seconds * 1000)))
    solver.add(formula)
    answer = solver.check()
    if answer == z3.unknown:
        raise Unproved(f"the solver gave no answer: {solver.reason_unknown()}")
    return solver.model() if answer == z3.sat else None


def values(term: z3.BitVecRef, condition: z3.BoolRef, limit: int = 64) -> list[int]:
    """Every value that an address can have."""
    term = z3.simplify(term)
    if z3.is_bv_value(term):
        return [term.as_long()]
    found: list[int] = []
    while (model := example(z3.And(condition, *(term != old for old in found)))) is not None:
        found.append(model.eval(term, model_completion=True).as_long())
        if len(found) > limit:
            raise Unproved(f"an address has more than {limit} values")
    return found
