//! CMake and Meson, as they find halfrt.

use crate::binding::{CASTS, LLD};
use halfrt_test_kit::command::{output, root, run, scratch};
use halfrt_test_kit::library::pkg_config;
use halfrt_test_kit::{library, objects, toolchain::toolchains};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

pub fn prefix() -> PathBuf {
    library::archive("ABI=auto").ancestors().nth(2).unwrap().to_owned()
}

/// A folder with a build file and two programs: demo.c, and served.c, which also builds without halfrt.
pub fn project(name: &str, file: &str, text: &str) -> PathBuf {
    let folder = scratch(&format!("projects/{name}"));
    fs::copy(root().join("examples/demo.c"), folder.join("demo.c")).unwrap();
    fs::copy(root().join("c-tests/x86_64/served.c"), folder.join("served.c")).unwrap();
    fs::write(folder.join(file), text).unwrap();
    folder
}

pub fn tool(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut tool = Command::new(program.as_ref());
    tool.current_dir(folder).env("CMAKE_PREFIX_PATH", prefix());
    tool
}

pub fn cmake_project(name: &str, body: &str) -> PathBuf {
    project(
        name,
        "CMakeLists.txt",
        &format!("cmake_minimum_required(VERSION 3.19)\nproject(demo C)\n{body}\n"),
    )
}

pub fn runs_on_halfrt(program: &Path) {
    run(&mut Command::new(program));
    let marks = run(Command::new("readelf").args(["-p", ".comment"]).arg(program));
    assert!(marks.contains("halfrt ABI=auto __truncdfhf2"), "{marks}");
}

/// Under this setting the demo is right only if its compiler got the binding header.
fn needing_binding(mut tool: Command) -> Command {
    let prefix = library::archive("ABI=int").ancestors().nth(2).unwrap().to_owned();
    tool.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")).env("CMAKE_PREFIX_PATH", prefix);
    tool
}

#[test]
fn cmake_binds_beside_precompiled_headers_and_assembly() {
    let by_pkg_config = "find_package(PkgConfig)\npkg_check_modules(HALFRT IMPORTED_TARGET halfrt)";
    for (finding, name) in
        [("find_package(halfrt)", "halfrt::halfrt"), (by_pkg_config, "PkgConfig::HALFRT")]
    {
        for compiler in ["gcc-12", "clang-22"] {
            let body = format!(
                "enable_language(ASM)\n{finding}
                add_executable(demo demo.c empty.S)
                target_compile_options(demo PRIVATE -Werror)
                target_precompile_headers(demo PRIVATE $<$<COMPILE_LANGUAGE:C>:<stdio.h$<ANGLE-R>>)
                target_link_libraries(demo {name} m)"
            );
            let folder = cmake_project("binding", &body);
            fs::write(folder.join("empty.S"), ".section .note.GNU-stack,\"\"\n").unwrap();
            run(needing_binding(tool("cmake", &folder)).env("CC", compiler).args(["-S.", "-Bout"]));
            run(tool("cmake", &folder).args(["--build", "out"]));
            run(&mut Command::new(folder.join("out/demo")));
        }
    }
}

#[test]
fn under_cmake_gcc_still_uses_a_precompiled_header() {
    for library in ["", "halfrt::halfrt"] {
        let body = format!(
            "find_package(halfrt)
            add_library(common INTERFACE)
            target_precompile_headers(common INTERFACE <stdio.h>)
            foreach(name own inherited reused)
                add_executable(${{name}} served.c)
                target_compile_options(${{name}} PRIVATE -H)
                target_link_libraries(${{name}} {library} m)
            endforeach()
            target_precompile_headers(own PRIVATE <stdio.h>)
            target_link_libraries(inherited common)
            target_precompile_headers(reused REUSE_FROM own)"
        );
        let folder = cmake_project("precompiled", &body);
        run(needing_binding(tool("cmake", &folder))
            .env("CC", "gcc-12")
            .args(["-S.", "-Bout", "-GNinja"]));
        // -H marks a precompiled header that is used with an exclamation mark.
        let printed = run(tool("ninja", &folder).arg("-Cout"));
        assert_eq!(printed.lines().filter(|line| line.starts_with("! ")).count(), 3, "{library}");
        for name in ["own", "inherited", "reused"] {
            run(&mut Command::new(folder.join("out").join(name)));
        }
    }
}

