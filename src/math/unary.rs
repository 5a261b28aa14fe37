//! A function of one argument: a table for the common arguments, and a list of runs for the rest.

use super::formula::Formula;
use super::piecewise::{Scaled, Table};
use crate::format::Format;
use crate::soft::real::{Real, TOP};
use crate::soft::small_cores::multiply;

/// A function that is odd or even is described for positive arguments alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symmetry {
    Neither,
    Odd,
    Even,
}

/// How a run of encodings gets its results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    /// They are all the run's value.
    Constant,
    /// They are the argument times the run's value.
    Proportional,
    /// The function's formula gives them.
    ByFormula,
}

/// The encodings after those of the run before, up to `last`, that the table has no result for.
#[derive(Clone, Copy)]
pub struct Run {
    pub last: u16,
    pub rule: Rule,
    pub value: Real,
}

/// One function in one format. `make tables` writes each, and has run this code on all its arguments.
#[derive(Clone, Copy)]
pub struct Unary<'a> {
    pub format: Format,
    pub symmetry: Symmetry,
    pub table: Table<'a>,
    pub runs: &'a [Run],
    pub formula: Formula,
}

impl Unary<'_> {
    /// The quick path, which serves most arguments with no branch that is hard to predict.
    #[inline(always)]
    pub const fn tabulated(&self, bits: u16) -> Option<Scaled> {
        let (bits, flip) = self.folded(bits);
        let found = match self.formula {
            Formula::Root { degree } if self.is_positive_and_normal(bits) => {
                self.root(Real::normal(bits, self.format), degree)
            }
            Formula::Root { .. } => None,
            _ => self.table.at(bits, self.format),
        };
        match found {
            Some(value) => Some(Scaled { flip, ..value }),
            None => None,
        }
    }

    /// The result for an argument that is not `tabulated`.
    #[inline(always)]
    pub const fn untabulated(&self, bits: u16) -> Real {
        let (bits, flip) = self.folded(bits);
        let (mut runs, x) = (self.runs, Real::unpack(bits, self.format));
        let result = loop {
            match runs {
                _ if x.is_nan() => break x,
                [run, later @ ..] if run.last < bits => runs = later,
                [Run { rule: Rule::Constant, value, .. }, ..] => break *value,
                [Run { rule: Rule::Proportional, value, .. }, ..] => break x.times(*value).inexact(),
                _ => break self.by_formula(x),
            }
        };
        result.signed(result.negative != (flip != 0))
    }

    /// `x` is finite and not zero.
    #[inline(always)]
    pub const fn by_formula(&self, x: Real) -> Real {
        match self.formula {
            Formula::Root { degree } => match self.root(x, degree) {
                Some(value) => value.real(),
                None => Real::NAN,
            },
            formula => formula.at(x),
        }
    }

    /// The encoding to look up, and the sign bit by which to flip its result.
    #[inline(always)]
    pub const fn folded(&self, bits: u16) -> (u16, u16) {
        let magnitude = self.format.magnitude(bits) as u16;
        match self.symmetry {
            Symmetry::Neither => (bits, 0),
            Symmetry::Odd => (magnitude, bits ^ magnitude),
            Symmetry::Even => (magnitude, 0),
        }
    }

    #[inline(always)]
    const fn is_positive_and_normal(&self, bits: u16) -> bool {
        let least = self.format.min_normal();
        (bits as u32).wrapping_sub(least) < self.format.infinity() - least
    }

    /// x^(1/`degree`). The table has the |`degree`| binades from 1 up, and the rest only scale the result.
    #[inline(always)]
    const fn root(&self, x: Real, degree: i32) -> Option<Scaled> {
        /// A multiple of 2 and of 3 that makes every exponent positive.
        const LIFT: u32 = 144;
        let (format, period) = (self.format, degree.unsigned_abs());
        let lifted = (x.exponent as i32 + LIFT as i32) as u32;
        // A product with the reciprocal stands in for a division, which small cores lack.
        let periods = multiply(lifted, 1024u32.div_ceil(period)) >> 10;
        let field = lifted - multiply(periods, period) + format.bias();
        let fraction = x.significand >> (TOP - format.fraction_bits) & format.fraction_mask();
        let power = periods as i32 - (LIFT / period) as i32;
        match self.table.at((field << format.fraction_bits | fraction) as u16, format) {
            Some(value) => Some(Scaled {
                exponent: value.exponent + if degree < 0 { -power } else { power },
                ..value
            }),
            None => None,
        }
    }
}
