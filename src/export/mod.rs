//! The C entry points. They move bits between registers and `arch`, and do no arithmetic.
//!
//! `build.rs` writes one `entry!` line a symbol. Each is a module, and so an object of its own.
#![allow(unsafe_code)]
#![allow(improper_ctypes_definitions, reason = "a vector type stands in for binary128")]

mod carrier;
#[macro_use]
mod x86_64;

use carrier::*;
use x86_64::*;

/// Defines the C function `$symbol` as the conversion `$conversion` between two carriers.
macro_rules! entry {
    ($symbol:ident = $conversion:ident(X87) -> $result:ident) => {
        x87_argument!($symbol = $conversion -> $result);
    };
    ($symbol:ident = f16_to_f80($argument:ident) -> X87) => {
        x87_result!($symbol($argument));
    };
    ($symbol:ident = $conversion:ident($argument:ident) -> $result:ident) => {
        mod $symbol {
            use super::*;

            // SAFETY: defining this name, in place of any other runtime, is the feature's purpose.
            #[unsafe(no_mangle)]
            extern "C" fn $symbol(argument: $argument) -> $result {
                $result::pack(crate::arch::$conversion(argument.unpack()))
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

mod halfrt_code_path {
    // SAFETY: the prefix makes the name ours.
    #[unsafe(no_mangle)]
    extern "C" fn halfrt_code_path() -> *const core::ffi::c_char {
        crate::arch::code_path().as_ptr()
    }
}
