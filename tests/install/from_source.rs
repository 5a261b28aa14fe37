//! The top-level CMakeLists.txt, in a project that has halfrt's sources.

use crate::build_systems::runs_on_halfrt;
use halfrt_abi::{Target, choice};
use halfrt_test_kit::command::{cargo_folder, output, root, run, run_failing, scratch};
use halfrt_test_kit::copies::{backdate, in_copy, snapshot};
use halfrt_test_kit::{library, toolchain::Compiler};
use halfrt_test_kit::{probe::launch, testbed::Testbed, testbeds::TESTBEDS};
use std::path::Path;
use std::{fs, io::Write, process::Command};

const CORTEX_M: [&str; 3] = [
    "-DCMAKE_SYSTEM_NAME=Generic",
    "-DCMAKE_C_COMPILER=arm-none-eabi-gcc",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
];

fn cmake(folder: &Path, body: &str) -> Command {
    let text = format!("cmake_minimum_required(VERSION 3.19)\nproject(user C)\n{body}\n");
    fs::write(folder.join("CMakeLists.txt"), text).unwrap();
    let mut cmake = in_copy(Command::new("cmake"), folder);
    cmake.args(["-S.", "-Bout", "-GNinja"]);
    cmake
}

/// Configures the firmware example for a core. `getting` is how it gets `halfrt::halfrt`.
pub fn firmware(folder: &Path, core: &str, getting: &str) -> Command {
    let example = root().join("examples/firmware").display().to_string();
    let body = format!(
        "add_compile_options({core} -mfp16-format=ieee -ffreestanding -O2)
        {getting}
        add_executable(image {example}/main.c {example}/board.c)
        target_link_options(image PRIVATE {core} -nostdlib -L{example} -Tcortex-m.ld)
        target_link_libraries(image halfrt::halfrt)"
    );
    let mut cmake = cmake(folder, &body);
    cmake.args(CORTEX_M);
    cmake
}

/// Builds and boots it. With no libgcc, its routines can only be those of the archive for `triple`.
pub fn boots_on(folder: &Path, triple: &str) {
    run(Command::new("cmake").current_dir(folder).args(["--build", "out"]));
    let image = folder.join("out/image");
    let printed = run(&mut launch(&Testbed::find(triple).launcher(), &image));
    assert_eq!(printed.matches("ok ").count(), 5, "{printed}");
    let marks = run(Command::new("readelf").args(["-p", ".comment"]).arg(image));
    assert!(marks.contains(&format!("TARGET={triple} ")), "{marks}");
}

