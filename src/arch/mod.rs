//! The conversions as C callers get them: in the target's FP environment, on its best path.
//!
//! Every architecture offers the functions of `portable`, and a `Half` that holds 16 bits in
//! whichever register suits it.

mod portable;
mod x86;

use x86::environment;
pub use x86::{Half, code_path, conversions::*};
