//! The Python package, as pip builds it from a git URL.

use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::copies::{in_copy, snapshot};
use halfrt_test_kit::guide;
use halfrt_test_kit::toolchain::toolchains;
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

/// The folder that the wheel is installed in.
static INSTALLED: LazyLock<PathBuf> = LazyLock::new(|| {
    let (outside, folder) = (tempfile::tempdir().unwrap(), scratch("python"));
    let url = snapshot(&outside.path().join("origin"));
    let pip = || in_copy(Command::new(toolchains().join("python-tools/bin/pip")), outside.path());
    // The pinned backend is installed already.
    let options = ["wheel", "--no-index", "--no-build-isolation", "--no-cache-dir"];
    run(pip().args(options).arg(format!("git+{url}")).arg("--wheel-dir").arg(&folder));
    let wheel = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let name = concat!("halfrt-", env!("CARGO_PKG_VERSION"), "-cp310-abi3-linux_x86_64.whl");
    assert!(wheel.ends_with(name), "{}", wheel.display());
    run(pip().args(["install", "--no-index", "--target"]).arg(folder.join("site")).arg(wheel));
    folder.join("site")
});

/// The Python of one of the toolchains, with the package, and with no compiler on its `PATH`.
pub fn python(toolchain: &str) -> Command {
    let mut python = Command::new(toolchains().join(toolchain).join("bin/python"));
    python.env("PYTHONPATH", &*INSTALLED).env("PATH", INSTALLED.join("bin")).arg("-B");
    python
}

#[test]
fn the_packages_own_tests_pass() {
    for (toolchain, tests) in [
        ("llvmlite-0.50", "test_arrays.py test_package.py"),
        ("numpy-1.23", "test_arrays.py"),
        ("pytorch", "test_tensors.py"),
    ] {
        let mut pytest = python(toolchain);
        pytest.args(["-m", "pytest", "-q", "-p", "no:cacheprovider", "--import-mode=importlib"]);
        run(pytest
            .current_dir(&*INSTALLED)
            .args(tests.split(' ').map(|name| root().join("python/tests").join(name))));
    }
}

#[test]
fn the_python_and_jit_guides_work() {
    for (pages, tools) in
        [(guide::PYTHON, &["pytorch"][..]), (guide::JITS, &["llvmlite-0.50", "julia-1.12.5"])]
    {
        let tools = Vec::from_iter(tools.iter().map(|name| toolchains().join(name).join("bin")));
        guide::follow(pages, &tools, Command::new("bash").env("PYTHONPATH", &*INSTALLED));
    }
}

#[test]
fn its_paths_serve_a_c_build() {
    let path = |function| {
        let script = format!("import halfrt; print(halfrt.{function}(), end='')");
        PathBuf::from(run(python("llvmlite-0.43").args(["-c", &script])))
    };
    assert!(path("get_include").join("halfrt.h").exists());
    let mut pkg_config = Command::new("pkg-config");
    pkg_config.env("PKG_CONFIG_LIBDIR", path("get_library_dir").join("pkgconfig"));
    let flags = shlex::split(&run(pkg_config.args(["--cflags", "--libs", "halfrt"]))).unwrap();
    let out = scratch("python-users");
    let mut cc = Command::new("cc");
    run(cc
        .args(flags)
        .arg(root().join("examples/demo.c"))
        .args(["-lm", "-o"])
        .arg(out.join("direct")));

    let mut cmake = Command::new("cmake");
    cmake.arg(format!("-Dhalfrt_DIR={}", path("get_cmake_dir").display()));
    run(cmake.arg("-S").arg(root().join("examples/cmake")).arg("-B").arg(&out));
    run(Command::new("cmake").arg("--build").arg(&out));
    for program in ["direct", "demo"].map(|name| out.join(name)) {
        run(&mut Command::new(&program));
        let report = run(Command::new(INSTALLED.join("bin/halfrt")).arg("inspect").arg(program));
        assert!(report.contains("halfrt, ABI=auto"), "{report}");
    }
}
