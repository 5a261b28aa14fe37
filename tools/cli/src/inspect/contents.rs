//! What one ELF file says about its half routines and about how it was built.

use super::calls::Calls;
use super::x86_64::{self, Interface, Sites};
use anyhow::{Result, ensure};
use halfrt_abi::{
    Abi, Family, FloatAbi, JuliaName, Lowering, Routine, Target, julia_of_symbol_version,
};
use halfrt_probe::marks::{self, Build, VERSION_PREFIX};
use object::read::elf::{ElfFile, FileHeader};
use object::{
    Architecture, BinaryFormat, File, FileFlags, Object, ObjectKind, ObjectSection, ObjectSymbol,
    SectionKind, Symbol, SymbolKind, elf,
};
use std::collections::{BTreeMap, BTreeSet};

/// Who defines a routine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Provider {
    /// halfrt's archive, or with `is_shared` its shared library, under a setting.
    Halfrt { abi: Abi, is_shared: bool },
    /// libgcc's archive, or with `is_shared` libgcc_s.
    Libgcc { is_shared: bool },
    /// The runtime library of this version of Julia.
    Julia(Abi),
    /// The file defines it, with no mark of whose it is.
    Unmarked,
    /// Whichever file a later link or the loader finds, or code that may or may not be what a mark promises.
    Undecided,
}

pub struct Use {
    pub routine: &'static Routine,
    pub is_defined: bool,
    /// `None` if the file does not show whether any code calls it.
    pub is_called: Option<bool>,
    pub provider: Provider,
    /// The calls, where the code was decoded.
    pub sites: Option<Sites>,
    /// If it is one of Julia's names that the file exports, the Julia whose compiled code will call it.
    pub exported_to: Option<Abi>,
}

/// A symbol's name, and its address in a linked file. Such a file can have several routines of one name.
pub type Key = (String, u64);

/// Where the routine of this name has its operands under a setting.
pub fn lowering(
    target: &'static Target,
    abi: Abi,
    name: &str,
    routine: &Routine,
) -> Option<Lowering> {
    match JuliaName::find(name) {
        Some(_) => {
            Some(target.julia_routines(abi).ok()?.find(|(other, _)| *other == name)?.1.lowering)
        }
        None => target.resolve(abi).ok()?.lower(routine),
    }
}

/// The builtin that a standard name or one of Julia's stands for.
fn routine_named(name: &str) -> Option<&'static Routine> {
    Routine::find(name).or_else(|| Some(JuliaName::find(name)?.routine()))
}

pub struct Contents {
    /// A target with the file's convention, if halfrt has rules for it.
    pub target: Option<&'static Target>,
    pub float_abi: Option<FloatAbi>,
    /// Each compiler's signature, with its setting if it is GCC or Clang.
    pub compilers: Vec<(String, Option<Abi>)>,
    pub builds: Vec<Build>,
    /// The standard names, Julia's, and the variants that decoded code calls.
    pub routines: BTreeMap<Key, Use>,
    /// The variants that it defines or wants.
    pub variants: BTreeSet<String>,
    /// The error symbols with which halfrt's headers refused a call.
    pub refusals: BTreeSet<String>,
    /// Whether it is linked, and so holds start-up code too.
    pub is_linked: bool,
    /// Why it may hold routines or calls that do not show.
    pub blind_spot: Option<&'static str>,
}

/// The setting for a signature such as `GCC: (Debian 12.2.0-14) 12.2.0` or `clang version 14.0.6`.
fn compiler(signature: &str) -> Option<Option<Abi>> {
    let major = |text: &str| text.trim().split('.').next()?.parse().ok();
    match signature.split_once("clang version ") {
        Some((_, version)) => Some(major(version).map(Abi::Llvm)),
        None if signature.starts_with("GCC: ") => {
            let mut after_brackets = signature.split(") ").skip(1);
            Some(after_brackets.find_map(major).map(Abi::Gcc))
        }
        None => signature.starts_with("rustc ").then_some(None),
    }
}

fn float_abi(file: &File) -> Option<FloatAbi> {
    const TAG_ABI_VFP_ARGS: u64 = 28;
    let FileFlags::Elf { e_flags, .. } = file.flags() else { return None };
    let abis = [FloatAbi::Soft, FloatAbi::Single, FloatAbi::Hard];
    match file.architecture() {
        Architecture::Arm => {
            let is_hard = e_flags & elf::EF_ARM_ABI_FLOAT_HARD != 0
                || marks::arm_attribute(file, TAG_ABI_VFP_ARGS) == Some(1);
            Some(if is_hard { FloatAbi::Hard } else { FloatAbi::Soft })
        }
        Architecture::Riscv32 | Architecture::Riscv64 => {
            abis.get((e_flags & elf::EF_RISCV_FLOAT_ABI) as usize / 2).copied()
        }
        Architecture::LoongArch32 | Architecture::LoongArch64 => {
            abis.get((e_flags & elf::EF_LARCH_ABI_MODIFIER_MASK).wrapping_sub(1) as usize).copied()
        }
        _ => None,
    }
}

