//! Checks on an archive that need no way to run it.

use crate::compile;
use halfrt_abi::Abi;
use halfrt_test_kit::command::{run, scratch};
use halfrt_test_kit::{audit::findings, exports, library::archive_for, platform::Platform};
use std::process::Command;

pub fn audit(platform: &Platform) {
    let expected: Vec<_> = platform.target().routines().map(|routine| routine.name).collect();
    for abi in platform.target().distinct_settings() {
        assert_eq!(findings(&archive_for(platform.triple, abi), &expected), [""; 0], "{abi}");
    }
    let archive = archive_for(platform.triple, Abi::Auto);
    assert_eq!(exports::differences(platform, Abi::Auto, &archive, exports::RELEASED), [""; 0]);
    if platform.is("-linux-") && !platform.is("powerpc64-") {
        halfrt_test_kit::audit::shared_libraries(platform.target(), &archive);
    }
}

/// Links Clang's casts and the header's functions against halfrt alone. wasm-ld checks signatures.
pub fn links(platform: &Platform) {
    let folder = scratch(&format!("links/{}", platform.triple));
    let newest =
        compile::all(platform).iter().rfind(|c| c.caller.name.starts_with("clang")).unwrap();
    let objects: Vec<_> = newest.runnable.iter().map(|code| &code.object).collect();
    assert!(!objects.is_empty());
    let flags: &[_] = match () {
        _ if platform.is("msvc") => {
            &["-shared", "-Wl,/noentry,/opt:noref,/WX", "c-tests/fltused.c"]
        }
        _ if platform.is("wasm") => &["-Wl,--no-entry,--export-all,--fatal-warnings"],
        _ if platform.is("apple") => &["-shared", "-Wl,-undefined,error,-fatal_warnings"],
        _ => &["-shared", "-fPIC", "-Wl,-z,defs,--fatal-warnings"],
    };
    let link = || {
        let mut link = platform.clang(22).command();
        link.args(["-fuse-ld=lld", "-nostdlib", "c-tests/plain.c"]).args(flags).args(&objects);
        link.arg("-o").arg(folder.join("linked"));
        link
    };
    let control = halfrt_test_kit::command::run_failing(&mut link());
    assert!(control.contains("undefined symbol"), "{control}");
    run(link().arg(archive_for(platform.triple, Abi::Auto)));
}

fn fp_instructions(platform: &Platform) -> Vec<String> {
    let (objdump, is_fp): (_, fn(&str) -> bool) = match () {
        _ if platform.is("riscv") => ("riscv64-linux-gnu-objdump", |text| text.starts_with('f')),
        _ if platform.is("arm thumb") => ("arm-none-eabi-objdump", |text| text.starts_with('v')),
        // C returns a float on the x87 stack there, but SSE may be absent.
        _ if platform.is("i586") => ("objdump", |text| text.contains("mm")),
        _ => ("objdump", |text| text.contains("mm") || text.starts_with('f')),
    };
    let archive = archive_for(platform.triple, Abi::Auto);
    let listing = run(Command::new(objdump).args(["-d", "--no-show-raw-insn"]).arg(archive));
    let instructions: Vec<_> = listing.lines().filter_map(|line| line.split_once(":\t")).collect();
    assert!(instructions.len() > 500, "{listing}");
    instructions.into_iter().map(|(_, text)| text.to_owned()).filter(|text| is_fp(text)).collect()
}

pub fn no_fp_registers(platform: &Platform) {
    assert_eq!(fp_instructions(platform), [""; 0]);
}

#[test]
fn control_fp_instructions_are_noticed() {
    for triple in
        ["i686-unknown-linux-gnu", "thumbv7em-none-eabihf", "riscv32imafc-unknown-none-elf"]
    {
        assert!(!fp_instructions(Platform::find(triple)).is_empty(), "{triple}");
    }
}
