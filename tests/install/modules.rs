//! C++20 module units, which must start with their declaration.

use crate::build_systems::{prefix, project};
use halfrt_test_kit::command::{output, root, run, run_failing, scratch};
use halfrt_test_kit::library::pkg_config;
use halfrt_test_kit::toolchain::{Compiler, locate, toolchains};
use halfrt_test_kit::{library::archive, objects};
use std::{path::Path, process::Command};

fn source(name: &str) -> String {
    root().join("c-tests/modules").join(name).display().to_string()
}

/// Whether the program is right, and took the widening from halfrt. The objects of the two module units
/// show whom they call.
fn is_bound(folder: &Path, objects: [&str; 2]) -> bool {
    let calls_variant = |name: &str| {
        let names = objects::undefined(&folder.join(name));
        names.iter().any(|name| name.starts_with("halfrt_") && name.ends_with("__extendbfsf2"))
    };
    output(&mut Command::new(folder.join("program"))).status.success()
        && objects.into_iter().all(calls_variant)
}

#[test]
fn cmake_builds_them_with_no_step_by_the_user() {
    for (compiler, strict) in [("g++-16", "-fsignaling-nans"), ("clang++-22", "-ftrapping-math")] {
        // The first is the control, in which only the module's own library is built.
        for library in ["", "halfrt::halfrt"] {
            let text = format!(
                "cmake_minimum_required(VERSION 3.28)
                project(modules CXX)
                set(CMAKE_CXX_STANDARD 20)
                find_package(halfrt REQUIRED)
                add_compile_options({strict} -Wall -Werror -fshort-wchar)
                add_library(widen {})
                target_sources(widen PUBLIC FILE_SET CXX_MODULES BASE_DIRS {} FILES {})
                target_link_libraries(widen PRIVATE {library})
                add_executable(program {})
                target_link_libraries(program widen)",
                source("widen.cpp"),
                source(""),
                source("widen.cppm"),
                source("main.cpp"),
            );
            let folder = project("modules", "CMakeLists.txt", &text);
            let cmake = || {
                let mut cmake = Command::new(toolchains().join("cmake-4/bin/cmake"));
                cmake
                    .current_dir(&folder)
                    .env("CMAKE_PREFIX_PATH", prefix())
                    .env("CXX", locate(compiler));
                cmake
            };
            run(cmake().args(["-S.", "-Bout", "-GNinja"]));
            run(cmake().args(["--build", "out", "--target", "widen"]));
            if library.is_empty() {
                continue;
            }
            run(cmake().args(["--build", "out"]));
            let objects = ["widen.cppm", "widen.cpp"]
                .map(|name| format!("CMakeFiles/widen.dir{}.o", source(name)));
            assert!(
                is_bound(&folder.join("out"), objects.each_ref().map(String::as_str)),
                "{compiler}"
            );
        }
    }
}

#[test]
fn pkg_config_serves_gcc_as_it_is_and_clang_with_bitcode() {
    let (archive, folder) = (archive("ABI=auto"), scratch("modules"));
    let command = |compiler: &str, words: &str| {
        let mut cc = Compiler::cross(&format!("{compiler} -std=c++20")).command();
        cc.current_dir(&folder).args(pkg_config(&archive, "--cflags")).args(words.split(' '));
        cc
    };
    let builds = |compiler: &str, writing: &str, reading: &str| {
        run(command(compiler, &format!("{writing} -c -o interface.o")).arg(source("widen.cppm")));
        run(command(compiler, &format!("{reading} -c -o unit.o")).arg(source("widen.cpp")));
        let mut link = command(compiler, &format!("interface.o unit.o {reading} -o program"));
        run(link.arg(source("main.cpp")).args(pkg_config(&archive, "--libs")));
        is_bound(&folder, ["interface.o", "unit.o"])
    };
    assert!(builds("g++-16 -fmodules -fsignaling-nans -pedantic", "-xc++", "-O2"));

    let clang = "clang++-22 -ftrapping-math";
    let (writing, reading) = ("-fmodule-output=widen.pcm", "-fmodule-file=widen=widen.pcm");
    // Without the cure the unit does not compile, so it is never wrong.
    run_failing(command(clang, "-fsyntax-only").arg(source("widen.cppm")));
    run(&mut command(clang, "-c -emit-llvm -xc++ /dev/null -o halfrt.bc"));
    let cure = "-DHALFRT_BOUND_BY_BITCODE -Xclang -mlink-bitcode-file -Xclang halfrt.bc";
    assert!(builds(&format!("{clang} {cure}"), writing, reading));
}
