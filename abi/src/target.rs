//! Targets by name, and the lookup of their rules.

use crate::recorded::RECORDED;
use crate::routine::Scope::{self, Arm};
use crate::rule::{Names, Rule};
use crate::{Abi, CallingConvention, Error, Facts, Lowering, Placement, Platform};
use crate::{Family, Routine, julia, routines};

/// A target that halfrt has rules for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// Its Rust triple. That is only a name: what it stands for is in the other fields.
    pub triple: &'static str,
    /// What rustc knows about it.
    pub facts: Facts,
    /// What those facts resolve to.
    pub platform: Platform,
}

/// Every supported target that rustc had when `make generate` was last run.
pub const TARGETS: &[Target] = SUPPORTED.0.split_at(SUPPORTED.1).0;

/// The recorded targets that resolve, at the start of an array, and their number.
const SUPPORTED: ([Target; RECORDED.len()], usize) = {
    let Ok(first) = Target::new(RECORDED[0].0, RECORDED[0].1) else { panic!() };
    let (mut targets, mut count, mut index) = ([first; RECORDED.len()], 0, 0);
    while index < RECORDED.len() {
        if let Ok(target) = Target::new(RECORDED[index].0, RECORDED[index].1) {
            targets[count] = target;
            count += 1;
        }
        index += 1;
    }
    (targets, count)
};

impl Target {
    /// The target with these facts, which need not be one of [`TARGETS`].
    pub const fn new(triple: &'static str, facts: Facts) -> Result<Self, Error> {
        match Platform::resolve(&facts) {
            Ok(platform) => Ok(Self { triple, facts, platform }),
            Err(refusal) => Err(Error::Unsupported(refusal)),
        }
    }

    /// Looks a Rust triple up, ignoring letter case and surrounding spaces.
    pub fn find(triple: &str) -> Result<&'static Target, Error> {
        let is_named = |name: &str| name.eq_ignore_ascii_case(triple.trim());
        let recorded = RECORDED.iter().find(|(name, _)| is_named(name));
        recorded.map(|&(name, facts)| Self::new(name, facts)).transpose()?;
        TARGETS.iter().find(|target| is_named(target.triple)).ok_or(Error::UnknownTarget)
    }

    fn rules(&self) -> &'static [Rule] {
        self.platform.convention.rules
    }

    /// The standard names that the target has. See also [`defined_routines`](Self::defined_routines).
    pub fn routines(&self) -> impl Iterator<Item = &'static Routine> {
        routines().filter(|routine| {
            self.has(routine.scope) && !self.platform.convention.lacks.contains(&routine.name)
        })
    }

    pub(crate) fn has(&self, scope: Scope) -> bool {
        scope == Scope::All || self.platform.convention.scopes.contains(&scope)
    }

    /// The conventions of `abi` here, unless no such code exists on this target.
    pub fn resolve(&'static self, abi: Abi) -> Result<RuleSet, Error> {
        let impossible = Error::Impossible { target: self, abi };
        let (abi, is_julia) = match abi {
            Abi::Julia(major, minor) => (julia::llvm_of((major, minor)).ok_or(impossible)?, true),
            _ => (abi, false),
        };
        let base = self.rules().iter().find(|rule| rule.names == Names::All && rule.serves(abi));
        let base = base.ok_or(impossible)?;
        // Arm's own ABI fixes the convention of those names.
        let aliases_gnu_names = is_julia && !self.has(Arm);
        Ok(RuleSet { convention: self.platform.convention, abi, base, aliases_gnu_names })
    }

    /// The possible settings, with a compiler listed at each version that changes a rule.
    /// Those of [`julia_settings`](crate::julia_settings) derive from these.
    pub fn distinct_settings(&self) -> impl Iterator<Item = Abi> {
        self.rules()
            .chunk_by(|a, b| a.since == b.since)
            .flat_map(<[Rule]>::first)
            .map(|rule| rule.since)
    }

    /// The possible settings, with a compiler listed at its oldest usable version.
    pub fn choices(&self) -> impl Iterator<Item = Abi> {
        let is_oldest = |abi: &Abi| {
            self.rules()
                .iter()
                .find(|rule| rule.serves(*abi))
                .is_some_and(|rule| rule.since == *abi)
        };
        self.distinct_settings().filter(is_oldest)
    }
}

/// The rules of one target under one setting.
#[derive(Clone, Copy, Debug)]
pub struct RuleSet {
    convention: &'static CallingConvention,
    abi: Abi,
    pub(crate) base: &'static Rule,
    /// Whether a `__gnu_` name is the same routine as its `__extendhfsf2`-style name, as in Julia.
    aliases_gnu_names: bool,
}

impl RuleSet {
    /// The rule that decides one routine's convention.
    pub fn rule_for(&self, routine: &Routine) -> &'static Rule {
        let standard = routines().find(|other| other.operation == routine.operation);
        let routine = standard
            .filter(|_| self.aliases_gnu_names && routine.family == Family::Gnu)
            .unwrap_or(routine);
        let applies = |rule: &&Rule| rule.serves(self.abi) && rule.covers(routine);
        self.convention.rules.iter().rfind(applies).unwrap_or(self.base)
    }

    /// Whether code for this setting calls the routine in a way that `auto` cannot serve.
    pub fn conflicts(&self, routine: &Routine) -> bool {
        self.convention.conflicts.iter().any(|conflict| conflict.holds(self.abi, routine))
    }

    /// The placement of one routine.
    pub fn of_routine(&self, routine: &Routine) -> Placement {
        let placement = self.rule_for(routine).placement;
        if routine.operation.result().is_complex() { placement.as_in_c() } else { placement }
    }

    /// That of every standard math name. These are ordinary C functions, so no rule for particular builtins
    /// applies to them.
    pub fn of_math(&self) -> Placement {
        let applies = |rule: &&Rule| rule.serves(self.abi) && rule.covers_c_functions();
        self.convention.rules.iter().rfind(applies).unwrap_or(self.base).placement.as_in_c()
    }

    /// Where each operand of one routine travels. `None` if the target has no such routine.
    pub fn lower(&self, routine: &Routine) -> Option<Lowering> {
        self.convention.lower(routine.operation, routine.family, self.of_routine(routine))
    }
}
