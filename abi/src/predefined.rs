//! How C code tells which convention its compiler follows, and which CPU it compiles for.

/// Conditions for the C preprocessor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Predefined {
    /// That the compiler is for the architecture, and for a system with this convention.
    pub architecture: &'static str,
    /// That it passes a `float` and a `double` as this convention does.
    pub float_abi: &'static str,
    /// The only routines that a compiler calls by itself in code that fails `float_abi`. `None` if it
    /// may call any.
    pub emitted_in_other_float_abi: Option<&'static [&'static str]>,
    /// Code that meets both conditions, but only because no macro shows its float ABI.
    pub unknown_float_abi: Option<Misfit>,
    /// Code that meets both, but passes a 16-bit float where no variant has it.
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
    Predefined {
        architecture,
        float_abi,
        emitted_in_other_float_abi: None,
        unknown_float_abi: None,
        other_halves: None,
        other_abi: None,
    }
}

/// A kind of CPU, as the first part of a triple names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cpu {
    /// Its names, with spaces between. Where triples exist for several, the first is the best.
    pub names: &'static str,
    /// That the compiler's CPU has the instructions of an archive for this one. No linker checks that.
    pub has_instructions: &'static str,
    /// That such an archive is also a sensible choice for the compiler.
    pub is_wanted: &'static str,
}

pub(crate) const fn cpu(
    names: &'static str,
    has_instructions: &'static str,
    is_wanted: &'static str,
) -> Cpu {
    Cpu { names, has_instructions, is_wanted }
}
