//! The compilers that build for a target, and what each is asked to compile.

use halfrt_abi::{Abi, Architecture::*, ObjectFormat, Operation, Type, Value};
use halfrt_test_kit::casts::{Caller, involves, is_float_conversion};
use halfrt_test_kit::{testbed::Testbed, testbeds::TESTBEDS, toolchain::Compiler};
use std::env;

const PACKAGED_CLANGS: [u32; 10] = [14, 15, 16, 17, 18, 19, 20, 21, 22, 23];

/// `HALFRT_CLANGS` replaces the list, with `all` or with versions that CI does not install.
pub fn chosen_clangs() -> Option<Vec<u32>> {
    let list = env::var("HALFRT_CLANGS").ok()?;
    if list == "all" {
        return Some(PACKAGED_CLANGS.into());
    }
    let version = |word: &str| word.parse().expect("HALFRT_CLANGS holds major versions");
    let versions: Vec<_> = list.split_whitespace().map(version).collect();
    assert!(!versions.is_empty(), "HALFRT_CLANGS names no version");
    Some(versions)
}

/// Whatever C or LLVM IR can ask for, whether or not the target has a routine for it.
fn operations(testbed: &Testbed) -> Vec<Operation> {
    let (half, bfloat) = (Value::Float(Type::F16), Value::Float(Type::Bf16));
    let has_x87 = testbed.platform().convention.extended.is_some();
    let mut all = halfrt_probe::casts::operations();
    // Clang 19 turns a cast between the two 16-bit formats into a copy, and IR has no such cast.
    let between = [Operation::Convert(half, bfloat), Operation::Convert(bfloat, half)];
    all.retain(|operation| !between.contains(operation));
    all.retain(|&operation| {
        operation.argument() != Value::BitInt && (has_x87 || !involves(operation, Type::F80))
    });
    let integers = [32, 64, 128].into_iter().flat_map(|n| [Value::Signed(n), Value::Unsigned(n)]);
    all.extend(integers.map(|integer| Operation::Convert(bfloat, integer)));
    all
}

fn clangs(testbed: &Testbed, version: u32, operations: &[Operation]) -> Vec<Caller> {
    let (own, mut callers) = (Abi::Llvm(version), Vec::new());
    // LLVM 16 and 17 widen the bfloat16 in these as if it were a half. Nothing can suit that.
    let is_miscompiled = |op: &Operation| {
        (16..18).contains(&version) && ["bf16_to_i128", "bf16_to_u128"].contains(&&*op.to_string())
            // Before LLVM 22, the caller faults on a misaligned store of the argument.
            || testbed.is(Sparc) && version < 22 && op.argument() == Value::Float(Type::F128)
            // halfrt leaves these routines out, for the reasons in abi/.
            || testbed.is(Hexagon) && (op.result().is_complex() || op.to_string() == "f128_to_bf16")
    };
    let operations = Vec::from_iter(operations.iter().copied().filter(|op| !is_miscompiled(op)));
    let mut add = |name: &str, abi, flags: &'static str, wanted: &dyn Fn(Operation) -> bool| {
        callers.push(Caller {
            name: format!("{name}{version}"),
            abi,
            compiler: testbed.clang(version).with_flags(flags),
            operations: operations.iter().copied().filter(|&op| wanted(op)).collect(),
            assembler: None,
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
    let caller = |name: &str, major, compiler| Caller {
        name: name.into(),
        abi: Abi::Gcc(major),
        compiler,
        operations: operations.to_vec(),
        complex_flags,
        assembler: None,
    };
    let mut callers = vec![caller("gcc", 12, testbed.cc(flags))];
    if testbed.is(Arm) {
        callers.push(caller("gcc_alternative", 12, testbed.cc("-mfp16-format=alternative")));
    }
    let complex_bf16 = [Operation::ComplexMulBf16, Operation::ComplexDivBf16];
    if testbed.is_x86() && testbed.platform().object_format == ObjectFormat::Elf {
        let width = match testbed.target().facts.pointer_bits {
            _ if testbed.is(X86) => "-m32 -msse2",
            32 => "-mx32",
            _ => "-m64",
        };
        let gcc_16 = caller("gcc16", 16, Compiler::cross(&format!("gcc-16 {width}")));
        callers.push(Caller { operations: complex_bf16.into(), ..gcc_16 });
    }
    if testbed.is(X86_64) && testbed.platform().object_format == ObjectFormat::Coff {
        // No MinGW GCC 16 is packaged. The Linux one has the same code for this convention.
        let flags = "-mabi=ms -D_WIN64 -fno-pic -fno-asynchronous-unwind-tables -fsignaling-nans";
        let gcc_16 = caller("gcc16", 16, Compiler::cross(&format!("gcc-16 {flags}")));
        let operations = [operations, &complex_bf16].concat();
        callers.push(Caller { assembler: Some(testbed.cc("")), operations, ..gcc_16 });
        if chosen_clangs().is_some_and(|versions| versions == PACKAGED_CLANGS) {
            callers.push(caller("gcc15", 15, Compiler::cross("mingw-15 -fsignaling-nans")));
        }
    }
    callers
}

pub fn all(testbed: &Testbed) -> Vec<Caller> {
    let operations = operations(testbed);
    let gccs = testbed.gcc_half.into_iter().flat_map(|flags| gccs(testbed, flags, &operations));
    let versions = chosen_clangs().unwrap_or(vec![14, 15, 19, 22]).into_iter();
    versions.flat_map(|version| clangs(testbed, version, &operations)).chain(gccs).collect()
}

/// Whether `make test-versions` runs this Clang.
pub fn is_packaged(compiler: Abi) -> bool {
    matches!(compiler, Abi::Llvm(major) if PACKAGED_CLANGS.contains(&major))
}

pub fn both_sides_of_every_boundary_have_a_compiler() {
    for rule in TESTBEDS.iter().flat_map(|testbed| testbed.platform().convention.rules) {
        if let Abi::Llvm(major @ 15..) = rule.since {
            assert!(is_packaged(Abi::Llvm(major - 1)) && is_packaged(rule.since), "{rule:?}");
        }
    }
    assert!(Abi::Llvm(u32::MAX).newest_known().is_some_and(is_packaged));
}
