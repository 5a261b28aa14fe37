//! The C entry points. They move bits between registers and `arch`, and do no arithmetic.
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

#[cfg(feature = "export")]
include!(concat!(env!("OUT_DIR"), "/exports.rs"));
#[cfg(math_forms)]
include!(concat!(env!("OUT_DIR"), "/math_forms.rs"));
// The packer builds the twins apart.
#[cfg(all(feature = "export", any(feature = "math", twins_elsewhere)))]
include!(concat!(env!("OUT_DIR"), "/math_names.rs"));
#[cfg(feature = "jit")]
include!(concat!(env!("OUT_DIR"), "/jit_entries.rs"));
#[cfg(feature = "export")]
mod code_path;
#[cfg(feature = "storage")]
mod storage;
