//! Every `__builtin_*f16` and `__builtin_*f16b` of each compiler, and what it calls.

use halfrt_abi::{MathFunction, Routine};
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::{library, objects, toolchain::Compiler};
use std::{collections::BTreeSet, fs, path::Path, process::Command};

/// Whatever the builtin's type, one of these compiles.
const ARGUMENTS: [&str; 8] = ["", "x", "x, y", "x, y, z", "p", "x, p", "x, y, p", "x, p, p"];

/// The names among the strings of a compiler's own program, but for those of one CPU or language.
fn builtins(program: &Path) -> BTreeSet<String> {
    let strings = run(Command::new("strings").arg(program));
    let is_wanted = |name: &&str| {
        let stem = name
            .strip_prefix("__builtin_")
            .and_then(|rest| rest.strip_suffix("f16").or(rest.strip_suffix("f16b")));
        stem.is_some_and(|stem| !stem.trim_end_matches("_num").contains(['_', ' ']))
    };
    strings.lines().filter(is_wanted).map(String::from).collect()
}

/// The names that the compiler calls.
fn called(name: &str, program: &Path) -> Vec<String> {
    let (compiler, source) =
        (Compiler::named(name), scratch(&format!("builtins/{name}")).join("all.c"));
    let mut lines = Vec::new();
    for builtin in builtins(program) {
        lines.extend(ARGUMENTS.iter().enumerate().map(|(index, arguments)| {
            let parameters = "_Float16 x, _Float16 y, _Float16 z, void *p";
            format!(
                "void f{builtin}{index}({parameters}) {{ use(0, ({builtin}({arguments}), 0)); }}\n"
            )
        }));
    }
    let compile = |lines: &[String]| {
        fs::write(&source, format!("void use(int, ...);\n{}", lines.concat())).unwrap();
        let mut command = compiler.command();
        command.args(["-O0", "-Wno-error", "-Wno-unused", "-Werror=implicit-function-declaration"]);
        command.args(name.starts_with("clang").then_some("-ferror-limit=0"));
        output(command.arg("-c").arg(&source).arg("-o").arg(source.with_extension("o")))
    };
    let without_errors = |lines: Vec<String>| {
        let log = String::from_utf8(compile(&lines).stderr).unwrap();
        let errors = log.lines().filter(|line| line.contains(": error: "));
        let refused: BTreeSet<usize> =
            BTreeSet::from_iter(errors.filter_map(|line| line.split(':').nth(1)?.parse().ok()));
        Vec::from_iter(
            (2..).zip(lines).filter(|(number, _)| !refused.contains(number)).map(|(_, line)| line),
        )
    };
    // The first form also suits a builtin with no result. The second keeps a result alive.
    let with_results = Vec::from_iter(lines.iter().map(|line| line.replace(", 0));", "));")));
    let with_results = with_results.into_iter().map(|line| line.replacen("void f", "void g", 1));
    let mut lines = without_errors(lines.iter().cloned().chain(with_results).collect());
    // GCC reports an unknown builtin only once.
    while !compile(&lines).status.success() {
        let count = lines.len();
        lines = without_errors(lines);
        assert!(lines.len() < count, "{name} fails on no line");
    }
    let mut names = objects::undefined(&source.with_extension("o"));
    names.retain(|name| name.contains("f16") && Routine::find(name).is_none());
    names
}

#[test]
fn the_archive_has_all_that_the_builtins_call() {
    let defined = objects::indexed(&library::archive("ABI=auto"));
    let cc1 = |name| run(Compiler::named(name).command().arg("-print-prog-name=cc1"));
    let libclang = run(Command::new("llvm-config-22").arg("--libdir")).trim().to_owned()
        + "/libclang-cpp.so.22.1";
    for (name, program, at_least) in
        [("gcc-12", cc1("gcc-12"), 12), ("gcc-16", cc1("gcc-16"), 83), ("clang-22", libclang, 22)]
    {
        let mut names = called(name, Path::new(program.trim()));
        assert!(names.len() >= at_least, "{name} calls only {names:?}");
        names.retain(|name| !defined.contains(name) || MathFunction::find(name).is_none());
        assert_eq!(names, [""; 0], "{name}");
    }
}
