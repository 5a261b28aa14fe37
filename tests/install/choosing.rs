//! How CMake chooses an archive, for each way in which a project gives its flags.

use crate::sdk::{NAME, sdk};
use halfrt_test_kit::command::{output, run, scratch};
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
        ("C", "", X86, I586),
        ("C", "add_compile_options($<$<COMPILE_LANGUAGE:C>:-msse2>)", X86, I686),
        ("C", "add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-msse2>)", X86, I586),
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
fn a_later_flag_that_changes_the_convention_stops_the_build() {
    let folder = scratch("choosing/after");
    fs::write(folder.join("empty.c"), "int main(void) { return 0; }\n").unwrap();
    let after = "link_libraries(halfrt::halfrt)
        add_executable(plain empty.c)
        add_executable(sse2 empty.c)
        target_compile_options(sse2 PRIVATE -msse2)";
    assert_eq!(configure(&folder, "C", ["", after], X86), I586);
    let build = |target| {
        let mut cmake = Command::new("cmake");
        cmake.current_dir(&folder).args(["--build", "out", "--target", target]);
        cmake
    };
    run(&mut build("plain"));
    let failed = output(&mut build("sse2"));
    assert!(!failed.status.success());
    assert!(String::from_utf8_lossy(&failed.stdout).contains("another float ABI"));
}
