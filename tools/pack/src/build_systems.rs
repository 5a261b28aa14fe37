//! The pkg-config and CMake files.

use halfrt_abi::{Abi, Architecture, Family, Routine, System, Target, Type, Value};
use std::collections::BTreeSet;

const VERSION: &str = env!("CARGO_PKG_VERSION");

pub struct Flags<'a> {
    target: &'a Target,
    abi: Abi,
    /// The linker's flag, or nothing.
    forcing: String,
}

/// Without `--gc-sections` firmware pays for every routine that is loaded, so only those for a float
/// or a double are. On Arm they are the six of libgcc's one member and the three that Clang calls.
fn is_forced_on_firmware(target: &Target, routine: &Routine) -> bool {
    let has = |format| {
        [routine.operation.argument(), routine.operation.result()].contains(&Value::Float(format))
    };
    match (target.platform.architecture(), routine.family) {
        (Architecture::Arm, family) => {
            family == Family::Gnu || family == Family::Aeabi && has(Type::F16)
        }
        (_, family) => family == Family::Modes && (has(Type::F32) || has(Type::F64)),
    }
}

impl<'a> Flags<'a> {
    /// The flags load each standard name by its anchor, wherever they stand and whoever has defined
    /// the name before. So ours is taken, or the link fails with two definitions. They load the other
    /// `scalar` functions too. MSVC's and WebAssembly's linkers go back to an archive by themselves.
    pub fn new(target: &'a Target, abi: Abi, scalar: &[&str]) -> Self {
        let anchor = |routine: &Routine| routine.anchor().to_string();
        let names: BTreeSet<_> = match target.platform.system {
            System::Linux | System::Hosted => {
                scalar.iter().map(|&name| Routine::find(name).map_or(name.into(), anchor)).collect()
            }
            System::Firmware => {
                target.routines().filter(|r| is_forced_on_firmware(target, r)).map(anchor).collect()
            }
            _ => BTreeSet::new(),
        };
        let prefix = target.platform.symbol_prefix();
        let options = String::from_iter(names.iter().map(|name| format!(",-u,{prefix}{name}")));
        Self {
            target,
            abi,
            forcing: if names.is_empty() { options } else { format!("-Wl{options}") },
        }
    }

    /// On bare metal one compiler builds for many cores, and no linker tells them all apart.
    fn check(&self, includes: &str) -> String {
        match self.target.platform.system {
            System::Firmware => format!("--include={includes}/halfrt_target.h"),
            _ => String::new(),
        }
    }

    fn filled(&self, template: &str) -> String {
        template
            .replace("@VERSION@", VERSION)
            .replace("@TARGET@", self.target.triple)
            .replace("@ABI@", &self.abi.to_string())
            .replace("@FORCING@", &self.forcing)
    }

    /// The first three lines are for the usual folders, and scripts/install replaces them. So it is with
    /// the first two of `cmake`.
    pub fn pkg_config(&self) -> String {
        let library = match self.target.platform.system {
            // Plain `-lhalfrt` would take the shared library. CMake drops a `-L` that it sees no use for.
            System::Linux => "-Wl,-L${libdir} -l:libhalfrt.a",
            System::Msvc => "${libdir}/libhalfrt.a",
            _ => "-lhalfrt",
        };
        let text = self.filled(include_str!("halfrt.pc.in"));
        text.replace("@LIBRARY@", library).replace("@CHECK@", &self.check("${includedir}"))
    }

    pub fn cmake(&self) -> String {
        self.filled(include_str!("halfrtConfig.cmake.in"))
            .replace("@PROBE@", include_str!("../../../cmake/probe.cmake"))
            .replace("@CHECK@", &self.check("${halfrt_INCLUDE_DIR}"))
    }

    pub fn cmake_version(&self) -> String {
        self.filled(include_str!("halfrtConfigVersion.cmake.in"))
    }
}
