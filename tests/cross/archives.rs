//! Checks on an archive that need no way to run it.

use crate::compiled;
use halfrt_abi::{Abi, Architecture::*, InstructionSet, ObjectFormat, System};
use halfrt_test_kit::command::{run, run_failing, scratch};
use halfrt_test_kit::{audit::findings_on, casts, exports, library::archive_for};
use halfrt_test_kit::{testbed::Testbed, testbeds::TESTBEDS};
use std::{path::Path, process::Command};

pub fn audit(testbed: &Testbed) {
    for abi in testbed.target().distinct_settings() {
        let expected = halfrt_test_kit::audit::names(testbed.target(), abi);
        assert_eq!(
            findings_on(testbed.target(), &archive_for(testbed.triple, abi), &expected),
            [""; 0],
            "{abi}"
        );
    }
    let archive = archive_for(testbed.triple, Abi::Auto);
    assert_eq!(exports::differences(testbed, Abi::Auto, &archive, exports::RELEASED), [""; 0]);
    if testbed.platform().system == System::Linux && testbed.platform().suits_lld() {
        halfrt_test_kit::audit::shared_libraries(testbed.target(), &archive);
    }
}

/// The installed halfrt_target.h accepts this target's compiler, and refuses that of a target with
/// another convention.
pub fn knows_its_compilers(testbed: &Testbed) {
    let header =
        archive_for(testbed.triple, Abi::Auto).with_file_name("../include/halfrt_target.h");
    let check = |testbed: &Testbed| {
        let mut clang = testbed.clang(22).command();
        clang.args(["-fsyntax-only", "-xc"]).arg(&header);
        clang
    };
    run(&mut check(testbed));
    let is_near = |other: &&Testbed| {
        other.stands_for_its_convention()
            && other.platform().convention != testbed.platform().convention
            && (other.is(testbed.platform().architecture()) || other.is(S390x))
    };
    // Code without SSE reads no register that the SSE2 archive leaves unset.
    for other in TESTBEDS.iter().filter(is_near).filter(|other| !other.computes_on_x87()) {
        assert!(run_failing(&mut check(other)).contains("this halfrt is for"), "{}", other.triple);
    }

    // halfrt.h refuses a float from such a compiler too, even without the binding header.
    let source = scratch(&format!("float-abi/{}", testbed.triple)).join("call.c");
    let api = header.with_file_name("halfrt.h");
    let call = "unsigned f(const float *x) { return halfrt_f32_to_f16(*x); }";
    std::fs::write(&source, format!("#include \"{}\"\n{call}\n", api.display())).unwrap();
    let is_other_abi = |other: &&Testbed| {
        testbed.is_soft_float() && !other.is_soft_float() && !other.computes_on_x87()
    };
    for other in TESTBEDS.iter().filter(is_near).filter(is_other_abi) {
        let refusal = run_failing(other.clang(22).command().arg("-fsyntax-only").arg(&source));
        assert!(
            refusal.contains("is unavailable") && refusal.contains(testbed.triple),
            "{}: {refusal}",
            other.triple
        );
    }
}

/// Links Clang's casts and the header's functions against halfrt alone, into a shared library.
/// wasm-ld checks signatures.
pub fn links(testbed: &Testbed) {
    let folder = scratch(&format!("links/{}", testbed.triple));
    let newest = compiled::all(testbed).iter().rfind(|c| c.caller.name.starts_with("clang"));
    // A name on which compilers disagree links only through the binding header.
    let is_disputed =
        |name: &String| testbed.target().is_disputed(halfrt_abi::Routine::find(name).unwrap());
    let (disputed, agreed): (Vec<_>, Vec<_>) = compiled::runnable(newest.unwrap())
        .into_iter()
        .partition(|cast| cast.calls.iter().any(is_disputed));
    let header = archive_for(testbed.triple, Abi::Auto).with_file_name("../include/halfrt_bind.h");
    let operations = Vec::from_iter(disputed.iter().map(|cast| cast.operation));
    let bound = newest.unwrap().caller.compile_bound(&header, testbed.triple, &operations);
    let mut objects = casts::objects(agreed.into_iter().chain(&bound));
    assert!(!objects.is_empty());
    let plain = testbed.clang(22).with_flags(if testbed.is_wasm() { "-fPIC" } else { "-O2" });
    objects.push(plain.compile("c-tests/plain.c", &[], folder.join("plain.o")));
    let output = folder.join("linked").display().to_string();
    let words = match testbed.platform().object_format {
        ObjectFormat::Coff => {
            objects.push(plain.compile("c-tests/fltused.c", &[], folder.join("fltused.o")));
            "lld-link-22 /dll /noentry /nodefaultlib /opt:noref /WX"
        }
        ObjectFormat::Wasm if testbed.is(Wasm64) => {
            "wasm-ld-22 -mwasm64 -shared --experimental-pic --export-all --unresolved-symbols=report-all --fatal-warnings"
        }
        ObjectFormat::Wasm => {
            "wasm-ld-22 -shared --experimental-pic --export-all --unresolved-symbols=report-all --fatal-warnings"
        }
        ObjectFormat::MachO => {
            "-shared -fuse-ld=lld -nostdlib -Wl,-undefined,error,-fatal_warnings"
        }
        // Firmware is not position-independent.
        _ if testbed.platform().system == System::Firmware => {
            "ld.lld-22 --entry=0 --fatal-warnings"
        }
        _ => "ld.lld-22 -shared -z defs --fatal-warnings",
    };
    let link = || {
        let mut words = words.split(' ').peekable();
        let linker = words.next_if(|word| !word.starts_with('-'));
        let mut link = linker.map_or_else(|| testbed.clang(22).command(), Command::new);
        match linker {
            Some("lld-link-22") => link.arg(format!("/out:{output}")),
            _ => link.args(["-o", &output]),
        };
        link.args(words).args(&objects);
        link
    };
    let control = run_failing(&mut link());
    assert!(control.contains("undefined symbol"), "{control}");
    run(link().arg(archive_for(testbed.triple, Abi::Auto)));
}

