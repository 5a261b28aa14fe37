//! `F16` and `Bf16`.
//!
//! Their code is written once, in `either/`, for a type named `Float`. Each format's file says what
//! that is, and compiles the folder as its own module.
#![allow(clippy::duplicate_mod, reason = "a macro would hide the code from rustdoc's source links")]

#[cfg(feature = "serde")]
pub mod as_number;
mod bfloat16;
mod binary16;
#[cfg(target_feature = "f16c")]
mod f16c;
#[cfg(cortex_m_fpu)]
mod vcvtb;

pub use {bfloat16::Bf16, binary16::F16};
