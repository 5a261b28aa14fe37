//! Passing values to a probe and back.

use super::samples::{self, Bits};
use super::toolchain::Toolchain;
use anyhow::Result;
use halfrt::Rounding;
use halfrt_abi::{Operation, Value};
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
    pub leaves_signalling: bool,
}

impl Probe<'_> {
    /// Turns a number's bytes into those of the target's memory, or back.
    fn reordered(&self, mut bytes: [u8; 16], value: Value) -> [u8; 16] {
        let size = if value.is_16_bit() { 2 } else { samples::width(value) as usize / 8 };
        if self.tools.is_big_endian {
            bytes.chunks_mut(size).for_each(<[u8]>::reverse);
        }
        bytes
    }

    /// A spy returns the right result for each input.
    pub fn ask(&self, inputs: &[Bits], mode: Rounding) -> Result<Answers> {
        let (from, to) = (self.operation.argument(), self.operation.result());
        let encode = |bits: Bits, value| {
            format!("{:032x}", u128::from_be_bytes(self.reordered(bits.to_le_bytes(), value)))
        };
        let decode = |text: &str, value| {
            let bytes = self.reordered(u128::from_str_radix(text, 16).ok()?.to_be_bytes(), value);
            Some(u128::from_le_bytes(bytes) & u128::MAX >> (128 - samples::width(value)))
        };
        let line = |&input: &Bits| {
            format!(
                "{} {}\n",
                encode(input, from),
                encode(samples::right(self.operation, input, mode), to)
            )
        };
        let index = self.index.to_string();
        let arguments = &[&*index, "upward"][..if mode == Rounding::Up { 2 } else { 1 }];
        let ran =
            self.tools.run(self.program, arguments, &String::from_iter(inputs.iter().map(line)))?;
        let pairs = ran.output.lines().map_while(|line| {
            let (result, noted) = line.trim().split_once(' ')?;
            Some((decode(result, to)?, decode(noted, from)?))
        });
        Ok(Answers { pairs: pairs.take(inputs.len()).collect(), ending: ran.ending() })
    }

    /// Any NaN will do for a NaN.
    pub fn score(&self, mode: Rounding) -> Result<Score> {
        let (inputs, to) = (samples::inputs(self.operation), self.operation.result());
        let Answers { pairs, ending } = self.ask(&inputs, mode)?;
        let hex =
            |bits: Bits, width: u32| format!("0x{bits:0digits$x}", digits = width as usize / 4);
        let input_width = samples::width(self.operation.argument()) * self.operation.arity() as u32;
        let (mut failures, mut leaves_signalling) = (Vec::new(), false);
        for (index, &input) in inputs.iter().enumerate() {
            let (right, shown) =
                (samples::right(self.operation, input, mode), hex(input, input_width));
            match pairs
                .get(index)
                .map(|&(got, _)| (got, samples::nan(to, got), samples::nan(to, right)))
            {
                None => failures.push(format!("on {shown} {ending}")),
                Some((_, Some(is_quiet), Some(_))) => leaves_signalling |= !is_quiet,
                Some((got, ..)) if got == right => {}
                Some((got, ..)) => {
                    let [got, right] = [got, right].map(|bits| hex(bits, samples::width(to)));
                    failures.push(format!("{shown} gave {got}, not {right}"));
                }
            }
        }
        let (wrong, first_failure) = (failures.len(), failures.into_iter().next());
        Ok(Score {
            wrong,
            is_mostly_right: 2 * wrong <= inputs.len(),
            first_failure,
            leaves_signalling,
        })
    }
}
