//! What `F16` and `Bf16` have of `f32`'s, against `rustc_apfloat` and `f32` itself.

use halfrt::{Bf16, F16, Rounding};
use halfrt_abi::{Operation, Type};
use halfrt_test_kit::{arrays, case::MODES, inputs};
use rustc_apfloat::ieee::{BFloat, Half};
use rustc_apfloat::{Float as _, Round::NearestTiesToEven, StatusAnd};

macro_rules! suite {
    ($name:ident: $type:ident, $oracle:ident) => {
        mod $name {
            use super::*;

            fn all() -> impl Iterator<Item = $type> {
                (0..=u16::MAX).map($type::from_bits)
            }

            fn pairs() -> impl Iterator<Item = [$type; 2]> {
                let operation = halfrt_abi::Operation::Add;
                let random = inputs::random(operation, 20_000).into_iter().map(|call| call.input);
                let packed = inputs::edges(operation).into_iter().chain(random);
                packed.map(inputs::unpack).map(|[a, b, ..]| [a, b].map($type::from_bits))
            }

            #[test]
            #[allow(clippy::op_ref, reason = "those forms are under test")]
            fn operators_round_once_in_every_form() {
                for [a, b] in pairs() {
                    let [x, y] = [a, b].map(|value| $oracle::from_bits(value.to_bits().into()));
                    let right = [x + y, x - y, x * y, x / y, x % y].map(|each| each.value);
                    let mut assigned = [a; 5];
                    assigned[0] += b;
                    assigned[1] -= &b;
                    assigned[2] *= b;
                    assigned[3] /= &b;
                    assigned[4] %= b;
                    let plain = [a + b, a - b, a * b, a / b, a % b];
                    let borrowed = [&a + b, a - &b, &a * &b, &a / b, a % &b];
                    let bits = plain.map($type::to_bits);
                    assert_eq!([assigned, borrowed].map(|all| all.map($type::to_bits)), [bits; 2]);
                    let methods = [
                        $type::add_rounded,
                        $type::sub_rounded,
                        $type::mul_rounded,
                        $type::div_rounded,
                    ];
                    assert_eq!(bits[..4], methods.map(|method| method(a, b, MODES[0]).to_bits()));
                    for (got, right) in plain.into_iter().zip(right) {
                        let is_right = u128::from(got.to_bits()) == right.to_bits();
                        assert!(is_right || got.is_nan() && right.is_nan(), "{a:x} {b:x}: {got:x}");
                    }
                }
            }

            #[test]
            fn sums_and_products_round_once() {
                let ones = [$type::ONE; 5000];
                let rounded = |value| $type::from_f64(value, halfrt::Rounding::NearestEven);
                assert_eq!(ones.iter().sum::<$type>(), rounded(5000.0));
                assert!((4992.0..=5000.0).contains(&ones.iter().sum::<$type>().to_f32()));
                let near_one = $type::ONE + $type::EPSILON;
                assert_eq!(
                    [near_one; 500].iter().product::<$type>(),
                    rounded(near_one.to_f64().powi(500))
                );
                let power = |value: f64, count| std::iter::repeat_n(rounded(value), count);
                for (first, second) in [(2.0, 0.5), (0.5, 2.0), (-2.0, 0.5)] {
                    for count in [1100, 5000] {
                        let product = |more| {
                            power(first, count).chain(power(second, more)).product::<$type>()
                        };
                        assert_eq!(product(count), $type::ONE);
                        assert_eq!(product(count + 3), rounded(second.powi(3)));
                        assert_eq!(product(count - 1000), rounded(first.powi(1000)));
                        assert_eq!(product(count + 1000), rounded(second.powi(1000)));
                    }
                }
                assert_eq!([$type::MAX, $type::MAX, $type::MIN].iter().sum::<$type>(), $type::MAX);
                let signalling = $type::from_bits($type::NEG_INFINITY.to_bits() + 1);
                for values in [
                    [$type::ONE, signalling, $type::NAN],
                    [$type::INFINITY, $type::NEG_INFINITY, signalling],
                    [$type::INFINITY, $type::ZERO, signalling],
                ] {
                    let [a, b, c] = values;
                    assert_eq!(values.iter().sum::<$type>().to_bits(), (a + b + c).to_bits());
                    assert_eq!(values.iter().product::<$type>().to_bits(), (a * b * c).to_bits());
                }
                assert_eq!((1..=5u8).map($type::from).product::<$type>().to_f32(), 120.0);
                assert_eq!(ones[..0].iter().sum::<$type>().to_bits(), 0x8000);
                assert_eq!(ones[..0].iter().product::<$type>(), $type::ONE);
            }

            #[test]
            fn orders_and_classes_are_right() {
                for value in all() {
                    let right = $oracle::from_bits(value.to_bits().into());
                    assert_eq!(
                        [
                            value.is_normal(),
                            value.is_subnormal(),
                            value.is_infinite(),
                            value.is_sign_negative()
                        ],
                        [
                            right.is_normal(),
                            right.is_denormal(),
                            right.is_infinite(),
                            right.is_negative()
                        ]
                    );
                    assert!(value.is_subnormal() || value.classify() == value.to_f64().classify());
                    assert!(value.is_nan() || value.signum().to_f32() == value.to_f32().signum());
                }
                for [a, b] in pairs().filter(|[a, b]| !(a.is_nan() && b.is_nan())) {
                    assert_eq!(a.total_cmp(&b), a.to_f32().total_cmp(&b.to_f32()));
                    for value in [$type::NEG_ZERO, $type::ONE, $type::NAN, a, -b] {
                        let got = value.clamp(a, b).to_f32();
                        if a <= b {
                            let right = value.to_f32().clamp(a.into(), b.into());
                            assert_eq!(got.to_bits(), right.to_bits());
                        } else {
                            assert!(got.is_nan());
                        }
                    }
                }
            }

            #[test]
            fn small_integers_and_bytes_convert() {
                assert!((0..=255u8).all(|n| $type::from(n).to_f32() == f32::from(n)));
                assert!((-128..=127i8).all(|n| $type::from(n).to_f32() == f32::from(n)));
                let value = $type::from_be_bytes([0x3c, 0x01]);
                assert_eq!((value.to_bits(), value.to_le_bytes()), (0x3c01, [0x01, 0x3c]));
                assert_eq!($type::from_ne_bytes(value.to_ne_bytes()), value);
                assert_eq!(
                    format!("{value:#06x} {value:X} {value:o} {value:b}"),
                    "0x3c01 3C01 36001 11110000000001"
                );
            }

            #[test]
            fn conversions_that_vectorise_agree_with_the_kernels() {
                for value in all() {
                    assert_eq!(value.to_f32().to_bits(), value.to_f32_with_flags().0.to_bits());
                    assert_eq!(value.to_f64().to_bits(), value.to_f64_with_flags().0.to_bits());
                }
                let inputs = |from| inputs::thorough(arrays::operation((from, Type::$type)));
                for mode in MODES {
                    for x in inputs(Type::F32).into_iter().map(|bits| f32::from_bits(bits as u32)) {
                        let right = $type::from_f32_with_flags(x, mode).0;
                        assert_eq!($type::from_f32(x, mode).to_bits(), right.to_bits(), "{x:e}");
                    }
                    for x in inputs(Type::F64).into_iter().map(|bits| f64::from_bits(bits as u64)) {
                        let right = $type::from_f64_with_flags(x, mode).0;
                        assert_eq!($type::from_f64(x, mode).to_bits(), right.to_bits(), "{x:e}");
                    }
                }
            }

            #[test]
            fn text_is_read_as_the_oracle_reads_it() {
                for text in [
                    "0",
                    "-0",
                    ".1",
                    "65519.999999999999999999",
                    "1e-999",
                    "1e999",
                    "-inf",
                    "0.0000000298023223876953125000001",
                ] {
                    let StatusAnd { value, .. } =
                        $oracle::from_str_r(text, NearestTiesToEven).unwrap();
                    assert_eq!(
                        u128::from(text.parse::<$type>().unwrap().to_bits()),
                        value.to_bits(),
                        "{text}"
                    );
                }
                for value in all() {
                    let again: $type = value.to_string().parse().unwrap();
                    assert!(again.to_bits() == value.to_bits() || value.is_nan() && again.is_nan());
                }
                for text in ["", "1e", "0x1p3", "one"] {
                    assert_eq!(text.parse::<$type>().err(), Some(text.parse::<f32>().unwrap_err()));
                }
            }
        }
    };
}

