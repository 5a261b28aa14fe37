//! RISC-V with Zfh or Zfhmin. Each instruction encodes its rounding mode, so `frm` does not matter. The
//! hardware loses a NaN's payload, so NaNs go to the kernels.
#![allow(unsafe_code)]

use crate::format::{F16, F32};
use crate::isa::portable::array as portable;
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::{Rounding, soft::nan::is_nan};
use core::arch::asm;

/// The low 16 bits are the half.
#[inline(always)]
fn narrowed(value: f32, mode: Rounding) -> f32 {
    let half;
    macro_rules! convert {
        ($line:literal) => {
            // SAFETY: the target has the instruction, which changes only its output and the flags.
            unsafe { asm!($line, lateout(freg) half, in(freg) value, options(nomem, nostack)) }
        };
    }
    match mode {
        Rounding::NearestEven => convert!("fcvt.h.s {}, {}, rne"),
        Rounding::TowardZero => convert!("fcvt.h.s {}, {}, rtz"),
        Rounding::Up => convert!("fcvt.h.s {}, {}, rup"),
        Rounding::Down => convert!("fcvt.h.s {}, {}, rdn"),
    }
    half
}

#[inline(always)]
pub fn widened(bits: u16) -> f32 {
    let mut value = f32::from_bits(u32::from(bits) | 0xffff << 16);
    // SAFETY: as in `narrowed`.
    unsafe { asm!("fcvt.s.h {0}, {0}", inout(freg) value, options(nomem, nostack)) };
    value
}

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    for index in 0..count {
        // SAFETY: the index is in range, and an element is the bits of its kind.
        unsafe {
            let (to, from) = (to.add(index), from.add(index));
            match Conversion::of::<To, From>() {
                F32ToF16 if *from.cast::<u32>() << 1 <= F32.infinity() << 1 => {
                    *to.cast() = narrowed(*from.cast(), mode).to_bits() as u16
                }
                F16ToF32 if !is_nan(*from.cast(), F16) => *to.cast() = widened(*from.cast()),
                _ => portable::convert(to, from, 1, mode),
            }
        }
    }
}