#[test]
fn fetch_content_serves_the_host_and_add_subdirectory_a_cross_compiler() {
    let outside = tempfile::Builder::new().prefix("half rt").tempdir().unwrap();
    let [origin, hosted, bare] = ["origin", "hosted", "bare"].map(|name| outside.path().join(name));
    let (url, demo) = (snapshot(&origin), root().join("examples/demo.c"));
    let commit = run(Command::new("git").current_dir(&origin).args(["rev-parse", "HEAD"]));
    let body = format!(
        "include(FetchContent)
        FetchContent_Declare(halfrt GIT_REPOSITORY \"{url}\" GIT_TAG {commit})
        FetchContent_MakeAvailable(halfrt)
        add_executable(demo {0})
        target_link_libraries(demo halfrt::halfrt m)
        add_library(user {0})
        target_link_libraries(user PUBLIC halfrt::halfrt m)
        install(TARGETS user EXPORT user)
        install(EXPORT user DESTINATION lib/cmake/user)",
        demo.display()
    );
    fs::create_dir(&hosted).unwrap();
    run(&mut cmake(&hosted, &body));
    let build = || run(Command::new("cmake").current_dir(&hosted).args(["--build", "out"]));
    build();
    runs_on_halfrt(&hosted.join("out/demo"));
    assert!(build().contains("no work to do"));
    its_users_find_halfrt_in_its_install(&hosted);

    let sources = "../hosted/out/_deps/halfrt-src";
    library::warm(&bare.join("out/halfrt/built"));
    backdate(&bare.join(sources));
    run(&mut firmware(&bare, "-mcpu=cortex-m0", &format!("add_subdirectory({sources} halfrt)")));
    boots_on(&bare, "thumbv6m-none-eabi");
    let changes = run(Command::new("git").current_dir(bare.join(sources)).args([
        "status",
        "-s",
        "--ignored",
    ]));
    assert_eq!(changes, "");
}

fn its_users_find_halfrt_in_its_install(project: &Path) {
    let (prefix, folder) =
        (project.with_file_name("installed"), project.with_file_name("downstream"));
    run(Command::new("cmake")
        .current_dir(project)
        .args(["--install", "out", "--prefix"])
        .arg(&prefix));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("empty.c"), "").unwrap();
    let body = "find_package(halfrt REQUIRED)
        include(\"${CMAKE_PREFIX_PATH}/lib/cmake/user/user.cmake\")
        add_executable(demo empty.c)
        target_link_libraries(demo user)";
    run(cmake(&folder, body).arg(format!("-DCMAKE_PREFIX_PATH={}", prefix.display())));
    run(Command::new("cmake").current_dir(&folder).args(["--build", "out"]));
    runs_on_halfrt(&folder.join("out/demo"));
}

/// Root can write anywhere, so the test also looks for changes.
#[test]
fn cmake_and_make_install_the_same_files_from_a_read_only_checkout() {
    let folder = scratch("read-only");
    let [copy, by_make, by_cmake] = ["copy", "make", "cmake"].map(|name| folder.join(name));
    snapshot(&copy);
    run(Command::new("chmod").args(["-R", "a-w"]).arg(&copy));
    let build = folder.join("out/built");
    // Both routes then find the crate and the tools already compiled.
    library::warm(&build);
    std::os::unix::fs::symlink(cargo_folder(), build.join("target")).unwrap();
    let mut make = library::make(&build);
    make.current_dir(&copy).env_remove("CARGO_TARGET_DIR").env("DESTDIR", &by_make);
    let made = output(make.args(["install", "PREFIX=/opt/halfrt"]));
    let configure = "-Scopy -Bout -GNinja -DCMAKE_INSTALL_PREFIX=/opt/halfrt";
    let steps = [configure, "--build out", "--install out"].map(|words| {
        let mut cmake = Command::new("cmake");
        cmake.current_dir(&folder).env("CARGO_TARGET_DIR", build.join("target"));
        output(cmake.env("DESTDIR", &by_cmake).args(words.split(' ')))
    });
    run(Command::new("chmod").args(["-R", "u+w"]).arg(&copy));
    for step in steps.iter().chain([&made]) {
        assert!(step.status.success(), "{}", String::from_utf8_lossy(&step.stderr));
    }
    assert_eq!(run(Command::new("git").current_dir(&copy).args(["status", "-s", "--ignored"])), "");
    run(Command::new("diff").arg("-r").args([&by_make, &by_cmake]));
    let manifest = fs::read_to_string(folder.join("out/install_manifest.txt")).unwrap();
    for file in ["/opt/halfrt/lib/libhalfrt.a", "/opt/halfrt/bin/halfrt"] {
        assert!(manifest.lines().any(|line| line == file) && by_cmake.join(&file[1..]).exists());
    }
}

#[test]
fn without_cargo_it_points_to_the_sdk() {
    let folder = scratch("projects/no-cargo");
    let mut cmake = cmake(&folder, &format!("add_subdirectory({} halfrt)", root().display()));
    // As `find_program` leaves it on a machine that has none.
    let complaints = run_failing(cmake.arg("-DHALFRT_CARGO=OFF"));
    assert!(
        complaints.contains("needs Rust's cargo") && complaints.contains("SDK"),
        "{complaints}"
    );
}

fn suited(mut compiler: Command) -> Vec<&'static Target> {
    let mut question = tempfile::Builder::new().suffix(".c").tempfile().unwrap();
    write!(question, "{}", choice::question()).unwrap();
    let printed = output(compiler.args(["-fsyntax-only", "-nostdinc"]).arg(question.path())).stderr;
    choice::answers(&String::from_utf8_lossy(&printed)).collect()
}

#[test]
fn each_triple_for_a_compiler_has_its_convention() {
    for testbed in TESTBEDS.iter().filter(|testbed| testbed.triple != "avr-none") {
        let (all, own) = (suited(testbed.clang(22).command()), testbed.platform().convention);
        assert!(
            all.first().is_some_and(|best| best.platform.convention == own),
            "{}",
            testbed.triple
        );
        assert!(all.iter().all(|other| other.platform.convention == own), "{}", testbed.triple);
    }
    for (flags, best) in [
        ("riscv64-linux-android", Some("riscv64-linux-android")),
        ("i386-unknown-freebsd13", Some("i686-unknown-freebsd")),
        ("i386-unknown-freebsd13 -march=pentium", None),
        ("i686-w64-windows-gnu -march=pentium", None),
        ("arm64-apple-tvos14", Some("aarch64-apple-tvos")),
        ("arm64-apple-tvos14-simulator", Some("aarch64-apple-tvos-sim")),
        ("x86_64-apple-ios14-macabi", Some("x86_64-apple-ios-macabi")),
        ("arm64e-apple-macos11", None),
        ("thumbv8m.base-none-eabi", Some("thumbv8m.base-none-eabi")),
        ("armv6-linux-gnueabihf", Some("arm-unknown-linux-gnueabihf")),
        ("riscv32-none-elf -march=rv32ic_zmmul", Some("riscv32i-unknown-none-elf")),
        ("mipsisa32r6-linux-gnu", Some("mipsisa32r6-unknown-linux-gnu")),
        ("arm64_32-apple-watchos", None),
        ("mips64el-linux-gnuabin32", None),
        ("s390x-none-elf", None),
        ("avr -mmcu=atmega328p", None),
    ] {
        let clang = Compiler::cross(&format!("clang-22 --target={flags}")).command();
        assert_eq!(suited(clang).first().map(|target| target.triple), best, "{flags}");
    }
}
