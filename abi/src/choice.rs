//! Which targets suit a C compiler. CMake and `halfrt check` both ask the compiler this way.

use crate::{TARGETS, Target, architectures};
use core::fmt::{self, Display, from_fn};

const LINUX: &str = "defined __linux__ && !defined __ANDROID__";
const GNU: &str = "unknown-linux-gnu unknown-linux-gnueabi unknown-linux-gnueabihf \
    unknown-linux-gnuabi64 unknown-linux-gnux32";
const MUSL: &str = "unknown-linux-musl unknown-linux-musleabi unknown-linux-musleabihf \
    unknown-linux-muslabi64 openwrt-linux-musl";

/// The system part of each triple, in order of preference, with the preprocessor condition that detects that
/// system. An archive needs nothing from the C library, so on Linux one for either library serves.
#[rustfmt::skip]
const SYSTEMS: &[(&str, &str)] = &[
    ("linux-android linux-androideabi", "defined __ANDROID__"),
    (MUSL, "defined __linux__ && !defined __ANDROID__ && defined HAS_LIBC_HEADERS && !defined __GLIBC__"),
    (GNU, LINUX),
    (MUSL, LINUX),
    ("apple-darwin", "defined __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__"),
    ("apple-ios-macabi", "APPLE(ios) && __is_target_environment(macabi)"),
    ("apple-ios-sim", "APPLE(ios) && defined __APPLE_EMBEDDED_SIMULATOR__"),
    ("apple-ios", "APPLE(ios) && !__is_target_environment(macabi) && IS_DEVICE_OR_X86"),
    ("apple-tvos-sim", "APPLE(tvos) && defined __APPLE_EMBEDDED_SIMULATOR__"),
    ("apple-tvos", "APPLE(tvos) && IS_DEVICE_OR_X86"),
    ("apple-watchos-sim", "APPLE(watchos) && defined __APPLE_EMBEDDED_SIMULATOR__"),
    ("apple-watchos", "APPLE(watchos) && IS_DEVICE_OR_X86"),
    ("apple-visionos-sim", "APPLE(xros) && defined __APPLE_EMBEDDED_SIMULATOR__"),
    ("apple-visionos", "APPLE(xros) && IS_DEVICE_OR_X86"),
    ("pc-windows-msvc", "defined _MSC_VER"),
    ("pc-windows-gnu pc-windows-gnullvm", "defined __MINGW32__"),
    ("pc-cygwin", "defined __CYGWIN__"),
    ("unknown-freebsd", "defined __FreeBSD__"),
    ("unknown-netbsd unknown-netbsd-eabihf", "defined __NetBSD__"),
    ("unknown-openbsd", "defined __OpenBSD__"),
    ("wasip1", "defined __wasi__"),
    ("unknown-emscripten", "defined __EMSCRIPTEN__"),
    ("unknown-unknown", "defined __wasm__"),
];

/// Bare metal, which is offered only if no system has a target for the compiler.
const BARE: &str =
    "none-eabi none-eabihf none-elf unknown-none unknown-none-elf unknown-none-softfloat";

const PROLOGUE: &str = "\
/* Fails to compile, with an error for each Rust triple that suits this compiler and its flags, from the best. */
#if defined __linux__ && defined __has_include
#if __has_include(<features.h>)
#include <features.h>
#define HAS_LIBC_HEADERS
#endif
#endif
#if defined __APPLE__ && defined __clang__
#define APPLE(system) __is_target_os(system)
#else
#define APPLE(system) 0
#ifndef __clang__
#define __is_target_environment(name) 0
#endif
#endif
/* On x86-64 the simulator's triple has no suffix. */
#if defined __x86_64__ || !defined __APPLE_EMBEDDED_SIMULATOR__
#define IS_DEVICE_OR_X86 1
#endif
";

const ANSWER: &str = "halfrt suits ";

/// A C file that makes a compiler list the targets that suit it. [`answers`] reads the list.
pub fn question() -> impl Display {
    from_fn(|f| {
        f.write_str(PROLOGUE)?;
        for (ends, condition) in SYSTEMS {
            writeln!(f, "#if {condition}")?;
            offer(f, ends)?;
            f.write_str("#endif\n")?;
        }
        f.write_str("#if defined __ELF__ && !defined IS_FOUND\n")?;
        offer(f, BARE)?;
        for (feature, condition) in crate::cores::USEFUL_FEATURES {
            writeln!(f, "#if {condition}\n#error halfrt gains from {feature}\n#endif")?;
        }
        f.write_str("#endif\n")
    })
}

fn offer(f: &mut fmt::Formatter, ends: &str) -> fmt::Result {
    let cpus = architectures::CPUS.iter().copied().flatten();
    for (cpu, name) in cpus.flat_map(|cpu| cpu.names.split(' ').map(move |name| (cpu, name))) {
        for end in ends.split(' ') {
            let is_named = |target: &&Target| target.triple.split_once('-') == Some((name, end));
            let Some(target) = TARGETS.iter().find(is_named) else { continue };
            let (architecture, float_abi) =
                (target.architecture_condition(), target.float_abi_condition());
            writeln!(
                f,
                "#if {architecture} && {float_abi} && {} && ({})",
                target.cpu_condition(),
                cpu.is_wanted
            )?;
            writeln!(f, "#define IS_FOUND\n#error {ANSWER}{}\n#endif", target.triple)?;
        }
    }
    Ok(())
}

/// The targets in what a compiler has printed for [`question`], from the best. One may come twice.
pub fn answers(printed: &str) -> impl Iterator<Item = &'static Target> {
    printed
        .split(ANSWER)
        .skip(1)
        .filter_map(|rest| Target::find(rest.split_whitespace().next()?).ok())
}
