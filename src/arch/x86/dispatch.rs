//! Dispatch: F16C, else SSE2, else the portable kernels.

/// Defines `$name` as a tuned path, which returns `None` for what it cannot serve, and a fallback
/// that is out of line. The module makes the fallback an object of its own, so that a program links
/// only what it calls.
macro_rules! dispatch {
    ($name:ident($value:ident: $from:ty) -> $to:ty: f16c) => {
        #[inline(always)]
        pub fn $name(value: $from) -> $to {
            if cfg!(f16c_dispatch) {
                f16c::$name(value).unwrap_or_else(|| $name::without_f16c(value))
            } else {
                $name::with_sse2(value)
            }
        }

        mod $name {
            use super::*;

            #[cold]
            #[inline(never)]
            pub fn without_f16c(value: $from) -> $to {
                f16c::detect_once();
                with_sse2(value)
            }

            dispatch!(with_sse2(value: $from) -> $to: sse2::$name, portable::$name);
        }
    };
    ($name:ident($($operand:ident: $from:ty),+) -> $to:ty: $tuned:expr, $fallback:path) => {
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