#[test]
fn cmake_keeps_halfrt_behind_every_kind_of_library() {
    let text = "cmake_minimum_required(VERSION 3.15)
        project(demo C)
        add_subdirectory(inner)
        add_library(gathered STATIC $<TARGET_OBJECTS:objects>)
        add_library(passed INTERFACE)
        target_sources(passed INTERFACE $<TARGET_OBJECTS:objects>)
        foreach(name private objects gathered passed unaware)
            add_executable(by_${name} empty.c)
            target_link_libraries(by_${name} ${name} m)
        endforeach()
        add_executable(by_expression $<TARGET_OBJECTS:objects>)
        target_link_libraries(by_expression m)";
    let inner = "find_package(halfrt REQUIRED)
        add_library(private STATIC ../served.c)
        target_link_libraries(private PRIVATE halfrt::halfrt)
        add_library(between INTERFACE)
        target_link_libraries(between INTERFACE halfrt::halfrt)
        add_library(objects OBJECT ../served.c)
        target_link_libraries(objects PRIVATE between)
        add_library(unaware STATIC ../served.c)";
    let folder = project("private", "CMakeLists.txt", text);
    fs::create_dir(folder.join("inner")).unwrap();
    fs::write(folder.join("inner/CMakeLists.txt"), inner).unwrap();
    fs::write(folder.join("empty.c"), "").unwrap();
    // Under LTO the calls appear only after the linker has read the archives.
    let mut cmake = tool("cmake", &folder);
    cmake.env("CC", "clang-22").env("CFLAGS", "-O2 -flto").env("LDFLAGS", LLD);
    run(cmake.args(["-S.", "-Bout", "-GNinja"]));
    run(tool("ninja", &folder).arg("-Cout"));
    for name in ["private", "objects", "gathered", "passed", "expression"] {
        runs_on_halfrt(&folder.join(format!("out/by_{name}")));
    }
    // The control: a library that does not link halfrt gets libgcc's routines.
    assert!(objects::imports(&folder.join("out/by_unaware"), "__truncsfhf2"));
}

#[test]
fn cmakes_pkg_config_module_links() {
    let folder = cmake_project(
        "pkg-config",
        "find_package(PkgConfig REQUIRED)
        pkg_check_modules(HALFRT REQUIRED IMPORTED_TARGET halfrt)
        add_executable(demo demo.c)
        target_link_libraries(demo PkgConfig::HALFRT m)",
    );
    run(tool("cmake", &folder).args(["-S.", "-Bout"]));
    run(tool("cmake", &folder).args(["--build", "out"]));
    runs_on_halfrt(&folder.join("out/demo"));
}

#[test]
fn zig_takes_the_flags_of_pkg_config() {
    let (archive, program) = (library::archive("ABI=int"), scratch("zig").join("demo"));
    let zig = |flags: &[String], are_first| {
        let mut zig = Command::new(toolchains().join("python-tools/bin/python"));
        zig.args("-m ziglang cc -target x86_64-linux-gnu -O2".split(' '));
        if are_first {
            zig.args(flags).arg(CASTS)
        } else {
            zig.arg(CASTS).args(flags)
        };
        run(zig.arg("-o").arg(&program));
        run(&mut Command::new(&program));
    };
    let both =
        |archive: &Path| ["--cflags", "--libs"].map(|option| pkg_config(archive, option)).concat();
    zig(&both(&archive), false);
    assert!(objects::all_names(&program).contains(&"halfrt_fp__truncsfhf2".into()));
    for are_first in [true, false] {
        zig(&both(&library::archive("ABI=auto")), are_first);
        runs_on_halfrt(&program);
    }
}

#[test]
fn meson_links_by_either_method() {
    for method in ["cmake", "pkg-config"] {
        let text = format!(
            "project('demo', 'c')
            halfrt = dependency('halfrt', method: '{method}')
            executable('demo', 'demo.c', dependencies: halfrt, link_args: '-lm')"
        );
        let folder = project(&format!("meson-{method}"), "meson.build", &text);
        let mut meson = tool(toolchains().join("python-tools/bin/meson"), &folder);
        run(meson.env("PKG_CONFIG_PATH", prefix().join("lib/pkgconfig")).args(["setup", "out"]));
        run(tool("ninja", &folder).arg("-Cout"));
        runs_on_halfrt(&folder.join("out/demo"));

        run(needing_binding(tool(meson.get_program(), &folder)).args(["setup", "bound"]));
        run(tool("ninja", &folder).arg("-Cbound"));
        run(&mut Command::new(folder.join("bound/demo")));
    }
}

#[test]
fn cmake_honours_version_ranges_and_refuses_another_architecture() {
    let arm = ["-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_C_COMPILER=arm-linux-gnueabihf-gcc"];
    for (version, flags, complaint) in [
        ("0.1...<1", &[][..], None),
        (concat!("0.0...", env!("CARGO_PKG_VERSION")), &[], None),
        ("0.0...<0.1", &[], Some("version range")),
        ("0.1", &arm, Some("another architecture")),
    ] {
        let body = format!(
            "find_package(halfrt {version} REQUIRED)\nmessage(\"for ${{halfrt_TARGET}} ${{halfrt_ABI}}\")"
        );
        let ran = output(
            tool("cmake", &cmake_project("versions", &body)).args(["-S.", "-Bout"]).args(flags),
        );
        let printed =
            Vec::from_iter(String::from_utf8_lossy(&ran.stderr).split_whitespace()).join(" ");
        assert_eq!(ran.status.success(), complaint.is_none(), "{version}: {printed}");
        assert!(
            printed.contains(complaint.unwrap_or("for x86_64-unknown-linux-gnu auto")),
            "{printed}"
        );
    }
}
