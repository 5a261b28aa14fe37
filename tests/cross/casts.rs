//! Casts compiled by real compilers, run under each one's own setting and together under `auto`.

use crate::callers::{self, Caller};
use crate::probes::{Check, assert_all, by_pointer, random};
use halfrt_abi::{Abi, Returns, Symbol};
use halfrt_test_kit::case::{Call, Outcome};
use halfrt_test_kit::objects::{PLATFORM_NAMES, undefined};
use halfrt_test_kit::{command::scratch, library::archive_for, platform::Platform, probe::Probe};
use std::path::PathBuf;

pub struct Compiled {
    function: String,
    cast: &'static Symbol,
    calls: Vec<&'static Symbol>,
    pub object: PathBuf,
}

/// The casts that our routines alone serve. The rest are inline, or finished by another runtime.
pub fn compile(platform: &Platform, caller: &Caller) -> Vec<Compiled> {
    let folder = scratch(&format!("casts/{}/{}", platform.triple, caller.name));
    let compile = |&cast: &&'static Symbol| {
        let function = caller.function(cast);
        let object = folder.join(format!("{function}.o"));
        caller.compile(cast, &["-c"], &object).then_some(())?;
        let is_marker =
            |name: &String| PLATFORM_NAMES.contains(&&**name) || name.contains("_unwind_");
        let names = undefined(&object).into_iter().filter(|name| !is_marker(name));
        let calls: Vec<_> = names.map(|name| Symbol::find(&name)).collect::<Option<_>>()?;
        let is_ours = calls.iter().any(|call| (call.from, call.to) == (cast.from, cast.to));
        is_ours.then_some(Compiled { function, cast, calls, object })
    };
    caller.casts.iter().filter_map(compile).collect()
}

fn run(platform: &Platform, name: &str, abi: Abi, casts: &[&Compiled]) {
    let objects: Vec<_> = casts.iter().map(|cast| cast.object.clone()).collect();
    let probe = Probe::link_for(platform, name, &archive_for(platform.triple, abi), &objects);
    let check = |compiled: &&Compiled| -> Check {
        let calls = random(platform, compiled.cast, 1500).into_iter();
        let calls = calls.map(|call| Call { flush: false, ..call }).collect();
        by_pointer(platform, compiled.function.clone(), compiled.cast, calls, false)
    };
    // The compiler's own moves may raise flags. The probes cover ours.
    let checks: Vec<_> = casts.iter().map(check).collect();
    assert_all(&format!("{name} under {abi}"), &probe, &checks, |o| Outcome { flags: 0, ..o });
}

pub fn from_real_compilers(platform: &Platform) {
    let target = platform.target();
    let callers = callers::all(platform);
    let compiled: Vec<_> = callers.iter().map(|caller| compile(platform, caller)).collect();
    let mut mixed = Vec::new();
    for (caller, casts) in callers.iter().zip(&compiled) {
        let names = casts.iter().flat_map(|cast| &cast.calls).map(|symbol| symbol.name);
        caller.assert_emitted(platform, names);
        if casts.is_empty() || !caller.can_run() {
            continue;
        }
        run(platform, &caller.name, caller.abi, &casts.iter().collect::<Vec<_>>());
        // A linker refuses to mix the two half formats.
        if caller.name.ends_with("alternative") {
            continue;
        }
        let [own, auto] = [caller.abi, Abi::Auto].map(|abi| target.resolve(abi).unwrap());
        let auto_serves = |symbol: &&Symbol| {
            let (own, auto) = (own.of(symbol), auto.of(symbol));
            let in_both = auto.result == Returns::Both && own.result != Returns::AsFloat;
            own.wide == auto.wide
                && if symbol.from.bits() == 16 {
                    own.argument == auto.argument
                } else {
                    in_both || own.result == auto.result
                }
        };
        mixed.extend(casts.iter().filter(|cast| cast.calls.iter().all(auto_serves)));
    }
    run(platform, "mixed", Abi::Auto, &mixed);
}
