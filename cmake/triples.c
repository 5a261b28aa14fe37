/* Fails to compile, with a message that lists the Rust triples that suit this compiler and its flags,
   from the best. halfrt_target.h then checks the one that is taken. */
#if defined __linux__ && defined __has_include
#if __has_include(<features.h>)
#include <features.h>
#define HAS_LIBC_HEADERS
#endif
#endif

/* An archive needs nothing from the C library, so either kind serves. */
#if defined __ANDROID__
#define LINUX(cpu, abi) cpu "-linux-android" abi
#elif defined HAS_LIBC_HEADERS && !defined __GLIBC__
#define LINUX(cpu, abi) cpu "-unknown-linux-musl" abi " " cpu "-unknown-linux-gnu" abi
#else
#define LINUX(cpu, abi) cpu "-unknown-linux-gnu" abi " " cpu "-unknown-linux-musl" abi
#endif

#if defined __linux__
#define HOSTED(cpu) LINUX(cpu, "")
#elif defined __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#define HOSTED(cpu) cpu "-apple-darwin"
#elif defined __APPLE_EMBEDDED_SIMULATOR__ && defined __aarch64__
#define HOSTED(cpu) cpu "-apple-ios-sim"
#elif defined __ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__
#define HOSTED(cpu) cpu "-apple-ios"
#elif defined _MSC_VER
#define HOSTED(cpu) cpu "-pc-windows-msvc"
#elif defined __MINGW32__ && defined __aarch64__
#define HOSTED(cpu) cpu "-pc-windows-gnullvm"
#elif defined __MINGW32__
#define HOSTED(cpu) cpu "-pc-windows-gnu " cpu "-pc-windows-gnullvm"
#elif defined __CYGWIN__
#define HOSTED(cpu) cpu "-pc-cygwin"
#elif defined __FreeBSD__
#define HOSTED(cpu) cpu "-unknown-freebsd"
#elif defined __NetBSD__
#define HOSTED(cpu) cpu "-unknown-netbsd"
#elif defined __OpenBSD__
#define HOSTED(cpu) cpu "-unknown-openbsd"
#endif

#ifdef __ARM_PCS_VFP
#define EABI "eabihf"
#else
#define EABI "eabi"
#endif
#define BARE_ARM(core) core "-none-" EABI " "

#if defined __ARM_BIG_ENDIAN || (defined __ILP32__ && (defined __x86_64__ || defined __aarch64__))
/* halfrt has no rules for these. */
#elif defined __x86_64__ && !defined __SSE__
#define TRIPLES "x86_64-unknown-none"
#elif defined __aarch64__ && !defined __ARM_FP
#define TRIPLES "aarch64-unknown-none-softfloat"
#elif defined __arm__ && __ARM_ARCH_PROFILE == 'M'
#if __ARM_ARCH_ISA_THUMB == 1 && __ARM_ARCH >= 8
#define TRIPLES BARE_ARM("thumbv8m.base") BARE_ARM("thumbv6m")
#elif __ARM_ARCH_ISA_THUMB == 1
#define TRIPLES BARE_ARM("thumbv6m")
#elif __ARM_ARCH >= 8 && defined __ARM_FEATURE_DSP
#define TRIPLES BARE_ARM("thumbv8m.main") BARE_ARM("thumbv7em") BARE_ARM("thumbv7m") BARE_ARM("thumbv6m")
#elif __ARM_ARCH >= 8
#define TRIPLES BARE_ARM("thumbv8m.main") BARE_ARM("thumbv7m") BARE_ARM("thumbv6m")
#elif defined __ARM_FEATURE_DSP
#define TRIPLES BARE_ARM("thumbv7em") BARE_ARM("thumbv7m") BARE_ARM("thumbv6m")
#else
#define TRIPLES BARE_ARM("thumbv7m") BARE_ARM("thumbv6m")
#endif

