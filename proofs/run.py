"""Proves routines, tests the models that the proofs used, and runs the controls."""

import argparse
import multiprocessing
import re
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import z3

from . import agreement, controls, coverage, subjects
from .claims import Routine
from .cores import CORES
from .image import Image
from .prove import Refuted, prove
from .solver import Unproved

MODEL_SAMPLES, QUICK_MODEL_SAMPLES = 300, 100
CONTROLLED = "__trunctfhf2"


class Job(NamedTuple):
    core: str
    replayer: Path
    title: str
    work: Callable[..., str | None]
    subject: Routine | int


class Result(NamedTuple):
    has_passed: bool
    # An address for each form of instruction that needed a model.
    modelled: dict[str, int]


@cache
def image_of(core: str, replayer: Path) -> Image:
    return Image(CORES[core], replayer)


def test_model(samples: int, image: Image, address: int) -> str:
    return f"{agreement.test_model(image, image.instruction(address), samples)} samples agree"


def perform(job: Job) -> Result:
    image, start = image_of(job.core, job.replayer), time.monotonic()
    try:
        has_passed, remark = True, job.work(image, job.subject)
    except (Unproved, Refuted, z3.Z3Exception) as error:
        has_passed, remark = False, f"{type(error).__name__}: {error}"
    seconds, verdict = time.monotonic() - start, "ok" if has_passed else "FAILED"
    print(
        f"{verdict:6} {job.core:13} {seconds:5.1f} s  {job.title}{f': {remark}' if remark else ''}",
        flush=True,
    )
    modelled = (each for each in image.executed.values() if agreement.is_testable(image, each))
    return Result(
        has_passed,
        {
            re.sub(r"(?<=[A-Za-z])\d+\b|0x\w+(?=])", "", str(each)): each.address
            for each in modelled
        },
    )


def jobs_for(core: str, options: argparse.Namespace) -> list[Job]:
    routines = subjects.routines(options.halfrt, CORES[core])
    replayer = subjects.linked(CORES[core], core, [routine.symbol for routine in routines])
    routines_named = [routine for routine in routines if options.only in routine.symbol]
    is_proved = not options.cores or core in options.cores
    chosen = [
        routine
        for routine in routines_named
        if is_proved and (subjects.is_quick(CORES[core], routine) or not options.quick)
    ]
    jobs = [Job(core, replayer, str(routine), prove, routine) for routine in chosen]
    left_out = (routine for routine in routines_named if routine not in chosen)
    jobs += [Job(core, replayer, f"models for {r}", coverage.is_modelled, r) for r in left_out]
    if not is_proved:
        return jobs
    if options.quick and not options.only and core == "aarch64":
        (narrowing,) = (routine for routine in routines if routine.symbol == "__truncsfhf2")
        jobs.append(Job(core, replayer, "control, no models", coverage.control, narrowing))
    (controlled,) = (routine for routine in routines if routine.symbol == CONTROLLED)
    for control in [] if options.only else [controls.wrong_mode, controls.mutated_constant]:
        jobs.append(Job(core, replayer, f"control, {control.__name__}", control, controlled))
    return jobs


def main() -> int:
    parser = argparse.ArgumentParser(prog="proofs", description=__doc__)
    parser.add_argument("--halfrt", type=Path, required=True, help="the halfrt command")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="for the slowest routines and the other cores, only check the models",
    )
    parser.add_argument("--only", default="", help="prove only names that contain this")
    parser.add_argument(
        "cores", nargs="*", type=str.lower, help=f"of {', '.join(CORES)}; the default is all"
    )
    options = parser.parse_args()
    cores = list(CORES) if options.quick else options.cores or list(CORES)
    if unknown := set(options.cores) - set(CORES):
        parser.error(f"unknown core {min(unknown)}; the cores are {', '.join(CORES)}")
    emulators = [word for core in cores for word in CORES[core].emulator.split()[:1]]
    for tool in "clang-22", "ld.lld-22", *emulators:
        if not shutil.which(tool):
            parser.error(f"{tool} is missing; run scripts/install-toolchains")
    jobs = [job for core in cores for job in jobs_for(core, options)]
    if not jobs:
        parser.error(f"no routine's name contains {options.only!r}")

    testing = partial(test_model, QUICK_MODEL_SAMPLES if options.quick else MODEL_SAMPLES)
    # Z3 starts threads, which a fork would not survive.
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        results = list(pool.map(perform, jobs))
        tests = {
            (job.core, form): job._replace(title=f"model of {form}", work=testing, subject=address)
            for job, result in zip(jobs, results)
            for form, address in result.modelled.items()
        }
        results += pool.map(perform, tests.values())
    failures = sum(not result.has_passed for result in results)
    proofs = sum(job.work is prove for job in jobs)
    checks = sum(job.work is coverage.is_modelled for job in jobs)
    print(
        f"{proofs} proofs, {checks} checks of models alone, {len(jobs) - proofs - checks} controls"
        f" and {len(tests)} model tests: {failures} failed"
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
