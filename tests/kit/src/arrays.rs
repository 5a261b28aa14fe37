//! Drives c-tests/arrays.c.

use crate::case::{Call, MODES, Outcome, assert_outcomes};
use crate::command::{run, run_logged, scratch};
use crate::{inputs, oracle, probe::launch, testbed::Testbed, toolchain::Compiler};
use halfrt_abi::Type::{self, *};
use halfrt_abi::{Operation, Value};
use std::path::{Path, PathBuf};
use std::{fs, sync::OnceLock};

/// Those that loads and stores have too.
pub const PAIRS: [(Type, Type); 8] = [
    (F32, F16),
    (F64, F16),
    (F32, Bf16),
    (F64, Bf16),
    (F16, F32),
    (F16, F64),
    (Bf16, F32),
    (Bf16, F64),
];

/// Every pair of an array conversion, in the order of arrays.c.
pub fn all_pairs() -> impl Iterator<Item = (Type, Type)> {
    PAIRS.into_iter().chain([(F16, Bf16), (Bf16, F16)])
}

pub fn operation((from, to): (Type, Type)) -> Operation {
    Operation::Convert(Value::Float(from), Value::Float(to))
}

/// Ordinary values in long runs, and then with extreme ones among them.
fn inputs_for(pair: (Type, Type), is_thorough: bool) -> Vec<u128> {
    let conversion = operation(pair);
    let mut all = inputs::thorough(conversion);
    if !is_thorough {
        all = all.into_iter().step_by(23).collect();
    }
    // Each edge also stands alone among ordinary values, where no neighbour diverts its block.
    let (exponent_bits, places) = inputs::widths(pair.0);
    let one = ((1 << (exponent_bits - 1)) - 1) << places;
    let edges = inputs::edges(conversion).into_iter().step_by(if is_thorough { 1 } else { 7 });
    all.extend(edges.flat_map(|edge| [edge].into_iter().chain([one; 16])));
    all.extend(inputs::random(conversion, 4000).iter().map(|call| call.input));
    all
}

/// The inputs, and each call with its right outcome in the order that arrays.c makes them.
type Expected = (Vec<u128>, Vec<Call>, Vec<Outcome>);

fn expected(index: usize, is_thorough: bool) -> &'static Expected {
    static DONE: [[OnceLock<Expected>; 2]; 10] = [const { [const { OnceLock::new() }; 2] }; 10];
    DONE[index][usize::from(is_thorough)].get_or_init(|| {
        let pair = all_pairs().nth(index).unwrap();
        let inputs = inputs_for(pair, is_thorough);
        let modes = MODES.into_iter().take(if pair.1.bits() == 16 { 4 } else { 1 }).rev();
        let calls: Vec<_> =
            modes.flat_map(|mode| inputs.iter().map(move |&i| Call::new(i, mode))).collect();
        let right = calls
            .iter()
            .map(|&call| Outcome::new(oracle::outcome(operation(pair), call).bits, 0))
            .collect();
        (inputs, calls, right)
    })
}

pub fn link(cc: &Compiler, name: &str, library: &Path, flags: &[&str]) -> PathBuf {
    let program = scratch(&format!("arrays/{name}")).join("arrays.exe");
    run(cc
        .command()
        .args(flags)
        .arg("c-tests/arrays.c")
        .arg(library)
        .args(["-lm", "-o"])
        .arg(&program));
    program
}

/// An empty `launcher` means hardware, which gets every midpoint and outputs too large for a cache.
/// `path` is the one that must be seen to run. It is empty where arrays.c cannot tell.
pub fn assert_right(testbed: &Testbed, launcher: &str, program: &Path, path: &str) {
    let (folder, is_thorough) = (program.parent().unwrap(), launcher.is_empty());
    let in_memory_order = |bytes: &mut [u8]| {
        if testbed.platform().is_big_endian {
            bytes.reverse()
        }
    };
    for (index, (from, to)) in all_pairs().enumerate() {
        let (inputs, calls, right) = expected(index, is_thorough);
        let [from_size, to_size] = [from, to].map(|format| format.bits() as usize / 8);
        let mut bytes =
            Vec::from_iter(inputs.iter().flat_map(|i| i.to_le_bytes().into_iter().take(from_size)));
        bytes.chunks_mut(from_size).for_each(in_memory_order);
        fs::write(folder.join("inputs"), bytes).unwrap();

        let long = if is_thorough { 16 << 20 } else { 1000 };
        let taken = run_logged(
            launch(launcher, program).args([index, long].map(|n| n.to_string())),
            folder,
        );
        assert_eq!(taken, path, "{from:?} to {to:?} took another path");
        let mut bytes = fs::read(folder.join("outputs")).unwrap();
        bytes.chunks_mut(to_size).for_each(in_memory_order);
        let element = |bytes: &[u8]| {
            Outcome::new(bytes.iter().rfold(0, |all, &byte| all << 8 | u128::from(byte)), 0)
        };
        let got: Vec<_> = bytes.chunks(to_size).map(element).collect();
        assert_outcomes(&format!("{from:?} to {to:?}"), calls, &got, right);
    }
}
