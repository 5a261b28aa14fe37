//! The `half` feature.

use half::{bf16, f16};
use halfrt::{Bf16, F16, Rounding, array};

#[test]
fn slices_of_its_types_convert_in_place_and_round_once() {
    // Just above a tie in each format, where `half`'s own `from_f64` rounds down.
    let doubles = [0x3ff0_0200_0000_1000, 0x3ff0_1000_0000_1000].map(f64::from_bits);
    let (mut halves, mut brains) = ([f16::ZERO; 2], [bf16::ZERO; 2]);
    array::narrow(&mut halves, &doubles, Rounding::NearestEven).unwrap();
    array::narrow(&mut brains, &doubles, Rounding::NearestEven).unwrap();
    assert_eq!((halves[0].to_bits(), brains[1].to_bits()), (0x3c01, 0x3f81));

    let mut wide = [0f32; 2];
    array::widen(&mut wide, &halves).unwrap();
    assert_eq!(wide, halves.map(f16::to_f32));
    array::widen(&mut wide, &brains).unwrap();
    assert_eq!(wide, brains.map(bf16::to_f32));
}

#[test]
fn values_convert_both_ways() {
    assert_eq!((F16::from(f16::MAX), Bf16::from(bf16::ONE)), (F16::MAX, Bf16::ONE));
    assert_eq!((F16::MIN_POSITIVE.into(), Bf16::MAX.into()), (f16::MIN_POSITIVE, bf16::MAX));
}
