//! The top-level CMakeLists.txt, in a project that has halfrt's sources.

use crate::build_systems::runs_on_halfrt;
use halfrt_abi::Target;
use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::copies::{in_copy, snapshot};
use halfrt_test_kit::{probe::launch, testbed::Testbed, testbeds::TESTBEDS};
use std::path::Path;
use std::{fs, process::Command};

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
        add_executable(demo {})
        target_link_libraries(demo halfrt::halfrt m)",
        demo.display()
    );
    fs::create_dir(&hosted).unwrap();
    run(&mut cmake(&hosted, &body));
    let build = || run(Command::new("cmake").current_dir(&hosted).args(["--build", "out"]));
    build();
    runs_on_halfrt(&hosted.join("out/demo"));
    assert!(build().contains("no work to do"));

    fs::create_dir(&bare).unwrap();
    let sources = "../hosted/out/_deps/halfrt-src";
    run(&mut firmware(&bare, "-mcpu=cortex-m0", &format!("add_subdirectory({sources} halfrt)")));
    boots_on(&bare, "thumbv6m-none-eabi");
    let changes = run(Command::new("git").current_dir(bare.join(sources)).args([
        "status",
        "-s",
        "--ignored",
    ]));
    assert_eq!(changes, "");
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

#[test]
fn each_triple_for_a_compiler_has_its_convention() {
    let mut unknown = Vec::new();
    for testbed in TESTBEDS.iter() {
        let mut clang = testbed.clang(22).command();
        let printed = run_failing(clang.args(["-fsyntax-only", "-nostdinc", "cmake/triples.c"]));
        let (_, list) = printed.split_once("halfrt suits: ").expect(&printed);
        let triples = Vec::from_iter(list.split_once(".\n").unwrap().0.split_whitespace());
        unknown.extend(triples.is_empty().then_some(testbed.triple));
        // Some of the later ones, such as a hard-float Cortex-M0, do not exist.
        for (rank, triple) in
            triples.into_iter().enumerate().filter(|t| t.0 == 0 || Target::find(t.1).is_ok())
        {
            let platform = Target::find(triple).expect(triple).platform;
            assert!(
                platform.convention == testbed.platform().convention,
                "{}: {rank} {triple}",
                testbed.triple
            );
        }
    }
    // These need HALFRT_TARGET.
    assert_eq!(
        unknown,
        [
            "mips-unknown-linux-gnu",
            "mipsel-unknown-linux-gnu",
            "mipsel-unknown-linux-musl",
            "mips-unknown-linux-musl",
            "avr-none"
        ]
    );
}
