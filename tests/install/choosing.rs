//! How CMake chooses an archive, for each way in which a project gives its flags.

use crate::binding::CASTS;
use crate::sdk::{NAME, sdk};
use halfrt_test_kit::command::{root, run, run_failing, scratch};
use std::path::{Path, PathBuf};
use std::{fs, process::Command, sync::LazyLock};

const HOST: &str = "x86_64-unknown-linux-gnu";
const M0: &str = "thumbv6m-none-eabi";
const I586: &str = "i586-unknown-linux-gnu";
const I686: &str = "i686-unknown-linux-gnu";
const X86: &str = "-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=i686-linux-gnu-gcc";
const BARE: &str = "-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY";

static SDK: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = scratch("choosing/sdk dir");
    fs::write(folder.join("sdk.tar.gz"), sdk("choosing/build", &[HOST, M0, I586, I686])).unwrap();
    run(Command::new("tar").current_dir(&folder).args(["-xzf", "sdk.tar.gz"]));
    folder.join(NAME)
});

/// Configures a project that has the lines `before` and `after` it finds halfrt. Returns what it chose.
fn configure(folder: &Path, language: &str, [before, after]: [&str; 2], options: &str) -> String {
    let text = format!(
        "cmake_minimum_required(VERSION 3.13)\nproject(user {language})\n{before}
        find_package(halfrt REQUIRED)\nmessage(STATUS \"chose ${{halfrt_TARGET}}!\")\n{after}\n"
    );
    fs::write(folder.join("CMakeLists.txt"), text).unwrap();
    let mut cmake = Command::new("cmake");
    cmake.current_dir(folder).env("CMAKE_PREFIX_PATH", &*SDK).args(["-S.", "-Bout", "-GNinja"]);
    let printed = run(cmake.args(options.split_whitespace()));
    printed.split_once("chose ").unwrap().1.split_once('!').unwrap().0.into()
}

#[test]
fn it_follows_every_flag_that_comes_before() {
    let clang = format!("{BARE} -DCMAKE_C_COMPILER=clang-22");
    let release = format!(
        "{BARE} -DCMAKE_CXX_COMPILER=arm-none-eabi-g++ -DCMAKE_BUILD_TYPE=Release \
         -DCMAKE_CXX_FLAGS_RELEASE=-mcpu=cortex-m0"
    );
    let awkward = r#"file(WRITE ${CMAKE_BINARY_DIR}/inc/config.h "")
        include_directories(${CMAKE_BINARY_DIR}/inc not-made-yet)
        add_library(own INTERFACE)
        add_compile_definitions($<TARGET_PROPERTY:own,INTERFACE_COMPILE_DEFINITIONS>)
        add_compile_options("-ffile-prefix-map=/a b=." "-DF(x)=x" "SHELL:-include config.h")"#;
    for (language, before, options, triple) in [
        ("C", "", X86, I686),
        ("C", "add_compile_options($<$<COMPILE_LANGUAGE:C>:-march=pentium>)", X86, I586),
        ("C", "add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-march=pentium>)", X86, I686),
        ("C", "add_compile_options(--target=thumbv6m-none-eabi)", &clang, M0),
        ("CXX", "", &release, M0),
        ("C", "add_compile_options(-std=c99 -pedantic-errors -Wfatal-errors)", "", HOST),
        ("CXX", "set(CMAKE_CXX_STANDARD 98)", "", HOST),
        ("C", awkward, "", HOST),
    ] {
        let chosen = configure(&scratch("choosing/before"), language, [before, ""], options);
        assert_eq!(chosen, triple, "{before} {options}");
    }
}

#[test]
fn a_library_that_adds_sse2_is_right_or_stops_the_build() {
    for (options, triple) in [("", I686), ("-DCMAKE_C_FLAGS=-march=pentium", I586)] {
        let folder = scratch("choosing/after");
        fs::copy(root().join(CASTS), folder.join("casts.c")).unwrap();
        fs::write(folder.join("main.c"), "int casts(void);\nint main(void) { return casts(); }\n")
            .unwrap();
        let after = "add_library(casts casts.c)
            target_compile_options(casts PRIVATE -msse2 -DNAME=casts)
            target_link_libraries(casts halfrt::halfrt)
            add_executable(program main.c)
            target_link_libraries(program casts -static)";
        assert_eq!(configure(&folder, "C", ["", after], &format!("{X86} {options}")), triple);
        let mut build = Command::new("cmake");
        build.current_dir(&folder).args(["--build", "out"]);
        if triple == I686 {
            run(&mut build);
            run(Command::new("qemu-i386").arg(folder.join("out/program")));
        } else {
            assert!(run_failing(&mut build).contains("halfrt_is_for_i586"));
        }
    }
}