suite!(binary16: F16, Half);
suite!(bfloat16: Bf16, BFloat);

/// A double's own Euclidean division is exact while the quotient is under 2^53. A larger one cannot lose enough to
/// change its rounding.
macro_rules! euclidean {
    ($test:ident: $type:ident) => {
        #[test]
        fn $test() {
            let edges = inputs::edges(Operation::Div).into_iter();
            let random = inputs::random(Operation::Div, 300_000).into_iter().map(|call| call.input);
            for [a, b, ..] in edges.chain(random).map(inputs::unpack) {
                let [x, y] = [a, b].map($type::from_bits);
                let (wide_x, wide_y) = (x.to_f64(), y.to_f64());
                for (got, right) in [
                    (x.div_euclid(y), wide_x.div_euclid(wide_y)),
                    (x.rem_euclid(y), wide_x.rem_euclid(wide_y)),
                ] {
                    let right = $type::from_f64(right, Rounding::NearestEven);
                    assert!(
                        got.to_bits() == right.to_bits() || got.is_nan() && right.is_nan(),
                        "{x} by {y}: {got}, not {right}"
                    );
                }
            }
        }
    };
}

euclidean!(halves_divide_as_euclid_does: F16);
euclidean!(bfloats_divide_as_euclid_does: Bf16);

#[test]
fn a_euclidean_quotient_is_not_rounded_before_its_floor() {
    let [a, b] = [560.0, 3.0].map(|value| Bf16::from_f32(value, Rounding::NearestEven));
    assert_eq!(
        [a.div_euclid(b), (a / b).floor(), a.rem_euclid(b)].map(Bf16::to_f32),
        [186.0, 187.0, 2.0]
    );
}
