//! Six compilers, their runtimes, and CPUs without F16C. Needs scripts/install-toolchains.

use halfrt_abi::Register::Float;
use halfrt_test_kit::case::{assert_outcomes, in_every_mode};
use halfrt_test_kit::check;
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::toolchain::{Compiler, compiler_builtins};
use halfrt_test_kit::{
    arrays, bitint, casts, casts::Compiled, differential, inputs, library, objects, oracle,
};
use halfrt_test_kit::{check::assert_all, sums};
use halfrt_test_kit::{probe::Probe, testbed::HOST};
use std::{fmt::Display, process::Command, sync::LazyLock};

const STRICT: &[&str] = &["-ffp-model=strict"];
const SIGNALLING: &[&str] = &["-fsignaling-nans"];

/// A name, the compiler, its own ABI setting, its flags, and the casts left out.
type Caller = (&'static str, &'static str, &'static str, &'static [&'static str], &'static str);

/// A compiler lacks or crashes on the casts left out, with two exceptions: Clang 19 turns
/// `f16_to_bf16` into a plain copy, and the casts that call `__extendbfsf2` are `IN_CONFLICT`.
const SERVED_BY_AUTO: [Caller; 8] = [
    ("clang14", "clang-14", "llvm-14", &[], "bf16"),
    ("clang15", "clang-15", "llvm-15", &[], "bf16"),
    ("clang19", "clang-19", "llvm-19", &[], "f16_to_bf16 bf16_to_f16 f80_to_bf16 f128_to_bf16"),
    ("clang22", "clang-22", "llvm-22", &[], ""),
    (
        "strict19",
        "clang-19",
        "llvm-19",
        STRICT,
        "f16_to_bf16 bf16_to_f16 f80_to_bf16 f128_to_bf16 bf16_to_f32",
    ),
    ("strict22", "clang-22", "llvm-22", STRICT, "bf16_to_f32 bf16_to_f16"),
    ("gcc12", "gcc-12", "gcc-12", &[], "bf16"),
    ("gcc16", "gcc-16", "gcc-16", SIGNALLING, "bf16_to_f32"),
];

/// Strict-FP Clang passes the argument of `__extendbfsf2` where GCC does not.
const IN_CONFLICT: [Caller; 3] = [
    (
        "widening19",
        "clang-19",
        "llvm-19",
        STRICT,
        "f16_to_bf16 bf16_to_f16 f80_to_bf16 f128_to_bf16",
    ),
    ("widening22", "clang-22", "llvm-22", STRICT, ""),
    ("widening16", "gcc-16", "gcc-16", SIGNALLING, ""),
];

fn compile((name, compiler, abi, flags, lacking): Caller) -> Compiled {
    let compiler = flags.iter().copied().fold(Compiler::named(compiler), Compiler::with_flags);
    Compiled::on_host(name, abi.parse().unwrap(), compiler, lacking)
}

static SERVED: LazyLock<[Compiled; 8]> = LazyLock::new(|| SERVED_BY_AUTO.map(compile));
static CONFLICTING: LazyLock<[Compiled; 3]> = LazyLock::new(|| IN_CONFLICT.map(compile));

fn failing_casts(test: &str, compiled: &Compiled, abi: impl Display) -> Vec<String> {
    let archive = library::archive(&format!("ABI={abi}"));
    compiled.failing_on_host(&Probe::link(test, &archive, &casts::objects(&compiled.casts)))
}

#[test]
fn one_archive_serves_every_compiler_in_one_binary() {
    let calls = Vec::from_iter(SERVED.iter().flat_map(|all| &all.calls));
    let mut uncalled = Vec::from_iter(
        HOST.target().routines().filter(|r| r.is_float_conversion()).map(|r| r.name),
    );
    uncalled.retain(|name| calls.iter().all(|call| call.name != *name));
    // `auto` leaves out the first. Every compiler here goes from bfloat16 to half through float.
    assert_eq!(uncalled, ["__extendbfsf2", "__truncbfhf2"]);
    let objects = casts::objects(SERVED.iter().flat_map(|compiled| &compiled.casts));
    for settings in library::CODE_PATHS {
        let probe = Probe::link("mixed", &library::archive(settings), &objects);
        SERVED.iter().for_each(|compiled| assert_eq!(compiled.failing_on_host(&probe), [""; 0]));
    }
}

#[test]
fn each_compiler_is_served_by_its_own_setting() {
    for compiled in SERVED.iter().chain(&*CONFLICTING) {
        assert_eq!(failing_casts("own", compiled, compiled.caller.abi), [""; 0]);
    }
}

#[test]
fn control_each_compiler_fails_under_the_other_convention() {
    for compiled in &*SERVED {
        let other = if compiled.caller.name == "clang14" { "fp" } else { "int" };
        let failing = failing_casts("other", compiled, other);
        assert!(failing.contains(&"f16_to_f32".into()), "{}", compiled.caller.name);
    }
}

#[test]
fn the_documented_conflict_is_real_and_alone() {
    let [clang_19, clang_22, gcc_16] = &*CONFLICTING;
    for (compiled, other) in [(clang_19, "gcc-16"), (clang_22, "gcc-16"), (gcc_16, "llvm-22")] {
        assert!(failing_casts("conflict", compiled, other).contains(&"bf16_to_f32".into()));
        let casts =
            compiled.casts.iter().filter(|cast| !cast.calls.contains(&"__extendbfsf2".into()));
        let checks =
            casts.clone().map(|cast| casts::check(HOST, cast, inputs::sample(cast.operation)));
        let probe =
            Probe::link("undisputed", &library::archive("ABI=auto"), &casts::objects(casts));
        check::assert_all("auto", &probe, &Vec::from_iter(checks), |outcome| outcome);
    }
}

#[test]
fn same_bits_and_flags_as_libgcc_16() {
    let libgcc = Compiler::named("gcc-16").runtime(&[]);
    differential::against_libgcc("libgcc-16", &libgcc, 26);
    bitint::assert_right("libgcc-16", &libgcc);
}

#[test]
fn no_symbol_of_a_peer_is_missing() {
    let ours = objects::indexed(&library::archive("ABI=gcc-16"));
    for peer in [
        Compiler::named("gcc-16").runtime(&[]),
        Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]),
        compiler_builtins(),
    ] {
        let mut theirs = objects::indexed(&peer);
        theirs.retain(|name| objects::is_16_bit_routine(name) && !name.starts_with("__bid_"));
        assert!(theirs.len() >= 14, "{theirs:?}");
        theirs.retain(|name| !ours.contains(name));
        assert_eq!(theirs, [""; 0], "{}", peer.display());
    }
}

