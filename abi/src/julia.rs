//! Julia, which brings its own LLVM and its own routines.

use crate::Abi::{self, Julia};
use crate::{EXPORTS, Error, Export, Operation, Routine, Target, Value, Variant, routines};
use core::fmt::{Display, from_fn};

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
pub struct JuliaName {
    /// The name as C spells it.
    pub name: &'static str,
    /// What it computes.
    pub operation: Operation,
    /// The first major and minor version that has it.
    pub(crate) since: (u32, u32),
}

impl JuliaName {
    /// Looks one up by its exact name.
    pub fn find(name: &str) -> Option<Self> {
        EXPORTS.iter().find_map(|export| match export {
            Export::Julia(one) if one.name == name => Some(*one),
            _ => None,
        })
    }

    /// The builtin that computes the same.
    pub fn routine(self) -> &'static Routine {
        routines().find(|routine| routine.operation == self.operation).expect("each has a builtin")
    }
}

/// The C type that Julia declares for one of its names, given the variant that the name equals.
pub fn julia_signature(variant: Variant) -> impl Display {
    let spelled = move |value: Value| match variant.abi {
        Abi::Int if value.is_16_bit() => "uint16_t",
        _ => value.c_type(),
    };
    let operation = variant.routine.operation;
    from_fn(move |f| {
        write!(f, "{} ({})", spelled(operation.result()), spelled(operation.argument()))
    })
}

/// The setting for the Julia whose libraries have this symbol version, such as `JL_LIBJULIA_1.12`.
pub fn julia_of_symbol_version(version: &str) -> Option<Abi> {
    let (major, minor) = version.strip_prefix("JL_LIBJULIA_")?.split_once('.')?;
    Some(Julia(major.parse().ok()?, minor.parse().ok()?))
}

impl Target {
    /// The names of Julia's own that a build with `abi` adds, each with the variant that it equals. Other
    /// settings add none.
    pub fn julia_routines(
        &'static self,
        abi: Abi,
    ) -> Result<impl Iterator<Item = (&'static str, Variant)>, Error> {
        self.resolve(abi)?;
        let version = if let Julia(major, minor) = abi { (major, minor) } else { (0, 0) };
        Ok(EXPORTS.iter().filter_map(move |export| {
            let &Export::Julia(one @ JuliaName { name, since, .. }) = export else { return None };
            let routine = one.routine();
            let takes_fp = version >= JULIA_FIRST_FP && name.starts_with("julia__");
            let variant = self.variant(Abi::Fp, routine).filter(|_| takes_fp);
            Some((name, variant.or(self.variant(Abi::Int, routine))?)).filter(|_| since <= version)
        }))
    }
}
