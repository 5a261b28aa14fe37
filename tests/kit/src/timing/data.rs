//! The three sets of inputs.

use halfrt_abi::{Type, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};
use std::f64::consts::TAU;

const COUNT: usize = 65_536;

pub const SETS: [&str; 3] = ["normal", "zeroed", "scaled"];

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

/// Sixteen bytes a value, as calls.c reads them. Integers are scaled to fill the result's range.
pub fn encode(values: &[f64], from: Value, to: Value) -> Vec<u8> {
    fn bits<To: Float>(value: f64) -> u128
    where
        Double: FloatConvert<To>,
    {
        Double::from_bits(value.to_bits().into()).convert(&mut false).value.to_bits()
    }
    let Value::Float(format) = from else {
        let scale = if to == Value::Float(Type::F16) { 1e4 } else { 1e24 };
        let allowed =
            |value: f64| if matches!(from, Value::Unsigned(_)) { value.abs() } else { value };
        return values
            .iter()
            .flat_map(|&value| ((allowed(value) * scale) as i128).to_le_bytes())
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
