//! Puts casts to a real C compiler, reads what it made, and calls that in a small harness.
//!
//! halfrt's command, its packer and its test suites share this. It is not a stable interface.

pub mod casts;
#[cfg(feature = "harness")]
pub mod harness;
pub mod marks;
pub mod observe;
pub mod symbols;
