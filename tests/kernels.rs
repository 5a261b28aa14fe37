//! The portable kernels against the two oracles.

use halfrt::{Flags, Rounding, soft};
use halfrt_abi::{Operation, plain_forms};
use halfrt_test_kit::case::{
    self, CONVERSIONS, Call, Conversion, assert_outcomes, in_every_mode, kernel, symbol,
};
use halfrt_test_kit::inputs::{self, Biased};
use halfrt_test_kit::oracle::{self, apfloat, arithmetic};
use quickcheck::QuickCheck;
use std::collections::BTreeSet;

fn conversions() -> impl Iterator<Item = &'static Conversion> {
    let named = |operation| CONVERSIONS.iter().find(|&one| operation == one.into()).unwrap();
    halfrt_abi::conversions().map(named)
}

fn agrees(symbol: &Conversion, call: Call) -> bool {
    let got = kernel(symbol, call);
    got == apfloat::convert(symbol, call)
        && arithmetic::convert(symbol, call).is_none_or(|right| got == right)
}

#[test]
fn every_16_bit_input_and_every_midpoint_with_its_neighbours() {
    for symbol in conversions() {
        for call in in_every_mode(&inputs::thorough(symbol)) {
            assert!(
                agrees(symbol, call),
                "{} {call:x?}: {:x?}; APFloat {:x?}; libm {:x?}",
                symbol.name,
                kernel(symbol, call),
                apfloat::convert(symbol, call),
                arithmetic::convert(symbol, call),
            );
        }
    }
}

#[test]
fn boundary_biased_inputs() {
    fn property(input: Biased) -> bool {
        conversions().all(|symbol| agrees(symbol, input.call(symbol.from)))
    }
    let mut check = QuickCheck::new().rng(inputs::seeded()).tests(200_000).max_tests(200_000);
    check.quickcheck(property as fn(Biased) -> bool);
}

#[test]
fn integers_and_arithmetic() {
    let names =
        "__floattihf __floatuntihf __floattibf __floatuntibf __addhf3 __subhf3 __mulhf3 __divhf3";
    let plain = plain_forms().filter(|plain| !matches!(plain, Operation::Convert(..)));
    for operation in names.split(' ').map(|name| case::routine(name).operation).chain(plain) {
        let calls =
            [in_every_mode(&inputs::thorough(operation)), inputs::random(operation, 200_000)]
                .concat();
        let [got, right] = [kernel, oracle::outcome]
            .map(|compute| Vec::from_iter(calls.iter().map(|&call| compute(operation, call))));
        assert_outcomes(&operation.to_string(), &calls, &got, &right);
    }
}

#[test]
fn kernels_are_const() {
    const TIE: (u16, Flags) = soft::f64_to_f16(2049f64.to_bits(), Rounding::NearestEven);
    assert_eq!(TIE, (0x6800, Flags::INEXACT));
    assert_eq!(format!("{:?}", TIE.1 | Flags::OVERFLOW), r#"{"overflow", "inexact"}"#);
}

#[test]
fn the_inputs_reach_every_finite_result_and_every_flag() {
    for symbol in conversions().filter(|symbol| symbol.from.bits() > 16) {
        let nearest = |input| apfloat::convert(symbol, Call::new(input, Rounding::NearestEven));
        let outcomes = inputs::thorough(symbol).into_iter().map(nearest);
        let exact: BTreeSet<_> = outcomes.filter(|o| o.flags == 0).map(|o| o.bits).collect();
        let nans = 2 << inputs::widths(symbol.to).1;
        assert!(exact.len() > (1 << 16) - nans, "{}: {}", symbol.name, exact.len());

        let random = inputs::random(symbol, 4000).into_iter();
        let flags: BTreeSet<_> = random.map(|call| apfloat::convert(symbol, call).flags).collect();
        assert_eq!(flags.len(), 5, "{}: {flags:?}", symbol.name);
    }
}

#[test]
#[should_panic(expected = "through float")]
fn control_rounding_twice_is_caught() {
    let (direct, second) = (symbol("__truncdfhf2"), symbol("__truncsfhf2"));
    let nearest = |input| Call::new(input, Rounding::NearestEven);
    let calls: Vec<_> = inputs::thorough(direct).into_iter().map(nearest).collect();
    let right = oracle::outcomes(direct, &calls);
    let twice = calls.iter().zip(&right).map(|(call, right)| {
        let float = f64::from_bits(call.input as u64) as f32;
        case::Outcome { bits: kernel(second, nearest(float.to_bits().into())).bits, ..*right }
    });
    assert_outcomes("through float", &calls, &twice.collect::<Vec<_>>(), &right);
}
