//! The pkg-config and CMake files.

use halfrt_abi::{Target, plain_forms};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Linker arguments that load every scalar routine at the start. A linker that meets the archive
/// before any call, as it does under LTO, would otherwise go on to libgcc's.
///
/// Bare metal gets none, since every routine would then take flash. Nor does MSVC, whose runtime
/// has no such routines.
fn forcing(target: &Target) -> Option<String> {
    let has = |word| target.triple.contains(word);
    let prefix = if has("-apple-") { "_" } else { "" };
    let standard = target.routines().map(|routine| routine.name.to_owned());
    let plain = plain_forms().map(|operation| format!("halfrt_{operation}"));
    let names = standard.chain(plain).chain(["halfrt_code_path".into()]);
    let flags = names.map(|name| format!("-u,{prefix}{name}"));
    (has("-linux-") || has("-apple-") || has("-windows-gnu"))
        .then(|| Vec::from_iter(flags).join(","))
}

/// All but the first line, `prefix=`, which is known only when installing.
pub fn pkg_config(target: &Target) -> String {
    let library = match target.triple {
        // Plain `-lhalfrt` would prefer a shared library of that name.
        triple if triple.contains("-linux-") => "-l:libhalfrt.a",
        triple if triple.ends_with("msvc") => "${libdir}/libhalfrt.a",
        _ => "-lhalfrt",
    };
    let forcing = forcing(target).map(|flags| format!(" -Wl,{flags}")).unwrap_or_default();
    include_str!("halfrt.pc.in")
        .replace("@VERSION@", VERSION)
        .replace("@LIBS@", &format!("{library}{forcing}"))
}

pub fn cmake(target: &Target) -> String {
    let forcing = forcing(target).map(|flags| format!("LINKER:{flags}")).unwrap_or_default();
    include_str!("halfrtConfig.cmake.in").replace("@FORCING@", &forcing)
}

pub fn cmake_version() -> String {
    include_str!("halfrtConfigVersion.cmake.in").replace("@VERSION@", VERSION)
}
