//! Lets Rust's own float arithmetic run, whatever the caller's FP environment is.

/// Defines `in_default`, from functions that `enter` the default environment and `leave` it. The second form makes
/// those from instructions that store the environment in `{saved}` and load it from `{new}`.
macro_rules! default_environment {
    ($enter:expr, $leave:expr) => {
        /// Computes in the default environment, which Rust assumes, and then puts back the caller's, flags included.
        #[inline(always)]
        #[allow(unsafe_code)]
        pub fn in_default<In, Out>(mut input: In, compute: impl FnOnce(In) -> Out) -> Out {
            // The compiler keeps `asm!` blocks in order, and must assume that these two use the values.
            // So no step of `compute` can move outside them.
            let saved = $enter();
            // SAFETY: it does nothing.
            unsafe { core::arch::asm!("/* {} */", in(reg) &raw mut input, options(nostack, preserves_flags)) };
            let mut output = compute(input);
            // SAFETY: likewise.
            unsafe { core::arch::asm!("/* {} */", in(reg) &raw mut output, options(nostack, preserves_flags)) };
            $leave(saved);
            output
        }
    };
    ($state:ty, $class:ident, $default:expr, $($line:literal),+) => {
        #[inline(always)]
        #[allow(unsafe_code)]
        fn replace(new: $state) -> $state {
            let saved;
            // SAFETY: this changes only the FP environment, to the default or back to the caller's.
            unsafe { core::arch::asm!($($line,)+ saved = out($class) saved, new = in($class) new, options(nostack)) };
            saved
        }

        default_environment!(|| replace($default), replace);
    };
}