/// The instructions of `archive` that a core of `testbed` may lack or must not use.
fn foreign_instructions(testbed: &Testbed, archive: &Path) -> Vec<String> {
    let is_fp: fn(&str) -> bool = match testbed.platform().architecture() {
        // C returns a float on the x87 stack there, but SSE may be absent.
        X86 if !testbed.has_sse2() => |text| text.contains("%xmm") || text.contains("%mm"),
        _ if !testbed.is_soft_float() => |_| false,
        X86_64 => |text| text.contains("%xmm") || text.contains("%mm") || text.starts_with('f'),
        Arm if testbed.platform().system == System::Firmware || testbed.gcc_half.is_some() => {
            |text| text.starts_with('v')
        }
        Aarch64 => |text| {
            text.starts_with('f')
                || ["\tq", "\tv", "\td", "\ts"]
                    .iter()
                    .any(|r| text.contains(r) && !text.contains("\tsp"))
        },
        Mips | Mips64 => |text| text.contains("$f") && !text.contains("$fp"),
        S390x => |text| text.contains("%f") || text.contains("%v"),
        LoongArch32 | LoongArch64 | Riscv32 | Riscv64 => |text| text.starts_with('f'),
        _ => |_| false,
    };
    // Armv6-M has no 32-bit instruction but these, and Armv8-M Baseline adds few.
    let is_thumb_2 = |bytes: &str, text: &str| {
        testbed.platform().instruction_set == InstructionSet::CortexMBaseline
            && bytes.split_whitespace().count() > 1
            && !["bl\t", "b.w\t", "movw\t", "movt\t", ".word", ".short", ".byte"]
                .iter()
                .any(|known| text.starts_with(known))
    };
    let listing =
        run(Command::new("llvm-objdump-22").args(["-d", "--no-leading-addr"]).arg(archive));
    let instructions: Vec<_> = listing
        .lines()
        .filter(|line| line.starts_with(' '))
        .filter_map(|line| line.split_once('\t'))
        .collect();
    assert!(instructions.len() > 500, "{listing}");
    let foreign =
        instructions.into_iter().filter(|(bytes, text)| is_fp(text) || is_thumb_2(bytes, text));
    foreign.map(|(_, text)| text.to_owned()).collect()
}

/// The RISC-V extensions that `archive` is tagged with, but that Clang's objects for `testbed` are not.
fn foreign_extensions(testbed: &Testbed, archive: &Path) -> Vec<String> {
    let extensions = |path: &Path| -> Vec<String> {
        let tags = run(Command::new("llvm-readelf-22").arg("-A").arg(path));
        let names = tags.lines().filter_map(|line| line.split_once("Value: rv"));
        names.flat_map(|(_, all)| all.split('_')).map(String::from).collect()
    };
    let object = scratch(&format!("extensions/{}", testbed.triple)).join("plain.o");
    let (allowed, mut found) = (
        extensions(&testbed.clang(22).compile("c-tests/plain.c", &[], object)),
        extensions(archive),
    );
    assert!(!found.is_empty());
    found.retain(|extension| !allowed.contains(extension));
    found
}

pub fn keeps_to_its_instructions(testbed: &Testbed) {
    let archive = archive_for(testbed.triple, Abi::Auto);
    if testbed.is_soft_float() && !testbed.is(Hexagon) || testbed.computes_on_x87() {
        assert_eq!(foreign_instructions(testbed, &archive), [""; 0]);
    }
    if testbed.is(Riscv32) || testbed.is(Riscv64) {
        assert_eq!(foreign_extensions(testbed, &archive), [""; 0]);
    }
}

pub fn control_foreign_instructions_are_noticed() {
    for (lesser, greater) in [
        ("i586-unknown-linux-gnu", "i686-unknown-linux-gnu"),
        ("x86_64-unknown-none", "x86_64-unknown-linux-gnu"),
        ("aarch64-unknown-none-softfloat", "aarch64-unknown-linux-gnu"),
        ("thumbv7em-none-eabi", "armv7-unknown-linux-gnueabihf"),
        ("thumbv8m.base-none-eabi", "thumbv7em-none-eabi"),
        ("mipsel-unknown-linux-musl", "mips-unknown-linux-gnu"),
        ("riscv32i-unknown-none-elf", "riscv32imafc-unknown-none-elf"),
    ] {
        let (testbed, archive) = (Testbed::find(lesser), archive_for(greater, Abi::Auto));
        assert!(!foreign_instructions(testbed, &archive).is_empty(), "{lesser}");
    }
    let archive = archive_for("riscv32imafc-unknown-none-elf", Abi::Auto);
    assert!(
        foreign_extensions(Testbed::find("riscv32imc-unknown-none-elf"), &archive)
            .contains(&"a2p1".into())
    );
}
