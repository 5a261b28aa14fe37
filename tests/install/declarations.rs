//! A math function that the flags link is declared by the C library's own headers.

use crate::binding::with_flags;
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::library::{link_only, pkg_config};
use halfrt_test_kit::{library::archive, toolchain::Compiler};
use std::{fs, process::Command};

const STANDARD: &str = "c-tests/binding/standard.c";
const REAL: [&str; 2] = ["-DHEADER=<math.h>", "-DCALL=sqrtf16(expbf16)"];
const COMPLEX: [&str; 2] = ["-DHEADER=<complex.h>", "-DCALL=__real__ csqrtf16(expbf16)"];

#[test]
fn a_file_that_asks_as_c23_says_gets_the_declarations() {
    let program = scratch("declarations/asking").join("program");
    let is_right = |compiler: &str, call: [&str; 2], flags: &[String]| {
        let mut link = Compiler::cross(compiler).command();
        link.args(call).arg(STANDARD).args(flags).arg("-o").arg(&program);
        output(&mut link).status.success() && output(&mut Command::new(&program)).status.success()
    };
    let [auto, int] = ["ABI=auto", "ABI=int"].map(archive);
    let both = |archive| ["--cflags", "--libs"].map(|option| pkg_config(archive, option)).concat();
    for compiler in ["gcc-12", "gcc-16", "clang-15", "clang-22"] {
        for flags in [both(&auto), both(&int), link_only(&auto)] {
            for (level, call) in [("-O0", REAL), ("-O2", REAL), ("-O2", COMPLEX)] {
                assert!(
                    is_right(&format!("{compiler} {level}"), call, &flags),
                    "{compiler} {call:?} {flags:?}"
                );
            }
        }
    }
    // The control: with the libraries alone, the call is undeclared.
    for compiler in ["clang-15 -w", "clang-22 -w"] {
        assert!(!is_right(compiler, REAL, &pkg_config(&auto, "--libs")));
    }
}

#[test]
fn other_files_see_the_same_headers_as_without_halfrt() {
    let (archive, source) = (archive("ABI=auto"), scratch("declarations/others").join("use.c"));
    let asking = "#define __STDC_WANT_IEC_60559_TYPES_EXT__\n";
    let in_cpp = format!("{asking}#include <cmath>\n#include <math.h>\n#include <complex>\n");
    for (compiler, text, changes) in [
        (
            "gcc-12 -pedantic",
            "#define _GNU_SOURCE\n#include <math.h>\n#include <complex.h>\n",
            false,
        ),
        ("clang-22 -pedantic", "#include <tgmath.h>\n", false),
        ("g++ -xc++", &in_cpp, false),
        ("g++-16 -xc++", &in_cpp, false),
        ("clang++-22 -xc++ -stdlib=libstdc++", &in_cpp, false),
        ("clang++-22 -xc++ -stdlib=libc++", &in_cpp, false),
        ("gcc-12", &format!("{asking}#include <math.h>\n"), true),
    ] {
        fs::write(&source, text).unwrap();
        run(with_flags(compiler, &archive).arg("-fsyntax-only").arg(&source));
        let unbound = format!("{compiler} -DHALFRT_NO_BINDING");
        let [ours, plain] = [with_flags(&unbound, &archive), Compiler::cross(compiler).command()]
            .map(|mut cc| {
                String::from_iter(run(cc.args(["-E", "-P"]).arg(&source)).split_whitespace())
            });
        assert_eq!(ours != plain, changes, "{compiler}");
    }
}
