//! Texts to read, and checks of the text functions on another target.

use crate::case::{Call, Outcome};
use crate::check::{Check, by_pointer_giving};
use crate::{command::scratch, library, probe::Probe, testbed::Testbed, toolchain::Compiler};
use halfrt::Rounding::NearestEven;
use halfrt_abi::{Type, Value};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use std::sync::LazyLock;

/// Seeded texts. Most are numbers, and the rest are nearly so.
pub fn fuzzed(count: usize) -> Vec<String> {
    const PIECES: &str = "0,0,00,1,5,9,49,999,65520,.,.,-,+, ,\t\n\x0b,e,E,e-,e+,p,P-,0x,0X,a,F,fff,8,inf,INF,\
                          inity,init,nan,NaN,(,),(12),(0x1f),(017),(a_),_,é";
    let pieces = Vec::from_iter(PIECES.split(','));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(24);
    let mut one = |index: usize| {
        let length = random.random_range(0..if index.is_multiple_of(7) { 160 } else { 8 });
        let (start, digits, letter, powers) = match index % 3 {
            0 => ("", &b"0123456789"[..], 'e', 45),
            1 => ("-0x", &b"0008f123456789abcdeF"[..], 'p', 150),
            _ => {
                return String::from_iter(
                    (0..length % 7).map(|_| *pieces.choose(&mut random).unwrap()),
                );
            }
        };
        let mut text = String::from_iter(
            (0..length).map(|_| char::from(*digits.choose(&mut random).unwrap())),
        );
        text.insert(random.random_range(0..=length), '.');
        let power = random.random_range(-powers..powers) / random.random_range(1..5);
        format!("{start}{text}{letter}{power}")
    };
    (0..count).map(&mut one).collect()
}

/// Samples of both functions for both formats, against this machine's results. The probe must hold
/// c-tests/plain_text.c.
pub fn checks(testbed: &Testbed) -> Vec<Check> {
    static HOST: LazyLock<Probe> = LazyLock::new(|| {
        let object = Compiler::host().compile(
            "c-tests/plain_text.c",
            &[],
            scratch("text/host").join("text.o"),
        );
        Probe::link("text-host", &library::archive("ABI=auto"), &[object])
    });
    const BYTES: Value = Value::Unsigned(8);
    let count = if testbed.is_simulated() { 60 } else { 2000 };
    let record =
        |text: String| text.bytes().take(16).rev().fold(0, |all, byte| all << 8 | u128::from(byte));
    let texts = Vec::from_iter(fuzzed(count).into_iter().map(record));
    let values = Vec::from_iter((0..count as u128).map(|index| index * 40_503 % 65_536));
    let check = |format: Type, name: &str, argument, inputs: &[u128]| {
        let name = format!("plain_{}_{name}", format.name());
        let calls = Vec::from_iter(inputs.iter().map(|&input| Call::new(input, NearestEven)));
        let right: Vec<Outcome> = HOST.call_by_pointer(&name, &calls);
        let of = |call: Call| right[inputs.iter().position(|&input| input == call.input).unwrap()];
        by_pointer_giving(testbed, name, [argument, BYTES], calls, of)
    };
    let both = |format| {
        [
            check(format, "to_text", Value::Float(format), &values),
            check(format, "from_text", BYTES, &texts),
        ]
    };
    [Type::F16, Type::Bf16].into_iter().flat_map(both).collect()
}
