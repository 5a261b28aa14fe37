//! Ties the real functions of `crate::math` to the FP environment, by rounding their values once.

use super::Out;
use crate::format::{BF16, F16, Format};
use crate::isa::shared::odd_floats;
use crate::isa::shared::shortcuts::Shortcuts;
use crate::math::{self, Scaled, Unary, quick_power, tables};
use crate::operations::{
    Bits16, Cpu, bf16_add, f16_add, f32_to_bf16, f32_to_f16, rounded, scaled_to_bf16,
    scaled_to_f16, signalling,
};
use crate::soft::{flags::Flags, nan::is_nan, real::Real};
use core::ffi::c_longlong;

/// `expf16`, `sinf16` and every other function of one argument that has a file in `math/tables`.
///
/// `rest` must be `untabulated` for this function. Out of line, it leaves the quick path few registers to save.
#[inline(always)]
pub fn unary(function: &Unary, a: Bits16, rest: impl FnOnce(u16) -> Bits16) -> Bits16 {
    if let Some(result) = Cpu::unary(function, a) {
        return result;
    }
    match function.tabulated(a.bits()) {
        Some(value) => scaled(function.format, value),
        None => {
            core::hint::cold_path();
            rest(a.bits())
        }
    }
}

#[inline(always)]
pub fn untabulated(function: &Unary, bits: u16) -> Bits16 {
    result(function.format, function.untabulated(bits), [bits; 2])
}

/// Defines a function by a `$quick` way, which may give `None`, and a `$full` one. On the 64-bit cores that have
/// quick ways, the full one is out of line, so that the function has no registers to save. Its module makes it
/// an object of its own.
macro_rules! quick_or_full {
    ($name:ident($format:ident, $($argument:ident: $type:ty),+) -> $result:ty: $quick:expr, $full:expr) => {
        #[inline(always)]
        pub fn $name($format: Format, $($argument: $type),+) -> $result {
            match $quick {
                Some(result) => result,
                None if $format.is_bfloat() => $name::full::<true>($($argument),+),
                None => $name::full::<false>($($argument),+),
            }
        }

        mod $name {
            use super::*;

            #[cfg_attr(target_pointer_width = "64", cold, inline(never))]
            #[cfg_attr(not(target_pointer_width = "64"), inline(always))]
            pub fn full<const IS_BFLOAT: bool>($($argument: $type),+) -> $result {
                let $format = if IS_BFLOAT { BF16 } else { F16 };
                $full
            }
        }
    };
}

/// `sincosf16`
#[inline(always)]
pub fn sincos(format: Format, a: Bits16, sine: Out<u16>, cosine: Out<u16>) {
    let (sin, cos) = sine_and_cosine(format, a);
    sine.write(sin);
    cosine.write(cos);
}

quick_or_full!(sine_and_cosine(format, a: Bits16) -> (u16, u16):
    Cpu::sincos(format, a).map(|[sin, cos]| (sin.bits(), cos.bits())), {
    use tables::{cos, sin};
    // Each closure names its table, so that its code is only that table's.
    let [sin, cos] = match format.is_bfloat() {
        true => [
            unary(&sin::BF16, a, |bits| untabulated(&sin::BF16, bits)),
            unary(&cos::BF16, a, |bits| untabulated(&cos::BF16, bits)),
        ],
        false => [
            unary(&sin::F16, a, |bits| untabulated(&sin::F16, bits)),
            unary(&cos::F16, a, |bits| untabulated(&cos::F16, bits)),
        ],
    };
    (sin.bits(), cos.bits())
});

#[inline(always)]
fn scaled(format: Format, value: Scaled) -> Bits16 {
    if format.is_bfloat() { scaled_to_bf16(value) } else { scaled_to_f16(value) }
}

#[inline(always)]
fn estimated(format: Format, estimate: Option<Scaled>) -> Option<Bits16> {
    Some(scaled(format, estimate?))
}

