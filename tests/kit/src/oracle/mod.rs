//! Right answers, from code that shares nothing with the kernels.

pub mod apfloat;
pub mod arithmetic;

use crate::case::{Call, Outcome};
use halfrt_abi::Symbol;

/// What each call must give, with the flags that were raised before it still raised.
pub fn outcomes(symbol: &Symbol, calls: &[Call]) -> Vec<Outcome> {
    let right = |&call: &Call| {
        let outcome = apfloat::convert(symbol, call);
        Outcome { flags: outcome.flags | call.raised_before, ..outcome }
    };
    calls.iter().map(right).collect()
}
