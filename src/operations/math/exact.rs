//! The math functions that are exact, or are one operation of IEEE 754. Each has its name in C, without the suffix.

use super::Out;
use crate::format::Format;
use crate::isa::shared::shortcuts::{Shortcuts, Whole};
use crate::operations::{
    Bits16, Cpu, bf16_fma, bf16_sqrt, f16_add, f16_div, f16_fma, f16_mul, f16_sqrt, f16_sub,
};
use crate::operations::{bf16_add, bf16_div, bf16_mul, bf16_sub, rounded, signalling};
use crate::soft::{compare::ordinal, context::Context, encoding, extrema::Ignoring};
use crate::soft::{nan::is_nan, round::Mode, small_cores::HAS_64_BIT_ARITHMETIC};
use core::ffi::{c_int, c_long, c_longlong};
use core::{hint::select_unpredictable, mem::MaybeUninit};

#[inline(always)]
fn exact(compute: impl FnOnce(&mut Context) -> u16) -> Bits16 {
    Bits16::from_bits(signalling(compute))
}

#[inline(always)]
fn storing<T>(place: Out<T>, (result, second): (u16, impl Into<T>)) -> Bits16 {
    place.write(second.into());
    Bits16::from_bits(result)
}

#[inline(always)]
fn integral(format: Format, a: Bits16, mode: Mode) -> Bits16 {
    Cpu::whole(format, a, Whole::In(mode))
        .unwrap_or_else(|| exact(|context| context.integral(a.bits(), format, mode)))
}

/// `whole` must round `a` as `rint` does. A value with a fraction always fits, so inexact and invalid never
/// come together.
#[inline(always)]
fn to_integer(format: Format, a: Bits16, whole: impl FnOnce() -> Bits16, width: u32) -> i64 {
    Cpu::integer(format, a).map_or_else(
        || {
            let whole = whole().bits();
            signalling(|context| context.whole_to_integer(whole, format, width))
        },
        i64::from,
    )
}

/// `sqrtf16`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn sqrt(format: Format, a: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_sqrt(a) } else { f16_sqrt(a) }
}

/// `fmaf16`
#[inline(always)]
#[allow(dead_code, reason = "only targets with `_Float16` have it")]
pub fn fma(format: Format, a: Bits16, b: Bits16, c: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_fma(a, b, c) } else { f16_fma(a, b, c) }
}

#[inline(always)]
pub fn add(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_add(a, b) } else { f16_add(a, b) }
}

#[inline(always)]
pub fn sub(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_sub(a, b) } else { f16_sub(a, b) }
}

#[inline(always)]
pub fn mul(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_mul(a, b) } else { f16_mul(a, b) }
}

#[inline(always)]
pub fn div(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    if format.is_bfloat() { bf16_div(a, b) } else { f16_div(a, b) }
}

/// -1, 0 or 1, and 2 if unordered.
#[inline(always)]
pub fn compare(format: Format, a: Bits16, b: Bits16) -> c_int {
    match signalling(|context| context.unordered(a.bits(), b.bits(), format)) {
        true => 2,
        false => ordinal(a.bits()).cmp(&ordinal(b.bits())) as c_int,
    }
}

/// `fabsf16`
#[inline(always)]
pub fn fabs(format: Format, a: Bits16) -> Bits16 {
    Bits16::from_bits(format.magnitude(a.bits()) as u16)
}

/// `copysignf16`
#[inline(always)]
pub fn copysign(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    Bits16::from_bits(encoding::copysign(a.bits(), b.bits(), format))
}

/// `floorf16`
#[inline(always)]
pub fn floor(format: Format, a: Bits16) -> Bits16 {
    integral(format, a, Mode::Down)
}

/// `ceilf16`
#[inline(always)]
pub fn ceil(format: Format, a: Bits16) -> Bits16 {
    integral(format, a, Mode::Up)
}

