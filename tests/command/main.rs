//! The `halfrt` command, installed, on real toolchains. Needs scripts/install-toolchains.

mod decoding;
mod honesty;
mod inspect;
mod julia;

use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, root, run, scratch};
use halfrt_test_kit::library;
use halfrt_test_kit::toolchain::{Compiler, toolchains};
use halfrt_test_kit::{testbed::Testbed, testbeds::TESTBEDS};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::LazyLock};

static PREFIX: LazyLock<PathBuf> = LazyLock::new(|| {
    let prefix = scratch("command/prefix");
    run(library::make(&library::build_folder(library::SHARED))
        .env("PREFIX", &prefix)
        .arg("install"));
    prefix
});

/// Runs it outside the checkout, and checks that it leaves nothing there or in `TMPDIR`.
fn halfrt(arguments: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(PREFIX.join("bin/halfrt"));
    let ran = output(command.args(arguments).current_dir(&folder).env("TMPDIR", folder.path()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    let [printed, complaints] =
        [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!printed.contains('\x1b') && !complaints.contains('\x1b'), "colour in a pipe");
    (ran.status.code().unwrap(), printed, complaints)
}

fn as_json(arguments: &[&str]) -> (i32, Value) {
    let (status, printed, complaints) = halfrt(&[arguments, &["--json"]].concat());
    (status, serde_json::from_str(&printed).expect(&complaints))
}

fn row<'a>(report: &'a Value, symbol: &str) -> &'a Value {
    let rows = report["symbols"].as_array().unwrap_or_else(|| panic!("{report:#}"));
    rows.iter()
        .find(|row| row["symbol"] == symbol)
        .unwrap_or_else(|| panic!("no {symbol}: {report:#}"))
}

/// The symbol, its caller's convention, a word of its provider, and the verdict.
type Fault = (&'static str, &'static str, &'static str, &'static str);

fn has_faults_that_halfrt_cures(arguments: &[&str], archive: &Path, faults: &[Fault]) -> Value {
    let (status, report) = as_json(&[&["check"], arguments].concat());
    assert_eq!(status, i32::from(!faults.is_empty()), "{report:#}");
    for &(symbol, caller, provider, verdict) in faults {
        let row = row(&report, symbol);
        assert_eq!([&row["caller_convention"], &row["verdict"]], [caller, verdict], "{row:#}");
        assert!(row["provider"].to_string().contains(provider), "{row:#}");
        assert_eq!(row["failure"].is_string(), verdict != "missing", "{row:#}");
    }

    let (status, cured) =
        as_json(&[&["check", "--lib", archive.to_str().unwrap()], arguments].concat());
    assert_eq!(status, 0, "{cured:#}");
    let rows = cured["symbols"].as_array().unwrap();
    assert_eq!(rows.len(), report["symbols"].as_array().unwrap().len());
    let is_disputed = |row: &Value| row["symbol"] == "__extendbfsf2";
    assert!(
        rows.iter().all(|row| row["provider"] == "libhalfrt.a" || is_disputed(row)),
        "{cured:#}"
    );
    report
}

fn on_the_host(cc: &str, faults: &[Fault]) -> Value {
    has_faults_that_halfrt_cures(&["--cc", cc], &PREFIX.join("lib/libhalfrt.a"), faults)
}

/// The flags that put compiler-rt 22 ahead of any compiler's own runtime.
fn with_compiler_rt(cc: &str, symbol: &str) -> Value {
    let runtime = Compiler::named("clang-22").runtime(&["--rtlib=compiler-rt"]);
    let (status, report) = as_json(&["check", "--cc", cc, "--lib", runtime.to_str().unwrap()]);
    let row = row(&report, symbol);
    assert_eq!((status, &row["verdict"]), (1, &json!("convention mismatch")), "{row:#}");
    assert!(row["provider"].to_string().contains("libclang_rt"), "{row:#}");
    json!([row["caller_convention"], row["provider_conventions"]])
}

