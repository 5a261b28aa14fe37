//! The C entry points. They move bits between registers and `arch`, and do no arithmetic.
//!
//! `build.rs` writes one `entry!` line a symbol, naming a carrier for each argument and for the
//! result. Each platform defines those carriers, and an `entry!` that picks `direct!` or `shim!`.
#![allow(unsafe_code)]
#![allow(non_snake_case, reason = "a module is named after its symbol")]
#![allow(improper_ctypes_definitions, reason = "a vector type stands in for binary128")]
#![allow(dead_code, unused_imports, unused_macros, reason = "a setting uses only some carriers")]

/// A module, which the compiler makes an object file of its own.
macro_rules! object {
    ($name:ident { $($item:tt)* }) => {
        pub mod $name {
            use super::*;

            // LLVM says that every Arm object uses IEEE halves, so a linker would refuse ours in a
            // program that uses the alternative format. This says that they suit either.
            #[cfg(target_arch = "arm")]
            core::arch::global_asm!(".eabi_attribute Tag_ABI_FP_16bit_format, 0");

            // A visible standard or private name would leak from a user's shared library.
            #[cfg(all(unix, not(target_vendor = "apple")))]
            core::arch::global_asm!(
                ".if {is_hidden}",
                concat!(".hidden ", stringify!($name)),
                ".endif",
                is_hidden = const (stringify!($name).as_bytes()[0] == b'_') as u8,
            );

            $($item)*
        }
    };
}

/// Defines a C function that unpacks its arguments, computes, and packs the result.
macro_rules! function {
    (
        $(#[$attribute:meta])*
        $name:ident = $operation:ident($first:ty $(, $more:ident: $type:ty)*) -> $result:ty
    ) => {
        $(#[$attribute])*
        pub extern "C" fn $name(first: $first $(, $more: $type)*) -> $result {
            Returned::pack(crate::arch::$operation(first.unpack() $(, $more.unpack())*))
        }
    };
}

/// Defines the C function `$symbol`.
macro_rules! direct {
    ($symbol:ident = $($definition:tt)*) => {
        object!($symbol {
            // SAFETY: defining this name, in place of any other runtime, is the feature's purpose.
            function!(#[unsafe(no_mangle)] $symbol = $($definition)*);
        });
    };
}

/// Defines the C function `$symbol` in assembly. Each user says why it keeps the C convention.
macro_rules! naked {
    ($symbol:ident, $($assembly:tt)+) => {
        // SAFETY: as for `direct!`.
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        pub extern "C" fn $symbol() {
            core::arch::naked_asm!($($assembly)+)
        }
    };
}

/// Defines `$symbol` for registers that no Rust type travels in. In the lines of assembly, `{0}`
/// is the operation as a C function of the given signature.
macro_rules! shim {
    ($symbol:ident = $operation:ident $arguments:tt -> $result:ty, $($line:expr),+ $(,)?) => {
        object!($symbol {
            function!(compute = $operation $arguments -> $result);
            naked!($symbol, $($line),+, sym compute);
        });
    };
}

/// Defines `halfrt_` functions, each in an object of its own.
macro_rules! functions {
    ($(fn $name:ident $parameters:tt $(-> $result:ty)? $body:block)*) => {$(
        object!($name {
            // SAFETY: the prefix makes the name ours.
            #[unsafe(no_mangle)]
            unsafe extern "C" fn $name $parameters $(-> $result)? $body
        });
    )*};
}

mod carrier;
mod complex;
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

use crate::arch::Limbs;
use {carrier::*, complex::*, pair::*, platform::*, registers::*};

#[cfg(feature = "export")]
include!(concat!(env!("OUT_DIR"), "/exports.rs"));
#[cfg(feature = "jit")]
include!(concat!(env!("OUT_DIR"), "/jit_entries.rs"));
#[cfg(feature = "jit")]
pub mod lookup;
#[cfg(feature = "storage")]
mod storage;

#[cfg(feature = "export")]
functions! {
    fn halfrt_code_path() -> *const core::ffi::c_char {
        crate::arch::code_path().as_ptr()
    }
}
