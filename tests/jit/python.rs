//! The Python package, as pip builds it from a git URL.

use halfrt_test_kit::command::{root, run, scratch};
use halfrt_test_kit::copies::{in_copy, snapshot};
use halfrt_test_kit::guide;
use halfrt_test_kit::toolchain::toolchains;
use std::{fs, path::PathBuf, process::Command, sync::LazyLock};

/// Builds a wheel with one of the toolchains, and returns the folder that it is installed in.
fn install(toolchain: &str, tag: &str) -> PathBuf {
    let (outside, folder) = (tempfile::tempdir().unwrap(), scratch(toolchain));
    let url = snapshot(&outside.path().join("origin"));
    let pip =
        || in_copy(Command::new(toolchains().join(toolchain).join("bin/pip")), outside.path());
    // The pinned backend is installed already.
    let options = ["wheel", "--no-index", "--no-build-isolation", "--no-cache-dir"];
    run(pip().args(options).arg(format!("git+{url}")).arg("--wheel-dir").arg(&folder));
    let wheel = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    let name = concat!("halfrt-", env!("CARGO_PKG_VERSION"));
    assert!(wheel.ends_with(format!("{name}-{tag}-linux_x86_64.whl")), "{}", wheel.display());
    let site = folder.join("site");
    run(pip().args(["install", "--no-index", "--target"]).arg(&site).arg(wheel));
    assert!(site.join(format!("{name}.dist-info/licenses/THIRD-PARTY-NOTICES")).exists());
    site
}

static INSTALLED: LazyLock<PathBuf> = LazyLock::new(|| install("python-tools", "cp310-abi3"));

const PYTEST: [&str; 6] =
    ["-m", "pytest", "-q", "-p", "no:cacheprovider", "--import-mode=importlib"];

#[test]
fn it_works_on_free_threaded_cpython() {
    let site = install("python-3.14t", "cp314-cp314t");
    let python = || {
        let mut python = Command::new(toolchains().join("python-3.14t/bin/python"));
        python.current_dir(&site).env("PYTHONPATH", &site).arg("-B");
        python
    };
    assert_eq!(
        run(python().args(["-c", "import sys, halfrt; print(sys._is_gil_enabled())"])),
        "False\n"
    );
    run(python().args(PYTEST).arg(root().join("python/tests/test_arrays.py")));
}

/// The Python of one of the toolchains, with the package, and with no compiler on its `PATH`.
pub fn python(toolchain: &str) -> Command {
    let mut python = Command::new(toolchains().join(toolchain).join("bin/python"));
    python.env("PYTHONPATH", &*INSTALLED).env("PATH", INSTALLED.join("bin")).arg("-B");
    python
}

#[test]
fn the_packages_own_tests_pass() {
    for (toolchain, tests) in [
        ("llvmlite-0.50", "test_arrays.py test_package.py test_sums.py"),
        ("numpy-1.23", "test_arrays.py test_sums.py"),
        ("pytorch", "test_tensors.py"),
    ] {
        let mut pytest = python(toolchain);
        pytest.args(PYTEST);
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
