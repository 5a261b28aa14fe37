//! The sets of inputs.

use halfrt_abi::{Operation, Type, Value};
use halfrt_probe::harness::width;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};
use std::f64::consts::TAU;

const COUNT: usize = 65_536;

pub const ORDINARY: [&str; 3] = ["normal", "zeroed", "scaled"];

/// Too large for either 16-bit format.
const HUGE: f64 = 1e39;
/// Under the least normal float.
const TINY: f64 = 3e-39;
pub const AWKWARD: [(&str, f64); 5] =
    [("zero", 0.0), ("NaN", f64::NAN), ("infinite", f64::INFINITY), ("huge", HUGE), ("tiny", TINY)];

/// `values`, with a random `share` of them replaced by some of `others` that keep their signs.
pub fn awkward(values: &[f64], others: &[f64], share: f64) -> Vec<f64> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(10);
    let mixed = |&value: &f64| match generator.random_bool(share) {
        true => others[generator.random_range(0..others.len())].copysign(value),
        false => value,
    };
    values.iter().map(mixed).collect()
}

/// N(0,1); the same with negatives zeroed; the same scaled by 10^-8u for uniform u.
pub fn values() -> [Vec<f64>; 3] {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(16);
    let mut uniform = || 1.0 - generator.random::<f64>();
    let box_muller = |_| (-2.0 * uniform().ln()).sqrt() * (TAU * uniform()).cos();
    let normal: Vec<f64> = (0..COUNT).map(box_muller).collect();
    let zeroed = normal.iter().map(|value| value.max(0.0)).collect();
    let scaled = normal.iter().map(|value| value * 10f64.powf(-8.0 * uniform())).collect();
    [normal, zeroed, scaled]
}

/// N(0,1) values, moved into the domain of the math function of this name.
pub fn arguments(function: &str) -> Vec<f64> {
    let moved: fn(f64) -> f64 = match function {
        "sqrt" | "rsqrt" | "pow" => f64::abs,
        "asin" | "acos" | "asinpi" | "acospi" | "atanh" => f64::tanh,
        "acosh" => |x| 1.0 + x.abs(),
        _ if function.starts_with("log") => f64::abs,
        _ => |x| x,
    };
    let [normal, ..] = values();
    normal.into_iter().map(moved).collect()
}

/// `encode`, within the operation's domain.
pub fn operands(values: &[f64], operation: Operation) -> Vec<u8> {
    let is_root = matches!(operation, Operation::Sqrt(_));
    let values = Vec::from_iter(values.iter().map(|&x| if is_root { x.abs() } else { x }));
    encode(&values, operation.argument(), operation.result())
}

/// Sixteen bytes a value, as calls.c reads them. Integers are scaled to fill the result's range.
/// Where a format has no huge or tiny value, the end of its range stands in.
pub fn encode(values: &[f64], from: Value, to: Value) -> Vec<u8> {
    fn bits<To: Float>(value: f64) -> u128
    where
        Double: FloatConvert<To>,
    {
        let narrow: To = Double::from_bits(value.to_bits().into()).convert(&mut false).value;
        match value.abs() {
            HUGE if narrow.is_infinite() => To::largest().copy_sign(narrow),
            TINY if narrow.is_zero() => To::SMALLEST.copy_sign(narrow),
            _ => narrow,
        }
        .to_bits()
    }
    let Value::Float(format) = from else {
        let greatest = i128::MAX >> (128 - width(from));
        let scale =
            if to == Value::Float(Type::F16) { 1e4 } else { (greatest as f64 / 8.0).min(1e24) };
        let allowed =
            |value: f64| if matches!(from, Value::Unsigned(_)) { value.abs() } else { value };
        return values
            .iter()
            .flat_map(|&value| {
                ((allowed(value) * scale) as i128).clamp(-greatest, greatest).to_le_bytes()
            })
            .collect();
    };
    let bits = match format {
        Type::F16 => bits::<Half>,
        Type::F16Alt => unreachable!("x86 has no such routine"),
        Type::Bf16 => bits::<BFloat>,
        Type::F32 => bits::<Single>,
        Type::F64 => bits::<Double>,
        Type::F80 => bits::<X87DoubleExtended>,
        Type::F128 => bits::<Quad>,
    };
    values.iter().flat_map(|&value| bits(value).to_le_bytes()).collect()
}
