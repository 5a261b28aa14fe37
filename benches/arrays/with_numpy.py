"""with_numpy.py FROM TO N: prints the least nanoseconds of converting N elements in NumPy."""

import sys
import timeit

import ml_dtypes
import numpy as np

TYPES = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}


def main(source_type: str, destination_type: str, length: str) -> None:
    count = int(length)
    source = np.resize(np.frombuffer(sys.stdin.buffer.read(), TYPES[source_type]), count)
    destination = np.ones(count, TYPES[destination_type])
    repeats = 1 + 1_000_000 // count
    seconds = timeit.repeat(
        lambda: np.copyto(destination, source, casting="unsafe"), number=repeats, repeat=5
    )
    print(min(seconds) / repeats * 1e9)


if __name__ == "__main__":
    main(*sys.argv[1:])
