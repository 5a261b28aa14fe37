//! What `halfrt_math.h` defines itself: the inline calls on x86-64, and the functions for `__bf16`.

use halfrt_abi::{Abi, Type};
use halfrt_test_kit::case::{in_every_mode, mismatch};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::math::{self, Route};
use halfrt_test_kit::{
    library, objects, probe::Probe, testbed::Testbed, testbeds::TESTBEDS, toolchain::Compiler,
};
use halfrt_test_kit::{probe::launch, testbed::HOST};
use std::{fs, path::Path, process::Command};

#[test]
fn its_functions_agree_with_the_plain_forms() {
    let (half, both) = ([Type::F16].as_slice(), [Type::F16, Type::Bf16].as_slice());
    for (name, formats) in [("gcc-12", half), ("gcc-16", both), ("clang-22", both)] {
        let callers =
            math::on_routes(&Vec::from_iter(formats.iter().copied().map(Route::InHeader)));
        let object = math::compile(&Compiler::named(name), &format!("header-{name}"), &callers);
        let probe =
            Probe::link(&format!("math-header-{name}"), &library::archive("ABI=auto"), &[object]);
        let jobs = Vec::from_iter(callers.into_iter().map(|(route, function)| {
            (route, function, in_every_mode(&math::inputs(route.format(&function), 50)))
        }));
        let got = math::run(
            &probe,
            jobs.iter().map(|(route, function, calls)| (*route, function, calls)),
        );
        for (((route, function, calls), got), right) in
            jobs.iter().zip(got).zip(math::on_host(&jobs))
        {
            assert_eq!(mismatch(calls, &got, &right), None, "{name}, {}", route.caller(function));
        }
    }
}

#[test]
fn a_call_takes_the_plain_form_and_an_address_the_standard_name() {
    let source = scratch("math/inline").join("calls.c");
    let text = "#include <halfrt_math.h>
        void loop(_Float16 *b, const _Float16 *a, int n) { for (int i = 0; i < n; i++) b[i] = expf16(a[i]); }
        _Float16 (*pointer)(_Float16) = logf16;";
    fs::write(&source, text).unwrap();
    for (name, language) in
        [("gcc-12", "-xc"), ("g++-16", "-xc++"), ("clang-15", "-xc"), ("clang-22", "-xc++")]
    {
        let object = source.with_extension("o");
        run(Compiler::named(name)
            .command()
            .args([language, "-c"])
            .arg(&source)
            .arg("-o")
            .arg(&object));
        let mut names = objects::undefined(&object);
        names.sort();
        assert_eq!(names, ["halfrt_f16_exp", "logf16"], "{name}");
    }
}

#[test]
fn a_call_rounds_in_the_mode_of_its_moment() {
    let program = scratch("math/modes").join("program");
    let is_right = |testbed: &Testbed, compiler: Compiler| {
        let mut link = compiler.command();
        link.arg("c-tests/math/modes.c").arg(library::archive_for(testbed.triple, Abi::Auto));
        run(link.args(["-lm", "-o"]).arg(&program));
        output(&mut launch(&testbed.launcher(), &program)).status.success()
    };
    let aarch64 = Testbed::find("aarch64-unknown-linux-gnu");
    for flags in ["-O0", "-O2", "-O2 -frounding-math", "-O2 -flto", "-O2 -DHALFRT_NO_INLINE_MATH"] {
        assert!(is_right(aarch64, aarch64.cc(flags)), "{flags}");
        for name in ["gcc-12", "gcc-16", "clang-22"] {
            let compiler = Compiler::named(name)
                .with_flags(&flags.replace("-flto", if name == "clang-22" { "" } else { "-flto" }));
            assert!(is_right(HOST, compiler), "{name} {flags}");
        }
    }
    assert!(!is_right(aarch64, aarch64.cc("-frounding-math -DCONTROL")));
}

#[test]
fn it_leaves_a_users_names_alone() {
    let source = scratch("math/names").join("names.c");
    let names = "int a, b, c, from, to;\n#define result 1\n#include <halfrt_math.h>\n";
    let own = "#define HALFRT_NO_INLINE_MATH\n#include <halfrt_math.h>\n_Float16 expf16(_Float16 x) noexcept { return x; }\n";
    for (text, name, language) in
        [(names, "gcc-16", "-xc"), (names, "clang-22", "-xc"), (own, "clang-22", "-xc++")]
    {
        fs::write(&source, text).unwrap();
        run(Compiler::named(name)
            .command()
            .args([language, "-Wshadow", "-fsyntax-only"])
            .arg(&source));
    }
}

#[test]
fn gccs_own_name_for_bfloat16_works() {
    let (archive, source) = (library::archive("ABI=auto"), scratch("math/f16b").join("next.c"));
    let text = "volatile __bf16 one = 1, two = 2;
        int main(void) { return __builtin_nextafterf16b(one, two) != 1.0078125f; }";
    fs::write(&source, text).unwrap();
    let (mut link, program) = (Compiler::named("gcc-16").command(), source.with_extension(""));
    Compiler::link_proving(
        link.arg(&source).arg(&archive).arg("-o").arg(&program),
        &archive,
        &["__builtin_nextafterf16b"],
    );
    run(&mut Command::new(program));
}

/// Each compiler must accept the header, and have its functions for `__bf16` just if it has that type.
#[test]
fn it_knows_which_compilers_have_bf16() {
    let folder = scratch("math/has-bf16");
    let [has_type, has_functions] = [
        ("type.c", "__bf16 same(__bf16 a); __bf16 same(__bf16 a) { return a; }"),
        ("functions.c", "#include <halfrt_math.h>\n#ifndef HALFRT_HAS_BF16\n#pragma message \"no functions\"\n#endif\n"),
    ]
    .map(|(name, text)| {
        fs::write(folder.join(name), text).unwrap();
        folder.join(name)
    });
    let mut testbeds = Vec::from_iter(TESTBEDS);
    testbeds
        .dedup_by_key(|testbed| (testbed.target().facts.arch, testbed.target().facts.float_abi));
    let clangs = |testbed: &Testbed| [14, 15, 19, 22].map(|major| testbed.clang(major));
    let mut compilers =
        Vec::from_iter(testbeds.into_iter().flat_map(clangs).map(|clang| (clang, "-xc")));
    for triple in
        ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf"]
    {
        let testbed = Testbed::find(triple);
        compilers.extend(
            ["-xc", "-xc++"].map(|language| (testbed.cc(testbed.gcc_half.unwrap()), language)),
        );
    }
    for (compiler, language) in compilers {
        let check = |source: &Path| {
            let mut command = compiler.command();
            command.args([language, "-ffreestanding", "-fsyntax-only"]).arg(source);
            command
        };
        // An old Clang does not know every target.
        if output(&mut check(Path::new("/dev/null"))).status.success() {
            let (mut command, is_expected) =
                (check(&has_functions), output(&mut check(&has_type)).status.success());
            let result = output(&mut command);
            let log = String::from_utf8_lossy(&result.stderr);
            assert!(
                result.status.success() && log.contains("no functions") != is_expected,
                "{command:?}: {log}"
            );
        }
    }
}
