//! The targets, and the lookup of their rules.

use crate::rule::{Names, Rule};
use crate::symbol::Scope::{self, Arm, BitInt, Complex, PowerPc, X87};
use crate::{Abi, Convention, Error, ROUTINES, Routine, SYMBOLS, Symbol};
use crate::{Family, Register, Returns, Value, julia, rules::*};

/// A target that halfrt has rules for.
#[derive(Debug, PartialEq, Eq)]
pub struct Target {
    /// Its Rust triple.
    pub triple: &'static str,
    rules: &'static [Rule],
    scopes: &'static [Scope],
}

/// Every supported target.
pub const TARGETS: &[Target] = &[
    row("x86_64-unknown-linux-gnu", X86_64_SYSTEM_V, &[X87, Complex, BitInt]),
    row("x86_64-unknown-linux-musl", X86_64_SYSTEM_V, &[X87, Complex, BitInt]),
    row("x86_64-apple-darwin", X86_64_APPLE, &[X87, Complex, BitInt]),
    row("x86_64-pc-windows-gnu", X86_64_WINDOWS, &[X87, Complex, BitInt]),
    row("x86_64-pc-windows-msvc", X86_64_WINDOWS, &[X87, Complex, BitInt]),
    row("x86_64-unknown-none", INTEGERS_ONLY, &[]),
    row("i686-unknown-linux-gnu", X86_SSE2, &[X87, Complex, BitInt]),
    row("i586-unknown-linux-gnu", X86_WITHOUT_SSE, &[X87]),
    row("aarch64-unknown-linux-gnu", AARCH64, &[Complex, BitInt]),
    row("aarch64-apple-darwin", AARCH64, &[Complex, BitInt]),
    row("armv7-unknown-linux-gnueabihf", ARM_HARD_FLOAT, &[Arm, Complex]),
    row("thumbv7em-none-eabihf", ARM_HARD_FLOAT, &[Arm, Complex]),
    row("thumbv8m.main-none-eabihf", ARM_HARD_FLOAT, &[Arm, Complex]),
    row("armv5te-unknown-linux-gnueabi", ARM_SOFT_FLOAT, &[Arm, Complex]),
    row("thumbv6m-none-eabi", ARM_SOFT_FLOAT, &[Arm, Complex]),
    row("thumbv7m-none-eabi", ARM_SOFT_FLOAT, &[Arm, Complex]),
    row("thumbv7em-none-eabi", ARM_SOFT_FLOAT, &[Arm, Complex]),
    row("powerpc-unknown-linux-gnu", INTEGERS_ONLY, &[PowerPc]),
    row("powerpc64-unknown-linux-gnu", POWERPC_64_BIG_ENDIAN, &[PowerPc]),
    row("powerpc64le-unknown-linux-gnu", INTEGERS_ONLY, &[PowerPc]),
    row("riscv64gc-unknown-linux-gnu", RISCV_64_DOUBLE, &[Complex]),
    row("riscv32imafc-unknown-none-elf", RISCV_32_SINGLE, &[Complex]),
    row("riscv32imac-unknown-none-elf", INTEGERS_ONLY, &[Complex]),
    row("s390x-unknown-linux-gnu", S390X, &[Complex]),
    row("loongarch64-unknown-linux-gnu", LOONGARCH_64, &[Complex]),
    row("wasm32-unknown-unknown", INTEGERS_ONLY, &[]),
];

const fn row(triple: &'static str, rules: &'static [Rule], scopes: &'static [Scope]) -> Target {
    Target { triple, rules, scopes }
}

impl Target {
    /// Looks a Rust triple up, ignoring letter case and surrounding spaces.
    pub fn find(triple: &str) -> Result<&'static Target, Error> {
        let named = |target: &&Target| target.triple.eq_ignore_ascii_case(triple.trim());
        TARGETS.iter().find(named).ok_or(Error::UnknownTarget)
    }

    /// The standard names that the target's archive defines.
    pub fn routines(&self) -> impl Iterator<Item = &'static Routine> {
        ROUTINES.iter().filter(|routine| self.has(routine.scope))
    }

    /// Those of them that convert between floating-point formats.
    pub fn symbols(&self) -> impl Iterator<Item = &'static Symbol> {
        SYMBOLS.iter().filter(|symbol| self.has(symbol.scope))
    }

    fn has(&self, scope: Scope) -> bool {
        scope == Scope::All || self.scopes.contains(&scope)
    }

    /// The conventions of `abi` here, unless no such code exists on this target.
    pub fn resolve(&'static self, abi: Abi) -> Result<Conventions, Error> {
        let impossible = Error::Impossible { target: self, abi };
        let (abi, is_julia) = match abi {
            Abi::Julia(major, minor) => (julia::llvm_of((major, minor)).ok_or(impossible)?, true),
            _ => (abi, false),
        };
        let base = self.rules.iter().find(|rule| rule.names == Names::All && rule.serves(abi));
        let base = base.ok_or(impossible)?.convention;
        // Arm's own ABI fixes the convention of those names.
        let aliases_gnu_names = is_julia && !self.has(Arm);
        Ok(Conventions { rules: self.rules, abi, base, aliases_gnu_names })
    }

    /// The possible settings, with a compiler listed at each version that changes a rule.
    /// Those of [`julia_settings`](crate::julia_settings) derive from these.
    pub fn distinct_settings(&self) -> impl Iterator<Item = Abi> {
        self.rules
            .chunk_by(|a, b| a.since == b.since)
            .flat_map(<[Rule]>::first)
            .map(|rule| rule.since)
    }

    /// The possible settings, with a compiler listed at its oldest usable version.
    pub fn choices(&self) -> impl Iterator<Item = Abi> {
        let is_oldest = |abi: &Abi| {
            self.rules.iter().find(|rule| rule.serves(*abi)).is_some_and(|rule| rule.since == *abi)
        };
        self.distinct_settings().filter(is_oldest)
    }
}

/// The rules of one target under one setting.
#[derive(Clone, Copy, Debug)]
pub struct Conventions {
    rules: &'static [Rule],
    abi: Abi,
    pub(crate) base: Convention,
    /// Whether a `__gnu_` name is the same routine as its standard twin, as in Julia.
    aliases_gnu_names: bool,
}

impl Conventions {
    /// The convention of one routine.
    pub fn of_routine(&self, routine: &Routine) -> Convention {
        let twin = ROUTINES.iter().find(|twin| twin.operation == routine.operation);
        let routine = twin
            .filter(|_| self.aliases_gnu_names && routine.family == Family::Gnu)
            .unwrap_or(routine);
        let applies = |rule: &&Rule| rule.serves(self.abi) && rule.covers(routine);
        let convention = self.rules.iter().rfind(applies).map_or(self.base, |rule| rule.convention);
        match (routine.operation.result(), convention.result) {
            // Every caller of a complex routine follows C.
            (Value::Complex, Returns::Both) => convention.returning(Returns::In(Register::Float)),
            _ => convention,
        }
    }

    /// The same, for a conversion between floating-point formats.
    pub fn of(&self, symbol: &Symbol) -> Convention {
        self.of_routine(&Routine::of(symbol))
    }
}
