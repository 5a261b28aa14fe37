//! The tested targets. The first of each calling convention stands for it.

use crate::testbed::{Runtime::*, Testbed, built};

const ARM_HALF: &str = "-mfp16-format=ieee";
const HOSTED_AARCH64: (&str, &str) = ("aarch64-linux-gnu-gcc -static", "qemu-aarch64");
const HOSTED_I686: (&str, &str) = ("i686-linux-gnu-gcc -static", "qemu-i386 -cpu Nehalem");
const HOSTED_X86_64: (&str, &str) = ("gcc-12 -static", "");

/// An archive needs nothing from its system, so one for Android, FreeBSD or bare metal runs in a
/// Linux process too.
#[rustfmt::skip]
pub const TESTBEDS: &[Testbed] = &[
    built("x86_64-unknown-linux-gnu", "--target=x86_64-linux-gnu")
        .hosted(("gcc-12", "")).with_gcc("").with_half_hardware("avx512fp", "-mavx512fp16"),
    built("x86_64-unknown-linux-musl", "--target=x86_64-linux-musl")
        .hosted(("musl-gcc -static", "")).with_gcc("").with_half_hardware("avx512fp", "-mavx512fp16"),
    built("x86_64-linux-android", "--target=x86_64-linux-android21").hosted(HOSTED_X86_64),
    built("x86_64-unknown-freebsd", "--target=x86_64-unknown-freebsd13").hosted(HOSTED_X86_64),
    built("x86_64-unknown-none", "--target=x86_64-none-elf -mno-sse -Xclang -target-feature -Xclang +soft-float")
        .hosted(HOSTED_X86_64),
    built("x86_64-pc-windows-gnu", "--target=x86_64-w64-windows-gnu")
        .hosted(("x86_64-w64-mingw32-gcc", "wine")).with_gcc(""),
    built("x86_64-pc-windows-msvc", "--target=x86_64-pc-windows-msvc"),
    built("x86_64-apple-darwin", "--target=x86_64-apple-macos11 -march=core2"),
    built("x86_64-apple-ios", "--target=x86_64-apple-ios14-simulator -march=core2"),

    built("i686-unknown-linux-gnu", "--target=i686-linux-gnu -msse2").hosted(HOSTED_I686)
        .with_gcc("-msse2").with_half_hardware("avx512fp", "-mavx512fp16"),
    built("i686-linux-android", "--target=i686-linux-android21").hosted(HOSTED_I686),
    built("i686-unknown-freebsd", "--target=i686-unknown-freebsd13 -msse2").hosted(HOSTED_I686),
    built("i686-pc-windows-gnu", "--target=i686-w64-windows-gnu -msse2"),
    built("i686-pc-windows-msvc", "--target=i686-pc-windows-msvc -msse2"),
    built("i586-unknown-linux-gnu", "--target=i586-linux-gnu -march=pentium")
        .hosted(("i686-linux-gnu-gcc -static", "qemu-i386 -cpu pentium3")),

    built("aarch64-unknown-linux-gnu", "--target=aarch64-linux-gnu")
        .hosted(HOSTED_AARCH64).with_gcc("").with_half_hardware("fp16_", "-march=armv8.2-a+fp16"),
    built("aarch64-unknown-linux-musl", "--target=aarch64-linux-musl").hosted(HOSTED_AARCH64),
    built("aarch64-linux-android", "--target=aarch64-linux-android21").hosted(HOSTED_AARCH64),
    built("aarch64-unknown-freebsd", "--target=aarch64-unknown-freebsd13").hosted(HOSTED_AARCH64),
    built("aarch64-unknown-none", "--target=aarch64-none-elf").hosted(HOSTED_AARCH64),
    built("aarch64-apple-darwin", "--target=arm64-apple-macos11"),
    built("aarch64-apple-ios", "--target=arm64-apple-ios14"),
    built("aarch64-pc-windows-msvc", "--target=aarch64-pc-windows-msvc"),
    built("aarch64-pc-windows-gnullvm", "--target=aarch64-w64-windows-gnu"),
    built("aarch64-unknown-none-softfloat", "--target=aarch64-none-elf -march=armv8-a+nofp").hosted(HOSTED_AARCH64),

    built("armv7-unknown-linux-gnueabihf", "--target=armv7-linux-gnueabihf -mfpu=vfpv3-d16")
        .hosted(("arm-linux-gnueabihf-gcc -static", "qemu-arm -cpu max"))
        .with_gcc(ARM_HALF).with_half_hardware("fp16_", "-march=armv8.2-a+fp16 -mfpu=fp-armv8"),
    built("thumbv7em-none-eabihf", "--target=thumbv7em-none-eabihf -mcpu=cortex-m4")
        .run(Board("cortex-m.ld"), "arm-none-eabi-gcc -mcpu=cortex-m4 -mfloat-abi=hard", "qemu-system-arm -M mps2-an386")
        .with_gcc(ARM_HALF),
    built("thumbv8m.main-none-eabihf", "--target=thumbv8m.main-none-eabihf -mcpu=cortex-m33")
        .run(Board("cortex-m33.ld"), "arm-none-eabi-gcc -mcpu=cortex-m33 -mfloat-abi=hard", "qemu-system-arm -M mps2-an505")
        .with_gcc(ARM_HALF),
    built("armv7a-none-eabihf", "--target=armv7a-none-eabihf -mfpu=vfpv3-d16").freestanding("qemu-arm -cpu cortex-a8"),
    built("armv7r-none-eabihf", "--target=armv7r-none-eabihf -mfpu=vfpv3-d16").freestanding("qemu-arm -cpu cortex-r5f"),
    built("thumbv6m-none-eabi", "--target=thumbv6m-none-eabi")
        .run(Board("cortex-m.ld"), "arm-none-eabi-gcc -mcpu=cortex-m0", "qemu-system-arm -M microbit")
        .with_gcc(ARM_HALF),
    built("thumbv7m-none-eabi", "--target=thumbv7m-none-eabi")
        .run(Board("cortex-m.ld"), "arm-none-eabi-gcc -mcpu=cortex-m3", "qemu-system-arm -M mps2-an385")
        .with_gcc(ARM_HALF),
    built("thumbv7em-none-eabi", "--target=thumbv7em-none-eabi -mfloat-abi=soft")
        .run(Board("cortex-m.ld"), "arm-none-eabi-gcc -mcpu=cortex-m4", "qemu-system-arm -M mps2-an386")
        .with_gcc(ARM_HALF),
    built("thumbv8m.base-none-eabi", "--target=thumbv8m.base-none-eabi")
        .run(Board("cortex-m33.ld"), "arm-none-eabi-gcc -mcpu=cortex-m23", "qemu-system-arm -M mps2-an505")
        .with_gcc(ARM_HALF),
    built("thumbv8m.main-none-eabi", "--target=thumbv8m.main-none-eabi -mfloat-abi=soft")
        .run(Board("cortex-m33.ld"), "arm-none-eabi-gcc -mcpu=cortex-m33", "qemu-system-arm -M mps2-an505")
        .with_gcc(ARM_HALF),
    built("armv5te-unknown-linux-gnueabi", "--target=armv5te-linux-gnueabi -mfloat-abi=soft")
        .hosted(("arm-linux-gnueabi-gcc -static", "qemu-arm -cpu arm926")).with_gcc(ARM_HALF),
    built("armv7-linux-androideabi", "--target=armv7-linux-androideabi21 -mfpu=vfpv3-d16")
        .hosted(("arm-linux-gnueabi-gcc -static", "qemu-arm -cpu cortex-a8")),
    built("armv7a-none-eabi", "--target=armv7a-none-eabi -mfloat-abi=soft").freestanding("qemu-arm -cpu cortex-a8"),
    built("armv7r-none-eabi", "--target=armv7r-none-eabi -mfloat-abi=soft").freestanding("qemu-arm -cpu cortex-r5"),

    built("powerpc-unknown-linux-gnu", "--target=powerpc-linux-gnu")
        .hosted(("powerpc-linux-gnu-gcc -static", "qemu-ppc")),
    built("powerpc64-unknown-linux-gnu", "--target=powerpc64-linux-gnu")
        .hosted(("powerpc64-linux-gnu-gcc -static", "qemu-ppc64")),
    built("powerpc64le-unknown-linux-gnu", "--target=powerpc64le-linux-gnu")
        .hosted(("powerpc64le-linux-gnu-gcc -static", "qemu-ppc64le -cpu power8")),

    built("riscv64gc-unknown-linux-gnu", "--target=riscv64-linux-gnu -march=rv64gc -mabi=lp64d")
        .hosted(("riscv64-linux-gnu-gcc -static", "qemu-riscv64 -cpu rv64,Zfh=true"))
        .with_half_hardware("zfh", "-march=rv64gc_zfh"),
    built("riscv64imac-unknown-none-elf", "--target=riscv64-none-elf -march=rv64imac -mabi=lp64")
        .freestanding("qemu-riscv64 -cpu rv64,f=off,d=off"),
    built("riscv32gc-unknown-linux-gnu", "--target=riscv32-linux-gnu -march=rv32gc -mabi=ilp32d")
        .freestanding("qemu-riscv32 -cpu rv32,Zfh=true").with_half_hardware("zfh", "-march=rv32gc_zfh"),
    built("riscv32imafc-unknown-none-elf", "--target=riscv32-none-elf -march=rv32imafc -mabi=ilp32f")
        .run(Board("riscv.ld"), "clang-22", "qemu-system-riscv32 -M virt -bios none -cpu rv32,d=off,Zfh=true")
        .with_half_hardware("zfh", "-march=rv32imafc_zfh"),
    built("riscv32i-unknown-none-elf", "--target=riscv32-none-elf -march=rv32i -mabi=ilp32")
        .freestanding("qemu-riscv32 -cpu rv32,m=off,a=off,c=off,f=off,d=off"),
    built("riscv32imc-unknown-none-elf", "--target=riscv32-none-elf -march=rv32imc -mabi=ilp32")
        .freestanding("qemu-riscv32 -cpu rv32,a=off,f=off,d=off"),
    built("riscv32imac-unknown-none-elf", "--target=riscv32-none-elf -march=rv32imac -mabi=ilp32")
        .run(Board("riscv.ld"), "clang-22", "qemu-system-riscv32 -M virt -bios none -cpu rv32,f=off,d=off"),

    built("s390x-unknown-linux-gnu", "--target=s390x-linux-gnu")
        .hosted(("s390x-linux-gnu-gcc -static", "qemu-s390x")),
    // This qemu has no vector unit, which Rust's Linux target assumes.
    built("loongarch64-unknown-none", "--target=loongarch64-linux-gnu -Xclang -target-feature -Xclang -lsx").freestanding("qemu-loongarch64"),
    built("loongarch64-unknown-linux-gnu", "--target=loongarch64-linux-gnu"),

    // Position-independent code calls through a register, which hides the callee's name.
    built("mips-unknown-linux-gnu", "--target=mips-linux-gnu -fno-pic").freestanding("qemu-mips"),
    built("mipsel-unknown-linux-gnu", "--target=mipsel-linux-gnu -fno-pic").freestanding("qemu-mipsel"),
    built("mipsel-unknown-linux-musl", "--target=mipsel-linux-musl -msoft-float -fno-pic").freestanding("qemu-mipsel"),
    built("mips-unknown-linux-musl", "--target=mips-linux-musl -msoft-float -fno-pic").freestanding("qemu-mips"),

    built("wasm32-wasip1", "--target=wasm32-wasip1").freestanding("wasmtime"),
    built("wasm32-unknown-unknown", "--target=wasm32").freestanding("wasmtime"),
    built("wasm32-unknown-emscripten", "--target=wasm32-unknown-emscripten").freestanding("wasmtime"),

    built("avr-none", "--target=avr -mmcu=atmega328p -mdouble=64 -Wno-avr-rtlib-linking-quirks")
        .run(Simulator("avr.ld"), "clang-22", "simavr"),
    built("msp430-none-elf", "--target=msp430").run(Simulator("msp430.ld"), "clang-22", "mspdebug"),

    built("armebv7r-none-eabihf", "--target=armebv7r-none-eabihf -mfpu=vfpv3-d16")
        .run(Freestanding, "arm-none-eabi-gcc -mbig-endian -mcpu=cortex-r5 -mfloat-abi=hard", "qemu-armeb -cpu cortex-r5f")
        .with_gcc(ARM_HALF),
    built("armebv7r-none-eabi", "--target=armebv7r-none-eabi -mfloat-abi=soft")
        .run(Freestanding, "arm-none-eabi-gcc -mbig-endian -mcpu=cortex-r5", "qemu-armeb -cpu cortex-r5")
        .with_gcc(ARM_HALF),
    built("armeb-unknown-linux-gnueabi", "--target=armebv8a-linux-gnueabi -mfloat-abi=soft").freestanding("qemu-armeb"),
    built("aarch64_be-unknown-linux-gnu", "--target=aarch64_be-linux-gnu").freestanding("qemu-aarch64_be"),
    built("aarch64_be-unknown-none-softfloat", "--target=aarch64_be-none-elf -march=armv8-a+nofp")
        .freestanding("qemu-aarch64_be"),
    built("powerpc64-unknown-linux-musl", "--target=powerpc64-linux-musl").freestanding("qemu-ppc64"),

    built("mips64-unknown-linux-gnuabi64", "--target=mips64-linux-gnuabi64 -fno-pic -mno-abicalls -mno-gpopt")
        .freestanding("qemu-mips64 -cpu MIPS64R2-generic"),
    built("mips64el-unknown-linux-gnuabi64", "--target=mips64el-linux-gnuabi64 -fno-pic -mno-abicalls -mno-gpopt")
        .freestanding("qemu-mips64el -cpu MIPS64R2-generic"),
    built("mips64-openwrt-linux-musl", "--target=mips64-linux-musl -msoft-float -fno-pic -mno-abicalls -mno-gpopt")
        .freestanding("qemu-mips64"),

    built("mipsisa32r6el-unknown-linux-gnu", "--target=mipsisa32r6el-linux-gnu -fno-pic").freestanding("qemu-mipsel -cpu mips32r6-generic"),
    built("mipsisa64r6-unknown-linux-gnuabi64", "--target=mipsisa64r6-linux-gnuabi64 -fno-pic -mno-abicalls -mno-gpopt")
        .freestanding("qemu-mips64 -cpu I6400"),

    built("sparc-unknown-none-elf", "--target=sparc-none-elf -mcpu=leon3 -fintegrated-as")
        .freestanding("qemu-sparc -cpu LEON3"),
    built("sparc-unknown-linux-gnu", "--target=sparc-linux-gnu -mcpu=v8 -fno-pic -fintegrated-as").freestanding("qemu-sparc32plus"),
    built("sparc64-unknown-linux-gnu", "--target=sparc64-linux-gnu -fno-pic -fintegrated-as")
        .freestanding("qemu-sparc64"),

    built("hexagon-unknown-linux-musl", "--target=hexagon-linux-musl -mv68 -G0").freestanding("qemu-hexagon -cpu v67"),
    built("wasm64-unknown-unknown", "--target=wasm64").freestanding("wasmtime"),
    built("s390x-unknown-none-softfloat", "--target=s390x-none-elf -msoft-float -DHALFRT_SOFT_FLOAT")
        .hosted(("s390x-linux-gnu-gcc -static", "qemu-s390x")),
    built("loongarch64-unknown-none-softfloat", "--target=loongarch64-linux-gnu -mabi=lp64s -mfpu=none")
        .freestanding("qemu-loongarch64"),
    // This qemu has neither 32-bit LoongArch nor x32.
    built("loongarch32-unknown-none", "--target=loongarch32-none-elf -mabi=ilp32d -mfpu=64"),
    built("loongarch32-unknown-none-softfloat", "--target=loongarch32-none-elf -mabi=ilp32s -mfpu=none"),
    built("x86_64-unknown-linux-gnux32", "--target=x86_64-linux-gnux32")
        .run(Unavailable, "gcc-12 -mx32", "").with_gcc("").with_half_hardware("avx512fp", "-mavx512fp16"),
];
