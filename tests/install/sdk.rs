//! `make sdk`, and the assembly file, as someone without Rust uses them.

use crate::build_systems::runs_on_halfrt;
use crate::from_source::{boots_on, firmware};
use halfrt_test_kit::command::{root, run, run_failing, scratch};
use halfrt_test_kit::copies::{in_copy, snapshot};
use halfrt_test_kit::{library, probe::launch, testbed::Testbed};
use std::{fs, path::Path, process::Command};

pub const NAME: &str = concat!("halfrt-sdk-", env!("CARGO_PKG_VERSION"));
const M0: &str = "thumbv6m-none-eabi";
const M4F: &str = "thumbv7em-none-eabihf";
const HOST: &str = "x86_64-unknown-linux-gnu";

/// The tarball, made in the checkout from the folders that other tests have built in.
pub fn sdk(name: &str, triples: &[&str]) -> Vec<u8> {
    let build = library::warm_build_folder(name);
    run(library::make(&build).arg("sdk").env("SDK_TARGETS", triples.join(", ")));
    fs::read(build.join(format!("{NAME}.tar.gz"))).unwrap()
}

#[test]
fn find_package_picks_the_archive_or_lists_them() {
    let outside = tempfile::Builder::new().prefix("half rt").tempdir().unwrap();
    let unpacked = outside.path().join(NAME);
    fs::write(outside.path().join("sdk.tar.gz"), sdk("sdk", &[HOST, M0, M4F])).unwrap();
    crate::packaging::unpack(&outside.path().join("sdk.tar.gz"), outside.path());
    let checked = run(Command::new("sha256sum").current_dir(&unpacked).args(["-c", "SHA256SUMS"]));
    assert!(checked.contains("./LICENSE-MIT: OK") && checked.contains("./include/halfrt.h: OK"));
    assert!(checked.contains("./THIRD-PARTY-NOTICES: OK"));

    let mut cmake = Command::new("cmake");
    cmake.env("CMAKE_PREFIX_PATH", &unpacked).current_dir(&outside);
    run(cmake.arg("-S").arg(root().join("examples/cmake")).arg("-Bhosted"));
    run(Command::new("cmake").current_dir(&outside).args(["--build", "hosted"]));
    runs_on_halfrt(&outside.path().join("hosted/demo"));

    for (core, triple) in [
        ("-mcpu=cortex-m0plus", Some(M0)),
        ("-mcpu=cortex-m4 -mfloat-abi=hard", Some(M4F)),
        ("-mcpu=cortex-r5", None),
    ] {
        let folder = tempfile::tempdir_in(&outside).unwrap();
        let mut cmake = firmware(folder.path(), core, "find_package(halfrt 0.1 REQUIRED)");
        cmake.env("CMAKE_PREFIX_PATH", &unpacked);
        if let Some(triple) = triple {
            run(&mut cmake);
            boots_on(folder.path(), triple);
        } else {
            let printed =
                Vec::from_iter(run_failing(&mut cmake).split_whitespace().map(String::from));
            let complaint = format!("no archive for armv7r-none-eabi. It has: {M0}, {M4F}, {HOST}");
            assert!(printed.join(" ").contains(&complaint), "{printed:?}");
        }
    }
}

#[test]
fn another_checkout_makes_the_same_tarball() {
    let outside = tempfile::tempdir().unwrap();
    let copy = outside.path().join("copy");
    snapshot(&copy);
    let make = || in_copy(library::make(Path::new("build")), &copy);
    assert!(run_failing(make().args(["sdk", "SDK_TARGETS=z80"])).contains("SDK_TARGETS has z80"));
    run(make().arg("sdk").env("SDK_TARGETS", M0));
    let mut tar = Command::new("tar");
    let contents = run(tar.arg("-xzOf").arg(copy.join(format!("build/{NAME}.tar.gz"))));
    assert!(contents.contains("__aeabi_h2f") && !contents.contains(env!("CARGO_HOME")));
    assert!(
        fs::read(copy.join(format!("build/{NAME}.tar.gz"))).unwrap() == sdk("sdk-again", &[M0])
    );
}

#[test]
fn the_assembly_file_alone_serves_firmware_with_the_archives_code() {
    let folder = scratch("assembly-alone");
    let code = |file: &Path, name: &str| {
        let mut objdump = Command::new("llvm-objdump-22");
        objdump.args(["-d", "--no-show-raw-insn", &format!("--disassemble-symbols={name}")]);
        let listing = run(objdump.arg(file));
        let (_, body) = listing.split_once(&format!("<{name}>:\n")).expect(name);
        Vec::from_iter(body.lines().take_while(|line| !line.is_empty()).map(String::from))
    };
    for testbed in [M0, M4F].map(Testbed::find) {
        let archive = library::archive_for(testbed.triple, halfrt_abi::Abi::Auto);
        for cc in [testbed.cc("-mfp16-format=ieee"), testbed.clang(22).with_flags("-fuse-ld=lld")] {
            let (mut link, image) = (cc.command(), folder.join("image"));
            link.args(testbed.image_arguments()).args(["-nostdlib", "examples/firmware/main.c"]);
            run(link.args(["src/cortex_m.S", "-o"]).arg(&image));
            let printed = run(&mut launch(&testbed.launcher(), &image));
            assert_eq!(printed.matches("ok ").count(), 5, "{printed}");
        }
        let mut big_endian = testbed.cc("-mbig-endian").command();
        let refusal = run_failing(big_endian.args(["-E", "src/cortex_m.S"]));
        assert!(refusal.contains("is for little-endian code"), "{refusal}");
        let object = testbed.clang(22).compile("src/cortex_m.S", &[], folder.join("alone.o"));
        for name in ["h2f", "f2h", "d2h"]
            .iter()
            .flat_map(|n| [format!("__gnu_{n}_ieee"), format!("__aeabi_{n}")])
        {
            assert_eq!(code(&object, &name), code(&archive, &name));
        }
    }
}
