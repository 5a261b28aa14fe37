//! Tools that read compiler flags, and know only some: cgo, ccache and NASM.

use crate::binding::CASTS;
use crate::build_systems::{cmake_project, prefix, project, runs_on_halfrt, tool};
use halfrt_test_kit::command::{output, root, run, run_failing, scratch};
use halfrt_test_kit::library::pkg_config;
use halfrt_test_kit::{library::archive, objects, toolchain::toolchains};
use std::{fs, path::Path, process::Command};

#[test]
fn cgo_takes_the_flags() {
    let folder = scratch("cgo");
    fs::copy(root().join(CASTS), folder.join("casts.c")).unwrap();
    fs::write(folder.join("go.mod"), "module example.org/casts\n").unwrap();
    // The first is the control. Under ABI=int the casts are right only if the header was forced in.
    for (directive, settings, routine) in [
        ("", "ABI=auto", None),
        ("#cgo pkg-config: halfrt", "ABI=int", Some("halfrt_fp__truncdfhf2")),
        ("#cgo pkg-config: halfrt-link", "ABI=auto", Some("__halfrt_has__truncdfhf2")),
    ] {
        let text = format!(
            "package main\n\n/*\n{directive}\n#cgo CFLAGS: -DNAME=casts\nint casts(void);\n*/\nimport \"C\"\n\
             import \"os\"\n\nfunc main() {{ os.Exit(int(C.casts())) }}\n"
        );
        fs::write(folder.join("main.go"), text).unwrap();
        let mut go = Command::new("go");
        go.current_dir(&folder)
            .env("GOCACHE", folder.join("cache"))
            .env("GOFLAGS", "-buildvcs=false");
        go.env("PKG_CONFIG_PATH", archive(settings).with_file_name("pkgconfig"));
        run(go.args(["build", "-o", "program"]));
        run(&mut Command::new(folder.join("program")));
        let names = objects::all_names(&folder.join("program"));
        match routine {
            Some(routine) => assert!(names.contains(&routine.into()), "{directive}"),
            None => assert!(!names.iter().any(|name| name.contains("halfrt"))),
        }
    }
}

/// Whether ccache, keeping its files in `folder`, answers a second `build` without the preprocessor.
fn hits_directly(folder: &Path, build: &mut Command) -> bool {
    let cache = folder.join("cache");
    run(Command::new("ccache").env("CCACHE_DIR", &cache).args(["--clear", "--zero-stats"]));
    // ccache distrusts a header that was written a moment ago.
    build
        .env("CCACHE_DIR", &cache)
        .env("CCACHE_SLOPPINESS", "include_file_mtime,include_file_ctime");
    run(build);
    run(build);
    run(Command::new("ccache").env("CCACHE_DIR", &cache).arg("--print-stats"))
        .contains("direct_cache_hit\t1")
}

#[test]
fn ccache_keeps_its_direct_mode() {
    let body = "find_package(halfrt)\nadd_executable(demo demo.c)\ntarget_link_libraries(demo halfrt::halfrt m)";
    let flags = pkg_config(&archive("ABI=auto"), "--cflags");
    for compiler in ["gcc-12", "clang-22"] {
        let folder = cmake_project("ccache", body);
        let unknown = ["-Xpreprocessor", "-includestddef.h"].map(String::from);
        for (flags, hits) in [(&[][..], true), (&flags, true), (&unknown, false)] {
            let mut ccache = tool("ccache", &folder);
            ccache.arg(compiler).args(flags).args(["-c", "served.c"]);
            assert_eq!(hits_directly(&folder, &mut ccache), hits, "{compiler} {flags:?}");
        }
        let launcher = "-DCMAKE_C_COMPILER_LAUNCHER=ccache";
        run(tool("cmake", &folder).env("CC", compiler).args(["-S.", "-Bout", "-GNinja", launcher]));
        assert!(hits_directly(
            &folder,
            tool("cmake", &folder).args(["--build", "out", "--clean-first"])
        ));
    }
}

const NASM: &str = "section .note.GNU-stack noalloc noexec nowrite progbits\n";

#[test]
fn nasm_builds_under_meson_with_the_link_alone() {
    for (dependency, builds) in
        [("[]", true), ("dependency('halfrt')", false), ("dependency('halfrt-link')", true)]
    {
        let text = format!(
            "project('demo', 'c', 'nasm')
            executable('demo', 'served.c', 'empty.asm', dependencies: {dependency}, link_args: '-lm')"
        );
        let folder = project("nasm-meson", "meson.build", &text);
        fs::write(folder.join("empty.asm"), NASM).unwrap();
        let mut meson = tool(toolchains().join("python-tools/bin/meson"), &folder);
        run(meson.env("PKG_CONFIG_PATH", prefix().join("lib/pkgconfig")).args(["setup", "out"]));
        assert_eq!(
            output(tool("ninja", &folder).arg("-Cout")).status.success(),
            builds,
            "{dependency}"
        );
        if dependency.contains("link") {
            runs_on_halfrt(&folder.join("out/demo"));
        }
    }
}

#[test]
fn nasm_builds_under_cmake_with_either_target() {
    let body = "enable_language(ASM_NASM)
        find_package(halfrt)
        foreach(name halfrt link)
            add_executable(${name} demo.c empty.asm)
            target_link_libraries(${name} halfrt::${name} m)
        endforeach()
        add_library(unbound OBJECT EXCLUDE_FROM_ALL bound.c)
        target_link_libraries(unbound halfrt::link)";
    let folder = cmake_project("nasm-cmake", body);
    fs::write(folder.join("empty.asm"), NASM).unwrap();
    fs::write(folder.join("bound.c"), "#ifndef HALFRT_BIND_H\n#error no header\n#endif\n").unwrap();
    run(tool("cmake", &folder).args(["-S.", "-Bout", "-GNinja"]));
    run(tool("ninja", &folder).arg("-Cout"));
    ["out/halfrt", "out/link"].iter().for_each(|program| runs_on_halfrt(&folder.join(program)));
    assert!(
        run_failing(tool("ninja", &folder).args(["-Cout", "unbound"])).contains("error no header")
    );
}
