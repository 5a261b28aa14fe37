//! Whose definitions a C program gets.

use crate::binding::{CASTS, LLD, MINGW, WINDOWS};
use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, run, run_logged, scratch};
use halfrt_test_kit::library::pkg_config;
use halfrt_test_kit::probe::launch;
use halfrt_test_kit::{firmware, library, objects, testbed::Testbed, toolchain::Compiler};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// Each of these is called by c-tests/x86_64/served.c, whichever compiler builds it.
pub const CALLED: &[&str] =
    &["__extendhfsf2", "__truncsfhf2", "__truncdfhf2", "__fixhfti", "__floattihf"];

pub const LINKERS: [&str; 4] = ["-fuse-ld=bfd", "-fuse-ld=gold", "-fuse-ld=lld", "-fuse-ld=mold"];

/// Every combination of linker, order, LTO and static linking, as complete link commands.
fn links(compiler: &str, folder: &Path, libs: &[String]) -> Vec<Command> {
    let cc = Compiler::named(compiler);
    let mut links = Vec::new();
    for lto in ["-fno-lto", "-flto"] {
        // lld cannot read GCC's bytecode, and uses the machine code beside it.
        let fat = if compiler.starts_with('g') { "-ffat-lto-objects" } else { lto };
        let object =
            cc.compile("c-tests/x86_64/served.c", &[lto, fat], folder.join(format!("{lto}.o")));
        for linker in LINKERS {
            for (kind, is_before) in
                [("-static", true), ("-static", false), ("-pie", true), ("-pie", false)]
            {
                let mut link = cc.command();
                link.args(["-B/usr/lib/llvm-22/bin", lto, linker, kind, "-o"])
                    .arg(folder.join("program"));
                if is_before {
                    link.args(libs).arg(&object)
                } else {
                    link.arg(&object).args(libs)
                };
                links.push(link);
            }
        }
    }
    links
}

#[test]
fn pkg_config_flags_win_in_every_kind_of_link() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("links"));
    let words = pkg_config(&archive, "--libs");
    assert!(
        words.len() <= 3 && words.iter().all(|word| ["-L", "-l"].contains(&&word[..2])),
        "{words:?}"
    );
    for compiler in ["gcc-12", "g++", "clang-22"] {
        for mut link in links(compiler, &folder, &pkg_config(&archive, "--libs")) {
            Compiler::link_proving(&mut link, &archive, CALLED);
            run(&mut Command::new(folder.join("program")));
        }
    }
}

#[test]
fn control_the_bare_archive_loses_some_of_those_links() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("bare-links"));
    let loses = |mut link: Command| {
        !run(link.arg("-Wl,--trace-symbol=__truncsfhf2")).contains("libhalfrt.a(")
    };
    assert!(links("gcc-12", &folder, &[archive.display().to_string()]).into_iter().any(loses));
}

#[test]
fn a_users_shared_library_exports_no_name_of_ours() {
    let (archive, folder) = (library::archive("ABI=auto"), scratch("user-library"));
    let (ours, theirs) = (folder.join("libours.so"), folder.join("libtheirs.so"));
    let link = |flags: &[&str], output: &Path| {
        let mut link = Compiler::named("g++").command();
        link.arg("c-tests/x86_64/served.c").args(flags).arg("-o").arg(output);
        link
    };
    let libs = pkg_config(&archive, "--libs");
    for linker in LINKERS {
        let mut library = link(&["-shared", "-B/usr/lib/llvm-22/bin", linker], &ours);
        Compiler::link_proving(library.args(&libs), &archive, CALLED);
        let mut names = objects::exported(&ours);
        // gold exports these from every library.
        names.retain(|name| !["__bss_start", "_edata", "_end"].contains(&&**name));
        assert_eq!(names, ["main"]);
    }
    // A program's hidden names must not upset a library that takes them from libgcc_s.
    run(&mut link(&["-shared"], &theirs));
    run(link(&["-Wl,--no-as-needed"], &folder.join("program")).arg(&theirs).args(&libs));
    run(&mut Command::new(folder.join("program")));
}

#[test]
fn a_mingw_dll_and_its_program_can_both_use_the_flags() {
    let folder = scratch("user-dll");
    let archive = library::archive_for(WINDOWS, Abi::Auto);
    let (dll, program) = (folder.join("libother.dll"), folder.join("program.exe"));
    let flags = ["--cflags", "--libs"].map(|option| pkg_config(&archive, option)).concat();
    let libgcc = Compiler::cross(MINGW).runtime(&[]).with_file_name("");
    let clang = format!("clang-22 --target=x86_64-w64-windows-gnu {LLD} -L{}", libgcc.display());
    // The first row is the control, with no halfrt.
    for (compiler, flags) in [(MINGW, &[][..]), (MINGW, &flags), (&clang, &flags)] {
        let link = |words: &[&str], output: &Path| {
            let mut link = Compiler::cross(compiler).command();
            link.arg(CASTS).args(words).arg("-o").arg(output);
            link
        };
        run(link(&["-shared", "-DNAME=other"], &dll).args(flags));
        assert_eq!(objects::exported_by_dll(&dll), ["other"], "{compiler}");
        run(link(&["-DOPPONENT=other"], &program).arg(&dll).args(flags));
        run_logged(&mut launch("wine", &program), &folder);
    }
}

