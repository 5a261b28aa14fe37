//! The compilers that build for a target, and what each is asked to compile.

use halfrt_abi::{Abi, Architecture::*, Operation, Type, Value};
use halfrt_test_kit::casts::{Caller, involves, is_float_conversion};
use halfrt_test_kit::testbed::Testbed;
use std::env;

/// `HALFRT_CLANGS` replaces the list, to try versions that CI does not install.
pub fn chosen_clangs() -> Option<Vec<u32>> {
    let list = env::var("HALFRT_CLANGS").ok()?;
    let version = |word: &str| word.parse().expect("HALFRT_CLANGS holds major versions");
    let versions: Vec<_> = list.split_whitespace().map(version).collect();
    assert!(!versions.is_empty(), "HALFRT_CLANGS names no version");
    Some(versions)
}

/// Whatever C or LLVM IR can ask for, whether or not the target has a routine for it.
fn operations(testbed: &Testbed) -> Vec<Operation> {
    let (half, bfloat) = (Value::Float(Type::F16), Value::Float(Type::Bf16));
    let has_x87 = testbed.target().symbols().any(|symbol| symbol.from == Type::F80);
    let mut all = halfrt_probe::casts::operations();
    // Clang 19 turns a cast between the two 16-bit formats into a copy, and IR has no such cast.
    all.retain(|&operation| operation != Operation::Convert(half, bfloat));
    all.retain(|&operation| {
        operation.argument() != Value::BitInt && (has_x87 || !involves(operation, Type::F80))
    });
    let integers = [32, 64, 128].into_iter().flat_map(|n| [Value::Signed(n), Value::Unsigned(n)]);
    all.extend(integers.map(|integer| Operation::Convert(bfloat, integer)));
    all
}

fn clangs(testbed: &Testbed, version: u32, operations: &[Operation]) -> Vec<Caller> {
    let (own, mut callers) = (Abi::Llvm(version), Vec::new());
    let mut add = |name: &str, abi, flags: &'static str, wanted: &dyn Fn(Operation) -> bool| {
        callers.push(Caller {
            name: format!("{name}{version}"),
            abi,
            compiler: testbed.clang(version).with_flags(flags),
            operations: operations.iter().copied().filter(|&op| wanted(op)).collect(),
            complex_flags: if version > 16 {
                "-Xclang -ffloat16-excess-precision=none"
            } else {
                ""
            },
        });
    };
    let is =
        |operation: Operation, names: &str| names.split(' ').any(|n| n == operation.to_string());
    if testbed.is(PowerPc64) && testbed.platform().is_big_endian && version >= 20 {
        add("clang", own, "-mfloat128", &|_| true);
        add("without_vsx", Abi::Int, "", &|op| op.argument() == Value::Float(Type::F128));
    } else {
        // Here Clang 22 takes the result for a float and narrows it again. Nothing can suit that.
        add("clang", own, "", &|op| !(testbed.computes_on_x87() && is(op, "f128_to_bf16")));
    }
    if version >= 19 && testbed.has_sse2() {
        add("strict", own, "-ffp-model=strict", &|op| {
            is(op, "bf16_to_f32 f32_to_bf16 f64_to_bf16")
        });
    }
    // Half arithmetic changes which calls are made, and the convention of some.
    if let Some((name, flags)) = testbed.half_hardware {
        let is_new = |op| !is_float_conversion(op) && !involves(op, Type::Bf16);
        add(name, own, flags, &|op| match testbed.platform().architecture() {
            Riscv32 | Riscv64 => true,
            X86_64 => is_new(op) || involves(op, Type::F128),
            _ => is_new(op),
        });
    }
    callers
}

fn gccs(testbed: &Testbed, flags: &str, operations: &[Operation]) -> Vec<Caller> {
    let complex_flags = match testbed.half_hardware {
        _ if testbed.is_x86() => "-mfpmath=sse -fexcess-precision=16",
        Some(_) => "-march=armv8.2-a+fp16",
        None => "",
    };
    let caller = |name: &str, flags| Caller {
        name: name.into(),
        abi: Abi::Gcc(12),
        compiler: testbed.cc(flags),
        operations: operations.to_vec(),
        complex_flags,
    };
    let alternative =
        testbed.is(Arm).then(|| caller("gcc_alternative", "-mfp16-format=alternative"));
    [caller("gcc", flags)].into_iter().chain(alternative).collect()
}

pub fn all(testbed: &Testbed) -> Vec<Caller> {
    let (operations, chosen) = (operations(testbed), chosen_clangs());
    let gcc = testbed.gcc_half.filter(|_| chosen.is_none());
    let gccs = gcc.into_iter().flat_map(|flags| gccs(testbed, flags, &operations));
    let versions = chosen.unwrap_or(vec![14, 15, 19, 22]).into_iter();
    versions.flat_map(|version| clangs(testbed, version, &operations)).chain(gccs).collect()
}
