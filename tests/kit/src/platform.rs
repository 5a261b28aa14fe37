//! The test matrix: for each target, how to compile for it and how to run the result.

use crate::case::{Call, Outcome, kernel};
use crate::{oracle, toolchain::Compiler};
use halfrt::Rounding;
use halfrt_abi::{Operation, Target, Type, Value};

pub struct Platform {
    pub triple: &'static str,
    /// The flags that point Clang at it.
    pub clang: &'static str,
    /// The compiler that builds and links the harness. Empty if the target is only built.
    pub cc: &'static str,
    /// The flags with which `cc` has a half type, if it is a GCC that does.
    pub gcc_half: Option<&'static str>,
    /// The command that runs a program.
    pub runner: &'static str,
}

const fn built(triple: &'static str, clang: &'static str) -> Platform {
    Platform { triple, clang, cc: "", gcc_half: None, runner: "" }
}

impl Platform {
    const fn run(self, cc: &'static str, runner: &'static str) -> Self {
        Self { cc, runner, ..self }
    }

    const fn with_gcc(self, flags: &'static str) -> Self {
        Self { gcc_half: Some(flags), ..self }
    }
}

const ARM_HALF: &str = "-mfp16-format=ieee -DTYPE_f16=__fp16";

pub const PLATFORMS: &[Platform] = &[
    built("x86_64-unknown-linux-gnu", "--target=x86_64-linux-gnu").run("gcc-12", "").with_gcc(""),
    built("x86_64-unknown-linux-musl", "--target=x86_64-linux-musl")
        .run("musl-gcc -static", "")
        .with_gcc(""),
    built(
        "x86_64-unknown-none",
        "--target=x86_64-none-elf -mno-sse -Xclang -target-feature -Xclang +soft-float",
    )
    .run("gcc-12 -static", ""),
    built("x86_64-pc-windows-gnu", "--target=x86_64-w64-windows-gnu")
        .run("x86_64-w64-mingw32-gcc", "wine")
        .with_gcc(""),
    built("x86_64-pc-windows-msvc", "--target=x86_64-pc-windows-msvc"),
    built("x86_64-apple-darwin", "--target=x86_64-apple-macos11 -march=core2"),
    built("aarch64-apple-darwin", "--target=arm64-apple-macos11"),
    built("loongarch64-unknown-linux-gnu", "--target=loongarch64-linux-gnu"),
    built("wasm32-unknown-unknown", "--target=wasm32"),
    built("i686-unknown-linux-gnu", "--target=i686-linux-gnu -msse2")
        .run("i686-linux-gnu-gcc -static", "qemu-i386 -cpu Nehalem")
        .with_gcc("-msse2"),
    built("i586-unknown-linux-gnu", "--target=i586-linux-gnu -march=pentium")
        .run("i686-linux-gnu-gcc -static", "qemu-i386 -cpu pentium3"),
    built("aarch64-unknown-linux-gnu", "--target=aarch64-linux-gnu")
        .run("aarch64-linux-gnu-gcc -static", "qemu-aarch64")
        .with_gcc(""),
    built("armv7-unknown-linux-gnueabihf", "--target=armv7-linux-gnueabihf -mfpu=vfpv3-d16")
        .run("arm-linux-gnueabihf-gcc -static", "qemu-arm -cpu max")
        .with_gcc(ARM_HALF),
    built("armv5te-unknown-linux-gnueabi", "--target=armv5te-linux-gnueabi -mfloat-abi=soft")
        .run("arm-linux-gnueabi-gcc -static", "qemu-arm -cpu arm926")
        .with_gcc(ARM_HALF),
    built("powerpc-unknown-linux-gnu", "--target=powerpc-linux-gnu")
        .run("powerpc-linux-gnu-gcc -static", "qemu-ppc"),
    built("powerpc64-unknown-linux-gnu", "--target=powerpc64-linux-gnu")
        .run("powerpc64-linux-gnu-gcc -static", "qemu-ppc64"),
    built("powerpc64le-unknown-linux-gnu", "--target=powerpc64le-linux-gnu")
        .run("powerpc64le-linux-gnu-gcc -static", "qemu-ppc64le -cpu power8"),
    built("riscv64gc-unknown-linux-gnu", "--target=riscv64-linux-gnu -march=rv64gc -mabi=lp64d")
        .run("riscv64-linux-gnu-gcc -static", "qemu-riscv64 -cpu rv64,Zfh=true"),
    built("s390x-unknown-linux-gnu", "--target=s390x-linux-gnu")
        .run("s390x-linux-gnu-gcc -static", "qemu-s390x"),
    built("thumbv6m-none-eabi", "--target=thumbv6m-none-eabi")
        .run("arm-none-eabi-gcc -mcpu=cortex-m0", "qemu-system-arm -M microbit")
        .with_gcc(ARM_HALF),
    built("thumbv7m-none-eabi", "--target=thumbv7m-none-eabi")
        .run("arm-none-eabi-gcc -mcpu=cortex-m3", "qemu-system-arm -M mps2-an385")
        .with_gcc(ARM_HALF),
    built("thumbv7em-none-eabi", "--target=thumbv7em-none-eabi -mfloat-abi=soft")
        .run("arm-none-eabi-gcc -mcpu=cortex-m4", "qemu-system-arm -M mps2-an386")
        .with_gcc(ARM_HALF),
    built("thumbv7em-none-eabihf", "--target=thumbv7em-none-eabihf -mcpu=cortex-m4")
        .run("arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard", "qemu-system-arm -M mps2-an386")
        .with_gcc(ARM_HALF),
    built("thumbv8m.main-none-eabihf", "--target=thumbv8m.main-none-eabihf -mcpu=cortex-m33")
        .run("arm-none-eabi-gcc -mcpu=cortex-m33 -mfloat-abi=hard", "qemu-system-arm -M mps2-an505")
        .with_gcc(ARM_HALF),
    built("riscv32imac-unknown-none-elf", "--target=riscv32-none-elf -march=rv32imac -mabi=ilp32")
        .run("clang-22", "qemu-system-riscv32 -M virt -bios none -cpu rv32,f=off,d=off"),
    built(
        "riscv32imafc-unknown-none-elf",
        "--target=riscv32-none-elf -march=rv32imafc -mabi=ilp32f",
    )
    .run("clang-22", "qemu-system-riscv32 -M virt -bios none -cpu rv32,d=off,Zfh=true"),
];

