//! The pkg-config and CMake files.

use crate::exports::{Kind, Symbols};
use halfrt_abi::{
    Abi, Architecture, Family, Routine, System, Target, Type, Value, anchor, plain_forms,
};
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
    /// The link flags ask for each standard name's anchor with `-u`, which loads our member in any link
    /// order. So our routine is used, or else the link fails with two definitions. They load the other
    /// scalar functions too, and the variants that halfrt_bind.h names. MSVC's and WebAssembly's linkers go
    /// back to an archive by themselves.
    pub fn new(target: &'static Target, abi: Abi, symbols: &Symbols) -> Self {
        let names: BTreeSet<_> = match target.platform.system {
            System::Linux | System::Hosted => {
                let of_setting = symbols.iter().filter_map(|(name, symbol)| match symbol.kind {
                    Kind::Builtin => Some(anchor(name).to_string()),
                    kind => (kind == Kind::Julia).then(|| name.clone()),
                });
                let plain = plain_forms()
                    .map(|plain| format!("halfrt_{plain}"))
                    .chain(["halfrt_code_path".into()]);
                of_setting.chain(plain).chain(crate::bindings::variants(target, abi)).collect()
            }
            System::Firmware => {
                let forced =
                    target.routines().filter(|routine| is_forced_on_firmware(target, routine));
                forced.map(|routine| anchor(routine.name).to_string()).collect()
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

    /// The flags that force halfrt_bind.h in. A plain `-include` could come before that of a
    /// precompiled header, which the compiler would then drop. These come after it.
    fn binding(&self, includes: &str) -> String {
        // Both of Clang's drivers take this one, and Microsoft's compiler makes no half call.
        let is_msvc = self.target.platform.system == System::Msvc;
        let passing = if is_msvc { "-Xclang" } else { "-Xpreprocessor" };
        format!("{passing} -include{includes}/halfrt_bind.h")
    }

    /// The flags of pkg-config for a build that is not installed, as a compiler's `@file`.
    pub fn response_file(&self, folder: &std::path::Path) -> String {
        let escaped = |c: char| if c.is_alphanumeric() { c.to_string() } else { format!("\\{c}") };
        let folder = String::from_iter(folder.to_string_lossy().chars().map(escaped));
        format!("-I{folder} {} {folder}/libhalfrt.a {}\n", self.binding(&folder), self.forcing)
    }

    fn filled(&self, template: &str) -> String {
        template
            .replace("@VERSION@", VERSION)
            .replace("@TARGET@", self.target.triple)
            .replace("@ABI@", &self.abi.to_string())
            .replace("@FORCING@", &self.forcing)
    }

    /// This and `cmake` leave `@FOLDERS@` for the install to fill in.
    pub fn pkg_config(&self) -> String {
        let library = match self.target.platform.system {
            // Plain `-lhalfrt` would take the shared library. CMake drops a `-L` that it sees no use for,
            // and zig rejects `-Wl,-L`, so the folder is given again by the long name of that option.
            System::Linux => "--library-directory=${libdir} -l:libhalfrt.a",
            System::Msvc => "${libdir}/libhalfrt.a",
            _ => "-lhalfrt",
        };
        let text = self.filled(include_str!("templates/halfrt.pc.in"));
        text.replace("@LIBRARY@", library).replace("@BINDING@", &self.binding("${libdir}/halfrt"))
    }

    pub fn cmake(&self) -> String {
        self.filled(include_str!("templates/halfrtConfig.cmake.in"))
            .replace("@PROBE@", include_str!("../../../cmake/probe.cmake"))
    }

    pub fn cmake_version(&self) -> String {
        self.filled(include_str!("templates/halfrtConfigVersion.cmake.in"))
    }
}
