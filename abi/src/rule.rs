//! What a rule says, and when it applies.

use crate::Abi::{self, Gcc, Llvm};
use crate::{Convention, Family, Operation, Routine, Type, Value};
use Names::*;

/// The symbols that a rule is about.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Names {
    All,
    Of(Family),
    FromType(Type),
    ToType(Type),
    /// The conversions to and from integers.
    Integers,
    Complex,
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

    pub fn covers(&self, routine: &Routine) -> bool {
        let (from, to) = (routine.operation.argument(), routine.operation.result());
        match self.names {
            All => true,
            Of(family) => routine.family == family,
            FromType(format) => from == Value::Float(format),
            ToType(format) => to == Value::Float(format),
            Integers => {
                matches!(routine.operation, Operation::Convert(..))
                    && !matches!((from, to), (Value::Float(_), Value::Float(_)))
            }
            Complex => to == Value::Complex,
            Listed(names) => names.contains(&routine.name),
        }
    }
}

pub(crate) const fn rule(since: Abi, names: Names, convention: Convention) -> Rule {
    Rule { since, names, convention }
}