/// `truncf16`
#[inline(always)]
pub fn trunc(format: Format, a: Bits16) -> Bits16 {
    integral(format, a, Mode::TowardZero)
}

/// `roundf16`
#[inline(always)]
pub fn round(format: Format, a: Bits16) -> Bits16 {
    exact(|context| context.integral(a.bits(), format, Mode::NearestAway))
}

/// `roundevenf16`
#[inline(always)]
pub fn roundeven(format: Format, a: Bits16) -> Bits16 {
    integral(format, a, Mode::NearestEven)
}

/// `rintf16`
#[inline(always)]
pub fn rint(format: Format, a: Bits16) -> Bits16 {
    Cpu::whole(format, a, Whole::Signalling)
        .unwrap_or_else(|| rounded(|context| context.rint(a.bits(), format)))
}

/// `nearbyintf16`
#[inline(always)]
pub fn nearbyint(format: Format, a: Bits16) -> Bits16 {
    Cpu::whole(format, a, Whole::Nearby)
        .unwrap_or_else(|| rounded(|context| context.integral(a.bits(), format, context.mode)))
}

/// `lrintf16`
#[inline(always)]
pub fn lrint(format: Format, a: Bits16) -> c_long {
    to_integer(format, a, || rint(format, a), c_long::BITS) as c_long
}

/// `lroundf16`
#[inline(always)]
pub fn lround(format: Format, a: Bits16) -> c_long {
    let whole = round(format, a);
    to_integer(format, whole, || whole, c_long::BITS) as c_long
}

/// `llrintf16`
#[inline(always)]
pub fn llrint(format: Format, a: Bits16) -> c_longlong {
    to_integer(format, a, || rint(format, a), c_longlong::BITS)
}

/// `llroundf16`
#[inline(always)]
pub fn llround(format: Format, a: Bits16) -> c_longlong {
    let whole = round(format, a);
    to_integer(format, whole, || whole, c_longlong::BITS)
}

/// `fminf16`
#[inline(always)]
pub fn fmin(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, false, Ignoring::QuietNans))
}

/// `fmaxf16`
#[inline(always)]
pub fn fmax(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, true, Ignoring::QuietNans))
}

/// `fminimumf16`
#[inline(always)]
pub fn fminimum(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, false, Ignoring::NoNan))
}

/// `fmaximumf16`
#[inline(always)]
pub fn fmaximum(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, true, Ignoring::NoNan))
}

/// `fminimum_numf16`
#[inline(always)]
pub fn fminimum_num(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, false, Ignoring::AllNans))
}

/// `fmaximum_numf16`
#[inline(always)]
pub fn fmaximum_num(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.extremum([a.bits(), b.bits()], format, true, Ignoring::AllNans))
}

/// `fminimum_magf16`
#[inline(always)]
pub fn fminimum_mag(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| {
        context.magnitude_extremum([a.bits(), b.bits()], format, false, Ignoring::NoNan)
    })
}

/// `fmaximum_magf16`
#[inline(always)]
pub fn fmaximum_mag(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.magnitude_extremum([a.bits(), b.bits()], format, true, Ignoring::NoNan))
}

/// `fminimum_mag_numf16`
#[inline(always)]
pub fn fminimum_mag_num(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| {
        context.magnitude_extremum([a.bits(), b.bits()], format, false, Ignoring::AllNans)
    })
}

/// `fmaximum_mag_numf16`
#[inline(always)]
pub fn fmaximum_mag_num(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| {
        context.magnitude_extremum([a.bits(), b.bits()], format, true, Ignoring::AllNans)
    })
}

/// `fdimf16`
#[inline(always)]
pub fn fdim(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    if !cfg!(float_paths) {
        return rounded(|context| context.fdim(a.bits(), b.bits(), format));
    }
    // A branch would be hard to predict. +0 less -0 is +0 in every mode.
    let (x, y) = (a.bits(), b.bits());
    let is_zero = (ordinal(x) <= ordinal(y)) & !is_nan(x, format) & !is_nan(y, format);
    let (x, y) = select_unpredictable(is_zero, (0, format.sign() as u16), (x, y));
    sub(format, Bits16::from_bits(x), Bits16::from_bits(y))
}

