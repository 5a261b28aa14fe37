//! Inputs for conversions between floating-point formats. All x87 encodings here are valid.

use super::coin_tosses;
use crate::case::{ALL_FLAGS, Call, Conversion, MODES};
use halfrt_abi::Type;
use quickcheck::{Arbitrary, Gen};

/// The bits of exponent and of fraction. The x87's integer bit is not counted.
pub fn widths(format: Type) -> (u32, u32) {
    match format {
        Type::F16 | Type::F16Alt => (5, 10),
        Type::Bf16 => (8, 7),
        Type::F32 => (8, 23),
        Type::F64 => (11, 52),
        Type::F80 => (15, 63),
        Type::F128 => (15, 112),
    }
}

pub fn bias(format: Type) -> i64 {
    (1 << (widths(format).0 - 1)) - 1
}

/// The number of finite exponent fields.
fn binades(format: Type) -> u128 {
    (1 << widths(format).0) - u128::from(format != Type::F16Alt)
}

/// Encodes a magnitude, given as exponent and fraction fields side by side, with both signs.
fn signed(format: Type, magnitude: u128) -> [u128; 2] {
    let bits = match (format, magnitude >> 63) {
        (Type::F80, exponent @ 1..) => exponent << 64 | 1 << 63 | magnitude & ((1 << 63) - 1),
        _ => magnitude,
    };
    [bits, bits | 1 << (format.bits() - 1)]
}

/// The magnitude in `from` of a 16-bit encoding followed by two more fraction bits.
fn quarter(symbol: &Conversion, quarters: u128) -> u128 {
    let (places, wide_places) = (widths(symbol.to).1 + 2, widths(symbol.from).1);
    let field = (quarters >> places) as i64;
    let significand = quarters % (1 << places) + (u128::from(field > 0) << places);
    let Some(top) = significand.checked_ilog2() else { return 0 };
    let exponent = field.max(1) - bias(symbol.to) + i64::from(top) - i64::from(places);
    let normalised = significand << (wide_places - top);
    match exponent + bias(symbol.from) {
        field @ 1.. => ((field as u128 - 1) << wide_places) + normalised,
        field => normalised >> (1 - field),
    }
}

/// Every 16-bit input. For a wider one: every result and every midpoint with their neighbours,
/// and `edges`.
pub fn thorough(symbol: &Conversion) -> Vec<u128> {
    if symbol.from.bits() == 16 {
        return (0..1 << 16).collect();
    }
    let infinity = binades(symbol.to) << widths(symbol.to).1;
    let points = (0..=2 * infinity).map(|halves| quarter(symbol, 2 * halves));
    let around = points.flat_map(|point| point.saturating_sub(1)..=point + 1);
    around.flat_map(|magnitude| signed(symbol.from, magnitude)).chain(edges(symbol)).collect()
}

/// The ends of every range, with each single bit as the one that decides.
pub fn edges(symbol: &Conversion) -> Vec<u128> {
    let (exponent_bits, places) = widths(symbol.from);
    let infinity = ((1 << exponent_bits) - 1) << places;
    let one = (bias(symbol.from) as u128) << places;
    let mut points = vec![0, 1 << places, one, infinity, infinity + (1 << (places - 1))];
    if symbol.from.bits() > 16 {
        let least_normal = 4 << widths(symbol.to).1;
        let overflow = binades(symbol.to) * least_normal;
        let quarters = [1..7, least_normal - 4..least_normal + 3, overflow - 6..overflow + 1];
        points.extend(quarters.into_iter().flatten().map(|quarters| quarter(symbol, quarters)));
    }
    // The limits of float and double matter, as a routine may pass through them.
    let limits = [-1075, -1023, -1022, -150, -149, -127, -126, 127, 128, 979, 1023, 1024];
    let fields = limits.iter().map(|exponent| exponent + bias(symbol.from));
    points.extend(fields.filter(|&field| field > 0).map(|field| (field as u128) << places));

    let offsets = || (0..places).map(|place| 1 << place).chain([0]);
    let near = |point: u128| offsets().flat_map(move |by| [point + by, point.saturating_sub(by)]);
    let magnitudes = points.into_iter().flat_map(near).filter(|&m| m < infinity + (1 << places));
    magnitudes.flat_map(|magnitude| signed(symbol.from, magnitude)).collect()
}

/// Raw material for an input of any format, biased to ties and to the ends of the ranges.
#[derive(Clone, Copy, Debug)]
pub struct Biased {
    exponent: i64,
    /// The first fraction bit is at the top.
    fraction: u128,
    negative: bool,
    pub environment: Call,
}

impl Arbitrary for Biased {
    fn arbitrary(g: &mut Gen) -> Self {
        let mut bits = |count| coin_tosses(g, count);
        let landmarks = [-20_000, -1022, -134, -126, -25, -14, 0, 15, 127, 1023, 20_000];
        let exponent = match bits(4) as usize {
            pick @ 0..11 => landmarks[pick] + bits(4) as i64 % 5 - 2,
            11..13 => bits(8) as i64 % 48 - 28,
            13..15 => bits(12) as i64 % 280 - 145,
            _ => bits(16) as i64 / 2 - 16_383,
        };
        let head = [bits(12), 0xfff, 0xff0 | bits(4), bits(4)][bits(4) as usize % 4];
        let one_bit = 1 << (bits(8) % 116);
        let tail = [bits(116), 0, one_bit, (1 << 116) - one_bit][bits(4) as usize % 4];
        let environment = Call {
            input: 0,
            mode: MODES[bits(4) as usize % 4],
            ties_away: false,
            flush: bits(4) % 2 == 0,
            raised_before: if bits(4) < 4 { bits(8) as u8 & ALL_FLAGS } else { 0 },
        };
        Self { exponent, fraction: head << 116 | tail, negative: bits(4) % 2 == 0, environment }
    }
}

impl Biased {
    pub fn call(self, format: Type) -> Call {
        let places = widths(format).1;
        let field = (self.exponent + bias(format)).clamp(0, 2 * bias(format) + 1) as u128;
        let magnitude = field << places | self.fraction >> (128 - places);
        Call { input: signed(format, magnitude)[usize::from(self.negative)], ..self.environment }
    }
}
