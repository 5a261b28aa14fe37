//! Loads, stores and arrays, in C and in Rust.

use halfrt::{Bf16, F16, Rounding, array};
use halfrt_test_kit::arrays::{self, PAIRS};
use halfrt_test_kit::case::{MODES, assert_outcomes, in_every_mode, symbol};
use halfrt_test_kit::command::{not_run, run, scratch};
use halfrt_test_kit::library::{self, CODE_PATHS};
use halfrt_test_kit::{inputs, oracle, probe::Probe, testbed::HOST, toolchain::Compiler};

fn arrays_are_right(name: &str, settings: &str, flags: &[&str], path: &str) {
    let program = arrays::link(&Compiler::host(), name, &library::archive(settings), flags);
    arrays::assert_right(HOST, "", &program, path);
}

#[test]
fn arrays_on_the_best_path() {
    let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("f16c");
    let path = match has_avx2 {
        true if is_x86_feature_detected!("avx512vbmi2") => "avx512",
        true => "avx2",
        false => "sse2",
    };
    if path != "avx512" {
        not_run("the AVX-512 paths of the arrays and the sums", "this CPU lacks AVX-512");
    }
    arrays_are_right("best", "ABI=auto", &[], path);
}

#[test]
fn arrays_on_sse2() {
    arrays_are_right("sse2", "HW=off", &[], "sse2");
}

#[test]
#[should_panic(expected = "SIGSEGV")]
fn control_a_read_past_the_end_is_noticed() {
    arrays_are_right("overrun", "ABI=auto", &["-DOVERRUN"], "");
}

#[test]
fn loads_and_stores_follow_the_environment() {
    for settings in CODE_PATHS {
        let probe = Probe::of_halfrt("stored", settings);
        for operation in PAIRS.map(arrays::operation) {
            let (name, calls) = (format!("stored_{operation}"), inputs::sample(operation));
            let got = probe.call_by_pointer(&name, &calls);
            assert_outcomes(&name, &calls, &got, &oracle::outcomes(operation, &calls));
        }
    }
}

#[test]
fn every_encoding_is_classified_as_math_h_does() {
    let (mut link, program) = (Compiler::host().command(), scratch("classes").join("classes"));
    run(link
        .arg("c-tests/classes.c")
        .arg(library::archive("ABI=auto"))
        .args(["-lm", "-o"])
        .arg(&program));
    run(&mut std::process::Command::new(program));
}

#[test]
fn the_types_and_their_slices_agree_with_the_oracle() {
    let narrowing = symbol("__truncdfbf2");
    let doubles = inputs::edges(narrowing);
    let right = oracle::outcomes(narrowing, &in_every_mode(&doubles));
    let doubles: Vec<_> = doubles.into_iter().map(|bits| f64::from_bits(bits as u64)).collect();
    for (mode, right) in MODES.into_iter().zip(right.chunks(doubles.len())) {
        let mut all = vec![Bf16::ZERO; doubles.len()];
        array::narrow(&mut all, &doubles, mode).unwrap();
        for ((&double, in_slice), right) in doubles.iter().zip(all).zip(right) {
            assert_eq!(
                [in_slice, Bf16::from_f64(double, mode)].map(Bf16::to_bits),
                [right.bits as u16; 2]
            );
        }
    }
}

#[test]
fn a_saturating_conversion_keeps_finite_values_finite() {
    let (mut bfloats, mut halves) = ([Bf16::ZERO; 2], [F16::ZERO; 2]);
    array::narrow_saturating(&mut bfloats, &[f32::MIN, f32::INFINITY], Rounding::NearestEven)
        .unwrap();
    array::narrow_saturating(&mut halves, &[0.3f32, 65520.0], Rounding::NearestEven).unwrap();
    assert_eq!(bfloats.map(Bf16::to_bits), [0xff7f, 0x7f80]);
    assert_eq!(halves.map(F16::to_bits), [0x34cd, 0x7bff]);
}

#[test]
fn slices_convert_between_the_two_formats() {
    let halves = Vec::from_iter((0..=u16::MAX).map(F16::from_bits));
    let (mut bfloats, mut again) = (vec![Bf16::ZERO; halves.len()], halves.clone());
    for mode in MODES {
        array::convert(&mut bfloats, &halves, mode).unwrap();
        array::convert(&mut again, &bfloats, mode).unwrap();
        for ((half, bfloat), again) in halves.iter().zip(&bfloats).zip(&again) {
            assert_eq!(bfloat.to_bits(), Bf16::from_f32(half.to_f32(), mode).to_bits());
            assert_eq!(again.to_bits(), F16::from_f32(bfloat.to_f32(), mode).to_bits());
        }
    }
}

#[test]
fn the_types_compare_as_floats_do() {
    for input in inputs::edges(halfrt_abi::Operation::Add) {
        let [a, b, ..] = inputs::unpack(input);
        let (x, y) = (F16::from_bits(a), F16::from_bits(b));
        assert_eq!(
            (x.partial_cmp(&y), x == y),
            (x.to_f32().partial_cmp(&y.to_f32()), x.to_f32() == y.to_f32())
        );
        let (x, y) = (Bf16::from_bits(a), Bf16::from_bits(b));
        assert_eq!(x.partial_cmp(&y), x.to_f64().partial_cmp(&y.to_f64()));
    }
}

#[test]
fn unequal_slices_are_left_alone() {
    let mut halves = [F16::MAX; 2];
    for source in [&[1f32][..], &[1.0; 3]] {
        let error = array::narrow(&mut halves, source, Rounding::Up).unwrap_err();
        assert_eq!((error.destination, error.source, halves), (2, source.len(), [F16::MAX; 2]));
    }
}
