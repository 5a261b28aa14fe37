//! The convention rules. Within a target's list, the last rule that matches decides.
//!
//! Rules for one setting stand together, and a compiler's versions ascend.

use crate::{Abi, Convention, Family, Symbol, Type};
use Abi::{Auto, Fp, Gcc, Int, Llvm};
use Names::{All, FromType, Of, ToType};

/// The symbols that a rule is about.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Names {
    All,
    Of(Family),
    FromType(Type),
    ToType(Type),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// A compiler version stands for itself and all later ones.
    pub since: Abi,
    pub names: Names,
    pub convention: Convention,
}

impl Rule {
    pub fn serves(&self, abi: Abi) -> bool {
        match (self.since, abi) {
            (Llvm(since), Llvm(major)) | (Gcc(since), Gcc(major)) => since <= major,
            (since, abi) => since == abi,
        }
    }

    pub fn covers(&self, symbol: &Symbol) -> bool {
        match self.names {
            All => true,
            Of(family) => symbol.family == family,
            FromType(from) => symbol.from == from,
            ToType(to) => symbol.to == to,
        }
    }
}

const fn rule(since: Abi, names: Names, convention: Convention) -> Rule {
    Rule { since, names, convention }
}

const INTEGER: Convention = Convention::INTEGER;
const FLOAT: Convention = Convention::FLOAT;

pub(crate) const X86_64_SYSTEM_V: &[Rule] = &[
    rule(Auto, All, FLOAT.returning_both()),
    // Every x86 call to a `__gnu_` name comes from integer-convention code.
    rule(Auto, Of(Family::Gnu), INTEGER.returning_both()),
    rule(Int, All, INTEGER),
    rule(Fp, All, FLOAT),
    rule(Llvm(1), All, INTEGER),
    rule(Llvm(15), Of(Family::Modes), FLOAT),
    // Strict-FP code treats a bfloat16 as an integer. Other code widens inline and reads xmm0.
    rule(Llvm(19), FromType(Type::Bf16), INTEGER),
    rule(Llvm(19), ToType(Type::Bf16), FLOAT.returning_both()),
    rule(Gcc(12), All, FLOAT),
    rule(Gcc(12), Of(Family::Gnu), INTEGER),
];
