//! Inputs that find faults, and their right results from halfrt's kernels.

use halfrt::{F16, Rounding, soft};
use halfrt_abi::{Operation, Type, Value};
use halfrt_probe::harness::width;

/// An integer is its two's complement. Several halves lie side by side, the first at the bottom.
pub type Bits = u128;

/// The bits of exponent and of fraction. The x87's integer bit is not counted.
fn fields(format: Type) -> (u32, u32) {
    match format {
        Type::F16 | Type::F16Alt => (5, 10),
        Type::Bf16 => (8, 7),
        Type::F32 => (8, 23),
        Type::F64 => (11, 52),
        Type::F80 => (15, 63),
        Type::F128 => (15, 112),
    }
}

/// A float from its sign, its unbiased exponent, and a fraction whose first bit is at the top.
fn float(format: Type, negative: bool, exponent: i32, fraction: u128) -> Bits {
    let (exponent_bits, fraction_bits) = fields(format);
    let bias = (1 << (exponent_bits - 1)) - 1;
    let field = (exponent + bias).clamp(0, 2 * bias + 1) as u128;
    let integer_bit = u128::from(format == Type::F80 && field != 0) << 63;
    let top = format.bits() - 1;
    u128::from(negative) << top
        | field << (top - exponent_bits)
        | integer_bit
        | fraction >> (128 - fraction_bits)
}

fn halves(values: &[f32]) -> Bits {
    values.iter().rfold(0, |all, &x| {
        all << 16 | u128::from(F16::from_f32(x, Rounding::NearestEven).to_bits())
    })
}

/// Small whole numbers, which every way of computing gets exactly: z, w and their product.
const COMPLEX: [[f32; 6]; 4] = [
    [1., 2., 3., 4., -5., 10.],
    [-3., 5., 2., -7., 29., 31.],
    [6., -1., -4., 9., -15., 58.],
    [11., 3., 5., 1., 52., 26.],
];

/// The first few are ordinary values.
pub fn inputs(operation: Operation) -> Vec<Bits> {
    let precision = if operation.result() == Value::Float(Type::Bf16) { 7 } else { 10 };
    // Exact, a tie, a tie after an odd bit, and then just above a tie in each wider format.
    let tie = 1u128 << (127 - precision);
    let fractions = [0x92 << 120, 0x25 << 120, 0, tie, 3 * tie, u128::MAX];
    let above_ties = [10, 16, 23, 40, 52, 63, 112].map(|place| tie | 1 << (128 - place));
    let fractions = || fractions.into_iter().chain(above_ties);
    match (operation, operation.argument(), operation.result()) {
        (Operation::ComplexMul, ..) => COMPLEX.iter().map(|row| halves(&row[..4])).collect(),
        (Operation::ComplexDiv, ..) => {
            COMPLEX.iter().map(|row| halves(&[row[4], row[5], row[2], row[3]])).collect()
        }
        // C leaves a value that does not fit undefined.
        (_, Value::Float(format), to @ (Value::Signed(_) | Value::Unsigned(_))) => {
            let negative = |exponent| matches!(to, Value::Signed(_)) && exponent % 2 == 0;
            [9, 6, 15, 0, -1]
                .into_iter()
                .flat_map(|e| fractions().map(move |f| float(format, negative(e), e, f)))
                .collect()
        }
        (_, Value::Float(format), _) => {
            let exponents =
                [1, 0, -3, 15, 16, -14, -15, -20, -24, -25, 127, -126, -127, -130, -99_999, 99_999];
            let exponents = exponents
                .into_iter()
                .filter(|&e| e < 99_999 || operation.result() != Value::Float(Type::F16Alt));
            let in_binade = |(index, e): (usize, i32)| {
                fractions().map(move |f| float(format, index % 2 == 1, e, f))
            };
            exponents
                .enumerate()
                .flat_map(in_binade)
                .chain([float(format, false, 99_999, 1 << 126)])
                .collect()
        }
        (_, from, _) => {
            let mask = u128::MAX >> (128 - width(from));
            let lengths =
                [12, 9, 16, 1, 25, 31, 63, 127].into_iter().filter(|&length| length < width(from));
            let values = lengths
                .flat_map(|length| fractions().map(move |f| (1 << 127 | f >> 1) >> (128 - length)));
            let signed = |(index, value): (usize, u128)| match from {
                Value::Signed(_) | Value::BitInt if index % 2 == 1 => value.wrapping_neg() & mask,
                _ => value,
            };
            values.enumerate().map(signed).collect()
        }
    }
}

