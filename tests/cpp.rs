//! `halfrt.hpp`, text beside `std::to_chars`, and MemorySanitizer. Needs scripts/install-toolchains.

use halfrt_abi::{Abi, MathFunction, MathType, math_functions};
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::{library, probe::launch, testbed::Testbed, toolchain::Compiler};
use std::{fs, path::Path, process::Command};

/// Links a source against the install, and returns the command that runs it.
fn program(compiler: &str, flags: &str, source: &str, folder: &Path) -> Command {
    let (mut link, program) = (Compiler::named(compiler).command(), folder.join("program"));
    link.args(flags.split(' ')).arg("-I").arg(folder).args([source, "-xnone"]);
    run(link.arg(library::archive("ABI=auto")).arg("-o").arg(&program));
    Command::new(program)
}

#[test]
fn every_value_is_written_as_std_to_chars_writes_it() {
    let folder = scratch("cpp/to_chars");
    let mut compare =
        program("g++-16", "-std=c++23 -static-libstdc++", "c-tests/cpp/to_chars.cpp", &folder);
    assert_eq!(run(&mut compare), "0 differences\n");
    assert!(run_failing(compare.arg("as floats")).contains("6e-08, not 5.9604645e-08"));
}

/// A line of functions.inc, with the names that header.cpp has for typed and for plain arguments.
fn comparison(function: MathFunction) -> String {
    let argument = |(index, kind): (usize, &MathType)| match kind {
        MathType::Real => [("x", "a"), ("y", "b")][index % 2],
        MathType::RealPointer => [("&p", "&r"), ("&q", "&s")][index % 2],
        MathType::IntPointer => ("&i", "&j"),
        MathType::Text => ("\"5\"", "\"5\""),
        _ => ("3", "3"),
    };
    let (typed, plain): (Vec<_>, Vec<_>) =
        function.parameters.iter().enumerate().map(argument).unzip();
    let (name, explicit) =
        (function.name, if function.parameters == [MathType::Text] { "<T>" } else { "" });
    let typed = format!("halfrt::{name}{explicit}({})", typed.join(", "));
    let plain = format!("PLAIN({name})({})", plain.join(", "));
    match function.result {
        MathType::Real => format!("SAME(bits({typed}), {plain})\n"),
        MathType::Void => format!("SAME(({typed}, 0), ({plain}, 0))\n"),
        _ => format!("SAME({typed}, {plain})\n"),
    }
}

#[test]
fn the_header_works_on_each_compiler() {
    let folder = scratch("cpp/header");
    let real = math_functions().filter(|function| {
        function.standard_format.is_some()
            && !function.is_gccs_own()
            && !function.parameters.contains(&MathType::Complex)
    });
    fs::write(folder.join("functions.inc"), String::from_iter(real.map(comparison))).unwrap();
    for (compiler, flags) in [
        ("g++-12", "-std=c++17 -pedantic -O0"),
        ("g++-16", "-std=c++23 -pedantic -O1 -static-libstdc++"),
        ("clang++-22", "-std=c++17 -pedantic -O1"),
    ] {
        run(&mut program(compiler, flags, "c-tests/cpp/header.cpp", &folder));
    }
}

#[test]
fn a_view_with_a_stride_is_refused() {
    let folder = scratch("cpp/strides");
    for compiler in ["g++-12", "clang++-22"] {
        run(&mut program(
            compiler,
            "-std=c++17 -O0 -isystem /usr/include/eigen3",
            "c-tests/cpp/strides.cpp",
            &folder,
        ));
    }
}

/// The host need not have AVX512-BF16, since the code is only read.
#[test]
fn unoptimised_clang_passes_a_bfloat16_on_with_no_conversion() {
    let source = scratch("cpp/bits").join("pass.cpp");
    let converts = |clang: &str, body: &str| {
        let text = format!(
            "#include <halfrt.hpp>\nvoid other(__bf16);\nvoid use(__bf16 &x, char *text) {{ (void)text; {body}; }}"
        );
        fs::write(&source, text).unwrap();
        let mut compile = Compiler::named(clang).command();
        run(compile.args(["-std=c++17", "-O0", "-march=znver4", "-S", "-o-"]).arg(&source))
            .contains("vcvtneps2bf16")
    };
    let calls = "x = ceilbf16(x); x = fmabf16(x, x, x); x = modfbf16(x, &x); x = halfrt::pow(x, x); \
        x = halfrt::ldexp(x, 1); halfrt::to_chars(text, text + 9, x); halfrt::to_string(x)";
    for clang in ["clang++-19", "clang++-22"] {
        assert!(!converts(clang, calls) && converts(clang, "other(x)"), "{clang}");
    }
}

