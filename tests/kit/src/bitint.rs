//! Drives c-tests/bitint.c, for widths that the probe's 128 bits cannot hold.

use crate::case::{Call, assert_outcomes, in_every_mode, symbol};
use crate::{command::scratch, oracle, probe::Probe, toolchain::Compiler};
use rustc_apfloat::{Float, Round, Status, ieee::Quad};
use std::path::Path;

/// Each input, with a binary128 that rounds to 16 bits as it does.
fn cases() -> Vec<(u128, u128)> {
    let mut cases = Vec::new();
    for width in [2, 17, 63, 64, 65, 127, 128, 129, 130, 191, 192, 193, 575, 65_535] {
        let shifts = [0, 5, 55, 64, 110, 119, 120, 127, 128, 129, 500, width - 1, width - 2];
        for (value, shift) in
            [0, 1, 0xff, 0x101, 0x1ff, 0x801, 0xfff].into_iter().flat_map(|value| {
                shifts.into_iter().flat_map(move |shift| [(value, shift), (-value, shift)])
            })
        {
            for addend in [-1, 0, 1] {
                // Beyond 2^200 all overflows alike.
                let scaled = Quad::from_i128(value).value.scalbn(shift.min(200));
                let sum = scaled.add_r(Quad::from_i128(addend).value, Round::TowardZero);
                let wide = sum.value.to_bits() | u128::from(sum.status != Status::OK);
                // The magnitude needs this many bits, at most.
                let bits = (value.abs() + 1).ilog2() as i32 + 1 + shift;
                let is_least = (value, shift, addend) == (-1, width - 1, 0);
                let signed = (bits < width || is_least).then_some(-width);
                let unsigned = (bits <= width && !sum.value.is_negative()).then_some(width);
                for precision in signed.into_iter().chain(unsigned) {
                    let fields = [
                        (value as u64 as u128, 0),
                        (precision as u32 as u128, 64),
                        (shift as u128, 96),
                        (addend as u16 as u128, 112),
                    ];
                    cases.push((fields.iter().map(|(field, at)| field << at).sum(), wide));
                }
            }
        }
    }
    cases
}

pub fn assert_right(name: &str, archive: &Path) {
    let name = format!("bitint-{}", name.replace('=', "-"));
    let object = Compiler::host().compile("c-tests/bitint.c", &[], scratch(&name).join("bitint.o"));
    let probe = Probe::link(&name, archive, &[object]);
    let (inputs, wide): (Vec<_>, Vec<_>) = cases().into_iter().unzip();
    let [calls, wide]: [Vec<Call>; 2] = [inputs, wide].map(|inputs| in_every_mode(&inputs));
    for (function, narrowing) in
        [("bitint_to_f16", "__trunctfhf2"), ("bitint_to_bf16", "__trunctfbf2")]
    {
        let right = oracle::outcomes(symbol(narrowing), &wide);
        assert_outcomes(function, &calls, &probe.call_by_pointer(function, &calls), &right);
    }
}
