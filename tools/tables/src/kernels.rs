//! The kernels: polynomials that interpolate a smooth function at the Chebyshev points of each part.

use crate::math::kernel::Kernel;
use crate::render::lines;
use crate::simplex::{powers, solve};
use anyhow::{Result, ensure};
use libm::{atan, cos, exp2, log1p, sin, sqrt, tgamma};
use std::f64::consts::{FRAC_PI_2, LN_2, PI};

/// `bits` is the accuracy that the library relies on, from `start` to 1.
fn kernel<const PARTS: usize, const TERMS: usize>(
    name: &str,
    meaning: &str,
    function: fn(f64) -> f64,
    start: f64,
    bits: i32,
) -> Result<String> {
    let polynomials: [Vec<f64>; PARTS] = std::array::from_fn(|part| {
        let equation = |index| {
            let within = (1.0 - cos(PI * (index as f64 + 0.5) / TERMS as f64)) / 2.0;
            powers(within, TERMS).chain([function((part as f64 + within) / PARTS as f64)]).collect()
        };
        solve((0..TERMS).map(equation).collect())
    });
    // Each step of Horner's rule rounds down, by half a unit on average.
    let fixed = |term: f64| (term * exp2(30.0) + 0.5).round() as i32;
    let kernel = Kernel::<PARTS, TERMS>(std::array::from_fn(|degree| {
        polynomials.each_ref().map(|terms| fixed(terms[degree]))
    }));
    let error = |fraction: u32| {
        f64::from(kernel.at(fraction)) / exp2(30.0) - function(f64::from(fraction) / exp2(32.0))
    };
    let samples = ((start * exp2(32.0)) as u32 + 1..=u32::MAX).step_by(4099);
    let worst = samples.map(|fraction| error(fraction).abs()).fold(0.0, f64::max);
    ensure!(worst < exp2((-bits).into()), "{name} is only within 2^{}", worst.log2());
    let rows =
        String::from_iter(kernel.0.iter().map(|row| {
            format!("        [{}\n        ],\n", lines(row.iter().map(i32::to_string), 8))
        }));
    let module = name.to_lowercase();
    Ok(format!(
        "\npub use {module}::{name};\nmod {module} {{\n    /// {meaning}, within 2^-{bits}.\n    \
         pub static {name}: super::Kernel<{PARTS}, {TERMS}> = super::Kernel([\n{rows}    ]);\n}}\n"
    ))
}

pub fn render() -> Result<String> {
    let log2_over_excess = |x: f64| log1p(x - 0.25) / (x - 0.25) / LN_2;
    let kernels = [
        kernel::<16, 4>("EXP2", "2^x", exp2, 0.0, 27)?,
        kernel::<16, 5>(
            "LOG2_OVER_EXCESS",
            "log2(1 + d) / d for d = x - 1/4",
            log2_over_excess,
            0.0,
            27,
        )?,
        kernel::<2, 7>("SINE_OVER_ANGLE", "sin(πx/2) / x", |x| sin(FRAC_PI_2 * x) / x, 0.0, 27)?,
        kernel::<16, 5>("ARCTANGENT_OVER_SLOPE", "atan(x) / x", |x| atan(x) / x, 0.0, 28)?,
        kernel::<4, 8>("GAMMA_OF_ONE_PLUS", "Γ(1 + x)", |x| tgamma(1.0 + x), 0.0, 27)?,
        kernel::<32, 4>("SQUARE_ROOT", "The square root of x from 1/16 up", sqrt, 0.0625, 18)?,
        kernel::<16, 5>(
            "ROOT_OF_ONE_PLUS",
            "The square root of 1 + x",
            |x| sqrt(1.0 + x),
            0.0,
            28,
        )?,
    ];
    let words = crate::mpfr::turns_in_a_radian().map(|word| format!("{word:#x}")).join(", ");
    Ok(format!(
        "//! Written by `make tables`. Each kernel has a module, so that a program links only those that it uses.\n\n\
         use super::kernel::Kernel;\n\n\
         /// 1/2π in 32-bit words. The first is its whole part.\n\
         pub const TURNS_IN_A_RADIAN: [u32; 8] = [{words}];\n{}",
        kernels.concat()
    ))
}
