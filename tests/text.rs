//! The C functions for text, against the C library's `strtod` and `snprintf`, and Rust's printing and
//! parsing against those. tests/cpp.rs compares what is written with `std::to_chars`.

use halfrt::{Bf16, F16};
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::{library, text::fuzzed, toolchain::Compiler};
use rustc_apfloat::ieee::{BFloat, Double, Half};
use rustc_apfloat::{Float, FloatConvert};
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let (program, mut link) = (scratch("text/program").join("text"), Compiler::host().command());
    run(link
        .arg("c-tests/text.c")
        .arg(library::archive("ABI=auto"))
        .args(["-lm", "-o"])
        .arg(&program));
    program
});

/// The text of every half, then of every bfloat16.
static WRITTEN: LazyLock<Vec<String>> =
    LazyLock::new(|| run(Command::new(&*PROGRAM).arg("write")).lines().map(String::from).collect());

fn rounded<To: Float>(double: u128) -> u128
where
    Double: FloatConvert<To>,
{
    let (double, quiet) = (Double::from_bits(double), 1 << (To::PRECISION - 2));
    let value: To = double.convert(&mut false).value;
    // The C library puts a NaN's payload at the bottom.
    value.to_bits() | if double.is_nan() { double.to_bits() & (quiet - 1) } else { 0 }
}

/// The control sets bits in `spoil`, to change what `strtod` is taken to have read.
fn assert_read_as_strtod_does(name: &str, texts: &[String], spoil: u128) {
    let input = scratch(&format!("text/{name}")).join("input");
    fs::write(&input, texts.join("\0") + "\0").unwrap();
    let printed = run(Command::new(&*PROGRAM).arg("read").stdin(fs::File::open(input).unwrap()));
    assert_eq!(printed.lines().count(), texts.len());
    for (text, line) in texts.iter().zip(printed.lines()) {
        let words =
            Vec::from_iter(line.split(' ').map(|word| u128::from_str_radix(word, 16).unwrap()));
        let (used, double) = (words[0], words[1] ^ spoil);
        let right = [used, rounded::<Half>(double), used, rounded::<BFloat>(double)];
        assert_eq!(words[2..], right, "{text:.200} was misread");

        let in_rust = [text.parse().map(F16::to_bits), text.parse().map(Bf16::to_bits)];
        let right = [right[1], right[3]].map(|bits| text.parse::<f32>().map(|_| bits as u16));
        assert_eq!(in_rust, right, "{text:.200}");
    }
}

#[test]
fn fuzzed_text_is_read_rightly() {
    assert_read_as_strtod_does("fuzzed", &fuzzed(150_000), 0);
}

#[test]
#[should_panic(expected = "was misread")]
fn control_a_tie_that_goes_the_wrong_way_is_noticed() {
    assert_read_as_strtod_does("control", &["2.98023223876953125e-08".into()], 1);
}

#[test]
fn text_at_and_beside_every_midpoint_is_rounded_once() {
    let halves =
        Vec::from_iter((0..0x7c00).map(|bits| F16::from_bits(bits).to_f64()).chain([65536.0]));
    let bfloats = (0..0x7f80).map(|bits| Bf16::from_bits(bits).to_f64()).chain([2f64.powi(128)]);
    let mut texts = Vec::new();
    for pair in halves.windows(2).chain(Vec::from_iter(bfloats).windows(2)) {
        let midpoint = (pair[0] + pair[1]) / 2.0;
        let exact = format!("{midpoint:.110e}");
        let (digits, exponent) = exact.split_once('e').unwrap();
        let last = digits.rfind(|digit| !"0.".contains(digit)).unwrap();
        let lowered = char::from(digits.as_bytes()[last] - 1);
        let under = format!("{}{lowered}{}", &digits[..last], digits[last + 1..].replace('0', "9"));
        let (fraction, power) =
            (midpoint.to_bits() << 12 >> 12, (midpoint.to_bits() >> 52) as i32 - 1023);
        texts.extend([
            format!("{digits}e{exponent}"),
            format!("+00{digits}1E{exponent}"),
            format!("-{under}e{exponent}"),
            format!("0x1.{fraction:013x}p{power}"),
            format!("0X1.{fraction:013X}000001P{power}"),
            format!("0x{:x}ffffp{}", (fraction | 1 << 52) - 1, power - 68),
        ]);
    }
    assert_read_as_strtod_does("midpoints", &texts, 0);
}

#[test]
fn length_and_exponent_have_no_limit() {
    let zeros = "0".repeat(1_000_000);
    let texts = [
        format!("0.{zeros}15e1000001"),
        format!("15{zeros}e-1000001"),
        format!("{zeros}1.00048828125{zeros}"),
        format!("1.00048828125{zeros}1"),
        format!("1.00390625{zeros}1"),
        format!("0x0.{zeros}18p4000004"),
        format!("0x1.002{zeros}1"),
        format!("1e{zeros}3"),
        format!("1e1{zeros}"),
        format!("1e-1{zeros}"),
        format!("0e1{zeros}"),
        format!("0x1p-1{zeros}"),
        "9".repeat(1_000_000),
        format!("0.{}", "9".repeat(1_000_000)),
        "1e18446744073709551617".into(),
    ];
    assert_read_as_strtod_does("long", &texts, 0);
}

#[test]
fn known_values_are_written_in_their_shortest_form() {
    let halves =
        [0x2e66, 0x7bff, 0x0001, 0x3555, 0x8000, 0xfc00, 0xfe00].map(|bits| &WRITTEN[bits]);
    assert_eq!(halves, ["0.1", "65504", "6e-08", "0.3333", "-0", "-inf", "-nan"]);
    let bfloats = [0x3dcd, 0x7f7f, 0x4780].map(|bits| &WRITTEN[0x10000 + bits]);
    assert_eq!(bfloats, ["0.1", "3.39e+38", "65536"]);
}

#[test]
fn rust_prints_the_same_digits_in_the_layout_of_a_float() {
    macro_rules! forms {
        ($x:expr) => {
            format!("{0} {0:?} {0:e} {0:E} {0:+09} {0:*^12?}", $x)
        };
    }
    for bits in 0..=u16::MAX {
        let (half, bfloat) = (F16::from_bits(bits), Bf16::from_bits(bits));
        let both = [(forms!(half), half.to_f64(), 0), (forms!(bfloat), bfloat.to_f64(), 0x10000)];
        for (printed, exact, start) in both {
            let in_c: f64 = WRITTEN[start + usize::from(bits)].parse().unwrap();
            if exact.abs() < 1e5 || !exact.is_finite() {
                assert_eq!(printed, forms!(if exact.fract() == 0.0 { exact } else { in_c }));
                continue;
            }
            // C writes a large integer in full where that is no longer, and Rust keeps to the fewest digits.
            let fewest = (0..4).map(|places| format!("{exact:.places$e}"));
            let rounded = fewest.into_iter().find(|text| text.parse() == Ok(bfloat)).unwrap();
            let right = if in_c == exact { rounded.parse().unwrap() } else { in_c };
            assert_eq!(printed, forms!(right));
        }
        assert_eq!(
            format!("{half:.9} {bfloat:.5e}"),
            format!("{:.9} {:.5e}", half.to_f64(), bfloat.to_f64())
        );
    }
}
