//! halfrt linked into a stand-in for Julia's runtime library, with the headers of each installed Julia.

use crate::inspect::{inspect, summary};
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::library::{archive, pkg_config};
use halfrt_test_kit::toolchain::{Compiler, toolchains};
use halfrt_test_kit::{julia::VERSIONS, objects};
use std::{fs, path::Path, process::Command};

fn series(version: &str) -> &str {
    version.rsplit_once('.').unwrap().0
}

/// Links `libruntime.so` for a Julia, with the halfrt that is `built_for` one. Like Julia's, its version script
/// exports by patterns.
fn runtime(version: &str, built_for: &str, folder: &Path) -> Command {
    let script = format!("JL_LIBJULIA_{} {{ global: jl_*; julia_*; local: *; }};", series(version));
    fs::write(folder.join("exports"), script).unwrap();
    let archive = archive(&format!("ABI=julia-{}", series(built_for)));
    let mut link = Compiler::named("gcc-12").command();
    link.arg("-isystem").arg(toolchains().join(format!("julia-{version}/include/julia")));
    link.args(["-shared", "-Wl,-z,defs,--gc-sections", "c-tests/julia/runtime.c", "-o"])
        .arg(folder.join("libruntime.so"));
    link.args(["-Xlinker", "--version-script", "-Xlinker"]).arg(folder.join("exports"));
    link.args(pkg_config(&archive, "--cflags")).args(pkg_config(&archive, "--libs"));
    link
}

fn caller(half: &str, folder: &Path) -> std::path::PathBuf {
    let mut link = Compiler::named("gcc-12").command();
    link.arg(format!("-DHALF={half}"))
        .arg("c-tests/julia/compiled.c")
        .arg(folder.join("libruntime.so"));
    run(link.arg("-o").arg(folder.join("caller")));
    folder.join("caller")
}

#[test]
fn a_packager_gets_the_right_routines_or_an_error() {
    let folder = scratch("julia/packager");
    for (version, other) in VERSIONS.into_iter().zip(["1.12.5", "1.12.5", "1.10.4"]) {
        let complaint = run_failing(&mut runtime(version, other, &folder));
        assert!(complaint.contains("Build halfrt with ABI=julia-1.N"), "{complaint}");
        let complaint = run_failing(runtime(version, version, &folder).arg("-DKEEPS_ITS_OWN"));
        assert!(complaint.contains("multiple definition of `julia__truncdfhf2'"), "{complaint}");
        let complaint =
            run_failing(runtime(version, version, &folder).args(["-include", "halfrt_julia.h"]));
        assert!(complaint.contains("after julia.h"), "{complaint}");

        let [right, wrong] =
            if version == "1.12.5" { ["_Float16", "uint16_t"] } else { ["uint16_t", "_Float16"] };
        run(&mut runtime(version, version, &folder));
        let program = caller(right, &folder);
        assert!(objects::imports(&program, "julia__truncdfhf2"));
        run(&mut Command::new(&program));
        let (status, report) = inspect(&program);
        assert_eq!(status, 0, "{report:#}");
        let report = inspect(&folder.join("libruntime.so")).1;
        let verdict = format!("defined halfrt julia-{} agrees", series(version));
        assert_eq!(summary(&report, "julia__gnu_h2f_ieee"), verdict, "{report:#}");

        // The control: the other convention computes garbage.
        run_failing(&mut Command::new(caller(wrong, &folder)));
        assert_eq!(inspect(&program).0, 1);
    }
    assert!(!archive("ABI=auto").with_file_name("../include/halfrt_julia.h").exists());
}

#[test]
fn inspect_finds_a_wrong_guess_that_went_around_the_header() {
    let folder = scratch("julia/guess");
    run(runtime("1.12.5", "1.10.4", &folder).arg("-DWITHOUT_THE_HEADER"));
    let (status, report) = inspect(&folder.join("libruntime.so"));
    assert_eq!(
        (status, &*summary(&report, "julia__gnu_h2f_ieee")),
        (1, "defined halfrt julia-1.10 disagrees")
    );
}

#[test]
fn inspect_reads_the_real_runtime_libraries() {
    for version in &VERSIONS[1..] {
        let report =
            inspect(&toolchains().join(format!("julia-{version}/lib/julia/libjulia-internal.so")))
                .1;
        for name in ["julia__gnu_h2f_ieee", "julia__gnu_f2h_ieee", "julia__truncdfhf2"] {
            assert_eq!(
                summary(&report, name),
                "defined another runtime - agrees",
                "{version}: {report:#}"
            );
        }
    }
}
