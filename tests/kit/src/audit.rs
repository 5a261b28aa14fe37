//! What makes an archive fit to ship.

use crate::objects::{PLATFORM_NAMES, c_name, exported, indexed, undefined};
use crate::testbed::HOST;
use halfrt_abi::{Abi, MathFunction, Routine, System, Target};
use object::read::archive::ArchiveFile;
use object::{
    BinaryFormat, File, Object, ObjectSection, ObjectSymbol, SectionFlags, SymbolScope, elf,
};
use std::{collections::HashSet, fs, path::Path};

/// The standard names that a build should define.
pub fn names(target: &Target, abi: Abi) -> Vec<&'static str> {
    target.defined_routines(abi).map(|routine| routine.name).collect()
}

/// All that is wrong with an archive which should define exactly the standard names `expected`.
pub fn findings(path: &Path, expected: &[&str]) -> Vec<String> {
    findings_on(HOST.target(), path, expected)
}

pub fn findings_on(target: &Target, path: &Path, expected: &[&str]) -> Vec<String> {
    let data = fs::read(path).unwrap();
    // No library for bare-metal Arm has a note about the stack, and Solaris has no use for one.
    let lacks_stack_notes = ["solaris", "illumos"].contains(&target.facts.os)
        || target.platform.system == System::Firmware && target.facts.arch == "arm";
    let mut audit = Audit { lacks_stack_notes, ..Audit::default() };
    for member in ArchiveFile::parse(&*data).unwrap().members() {
        let member = member.unwrap();
        match File::parse(member.data(&*data).unwrap()) {
            // It defines a disputed name, only to fail the link.
            Ok(file) if is_refusal(&file) && target.refuses_disputed_names() => {}
            Ok(file) => {
                audit.sections(&file);
                audit.symbols(&file, target);
            }
            Err(_) => audit.note("not machine code", &String::from_utf8_lossy(member.name())),
        }
    }
    audit.whole(expected, &indexed(path))
}

fn is_refusal(file: &File) -> bool {
    file.symbols().any(|symbol| symbol.name().is_ok_and(|name| name.starts_with("halfrt_error_")))
}

/// Checks what the shared libraries beside an archive export, and that they need nothing.
pub fn shared_libraries(target: &Target, archive: &Path) {
    let mut standard = names(target, Abi::Auto);
    standard.sort();
    let preload = archive.with_file_name("libhalfrt_preload.so");
    assert_eq!(exported(&preload), standard);
    let mut api = indexed(archive);
    api.retain(|name| name.starts_with("halfrt_") || MathFunction::find(name).is_some());
    api.extend(standard.iter().map(|&name| name.into()));
    api.sort();
    let shared = archive.with_file_name("libhalfrt.so");
    assert_eq!(exported(&shared), api);
    assert_eq!([undefined(&preload), undefined(&shared)], [[""; 0]; 2]);
    for library in [preload, shared] {
        let has_pads = target.platform.landing_pad().is_some();
        assert_eq!(crate::hardening::shared_findings(&library, has_pads), [""; 0]);
    }
}

#[derive(Default)]
struct Audit {
    lacks_stack_notes: bool,
    findings: Vec<String>,
    defined: Vec<String>,
    undefined: Vec<String>,
}

impl Audit {
    fn note(&mut self, finding: &str, subject: &str) {
        self.findings.push(format!("{finding}: {subject}"));
    }

    fn sections(&mut self, file: &File) {
        for section in file.sections() {
            let name = section.name().unwrap();
            let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| name.starts_with(prefix));
            if is(&[".init", ".fini", ".preinit", ".ctors", ".dtors", "__mod_init", ".CRT$"]) {
                self.note("constructor", name);
            }
            if is(&[".llvmbc", ".llvm.lto", ".gnu.lto_", "__bitcode"]) {
                self.note("bitcode", name);
            }
        }
        if file.format() != BinaryFormat::Elf {
            return;
        }
        let executable = u64::from(elf::SHF_EXECINSTR);
        match file.section_by_name(".note.GNU-stack").map(|note| note.flags()) {
            Some(SectionFlags::Elf { sh_flags }) if sh_flags & executable == 0 => {}
            None if self.lacks_stack_notes => {}
            _ => self.note("executable stack", ".note.GNU-stack"),
        }
    }

    fn symbols(&mut self, file: &File, target: &Target) {
        let mut standard = Vec::new();
        for symbol in file.symbols() {
            let name = c_name(file, &symbol);
            if name.contains("panic") || name.contains("rust_begin_unwind") {
                self.note("panic machinery", name);
            }
            // Objects share constants and addresses under these names on Windows, and a thunk in SGX.
            let is_constant = ["real@", "xmm@", "ymm@", ".refptr.", "llvm_lvi_thunk"]
                .iter()
                .any(|prefix| name.trim_start_matches('_').starts_with(prefix));
            if !symbol.is_global() || is_constant || PLATFORM_NAMES.contains(&name) {
                continue;
            }
            if symbol.is_undefined() {
                self.undefined.push(name.to_owned());
                continue;
            }
            self.defined.push(name.to_owned());
            let is_math = MathFunction::find(name).is_some();
            if Routine::find(name).is_some() || is_math {
                standard.push(name);
            } else if !name.contains("halfrt") {
                self.note("foreign global", name);
            }
            if symbol.is_weak() && !is_math {
                self.note("weak", name);
            }
            let is_hidden = match file.format() {
                BinaryFormat::Coff => {
                    let directive = format!("-exclude-symbols:\"{name}\"");
                    let text = file.section_by_name(".drectve").and_then(|one| one.data().ok());
                    target.platform.system == System::Msvc
                        || String::from_utf8_lossy(text.unwrap_or_default()).contains(&directive)
                }
                _ => symbol.scope() == SymbolScope::Linkage,
            };
            if !is_hidden {
                self.note("visible", name);
            }
        }
        if standard.len() > 1 {
            self.note("shared member", &standard.join(" "));
        }
    }

    fn whole(mut self, expected: &[&str], index: &[String]) -> Vec<String> {
        let defined = std::mem::take(&mut self.defined);
        let (mut seen, all) = (HashSet::new(), HashSet::<&String>::from_iter(&defined));
        let index = HashSet::<&String>::from_iter(index);
        for name in std::mem::take(&mut self.undefined) {
            if Routine::find(&name).is_some() {
                self.note("calls a builtin", &name);
            } else if !all.contains(&name) {
                self.note("undefined", &name);
            }
        }
        for name in &defined {
            if !seen.insert(name) {
                self.note("duplicate", name);
            }
            if !index.contains(name) && !index.contains(&format!("_{name}")) {
                self.note("not indexed", name);
            }
            if Routine::find(name).is_some() && !expected.contains(&name.as_str()) {
                self.note("unexpected", name);
            }
        }
        for name in expected.iter().filter(|&name| !defined.iter().any(|other| other == name)) {
            self.note("missing", name);
        }
        self.findings
    }
}
