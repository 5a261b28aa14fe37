//! `halfrt check` on compilers that misbehave, or whose programs it cannot run.

use crate::{PREFIX, as_json, halfrt, row};
use halfrt_test_kit::command::{not_run, run, scratch};
use halfrt_test_kit::toolchain::toolchains;
use std::os::unix::fs::PermissionsExt;
use std::time::Duration;
use std::{fs, path::Path, process::Command, process::Stdio, thread};

/// An executable shell script, quoted for `--cc` or `--runner`.
fn script(folder: &Path, body: &str) -> String {
    let path = folder.join("script");
    fs::write(&path, format!("#!/bin/sh\n{body}\n")).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    shlex::try_quote(path.to_str().unwrap()).unwrap().into()
}

#[test]
fn a_compiler_that_crashes_on_the_main_casts_is_not_sound() {
    for casts in ["cast_", "cast_f64"] {
        let body = format!(
            r#"for word; do case $word in *.c) grep -q {casts} "$word" && kill -SEGV $$;; esac; done; exec gcc-12 "$@""#
        );
        let (status, report) =
            as_json(&["check", "--cc", &script(&scratch("command/crashes"), &body)]);
        assert_eq!((status, report["sound"].as_bool()), (2, Some(false)), "{report:#}");
    }
}

#[test]
fn calls_that_are_bound_to_variants_are_not_called_sound() {
    let [header, archive] =
        ["include/halfrt_bind.h", "lib/libhalfrt.a"].map(|file| PREFIX.join(file));
    let cc = format!(
        "clang-22 -ftrapping-math -include {}",
        shlex::try_quote(header.to_str().unwrap()).unwrap()
    );
    let (status, _, complaints) =
        halfrt(&["check", "--cc", &cc, "--lib", archive.to_str().unwrap()]);
    assert!(status == 2 && complaints.contains("without halfrt_bind.h"), "{complaints}");
}

#[test]
fn a_flood_is_named_and_a_long_line_is_cut() {
    for (body, cause) in [
        ("yes >&2", "printed more than 16 MiB"),
        ("head -c 15000000 /dev/zero | tr '\\0' x >&2; exit 1", "xxx..."),
    ] {
        let (status, _, complaints) =
            halfrt(&["check", "--cc", &script(&scratch("command/noisy"), body)]);
        assert!(
            status == 2 && complaints.contains(cause) && complaints.len() < 4000,
            "{complaints:.200}"
        );
    }
}

#[test]
fn no_grandchild_outlives_a_timeout_or_a_signal() {
    for is_signalled in [false, true] {
        let folder = scratch("command/grandchild");
        let record = folder.join("pid");
        let runner = script(&folder, &format!("sleep 60 & echo $! >'{}'; wait", record.display()));
        let mut check = Command::new(PREFIX.join("bin/halfrt"));
        check.args([
            "check",
            "--runner",
            &runner,
            "--timeout",
            if is_signalled { "60" } else { "1" },
        ]);
        let mut check = check.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let pid = || fs::read_to_string(&record).ok().filter(|pid| pid.ends_with('\n'));
        let wait_for = |is_done: &dyn Fn() -> bool| {
            (0..600).any(|_| {
                thread::sleep(Duration::from_millis(50));
                is_done()
            })
        };
        assert!(wait_for(&|| pid().is_some()));
        if is_signalled {
            run(Command::new("sh").args(["-c", "kill $0", &check.id().to_string()]));
        }
        assert_eq!(check.wait().unwrap().code(), Some(2));
        let status = format!("/proc/{}/status", pid().unwrap().trim());
        assert!(wait_for(
            &|| fs::read_to_string(&status).map_or(true, |text| text.contains("zombie"))
        ));
    }
}

#[test]
fn a_bare_metal_compilers_calls_are_reported_and_not_called_sound() {
    for (cc, symbol, convention) in [
        ("arm-none-eabi-gcc -mcpu=cortex-m0 -mfp16-format=ieee", "__gnu_f2h_ieee", "integer"),
        ("clang-22 --target=thumbv7em-none-eabihf -mcpu=cortex-m4", "__aeabi_d2h", "all-integer"),
        ("clang-22 --target=riscv32-none-elf -march=rv32imafc -mabi=ilp32f", "__extendhfsf2", "fp"),
    ] {
        let (status, report) = as_json(&["check", "--cc", cc]);
        assert_eq!((status, report["sound"].as_bool()), (2, Some(false)), "{report:#}");
        let row = row(&report, symbol);
        assert_eq!([&row["caller_convention"], &row["verdict"]], [convention, "not run"], "{cc}");
    }
}

#[test]
fn zig_is_checked_without_a_linker_trace() {
    let python = toolchains().join("python-tools/bin/python");
    let zig = run(Command::new(python).args(["-c", "import ziglang; print(ziglang.__path__[0])"]));
    let cc = format!(
        "{} cc -target x86_64-linux-gnu",
        shlex::try_quote(&format!("{}/zig", zig.trim())).unwrap()
    );
    let archive = PREFIX.join("lib/libhalfrt.a");
    let (status, report) = as_json(&["check", "--cc", &cc, "--lib", archive.to_str().unwrap()]);
    assert_eq!(status, 0, "{report:#}");
    assert_eq!(row(&report, "__truncdfhf2")["provider"], "libhalfrt.a");
}

/// The faults that remain with halfrt linked, as each cast with its cure.
fn wrong_casts(cc: &str) -> Vec<String> {
    let archive = PREFIX.join("lib/libhalfrt.a");
    let (status, report) = as_json(&["check", "--cc", cc, "--lib", archive.to_str().unwrap()]);
    let casts = report["wrong_casts"].as_array().unwrap_or_else(|| panic!("{report:#}"));
    assert_eq!(
        (status, &report["sound"]),
        (i32::from(!casts.is_empty()), &casts.is_empty().into()),
        "{report:#}"
    );
    casts
        .iter()
        .map(|one| [&one["cast"], &one["cure"]].map(|text| text.as_str().unwrap()).join(": "))
        .collect()
}

#[test]
fn a_cast_that_copies_a_half_into_a_bfloat16_is_a_fault() {
    let found = wrong_casts("clang-19");
    assert!(
        found.iter().any(|one| one.starts_with("f16 to bf16: Cast through float")),
        "{found:?}"
    );
}

#[test]
fn a_cast_that_flushes_subnormals_is_a_fault() {
    if !is_x86_feature_detected!("avx512bf16") {
        return not_run("halfrt check of AVX512-BF16 code", "this CPU lacks it");
    }
    let cc = "clang-22 -mavx512bf16 -mavx512vl";
    let found = wrong_casts(cc);
    assert!(found.contains(&"f32 to bf16: Compile with -mno-avx512bf16.".into()), "{found:?}");
    assert_eq!(wrong_casts(&format!("{cc} -mno-avx512bf16")), [""; 0]);
}
