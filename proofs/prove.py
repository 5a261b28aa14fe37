"""The proof of one routine."""

import random

import z3

from . import agreement, solver
from .claims import Claim, Routine, claim
from .explore import detected, explore
from .ieee import Rounding
from .image import Image
from .solver import Unproved

SAMPLES = 40


class Refuted(Exception):
    """An input on which the real code breaks its contract."""


def prove(image: Image, routine: Routine, wrong: Rounding | None = None) -> None:
    stated, entry = claim(image, routine, detected(image), wrong), image.symbols[routine.symbol]
    after = explore(image, entry, stated.before)
    clauses = {"it returns": after.condition, "its models cover it": after.is_modelled}
    clauses |= stated.holds(after)
    fails, (first, _) = z3.Not(z3.And([*clauses.values()])), stated.arguments[0]
    for case in stated.cases:
        if (model := solver.example(z3.substitute(fails, (first, case)))) is not None:
            model.update_value(first, model.eval(case, True))
            replay(image, entry, stated, model)
            denial = f"the formulas deny that {broken(clauses, model)}"
            raise Unproved(
                f"the real code is right with {described(image, stated, model)}, but {denial}"
            )
    chance = random.Random(routine.symbol)
    inputs = [agreement.sample(chance, image, stated.arguments) for _ in range(SAMPLES)]
    agreement.compare(image, entry, stated.before, after, inputs)


def broken(clauses: dict[str, z3.BoolRef], model: z3.ModelRef) -> str:
    return ", ".join(
        name for name, clause in clauses.items() if z3.is_false(model.eval(clause, True))
    )


def described(image: Image, stated: Claim, model: z3.ModelRef) -> str:
    terms = {str(unknown): unknown for unknown, _ in stated.arguments}
    if environment := image.core.environment:
        terms[environment.control] = stated.before[environment.control]
    return ", ".join(
        f"{name} = {model.eval(term, True).as_long():#x}" for name, term in terms.items()
    )


def replay(image: Image, entry: int, stated: Claim, model: z3.ModelRef) -> None:
    (real,) = image.run(entry, stated.before, [model])
    if names := broken(stated.holds(real), model):
        raise Refuted(f"with {described(image, stated, model)}, it is not true that {names}")