#[test]
fn make_and_cargo_install_it_and_make_removes_it() {
    let (by_make, by_cargo) = (scratch("command/by make"), scratch("command/by cargo"));
    let build = library::build_folder(library::SHARED);
    let make = |target| run(library::make(&build).env("PREFIX", &by_make).arg(target));
    make("install");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).args([
        "install",
        "--locked",
        "--profile=cli",
        "--path=tools/cli",
        "--root",
    ]);
    run(cargo.arg(&by_cargo));
    for prefix in [&by_make, &by_cargo] {
        assert!(run(Command::new(prefix.join("bin/halfrt")).arg("--help")).contains("Exit status"));
    }
    make("uninstall");
    assert_eq!(run(Command::new("find").arg(&by_make).args(["!", "-type", "d"])), "");
}

#[test]
fn gcc_12_is_sound() {
    let report = on_the_host("gcc-12 -O2 -flto -mfpmath=sse -fexcess-precision=16", &[]);
    assert_eq!(row(&report, "__mulhc3")["caller_convention"], "fp");
    assert_eq!(row(&report, "__truncsfhf2")["remarks"], json!([]));
}

#[test]
fn clang_14_with_libgcc_12_and_with_compiler_rt_22() {
    let report = on_the_host(
        "clang-14",
        &[
            ("__gnu_h2f_ieee", "integer", "null", "missing"),
            ("__truncdfhf2", "integer", "libgcc", "convention mismatch"),
        ],
    );
    assert_eq!(
        row(&report, "__truncdfhf2")["failure"],
        "0x4009200000000000 gave 0x0248, not 0x4248"
    );
    assert!(report["remedy"].to_string().contains("TARGET=x86_64-unknown-linux-gnu ABI=auto"));
    assert_eq!(with_compiler_rt("clang-14", "__gnu_h2f_ieee"), json!(["integer", ["fp"]]));
}

#[test]
fn clang_22_with_compiler_rt_rounds_twice() {
    let report = on_the_host(
        "clang-22 --rtlib=compiler-rt",
        &[("__truncxfhf2", "fp", "libclang_rt", "wrong result")],
    );
    assert_eq!(row(&report, "__truncdfhf2")["remarks"], json!(["ignores the rounding mode"]));
    assert_eq!(row(&report, "__extendhfsf2")["remarks"], json!(["leaves a NaN signalling"]));
    assert!(report["remarks"].to_string().contains("rounds i64 inline on the way to bf16"));
}

#[test]
fn gcc_16_with_compiler_rt_22() {
    let gcc = toolchains().join("gcc-16/bin/x86_64-conda-linux-gnu-gcc");
    let gcc = shlex::try_quote(gcc.to_str().unwrap()).unwrap();
    assert_eq!(with_compiler_rt(&gcc, "__extendbfsf2"), json!(["fp", ["integer"]]));
    assert_eq!(row(&on_the_host(&gcc, &[]), "__floatbitintbf")["caller_convention"], "fp");
}

#[test]
fn clang_22_for_hard_float_arm_with_libgcc() {
    let arguments = [
        "--cc",
        "clang-22 --target=armv7-linux-gnueabihf -mfpu=vfpv3-d16 -static",
        "--runner",
        "qemu-arm",
    ];
    let archive = library::archive_for("armv7-unknown-linux-gnueabihf", Abi::Auto);
    let report = has_faults_that_halfrt_cures(
        &arguments,
        &archive,
        &[("__aeabi_d2h", "all-integer", "null", "missing")],
    );
    assert!(report["remedy"].to_string().contains("TARGET=armv7-unknown-linux-gnueabihf"));
}

#[test]
fn the_remedy_names_a_setting_when_auto_will_not_do() {
    let archive = PREFIX.join("lib/libhalfrt.a");
    let (status, printed, _) = halfrt(&[
        "check",
        "--cc",
        "clang-22 -ffp-model=strict",
        "--lib",
        archive.to_str().unwrap(),
    ]);
    let line = printed.lines().find(|line| line.starts_with("__extendbfsf2")).unwrap();
    assert!(
        status == 1 && line.contains("missing") && printed.contains("ABI=llvm-19"),
        "{printed}"
    );
}

#[test]
fn an_older_clang_sees_each_convention_and_forced_symbols_hide_no_caller() {
    let archive = library::archive("ABI=int");
    let cc = format!(
        "clang-15 -Wl,-u,__extendhfsf2 {}",
        shlex::try_quote(archive.to_str().unwrap()).unwrap()
    );
    let (_, report) = as_json(&["check", "--cc", &cc]);
    let row = row(&report, "__extendhfsf2");
    let seen = json!([row["caller_convention"], row["provider_conventions"], row["verdict"]]);
    assert_eq!(seen, json!(["fp", ["integer"], "convention mismatch"]));
}

