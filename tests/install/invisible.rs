//! A file that has no use for halves does not notice the forced header.

use crate::binding::{WINDOWS, with_flags};

use halfrt_abi::Abi;
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::library::{archive, archive_for, pkg_config};
use halfrt_test_kit::objects;
use halfrt_test_kit::toolchain::locate;
use std::{collections::BTreeSet, fs, path::Path, process::Command};

const NO_HALVES: &str = "c-tests/binding/no_halves.c";

/// What the flags leave in the preprocessed text of an empty file.
fn left(compiler: &str, archive: &Path) -> String {
    let language = if compiler.contains("++") { "-xc++" } else { "-xc" };
    run(with_flags(compiler, archive).args(["-E", "-P", language, "/dev/null"])).trim().into()
}

#[test]
fn the_header_leaves_little_or_nothing() {
    let host = archive("ABI=auto");
    let aarch64 = archive_for("aarch64-unknown-linux-gnu", Abi::Auto);
    for (compiler, archive) in
        [("clang-14", &host), ("clang-15", &host), ("aarch64-linux-gnu-gcc", &aarch64)]
    {
        assert_eq!(left(compiler, archive), "", "{compiler}");
    }
    for compiler in
        ["gcc-12", "g++", "gcc-16", "g++-16", "g++-16 -fmodules", "clang-19", "clang++-22"]
    {
        for flag in ["", "-mgeneral-regs-only"] {
            let text = left(&format!("{compiler} {flag}"), &host);
            assert!(text.len() <= 400, "{compiler} {flag}: {text}");
        }
    }
}

/// The identifiers outside strings that a program may define as macros.
fn unreserved(text: &str) -> BTreeSet<&str> {
    let keywords = "char const double extern float int long noexcept pragma redefine_extname sizeof static void";
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut is_quoted = false;
    let mut words = BTreeSet::new();
    for part in text.split("\\\"") {
        for (index, piece) in part.split('"').enumerate() {
            is_quoted ^= index > 0;
            words.extend(piece.split(|c| !is_word(c)).filter(|_| !is_quoted));
        }
    }
    words.retain(|word| {
        word.starts_with(char::is_alphabetic) && !keywords.split(' ').any(|one| one == *word)
    });
    words
}

#[test]
fn no_macro_of_a_users_upsets_the_header() {
    assert_eq!(unreserved(r#"void emit(int __x) { __asm__("a \"b\" c"); }"#), ["emit"].into());
    let windows = archive_for(WINDOWS, Abi::Auto);
    let mut builds = vec![
        (&windows, "x86_64-w64-mingw32-gcc"),
        (&windows, "clang-19 --target=x86_64-w64-windows-gnu"),
    ];
    let hosts = ["ABI=auto", "ABI=int"].map(archive);
    for compiler in ["gcc-12", "g++-16", "clang-22", "clang-22 -mno-sse2"] {
        builds.extend(hosts.iter().map(|archive| (archive, compiler)));
    }
    for (archive, compiler) in builds {
        // Each such name that is left must go away once it is a macro. Qt defines `emit`.
        let text = left(compiler, archive);
        let names = unreserved(&text).into_iter().filter(|name| !name.starts_with("halfrt_"));
        let macros = String::from_iter(
            names.chain(["emit", "name", "unused"]).map(|name| format!(" -D{name}=@")),
        );
        let compiler = format!("{compiler}{macros}");
        assert!(!left(&compiler, archive).contains('@'), "{compiler}");
        run(with_flags(&compiler, archive).args(["-fsyntax-only", "-xc", "/dev/null"]));
    }
}

#[test]
fn every_warning_of_clangs_is_clean() {
    let source = scratch("invisible/warnings").join("main.c");
    fs::write(&source, "#include <math.h>\nint main(void) { return 0; }\n").unwrap();
    let firmware = archive_for("thumbv6m-none-eabi", Abi::Auto);
    let hosts = ["ABI=auto", "ABI=int"].map(archive);
    for clang in ["clang-14", "clang-15", "clang-19", "clang-22"] {
        let bare = "--target=thumbv6m-none-eabi -isystem /usr/include/newlib";
        let builds =
            hosts.iter().flat_map(|host| [(host, "-xc"), (host, "-xc++"), (host, "-mno-sse2")]);
        for (archive, flags) in builds.chain([(&firmware, bare)]) {
            let compiler = format!("{clang} {flags} -Weverything -fsyntax-only");
            run(with_flags(&compiler, archive).arg(&source));
        }
    }
}

#[test]
fn autoconfs_searches_of_preprocessed_text_give_the_same_answers() {
    let folder = scratch("invisible/autoconf");
    let words = [
        "yes", "no", "error", "emit", "exp", "log", "sqrt", "round", "static", "inline", "void",
        "struct",
    ];
    let probe = |word| format!("AC_EGREP_CPP([{word}], [], [echo found {word}])\n");
    let probes = String::from_iter(words.map(probe))
        + "AC_EGREP_CPP([present], [present], [echo found present])\n";
    fs::write(
        folder.join("configure.ac"),
        format!("AC_INIT([probe], [1])\nAC_PROG_CC\nAC_PROG_CPP\nAC_PROG_EGREP\n{probes}"),
    )
    .unwrap();
    run(Command::new("autoconf").current_dir(&folder));
    let flags = pkg_config(&archive("ABI=auto"), "--cflags").join(" ");
    for compiler in ["gcc-12", "gcc-16", "clang-22"] {
        let [plain, bound] = ["", &flags].map(|flags| {
            let mut configure = Command::new(folder.join("configure"));
            configure.current_dir(&folder).env("CC", locate(compiler)).env("CPPFLAGS", flags);
            run(configure.arg("--quiet"))
        });
        assert!(plain.contains("found present"));
        assert_eq!(bound, plain, "{compiler}");
    }
}

#[test]
fn a_file_without_halves_builds_as_before_and_pays_nothing() {
    let folder = scratch("invisible/objects");
    let (assembly, object) = (folder.join("empty.S"), folder.join("object.o"));
    fs::write(&assembly, ".globl main\nmain: ret\n.section .note.GNU-stack,\"\"\n").unwrap();
    for archive in ["ABI=auto", "ABI=int"].map(archive) {
        for compiler in ["gcc-12", "gcc-16", "clang-14", "clang-22"] {
            for (language, source) in [
                ("-xc -std=c89", NO_HALVES),
                (
                    "-xc -std=c2x -Wundef -Wstrict-prototypes -Wmissing-prototypes -Wredundant-decls",
                    NO_HALVES,
                ),
                ("-xc++ -std=c++98", NO_HALVES),
                ("-xc++ -std=c++20 -Wold-style-cast -Wshadow", NO_HALVES),
                ("-xassembler-with-cpp", assembly.to_str().unwrap()),
            ] {
                let compiler = format!("{compiler} {language} -pedantic");
                let [bound, plain] =
                    [&compiler, &format!("{compiler} -DHALFRT_NO_BINDING")].map(|compiler| {
                        run(with_flags(compiler, &archive).args(["-c", source, "-o"]).arg(&object));
                        (run(Command::new("size").arg(&object)), objects::defined(&object))
                    });
                // GCC's guard against LTO is an empty function, which `auto` does not need.
                if archive.to_string_lossy().contains("auto") {
                    assert_eq!(bound, plain, "{compiler}");
                }
            }
        }
    }
}
