//! Right answers, from code that shares nothing with the kernels.

pub mod apfloat;
pub mod arithmetic;
mod complex;
mod operations;

use crate::case::{Call, INEXACT, Outcome, UNDERFLOW};
use halfrt::Rounding;
use halfrt_abi::{Operation, Type, Value};
use rustc_apfloat::ieee::{BFloat, Half};

pub fn outcome(operation: impl Into<Operation>, call: Call) -> Outcome {
    use {Operation::*, Value::*};
    let operation = operation.into();
    match (operation, operation.result()) {
        (Convert(Float(from), Float(to)), _) => apfloat::convert_formats(from, to, call),
        (_, to @ (Signed(_) | Unsigned(_))) => operations::truncated(to, call),
        (_, Comparison) => operations::compared(operation, call),
        (_, Complex | ComplexBf16) => complex::outcome(operation, call, false),
        (Neg, _) => Outcome::new(call.input ^ 0x8000, 0),
        (Sqrt(Type::F16), _) => operations::sqrt::<Half>(call),
        (Sqrt(_), _) => operations::sqrt::<BFloat>(call),
        (_, Float(Type::F16)) => operations::rounded::<Half>(operation, call),
        _ => operations::rounded::<BFloat>(operation, call),
    }
}

/// The same where tininess is judged before rounding.
pub fn with_early_tininess(operation: Operation, call: Call) -> Outcome {
    let Value::Float(format) = operation.result() else {
        return match operation.result().is_complex() {
            true => complex::outcome(operation, call, true),
            false => outcome(operation, call),
        };
    };
    let mut right = outcome(operation, call);
    let truncated = || outcome(operation, call.in_mode(Rounding::TowardZero)).bits;
    if right.flags & INEXACT != 0 && truncated() & 0x7fff < 1 << crate::inputs::widths(format).1 {
        right.flags |= UNDERFLOW;
    }
    right
}

/// What each call must give, with the flags that were raised before it still raised.
pub fn outcomes(operation: impl Into<Operation> + Copy, calls: &[Call]) -> Vec<Outcome> {
    let right = |&call: &Call| {
        let outcome = outcome(operation, call);
        Outcome { flags: outcome.flags | call.raised_before, ..outcome }
    };
    calls.iter().map(right).collect()
}
