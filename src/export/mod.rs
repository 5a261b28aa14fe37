//! The C entry points. They move bits between registers and `arch`, and do no arithmetic.
//!
//! `build.rs` writes one `entry!` line a symbol, naming a carrier for the argument and one for the
//! result. Each platform defines those carriers, and an `entry!` that picks `direct!` or `shim!`.
#![allow(unsafe_code)]
#![allow(improper_ctypes_definitions, reason = "a vector type stands in for binary128")]
#![allow(dead_code, unused_imports, unused_macros, reason = "a setting uses only some carriers")]

/// A module, which the compiler makes an object file of its own.
macro_rules! object {
    ($name:ident { $($item:tt)* }) => {
        mod $name {
            use super::*;

            // LLVM says that every Arm object uses IEEE halves, so a linker would refuse ours in a
            // program that uses the alternative format. This says that they suit either.
            #[cfg(target_arch = "arm")]
            core::arch::global_asm!(".eabi_attribute Tag_ABI_FP_16bit_format, 0");

            $($item)*
        }
    };
}

/// Defines the C function `$symbol`.
macro_rules! direct {
    ($symbol:ident = $conversion:ident($argument:ty) -> $result:ty) => {
        object!($symbol {
            // SAFETY: defining this name, in place of any other runtime, is the feature's purpose.
            #[unsafe(no_mangle)]
            extern "C" fn $symbol(argument: $argument) -> $result {
                Returned::pack(crate::arch::$conversion(argument.unpack()))
            }
        });
    };
}

/// Defines the C function `$symbol` in assembly. Each user says why it keeps the C convention.
macro_rules! naked {
    ($symbol:ident, $($assembly:tt)+) => {
        // SAFETY: as for `direct!`.
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        extern "C" fn $symbol() {
            core::arch::naked_asm!($($assembly)+)
        }
    };
}

/// Defines `convert`, for a shim to call.
macro_rules! convert {
    ($conversion:ident($argument:ty) -> $result:ty) => {
        extern "C" fn convert(argument: $argument) -> $result {
            Returned::pack(crate::arch::$conversion(argument.unpack()))
        }
    };
}

/// Defines `$symbol` for registers that no Rust type travels in. In the lines of assembly, `{0}`
/// is the conversion as a C function of the given signature.
macro_rules! shim {
    ($symbol:ident = $conversion:ident($argument:ty) -> $result:ty, $($line:expr),+ $(,)?) => {
        object!($symbol {
            convert!($conversion($argument) -> $result);
            naked!($symbol, $($line),+, sym convert);
        });
    };
}

mod carrier;
mod pair;
#[macro_use]
#[cfg_attr(all(target_arch = "x86_64", unix), path = "x86_64.rs")]
#[cfg_attr(all(target_arch = "x86_64", windows), path = "windows.rs")]
#[cfg_attr(target_arch = "x86", path = "x86.rs")]
#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(all(target_arch = "powerpc64", target_endian = "little"), path = "powerpc64le.rs")]
#[cfg_attr(all(target_arch = "powerpc64", target_endian = "big"), path = "powerpc64.rs")]
mod platform;
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), path = "xmm.rs")]
mod registers;

use {carrier::*, pair::*, platform::*, registers::*};

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

object!(halfrt_code_path {
    // SAFETY: the prefix makes the name ours.
    #[unsafe(no_mangle)]
    extern "C" fn halfrt_code_path() -> *const core::ffi::c_char {
        crate::arch::code_path().as_ptr()
    }
});
