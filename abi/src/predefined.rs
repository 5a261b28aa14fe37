//! How C code tells which convention its compiler follows.

/// Conditions for the C preprocessor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Predefined {
    /// That the compiler is for the architecture, and for a system with this convention.
    pub architecture: &'static str,
    /// That it passes a `float` and a `double` as this convention does.
    pub float_abi: &'static str,
    /// Code that meets both of those, but passes a 16-bit float where no variant has it.
    pub other_halves: Option<Misfit>,
    /// Code from GCC that meets both, but passes every argument elsewhere. No macro shows that, so
    /// this condition is a constant expression of C.
    pub other_abi: Option<Misfit>,
}

/// A kind of caller that halfrt must refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Misfit {
    /// What identifies it.
    pub condition: &'static str,
    /// The cause and the cure. It becomes a symbol's name, so it needs to read well without punctuation.
    pub advice: &'static str,
}

pub(crate) const fn predefined(architecture: &'static str, float_abi: &'static str) -> Predefined {
    Predefined { architecture, float_abi, other_halves: None, other_abi: None }
}
