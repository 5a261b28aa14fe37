//! Compiles each cast apart, so that one that fails hides no other.

use super::{process::in_parallel, toolchain::Toolchain};
use anyhow::{Result, ensure};
use halfrt_abi::Operation;
use halfrt_probe::casts::{Cast, Spellings, operations};
use halfrt_probe::symbols::globals;

/// The casts, and the operations that the compiler has the types for but cannot compile.
pub fn compile(tools: &Toolchain, spellings: &Spellings) -> Result<(Vec<Cast>, Vec<Operation>)> {
    let source = |operation| {
        let function = format!("cast_{operation}");
        Some((spellings.in_c(&function, operation)?, function, operation))
    };
    let sources: Vec<_> = operations().into_iter().filter_map(source).collect();
    let compiled = in_parallel(&sources, |(text, function, operation)| {
        let build = |flags| Cast::compile(tools, (function, *operation), (text, "c"), flags);
        let cast = build(&[])?;
        // Unoptimised code may call several routines for one cast. Retry with optimisation, to see the
        // routine by itself.
        if cast.as_ref().is_some_and(|cast| cast.calls.len() > 1)
            && let Some(direct) = build(&["-O2"])?.filter(|cast| cast.own_routine().is_some())
        {
            return Ok(Some(direct));
        }
        Ok(cast)
    })?;
    for cast in compiled.iter().flatten() {
        ensure!(
            !globals(&cast.object, false)?.iter().any(|name| name.starts_with("halfrt_")),
            "the compiler's calls go to variants, which are not tested; check it without halfrt_bind.h"
        );
    }
    let failed = sources.iter().zip(&compiled).filter(|(_, cast)| cast.is_none());
    let failed = failed.map(|(&(.., operation), _)| operation).collect();
    let mut casts = Vec::from_iter(compiled.into_iter().flatten());

    // A compiler that has both spellings of a half may treat them differently.
    for (text, function, operation) in &sources {
        if text.contains("_Float16") && text.contains("__bf16") {
            let renamed = format!("{function}_as_fp16");
            let text = text.replace("_Float16", "__fp16").replace(function, &renamed);
            casts.extend(Cast::compile(tools, (&renamed, *operation), (&text, "c"), &[])?);
        }
    }
    Ok((casts, failed))
}
