//! The example image, and what a routine costs in one.

use halfrt_abi::Abi;
use halfrt_test_kit::command::{output, run, scratch};
use halfrt_test_kit::toolchain::Compiler;
use halfrt_test_kit::{firmware, library::archive_for, objects, platform::Platform, probe::launch};
use std::{path::Path, process::Output};

fn boot(platform: &Platform, compiler: &str, abi: Abi, folder: &Path) -> Output {
    let image = folder.join("image");
    let (cc, flags): (_, &[_]) = match compiler {
        "clang" => (platform.clang(22), &["-nostdlib", "-fuse-ld=lld"]),
        "gcc" => (platform.cc("-mfp16-format=ieee"), &["-nostdlib"]),
        // -u drags in libgcc's member with all six `__gnu_` routines, if we lack any of them.
        _ => (
            platform.cc("-mfp16-format=ieee"),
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
    link.args(platform.image_arguments()).args(flags).arg("examples/firmware/main.c");
    run(link.arg(archive_for(platform.triple, abi)).arg("-o").arg(&image));
    output(&mut launch(&platform.launcher(), &image))
}

pub fn boots(platform: &Platform) {
    let folder = scratch(&format!("firmware/{}", platform.triple));
    let compilers: &[_] =
        if platform.is("thumb") { &["clang", "gcc", "gcc with newlib"] } else { &["clang"] };
    for compiler in compilers {
        let booted = boot(platform, compiler, Abi::Auto, &folder);
        let printed = String::from_utf8_lossy(&booted.stderr);
        assert!(
            booted.status.success() && printed.matches("ok ").count() == 5,
            "{compiler}: {printed}"
        );
    }

    let archive = archive_for(platform.triple, Abi::Auto);
    for symbol in platform.target().routines() {
        let image = firmware::link_only(platform, &archive, &[symbol.name], &folder);
        assert_eq!(firmware::footprint(&image).ram, 0, "{}", symbol.name);
        let routines = objects::all_names(&image).into_iter();
        let routines =
            routines.filter(|name| objects::is_16_bit_routine(name) || name.starts_with("halfrt_"));
        assert_eq!(routines.collect::<Vec<_>>(), [symbol.name]);
    }
}

#[test]
fn control_an_image_exits_with_its_failures() {
    let platform = Platform::find("riscv32imafc-unknown-none-elf");
    let booted = boot(platform, "clang", Abi::Int, &scratch("firmware/control"));
    assert!(matches!(booted.status.code(), Some(1..=5)), "{booted:?}");
}

#[test]
fn cortex_m55_and_zfh_programs_link_and_run() {
    const M55: &str = "qemu-system-arm -M mps3-an547 -nographic -semihosting -kernel";
    for (triple, flags, script) in [
        ("thumbv8m.main-none-eabihf", &["-mcpu=cortex-m55"][..], "-Tcortex-m.ld"),
        ("thumbv7em-none-eabi", &["-mcpu=cortex-m55", "-mfloat-abi=softfp"], "-Tcortex-m.ld"),
        ("riscv32imafc-unknown-none-elf", &["-march=rv32imafc_zfh"], "-Triscv.ld"),
    ] {
        let platform = Platform::find(triple);
        let (archive, image) =
            (archive_for(triple, Abi::Auto), scratch("native-half").join("image"));
        let mut link = platform.clang(22).command();
        link.args(flags).args(["-nostdlib", "-fuse-ld=lld", "-Lexamples/firmware", script]);
        link.args(["examples/firmware/board.c", "c-tests/native_half.c"]).arg(&archive);
        let names = ["__fixhfdi", "__fixunshfdi", "__floatdihf", "__floatundihf"];
        Compiler::link_proving(link.arg("-o").arg(&image), &archive, &names);
        let launcher = if platform.is("thumb") { M55.into() } else { platform.launcher() };
        run(&mut launch(&launcher, &image));
    }
}
