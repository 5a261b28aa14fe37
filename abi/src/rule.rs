//! What a rule says, and when it applies.

use crate::Abi::{self, Gcc, Llvm};
use crate::{Convention, Family, Symbol, Type};
use Names::*;

/// The symbols that a rule is about.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Names {
    All,
    Of(Family),
    FromType(Type),
    ToType(Type),
    Listed(&'static [&'static str]),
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
            Listed(names) => names.contains(&symbol.name),
        }
    }
}

pub(crate) const fn rule(since: Abi, names: Names, convention: Convention) -> Rule {
    Rule { since, names, convention }
}
