//! The symbols of one build, from abi/'s table of exports.

use halfrt_abi::{Abi, EXPORTS, Export, Target, math_functions, plain_forms};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A standard name that compilers call, such as `__truncsfhf2`.
    Builtin,
    /// A math function of C, such as `expf16`.
    Math,
    /// One of Julia's own names.
    Julia,
    /// A `halfrt_` function that a header declares.
    Api,
    /// A `halfrt_` function that is one variant of a standard name.
    Variant,
}

pub struct Symbol {
    pub kind: Kind,
    /// The compiled function of which it is a copy. `None` if it is compiled itself.
    pub original: Option<String>,
}

pub type Symbols = BTreeMap<String, Symbol>;

pub fn of(target: &'static Target, abi: Abi) -> anyhow::Result<Symbols> {
    let mut all = Symbols::new();
    let mut add = |name: &dyn ToString, kind, original: Option<String>| {
        all.entry(name.to_string()).or_insert(Symbol { kind, original });
    };
    for export in EXPORTS {
        if let Export::Api { name, .. } = export {
            add(name, Kind::Api, None);
        }
    }
    plain_forms().for_each(|plain| add(&format!("halfrt_{plain}"), Kind::Api, None));
    for setting in target.table_settings() {
        let variants = target.routines().filter_map(|routine| target.variant(setting, routine));
        variants.for_each(|variant| add(&variant, Kind::Variant, None));
    }
    for variant in target.defined_routines(abi).filter_map(|routine| target.variant(abi, routine)) {
        add(&variant.routine.name, Kind::Builtin, Some(variant.to_string()));
    }
    for (name, variant) in target.julia_routines(abi)? {
        add(&name, Kind::Julia, Some(variant.to_string()));
    }
    for function in math_functions() {
        for &format in function.plain_formats() {
            add(&function.plain_name(format), Kind::Api, None);
        }
    }
    let rule = target.resolve(abi)?.of_math();
    for function in target.math_functions() {
        for rule in target.math_placements() {
            add(&function.variant_name(rule), Kind::Variant, None);
        }
        add(&function.standard_name(), Kind::Math, Some(function.variant_name(rule).to_string()));
    }
    Ok(all)
}