#[test]
fn the_linker_collects_what_the_flags_load_and_nothing_calls() {
    let (archive, output) = (library::archive("ABI=auto"), scratch("collected").join("output"));
    let (bare, flags) = ([archive.display().to_string()], pkg_config(&archive, "--libs"));
    for (linker, kind) in
        LINKERS.into_iter().flat_map(|linker| [(linker, "-shared"), (linker, "-pie")])
    {
        let size = |libraries: &[String], collecting| {
            let mut link = Compiler::named("gcc-12").command();
            link.args(["-B/usr/lib/llvm-22/bin", linker, kind, "-s", collecting, CASTS]);
            // gold keeps every name that a shared library in the link defines too.
            link.args(linker.ends_with("gold").then_some("-static-libgcc"));
            run(link.args(libraries).arg("-o").arg(&output));
            fs::metadata(&output).unwrap().len()
        };
        let least = size(&bare, "-Wl,--gc-sections");
        assert!(size(&flags, "-Wl,--gc-sections") <= least + 2048, "{linker} {kind}");
        // The control.
        assert!(size(&flags, "-Wl,--no-gc-sections") > least + 2048);
    }
}

#[test]
fn a_users_own_routine_is_no_duplicate() {
    let program = scratch("own-routine").join("program");
    let mut link = Compiler::host().command();
    run(link
        .arg("c-tests/x86_64/own_routine.c")
        .arg(library::archive("ABI=auto"))
        .arg("-o")
        .arg(&program));
    run(&mut Command::new(program));
}

#[test]
fn firmware_pays_only_for_what_it_calls() {
    let testbed = Testbed::find("thumbv6m-none-eabi");
    let (archive, image) =
        (library::archive_for(testbed.triple, Abi::Auto), scratch("pc-firmware").join("image"));
    let mut link = testbed.cc("-mfp16-format=ieee -nostartfiles").command();
    link.args(testbed.image_arguments()).arg("examples/firmware/main.c");
    link.args(pkg_config(&archive, "--libs")).args(["-Wl,--gc-sections", "-o"]).arg(&image);
    let called = ["__gnu_d2h_ieee", "__gnu_f2h_ieee", "__gnu_h2f_ieee"];
    Compiler::link_proving(&mut link, &archive, &called);
    let mut names = objects::all_names(&image);
    names.retain(|name| objects::is_16_bit_routine(name) || name.starts_with("halfrt_"));
    names.sort();
    assert_eq!(names, called);

    // With nothing collected, the flags cost no more than libgcc's member does.
    let flash = |libs: &[String]| {
        let mut link = testbed.cc("-mfp16-format=ieee -nostartfiles").command();
        run(link
            .args(testbed.image_arguments())
            .arg("examples/firmware/main.c")
            .args(libs)
            .arg("-o")
            .arg(&image));
        firmware::footprint(&image).flash
    };
    assert!(
        flash(&pkg_config(&archive, "--libs")) < flash(&[archive.display().to_string()]) + 1024
    );
}

fn awkward_install(name: &str) -> PathBuf {
    let prefix = scratch(name).join("it's a \"half\" #1");
    run(library::make(&library::build_folder(library::SHARED))
        .env("PREFIX", &prefix)
        .arg("install-lib"));
    prefix
}

#[test]
fn pkg_config_and_cmake_serve_a_prefix_with_spaces() {
    let prefix = awkward_install("spaces");
    let (archive, program) = (prefix.join("lib/libhalfrt.a"), prefix.with_file_name("demo"));
    let mut link = Command::new("gcc-12");
    link.args(pkg_config(&archive, "--cflags")).args(pkg_config(&archive, "--libs"));
    link.args(["examples/demo.c", "-lm", "-o"]).arg(&program);
    Compiler::link_proving(&mut link, &archive, &CALLED[..3]);
    run(&mut Command::new(program));

    // The CMake package also survives a move.
    let (moved, build) = (prefix.with_file_name("half rt"), prefix.with_file_name("cmake build"));
    fs::rename(&prefix, &moved).unwrap();
    let flags = "-DCMAKE_C_FLAGS=-O2 -flto -fuse-ld=gold -Wl,--trace-symbol=__truncdfhf2";
    run(Command::new("cmake")
        .env("CMAKE_PREFIX_PATH", &moved)
        .args(["-Sexamples/cmake", flags, "-B"])
        .arg(&build));
    let trace = run(Command::new("cmake").arg("--build").arg(&build));
    assert!(trace.contains("half rt/lib/libhalfrt.a(truncdfhf2.o): definition of"), "{trace}");
    run(&mut Command::new(build.join("demo")));
}

#[test]
fn preloading_takes_over_a_cpp_programs_calls() {
    let preload = library::archive("ABI=auto").with_file_name("libhalfrt_preload.so");
    let program = scratch("preload").join("program");
    run(Compiler::named("g++").command().args(["examples/preload.cpp", "-o"]).arg(&program));
    let checksums = [(Path::new(""), "libgcc_s.so.1"), (&preload, "libhalfrt_preload.so")].map(
        |(preload, provider)| {
            let ran = output(
                Command::new(&program).env("LD_PRELOAD", preload).env("LD_DEBUG", "bindings"),
            );
            let log = String::from_utf8(ran.stderr).unwrap();
            for name in &CALLED[..2] {
                assert!(log.contains(&format!("{provider} [0]: normal symbol `{name}'")), "{name}");
            }
            assert!(ran.status.success());
            String::from_utf8(ran.stdout).unwrap().split(' ').next().unwrap().to_owned()
        },
    );
    assert_eq!(checksums[0], checksums[1]);
}
