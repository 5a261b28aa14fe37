//! The routines on wider floats through which LLVM does some operations on 16-bit ones.
//!
//! A C process need not have them, so the JIT tables do. No library of ours defines these names.

use crate::{Abi, Architecture, FloatAbi, Lowering, Operation, Routine, System, Target};
use crate::{EXPORTS, Export, Family, Type, Value};

/// One such routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FloatHelper {
    /// The name as C spells it.
    pub name: &'static str,
    /// Its C function type.
    pub signature: &'static str,
    /// The one architecture whose code calls it, if only one does.
    pub(crate) only_on: Option<Architecture>,
}

impl Target {
    /// The helpers in its JIT tables. Only 64-bit systems with an FPU have any, as they need assembly.
    pub fn float_helpers(&self) -> impl Iterator<Item = &'static FloatHelper> {
        let has_any = self.facts.pointer_bits == 64
            && self.facts.float_abi == Some(FloatAbi::Hard)
            && self.platform.convention.has_stable_assembly
            && self.platform.system != System::Firmware;
        let architecture = self.platform.architecture();
        let all = EXPORTS.iter().filter_map(|export| match export {
            Export::FloatHelper(helper) => Some(helper),
            _ => None,
        });
        all.filter(move |helper| match helper.only_on {
            _ if !has_any => false,
            // On PowerPC `tf` can mean a pair of doubles.
            None => helper.name != "__extendsftf2" || architecture != Architecture::PowerPc64,
            Some(only) => only == architecture,
        })
    }
}

impl FloatHelper {
    /// A binary128 result is where that of the same routine for halves is, which can depend on the
    /// setting. `None` for the other helpers, which follow C.
    pub fn lower(&self, target: &'static Target, abi: Abi) -> Option<Lowering> {
        let model = Routine::find(match self.name {
            "__extendsftf2" => "__extendhftf2",
            "__extendsfkf2" => "__extendhfkf2",
            _ => return None,
        })?;
        let widening = Operation::Convert(Value::Float(Type::F32), Value::Float(Type::F128));
        let rule = target.resolve(abi).ok()?.of_routine(model);
        target.platform.convention.lower(widening, Family::Modes, rule)
    }
}
