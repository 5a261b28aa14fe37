//! AArch64 with an FPU. FCVT gives the results and the flags that halfrt promises, unless FPCR asks for
//! non-IEEE behaviour.
#![allow(unsafe_code)]

tunes! {
    self::{f16_to_f32, f16_to_f64, f32_to_f16, f64_to_f16, f128_to_f16, round_to_f16},
    by_float::{f16_add, f16_sub, f16_mul, f16_div, f16_sqrt},
}

use super::environment::fpcr;
use crate::isa::portable::scalar as portable;
use crate::isa::shared::{by_float, odd_floats, operands::Bits16, single::Single};
use crate::soft::integer::Integer;
use core::arch::asm;

/// The FPCR bits that make FCVT non-IEEE: AHP, DN, FZ, and FEAT_AFP's FIZ, AH and NEP.
const NOT_IEEE: u64 = 7 << 24 | 7;

/// The result of `$template`, if FPCR allows it.
macro_rules! fcvt {
    ($template:literal, $input:expr => $output:ty) => {
        (fpcr() & NOT_IEEE == 0).then(|| {
            let output: $output;
            // SAFETY: it changes only its output and the exception flags.
            unsafe { asm!($template, lateout(vreg) output, in(vreg) $input, options(nomem, nostack)) };
            output
        })
    };
}

// `__extendhfsf2`, `__gnu_h2f_ieee`, `__aeabi_h2f`
dispatch!(f16_to_f32(a: Bits16) -> f32:
    |a: Bits16| fcvt!("fcvt {:s}, {:h}", a.bits() => f32), portable::f16_to_f32);
// `__extendhfdf2`
dispatch!(f16_to_f64(a: Bits16) -> f64:
    |a: Bits16| fcvt!("fcvt {:d}, {:h}", a.bits() => f64), portable::f16_to_f64);
// `__truncsfhf2`, `__gnu_f2h_ieee`, `__aeabi_f2h`
dispatch!(f32_to_f16(a: f32) -> Bits16: narrow_float, portable::f32_to_f16);
// `__truncdfhf2`, `__gnu_d2h_ieee`, `__aeabi_d2h`
dispatch!(f64_to_f16(a: f64) -> Bits16:
    |a: f64| fcvt!("fcvt {:h}, {:d}", a => u16).map(Bits16::from_bits), portable::f64_to_f16);
// `__trunctfhf2`, `__trunckfhf2`
dispatch!(f128_to_f16(a: u128) -> Bits16:
    |a| odd_floats::of_f128(a).and_then(narrow_float), portable::f128_to_f16);

#[inline(always)]
fn narrow_float(a: f32) -> Option<Bits16> {
    fcvt!("fcvt {:h}, {:s}", a => u16).map(Bits16::from_bits)
}

/// `__floatsihf` and its relatives
#[inline(always)]
pub fn round_to_f16(a: Integer) -> Bits16 {
    f32_to_f16(Single::of_integer(odd_floats::clamped(a)).0)
}
