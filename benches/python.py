"""Times the Python package beside `astype`, allocation included, and fails if a goal is missed."""

import sys
import timeit
from collections.abc import Callable
from functools import partial

import numpy as np
from ml_dtypes import bfloat16

import halfrt

COUNT, ROUNDS = 16_000_000, 15


def least(*contenders: Callable[[], object], calls: int = 1) -> list[float]:
    """The nanoseconds a call of each. They take turns."""
    rounds = [[timeit.timeit(each, number=calls) for each in contenders] for _ in range(ROUNDS)]
    return [min(times) * 1e9 / calls for times in zip(*rounds)]


def main() -> int:
    floats = np.random.default_rng(16).standard_normal(COUNT, np.float32)
    print("| Conversion | Elements | halfrt, ns | `astype`, ns | Gain | Goal |")
    print("|---|--:|--:|--:|--:|---|")
    misses = 0
    for source, to, long_goal in [
        (np.float32, np.float16, 3),
        (np.float16, np.float32, 3),
        (np.float32, bfloat16, 1.5),
        (bfloat16, np.float32, 1.5),
        (np.float16, bfloat16, 1.5),
        (bfloat16, np.float16, 1.5),
    ]:
        for count, calls, goal in (COUNT, 1, long_goal), (16, 20_000, 1 / 3):
            array = floats[:count].astype(source)
            contenders = partial(halfrt.convert, array, to), partial(array.astype, to)
            ours, theirs = least(*contenders, calls=calls)
            misses += (is_missed := theirs / ours < goal)
            figures = f"{count} | {ours:.0f} | {theirs:.0f} | {theirs / ours:.2f}x | {goal:.2g}x"
            print(f"| {array.dtype} to {np.dtype(to)} | {figures}{', MISSED' * is_missed} |")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
