//! The pkg-config and CMake files.

use halfrt_abi::{System, Target};
use std::collections::BTreeSet;

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Linker arguments that load every one of `names` at the start. A linker that meets the archive
/// before any call, as it does under LTO, would otherwise go on to libgcc's.
///
/// Bare metal gets none, since every routine would then take flash. Nor does MSVC, whose runtime
/// has no such routines.
pub fn forcing(target: &Target, names: &[&str]) -> Option<String> {
    let prefix = target.platform.symbol_prefix();
    let flags: BTreeSet<_> = names.iter().map(|name| format!("-u,{prefix}{name}")).collect();
    matches!(target.platform.system, System::Linux | System::Hosted)
        .then(|| Vec::from_iter(flags).join(","))
}

/// All but the first line, `prefix=`, which is known only when installing.
pub fn pkg_config(target: &Target, forcing: Option<&str>) -> String {
    let library = match target.platform.system {
        // Plain `-lhalfrt` would prefer libhalfrt.so, which has no standard name.
        System::Linux => "-l:libhalfrt.a",
        System::Msvc => "${libdir}/libhalfrt.a",
        _ => "-lhalfrt",
    };
    let forcing = forcing.map(|flags| format!(" -Wl,{flags}")).unwrap_or_default();
    include_str!("halfrt.pc.in")
        .replace("@VERSION@", VERSION)
        .replace("@LIBS@", &format!("{library}{forcing}"))
}

pub fn cmake(forcing: Option<&str>) -> String {
    let forcing = forcing.map(|flags| format!("LINKER:{flags}")).unwrap_or_default();
    include_str!("halfrtConfig.cmake.in").replace("@FORCING@", &forcing)
}

pub fn cmake_version() -> String {
    include_str!("halfrtConfigVersion.cmake.in").replace("@VERSION@", VERSION)
}
