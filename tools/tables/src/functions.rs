//! The functions of one argument. A new one is a line here.

use crate::math::formula::{Base::*, Formula, Formula::*};
use crate::math::reduction::Wave::*;
use crate::math::unary::Symmetry::{self, *};
use crate::mpfr::{self, by_mpfr};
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
    row("exp",     by_mpfr!(exp),      Neither, [0.0..16.0, 0.0..32.0],             Exp(E)),
    row("exp2",    by_mpfr!(exp2),     Neither, [0.0..16.0, 0.0..32.0],             Exp(Two)),
    row("exp10",   by_mpfr!(exp10),    Neither, [0.0..8.0, 0.0..8.0],               Exp(Ten)),
    row("expm1",   by_mpfr!(expm1),    Neither, [0.0..16.0, ALL],                   ExpLessOne(E)),
    row("exp2m1",  by_mpfr!(exp2m1),   Neither, [0.0..16.0, ALL],                   ExpLessOne(Two)),
    row("exp10m1", by_mpfr!(exp10m1),  Neither, [0.0..8.0, ALL],                    ExpLessOne(Ten)),
    row("log",     by_mpfr!(log),      Neither, [binades(-9, 7), NO],               Log(E)),
    row("log2",    by_mpfr!(log2),     Neither, [binades(-9, 7), NO],               Log(Two)),
    row("log10",   by_mpfr!(log10),    Neither, [binades(-9, 7), NO],               Log(Ten)),
    row("log1p",   by_mpfr!(log1p),    Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(E)),
    row("log2p1",  by_mpfr!(log2p1),   Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(Two)),
    row("log10p1", by_mpfr!(log10p1),  Neither, [binades(-12, 2), binades(-12, -1)], LogOfOnePlus(Ten)),
    row("cbrt",    by_mpfr!(cbrt),     Odd,     [1.0..8.0, NO],                     Root { degree: 3 }),
    row("rsqrt",   mpfr::rsqrt,          Neither, [1.0..4.0, NO],                     Root { degree: -2 }),
    row("sin",     by_mpfr!(sin),      Odd,     [0.0..16.0, NO],                    OfRadians(Sine)),
    row("cos",     by_mpfr!(cos),      Even,    [0.0..16.0, NO],                    OfRadians(Cosine)),
    row("tan",     by_mpfr!(tan),      Odd,     [0.0..1.5, NO],                     OfRadians(Tangent)),
    row("sinpi",   by_mpfr!(sinpi),    Odd,     [0.0..4.0, NO],                     OfHalfTurns(Sine)),
    row("cospi",   by_mpfr!(cospi),    Even,    [0.0..4.0, NO],                     OfHalfTurns(Cosine)),
    row("tanpi",   by_mpfr!(tanpi),    Odd,     [0.0..1.0, NO],                     OfHalfTurns(Tangent)),
    row("asin",    by_mpfr!(asin),     Odd,     [UNDER_ONE, NO],                    None),
    row("acos",    by_mpfr!(acos),     Neither, [UNDER_ONE, UNDER_ONE],             None),
    row("atan",    by_mpfr!(atan),     Odd,     [ALL, NO],                          None),
    row("asinpi",  by_mpfr!(asinpi),   Odd,     [UNDER_ONE, NO],                    None),
    row("acospi",  by_mpfr!(acospi),   Neither, [UNDER_ONE, UNDER_ONE],             None),
    row("atanpi",  by_mpfr!(atanpi),   Odd,     [ALL, NO],                          None),
    row("sinh",    by_mpfr!(sinh),     Odd,     [ALL, NO],                          None),
    row("cosh",    by_mpfr!(cosh),     Even,    [ALL, NO],                          None),
    row("tanh",    by_mpfr!(tanh),     Odd,     [ALL, NO],                          None),
    row("asinh",   by_mpfr!(asinh),    Odd,     [ALL, NO],                          LogOfTwice),
    row("acosh",   by_mpfr!(acosh),    Neither, [1.0..f64::INFINITY, NO],           LogOfTwice),
    row("atanh",   by_mpfr!(atanh),    Odd,     [UNDER_ONE, NO],                    None),
    row("erf",     by_mpfr!(erf),      Odd,     [ALL, NO],                          None),
    row("erfc",    by_mpfr!(erfc),     Neither, [ALL, ALL],                         None),
    row("tgamma",  by_mpfr!(gamma),    Neither, [NO, NO],                           Gamma),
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