/// The version that a dynamic symbol has or asks for.
fn version_in<Header: FileHeader>(file: &ElfFile<Header>, name: &str) -> Option<String> {
    let symbol = file.dynamic_symbols().find(|symbol| symbol.name() == Ok(name))?;
    let table = file.elf_section_table().versions(file.endian(), file.data()).ok()??;
    let version = table.version(table.version_index(file.endian(), symbol.index())).ok()??;
    Some(String::from_utf8_lossy(version.name()).into())
}

fn setting(identifier: &str) -> Option<Abi> {
    identifier.replace('_', ".").parse().ok()
}

/// A symbol's name, without its version.
fn name<'a>(symbol: &Symbol<'a, '_>) -> &'a str {
    symbol.name().unwrap_or_default().split('@').next().unwrap_or_default()
}

/// The setting and the routine of a name such as `halfrt_int__truncsfhf2`.
fn variant(name: &str) -> Option<(Abi, &'static Routine)> {
    let rest = name.strip_prefix("halfrt_")?;
    let (identifier, routine) = rest.split_at(rest.find("__")?);
    setting(identifier).zip(Routine::find(routine))
}

fn blind_spot(file: &File, is_linked: bool) -> Option<&'static str> {
    // A hosted file always has static functions from its start-up code, unless they were stripped.
    let is_hosted = file.section_by_name(".init_array").is_some();
    let has_names =
        file.symbols().any(|s| !is_hosted || s.is_local() && s.kind() == SymbolKind::Text);
    if is_linked && !has_names {
        Some("It is stripped, so routines and their calls may be in it unseen.")
    } else if is_linked && !file.sections().any(|s| s.kind() == SectionKind::Text && s.size() > 0) {
        Some("It holds no code.")
    } else if !is_linked && file.symbol_by_name("__gnu_lto_slim").is_some() {
        Some("It was compiled for LTO, which makes its calls only as it is linked.")
    } else {
        None
    }
}

fn version_of(file: &File, name: &str) -> String {
    let version = match file {
        File::Elf32(file) => version_in(file, name),
        File::Elf64(file) => version_in(file, name),
        _ => None,
    };
    version.unwrap_or_default()
}

fn shared_provider(file: &File, name: &str) -> Provider {
    let version = version_of(file, name);
    match version.strip_prefix(VERSION_PREFIX).and_then(setting) {
        Some(abi) => Provider::Halfrt { abi, is_shared: true },
        _ if version.starts_with("GCC_") => Provider::Libgcc { is_shared: true },
        _ => julia_of_symbol_version(&version).map_or(Provider::Undecided, Provider::Julia),
    }
}

impl Contents {
    pub fn of(data: &[u8]) -> Result<Self> {
        let file = File::parse(data)?;
        ensure!(
            file.format() == BinaryFormat::Elf,
            "it is {:?}, and only ELF is understood",
            file.format()
        );
        let comments = marks::comments(&file);
        let builds = Build::all_in(&comments);
        let is_linked = file.kind() != ObjectKind::Relocatable;
        let is_decoded = is_linked && file.architecture() == Architecture::X86_64;
        // libgcc's soft-fp routines raise their flags through this.
        const RAISE: &str = "__sfp_handle_exceptions";
        let is_of_interest = |name: &str| name == RAISE || routine_named(name).is_some();
        let calls = (is_linked && !is_decoded).then(|| Calls::find(&file, is_of_interest));
        let target = super::machine::target_of(&file, float_abi(&file));
        let marked = |name: &str| {
            let has_it = |build: &&Build| build.routines.iter().any(|other| other == name);
            Vec::from_iter(builds.iter().filter(has_it))
        };
        let ours = |name: &str| {
            Some(Provider::Halfrt { abi: marked(name).first()?.abi, is_shared: false })
        };
        // On Arm, libgcc has six routines in one member, and no other runtime has this one of them.
        const ALTERNATIVE: &str = "__gnu_h2f_alternative";
        let has_arms_six =
            file.symbol_by_name(ALTERNATIVE).is_some() && ours(ALTERNATIVE).is_none();
        let raise = file.symbol_by_name(RAISE);
        let is_libgccs = |symbol: &Symbol, family| {
            has_arms_six && family == Family::Gnu && !symbol.is_weak()
                || raise.as_ref().is_some_and(|raise| match &calls {
                    Some(calls) => calls.leads(symbol, raise),
                    None => is_decoded && x86_64::leads(&file, symbol, raise),
                })
        };
        // A mark shows only that halfrt's member was loaded. Another definition may have won, or may stand
        // beside it, so decoded code must also be what the mark promises.
        let ours_by_code = |name: &str, routine, code: &Interface| {
            let is_borne_out = |build: &&Build| {
                let built_for = build.triple.as_ref().and_then(|triple| Target::find(triple).ok());
                let promised = built_for
                    .or(target)
                    .and_then(|target| lowering(target, build.abi, name, routine));
                promised.is_some_and(|promised| code.covers(&Interface::of(promised)))
            };
            Some(Provider::Halfrt {
                abi: marked(name).into_iter().find(is_borne_out)?.abi,
                is_shared: false,
            })
        };
        let provider = |symbol: &Symbol, routine: &'static Routine, sites: Option<&Sites>| {
            let name = name(symbol);
            match (variant(name), sites) {
                (Some((abi, _)), _) => Provider::Halfrt { abi, is_shared: symbol.is_undefined() },
                _ if symbol.is_undefined() => shared_provider(&file, name),
                _ if is_libgccs(symbol, routine.family) && (is_decoded || ours(name).is_none()) => {
                    Provider::Libgcc { is_shared: false }
                }
                (_, None) => ours(name).unwrap_or(Provider::Unmarked),
                (_, Some(Sites { definition: Some(code), .. })) => {
                    ours_by_code(name, routine, code).unwrap_or(Provider::Unmarked)
                }
                _ if ours(name).is_some() => Provider::Undecided,
                _ => Provider::Unmarked,
            }
        };

