//! Joins a tuned path to its fallback.

/// Defines `$name` as a tuned path, which returns `None` for what it cannot serve, and a fallback
/// that is out of line. The module makes the fallback an object of its own, so that a program links
/// only what it calls.
macro_rules! dispatch {
    ($name:ident($($operand:ident: $from:ty),+) -> $to:ty: $tuned:expr, $fallback:expr) => {
        #[inline(always)]
        pub fn $name($($operand: $from),+) -> $to {
            $tuned($($operand),+).unwrap_or_else(|| $name::fallback($($operand),+))
        }

        mod $name {
            use super::*;

            #[cold]
            #[inline(never)]
            pub fn fallback($($operand: $from),+) -> $to {
                $fallback($($operand),+)
            }
        }
    };
}
pub(super) use dispatch;
