//! The `rand` feature. Rounding a wider sample to nearest would reach the end of a half-open range, so these round down.

use super::{Float, Rounding};
use rand::distr::uniform::{Error, SampleBorrow, SampleUniform, UniformSampler};
use rand::distr::{Distribution, StandardUniform};
use rand::{Rng, RngExt};

/// As for `f32`, a multiple of half of `EPSILON`, from 0 up to but never 1.
impl Distribution<Float> for StandardUniform {
    #[inline]
    fn sample<R: Rng + ?Sized>(&self, generator: &mut R) -> Float {
        let steps = generator.next_u32() >> (32 - Float::MANTISSA_DIGITS);
        Float::from_f32(steps as f32 / (1 << Float::MANTISSA_DIGITS) as f32, Rounding::Down)
    }
}

/// Draws a real number from a range and rounds it, so each value is as likely as the part of the range that it
/// stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampler {
    low: f64,
    width: f64,
    /// The greatest value that it may give.
    last: Float,
    mode: Rounding,
}

impl Sampler {
    #[inline]
    fn between([low, high]: [Float; 2], last: Float, mode: Rounding) -> Result<Self, Error> {
        if !low.is_finite() || !high.is_finite() {
            return Err(Error::NonFinite);
        }
        let sampler = Self { low: low.into(), width: high.to_f64() - low.to_f64(), last, mode };
        if low <= last { Ok(sampler) } else { Err(Error::EmptyRange) }
    }
}

impl UniformSampler for Sampler {
    type X = Float;

    #[inline]
    fn new<Low: SampleBorrow<Float>, High: SampleBorrow<Float>>(
        low: Low,
        high: High,
    ) -> Result<Self, Error> {
        Self::between([*low.borrow(), *high.borrow()], high.borrow().next_down(), Rounding::Down)
    }

    #[inline]
    fn new_inclusive<Low: SampleBorrow<Float>, High: SampleBorrow<Float>>(
        low: Low,
        high: High,
    ) -> Result<Self, Error> {
        Self::between([*low.borrow(), *high.borrow()], *high.borrow(), Rounding::NearestEven)
    }

    #[inline]
    fn sample<R: Rng + ?Sized>(&self, generator: &mut R) -> Float {
        // The double's own rounding can reach the end of the range.
        Float::from_f64(self.low + self.width * generator.random::<f64>(), self.mode).min(self.last)
    }
}

impl SampleUniform for Float {
    type Sampler = Sampler;
}
