//! 32-bit x86. Every argument is on the stack, and a float or wider result is in st(0).

use super::carrier::{Argument, carries};
use core::mem::MaybeUninit;

/// A `long double` argument is three words long.
#[repr(C)]
pub struct X87 {
    significand: u64,
    sign_and_exponent: u32,
}
carries!(X87 => u128, unpack: |x| u128::from(x.sign_and_exponent) << 64 | u128::from(x.significand));

pub type AsFloat = super::registers::InFloat;

/// The caller's first argument as seen from under a shim: past its padding and its return address.
#[repr(C)]
pub struct Beyond<Carrier>(MaybeUninit<[u32; 4]>, Carrier);

impl<Value, Carrier: Argument<Value>> Argument<Value> for Beyond<Carrier> {
    #[inline(always)]
    fn unpack(self) -> Value {
        self.1.unpack()
    }
}

/// Returns in both eax and xmm0. The padding keeps the stack aligned.
macro_rules! also_in_xmm0 {
    ($symbol:ident = $operation:ident($first:ident $($more:tt)*) -> $result:ty) => {
        shim!($symbol = $operation(Beyond<$first> $($more)*) -> $result,
            ".cfi_startproc",
            "sub esp, 12",
            ".cfi_adjust_cfa_offset 12",
            "call {0}",
            "add esp, 12",
            ".cfi_adjust_cfa_offset -12",
            "movd xmm0, eax",
            "ret",
            ".cfi_endproc",
        );
    };
}

macro_rules! entry {
    // Read as a float, an argument could pass through the x87, where a signalling NaN signals.
    ($symbol:ident = $conversion:ident(f32) -> $result:ident) => {
        entry!($symbol = $conversion(u32) -> $result);
    };
    ($symbol:ident = $conversion:ident(f64) -> $result:ident) => {
        entry!($symbol = $conversion(u64) -> $result);
    };
    // A stack argument is aligned to four bytes, as `Words` is and `u128` is not.
    ($symbol:ident = $conversion:ident(Quad) -> $result:ident) => {
        entry!($symbol = $conversion(Words) -> $result);
    };
    ($symbol:ident = $conversion:ident(i128) -> $result:ident) => {
        entry!($symbol = $conversion(Words) -> $result);
    };
    ($symbol:ident = $conversion:ident(u128) -> $result:ident) => {
        entry!($symbol = $conversion(Words) -> $result);
    };
    ($symbol:ident = $conversion:ident($argument:ident) -> Quad) => {
        direct!($symbol = $conversion($argument) -> Words);
    };
    ($symbol:ident = f16_to_f80($argument:ident) -> X87) => {
        direct!($symbol = f16_to_f32($argument) -> f32);
    };
    ($symbol:ident = $operation:ident $arguments:tt -> InFloat) => {
        also_in_xmm0!($symbol = $operation $arguments -> InInteger);
    };
    ($symbol:ident = $operation:ident $arguments:tt -> InBoth) => {
        also_in_xmm0!($symbol = $operation $arguments -> InInteger);
    };
    ($symbol:ident = $operation:ident $arguments:tt -> ComplexInC) => {
        also_in_xmm0!($symbol = $operation $arguments -> ComplexInInteger);
    };
    ($($definition:tt)*) => {
        direct!($($definition)*);
    };
}