#elif defined HOSTED
#if defined __x86_64__ || defined _M_X64
#define TRIPLES HOSTED("x86_64")
#elif defined __aarch64__ || defined _M_ARM64
#define TRIPLES HOSTED("aarch64")
/* Half code mostly needs SSE2, and only the i686 archive serves code both with it and without. */
#elif defined __i386__ && !defined __i686__ && !defined __SSE2__
#define TRIPLES HOSTED("i586")
#elif defined __i386__ || defined _M_IX86
#define TRIPLES HOSTED("i686")
#elif defined __arm__ && defined __linux__ && __ARM_ARCH >= 7
#define TRIPLES LINUX("armv7", EABI) " " LINUX("arm", EABI)
#elif defined __arm__ && defined __linux__ && __ARM_ARCH == 6
#define TRIPLES LINUX("arm", EABI)
#elif defined __arm__ && defined __linux__ && __ARM_ARCH == 5
#define TRIPLES LINUX("armv5te", EABI)
#elif defined __riscv_float_abi_double && __riscv_xlen == 64
#define TRIPLES HOSTED("riscv64gc")
#elif defined __riscv_float_abi_double
#define TRIPLES HOSTED("riscv32gc")
#elif defined __powerpc64__ && defined __LITTLE_ENDIAN__
#define TRIPLES HOSTED("powerpc64le")
#elif defined __powerpc64__ && _CALL_ELF == 2
#define TRIPLES "powerpc64-unknown-linux-musl"
#elif defined __powerpc64__
#define TRIPLES "powerpc64-unknown-linux-gnu"
#elif defined __powerpc__
#define TRIPLES HOSTED("powerpc")
#elif defined __s390x__
#define TRIPLES HOSTED("s390x")
#elif defined __loongarch_double_float && __loongarch_grlen == 64
#define TRIPLES HOSTED("loongarch64")
#endif

#elif defined __arm__ && __ARM_ARCH >= 7 && __ARM_ARCH_PROFILE == 'R'
#define TRIPLES BARE_ARM("armv7r")
#elif defined __arm__ && __ARM_ARCH >= 7
#define TRIPLES BARE_ARM("armv7a")
#elif defined __aarch64__
#define TRIPLES "aarch64-unknown-none"
#elif defined __riscv && __riscv_xlen == 64
#if defined __riscv_float_abi_double
#define TRIPLES "riscv64gc-unknown-none-elf"
#elif defined __riscv_float_abi_soft
#define TRIPLES "riscv64imac-unknown-none-elf"
#endif
#elif defined __riscv_float_abi_single
#define TRIPLES "riscv32imafc-unknown-none-elf"
#elif defined __riscv_float_abi_soft && !defined __riscv_abi_rve
#if defined __riscv_mul && defined __riscv_compressed && defined __riscv_atomic
#define TRIPLES "riscv32imac-unknown-none-elf riscv32imc-unknown-none-elf riscv32i-unknown-none-elf"
#elif defined __riscv_mul && defined __riscv_compressed
#define TRIPLES "riscv32imc-unknown-none-elf riscv32i-unknown-none-elf"
#else
#define TRIPLES "riscv32i-unknown-none-elf"
#endif
#elif defined __loongarch_double_float && __loongarch_grlen == 64
#define TRIPLES "loongarch64-unknown-none"
#elif defined __MSP430__
#define TRIPLES "msp430-none-elf"
#elif defined __wasm32__ && defined __wasi__
#define TRIPLES "wasm32-wasip1 wasm32-unknown-unknown"
#elif defined __wasm32__
#define TRIPLES "wasm32-unknown-unknown"
#endif

#ifndef TRIPLES
#define TRIPLES ""
#endif
#define ANSWER "halfrt suits" ": " TRIPLES "."
#if (defined __cplusplus && __cplusplus >= 201103L) || (defined _MSC_VER && !defined __clang__)
static_assert(0, ANSWER);
#elif defined __cplusplus
#pragma message(ANSWER)
#else
/* Before C11, glibc makes this a macro that drops the message. */
#undef _Static_assert
__extension__ _Static_assert(0, ANSWER);
#endif
