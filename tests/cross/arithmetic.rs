//! The arithmetic and the sums, in the form that each kind of core runs.

use halfrt::{Bf16, F16, Rounding::NearestEven};
use halfrt_abi::{Abi, Operation, Type, Value};
use halfrt_test_kit::case::{Call, Outcome};
use halfrt_test_kit::check::{Check, assert_all, by_pointer_giving, faults};
use halfrt_test_kit::inputs::{pack, unpack};
use halfrt_test_kit::{
    command::scratch, library::archive_for, probe::Probe, sums, testbed::Testbed,
};

/// Without a divider, with one, with an FPU, and without even a multiplier.
pub const KINDS: [&str; 5] = [
    "thumbv6m-none-eabi",
    "thumbv7em-none-eabi",
    "riscv32imc-unknown-none-elf",
    "thumbv7em-none-eabihf",
    "riscv32i-unknown-none-elf",
];

fn probe(testbed: &Testbed, name: &str, source: &str) -> Probe {
    let object = scratch(&format!("{name}/{}", testbed.triple)).join("object.o");
    let object = testbed.clang(22).compile(source, &[], object);
    Probe::link_for(testbed, name, &archive_for(testbed.triple, Abi::Auto), &[object])
}

pub fn sums_are_exact(testbed: &Testbed) {
    let checks = sums::checks(testbed, if testbed.is_simulated() { 5 } else { 100 });
    assert_all("sums", &probe(testbed, "sums", "c-tests/sums.c"), &checks, |outcome| outcome);
}

/// The digests of c-tests/rows.c. The right results come from this machine's floats and doubles.
fn rows(testbed: &Testbed, operation: &str, inputs: impl Iterator<Item = [u16; 2]>) -> [Check; 2] {
    macro_rules! digest {
        ($type:ident) => {
            |call: Call| {
                let [a, other, ..] = unpack(call.input).map($type::from_bits);
                let digest = |result: &dyn Fn($type) -> $type| {
                    let results = (0..=u16::MAX).map(|b| result($type::from_bits(b)).to_bits());
                    Outcome::new(
                        results.fold(0u32, |all, one| all.rotate_left(7).wrapping_add(one.into())),
                        0,
                    )
                };
                match operation {
                    "add" => digest(&|b| a + b),
                    "sub" => digest(&|b| a - b),
                    "mul" => digest(&|b| a * b),
                    "div" => digest(&|b| a / b),
                    "fma" => digest(&|b| {
                        by_oracle(
                            Operation::Fma(Type::$type),
                            [a, other, b].map($type::to_bits),
                            $type::from_bits,
                        )
                    }),
                    _ => digest(&|b| {
                        by_oracle(
                            Operation::Sqrt(Type::$type),
                            [b.to_bits(), 0, 0],
                            $type::from_bits,
                        )
                    }),
                }
            }
        };
    }
    let calls = Vec::from_iter(inputs.map(|operands| Call::new(pack(&operands), NearestEven)));
    let words = [Value::Float(Type::F16); 2];
    [
        by_pointer_giving(
            testbed,
            format!("row_f16_{operation}"),
            words,
            calls.clone(),
            digest!(F16),
        ),
        by_pointer_giving(testbed, format!("row_bf16_{operation}"), words, calls, digest!(Bf16)),
    ]
}

fn by_oracle<T>(operation: Operation, operands: [u16; 3], of_bits: fn(u16) -> T) -> T {
    of_bits(
        halfrt_test_kit::oracle::outcome(operation, Call::new(pack(&operands), NearestEven)).bits
            as u16,
    )
}

/// The root of every value, and some rows of the other operations.
pub fn sample(testbed: &Testbed) -> Vec<Check> {
    let firsts =
        [0, 1, 0x83ff, 0x0400, 0x3c00, 0xbfff, 0x4555, 0x7bff, 0x7c00, 0x7f7f, 0xff80, 0x7f81];
    let operands =
        || firsts.into_iter().zip(firsts.into_iter().cycle().skip(5)).map(<[u16; 2]>::from);
    let operations =
        ["add", "sub", "mul", "div", "fma"].map(|operation| rows(testbed, operation, operands()));
    operations.into_iter().chain([rows(testbed, "sqrt", [[0; 2]].into_iter())]).flatten().collect()
}

pub fn rows_are_right(testbed: &Testbed) {
    let (probe, mut checks) = (probe(testbed, "rows", "c-tests/rows.c"), sample(testbed));
    assert_all("rows", &probe, &checks, |outcome| outcome);
    // The control: another operation has another digest.
    checks[0].routine = "row_f16_sub".into();
    assert!(faults(&probe, &checks[..1], |outcome| outcome)[0].is_some());
}

pub fn every_pair_is_divided(testbed: &Testbed) {
    let probe = probe(testbed, "every-pair", "c-tests/rows.c");
    // A run must end within the probe's limit of time.
    for start in (0..=u16::MAX).step_by(2048) {
        let checks = rows(testbed, "div", (start..=start + 2047).map(|a| [a, 0]));
        assert_all("every pair", &probe, &checks, |outcome| outcome);
    }
}
