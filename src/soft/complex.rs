//! Complex multiplication and division of halves, with C Annex G's recovery of infinities.
//!
//! Each step rounds as in libgcc on x86, whose product is also the one that compilers emit inline,
//! and a new NaN is negative as there. `cold` keeps the steps out of line, for size.

use super::{context::Context, real::Real};
use crate::format::{F16, F32};

/// The real part and the imaginary part.
type Complex = [Real; 2];

#[inline(always)]
pub fn mul(context: &mut Context, a: u16, b: u16, c: u16, d: u16) -> [u16; 2] {
    context.negative_nan = true;
    let (mut z, mut w) = (operand(context, a, b), operand(context, c, d));
    let ([a, b], [c, d]) = (z, w);
    let mut rounded = |x, y| {
        let product = product(context, x, y);
        let bits = pack(context, product);
        unpack(context, bits)
    };
    let (ac, bd, ad, bc) = (rounded(a, c), rounded(b, d), rounded(a, d), rounded(b, c));
    let mut result = [sum(context, ac, bd.negated()), sum(context, ad, bc)];

    let overflowed = is_infinite([ac, bd]) || is_infinite([ad, bc]);
    if is_lost(result) && (is_infinite(z) || is_infinite(w) || overflowed) {
        (z, w) = (without_nans(z), without_nans(w));
        result = scaled(context, Real::INFINITY, z, w);
    }
    [pack(context, result[0]), pack(context, result[1])]
}

#[inline(always)]
pub fn div(context: &mut Context, a: u16, b: u16, c: u16, d: u16) -> [u16; 2] {
    context.negative_nan = true;
    let (z, w) = (operand(context, a, b), operand(context, c, d));
    let ([a, b], [c, d]) = (z, w);
    let norm = dot(context, c, c, d, d);
    let [x, y] = times(context, z, conjugate(w));
    let mut result = [float_quotient(context, x, norm), float_quotient(context, y, norm)];

    if is_lost(result) {
        if c.is_zero() && d.is_zero() && !is_lost(z) {
            let infinity = Real::INFINITY.signed(c.negative);
            result = [product(context, infinity, a), product(context, infinity, b)];
        } else if is_infinite(z) && is_finite(w) {
            result = scaled(context, Real::INFINITY, without_nans(z), conjugate(w));
        } else if is_infinite(w) && is_finite(z) {
            result = scaled(context, Real::ZERO, z, conjugate(without_nans(w)));
        }
    }
    [pack(context, result[0]), pack(context, result[1])]
}

#[inline(always)]
fn is_lost([x, y]: Complex) -> bool {
    x.is_nan() && y.is_nan()
}

#[inline(always)]
fn is_infinite([x, y]: Complex) -> bool {
    x.is_infinite() || y.is_infinite()
}

#[inline(always)]
fn is_finite([x, y]: Complex) -> bool {
    x.is_finite() && y.is_finite()
}

#[inline(always)]
fn conjugate([x, y]: Complex) -> Complex {
    [x, y.negated()]
}

/// An infinite number becomes its direction, with parts of 1 or 0. A NaN part becomes 0.
#[inline(always)]
fn without_nans(z: Complex) -> Complex {
    let part = |x: Real| match x {
        _ if x.is_infinite() => Real::ONE.signed(x.negative),
        _ if x.is_nan() || is_infinite(z) => Real::ZERO.signed(x.negative),
        _ => x,
    };
    [part(z[0]), part(z[1])]
}

#[inline(always)]
fn operand(context: &mut Context, x: u16, y: u16) -> Complex {
    [unpack(context, x), unpack(context, y)]
}

/// `factor` × z × w, where `factor` is zero or infinity.
#[inline(always)]
fn scaled(context: &mut Context, factor: Real, z: Complex, w: Complex) -> Complex {
    let [x, y] = times(context, z, w);
    [product(context, factor, x), product(context, factor, y)]
}

/// z × w in float.
#[inline(always)]
fn times(context: &mut Context, [a, b]: Complex, [c, d]: Complex) -> Complex {
    [dot(context, a, c, b, d.negated()), dot(context, b, c, a, d)]
}

/// a × b + c × d in float, where the products are exact.
#[cold]
#[inline]
fn dot(context: &mut Context, a: Real, b: Real, c: Real, d: Real) -> Real {
    let (ab, cd) = (product(context, a, b), product(context, c, d));
    let sum = sum(context, ab, cd);
    context.round_as_float(sum)
}

#[cold]
#[inline]
fn float_quotient(context: &mut Context, a: Real, b: Real) -> Real {
    let quotient = context.quotient(a, b, F32.fraction_bits + 3);
    context.round_as_float(quotient)
}

#[cold]
#[inline]
fn product(context: &mut Context, a: Real, b: Real) -> Real {
    context.product(a, b)
}

#[cold]
#[inline]
fn sum(context: &mut Context, a: Real, b: Real) -> Real {
    context.sum(a, b)
}

#[cold]
#[inline]
fn unpack(context: &mut Context, bits: u16) -> Real {
    context.unpack(bits, F16)
}

#[cold]
#[inline]
fn pack(context: &mut Context, value: Real) -> u16 {
    context.pack(value, F16)
}
