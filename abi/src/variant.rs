//! ABI variants: each routine in each convention, under a name that no setting changes.

use crate::{Abi, Lowering, Routine, Target, julia_settings};
use core::fmt;

/// One routine as one setting has it. It is displayed as its symbol, such as
/// `halfrt_int__truncsfhf2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variant {
    /// The setting that it is named after.
    pub abi: Abi,
    /// The routine.
    pub routine: &'static Routine,
    /// Where its operands travel.
    pub lowering: Lowering,
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "halfrt_{}{}", self.abi.identifier(), self.routine.name)
    }
}

impl Target {
    /// The settings that have lookup tables. The plain ones come first, and so name most variants.
    pub fn table_settings(&'static self) -> impl Iterator<Item = Abi> {
        let others = self.distinct_settings().filter(|abi| ![Abi::Int, Abi::Fp].contains(abi));
        let all = [Abi::Int, Abi::Fp].into_iter().chain(others).chain(julia_settings());
        all.filter(|&abi| self.resolve(abi).is_ok())
    }

    /// The variant that is `routine` under `abi`. `None` if there is no such setting or routine here.
    pub fn variant(&'static self, abi: Abi, routine: &'static Routine) -> Option<Variant> {
        let lower = |abi| self.resolve(abi).ok()?.lower(routine);
        let lowering = lower(abi)?;
        let abi = match abi {
            Abi::Int | Abi::Fp => abi,
            _ => self.table_settings().find(|&first| lower(first) == Some(lowering))?,
        };
        Some(Variant { abi, routine, lowering })
    }
}
