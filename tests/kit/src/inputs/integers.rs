//! Inputs for conversions from integers.

use super::{coin_tosses, widths};
use halfrt_abi::{Type, Value};
use quickcheck::Gen;

fn width(from: Value) -> u32 {
    match from {
        Value::Signed(bits) | Value::Unsigned(bits) => bits,
        _ => 128,
    }
}

/// Each point with its two neighbours, and their negations, wrapped to the type.
fn around(from: Value, points: impl Iterator<Item = u128>) -> Vec<u128> {
    let near = points.flat_map(|point| [point.wrapping_sub(1), point, point.wrapping_add(1)]);
    let all = near.flat_map(|value| [value, value.wrapping_neg()]);
    all.map(|value| value & u128::MAX >> (128 - width(from))).collect()
}

/// Past 2^17 every integer overflows a half, and `edges` has those.
pub fn thorough(from: Value, to: Type) -> Vec<u128> {
    let bits = widths(to).1 + 2;
    let top = if to == Type::F16 { 17 } else { width(from) };
    let binade = move |shift| (1 << (bits - 1)..1 << bits).map(move |head: u128| head << shift);
    let points = (0..1 << (bits - 1)).chain((0..=top - bits).flat_map(binade));
    [around(from, points), edges(from, to)].concat()
}

/// In each binade: its start, its first midpoint and its last.
pub fn edges(from: Value, to: Type) -> Vec<u128> {
    let binade = |place: u32| {
        let (power, half_step) = (1u128 << place, 1 << place >> (widths(to).1 + 1));
        [power, power + half_step, power - half_step + power]
    };
    around(from, (0..width(from)).flat_map(binade))
}

/// Twelve leading bits anywhere, and after them nothing, one bit, or noise.
pub fn random(from: Value, generator: &mut Gen) -> u128 {
    let mut bits = |count| coin_tosses(generator, count);
    let tail = [0, 1 << (bits(8) % 116), bits(116)][bits(4) as usize % 3];
    let head = [bits(12), bits(8) << 4 | 8][bits(4) as usize % 2];
    let length = 1 + bits(8) as u32 % [17, width(from)][bits(4) as usize % 2];
    let magnitude = (1 << 127 | head << 116 | tail) >> (128 - length);
    around(from, [magnitude].into_iter())[2 + bits(4) as usize % 2]
}