#[test]
fn gcc_16_bitints_and_decimals_run_on_halfrt() {
    let (archive, program) = (library::archive("ABI=auto"), scratch("gcc-16").join("program"));
    let mut link = Compiler::named("gcc-16").command();
    link.args(["c-tests/x86_64/gcc_types.c"]).arg(&archive).arg("-o").arg(&program);
    // The program itself makes neither float conversion: libgcc's decimal routines do.
    link.args(["-u__extendhfsf2", "-u__truncsfhf2"]);
    let names =
        "__extendhfsf2 __truncsfhf2 __floatbitinthf __floatbitintbf __floattibf __floatuntibf";
    Compiler::link_proving(&mut link, &archive, &Vec::from_iter(names.split(' ')));
    assert!(objects::all_names(&program).contains(&"__bid_truncddhf".into()));
    run(&mut Command::new(program));
}

#[test]
fn same_bits_as_compiler_rt_22() {
    let runtime = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    // The first rounds twice, and the second has the integer convention.
    differential::against_nearest_only(
        "compiler-rt",
        &runtime,
        &["__truncxfhf2", "__extendbfsf2"],
        12,
    );
}

#[test]
fn dispatch_avoids_f16c_where_it_would_fault() {
    let probe = Probe::of_halfrt("qemu", "ABI=auto");
    assert_eq!(probe.under("qemu-x86_64 -cpu max").code_path(), "f16c");
    // The last two report F16C, but the AVX state is not enabled.
    for cpu in ["Nehalem", "SandyBridge", "max,-xsave", "max,-avx"] {
        let probe = probe.under(&format!("qemu-x86_64 -cpu {cpu}"));
        assert_eq!(probe.code_path(), "sse2", "{cpu}");
        for symbol in HOST.target().routines().filter(|routine| !routine.name.contains("gnu")) {
            let calls = in_every_mode(&inputs::edges(symbol));
            let got = probe.call(symbol, [Float; 2], &calls);
            let what = format!("{} on {cpu}", symbol.name);
            assert_outcomes(&what, &calls, &got, &oracle::outcomes(symbol, &calls));
        }
    }
}

#[test]
fn arrays_avoid_instructions_that_would_fault() {
    let program = arrays::link(&Compiler::host(), "qemu", &library::archive("ABI=auto"), &[]);
    // This has F16C and AVX, but no AVX2.
    arrays::assert_right(HOST, "qemu-x86_64 -cpu max,-avx2", &program, "sse2");
    // This has no AVX-512. qemu's F16C wrongly obeys the flush settings, so they stay off.
    arrays::assert_right(HOST, "qemu-x86_64 -cpu max -E NO_FLUSH=1", &program, "avx2");
}

#[test]
fn sums_are_right_with_avx2_and_without() {
    let probe = sums::probe("qemu-sums");
    let checks = sums::checks_of(HOST, sums::long_cases);
    for cpu in ["max", "max,-avx2"] {
        assert_all(cpu, &probe.under(&format!("qemu-x86_64 -cpu {cpu}")), &checks, |outcome| {
            outcome
        });
    }
}

#[test]
fn the_header_serves_c99_and_cpp() {
    for compiler in ["gcc-12", "clang-14", "clang-22"].map(Compiler::named) {
        for language in [["-xc", "-std=c99"], ["-xc++", "-std=c++11"]] {
            let mut link = compiler.command();
            link.args(language).args(["-pedantic", "c-tests/plain.c", "-xnone", "-shared"]);
            link.arg("-Wl,-z,defs").arg(library::archive("ABI=auto"));
            run(link.arg("-o").arg(scratch("header").join("plain.so")));
        }
    }
}

#[test]
fn dispatch_works_in_code_that_a_jit_loads() {
    let (source, object) =
        ("c-tests/x86_64/freestanding.c", scratch("jit-linker").join("program.o"));
    let object = Compiler::named("gcc-12").compile(source, &[], object);
    let mut jit = Command::new("llvm-jitlink-14");
    jit.args(["--entry=_start", "--no-process-syms"]).arg(object);
    assert!(run_failing(&mut jit).contains("__truncdfhf2"));
    run(jit.arg(library::archive("ABI=auto")));
}
