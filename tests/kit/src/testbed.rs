//! How to compile for a target, and how to run the result.

use crate::case::{Call, Outcome, kernel};
use crate::{oracle, testbeds::TESTBEDS, toolchain::Compiler};
use halfrt::Rounding;
use halfrt_abi::{
    Architecture, FloatAbi, InstructionSet, Operation, Platform, TARGETS, Target, Type, Value,
};

pub struct Testbed {
    pub triple: &'static str,
    target: &'static Target,
    /// The flags that point Clang at it.
    pub clang: &'static str,
    pub runtime: Runtime,
    /// The compiler that builds and links the harness.
    pub cc: &'static str,
    /// The command that runs a program.
    pub runner: &'static str,
    /// The flags with which `cc` has a half type, if it is a GCC for this target that does.
    pub gcc_half: Option<&'static str>,
    /// A name and Clang's flags for a CPU with half arithmetic, which makes other calls.
    pub half_hardware: Option<(&'static str, &'static str)>,
}

/// What a program has under it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Runtime {
    /// Nothing can run one.
    Unavailable,
    /// A C library.
    Hosted,
    /// System calls alone.
    Freestanding,
    /// An emulated board, with this linker script.
    Board(&'static str),
    /// A slow simulator with 64 kB of memory, and this linker script.
    Simulator(&'static str),
}

pub const fn built(triple: &'static str, clang: &'static str) -> Testbed {
    let mut index = 0;
    while !TARGETS[index].triple.eq_ignore_ascii_case(triple) {
        index += 1;
    }
    let (target, runtime) = (&TARGETS[index], Runtime::Unavailable);
    Testbed {
        triple,
        target,
        clang,
        runtime,
        cc: "",
        runner: "",
        gcc_half: None,
        half_hardware: None,
    }
}

pub static HOST: &Testbed = &TESTBEDS[0];

impl Testbed {
    pub const fn run(self, runtime: Runtime, cc: &'static str, runner: &'static str) -> Self {
        Self { runtime, cc, runner, ..self }
    }

    pub const fn hosted(self, (cc, runner): (&'static str, &'static str)) -> Self {
        self.run(Runtime::Hosted, cc, runner)
    }

    pub const fn freestanding(self, runner: &'static str) -> Self {
        self.run(Runtime::Freestanding, "clang-22", runner)
    }

    pub const fn with_gcc(self, flags: &'static str) -> Self {
        Self { gcc_half: Some(flags), ..self }
    }

    pub const fn with_half_hardware(self, name: &'static str, flags: &'static str) -> Self {
        Self { half_hardware: Some((name, flags)), ..self }
    }

    pub fn find(triple: &str) -> &'static Self {
        TESTBEDS.iter().find(|testbed| testbed.triple == triple).expect(triple)
    }

    pub fn target(&self) -> &'static Target {
        self.target
    }

    pub fn platform(&self) -> Platform {
        self.target().platform
    }

    /// Whether it is the first with its calling convention.
    pub fn stands_for_its_convention(&self) -> bool {
        let is_alike = |other: &&Self| other.platform().convention == self.platform().convention;
        TESTBEDS.iter().find(is_alike).is_some_and(|first| first.triple == self.triple)
    }

    pub fn is(&self, architecture: Architecture) -> bool {
        self.platform().architecture() == architecture
    }

    pub fn is_simulated(&self) -> bool {
        matches!(self.runtime, Runtime::Simulator(_))
    }

    pub fn is_x86(&self) -> bool {
        self.is(Architecture::X86) || self.is(Architecture::X86_64)
    }

    pub fn has_sse2(&self) -> bool {
        self.platform().instruction_set == InstructionSet::Sse2
    }

    /// Whether C moves floats through the x87, which quiets a NaN before any routine sees it.
    pub fn computes_on_x87(&self) -> bool {
        self.is(Architecture::X86) && !self.has_sse2()
    }

    /// Whether C passes even floats in integer registers.
    pub fn is_soft_float(&self) -> bool {
        self.target().facts.float_abi == Some(FloatAbi::Soft)
    }

    /// Whether the routines follow the rounding mode and raise flags.
    pub fn has_environment(&self) -> bool {
        let has_one = self.is_riscv() || self.is_loongarch() || self.has_early_tininess();
        self.has_sse2() || has_one && !self.is_soft_float()
    }

    /// Whether its FPU judges tininess before rounding.
    pub fn has_early_tininess(&self) -> bool {
        ["aarch64", "s390x", "powerpc", "powerpc64"].contains(&self.target().facts.arch)
    }

    pub fn is_loongarch(&self) -> bool {
        self.is(Architecture::LoongArch32) || self.is(Architecture::LoongArch64)
    }

    pub fn is_wasm(&self) -> bool {
        self.is(Architecture::Wasm32) || self.is(Architecture::Wasm64)
    }

    /// Whether no register could hold a value by luck, so that the harness calls routines from plain C.
    pub fn has_one_register_class(&self) -> bool {
        use Architecture::*;
        matches!(self.platform().architecture(), Avr | Hexagon | Msp430 | Wasm32 | Wasm64)
    }

    pub fn is_riscv(&self) -> bool {
        self.is(Architecture::Riscv32) || self.is(Architecture::Riscv64)
    }

    pub fn clang(&self, version: u32) -> Compiler {
        let mut flags = "-ffreestanding -nostdlibinc -Qunused-arguments -fno-crash-diagnostics -fno-stack-protector".to_owned();
        // Without this, later Clangs refuse a float argument where there is no FPU.
        if self.is(Architecture::Aarch64) && self.is_soft_float() && version >= 19 {
            flags += " -mabi=aapcs-soft";
        }
        Compiler::cross(&format!("clang-{version} {} {flags}", self.clang))
    }

    pub fn cc(&self, flags: &str) -> Compiler {
        match self.cc {
            "clang-22" => self.clang(22).with_flags(flags),
            gcc => Compiler::cross(&format!("{gcc} {flags}")),
        }
    }

    /// The arguments that make a bootable image of some C sources.
    pub fn image_arguments(&self) -> [String; 4] {
        let Runtime::Board(script) = self.runtime else { panic!("{} has no board", self.triple) };
        [
            "-ffreestanding",
            "-Lexamples/firmware",
            &format!("-T{script}"),
            "examples/firmware/board.c",
        ]
        .map(String::from)
    }

    /// `runner`, with all else that goes before the program's path.
    pub fn launcher(&self) -> String {
        match self.runtime {
            Runtime::Board(_) => format!("{} -nographic -semihosting -kernel", self.runner),
            _ => self.runner.into(),
        }
    }

    /// What the contract promises here.
    pub fn right(&self, operation: impl Into<Operation>, call: Call) -> Outcome {
        let operation = operation.into();
        let nearest = call.in_mode(Rounding::NearestEven);
        if [operation.argument(), operation.result()].contains(&Value::Float(Type::F16Alt)) {
            // The oracles lack this format. The Arm suite checks its kernels against VCVTB.
            return Outcome::new(kernel(operation, nearest).bits, 0);
        } else if !self.has_environment() {
            return Outcome::new(oracle::outcome(operation, nearest).bits, 0);
        }
        let right = match self.has_early_tininess() {
            true => oracle::with_early_tininess(operation, call),
            false => oracle::outcome(operation, call),
        };
        Outcome::new(right.bits, right.flags | call.raised_before)
    }
}
