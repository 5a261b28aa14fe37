//! Written by `make tables`. Each module has one function, as `F16` and `BF16`.

use super::formula::{Base::*, Formula, Unit::*};
use super::piecewise::{Binade, Piece, Table};
use super::unary::{Rule, Rule::*, Run, Symmetry, Unary};
use crate::format::{self, Format};
use crate::soft::real::Real;

/// All of a function's data is in one place, so that one address reaches it.
pub struct Data<const PIECES: usize, const RUNS: usize, const BINADES: usize, const SLOTS: usize> {
    pieces: [Piece; PIECES],
    runs: [Run; RUNS],
    binades: [Binade; BINADES],
    slots: [u8; SLOTS],
}

impl<const P: usize, const R: usize, const B: usize, const S: usize> Data<P, R, B, S> {
    const fn unary(&self, format: Format, symmetry: Symmetry, formula: Formula) -> Unary<'_> {
        let table = Table { binades: &self.binades, slots: &self.slots, pieces: &self.pieces };
        Unary { format, symmetry, table, runs: &self.runs, formula }
    }
}

const fn piece(constant: i32, linear: i32, quadratic: i32, cubic: i16, stride: u8, exponent: i8) -> Piece {
    Piece { constant, linear, quadratic, cubic, stride, exponent }
}

const fn run(last: u16, rule: Rule, negative: bool, exponent: i16, significand: u32) -> Run {
    Run { last, rule, value: Real { negative, exponent, significand } }
}

const fn binade(slots: u16, offset: i16) -> Binade {
    Binade { slots, offset }
}

pub mod exp;
pub mod exp2;
pub mod exp10;
pub mod expm1;
pub mod exp2m1;
pub mod exp10m1;
pub mod log;
pub mod log2;
pub mod log10;
pub mod log1p;
pub mod log2p1;
pub mod log10p1;
pub mod cbrt;
pub mod rsqrt;
pub mod sin;
pub mod cos;
pub mod tan;
pub mod sinpi;
pub mod cospi;
pub mod tanpi;
pub mod asin;
pub mod acos;
pub mod atan;
pub mod asinpi;
pub mod acospi;
pub mod atanpi;
pub mod sinh;
pub mod cosh;
pub mod tanh;
pub mod asinh;
pub mod acosh;
pub mod atanh;
pub mod erf;
pub mod erfc;
pub mod tgamma;
pub mod lgamma;
