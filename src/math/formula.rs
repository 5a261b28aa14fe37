//! The ways to compute a function of one argument where a table would be too large.
//!
//! A formula is good to about 2^-27, which rounds correctly nearly everywhere. `make tables` finds the
//! arguments where it does not, and gives each a run of its own.

use super::exponential::exp2;
use super::gamma::{gamma, log_gamma};
use super::logarithm::{log2, log2_of_one_plus, natural};
use super::piecewise::Table;
use super::reduction::{Wave, of_half_turns, or_nan, root};
use super::trigonometric::{QUARTER_TURN, of_radians, sine, tangent};
use crate::{format::Format, soft::real::Real};
use core::f64::consts::{LOG2_10, LOG2_E, LOG10_2};

#[derive(Clone, Copy, Debug)]
pub enum Base {
    Two,
    E,
    Ten,
}

#[derive(Clone, Copy, Debug)]
pub enum Formula {
    /// The table and the runs cover every argument.
    None,
    /// x^(1/`degree`), for a degree of 3 or -2. The table must have the |`degree`| binades from 1 up.
    Root {
        degree: i32,
    },
    /// A function of π x. The table must have the arguments under 1/2.
    OfHalfTurns(Wave),
    OfRadians(Wave),
    Exp(Base),
    /// For a large x, where the 1 only decides the direction of rounding.
    ExpLessOne(Base),
    Log(Base),
    LogOfOnePlus(Base),
    /// ln 2x, which the inverse hyperbolic sine and cosine approach.
    LogOfTwice,
    Gamma,
    LogGamma,
}

impl Formula {
    /// `x` is finite and not zero.
    #[inline(always)]
    pub const fn at(self, x: Real, table: &Table, format: Format) -> Real {
        match self {
            Self::None => Real::NAN,
            Self::Root { degree } => or_nan(root(x, degree, table, format)),
            Self::OfHalfTurns(wave) => of_half_turns(x, wave, table, format),
            Self::OfRadians(Wave::Sine) => sine(of_radians(x)),
            Self::OfRadians(Wave::Cosine) => sine(of_radians(x).wrapping_add(QUARTER_TURN)),
            Self::OfRadians(Wave::Tangent) => tangent(of_radians(x)),
            Self::Exp(base) => base.power(x),
            Self::ExpLessOne(base) => base.power(x).just_under(),
            Self::Log(base) => base.of_log2(log2(x)),
            Self::LogOfOnePlus(base) => base.of_log2(log2_of_one_plus(x)),
            Self::LogOfTwice => Base::E.of_log2(log2(x.shifted(1))),
            Self::Gamma => gamma(x),
            Self::LogGamma => log_gamma(x),
        }
    }
}

impl Base {
    #[inline(always)]
    const fn power(self, x: Real) -> Real {
        match self {
            Self::Two => exp2(x),
            Self::E => exp2(x.times(const { Real::constant(LOG2_E) })),
            Self::Ten => exp2(x.times(const { Real::constant(LOG2_10) })),
        }
    }

    #[inline(always)]
    const fn of_log2(self, log2: Real) -> Real {
        match self {
            Self::E => natural(log2),
            Self::Ten if !log2.is_zero() => log2.times(const { Real::constant(LOG10_2) }).inexact(),
            _ => log2,
        }
    }
}
