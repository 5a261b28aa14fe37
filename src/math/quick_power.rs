//! The powers of ordinary arguments on a 64-bit core, from two tables and with no branch that is hard to predict.
//!
//! Each function estimates 2^(y log2 x), as its namesake in `power` does. It gives `None` for special arguments,
//! for a result near a rounding boundary, and on smaller cores.

use super::logarithm::{self, fixed_log2};
use super::{approximate::boundary_near, coefficients::EXP2, piecewise::Scaled, power::tolerance};
use crate::format::{F16, F32, Format};
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::HAS_64_BIT_ARITHMETIC;

/// The binary point of a logarithm. It leaves room to multiply by a count or by a significand.
const POINT: u32 = 44;
/// That of an exponent of two.
const POWER_POINT: u32 = 32;
/// A count's magnitude must be under this.
const COUNT_LIMIT: u64 = 1 << 11;

const LOG_BITS: u32 = F16.fraction_bits;
const POWER_BITS: u32 = 9;

/// The compiler works these out from the kernels. They have a module, so that they are an object of their own.
mod tables {
    use super::*;

    /// The logarithm of each significand that a half can have, and of 2.
    pub static LOGS: [i64; (1 << LOG_BITS) + 1] = {
        let (mut all, mut index) = ([0; _], 0);
        while HAS_64_BIT_ARITHMETIC && index < all.len() {
            let value = Real::scaled(false, (1 << LOG_BITS) + index as u32, -(LOG_BITS as i16));
            all[index] = fixed_log2(value) >> (logarithm::POINT as u32 - POINT);
            index += 1;
        }
        all
    };

    /// 2^x in equal steps from 0 to 1, with `TOP` bits after the binary point.
    pub static POWERS: [u32; (1 << POWER_BITS) + 1] = {
        let (mut all, mut index) = ([2 << TOP; _], 0);
        while HAS_64_BIT_ARITHMETIC && index < all.len() - 1 {
            all[index] = EXP2.at((index as u32) << (32 - POWER_BITS));
            index += 1;
        }
        all
    };
}

/// The place in `LOGS` of a significand, rounded down.
#[inline(always)]
const fn log_index(x: Real) -> usize {
    (x.significand >> (TOP - LOG_BITS)) as usize % (1 << LOG_BITS)
}

/// Of a value that has at most a half's precision.
#[inline(always)]
const fn log2(x: Real) -> i64 {
    ((x.exponent as i64) << POINT) + tables::LOGS[log_index(x)]
}

/// 2^`power`, negated if `flip` is the sign bit. The estimate may be `slack` units further off than usual.
#[inline(always)]
const fn exp2(power: i64, flip: u16, slack: u32, format: Format) -> Option<Scaled> {
    /// A chord between two steps is under 500 units above the curve, and the fixed point loses 16. A `Scaled`
    /// may also be rounded to a float.
    const LOSSES: u32 = 500 + 16 + (1 << (TOP - F32.fraction_bits));
    // Any result beyond this overflows or vanishes.
    let far = (format.bias() + format.fraction_bits + 3) as i64;
    let whole = power >> POWER_POINT;
    let whole = if whole < -far { -far } else { whole };
    let whole = if whole > far { far } else { whole } as i32;
    let (step, within) = (power as u32 >> (32 - POWER_BITS), (power as u32) << POWER_BITS);
    let (start, end) = (tables::POWERS[step as usize], tables::POWERS[step as usize + 1]);
    let significand = start + (((end - start) as u64 * within as u64) >> 32) as u32;
    match boundary_near(significand, tolerance(far as i32) + LOSSES + slack, format.fraction_bits) {
        None => Some(Scaled { flip, integer: significand as i32, exponent: whole - TOP as i32 }),
        Some(_) => None,
    }
}

#[inline(always)]
const fn is_quick_count(n: i64) -> bool {
    HAS_64_BIT_ARITHMETIC && n.unsigned_abs().wrapping_sub(1) < COUNT_LIMIT - 1
}

/// This common case is exact, so the estimates would always decline it.
#[inline(always)]
#[cfg(math_forms)]
pub const fn is_first_power(x: u16, n: i64, format: Format) -> bool {
    HAS_64_BIT_ARITHMETIC && n == 1 && format.is_normal(x)
}

/// The significand of a normal encoding as an integer, with its sign.
#[inline(always)]
const fn signed_significand(bits: u16, format: Format) -> i64 {
    let (magnitude, sign) =
        (bits as u32 & format.fraction_mask() | format.min_normal(), bits as i16 >> 15);
    (magnitude as i64 ^ sign as i64) - sign as i64
}

#[inline(always)]
pub const fn pow(x: u16, y: u16, format: Format) -> Option<Scaled> {
    let places = POINT - POWER_POINT + format.fraction_bits + format.bias();
    let places = places.wrapping_sub(format.exponent_field(y));
    if !(HAS_64_BIT_ARITHMETIC
        && format.is_positive_normal(x)
        && format.is_normal(y)
        && places < 64)
    {
        return None;
    }
    exp2((log2(Real::normal(x, format)) * signed_significand(y, format)) >> places, 0, 0, format)
}

pub use pow as powr;

#[inline(always)]
pub const fn pown(x: u16, n: i64, format: Format) -> Option<Scaled> {
    if !(is_quick_count(n) && format.is_normal(x)) {
        return None;
    }
    let flip = x & (n as u16) << format.sign_position();
    exp2((log2(Real::normal(x, format)) * n) >> (POINT - POWER_POINT), flip, 0, format)
}

#[inline(always)]
pub const fn rootn(x: u16, n: i64, format: Format) -> Option<Scaled> {
    let flip = x & format.sign() as u16;
    let has_root = flip & !((n as u16) << format.sign_position()) == 0;
    if !(is_quick_count(n) && format.is_normal(x) && has_root) {
        return None;
    }
    // The shift comes last. A compiler branches on whether a dividend has 32 bits, and this one never does.
    match log2(Real::normal(x, format)).checked_div(n) {
        Some(power) => exp2(power >> (POINT - POWER_POINT), flip, 0, format),
        None => None,
    }
}

#[inline(always)]
pub const fn compoundn(x: u16, n: i64, format: Format) -> Option<Scaled> {
    /// The binary point of the sum 1 + x. With it, every half is an integer.
    const SUM_POINT: u32 = 24;
    /// A chord between two logarithms is at most 2^-22.4 under the curve, which is this many units of the
    /// result for each factor.
    const CHORD: u32 = 260;
    let places =
        (format.exponent_field(x) + SUM_POINT).wrapping_sub(format.fraction_bits + format.bias());
    if !(is_quick_count(n) && format.is_normal(x) && places < 48) {
        return None;
    }
    let sum = (signed_significand(x, format) << places) + (1 << SUM_POINT);
    if sum <= 0 {
        return None;
    }
    let sum = Real::of_wide(false, sum as u64, -(SUM_POINT as i16));
    let (index, within) = (log_index(sum), sum.significand % (1 << (TOP - LOG_BITS)));
    let rise =
        ((tables::LOGS[index + 1] - tables::LOGS[index]) * within as i64) >> (TOP - LOG_BITS);
    let power = ((log2(sum) + rise) * n) >> (POINT - POWER_POINT);
    exp2(power, 0, CHORD * n.unsigned_abs() as u32, format)
}
