//! Julia, which brings its own LLVM and its own routines.

use crate::Abi::{self, Julia};
use crate::{Convention, Error, Family, Lowering, Operation, Target, Type, Value};

/// Each version at which something changes, with the LLVM whose rules its code follows.
/// Julia 1.10 calls the standard names as its LLVM does, though its own names take integers.
const VERSIONS: [((u32, u32), u32); 5] =
    [((1, 9), 14), ((1, 10), 15), ((1, 11), 16), ((1, 12), 18), ((1, 13), u32::MAX)];

/// The first major and minor version whose own routines use FP registers and include bfloat16.
pub const JULIA_FIRST_FP: (u32, u32) = (1, 11);

/// One setting for each range of Julia versions that are served alike.
pub fn julia_settings() -> impl Iterator<Item = Abi> {
    VERSIONS.into_iter().map(|((major, minor), _)| Julia(major, minor))
}

pub(crate) fn llvm_of(version: (u32, u32)) -> Option<Abi> {
    VERSIONS.into_iter().rfind(|&(since, _)| since <= version).map(|(_, llvm)| Abi::Llvm(llvm))
}

/// A routine of Julia's runtime, to which Julia aliases the standard names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct JuliaRoutine {
    /// The name as C spells it.
    pub name: &'static str,
    /// What it computes.
    pub operation: Operation,
    /// Where its operands travel.
    pub convention: Convention,
}

const IN_EVERY_VERSION: usize = 3;
const NAMES: [(&str, Type, Type); 8] = [
    ("julia__gnu_h2f_ieee", Type::F16, Type::F32),
    ("julia__gnu_f2h_ieee", Type::F32, Type::F16),
    ("julia__truncdfhf2", Type::F64, Type::F16),
    ("julia__truncsfbf2", Type::F32, Type::Bf16),
    ("julia__truncdfbf2", Type::F64, Type::Bf16),
    ("julia_half_to_float", Type::F16, Type::F32),
    ("julia_float_to_half", Type::F32, Type::F16),
    ("julia_double_to_half", Type::F64, Type::F16),
];

impl JuliaRoutine {
    /// Where each of its operands travels on `target`.
    pub fn lower(&self, target: &Target) -> Option<Lowering> {
        target.platform.convention.lower(self.operation, Family::Modes, self.convention)
    }
}

impl Target {
    /// The names of Julia's own that a build with `abi` adds. Other settings add none.
    pub fn julia_routines(
        &'static self,
        abi: Abi,
    ) -> Result<impl Iterator<Item = JuliaRoutine>, Error> {
        self.resolve(abi)?;
        let (count, plain) = match abi {
            Julia(major, minor) if (major, minor) >= JULIA_FIRST_FP => {
                (NAMES.len(), self.resolve(Abi::Fp).ok())
            }
            Julia(..) => (IN_EVERY_VERSION, None),
            _ => (0, None),
        };
        Ok(NAMES.into_iter().take(count).map(move |(name, from, to)| JuliaRoutine {
            name,
            operation: Operation::Convert(Value::Float(from), Value::Float(to)),
            convention: match plain {
                Some(fp) if name.starts_with("julia__") => fp.base.convention,
                _ => Convention::INTEGER,
            },
        }))
    }
}