pub static HOST: &Platform = &PLATFORMS[0];

impl Platform {
    pub fn find(triple: &str) -> &'static Self {
        PLATFORMS.iter().find(|platform| platform.triple == triple).expect(triple)
    }

    pub fn target(&self) -> &'static Target {
        Target::find(self.triple).unwrap()
    }

    /// Whether the triple holds any of the words.
    pub fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| self.triple.contains(word))
    }

    pub fn is_firmware(&self) -> bool {
        self.is("thumb riscv32")
    }

    /// Whether C passes even floats in integer registers.
    pub fn is_soft_float(&self) -> bool {
        self.triple.ends_with("eabi") || self.is("riscv32imac x86_64-unknown-none")
    }

    pub fn is_big_endian(&self) -> bool {
        self.is("powerpc- powerpc64- s390x")
    }

    pub fn clang(&self, version: u32) -> Compiler {
        let flags = "-ffreestanding -fno-crash-diagnostics -fno-stack-protector";
        Compiler::cross(&format!("clang-{version} {} {flags}", self.clang))
    }

    pub fn cc(&self, flags: &str) -> Compiler {
        let target = if self.cc.starts_with("clang") { self.clang } else { "" };
        Compiler::cross(&format!("{} {target} {flags}", self.cc))
    }

    /// The arguments that make a bootable image of some C sources.
    pub fn image_arguments(&self) -> [&'static str; 4] {
        let script = match () {
            _ if self.is("riscv") => "-Triscv.ld",
            _ if self.is("v8m") => "-Tcortex-m33.ld",
            _ => "-Tcortex-m.ld",
        };
        ["-ffreestanding", "-Lexamples/firmware", script, "examples/firmware/board.c"]
    }

    /// `runner`, with all else that goes before the program's path.
    pub fn launcher(&self) -> String {
        let board = if self.is_firmware() { "-nographic -semihosting -kernel" } else { "" };
        format!("{} {board}", self.runner)
    }

    /// What the contract promises on this platform.
    pub fn right(&self, operation: impl Into<Operation>, call: Call) -> Outcome {
        let operation = operation.into();
        let nearest = Call { mode: Rounding::NearestEven, ..call };
        if [operation.argument(), operation.result()].contains(&Value::Float(Type::F16Alt)) {
            // The oracles lack this format. The Arm suite checks its kernels against VCVTB.
            return Outcome::new(kernel(operation, nearest).bits, 0);
        } else if !self.has_environment() {
            return Outcome::new(oracle::outcome(operation, nearest).bits, 0);
        }
        let right = match self.is("aarch64") {
            true => oracle::with_early_tininess(operation, call),
            false => oracle::outcome(operation, call),
        };
        Outcome::new(right.bits, right.flags | call.raised_before)
    }

    /// Whether the routines follow the rounding mode and raise flags.
    pub fn has_environment(&self) -> bool {
        self.is("x86_64 i686 aarch64") && !self.is_soft_float()
    }
}
