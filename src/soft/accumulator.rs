//! Exact sums of products, in a fixed-point number that has a bit for every place of any product.
//!
//! The positive terms and the negative ones are added apart, so a term only ever adds to two limbs, and rarely
//! carries further.

use super::real::Real;
use super::small_cores::{multiply, normalized_wide, shift_left, shift_right};
use crate::format::Format;
use core::hint::{black_box, cold_path};

/// 32 bits of the sum of the positive terms, and the same bits of that of the negative ones.
pub type Limb = [u32; 2];

/// Enough for 2^64 of the largest products.
#[inline(always)]
pub const fn limbs_for(format: Format) -> usize {
    (2 * (2 * format.bias() + format.fraction_bits) + 64).div_ceil(32) as usize
}

// The kinds of term that leave no trace in the limbs.
const POSITIVE_ZERO: u32 = 1;
const NEGATIVE_ZERO: u32 = 2;
const POSITIVE_INFINITY: u32 = 4;
const NEGATIVE_INFINITY: u32 = 8;
/// Infinities of both signs have the same sum as a NaN.
const NAN: u32 = POSITIVE_INFINITY | NEGATIVE_INFINITY;

/// The storage of an `Accumulator`.
#[inline(always)]
pub fn zeros<const LIMBS: usize>() -> [Limb; LIMBS] {
    // A zero that the compiler could see would become a call of `memset`.
    [[black_box(0); 2]; LIMBS]
}

/// It borrows the limbs, since moving them would call `memcpy`.
pub struct Accumulator<'a> {
    limbs: &'a mut [Limb],
    seen: u32,
    format: Format,
}

impl<'a> Accumulator<'a> {
    /// `zeros` must have at least `limbs_for` the format.
    #[inline(always)]
    pub fn new(zeros: &'a mut [Limb], format: Format) -> Self {
        Self { limbs: zeros.get_mut(..limbs_for(format)).unwrap_or_default(), seen: 0, format }
    }

    /// Adds `a` × `b`.
    #[inline(always)]
    pub fn add_product(&mut self, a: u16, b: u16) {
        let format = self.format;
        let negative = (u32::from(a ^ b) >> format.sign_position()) as usize;
        let (x, y) = (format.magnitude(a), format.magnitude(b));
        // A binade is one less than the exponent field. Taking it away leaves the significand with its leading one.
        let (mut x_binade, mut y_binade) =
            (format.exponent_field(a).wrapping_sub(1), format.exponent_field(b).wrapping_sub(1));
        if x_binade >= 2 * format.bias() || y_binade >= 2 * format.bias() {
            cold_path();
            if x.min(y) == 0 || x.max(y) >= format.infinity() {
                self.seen |= special_product(x.min(y), x.max(y), negative, format);
                return;
            }
            (x_binade, y_binade) =
                ((x_binade as i32).max(0) as u32, (y_binade as i32).max(0) as u32);
        }
        let product = multiply(
            x - (x_binade << format.fraction_bits),
            y - (y_binade << format.fraction_bits),
        );
        self.add_at(product, x_binade + y_binade, negative);
    }

    /// Adds `units` × 2^`place`, counted in the square of the least subnormal.
    #[inline(always)]
    #[allow(dead_code, reason = "only the vector paths have such subtotals")]
    pub fn add_subtotal(&mut self, units: i64, place: u32) {
        let (magnitude, negative) = (units.unsigned_abs(), usize::from(units < 0));
        self.add_at(magnitude as u32, place, negative);
        self.add_at((magnitude >> 32) as u32, place + 32, negative);
    }

    #[inline(always)]
    fn add_at(&mut self, magnitude: u32, place: u32, negative: usize) {
        let low = shift_left(magnitude, place % 32);
        let high = shift_right(magnitude >> 1, 31 - place % 32);

        let Some([first, second, rest @ ..]) = self.limbs.get_mut(place as usize / 32..) else {
            return;
        };
        let before = u64::from(second[negative]) << 32 | u64::from(first[negative]);
        let (after, carries) = before.overflowing_add(u64::from(high) << 32 | u64::from(low));
        (first[negative], second[negative]) = (after as u32, (after >> 32) as u32);
        if carries {
            cold_path();
            for limb in rest {
                limb[negative] = limb[negative].wrapping_add(1);
                if limb[negative] != 0 {
                    break;
                }
            }
        }
    }

    /// The sum, with a sticky bit.
    #[inline(always)]
    pub fn total(self) -> Real {
        let Self { limbs, seen, format } = self;
        if seen & NAN != 0 {
            return if seen & NAN == NAN {
                Real::NAN
            } else {
                Real::INFINITY.signed(seen & NEGATIVE_INFINITY != 0)
            };
        }
        let (mut rest, mut has_terms) = (&*limbs, false);
        // Limbs that are equal cancel, and the highest that differ give the sign.
        let negative = loop {
            let [lower @ .., [above, below]] = rest else {
                return Real::ZERO.signed(seen == NEGATIVE_ZERO && !has_terms);
            };
            if above != below {
                break above < below;
            }
            (rest, has_terms) = (lower, has_terms | (*above != 0));
        };
        let least_subnormal = 1 - (format.bias() + format.fraction_bits) as i16;
        // `top` is the highest limb of the difference that is not zero, with the limb below it.
        let (mut top, mut top_scale, mut sticky) = (0, 0, 0);
        let (mut borrow, mut last, mut earlier, mut scale) =
            (false, 0, 0, 2 * least_subnormal - 32);
        for limb in rest {
            let difference;
            (difference, borrow) =
                limb[usize::from(negative)].borrowing_sub(limb[usize::from(!negative)], borrow);
            if difference != 0 {
                (top, top_scale, sticky) =
                    (u64::from(difference) << 32 | u64::from(last), scale, earlier);
            }
            (last, earlier, scale) = (difference, earlier | last, scale + 32);
        }
        let (bits, zeros) = normalized_wide(top);
        let is_inexact = sticky | shift_left(top as u32, zeros % 32) != 0;
        let significand = bits >> 1 | bits & 1 | u32::from(is_inexact);
        Real { negative, exponent: top_scale + 63 - zeros as i16, significand }
    }
}

/// The kind of a product whose magnitudes are `small` and `large`, if either is zero or is not finite.
#[inline(always)]
fn special_product(small: u32, large: u32, negative: usize, format: Format) -> u32 {
    match () {
        _ if large < format.infinity() => POSITIVE_ZERO + negative as u32,
        _ if large > format.infinity() || small == 0 => NAN,
        _ if negative != 0 => NEGATIVE_INFINITY,
        _ => POSITIVE_INFINITY,
    }
}
