//! The passing rules against Clang's IR, and against the registers of real callers.
//! Needs scripts/install-toolchains.

mod declarations;
mod locations;
mod signatures;

use halfrt_abi::passing::{Compiler, Platform};
use halfrt_test_kit::toolchain::Compiler as Tool;
use signatures::Signature;

struct Setup {
    name: &'static str,
    platform: Platform,
    clang: &'static str,
    /// It also links.
    gcc: &'static str,
    gxx: &'static str,
    runner: &'static str,
}

const fn arm(
    name: &'static str,
    platform: Platform,
    [clang, gcc, gxx]: [&'static str; 3],
) -> Setup {
    Setup { name, platform, clang, gcc, gxx, runner: "qemu-arm -cpu max" }
}

macro_rules! arm_tools {
    ($triple:literal, $flags:literal) => {
        [
            concat!("clang-22 --target=", $triple, " ", $flags),
            concat!($triple, "-gcc -mfp16-format=ieee ", $flags),
            concat!($triple, "-g++ -mfp16-format=ieee ", $flags),
        ]
    };
}

// Without the bf16 extension, Clang 22 misplaces a vector of bfloat16, or never finishes.
const SOFT: Setup = arm(
    "arm-base",
    Platform::ArmBase { has_native_half: false },
    arm_tools!("arm-linux-gnueabi", "-march=armv8.2-a+bf16 -mfloat-abi=softfp"),
);
const HARD: Setup = arm(
    "arm-vfp",
    Platform::ArmVfp { has_native_half: false },
    arm_tools!("arm-linux-gnueabihf", "-march=armv8.2-a+bf16"),
);
const NATIVE: Setup = arm(
    "arm-fullfp16",
    Platform::ArmVfp { has_native_half: true },
    arm_tools!("arm-linux-gnueabihf", "-march=armv8.2-a+fp16+bf16"),
);
const AARCH64: Setup = Setup {
    name: "aarch64",
    platform: Platform::Aarch64,
    clang: "clang-22 --target=aarch64-linux-gnu",
    gcc: "aarch64-linux-gnu-gcc",
    gxx: "aarch64-linux-gnu-g++",
    runner: "qemu-aarch64",
};
/// GCC 12 has no bfloat16 there.
const X86_64: Setup = Setup {
    name: "x86-64",
    platform: Platform::X86_64,
    clang: "clang-22",
    gcc: "gcc-16",
    gxx: "g++-16",
    runner: "",
};

impl Setup {
    fn tool(&self, compiler: Compiler, is_cpp: bool) -> Tool {
        match (compiler, is_cpp) {
            (Compiler::Clang, _) => Tool::cross(self.clang),
            _ if self.runner.is_empty() => Tool::named(if is_cpp { self.gxx } else { self.gcc }),
            _ => Tool::cross(if is_cpp { self.gxx } else { self.gcc }),
        }
    }
}

/// 500 signatures in C, and 150 in C++ whose structs have base classes.
fn rules_hold(setup: &Setup) {
    let mut wrong = Vec::new();
    for (count, is_cpp) in [(500, false), (150, true)] {
        let all = signatures::seeded(setup.platform, count, is_cpp);
        wrong.extend(declarations::differences(setup, setup.platform, &all, is_cpp));
        for compiler in [Compiler::Clang, Compiler::Gcc] {
            wrong.extend(locations::differences(setup, compiler, compiler, &all, is_cpp));
        }
    }
    assert!(
        wrong.is_empty(),
        "{} differ:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(12)].join("\n")
    );
}

#[test]
fn arm_base() {
    rules_hold(&SOFT);
}

#[test]
fn arm_vfp() {
    rules_hold(&HARD);
}

#[test]
fn arm_vfp_with_native_half() {
    rules_hold(&NATIVE);
}

#[test]
fn aarch64() {
    rules_hold(&AARCH64);
}

#[test]
fn x86_64() {
    rules_hold(&X86_64);
}

#[test]
fn control_other_rules_are_noticed() {
    let setup = Setup { name: "control", ..HARD };
    let all: Vec<Signature> = signatures::seeded(setup.platform, 100, false);
    assert!(!declarations::differences(&setup, NATIVE.platform, &all, false).is_empty());
    // This also shows that the two compilers do disagree.
    assert!(
        !locations::differences(&setup, Compiler::Gcc, Compiler::Clang, &all, false).is_empty()
    );
}
