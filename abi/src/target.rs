//! The targets, and the lookup of their rules.

use crate::rules::{self, Names, Rule};
use crate::{Abi, Convention, Error, SYMBOLS, Symbol};

/// A target that halfrt has rules for.
#[derive(Debug, PartialEq, Eq)]
pub struct Target {
    /// Its Rust triple.
    pub triple: &'static str,
    rules: &'static [Rule],
}

/// Every supported target.
pub const TARGETS: &[Target] =
    &[Target { triple: "x86_64-unknown-linux-gnu", rules: rules::X86_64_SYSTEM_V }];

impl Target {
    /// Looks a Rust triple up, ignoring letter case and surrounding spaces.
    pub fn find(triple: &str) -> Result<&'static Target, Error> {
        let named = |target: &&Target| target.triple.eq_ignore_ascii_case(triple.trim());
        TARGETS.iter().find(named).ok_or(Error::UnknownTarget)
    }

    /// The standard names that the target's archive defines.
    pub fn symbols(&self) -> impl Iterator<Item = &'static Symbol> {
        SYMBOLS.iter()
    }

    /// The conventions of `abi` here, unless no such code exists on this target.
    pub fn resolve(&'static self, abi: Abi) -> Result<Conventions, Error> {
        let base = self.rules.iter().find(|rule| rule.names == Names::All && rule.serves(abi));
        let base = base.ok_or(Error::Impossible { target: self, abi })?.convention;
        Ok(Conventions { rules: self.rules, abi, base })
    }

    /// The possible settings, with a compiler listed at each version that changes a rule.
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
    base: Convention,
}

impl Conventions {
    /// The convention of one symbol.
    pub fn of(&self, symbol: &Symbol) -> Convention {
        let decisive = self.rules.iter().rfind(|rule| rule.serves(self.abi) && rule.covers(symbol));
        decisive.map_or(self.base, |rule| rule.convention)
    }
}
