//! Passing values to a probe and back.

use super::samples::{self, Bits};
use super::toolchain::{GET_NOTED, HELPERS, SET_WANTED, Toolchain};
use anyhow::Result;
use halfrt::Rounding;
use halfrt_abi::Operation;
use halfrt_probe::harness::{Outcome, for_big_endian, width};
use std::path::Path;

/// One probe of a linked program.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    pub tools: &'a Toolchain,
    pub program: &'a Path,
    pub index: usize,
    pub operation: Operation,
}

pub struct Answers {
    /// For each input that was answered: the result, and the argument that a spy saw.
    pub pairs: Vec<(Bits, Bits)>,
    /// Why there are no more, if some are missing.
    pub ending: String,
}

/// How a probe did on the samples.
pub struct Score {
    pub wrong: usize,
    /// Whether it was right on at least half.
    pub is_mostly_right: bool,
    pub first_failure: Option<String>,
    /// The first result that is wrong by more than its last bit.
    pub first_gross_failure: Option<String>,
    pub leaves_signalling: bool,
}

impl Probe<'_> {
    /// A spy returns the right result for each input.
    pub fn ask(&self, inputs: &[Bits], mode: Rounding) -> Result<Answers> {
        let (from, to) = (self.operation.argument(), self.operation.result());
        let in_record = |bits, value| match self.tools.machine.is_big_endian {
            true => for_big_endian(bits, value),
            false => bits,
        };
        let steps = |&input: &Bits| {
            let wanted = in_record(samples::right(self.operation, input, mode), to);
            [
                (SET_WANTED, wanted),
                (HELPERS.len() + self.index, in_record(input, from)),
                (GET_NOTED, 0),
            ]
        };
        let ran =
            self.tools.run(self.program, &Vec::from_iter(inputs.iter().flat_map(steps)), mode)?;
        let decode = |reply: Outcome, value| {
            in_record(reply.bits, value) & u128::MAX >> (128 - width(value))
        };
        let replies: Vec<_> = Outcome::of_replies(&ran.output).collect();
        let pairs = replies.as_chunks().0.iter().take(inputs.len());
        let pairs = pairs.map(|&[_, result, noted]| (decode(result, to), decode(noted, from)));
        Ok(Answers { pairs: pairs.collect(), ending: ran.ending() })
    }

    /// Any NaN will do for a NaN.
    pub fn score(&self, mode: Rounding) -> Result<Score> {
        let (inputs, to) = (samples::inputs(self.operation), self.operation.result());
        let Answers { pairs, ending } = self.ask(&inputs, mode)?;
        let hex =
            |bits: Bits, width: u32| format!("0x{bits:0digits$x}", digits = width as usize / 4);
        let input_width = width(self.operation.argument()) * self.operation.arity() as u32;
        let (mut failures, mut leaves_signalling) = (Vec::new(), false);
        for (index, &input) in inputs.iter().enumerate() {
            let (right, shown) =
                (samples::right(self.operation, input, mode), hex(input, input_width));
            match pairs
                .get(index)
                .map(|&(got, _)| (got, samples::nan(to, got), samples::nan(to, right)))
            {
                None => failures.push((format!("on {shown} {ending}"), true)),
                Some((_, Some(is_quiet), Some(_))) => leaves_signalling |= !is_quiet,
                Some((got, ..)) if got == right => {}
                Some((got, ..)) => {
                    let is_gross = got.abs_diff(right) > 1;
                    let [got, right] = [got, right].map(|bits| hex(bits, width(to)));
                    failures.push((format!("{shown} gave {got}, not {right}"), is_gross));
                }
            }
        }
        let text = |(text, _): &(String, bool)| text.clone();
        Ok(Score {
            wrong: failures.len(),
            is_mostly_right: 2 * failures.len() <= inputs.len(),
            first_failure: failures.first().map(text),
            first_gross_failure: failures.iter().find(|(_, is_gross)| *is_gross).map(text),
            leaves_signalling,
        })
    }
}
