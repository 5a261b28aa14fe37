//! The oracle on `rustc_apfloat`, for integers, comparison and arithmetic.

use super::apfloat::{between, direction};
use crate::case::{Call, DIVIDE_BY_ZERO, INEXACT, INVALID, Outcome};
use crate::inputs::unpack;
use halfrt_abi::{Operation, Value};
use rustc_apfloat::ieee::{Double, Half, Quad};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};
use std::cmp::Ordering;

/// Runs an operation in any format.
fn apply<F: Float>(
    operation: Operation,
    input: u128,
    [a, b, c, _]: [F; 4],
    round: Round,
) -> StatusAnd<F> {
    match operation {
        Operation::Convert(Value::Unsigned(_), _) => F::from_u128_r(input, round),
        Operation::Convert(Value::Signed(bits), _) => {
            F::from_i128_r((input << (128 - bits)) as i128 >> (128 - bits), round)
        }
        Operation::Convert(Value::BitInt, _) => F::from_i128_r(input as i128, round),
        Operation::Add => a.add_r(b, round),
        // APFloat negates a NaN that it subtracts, which no hardware does.
        Operation::Sub if b.is_nan() => a.add_r(b, round),
        Operation::Sub => a.sub_r(b, round),
        Operation::Mul => a.mul_r(b, round),
        Operation::Div => a.div_r(b, round),
        Operation::Fma(_) => a.mul_add_r(b, c, round),
        _ => panic!("no oracle for {operation}"),
    }
}

pub fn operands<F: Float>(call: Call) -> [F; 4] {
    unpack(call.input).map(|bits| F::from_bits(bits.into()))
}

/// The bits are APFloat's own. Its overflow and underflow are not IEEE's, so those flags come
/// from narrowing the same result, computed in binary128 with a sticky last bit.
pub fn rounded<F: FloatConvert<Quad>>(operation: Operation, call: Call) -> Outcome
where
    Quad: FloatConvert<F>,
{
    let operands = operands::<F>(call);
    let result = apply(operation, call.input, operands, direction(call));
    let signals = operation.argument().is_16_bit()
        && operands[..operation.arity()].iter().any(|operand| operand.is_signaling());
    let flags = if signals || result.status.contains(Status::INVALID_OP) {
        INVALID
    } else if result.status.contains(Status::DIV_BY_ZERO) {
        DIVIDE_BY_ZERO
    } else if result.status.contains(Status::INEXACT) {
        let wide = operands.map(|operand| operand.convert(&mut false).value);
        let wide = apply::<Quad>(operation, call.input, wide, Round::TowardZero);
        let input = wide.value.to_bits() | u128::from(wide.status.contains(Status::INEXACT));
        let narrowed = between::<Quad, F>(Call { input, ..call });
        assert_eq!(narrowed.bits, result.value.to_bits(), "the oracle is in two minds: {call:x?}");
        narrowed.flags
    } else {
        0
    };
    Outcome::new(result.value.to_bits(), flags)
}

/// APFloat has no square root. One that is inexact as a double is nowhere near a 16-bit midpoint.
pub fn sqrt<F: FloatConvert<Double>>(call: Call) -> Outcome
where
    Double: FloatConvert<F>,
{
    let wide = between::<F, Double>(call);
    let (root, invalid) = match f64::from_bits(wide.bits as u64) {
        value if value.is_nan() => (wide.bits, wide.flags),
        value if value < 0.0 => (Double::NAN.to_bits(), INVALID),
        value => (libm::sqrt(value).to_bits().into(), 0),
    };
    let narrowed = between::<Double, F>(Call { input: root, ..call });
    Outcome { flags: narrowed.flags | invalid, ..narrowed }
}

pub fn truncated(to: Value, call: Call) -> Outcome {
    let [value, ..] = operands::<Half>(call);
    // APFloat turns a NaN into zero, and libgcc treats it as an infinity.
    let value = if value.is_nan() { Half::INFINITY.copy_sign(value) } else { value };
    let (bits, result) = match to {
        Value::Signed(bits) => {
            (bits, value.to_i128_r(bits as usize, Round::TowardZero, &mut false).map(|i| i as u128))
        }
        Value::Unsigned(bits) => {
            (bits, value.to_u128_r(bits as usize, Round::TowardZero, &mut false))
        }
        _ => panic!("{to} is no integer"),
    };
    let flags = match result.status {
        Status::OK => 0,
        Status::INEXACT => INEXACT,
        _ => INVALID,
    };
    Outcome::new(result.value & u128::MAX >> (128 - bits), flags)
}

/// The result is 64 bits wide, as the probe reports it.
pub fn compared(operation: Operation, call: Call) -> Outcome {
    let [a, b, ..] = operands::<Half>(call);
    let (order, signals) = (a.partial_cmp(&b), a.is_signaling() || b.is_signaling());
    let (result, invalid) = match operation {
        Operation::Differs => ((order != Some(Ordering::Equal)).into(), signals),
        Operation::Unordered => (order.is_none().into(), signals),
        Operation::CompareLess => (order.unwrap_or(Ordering::Greater) as i64, order.is_none()),
        _ => (order.unwrap_or(Ordering::Less) as i64, order.is_none()),
    };
    Outcome::new(result as u64, if invalid { INVALID } else { 0 })
}
