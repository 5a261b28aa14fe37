//! A program that is right without halfrt is right with it, or fails to link, whatever the route.

use crate::binding::{CASTS, MINGW, WIDENING, WINDOWS};
use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, root, run, run_failing, run_logged, scratch};
use halfrt_test_kit::library::{link_only, pkg_config};
use halfrt_test_kit::{library, objects, probe::launch, toolchain::Compiler};
use std::{path::Path, process::Command};

/// Each is right with its own runtime.
const CURRENT: [&str; 3] = [
    "clang-22 -ftrapping-math --rtlib=compiler-rt",
    "gcc-16 -fsignaling-nans",
    "gcc-16 -fsignaling-nans -shared-libgcc",
];

/// The `export` feature, as the objects of its rlib.
fn exporting_rlib() -> String {
    let folder = root().join("build/test/exporting");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(root()).env_remove("HALFRT_ABI").env("CARGO_TARGET_DIR", &folder);
    run(cargo.args(["build", "--locked", "--profile=archive", "--features=export"]));
    folder.join("archive/libhalfrt.rlib").display().to_string()
}

#[test]
fn on_linux() {
    let (archive, program) =
        (library::archive("ABI=auto"), scratch("harmless/linux").join("program"));
    let (libraries, nothing) = (archive.parent().unwrap(), Path::new(""));
    let (preload, rlib) = (libraries.join("libhalfrt_preload.so"), exporting_rlib());
    let path = |name| vec![libraries.join(name).display().to_string()];
    let routes = [
        (vec![], nothing),
        (path("libhalfrt.a"), nothing),
        (path("libhalfrt_visible.a"), nothing),
        (pkg_config(&archive, "--libs"), nothing),
        (link_only(&archive), nothing),
        (vec![format!("-L{}", libraries.display()), "-lhalfrt".into()], nothing),
        (vec![rlib], nothing),
        (vec![], &preload),
    ];
    for compiler in CURRENT {
        for source in [WIDENING, CASTS] {
            for (flags, preload) in &routes {
                let mut link = Compiler::cross(compiler).command();
                run(link.args(["-DALONE", source]).args(flags).arg("-o").arg(&program));
                let mut ran = Command::new(&program);
                ran.env("LD_LIBRARY_PATH", libraries).env("LD_PRELOAD", preload);
                assert!(output(&mut ran).status.success(), "{compiler} {source} {flags:?}");
            }
        }
    }
    assert!(!objects::exported(&preload).contains(&"__extendbfsf2".into()));

    // The control: an archive that does define the disputed name breaks the first compiler's program.
    let mut link = Compiler::cross(CURRENT[0]).command();
    run(link.args(["-DALONE", WIDENING]).arg(library::archive("ABI=fp")).arg("-o").arg(&program));
    run_failing(&mut Command::new(program));
}

#[test]
fn on_windows() {
    let folder = scratch("harmless/windows");
    let (archive, program) = (library::archive_for(WINDOWS, Abi::Auto), folder.join("program.exe"));
    let link = || {
        let mut link = Compiler::cross(MINGW).command();
        link.arg(CASTS).arg("-o").arg(&program);
        link
    };
    run(&mut link());
    run_logged(&mut launch("wine", &program), &folder);
    // halfrt-link leaves the disputed widening to libgcc, and still supplies the narrowing.
    let lenient = archive.with_file_name("halfrt/libhalfrt_lenient.a");
    Compiler::link_proving(link().args(link_only(&archive)), &lenient, &["__truncsfhf2"]);
    run_logged(&mut launch("wine", &program), &folder);
    for flags in [vec![archive.display().to_string()], pkg_config(&archive, "--libs")] {
        let complaints = run_failing(link().args(flags));
        assert!(complaints.contains("with_the_flags_of_pkg_config"), "{complaints}");
    }
}