pub fn right(operation: Operation, x: Bits, mode: Rounding) -> Bits {
    use {Type::*, Value::*};
    let narrow = |(bits, _): (u16, _)| Bits::from(bits);
    let signed = |bits| (x << (128 - bits)) as i128 >> (128 - bits);
    let row = || COMPLEX[inputs(operation).iter().position(|&input| input == x).unwrap_or(0)];
    match (operation.argument(), operation.result()) {
        (_, Complex) if operation == Operation::ComplexMul => halves(&row()[4..]),
        (_, Complex) => halves(&row()[..2]),
        (Float(F16), Float(F32)) => soft::f16_to_f32(x as u16).0.into(),
        (Float(F16), Float(F64)) => soft::f16_to_f64(x as u16).0.into(),
        (Float(F16), Float(F80)) => soft::f16_to_f80(x as u16).0,
        (Float(F16), Float(F128)) => soft::f16_to_f128(x as u16).0,
        (Float(F16), Float(_)) => narrow(soft::f16_to_bf16(x as u16, mode)),
        (Float(F16), to) => {
            halfrt::F16::from_bits(x as u16).to_f32() as i128 as u128
                & u128::MAX >> (128 - width(to))
        }
        (Float(F16Alt), _) => soft::f16alt_to_f32(x as u16).0.into(),
        (Float(Bf16), Float(F16)) => narrow(soft::bf16_to_f16(x as u16, mode)),
        (Float(Bf16), _) => soft::bf16_to_f32(x as u16).0.into(),
        (Float(F32), Float(F16)) => narrow(soft::f32_to_f16(x as u32, mode)),
        (Float(F32), Float(F16Alt)) => narrow(soft::f32_to_f16alt(x as u32, mode)),
        (Float(F32), _) => narrow(soft::f32_to_bf16(x as u32, mode)),
        (Float(F64), Float(F16)) => narrow(soft::f64_to_f16(x as u64, mode)),
        (Float(F64), Float(F16Alt)) => narrow(soft::f64_to_f16alt(x as u64, mode)),
        (Float(F64), _) => narrow(soft::f64_to_bf16(x as u64, mode)),
        (Float(F80), Float(F16)) => narrow(soft::f80_to_f16(x, mode)),
        (Float(F80), _) => narrow(soft::f80_to_bf16(x, mode)),
        (Float(F128), Float(F16)) => narrow(soft::f128_to_f16(x, mode)),
        (Float(F128), _) => narrow(soft::f128_to_bf16(x, mode)),
        (BitInt, to) => right(Operation::Convert(Signed(128), to), x, mode),
        (Signed(bits), Float(F16)) => narrow(soft::i128_to_f16(signed(bits), mode)),
        (Signed(bits), _) => narrow(soft::i128_to_bf16(signed(bits), mode)),
        (_, Float(F16)) => narrow(soft::u128_to_f16(x, mode)),
        _ => narrow(soft::u128_to_bf16(x, mode)),
    }
}

/// `Some` for a NaN, with whether it is quiet.
pub fn nan(value: Value, bits: Bits) -> Option<bool> {
    let Value::Float(format) = value else { return None };
    let infinity = float(format, false, 99_999, 0);
    let is_nan = format != Type::F16Alt && bits & !(1 << (format.bits() - 1)) > infinity;
    is_nan.then(|| bits >> (fields(format).1 - 1) & 1 == 1)
}
