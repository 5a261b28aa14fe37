//! The example image, and what a routine costs in one.

use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::toolchain::Compiler;
use halfrt_test_kit::{firmware, library::archive_for, objects, probe::launch, testbed::Testbed};
use std::{path::Path, process::Output};

fn boot(testbed: &Testbed, compiler: &str, abi: Abi, folder: &Path) -> Output {
    let image = folder.join("image");
    let (cc, flags): (_, &[_]) = match compiler {
        "clang" => (testbed.clang(22), &["-nostdlib", "-fuse-ld=lld"]),
        "gcc" => (testbed.cc("-mfp16-format=ieee"), &["-nostdlib"]),
        // -u drags in libgcc's member with all six `__gnu_` routines, if we lack any of them.
        _ => (
            testbed.cc("-mfp16-format=ieee"),
            &[
                "-nostartfiles",
                "-u__gnu_h2f_alternative",
                "-u__gnu_f2h_alternative",
                "-u__gnu_d2h_alternative",
                "-ustrlen",
                "-u__aeabi_dadd",
            ],
        ),
    };
    let mut link = cc.command();
    link.args(testbed.image_arguments()).args(flags).arg("examples/firmware/main.c");
    link.arg("-Wl,--fatal-warnings");
    run(link.arg(archive_for(testbed.triple, abi)).arg("-o").arg(&image));
    output(&mut launch(&testbed.launcher(), &image))
}

pub fn boots(testbed: &Testbed) {
    let folder = scratch(&format!("firmware/{}", testbed.triple));
    let compilers: &[_] =
        if testbed.gcc_half.is_some() { &["clang", "gcc", "gcc with newlib"] } else { &["clang"] };
    for compiler in compilers {
        let booted = boot(testbed, compiler, Abi::Auto, &folder);
        let printed = String::from_utf8_lossy(&booted.stderr);
        assert!(
            booted.status.success() && printed.matches("ok ").count() == 5,
            "{compiler}: {printed}"
        );
    }

    let archive = archive_for(testbed.triple, Abi::Auto);
    for symbol in testbed.target().routines() {
        let image = firmware::link_only(testbed, &[&archive], &[symbol.name], &folder);
        assert_eq!(firmware::footprint(&image).ram, 0, "{}", symbol.name);
        let routines = objects::all_names(&image).into_iter();
        let routines =
            routines.filter(|name| objects::is_16_bit_routine(name) || name.starts_with("halfrt_"));
        assert_eq!(routines.collect::<Vec<_>>(), [symbol.name]);
    }
}

pub fn unaligned_accesses_may_trap() {
    for triple in ["thumbv6m-none-eabi", "thumbv7em-none-eabi", "thumbv7em-none-eabihf"] {
        let (testbed, image) = (Testbed::find(triple), scratch("firmware/unaligned").join("image"));
        let status = |flag| {
            let mut link = testbed.cc(&format!("-mno-unaligned-access -nostdlib {flag}")).command();
            link.args(testbed.image_arguments()).arg("c-tests/unaligned.c");
            run(link.arg(archive_for(triple, Abi::Auto)).arg("-o").arg(&image));
            output(&mut launch(&testbed.launcher(), &image)).status.code()
        };
        const FAULT: i32 = 99;
        assert_eq!([status(""), status("-DCONTROL")], [Some(0), Some(FAULT)], "{triple}");
    }
}

pub fn control_an_image_exits_with_its_failures() {
    let testbed = Testbed::find("riscv32imafc-unknown-none-elf");
    let booted = boot(testbed, "clang", Abi::Int, &scratch("firmware/control"));
    assert!(matches!(booted.status.code(), Some(1..=5)), "{booted:?}");
}

/// Code for a core with half arithmetic calls the 64-bit integer conversions.
fn half_hardware_program_runs(triple: &str, flags: &[&str], launcher: &str) {
    let (archive, image) =
        (archive_for(triple, Abi::Auto), scratch(&format!("native-half/{triple}")).join("image"));
    let mut link = Testbed::find(triple).clang(22).command();
    link.args(flags).args(["-nostdlib", "-fuse-ld=lld", "-Lexamples/firmware"]);
    link.args(["examples/firmware/board.c", "c-tests/native_half.c"]).arg(&archive);
    let names = ["__fixhfdi", "__fixunshfdi", "__floatdihf", "__floatundihf"];
    Compiler::link_proving(link.arg("-o").arg(&image), &archive, &names);
    run(&mut launch(launcher, &image));
}

pub fn cortex_m55_programs_run() {
    const M55: &str = "qemu-system-arm -M mps3-an547 -nographic -semihosting -kernel";
    let flags = ["-mcpu=cortex-m55", "-Tcortex-m.ld", "-mfloat-abi=softfp"];
    half_hardware_program_runs("thumbv8m.main-none-eabihf", &flags[..2], M55);
    half_hardware_program_runs("thumbv7em-none-eabi", &flags, M55);
}

pub fn zfh_programs_run() {
    let testbed = Testbed::find("riscv32imafc-unknown-none-elf");
    half_hardware_program_runs(
        testbed.triple,
        &["-march=rv32imafc_zfh", "-Triscv.ld"],
        &testbed.launcher(),
    );
}
