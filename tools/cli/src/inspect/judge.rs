//! Whether a routine's callers and its provider agree.

use super::contents::{Contents, Provider, Use};
use super::x86_64::{Call, Registers, Sites};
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

pub fn judge(contents: &Contents, target: Option<&'static Target>, found: &Use) -> Verdict {
    let unsettled = |why: &str| Unsettled(why.into());
    let provider = match (&found.provider, found.is_called) {
        (_, Some(false)) => return NotCalled,
        (Provider::Halfrt { abi, .. }, _) => *abi,
        (Provider::Libgcc { .. }, _) => Abi::Gcc(u32::MAX),
        (Provider::Unmarked, _) => {
            return unsettled("the file does not say whose it is; try halfrt check");
        }
        (Provider::Undecided, _) => {
            return unsettled("a later link or the loader picks its provider");
        }
    };
    let provided = target.and_then(|target| target.resolve(provider).ok()?.lower(found.routine));
    let Some((target, provided)) = target.zip(provided) else {
        return unsettled("there are no rules for that provider on this machine");
    };
    match &found.sites {
        Some(sites) => by_code(sites, provided),
        None if !contents.is_linked => unsettled("a later link picks its callers"),
        None if target.platform.architecture() == Architecture::X86_64 => {
            unsettled("its calls cannot be found without its symbol")
        }
        None => by_marks(contents, target, provided, found),
    }
}

fn by_code(sites: &Sites, provided: Lowering) -> Verdict {
    let is_right = |registers: &Registers| registers.match_those_of(provided);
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
    } else if sites.calls.is_empty() {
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
