//! The decimal digits of a 16-bit float, by Steele and White's free-format algorithm.
//!
//! That algorithm needs integers of any size, and this keeps only their top 54 bits or more. Ties occur only
//! at small powers of ten, where those are exact. The tests compare every value with C++'s `std::to_chars`.

use super::powers;
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::{HAS_64_BIT_ARITHMETIC, times_ten};
use core::hint::select_unpredictable;

/// Where the value's leading one starts. The bits above leave room to multiply by ten.
const START: u32 = 56;

/// A number in the form `d.ddd` × 10^`exponent`.
#[derive(Clone, Copy)]
pub struct Decimal {
    /// Four bits for each digit, with the first at the top. Zeros follow the last.
    pub digits: u64,
    pub count: i8,
    pub exponent: i8,
}

/// How many digits to give.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// The fewest digits that read back as the value. If several such numbers exist, the nearest to it.
    Shortest,
    /// Those before the point, of which there must be 1 to 16.
    WholePart,
}

/// A long division that gives a digit at each step.
struct Division {
    /// What the digits so far leave out. The next digit is this divided by `place`.
    rest: u64,
    place: u64,
    /// Half of the distance to the next float up, on the scale of `rest`.
    margin: u64,
}

impl Division {
    /// That of the significand of `value` by 1.
    #[inline(always)]
    fn of_significand(value: Real, format: Format) -> Self {
        Self {
            rest: u64::from(value.significand) << (START - TOP),
            place: 1 << START,
            margin: 1 << (START - 1 - format.fraction_bits),
        }
    }

    /// That of `value` by a power of ten that leaves it from 1 to 20, and that power. The power is in `place`
    /// if it is over 1, and otherwise its reciprocal is in `rest`, so that a small one is exact.
    #[inline(always)]
    fn by_table(value: Real, format: Format) -> Option<(Self, i8)> {
        let tens = powers::tens_in(value.exponent);
        let (bits, twos) = powers::of_ten(tens.abs())?;
        // `unit` stands for the value's leading one.
        let (unit, place) = select_unpredictable(
            tens < 0,
            (
                bits >> (63 - START),
                1u64.wrapping_shl((START as i16 - value.exponent - twos) as u32),
            ),
            (
                1u64.wrapping_shl((START as i16 - 3 + value.exponent - twos) as u32),
                bits >> (66 - START),
            ),
        );
        let rest = ((u128::from(unit) * u128::from(value.significand)) >> TOP) as u64;
        Some((Self { rest, place, margin: unit >> (1 + format.fraction_bits) }, tens as i8))
    }

    #[inline(always)]
    fn advance(&mut self) {
        (self.rest, self.margin) = (times_ten(self.rest), times_ten(self.margin));
    }

    /// Multiplies the quotient by 2^`twos`, and divides it by the power of ten that brings the quotient plus
    /// its margin to between 1 and 10. Returns that power.
    #[inline(always)]
    fn scale(&mut self, mut twos: i16, takes_ties: u64) -> i8 {
        let mut tens = 0;
        loop {
            let upper = self.rest + self.margin + takes_ties;
            if upper <= self.place {
                self.advance();
                tens -= 1;
            } else if upper > times_ten(self.place) {
                (self.place, tens) = (times_ten(self.place), tens + 1);
            } else if twos > 0 {
                (self.rest, self.margin, twos) = (self.rest << 1, self.margin << 1, twos - 1);
            } else if twos < 0 {
                (self.place, twos) = (self.place << 1, twos + 1);
            } else {
                return tens;
            }
            while (self.rest | self.place) >> (START + 2) != 0 {
                self.rest >>= 1;
                self.place >>= 1;
                self.margin >>= 1;
            }
        }
    }

    #[inline(always)]
    fn digit(&mut self) -> u8 {
        if HAS_64_BIT_ARITHMETIC && let Some(digit) = self.rest.checked_div(self.place) {
            self.rest -= digit * self.place;
            return digit as u8;
        }
        let mut digit = 0;
        while self.rest >= self.place {
            (self.rest, digit) = (self.rest - self.place, digit + 1);
        }
        digit
    }
}

/// The magnitude of a finite value.
#[inline(always)]
pub fn decimal(bits: u16, format: Format, extent: Extent) -> Decimal {
    let (value, magnitude) = (Real::unpack(bits, format), format.magnitude(bits));
    if value.is_zero() {
        return Decimal { digits: 0, count: 1, exponent: 0 };
    }
    let scaled = if HAS_64_BIT_ARITHMETIC { Division::by_table(value, format) } else { None };
    let (mut division, tens, twos) = match scaled {
        Some((division, tens)) => (division, tens, 0),
        None => (Division::of_significand(value, format), 0, value.exponent),
    };
    // Subnormals are as far apart as the least normals.
    for _ in value.exponent..1 - format.bias() as i16 {
        division.margin = times_two(division.margin);
    }
    // The float below a power of two is half as far as the one above.
    let starts_binade = magnitude & format.fraction_mask() == 0 && magnitude > format.min_normal();
    // A midpoint reads back as its even neighbour.
    let mut takes_ties = u64::from(bits & 1 == 0);
    if extent == Extent::WholePart {
        (division.margin, takes_ties) = (0, 1);
    }
    let exponent = tens + division.scale(twos, takes_ties);

    let (mut digits, mut count) = (0u64, 0);
    loop {
        let digit = division.digit();
        (digits, count) = (digits << 4 | u64::from(digit), count + 1);
        let Division { rest, place, margin } = division;
        let down_reads_back = rest < if starts_binade { margin >> 1 } else { margin } + takes_ties;
        let up_reads_back = place - rest < margin + takes_ties;
        if extent == Extent::WholePart {
            if count > exponent {
                break;
            }
        } else if down_reads_back | up_reads_back {
            // A 9 is never rounded up, since the step before would have ended.
            let up_is_nearer = 2 * rest + u64::from(digit & 1) > place;
            digits += u64::from(up_reads_back & (up_is_nearer | !down_reads_back));
            break;
        }
        division.advance();
    }
    if HAS_64_BIT_ARITHMETIC {
        digits = digits.wrapping_shl(digits.leading_zeros() & !3);
    }
    while digits >> 60 == 0 {
        digits <<= 4;
    }
    Decimal { digits, count, exponent }
}

/// Hidden from the optimiser, which would turn a loop of these into a call to a helper that shifts.
#[inline(always)]
fn times_two(value: u64) -> u64 {
    core::hint::black_box(value << 1)
}
