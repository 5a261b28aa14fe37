//! Shortcuts to the math functions, in which the hardware does the rounding.
#![forbid(unsafe_code)]

use super::f16c::{self, CURRENT_MODE, F16c};
use super::{Bits16, conversions::f16_to_f32, lane, lane::Lane, sse2, tiny::is_tiny_f32};
use crate::format::{F16, Format};
use crate::isa::shared::shortcuts::{Shortcuts, Whole};
use crate::math::angle_sums::{HALF_TURNS, RADIANS};
use crate::math::{Formula, Symmetry, Unary, Wave};
use crate::soft::round::Mode;

pub struct Cpu;

impl Shortcuts for Cpu {
    #[inline(always)]
    fn unary(function: &Unary, a: Bits16) -> Option<Bits16> {
        match function.formula {
            _ if function.format.is_bfloat() => {
                Some(sse2::normal_f32_to_bf16(by_quadratics(function, a)?.f32()))
            }
            Formula::OfRadians(wave) => by_angle_sum(for_finite(a)?, wave, a, false),
            Formula::OfHalfTurns(wave) => by_angle_sum(for_finite(a)?, wave, a, true),
            _ => Some(f16c::ready()?.narrow(by_quadratics(function, a)?)),
        }
    }

    #[inline(always)]
    fn sincos(format: Format, a: Bits16) -> Option<[Bits16; 2]> {
        let f16c = for_finite(a).filter(|_| !format.is_bfloat())?;
        Some([
            by_angle_sum(f16c, Wave::Sine, a, false)?,
            by_angle_sum(f16c, Wave::Cosine, a, false)?,
        ])
    }

    /// The squares are exact. If their sum is not, the shorter side only decides the direction of rounding.
    /// Otherwise a root that is not a rounding boundary is at least 2^-36 from one, relatively.
    #[inline(always)]
    fn hypot(format: Format, a: Bits16, b: Bits16) -> Option<Bits16> {
        let length = |x: Lane, y: Lane| {
            let norm = x.mul_f64(x).add_f64(y.mul_f64(y));
            norm.sqrt_f64(norm)
        };
        if format.is_bfloat() {
            return sse2::f64_to_bf16(length(bfloat(a)?.widen(), bfloat(b)?.widen()).f64());
        }
        let f16c = detected()?;
        let length = length(f16c.widen(a).widen(), f16c.widen(b).widen());
        (!length.is_nan_f64()).then(|| f16c.narrow_double(length.f64()))
    }

    /// The instruction quiets a NaN and keeps its payload, as the kernels do.
    #[inline(always)]
    fn whole(format: Format, a: Bits16, how: Whole) -> Option<Bits16> {
        const NO_INEXACT: u8 = 8;
        let f16c = detected()?;
        let float = if format.is_bfloat() { bfloat(a)? } else { f16c.widen(a) };
        let whole = match how {
            Whole::In(Mode::NearestEven) => f16c.round::<NO_INEXACT>(float),
            Whole::In(Mode::Down) => f16c.round::<{ NO_INEXACT | 1 }>(float),
            Whole::In(Mode::Up) => f16c.round::<{ NO_INEXACT | 2 }>(float),
            Whole::In(Mode::TowardZero) => f16c.round::<{ NO_INEXACT | 3 }>(float),
            Whole::In(Mode::NearestAway) => return None,
            Whole::Nearby => f16c.round::<{ NO_INEXACT | CURRENT_MODE }>(float),
            Whole::Signalling => f16c.round::<CURRENT_MODE>(float),
        };
        Some(if format.is_bfloat() {
            Bits16::from_float(whole.f32(), 16)
        } else {
            f16c.narrow(whole)
        })
    }

    #[inline(always)]
    fn integer(format: Format, a: Bits16) -> Option<i32> {
        let limit = format.infinity().min(format.one() + (31 << format.fraction_bits));
        if format.magnitude(a.bits()) >= limit {
            return None;
        }
        Some(lane::rounded(if format.is_bfloat() { bfloat(a)?.f32() } else { f16_to_f32(a) }))
    }
}

/// For a shortcut whose fallback is integer code, which would never detect F16C.
#[inline(always)]
fn detected() -> Option<F16c> {
    let f16c = f16c::ready();
    if f16c.is_none() {
        core::hint::cold_path();
        f16c::detect_once();
    }
    f16c
}

/// A bfloat16 as a float, unless it is subnormal.
#[inline(always)]
fn bfloat(value: Bits16) -> Option<Lane> {
    let float = value.to_float(16, 0);
    (!is_tiny_f32(float)).then(|| Lane::from_u32(float.to_bits()))
}

/// The sign bit of a 16-bit value, moved `PLACES` to the left.
#[inline(always)]
fn sign<const PLACES: i32>(value: Bits16) -> Lane {
    (Lane::from_f64(value.register()) & u64::from(F16.sign())).shift_left::<PLACES>()
}

/// A float that rounds as the function's value does. The rest of its register is zero.
#[inline(always)]
fn by_quadratics(function: &Unary, a: Bits16) -> Option<Lane> {
    let (bits, _) = function.folded(a.bits());
    let piece = function.quadratics.piece(bits, function.format)?;
    let (float, unit) =
        (Lane::from_u32(piece.at(bits) as u32).i32_to_f32(), Lane::from_u32(piece.unit));
    // The sign is flipped before the rounding, whose mode may treat the two signs differently.
    Some(float.mul_f32(if function.symmetry == Symmetry::Odd {
        unit | sign::<16>(a)
    } else {
        unit
    }))
}

#[inline(always)]
fn for_finite(half: Bits16) -> Option<F16c> {
    f16c::ready().filter(|_| F16.magnitude(half.bits()) < F16.infinity())
}

#[inline(always)]
fn by_angle_sum(f16c: F16c, wave: Wave, a: Bits16, in_half_turns: bool) -> Option<Bits16> {
    let [coarse, fine] = if in_half_turns { &HALF_TURNS } else { &RADIANS }.of(a.bits());
    let term = |first: usize, second: usize| {
        Lane::from_f64(coarse[first]).mul_f64(Lane::from_f64(fine[second]))
    };
    // The sign of a zero sum depends on the mode. In radians the only one is that of two positive zeros.
    let checked = |sum: Lane| (!in_half_turns || sum.f64().to_bits() << 1 != 0).then_some(sum);
    let sine = || checked(term(0, 1).add_f64(term(1, 0)));
    let cosine = || checked(term(1, 1).sub_f64(term(0, 0)));
    let value = match wave {
        Wave::Sine => sine()? ^ sign::<48>(a),
        Wave::Cosine => cosine()?,
        Wave::Tangent => sine()?.div_f64(cosine()?) ^ sign::<48>(a),
    };
    Some(f16c.narrow_double(value.f64()))
}