const TYPES: &str = "c-tests/cpp/types.cpp";

#[test]
fn the_types_work_on_each_compiler() {
    let folder = scratch("cpp/types");
    for (compiler, flags) in [
        ("clang++-14", "-std=c++17 -pedantic -O0"),
        ("clang++-14", "-std=c++17 -O1 -mf16c -fno-exceptions"),
        ("clang++-22", "-std=c++20 -pedantic -O1 -stdlib=libc++"),
        ("g++-12", "-std=gnu++17 -O1 -mf16c -fno-exceptions"),
        ("g++-16", "-std=c++23 -pedantic -O1 -static-libstdc++ -mf16c -frounding-math"),
    ] {
        run(&mut program(compiler, flags, TYPES, &folder));
    }
    let mut control = program("g++-12", "-std=c++17 -O0 -DCONTROL", TYPES, &folder);
    assert!(run_failing(&mut control).contains("0.0001f"));
}

#[test]
fn the_types_work_on_arm() {
    let program = scratch("cpp/arm").join("program");
    for (triple, compiler) in [
        (
            "aarch64-unknown-linux-gnu",
            "aarch64-linux-gnu-g++ -O2 -march=armv8.2-a+fp16 -fno-exceptions",
        ),
        ("armv7-unknown-linux-gnueabihf", "arm-linux-gnueabihf-g++ -O0"),
    ] {
        let mut link =
            Compiler::cross(&format!("{compiler} -std=c++17 -Wno-psabi -static")).command();
        run(link.arg(TYPES).arg(library::archive_for(triple, Abi::Auto)).arg("-o").arg(&program));
        run(&mut launch(&Testbed::find(triple).launcher(), &program));
    }
}

/// No C++ library is linked at all, so neither is iostream.
#[test]
fn the_types_work_in_a_bare_metal_image() {
    let image = scratch("cpp/bare").join("image");
    for (triple, flags) in
        [("thumbv6m-none-eabi", ""), ("thumbv7em-none-eabihf", "-mfp16-format=ieee")]
    {
        let testbed = Testbed::find(triple);
        let compiler = testbed.cc.replace("-ffreestanding", "");
        let flags = format!("{compiler} {flags} -std=c++17 -Os -DBARE -fno-exceptions");
        let object = Compiler::cross(&flags).compile(TYPES, &[], image.with_extension("o"));
        let mut link = testbed.cc("-nostdlib -Wl,--gc-sections").command();
        link.args(testbed.image_arguments()).arg(object);
        link.arg(library::archive_for(triple, Abi::Auto))
            .args(["-Wl,--defsym=abort=0", "-lc", "-lgcc", "-o"])
            .arg(&image);
        run(&mut link);
        run(&mut launch(&testbed.launcher(), &image));
    }
}

#[test]
fn a_call_that_would_narrow_or_misconvert_does_not_compile() {
    let source = scratch("cpp/refused").join("refused.cpp");
    for (call, complaint) in [
        ("halfrt::exp(1.0f)", "no matching function"),
        ("halfrt::pow(h[0], 2.0)", "no matching function"),
        ("halfrt::pown(h[0], 0.5)", "deleted function"),
        ("halfrt::ldexp(h[0], h[0])", "deleted function"),
        ("halfrt::convert(h, f, std::round_to_nearest)", "HALFRT_ROUND_ name"),
        ("halfrt::half::from_bits(1.5f)", "deleted function"),
        ("halfrt::half x = 1.5f", "conversion from 'float'"),
        ("halfrt::convert(h, h)", "no conversion between these"),
        ("halfrt::convert(h, u)", "no conversion between these"),
        ("halfrt::convert(f, h)", "destination first"),
    ] {
        let text = "#include <halfrt.hpp>\n#include <limits>\n_Float16 h[1]; uint16_t u[1]; const float f[1] = {};";
        fs::write(&source, format!("{text} void use() {{ {call}; }}")).unwrap();
        let log =
            run_failing(Compiler::named("g++-12").command().arg("-fsyntax-only").arg(&source));
        assert!(log.contains(complaint), "{call}: {log}");
    }
}

#[test]
fn memory_sanitizer_sees_what_was_written() {
    let folder = scratch("cpp/sanitized");
    let sanitized = |compiler, flags| {
        program(compiler, &format!("-fsanitize=memory {flags}"), "c-tests/cpp/sanitized.c", &folder)
    };
    run(&mut sanitized("clang-22", "-O0"));
    run(&mut sanitized("clang++-22", "-xc++"));
    assert!(run_failing(&mut sanitized("clang-22", "-DUNWRAPPED")).contains("== (6)' failed"));
}
