//! The optional features, beside the `half` crate.

use half::{bf16, f16};
use halfrt::{Bf16, F16, Rounding, array, as_number::Number};
use num_traits::{AsPrimitive, Float, FloatConst, Num};
use serde_test::{Configure, Token, assert_de_tokens, assert_tokens};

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

#[test]
fn the_constants_are_its_own() {
    macro_rules! alike {
        ($($name:ident)*) => {$(
            assert_eq!(format!("{:.150} {:.150}", F16::$name, Bf16::$name), format!("{:.150} {:.150}", f16::$name, bf16::$name));
        )*};
    }
    alike!(NEG_ZERO NEG_ONE MIN NEG_INFINITY MIN_POSITIVE_SUBNORMAL MAX_SUBNORMAL EPSILON RADIX DIGITS);
    alike!(MANTISSA_DIGITS MIN_EXP MAX_EXP MIN_10_EXP MAX_10_EXP E PI FRAC_1_PI FRAC_2_PI FRAC_2_SQRT_PI);
    alike!(FRAC_PI_2 FRAC_PI_3 FRAC_PI_4 FRAC_PI_6 FRAC_PI_8 SQRT_2 FRAC_1_SQRT_2 LN_2 LN_10);
    alike!(LOG2_E LOG2_10 LOG10_E LOG10_2);
}

#[test]
fn its_stored_data_moves_over() {
    let [half, brain] =
        ["f16", "bf16"].map(|name| [Token::NewtypeStruct { name }, Token::U16(0x3c01)]);
    assert_tokens(&f16::from_bits(0x3c01), &half);
    assert_tokens(&F16::from_bits(0x3c01), &half);
    assert_tokens(&bf16::from_bits(0x3c01), &brain);
    assert_tokens(&Bf16::from_bits(0x3c01), &brain);
    for token in [Token::Str("1.0"), Token::F32(1.0), Token::F64(1.0)] {
        assert_de_tokens(&f16::ONE, &[token]);
        assert_de_tokens(&F16::ONE, &[token]);
    }

    let stored =
        serde_json::to_string(&Vec::from_iter((0..=u16::MAX).map(f16::from_bits))).unwrap();
    let read: Vec<F16> = serde_json::from_str(&stored).unwrap();
    assert!(bytemuck::cast_slice::<F16, u16>(&read).iter().copied().eq(0..=u16::MAX));
    assert_eq!(serde_json::to_string(&read).unwrap(), stored);
}

#[test]
fn every_value_survives_as_a_number() {
    for bits in 0..=u16::MAX {
        let (half, bfloat) = (F16::from_bits(bits), Bf16::from_bits(bits));
        let text = serde_json::to_string(&(Number(half), Number(bfloat))).unwrap();
        let (Number::<F16>(a), Number::<Bf16>(b)) = serde_json::from_str(&text).unwrap();
        assert!(a.to_bits() == bits || a.is_nan() && half.is_nan(), "{text}");
        assert!(b.to_bits() == bits || b.is_nan() && bfloat.is_nan(), "{text}");
    }
    let tenth = Number(F16::from_bits(0x2e66));
    assert_tokens(&tenth.readable(), &[Token::F64(0.1)]);
    assert_tokens(&tenth.compact(), &[Token::F32(0.099975586)]);
}

#[test]
fn a_number_is_rounded_once_and_must_fit() {
    let read = |text| serde_json::from_str::<Number<Bf16>>(text).map(|number| number.0.to_bits());
    // The first is just above a tie, by less than a double can hold.
    assert_eq!(
        ["1157425104234217473", "-2", "\" 1.5 \""].map(|text| read(text).unwrap()),
        [0x5d81, 0xc000, 0x3fc0]
    );
    // `make test-storage` runs this again with serde_json's `arbitrary_precision`.
    for (text, bits) in [("0.1", 0x3dcd), ("-1e-3", 0xba83), ("100000000000000000000", 0x60ad)] {
        let value: serde_json::Value = serde_json::from_str(text).unwrap();
        let by_value = serde_json::from_value::<Number<Bf16>>(value).unwrap().0.to_bits();
        assert_eq!([read(text).unwrap(), by_value], [bits; 2], "{text}");
    }
    assert!(read("1e999").is_err());
    for text in ["1e39", "\"1e39\"", "\"one\"", "null", "{}", "{\"a\": \"1\"}"] {
        assert!(read(text).unwrap_err().to_string().contains("within the range"), "{text}");
    }
    assert!(serde_json::from_str::<Number<F16>>("65520").is_err());
}

