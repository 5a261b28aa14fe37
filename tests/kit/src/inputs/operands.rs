//! Inputs for operations on one to four 16-bit floats.

use super::conversions::bias;
use super::{coin_tosses, widths};
use halfrt_abi::Type;
use quickcheck::Gen;

pub fn pack(operands: &[u16]) -> u128 {
    operands.iter().rfold(0, |all, &operand| all << 16 | u128::from(operand))
}

pub fn unpack(input: u128) -> [u16; 4] {
    std::array::from_fn(|index| (input >> (16 * index)) as u16)
}

/// With both signs, and the most telling first.
fn landmarks(format: Type) -> Vec<u16> {
    let normal = 1 << widths(format).1;
    let (one, infinity) = (bias(format) as u16 * normal, 0x8000 - normal);
    let (quiet, signalling) = (infinity + normal / 2 + 5, infinity + 3);
    let special = [0, one + 1, infinity, quiet, infinity - 1, 1, signalling];
    let finite =
        [normal - 1, normal, one - 1, one, one - normal, one + normal / 2, one + normal - 1];
    special.into_iter().chain(finite).flat_map(|bits| [bits, bits | 0x8000]).collect()
}

/// Every tuple of landmarks. Longer tuples draw on fewer.
pub fn edges(format: Type, arity: usize) -> Vec<u128> {
    let values = &landmarks(format)[..[28, 28, 14, 8][arity - 1]];
    let longer = |all: Vec<u128>, _| {
        all.iter()
            .flat_map(|rest| values.iter().map(move |&v| rest << 16 | u128::from(v)))
            .collect()
    };
    (0..arity).fold(vec![0], longer)
}

/// Short significands make ties, and near neighbours make cancellation.
pub fn random(format: Type, arity: usize, generator: &mut Gen) -> u128 {
    let (places, one) = (widths(format).1, (bias(format) as u16) << widths(format).1);
    let landmarks = landmarks(format);
    let mut bits = |count| coin_tosses(generator, count) as u16;
    let mut operands: Vec<u16> = Vec::new();
    for _ in 0..arity {
        let near = match operands[..] {
            // The sum of two encodings is close to that of their product.
            [a, b] if arity == 3 => a.wrapping_add(b).wrapping_sub(one),
            [.., last] => last,
            [] => one,
        };
        let magnitude = match bits(4) {
            0 => landmarks[usize::from(bits(8)) % landmarks.len()],
            1..4 => near.wrapping_add(bits(4)).wrapping_sub(8),
            4..8 => one - (8 << places) + bits(16) % (16 << places),
            8..11 => bits(16) & !0 << (u32::from(bits(4)) % places),
            _ => bits(16),
        };
        operands.push(magnitude & 0x7fff | bits(4) << 15);
    }
    pack(&operands)
}
