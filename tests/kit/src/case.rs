//! A call and its outcome.

use halfrt::{Flags, Rounding, soft};
use halfrt_abi::{Operation, Routine, Type, Value, routines};
pub use halfrt_probe::harness::{Call, Outcome};
use std::sync::LazyLock;

pub const MODES: [Rounding; 4] =
    [Rounding::NearestEven, Rounding::TowardZero, Rounding::Up, Rounding::Down];

// The values of `enum flag` in harness.h.
pub const INVALID: u8 = 1;
pub const OVERFLOW: u8 = 2;
pub const UNDERFLOW: u8 = 4;
pub const INEXACT: u8 = 8;
pub const DIVIDE_BY_ZERO: u8 = 16;
pub const ALL_FLAGS: u8 = 31;

pub fn in_every_mode(inputs: &[u128]) -> Vec<Call> {
    MODES.iter().flat_map(|&mode| inputs.iter().map(move |&input| Call::new(input, mode))).collect()
}

/// A routine that converts between floating-point formats.
pub struct Conversion {
    pub name: &'static str,
    pub from: Type,
    pub to: Type,
}

impl From<&Conversion> for Operation {
    fn from(conversion: &Conversion) -> Self {
        Self::Convert(Value::Float(conversion.from), Value::Float(conversion.to))
    }
}

pub static CONVERSIONS: LazyLock<Vec<Conversion>> = LazyLock::new(|| {
    let of = |routine: &Routine| match routine.operation {
        Operation::Convert(Value::Float(from), Value::Float(to)) => {
            Some(Conversion { name: routine.name, from, to })
        }
        _ => None,
    };
    routines().filter_map(of).collect()
});

pub fn symbol(name: &str) -> &'static Conversion {
    let found = CONVERSIONS.iter().find(|conversion| conversion.name == name);
    found.unwrap_or_else(|| panic!("{name} is not in the table"))
}

pub fn routine(name: &str) -> &'static Routine {
    Routine::find(name).unwrap_or_else(|| panic!("{name} is not in the table"))
}

/// Describes the first call whose outcome is not the right one.
pub fn mismatch(calls: &[Call], got: &[Outcome], right: &[Outcome]) -> Option<String> {
    assert!(!calls.is_empty() && got.len() == calls.len() && right.len() == calls.len());
    let mut wrong = (0..calls.len()).filter(|&i| got[i] != right[i]);
    let first = wrong.next()?;
    let (call, got, right) = (calls[first], got[first], right[first]);
    Some(format!("{call:x?}\n  gave {got:x?}\n  not  {right:x?}\n  and {} more", wrong.count()))
}

#[track_caller]
pub fn assert_outcomes(what: &str, calls: &[Call], got: &[Outcome], right: &[Outcome]) {
    if let Some(description) = mismatch(calls, got, right) {
        panic!("{what}: {description}");
    }
}

/// Runs the portable kernel for an operation.
#[inline]
pub fn kernel(operation: impl Into<Operation>, call: Call) -> Outcome {
    use {Operation::*, Type::*, Value::*};
    let (Call { input, mode, .. }, [a, b, c, _]) = (call, crate::inputs::unpack(call.input));
    outcome(match operation.into() {
        Convert(Float(from), Float(to)) => return conversion(from, to, call),
        Convert(Signed(128), Float(F16)) => soft::i128_to_f16(input as i128, mode),
        Convert(Signed(128), Float(Bf16)) => soft::i128_to_bf16(input as i128, mode),
        Convert(Unsigned(128), Float(F16)) => soft::u128_to_f16(input, mode),
        Convert(Unsigned(128), Float(Bf16)) => soft::u128_to_bf16(input, mode),
        Add => soft::f16_add(a, b, mode),
        Sub => soft::f16_sub(a, b, mode),
        Mul => soft::f16_mul(a, b, mode),
        Div => soft::f16_div(a, b, mode),
        Fma(F16) => soft::f16_fma(a, b, c, mode),
        Fma(Bf16) => soft::bf16_fma(a, b, c, mode),
        Sqrt(F16) => soft::f16_sqrt(a, mode),
        Sqrt(Bf16) => soft::bf16_sqrt(a, mode),
        other => panic!("no public kernel for {other}"),
    })
}

#[inline]
fn conversion(from: Type, to: Type, Call { input, mode, .. }: Call) -> Outcome {
    use Type::*;
    match (from, to) {
        (F16, F32) => outcome(soft::f16_to_f32(input as u16)),
        (F16, F64) => outcome(soft::f16_to_f64(input as u16)),
        (F16, F80) => outcome(soft::f16_to_f80(input as u16)),
        (F16, F128) => outcome(soft::f16_to_f128(input as u16)),
        (Bf16, F32) => outcome(soft::bf16_to_f32(input as u16)),
        (F32, F16) => outcome(soft::f32_to_f16(input as u32, mode)),
        (F64, F16) => outcome(soft::f64_to_f16(input as u64, mode)),
        (F80, F16) => outcome(soft::f80_to_f16(input, mode)),
        (F128, F16) => outcome(soft::f128_to_f16(input, mode)),
        (F16, Bf16) => outcome(soft::f16_to_bf16(input as u16, mode)),
        (Bf16, F16) => outcome(soft::bf16_to_f16(input as u16, mode)),
        (F32, Bf16) => outcome(soft::f32_to_bf16(input as u32, mode)),
        (F64, Bf16) => outcome(soft::f64_to_bf16(input as u64, mode)),
        (F80, Bf16) => outcome(soft::f80_to_bf16(input, mode)),
        (F128, Bf16) => outcome(soft::f128_to_bf16(input, mode)),
        (F16Alt, F32) => outcome(soft::f16alt_to_f32(input as u16)),
        (F32, F16Alt) => outcome(soft::f32_to_f16alt(input as u32, mode)),
        (F64, F16Alt) => outcome(soft::f64_to_f16alt(input as u64, mode)),
        _ => panic!("no kernel from {from:?} to {to:?}"),
    }
}

#[inline]
fn outcome((bits, flags): (impl Into<u128>, Flags)) -> Outcome {
    let bit = |flag, value| if flags.contains(flag) { value } else { 0 };
    let flags = bit(Flags::INVALID, INVALID)
        | bit(Flags::OVERFLOW, OVERFLOW)
        | bit(Flags::UNDERFLOW, UNDERFLOW)
        | bit(Flags::INEXACT, INEXACT)
        | bit(Flags::DIVIDE_BY_ZERO, DIVIDE_BY_ZERO);
    Outcome::new(bits, flags)
}
