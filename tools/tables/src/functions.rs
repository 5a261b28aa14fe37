//! The functions of one argument. A new one is a line here.

use crate::math::formula::{Base::*, Formula, Formula::*};
use crate::math::reduction::Wave::*;
use crate::math::unary::Symmetry::{self, *};
use crate::mpfr::{self, mpfr};
use std::ops::Range;

pub struct Function {
    pub name: &'static str,
    pub oracle: fn(f64) -> f64,
    pub symmetry: Symmetry,
    /// The magnitudes that the table serves, of positive and then of negative arguments. Where there is a
    /// formula, they are the most that keep the function within 3 kB of flash.
    ranges: [Range<f64>; 2],
    pub formula: Formula,
}

const ALL: Range<f64> = 0.0..f64::INFINITY;
const NO: Range<f64> = 0.0..0.0;
const UNDER_ONE: Range<f64> = 0.0..1.0;

/// 2^`low` up to 2^`high`.
const fn binades(low: i64, high: i64) -> Range<f64> {
    f64::from_bits(((1023 + low) as u64) << 52)..f64::from_bits(((1023 + high) as u64) << 52)
}

#[rustfmt::skip]
pub const FUNCTIONS: &[Function] = &[
    row("exp",     mpfr!(mpfr_exp),      Neither, [0.0..16.0, 0.0..32.0],             Exp(E)),
    row("exp2",    mpfr!(mpfr_exp2),     Neither, [0.0..16.0, 0.0..32.0],             Exp(Two)),
    row("exp10",   mpfr!(mpfr_exp10),    Neither, [0.0..8.0, 0.0..8.0],               Exp(Ten)),
    row("expm1",   mpfr!(mpfr_expm1),    Neither, [0.0..16.0, ALL],                   ExpLessOne(E)),
    row("exp2m1",  mpfr!(mpfr_exp2m1),   Neither, [0.0..16.0, ALL],                   ExpLessOne(Two)),
    row("exp10m1", mpfr!(mpfr_exp10m1),  Neither, [0.0..8.0, ALL],                    ExpLessOne(Ten)),
    row("log",     mpfr!(mpfr_log),      Neither, [binades(-9, 7), NO],               Log(E)),
    row("log2",    mpfr!(mpfr_log2),     Neither, [binades(-9, 7), NO],               Log(Two)),
    row("log10",   mpfr!(mpfr_log10),    Neither, [binades(-9, 7), NO],               Log(Ten)),
    row("log1p",   mpfr!(mpfr_log1p),    Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(E)),
    row("log2p1",  mpfr!(mpfr_log2p1),   Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(Two)),
    row("log10p1", mpfr!(mpfr_log10p1),  Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(Ten)),
    row("cbrt",    mpfr!(mpfr_cbrt),     Odd,     [1.0..8.0, NO],                     Root { degree: 3 }),
    row("rsqrt",   mpfr::rsqrt,          Neither, [1.0..4.0, NO],                     Root { degree: -2 }),
    row("sin",     mpfr!(mpfr_sin),      Odd,     [0.0..16.0, NO],                    OfRadians(Sine)),
    row("cos",     mpfr!(mpfr_cos),      Even,    [0.0..16.0, NO],                    OfRadians(Cosine)),
    row("tan",     mpfr!(mpfr_tan),      Odd,     [0.0..1.5, NO],                     OfRadians(Tangent)),
    row("sinpi",   mpfr!(mpfr_sinpi),    Odd,     [0.0..4.0, NO],                     OfHalfTurns(Sine)),
    row("cospi",   mpfr!(mpfr_cospi),    Even,    [0.0..4.0, NO],                     OfHalfTurns(Cosine)),
    row("tanpi",   mpfr!(mpfr_tanpi),    Odd,     [0.0..1.0, NO],                     OfHalfTurns(Tangent)),
    row("asin",    mpfr!(mpfr_asin),     Odd,     [UNDER_ONE, NO],                    None),
    row("acos",    mpfr!(mpfr_acos),     Neither, [UNDER_ONE, UNDER_ONE],             None),
    row("atan",    mpfr!(mpfr_atan),     Odd,     [ALL, NO],                          None),
    row("asinpi",  mpfr!(mpfr_asinpi),   Odd,     [UNDER_ONE, NO],                    None),
    row("acospi",  mpfr!(mpfr_acospi),   Neither, [UNDER_ONE, UNDER_ONE],             None),
    row("atanpi",  mpfr!(mpfr_atanpi),   Odd,     [ALL, NO],                          None),
    row("sinh",    mpfr!(mpfr_sinh),     Odd,     [ALL, NO],                          None),
    row("cosh",    mpfr!(mpfr_cosh),     Even,    [ALL, NO],                          None),
    row("tanh",    mpfr!(mpfr_tanh),     Odd,     [ALL, NO],                          None),
    row("asinh",   mpfr!(mpfr_asinh),    Odd,     [ALL, NO],                          LogOfTwice),
    row("acosh",   mpfr!(mpfr_acosh),    Neither, [1.0..f64::INFINITY, NO],           LogOfTwice),
    row("atanh",   mpfr!(mpfr_atanh),    Odd,     [UNDER_ONE, NO],                    None),
    row("erf",     mpfr!(mpfr_erf),      Odd,     [ALL, NO],                          None),
    row("erfc",    mpfr!(mpfr_erfc),     Neither, [ALL, ALL],                         None),
    row("tgamma",  mpfr!(mpfr_gamma),    Neither, [NO, NO],                           Gamma),
    row("lgamma",  mpfr::lgamma,         Neither, [NO, NO],                           LogGamma),
];

const fn row(
    name: &'static str,
    oracle: fn(f64) -> f64,
    symmetry: Symmetry,
    ranges: [Range<f64>; 2],
    formula: Formula,
) -> Function {
    Function { name, oracle, symmetry, ranges, formula }
}

impl Function {
    pub fn tabulates(&self, x: f64) -> bool {
        self.ranges[usize::from(x.is_sign_negative())].contains(&x.abs())
    }
}