// `hypotf16`
quick_or_full!(hypot(format, a: Bits16, b: Bits16) -> Bits16:
    Cpu::hypot(format, a, b),
    result(format, math::hypot(a.bits(), b.bits(), format), [a.bits(), b.bits()]));

/// `atan2f16`
#[inline(always)]
pub fn atan2(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    result(format, math::atan2(a.bits(), b.bits(), format), [a.bits(), b.bits()])
}

/// `atan2pif16`
#[inline(always)]
pub fn atan2pi(format: Format, a: Bits16, b: Bits16) -> Bits16 {
    result(format, math::atan2pi(a.bits(), b.bits(), format), [a.bits(), b.bits()])
}

// `powf16`
quick_or_full!(pow(format, a: Bits16, b: Bits16) -> Bits16:
    estimated(format, quick_power::pow(a.bits(), b.bits(), format)),
    result(format, math::pow(a.bits(), b.bits(), format), [a.bits(), b.bits()]));

// `powrf16`
quick_or_full!(powr(format, a: Bits16, b: Bits16) -> Bits16:
    estimated(format, quick_power::powr(a.bits(), b.bits(), format)), {
    let (x, y) = (a.bits(), b.bits());
    // A negative base is invalid even if the exponent is a quiet NaN.
    if u32::from(x) > format.sign() && !is_nan(x, format) {
        signalling(|context| context.raise(Flags::INVALID));
    }
    result(format, math::powr(x, y, format), [x, y])
});

// `pownf16`
quick_or_full!(pown(format, a: Bits16, n: c_longlong) -> Bits16:
    match quick_power::is_first_power(a.bits(), n, format) {
        true => Some(a),
        false => estimated(format, quick_power::pown(a.bits(), n, format)),
    },
    result(format, math::pown(a.bits(), n, format), [a.bits(); 2]));

// `rootnf16`
quick_or_full!(rootn(format, a: Bits16, n: c_longlong) -> Bits16:
    match quick_power::is_first_power(a.bits(), n, format) {
        true => Some(a),
        false => estimated(format, quick_power::rootn(a.bits(), n, format)),
    }, {
    // There is no zeroth root, even of a quiet NaN.
    if n == 0 {
        signalling(|context| context.raise(Flags::INVALID));
    }
    result(format, math::rootn(a.bits(), n, format), [a.bits(); 2])
});

// `compoundnf16`
quick_or_full!(compoundn(format, a: Bits16, n: c_longlong) -> Bits16: {
    let (x, one) = (a.bits(), format.one() as u16);
    let add = if format.is_bfloat() { bf16_add } else { f16_add };
    match quick_power::is_first_power(x, n, format) && x < one | format.sign() as u16 {
        true => Some(add(a, Bits16::from_bits(one))),
        false => estimated(format, quick_power::compoundn(x, n, format)),
    }
}, result(format, math::compoundn(a.bits(), n, format), [a.bits(); 2]));

/// Rounds the value that a function gives for these arguments.
#[inline(always)]
pub(super) fn result(format: Format, value: Real, [a, b]: [u16; 2]) -> Bits16 {
    let is_from_finite = format.magnitude(a).max(format.magnitude(b)) < format.infinity();
    match odd_floats::of_real(value).filter(|_| cfg!(float_paths) && is_from_finite) {
        Some(float) if format.is_bfloat() => f32_to_bf16(float),
        Some(float) => f32_to_f16(float),
        None if format.is_bfloat() => in_integers::bf16(value, a, b),
        None => in_integers::f16(value, a, b),
    }
}

/// All the functions share these.
mod in_integers {
    use super::*;

    #[inline(never)]
    pub fn f16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], F16))
    }

    #[inline(never)]
    pub fn bf16(value: Real, a: u16, b: u16) -> Bits16 {
        rounded(|context| context.math_result(value, [a, b], BF16))
    }
}
