"""Times the Python package beside `astype`, allocation included, and fails if a goal is missed."""

import sys
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from ml_dtypes import bfloat16

import halfrt

COUNT, ROUNDS = 16_000_000, 15


def least(*contenders: Callable[[], object]) -> list[float]:
    """The nanoseconds an element of each. They take turns."""
    rounds = [[timeit.timeit(each, number=1) for each in contenders] for _ in range(ROUNDS)]
    return [min(times) * 1e9 / COUNT for times in zip(*rounds)]


def main() -> int:
    floats = np.random.default_rng(16).standard_normal(COUNT, np.float32)
    print("| Conversion | halfrt, ns | `astype`, ns | Gain | Goal |\n|---|--:|--:|--:|---|")
    misses = 0
    for narrow, goal in (np.float16, 3), (bfloat16, 1.5):
        narrowed = floats.astype(narrow)
        for source, to, convert in [
            (floats, narrow, partial(halfrt.narrow, floats, narrow)),
            (narrowed, np.float32, partial(halfrt.widen, narrowed, np.float32)),
        ]:
            ours, theirs = least(convert, partial(source.astype, to))
            misses += (is_missed := theirs / ours < goal)
            figures = f"{ours:.2f} | {theirs:.2f} | {theirs / ours:.1f}x | {goal}x"
            print(f"| {source.dtype} to {np.dtype(to)} | {figures}{', MISSED' * is_missed} |")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
