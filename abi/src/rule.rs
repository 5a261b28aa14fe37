//! What a rule says, and when it applies.

use crate::Abi::{self, Gcc, Llvm};
use crate::{Family, Operation, Placement, Routine, Type, Value};
use Names::*;
use core::fmt;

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

impl Names {
    fn cover(&self, routine: &Routine) -> bool {
        let (from, to) = (routine.operation.argument(), routine.operation.result());
        match *self {
            All => true,
            Of(family) => routine.family == family,
            FromType(format) => from == Value::Float(format) && !to.is_complex(),
            ToType(format) => to == Value::Float(format),
            Integers => {
                matches!(routine.operation, Operation::Convert(..))
                    && !matches!((from, to), (Value::Float(_), Value::Float(_)))
            }
            Complex => to.is_complex(),
            Listed(names) => names.contains(&routine.name),
        }
    }
}

/// The complex bfloat16 routines, which only GCC calls.
pub(crate) const COMPLEX_BF16: Names = Listed(&["__mulbc3", "__divbc3"]);

/// Why a rule is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// A test sees this compiler make a call that the rule covers and suits.
    Seen(Abi),
    /// This upstream change or source was read. No test sees such a call.
    Read(&'static str),
    /// The rule is what `int` or `fp` means.
    Defined,
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seen(compiler) => write!(f, "seen in {compiler}"),
            Self::Read(source) => write!(f, "read in {source}"),
            Self::Defined => f.write_str("by definition"),
        }
    }
}

/// Where a setting puts the operands of some routines.
#[derive(Debug, PartialEq, Eq)]
pub struct Rule {
    /// The setting. A compiler version stands for itself and all later ones.
    pub since: Abi,
    pub(crate) names: Names,
    /// Where the operands travel.
    pub placement: Placement,
    /// Why it is believed.
    pub evidence: Evidence,
}

impl Rule {
    pub(crate) fn serves(&self, abi: Abi) -> bool {
        is_within(abi, self.since, u32::MAX)
    }

    /// Whether it is about what C's own convention does, as for the complex routines.
    pub(crate) fn covers_c_functions(&self) -> bool {
        matches!(self.names, All | Of(Family::Modes) | Complex)
    }

    /// Whether it is about this routine.
    pub fn covers(&self, routine: &Routine) -> bool {
        self.names.cover(routine)
    }
}

pub(crate) const fn rule(
    since: Abi,
    names: Names,
    placement: Placement,
    evidence: Evidence,
) -> Rule {
    Rule { since, names, placement, evidence }
}

/// Calls that `auto` cannot serve, since an operand can be in only one place.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Conflict {
    since: Abi,
    /// The last major version that makes them.
    through: u32,
    names: Names,
}

impl Conflict {
    pub fn holds(&self, abi: Abi, routine: &Routine) -> bool {
        is_within(abi, self.since, self.through) && self.names.cover(routine)
    }

    /// Whether a current compiler makes such a call. Every GCC with a half type counts as current.
    pub fn is_current(&self, routine: &Routine, has_gcc: bool) -> bool {
        const OLDEST_CURRENT_LLVM: u32 = 19;
        self.names.cover(routine)
            && match self.since {
                Llvm(_) => self.through >= OLDEST_CURRENT_LLVM,
                Gcc(_) => has_gcc,
                _ => true,
            }
    }
}

pub(crate) const fn conflict(since: Abi, through: u32, names: &'static [&'static str]) -> Conflict {
    Conflict { since, through, names: Listed(names) }
}

/// The value of `through` for a conflict that the newest compiler still has.
pub(crate) const NOW: u32 = u32::MAX;

fn is_within(abi: Abi, since: Abi, through: u32) -> bool {
    match (since, abi) {
        (Llvm(since), Llvm(major)) | (Gcc(since), Gcc(major)) => (since..=through).contains(&major),
        _ => since == abi,
    }
}
