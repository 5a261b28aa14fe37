//! The C code, and the crate that serves its calls.

// Rust links only the crates that a program names.
use halfrt as _;

#[link(name = "halves", kind = "static")]
unsafe extern "C" {
    pub safe fn halves_are_right() -> i32;
}
