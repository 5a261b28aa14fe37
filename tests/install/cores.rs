//! Naming a core to make, and CMake's finding it out.

use crate::from_source::firmware;
use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::{library, probe::launch, testbed::Testbed};
use std::process::Command;

#[test]
fn a_bad_core_stops_the_build_and_says_why() {
    let folder = scratch("cores/refusals");
    for (settings, cause) in [
        ("TARGET=thumbv7em-none-eabi CPU=cortex-m44", "--print target-cpus"),
        ("TARGET=thumbv7em-none-eabi CPU=cortex-m0", "another kind of core"),
        ("TARGET=thumbv7em-none-eabihf FEATURES=-fpregs", "lacks the FPU"),
        ("TARGET=riscv32imc-unknown-none-elf FEATURES=+zbbb", "zbbb"),
    ] {
        let message = run_failing(library::make(&folder).arg("lib").args(settings.split(' ')));
        assert!(message.contains(cause), "{settings}: {message}");
        assert!(!folder.join("libhalfrt.a").exists());
    }
}

fn from_source() -> String {
    format!("add_subdirectory({} halfrt)", root().display())
}

#[test]
fn cmake_gives_a_softfp_program_its_fpu() {
    let folder = scratch("cores/softfp");
    run(&mut firmware(&folder, "-mcpu=cortex-m4 -mfloat-abi=softfp", &from_source()));
    run(Command::new("cmake").current_dir(&folder).args(["--build", "out"]));
    let image = folder.join("out/image");
    run(&mut launch(&Testbed::find("thumbv7em-none-eabi").launcher(), &image));
    let division = run(Command::new("llvm-objdump-22")
        .args(["--mcpu=cortex-m4", "--disassemble-symbols=halfrt_f16_div"])
        .arg(folder.join("out/halfrt/built/libhalfrt.a")));
    assert!(division.contains("vdiv.f32"), "{division}");
}

#[test]
fn cmake_stops_at_once_if_it_cannot_see_the_core() {
    let message = run_failing(&mut firmware(&scratch("cores/unseen"), "", &from_source()));
    assert!(message.contains("HALFRT_TARGET") && !message.contains("Building halfrt"), "{message}");
}
