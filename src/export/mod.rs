//! The C entry points. They move bits between registers and `operations`, and do no arithmetic.
//!
//! `build.rs` writes those whose registers depend on a convention; see `codegen/`. Each is a module,
//! which the compiler makes an object file of its own.
#![allow(
    unsafe_code,
    reason = "defining these names, in place of any other runtime, is the purpose"
)]
#![allow(non_snake_case, reason = "a module is named after its symbol")]
#![allow(improper_ctypes_definitions, reason = "a vector type stands in for binary128")]

/// Defines `halfrt_` functions, each in a module of its own.
#[cfg(any(feature = "export", feature = "jit", feature = "storage"))]
macro_rules! functions {
    ($(fn $name:ident $parameters:tt $(-> $result:ty)? $body:block)*) => {$(
        pub mod $name {
            #[allow(unused_imports)]
            use super::*;

            #[cfg(not(bti))]
            #[unsafe(no_mangle)]
            pub unsafe extern "C" fn $name $parameters $(-> $result)? $body

            // Stable rustc cannot start a function with this landing pad.
            #[cfg(bti)]
            #[unsafe(no_mangle)]
            #[unsafe(naked)]
            pub extern "C" fn $name() {
                core::arch::naked_asm!(".cfi_startproc", "bti c", "b {}", ".cfi_endproc", sym compute)
            }

            #[cfg(bti)]
            unsafe extern "C" fn compute $parameters $(-> $result)? $body
        }
    )*};
}

#[cfg(any(feature = "export", math_forms))]
include!(concat!(env!("OUT_DIR"), "/entry_points.rs"));
#[cfg(any(feature = "export", feature = "archive"))]
mod code_path;
#[cfg(feature = "storage")]
mod storage;
#[cfg(feature = "storage")]
mod sums;
#[cfg(feature = "storage")]
mod text;
