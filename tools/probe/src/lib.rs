//! Puts casts to a real C compiler, and calls the result in a small harness.
//!
//! `halfrt check` and halfrt's test suites share this. It is not a stable interface.

pub mod casts;
pub mod harness;
pub mod symbols;
