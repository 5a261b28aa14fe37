//! A function of one argument. A table of polynomials covers the common arguments. The rest fall into
//! *runs*: ranges of encodings that share a simple rule, such as "the result is infinity".

use super::formula::Formula;
use super::piecewise::{Scaled, Table};
use super::quadratics::Quadratics;
use super::reduction::root;
use crate::format::Format;
use crate::soft::nan::is_nan;
use crate::soft::real::Real;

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

/// A range of encodings, which starts after the previous run and ends at `last`. It applies only where the
/// table has no result.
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
    /// For many arguments, a quicker way to the result that `table` or `runs` would give.
    #[cfg_attr(not(all(math_forms, sse2)), allow(dead_code, reason = "only x86 uses them"))]
    pub quadratics: Quadratics<'a>,
    pub table: Table<'a>,
    pub runs: &'a [Run],
    /// Whether any run is `Proportional`. If none is, the compiler drops the code for that rule.
    pub has_proportional_runs: bool,
    pub formula: Formula,
}

impl Unary<'_> {
    /// The table's result, if it has one. It does for most arguments, so callers' branches on it predict
    /// well.
    #[inline(always)]
    pub const fn tabulated(&self, bits: u16) -> Option<Scaled> {
        let (bits, flip) = self.folded(bits);
        let found = match self.formula {
            Formula::Root { degree } if self.format.is_positive_normal(bits) => {
                root(Real::normal(bits, self.format), degree, &self.table, self.format)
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
        let mut runs = self.runs;
        while let [run, later @ ..] = runs
            && run.last < bits
        {
            runs = later;
        }
        let result = match runs {
            [run, ..] if !is_nan(bits, self.format) => match run.rule {
                Rule::Constant => run.value,
                rule => {
                    let x = Real::finite(bits, self.format);
                    match self.has_proportional_runs && matches!(rule, Rule::Proportional) {
                        true => x.times(run.value).inexact(),
                        false => self.formula.at(x, &self.table, self.format),
                    }
                }
            },
            _ => Real::NAN,
        };
        result.signed(result.negative != (flip != 0))
    }

    /// Applies the symmetry. Returns the encoding to look up, and a mask that is the sign bit if the result
    /// must be negated.
    #[inline(always)]
    pub const fn folded(&self, bits: u16) -> (u16, u16) {
        let magnitude = self.format.magnitude(bits) as u16;
        match self.symmetry {
            Symmetry::Neither => (bits, 0),
            Symmetry::Odd => (magnitude, bits ^ magnitude),
            Symmetry::Even => (magnitude, 0),
        }
    }
}
