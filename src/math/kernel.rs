//! Smooth functions on the interval from 0 to 1, to within 2^-27. `coefficients` lists them.

use crate::soft::small_cores::times_fraction;

/// Polynomials on equal parts of the interval. `PARTS` is a power of two. A row has one term of every
/// polynomial, from the lowest, so that finding a coefficient takes no product.
pub struct Kernel<const PARTS: usize, const TERMS: usize>(pub [[i32; PARTS]; TERMS]);

impl<const PARTS: usize, const TERMS: usize> Kernel<PARTS, TERMS> {
    /// The function of `fraction` / 2^32, with 30 bits after the binary point.
    #[inline(always)]
    pub const fn at(&self, fraction: u32) -> u32 {
        let part_bits = const { PARTS.ilog2() };
        let (part, within) = ((fraction >> (32 - part_bits)) as usize, fraction << part_bits);
        let (mut sum, mut degree) = (self.0[TERMS - 1][part], TERMS - 1);
        while degree > 0 {
            degree -= 1;
            sum = self.0[degree][part].wrapping_add(times_fraction(sum, within));
        }
        sum as u32
    }
}
