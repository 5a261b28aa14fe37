//! The `ABI` setting and its spelling.

use crate::Error;
use core::{fmt, str::FromStr};

/// Whose code a build serves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Abi {
    /// Current compilers, and every older one that does not conflict with them. A name on which
    /// current compilers disagree is left out.
    #[default]
    Auto,
    /// Integer registers for every name.
    Int,
    /// FP registers for every name.
    Fp,
    /// One major version of LLVM. A version newer than the rules gets the newest.
    Llvm(u32),
    /// One major version of GCC. A version newer than the rules gets the newest.
    Gcc(u32),
    /// One major and minor version of Julia. A version newer than the rules gets the newest.
    Julia(u32, u32),
}

impl Abi {
    /// The newest major version of LLVM that the rules know.
    pub const NEWEST_LLVM: u32 = 23;
    /// The same for GCC.
    pub const NEWEST_GCC: u32 = 16;

    /// Every compiler version that the rules know: LLVM's from the newest, then GCC's.
    pub fn compilers() -> impl Iterator<Item = Self> {
        let llvms = (1..=Self::NEWEST_LLVM).rev().map(Self::Llvm);
        llvms.chain((1..=Self::NEWEST_GCC).rev().map(Self::Gcc))
    }

    /// The newest version of the same compiler that the rules know, if this one is newer still.
    pub fn newest_known(self) -> Option<Self> {
        match self {
            Self::Llvm(major) if major > Self::NEWEST_LLVM => Some(Self::Llvm(Self::NEWEST_LLVM)),
            Self::Gcc(major) if major > Self::NEWEST_GCC => Some(Self::Gcc(Self::NEWEST_GCC)),
            Self::Julia(major, minor) if (major, minor) > (1, 12) => Some(Self::Julia(1, 12)),
            _ => None,
        }
    }

    /// Its spelling inside a symbol, such as `llvm19` or `julia1_10`.
    pub fn identifier(self) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::Llvm(major) => write!(f, "llvm{major}"),
            Self::Gcc(major) => write!(f, "gcc{major}"),
            Self::Julia(major, minor) => write!(f, "julia{major}_{minor}"),
            Self::Auto | Self::Int | Self::Fp => write!(f, "{self}"),
        })
    }
}

impl FromStr for Abi {
    type Err = Error;

    /// Ignores letter case and spaces around the words.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let is = |name: &str| word.eq_ignore_ascii_case(name);
        let rest = rest.trim_start();
        let digits = rest.strip_prefix('-').unwrap_or(rest).trim_start();
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        if is("julia") {
            // A patch level makes no difference.
            let mut parts = digits.split('.').map(number);
            return match (parts.next(), parts.next(), parts.next(), parts.next()) {
                (Some(Some(major)), Some(Some(minor)), None | Some(Some(_)), None) => {
                    Ok(Self::Julia(major, minor))
                }
                _ => Err(Error::UnknownAbi),
            };
        }
        match number(digits).filter(|&n| n > 0) {
            None if rest.is_empty() && is("auto") => Ok(Self::Auto),
            None if rest.is_empty() && is("int") => Ok(Self::Int),
            None if rest.is_empty() && is("fp") => Ok(Self::Fp),
            Some(major) if is("llvm") => Ok(Self::Llvm(major)),
            Some(major) if is("gcc") => Ok(Self::Gcc(major)),
            _ => Err(Error::UnknownAbi),
        }
    }
}

impl fmt::Display for Abi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Auto => f.write_str("auto"),
            Self::Int => f.write_str("int"),
            Self::Fp => f.write_str("fp"),
            Self::Llvm(major) => write!(f, "llvm-{major}"),
            Self::Gcc(major) => write!(f, "gcc-{major}"),
            Self::Julia(major, minor) => write!(f, "julia-{major}.{minor}"),
        }
    }
}
