//! Whether a routine's callers and its provider agree.

use super::contents::{Contents, Provider, Use, lowering};
use super::x86_64::{Call, Interface, Registers, Sites};
use halfrt_abi::{Abi, Architecture, Lowering, Routine, Target};

pub enum Verdict {
    Agrees,
    /// No code in the file reaches it, and no other file can.
    NotCalled,
    /// Why the file does not settle it.
    Unsettled(String),
    /// How a caller differs.
    Disagrees(String),
}

use Verdict::*;

pub fn judge(
    contents: &Contents,
    target: Option<&'static Target>,
    name: &str,
    found: &Use,
) -> Verdict {
    let unsettled = |why: &str| Unsettled(why.into());
    if found.is_called == Some(false) {
        return NotCalled;
    }
    let lowered = |abi| lowering(target?, abi, name, found.routine);
    let provider = match (&found.provider, &found.sites) {
        (Provider::Halfrt { abi, .. } | Provider::Julia(abi), _) => Some(*abi),
        (_, Some(_)) if found.is_defined => None,
        (Provider::Undecided, _) => {
            return unsettled("a later link or the loader picks its provider");
        }
        (Provider::Libgcc { .. }, _) => Some(Abi::Gcc(u32::MAX)),
        (Provider::Unmarked, _) => {
            return unsettled("the file does not say whose it is; try halfrt check");
        }
    };
    let promised = provider.and_then(lowered);
    if provider.is_some() && promised.is_none() {
        return unsettled("there are no rules for that provider on this machine");
    }
    if let Some(sites) = &found.sites {
        // A setting says less than the code may, since code can leave a copy of its result in a second register.
        let Some(provided) = promised.map(Interface::of).or(sites.definition.clone()) else {
            return unsettled("its code does not show its registers; try halfrt check");
        };
        return match found.exported_to.and_then(|julia| Some((julia, lowered(julia)?))) {
            Some((julia, call)) if !provided.serves(Registers::of(call)) => {
                Disagrees(format!("the code that {julia} compiles passes its values elsewhere"))
            }
            julia => by_code(sites, &provided, julia.is_some()),
        };
    }
    match target.zip(promised) {
        _ if !contents.is_linked => unsettled("a later link picks its callers"),
        Some((target, provided))
            if target.platform.architecture() != Architecture::X86_64
                && name == found.routine.name =>
        {
            by_marks(contents, target, provided, found)
        }
        _ => unsettled("its calls cannot be found or read"),
    }
}

fn by_code(sites: &Sites, provided: &Interface, has_known_callers: bool) -> Verdict {
    let is_right = |registers: &Registers| provided.serves(*registers);
    let is_wrong = |call: &&Call| !call.likeliest.is_empty() && !call.possible.iter().any(is_right);
    let is_open = |call: &&Call| call.likeliest.is_empty() || !call.likeliest.iter().all(is_right);
    if let Some(call) = sites.calls.iter().find(is_wrong) {
        let Registers { argument, result } = call.likeliest[0];
        let [argument, result] = [argument, result].map(|name| name.unwrap_or("the usual place"));
        Disagrees(format!(
            "the call at {:#x} passes its argument in {argument} and reads its result from {result}",
            call.address
        ))
    } else if let Some(Call { address, .. }) = sites.calls.iter().find(is_open) {
        Unsettled(format!("the code around the call at {address:#x} does not show its registers"))
    } else if sites.escapes {
        Unsettled("its address is taken, and the calls through that cannot be followed".into())
    } else if sites.calls.is_empty() && !has_known_callers {
        Unsettled("other files can call it".into())
    } else {
        Agrees
    }
}

/// Judges by the compilers named in `.comment`. That does not show which compiler made which call, so a
/// verdict is given only if it holds for all of them.
fn by_marks(
    contents: &Contents,
    target: &'static Target,
    provided: Lowering,
    found: &Use,
) -> Verdict {
    let routine = found.routine;
    let fits = |abi| target.call(abi, routine).map(|call| provided.serves(&call));
    let marked = contents.compilers.iter().filter_map(|&(_, abi)| abi);
    let callers = Vec::from_iter(marked.filter(|&abi| fits(abi).is_some()));
    let Some(unmatched) = callers.iter().copied().find(|&abi| fits(abi) == Some(false)) else {
        // GCC's mark may come from the start-up code alone, beside code that has no mark.
        let has_clang = callers.iter().any(|abi| matches!(abi, Abi::Llvm(_)));
        return match Abi::compilers().find(|&abi| fits(abi) == Some(false)) {
            Some(abi) if !has_clang => {
                Unsettled(format!("it does not match {abi}, which may have left no mark"))
            }
            _ => Agrees,
        };
    };
    let may_call_variant = |abi| is_variant_named(contents, target, abi, routine);
    let are_all_wrong =
        callers.iter().all(|&abi| fits(abi) == Some(false) && !may_call_variant(abi));
    match found.is_called {
        Some(true) if are_all_wrong => {
            Disagrees(format!("{unmatched} passes its values elsewhere"))
        }
        _ => Unsettled(format!("it does not match {unmatched}, whose code may or may not call it")),
    }
}

fn is_variant_named(
    contents: &Contents,
    target: &'static Target,
    abi: Abi,
    routine: &'static Routine,
) -> bool {
    target
        .variant(abi, routine)
        .is_some_and(|variant| contents.variants.contains(&variant.to_string()))
}