        let (mut symbols, mut variants, mut refusals) =
            (Vec::new(), BTreeSet::new(), BTreeSet::new());
        let key = |symbol: &Symbol| -> Key {
            let has_address = is_linked && !symbol.is_undefined();
            (name(symbol).into(), if has_address { symbol.address() } else { 0 })
        };
        let mut seen = BTreeSet::new();
        for symbol in file.symbols().chain(file.dynamic_symbols()) {
            let name = name(&symbol);
            variants.extend(variant(name).map(|_| name.into()));
            refusals.extend(name.find("halfrt_error_").map(|start| name[start..].into()));
            let decoded_variant = variant(name).filter(|_| is_decoded).map(|(_, routine)| routine);
            let routine =
                routine_named(name).or(decoded_variant).filter(|_| seen.insert(key(&symbol)));
            symbols.extend(routine.map(|routine| (symbol, routine)));
        }
        let mut sites =
            if is_decoded { x86_64::sites(&file, &symbols) } else { Vec::new() }.into_iter();
        let exported = BTreeSet::from_iter(file.dynamic_symbols().map(|symbol| key(&symbol)));
        let mut routines = BTreeMap::new();
        for (symbol, routine) in symbols {
            let (name, sites) = (name(&symbol), sites.next());
            let is_called = match &sites {
                Some(sites) if !sites.calls.is_empty() => Some(true),
                // The lookup table holds every variant's address, and a JIT chooses among them.
                _ if variant(name).is_some() => continue,
                _ if symbol.is_undefined() => Some(true),
                Some(sites) => {
                    (!sites.escapes && !exported.contains(&key(&symbol))).then_some(false)
                }
                None => calls.as_ref().and_then(|calls| calls.is_called(&symbol)),
            };
            let (is_defined, provider) =
                (!symbol.is_undefined(), provider(&symbol, routine, sites.as_ref()));
            let is_for_julia =
                is_defined && JuliaName::find(name).is_some() && exported.contains(&key(&symbol));
            let exported_to =
                is_for_julia.then(|| julia_of_symbol_version(&version_of(&file, name))).flatten();
            routines.insert(
                key(&symbol),
                Use { routine, is_defined, is_called, provider, sites, exported_to },
            );
        }
        // In a stripped file, halfrt's own marks are all that is left.
        let blind_spot = blind_spot(&file, is_linked);
        for name in builds.iter().flat_map(|build| &build.routines).filter(|_| blind_spot.is_some())
        {
            if let Some((routine, provider)) = routine_named(name).zip(ours(name))
                && !routines.keys().any(|(other, _)| other == name)
            {
                let (is_called, sites, exported_to) = (None, None, None);
                routines.insert(
                    (name.clone(), 0),
                    Use { routine, is_defined: true, is_called, provider, sites, exported_to },
                );
            }
        }
        let compilers =
            comments.iter().filter_map(|line| Some((line.clone(), compiler(line)?))).collect();
        Ok(Self {
            target,
            float_abi: float_abi(&file),
            compilers,
            builds,
            routines,
            variants,
            refusals,
            is_linked,
            blind_spot,
        })
    }

    /// Adds another member of the same archive.
    pub fn merge(&mut self, other: Self) {
        for (name, found) in other.routines {
            let is_called =
                found.is_called.or(self.routines.get(&name).and_then(|known| known.is_called));
            let known = self.routines.entry(name).or_insert(Use {
                routine: found.routine,
                sites: None,
                exported_to: None,
                is_defined: false,
                is_called,
                provider: Provider::Undecided,
            });
            known.is_called = is_called;
            if found.is_defined {
                (known.is_defined, known.provider) = (true, found.provider);
            }
        }
        self.variants.extend(other.variants);
        self.refusals.extend(other.refusals);
        self.blind_spot = self.blind_spot.or(other.blind_spot);
        for compiler in other.compilers {
            self.compilers.extend((!self.compilers.contains(&compiler)).then_some(compiler));
        }
        for build in other.builds {
            let is_known = self
                .builds
                .iter()
                .any(|known| (&known.triple, known.abi) == (&build.triple, build.abi));
            self.builds.extend((!is_known).then_some(build));
        }
    }
}
