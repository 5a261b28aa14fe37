//! The operations as C callers get them: in the target's FP environment, on its best path.
//!
//! Every architecture offers the functions of `portable`, and a `Half` that holds 16 bits in
//! whichever register suits it.
#![allow(unused, reason = "each feature and target uses its own part")]

mod bitint;
mod operations;
mod portable;
#[cfg(thumb)]
#[macro_use]
mod thumb;

pub use {bitint::*, operations::*};

/// A real part and an imaginary part.
#[derive(Clone, Copy)]
pub struct Complex(pub Half, pub Half);

cfg_select! {
    all(any(target_arch = "x86", target_arch = "x86_64"), target_feature = "sse2") => {
        mod x86;
        use x86::environment;
        pub use x86::{Half, arithmetic::*, code_path, conversions::*, integers::*};
    }
    _ => {
        #[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
        #[cfg_attr(not(target_arch = "aarch64"), path = "fixed.rs")]
        mod environment;
        pub use portable::*;
    }
}
