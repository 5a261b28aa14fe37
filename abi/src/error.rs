//! Refusals. Each message gives the reason or the choices.

use crate::{Abi, Refusal, Target};
use core::fmt;

/// Why a target or a setting cannot be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The text names no setting.
    UnknownAbi,
    /// The text names no target that halfrt has a record of.
    UnknownTarget,
    /// There are no rules for the target.
    Unsupported(Refusal),
    /// No code follows this setting on this target.
    Impossible {
        /// The target asked for.
        target: &'static Target,
        /// The setting asked for.
        abi: Abi,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownAbi => f.write_str(
                "unknown ABI; the choices are auto, int, fp, llvm-N, gcc-N (N is a major version), \
                 julia-1.N",
            ),
            Self::UnknownTarget => f.write_str(
                "unknown target; give a triple of `rustc --print target-list`, \
                 such as x86_64-unknown-linux-gnu",
            ),
            Self::Unsupported(refusal) => write!(f, "unsupported target: {refusal}"),
            Self::Impossible { target, abi } => {
                let cause = match abi {
                    Abi::Fp => "no compiler passes a 16-bit float in an FP register there",
                    Abi::Julia(..) => {
                        "it needs Julia 1.9 or later, on an LLVM that has halves there"
                    }
                    _ => "that compiler is not known to have a 16-bit float there",
                };
                write!(f, "{abi} is impossible on {}: {cause}; the choices are", target.triple)?;
                target.choices().try_for_each(|choice| match choice {
                    Abi::Llvm(1) => f.write_str("\n  llvm-N"),
                    Abi::Gcc(1) => f.write_str("\n  gcc-N"),
                    Abi::Llvm(_) | Abi::Gcc(_) => write!(f, "\n  {choice} or later"),
                    _ => write!(f, "\n  {choice}"),
                })
            }
        }
    }
}

impl core::error::Error for Error {}
