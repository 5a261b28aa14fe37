//! All 2^32 floats to half and to bfloat16 in four modes: bits, and the flags of each call. Also the
//! math functions of two arguments, on every pair; that needs scripts/install-toolchains.

use halfrt::{Bf16, F16, Rounding};
use halfrt_test_kit::case::Conversion;
use halfrt_test_kit::case::{Call, MODES, Outcome, kernel, symbol};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::{library, math, oracle::apfloat, toolchain::Compiler};
use std::{path::PathBuf, process::Command};

/// The first input of each stretch with one outcome.
#[derive(Default)]
struct Runs(Vec<(u32, Outcome)>);

impl Runs {
    #[inline]
    fn push(&mut self, input: u32, outcome: Outcome) {
        if self.0.last().is_none_or(|&(_, last)| last != outcome) {
            self.0.push((input, outcome));
        }
    }

    fn assert_same(&self, right: &Self, what: &str) {
        let difference = self.0.iter().zip(&right.0).find(|(got, right)| got != right);
        assert!(difference.is_none(), "{what}: {difference:x?}");
        assert_eq!(self.0.len(), right.0.len(), "{what}");
        println!("{what}: 2^32 inputs right");
    }
}

/// An outcome can change only at a quarter of a last place, or just after one. Rounding is
/// monotonic, so where the oracle agrees at both ends of a stretch, it holds between them.
fn by_oracle(symbol: &Conversion, mode: Rounding) -> Runs {
    const QUARTER: u32 = 1 << 11;
    let right = |input: u32| apfloat::convert(symbol, Call::new(input.into(), mode));
    let mut runs = Runs::default();
    for start in (0..=u32::MAX).step_by(QUARTER as usize) {
        assert_eq!(right(start + 1), right(start + (QUARTER - 1)));
        runs.push(start, right(start));
        runs.push(start + 1, right(start + 1));
    }
    runs
}

fn by_kernel(symbol: &Conversion, mode: Rounding) -> Runs {
    let mut runs = Runs::default();
    (0..=u32::MAX)
        .for_each(|input| runs.push(input, kernel(symbol, Call::new(input.into(), mode))));
    runs
}

fn link_sweep(symbol: &Conversion, settings: &str) -> PathBuf {
    let archive = library::archive(settings);
    let program = scratch(&format!("sweep/{}-{settings}", symbol.name)).join("sweep");
    let mut link = Compiler::host().command();
    link.arg("c-tests/x86_64/sweep.c").arg(&archive).arg("-o").arg(&program);
    Compiler::link_proving(&mut link, &archive, &[symbol.name]);
    program
}

fn by_sweep(program: &PathBuf, symbol: &Conversion, mode: Rounding) -> Runs {
    let output = output(Command::new(program).args([symbol.to.name(), &(mode as u8).to_string()]));
    assert!(output.status.success());
    let words: Vec<_> =
        output.stdout.as_chunks().0.iter().map(|&w| u32::from_ne_bytes(w)).collect();
    let run = |&[input, bits, flags]: &[u32; 3]| (input, Outcome::new(bits, flags as u8));
    Runs(words.as_chunks().0.iter().map(run).collect())
}

fn every_float(symbol: &Conversion) {
    assert!(is_x86_feature_detected!("f16c"), "covering both code paths needs a CPU with F16C");
    let programs = library::CODE_PATHS.map(|settings| (settings, link_sweep(symbol, settings)));
    for mode in MODES {
        let (right, what) = (by_oracle(symbol, mode), format!("{} {mode:?}", symbol.name));
        for (settings, program) in &programs {
            by_sweep(program, symbol, mode).assert_same(&right, &format!("{what} {settings}"));
        }
        by_kernel(symbol, mode).assert_same(&right, &format!("{what} kernel"));
    }
}

#[test]
fn to_half() {
    every_float(symbol("__truncsfhf2"));
}

#[test]
fn to_bfloat16() {
    every_float(symbol("__truncsfbf2"));
}

#[test]
#[should_panic(expected = "one input off")]
fn control_a_single_wrong_input_is_caught() {
    let [right, mut wrong] = [(); 2].map(|()| by_oracle(symbol("__truncsfhf2"), Rounding::Up));
    wrong.0[1000].0 += 1;
    wrong.assert_same(&right, "one input off");
}

macro_rules! rust_type {
    ($test:ident: $type:ident) => {
        /// The forms that vectorise against the integer kernels, on every float and on every pair.
        #[test]
        fn $test() {
            for word in 0..=u32::MAX {
                let (x, mode) = (f32::from_bits(word), Rounding::NearestEven);
                let [a, b] = [word as u16, (word >> 16) as u16].map($type::from_bits);
                let got = [$type::from_f32(x, mode), a + b, a - b, a * b, a / b];
                let right = [
                    $type::from_f32_with_flags(x, mode).0,
                    a.add_rounded(b, mode),
                    a.sub_rounded(b, mode),
                    a.mul_rounded(b, mode),
                    a.div_rounded(b, mode),
                ];
                assert_eq!(got.map($type::to_bits), right.map($type::to_bits), "{word:08x}");
            }
        }
    };
}

rust_type!(operators_on_every_pair_of_halves: F16);
rust_type!(operators_on_every_pair_of_bfloats: Bf16);

fn every_pair(format: &str) {
    let program = math::oracle_program("sweep", format, "ABI=auto");
    for function in math::SWEEPS {
        print!("{}", run(Command::new(&program).args([function, format, "1"])));
    }
}

#[test]
fn math_on_every_pair_of_halves() {
    every_pair("f16");
}

#[test]
fn math_on_every_pair_of_bfloats() {
    every_pair("bf16");
}
