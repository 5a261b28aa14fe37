//! Complex multiplication and division, with C Annex G's recovery of infinities.
//!
//! Each step rounds as in libgcc on x86, whose product is also the one that compilers emit inline,
//! and a new NaN is negative as there. A float step has no bound on its exponent, so one on
//! bfloat16s cannot overflow. `cold` keeps the steps out of line, for size.

use super::{context::Context, real::Real};
use crate::format::{F32, Format};

/// The real part and the imaginary part.
type Complex = [Real; 2];

#[inline(always)]
pub fn mul(context: &mut Context, [a, b, c, d]: [u16; 4], format: Format) -> [u16; 2] {
    context.negative_nan = true;
    let (mut z, mut w) = (operand(context, [a, b], format), operand(context, [c, d], format));
    let ([a, b], [c, d]) = (z, w);
    let mut rounded = |x, y| {
        let product = product(context, x, y);
        let bits = pack(context, product, format);
        unpack(context, bits, format)
    };
    let (ac, bd, ad, bc) = (rounded(a, c), rounded(b, d), rounded(a, d), rounded(b, c));
    let mut result = [sum(context, ac, bd.negated()), sum(context, ad, bc)];

    let overflowed = is_infinite([ac, bd]) || is_infinite([ad, bc]);
    if is_lost(result) && (is_infinite(z) || is_infinite(w) || overflowed) {
        (z, w) = (without_nans(z), without_nans(w));
        result = scaled(context, Real::INFINITY, z, w);
    }
    [pack(context, result[0], format), pack(context, result[1], format)]
}

#[inline(always)]
pub fn div(context: &mut Context, [a, b, c, d]: [u16; 4], format: Format) -> [u16; 2] {
    context.negative_nan = true;
    let (z, w) = (operand(context, [a, b], format), operand(context, [c, d], format));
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
    [pack(context, result[0], format), pack(context, result[1], format)]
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
fn operand(context: &mut Context, [x, y]: [u16; 2], format: Format) -> Complex {
    [unpack(context, x, format), unpack(context, y, format)]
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
fn unpack(context: &mut Context, bits: u16, format: Format) -> Real {
    context.unpack(bits, format)
}

#[cold]
#[inline]
fn pack(context: &mut Context, value: Real, format: Format) -> u16 {
    context.pack(value, format)
}
