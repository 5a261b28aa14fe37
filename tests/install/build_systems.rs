//! CMake and Meson, as they find halfrt.

use crate::linking::pkg_config;
use halfrt_test_kit::command::{output, root, run, scratch};
use halfrt_test_kit::{library, objects, toolchain::toolchains};
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

fn prefix() -> PathBuf {
    library::archive("ABI=auto").ancestors().nth(2).unwrap().to_owned()
}

/// A folder with the demo's source and a build file.
fn project(name: &str, file: &str, text: &str) -> PathBuf {
    let folder = scratch(&format!("projects/{name}"));
    fs::copy(root().join("examples/demo.c"), folder.join("demo.c")).unwrap();
    fs::write(folder.join(file), text).unwrap();
    folder
}

fn tool(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut tool = Command::new(program.as_ref());
    tool.current_dir(folder).env("CMAKE_PREFIX_PATH", prefix());
    tool
}

fn cmake_project(name: &str, body: &str) -> PathBuf {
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
    let mut zig = Command::new(toolchains().join("python-tools/bin/python"));
    zig.args([
        "-m",
        "ziglang",
        "cc",
        "-target",
        "x86_64-linux-gnu",
        "-O2",
        "c-tests/binding/casts.c",
    ]);
    zig.args(["--cflags", "--libs"].map(|option| pkg_config(&archive, option)).concat());
    run(zig.arg("-o").arg(&program));
    run(&mut Command::new(&program));
    assert!(objects::all_names(&program).contains(&"halfrt_fp__truncsfhf2".into()));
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
