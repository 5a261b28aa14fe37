//! RISC-V with an FPU. The hardware does the rounding, which gives the mode and the flags for free.
//! It would lose a NaN's bits, so those go to the kernels.
#![allow(unsafe_code)]

tunes! {
    self::{f16_to_f32, f32_to_f16, f64_to_f16, round_to_f16},
    by_float::{f16_add, f16_sub, f16_mul, f16_div, f16_sqrt},
}

#[cfg(not(zfh))]
use crate::format::{F16, F32, Format};
use crate::isa::portable::scalar as portable;
use crate::isa::shared::{by_float, odd_floats, operands::Bits16, single::Single};
use crate::soft::integer::Integer;
use core::arch::asm;

/// Runs one instruction, in the rounding mode of `frm`.
#[cfg(any(zfh, hard_double))]
macro_rules! instruction {
    ($template:literal, $($input:expr),+ => $output:ty) => {{
        let output: $output;
        // SAFETY: the target has it, and it changes only its output and the exception flags.
        unsafe { asm!($template, lateout(freg) output, $(in(freg) $input,)+ options(nomem, nostack)) };
        output
    }};
}

// `__extendhfsf2`, `__gnu_h2f_ieee`, `__aeabi_h2f`
#[cfg(zfh)]
dispatch!(f16_to_f32(a: Bits16) -> f32:
    |a: Bits16| (!crate::soft::nan::is_nan(a.bits(), crate::format::F16)).then(|| super::array::widened(a.bits())),
    portable::f16_to_f32);
// `__truncsfhf2`, `__gnu_f2h_ieee`, `__aeabi_f2h`
dispatch!(f32_to_f16(a: f32) -> Bits16: narrow_float, portable::f32_to_f16);
// `__truncdfhf2`, `__gnu_d2h_ieee`, `__aeabi_d2h`
#[cfg(hard_double)]
dispatch!(f64_to_f16(a: f64) -> Bits16: narrow_double, portable::f64_to_f16);

/// `__floatsihf` and its relatives
#[inline(always)]
pub fn round_to_f16(a: Integer) -> Bits16 {
    f32_to_f16(Single::of_integer(odd_floats::clamped(a)).0)
}

#[inline(always)]
fn narrow_float(a: f32) -> Option<Bits16> {
    cfg_select! {
        zfh => {
            (!Single(a).is_nan()).then(|| Bits16::from_float(instruction!("fcvt.h.s {}, {}", a => f32), 0))
        }
        _ => {
            by_shifter(a.to_bits() >> 23, F32, 13, |top| {
                (Single(a) + Single(f32::from_bits(top << 23))).0.to_bits()
            })
        }
    }
}

#[cfg(hard_double)]
#[inline(always)]
fn narrow_double(a: f64) -> Option<Bits16> {
    cfg_select! {
        zfh => {
            let is_nan = a.to_bits() << 1 > f64::INFINITY.to_bits() << 1;
            (!is_nan).then(|| Bits16::from_float(instruction!("fcvt.h.d {}, {}", a => f32), 0))
        }
        _ => {
            by_shifter((a.to_bits() >> 52) as u32, crate::format::F64_HIGH, 42, |top| {
                let shifter = f64::from_bits(u64::from(top) << 52);
                instruction!("fadd.d {}, {}, {}", a, shifter => f64).to_bits() as u32
            })
        }
    }
}

/// Rounds to half by adding a *shifter*: a power of two with the value's sign, and an exponent `places`
/// higher. That makes the last place of the sum the last place of the half. The FPU rounds the sum, and its
/// low bits are then the half's significand. `top` is the value's sign and exponent field. `add` takes the
/// shifter's sign and exponent field, and returns the sum's low 32 bits. The result is `None` unless it is a
/// normal half that cannot overflow.
#[cfg(not(zfh))]
#[inline(always)]
fn by_shifter(top: u32, from: Format, places: u32, add: impl Fn(u32) -> u32) -> Option<Bits16> {
    let mut top = top + places;
    // SAFETY: this does nothing. It stops the compiler from trading the shifts for longer masks.
    unsafe { asm!("/* {} */", inout(reg) top, options(pure, nomem, nostack, preserves_flags)) };
    let least = from.bias() - F16.bias() + 1 + places;
    let binade = (top % (1 << from.exponent_bits)).wrapping_sub(least);
    (binade < 2 * F16.bias() - 1).then(|| {
        let sign = top >> from.exponent_bits << F16.sign_position();
        Bits16::from_bits(add(top).wrapping_add((binade << F16.fraction_bits) + sign) as u16)
    })
}
