//! Cortex-M with an FPU. Like the NEON path, each loop sets the control register and puts it back.
#![allow(unsafe_code)]

use crate::Rounding;
use crate::isa::shared::element::{Conversion, Conversion::*, Element};
use crate::isa::{portable::array as portable, shared::fpcr};
use core::arch::asm;

/// Runs the lines on each element, of which there must be one at least. They move an element from
/// `{source}` to `{destination}` through s0 and `{half}`, and advance both.
macro_rules! under_fpscr {
    ($to:ident, $from:ident, $count:ident, $mode:ident; $($line:literal),+) => {
        asm!(
            "vmrs {saved}, fpscr",
            "vmsr fpscr, {half}",
            // The loop takes two elements at a time, so an odd count jumps into its middle.
            "adds {pairs}, #1",
            "lsrs {pairs}, #1",
            "bcc 3f",
            "2:",
            $($line,)+
            "3:",
            $($line,)+
            "subs {pairs}, #1",
            "bne 2b",
            "vmsr fpscr, {saved}",
            saved = out(reg) _,
            half = inout(reg) fpcr($mode) => _,
            pairs = inout(reg) $count => _,
            source = inout(reg) $from => _,
            destination = inout(reg) $to => _,
            out("s0") _,
            options(nostack),
        )
    };
}

#[inline(always)]
pub unsafe fn convert<To: Element, From: Element>(
    to: *mut To,
    from: *const From,
    count: usize,
    mode: Rounding,
) {
    // SAFETY: the caller vouches for the ranges, and every Cortex-M FPU has VCVTB.
    unsafe {
        match Conversion::of::<To, From>() {
            _ if count == 0 => {}
            #[cfg(helium)]
            F32ToF16
                if mode == Rounding::NearestEven
                    && super::helium::narrow(to.cast(), from.cast(), count) => {}
            #[cfg(helium)]
            F16ToF32 if super::helium::widen(to.cast(), from.cast(), count) => {}
            F32ToF16 => under_fpscr!(to, from, count, mode;
                "vldmia {source}!, {{s0}}",
                "vcvtb.f16.f32 s0, s0",
                "vmov {half}, s0",
                "strh {half}, [{destination}], #2"),
            F16ToF32 => under_fpscr!(to, from, count, mode;
                "ldrh {half}, [{source}], #2",
                "vmov s0, {half}",
                "vcvtb.f32.f16 s0, s0",
                "vstmia {destination}!, {{s0}}"),
            _ => portable::convert(to, from, count, mode),
        }
    }
}
