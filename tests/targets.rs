//! Every target of the installed rustc resolves to a platform, or is refused for a true reason.

use halfrt_abi::{Error, Facts, FloatAbi, ObjectFormat, Refusal, TARGETS, Target};
use halfrt_abi::{julia_settings, plain_forms};
use halfrt_test_kit::command::run;
use serde_json::{Map, Value};
use std::{process::Command, sync::LazyLock};

/// rustc's own specifications, which only its unstable interface shows. No build reads them.
static SPECS: LazyLock<Map<String, Value>> = LazyLock::new(|| {
    let mut rustc = Command::new("rustc");
    rustc.env("RUSTC_BOOTSTRAP", "1").args(["-Zunstable-options", "--print=all-target-specs-json"]);
    serde_json::from_str(&run(&mut rustc)).unwrap()
});

/// Each target with the `cfg` that a stable build sees.
static CFGS: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    // rustup's proxy would take most of the time.
    let sysroot = run(Command::new("rustc").arg("--print=sysroot"));
    let cfg = |triple: &'static String| {
        let mut rustc = Command::new(format!("{}/bin/rustc", sysroot.trim()));
        (
            triple.as_str(),
            run(rustc.env_remove("RUSTC_BOOTSTRAP").args(["--print=cfg", "--target", triple])),
        )
    };
    SPECS.keys().map(cfg).collect()
});

fn facts(triple: &str, cfg: &str) -> Facts {
    Facts::from_cfg(triple, |key| {
        let start = format!("target_{key}=\"");
        let values = cfg.lines().filter_map(|line| line.strip_prefix(&start)?.strip_suffix('"'));
        Vec::from_iter(values).join(",").leak()
    })
}

/// Whether the specification bears the reason out.
fn is_true(refusal: Refusal, spec: &Value) -> bool {
    let text = |key| spec[key].as_str().unwrap_or_default();
    let mut siblings = TARGETS.iter().map(|t| t.facts).filter(|facts| facts.arch == text("arch"));
    let lacks_fpu = format!("{} {}", text("features"), text("abi"));
    match refusal {
        Refusal::Architecture => siblings.count() == 0,
        Refusal::ByteOrder => {
            siblings.all(|facts| facts.is_big_endian != (text("target-endian") == "big"))
        }
        Refusal::NarrowPointers => {
            spec["target-pointer-width"] == 32 && text("arch").ends_with("64")
        }
        Refusal::FloatAbi => ["soft", "single"].iter().any(|word| lacks_fpu.contains(word)),
        Refusal::SignedPointers => text("llvm-target").starts_with("arm64e-"),
        // `make test-triples` repeats the failures behind these three.
        Refusal::Miscompiled => text("arch") == "m68k",
        Refusal::NoCore => text("arch") == "xtensa",
        Refusal::NoLibraryCalls => {
            spec["requires-lto"] == true
                || spec["obj-is-bitcode"] == true
                || text("arch") == "amdgpu"
        }
        Refusal::ObjectFormat => !text("binary-format").is_empty(),
        Refusal::AbiVariant => text("abi") == "spe",
        _ => false,
    }
}

#[test]
fn every_target_resolves_or_is_refused_for_a_true_reason() {
    let listed = run(Command::new("rustc").arg("--print=target-list"));
    assert_eq!(listed.lines().count(), CFGS.len());
    for (triple, cfg) in CFGS.iter() {
        let (live, recorded) =
            (Target::new(triple, facts(triple, cfg)), Target::find(triple).copied());
        // A newer rustc has targets that are not on record.
        assert!(
            live == recorded || recorded == Err(Error::UnknownTarget),
            "{live:?}\n{recorded:?}"
        );
        match live {
            Err(Error::Unsupported(Refusal::UnknownFloatAbi)) => {
                assert_eq!(recorded, Err(Error::UnknownTarget))
            }
            Err(Error::Unsupported(refusal)) => {
                assert!(is_true(refusal, &SPECS[*triple]), "{triple}: {refusal}")
            }
            _ => assert!(live.is_ok()),
        }
    }
}

#[test]
fn control_a_false_reason_is_noticed() {
    use Refusal::*;
    let for_its_abi = [Architecture, ByteOrder, NarrowPointers, FloatAbi, ObjectFormat, AbiVariant];
    for refusal in
        for_its_abi.into_iter().chain([SignedPointers, Miscompiled, NoCore, NoLibraryCalls])
    {
        assert!(!is_true(refusal, &SPECS["x86_64-unknown-linux-gnu"]), "{refusal}");
    }
}

/// As for a new OS, or a custom specification.
#[test]
fn a_target_without_a_record_gets_the_same_convention_or_none() {
    let mut resolved = 0;
    // Only its name tells arm64e from arm64.
    for (triple, cfg) in CFGS.iter().filter(|(triple, _)| !triple.starts_with("arm64e-")) {
        let convention =
            |name| Target::new(triple, facts(name, cfg)).map(|t| t.platform.convention);
        match convention("unrecorded") {
            Ok(found) => {
                assert_eq!(Ok(found.name), convention(triple).map(|right| right.name), "{triple}");
                resolved += 1;
            }
            Err(error) => assert!(
                error == Error::Unsupported(Refusal::UnknownFloatAbi)
                    || convention(triple).is_err()
            ),
        }
    }
    assert!(resolved > 180, "{resolved}");
}

#[test]
fn a_name_does_not_decide_the_platform() {
    let facts = |triple| Target::find(triple).unwrap().facts;
    // Nothing in these names tells their float ABI or their object format.
    assert_eq!(facts("mips-unknown-linux-musl").float_abi, Some(FloatAbi::Soft));
    assert_eq!(facts("riscv32-wrs-vxworks").float_abi, Some(FloatAbi::Hard));
    assert_eq!(facts("wasm32-wali-linux-musl").object_format, ObjectFormat::Wasm);
}

#[test]
fn no_target_claims_more_than_holds() {
    let refusal = |triple| Target::find(triple).unwrap_err();
    assert_eq!(refusal("arm64e-apple-darwin"), Error::Unsupported(Refusal::SignedPointers));
    assert_eq!(refusal("mipsel-unknown-netbsd"), Error::Unsupported(Refusal::FloatAbi));
    assert_eq!(Target::find("x86_64-fortanix-unknown-sgx").unwrap().platform.landing_pad(), None);
    let managarm = TARGETS.iter().filter(|target| target.facts.os == "managarm");
    assert_eq!(Vec::from_iter(managarm.map(Target::ilogb_gives_int_min)), [[true; 2]; 3]);
}

#[test]
fn every_routine_has_a_lowering_with_named_places() {
    for target in TARGETS {
        for abi in target.distinct_settings().chain(julia_settings()) {
            let Ok(conventions) = target.resolve(abi) else { continue };
            let standard = target.routines().map(|routine| conventions.lower(routine));
            let julias =
                target.julia_routines(abi).unwrap().map(|(_, variant)| Some(variant.lowering));
            for lowering in standard.chain(julias) {
                let lowering = lowering.unwrap_or_else(|| panic!("{} {abi}", target.triple));
                assert!(lowering.result_place().is_some(), "{lowering:?}");
                assert!(lowering.argument_places().count() >= lowering.operation.arity());
            }
        }
        assert!(plain_forms().all(|form| target.platform.convention.lower_plain(form).is_some()));
    }
}
