//! Taylor series in 64-bit fixed point, for where the kernels' 27 bits are too few. An argument has 64 bits
//! after the binary point and is at most π/4. A result has 63, and is within 2^-58.

use crate::soft::small_cores::multiply_widest;

/// π/4 with 64 bits after the binary point.
pub const EIGHTH_TURN: u64 = 0xc90f_daa2_2168_c235;

/// 1/0! to 1/17!, with 63 bits after the binary point.
static RECIPROCAL_FACTORIALS: [u64; 18] = {
    let (mut all, mut n) = ([1 << 63; 18], 1);
    while n < all.len() {
        all[n] = all[n - 1] / n as u64;
        n += 1;
    }
    all
};

#[inline(always)]
pub const fn high_product(a: u64, b: u64) -> u64 {
    (multiply_widest(a, b) >> 64) as u64
}

/// cos x, and sin x / x.
#[inline(always)]
pub const fn cosine_and_sine_ratio(x: u64) -> (u64, u64) {
    let square = high_product(x, x);
    let (mut cosine, mut ratio, mut terms) = (0, 0, RECIPROCAL_FACTORIALS.as_slice());
    while let [earlier @ .., even, odd] = terms {
        (cosine, ratio) =
            (*even - high_product(cosine, square), *odd - high_product(ratio, square));
        terms = earlier;
    }
    (cosine, ratio)
}

/// e^-x.
#[cfg(math_forms)]
#[inline(always)]
pub const fn exp_of_negated(x: u64) -> u64 {
    let (mut sum, mut terms) = (0, RECIPROCAL_FACTORIALS.as_slice());
    while let [earlier @ .., last] = terms {
        (sum, terms) = (*last - high_product(sum, x), earlier);
    }
    sum
}
