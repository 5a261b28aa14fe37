//! Whether a file's compilers and its provider agree on a routine.

use super::contents::{Contents, Provider, Use};
use halfrt_abi::{Abi, Lowering, Operand, Routine, Target};

pub enum Verdict {
    /// Every compiler that could have made the call is served.
    Agrees,
    /// No code in the file reaches it, and no other file can.
    NotCalled,
    /// Why the file does not settle it.
    Unsettled(String),
    /// The setting of a compiler that is not served.
    Disagrees(Abi),
}

fn lowering(target: &'static Target, abi: Abi, routine: &Routine) -> Option<Lowering> {
    target.resolve(abi).ok()?.lower(routine)
}

/// How a compiler calls the routine, unless it never does. Each call that `auto` does not serve is on
/// record as a conflict, so any other such call is never made.
fn call(target: &'static Target, abi: Abi, routine: &Routine) -> Option<Lowering> {
    let call = lowering(target, abi, routine)?;
    let is_made = lowering(target, Abi::Auto, routine)?.serves(&call)
        || target.resolve(abi).ok()?.conflicts(routine);
    is_made.then_some(call)
}

pub fn judge(
    contents: &Contents,
    target: Option<&'static Target>,
    routine: &'static Routine,
    found: &Use,
) -> Verdict {
    let unsettled = |why: &str| Verdict::Unsettled(why.into());
    let provider = match (&found.provider, found.is_called) {
        (_, Some(false)) => return Verdict::NotCalled,
        (Provider::Halfrt { abi, .. }, _) => *abi,
        (Provider::Libgcc { .. }, _) => Abi::Gcc(u32::MAX),
        (Provider::Unmarked, _) => {
            return unsettled("the file does not say whose it is; try halfrt check");
        }
        (Provider::Undecided, _) => {
            return unsettled("a later link or the loader picks its provider");
        }
    };
    let Some((target, provided)) =
        target.and_then(|target| Some((target, lowering(target, provider, routine)?)))
    else {
        return unsettled("there are no rules for that provider on this machine");
    };
    let settings = contents.compilers.iter().filter_map(|&(_, abi)| abi);
    let callers: Vec<_> =
        settings.filter_map(|abi| Some((abi, call(target, abi, routine)?))).collect();
    // A linked file has GCC's mark from its start-up code, whoever compiled the rest.
    let is_doubtful = |abi| {
        contents.is_linked
            && matches!(abi, Abi::Gcc(_))
            && callers.iter().any(|(other, _)| matches!(other, Abi::Llvm(_)))
    };
    let mut verdict = if callers.is_empty() {
        unsettled("no compiler that calls it left its mark")
    } else {
        Verdict::Agrees
    };
    for &(abi, call) in callers.iter().filter(|(_, call)| !provided.serves(call)) {
        let reads_either = matches!(call.result, Operand::InBoth(_) | Operand::Doubled)
            && call.argument == provided.argument;
        let twin = target.twin(abi, routine).map(|twin| twin.to_string());
        verdict = match found.is_called {
            _ if twin.is_some_and(|twin| contents.twins.contains(&twin)) => {
                unsettled(&format!("it would not serve {abi}, whose code may call the twin"))
            }
            None => unsettled(&format!(
                "it would not serve {abi}, but the file does not show whether it is called"
            )),
            _ if reads_either => {
                unsettled(&format!("it serves {abi} only under some of its flags"))
            }
            _ if is_doubtful(abi) => unsettled(&format!(
                "it would not serve {abi}, which may have built only the start-up code"
            )),
            _ => return Verdict::Disagrees(abi),
        };
    }
    verdict
}

/// What to do about a routine that does not serve `caller`.
pub fn remedy(target: &'static Target, routine: &Routine, caller: Abi) -> String {
    match target.resolve(caller).is_ok_and(|own| own.conflicts(routine)) {
        true => format!(
            "compile that code with `-include halfrt_bind.h`, or link a halfrt built with ABI={caller}"
        ),
        false => {
            "link a halfrt built with ABI=auto, by the flags of `pkg-config --libs halfrt`".into()
        }
    }
}
