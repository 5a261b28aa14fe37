//! Puts tuned paths in the place of the portable ones.

/// Makes a `scalar` module of these functions and of the remaining portable ones. A function that
/// has no portable namesake of the same type does not compile.
macro_rules! tunes {
    ($($module:ident::{$($name:ident),+ $(,)?}),+ $(,)?) => {
        #[allow(unused_imports, reason = "`storage` alone may need only tuned functions")]
        pub use $crate::isa::portable::scalar::*;
        $(tunes!(@bring $module $($name)+);)+
        const _: () = {$($(
            let _same_type = [$crate::isa::portable::scalar::$name, $name];
        )+)+};
    };
    (@bring self $($name:ident)+) => {};
    (@bring $module:ident $($name:ident)+) => { pub use $module::{$($name),+}; };
}

/// Defines `$name` as a tuned path, which returns `None` for inputs that it cannot handle, and an
/// out-of-line fallback for those. The module makes the fallback an object of its own, so that a program
/// links only what it calls.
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
