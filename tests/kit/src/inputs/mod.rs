//! Inputs that sit where an operation can go wrong.
//!
//! An integer is its two's complement in its own width, and a `_BitInt` has 128 bits. Several
//! 16-bit operands lie side by side, with the first at the bottom.

mod conversions;
mod integers;
mod operands;

pub use conversions::{Biased, widths};
pub use operands::{pack, unpack};

use crate::case::{CONVERSIONS, Call, Conversion, in_every_mode};
use halfrt_abi::{Operation, Type, Value};
use quickcheck::{Arbitrary, Gen};
use std::sync::LazyLock;

enum Kind {
    Conversion(&'static Conversion),
    FromInteger(Value, Type),
    Operands(Type, usize),
}

fn kind(operation: impl Into<Operation>) -> Kind {
    let operation = operation.into();
    let conversion = CONVERSIONS.iter().find(|&symbol| operation == symbol.into());
    match (conversion, operation.argument(), operation.result()) {
        (Some(symbol), ..) => Kind::Conversion(symbol),
        (_, Value::Float(format), _) => Kind::Operands(format, operation.arity()),
        (_, integer, Value::Float(format)) => Kind::FromInteger(integer, format),
        _ => panic!("no inputs for {operation}"),
    }
}

/// `u128::arbitrary` favours a few special values, so these bits come from coin tosses.
fn coin_tosses(generator: &mut Gen, count: u32) -> u128 {
    static WORDS: LazyLock<Vec<u16>> = LazyLock::new(|| (0..=u16::MAX).collect());
    let word = |all, _| all << 16 | u128::from(*generator.choose(&WORDS).unwrap());
    (0..count.div_ceil(16)).fold(0, word) % (1 << count)
}

pub fn seeded() -> Gen {
    Gen::from_size_and_seed(100, 0x4a1f)
}

/// Every input of 16 bits. For a wider one, every result and midpoint with its neighbours. For
/// several operands, `edges`.
pub fn thorough(operation: impl Into<Operation>) -> Vec<u128> {
    match kind(operation) {
        Kind::Conversion(symbol) => conversions::thorough(symbol),
        Kind::FromInteger(from, to) => integers::thorough(from, to),
        Kind::Operands(_, 1) => (0..1 << 16).collect(),
        Kind::Operands(format, arity) => operands::edges(format, arity),
    }
}

/// The ends of every range.
pub fn edges(operation: impl Into<Operation>) -> Vec<u128> {
    match kind(operation) {
        Kind::Conversion(symbol) => conversions::edges(symbol),
        Kind::FromInteger(from, to) => integers::edges(from, to),
        Kind::Operands(format, arity) => operands::edges(format, arity),
    }
}

/// Biased inputs in random environments.
pub fn random(operation: impl Into<Operation>, count: usize) -> Vec<Call> {
    let (kind, mut generator) = (kind(operation), seeded());
    let call = |_| {
        let biased = Biased::arbitrary(&mut generator);
        let input = match kind {
            Kind::Conversion(symbol) => return biased.call(symbol.from),
            Kind::FromInteger(from, _) => integers::random(from, &mut generator),
            Kind::Operands(format, arity) => operands::random(format, arity, &mut generator),
        };
        Call { input, ..biased.environment }
    };
    (0..count).map(call).collect()
}

/// Enough to reach every branch, for suites that vary the build or the caller.
pub fn sample(operation: impl Into<Operation> + Copy) -> Vec<Call> {
    [in_every_mode(&edges(operation)), random(operation, 4000)].concat()
}
