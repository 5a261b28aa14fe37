"""Prints src/math/coefficients.rs. `make coefficients` runs it."""

import struct
from collections.abc import Callable, Iterable

from mpmath import mp, mpf

mp.prec = 400

# The exponent of `TINY` in src/math/mod.rs, under which no angle is reduced.
TINY = -10


def constant(doc: str, name: str, kind: str, items: Iterable[str]) -> None:
    rows = [f"    {item},\n" for item in items]
    print(f"\n/// {doc}\npub const {name}: [{kind}; {len(rows)}] = [\n{''.join(rows)}];")


def fit(doc: str, name: str, function: Callable[[mpf], mpf], ends: list[mpf], terms: int) -> None:
    """Interpolates at Chebyshev's nodes, which comes within a small factor of the best error."""
    coefficients, error = mp.chebyfit(function, ends, terms, error=True, asc=True)
    doc = f"{doc}, within 2^{int(mp.ceil(mp.log(error, 2)))}."
    constant(doc, name, "f64", (repr(float(value)) for value in coefficients))


def over_x(function: Callable[[mpf], mpf]) -> Callable[[mpf], mpf]:
    """f(x) / x, where f(0) is 0."""
    least = mpf(2) ** -100
    return lambda x: function(x or least) / (x or least)


def odd(function: Callable[[mpf], mpf]) -> Callable[[mpf], mpf]:
    """f(x) / x as a function of x squared."""
    return lambda square: over_x(function)(mp.sqrt(square))


def bits(value: mpf) -> int:
    return int.from_bytes(struct.pack(">d", float(value)))


def main() -> None:
    print(
        "//! Written by `make coefficients` from tools/coefficients.py. The lowest term is first."
    )
    print('#![allow(clippy::approx_constant, reason = "a fit is not the constant that it nears")]')
    step = mpf(1) / 64
    exp2m1 = over_x(lambda x: mp.expm1(x * mp.ln2))
    fit("(2^x - 1) / x for |x| ≤ 1/64", "EXP2", exp2m1, [-step, step], 3)
    constant(
        "The bits of 2^(i/64), less i << 46.",
        "EXP2_STEPS",
        "u64",
        (f"{bits(2 ** (i * step)) - (i << 46):#018x}" for i in range(64)),
    )
    log2p1 = over_x(lambda x: mp.log1p(x) / mp.ln2)
    fit("log2(1 + x) / x for |x| ≤ 1/64", "LOG2", log2p1, [-step, step], 4)
    steps = [1 + mpf(i) / 32 for i in range(32)]
    constant(
        "The reciprocal and the logarithm of 1 + i/32.",
        "LOG2_STEPS",
        "[f64; 2]",
        (f"[{float(1 / value)!r}, {float(mp.log(value, 2))!r}]" for value in steps),
    )
    # The bias keeps the sine under 1, which no 16-bit angle reaches.
    sine = odd(lambda x: mp.sinpi(x) * (1 - mpf(2) ** -36))
    fit("sin(πx) / x in x², for |x| ≤ 1/2", "SINE", sine, [mpf(0), mpf(1) / 4], 6)
    constant(
        "The last place of an 11-bit value, in every fourth binade, as an angle.",
        "TURNS",
        "u64",
        (f"{int(mp.nint(2 ** (e - 10 + 63) / mp.pi)) % 2**64:#018x}" for e in range(TINY, 128, 4)),
    )
    fit("atan(x) / x in x², for |x| ≤ 1", "ARCTANGENT", odd(mp.atan), [mpf(0), mpf(1)], 10)


if __name__ == "__main__":
    main()
