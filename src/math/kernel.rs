//! Smooth functions on the interval from 0 to 1, to within 2^-27. `coefficients` lists them.

use crate::soft::small_cores::times_fraction;

/// Polynomials on equal parts of the interval, each with its lowest term first. `PARTS` is a power of two.
pub struct Kernel<const PARTS: usize, const TERMS: usize>(pub [[i32; TERMS]; PARTS]);

impl<const PARTS: usize, const TERMS: usize> Kernel<PARTS, TERMS> {
    /// The function of `fraction` / 2^32, with 30 bits after the binary point.
    #[inline(always)]
    pub const fn at(&self, fraction: u32) -> u32 {
        let part_bits = const { PARTS.ilog2() };
        let (terms, within) =
            (&self.0[(fraction >> (32 - part_bits)) as usize], fraction << part_bits);
        let (mut sum, mut degree) = (terms[TERMS - 1], TERMS - 1);
        while degree > 0 {
            degree -= 1;
            sum = terms[degree].wrapping_add(times_fraction(sum, within));
        }
        sum as u32
    }
}
