//! The oracle on `rustc_apfloat`, for conversions between floating-point formats.

use crate::case::{Call, Conversion, INEXACT, INVALID, OVERFLOW, Outcome, UNDERFLOW};
use halfrt::Rounding;
use halfrt_abi::Type;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status};

pub fn convert(symbol: &Conversion, call: Call) -> Outcome {
    convert_formats(symbol.from, symbol.to, call)
}

#[inline]
pub fn convert_formats(from: Type, to: Type, call: Call) -> Outcome {
    use Type::*;
    match (from, to) {
        (F16, F32) => between::<Half, Single>(call),
        (F16, F64) => between::<Half, Double>(call),
        (F16, F80) => between::<Half, X87DoubleExtended>(call),
        (F16, F128) => between::<Half, Quad>(call),
        (Bf16, F32) => between::<BFloat, Single>(call),
        (Bf16, F64) => between::<BFloat, Double>(call),
        (F32, F16) => between::<Single, Half>(call),
        (F64, F16) => between::<Double, Half>(call),
        (F80, F16) => between::<X87DoubleExtended, Half>(call),
        (F128, F16) => between::<Quad, Half>(call),
        (F16, Bf16) => between::<Half, BFloat>(call),
        (Bf16, F16) => between::<BFloat, Half>(call),
        (F32, Bf16) => between::<Single, BFloat>(call),
        (F64, Bf16) => between::<Double, BFloat>(call),
        (F80, Bf16) => between::<X87DoubleExtended, BFloat>(call),
        (F128, Bf16) => between::<Quad, BFloat>(call),
        _ => panic!("no oracle from {from:?} to {to:?}"),
    }
}

pub fn direction(call: Call) -> Round {
    match call.mode {
        _ if call.ties_away => Round::NearestTiesToAway,
        Rounding::NearestEven => Round::NearestTiesToEven,
        Rounding::TowardZero => Round::TowardZero,
        Rounding::Up => Round::TowardPositive,
        Rounding::Down => Round::TowardNegative,
    }
}

pub fn between<Source: FloatConvert<To>, To: Float>(call: Call) -> Outcome {
    let (value, round) = (Source::from_bits(call.input), direction(call));
    let result = value.convert_r(round, &mut false);
    let flags = if value.is_signaling() {
        INVALID
    } else if result.status.contains(Status::INEXACT) {
        // APFloat's own overflow and underflow differ from IEEE's, which go by the exponent
        // after rounding with no bound on it. Rounding a copy scaled into [1, 2) gives that.
        let scaled = value.scalbn(-value.ilogb()).convert_r(round, &mut false).value;
        match value.ilogb() + scaled.ilogb() {
            exponent if exponent > To::MAX_EXP => INEXACT | OVERFLOW,
            exponent if exponent < To::MIN_EXP => INEXACT | UNDERFLOW,
            _ => INEXACT,
        }
    } else {
        0
    };
    Outcome::new(result.value.to_bits(), flags)
}
