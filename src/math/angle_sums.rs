//! Sines and cosines of the two parts of a half, in doubles. From them, the formulas for the sum of two
//! angles give the sine, the cosine or the tangent of any half with no branch.
//!
//! The compiler works the tables out. Each entry is within 2^-51, and one that is 0 or ±1 is exact. No
//! result cancels more than 15 bits, and the tests compare every one with MPFR's.

use super::coefficients::TURNS_IN_A_RADIAN;
use crate::format::F16;
use core::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2};

/// A half is the sum of its *coarse* part, which has these last bits of the encoding cleared, and the *fine*
/// part that they stand for.
const FINE_BITS: u32 = 5;
const FINE_MASK: u32 = (1 << FINE_BITS) - 1;
const ENTRIES: usize = (F16.sign() >> FINE_BITS) as usize;
/// With this binary point, every half is an integer.
const POINT: u32 = 24;

/// The sine, then the cosine.
pub type Direction = [f64; 2];

pub struct Parts {
    coarse: [Direction; ENTRIES],
    fine: [Direction; ENTRIES],
}

// Each has a module, so that a program links only the one that it uses.
pub use {half_turns::HALF_TURNS, radians::RADIANS};
mod radians {
    pub static RADIANS: super::Parts = super::Parts::new(false);
}
mod half_turns {
    pub static HALF_TURNS: super::Parts = super::Parts::new(true);
}

impl Parts {
    /// The directions of the two parts of a finite half's magnitude.
    #[inline(always)]
    pub fn of(&self, bits: u16) -> [&Direction; 2] {
        let magnitude = F16.magnitude(bits);
        let fine = magnitude >> FINE_BITS & !FINE_MASK | magnitude & FINE_MASK;
        [&self.coarse[(magnitude >> FINE_BITS) as usize], &self.fine[fine as usize]]
    }

    const fn new(in_half_turns: bool) -> Self {
        let mut parts = Self { coarse: [[0.0; 2]; ENTRIES], fine: [[0.0; 2]; ENTRIES] };
        let mut index = 0;
        while index < ENTRIES {
            let (field, steps) = (index as u32 >> FINE_BITS, (index as u32 & FINE_MASK) as u64);
            let (leading_one, scale) =
                if field == 0 { (0, 0) } else { (F16.min_normal(), field - 1) };
            let coarse = leading_one as u64 + (steps << FINE_BITS);
            parts.coarse[index] = direction(coarse << scale, in_half_turns);
            parts.fine[index] = direction(steps << scale, in_half_turns);
            index += 1;
        }
        parts
    }
}

/// That of an angle with `POINT` bits after the binary point.
const fn direction(angle: u64, in_half_turns: bool) -> Direction {
    let [_, first, second, third, ..] = TURNS_IN_A_RADIAN;
    let turn = (first as u128) << 64 | (second as u128) << 32 | third as u128;
    // This is the angle as a fraction of a turn that fills 128 bits.
    let turns =
        (angle as u128).wrapping_mul(if in_half_turns { 1 << 95 } else { turn }) << (32 - POINT);
    let (quarters, rest) = (turns.wrapping_add(1 << 125) >> 126, (turns << 2) as i128);
    let [sine, cosine] = match rest {
        // The tangent here must be exactly -1.
        i128::MIN => [-FRAC_1_SQRT_2, FRAC_1_SQRT_2],
        _ => near_zero(rest as f64 / (1u128 << 127) as f64 / 2.0 * FRAC_PI_2),
    };
    // Subtracting from zero keeps a zero positive.
    match quarters {
        0 => [sine, cosine],
        1 => [cosine, 0.0 - sine],
        2 => [0.0 - sine, -cosine],
        _ => [-cosine, sine],
    }
}

/// Taylor's series, for at most π/4 radians.
const fn near_zero(angle: f64) -> Direction {
    let (square, mut ratio, mut cosine, mut degree) = (angle * angle, 1.0, 1.0, 16.0);
    while degree > 0.0 {
        ratio = 1.0 - ratio * square / (degree * (degree + 1.0));
        cosine = 1.0 - cosine * square / (degree * (degree - 1.0));
        degree -= 2.0;
    }
    [angle * ratio, cosine]
}
