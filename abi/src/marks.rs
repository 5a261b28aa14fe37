//! The lines that halfrt leaves in an ELF file's `.comment` section, which linkers and `strip` keep.

use crate::{Abi, Target};
use core::fmt::{Display, from_fn};

impl Target {
    /// The line that records a build for this target.
    pub fn mark(&self, abi: Abi) -> impl Display {
        let version = env!("CARGO_PKG_VERSION");
        from_fn(move |f| write!(f, "halfrt {version} TARGET={} ABI={abi}", self.triple))
    }
}

impl Abi {
    /// The line that says that a routine of this name is halfrt's. It repeats the setting, since a link may
    /// take members of two builds.
    pub fn mark(self, name: &str) -> impl Display {
        from_fn(move |f| write!(f, "halfrt ABI={self} {name}"))
    }
}
