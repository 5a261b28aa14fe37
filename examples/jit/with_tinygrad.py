"""CC=clang-14 DEV=CPU:CLANG:x86_64,x86-64 python with_tinygrad.py [--without-halfrt]

Reads pairs of numbers, and prints the product of each pair in half precision.
"""

import sys

from tinygrad import Tensor, dtypes
from tinygrad.runtime.ops_cpu import CPUProgram

import halfrt


def main(*options: str) -> None:
    if "--without-halfrt" not in options:
        # tinygrad has no public way to add a symbol. It looks each up as an attribute of this.
        vars(CPUProgram.rt_lib).update(halfrt.symbols("llvm-14"))

    pairs = Tensor([[float(word) for word in line.split()] for line in sys.stdin])
    halves = pairs.cast(dtypes.half).realize()
    print(*(halves[:, 0] * halves[:, 1]).realize().float().tolist(), sep="\n")


if __name__ == "__main__":
    if not set(sys.argv[1:]) <= {"--without-halfrt"}:
        sys.exit(__doc__)
    main(*sys.argv[1:])
