//! The casts that no one routine does: the compiler converts inline, or in several steps. No runtime can mend one
//! that is wrong.

use super::exchange::{Probe, Score};
use super::toolchain::{Linked, Served, Toolchain};
use anyhow::Result;
use halfrt::Rounding::NearestEven;
use halfrt_abi::{Type, Value};
use halfrt_probe::casts::{Cast, Spellings};

/// x86 has two extensions whose conversion to bfloat16 flushes subnormals.
const CURING_FLAGS: [&[&str]; 3] =
    [&["-mno-avx512bf16"], &["-mno-avxneconvert"], &["-mno-avx512bf16", "-mno-avxneconvert"]];

pub enum Finding {
    Right,
    /// Only a last bit is wrong, as from rounding twice.
    Remark(String),
    Fault(Fault),
}

pub struct Fault {
    /// Such as "f16 to bf16".
    pub cast: String,
    pub failure: String,
    pub cure: String,
}

/// `None` if the cast does not link.
fn score(tools: &Toolchain, cast: &Cast) -> Result<Option<Score>> {
    let function = std::slice::from_ref(&cast.function);
    let Linked { program, log } =
        tools.link("", function, &[&cast.object], Served::ForReal(&[]))?;
    let probe = Probe { tools, program: &program, index: 0, operation: cast.operation };
    log.succeeded().then(|| probe.score(NearestEven)).transpose()
}

/// Tries each flag that might help, since no version is looked up.
fn cure(tools: &Toolchain, spellings: &Spellings, cast: &Cast) -> Result<String> {
    let Some(text) = spellings.in_c(&cast.function, cast.operation) else {
        unreachable!("it has been compiled")
    };
    for flags in
        CURING_FLAGS.into_iter().filter(|_| cast.operation.result() == Value::Float(Type::Bf16))
    {
        // The compiler's own runtime may lack the routine that the flag makes it call, but halfrt has that.
        if let Some(again) =
            Cast::compile(tools, (&cast.function, cast.operation), (&text, "c"), flags)?
            && again.calls != cast.calls
        {
            return Ok(format!("Compile with {}.", flags.join(" ")));
        }
    }
    Ok(match cast.operation.argument().is_16_bit() && cast.operation.result().is_16_bit() {
        true => "Cast through float, or use a newer compiler.".into(),
        false => {
            "Call halfrt.h's function in place of the cast, or use another compiler or other flags."
                .into()
        }
    })
}

/// `None` if the cast does not link.
pub fn run(tools: &Toolchain, spellings: &Spellings, cast: &Cast) -> Result<Option<Finding>> {
    let Some(score) = score(tools, cast)? else { return Ok(None) };
    let (from, to) = (cast.operation.argument(), cast.operation.result());
    Ok(Some(match (score.first_gross_failure, score.first_failure) {
        (Some(failure), _) => Finding::Fault(Fault {
            cast: format!("{from} to {to}"),
            failure,
            cure: cure(tools, spellings, cast)?,
        }),
        (_, Some(failure)) => Finding::Remark(format!(
            "The compiler rounds {from} inline on the way to {to}: {failure}."
        )),
        _ => Finding::Right,
    }))
}