#[test]
fn generic_code_gets_what_a_double_rounds_to() {
    fn everything<T: Float + FloatConst>(x: T, y: T) -> Vec<T> {
        let unary = [
            T::floor,
            T::ceil,
            T::round,
            T::trunc,
            T::fract,
            T::abs,
            T::signum,
            T::recip,
            T::sqrt,
            T::cbrt,
            T::exp,
            T::exp2,
            T::exp_m1,
            T::ln,
            T::ln_1p,
            T::log2,
            T::log10,
            T::sin,
            T::cos,
            T::tan,
            T::asin,
            T::acos,
            T::atan,
            T::sinh,
            T::cosh,
            T::tanh,
            T::asinh,
            T::acosh,
            T::atanh,
            T::to_degrees,
            T::to_radians,
        ];
        let binary = [T::min, T::max, T::powf, T::hypot, T::atan2, T::log, T::copysign];
        let others = [x.powi(-3), x.mul_add(y, x), x.sin_cos().1, T::PI(), T::TAU(), T::one()];
        [&unary.map(|f| f(x))[..], &binary.map(|f| f(x, y)), &others].concat()
    }
    for [x, y] in [[0.75, 3.0], [-2.5, 0.125], [7.0, -1.5]] {
        let rounded = |value| F16::from_f64(value, Rounding::NearestEven);
        let right = Vec::from_iter(everything(x, y).into_iter().map(rounded));
        assert_eq!(format!("{:?}", everything(rounded(x), rounded(y))), format!("{right:?}"));
    }
}

#[test]
fn generic_casts_round_once() {
    // Just above a tie, by less than a double can hold.
    let integer = 1u64 << 60 | 1 << 52 | 1;
    let cast: [Bf16; 2] = [<Bf16 as num_traits::NumCast>::from(integer).unwrap(), integer.as_()];
    assert_eq!(cast.map(Bf16::to_bits), [0x5d81; 2]);
    assert_eq!(<F16 as num_traits::NumCast>::from(-1e300), Some(F16::NEG_INFINITY));
    assert_eq!(
        (<u8 as num_traits::NumCast>::from(F16::MAX), AsPrimitive::<u8>::as_(F16::MAX)),
        (None, 255)
    );
    assert_eq!(F16::from_str_radix("1.5", 10).unwrap().to_bits(), 0x3e00);
    assert!(F16::from_str_radix("1.1", 2).is_err());
}

#[test]
fn bytes_and_casts_between_the_two_types() {
    use zerocopy::{FromBytes, IntoBytes};
    assert_eq!(num_traits::ToBytes::to_be_bytes(&F16::ONE), [0x3c, 0]);
    assert_eq!(<Bf16 as num_traits::FromBytes>::from_le_bytes(&[0x80, 0x3f]), Bf16::ONE);
    assert_eq!(<[F16]>::ref_from_bytes([f16::MAX; 2].as_bytes()).unwrap(), [F16::MAX; 2]);
    assert_eq!(Bf16::ONE.as_bytes(), bf16::ONE.as_bytes());
    let (wide, narrow): (Bf16, F16) = (F16::MAX.as_(), Bf16::MAX.as_());
    assert_eq!((wide.to_f32(), narrow), (65536.0, F16::INFINITY));
}

#[test]
fn a_random_value_is_uniform_and_stays_in_its_range() {
    use rand::distr::{Uniform, uniform::Error};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use std::collections::BTreeMap;
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(35);
    let mut counts = |draw: &dyn Fn(&mut Xoshiro256PlusPlus) -> Bf16| {
        let mut counts = BTreeMap::<u16, u32>::new();
        (0..256_000).for_each(|_| *counts.entry(draw(&mut generator).to_bits()).or_default() += 1);
        counts
    };
    let standard = counts(&|generator| generator.random());
    assert_eq!(
        (standard.len(), standard.keys().last()),
        (256, Some(&Bf16::ONE.next_down().to_bits()))
    );
    assert!(standard.values().all(|count| (850..1150).contains(count)));

    // The gap above 1 is twice the one below it.
    let (low, high) = (Bf16::ONE.next_down(), Bf16::ONE.next_up());
    let shares = |counts: BTreeMap<u16, u32>| {
        Vec::from_iter(counts.values().map(|count| (count * 6 + 128_000) / 256_000))
    };
    assert_eq!(shares(counts(&|generator| generator.random_range(low..high))), [2, 4]);
    assert_eq!(shares(counts(&|generator| generator.random_range(low..=high))), [1, 3, 2]);
    assert!((0..1000).all(|_| generator.random_range(Bf16::MIN..=Bf16::MAX).is_finite()));
    assert!((0..100_000).all(|_| generator.random::<F16>() < F16::ONE));

    assert_eq!(generator.random_range(F16::ONE..=F16::ONE), F16::ONE);
    assert_eq!(Uniform::new(F16::NEG_ZERO, F16::ZERO), Err(Error::EmptyRange));
    assert_eq!(Uniform::new(F16::ZERO, F16::INFINITY), Err(Error::NonFinite));
}
