//! The header, and links with and without the math functions.

use halfrt_abi::{MathFunction, Target, Type};
use halfrt_test_kit::case::Call;
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::math::{Route, on_host};
use halfrt_test_kit::toolchain::{Compiler, toolchains};
use halfrt_test_kit::{library, objects};
use std::{fs, process::Command};

fn usual_flags() -> Vec<String> {
    let archive = library::archive("ABI=auto");
    ["--cflags", "--libs"].map(|option| library::pkg_config(&archive, option)).concat()
}

/// GCC 16 knows most of the names, and warns of a declaration that has another type than C23's.
#[test]
fn a_program_links_with_the_usual_flags() {
    let (archive, program) = (library::archive("ABI=auto"), scratch("math/user").join("user"));
    for compiler in [
        "gcc-12 -xc",
        "gcc-16 -xc",
        "clang-15 -xc",
        "clang-22 -xc",
        "g++-16 -xc++",
        "clang-22 -xc++",
    ] {
        let (name, language) = compiler.split_once(' ').unwrap();
        let mut link = Compiler::named(name).command();
        link.args([language, "-fno-builtin-nanf16", "c-tests/math/user.c"])
            .args(usual_flags())
            .arg("-o")
            .arg(&program);
        Compiler::link_proving(&mut link, &archive, &["halfrt_f16_exp"]);
        run(&mut Command::new(&program));
    }
    let mut shared = Compiler::host().command();
    run(shared
        .arg("c-tests/math/user.c")
        .arg(archive.with_file_name("libhalfrt.so"))
        .arg("-o")
        .arg(&program));
    run(Command::new(&program).env("LD_LIBRARY_PATH", archive.parent().unwrap()));
    for (name, language) in
        [("gcc-12", "-std=c99"), ("clang-14", "-std=c99"), ("g++", "-std=c++11")]
    {
        let mut check = Compiler::named(name).command();
        run(check.args([language, "-pedantic", "-fsyntax-only", "include/halfrt_math.h"]));
    }
}

#[test]
fn a_program_that_calls_none_pays_nothing() {
    let program = scratch("math/none").join("demo");
    run(Compiler::host()
        .command()
        .arg("examples/demo.c")
        .args(usual_flags())
        .args(["-lm", "-o"])
        .arg(&program));
    let mut names = objects::all_names(&program);
    names.retain(|name| {
        MathFunction::find(name).is_some() || name.contains("exp") && !name.contains("export")
    });
    assert_eq!(names, [""; 0]);
}

#[test]
fn a_c_library_may_have_its_own() {
    let folder = scratch("math/rival");
    let object =
        Compiler::host().compile("c-tests/math/user.c", &["-DRIVAL"], folder.join("rival.o"));
    run(Command::new("ar").arg("rcs").arg(folder.join("librival.a")).arg(object));
    let mut link = Compiler::host().command();
    link.args(["-DWITH_RIVAL", "c-tests/math/user.c"])
        .args(usual_flags())
        .arg(folder.join("librival.a"));
    run(link.args(["-lm", "-o"]).arg(folder.join("program")));
    run(&mut Command::new(folder.join("program")));
}

/// The texts are those of c-tests/math/calls.h, and the payloads are what `strtoull` reads.
#[test]
fn a_nan_has_the_payload_of_its_text() {
    let calls = Vec::from_iter((0..10).map(|input| Call { input, ..Call::default() }));
    let payloads = [0, 7, 0x2a, 0x3f, 0o17, 0, 0, 0, 70_000_000_001 % 512, 0];
    for (name, none, top) in [("nanf16", 0, 0x7e00), ("nansf16", 0x100, 0x7c00)] {
        let got =
            on_host(&[(Route::Plain(Type::F16), MathFunction::find(name).unwrap(), calls.clone())]);
        let right = payloads.map(|payload| top | if payload == 0 { none } else { payload });
        assert_eq!(Vec::from_iter(got[0].iter().map(|outcome| outcome.bits)), right);
    }
}

/// zig carries the headers of these C libraries.
#[test]
fn ilogb_gives_the_constants_of_each_c_library() {
    let source = scratch("math/ilogb").join("constants.c");
    for (triple, zigs) in [
        ("x86_64-unknown-linux-gnu", "x86_64-linux-gnu"),
        ("i686-unknown-linux-gnu", "x86-linux-gnu"),
        ("aarch64-unknown-linux-gnu", "aarch64-linux-gnu"),
        ("s390x-unknown-linux-gnu", "s390x-linux-gnu"),
        ("aarch64-unknown-linux-musl", "aarch64-linux-musl"),
        ("aarch64-apple-darwin", "aarch64-macos"),
        ("x86_64-pc-windows-gnu", "x86_64-windows-gnu"),
        ("x86_64-unknown-freebsd", "x86_64-freebsd"),
        ("x86_64-unknown-netbsd", "x86_64-netbsd"),
        ("x86_64-unknown-openbsd", "x86_64-openbsd"),
        ("wasm32-wasip1", "wasm32-wasi"),
    ] {
        let [zero, nan] = Target::find(triple).unwrap().ilogb_gives_int_min().map(u8::from);
        let nan = ["INT_MAX", "INT_MIN"][usize::from(nan)];
        let text = format!(
            "_Static_assert(FP_ILOGB0 == -INT_MAX - {zero} && FP_ILOGBNAN == {nan}, \"\");"
        );
        fs::write(&source, format!("#include <limits.h>\n#include <math.h>\n{text}\n")).unwrap();
        let mut zig = Command::new(toolchains().join("python-tools/bin/python"));
        zig.args(["-m", "ziglang", "cc", "-target", zigs, "-c"])
            .env("ZIG_GLOBAL_CACHE_DIR", source.with_extension("cache"));
        run(zig.arg(&source).arg("-o").arg(source.with_extension("o")));
    }
}

#[test]
fn of_two_nans_carg_gives_the_real_part() {
    let calls = vec![Call { input: 0x7e02_7e01, ..Call::default() }];
    let got = on_host(&[(Route::Plain(Type::F16), MathFunction::find("cargf16").unwrap(), calls)]);
    assert_eq!(got[0][0].bits, 0x7e01);
}
