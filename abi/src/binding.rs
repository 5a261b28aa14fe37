//! Which calls each compiler makes, and which of them a build does not serve by the standard name.

use crate::Abi::{self, Auto, Gcc, Llvm};
use crate::routine::Scope;
use crate::{Family, Lowering, Routine, Target, Type, Value, Variant};

/// A call that must go to a variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Binding {
    /// The variant that matches the call.
    pub variant: Variant,
    /// Whether a later LLVM makes the call in a way that this variant does not serve. Under LTO the
    /// linker's LLVM generates the code, and that may be later than the compiler's.
    pub changes_later: bool,
}

impl Target {
    /// How code from `compiler` calls the routine. `None` if it never does.
    pub fn call(&'static self, compiler: Abi, routine: &Routine) -> Option<Lowering> {
        let (own, operation) = (self.resolve(compiler).ok()?, routine.operation);
        let has_bfloat =
            [operation.argument(), operation.result()].contains(&Value::Float(Type::Bf16));
        let is_known_to_it = match compiler {
            Gcc(_) | Llvm(21..) if routine.family == Family::Gnu => self.has(Scope::Arm),
            Gcc(..13) => !has_bfloat,
            Llvm(..19) => routine.name != "__extendbfsf2",
            _ => true,
        };
        // The conflicts list every real call that `auto` does not match. So a mismatch that is not listed is
        // a call that this compiler never makes.
        let call = own.lower(routine).filter(|_| is_known_to_it)?;
        let is_served = self.resolve(Auto).ok()?.lower(routine)?.serves(&call);
        (is_served || own.conflicts(routine)).then_some(call)
    }

    /// Whether current compilers disagree on how to call the routine. `auto` does not define such a
    /// name, since any definition would break a program that is right without halfrt.
    pub fn is_disputed(&self, routine: &Routine) -> bool {
        let has_gcc = self.facts.env != "msvc" && self.facts.abi != "llvm";
        self.platform.convention.conflicts.iter().any(|one| one.is_current(routine, has_gcc))
    }

    /// Whether a call of a disputed name must fail to link, if halfrt_bind.h has not redirected it. On
    /// Windows the libgcc that Clang often links would take the call, in GCC's convention. Elsewhere the
    /// name is left to the compiler's own runtime, so the program behaves as it does without halfrt.
    pub fn refuses_disputed_names(&self) -> bool {
        self.platform.object_format == crate::ObjectFormat::Coff
    }

    /// The standard names that a build with `abi` defines.
    pub fn defined_routines(&self, abi: Abi) -> impl Iterator<Item = &'static Routine> {
        self.routines().filter(move |routine| abi != Auto || !self.is_disputed(routine))
    }

    /// Where `compiler`'s call must go in a build with `abi`. `None` if the standard name serves it,
    /// or if there is no such call.
    pub fn binding(
        &'static self,
        abi: Abi,
        compiler: Abi,
        routine: &'static Routine,
    ) -> Option<Binding> {
        let call = self.call(compiler, routine)?;
        let is_defined = self.defined_routines(abi).any(|defined| defined == routine);
        if is_defined && self.resolve(abi).ok()?.lower(routine)?.serves(&call) {
            return None;
        }
        let variant = self.variant(compiler, routine)?;
        let is_missed =
            |major| self.call(Llvm(major), routine).is_some_and(|later| !call.serves(&later));
        let changes_later =
            matches!(compiler, Llvm(major) if (major..=Abi::NEWEST_LLVM).any(is_missed));
        Some(Binding { variant, changes_later })
    }
}
