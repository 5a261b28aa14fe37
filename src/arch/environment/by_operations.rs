//! Raises flags by real operations, so that enabled traps fire.

use crate::Flags;

/// `multiply` and `divide` must be the instructions themselves, which the compiler cannot fold away.
#[inline(always)]
pub fn raise(flags: Flags, multiply: impl Fn(f64, f64), divide: impl Fn(f64, f64)) {
    if flags.contains(Flags::INVALID) {
        multiply(0.0, f64::INFINITY);
    }
    if flags.contains(Flags::DIVIDE_BY_ZERO) {
        divide(1.0, 0.0);
    }
    if flags.contains(Flags::INEXACT) {
        // An underflow that is flushed to zero does not raise inexact by itself.
        multiply(0.1, 0.1);
        if flags.contains(Flags::OVERFLOW) {
            multiply(f64::MAX, f64::MAX);
        }
        if flags.contains(Flags::UNDERFLOW) {
            multiply(f64::MIN_POSITIVE, f64::MIN_POSITIVE);
        }
    }
}