#[test]
fn a_crash_or_a_hang_hides_no_other_row() {
    let folder = scratch("command/it's broken");
    Compiler::host().compile("c-tests/x86_64/broken.c", &[], folder.join("broken.o"));
    run(Command::new("ar").current_dir(&folder).args(["rcs", "libbroken.a", "broken.o"]));
    let archive = folder.join("libbroken.a");
    let (status, report) =
        as_json(&["check", "--cc", "gcc-12", "--timeout", "1", "--lib", archive.to_str().unwrap()]);
    assert_eq!(status, 1);
    for (symbol, ending) in [("__truncdfhf2", "SIGILL"), ("__truncxfhf2", "it hung")] {
        assert!(row(&report, symbol)["failure"].to_string().contains(ending), "{report:#}");
    }
    assert_eq!(row(&report, "__truncsfhf2")["verdict"], "ok");
}

#[test]
fn what_cannot_run_exits_with_2_and_names_the_cause() {
    let (deep, long) =
        (format!("fn({}", "{".repeat(65)), format!("fn({})", "f16, ".repeat(14_000)));
    let (readme, host_archive) = (root().join("README.md"), PREFIX.join("lib/libhalfrt.a"));
    for (arguments, cause) in [
        (&["check", "--cc", "no-such-cc"][..], "cannot run no-such-cc"),
        (&["check", "--cc", "gcc-12; touch x"], "cannot run gcc-12;"),
        (&["check", "--cc", "gcc-12 'open"], "unfinished quote"),
        (&["check", "--cc", " "], "names no compiler"),
        (&["check", "--cc", "gcc-12 -mno-such"], "-mno-such"),
        (&["check", "--cc", "arm-linux-gnueabihf-gcc", "--runner", "false"], "--runner"),
        (
            &["check", "--cc", "powerpc-linux-gnu-gcc -static", "--runner", "qemu-ppc"],
            "none of _Float16",
        ),
        (
            &["check", "--cc", "aarch64-linux-gnu-gcc", "--lib", host_archive.to_str().unwrap()],
            "is for X86_64",
        ),
        (&["check", "--lib", "absent.a"], "cannot read absent.a"),
        (&["check", "--lib", readme.to_str().unwrap()], "not an archive"),
        (&["check", "--lib", "/dev/zero"], "not a regular file"),
        (&["inspect", "/dev/zero"], "/dev/zero: it is not a regular file"),
        (&["inspect", "absent"], "cannot read absent"),
        (&["inspect", readme.to_str().unwrap()], "README.md as ELF"),
        (&["explain", "--target", "csky-unknown-linux-gnuabiv2"], "no rules for its architecture"),
        (&["explain", "--target", "z80"], "unknown target"),
        (&["explain", "--abi", "gcc-11"], "gcc-12 or later"),
        (&["explain", "__aeabi_d2h"], "no routine"),
        (&["explain", "--target", "wasm32-unknown-unknown", "--call", "fn()"], "no passing rules"),
        (&["explain", "--call", "fn()", "--features", "sve"], "fullfp16"),
        (&["explain", "--call", "fn(f16 f32)"], "column 8"),
        (&["explain", "--call", &deep], "only 64 deep"),
        (&["explain", "--call", &long], "64 KiB"),
    ] {
        let (status, _, complaints) = halfrt(arguments);
        assert!(status == 2 && complaints.contains(cause), "{cause}: {status} {complaints}");
    }
    assert!(as_json(&["explain", "sqrt"]).1["error"].is_string());
    assert_eq!(halfrt(&["--version"]).1, concat!("halfrt ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn explain_names_a_routines_registers() {
    for line in [
        "x86_64-unknown-linux-gnu llvm-14 __truncdfhf2: xmm0 -> rax",
        "x86_64-unknown-linux-gnu auto truncdfhf2: xmm0 -> rax and xmm0",
        "x86_64-unknown-linux-gnu julia-1.10 julia__gnu_h2f_ieee: rdi -> xmm0",
        "x86_64-pc-windows-gnu auto __extendhfxf2: xmm1 -> memory at rcx",
        "x86_64-pc-windows-gnu gcc-16 __extendhftf2: xmm1 -> memory at rcx",
        "x86_64-pc-windows-gnu gcc-16 __trunchfbf2: xmm0 -> rax",
        "x86_64-pc-windows-gnu llvm-23 __extendhftf2: xmm1 -> memory at rcx",
        "riscv64gc-unknown-linux-gnu gcc-14 __extendhfsf2: fa0 -> fa0",
        "avr-none auto __truncsfbf2: r25:r24:r23:r22 -> r25:r24 and r23:r22",
        "mips-unknown-linux-gnu auto __truncsfhf2: $f12 -> $v0",
        "i686-unknown-linux-gnu llvm-15 __truncsfbf2: stack+0 -> st(0)",
        "armv7-unknown-linux-gnueabihf auto __aeabi_d2h: r0:r1 -> r0",
        "armv7-unknown-linux-gnueabihf auto __mulhc3: s0 s1 s2 s3 -> r0",
        "powerpc64-unknown-linux-gnu auto __trunckfhf2: v2 -> r3",
        "riscv32imafc-unknown-none-elf llvm-22 __truncdfhf2: a0:a1 -> fa0",
        "s390x-unknown-linux-gnu auto __fixhfti: f0 -> memory at r2",
    ] {
        let (request, right) = line.split_once(": ").unwrap();
        let [target, abi, symbol] = Vec::from_iter(request.split(' '))[..] else {
            panic!("{line}")
        };
        let row = &as_json(&["explain", "--target", target, "--abi", abi, symbol]).1["symbols"][0];
        let arguments = Vec::from_iter(
            row["arguments"].as_array().unwrap().iter().map(|a| a.as_str().unwrap()),
        );
        assert_eq!(
            format!("{} -> {}", arguments.join(" "), row["result"].as_str().unwrap()),
            right
        );
    }
    for target in
        TESTBEDS.iter().filter(|testbed| testbed.stands_for_its_convention()).map(Testbed::target)
    {
        for abi in target.distinct_settings() {
            let (_, report) =
                as_json(&["explain", "--target", target.triple, "--abi", &abi.to_string()]);
            assert_eq!(report["symbols"].as_array().unwrap().len(), target.routines().count());
            assert!(!report.to_string().contains("\"\""), "{report:#}");
        }
    }
}

#[test]
fn explain_gives_the_evidence_and_admits_an_unknown_version() {
    let explain = |abi| as_json(&["explain", "--abi", abi, "__extendbfsf2"]).1;
    assert_eq!(explain("llvm-22")["symbols"][0]["evidence"], "seen in llvm-19");
    assert!(explain("llvm-22")["note"].is_null());
    assert!(explain("gcc-99")["note"].to_string().contains("newer than any version known"));
}

#[test]
fn explain_shows_the_classic_trap() {
    let explain = |target, features, call| {
        as_json(&["explain", "--target", target, "--features", features, "--call", call]).1
    };
    let (hard, soft) = ("armv7-unknown-linux-gnueabihf", "armv5te-unknown-linux-gnueabi");
    let call = "fn(f16, {f32x2, f16x4}, f32) -> {f32x2, f16x4}";
    let report = explain(hard, "+fullfp16,-fullfp16", call);
    assert_eq!(report["result"]["llvm_ir"], "[2 x <2 x i32>]");
    assert_eq!(report["result"]["pieces"][1]["place"], "d1");
    assert_eq!(report["arguments"][0]["pieces"][0]["unspecified_bits"], json!([16, 31]));
    assert_eq!(report["arguments"][2]["pieces"][0]["place"], "s1");
    assert_eq!(explain(hard, "FullFP16", call)["result"]["llvm_ir"], "{ <2 x float>, <4 x half> }");

    let report = explain(soft, "fullfp16", call);
    assert_eq!(
        (&report["arguments"][1]["llvm_ir"], &report["result"]["indirect"]),
        (&json!("[2 x i64]"), &json!(true))
    );

    let (_, printed, _) = halfrt(&["explain", "--target", hard, "--call", "fn({f16, f16})"]);
    assert!(
        printed.contains("GCC and Clang disagree on argument 1") && printed.contains("s0, s1"),
        "{printed}"
    );
}