/// `fmodf16`
#[inline(always)]
pub fn fmod(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.remainder(a.bits(), b.bits(), format, false).0)
}

/// `remainderf16`
#[inline(always)]
pub fn remainder(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    remquo(format, a, b, &mut MaybeUninit::uninit())
}

/// `remquof16`
#[inline(always)]
pub fn remquo(format: Format, a: Bits16, b: Bits16, quotient: Out<c_int>) -> Bits16 {
    storing(quotient, signalling(|context| context.remainder(a.bits(), b.bits(), format, true)))
}

/// `frexpf16`
#[inline(always)]
pub fn frexp(format: Format, a: Bits16, power: Out<c_int>) -> Bits16 {
    storing(power, signalling(|context| context.frexp(a.bits(), format)))
}

/// `modff16`
#[inline(always)]
pub fn modf(format: Format, a: Bits16, whole: Out<u16>) -> Bits16 {
    if cfg!(float_paths) && format.magnitude(a.bits()) < format.infinity() {
        let part = trunc(format, a);
        return storing(whole, (copysign(format, sub(format, a, part), a).bits(), part.bits()));
    }
    storing(whole, signalling(|context| context.modf(a.bits(), format)))
}

/// `ldexpf16`
///
/// `ldexpf16`, `scalbnf16`, `scalblnf16`
#[inline(always)]
pub fn ldexp(format: Format, a: Bits16, power: impl Into<i64>) -> Bits16 {
    let power = power.into();
    // Reading the rounding mode takes longer than all the rest.
    match encoding::scaled_normal(a.bits(), power, format).filter(|_| HAS_64_BIT_ARITHMETIC) {
        Some(bits) => Bits16::from_bits(bits),
        None => rounded(|context| context.ldexp(a.bits(), power, format)),
    }
}

pub use {ldexp as scalbln, ldexp as scalbn};

/// `logbf16`
#[inline(always)]
pub fn logb(format: Format, a: Bits16) -> Bits16 {
    exact(|context| context.logb(a.bits(), format))
}

/// `ilogbf16`
#[inline(always)]
pub fn ilogb(format: Format, a: Bits16) -> c_int {
    const IS_INT_MIN: [bool; 2] = include!(concat!(env!("OUT_DIR"), "/ilogb.rs"));
    match signalling(|context| context.ilogb(a.bits(), format)) {
        Some(exponent) => exponent as c_int,
        None if format.magnitude(a.bits()) == 0 => -c_int::MAX - c_int::from(IS_INT_MIN[0]),
        None if is_nan(a.bits(), format) && IS_INT_MIN[1] => c_int::MIN,
        None => c_int::MAX,
    }
}

/// `llogbf16`
///
/// C defines `FP_LLOGB0` and `FP_LLOGBNAN` as the same ends of `long` that those of `ilogb` are of `int`.
#[inline(always)]
pub fn llogb(format: Format, a: Bits16) -> c_long {
    match ilogb(format, a) {
        c_int::MIN => c_long::MIN,
        c_int::MAX => c_long::MAX,
        exponent if exponent == -c_int::MAX => -c_long::MAX,
        exponent => exponent as c_long,
    }
}

/// `nextupf16`
#[inline(always)]
pub fn nextup(format: Format, a: Bits16) -> Bits16 {
    exact(|context| context.next(a.bits(), format, true))
}

/// `nextdownf16`
#[inline(always)]
pub fn nextdown(format: Format, a: Bits16) -> Bits16 {
    exact(|context| context.next(a.bits(), format, false))
}

/// `nextafterf16`
#[inline(always)]
pub fn nextafter(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    exact(|context| context.nextafter(a.bits(), b.bits(), format))
}
