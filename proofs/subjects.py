"""Builds a core's archive as a user does, and links the routines to prove into its replayer."""

import json
import os
import re
import subprocess
from dataclasses import replace
from itertools import product
from pathlib import Path

from .claims import MODES, TYPES, Routine, width
from .cores import Core

ROOT = Path(__file__).parent.parent
# The cross suite builds here too, and `core` is slow to build.
BUILDS = ROOT / "build/test/halfrt"
PLAIN_TYPES = {"f16", "bf16", "f32", "f64"}


def run(*command: str | Path) -> str:
    inherited = ("MAKEFLAGS", "ABI", "HW", "TARGET", "DESTDIR", "LIBDIR", "HALFRT_ABI", "HALFRT_HW")
    environment = {name: value for name, value in os.environ.items() if name not in inherited}
    environment.setdefault("CARGO_TARGET_DIR", str(ROOT / "target"))
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise SystemExit(f"error: {' '.join(map(str, command))} failed:\n{done.stderr}")
    return done.stdout


def explained(halfrt: Path, core: Core, abi: str) -> list[Routine]:
    found = []
    for row in json.loads(run(halfrt, "explain", "--json", "--target", core.triple, "--abi", abi))[
        "symbols"
    ]:
        to, source = re.split(r" \(|, |\)", row["signature"])[:2]
        if to in TYPES and source in TYPES:
            named = re.fullmatch(
                r"__(eq|ne|lt|le|gt|ge|unord|add|sub|mul|div|neg)hf[23]", row["symbol"]
            )
            operation = named[1] if named else "convert"
            places = tuple(row["arguments"]), row["result"]
            found.append(Routine(row["defined_as"], operation, TYPES[source], TYPES[to], *places))
    return found


def routines(halfrt: Path, core: Core) -> list[Routine]:
    found = explained(halfrt, core, "auto")
    # The header's functions pass a half as the integer convention does.
    for routine in explained(halfrt, core, "int"):
        if (
            re.match("__(extend|trunc)", routine.symbol)
            and {routine.source, routine.to} <= PLAIN_TYPES
        ):
            found.append(replace(routine, symbol=f"halfrt_{routine.source}_to_{routine.to}"))
        elif routine.operation == "neg":
            found.append(replace(routine, symbol="halfrt_f16_sqrt", operation="sqrt"))
    return [routine for routine in found if is_in_reach(core, routine)] + array_calls(core)


def array_calls(core: Core) -> list[Routine]:
    """Calls that go round each loop of assembly."""
    halves = [("f32", "f16"), ("f16", "f32")]
    if core.is_thumb:
        # One is unrolled, and enters halfway for an odd length.
        calls, registers = list(product(halves, [2, 3])), ("r0", "r1", "r2", "r3")
    elif core.triple.startswith("aarch64"):
        # The steps are of four and sixteen, and the last overlaps the one before.
        others = [("f64", "f16"), ("f64", "bf16"), ("f16", "f64"), ("bf16", "f64")]
        others += [("f16", "bf16"), ("bf16", "f16")]
        calls = [*product(halves, [9, 17]), *product(others, [5])]
        registers = ("x0", "x1", "x2", "w3")
    else:
        return []
    return [
        Routine(
            f"halfrt_{source}_to_{to}_array", "convert", source, to, registers, "", length, mode
        )
        for (source, to), length in calls
        for mode in (MODES if width(to) == 16 else ["nearest"])
    ]


def is_in_reach(core: Core, routine: Routine) -> bool:
    """The solver would take hours over a product or a quotient in integers, or over arithmetic in every
    mode with its flags."""
    if routine.operation in ("add", "sub"):
        return not core.follows_environment
    return routine.operation not in ("mul", "div") or core.triple.endswith("hf")


def is_quick(core: Core, routine: Routine) -> bool:
    """The rest take most of the time, and hold no assembly that these lack."""
    if routine.length:
        return routine.mode == "nearest"
    types = {routine.source, routine.to}
    is_main = routine.operation == "convert" and types <= {"f16", "f32", "f64"}
    if core.is_thumb:
        return is_main or core.triple.endswith("hf") and "bf16" not in types
    if re.match("halfrt_b?f[0-9]|__gnu_", routine.symbol):
        return False
    return is_main if core.hardware == "off" else not types & {"u32", "i64", "u64", "i128", "u128"}


def linked(core: Core, name: str, symbols: list[str]) -> Path:
    """Nothing else is in the link, so every definition is the archive's."""
    folder = ROOT / "build/proofs" / name
    build = BUILDS / ("shared" if core.hardware == "auto" else "HW-off")
    settings = f"TARGET={core.triple}", f"HW={core.hardware}", "ABI=auto"
    run("make", "install-lib", f"BUILD={build}", f"PREFIX={folder}", *settings)
    wanted = [f"-Wl,-u,{symbol}" for symbol in [*symbols, "halfrt_code_path"]]
    sources = ROOT / "c-tests/replay" / core.replayer, folder / "lib/libhalfrt.a"
    flags = "-static", "-nostdlib", "--ld-path=ld.lld-22", "-Wall", "-Wextra", "-Werror"
    run("clang-22", *core.flags.split(), *flags, *sources, *wanted, "-o", folder / "replayer")
    return folder / "replayer"
