//! The sets of inputs.

use halfrt_abi::{Operation, Type, Value};
use halfrt_probe::harness::width;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};
use std::f64::consts::TAU;

/// A branch predictor can learn a shorter set by heart.
pub const COUNT: usize = 262_144;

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

/// The sets on which every function is timed.
pub const SETS: [&str; 3] = ["normal", "uniform", "every"];

/// Values of a 16-bit format: N(0,1); uniform on -8 to 8; and every finite one, shuffled.
pub fn sets(format: Type) -> [Vec<f64>; 3] {
    let value = |bits: u128| {
        let wide: Double = match format {
            Type::F16 => Half::from_bits(bits).convert(&mut false).value,
            _ => BFloat::from_bits(bits).convert(&mut false).value,
        };
        f64::from_bits(wide.to_bits() as u64)
    };
    let rounded = |values: &[f64]| {
        let records = encode(values, Value::Float(format), Value::Float(format));
        Vec::from_iter(records.as_chunks().0.iter().map(|&bits| value(u128::from_le_bytes(bits))))
    };
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(8);
    let uniform = Vec::from_iter((0..COUNT).map(|_| generator.random_range(-8.0..8.0)));
    let finite = (0..1 << 16).map(value).filter(|value| value.is_finite());
    let mut every = Vec::from_iter(finite.cycle().take(COUNT));
    every.shuffle(&mut generator);
    [rounded(&values()[0]), rounded(&uniform), every]
}

/// What moves a value into the domain of the first argument of the math function of this name.
pub fn into_domain(function: &str) -> fn(f64) -> f64 {
    match function {
        "sqrt" | "rsqrt" | "pow" | "powr" | "rootn" | "compoundn" => f64::abs,
        "asin" | "acos" | "asinpi" | "acospi" | "atanh" => {
            |x| if x.abs() < 1.0 { x } else { x.recip() }
        }
        "acosh" => |x| 1.0 + x.abs(),
        "tgamma" | "lgamma" => |x| if x.fract() == 0.0 { x.abs() } else { x },
        "lrint" | "llrint" | "lround" | "llround" => |x| if x.abs() < 1e18 { x } else { x.recip() },
        _ if function.starts_with("log") && function != "logb" => f64::abs,
        _ => |x| x,
    }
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
