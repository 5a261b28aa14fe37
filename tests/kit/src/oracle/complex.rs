//! The oracle for complex arithmetic: the rules of C's Annex G, with each step done by APFloat.

use super::apfloat::{convert_formats, direction};
use crate::case::{Call, DIVIDE_BY_ZERO, INEXACT, INVALID, Outcome};
use crate::inputs::{pack, unpack};
use halfrt_abi::{Operation, Type, Value};
use rustc_apfloat::ieee::{IeeeFloat, Quad, Semantics};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};
use std::cell::Cell;

/// A float's precision, with a range that no step leaves.
struct Unbounded;

impl Semantics for Unbounded {
    const BITS: usize = 39;
    const EXP_BITS: usize = 15;
}

type Single = IeeeFloat<Unbounded>;
type Pair = [Single; 2];

/// Float arithmetic that collects its flags.
struct Steps {
    call: Call,
    flags: Cell<u8>,
    format: Type,
    has_early_tininess: bool,
}

impl Steps {
    fn note(&self, outcome: Outcome) -> u128 {
        self.flags.set(self.flags.get() | outcome.flags);
        outcome.bits
    }

    fn step(
        &self,
        a: Single,
        b: Single,
        by: fn(Single, Single, Round) -> StatusAnd<Single>,
    ) -> Single {
        let result = by(a, b, direction(self.call));
        let (value, flags) = match result.status {
            Status::OK => (result.value, 0),
            Status::INEXACT => (result.value, INEXACT),
            Status::DIV_BY_ZERO => (result.value, DIVIDE_BY_ZERO),
            Status::INVALID_OP => (-Single::NAN, INVALID),
            other => panic!("{other:?}"),
        };
        Single::from_bits(self.note(Outcome::new(value.to_bits(), flags)))
    }

    fn mul(&self, a: Single, b: Single) -> Single {
        self.step(a, b, Single::mul_r)
    }

    fn add(&self, a: Single, b: Single) -> Single {
        self.step(a, b, Single::add_r)
    }

    fn sub(&self, a: Single, b: Single) -> Single {
        self.add(a, if b.is_nan() { b } else { -b })
    }

    fn widen(&self, bits: u16) -> Single {
        let float =
            convert_formats(self.format, Type::F32, Call { input: bits.into(), ..self.call });
        rustc_apfloat::ieee::Single::from_bits(self.note(float)).convert(&mut false).value
    }

    fn narrow(&self, value: Single) -> u16 {
        let wide: Quad = value.convert(&mut false).value;
        let call = Call { input: wide.to_bits(), ..self.call };
        let narrowing = Operation::Convert(Value::Float(Type::F128), Value::Float(self.format));
        self.note(match self.has_early_tininess {
            true => super::with_early_tininess(narrowing, call),
            false => super::outcome(narrowing, call),
        }) as u16
    }

    fn over_conjugate(&self, [a, b]: Pair, [c, d]: Pair) -> Pair {
        [self.add(self.mul(a, c), self.mul(b, d)), self.sub(self.mul(b, c), self.mul(a, d))]
    }
}

fn infinite(z: Pair) -> bool {
    z.iter().any(|part| part.is_infinite())
}

fn lost(z: Pair) -> bool {
    z.iter().all(|part| part.is_nan())
}

fn boxed(z: Pair) -> Pair {
    z.map(|part| Single::from_u128(part.is_infinite().into()).value.copy_sign(part))
}

fn product(steps: &Steps, z: Pair, w: Pair) -> Pair {
    let ([a, b], [c, d]) = (z, w);
    let rounded = |(x, y)| steps.widen(steps.narrow(steps.mul(x, y)));
    let terms @ [ac, bd, ad, bc] = [(a, c), (b, d), (a, d), (b, c)].map(rounded);
    let plain = [steps.sub(ac, bd), steps.add(ad, bc)];
    if !lost(plain) || !(infinite(z) || infinite(w) || terms.iter().any(|t| t.is_infinite())) {
        return plain;
    }
    let zeroed = |part: Single| if part.is_nan() { Single::ZERO.copy_sign(part) } else { part };
    let [[a, b], [c, d]] = [z, w].map(|z| if infinite(z) { boxed(z) } else { z.map(zeroed) });
    let real = steps.sub(steps.mul(a, c), steps.mul(b, d));
    let imaginary = steps.add(steps.mul(a, d), steps.mul(b, c));
    [real, imaginary].map(|part| steps.mul(Single::INFINITY, part))
}

fn quotient(steps: &Steps, z: Pair, w: Pair) -> Pair {
    let [c, d] = w;
    let norm = steps.add(steps.mul(c, c), steps.mul(d, d));
    let plain = steps.over_conjugate(z, w).map(|part| steps.step(part, norm, Single::div_r));
    let finite = |z: Pair| z.iter().all(|part| part.is_finite());
    let (factor, parts) = match () {
        _ if !lost(plain) => return plain,
        _ if norm.is_zero() && !lost(z) => (Single::INFINITY.copy_sign(c), z),
        _ if infinite(z) && finite(w) => (Single::INFINITY, steps.over_conjugate(boxed(z), w)),
        _ if infinite(w) && finite(z) => (Single::ZERO, steps.over_conjugate(z, boxed(w))),
        _ => return plain,
    };
    parts.map(|part| steps.mul(factor, part))
}

pub fn outcome(operation: Operation, call: Call, has_early_tininess: bool) -> Outcome {
    let Value::Float(format) = operation.argument() else { panic!("{operation} has no parts") };
    let divides = matches!(operation, Operation::ComplexDiv | Operation::ComplexDivBf16);
    let steps = Steps { call, flags: Cell::new(0), format, has_early_tininess };
    let [a, b, c, d] = unpack(call.input).map(|bits| steps.widen(bits));
    let parts = if divides { quotient } else { product }(&steps, [a, b], [c, d]);
    let bits = pack(&parts.map(|part| steps.narrow(part)));
    Outcome::new(bits, steps.flags.get())
}
